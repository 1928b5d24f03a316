#include "core/cloth/contact_search.h"

#include "core/cloth/contact_kernels.h"
#include "core/cloth/spatial_hash.h"
#include "core/compute/parallel.h"

namespace orrery {
namespace {

/// A stretch of surface whose normals all point one way cannot cross itself (Volino and Magnenat-Thalmann 1994). These
/// are the least cosines, between the normals around a particle and their mean, that clear patches one and two apart.
constexpr float unfolded = 0.4F, gentle = 0.8F;

/// A particle, with the edges and triangles of the cell below and to the right of it.
struct Patch {
    /// Itself, right, below, far corner; itself again where those are not joined to it.
    std::array<std::int32_t, 4> corners;
    std::array<bool, 2> triangles;
    std::int16_t column, row;

    bool hasEdge(int end) const { return corners[end] != corners[0]; }
};

/// Four by four patches: what the hash holds.
struct Tile {
    static constexpr int side = 4;
    int column, row; // of its first patch
    unsigned gentlePatches = 0;
    TileBoxes boxes{};

    /// The patches that are at most two columns and rows from a place in the cloth.
    unsigned patchesNear(int atColumn, int atRow) const {
        const auto within = [](int centre, int stride) {
            const int first = std::clamp(centre - 2, 0, side), end = std::clamp(centre + 3, 0, side);
            return (1U << (stride * end)) - (1U << (stride * first));
        };
        return within(atColumn - column, 1) * 0x1111U & within(atRow - row, side);
    }
};

/// The unit normals of a cell's two triangles, before and after the move. They are zero if the cell is torn.
struct CellNormals {
    Eigen::Array4f x, y, z;
};

struct Findings {
    std::vector<ContactPair> pairs;
    Index overlaps = 0; // of patches
};

/// Works on particles, row by row, and hands back slots.
class ContactSearch {
public:
    ContactSearch(const ClothModel& model, const Vectors& start, const Sheet& sheet, double margin)
        : m_mesh(model.mesh), m_margin(margin), m_from(m_mesh.slotOf.size()), m_to(m_from.size()),
          m_swept(m_from.size()), m_patches(m_from.size()), m_flatness(m_from.size(), -1) {
        // Motion that all share brings nothing closer.
        const Vec3 drift = (sheet.position - start).colwise().sum() / static_cast<double>(m_from.size());
        const Vec3 half = Vec3::Constant(margin / 2);
        for (int row = 0, i = 0; row < m_mesh.rows; ++row) {
            for (int column = 0; column < m_mesh.columns; ++column, ++i) {
                m_from[i] = start.row(m_mesh.slotOf[i]);
                m_to[i] = sheet.at(m_mesh.slotOf[i]) - drift;
                m_swept[i] = Box(m_from[i].cwiseMin(m_to[i]) - half, m_from[i].cwiseMax(m_to[i]) + half);
                m_patches[i] = patchAt(column, row, sheet);
            }
        }
        measureFlatness();
        m_tiles.reserve(static_cast<std::size_t>(m_mesh.rows / Tile::side + 1) * (m_mesh.columns / Tile::side + 1));
        for (int row = 0; row < m_mesh.rows; row += Tile::side)
            for (int column = 0; column < m_mesh.columns; column += Tile::side)
                addTiles(column, row);
    }

    std::vector<ContactPair> pairs() const {
        constexpr Index block = 16;
        const SpatialHash hash(m_tileBoxes);
        std::vector<Findings> found((m_tiles.size() + block - 1) / block);
        forBlocks(std::ssize(m_tiles), block, true, [&](Index begin, Index end) {
            Findings& ours = found[begin / block];
            for (Index i = begin; i < end; ++i) {
                const auto meet = [&](Index j) {
                    searchTiles(m_tiles[i], m_tiles[j], ours);
                    if (std::max(std::ssize(ours.pairs), ours.overlaps / 4) > block * boxesInTile * mostPairsOfParticle)
                        throw TooManyContacts();
                };
                meet(i);
                hash.forNeighbours(i, meet);
            }
        });
        std::vector<ContactPair> all;
        for (const Findings& some : found)
            all.insert(all.end(), some.pairs.begin(), some.pairs.end());
        return all;
    }

private:
    int particleAt(int column, int row) const { return row * m_mesh.columns + column; }

    Patch patchAt(int column, int row, const Sheet& sheet) const {
        const std::int32_t self = particleAt(column, row), right = self + 1, below = self + m_mesh.columns;
        const auto joined = [&](int direction, int particle) {
            return sheet.intact[direction * m_mesh.slotCount + m_mesh.slotOf[particle]] != 0;
        };
        const bool across = joined(0, self), down = joined(1, self);
        const bool upper = across && joined(1, right), lower = down && joined(0, below);
        return {{self, across ? right : self, down ? below : self, upper || lower ? below + 1 : self},
                {upper, lower},
                static_cast<std::int16_t>(column),
                static_cast<std::int16_t>(row)};
    }

