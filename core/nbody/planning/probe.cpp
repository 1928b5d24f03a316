#include "core/nbody/planning/probe.h"

namespace orrery {
namespace {

constexpr Index mostProbedTests = 200;

std::vector<Index> probedRows(const Plan& plan, const ForceModel& forces) {
    const Index stride =
        forces.anyTerm(&ForceTerm::needsWholeSystem) ? 1 : 1 + (forces.gm.size() - forces.massive) / mostProbedTests;
    std::vector<bool> needed(forces.gm.size(), false);
    for (const ForceTerm& term : forces.terms)
        for (std::size_t k = 0; k < std::min<std::size_t>(term.targets.size(), 20); ++k)
            needed[term.targets[k].body] = true;
    std::vector<Index> rows;
    for (Index i = 0; i < forces.gm.size(); ++i)
        if (i < forces.massive || i == plan.limitingBody || i % stride == 0 || needed[i])
            rows.push_back(i);
    return rows;
}

/// The largest differences so far between the two runs, for one body.
struct Difference {
    double place = 0, energy = 0;

    void note(const OrbitScale& scale, const State& coarse, const State& fine, Index body) {
        const auto relative = [&](const State& state) {
            return scale.partner < 0 ? state[body] : state[body] - state[scale.partner];
        };
        const Motion truth = relative(fine), error = relative(coarse) - truth;
        const double r = std::max(truth.position.norm(), scale.partner < 0 ? scale.size : 0) + 1e-300;
        // Near periapsis a small delay is a large change of velocity, so that is judged by the energy alone.
        const double speed2 =
            scale.partner < 0 ? squared(scale.speed)
                              : std::max(std::abs(2 * scale.mu / r - truth.velocity.squaredNorm()), 0.1 * scale.mu / r);
        place = std::max(error.position.norm() / std::max(r, scale.size), place);
        energy = std::max(2 *
                              std::abs(truth.velocity.dot(error.velocity) +
                                       scale.mu / cubed(r) * truth.position.dot(error.position)) /
                              speed2,
                          energy);
    }
};

} // namespace

ErrorRate probe(const Plan& plan, const System& whole, const State& wholeState, double time) {
    const std::vector<Index> rows = probedRows(plan, whole.forces);
    const auto system = std::make_shared<System>(whole.select(rows));
    const ForceModel& forces = system->forces;
    const State state = wholeState.select(rows);
    std::vector<OrbitScale> scales;
    double fastest = 0;
    for (Index i = 0; i < state.size(); ++i) {
        scales.push_back(orbitScaleOf(forces, state, i));
        if (scales[i].partner >= 0 ||
            (forces.hasTerms() && forces.massive <= 1 && state.size() > forces.massive * 2 - 1))
            fastest = std::max(fastest, scales[i].speed / scales[i].size);
    }
    if (!(fastest > 0 && std::isfinite(fastest)))
        return {};

    Plan finer = plan;
    finer.step /= 2;
    finer.refinement /= 2;
    finer.tolerance = std::max(plan.tolerance / 100, std::min(1e-16, plan.tolerance / 10));
    if (const auto cheapestStep = plan.method->rules.cheapestStep)
        finer.step = cheapestStep(forces, state, finer.step, finer.tolerance);
    const std::int64_t parts = std::llround(plan.step / finer.step);
    finer.step = plan.step / static_cast<double>(parts);
    const auto coarse = plan.start(system, state, time), fine = finer.start(system, state, time);
    const int most = forces.pullCost() > 3e4 ? 2 : plan.method->adaptive ? 4 : 12;
    std::vector<Difference> differences(state.size());
    double span = 0;
    int taken = 0;
    for (int tries = 0; tries < 40 && taken < most && (taken < 2 || span * fastest < 2 * pi); ++tries) {
        const double step = plan.method->adaptive ? coarse->wantedStep() : plan.step;
        if (!coarse->attempt(step))
            continue;
        if (plan.method->adaptive ? integrateAdaptively(*fine, step / 2) + integrateAdaptively(*fine, step / 2) != step
                                  : (fine->advance(finer.step, parts), false))
            break;
        const State a = coarse->state(), b = fine->state();
        if (!a.isFinite() || !b.isFinite())
            break;
        for (Index i = 0; i < state.size(); ++i)
            differences[i].note(scales[i], a, b, i);
        span += step;
        ++taken;
    }

    ErrorRate rate{.steps = (1 + parts) * taken};
    std::vector<double> byBody;
    const double rest = 1 / (1 - std::exp2(-plan.method->order)); // the finer run has some of the error too
    for (Index i = 0; i < state.size() && taken > 0; ++i) {
        const OrbitScale& scale = scales[i];
        const double turns = span * (scale.speed / scale.size / (2 * pi));
        if ((scale.partner < 0 && (forces.gm[i] > 0 ? state.size() > 1 : false)) || !std::isnormal(turns))
            continue;
        const double energy = rest * std::max(0.0, differences[i].energy - 4 * scale.noise);
        const double perOrbit = 3 * pi * energy + rest * differences[i].place / std::max(turns, 0.2) + scale.noise;
        byBody.push_back(perOrbit);
        if (perOrbit > std::exchange(rate.perOrbit, std::max(rate.perOrbit, perOrbit)))
            rate.body = rows[i];
    }
    if (byBody.empty())
        return rate;
    std::ranges::sort(byBody, std::greater());
    rate.ofMost = byBody[byBody.size() > 50 ? byBody.size() / 10 : 0];
    return rate;
}

} // namespace orrery
