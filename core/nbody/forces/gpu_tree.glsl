// Barnes and Hut's walk, with quadrupoles, over the radix tree of the bodies' Morton keys (Karras 2012).
// Nodes 0 to count - 2 are cells. The bodies follow, in the order of their keys. No kernel reads what another of its
// threads writes.

#include "core/nbody/forces/gpu_points.glsl"

struct Summary { // of a run of sorted bodies
    dvec4 centre; // of mass; w is GM
    dvec3 diagonal, mixed; // the second moments about it: xx, yy, zz and xy, yz, zx
    dvec3 low, high;
};

struct Cell {
    Real reach2; // it is opened within this distance, squared
    Real xx, yy, zz, xy, yz, zx;
};

layout(binding = 5) buffer Keys { uvec4 keys[]; }; // 90 bits, and then the body's row
layout(binding = 6) buffer MergedKeys { uvec4 mergedKeys[]; };
layout(binding = 7) buffer Summaries { Summary summaries[]; };
layout(binding = 8) buffer Cells { Cell cells[]; };
layout(binding = 9) buffer Ways { ivec2 ways[]; }; // a node's first child, and the node after its last; or -1
layout(binding = 10) buffer Walks { int unfinished; int cursors[]; };

uniform int runLength, level;
uniform double openingAngle;

uint spread(uint bits) { // ten bits, to every third place
    bits = (bits | bits << 16) & 0x030000FFu;
    bits = (bits | bits << 8) & 0x0300F00Fu;
    bits = (bits | bits << 4) & 0x030C30C3u;
    return (bits | bits << 2) & 0x09249249u;
}

void makeKeys() {
    if (thread >= count)
        return;
    uvec3 place = uvec3(clamp((positionOf(thread) - bounds[0].low) / extent(), 0.0LF, 1.0LF) * 1073741823.0LF);
    uvec4 key = uvec4(thread);
    for (int word = 0; word < 3; ++word) {
        uvec3 bits = place >> (20 - 10 * word) & 1023u;
        key[word] = spread(bits.x) << 2 | spread(bits.y) << 1 | spread(bits.z);
    }
    keys[thread] = key;
}

bool isBefore(uvec4 a, uvec4 b) {
    return a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z != b.z ? a.z < b.z : a.w < b.w;
}

// One round of a merge sort: each key finds its rank in the run beside its own.
void mergeKeys() {
    if (thread >= count)
        return;
    uvec4 key = keys[thread];
    int other = min((thread ^ runLength) & -runLength, count), low = other, high = min(other + runLength, count);
    while (low < high) {
        int middle = (low + high) / 2;
        if (isBefore(keys[middle], key))
            low = middle + 1;
        else
            high = middle;
    }
    mergedKeys[(thread & -2 * runLength) + (thread & runLength - 1) + low - other] = key;
}

// Summaries are kept for each whole run of 8, 64, ... bodies, level after level.
int levelStart(int wanted) {
    int start = 0;
    for (int k = 1; k < wanted; ++k)
        start += count >> 3 * k;
    return start;
}

Summary summaryOfBody(int i) {
    int row = int(keys[i].w);
    dvec3 at = positionOf(row);
    // A star among its asteroids would carry most of the error, so every cell that holds it is opened.
    double margin = gm[row] > 0.02 * totalGm ? 1e3 * extent() : gm[row] > 0 ? 0 : -1e300LF;
    return Summary(dvec4(at, gm[row]), dvec3(0), dvec3(0), at - margin, at + margin);
}

Summary summaryOf(int first, int end, int topLevel) {
    dvec3 origin = positionOf(int(keys[first].w));
    Summary sum = Summary(dvec4(0), dvec3(0), dvec3(0), dvec3(1e300LF), dvec3(-1e300LF));
    for (int i = first; i < end;) {
        int k = min(min(findLSB(i | 1 << 30), findMSB(end - i)) / 3, topLevel);
        Summary part;
        if (k == 0)
            part = summaryOfBody(i);
        else
            part = summaries[levelStart(k) + (i >> 3 * k)];
        dvec3 offset = part.centre.xyz - origin;
        sum.centre += part.centre.w * dvec4(offset, 1);
        sum.diagonal += part.diagonal + part.centre.w * offset * offset;
        sum.mixed += part.mixed + part.centre.w * offset * offset.yzx;
        sum.low = min(sum.low, part.low);
        sum.high = max(sum.high, part.high);
        i += 1 << 3 * k;
    }
    dvec3 offset = sum.centre.w > 0 ? sum.centre.xyz / sum.centre.w : dvec3(0);
    sum.diagonal -= sum.centre.w * offset * offset;
    sum.mixed -= sum.centre.w * offset * offset.yzx;
    sum.centre.xyz = origin + offset;
    return sum;
}

