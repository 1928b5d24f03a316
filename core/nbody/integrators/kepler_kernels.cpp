#include "core/nbody/integrators/kepler_kernels.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/kepler_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/integrators/kick-inl.h"

// Every body's Kepler problem is one lane of a vector, as in Javaheri, Rein and Tamayo 2023.

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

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

HWY_INLINE void moveAlong(const KeplerArc& arc, const OrbitSlots& slots, std::ptrdiff_t i, double time) {
    const Pack mu = load(slots.mu + i);
    Orbits end = endOfArc(orbitsIn(slots, i), mu, arc);
    if (HWY_UNLIKELY(!hn::AllTrue(tag, arc.solved))) {
        Orbits redone = end;
        driftFailedLanes(orbitsIn(slots, i), mu, time, hn::IfThenZeroElse(arc.solved, all(1)), redone);
        end = redone;
    }
    putOrbits(end, slots, i);
}

HWY_NOINLINE void driftInStages(const OrbitSlots& shared, Rows rows, double time) {
    const OrbitSlots slots = shared;
    KeplerArc arcs[arcsInBatch];
    for (auto first = rows.begin; first < rows.end; first += arcsInBatch * lanes) {
        const auto count = std::min(arcsInBatch, (rows.end - first + lanes - 1) / lanes);
        for (std::ptrdiff_t k = 0; k < count; ++k)
            arcs[k].guess(orbitsIn(slots, first + k * lanes), load(slots.mu + first + k * lanes), all(time));
        solveInStages(arcs, count, [=](std::ptrdiff_t) HWY_ATTR { return all(time); });
        for (std::ptrdiff_t k = 0; k < count; ++k) {
            KeplerArc arc = arcs[k];
            arc.finish();
            moveAlong(arc, slots, first + k * lanes, time);
        }
    }
}

/// The same for two vectors, whose arcs stay in the registers.
HWY_INLINE void driftTwoVectors(const OrbitSlots& slots, std::ptrdiff_t i, double time) {
    KeplerArc first, second;
    first.guess(orbitsIn(slots, i), load(slots.mu + i), all(time));
    second.guess(orbitsIn(slots, i + lanes), load(slots.mu + i + lanes), all(time));
    for (int pass = 0; pass < KeplerArc::mostPasses; ++pass) {
        first.evaluate(all(time));
        second.evaluate(all(time));
        if (const bool isFirstSolved = first.correct(); second.correct() && isFirstSolved)
            break;
        first.guessAgain();
        second.guessAgain();
    }
    first.finish();
    second.finish();
    moveAlong(first, slots, i, time);
    moveAlong(second, slots, i + lanes, time);
}

HWY_INLINE void driftRows(const OrbitSlots& slots, Rows rows, double time) {
    const auto i = rows.begin;
    if (rows.end > i + 2 * lanes)
        driftInStages(slots, rows, time);
    else if (rows.end > i + lanes)
        driftTwoVectors(slots, i, time);
    else if (rows.end > i)
        moveAlong(solveKepler(orbitsIn(slots, i), load(slots.mu + i), all(time)), slots, i, time);
}

/// The same with the variations. A drift that is too long for the solver is taken in pieces. If those get nowhere, the
/// positions become NaN.
HWY_INLINE void driftVaried(const OrbitSlots& slots, Rows rows, double time) {
    for (auto i = rows.begin; i < rows.end; i += lanes) {
        const Pack mu = load(slots.mu + i);
        for (double left = time, piece = time; left != 0;) {
            const Orbits start = orbitsIn(slots, i);
            const KeplerArc arc = solveKepler(start, mu, all(piece));
            if (HWY_UNLIKELY(!hn::AllTrue(tag, arc.solved))) {
                if (std::abs(piece /= 2) > 1e-13 * std::abs(time))
                    continue;
                store(all(NAN), slots.position.x + i);
                break;
            }
            putOrbits(endOfArc(start, mu, arc), slots, i);
            const VariedArc varied(start, mu, arc);
            for (std::ptrdiff_t layer = 1; layer <= slots.variations; ++layer) {
                const OrbitSlots change = slots.layer(layer);
                putOrbits(varied(orbitsIn(change, i), load(change.mu + i)), change, i);
            }
            left -= piece;
            piece = std::abs(2 * piece) < std::abs(left) ? 2 * piece : left;
        }
    }
}

