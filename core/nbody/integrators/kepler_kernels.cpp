#include "core/nbody/integrators/kepler_kernels.h"

#include <algorithm>
#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/kepler_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/integrators/kepler-inl.h"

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

HWY_INLINE Orbits orbitsIn(const OrbitSlots& slots, std::ptrdiff_t i) {
    return {load3(slots.position, i), load3(slots.velocity, i)};
}

HWY_INLINE void putOrbits(const Orbits& orbits, const OrbitSlots& to, std::ptrdiff_t i) {
    store3(orbits.position, to.position, i);
    store3(orbits.velocity, to.velocity, i);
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

/// One solution is a long chain of operations that wait for each other. With each stage done for many vectors in turn,
/// the processor can overlap the chains.
HWY_NOINLINE void driftInStages(const OrbitSlots& shared, Rows rows, double time) {
    constexpr std::ptrdiff_t batch = 32;
    const OrbitSlots slots = shared;
    KeplerArc arcs[batch];
    std::ptrdiff_t unsolved[batch];
    for (auto first = rows.begin; first < rows.end; first += batch * lanes) {
        const auto count = std::min(batch, (rows.end - first + lanes - 1) / lanes);
        for (std::ptrdiff_t k = 0; k < count; ++k) {
            arcs[k].guess(orbitsIn(slots, first + k * lanes), load(slots.mu + first + k * lanes), all(time));
            unsolved[k] = k;
        }
        for (std::ptrdiff_t pass = 0, left = count; pass < KeplerArc::mostPasses && left > 0; ++pass) {
            for (std::ptrdiff_t k = 0; k < left; ++k)
                arcs[unsolved[k]].evaluate(all(time));
            for (std::ptrdiff_t k = 0, tried = std::exchange(left, 0); k < tried; ++k) {
                unsolved[left] = unsolved[k];
                left += arcs[unsolved[k]].correct() ? 0 : 1;
            }
            for (std::ptrdiff_t k = 0; k < left; ++k)
                arcs[unsolved[k]].guessAgain();
        }
        for (std::ptrdiff_t k = 0; k < count; ++k) {
            KeplerArc arc = arcs[k];
            arc.finish();
            moveAlong(arc, slots, first + k * lanes, time);
        }
    }
}

HWY_INLINE void driftRows(const OrbitSlots& slots, Rows rows, double time) {
    if (rows.end - rows.begin > 2 * lanes)
        return driftInStages(slots, rows, time);
    for (auto i = rows.begin; i < rows.end; i += lanes)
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

/// The change of gm r / |r|³.
HWY_INLINE Pack3 pullChange(Pack gm, Pack dGm, const Pack3& r, const Pack3& change) {
    const Pack r2 = dot(r, r), inverse2 = all(1) / r2;
    return inverse2 * hn::Sqrt(inverse2) *
           addScaled(gm * change, NegMulAdd(all(3) * gm * inverse2, dot(r, change), dGm), r);
}

HWY_INLINE void kickVariation(const OrbitSlots& slots, const OrbitSlots& change, std::ptrdiff_t i,
                              const Pack3& acceleration, Pack time) {
    const Pack3 kepler =
        pullChange(load(slots.mu + i), load(change.mu + i), load3(slots.position, i), load3(change.position, i));
    store3(addScaled(load3(change.velocity, i), time, acceleration + kepler), change.velocity, i);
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
HWY_INLINE void kickSlots(const OrbitSlots& slots, std::ptrdiff_t i, const Pack3& acceleration, Pack time) {
    const Pack3 q = load3(slots.position, i);
    const Pack3 rest = addScaled(acceleration, load(slots.mu + i) * inverseCube(dot(q, q)), q);
    store3(addScaled(load3(slots.velocity, i), time, rest), slots.velocity, i);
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

HWY_INLINE Columns columnsAt(double* record, std::ptrdiff_t stride) {
    return {record, record + stride, record + 2 * stride};
}

/// The derivative of one kick of the massive bodies. `record` is that kick's, and `own` is for this layer's.
HWY_INLINE void kickMassiveVariation(const MassiveBodies& bodies, const MassiveBodies& change, const OrbitSlots& slots,
                                     const OrbitSlots& layer, double* record, double* own, double time) {
    const auto count = bodies.count, stride = padded(count);
    const Columns centred = columnsAt(record, stride), pull = columnsAt(record + 3 * stride, stride);
    const Columns dCentred = columnsAt(own, stride), dPull = columnsAt(own + 3 * stride, stride);
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 byMasses =
            change.gm ? transformed(change.toCentred + i, stride, slots.position, count, zero3()) : zero3();
        store3(transformed(bodies.toCentred + i, stride, layer.position, count, byMasses) + load3(layer.position, i),
               dCentred, i);
    }
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = load3(centred, i), moved = load3(dCentred, i);
        const Pack rows = rowsFrom(i);
        Pack3 sum = pullChange(all(-bodies.centreGm), all(-change.centreGm), here, moved);
        for (std::ptrdiff_t j = 0; j < count; ++j) {
            const Pack3 one = pullChange(all(bodies.gm[j]), all(change.gm ? change.gm[j] : 0), all3(centred, j) - here,
                                         all3(dCentred, j) - moved);
            sum = sum + Pack3{exceptRow(rows, j, one.x), exceptRow(rows, j, one.y), exceptRow(rows, j, one.z)};
        }
        store3(sum, dPull, i);
    }
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 byMasses = change.gm ? transformed(change.toJacobi + i, stride, pull, count, zero3()) : zero3();
        kickVariation(slots, layer, i, transformed(bodies.toJacobi + i, stride, dPull, count, byMasses), all(time));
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
        drift<Varied>(slots, {0, count}, stage.drift);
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
            kickSlots(slots, i, transformed(bodies.toJacobi + i, stride, pull, count, zero3()), all(stage.kick));
        for (std::ptrdiff_t layer = 1; Varied && layer <= slots.variations; ++layer)
            kickMassiveVariation(bodies, bodies.changes[layer - 1], slots, slots.layer(layer), records,
                                 records + layer * recordSize(count), stage.kick);
        if (keepAll)
            records += (1 + slots.variations) * recordSize(count);
    }
}

void massiveKernel(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages, double* records,
                   bool keepAll) {
    (slots.variations > 0 ? moveMassive<true> : moveMassive<false>)(bodies, slots, stages, records, keepAll);
}

HWY_NOINLINE void kickTestParticleVariations(const MassiveBodies& bodies, const OrbitSlots& slots, Rows rows,
                                             const double* frame, double time) {
    for (std::ptrdiff_t number = 1; number <= slots.variations; ++number) {
        const MassiveBodies& change = bodies.changes[number - 1];
        const OrbitSlots layer = slots.layer(number);
        const double* own = frame + 3 * (bodies.count + 2) * number;
        for (auto i = rows.begin; i < rows.end; i += lanes) {
            const Pack3 here = load3(slots.position, i), moved = load3(layer.position, i);
            Pack3 sum =
                pullChange(all(bodies.centreGm), all(change.centreGm), all3(frame + 3) - here, all3(own + 3) - moved) -
                all3(own);
            for (std::ptrdiff_t j = 0; j < bodies.count; ++j)
                sum = sum + pullChange(all(bodies.gm[j]), all(change.gm ? change.gm[j] : 0),
                                       all3(frame + 6 + 3 * j) - here, all3(own + 6 + 3 * j) - moved);
            kickVariation(slots, layer, i, sum, all(time));
        }
    }
}

void testParticleKernel(const MassiveBodies& shared, const OrbitSlots& sharedSlots, Rows rows,
                        std::span<const Stage> stages, const double* frames) {
    const MassiveBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    for (const Stage stage : stages) {
        driftKernel(sharedSlots, rows, stage.drift);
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
        Pack3 sums[2] = {zero3(), zero3()};
        for (std::ptrdiff_t j = 0, count = m_systems.count; j < count; j += 2) {
            sums[0] = addScaled(sums[0], number(matrix, j * count + row), column[j]);
            if (j + 1 < count)
                sums[1] = addScaled(sums[1], number(matrix, (j + 1) * count + row), column[j + 1]);
        }
        return sums[0] + sums[1];
    }
    HWY_INLINE void centre(std::ptrdiff_t layer, Pack3* centred) const {
        Pack3 jacobi[mostSlotsInLane];
        for (std::ptrdiff_t i = 0; i < m_systems.count; ++i)
            jacobi[i] = load3(slot(layer, i).position, 0);
        for (std::ptrdiff_t i = 0; i < m_systems.count; ++i)
            centred[i] = product(m_systems.toCentred, i, jacobi) + jacobi[i];
    }

private:
    const SystemLanes& m_systems;
    double* m_state;
    std::ptrdiff_t m_lane;
};

/// Returns the lanes in which every orbit was solved.
HWY_INLINE hn::Mask<Tag> driftLanes(const SystemLanes& systems, const LaneView& from, const LaneView& to, Pack time) {
    auto solved = hn::FirstN(tag, lanes);
    for (std::ptrdiff_t i = 0; i < systems.count; ++i) {
        const Pack mu = from.number(systems.mu, i);
        const Orbits start = orbitsIn(from.slot(0, i), 0);
        const KeplerArc arc = solveKepler(start, mu, time);
        solved = hn::And(solved, arc.solved);
        putOrbits(endOfArc(start, mu, arc), to.slot(0, i), 0);
        if (systems.layers == 1)
            continue;
        const VariedArc varied(start, mu, arc);
        for (std::ptrdiff_t layer = 1; layer < systems.layers; ++layer)
            putOrbits(varied(orbitsIn(from.slot(layer, i), 0), all(0)), to.slot(layer, i), 0);
    }
    return solved;
}

HWY_INLINE void kickLanes(const SystemLanes& systems, const LaneView& view, Pack time) {
    const auto count = systems.count;
    const Pack lessCentreGm = hn::Neg(view.number(systems.centreGm, 0));
    Pack3 centred[mostSlotsInLane], moved[mostSlotsInLane], pull[mostSlotsInLane];
    view.centre(0, centred);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        Pack3 sum = zero3();
        for (std::ptrdiff_t j = 0; j < count; ++j)
            if (const Pack3 toward = centred[j] - centred[i]; j != i)
                sum = addScaled(sum, view.number(systems.gm, j) * inverseCube(dot(toward, toward)), toward);
        pull[i] = sum + lessCentreGm * inverseCube(dot(centred[i], centred[i])) * centred[i];
    }
    for (std::ptrdiff_t i = 0; i < count; ++i)
        kickSlots(view.slot(0, i), 0, view.product(systems.toJacobi, i, pull), time);
    for (std::ptrdiff_t layer = 1; layer < systems.layers; ++layer) {
        view.centre(layer, moved);
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            pull[i] = pullChange(lessCentreGm, all(0), centred[i], moved[i]);
            for (std::ptrdiff_t j = 0; j < count; ++j)
                if (j != i)
                    pull[i] = pull[i] + pullChange(view.number(systems.gm, j), all(0), centred[j] - centred[i],
                                                   moved[j] - moved[i]);
        }
        for (std::ptrdiff_t i = 0; i < count; ++i)
            kickVariation(view.slot(0, i), view.slot(layer, i), 0, view.product(systems.toJacobi, i, pull), time);
    }
}

