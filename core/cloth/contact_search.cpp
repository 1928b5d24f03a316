#include "core/cloth/contact_search.h"

#include "core/cloth/spatial_hash.h"
#include "core/cloth/swept_cloth.h"
#include "core/compute/parallel.h"

namespace orrery {
namespace {

/// A tile that has to be looked into.
struct OpenTile {
    /// It leaves the arrays for `open` to fill.
    explicit OpenTile(const Tile& whole) : tile(whole) {}

    void open(const SweptCloth& cloth, const Box& whole, double margin) {
        patches = cloth.patchesOf(tile);
        boxes.used = tile.patches;
        Vec3::Map(boxes.lowest) = whole.min();
        Vec3::Map(boxes.highest) = whole.max();
        for (int i = 0; i < boxesInTile; ++i) {
            const Box box = grown(patches[i].box(), margin / 2);
            for (int k = 0; k < 3; ++k) {
                boxes.low[k][i] = box.min()[k];
                boxes.high[k][i] = box.max()[k];
            }
            gentlePatches |= std::ranges::min(patches[i].flatness) > gentleCosine ? 1U << i : 0;
        }
    }

    /// The patches that are at most two columns and rows from a place in the cloth.
    unsigned patchesNear(int column, int row) const {
        const auto within = [](int centre, int stride) {
            const int first = std::clamp(centre - 2, 0, Tile::side), end = std::clamp(centre + 3, 0, Tile::side);
            return (1U << (stride * end)) - (1U << (stride * first));
        };
        return within(column - tile.column, 1) * 0x1111U & within(row - tile.row, Tile::side);
    }

    Tile tile;
    unsigned gentlePatches = 0;
    TileBoxes boxes;
    std::array<Patch, boxesInTile> patches;
};

class ContactSearch {
public:
    ContactSearch(const ClothModel& model, const Scalars& intact, const Vectors& start, const Vectors& end,
                  double margin)
        : m_model(model), m_cloth(model.mesh, intact, start, end, margin), m_start(start), m_end(end),
          m_margin(margin) {}

    void addOwnPairs(std::vector<ContactPair>& all) const {
        std::vector<OpenTile> open;
        std::vector<Index> openedFrom, placeOf(m_cloth.tiles.size(), -1);
        const auto opened = [&](Index tile) {
            if (placeOf[tile] < 0) {
                placeOf[tile] = std::ssize(openedFrom);
                openedFrom.push_back(tile);
            }
            return placeOf[tile];
        };
        std::vector<std::pair<Index, Index>> meetings = meetingTiles();
        for (auto& [first, second] : meetings) {
            first = opened(first);
            second = opened(second);
        }
        open.reserve(openedFrom.size());
        for (const Index tile : openedFrom)
            open.emplace_back(m_cloth.tiles[tile]);
        forBlocks(std::ssize(open), 32, true, [&](Index begin, Index end) {
            for (Index i = begin; i < end; ++i)
                open[i].open(m_cloth, m_cloth.boxes[openedFrom[i]], m_margin);
        });
        constexpr Index block = 64;
        std::vector<std::vector<ContactPair>> found((meetings.size() + block - 1) / block);
        std::atomic<Index> work = 0;
        forBlocks(std::ssize(meetings), block, true, [&](Index begin, Index end) {
            Index overlaps = 0;
            for (Index i = begin; i < end; ++i)
                overlaps += searchTiles(open[meetings[i].first], open[meetings[i].second], found[begin / block]);
            limitWork(work += std::max(overlaps / 4, std::ssize(found[begin / block])));
        });
        for (const std::vector<ContactPair>& some : found)
            all.insert(all.end(), some.begin(), some.end());
    }

    void addObstaclePairs(std::vector<ContactPair>& all) const {
        const BoxTree& parts = m_model.obstacles.partTree;
        const auto inSpace = [&](const Box& box) { return box.merged(box.translated(m_cloth.drift)); };
        for (std::size_t t = 0; t < m_cloth.tiles.size(); ++t) {
            bool isNear = false;
            parts.forOverlaps(inSpace(grown(m_cloth.boxes[t], m_margin / 2)), [&](int) { return !(isNear = true); });
            const Tile& tile = m_cloth.tiles[t];
            for (unsigned rest = isNear ? tile.patches : 0; rest != 0; rest &= rest - 1) {
                const int i = std::countr_zero(rest);
                const Patch patch = m_cloth.patchAt(tile.column + i % Tile::side, tile.row + i / Tile::side);
                parts.forOverlaps(inSpace(grown(patch.box(), m_margin)), [&](int part) {
                    addPairs(patch, m_model.obstacles.parts[part], all);
                    return true;
                });
                limitWork(std::ssize(all) - 10 * std::ssize(parts.order));
            }
        }
    }

private:
    void limitWork(Index pairs) const {
        if (pairs > mostPairsOfParticle * m_model.settings.particleCount())
            throw TooManyContacts();
    }

    std::vector<std::pair<Index, Index>> meetingTiles() const {
        std::vector<std::pair<Index, Index>> meetings;
        const SpatialHash hash(m_cloth.boxes);
        for (Index i = 0; i < std::ssize(m_cloth.tiles); ++i) {
            const auto meet = [&](Index j) {
                if (!m_cloth.areSmoothTogether(m_cloth.tiles[i], m_cloth.tiles[j]))
                    meetings.emplace_back(i, j);
            };
            meet(i);
            hash.forNeighbours(i, meet);
            limitWork(boxesInTile * std::ssize(meetings));
        }
        return meetings;
    }