template <bool Varied>
HWY_INLINE void drift(const OrbitSlots& slots, Rows rows, double time) {
    Varied ? driftVaried(slots, rows, time) : driftRows(slots, rows, time);
}

HWY_NOINLINE void driftKernel(const OrbitSlots& slots, Rows rows, double time) {
    slots.variations > 0 ? drift<true>(slots, rows, time) : drift<false>(slots, rows, time);
}

void keplerPullKernel(ConstColumns position, const double* mu, std::ptrdiff_t count, Columns pull) {
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 r = load3(position, i);
        store3(hn::Neg(load(mu + i)) * inverseCube(dot(r, r)) * r, pull, i);
    }
}

/// The tide is linear, so every layer feels it alike.
HWY_INLINE void kickByTide(const DistantTide& tide, const OrbitSlots& slots, Rows rows, double time) {
    for (auto i = rows.begin; i < rows.end; i += lanes) {
        const Pack span =
            exceptRow(rowsFrom(i), tide.exempt, hn::IfThenElseZero(load(slots.mu + i) > all(0), all(time)));
        for (std::ptrdiff_t number = 0; number <= slots.variations; ++number) {
            const OrbitSlots layer = slots.layer(number);
            const Pack3 r = load3(layer.position, i),
                        pull{dot(all3(tide.tensor), r), dot(all3(tide.tensor + 3), r), dot(all3(tide.tensor + 6), r)};
            store3(addScaled(load3(layer.velocity, i), span, pull), layer.velocity, i);
        }
    }
}

/// The derivative of one kick of the massive bodies, in every layer. `records` has that kick's, and room for theirs.
/// All that does not depend on the layer is computed once.
HWY_NOINLINE void kickMassiveVariations(const MassiveBodies& shared, const OrbitSlots& sharedSlots, double* records,
                                        double time) {
    const MassiveBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    const auto count = bodies.count, stride = padded(count);
    const auto centredIn = [&](std::ptrdiff_t layer) { return columnsAt(records + layer * recordSize(count), stride); };
    const auto pullIn = [&](std::ptrdiff_t layer) {
        return columnsAt(records + layer * recordSize(count) + 3 * stride, stride);
    };
    for (std::ptrdiff_t layer = 1; layer <= slots.variations; ++layer) {
        const MassiveBodies& change = bodies.changes[layer - 1];
        const Columns moved = slots.layer(layer).position;
        for (std::ptrdiff_t i = 0; i < count; i += lanes) {
            const Pack3 byMasses =
                change.gm ? transformed(change.toCentred + i, stride, slots.position, count, zero3()) : zero3();
            store3(transformed(bodies.toCentred + i, stride, moved, count, byMasses) + load3(moved, i),
                   centredIn(layer), i);
        }
    }

    constexpr std::ptrdiff_t batch = 16;
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = load3(centredIn(0), i);
        const Tide central = tideAt(here, all(-bodies.centreGm));
        for (std::ptrdiff_t first = 0; first < count; first += batch) {
            const auto size = std::min(batch, count - first);
            Tide tides[batch];
            for (std::ptrdiff_t k = 0; k < size; ++k)
                tides[k] =
                    tideExcept(rowsFrom(i), first + k, all3(centredIn(0), first + k) - here, all(bodies.gm[first + k]));
            for (std::ptrdiff_t layer = 1; layer <= slots.variations; ++layer) {
                const MassiveBodies& change = bodies.changes[layer - 1];
                const Columns moved = centredIn(layer);
                const Pack3 own = load3(moved, i);
                Pack3 sum = first > 0 ? load3(pullIn(layer), i) : central.added(zero3(), own);
                for (std::ptrdiff_t k = 0; k < size; ++k)
                    sum = tides[k].added(sum, all3(moved, first + k) - own);
                if (change.gm && first == 0)
                    sum = central.addedByMass(sum, all(-change.centreGm));
                for (std::ptrdiff_t k = 0; change.gm && k < size; ++k)
                    if (change.gm[first + k] != 0)
                        sum = tides[k].addedByMass(sum, all(change.gm[first + k]));
                store3(sum, pullIn(layer), i);
            }
        }
    }

    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Tide kepler = tideAt(load3(slots.position, i), load(slots.mu + i));
        for (std::ptrdiff_t layer = 1; layer <= slots.variations; ++layer) {
            const MassiveBodies& change = bodies.changes[layer - 1];
            const Pack3 byMasses =
                change.gm ? transformed(change.toJacobi + i, stride, pullIn(0), count, zero3()) : zero3();
            kickVariation(kepler, slots.layer(layer), i,
                          transformed(bodies.toJacobi + i, stride, pullIn(layer), count, byMasses), all(time));
        }
    }
}

