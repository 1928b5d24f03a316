// Kepler's problem in universal variables, one orbit to a lane. Included once for each instruction set.
#if defined(ORRERY_KEPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_KEPLER_INL_H
#undef ORRERY_KEPLER_INL_H
#else
#define ORRERY_KEPLER_INL_H
#endif

#include "core/compute/simd-inl.h"

#include <array>

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

template <int First>
constexpr std::array<double, 12> stumpffSeries() {
    std::array<double, 12> series{};
    long double term = 1;
    for (int k = 2; k <= First; ++k)
        term /= k;
    for (int k = 0; k < 12; ++k) {
        series[k] = static_cast<double>(term);
        term /= -(First + 2 * k + 1) * (First + 2 * k + 2);
    }
    return series;
}

/// One of Stumpff's functions, in Estrin's order for a short chain. Eight terms reach |z| = 0.75, and twelve reach 4.
template <int Which>
HWY_INLINE Pack stumpffC(Pack z, Pack z2, Pack z4, bool wide) {
    static constexpr auto c = stumpffSeries<Which>();
    const Pack low = MulAdd(MulAdd(all(c[3]), z, all(c[2])), z2, all(c[1]) * z);
    Pack high = MulAdd(MulAdd(all(c[7]), z, all(c[6])), z2, MulAdd(all(c[5]), z, all(c[4])));
    if (wide)
        high = MulAdd(MulAdd(MulAdd(all(c[11]), z, all(c[10])), z2, MulAdd(all(c[9]), z, all(c[8]))), z4, high);
    return MulAdd(high, z4, low) + all(c[0]);
}

struct Orbits {
    Pack3 position, velocity;
};

/// The constants of an orbit, and the anomaly and the G functions at the end of a drift along it. It solves
/// r0 s + eta G2 + zeta G3 = time for the universal anomaly s. Both the first guess and the correction are reversed
/// Taylor series of fourth order, so one pass is enough at the steps that planets take.
struct KeplerArc {
    static constexpr int mostPasses = 5;

    Pack r0, inverse0, eta, zeta, beta, s, g0, g1, g2, shift;
    hn::Mask<Tag> solved;

    HWY_INLINE Pack radius() const { return MulAdd(eta, g1, MulAdd(zeta, g2, r0)); }

    HWY_INLINE void guess(const Orbits& start, Pack mu, Pack time) {
        r0 = hn::Sqrt(dot(start.position, start.position));
        inverse0 = all(1) / r0;
        eta = dot(start.position, start.velocity);
        const Pack v2 = dot(start.velocity, start.velocity);
        beta = hn::MulSub(mu + mu, inverse0, v2);
        zeta = hn::MulSub(v2, r0, mu);

        const Pack u = time * inverse0, a = eta * (all(0.5) * u * inverse0),
                   b = zeta * (all(1.0 / 6) * u * u * inverse0);
        const Pack a2 = a * a, fourth = MulAdd(all(5), b - a2, beta * (all(1.0 / 12) * u * u));
        s = MulAdd(a * u, fourth, MulAdd(u, MulAdd(a2, all(2), all(1) - a), hn::Neg(u * b)));
    }

    /// Leaves in `shift` the time that is still missing. With `alwaysWide`, no lane's last bit depends on the others.
    HWY_INLINE void evaluate(Pack time, bool alwaysWide) {
        const Pack s2 = s * s, z = beta * s2, z2 = z * z, z4 = z2 * z2;
        const bool wide = alwaysWide || !hn::AllTrue(tag, z2 < all(0.56));
        const Pack g3 = s2 * s * stumpffC<3>(z, z2, z4, wide);
        g2 = s2 * stumpffC<2>(z, z2, z4, wide);
        g1 = NegMulAdd(beta, g3, s);
        g0 = NegMulAdd(beta, g2, all(1));
        shift = NegMulAdd(zeta, g3, NegMulAdd(eta, g2, NegMulAdd(r0, s, time)));
        solved = z2 < all(16);
    }

    /// Turns that time into a shift of the anomaly. True if it is small enough in every lane.
    HWY_INLINE bool correct() {
        const Pack inverse = all(1) / radius(), w = shift * inverse, w2 = w * w;
        const Pack p = all(0.5) * MulAdd(eta, g0, zeta * g1) * inverse,
                   q = all(1.0 / 6) * NegMulAdd(beta * eta, g1, zeta * g0) * inverse, p2 = p * p;
        const Pack cubic = hn::MulSub(all(2), p2, q), quartic = p * MulAdd(all(5), q - p2, all(1.0 / 12) * beta);
        shift = MulAdd(MulAdd(quartic, w, cubic), w2 * w, NegMulAdd(p, w2, w));
        solved = hn::And(solved, w2 * MulAdd(all(64), p2, MulAdd(all(24), Abs(q), Abs(beta))) < all(1e-5));
        return hn::AllTrue(tag, solved);
    }

    HWY_INLINE void guessAgain() { s = hn::IfThenElse(solved, s, s + shift); }

    /// The addition theorems carry the G over the last small shift.
    HWY_INLINE void finish() {
        const Pack shift2 = shift * shift, y = beta * shift2;
        const Pack d1 = MulAdd(shift * y, MulAdd(y, all(1.0 / 120), all(-1.0 / 6)), shift),
                   d2 = shift2 * MulAdd(y, all(-1.0 / 24), all(0.5));
        s = s + shift;
        g2 = g2 + MulAdd(g0, d2, g1 * d1);
        g1 = g1 + NegMulAdd(beta * g1, d2, g0 * d1);
        g0 = NegMulAdd(beta, g2, all(1));
    }
};

HWY_INLINE KeplerArc solveKepler(const Orbits& start, Pack mu, Pack time, bool alwaysWide) {
    KeplerArc arc;
    arc.guess(start, mu, time);
    for (int pass = 0; pass < KeplerArc::mostPasses; ++pass) {
        arc.evaluate(time, alwaysWide);
        if (arc.correct())
            break;
        arc.guessAgain();
    }
    arc.finish();
    return arc;
}

HWY_INLINE Orbits endOfArc(const Orbits& start, Pack mu, const KeplerArc& arc) {
    const Pack pull = mu / arc.radius();
    return {start.position + subScaled(MulAdd(arc.r0, arc.g1, arc.eta * arc.g2) * start.velocity,
                                       mu * arc.inverse0 * arc.g2, start.position),
            start.velocity - pull * addScaled(arc.g2 * start.velocity, arc.g1 * arc.inverse0, start.position)};
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
