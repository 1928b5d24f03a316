#include "core/nbody/integrators/kepler_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/kepler_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

// Every body's Kepler problem is one lane of a vector, as in Javaheri, Rein and Tamayo 2023.

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

template <int First>
constexpr std::array<double, 12> stumpffSeries() {
    std::array<double, 12> series{};
    long double term = First == 2 ? 1.0L / 2 : 1.0L / 6;
    for (int k = 0; k < 12; ++k) {
        series[k] = static_cast<double>(term);
        term /= -(First + 2 * k + 1) * (First + 2 * k + 2);
    }
    return series;
}

/// Stumpff's c2 or c3, in Estrin's order for a short chain. Eight terms reach |z| = 0.75, and twelve reach 4.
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

HWY_NOINLINE void driftFailedLanes(const Orbits& start, Pack mu, double time, Pack failed, Orbits& end) {
    double before[6][lanes], after[6][lanes], gm[lanes], redo[lanes];
    const auto spill = [](const Orbits& orbits, double(*to)[lanes]) HWY_ATTR {
        store3(orbits.position, {to[0], to[1], to[2]}, 0);
        store3(orbits.velocity, {to[3], to[4], to[5]}, 0);
    };
    spill(start, before);
    spill(end, after);
    store(mu, gm);
    store(failed, redo);
    for (std::ptrdiff_t lane = 0; lane < lanes; ++lane) {
        if (redo[lane] == 0)
            continue;
        double motion[6];
        for (int k = 0; k < 6; ++k)
            motion[k] = before[k][lane];
        driftOneOrbit(motion, gm[lane], time);
        for (int k = 0; k < 6; ++k)
            after[k][lane] = motion[k];
    }
    end = {load3({after[0], after[1], after[2]}, 0), load3({after[3], after[4], after[5]}, 0)};
}

/// Solves r0 s + eta G2 + zeta G3 = time for the universal anomaly s. Both the first guess and the correction are
/// reversed Taylor series of fourth order, so one pass is enough at the steps that planets take.
HWY_INLINE Orbits driftPack(const Orbits& start, Pack mu, double time) {
    const Pack r2 = dot(start.position, start.position), r0 = hn::Sqrt(r2), inverse0 = all(1) / r0;
    const Pack eta = dot(start.position, start.velocity), v2 = dot(start.velocity, start.velocity);
    const Pack beta = hn::MulSub(mu + mu, inverse0, v2), zeta = hn::MulSub(v2, r0, mu);

    const Pack u = all(time) * inverse0, a = eta * (all(0.5) * u * inverse0),
               b = zeta * (all(1.0 / 6) * u * u * inverse0);
    const Pack a2 = a * a, fourth = MulAdd(all(5), b - a2, beta * (all(1.0 / 12) * u * u));
    Pack s = MulAdd(a * u, fourth, MulAdd(u, MulAdd(a2, all(2), all(1) - a), hn::Neg(u * b)));

    Pack g0, g1, g2, shift;
    auto solved = hn::FirstN(tag, 0);
    for (int pass = 0; pass < 5; ++pass) {
        const Pack s2 = s * s, z = beta * s2, z2 = z * z, z4 = z2 * z2;
        const bool wide = !hn::AllTrue(tag, z2 < all(0.56));
        const Pack g3 = s2 * s * stumpffC<3>(z, z2, z4, wide);
        g2 = s2 * stumpffC<2>(z, z2, z4, wide);
        g1 = NegMulAdd(beta, g3, s);
        g0 = NegMulAdd(beta, g2, all(1));
        const Pack missing = NegMulAdd(zeta, g3, NegMulAdd(eta, g2, NegMulAdd(r0, s, all(time))));
        const Pack inverse = all(1) / MulAdd(eta, g1, MulAdd(zeta, g2, r0));
        const Pack w = missing * inverse, w2 = w * w;
        const Pack p = all(0.5) * MulAdd(eta, g0, zeta * g1) * inverse,
                   q = all(1.0 / 6) * NegMulAdd(beta * eta, g1, zeta * g0) * inverse, p2 = p * p;
        const Pack cubic = hn::MulSub(all(2), p2, q), quartic = p * MulAdd(all(5), q - p2, all(1.0 / 12) * beta);
        shift = MulAdd(MulAdd(quartic, w, cubic), w2 * w, NegMulAdd(p, w2, w));
        solved = hn::And(w2 * MulAdd(all(64), p2, MulAdd(all(24), Abs(q), Abs(beta))) < all(1e-5), z2 < all(16));
        if (hn::AllTrue(tag, solved))
            break;
        s = hn::IfThenElse(solved, s, s + shift);
    }
    // The addition theorems carry the G over the last small shift.
    const Pack shift2 = shift * shift, y = beta * shift2;
    const Pack d1 = MulAdd(shift * y, MulAdd(y, all(1.0 / 120), all(-1.0 / 6)), shift),
               d2 = shift2 * MulAdd(y, all(-1.0 / 24), all(0.5));
    const Pack end1 = g1 + NegMulAdd(beta * g1, d2, g0 * d1), end2 = g2 + MulAdd(g0, d2, g1 * d1);
    const Pack pull = mu / MulAdd(eta, end1, MulAdd(zeta, end2, r0));
    Orbits end{start.position +
                   subScaled(MulAdd(r0, end1, eta * end2) * start.velocity, mu * inverse0 * end2, start.position),
               start.velocity - pull * addScaled(end2 * start.velocity, end1 * inverse0, start.position)};
    if (HWY_UNLIKELY(!hn::AllTrue(tag, solved))) {
        Orbits redone = end;
        driftFailedLanes(Orbits(start), mu, time, hn::IfThenZeroElse(solved, all(1)), redone);
        return redone;
    }
    return end;
}

