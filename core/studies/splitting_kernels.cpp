#include "core/studies/lanes.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/studies/splitting_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/integrators/kepler-inl.h"
#include "core/studies/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// The barycentre of the bodies within a test particle's orbit. Its own variation does not move them.
HWY_INLINE Pack3 focusOf(const LaneSystems& systems, Offset particle, const LaneBody* inertial, int at, Offset lane) {
    if (at >= part::positionChange)
        return zero3();
    Pack3 centre = get(inertial[0], at, lane);
    for (Offset j = 1; j < systems.massive; ++j)
        centre = choose(get(systems.depth[particle], lane) >= all(static_cast<double>(j)),
                        addScaled(centre, get(systems.share[j], lane), get(inertial[j], at, lane) - centre), centre);
    return centre;
}

/// The first Jacobi coordinate is the barycentre. `from` may be `to`.
HWY_INLINE void toJacobi(const LaneSystems& systems, const LaneBody* from, LaneBody* to, int at, Offset lane) {
    for (Offset i = systems.massive; i < systems.count; ++i)
        put(get(from[i], at, lane) - focusOf(systems, i, from, at, lane), to[i], at, lane);
    Pack3 centre = get(from[0], at, lane);
    for (Offset i = 1; i < systems.massive; ++i) {
        const Pack3 relative = get(from[i], at, lane) - centre;
        put(relative, to[i], at, lane);
        centre = addScaled(centre, get(systems.share[i], lane), relative);
    }
    put(centre, to[0], at, lane);
}

HWY_INLINE void fromJacobi(const LaneSystems& systems, const LaneBody* from, LaneBody* to, int at, Offset lane,
                           bool barycentric) {
    Pack3 centre = barycentric ? zero3() : get(from[0], at, lane);
    for (Offset i = systems.massive - 1; i > 0; --i) {
        const Pack3 relative = get(from[i], at, lane);
        centre = subScaled(centre, get(systems.share[i], lane), relative);
        put(centre + relative, to[i], at, lane);
    }
    put(centre, to[0], at, lane);
    for (Offset i = systems.massive; i < systems.count; ++i)
        put(get(from[i], at, lane) + focusOf(systems, i, to, at, lane), to[i], at, lane);
}

void toJacobiKernel(const LaneSystems& systems, const LaneState& inertial, LaneState& jacobi) {
    for (Offset lane = 0; lane < systems.width; lane += lanes)
        for (int at = 0; at < part::end; at += 3)
            toJacobi(systems, inertial.data(), jacobi.data(), at, lane);
}

void toInertialKernel(const LaneSystems& systems, const LaneState& jacobi, LaneState& inertial) {
    for (Offset lane = 0; lane < systems.width; lane += lanes)
        for (int at = 0; at < part::end; at += 3)
            fromJacobi(systems, jacobi.data(), inertial.data(), at, lane, false);
}

/// The tangent map of a Kepler drift (Mikkola and Innanen 1999), with dGn/dβ = (n G[n+2] - s G[n+1]) / 2.
HWY_INLINE Orbits variedDrift(const Orbits& start, const Orbits& change, Pack mu, const KeplerArc& arc) {
    const auto& [r0, inverse0, eta, zeta, beta, s, g0, g1, g2, shift, solved] = arc;
    const Pack s2 = s * s, z = beta * s2, z2 = z * z, z4 = z2 * z2, half = all(0.5), inverse = all(1) / arc.radius();
    const Pack g4 = s2 * s2 * stumpffC<4>(z, z2, z4, false), g5 = s2 * s2 * s * stumpffC<5>(z, z2, z4, false);
    const Pack g3 = NegMulAdd(beta, g5, s2 * s * all(1.0 / 6));

    const Pack dR0 = dot(start.position, change.position) * inverse0, stretch = dR0 * inverse0;
    const Pack dBeta = all(-2) * MulAdd(mu * inverse0, stretch, dot(start.velocity, change.velocity));
    const Pack dEta = dot(change.position, start.velocity) + dot(start.position, change.velocity);
    const Pack dZeta = hn::Neg(MulAdd(beta, dR0, r0 * dBeta));
    const Pack by1 = half * dBeta * NegMulAdd(s, g2, g3), by2 = half * dBeta * NegMulAdd(s, g3, g4 + g4),
               by3 = half * dBeta * NegMulAdd(s, g4, all(3) * g5);
    const Pack dS = hn::Neg(inverse) * (MulAdd(s, dR0, MulAdd(g2, dEta, g3 * dZeta)) + MulAdd(eta, by2, zeta * by3));
    const Pack dG1 = MulAdd(g0, dS, by1), dG2 = MulAdd(g1, dS, by2), dG3 = MulAdd(g2, dS, by3);
    const Pack endStretch = (MulAdd(g1, dEta, MulAdd(g2, dZeta, dR0)) + MulAdd(eta, dG1, zeta * dG2)) * inverse;

    const Pack before = mu * inverse0, after = mu * inverse;
    const Pack dF = before * hn::MulSub(g2, stretch, dG2),
               dFDot = before * inverse * hn::MulSub(g1, stretch + endStretch, dG1),
               dGDot = after * hn::MulSub(g2, endStretch, dG2);
    const Pack3 carried = subScaled(MulAdd(r0, g1, eta * g2) * change.velocity, before * g2, change.position);
    const Pack3 turned = after * addScaled(g2 * change.velocity, g1 * inverse0, change.position);
    return {subScaled(addScaled(change.position + carried, dF, start.position), mu * dG3, start.velocity),
            addScaled(addScaled(change.velocity - turned, dFDot, start.position), dGDot, start.velocity)};
}

