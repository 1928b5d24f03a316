// What happens to single particles in a step: air, bending, the hand, obstacles and tearing.

#include "core/cloth/gpu_sheet.glsl"

layout(binding = 4) buffer Strides { dvec4 strides[]; }; // velocity times h; at the end, velocity
layout(binding = 5) readonly buffer Tensions { double tensions[]; };
layout(binding = 6) readonly buffer Velocities { dvec4 velocities[]; }; // at the start
layout(binding = 7) buffer Falls { dvec4 falls[]; }; // outside acceleration times h²
layout(binding = 8) buffer Previous { dvec4 previous[]; };
layout(binding = 9) buffer Flows { dvec4 flows[]; }; // the air's velocity less the particle's
layout(binding = 10) buffer Shifts { ivec4 shifts[]; };
layout(binding = 11) readonly buffer Given { dvec4 given[]; }; // the spheres, and then two for each wave of the wind
layout(binding = 12) writeonly buffer LeftLinks { uint left[]; };

uniform int spheres, waves;
uniform double time, stepTime, h;
uniform dvec3 wind, gravity;
uniform dvec3 plate; // the air's density over a particle's mass, times the coefficients across and along a plate
uniform dvec3 bendSprings; // over a particle's mass

void blow() {
    if (thread >= count)
        return;
    dvec3 air = wind;
    for (int i = spheres; i < spheres + 2 * waves; i += 2) {
        double cycles = dot(start[thread].xyz, given[i].xyz) + given[i].w - given[i + 1].w * time;
        double t = 2 * (cycles - floor(cycles + 0.5LF));
        air += 2.598LF * t * (1 - t * t) * given[i + 1].xyz;
    }
    flows[thread] = dvec4(air - velocities[thread].xyz, 0);
}

dvec3 pushOnTriangle(ivec2 cell, int lower) {
    if (!wholeTriangles(cell)[lower])
        return dvec3(0);
    int a = particleAt(cell), b = a + columns + 1, c = a + (lower == 1 ? columns : 1);
    dvec3 twiceArea = cross(start[b].xyz - start[a].xyz, start[c].xyz - start[a].xyz);
    dvec3 air = (flows[a].xyz + flows[b].xyz + flows[c].xyz) / 3;
    double area2 = dot(twiceArea, twiceArea) + 1e-300LF;
    dvec2 rates = min(plate.xy * sqrt(area2 * dot(air, air)) / 12, 1 / (12 * stepTime));
    return rates.y * air + (rates.x - rates.y) * dot(air, twiceArea) / area2 * twiceArea;
}

dvec3 ahead(int particle) {
    return start[particle].xyz + 0.6LF * stepTime * velocities[particle].xyz;
}

void takeUp() {
    if (thread >= count)
        return;
    ivec2 place = placeOf(thread);
    dvec3 acceleration = gravity;
    const ivec3 triangles[6] = ivec3[](ivec3(0, 0, 0), ivec3(0, 0, 1), ivec3(1, 1, 0), ivec3(1, 1, 1), ivec3(1, 0, 0),
                                       ivec3(0, 1, 1));
    for (int k = 0; k < 6 && plate.x > 0; ++k)
        acceleration += pushOnTriangle(place - triangles[k].xy, triangles[k].z);
    for (int k = 0; k < 6 && bendSprings.x > 0; ++k) {
        int axis = k / 3, gap = axis == 0 ? 1 : columns, first = thread - k % 3 * gap;
        if (joined(place - k % 3 * ivec2(1 - axis, axis), 4 + axis))
            acceleration += (k % 3 == 1 ? 2 : -1) * bendSprings[axis] *
                            (ahead(first) - 2 * ahead(first + gap) + ahead(first + 2 * gap));
    }
    falls[thread] = dvec4(start[thread].w * h * h * acceleration, 0);
    strides[thread] = h * velocities[thread];
    previous[thread] = start[thread];
    positions[thread] = start[thread] + (strides[thread] + falls[thread]);
    shifts[thread] = ivec4(0);
}

uniform int held, sleeveColumns, isLast;
uniform dvec3 hand;
uniform double handReach, spacing, thickness, friction, escape, poleRadius, floorLevel, farthest;

// `before` is how deep it was before the small step.
void pushOut(inout dvec3 at, dvec3 from, dvec3 normal, double depth, double before) {
    double push = depth - max(0.0LF, before - escape);
    if (push > 0)
        at += push * normal + frictionShift(at - from, normal, push, friction);
}

void keepFrom(inout dvec3 at, dvec3 from, dvec3 offset, dvec3 offsetBefore, double radius) {
    double square = dot(offset, offset);
    if (square > 0 && square < radius * radius)
        pushOut(at, from, offset / sqrt(square), radius - sqrt(square), radius - length(offsetBefore));
}

// Ends a small step, and begins the next.
void settle() {
    if (thread >= count)
        return;
    dvec4 end = positions[thread];
    dvec3 at = end.xyz + dvec3(shifts[thread].xyz) * (spacing / shiftUnits), from = previous[thread].xyz;
    shifts[thread] = ivec4(0);
    if (thread == held)
        at += min(1.0LF, handReach / (length(hand - at) + 1e-300LF)) * (hand - at);
    if (end.w > 0) {
        for (int i = 0; i < spheres; ++i)
            keepFrom(at, from, at - given[i].xyz, from - given[i].xyz, given[i].w + thickness);
        if (poleRadius > 0 && thread % columns >= sleeveColumns)
            keepFrom(at, from, dvec3(at.xy, max(at.z, 0.0LF)), dvec3(from.xy, max(from.z, 0.0LF)),
                     poleRadius + thickness);
        if (at.z < floorLevel)
            pushOut(at, from, dvec3(0, 0, 1), floorLevel - at.z, floorLevel - from.z);
    }
    dvec3 stride = at - from;
    strides[thread] = dvec4(isLast == 1 ? stride / h : stride, 0);
    previous[thread] = dvec4(at, end.w);
    positions[thread] = dvec4(isLast == 1 ? at : at + (stride + falls[thread].xyz), end.w);
    // By its bits, since a driver may assume that every number is one.
    if (isLast == 1 &&
        (unpackDouble2x32(distance(at, start[thread].xyz)).y & 0x7FFFFFFFu) > unpackDouble2x32(farthest).y)
        flown = 1;
}

uniform double tearForce;

bool snaps(ivec2 place, int direction) {
    return joined(place, direction) && tensions[direction * count + particleAt(place)] > tearForce;
}

bool opens(ivec2 cell) {
    return snaps(cell, 0) || snaps(cell, 1) || snaps(cell + ivec2(0, 1), 0) || snaps(cell + ivec2(1, 0), 1);
}

void tear() {
    if (thread >= count)
        return;
    ivec2 place = placeOf(thread);
    uint lost = (opens(place) ? 4u : 0u) | (opens(place - ivec2(1, 0)) ? 8u : 0u) |
                (snaps(place, 0) || snaps(place + ivec2(1, 0), 0) ? 16u : 0u) |
                (snaps(place, 1) || snaps(place + ivec2(0, 1), 1) ? 32u : 0u);
    for (int direction = 0; direction < 6; ++direction)
        lost |= snaps(place, direction) ? 1u << direction : 0u;
    left[thread] = intact[thread] & ~lost;
}
