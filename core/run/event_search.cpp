#include "core/run/event_search.h"

#include "core/model/body_names.h"
namespace orrery {
namespace {

bool areBound(const ForceModel& forces, const State& state, Index first, Index second) {
    return std::isfinite(orbitalPeriod(state[second] - state[first], forces.gm[first] + forces.gm[second]));
}

Motion barycentreOf(const ForceModel& forces, const State& state) {
    return Motion{state.position.transpose() * forces.gm, state.velocity.transpose() * forces.gm} *
           (1 / forces.gm.sum());
}

/// A member of a tight pair is fast whether or not the pair is leaving, so a body is judged with those that it holds.
bool leavesForGood(const ForceModel& forces, const State& state, Index body, const Motion& centre) {
    double gm = forces.gm[body];
    Motion group = state[body];
    for (Index j = 0; j < forces.massive; ++j) {
        if (j == body || !areBound(forces, state, body, j))
            continue;
        if (std::pair(forces.gm[j], body) > std::pair(forces.gm[body], j))
            return false;
        gm += forces.gm[j];
        group = group + (state[j] - group) * (forces.gm[j] / gm);
    }
    const double whole = forces.gm.sum();
    return gm <= whole / 2 && !std::isfinite(orbitalPeriod((group - centre) * (whole / (whole - gm)), whole));
}

} // namespace

EventList approachEvents(const OrderedBodies& roster, const std::vector<Encounter>& approaches, const State& end,
                         double from, double span) {
    EventList events;
    for (const Encounter& approach : approaches) {
        const Body &a = roster.body(approach.first), &b = roster.body(approach.second);
        if ((a.parent == b.name || b.parent == a.name) &&
            areBound(roster.system.forces, end, approach.first, approach.second))
            continue; // a moon at its usual periapsis
        events.append({.kind = Event::Kind::approach,
                       .time = from + approach.fraction * span,
                       .a = b.name,
                       .b = a.name,
                       .distance = approach.distance,
                       .body = b.id});
    }
    return events;
}

EventList escapeEvents(const OrderedBodies& roster, const State& start, const State& end, double from, double span) {
    const ForceModel& forces = roster.system.forces;
    const double far = roster.scenario.nbody().events.escape;
    EventList events;
    if (far == 0 || forces.massive == 0)
        return events;
    const Motion before = barycentreOf(forces, start), after = barycentreOf(forces, end);
    for (Index i = 0; i < end.size(); ++i) {
        const double was = (start[i] - before).position.norm(), is = (end[i] - after).position.norm();
        if (was < far && is >= far && leavesForGood(forces, end, i, after))
            events.append({.kind = Event::Kind::escape,
                           .time = from + span * (far - was) / (is - was),
                           .a = roster.body(i).name,
                           .distance = far,
                           .body = roster.body(i).id});
    }
    return events;
}

} // namespace orrery