void sideBySideKernel(const SystemLanes& shared, std::ptrdiff_t steps, double* states, double* soundSteps) {
    const SystemLanes systems = shared;
    std::fill_n(soundSteps, widestLanes, static_cast<double>(steps));
    for (std::ptrdiff_t done = 0; done < steps; ++done, states += systems.stateSize()) {
        for (std::size_t k = 0; k < systems.kicks.size(); ++k) {
            // All the drifts come before any kick, so that the processor can overlap their long chains.
            for (std::ptrdiff_t lane = 0; lane < systems.width; lane += lanes) {
                const LaneView now(systems, states + systems.stateSize(), lane);
                const Pack step = load(systems.step + lane);
                const Pack pending = k > 0      ? all(0)
                                     : done > 0 ? all(systems.drifts.back()) * step
                                                : load(systems.pendingDrift + lane);
                const auto solved = driftLanes(systems, k == 0 ? LaneView(systems, states, lane) : now, now,
                                               all(systems.drifts[k]) * step + pending);
                const Pack sound = load(soundSteps + lane);
                store(hn::IfThenElse(solved, sound, hn::Min(sound, all(static_cast<double>(done)))), soundSteps + lane);
            }
            for (std::ptrdiff_t lane = 0; lane < systems.width; lane += lanes)
                kickLanes(systems, LaneView(systems, states + systems.stateSize(), lane),
                          all(systems.kicks[k]) * load(systems.step + lane));
        }
    }
}

