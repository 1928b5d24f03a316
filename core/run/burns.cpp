#include "core/run/burns.h"

namespace orrery {
namespace {

Vec3 velocityChange(const Burn& burn, const Motion& relative) {
    const Vec3 along = relative.velocity.norm() > 0 ? relative.velocity.normalized() : Vec3::UnitX();
    const Vec3 pole = relative.position.cross(along),
               normal = pole.norm() > 0 ? pole.normalized() : along.unitOrthogonal();
    return burn.prograde * along + burn.radial * along.cross(normal) + burn.normal * normal;
}

/// The velocity from which the burn leads to this one. Its speed follows from the sizes alone, and its direction by
/// iteration.
Vec3 velocityBefore(const Burn& burn, const Motion& after) {
    const double along2 = after.velocity.squaredNorm() - squared(burn.radial) - squared(burn.normal);
    for (const double sense : {1, -1}) { // a hard brake turns a body round
        const double speed = sense * std::sqrt(std::max(0.0, along2)) - burn.prograde;
        Motion before{after.position, sense * speed * after.velocity.normalized()};
        for (int pass = 0; pass < 200 && speed > 0; ++pass) {
            const Vec3 reached = before.velocity + velocityChange(burn, before);
            if ((reached - after.velocity).norm() <= 1e-14 * (speed + burn.change().norm()))
                return before.velocity;
            before.velocity = Eigen::Quaterniond::FromTwoVectors(reached, after.velocity) * before.velocity;
        }
    }
    return Vec3::Constant(NAN);
}

} // namespace

double nextSwitchTime(const OrderedBodies& bodies, double now, double direction) {
    double next = direction * INFINITY;
    const auto consider = [&](double time) {
        if (direction > 0 ? time >= now && time < next : time < now && time > next)
            next = time;
    };
    for (const Burn& burn : bodies.settings().burns)
        consider(burn.time);
    for (const ForceTerm& term : bodies.forces().terms)
        std::ranges::for_each(term.switchTimes, consider);
    return next;
}

std::vector<std::size_t> burnsAt(const OrderedBodies& bodies, double time, double direction) {
    std::vector<std::size_t> due;
    for (std::size_t k = 0; k < bodies.settings().burns.size(); ++k)
        if (bodies.settings().burns[k].time == time)
            due.push_back(k);
    if (direction < 0)
        std::ranges::reverse(due);
    return due;
}

Index burningRow(const OrderedBodies& bodies, std::size_t burn) {
    return bodies.places[bodies.scenario.bodies.find(bodies.settings().burns[burn].body)];
}

Vec3 velocityChangeOf(const OrderedBodies& bodies, std::size_t burn, const Moment& moment, double direction,
                      const State& state) {
    const ForceModel& forces = bodies.forces();
    const Vectors none;
    const Motion relative = motionFromSource({moment, forces, forces.gm, state.position, state.velocity, none},
                                             bodies.aboutPrimary(burningRow(bodies, burn)));
    const Burn& given = bodies.settings().burns[burn];
    return direction > 0 ? velocityChange(given, relative) : Vec3(velocityBefore(given, relative) - relative.velocity);
}

std::vector<Event> applyBurns(const OrderedBodies& bodies, double time, double direction, State& state) {
    std::vector<Event> events;
    for (const std::size_t number : burnsAt(bodies, time, direction)) {
        const Burn& burn = bodies.settings().burns[number];
        const Index row = burningRow(bodies, number), host = bodies.aboutPrimary(row).source;
        const Vec3 change = velocityChangeOf(bodies, number, bodies.forces().at(time), direction, state);
        if (!change.allFinite())
            throw Error(Core::tr("The run stopped at %1: no motion of “%2” before its burn leads to the one after it.")
                            .arg(describeTime(time, bodies.scenario), bodies.shownName(row)),
                        Error::Cause::runStopped);
        state.velocity.row(row) += change;
        events.push_back({.kind = Event::Kind::burn,
                          .time = time,
                          .a = burn.body,
                          .b = host < 0 ? "" : bodies.body(host).name,
                          .speed = burn.change().norm(),
                          .body = bodies.body(row).id});
    }
    return events;
}

bool hasSteadyForces(const OrderedBodies& bodies) {
    const ForceModel& forces = bodies.forces();
    return forces.major > 0 && !forces.box && !forces.evolves() && !bodies.settings().host &&
           !std::isfinite(nextSwitchTime(bodies, -INFINITY, 1));
}

void validateBurns(const Scenario& scenario) {
    if (scenario.nbody().burns.empty())
        return;
    const auto rows = scenario.bodies.rowsByName();
    for (int number = 0; const Burn& burn : scenario.nbody().burns) {
        if (!rows.contains(burn.body))
            throw Error(Core::tr("%1: %2").arg("burns." + std::to_string(number) + ": body",
                                               Core::tr("no body is named “%1”. %2").arg(excerpt(burn.body), "")));
        ++number;
    }
}

} // namespace orrery
