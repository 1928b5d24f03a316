#include "core/nbody/encounters/pair_kernels.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/encounters/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// `flags(i, j, count, nearest2, speed2)` judges one vector of others by how near they come, at the least.
template <class Flags>
HWY_INLINE void screenPairs(const PairScreen& screen, const Flags& flags, std::vector<RowPair>& pairs) {
    for (std::ptrdiff_t i = 0; i < screen.massive; ++i) {
        if (i == screen.except)
            continue;
        const Pack3 here = all3(screen.position, i), velocity = all3(screen.velocity, i);
        for (std::ptrdiff_t j = i + 1; j < screen.count; j += lanes) {
            const auto count = screen.count - j;
            const Pack3 apart = loadSome3(screen.position, j, count) - here;
            const Pack3 way = all(screen.span) * (loadSome3(screen.velocity, j, count) - velocity);
            const Pack way2 = norm2Plus(way, all(1e-300));
            const Pack when = hn::Min(hn::Max(hn::Neg(dot(apart, way)) / way2, all(0)), all(1));
            const Pack3 nearest = addScaled(apart, when, way);
            // For any b up to 1, (d - b x)² is at least (1 - b) (d² - b x²).
            const Pack bend = hn::Min(all(screen.bend[i]), loadSome(screen.bend + j, count));
            const Pack nearest2 = (all(1) - bend) * hn::Max(NegMulAdd(bend, way2, dot(nearest, nearest)), all(0));
            const auto flagged = flags(i, j, count, nearest2, way2);
            if (HWY_LIKELY(hn::AllFalse(tag, flagged)))
                continue;
            double marks[lanes];
            store(hn::IfThenElseZero(flagged, all(1)), marks);
            for (std::ptrdiff_t lane = 0; lane < lanes && lane < count; ++lane)
                if (marks[lane] != 0 && j + lane != screen.except)
                    pairs.emplace_back(i, j + lane);
        }
    }
}

void errorsKernel(const PairScreen& shared, const Resolution& resolution, std::vector<RowPair>& pairs) {
    const PairScreen screen = shared;
    const Resolution method = resolution;
    screenPairs(
        screen,
        [&](std::ptrdiff_t i, std::ptrdiff_t j, std::ptrdiff_t count, Pack nearest2, Pack way2) HWY_ATTR {
            const Pack inverse = inverseRoot(hn::Max(nearest2 + all(screen.softening2), all(1e-12) * way2)),
                       inverse2 = inverse * inverse;
            const Pack gm = loadSome(screen.gm + j, count);
            const Pack fall = (gm + all(screen.gm[i])) * inverse * inverse2 * all(screen.span * screen.span);
            const Pack turn2 = MulAdd(way2, inverse2, fall), bounded = hn::Min(turn2, all(16));
            Pack share = all(2 * method.order), second = all(method.secondOrder) * fall;
            for (int k = 0; k < method.order; k += 2)
                share = share * (bounded * all(1.0 / 16));
            for (int k = 0; k < method.secondPower; k += 2)
                second = second * bounded;
            const Pack weight =
                hn::Max(gm * all(screen.limit[i]), all(screen.gm[i]) * loadSome(screen.limit + j, count));
            return hn::And(weight * inverse2 * all(std::abs(screen.span)) * hn::Min(share + second, all(1)) > all(1),
                           turn2 > all(method.leastTurn * method.leastTurn));
        },
        pairs);
}

void reachKernel(const PairScreen& shared, std::vector<RowPair>& pairs) {
    const PairScreen screen = shared;
    screenPairs(
        screen,
        [&](std::ptrdiff_t i, std::ptrdiff_t j, std::ptrdiff_t count, Pack nearest2, Pack) HWY_ATTR {
            const Pack reach = all(screen.limit[i]) + loadSome(screen.limit + j, count);
            return nearest2 <= reach * reach;
        },
        pairs);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(errorsKernel);
HWY_EXPORT(reachKernel);

void screenForErrors(const PairScreen& screen, const Resolution& resolution, std::vector<RowPair>& pairs) {
    HWY_DYNAMIC_DISPATCH(errorsKernel)(screen, resolution, pairs);
}

void screenForReach(const PairScreen& screen, std::vector<RowPair>& pairs) {
    HWY_DYNAMIC_DISPATCH(reachKernel)(screen, pairs);
}

} // namespace orrery
#endif
