#include "core/nbody/encounters/pair_kernels.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/encounters/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void fieldKernel(const PairScreen& shared, double* nearness, double* slowness) {
    const PairScreen screen = shared;
    const Pack3 centre = all3(screen.position, screen.centre);
    const double gm = screen.gm[screen.centre];

    for (std::ptrdiff_t i = 0; i < screen.count; i += lanes) {
        const Pack r = hn::Sqrt(norm2Plus(loadSome3(screen.position, i, screen.rows - i) - centre, all(1e-100)));
        store(all(1) / r, nearness + i);
        store(hn::Sqrt(r * all(1 / gm)), slowness + i);
    }
}

void turnsKernel(const PairScreen& shared, std::ptrdiff_t host, Rows rows, double* turn, double* periapsis) {
    const PairScreen screen = shared;
    const Pack span = all(std::abs(screen.span));
    const double slowTime = (std::abs(screen.span) + 3.25 * screen.step) / 0.6;
    for (auto i = rows.begin; i < rows.end; i += lanes, turn += lanes, periapsis += lanes) {
        const Pack3 x = loadSome3(screen.position, i, screen.rows - i) - all3(screen.position, host),
                    v = loadSome3(screen.velocity, i, screen.rows - i) - all3(screen.velocity, host);
        const Pack mu = loadSome(screen.gm + i, screen.count - i) + all(screen.gm[host]);
        const Pack r2 = dot(x, x), v2 = dot(v, v), slow2 = all(1 / (slowTime * slowTime)) * r2;
        const auto quick = hn::And(r2 > all(screen.softening2), hn::Or(v2 > slow2, mu * mu > slow2 * slow2 * r2));
        if (hn::AllFalse(tag, quick)) {
            store(all(0), turn);
            continue;
        }
        const Pack r = hn::Sqrt(r2), circular2 = mu / r, inverseMu = all(1) / mu;
        const Pack toPeriapsis = all(0.6) * r * inverseRoot(hn::Max(v2, circular2)) - span;
        const Pack3 h{x.y * v.z - x.z * v.y, x.z * v.x - x.x * v.z, x.x * v.y - x.y * v.x};
        const Pack p = dot(h, h) * inverseMu;
        const Pack e = hn::Sqrt(hn::Max(NegMulAdd(p * inverseMu, circular2 + circular2 - v2, all(1)), all(0)));
        const Pack share = all(1) / (all(1) + e), q = p * share, roundness = all(1) - hn::Min(e, all(1));
        // A fit to (acosh(1/e) - sqrt(1 - e²)) / n, which is held finite for a circle.
        const Pack atPeriapsis = q * share * hn::Sqrt(p * inverseMu) *
                                 MulAdd(all(1.7) * roundness * roundness, roundness * roundness, all(1.3));
        store(hn::IfThenElseZero(quick, all(screen.step) / hn::Max(toPeriapsis, atPeriapsis)), turn);
        store(q, periapsis);
    }
}

/// `flags(i, j, nearest2, way2)` judges the vector of bodies from row j, by how near they come at the least and how far
/// they move in a step.
template <class Flags>
HWY_INLINE void screenPairs(const PairScreen& screen, FarField far, const Flags& flags, std::vector<RowPair>& pairs) {
    const Pack step2 = all(screen.step * screen.step);
    // A bend of 1 flags every pair. One step has to be judged somehow, but a longer look ahead can be refused.
    const Pack mostBend = all(std::abs(screen.span) > screen.step ? 1 : 0.5);
    for (std::ptrdiff_t i = 0; i < screen.massive && i + 1 < screen.count; ++i) {
        const auto first = i < screen.firstUnpaired ? i + 1 : screen.massive;
        if (i == screen.centre || first == screen.count)
            continue;
        const Pack3 here = all3(screen.position, i), velocity = all3(screen.velocity, i);
        for (std::ptrdiff_t j = first / lanes * lanes; j < screen.count; j += lanes) {
            const Pack3 apart = loadSome3(screen.position, j, screen.rows - j) - here;
            const Pack3 motion = loadSome3(screen.velocity, j, screen.rows - j) - velocity;
            const Pack speed2 = norm2Plus(motion, all(1e-200)), way2 = step2 * speed2;
            // The inner body's fall, over about the outer one's distance.
            const Pack own = all(screen.nearness[i]), other = load(screen.nearness + j);
            const Pack bend = hn::Min(all(screen.bend) * own * other * hn::Max(own, other), mostBend);
            const auto isFar = [&](Pack nearest2) HWY_ATTR {
                return hn::AllTrue(tag, hn::And(nearest2 > all(far.distance2[i]), way2 < all(far.turn2[i]) * nearest2));
            };
            // For any b up to 1, (d - b x)² is at least (1 - b) (d² - b x²).
            const Pack whole2 = all(screen.span * screen.span) * speed2;
            const auto bent = [&](Pack straight2) HWY_ATTR {
                return (all(1) - bend) * hn::Max(NegMulAdd(bend, whole2, straight2), all(0));
            };
            // The square of the distance is convex in time, so its tangent bounds it, and needs no division.
            const Pack closing = hn::Min(all(2 * screen.span) * dot(apart, motion), all(0));
            if (far.distance2 && HWY_LIKELY(isFar(bent(norm2Plus(apart, closing)))))
                continue;
            const Pack when = hn::Min(hn::Max(hn::Neg(dot(apart, motion)) / speed2, all(std::min(0.0, screen.span))),
                                      all(std::max(0.0, screen.span)));
            const Pack3 nearest = addScaled(apart, when, motion);
            const Pack nearest2 = bent(dot(nearest, nearest));
            if (far.distance2 && isFar(nearest2))
                continue;

            const Pack rows = rowsFrom(j);
            const auto real = hn::AndNot(
                rows == all(static_cast<double>(screen.centre)),
                hn::And(rows > all(static_cast<double>(first - 1)), rows < all(static_cast<double>(screen.count))));
            const auto tame = [&](Pack square) HWY_ATTR { return hn::IfThenElse(real, square, all(1)); };
            const auto flagged = hn::And(real, flags(i, j, tame(nearest2), tame(way2)));
            if (HWY_LIKELY(hn::AllFalse(tag, flagged)))
                continue;
            double marks[lanes];
            store(hn::IfThenElseZero(flagged, all(1)), marks);
            for (std::ptrdiff_t lane = 0; lane < lanes; ++lane)
                if (marks[lane] != 0)
                    pairs.emplace_back(i, j + lane);
        }
    }
}