    CellNormals normalsOf(const Patch& patch) const {
        const int self = patch.corners[0], right = patch.corners[1], below = patch.corners[2], far = patch.corners[3];
        const double scale = patch.triangles[0] && patch.triangles[1] ? 1 / m_mesh.spacing : 0;
        std::array<Eigen::Array4f, 3> u, v;
        for (int k = 0; k < 3; ++k) {
            const auto sides = [&](int first, int second) -> Eigen::Array4f {
                const Eigen::Array4d spans(m_from[first][k] - m_from[self][k], m_from[second][k] - m_from[self][k],
                                           m_to[first][k] - m_to[self][k], m_to[second][k] - m_to[self][k]);
                return (scale * spans).cast<float>();
            };
            u[k] = sides(far, below);
            v[k] = sides(right, far);
        }
        const Eigen::Array4f x = u[1] * v[2] - u[2] * v[1], y = u[2] * v[0] - u[0] * v[2],
                             z = u[0] * v[1] - u[1] * v[0], inverse = (x * x + y * y + z * z + 1e-12F).sqrt().inverse();
        return {x * inverse, y * inverse, z * inverse};
    }

    void measureFlatness() {
        if (m_mesh.triangles.empty())
            return;
        const int cells = m_mesh.columns - 1;
        std::vector<CellNormals> above(cells), below(cells);
        for (int row = 0; row < m_mesh.rows; ++row) {
            above = below;
            for (int column = 0; column < cells && row + 1 < m_mesh.rows; ++column)
                below[column] = normalsOf(m_patches[particleAt(column, row)]);
            if (row == 0)
                above = below;
            for (int column = 0; column <= cells; ++column) {
                const int left = std::max(column - 1, 0), right = std::min(column, cells - 1);
                const CellNormals &a = above[left], &b = above[right], &c = below[left], &d = below[right];
                const float x = (a.x + b.x + c.x + d.x).sum(), y = (a.y + b.y + c.y + d.y).sum(),
                            z = (a.z + b.z + c.z + d.z).sum();
                const auto along = [&](const CellNormals& n) -> Eigen::Array4f { return x * n.x + y * n.y + z * n.z; };
                m_flatness[particleAt(column, row)] = along(a).min(along(b)).min(along(c).min(along(d))).minCoeff() /
                                                      std::sqrt(x * x + y * y + z * z + 1e-12F);
            }
        }
    }

    Box boxOf(const Patch& patch) const {
        const auto [a, b, c, d] = patch.corners;
        return {m_swept[a].min().cwiseMin(m_swept[b].min()).cwiseMin(m_swept[c].min().cwiseMin(m_swept[d].min())),
                m_swept[a].max().cwiseMax(m_swept[b].max()).cwiseMax(m_swept[c].max().cwiseMax(m_swept[d].max()))};
    }

    /// Pieces that have parted get tiles of their own, or they would blow up the cells of the hash.
    void addTiles(int column, int row) {
        unsigned left = 0;
        for (int i = 0; i < boxesInTile; ++i)
            left |= m_mesh.contains(column + i % Tile::side, row + i / Tile::side) ? 1U << i : 0;
        const double reach = 2 * Tile::side * std::max(m_mesh.columnGap, m_mesh.rowGap);
        while (left != 0) {
            Tile& tile = m_tiles.emplace_back(Tile{column, row});
            const Vec3& first = m_from[patchIn(tile, std::countr_zero(left)).corners[0]];
            Box whole;
            for (unsigned rest = left; rest != 0; rest &= rest - 1) {
                const int i = std::countr_zero(rest);
                const Patch& patch = patchIn(tile, i);
                const auto [a, b, c, d] = patch.corners;
                if ((m_from[a] - first).squaredNorm() > reach * reach)
                    continue;
                left &= ~(1U << i);
                if (std::min(std::min(m_flatness[a], m_flatness[b]), std::min(m_flatness[c], m_flatness[d])) > gentle)
                    tile.gentlePatches |= 1U << i;
                const Box box = boxOf(patch);
                whole.extend(box);
                for (int k = 0; k < 3; ++k) {
                    tile.boxes.low[k][i] = box.min()[k];
                    tile.boxes.high[k][i] = box.max()[k];
                }
                tile.boxes.used |= 1U << i;
            }
            Vec3::Map(tile.boxes.lowest) = whole.min();
            Vec3::Map(tile.boxes.highest) = whole.max();
            m_tileBoxes.push_back(whole);
        }
    }

    const Patch& patchIn(const Tile& tile, int i) const {
        return m_patches[particleAt(tile.column + i % Tile::side, tile.row + i / Tile::side)];
    }

