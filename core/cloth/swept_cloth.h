#pragma once

#include "core/cloth/contact_kernels.h"
#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// A particle, with the edges and triangles of the cell below and to the right of it, through a move.
struct Patch {
    /// The slots of itself, right, below and the far corner; itself again where those are not joined to it.
    std::array<std::int32_t, 4> corners;
    std::array<bool, 2> triangles;
    std::int16_t column, row;
    Corners from, to;
    /// At each corner of the cell, the least cosine between the normals around it and their mean.
    std::array<float, 4> flatness;

    bool hasEdge(int end) const { return corners[end] != corners[0]; }
    Box boxOfCorner(int k) const { return {from[k].cwiseMin(to[k]), from[k].cwiseMax(to[k])}; }
    Box box() const { return boxOfCorner(0).extend(boxOfCorner(1)).extend(boxOfCorner(2)).extend(boxOfCorner(3)); }
};

/// Four by four patches, or those of them that are still together.
struct Tile {
    static constexpr int side = 4;
    int column, row; // of its first patch
    unsigned patches;
};

inline Box grown(const Box& box, double margin) {
    return {box.min().array() - margin, box.max().array() + margin};
}

/// A sheet's straight move from one shape to another. The motion that all particles share brings nothing closer, so it
/// is left out.
class SweptCloth {
public:
    SweptCloth(const ClothMesh& mesh, const Scalars& intact, const Vectors& start, const Vectors& end, double margin);

    /// Its flatness is left unmeasured.
    Patch patchAt(int column, int row) const;
    std::array<Patch, boxesInTile> patchesOf(const Tile& tile) const;
    /// True only if the tiles are neighbours, and so smooth that no two patches that are not come within the margin.
    bool areSmoothTogether(const Tile& a, const Tile& b) const;

    Vec3 drift;
    std::vector<Tile> tiles;
    /// Of the tiles, grown by half the margin.
    std::vector<Box> boxes;

private:
    /// A box in floats, which are fast and will do for a bound. Its fourth side is idle.
    struct Range {
        Eigen::Array4f low = Eigen::Array4f::Constant(1e30F), high = -low;

        void extend(const Eigen::Array4f& a, const Eigen::Array4f& b) {
            low = low.min(a.min(b));
            high = high.max(a.max(b));
        }
    };
    /// Of the links across and down, in units of the shortest.
    struct Slopes {
        Range across, down;
        /// Whether this tile and the three to its right and below are smooth together.
        bool startsSmoothSquare = false;
    };
    using Ends = std::array<Eigen::Array4f, 2>;

    const Slopes& slopesAt(int column, int row) const {
        return m_slopes[row / Tile::side * m_tilesAcross + column / Tile::side];
    }
    bool isSmoothBetween(int column, int row, int otherColumn, int otherRow) const;

    /// `band` holds the particles from `row` down, measured from `origin`.
    void addTiles(int column, int row, const std::vector<Ends>& band, const Vec3& origin);
    void addPartedTiles(const Tile& whole, double reach);
    bool joined(int direction, Index slot) const { return m_intact[direction * m_mesh.slotCount + slot] != 0; }
    Index slotAt(int column, int row) const { return m_mesh.slotOf[row * m_mesh.columns + column]; }

    const ClothMesh& m_mesh;
    const Scalars& m_intact;
    const Vectors &m_start, &m_end;
    double m_margin;
    int m_tilesAcross;
    std::vector<Slopes> m_slopes; // by place in the cloth
};

} // namespace orrery