void summariseRuns() {
    if (thread < count >> 3 * level)
        summaries[levelStart(level) + thread] = summaryOf(thread << 3 * level, thread + 1 << 3 * level, level - 1);
}

int sharedBits(int i, int j) {
    if (j < 0 || j >= count)
        return -1;
    uvec4 differing = uvec4(keys[i].xyz ^ keys[j].xyz, i ^ j);
    ivec4 leading = ivec4(31, 63, 95, 127) - findMSB(differing);
    return differing.x != 0 ? leading.x : differing.y != 0 ? leading.y : differing.z != 0 ? leading.z : leading.w;
}

// The farthest body from i, in a direction, that shares more than so many bits with it.
int farthestSharing(int i, int direction, int bits) {
    int span = 1, found = 0;
    while (sharedBits(i, i + direction * span) > bits)
        span *= 2;
    for (span /= 2; span > 0; span /= 2)
        found += sharedBits(i, i + direction * (found + span)) > bits ? span : 0;
    return i + direction * found;
}

int largestNodeFrom(int i) {
    return i == count ? -1 : sharedBits(i, i + 1) > sharedBits(i, i - 1) ? i : count - 1 + i;
}

void makeNodes() {
    int i = thread;
    if (i >= count)
        return;
    points[count - 1 + i] = pointAt(positionOf(int(keys[i].w)), gm[keys[i].w]);
    ways[count - 1 + i] = ivec2(-1, largestNodeFrom(i + 1));
    cursors[i] = 0;
    if (i == count - 1)
        return;
    int direction = largestNodeFrom(i) == i ? 1 : -1, far = farthestSharing(i, direction, sharedBits(i, i - direction));
    int first = min(i, far), last = max(i, far), split = farthestSharing(first, 1, sharedBits(first, last));
    ways[i] = ivec2(split == first ? count - 1 + first : split, largestNodeFrom(last + 1));

    Summary sum = summaryOf(first, last + 1, 10);
    points[i] = pointAt(sum.centre.xyz, sum.centre.w);
    // The opening angle is that of the whole cell, as if it reached as far from its centre of mass every way.
    dvec3 corner = 2 * max(sum.high - sum.centre.xyz, sum.centre.xyz - sum.low) / (lengthUnit() * openingAngle);
    double unit = massUnit() * lengthUnit() * lengthUnit();
    Real3 diagonal = Real3(sum.diagonal / unit), mixed = Real3(sum.mixed / unit);
    cells[i] = Cell(Real(sum.centre.w > 0 ? dot(corner, corner) : -1), diagonal.x, diagonal.y, diagonal.z, mixed.x,
                    mixed.y, mixed.z);
}

// Neighbours that run side by side open a cell together. They then never wait for each other, and only gain accuracy.
#ifdef GL_ARB_shader_group_vote
#define anyNeighbour anyInvocationARB
#else
#define anyNeighbour bool
#endif

// Goes on from where the last launch stopped.
void walk() {
    if (thread >= count || cursors[thread] < 0)
        return;
    Point self = points[count - 1 + thread];
    Real softening2 = Real(softening / lengthUnit() * softening / lengthUnit()), potential = 0;
    Real3 pull = Real3(0);
    int node = cursors[thread];
    for (int visits = 0; node >= 0 && visits < 8192; ++visits) {
        Point source = points[node];
        ivec2 way = ways[node];
        Real3 line = between(self, source);
        Real r2 = dot(line, line) + softening2;
        bool isCell = way.x >= 0;
        if (anyNeighbour(isCell && !(r2 > cells[node].reach2)) && isCell) {
            node = way.x;
            continue;
        }
        Real inverse = r2 > 0 ? inverseRoot(r2) : 0, inverse2 = inverse * inverse, radial = source.high.w;
        Real3 unit = inverse * line;
        potential += radial * inverse;
        if (isCell) {
            Cell cell = cells[node];
            Real3 turned = inverse2 * (Real3(cell.xx, cell.xy, cell.zx) * unit.x +
                                       Real3(cell.xy, cell.yy, cell.yz) * unit.y +
                                       Real3(cell.zx, cell.yz, cell.zz) * unit.z);
            Real along = dot(turned, unit), trace = inverse2 * (cell.xx + cell.yy + cell.zz);
            potential += (1.5 * along - 0.5 * trace) * inverse;
            radial += 7.5 * along - 1.5 * trace;
            pull -= 3 * inverse2 * turned;
        }
        pull += radial * inverse2 * unit;
        node = way.y;
    }
    if (node < 0 && softening2 > 0)
        potential -= self.high.w * inverseRoot(softening2);
    addToField(int(keys[thread].w), pull, potential);
    cursors[thread] = node;
    if (node >= 0)
        unfinished = 1;
}