    void searchTiles(const Tile& first, const Tile& second, Findings& found) const {
        std::array<unsigned, boxesInTile> overlaps;
        findOverlaps(first.boxes, second.boxes, overlaps.data());
        for (int j = 0; j < boxesInTile; ++j) {
            unsigned others = &first == &second ? overlaps[j] & ((1U << j) - 1) : overlaps[j];
            if (others == 0)
                continue;
            const Patch& b = patchIn(second, j);
            if ((second.gentlePatches >> j & 1U) != 0)
                others &= ~(first.gentlePatches & first.patchesNear(b.column, b.row));
            found.overlaps += std::popcount(others);
            for (; others != 0; others &= others - 1)
                if (const Patch& a = patchIn(first, std::countr_zero(others)); mayTouch(a, b))
                    addPairs(a, b, found.pairs);
        }
    }

    bool mayTouch(const Patch& a, const Patch& b) const {
        if (std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1)
            return !(m_flatness[particleAt(std::max(a.column, b.column), std::max(a.row, b.row))] > unfolded);
        const auto [a0, a1, a2, a3] = a.corners;
        const auto [b0, b1, b2, b3] = b.corners;
        const Vec3 between = m_from[b1] + m_from[b2] - m_from[a1] - m_from[a2];
        if (slabParts(a, b, between))
            return false;
        const Vec3 normal = (m_from[a3] - m_from[a0]).cross(m_from[a2] - m_from[a1]);
        return !slabParts(a, b, std::copysign(1.0, normal.dot(between)) * normal);
    }

    /// Whether `b` stays beyond `a` along `axis`, by more than the margin.
    bool slabParts(const Patch& a, const Patch& b, const Vec3& axis) const {
        const auto gapIn = [&](const std::vector<Vec3>& at) {
            const auto heights = [&](const Patch& p) {
                return Eigen::Array4d(axis.dot(at[p.corners[0]]), axis.dot(at[p.corners[1]]),
                                      axis.dot(at[p.corners[2]]), axis.dot(at[p.corners[3]]));
            };
            return heights(b).minCoeff() - heights(a).maxCoeff();
        };
        const double least = m_margin * axis.norm();
        return gapIn(m_from) > least && gapIn(m_to) > least;
    }

    void addPairs(const Patch& a, const Patch& b, std::vector<ContactPair>& found) const {
        for (const auto& [point, face] : {std::pair{&a, &b}, {&b, &a}}) {
            const std::int32_t vertex = point->corners[0];
            if (!m_swept[vertex].intersects(boxOf(*face)))
                continue;
            for (int k = 0; k < 2; ++k)
                if (face->triangles[k] && vertex != face->corners[1 + k] && vertex != face->corners[3])
                    addIfNear({vertex, face->corners[0], face->corners[1 + k], face->corners[3]}, false, found);
        }
        const auto edgesOf = [&](const Patch& patch) {
            const auto edge = [&](int end) { return m_swept[patch.corners[0]].merged(m_swept[patch.corners[end]]); };
            return std::array{edge(1), edge(2), edge(3)};
        };
        const std::array ours = edgesOf(a), theirs = edgesOf(b);
        for (int i = 1; i < 4; ++i) {
            if (!a.hasEdge(i) || a.corners[i] == b.corners[0])
                continue;
            for (int j = 1; j < 4; ++j)
                if (b.hasEdge(j) && b.corners[j] != a.corners[0] && b.corners[j] != a.corners[i] &&
                    (ours[i - 1].min() - theirs[j - 1].max())
                            .cwiseMax(theirs[j - 1].min() - ours[i - 1].max())
                            .maxCoeff() <= 0)
                    addIfNear({a.corners[0], a.corners[i], b.corners[0], b.corners[j]}, true, found);
        }
    }

    void addIfNear(const std::array<std::int32_t, 4>& particles, bool edges, std::vector<ContactPair>& found) const {
        const auto [a, b, c, d] = particles;
        const auto slot = [&](int particle) { return static_cast<std::int32_t>(m_mesh.slotOf[particle]); };
        if (!staysBeyond({m_from[a], m_from[b], m_from[c], m_from[d]}, {m_to[a], m_to[b], m_to[c], m_to[d]}, edges,
                         m_margin))
            found.push_back({{slot(a), slot(b), slot(c), slot(d)}, edges});
    }

    const ClothMesh& m_mesh;
    double m_margin;
    std::vector<Vec3> m_from, m_to;
    std::vector<Box> m_swept;
    std::vector<Patch> m_patches;
    std::vector<float> m_flatness;
    std::vector<Tile> m_tiles;
    std::vector<Box> m_tileBoxes;
};

} // namespace

std::vector<ContactPair> findContactPairs(const ClothModel& model, const Vectors& start, const Sheet& sheet,
                                          double margin) {
    return ContactSearch(model, start, sheet, margin).pairs();
}

} // namespace orrery