template <bool Varied>
HWY_NOINLINE void moveMassive(const MassiveBodies& shared, const OrbitSlots& sharedSlots, std::span<const Stage> stages,
                              double* records, bool keepAll) {
    const MassiveBodies bodies = shared; // copies, which the stores below cannot alias
    const OrbitSlots slots = sharedSlots;
    const auto count = bodies.count, stride = padded(count);
    for (const Stage stage : stages) {
        const Columns centred = columnsAt(records, stride), pull = columnsAt(records + 3 * stride, stride);
        if (stage.drift != 0)
            drift<Varied>(slots, {0, count}, stage.drift);
        if (bodies.tide.tensor)
            kickByTide(bodies.tide, slots, {0, count}, stage.kick);
        pullAboutCentre(bodies, slots.position, centred, pull);
        for (std::ptrdiff_t i = 0; i < count; i += lanes)
            kickSlots(slots, i, transformed(bodies.toJacobi + i, stride, pull, count, zero3()), all(stage.kick));
        if (Varied)
            kickMassiveVariations(shared, sharedSlots, records, stage.kick);
        if (keepAll)
            records += (1 + slots.variations) * recordSize(count);
    }
}

void massiveKernel(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages, double* records,
                   bool keepAll) {
    (slots.variations > 0 ? moveMassive<true> : moveMassive<false>)(bodies, slots, stages, records, keepAll);
}

void massiveWithTermsKernel(const MassiveBodies& shared, const OrbitSlots& sharedSlots, std::span<const Stage> stages,
                            KickTerms& terms, double* scratch) {
    const MassiveBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    const auto count = bodies.count, stride = padded(count);
    const auto array = [&](std::ptrdiff_t number) { return columnsAt(scratch + 3 * number * stride, stride); };
    const Columns centred = array(0), pull = array(1), kepler = array(2), midway = array(3), velocity = array(4),
                  whole = array(5);
    for (const Stage stage : stages) {
        const Pack half = all(stage.kick / 2);
        driftRows(slots, {0, count}, stage.drift);
        for (std::ptrdiff_t i = 0; i < count; i += lanes) { // the pull that the drift has applied is taken back
            const Pack3 q = load3(slots.position, i), back = load(slots.mu + i) * inverseCube(dot(q, q)) * q;
            store3(back, kepler, i);
            store3(addScaled(load3(slots.velocity, i), half, back), midway, i);
        }
        pullAboutCentre(bodies, slots.position, centred, pull);
        for (std::ptrdiff_t i = 0; i < count; i += lanes)
            store3(addScaled(transformed(bodies.toCentred + i, stride, midway, count, load3(midway, i)), half,
                             load3(pull, i)),
                   velocity, i);
        terms.evaluate(centred, velocity, pull, whole);
        for (std::ptrdiff_t i = 0; i < count; i += lanes)
            store3(addScaled(load3(slots.velocity, i), all(stage.kick),
                             transformed(bodies.toJacobi + i, stride, whole, count, zero3()) + load3(kepler, i)),
                   slots.velocity, i);
    }
}

