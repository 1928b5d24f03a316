#include "core/nbody/integrators/adjoint_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/adjoint_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/integrators/kick-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

HWY_INLINE void accumulate(Pack value, double* to) {
    store(load(to) + value, to);
}

HWY_INLINE void undoKick(const MassiveBodies& bodies, const OrbitSlots& slots, const AdjointArrays& arrays, Pack time) {
    const auto count = bodies.count, stride = padded(count);
    const OrbitSlots adjoint = slots.layer(1);
    const Columns centred = columnsAt(arrays.scratch, stride), pull = columnsAt(arrays.scratch + 3 * stride, stride),
                  byPull = columnsAt(arrays.scratch + 6 * stride, stride),
                  byCentred = columnsAt(arrays.scratch + 9 * stride, stride);
    pullAboutCentre(bodies, slots.position, centred, pull);
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        kickSlots(slots, i, transformed(bodies.toJacobi + i, stride, pull, count, zero3()), hn::Neg(time));
        store3(time * transformed(arrays.toJacobiTransposed + i, stride, adjoint.velocity, count, zero3()), byPull, i);
    }
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = load3(centred, i), own = load3(byPull, i);
        const Pack gm = loadSome(bodies.gm + i, count - i);
        const Tide central = tideAt(here, all(-bodies.centreGm));
        Pack3 sum = central.added(zero3(), own);
        Pack byGm = load(arrays.gm + i);
        for (std::ptrdiff_t j = 0; j < count; ++j) {
            const Pack3 other = all3(byPull, j);
            const Tide tide = tideExcept(rowsFrom(i), j, all3(centred, j) - here, all(1));
            sum = tide.added(sum, subScaled(gm * other, all(bodies.gm[j]), own));
            byGm = NegMulAdd(tide.cube, dot(other, tide.r), byGm);
        }
        store3(sum, byCentred, i);
        store(byGm, arrays.gm + i);
        accumulate(hn::Neg(central.cube * dot(own, here)), arrays.centreGm + i);
    }
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 byKick = time * load3(adjoint.velocity, i), byPlace = load3(byCentred, i);
        const Tide kepler = tideAt(load3(slots.position, i), load(slots.mu + i));
        accumulate(kepler.cube * dot(byKick, kepler.r), arrays.mu + i);
        for (std::ptrdiff_t j = 0; j < count; ++j) {
            accumulate(dot(byKick, all3(pull, j)), arrays.toJacobi + j * stride + i);
            accumulate(dot(byPlace, all3(slots.position, j)), arrays.toCentred + j * stride + i);
        }
        const Pack3 sum = transformed(arrays.toCentredTransposed + i, stride, byCentred, count, byPlace);
        store3(load3(adjoint.position, i) + kepler.added(sum, byKick), adjoint.position, i);
    }
}

/// A drift is symplectic. So the transpose of its tangent map is that of the drift back, with the two halves swapped.
HWY_INLINE bool undoDrift(const OrbitSlots& slots, std::ptrdiff_t i, const AdjointArrays& arrays, double time) {
    const OrbitSlots adjoint = slots.layer(1);
    const Pack mu = load(slots.mu + i);
    const Orbits end = orbitsIn(slots, i);
    const KeplerArc arc = solveKepler(end, mu, all(-time));
    const VariedArc varied(end, mu, arc);
    const Orbits swapped = varied({load3(adjoint.velocity, i), zero3() - load3(adjoint.position, i)}, all(0)),
                 byMu = varied({zero3(), zero3()}, all(1));
    accumulate(dot(swapped.velocity, byMu.position) - dot(swapped.position, byMu.velocity), arrays.mu + i);
    putOrbits({zero3() - swapped.velocity, swapped.position}, adjoint, i);
    putOrbits(endOfArc(end, mu, arc), slots, i);
    return hn::AllTrue(tag, arc.solved);
}

bool retreatKernel(const MassiveBodies& sharedBodies, const OrbitSlots& sharedSlots, std::span<const Stage> stages,
                   const AdjointArrays& sharedArrays) {
    const MassiveBodies bodies = sharedBodies; // copies, which the stores below cannot alias
    const OrbitSlots slots = sharedSlots;
    const AdjointArrays arrays = sharedArrays;
    bool solved = true;
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        if (stage->kick != 0)
            undoKick(bodies, slots, arrays, all(stage->kick));
        for (std::ptrdiff_t i = 0; i < bodies.count; i += lanes)
            solved &= undoDrift(slots, i, arrays, stage->drift);
    }
    return solved;
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(retreatKernel);

bool retreatMassive(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                    const AdjointArrays& arrays) {
    return HWY_DYNAMIC_DISPATCH(retreatKernel)(bodies, slots, stages, arrays);
}

} // namespace orrery
#endif
