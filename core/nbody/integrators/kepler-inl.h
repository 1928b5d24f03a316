// Kepler's problem in universal variables, one orbit to a lane. Included once for each instruction set.
#if defined(ORRERY_KEPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_KEPLER_INL_H
#undef ORRERY_KEPLER_INL_H
#else
#define ORRERY_KEPLER_INL_H
#endif

#include "core/compute/simd-inl.h"

#include <array>
#include <utility>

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

constexpr double narrow2 = 0.56;

/// One of Stumpff's functions, in Estrin's order for a short chain. Eight terms reach |z| = 0.75, and twelve reach 4.
template <int Which>
HWY_INLINE Pack stumpffC(Pack z, Pack z2, Pack z4, bool wide) {
    static constexpr auto c = stumpffSeries<Which>();
    // What a double leaves out of the first coefficient, 1/6, would make the energy drift.
    constexpr double rest = Which == 3 ? 0x1p-55 / 3 : 0;
    const Pack low = MulAdd(MulAdd(all(c[3]), z, all(c[2])), z2, MulAdd(all(c[1]), z, all(rest)));
    Pack high = MulAdd(MulAdd(all(c[7]), z, all(c[6])), z2, MulAdd(all(c[5]), z, all(c[4])));
    if (wide) // only in the lanes that need it, so that no lane's last bit depends on the others
        high = hn::IfThenElse(
            z2 < all(narrow2), high,
            MulAdd(MulAdd(MulAdd(all(c[11]), z, all(c[10])), z2, MulAdd(all(c[9]), z, all(c[8]))), z4, high));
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

    /// Leaves in `shift` the time that is still missing.
    HWY_INLINE void evaluate(Pack time) {
        const Pack s2 = s * s, z = beta * s2, z2 = z * z, z4 = z2 * z2;
        const bool wide = !hn::AllTrue(tag, z2 < all(narrow2));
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

HWY_INLINE KeplerArc solveKepler(const Orbits& start, Pack mu, Pack time) {
    KeplerArc arc;
    arc.guess(start, mu, time);
    for (int pass = 0; pass < KeplerArc::mostPasses; ++pass) {
        arc.evaluate(time);
        if (arc.correct())
            break;
        arc.guessAgain();
    }
    arc.finish();
    return arc;
}

/// The most vectors that `solveInStages` takes.
constexpr std::ptrdiff_t arcsInBatch = 32;

/// One solution is a long chain of operations that wait for each other. With each stage done for many vectors in turn,
/// the processor can overlap the chains. The arcs have had their `guess`, and still need their `finish`.
template <class TimeOf>
HWY_INLINE void solveInStages(KeplerArc* arcs, std::ptrdiff_t count, const TimeOf& timeOf) {
    std::ptrdiff_t unsolved[arcsInBatch];
    for (std::ptrdiff_t k = 0; k < count; ++k)
        unsolved[k] = k;
    for (std::ptrdiff_t pass = 0, left = count; pass < KeplerArc::mostPasses && left > 0; ++pass) {
        for (std::ptrdiff_t k = 0; k < left; ++k)
            arcs[unsolved[k]].evaluate(timeOf(unsolved[k]));
        for (std::ptrdiff_t k = 0, tried = std::exchange(left, 0); k < tried; ++k) {
            unsolved[left] = unsolved[k];
            left += arcs[unsolved[k]].correct() ? 0 : 1;
        }
        for (std::ptrdiff_t k = 0; k < left; ++k)
            arcs[unsolved[k]].guessAgain();
    }
}

HWY_INLINE Orbits endOfArc(const Orbits& start, Pack mu, const KeplerArc& arc) {
    const Pack pull = mu / arc.radius();
    return {start.position + subScaled(MulAdd(arc.r0, arc.g1, arc.eta * arc.g2) * start.velocity,
                                       mu * arc.inverse0 * arc.g2, start.position),
            start.velocity - pull * addScaled(arc.g2 * start.velocity, arc.g1 * arc.inverse0, start.position)};
}

/// The tangent map of a drift (Mikkola and Innanen 1999), with dGn/dβ = (n G[n+2] - s G[n+1]) / 2.
class VariedArc {
public:
    HWY_INLINE VariedArc(const Orbits& start, Pack mu, const KeplerArc& arc) : m_start(start), m_mu(mu), m_arc(arc) {
        const Pack s = arc.s, s2 = s * s, z = arc.beta * s2, z2 = z * z, z4 = z2 * z2, half = all(0.5);
        const Pack g4 = s2 * s2 * stumpffC<4>(z, z2, z4, false), g5 = s2 * s2 * s * stumpffC<5>(z, z2, z4, false);
        m_g3 = NegMulAdd(arc.beta, g5, s2 * s * all(1.0 / 6));
        m_inverse = all(1) / arc.radius();
        m_byBeta = {half * NegMulAdd(s, arc.g2, m_g3), half * NegMulAdd(s, m_g3, g4 + g4),
                    half * NegMulAdd(s, g4, all(3) * g5)};
    }

    /// The change at the end, from those of the start and of mu.
    HWY_INLINE Orbits operator()(const Orbits& change, Pack dMu) const {
        const auto& [r0, inverse0, eta, zeta, beta, s, g0, g1, g2, shift, solved] = m_arc;
        const Pack dR0 = dot(m_start.position, change.position) * inverse0, stretch = dR0 * inverse0;
        const Pack dBeta =
            all(2) * hn::MulSub(NegMulAdd(m_mu, stretch, dMu), inverse0, dot(m_start.velocity, change.velocity));
        const Pack dEta = dot(change.position, m_start.velocity) + dot(m_start.position, change.velocity);
        const Pack dZeta = dMu - MulAdd(beta, dR0, r0 * dBeta);
        const Pack3 by = dBeta * m_byBeta;
        const Pack dS =
            hn::Neg(m_inverse) * (MulAdd(s, dR0, MulAdd(g2, dEta, m_g3 * dZeta)) + MulAdd(eta, by.y, zeta * by.z));
        const Pack dG1 = MulAdd(g0, dS, by.x), dG2 = MulAdd(g1, dS, by.y), dG3 = MulAdd(g2, dS, by.z);
        const Pack endStretch = (MulAdd(g1, dEta, MulAdd(g2, dZeta, dR0)) + MulAdd(eta, dG1, zeta * dG2)) * m_inverse;

        // The changes of Gauss's f and g, and of their rates.
        const Pack dF = inverse0 * hn::MulSub(m_mu, hn::MulSub(g2, stretch, dG2), dMu * g2),
                   lessG = MulAdd(m_mu, dG3, dMu * m_g3),
                   dFDot = inverse0 * m_inverse * hn::MulSub(m_mu, hn::MulSub(g1, stretch + endStretch, dG1), dMu * g1),
                   dGDot = m_inverse * hn::MulSub(m_mu, hn::MulSub(g2, endStretch, dG2), dMu * g2);
        const Pack3 carried =
            subScaled(MulAdd(r0, g1, eta * g2) * change.velocity, m_mu * inverse0 * g2, change.position);
        const Pack3 turned = m_mu * m_inverse * addScaled(g2 * change.velocity, g1 * inverse0, change.position);
        return {subScaled(addScaled(change.position + carried, dF, m_start.position), lessG, m_start.velocity),
                addScaled(addScaled(change.velocity - turned, dFDot, m_start.position), dGDot, m_start.velocity)};
    }

private:
    const Orbits& m_start;
    Pack m_mu;
    const KeplerArc& m_arc;
    Pack m_g3, m_inverse;
    Pack3 m_byBeta; // of G1, G2 and G3
};

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
