// What all cloth kernels share. Particles lie row by row.

layout(binding = 0) readonly buffer Start { dvec4 start[]; }; // w is 1 for a free particle, and 0 for a pinned one
layout(binding = 1) buffer Positions { dvec4 positions[]; };  // likewise
layout(binding = 2) readonly buffer Links { uint intact[]; }; // a bit for each direction that a link leaves in
layout(binding = 3) buffer Status {
    int flown, unfinished, meetingCount, pairCount, strayed, zonesGrew;
    dvec3 drift;
};

uniform int columns, rows;
#define count (columns * rows)

ivec2 placeOf(int particle) { return ivec2(particle % columns, particle / columns); }
int particleAt(ivec2 place) { return place.y * columns + place.x; }

bool contains(ivec2 place) {
    return place.x >= 0 && place.x < columns && place.y >= 0 && place.y < rows;
}

bool joined(ivec2 place, int direction) {
    return contains(place) && (intact[particleAt(place)] >> direction & 1u) != 0u;
}

// The upper and the lower triangle of the cell that starts here.
bvec2 wholeTriangles(ivec2 cell) {
    return bvec2(joined(cell, 0) && joined(cell + ivec2(1, 0), 1), joined(cell, 1) && joined(cell + ivec2(0, 1), 0));
}

dvec3 frictionShift(dvec3 slip, dvec3 normal, double push, double friction) {
    dvec3 along = slip - dot(slip, normal) * normal;
    return -min(1.0LF, friction * push / (length(along) + 1e-300LF)) * along;
}

// Sums over contacts are kept in whole numbers, which add up alike in any order. This many make a link's length.
const double shiftUnits = 67108864.0LF;