HWY_INLINE void driftRows(const OrbitSlots& slots, Rows rows, double time) {
    for (auto i = rows.begin; i < rows.end; i += lanes) {
        const Orbits end = driftPack({load3(slots.position, i), load3(slots.velocity, i)}, load(slots.mu + i), time);
        store3(end.position, slots.position, i);
        store3(end.velocity, slots.velocity, i);
    }
}

void driftKernel(const OrbitSlots& slots, Rows rows, double time) {
    driftRows(slots, rows, time);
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
HWY_INLINE void kickSlots(const OrbitSlots& slots, std::ptrdiff_t i, const Pack3& acceleration, double time) {
    const Pack3 q = load3(slots.position, i);
    const Pack3 rest = addScaled(acceleration, load(slots.mu + i) * inverseCube(dot(q, q)), q);
    store3(addScaled(load3(slots.velocity, i), all(time), rest), slots.velocity, i);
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

void massiveKernel(const MassiveBodies& shared, const OrbitSlots& sharedSlots, std::span<const Stage> stages,
                   double* records, bool keepAll) {
    const MassiveBodies bodies = shared; // copies, which the stores below cannot alias
    const OrbitSlots slots = sharedSlots;
    const auto count = bodies.count, stride = padded(count);
    for (const Stage stage : stages) {
        const Columns centred{records, records + stride, records + 2 * stride};
        const Columns pull{records + 3 * stride, records + 4 * stride, records + 5 * stride};
        driftRows(slots, {0, count}, stage.drift);
        for (std::ptrdiff_t i = 0; i < count; i += lanes) // the matrix leaves out its unit diagonal
            store3(transformed(bodies.toCentred + i, stride, slots.position, count, zero3()) + load3(slots.position, i),
                   centred, i);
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
        for (std::ptrdiff_t i = 0; i < count; i += lanes)
            kickSlots(slots, i, transformed(bodies.toJacobi + i, stride, pull, count, zero3()), stage.kick);
        if (keepAll)
            records += recordSize(count);
    }
}

void testParticleKernel(const MassiveBodies& shared, const OrbitSlots& sharedSlots, Rows rows,
                        std::span<const Stage> stages, const double* frames) {
    const MassiveBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    for (const Stage stage : stages) {
        driftRows(slots, rows, stage.drift);
        for (auto i = rows.begin; i < rows.end; i += lanes) {
            const Pack3 here = load3(slots.position, i);
            Pack3 sum = zero3() - all3(frames);
#pragma GCC unroll 4
            for (std::ptrdiff_t j = 0; j < bodies.count; ++j) {
                const Pack3 toward = all3(frames + 6 + 3 * j) - here;
                sum = addScaled(sum, all(bodies.gm[j]) * inverseCube(dot(toward, toward)), toward);
            }
            kickSlots(slots, i, sum + centralPull(bodies, here - all3(frames + 3)), stage.kick);
        }
        frames += 3 * (bodies.count + 2);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(driftKernel);
HWY_EXPORT(massiveKernel);
HWY_EXPORT(testParticleKernel);

void driftOrbits(const OrbitSlots& slots, Rows rows, double time) {
    HWY_DYNAMIC_DISPATCH(driftKernel)(slots, rows, time);
}

void advanceMassive(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                    double* records, bool keepAll) {
    HWY_DYNAMIC_DISPATCH(massiveKernel)(bodies, slots, stages, records, keepAll);
}

void advanceTestParticles(const MassiveBodies& bodies, const OrbitSlots& slots, Rows rows,
                          std::span<const Stage> stages, const double* frames) {
    HWY_DYNAMIC_DISPATCH(testParticleKernel)(bodies, slots, rows, stages, frames);
}

} // namespace orrery
#endif