HWY_NOINLINE void kickTestParticleVariations(const MassiveBodies& bodies, const OrbitSlots& slots, Rows rows,
                                             const double* frame, double time) {
    for (auto i = rows.begin; i < rows.end; i += lanes) {
        const Pack3 here = load3(slots.position, i);
        const Tide kepler = tideAt(here, load(slots.mu + i));
        for (std::ptrdiff_t number = 1; number <= slots.variations; ++number) {
            const MassiveBodies& change = bodies.changes[number - 1];
            const OrbitSlots layer = slots.layer(number);
            const double* own = frame + 3 * (bodies.count + 2) * number;
            const Pack3 moved = load3(layer.position, i);
            Pack3 sum = zero3() - all3(own);
            for (std::ptrdiff_t j = -1; j < bodies.count; ++j) { // the centre comes first
                const Tide tide = tideAt(all3(frame + 6 + 3 * j) - here, all(j < 0 ? bodies.centreGm : bodies.gm[j]));
                sum = tide.added(sum, all3(own + 6 + 3 * j) - moved);
                if (change.gm || j < 0)
                    sum = tide.addedByMass(sum, all(j < 0 ? change.centreGm : change.gm[j]));
            }
            kickVariation(kepler, layer, i, sum, all(time));
        }
    }
}

void testParticleKernel(const MassiveBodies& shared, const OrbitSlots& sharedSlots, Rows rows,
                        std::span<const Stage> stages, const double* frames) {
    const MassiveBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    for (const Stage stage : stages) {
        if (stage.drift != 0)
            driftKernel(sharedSlots, rows, stage.drift);
        if (bodies.tide.tensor)
            kickByTide(bodies.tide, slots, rows, stage.kick);
        for (auto i = rows.begin; i < rows.end; i += lanes) {
            const Pack3 here = load3(slots.position, i);
            Pack3 sum = zero3() - all3(frames);
#pragma GCC unroll 4
            for (std::ptrdiff_t j = 0; j < bodies.count; ++j) {
                const Pack3 toward = all3(frames + 6 + 3 * j) - here;
                sum = addScaled(sum, all(bodies.gm[j]) * inverseCube(dot(toward, toward)), toward);
            }
            kickSlots(slots, i, sum + centralPull(bodies, here - all3(frames + 3)), all(stage.kick));
        }
        if (slots.variations > 0)
            kickTestParticleVariations(shared, sharedSlots, rows, frames, stage.kick);
        frames += 3 * (bodies.count + 2) * (1 + slots.variations);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(driftKernel);
HWY_EXPORT(keplerPullKernel);
HWY_EXPORT(massiveKernel);
HWY_EXPORT(massiveWithTermsKernel);
HWY_EXPORT(testParticleKernel);

void driftOrbits(const OrbitSlots& slots, Rows rows, double time) {
    ORRERY_DISPATCH_FOR(rows.end, driftKernel)(slots, rows, time);
}

void writeKeplerPull(ConstColumns position, const double* mu, std::ptrdiff_t count, Columns pull) {
    HWY_DYNAMIC_DISPATCH(keplerPullKernel)(position, mu, count, pull);
}

void advanceMassive(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                    double* records, bool keepAll) {
    HWY_DYNAMIC_DISPATCH(massiveKernel)(bodies, slots, stages, records, keepAll);
}

void advanceMassiveWithTerms(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                             KickTerms& terms, double* scratch) {
    HWY_DYNAMIC_DISPATCH(massiveWithTermsKernel)(bodies, slots, stages, terms, scratch);
}

void advanceTestParticles(const MassiveBodies& bodies, const OrbitSlots& slots, Rows rows,
                          std::span<const Stage> stages, const double* frames) {
    HWY_DYNAMIC_DISPATCH(testParticleKernel)(bodies, slots, rows, stages, frames);
}

} // namespace orrery
#endif
