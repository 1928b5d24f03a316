#include "core/run/event_searches.h"

#include "core/base/roots.h"

// Bodies that pass a distance from the barycentre. For an escape they must also be leaving for good.

namespace orrery {
namespace {

constexpr std::array departures{Event::Kind::escape, Event::Kind::beyond};

double limitOf(const OrderedBodies& bodies, Event::Kind kind) {
    return kind == Event::Kind::escape ? bodies.settings().events.escape : bodies.settings().events.beyond;
}

/// The barycentre, or the scenario's origin where nothing has mass.
Motion centreAt(const ForceModel& forces, double time, const State& state) {
    return forces.massive > 0 ? barycentreOf(forces, state) : forces.at(time).origin * -1;
}

/// A member of a tight pair is fast whether or not the pair is leaving, so a body is judged with those that it holds.
/// Satellites go unnamed.
bool leavesForGood(const ForceModel& forces, const State& state, Index body, double direction) {
    double gm = forces.gm[body];
    Motion group = state[body];
    for (Index j = 0; j < forces.massive; ++j) {
        if (j == body || !std::isfinite(orbitalPeriod(state[j] - state[body], forces.gm[body] + forces.gm[j])))
            continue;
        if (std::pair(forces.gm[j], body) > std::pair(forces.gm[body], j))
            return false;
        gm += forces.gm[j];
        group = group + (state[j] - group) * (forces.gm[j] / gm);
    }
    const double whole = forces.gm.sum();
    const Motion relative = (group - barycentreOf(forces, state)) * (whole / (whole - gm));
    return gm <= whole / 2 && relative.position.dot(relative.velocity) * direction > 0 &&
           !std::isfinite(orbitalPeriod(relative, whole));
}

/// A body that is outside already counts once, as soon as it meets the other conditions.
std::optional<double> departureOf(const TriedStep& step, Index body, Event::Kind kind, bool wasListed,
                                  const Motion& was, const Motion& is) {
    const ForceModel& forces = step.bodies.forces();
    const double limit = limitOf(step.bodies, kind);
    const auto motionAt = [&](double fraction) {
        const State state = step.at(fraction);
        return state[body] - centreAt(forces, step.time + fraction * step.span, state);
    };
    const auto outward = [&](const Motion& motion) { return motion.position.dot(motion.velocity) * step.span; };
    const auto staying = [&](double fraction) {
        return kind == Event::Kind::escape && !leavesForGood(forces, step.at(fraction), body, step.span) ? 1.0 : -1.0;
    };
    if (was.position.norm() >= limit)
        return wasListed || staying(1) > 0 ? std::nullopt : std::optional(findZero(staying, 0.0, 1.0, eventPrecision));

    double farthest = 1;
    if (is.position.norm() < limit) { // it may have turned back just outside
        if (kind == Event::Kind::escape || outward(was) <= 0 || outward(is) > 0 ||
            was.position.norm() + outward(was) / was.position.norm() < limit)
            return std::nullopt;
        farthest = findZero([&](double s) { return outward(motionAt(s)); }, 0.0, 1.0, eventPrecision);
        if (motionAt(farthest).position.norm() < limit)
            return std::nullopt;
    }
    if (staying(farthest) > 0)
        return std::nullopt;
    const double crossing =
        findZero([&](double s) { return limit - motionAt(s).position.norm(); }, 0.0, farthest, eventPrecision);
    return findZero(staying, crossing, farthest, eventPrecision);
}

void findDepartures(const TriedStep& step, const ListedKinds& listed, std::vector<Crossing>& found) {
    const ForceModel& forces = step.bodies.forces();
    const Motion before = centreAt(forces, step.time, step.start),
                 after = centreAt(forces, step.time + step.span, step.end);
    for (const Event::Kind kind : departures) {
        const double limit = limitOf(step.bodies, kind);
        if (limit == 0 || !step.end.isFinite() || (kind == Event::Kind::escape && forces.massive == 0))
            continue;
        for (Index i = 0; i < step.start.size(); ++i) {
            const Motion was = step.start[i] - before, is = step.end[i] - after;
            if (const auto fraction = departureOf(step, i, kind, listed.has(i, kind), was, is))
                found.push_back({kind, i, -1, *fraction, std::max(limit, was.position.norm())});
        }
    }
}

/// The time to reach a limit, from either side, at three times what a body's speed and the escape speed add up to.
double timeToDepart(const Outlook& outlook, const ListedKinds& listed) {
    const ForceModel& forces = outlook.bodies.forces();
    const Motion centre = centreAt(forces, outlook.time, outlook.state);
    const double whole = forces.gm.sum();
    double time = forces.hasTerms() && !forces.hasCentre() ? 0 : 100 * timeOfSteadyOrbits(outlook);
    for (const Event::Kind kind : departures) {
        const double limit = limitOf(outlook.bodies, kind);
        for (Index i = 0; i < outlook.state.size() && limit > 0; ++i) {
            const Motion motion = outlook.state[i] - centre;
            const double r = motion.position.norm();
            if (r >= limit && !listed.has(i, kind))
                return 0;
            time = std::min(time, std::abs(limit - r) / 3 / (motion.velocity.norm() + std::sqrt(4 * whole / limit)));
        }
    }
    return time;
}

} // namespace

EventSearch departureSearch() {
    const auto isWanted = [](const OrderedBodies& bodies, Event::Kind kind) { return limitOf(bodies, kind) > 0; };
    return {{departures.begin(), departures.end()}, isWanted, timeToDepart, findDepartures};
}

} // namespace orrery
