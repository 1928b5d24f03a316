#include "core/nbody/integrators/side_by_side_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/side_by_side_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/integrators/kick-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// One vector of lanes of `SystemLanes`, in one state.
class LaneView {
public:
    HWY_INLINE LaneView(const SystemLanes& systems, double* state, std::ptrdiff_t lane)
        : m_systems(systems), m_state(state + lane), m_lane(lane) {}

    HWY_INLINE Pack number(const double* array, std::ptrdiff_t index) const {
        return load(array + index * widestLanes + m_lane);
    }
    HWY_INLINE OrbitSlots slot(std::ptrdiff_t layer, std::ptrdiff_t i) const {
        static constexpr double none[widestLanes] = {};
        double* first = m_state + (layer * m_systems.count + i) * 6 * widestLanes;
        return {columnsAt(first, widestLanes), columnsAt(first + 3 * widestLanes, widestLanes),
                layer == 0 ? m_systems.mu + i * widestLanes + m_lane : none};
    }
    /// A row of a matrix times `column`, summed in the order of `transformed`.
    HWY_INLINE Pack3 product(const double* matrix, std::ptrdiff_t row, const Pack3* column) const {
        Pack3 even = zero3(), odd = zero3();
#pragma GCC unroll 2
        for (std::ptrdiff_t j = 0, count = m_systems.count; j < count; j += 2) {
            even = addScaled(even, number(matrix, j * count + row), column[j]);
            if (j + 1 < count)
                odd = addScaled(odd, number(matrix, (j + 1) * count + row), column[j + 1]);
        }
        return even + odd;
    }
    HWY_INLINE void centre(std::ptrdiff_t layer, Pack3* centred) const {
        Pack3 jacobi[mostSlotsInLane];
#pragma GCC unroll 2
        for (std::ptrdiff_t i = 0; i < m_systems.count; ++i)
            jacobi[i] = load3(slot(layer, i).position, 0);
#pragma GCC unroll 2
        for (std::ptrdiff_t i = 0; i < m_systems.count; ++i)
            centred[i] = product(m_systems.toCentred, i, jacobi) + jacobi[i];
    }

private:
    const SystemLanes& m_systems;
    double* m_state;
    std::ptrdiff_t m_lane;
};

/// Drifts every lane by its time. `sound` falls to `done` in a lane with an orbit that was not solved.
HWY_INLINE void driftLanes(const SystemLanes& systems, double* from, double* to, const double* times, double done,
                           double* sound) {
    const auto count = systems.count, vectors = (systems.width + lanes - 1) / lanes;
    constexpr auto vectorsInBatch = std::min(widestLanes / lanes, arcsInBatch / mostSlotsInLane);
    KeplerArc arcs[arcsInBatch];
    for (std::ptrdiff_t first = 0; first < vectors; first += vectorsInBatch) {
        const auto total = std::min(vectorsInBatch, vectors - first) * count;
        const auto laneOf = [=](std::ptrdiff_t k) { return (first + k / count) * lanes; };
        for (std::ptrdiff_t k = 0; k < total; ++k) {
            const LaneView start(systems, from, laneOf(k));
            arcs[k].guess(orbitsIn(start.slot(0, k % count), 0), start.number(systems.mu, k % count),
                          load(times + laneOf(k)));
        }
        solveInStages(arcs, total, [&](std::ptrdiff_t k) HWY_ATTR { return load(times + laneOf(k)); });
        for (std::ptrdiff_t k = 0; k < total; ++k) {
            arcs[k].finish();
            const Pack before = load(sound + laneOf(k));
            store(hn::IfThenElse(arcs[k].solved, before, hn::Min(before, all(done))), sound + laneOf(k));
        }
        for (std::ptrdiff_t k = 0; k < total; ++k) {
            const LaneView start(systems, from, laneOf(k)), end(systems, to, laneOf(k));
            const auto i = k % count;
            const Pack mu = start.number(systems.mu, i);
            const Orbits orbits = orbitsIn(start.slot(0, i), 0);
            putOrbits(endOfArc(orbits, mu, arcs[k]), end.slot(0, i), 0);
            if (systems.layers == 1)
                continue;
            const VariedArc varied(orbits, mu, arcs[k]);
            for (std::ptrdiff_t layer = 1; layer < systems.layers; ++layer)
                putOrbits(varied(orbitsIn(start.slot(layer, i), 0), all(0)), end.slot(layer, i), 0);
        }
    }
}

