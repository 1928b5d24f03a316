#include "core/cloth/swept_cloth.h"

namespace orrery {
namespace {

/// The unit normals of a cell's two triangles, before and after the move. They are zero if the cell is torn.
struct CellNormals {
    Eigen::Array4f x, y, z;
};

CellNormals normalsOf(const Patch& patch, double spacing) {
    const double scale = patch.triangles[0] && patch.triangles[1] ? 1 / spacing : 0;
    std::array<Eigen::Array4f, 3> u, v;
    for (int k = 0; k < 3; ++k) {
        const auto sides = [&](int first, int second) -> Eigen::Array4f {
            const Eigen::Array4d spans(patch.from[first][k] - patch.from[0][k],
                                       patch.from[second][k] - patch.from[0][k], patch.to[first][k] - patch.to[0][k],
                                       patch.to[second][k] - patch.to[0][k]);
            return (scale * spans).cast<float>();
        };
        u[k] = sides(3, 2);
        v[k] = sides(1, 3);
    }
    const Eigen::Array4f x = u[1] * v[2] - u[2] * v[1], y = u[2] * v[0] - u[0] * v[2], z = u[0] * v[1] - u[1] * v[0],
                         inverse = (x * x + y * y + z * z + 1e-12F).sqrt().inverse();
    return {x * inverse, y * inverse, z * inverse};
}

float flatnessAmong(const CellNormals& a, const CellNormals& b, const CellNormals& c, const CellNormals& d) {
    const float x = (a.x + b.x + c.x + d.x).sum(), y = (a.y + b.y + c.y + d.y).sum(), z = (a.z + b.z + c.z + d.z).sum();
    const auto along = [&](const CellNormals& n) -> Eigen::Array4f { return x * n.x + y * n.y + z * n.z; };
    return along(a).min(along(b)).min(along(c).min(along(d))).minCoeff() / std::sqrt(x * x + y * y + z * z + 1e-12F);
}

} // namespace

SweptCloth::SweptCloth(const ClothMesh& mesh, const Scalars& intact, const Vectors& start, const Vectors& end,
                       double margin)
    : drift((end - start).colwise().sum() / static_cast<double>(mesh.slotOf.size())), m_mesh(mesh), m_intact(intact),
      m_start(start), m_end(end), m_margin(margin) {
    for (int row = 0; row < mesh.rows; row += Tile::side)
        for (int column = 0; column < mesh.columns; column += Tile::side)
            addTiles(column, row);
}

void SweptCloth::addTiles(int column, int row) {
    const int columns = std::min(Tile::side + 1, m_mesh.columns - column),
              rows = std::min(Tile::side + 1, m_mesh.rows - row);
    Box whole;
    Slopes slopes;
    for (int axis = 0; axis < 3; ++axis) {
        using Ends = Eigen::Array2d; // of the move
        struct Range {
            Ends low = Ends::Constant(1e300), high = -low;
            void extend(const Ends& value) {
                low = low.min(value);
                high = high.max(value);
            }
            void copyTo(Box& box, int k) const {
                box.min()[k] = low.minCoeff();
                box.max()[k] = high.maxCoeff();
            }
        } place, across, down;
        std::array<Ends, Tile::side + 1> latest;
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < columns; ++c) {
                const Index slot = slotAt(column + c, row + r);
                const Ends at(m_start(slot, axis), m_end(slot, axis) - drift[axis]);
                place.extend(at);
                if (c > 0)
                    across.extend(at - latest[c - 1]);
                if (r > 0)
                    down.extend(at - latest[c]);
                latest[c] = at;
            }
        }
        place.copyTo(whole, axis);
        across.copyTo(slopes.across, axis);
        down.copyTo(slopes.down, axis);
    }
    m_slopes.push_back(slopes);
    const unsigned inRow = (1U << std::min(columns, Tile::side)) - 1;
    const Tile tile{column, row, inRow * 0x1111U & ((1U << Tile::side * std::min(rows, Tile::side)) - 1)};
    const double reach = 2 * Tile::side * std::max(m_mesh.columnGap, m_mesh.rowGap);
    if (whole.sizes().maxCoeff() > reach)
        return addPartedTiles(tile, reach);
    tiles.push_back(tile);
    boxes.push_back(grown(whole, m_margin / 2));
}

