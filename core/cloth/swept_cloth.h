#pragma once

#include "core/cloth/contact_kernels.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// How a particle is joined to the cell below and to the right of it.
struct Patch {
    /// The slots of itself, right, below and the far corner; itself again where those are not joined to it.
    std::array<std::int32_t, 4> corners;
    std::array<bool, 2> triangles;

    bool hasEdge(int end) const { return corners[end] != corners[0]; }
};

/// A tile, or one patch of a tile that has come apart.
struct Piece {
    std::int32_t tile;
    unsigned patches; // a bit for each
    std::array<float, movingBoxFloats> box;
};

/// The patches and tiles of a sheet through a straight move. It keeps its memory from one move to the next.
class SweptCloth {
public:
    explicit SweptCloth(const ClothMesh& mesh);

    void setStart(const Scalars& intact, const Vectors& start);
    /// `margin` is in units of the shortest link.
    void setEnd(const Vectors& end, float margin);

    const PlaneLayout& layout() const { return m_layout; }
    const PatchShapes* ends() const { return m_ends.data(); }
    const std::vector<Piece>& pieces() const { return m_pieces; }
    std::int32_t slotOf(Index tile, int patch) const {
        return static_cast<std::int32_t>(m_layout.first + patch * m_layout.stride + tile);
    }
    /// Of a tile's first patch.
    Eigen::Array2i placeOf(Index tile) const { return m_places[tile]; }
    const Patch& patchAt(Index slot) const { return m_patches[slot]; }
    std::array<float, movingBoxFloats> boxOfPatch(Index slot) const;
    void copyBoxes(Index tile, TileBoxes& boxes) const;
    /// All the space that a box passes through, in the scenario's units.
    Box inSpace(const std::array<float, movingBoxFloats>& box) const;
    Eigen::AlignedBox3f inLinks(const Box& box) const {
        return Box((box.min() - m_origin) / m_mesh.spacing, (box.max() - m_origin) / m_mesh.spacing).cast<float>();
    }

    /// Of a particle that is up to three columns and rows from a tile's first. See `measureFlatness`.
    float flatnessAt(Index tile, int column, int row) const { return m_flatness[tile + m_corners[row][column]]; }
    /// True only if the tiles are neighbours, and so smooth that only neighbouring patches can come within the margin.
    bool areSmoothTogether(Index a, Index b) const {
        const Eigen::Array2i apart = (m_places[a] - m_places[b]).abs();
        const Index corner = std::min(a, b) - (m_places[std::min(a, b)].x() > m_places[std::max(a, b)].x() ? 1 : 0);
        return apart.maxCoeff() <= 3 && m_smoothness[(apart.x() + 2 * apart.y()) / 3 * m_layout.stride + corner] > 0;
    }

private:
    void joinPatches();
    void measure(const Vectors& position, const PatchShapes& shapes) const;
    void listPieces();

    const ClothMesh& m_mesh;
    PlaneLayout m_layout;
    std::array<std::array<Index, 4>, 4> m_corners{};
    std::vector<Eigen::Array2i> m_places;
    std::vector<unsigned> m_patchesOfTile;
    std::vector<std::int32_t> m_traits;
    std::vector<float> m_shapes, m_flatness, m_smoothness;
    std::array<PatchShapes, 2> m_ends{};
    /// The structural links.
    Scalars m_intact;
    std::vector<Patch> m_patches;
    Vec3 m_origin = Vec3::Zero();
    Vectors m_end;
    bool m_isEndMeasured = false;
    std::vector<Piece> m_pieces;
};

} // namespace orrery