HWY_INLINE Orbits orbitsAt(const LaneBody& body, int at, Offset lane) {
    return {get(body, at, lane), get(body, at + 3, lane)};
}
HWY_INLINE void putWhere(hn::Mask<Tag> mask, const Orbits& orbits, LaneBody& body, int at, Offset lane) {
    put(choose(mask, orbits.position, get(body, at, lane)), body, at, lane);
    put(choose(mask, orbits.velocity, get(body, at + 3, lane)), body, at + 3, lane);
}

/// For a drift that is too long for the solver: each lane halves its piece on failure, and doubles it on success. One
/// that gets nowhere is left with no position, for the caller to find.
HWY_NOINLINE void driftInPieces(LaneBody& body, Offset lane, const Lanes& gm, const Lanes& time) {
    const Pack mu = get(gm, lane), x = get(body[part::position], lane);
    Pack left = hn::IfThenElseZero(x == x, get(time, lane)), piece = left;
    for (int round = 0; round < 400 && !hn::AllTrue(tag, left == all(0)); ++round) {
        const Orbits start = orbitsAt(body, part::position, lane);
        piece = hn::IfThenElse(Abs(piece) < Abs(left), piece, left);
        const KeplerArc arc = solveKepler(start, mu, piece, true);
        const auto taken = hn::AndNot(left == all(0), arc.solved);
        putWhere(taken, variedDrift(start, orbitsAt(body, part::positionChange, lane), mu, arc), body,
                 part::positionChange, lane);
        putWhere(taken, endOfArc(start, mu, arc), body, part::position, lane);
        left = left - hn::IfThenElseZero(taken, piece);
        piece = piece * hn::IfThenElse(taken, all(2), all(0.5));
    }
    put(hn::IfThenElse(left == all(0), get(body[part::position], lane), all(NAN)), body[part::position], lane);
}

template <bool Varied>
HWY_INLINE void drift(const LaneSystems& systems, LaneBody* jacobi, const Lanes& time) {
    for (Offset lane = 0; lane < systems.width; lane += lanes) {
        const Pack span = get(time, lane);
        for (int at = 0; at < (Varied ? part::end : part::positionChange); at += part::positionChange)
            put(addScaled(get(jacobi[0], at, lane), span, get(jacobi[0], at + 3, lane)), jacobi[0], at, lane);
        for (Offset i = 1; i < systems.count; ++i) {
            const Pack mu = get(systems.mu[i], lane);
            const Orbits start = orbitsAt(jacobi[i], part::position, lane);
            const KeplerArc arc = solveKepler(start, mu, span, true);
            if constexpr (Varied)
                putWhere(arc.solved, variedDrift(start, orbitsAt(jacobi[i], part::positionChange, lane), mu, arc),
                         jacobi[i], part::positionChange, lane);
            putWhere(arc.solved, endOfArc(start, mu, arc), jacobi[i], part::position, lane);
            if (HWY_UNLIKELY(!hn::AllTrue(tag, arc.solved))) {
                Lanes left;
                put(hn::IfThenZeroElse(arc.solved, span), left, lane);
                driftInPieces(jacobi[i], lane, systems.mu[i], left);
            }
        }
    }
}

/// Adds the accelerations to the velocities, less the Kepler pull that the drift has already applied.
template <bool Varied>
HWY_INLINE void kick(const LaneSystems& systems, LaneBody* rates, LaneBody* jacobi, Pack time, Offset lane) {
    const auto add = [&](Offset i, int at, const Pack3& rate)
                         HWY_ATTR { put(addScaled(get(jacobi[i], at, lane), time, rate), jacobi[i], at, lane); };
    toJacobi(systems, rates, rates, part::velocity, lane);
    if constexpr (Varied)
        toJacobi(systems, rates, rates, part::velocityChange, lane);
    if (systems.terms) // nothing else moves the barycentre
        for (const int at : {part::velocity, part::velocityChange})
            add(0, at, get(rates[0], at, lane));
    for (Offset i = 1; i < systems.count; ++i) {
        const InverseSquare field(get(jacobi[i], part::position, lane), all(0));
        const Pack strength = get(systems.mu[i], lane) * field.inverse3;
        add(i, part::velocity, addScaled(get(rates[i], part::velocity, lane), strength, field.r));
        if constexpr (Varied)
            add(i, part::velocityChange,
                addScaled(get(rates[i], part::velocityChange, lane), strength,
                          field.varied(get(jacobi[i], part::positionChange, lane))));
    }
}

