#pragma once

#include "core/compute/columns.h"

#include <cstdint>

// A patch is a particle, with the edges and triangles of the cell below and to the right of it. A tile is three by
// three patches: those that have one place in the nine planes of the mesh. Lengths are in units of the shortest link.

namespace orrery {

inline constexpr int patchesInTile = 9;

/// Where the planes of a mesh lie among its slots.
struct PlaneLayout {
    std::ptrdiff_t slots, first, stride, size, width;

    /// Of a particle of the first tile, or of one next to it.
    std::ptrdiff_t slotAt(int column, int row) const {
        return first + ((row + 3) % 3 * 3 + (column + 3) % 3) * stride + ((row + 3) / 3 - 1) * width +
               (column + 3) / 3 - 1;
    }
};

/// The patches at one end of a move. Each quantity is a run of `slots` floats, and a vector is three runs.
struct PatchShapes {
    /// Three vectors from the particle: to the right, below and to the far corner.
    float* edges;
    /// Two vectors: the low and the high corner.
    float* box;
    /// Two vectors: of the upper and the lower triangle. Both are 0 if the cell is torn.
    float* normals;
    /// By tile, in runs of `stride`: the box, and then the ranges of the links across and of those down.
    float* tiles;
};

enum PatchTrait : std::int32_t {
    holdsParticle = 1,
    startsCell = 2, // it is in neither the last column nor the last row
    joinedRight = 4,
    joinedBelow = 8,
    joinedFar = 16,
    isWholeCell = 32
};

struct PatchSource {
    const double* position;
    const std::int32_t* traits; // by slot
    double origin[3], scale;
};

void measurePatches(const PlaneLayout& layout, const PatchSource& source, const PatchShapes& shapes);

/// By slot, the least cosine between the normals around a particle, at both ends of the move, and their mean.
void measureFlatness(const PlaneLayout& layout, const std::int32_t* traits, const PatchShapes* ends, float* flatness);

/// Four runs of `stride` by tile: for the tile alone, with the next across, with the next down, and for the square of
/// four. A number is positive if they are so smooth that no patches but neighbours come within `margin`.
void measureSmoothness(const PlaneLayout& layout, const PatchShapes* ends, float margin, float* smoothness);

} // namespace orrery
