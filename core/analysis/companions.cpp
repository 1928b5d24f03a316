#include "core/analysis/companions.h"

#include "core/model/body_names.h"
#include "core/orbits/elements.h"

namespace orrery {
namespace {

double distanceBetween(const Body& a, const Body& b) {
    return (a.motion.position - b.motion.position).norm();
}

/// The middle one of the distances of the host's satellites, or else a length that suits the units.
double usualDistance(const Scenario& scenario, Index host) {
    const std::vector<Index> hosts = hostRows(scenario);
    std::vector<double> distances;
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        if (hosts[row] == host)
            distances.push_back(distanceBetween(scenario.bodies[row], scenario.bodies[host]));
    if (distances.empty())
        return std::max(60 * scenario.bodies[host].radius, scenario.units.isDimensionless() ? 1 : 0.0);
    const auto middle = distances.begin() + std::ssize(distances) / 3;
    std::nth_element(distances.begin(), middle, distances.end());
    return *middle;
}

/// The first distance, going inward, that no satellite of the host is near; `wanted` if there is none.
double clearDistance(const Scenario& scenario, Index host, double wanted, double least) {
    for (double distance = wanted; distance > std::max(least, wanted / 50); distance /= 1.2) {
        const auto isNear = [&](const Body& other) {
            return other.mass > 0 && std::abs(std::log(distanceBetween(other, scenario.bodies[host]) / distance)) < 0.5;
        };
        if (std::none_of(scenario.bodies.begin(), scenario.bodies.end(), isNear))
            return distance;
    }
    return wanted;
}

} // namespace

double hillRadiusOf(const Scenario& scenario, Index row) {
    const Index host = hostOf(scenario, row);
    if (host < 0 || scenario.bodies[host].mass == 0)
        return INFINITY;
    return hillRadius(distanceBetween(scenario.bodies[row], scenario.bodies[host]), scenario.bodies[row].mass,
                      scenario.bodies[host].mass);
}

Body companionFor(const Scenario& scenario, Index host, Companion kind) {
    if (kind == Companion::comet)
        host = scenario.bodies.heaviest();
    const Body& parent = scenario.bodies[host];
    const double hill = hillRadiusOf(scenario, host), room = hill / 3;
    if (parent.mass == 0 || room < 1.06 * parent.radius)
        throw Error(Core::tr("%1 is too light to hold a satellite.").arg(displayName(parent.name)));
    double usual = std::isfinite(hill) ? hill / 5 : usualDistance(scenario, host);
    if (usual == 0)
        usual = si::au / scenario.units.inSi(dimension::length);

    Body body;
    body.parent = parent.name;
    Orbit orbit{.trueAnomaly = 137.5 * static_cast<double>(scenario.bodies.size())}; // no two start in one place
    if (kind == Companion::moon) {
        orbit.a = std::clamp(clearDistance(scenario, host, usual, 3 * parent.radius), 1.06 * parent.radius, room);
        body.mass = 1e-4 * parent.mass;
        body.radius = parent.radius * std::cbrt(1e-4);
    } else if (kind == Companion::spacecraft) {
        const bool aboutStar = !std::isfinite(hill) && parent.look().surface == "star";
        orbit.a = aboutStar || parent.radius == 0 ? clearDistance(scenario, host, usual, 0) : 1.06 * parent.radius;
        body.editLook().colour = "#7dffb0";
    } else {
        orbit = {.q = std::max(0.4 * usual, 3 * parent.radius),
                 .e = 0.9,
                 .i = 12,
                 .peri = *orbit.trueAnomaly,
                 .trueAnomaly = -130};
        body.editLook().colour = "#bfe6ff";
    }
    body.motion = parent.motion + motionOn(orbit, scenario.units.gravitationalConstant() * (parent.mass + body.mass));
    return body;
}

} // namespace orrery
