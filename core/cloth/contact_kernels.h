#pragma once

namespace orrery {

inline constexpr int boxesInTile = 16;

/// An unused box is inside out, and overlaps nothing.
struct TileBoxes {
    double low[3][boxesInTile], high[3][boxesInTile];
};

/// Sets bit i of `overlaps[j]` if box i of `a` overlaps box j of `b`.
void findOverlaps(const TileBoxes& a, const TileBoxes& b, unsigned* overlaps);

} // namespace orrery
