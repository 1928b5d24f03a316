#pragma once

namespace orrery {

inline constexpr int boxesInTile = 16;

struct TileBoxes {
    double low[3][boxesInTile], high[3][boxesInTile];
    double lowest[3], highest[3];
    unsigned used; // a bit for each box
};

/// Sets bit i of `overlaps[j]` if box i of `a` overlaps box j of `b`.
void findOverlaps(const TileBoxes& a, const TileBoxes& b, unsigned* overlaps);

} // namespace orrery
