// Rigid zones, as in contacts.cpp. The number `count` stands for every fixed point.

#include "core/cloth/gpu_pairs.glsl"

// Moves are summed in whole numbers, in 64ths of a link and in 1024ths of those.
struct Zone {
    int members, held;
    int coarse[3], fine[3];
};

layout(binding = 6) readonly buffer Earlier { dvec4 earlier[]; }; // where the pairs were sought, or the step would end
layout(binding = 7) coherent volatile buffer Leaders { int toLeader[]; }; // how far below a member its leader lies
layout(binding = 8) buffer Zones { Zone zones[]; };
layout(binding = 9) buffer Velocities { dvec4 velocities[]; };

uniform int inputs;
uniform double gap, leeway, spacing, stepTime;

void findStrays() {
    if (thread < count && distance(positions[thread].xyz, earlier[thread].xyz) > leeway)
        strayed = 1;
}

bool staysApart(Pair pair) {
    dmat4x3 from = startsOf(pair.corners), move = (endsOf(pair.corners) - from) / 32;
    for (int done = 0, part = 32; done < 32;) {
        dmat4x3 now = from + double(done) * move;
        dvec3 line = now * nearestWeights(now, pair.edges);
        double before = clearance(now, pair.edges, line);
        if (!(before > 0))
            return false;
        if (clearance(now + double(part) * move, pair.edges, line) >= min(gap * length(line), before * (1 - 1e-9LF))) {
            done += part;
            part = done & -done;
        } else if ((part /= 2) == 0) {
            return false;
        }
    }
    return true;
}

int leaderOf(int member) {
    for (int below = toLeader[member]; below != 0; below = toLeader[member])
        member -= below;
    return member;
}

// The lowest member of a zone leads it, whichever thread comes first.
void joinZones() {
    if (thread >= inputs || staysApart(pairs[thread]))
        return;
    ivec4 corners = pairs[thread].corners;
    for (int k = 1; k < 4;) {
        int a = leaderOf(corners.x < 0 ? count : corners.x), b = leaderOf(corners[k] < 0 ? count : corners[k]);
        if (a != b)
            zonesGrew = 1;
        if (a == b || atomicCompSwap(toLeader[max(a, b)], 0, abs(a - b)) == 0)
            ++k;
    }
}

void sumZones() {
    if (thread > count)
        return;
    int leader = leaderOf(thread);
    atomicAdd(zones[leader].members, 1);
    if (thread == count || start[thread].w == 0) {
        zones[leader].held = 1;
        return;
    }
    dvec3 move = clamp(64 / spacing * (earlier[thread].xyz - start[thread].xyz), -2e9LF / count, 2e9LF / count);
    for (int axis = 0; axis < 3; ++axis) {
        atomicAdd(zones[leader].coarse[axis], int(floor(move[axis])));
        atomicAdd(zones[leader].fine[axis], int(1024 * (move[axis] - floor(move[axis])) + 0.5LF));
    }
}

void moveZones() {
    if (thread >= count)
        return;
    Zone zone = zones[leaderOf(thread)];
    dvec3 sum = dvec3(zone.coarse[0], zone.coarse[1], zone.coarse[2]) +
                dvec3(zone.fine[0], zone.fine[1], zone.fine[2]) / 1024;
    if (zone.members > 1)
        positions[thread].xyz = start[thread].xyz + (1 - zone.held) * spacing / 64 / zone.members * sum;
}

void keepUpVelocities() {
    if (thread < count)
        velocities[thread].xyz += (positions[thread].xyz - earlier[thread].xyz) / stepTime;
}
