// Bodies as the pair kernels read them: in doubles, or with MIXED in floats and in units that suit floats.

struct Bounds {
    dvec3 low, high;
};

#ifdef MIXED
#define Real float
#define Real3 vec3
// A position is the sum of two floats, so that the line between close bodies keeps its digits.
struct Point {
    vec4 high, low; // high.w is GM
};
#else
#define Real double
#define Real3 dvec3
struct Point {
    dvec4 high;
};
#endif

layout(binding = 0) readonly buffer Positions { double positions[]; }; // all x, then all y, then all z
layout(binding = 1) readonly buffer Masses { double gm[]; };
layout(binding = 2) buffer Field { double field[]; }; // likewise the acceleration, and then the sum of GM / r
layout(binding = 3) buffer Boxes { Bounds bounds[]; }; // the first holds all bodies
layout(binding = 4) buffer Points { Point points[]; };

uniform int count;
uniform double softening, totalGm;

dvec3 positionOf(int i) {
    return dvec3(positions[i], positions[count + i], positions[2 * count + i]);
}

double extent() {
    dvec3 size = bounds[0].high - bounds[0].low;
    double longest = max(max(size.x, size.y), max(size.z, softening));
    return longest > 0 ? longest : 1;
}

#ifdef MIXED
double lengthUnit() { return extent(); }
double massUnit() { return totalGm > 0 ? totalGm : 1; }

Point pointAt(dvec3 position, double mass) {
    precise dvec3 scaled = (position - bounds[0].low) / lengthUnit();
    precise dvec3 coarse = floor(scaled * 8388608.0LF) / 8388608.0LF; // a float holds it exactly
    return Point(vec4(vec3(coarse), float(mass / massUnit())), vec4(vec3(scaled - coarse), 0));
}

vec3 between(Point from, Point to) {
    precise vec3 line = (to.high.xyz - from.high.xyz) + (to.low.xyz - from.low.xyz);
    return line;
}

float inverseRoot(float x) { return inversesqrt(x); }
#else
double lengthUnit() { return 1; }
double massUnit() { return 1; }
Point pointAt(dvec3 position, double mass) { return Point(dvec4(position, mass)); }
dvec3 between(Point from, Point to) { return to.high.xyz - from.high.xyz; }

#include "core/compute/roots.glsl"
#endif

void addToField(int i, dvec3 pull, double potential) {
    double scale = massUnit() / lengthUnit();
    for (int axis = 0; axis < 3; ++axis)
        field[axis * count + i] += scale / lengthUnit() * pull[axis];
    field[3 * count + i] += scale * potential;
}

uniform int inputs, inputStart, outputStart; // with an inputStart of -1, the inputs are the bodies

// One round of finding the box around all bodies.
void mergeBounds() {
    if (64 * thread >= inputs)
        return;
    dvec3 low = dvec3(1e300LF), high = -low;
    for (int i = 64 * thread; i < min(64 * thread + 64, inputs); ++i) {
        low = min(low, inputStart < 0 ? positionOf(i) : bounds[inputStart + i].low);
        high = max(high, inputStart < 0 ? positionOf(i) : bounds[inputStart + i].high);
    }
    bounds[outputStart + thread] = Bounds(low, high);
}
