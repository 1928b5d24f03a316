#include "core/fitting/passes.h"

#include "core/base/roots.h"
#include "core/orbits/elements.h"
#include "core/sky/orientation.h"
#include "core/sky/site.h"

namespace orrery {

PassFinder::PassFinder(const PlanetTable& table, double start, double height) : m_table(table), m_start(start) {
    const Scenario& scenario = table.scenario();
    const std::vector<Index> hosts = hostRows(scenario);
    for (Index row = 0; row < table.majors(); ++row) {
        const Body& body = table.bodies().body(row);
        Index planet = table.bodies().order[row];
        while (hosts[planet] >= 0 && hosts[hosts[planet]] >= 0)
            planet = hosts[planet];
        const Body &outer = scenario.bodies[planet], &sun = table.bodies().body(table.sun());
        Target target{row, body.radius,
                      row == table.sun()
                          ? 10 * body.radius
                          : 5 * hillRadius((outer.motion - sun.motion).position.norm(), outer.mass, sun.mass),
                      0};
        if (isRealEarth(body, scenario)) {
            const Ellipsoid shape(body, scenario);
            target.radius = shape.radius + height;
            target.polarDrop = shape.radius * shape.flattening;
        }
        if (target.radius > 0)
            m_targets.push_back(target);
    }
}

std::optional<Pass> PassFinder::passIn(const FlightStep& step, const Target& target) const {
    const auto relativeAt = [&](double time) { return step.at(0, time) - m_table.at(target.row, time); };
    const auto closing = [&](double time) {
        const Motion relative = relativeAt(time);
        return -relative.position.dot(relative.velocity);
    };
    const auto altitude = [&](double time) {
        const Vec3 position = relativeAt(time).position;
        if (target.polarDrop == 0 || position.norm() > 2 * target.radius)
            return position.norm() - target.radius;
        const Vec3 own = earthOrientationAt(m_table.scenario().dateAt(time)).equator.transpose() * position;
        return (std::hypot(own.head<2>().norm() / target.radius, own.z() / (target.radius - target.polarDrop)) - 1) *
               target.radius;
    };
    const double tolerance = 1e-9 * step.series.span;
    const bool turns = closing(step.end()) <= 0;
    double time = turns ? findZero(closing, step.start, step.end(), tolerance) : step.end();
    const bool strikes = altitude(time) <= 0;
    if (strikes)
        time = findZero(altitude, step.start, time, tolerance);
    const Motion relative = relativeAt(time);
    if ((!turns && !strikes) || relative.position.norm() > target.reach)
        return std::nullopt;

    const double gm = m_table.bodies().forces().gm[target.row], radius = target.radius - target.polarDrop / 3;
    const double grazing =
        radius * std::sqrt(relative.velocity.squaredNorm() + 2 * gm * (1 / radius - 1 / relative.position.norm()));
    Pass pass{target.row, time, relative, strikes, relative.position.cross(relative.velocity) / grazing};
    const Eigen::MatrixXd changes = step.slopesAt(time);
    pass.slopes.resize(4, changes.cols());
    for (Index k = 0; k < changes.cols(); ++k) {
        const Vec3 moved = changes.col(k).head<3>(), sped = changes.col(k).tail<3>();
        pass.slopes.col(k) << (moved.cross(relative.velocity) + relative.position.cross(sped)) / grazing,
            moved.dot(relative.position.normalized());
    }
    return pass;
}

PassFinder::Flight PassFinder::fly(const SmallBody& body, double until, const std::vector<TermNumber>* varied,
                                   const Eigen::MatrixXd& spread) const {
    GuidedFlight flight(m_table, m_start, {&body, 1}, varied);
    Flight found;
    State planets(m_table.majors());
    while (const std::optional<FlightStep> step = flight.step(until)) {
        if (spread.size() > 0)
            found.widest = std::max(found.widest, (step->slopesAt(step->end()).topRows<3>() * spread).norm());
        m_table.writeMajors(step->start, planets);
        const Motion start = step->at(0, step->start);
        for (const Target& target : m_targets) {
            const Motion relative = start - planets[target.row];
            // No step covers as much as the distance to a planet.
            if (relative.position.dot(relative.velocity) >= 0 || relative.position.norm() > 3 * target.reach)
                continue;
            if (std::optional<Pass> pass = passIn(*step, target)) {
                found.passes.push_back(std::move(*pass));
                if (found.passes.back().strikes)
                    return found;
            }
        }
    }
    return found;
}

} // namespace orrery
