// The kicks of Wisdom and Holman's map. Included once for each instruction set.
#if defined(ORRERY_KICK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_KICK_INL_H
#undef ORRERY_KICK_INL_H
#else
#define ORRERY_KICK_INL_H
#endif

#include "core/nbody/forces/tide-inl.h"
#include "core/nbody/integrators/kepler-inl.h"
#include "core/nbody/integrators/kepler_kernels.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

HWY_INLINE Orbits orbitsIn(const OrbitSlots& slots, std::ptrdiff_t i) {
    return {load3(slots.position, i), load3(slots.velocity, i)};
}

HWY_INLINE void putOrbits(const Orbits& orbits, const OrbitSlots& to, std::ptrdiff_t i) {
    store3(orbits.position, to.position, i);
    store3(orbits.velocity, to.velocity, i);
}

/// The centre's pull on bodies at `r` from it.
HWY_INLINE Pack3 centralPull(const MassiveBodies& bodies, const Pack3& r) {
    const Pack r2 = dot(r, r), monopole = all(-bodies.centreGm) * inverseCube(r2);
    if (bodies.j2r2 == 0)
        return monopole * r;
    const Pack3 pole = all3(bodies.pole.data());
    const Pack inverse2 = all(1) / r2, z = dot(r, pole), bulge = monopole * all(1.5 * bodies.j2r2) * inverse2;
    return addScaled(MulAdd(bulge, NegMulAdd(all(5) * z * z, inverse2, all(1)), monopole) * r, bulge * (z + z), pole);
}

/// Takes away the Kepler pull that the drift has already applied, and adds the rest to the velocities.
HWY_INLINE void kickSlots(const OrbitSlots& slots, std::ptrdiff_t i, const Pack3& acceleration, Pack time) {
    const Pack3 q = load3(slots.position, i);
    const Pack3 rest = addScaled(acceleration, load(slots.mu + i) * inverseCube(dot(q, q)), q);
    store3(addScaled(load3(slots.velocity, i), time, rest), slots.velocity, i);
}

/// One vector of rows of a matrix, times `columns`. Two partial sums halve the chain.
HWY_INLINE Pack3 transformed(const double* rows, std::ptrdiff_t stride, ConstColumns columns, std::ptrdiff_t count,
                             const Pack3& offset) {
    Pack3 even = offset, odd = zero3();
    for (std::ptrdiff_t j = 0; j < count; j += 2) { // the column after an odd count is spare, and zero
        even = addScaled(even, load(rows + j * stride), all3(columns, j));
        odd = addScaled(odd, load(rows + (j + 1) * stride), all3(columns, j + 1));
    }
    return even + odd;
}

HWY_INLINE Columns columnsAt(double* record, std::ptrdiff_t stride) {
    return {record, record + stride, record + 2 * stride};
}

/// Writes the massive bodies' positions from the centre, and Newton's pull on each.
HWY_INLINE void pullAboutCentre(const MassiveBodies& bodies, ConstColumns jacobi, Columns centred, Columns pull) {
    const auto count = bodies.count, stride = padded(count);
    for (std::ptrdiff_t i = 0; i < count; i += lanes) // the matrix leaves out its unit diagonal
        store3(transformed(bodies.toCentred + i, stride, jacobi, count, zero3()) + load3(jacobi, i), centred, i);
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = load3(centred, i);
        const Pack rows = rowsFrom(i);
        Pack3 sum = zero3();
#pragma GCC unroll 4
        for (std::ptrdiff_t j = 0; j < count; ++j) {
            const Pack3 toward = all3(centred, j) - here;
            sum = addScaled(sum, exceptRow(rows, j, all(bodies.gm[j]) * inverseCube(dot(toward, toward))), toward);
        }
        store3(sum + centralPull(bodies, here), pull, i);
    }
}

/// The derivative of `kickSlots`. `kepler` is the tide of the slots' own mu.
HWY_INLINE void kickVariation(const Tide& kepler, const OrbitSlots& change, std::ptrdiff_t i, const Pack3& acceleration,
                              Pack time) {
    const Pack3 rest = kepler.addedByMass(kepler.added(acceleration, load3(change.position, i)), load(change.mu + i));
    store3(addScaled(load3(change.velocity, i), time, rest), change.velocity, i);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
