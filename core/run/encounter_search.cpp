#include "core/run/event_searches.h"

#include "core/base/roots.h"
#include "core/nbody/encounters/close_pairs.h"
#include "core/nbody/encounters/path_search.h"
#include "core/nbody/encounters/suspects.h"
#include "core/nbody/integrators/ias15.h"

// Collisions and close approaches. A cubic or a run on the side proposes them, and the method's own path decides.

namespace orrery {
namespace {

/// In a larger crowd with many events in one step, the proposals stand as they are.
constexpr Index mostRefinedBodies = 100, mostRefinedEvents = 8;
/// In a group up to this size, every closest approach is weighed against how far the group has strayed.
constexpr Index smallGroup = 16;

Reach reachOf(const OrderedBodies& bodies) {
    const ForceModel& forces = bodies.forces();
    const double approach = bodies.settings().events.approach;
    return {bodies.radii, approach, approach > 0 && forces.gm.size() - forces.massive <= mostWatchedTestParticles};
}

double touchingDistance(const OrderedBodies& bodies, Index first, Index second) {
    return std::min(first, second) < bodies.forces().massive ? bodies.radii[first] + bodies.radii[second] : 0;
}

/// A closest approach in a run on the side, and how far the cubic that found it may be from that run's path.
struct SidePass : Encounter {
    double slack = 0;
};

/// The group was followed without the other bodies, so its passes are off by about as much as its end is.
void keepNearPasses(const TriedStep& step, const std::vector<Index>& rows, const State* ownEnd,
                    std::vector<SidePass>& passes) {
    const auto closes = [&](const Motion& relative) {
        return relative.position.dot(relative.velocity) * step.span < 0;
    };
    for (Index i = 0; ownEnd && i < ownEnd->size(); ++i) // one that the group ends just short of
        for (Index j = i + 1; j < ownEnd->size(); ++j)
            if (const Motion truly = step.end[rows[j]] - step.end[rows[i]];
                closes((*ownEnd)[j] - (*ownEnd)[i]) && !closes(truly))
                passes.push_back({{i, j, 1, truly.position.norm()}});
    std::erase_if(passes, [&](const SidePass& pass) {
        const Index first = rows[pass.first], second = rows[pass.second];
        const double reach =
            std::max(touchingDistance(step.bodies, first, second), step.bodies.settings().events.approach);
        const double stray =
            ownEnd
                ? ((*ownEnd)[pass.second] - (*ownEnd)[pass.first] - step.end[second] + step.end[first]).position.norm()
                : reach;
        return reach == 0 || !(pass.distance < 1.01 * reach + 3 * stray + pass.slack);
    });
}

/// Adds the encounters among `rows`, up to their first contact within the step or to a singularity.
void followGroup(const TriedStep& step, const Reach& reach, const std::vector<Index>& rows, Encounters& all) {
    const auto system = std::make_shared<System>(System{step.bodies.forces().select(rows), {}});
    const Index massive = system->forces.massive;
    const Scalars radii = reach.radii(rows);
    const bool isSmall = std::ssize(rows) <= smallGroup;
    State before = step.start.select(rows);
    const double everywhere = 4 * (before.position.rowwise() - before.position.row(0)).rowwise().norm().maxCoeff();
    const auto stepper = makeIas15({system, before, std::abs(step.span), ias15Tolerance, step.time});
    std::vector<SidePass> passes;
    bool touched = false;
    double done = 0;
    while (done < 1 && !touched) {
        const double wanted = stepper->wantedStep() / std::abs(step.span), share = std::min(wanted, 1 - done);
        if (!(wanted > 1e-14))
            break;
        if (!stepper->attempt(share * step.span))
            continue;
        State after = stepper->state();
        const Encounters part =
            findEncounters({before, after, share * step.span, massive, reach.amongMassless ? before.size() : massive,
                            radii, isSmall ? std::max(everywhere, reach.approach) : reach.approach});
        for (const Encounter& contact : part.contacts) {
            if ((done > 0 && contact.fraction == 0) || step.bodies.isResting(rows[contact.first], rows[contact.second]))
                continue; // an overlap that lasts is not a new contact
            all.contacts.push_back(
                {rows[contact.first], rows[contact.second], done + share * contact.fraction, contact.distance});
            touched |= contact.fraction > 0;
        }
        for (const Encounter& pass : part.passes)
            passes.push_back({{pass.first, pass.second, done + share * pass.fraction, pass.distance},
                              slackOf(before[pass.second] - before[pass.first], after[pass.second] - after[pass.first],
                                      share * step.span)});
        done = share < wanted ? 1 : done + share;
        before = std::move(after);
    }
    if (isSmall)
        keepNearPasses(step, rows, done == 1 && step.end.isFinite() ? &before : nullptr, passes);
    for (const Encounter& pass : passes)
        if (pass.first < massive || reach.amongMassless)
            all.passes.push_back({rows[pass.first], rows[pass.second], pass.fraction, pass.distance});
}

/// A step of a method with `longSteps` can hold a whole swing about a star, planet or pebble, which no cubic follows.
/// So every group of bodies that may meet is integrated on the side.
Encounters proposals(const TriedStep& step) {
    const OrderedBodies& bodies = step.bodies;
    const Reach reach = reachOf(bodies);
    const Index massive = bodies.forces().massive;
    Encounters found;
    if (step.method.longSteps) {
        const auto isResting = [&](Index first, Index second) { return bodies.isResting(first, second); };
        for (const auto& rows :
             suspectGroups({bodies.system, step.start, step.end, step.time, step.span}, reach, isResting))
            followGroup(step, reach, rows, found);
    } else if (step.end.isFinite()) {
        found =
            findEncounters({step.start, step.end, step.span, massive, reach.amongMassless ? step.start.size() : massive,
                            reach.radii, reach.approach, bodies.forces().box, step.time});
    }
    for (auto* list : {&found.contacts, &found.passes})
        std::erase_if(*list, [&](const Encounter& one) { return bodies.isResting(one.first, one.second); });
    return found;
}

/// A bound body's periapsis about its own parent is no event.
bool isUsualPeriapsis(const TriedStep& step, Index first, Index second) {
    const System& system = step.bodies.system;
    return (system.parents[first] == second || system.parents[second] == first) &&
           std::isfinite(orbitalPeriod(step.start[second] - step.start[first],
                                       system.forces.gm[first] + system.forces.gm[second]));
}

void findMeetings(const TriedStep& step, const ListedKinds& /*listed*/, std::vector<Crossing>& crossings) {
    const Encounters found = proposals(step);
    const bool refines =
        step.end.isFinite() && (step.start.size() <= mostRefinedBodies ||
                                std::ssize(found.contacts) + std::ssize(found.passes) <= mostRefinedEvents);
    const auto gapOf = [&](Index first, Index second) {
        return [&step, first, second](double fraction) {
            return step.between(second, first, fraction).position.norm() - touchingDistance(step.bodies, first, second);
        };
    };
    for (const auto& [first, second, fraction, distance] : found.contacts) {
        Crossing contact{Event::Kind::merge, first, second, fraction, distance};
        if (refines && (step.method.longSteps || step.method.adaptive) && fraction > 0) {
            const auto gap = gapOf(first, second);
            if (const std::optional<Crossing> pass =
                    gap(fraction) > 0 ? closestApproach(step, contact, Vec3::Zero()) : std::nullopt;
                pass && pass->distance > distance)
                contact = *pass; // a narrow miss, which only ends the step
            else
                contact.fraction =
                    findZeroNear(gap, pass ? pass->fraction : fraction, 1e-6, 1e-3 * eventPrecision).value_or(fraction);
        }
        crossings.push_back(contact);
    }

    const double approach = step.bodies.settings().events.approach;
    for (const auto& [first, second, fraction, distance] : found.passes) {
        const double touching = touchingDistance(step.bodies, first, second);
        const bool isUsual = isUsualPeriapsis(step, first, second);
        if (isUsual && distance > 1.1 * touching)
            continue;
        std::optional<Crossing> pass = Crossing{Event::Kind::approach, second, first, fraction, distance};
        if (refines && !(pass = closestApproach(step, *pass, Vec3::Zero())))
            continue;
        if (pass->distance < touching) {
            if (const auto touch = findZeroNear(gapOf(first, second), pass->fraction, 1e-6, 1e-3 * eventPrecision))
                crossings.push_back({Event::Kind::merge, first, second, *touch, touching});
        } else if (pass->distance < approach && !isUsual) {
            crossings.push_back(*pass);
        }
    }
}

/// Without one centre, each pair is either a binary whose periapsis changes slowly, or has to cross the gap first.
double timeToMeetAmongFew(const Outlook& outlook, const Reach& reach) {
    const ForceModel& forces = outlook.bodies.forces();
    const State& state = outlook.state;
    constexpr Index few = 12;
    if (state.size() > few || forces.softening > 0)
        return 0;
    const auto distance = [&](Index i, Index j) { return (state.position.row(i) - state.position.row(j)).norm(); };
    std::vector<double> swings(state.size()); // how much faster than now each may get, in its orbit with any other
    for (Index i = 0; i < state.size(); ++i)
        for (Index j = 0; j < forces.massive; ++j)
            if (const double mu = forces.gm[i] + forces.gm[j]; j != i)
                swings[i] += 2 * forces.gm[j] / std::sqrt(mu * conicShape(state[i] - state[j], mu).periapsis / 2);

    double time = INFINITY;
    for (Index i = 0; i < (reach.amongMassless ? state.size() : forces.massive); ++i) {
        for (Index j = i + 1; j < state.size(); ++j) {
            const double limit = std::max(touchingDistance(outlook.bodies, i, j), reach.approach),
                         mu = forces.gm[i] + forces.gm[j];
            if (limit == 0)
                continue;
            const Motion relative = state[j] - state[i];
            double own = (distance(i, j) - limit) / (relative.velocity.norm() + swings[i] + swings[j]);
            if (const ConicShape shape = conicShape(relative, mu); mu > 0 && std::isfinite(shape.apoapsis)) {
                double tide = 0, nearest = INFINITY;
                for (Index k = 0; k < forces.massive; ++k) {
                    if (k == i || k == j)
                        continue;
                    const double way = std::max(0.0, distance(i, k) / 2 - shape.apoapsis);
                    tide += 2 * forces.gm[k] / cubed(way);
                    nearest = std::min(nearest, distance(i, k) / 2 /
                                                    ((state[k] - state[i]).velocity.norm() + swings[i] + swings[k]));
                }
                // The tide's torque has to take the angular momentum down to that of a grazing orbit.
                const double spare = relative.position.cross(relative.velocity).norm() - std::sqrt(2 * mu * limit);
                own = std::max(own, std::min(nearest, spare / (tide * squared(shape.apoapsis))));
            }
            time = own > 0 ? std::min(time, own) : 0;
        }
    }
    return time;
}

double timeToMeet(const Outlook& outlook, const ListedKinds& /*listed*/) {
    const System& system = outlook.bodies.system;
    const Reach reach = reachOf(outlook.bodies);
    const double horizon = system.forces.box ? 0 : std::min(outlook.horizon(), timeOfSteadyOrbits(outlook));
    if (horizon < std::abs(outlook.step))
        return 0;
    if (!system.forces.hasCentre())
        return std::min(horizon, timeToMeetAmongFew(outlook, reach));

    const Hierarchy hierarchy = hierarchyOf(system, outlook.state);
    const OrbitRanges ranges(hierarchy, system.forces, outlook.state);
    std::vector<bool> flagged(outlook.state.size(), false);
    const bool isCrowd = outlook.state.size() >= 8 * system.forces.massive;
    bool meets = false;
    ranges.findMeetings(reach, system.parents, horizon, false, [&](Index i, Index j) {
        meets = flagged[i] = flagged[j] = true;
        return isCrowd;
    });
    if (!meets || !isCrowd)
        return meets ? 0 : horizon;
    return std::min(horizon, scoutAhead(outlook, flagged,
                                        [&](const System& part, const std::vector<Index>& rows, const State& start,
                                            const State& end) {
                                            const Scalars radii = reach.radii(rows);
                                            return !suspectGroups({part, start, end, outlook.time, outlook.step},
                                                                  {radii, reach.approach, reach.amongMassless},
                                                                  [](Index, Index) { return false; })
                                                        .empty();
                                        }));
}

} // namespace

EventSearch encounterSearch() {
    const auto isWanted = [](const OrderedBodies& bodies, Event::Kind kind) {
        return kind == Event::Kind::approach ? bodies.settings().events.approach > 0
                                             : bodies.forces().massive > 0 && !bodies.radii.isZero(0);
    };
    return {{Event::Kind::merge, Event::Kind::approach}, isWanted, timeToMeet, findMeetings};
}

} // namespace orrery
