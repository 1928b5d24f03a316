#include "core/run/tried_step.h"

#include "core/base/roots.h"

namespace orrery {

ListedKinds::ListedKinds(const OrderedBodies& bodies, const EventList& events) : m_bits(bodies.order.size()) {
    if (events.empty())
        return;
    for (const auto rows = bodies.scenario.bodies.rowsByName(); const Event& event : events)
        if (const auto found = rows.find(event.a); found != rows.end())
            add(bodies.places[found->second], event.kind);
}

std::optional<Crossing> closestApproach(const TriedStep& step, Crossing guess, const Vec3& sight) {
    std::vector<FunctionPoint> distances;
    const auto closing = [&](double fraction) {
        const Motion relative = step.between(guess.other, guess.body, fraction);
        const Vec3 apart = relative.position - relative.position.dot(sight) * sight;
        distances.push_back({fraction, apart.norm()});
        return -apart.dot(relative.velocity) * step.span;
    };
    const std::optional<double> fraction = findZeroNear(closing, guess.fraction, 1e-3, eventPrecision);
    if (!fraction)
        return std::nullopt;
    guess.fraction = *fraction;
    guess.distance = std::ranges::find(distances, *fraction, &FunctionPoint::at)->value;
    return guess;
}

double
scoutAhead(const Outlook& outlook, const std::vector<bool>& flagged,
           const std::function<bool(const System&, const std::vector<Index>&, const State&, const State&)>& isSuspect) {
    const System& whole = outlook.bodies.system;
    std::vector<Index> rows;
    for (Index i = 0; i < outlook.state.size(); ++i)
        if (i < whole.forces.massive || flagged[i])
            rows.push_back(i);
    if (outlook.state.size() < 8 * std::ssize(rows) || outlook.plan.method->adaptive ||
        whole.forces.anyTerm(&ForceTerm::needsWholeSystem))
        return 0;

    const auto part = std::make_shared<System>(whole.select(rows));
    State start = outlook.state.select(rows);
    const auto scout =
        outlook.plan.start(part, start, outlook.time, {.step = std::abs(outlook.step) / outlook.plan.step});
    for (std::int64_t clear = 0; clear < outlook.steps; ++clear) {
        scout->advance(outlook.step, 1);
        State end = scout->state();
        if (!end.isFinite() || isSuspect(*part, rows, start, end))
            return std::max(0.0, static_cast<double>(clear) - 0.5) * std::abs(outlook.step);
        start = std::move(end);
    }
    return outlook.horizon();
}

double timeOfSteadyOrbits(const Outlook& outlook) {
    const ForceModel& forces = outlook.bodies.forces();
    if (forces.anyTerm(&ForceTerm::isAbrupt))
        return 0;
    const State& state = outlook.state;
    Vectors pull, push = Vectors::Zero(state.size(), 3);
    for (const ForceTerm& term : forces.terms) {
        if (term.addIntegrals && term.isInternal)
            continue; // it turns orbits, but does not change their size
        if (term.usesPull && pull.size() == 0)
            forces.pull(state.position, pull);
        term.accelerate(term, {forces.at(outlook.time), forces, forces.gm, state.position, state.velocity, pull}, push);
    }
    double time = forces.longestStep() / 25; // a mass that changes
    for (Index i = 0; i < state.size(); ++i)
        if (const double size = push.row(i).norm(); size > 0)
            if (const OrbitScale scale = orbitScaleOf(forces, state, i); scale.partner >= 0)
                time = std::min(time, 0.005 * scale.speed / size);
    return time;
}

} // namespace orrery