    /// Returns how many patches overlap.
    int searchTiles(const OpenTile& first, const OpenTile& second, std::vector<ContactPair>& found) const {
        std::array<unsigned, boxesInTile> overlaps;
        findOverlaps(first.boxes, second.boxes, overlaps.data());
        int count = 0;
        for (int j = 0; j < boxesInTile; ++j) {
            unsigned others = &first == &second ? overlaps[j] & ((1U << j) - 1) : overlaps[j];
            if (others == 0)
                continue;
            const Patch& b = second.patches[j];
            if ((second.gentlePatches >> j & 1U) != 0)
                others &= ~(first.gentlePatches & first.patchesNear(b.column, b.row));
            for (; others != 0; others &= others - 1, ++count)
                if (const Patch& a = first.patches[std::countr_zero(others)]; mayTouch(a, b))
                    addPairs(a, b, found);
        }
        return count;
    }

    bool mayTouch(const Patch& a, const Patch& b) const {
        if (std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1)
            return !(a.flatness[(b.column > a.column ? 1 : 0) + (b.row > a.row ? 2 : 0)] > unfoldedCosine);
        const Vec3 between = b.from[1] + b.from[2] - a.from[1] - a.from[2];
        if (slabParts(a, b, between))
            return false;
        const Vec3 normal = (a.from[3] - a.from[0]).cross(a.from[2] - a.from[1]);
        return !slabParts(a, b, std::copysign(1.0, normal.dot(between)) * normal);
    }

    /// Whether `b` stays beyond `a` along `axis`, by more than the margin.
    bool slabParts(const Patch& a, const Patch& b, const Vec3& axis) const {
        const auto heights = [&](const Corners& at) {
            return Eigen::Array4d(axis.dot(at[0]), axis.dot(at[1]), axis.dot(at[2]), axis.dot(at[3]));
        };
        const double least = m_margin * axis.norm();
        return heights(b.from).minCoeff() - heights(a.from).maxCoeff() > least &&
               heights(b.to).minCoeff() - heights(a.to).maxCoeff() > least;
    }

    void addPairs(const Patch& a, const Patch& b, std::vector<ContactPair>& found) const {
        // The first of the four corners is of `one`, and so is the second if they are edges.
        const auto addIfNear = [&](const Patch& one, const Patch& other, bool edges, int second, int third,
                                   int fourth) {
            const Patch& middle = edges ? one : other;
            if (!staysBeyond({one.from[0], middle.from[second], other.from[third], other.from[fourth]},
                             {one.to[0], middle.to[second], other.to[third], other.to[fourth]}, edges, m_margin))
                found.push_back(
                    {{one.corners[0], middle.corners[second], other.corners[third], other.corners[fourth]}, edges});
        };
        for (const auto& [point, face] : {std::pair{&a, &b}, {&b, &a}}) {
            const std::int32_t vertex = point->corners[0];
            if (!grown(point->boxOfCorner(0), m_margin).intersects(face->box()))
                continue;
            for (int k = 0; k < 2; ++k)
                if (face->triangles[k] && vertex != face->corners[1 + k] && vertex != face->corners[3])
                    addIfNear(*point, *face, false, 0, 1 + k, 3);
        }
        const auto edgesOf = [&](const Patch& patch) {
            const auto edge = [&](int end) { return patch.boxOfCorner(0).extend(patch.boxOfCorner(end)); };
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
                            .maxCoeff() <= m_margin)
                    addIfNear(a, b, true, i, 0, j);
        }
    }

    void addPairs(const Patch& patch, const Obstacles::Part& part, std::vector<ContactPair>& found) const {
        const std::vector<Vec3>& fixed = m_model.obstacles.points;
        const auto addIfNear = [&](const std::array<std::int32_t, 4>& slots, bool edges) {
            const ContactPair pair{slots, edges, part.radius};
            if (!staysBeyond(pair.cornersIn(m_start, fixed), pair.cornersIn(m_end, fixed), edges,
                             part.radius + m_margin))
                found.push_back(pair);
        };
        const std::int32_t self = patch.corners[0], p = ~part.points[0], q = ~part.points[1], r = ~part.points[2];
        if (part.corners == 3)
            return addIfNear({self, p, q, r}, false);
        if (part.isPole && patch.column < m_model.obstacles.sleeveColumns)
            return;
        for (int k = 1; k < 4; ++k) {
            const std::int32_t end = patch.corners[k];
            if (part.corners == 2 && patch.hasEdge(k))
                addIfNear({self, end, p, q}, true);
            else if (part.corners == 1 && k < 3 && patch.hasEdge(k)) // a triangle, or else an edge as a flat one
                addIfNear({p, self, end, patch.triangles[k - 1] ? patch.corners[3] : end}, false);
        }
    }

    const ClothModel& m_model;
    SweptCloth m_cloth;
    const Vectors &m_start, &m_end;
    double m_margin;
};

} // namespace

std::vector<ContactPair> findContactPairs(const ClothModel& model, const Scalars& intact, const Vectors& start,
                                          const Vectors& end, double margin) {
    std::vector<ContactPair> pairs;
    const ContactSearch search(model, intact, start, end, margin);
    if (model.settings.selfCollision)
        search.addOwnPairs(pairs);
    if (!model.obstacles.parts.empty())
        search.addObstaclePairs(pairs);
    return pairs;
}

} // namespace orrery
