#include "core/studies/lanes.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/studies/extrapolation_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/studies/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void findRates(const LaneSystems& systems, const LaneState& state, const Lanes& time, const Lanes& step,
               LaneState& rates) {
    for (Offset lane = 0; lane < systems.width; lane += lanes) {
        attract<true>(systems, state.data(), rates.data(), lane);
        for (Offset i = 0; i < systems.count; ++i)
            for (const int at : {part::position, part::positionChange})
                put(get(state[i], at + 3, lane), rates[i], at, lane);
    }
    if (systems.terms)
        systems.terms(time, step, state, rates);
}

/// The weight of the result from 2 `level` substeps in the polynomial through all from `lowest` up, at a step of zero.
constexpr double extrapolationWeight(int level, int lowest) {
    double weight = level < lowest ? 0 : 1;
    for (int other = lowest; other <= LaneExtrapolation::order / 2; ++other)
        weight *= other == level ? 1 : static_cast<double>(level * level) / (level * level - other * other);
    return weight;
}

template <class Work>
HWY_INLINE void forEachVector(const LaneSystems& systems, const Work& work) {
    for (Offset lane = 0; lane < systems.width; lane += lanes)
        for (Offset i = 0; i < systems.count; ++i)
            for (int at = 0; at < part::end; at += 3)
                work(i, at, lane);
}

// The sums hold changes, and not states, which keeps the extrapolation from magnifying round-off.
void extrapolationKernel(const LaneSystems& systems, const LaneState& state, const Lanes& time, const Lanes& step,
                         LaneExtrapolation& work) {
    findRates(systems, state, time, step, work.first);
    std::ranges::fill(work.change, LaneBody{});
    std::ranges::fill(work.error, LaneBody{});
    Lanes substep{}, moment{};
    for (int level = 1; level <= LaneExtrapolation::order / 2; ++level) {
        for (Offset lane = 0; lane < systems.width; lane += lanes)
            put(get(step, lane) / all(2 * level), substep, lane);
        LaneBody *older = work.older.data(), *newer = work.newer.data(), *trial = work.trial.data();
        const LaneBody *start = state.data(), *rates = work.rates.data();
        forEachVector(systems, [&](Offset i, int at, Offset lane) HWY_ATTR {
            const Pack3 change = get(substep, lane) * get(work.first[i], at, lane);
            put(zero3(), older[i], at, lane);
            put(change, newer[i], at, lane);
            put(get(start[i], at, lane) + change, trial[i], at, lane);
        });
        for (int done = 1; done < 2 * level; ++done) {
            for (Offset lane = 0; lane < systems.width; lane += lanes)
                put(MulAdd(all(done), get(substep, lane), get(time, lane)), moment, lane);
            findRates(systems, work.trial, moment, step, work.rates);
            forEachVector(systems, [&](Offset i, int at, Offset lane) HWY_ATTR {
                const Pack3 change =
                    addScaled(get(older[i], at, lane), all(2) * get(substep, lane), get(rates[i], at, lane));
                put(change, older[i], at, lane);
                put(get(start[i], at, lane) + change, trial[i], at, lane);
            });
            std::swap(older, newer);
        }
        const double weight = extrapolationWeight(level, 1), excess = weight - extrapolationWeight(level, 2);
        forEachVector(systems, [&](Offset i, int at, Offset lane) HWY_ATTR {
            const Pack3 change = get(newer[i], at, lane);
            put(addScaled(get(work.change[i], at, lane), all(weight), change), work.change[i], at, lane);
            put(addScaled(get(work.error[i], at, lane), all(excess), change), work.error[i], at, lane);
        });
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(extrapolationKernel);

void extrapolateStep(const LaneSystems& systems, const LaneState& inertial, const Lanes& time, const Lanes& step,
                     LaneExtrapolation& work) {
    HWY_DYNAMIC_DISPATCH(extrapolationKernel)(systems, inertial, time, step, work);
}

} // namespace orrery
#endif
