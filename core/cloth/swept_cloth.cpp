#include "core/cloth/swept_cloth.h"

#include <cstring>

namespace orrery {
namespace {

template <class Array>
bool startsWith(const Array& all, const Array& some) {
    return std::memcmp(all.data(), some.data(), sizeof(double) * some.size()) == 0;
}

} // namespace

SweptCloth::SweptCloth(const ClothMesh& mesh)
    : m_mesh(mesh), m_layout{mesh.slotCount, mesh.slotAt(0, 0), mesh.slotAt(1, 0) - mesh.slotAt(0, 0), mesh.planeSize(),
                             mesh.slotAt(0, 3) - mesh.slotAt(0, 0)},
      m_traits(mesh.slotCount), m_flatness(mesh.slotCount), m_smoothness(4 * m_layout.stride),
      m_intact(Scalars::Constant(2 * mesh.slotCount, -1)), m_patches(mesh.slotCount) {
    for (int k = 0; k < 16; ++k)
        m_corners[k / 4][k % 4] = m_layout.slotAt(k % 4, k / 4);
    for (int row = 0; row < mesh.rows; row += 3) {
        for (int column = 0; column < mesh.columns; column += 3) {
            m_places.emplace_back(column, row);
            unsigned& patches = m_patchesOfTile.emplace_back(0);
            for (int k = 0; k < patchesInTile; ++k)
                patches |= mesh.contains(column + k % 3, row + k / 3) ? 1U << k : 0;
        }
    }
    const Index slots = mesh.slotCount, ofEnd = 21 * slots + 18 * m_layout.stride;
    m_shapes.resize(2 * ofEnd);
    for (float* at = m_shapes.data(); PatchShapes & shapes : m_ends) {
        shapes = {at, at + 9 * slots, at + 15 * slots, at + 21 * slots};
        at += ofEnd;
    }
}

void SweptCloth::joinPatches() {
    const auto joined = [&](int direction, Index slot) { return m_intact[direction * m_mesh.slotCount + slot] != 0; };
    for (Index particle = 0; particle < std::ssize(m_mesh.slotOf); ++particle) {
        const auto beyond = [&](Index by) { return static_cast<std::int32_t>(m_mesh.slotOf[particle + by]); };
        const std::int32_t self = beyond(0), right = joined(0, self) ? beyond(1) : self,
                           below = joined(1, self) ? beyond(m_mesh.columns) : self;
        const bool upper = right != self && joined(1, right), lower = below != self && joined(0, below);
        m_patches[self] = {{self, right, below, upper || lower ? beyond(m_mesh.columns + 1) : self}, {upper, lower}};
        const auto place = static_cast<int>(particle);
        m_traits[self] = holdsParticle |
                         (m_mesh.contains(place % m_mesh.columns + 1, place / m_mesh.columns + 1) ? startsCell : 0) |
                         (right != self ? joinedRight : 0) | (below != self ? joinedBelow : 0) |
                         (upper || lower ? joinedFar : 0) | (upper && lower ? isWholeCell : 0);
    }
}

void SweptCloth::measure(const Vectors& position, const PatchShapes& shapes) const {
    measurePatches(m_layout,
                   {position.data(), m_traits.data(), {m_origin.x(), m_origin.y(), m_origin.z()}, 1 / m_mesh.spacing},
                   shapes);
}

/// A step usually starts where the last search ended, so that search's measures can be used again. That needs the same
/// origin, so the origin is rounded to a coarse grid.
void SweptCloth::setStart(const Scalars& intact, const Vectors& start) {
    const double leap = 256 * m_mesh.spacing;
    const Vec3 origin = leap * (start.row(m_layout.first) / leap).array().round();
    const bool isJoinedAlike = startsWith(intact, m_intact);
    if (!isJoinedAlike) {
        m_intact = intact.head(m_intact.size());
        joinPatches();
    }
    if (std::exchange(m_origin, origin) == origin && isJoinedAlike && m_isEndMeasured && startsWith(start, m_end))
        std::swap(m_ends[0], m_ends[1]);
    else
        measure(start, m_ends[0]);
    m_isEndMeasured = false;
}

void SweptCloth::setEnd(const Vectors& end, float margin) {
    m_end = end;
    m_isEndMeasured = true;
    measure(end, m_ends[1]);
    measureFlatness(m_layout, m_traits.data(), ends(), m_flatness.data());
    measureSmoothness(m_layout, ends(), margin, m_smoothness.data());
    listPieces();
}

/// The box of a tile that has come apart would meet all the cloth that lies between its patches.
void SweptCloth::listPieces() {
    const double reach = 8 * std::max(m_mesh.columnGap, m_mesh.rowGap) / m_mesh.spacing;
    m_pieces.clear();
    for (std::int32_t tile = 0; tile < std::ssize(m_places); ++tile) {
        Piece whole{tile, m_patchesOfTile[tile], {}};
        auto& box = whole.box;
        for (int k = 0; k < 6; ++k) {
            box[k] = m_ends[0].tiles[k * m_layout.stride + tile];
            box[6 + k] = m_ends[1].tiles[k * m_layout.stride + tile];
        }
        if (std::max({box[3] - box[0], box[4] - box[1], box[5] - box[2]}) < reach) {
            m_pieces.push_back(whole);
            continue;
        }
        for (int k = 0; k < patchesInTile; ++k)
            if ((whole.patches >> k & 1U) != 0)
                m_pieces.push_back({tile, 1U << k, boxOfPatch(slotOf(tile, k))});
    }
}

std::array<float, movingBoxFloats> SweptCloth::boxOfPatch(Index slot) const {
    std::array<float, movingBoxFloats> box;
    for (int k = 0; k < 6; ++k) {
        box[k] = m_ends[0].box[k * m_layout.slots + slot];
        box[6 + k] = m_ends[1].box[k * m_layout.slots + slot];
    }
    return box;
}

void SweptCloth::copyBoxes(Index tile, TileBoxes& boxes) const {
    const Index stride = m_layout.stride;
    for (int k = 0; k < movingBoxFloats; ++k) {
        const float* const from = m_ends[k / 6].box + k % 6 * m_layout.slots + slotOf(tile, 0);
#pragma GCC unroll 9
        for (int patch = 0; patch < patchesInTile; ++patch)
            boxes.values[k][patch] = from[patch * stride];
        boxes.values[k][patchesInTile] = m_ends[k / 6].tiles[k % 6 * stride + tile];
    }
}

Box SweptCloth::inSpace(const std::array<float, movingBoxFloats>& box) const {
    const auto corner = [&](int k) { return Eigen::Vector3f::Map(&box[k]).cast<double>(); };
    return {m_origin + m_mesh.spacing * corner(0).cwiseMin(corner(6)),
            m_origin + m_mesh.spacing * corner(3).cwiseMax(corner(9))};
}

} // namespace orrery
