// One projection of all the links of one direction, in the order that the processor takes them in.
//
// Along a thread of the cloth, every third link is taken first. A GPU thread follows the three particles between two
// such links, and works those two out for itself, so that it waits for no other. It reads `start`.

#include "core/cloth/gpu_sheet.glsl"
#include "core/compute/roots.glsl"

layout(binding = 4) readonly buffer Strides { dvec4 strides[]; };
layout(binding = 5) writeonly buffer Tensions { double tensions[]; }; // by direction, and then by particle

uniform int direction, across, down;
// Five bits for each of three kinds of thread: its first particle's plane, and 16 if it runs backward.
uniform int anchors;
uniform dvec3 yields; // by the number of free ends
uniform double rest, lag, forceOfShift;

dvec4 startAt(ivec2 place) {
    return contains(place) ? start[particleAt(place)] : dvec4(0);
}

void project(inout dvec4 a, inout dvec4 b, ivec2 place, ivec2 onward, bool recorded) {
    ivec2 owner = onward == ivec2(across, down) ? place : place + onward;
    if (!joined(owner, direction))
        return;
    dvec3 span = b.xyz - a.xyz;
    double length2 = dot(span, span) + 1e-200LF, inverse = inverseRoot(length2), wanted = rest;
    if (lag > 0)
        wanted -= lag * inverse * dot(span, strides[particleAt(place + onward)].xyz - strides[particleAt(place)].xyz);
    double share = (a.w + b.w > 1 ? yields.z : yields.y) * (1 - wanted * inverse);
    a.xyz += a.w * share * span;
    b.xyz -= b.w * share * span;
    if (recorded && forceOfShift > 0)
        tensions[direction * count + particleAt(owner)] = forceOfShift * share * length2 * inverse;
}

void finish(ivec2 place, dvec4 position) {
    if (contains(place))
        positions[particleAt(place)] = position;
}

void projectLinks() {
    int width = columns / 3 + 4, anchor = anchors >> 5 * (thread % 3) & 31, block = thread / 3;
    ivec2 onward = (anchor < 16 ? 1 : -1) * ivec2(across, down);
    ivec2 place = 3 * ivec2(block % width - 2, block / width - 2) + ivec2((anchor & 15) % 3, (anchor & 15) / 3);
    dvec4 before = startAt(place - onward), a = startAt(place), b = startAt(place + onward),
          c = startAt(place + 2 * onward), after = startAt(place + 3 * onward);
    project(before, a, place - onward, onward, false);
    project(c, after, place + 2 * onward, onward, true);
    project(a, b, place, onward, true);
    project(b, c, place + onward, onward, true);
    finish(place, a);
    finish(place + onward, b);
    finish(place + 2 * onward, c);
}