HWY_INLINE void kickLanes(const SystemLanes& systems, const LaneView& view, Pack time) {
    const auto count = systems.count;
    const Pack lessCentreGm = hn::Neg(view.number(systems.centreGm, 0));
    Pack3 centred[mostSlotsInLane], moved[mostSlotsInLane], pull[mostSlotsInLane];
    // Of the reciprocal distances. The diagonal has those from the centre.
    Pack cubes[mostSlotsInLane][mostSlotsInLane], squares[mostSlotsInLane][mostSlotsInLane];
    view.centre(0, centred);
#pragma GCC unroll 2
    for (std::ptrdiff_t i = 0; i < count; ++i) {
#pragma GCC unroll 2
        for (std::ptrdiff_t j = 0; j <= i; ++j) {
            const Pack3 toward = j == i ? centred[i] : centred[j] - centred[i];
            const Pack r2 = dot(toward, toward);
            cubes[i][j] = cubes[j][i] = inverseCube(r2);
            if (systems.layers > 1)
                squares[i][j] = squares[j][i] = all(1) / r2;
        }
    }
#pragma GCC unroll 2
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        Pack3 sum = zero3();
#pragma GCC unroll 2
        for (std::ptrdiff_t j = 0; j < count; ++j)
            if (j != i)
                sum = addScaled(sum, view.number(systems.gm, j) * cubes[i][j], centred[j] - centred[i]);
        pull[i] = sum + lessCentreGm * cubes[i][i] * centred[i];
    }
#pragma GCC unroll 2
    for (std::ptrdiff_t i = 0; i < count; ++i)
        kickSlots(view.slot(0, i), 0, view.product(systems.toJacobi, i, pull), time);
    for (std::ptrdiff_t layer = 1; layer < systems.layers; ++layer) {
        view.centre(layer, moved);
#pragma GCC unroll 2
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            pull[i] = tideOf(centred[i], lessCentreGm, cubes[i][i], squares[i][i]).added(zero3(), moved[i]);
#pragma GCC unroll 2
            for (std::ptrdiff_t j = 0; j < count; ++j)
                if (j != i)
                    pull[i] = tideOf(centred[j] - centred[i], view.number(systems.gm, j), cubes[i][j], squares[i][j])
                                  .added(pull[i], moved[j] - moved[i]);
        }
#pragma GCC unroll 2
        for (std::ptrdiff_t i = 0; i < count; ++i)
            kickVariation(tideAt(load3(view.slot(0, i).position, 0), view.number(systems.mu, i)), view.slot(layer, i),
                          0, view.product(systems.toJacobi, i, pull), time);
    }
}

/// With the count of slots known, the loops over them unroll. It is 0 where it is not.
template <std::ptrdiff_t Count>
HWY_NOINLINE void stepLanes(SystemLanes systems, std::ptrdiff_t steps, double* states, double* soundSteps) {
    if constexpr (Count > 0)
        systems.count = Count;
    std::fill_n(soundSteps, widestLanes, static_cast<double>(steps));
    for (std::ptrdiff_t done = 0; done < steps; ++done, states += systems.stateSize()) {
        double* now = states + systems.stateSize();
        for (std::size_t k = 0; k < systems.kicks.size(); ++k) {
            double times[widestLanes];
            for (std::ptrdiff_t lane = 0; lane < widestLanes; lane += lanes) {
                const Pack step = load(systems.step + lane);
                const Pack pending = k > 0      ? all(0)
                                     : done > 0 ? all(systems.drifts.back()) * step
                                                : load(systems.pendingDrift + lane);
                store(all(systems.drifts[k]) * step + pending, times + lane);
            }
            driftLanes(systems, k == 0 ? states : now, now, times, static_cast<double>(done), soundSteps);
            for (std::ptrdiff_t lane = 0; lane < systems.width; lane += lanes)
                kickLanes(systems, LaneView(systems, now, lane), all(systems.kicks[k]) * load(systems.step + lane));
        }
    }
}

void sideBySideKernel(const SystemLanes& systems, std::ptrdiff_t steps, double* states, double* soundSteps) {
    (systems.count == 2 ? stepLanes<2> : stepLanes<0>)(systems, steps, states, soundSteps);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(sideBySideKernel);

void advanceSideBySide(const SystemLanes& systems, std::ptrdiff_t steps, double* states, double* soundSteps) {
    HWY_DYNAMIC_DISPATCH(sideBySideKernel)(systems, steps, states, soundSteps);
}

} // namespace orrery
#endif