void errorsKernel(const PairScreen& shared, const Resolution& resolution, bool hillSpheres, FarField far,
                  std::vector<RowPair>& pairs) {
    const PairScreen screen = shared;
    const Resolution method = resolution;
    const auto flags = [&](std::ptrdiff_t i, std::ptrdiff_t j, Pack nearest2, Pack way2) HWY_ATTR {
        const Pack inverse = inverseRoot(hn::Max(nearest2 + all(screen.softening2), all(1e-12) * way2)),
                   inverse2 = inverse * inverse;
        const Pack gm = loadSome(screen.gm + j, screen.count - j), own = all(screen.gm[i]);
        const Pack fall = (gm + own) * inverse * inverse2 * all(screen.step * screen.step);
        const Pack turn2 = MulAdd(way2, inverse2, fall), bounded = hn::Min(turn2, all(16));
        Pack share = all(2 * method.order), second = all(method.secondOrder) * fall;
        for (int k = 0; k < method.order; k += 2)
            share = share * (bounded * all(1.0 / 16));
        for (int k = 0; k < method.secondPower; k += 2)
            second = second * bounded;
        const Pack weight = hn::Max(gm * all(screen.limit[i]), own * load(screen.limit + j));
        const auto wrong = hn::And(weight * inverse2 * all(screen.step) * hn::Min(share + second, all(1)) > all(1),
                                   turn2 > all(method.leastTurn * method.leastTurn));
        if (!hillSpheres)
            return wrong;
        const Pack3 out = all3(screen.position, i) - all3(screen.position, screen.centre);
        const Pack r2 = dot(out, out), third = hn::Max(gm, own) * all(1 / (3 * screen.gm[screen.centre]));
        return hn::Or(wrong, nearest2 * nearest2 * nearest2 < r2 * r2 * r2 * third * third);
    };
    screenPairs(screen, far, flags, pairs);
}

void reachKernel(const PairScreen& shared, std::vector<RowPair>& pairs) {
    const PairScreen screen = shared;
    const auto flags = [&](std::ptrdiff_t i, std::ptrdiff_t j, Pack nearest2, Pack) HWY_ATTR {
        const Pack reach = all(screen.limit[i]) + load(screen.limit + j);
        return nearest2 <= reach * reach;
    };
    screenPairs(screen, {}, flags, pairs);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(fieldKernel);
HWY_EXPORT(turnsKernel);
HWY_EXPORT(errorsKernel);
HWY_EXPORT(reachKernel);

void measureField(const PairScreen& screen, double* nearness, double* slowness) {
    ORRERY_DISPATCH_FOR(screen.count, fieldKernel)(screen, nearness, slowness);
}

void measureTurns(const PairScreen& screen, std::ptrdiff_t host, Rows rows, double* turn, double* periapsis) {
    ORRERY_DISPATCH_FOR(screen.count, turnsKernel)(screen, host, rows, turn, periapsis);
}

void screenForErrors(const PairScreen& screen, const Resolution& resolution, bool hillSpheres, FarField far,
                     std::vector<RowPair>& pairs) {
    ORRERY_DISPATCH_FOR(screen.count, errorsKernel)(screen, resolution, hillSpheres, far, pairs);
}

void screenForReach(const PairScreen& screen, std::vector<RowPair>& pairs) {
    ORRERY_DISPATCH_FOR(screen.count, reachKernel)(screen, pairs);
}

} // namespace orrery
#endif
