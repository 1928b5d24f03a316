// Holds pairs apart, as repulsion.cpp does, but all at once. So that the pushes on one particle do not overshoot
// together, each is scaled down by how crowded its corners are.

#include "core/cloth/gpu_pairs.glsl"

struct Contact {
    dvec4 weights, yields;
    dvec3 normal;
    double first, last, push;
    ivec4 corners;
};

layout(binding = 6) buffer Contacts { Contact contacts[]; };
layout(binding = 7) readonly buffer Previous { dvec4 previous[]; };
layout(binding = 8) buffer Shifts { int shifts[]; }; // for each particle x, y, z, and the weights that push on it
layout(binding = 9) readonly buffer Velocities { dvec4 velocities[]; };

uniform int inputs;
uniform double stepTime, spacing, thickness, escape, friction, share;
const double weightUnits = 4096;

void coast() {
    if (thread < count)
        positions[thread] = start[thread] + stepTime * velocities[thread];
}

void makeContacts() {
    if (thread >= inputs)
        return;
    Pair pair = pairs[thread];
    dmat4x3 corners = startsOf(pair.corners);
    dvec4 weights = nearestWeights(corners, pair.edges), moving = dvec4(greaterThanEqual(pair.corners, ivec4(0)));
    dvec3 line = corners * weights;
    double apart = length(line);
    dvec3 normal = line / (apart + 1e-300LF);
    ivec4 c = max(pair.corners, 0);
    dvec4 free = moving * weights * dvec4(start[c.x].w, start[c.y].w, start[c.z].w, start[c.w].w);
    double mobility = dot(free, free), wanted = radiusOf(pair.corners) + thickness, kept = min(apart, wanted);
    double first = apart > 0 && mobility > 0.01 ? kept - dot(normal, corners * (weights * (1 - moving))) : -1e300LF;
    contacts[thread] = Contact(moving * weights, free / max(mobility, 0.01LF), normal, first,
                               first + min(0.05LF * (wanted - kept), escape), 0, c);
}

void weighContacts() {
    if (thread >= inputs)
        return;
    Contact contact = contacts[thread];
    double push = contact.first + share * (contact.last - contact.first) -
                  dot(contact.normal, endsOf(contact.corners) * contact.weights);
    contacts[thread].push = push;
    for (int k = 0; k < 4 && push > 0; ++k)
        atomicAdd(shifts[4 * contact.corners[k] + 3], int(weightUnits * abs(contact.weights[k])));
}

void pushContacts() {
    if (thread >= inputs || !(contacts[thread].push > 0))
        return;
    Contact contact = contacts[thread];
    dvec3 slip = dvec3(0);
    double crowd = 0;
    for (int k = 0; k < 4; ++k) {
        int corner = contact.corners[k];
        slip += contact.weights[k] * (positions[corner].xyz - previous[corner].xyz);
        crowd += abs(contact.yields[k]) * shifts[4 * corner + 3] / weightUnits;
    }
    dvec3 shift = (contact.push * contact.normal + frictionShift(slip, contact.normal, contact.push, friction)) *
                  (shiftUnits / spacing / max(crowd, 1.0LF));
    for (int k = 0; k < 12; ++k)
        atomicAdd(shifts[4 * contact.corners[k / 3] + k % 3],
                  int(floor(clamp(contact.yields[k / 3] * shift[k % 3], -4 * shiftUnits, 4 * shiftUnits) + 0.5LF)));
}
