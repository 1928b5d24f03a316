// Finds the pairs that may come within `margin` on the way from `start` to `positions`, as contact_search.cpp does.
// They are listed in no fixed order.

#include "core/cloth/gpu_pairs.glsl"

struct Box {
    dvec3 low, high;
};

layout(binding = 6) readonly buffer Order { int order[]; }; // the patch in each place of the cloth's BoxTree
layout(binding = 7) buffer Boxes { Box boxes[]; };
layout(binding = 8) readonly buffer Walked { Box walked[]; }; // that tree, or the one of the obstacles' parts
layout(binding = 9) readonly buffer Parts { ivec4 parts[]; }; // three points, and how many count; 0 for the pole
layout(binding = 10) buffer Flatness { float flatness[]; };
layout(binding = 11) buffer Cursors { ivec2 cursors[]; }; // a place and a level
layout(binding = 12) buffer Meetings { ivec2 meetings[]; }; // a patch, and another or the complement of a part

uniform double margin, spacing, unfoldedCosine, gentleCosine;
uniform int inputs, inputStart, leaves, ofParts, resumed, capacity, sleeveColumns;

// Motion that all share brings nothing closer, so any guess at it will do.
void guessDrift() {
    if (thread != 0)
        return;
    dvec3 sum = dvec3(0);
    for (int k = 0; k < 61; ++k)
        sum += positions[k * count / 61].xyz - start[k * count / 61].xyz;
    drift = sum / 61;
}

// Itself, right, below and the far corner; itself again where those are not joined to it.
ivec4 patchOf(int self) {
    ivec2 place = placeOf(self);
    return self + ivec4(0, joined(place, 0), joined(place, 1), any(wholeTriangles(place))) *
                      ivec4(0, 1, columns, columns + 1);
}

Box merged(Box a, Box b) { return Box(min(a.low, b.low), max(a.high, b.high)); }

Box boxOfCorner(int particle) {
    dvec3 from = start[particle].xyz, to = positions[particle].xyz - drift;
    return Box(min(from, to) - margin / 2, max(from, to) + margin / 2);
}

Box boxOfCorners(int a, int b, int c) { return merged(boxOfCorner(a), merged(boxOfCorner(b), boxOfCorner(c))); }
bool overlap(Box a, Box b) { return all(lessThanEqual(a.low, b.high)) && all(lessThanEqual(b.low, a.high)); }

void boxPatches() {
    if (thread >= count)
        return;
    ivec4 c = patchOf(order[thread]);
    boxes[thread] = merged(boxOfCorner(c.x), boxOfCorners(c.y, c.z, c.w));
}

void boxRuns() {
    if (8 * thread >= inputs)
        return;
    Box box = boxes[inputStart + 8 * thread];
    for (int i = 8 * thread + 1; i < min(8 * thread + 8, inputs); ++i)
        box = merged(box, boxes[inputStart + i]);
    boxes[inputStart + inputs + thread] = box;
}

// Of the four cells around a particle, each with two triangles, before and after the move.
vec3 normalAround(ivec2 place, int k) {
    ivec2 cell = clamp(place - ivec2(k & 1, k >> 1 & 1), ivec2(0), ivec2(columns - 2, rows - 2));
    if (!all(wholeTriangles(cell)))
        return vec3(0);
    int self = particleAt(cell), far = self + columns + 1;
    ivec2 ends = (k & 4) == 0 ? ivec2(far, self + 1) : ivec2(self + columns, far);
    dvec3 u = k < 8 ? startOf(ends.x) - startOf(self) : endOf(ends.x) - endOf(self),
          v = k < 8 ? startOf(ends.y) - startOf(self) : endOf(ends.y) - endOf(self);
    vec3 normal = cross(vec3(u * (1 / spacing)), vec3(v * (1 / spacing)));
    return normal * inversesqrt(dot(normal, normal) + 1e-12);
}

void measureFlatness() {
    if (thread >= count)
        return;
    vec3 normals[16], sum = vec3(0);
    for (int k = 0; k < 16; ++k) {
        normals[k] = normalAround(placeOf(thread), k);
        sum += normals[k];
    }
    float least = 1e9;
    for (int k = 0; k < 16; ++k)
        least = min(least, dot(normals[k], sum));
    flatness[thread] = least * inversesqrt(dot(sum, sum) + 1e-12);
}

bool isGentle(ivec2 place) {
    ivec2 far = min(place + 1, ivec2(columns - 1, rows - 1));
    return min(min(flatness[particleAt(place)], flatness[particleAt(far)]),
               min(flatness[particleAt(ivec2(place.x, far.y))], flatness[particleAt(ivec2(far.x, place.y))])) >
           gentleCosine;
}

