// Straight drifts and kicks, and test particles on conics.

#include "core/compute/roots.glsl"

layout(binding = 0) buffer State { double state[]; }; // six runs of `count`: x, y, z, vx, vy, vz
layout(binding = 1) readonly buffer Given { double given[]; }; // accelerations, or a record of the massive bodies
layout(binding = 2) buffer Verdict { int notFinite; };

uniform int count;

dvec3 load(int run, int i) {
    return dvec3(state[run * count + i], state[(run + 1) * count + i], state[(run + 2) * count + i]);
}

void store(int run, int i, dvec3 value) {
    for (int axis = 0; axis < 3; ++axis)
        state[(run + axis) * count + i] = value[axis];
}

void checkFinite() {
    for (int run = 0; run < 6 && thread < count; ++run)
        if ((unpackDouble2x32(state[run * count + thread]).y >> 20 & 0x7FFu) == 0x7FFu)
            notFinite = 1;
}

uniform double kickTime, driftTime;

void drift() {
    if (thread < count)
        store(0, thread, load(0, thread) + driftTime * load(3, thread));
}

void kickAndDrift() {
    if (thread >= count)
        return;
    dvec3 acceleration = dvec3(given[thread], given[count + thread], given[2 * count + thread]);
    store(3, thread, load(3, thread) + kickTime * acceleration);
    drift();
}

// Stumpff's G0 to G3 of the universal anomaly s, from series at a small argument and the doubling formulas.
dvec4 stumpff(double beta, double s) {
    double z = beta * s * s;
    int doublings = 0;
    for (; abs(z) > 0.25 && doublings < 12; ++doublings)
        z *= 0.25;
    double c2 = 1, c3 = 1;
    for (int k = 7; k > 0; --k) {
        c2 = 1 - c2 * z * (1.0LF / ((2 * k + 1) * (2 * k + 2)));
        c3 = 1 - c3 * z * (1.0LF / ((2 * k + 2) * (2 * k + 3)));
    }
    c2 /= 2;
    c3 /= 6;
    double c0 = 1 - z * c2, c1 = 1 - z * c3;
    for (; doublings > 0; --doublings) {
        c3 = (c2 + c0 * c3) / 4;
        c2 = c1 * c1 / 2;
        c1 *= c0;
        c0 = 2 * c0 * c0 - 1;
    }
    return dvec4(c0, s * c1, s * s * c2, s * s * s * c3);
}

// Solves r0 s + eta G2 + zeta G3 = time by Halley's method, and by halving where that strays or crawls.
void driftOnConic(inout dvec3 position, inout dvec3 velocity, double mu, double time) {
    double forward = time < 0 ? -1 : 1;
    velocity *= forward;
    time *= forward;
    double inverse0 = inverseRoot(dot(position, position)), r0 = dot(position, position) * inverse0;
    double eta = dot(position, velocity), beta = 2 * mu * inverse0 - dot(velocity, velocity), zeta = mu - beta * r0;
    double low = 0, high = 1e300LF;
    if (beta > 0) {
        double turn = 6.283185307179586477LF * inverseRoot(beta), period = turn * mu / beta;
        time -= floor(time / period) * period;
        high = 1.001 * turn;
    } else if (beta < 0) {
        high = 200 * inverseRoot(-beta);
    }
    double s = time * inverse0, lastShift = 1e300LF;
    s = min(s * clamp(1 - s * eta * inverse0 / 2, 0.5LF, 2.0LF), high / 2);
    dvec4 g;
    bool solved = false;
    for (int pass = 0; pass < 100 && !solved; ++pass) {
        g = stumpff(beta, s);
        double excess = r0 * s + eta * g.z + zeta * g.w - time, r = r0 + eta * g.y + zeta * g.z;
        double bend = eta * g.x + zeta * g.y, shift = -excess * r / (r * r - excess * bend / 2);
        low = excess < 0 ? s : low;
        high = excess < 0 ? high : s;
        solved = abs(excess) <= 1e-9 * s * r && abs(shift * bend) <= 1e-8 * r || high - low <= 1e-15 * s;
        if (solved) // the last shift is small enough for a first derivative
            g.yz += clamp(shift, -2e-9 * s, 2e-9 * s) * g.xy;
        if (!(s + shift > low && s + shift < high && abs(shift) < 0.5 * lastShift))
            shift = min((low + high) / 2, 2 * s) - s;
        lastShift = abs(shift);
        s += shift;
    }
    double pull = solved ? mu / (r0 + eta * g.y + zeta * g.z) : packDouble2x32(uvec2(0, 0x7FF80000u));
    dvec3 start = position;
    position += (r0 * g.y + eta * g.z) * velocity - mu * inverse0 * g.z * start;
    velocity = forward * (velocity - pull * (g.y * inverse0 * start + g.z * velocity));
}

uniform int firstSlot, endSlot, stages, massive;
uniform double mu;

dvec3 triple(int at) {
    return dvec3(given[at], given[at + 1], given[at + 2]);
}

dvec3 pullAlong(dvec3 line, double gm) {
    double inverse = inverseRoot(dot(line, line));
    return gm * inverse * inverse * inverse * line;
}

// `given` holds the GM of the massive bodies, and then for each stage its drift, its kick, the acceleration of the
// point that the slots refer to, and the massive bodies' positions from that point.
void followMassive() {
    int slot = firstSlot + thread;
    if (slot >= endSlot)
        return;
    dvec3 position = load(0, slot), velocity = load(3, slot);
    for (int stage = 0, at = massive; stage < stages; ++stage, at += 5 + 3 * massive) {
        driftOnConic(position, velocity, mu, given[at]);
        dvec3 sum = -triple(at + 2);
        for (int j = massive - 1; j >= 0; --j)
            sum += pullAlong(triple(at + 5 + 3 * j) - position, given[j]);
        velocity += given[at + 1] * (sum + pullAlong(position, mu)); // less the pull that the drift has applied
    }
    store(0, slot, position);
    store(3, slot, velocity);
}