/// `gap` is the longest time between two looks, so that every moment is within half of it from one.
void watch(const LaneSystems& systems, LaneSplitting& run, Pack gap, Offset lane) {
    auto alarm = get(run.alarm, lane) > all(0);
    for (Offset i = 0; i < systems.count; ++i) {
        const Orbits body = orbitsAt(run.inertial[i], part::position, lane);
        const Pack reach =
            MulAdd(gap, hn::Sqrt(dot(body.velocity, body.velocity)), hn::Sqrt(dot(body.position, body.position)));
        alarm = hn::Or(alarm, reach > get(run.escape, lane));
        for (Offset j = 0; j < std::min(i, systems.massive); ++j) {
            const Orbits other = orbitsAt(run.inertial[j], part::position, lane);
            const Pack3 r = other.position - body.position, v = other.velocity - body.velocity;
            const Pack r2 = dot(r, r), touching = get(systems.radius[i], lane) + get(systems.radius[j], lane);
            const Pack fall = (get(systems.gm[i], lane) + get(systems.gm[j], lane)) * gap * gap / r2;
            const Pack distance = hn::Sqrt(r2), way = gap * hn::Sqrt(dot(v, v));
            alarm = hn::Or(alarm, hn::And(touching > all(0), distance < way + touching + fall));
            if (j > 0) // the drifts follow a pass by the central body exactly
                alarm = hn::Or(alarm, hn::And(distance<all(2) * (way + fall), fall> all(1e-6) * way));
        }
    }
    put(hn::IfThenElseZero(alarm, all(1)), run.alarm, lane);
}

template <bool Varied>
void split(const LaneSystems& systems, LaneSplitting& run, LaneBody* jacobi, Rows steps) {
    const bool hasTerms = static_cast<bool>(systems.terms);
    const double longestDrift = std::max(*std::ranges::max_element(run.drifts), run.drifts.front() + run.drifts.back());
    Lanes step{}, span{}, time{};
    for (Offset number = steps.begin; number < steps.end; ++number) {
        for (Offset lane = 0; lane < systems.width; lane += lanes) {
            const Pack done = all(static_cast<double>(number)), whole = get(run.whole, lane),
                       size = get(run.step, lane);
            put(hn::IfThenElse(done < whole, size, hn::IfThenElseZero(done == whole, get(run.rest, lane))), step, lane);
            put(MulAdd(done, size, get(run.start, lane)), time, lane);
        }
        for (std::size_t stage = 0; stage < run.kicks.size(); ++stage) {
            for (Offset lane = 0; lane < systems.width; lane += lanes) {
                const Pack own = all(run.drifts[stage]) * get(step, lane);
                put(stage == 0 ? own + get(run.owed, lane) : own, span, lane);
                put(get(time, lane) + own, time, lane);
            }
            drift<Varied>(systems, jacobi, span);
            for (Offset lane = 0; lane < systems.width; lane += lanes) {
                fromJacobi(systems, jacobi, run.inertial.data(), part::position, lane, true);
                if constexpr (Varied)
                    fromJacobi(systems, jacobi, run.inertial.data(), part::positionChange, lane, true);
                attract<Varied>(systems, run.inertial.data(), run.rates.data(), lane);
                if (run.watched) {
                    fromJacobi(systems, jacobi, run.inertial.data(), part::velocity, lane, true);
                    watch(systems, run, all(longestDrift) * Abs(get(run.step, lane)), lane);
                }
                for (int at = 0; hasTerms && at < part::end; at += 3)
                    fromJacobi(systems, jacobi, run.inertial.data(), at, lane, false);
            }
            if (hasTerms)
                systems.terms(time, step, run.inertial, run.rates);
            for (Offset lane = 0; lane < systems.width; lane += lanes)
                kick<Varied>(systems, run.rates.data(), jacobi, all(run.kicks[stage]) * get(step, lane), lane);
        }
        for (Offset lane = 0; lane < systems.width; lane += lanes)
            put(all(run.drifts.back()) * get(step, lane), run.owed, lane);
    }
}

void splittingKernel(const LaneSystems& systems, LaneSplitting& run, LaneState& jacobi, Rows steps) {
    (systems.varied ? split<true> : split<false>)(systems, run, jacobi.data(), steps);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(toJacobiKernel);
HWY_EXPORT(toInertialKernel);
HWY_EXPORT(splittingKernel);

void convertToJacobi(const LaneSystems& systems, const LaneState& inertial, LaneState& jacobi) {
    HWY_DYNAMIC_DISPATCH(toJacobiKernel)(systems, inertial, jacobi);
}

void convertToInertial(const LaneSystems& systems, const LaneState& jacobi, LaneState& inertial) {
    HWY_DYNAMIC_DISPATCH(toInertialKernel)(systems, jacobi, inertial);
}

void advanceSplitting(const LaneSystems& systems, LaneSplitting& run, LaneState& jacobi, Rows steps) {
    HWY_DYNAMIC_DISPATCH(splittingKernel)(systems, run, jacobi, steps);
}

} // namespace orrery
#endif
