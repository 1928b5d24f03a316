#include "core/cloth/swept_cloth.h"

namespace orrery {
namespace {

/// The unit normals of a cell's two triangles, before and after the move. They are zero if the cell is torn.
struct CellNormals {
    Eigen::Array4f x = Eigen::Array4f::Zero(), y = x, z = x;
};

/// A particle at the start and at the end of the move, in x, y and z.
using Track = std::array<Eigen::Array2f, 3>;

CellNormals normalsOf(const Track& self, const Track& right, const Track& below, const Track& far) {
    std::array<Eigen::Array4f, 3> u, v;
    for (int k = 0; k < 3; ++k) {
        const Eigen::Array4f origin(self[k][0], self[k][1], self[k][0], self[k][1]);
        u[k] = Eigen::Array4f(far[k][0], far[k][1], below[k][0], below[k][1]) - origin;
        v[k] = Eigen::Array4f(right[k][0], right[k][1], far[k][0], far[k][1]) - origin;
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
      m_start(start), m_end(end), m_margin(margin), m_tilesAcross((mesh.columns + Tile::side - 1) / Tile::side) {
    const Vec3 origin = start.row(mesh.slotOf[0]), endOrigin = origin + drift;
    const auto measured = [scale = 1 / mesh.spacing](const Vectors& at, Index slot, const Vec3& zero) {
        const auto along = [&](int k) { return static_cast<float>(scale * (at(slot, k) - zero[k])); };
        return Eigen::Array4f(along(0), along(1), along(2), 0);
    };
    std::vector<Ends> band(Index{Tile::side + 1} * mesh.columns);
    for (int row = 0; row < mesh.rows; row += Tile::side) {
        const Index first = Index{row} * mesh.columns, kept = row > 0 ? mesh.columns : 0;
        std::copy(band.end() - kept, band.end(), band.begin());
        for (Index i = kept; i < std::min(std::ssize(band), std::ssize(mesh.slotOf) - first); ++i)
            band[i] = {measured(start, mesh.slotOf[first + i], origin),
                       measured(end, mesh.slotOf[first + i], endOrigin)};
        for (int column = 0; column < mesh.columns; column += Tile::side)
            addTiles(column, row, band, origin);
    }
    for (int row = 0, i = 0; row < mesh.rows; row += Tile::side)
        for (int column = 0; column < mesh.columns; column += Tile::side)
            m_slopes[i++].startsSmoothSquare =
                isSmoothBetween(column, row, std::min(column + Tile::side, mesh.columns - 1),
                                std::min(row + Tile::side, mesh.rows - 1));
}

void SweptCloth::addTiles(int column, int row, const std::vector<Ends>& band, const Vec3& origin) {
    const int columns = std::min(Tile::side + 1, m_mesh.columns - column),
              rows = std::min(Tile::side + 1, m_mesh.rows - row);
    Range place, across, down;
    for (int r = 0; r < rows; ++r) {
        const Ends* const line = &band[r * m_mesh.columns + column];
        for (int c = 0; c < columns; ++c) {
            const auto& [before, after] = line[c];
            place.extend(before, after);
            if (c > 0)
                across.extend(before - line[c - 1][0], after - line[c - 1][1]);
            if (r > 0)
                down.extend(before - line[c - m_mesh.columns][0], after - line[c - m_mesh.columns][1]);
        }
    }
    const float rounding = 3e-7F * place.high.max(-place.low).maxCoeff();
    const auto widened = [&](const Range& range) { return Range{range.low - rounding, range.high + rounding}; };
    m_slopes.push_back({widened(across), widened(down)});
    const auto inSpace = [&](const Eigen::Array4f& at) {
        return Vec3(origin + m_mesh.spacing * at.head<3>().cast<double>().matrix());
    };
    const Box whole(inSpace(place.low - rounding), inSpace(place.high + rounding));
    const unsigned inRow = (1U << std::min(columns, Tile::side)) - 1;
    const Tile tile{column, row, inRow * 0x1111U & ((1U << Tile::side * std::min(rows, Tile::side)) - 1)};
    const double reach = 2 * Tile::side * std::max(m_mesh.columnGap, m_mesh.rowGap);
    if (!(whole.sizes().array() < reach).all())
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

    const Index self = slotAt(column, row);
    const Index right = joined(0, self) ? slotAt(column + 1, row) : self,
                below = joined(1, self) ? slotAt(column, row + 1) : self;
    const bool upper = right != self && joined(1, right), lower = below != self && joined(0, below);
    const Index far = upper || lower ? slotAt(column + 1, row + 1) : self;
    Patch patch;
    patch.triangles = {upper, lower};
    patch.column = static_cast<std::int16_t>(column);
    patch.row = static_cast<std::int16_t>(row);
    patch.flatness.fill(-1);
    for (int k = 0; const Index slot : {self, right, below, far}) {
        patch.corners[k] = static_cast<std::int32_t>(slot);
        for (int axis = 0; axis < 3; ++axis) {
            patch.from[k][axis] = m_start(slot, axis);
            patch.to[k][axis] = m_end(slot, axis) - drift[axis];
        }
        ++k;
    }
    return patch;
}

std::array<Patch, boxesInTile> SweptCloth::patchesOf(const Tile& tile) const {
    constexpr int side = Tile::side;
    std::array<Patch, boxesInTile> patches;
    for (int i = 0; i < boxesInTile; ++i)
        patches[i] = patchAt(std::min(tile.column + i % side, m_mesh.columns - 1),
                             std::min(tile.row + i / side, m_mesh.rows - 1));
    if (m_mesh.triangles.empty())
        return patches;
    // The tile's cells, and those around it.
    const int left = std::max(tile.column - 1, 0), right = std::min(tile.column + side, m_mesh.columns - 2),
              top = std::max(tile.row - 1, 0), bottom = std::min(tile.row + side, m_mesh.rows - 2);
    const Patch& first = patches[std::countr_zero(tile.patches)];
    const double scale = 1 / m_mesh.spacing;
    std::array<std::array<Track, side + 3>, side + 3> tracks;
    for (int row = top; row <= bottom + 1; ++row)
        for (int column = left; column <= right + 1; ++column)
            for (Index k = 0, slot = slotAt(column, row); k < 3; ++k)
                tracks[row - top][column - left][k] =
                    (scale * Eigen::Array2d(m_start(slot, k) - first.from[0][k], m_end(slot, k) - first.from[0][k]))
                        .cast<float>();
    std::array<std::array<CellNormals, side + 2>, side + 2> normals;
    for (int r = 0; r < side + 2; ++r) {
        for (int c = 0; c < side + 2; ++c) {
            const int column = std::clamp(tile.column + c - 1, left, right),
                      row = std::clamp(tile.row + r - 1, top, bottom);
            const bool isWhole = joined(0, slotAt(column, row)) && joined(1, slotAt(column, row)) &&
                                 joined(1, slotAt(column + 1, row)) && joined(0, slotAt(column, row + 1));
            const Track *const upper = &tracks[row - top][column - left], *const lower =
                                                                              &tracks[row - top + 1][column - left];
            normals[r][c] = isWhole ? normalsOf(upper[0], upper[1], lower[0], lower[1]) : CellNormals{};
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

bool SweptCloth::areSmoothTogether(const Tile& a, const Tile& b) const {
    return std::abs(a.column - b.column) <= Tile::side && std::abs(a.row - b.row) <= Tile::side &&
           (slopesAt(std::min(a.column, b.column), std::min(a.row, b.row)).startsSmoothSquare ||
            isSmoothBetween(a.column, a.row, b.column, b.row));
}

/// Two points that lie p columns and q rows apart are p u + q v apart in space, where u and v are means of the links
/// between them, and so lie within the slopes. If |p| ≥ |q|, the vector that is across v picks out most of p from that.
bool SweptCloth::isSmoothBetween(int column, int row, int otherColumn, int otherRow) const {
    Range across, down;
    for (const Slopes* some : {&slopesAt(column, row), &slopesAt(otherColumn, row), &slopesAt(column, otherRow),
                               &slopesAt(otherColumn, otherRow)}) {
        across = {across.low.min(some->across.low), across.high.max(some->across.high)};
        down = {down.low.min(some->down.low), down.high.max(some->down.high)};
    }
    const Eigen::Vector4f u = (across.low + across.high) / 2, v = (down.low + down.high) / 2, normal = u.cross3(v),
                          spread = (across.high - across.low + down.high - down.low) / 2;
    const auto keepsApart = [&,
                             margin = static_cast<float>(m_margin / m_mesh.spacing)](const Eigen::Vector4f& picking) {
        return normal.squaredNorm() - picking.cwiseAbs().dot(spread) > margin * picking.norm();
    };
    return keepsApart(v.cross3(normal)) && keepsApart(normal.cross3(u));
}

} // namespace orrery