/// Pieces that have parted get tiles of their own, or they would blow up the cells of the hash.
void SweptCloth::addPartedTiles(const Tile& whole, double reach) {
    for (unsigned left = whole.patches; left != 0; left &= ~tiles.back().patches) {
        Tile tile{whole.column, whole.row, 0};
        Box box;
        Vec3 first = Vec3::Zero();
        for (unsigned rest = left; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            const Patch patch = patchAt(whole.column + i % Tile::side, whole.row + i / Tile::side);
            first = rest == left ? patch.from[0] : first;
            if ((patch.from[0] - first).squaredNorm() > reach * reach)
                continue;
            tile.patches |= 1U << i;
            box.extend(patch.box());
        }
        tiles.push_back(tile);
        boxes.push_back(grown(box, m_margin / 2));
    }
}

Patch SweptCloth::patchAt(int column, int row) const {
    const auto joined = [&](int direction, Index slot) { return m_intact[direction * m_mesh.slotCount + slot] != 0; };
    const Index self = slotAt(column, row);
    const Index right = joined(0, self) ? slotAt(column + 1, row) : self,
                below = joined(1, self) ? slotAt(column, row + 1) : self;
    const bool upper = right != self && joined(1, right), lower = below != self && joined(0, below);
    const Index far = upper || lower ? slotAt(column + 1, row + 1) : self;
    const auto narrow = [](Index slot) { return static_cast<std::int32_t>(slot); };
    return {{narrow(self), narrow(right), narrow(below), narrow(far)},
            {upper, lower},
            static_cast<std::int16_t>(column),
            static_cast<std::int16_t>(row),
            {from(self), from(right), from(below), from(far)},
            {to(self), to(right), to(below), to(far)},
            {-1, -1, -1, -1}};
}

std::array<Patch, boxesInTile> SweptCloth::patchesOf(const Tile& tile) const {
    constexpr int side = Tile::side;
    std::array<Patch, boxesInTile> patches;
    for (int i = 0; i < boxesInTile; ++i)
        patches[i] = patchAt(std::min(tile.column + i % side, m_mesh.columns - 1),
                             std::min(tile.row + i / side, m_mesh.rows - 1));
    if (m_mesh.triangles.empty())
        return patches;
    std::array<std::array<CellNormals, side + 2>, side + 2> normals; // of its cells and those around
    for (int r = -1; r <= side; ++r) {
        for (int c = -1; c <= side; ++c) {
            const int column = std::clamp(tile.column + c, 0, m_mesh.columns - 2),
                      row = std::clamp(tile.row + r, 0, m_mesh.rows - 2);
            const bool isOwn =
                std::min(c, r) >= 0 && std::max(c, r) < side && column == tile.column + c && row == tile.row + r;
            normals[r + 1][c + 1] = isOwn ? normalsOf(patches[r * side + c], m_mesh.spacing)
                                          : normalsOf(patchAt(column, row), m_mesh.spacing);
        }
    }
    std::array<std::array<float, side + 1>, side + 1> flatness;
    for (int r = 0; r <= side; ++r)
        for (int c = 0; c <= side; ++c)
            flatness[r][c] = flatnessAmong(normals[r][c], normals[r][c + 1], normals[r + 1][c], normals[r + 1][c + 1]);
    for (int i = 0; i < boxesInTile; ++i)
        for (int k = 0; k < 4; ++k)
            patches[i].flatness[k] = flatness[i / side + k / 2][i % side + k % 2];
    return patches;
}

/// Two points that lie p columns and q rows apart are p u + q v apart in space, where u and v are means of the links
/// between them, and so lie within the slopes. If |p| ≥ |q|, the vector `toColumns` picks out most of p from that.
bool SweptCloth::areSmoothTogether(const Tile& a, const Tile& b) const {
    constexpr int side = Tile::side;
    if (std::abs(a.column - b.column) > side || std::abs(a.row - b.row) > side)
        return false;
    Slopes slopes;
    for (const int row : {a.row, b.row}) {
        for (const int column : {a.column, b.column}) {
            const Slopes& some = m_slopes[row / side * ((m_mesh.columns + side - 1) / side) + column / side];
            slopes.across.extend(some.across);
            slopes.down.extend(some.down);
        }
    }
    if (slopes.across.isEmpty() || slopes.down.isEmpty())
        return false;
    const Vec3 u = slopes.across.center(), v = slopes.down.center(), normal = u.cross(v);
    const Vec3 spread = (slopes.across.sizes() + slopes.down.sizes()) / 2, toColumns = v.cross(normal),
               toRows = normal.cross(u);
    const auto keepsApart = [&](const Vec3& picking) {
        return normal.squaredNorm() - picking.cwiseAbs().dot(spread) > m_margin * picking.norm();
    };
    return keepsApart(toColumns) && keepsApart(toRows);
}

} // namespace orrery