HWY_INLINE void kickAboutCentre(const CentredBodies& bodies, const OrbitSlots& slots, double time) {
    const auto onCentre = [&](std::ptrdiff_t i) HWY_ATTR {
        const Pack3 r = load3(slots.position, i);
        return load(bodies.gm + i) * inverseCube(dot(r, r)) * r;
    };
    const Pack3 first = onCentre(0);
    Pack3 sum = first;
    for (auto i = lanes; i < bodies.massive; i += lanes)
        sum = sum + onCentre(i);
    const Pack3 ofCentre{hn::SumOfLanes(tag, sum.x), hn::SumOfLanes(tag, sum.y), hn::SumOfLanes(tag, sum.z)};

    for (std::ptrdiff_t i = 0; i < bodies.count; i += lanes) {
        const Pack3 here = load3(slots.position, i);
        const Pack rows = rowsFrom(i);
        Pack3 pull = zero3();
        for (std::ptrdiff_t j = 0; j < bodies.massive; ++j) {
            if (j == bodies.centre)
                continue;
            const Pack3 toward = all3(slots.position, j) - here;
            pull = addScaled(pull, exceptRow(rows, j, all(bodies.gm[j]) * inverseCube(dot(toward, toward))), toward);
        }
        // A body's own pull on the centre is part of its Kepler orbit.
        pull = pull + ((i == 0 ? first : i < bodies.massive ? onCentre(i) : zero3()) - ofCentre);
        const Pack span = hn::IfThenElseZero(load(slots.mu + i) > all(0), all(time));
        store3(addScaled(load3(slots.velocity, i), span, pull), slots.velocity, i);
    }
}

void centredKernel(const CentredBodies& shared, const OrbitSlots& sharedSlots, std::span<const Stage> stages) {
    const CentredBodies bodies = shared;
    const OrbitSlots slots = sharedSlots;
    for (const Stage stage : stages) {
        if (stage.drift != 0)
            driftRows(slots, {0, bodies.count}, stage.drift);
        if (stage.kick != 0)
            kickAboutCentre(bodies, slots, stage.kick);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(driftKernel);
HWY_EXPORT(massiveKernel);
HWY_EXPORT(testParticleKernel);
HWY_EXPORT(centredKernel);
HWY_EXPORT(sideBySideKernel);

void advanceAboutCentre(const CentredBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages) {
    ORRERY_DISPATCH_FOR(bodies.count, centredKernel)(bodies, slots, stages);
}

void advanceSideBySide(const SystemLanes& systems, std::ptrdiff_t steps, double* states, double* soundSteps) {
    HWY_DYNAMIC_DISPATCH(sideBySideKernel)(systems, steps, states, soundSteps);
}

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
