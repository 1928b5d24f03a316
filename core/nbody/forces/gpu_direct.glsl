// Every pair. A thread sums for one body in the order of the rows, so no sum depends on how threads are scheduled.

#include "core/nbody/forces/gpu_points.glsl"

uniform int firstSource, endSource, firstTarget, endTarget;

void placePoints() {
    if (thread < count)
        points[thread] = pointAt(positionOf(thread), gm[thread]);
}

void addPairs(bool asPotential) {
    int target = firstTarget + thread;
    if (target >= endTarget)
        return;
    Point self = points[target];
    Real softening2 = Real(softening / lengthUnit() * softening / lengthUnit());
    dvec3 total = dvec3(0);
    for (int first = firstSource; first < endSource; first += 64) { // floats lose digits in a longer sum
        Real3 sum = Real3(0);
        for (int j = first; j < min(first + 64, endSource); ++j) {
            Point source = points[j];
            Real3 line = between(self, source);
            Real inverse = inverseRoot(fma(line.x, line.x, fma(line.y, line.y, fma(line.z, line.z, softening2))));
            inverse = j == target ? 0 : inverse;
            if (asPotential)
                sum.x += source.high.w * inverse;
            else
                sum = fma(Real3(source.high.w * inverse * inverse * inverse), line, sum);
        }
        total += sum;
    }
    addToField(target, asPotential ? dvec3(0) : total, asPotential ? total.x : 0);
}

void addPull() { addPairs(false); }
void addPotential() { addPairs(true); }