bool mayTouch(ivec2 a, ivec2 b) {
    int apart = max(abs(a.x - b.x), abs(a.y - b.y));
    return apart <= 1 ? !(flatness[particleAt(max(a, b))] > unfoldedCosine) : apart > 2 || !isGentle(a) || !isGentle(b);
}

// Each patch walks the tree, from where it stopped if `resumed`. In the cloth's own, only later ones count.
void meet() {
    if (thread >= count)
        return;
    int levelStarts[9], top = 0;
    levelStarts[0] = 0;
    for (int size = leaves; size > 1; size = (size + 7) / 8, ++top)
        levelStarts[top + 1] = levelStarts[top] + size;
    int self = order[thread];
    Box box = boxes[thread];
    if (ofParts == 1)
        box = Box(box.low + min(drift, 0.0LF) - margin / 2, box.high + max(drift, 0.0LF) + margin / 2);
    ivec2 cursor = resumed == 1 ? cursors[thread]
                   : ofParts == 1 ? ivec2(0, top)
                                  : ivec2(thread + 1, min(top, findLSB(thread + 1) / 3));
    int place = cursor.x, level = cursor.y;
    for (int visits = 0; place < leaves && visits < 8192; ++visits) {
        bool overlaps = overlap(box, walked[levelStarts[level] + (place >> 3 * level)]);
        if (overlaps && level > 0) {
            --level;
            continue;
        }
        if (overlaps && (ofParts == 1 || mayTouch(placeOf(self), placeOf(order[place])))) {
            int at = atomicAdd(meetingCount, 1);
            if (at >= capacity)
                break;
            meetings[at] = ivec2(self, ofParts == 1 ? ~place : order[place]);
        }
        place += 1 << 3 * level;
        level = min(top, findLSB(place) / 3);
    }
    cursors[thread] = ivec2(place, level);
    if (place < leaves)
        unfinished = 1;
}

// These two give one of the pairs that a meeting may hold, and say whether it does.
bool pairOfPatches(ivec4 a, ivec4 b, int k, out Pair pair) {
    if (k < 4) {
        ivec4 face = k < 2 ? b : a;
        int vertex = k < 2 ? a.x : b.x, side = face[1 + k % 2];
        pair = Pair(ivec4(vertex, face.x, side, face.w), false);
        return wholeTriangles(placeOf(face.x))[k % 2] && vertex != side && vertex != face.w &&
               overlap(boxOfCorner(vertex), boxOfCorners(face.x, side, face.w));
    }
    int ours = a[1 + (k - 4) / 3], theirs = b[1 + (k - 4) % 3];
    pair = Pair(ivec4(a.x, ours, b.x, theirs), true);
    return ours != a.x && ours != b.x && theirs != b.x && theirs != a.x && theirs != ours &&
           overlap(merged(boxOfCorner(a.x), boxOfCorner(ours)), merged(boxOfCorner(b.x), boxOfCorner(theirs)));
}

bool pairWithPart(ivec4 a, ivec4 part, int k, out Pair pair) {
    int end = a[1 + k];
    if (part.w == 3) {
        pair = Pair(ivec4(a.x, ~part.xyz), false);
        return k == 0;
    }
    if (part.w == 1) {
        pair = Pair(ivec4(~part.x, a.x, end, wholeTriangles(placeOf(a.x))[k % 2] ? a.w : end), false);
        return k < 2 && end != a.x;
    }
    pair = Pair(ivec4(a.x, end, ~part.xy), true);
    return end != a.x && (part.w == 2 || a.x % columns >= sleeveColumns);
}

void listPairs() {
    if (thread >= inputs)
        return;
    ivec2 meeting = meetings[thread];
    ivec4 a = patchOf(meeting.x), b = meeting.y < 0 ? parts[~meeting.y] : patchOf(meeting.y);
    for (int k = 0; k < (meeting.y < 0 ? 3 : 13); ++k) {
        Pair pair;
        if (!(meeting.y < 0 ? pairWithPart(a, b, k, pair) : pairOfPatches(a, b, k, pair)))
            continue;
        dmat4x3 from = startsOf(pair.corners);
        dvec3 line = from * nearestWeights(from, pair.edges);
        if (min(clearance(from, pair.edges, line), clearance(endsOf(pair.corners), pair.edges, line)) >
            (margin + radiusOf(pair.corners)) * length(line))
            continue;
        int at = atomicAdd(pairCount, 1);
        if (at >= capacity)
            return;
        pairs[at] = pair;
    }
}
