#pragma once

#include "core/formats/examples.h"
#include "core/formats/scenario_file.h"
#include "core/orbits/elements.h"
#include "core/orbits/generators.h"
#include "core/run/run.h"
#include "tests/support/catch.h"

namespace orrery {

inline constexpr double day = 86400, year = 365.25 * day;

/// An empty scenario with G = 1.
inline Scenario dimensionless(const IntegratorSettings& integrator = {}) {
    Scenario scenario;
    scenario.units = Units::nbody();
    scenario.integrator = integrator;
    return scenario;
}

inline Body& addBody(Scenario& scenario, const std::string& name, double mass, const Motion& motion = {},
                     double radius = 0) {
    Body body;
    body.name = name;
    body.mass = mass;
    body.radius = radius;
    body.motion = motion;
    scenario.bodies.add(body);
    return scenario.bodies.edit(scenario.bodies.size() - 1);
}

inline Body& addSatellite(Scenario& scenario, const std::string& name, double mass, const std::string& parent,
                          const Orbit& orbit) {
    const Body host = scenario.bodies[scenario.bodies.find(parent)];
    Body& body = addBody(scenario, name, mass, host.motion + motionOn(orbit, host.mass + mass));
    body.parent = parent;
    return body;
}

/// Two giants and a test particle, with the star not listed first.
inline Scenario planetarySystem(const IntegratorSettings& integrator = {}) {
    Scenario scenario = dimensionless(integrator);
    addBody(scenario, "dust", 0, motionOn({.a = 4.5, .e = 0.1, .i = 20, .meanAnomaly = 250}, 1));
    addBody(scenario, "star", 1);
    addSatellite(scenario, "inner", 1e-3, "star", {.a = 1, .e = 0.2, .i = 5, .meanAnomaly = 40});
    addSatellite(scenario, "outer", 1e-3, "star", {.a = 2.4, .e = 0.1, .node = 70, .meanAnomaly = 100});
    return scenario;
}

inline Scenario systemWithMoons(const IntegratorSettings& integrator = {}) {
    Scenario scenario = planetarySystem(integrator);
    addSatellite(scenario, "moon", 1e-7, "outer", {.a = 0.008, .e = 0.02, .i = 10});
    addSatellite(scenario, "far moon", 1e-7, "outer", {.a = 0.02, .e = 0.05, .meanAnomaly = 100});
    addSatellite(scenario, "moonlet", 0, "inner", {.a = 0.006, .i = 150});
    return scenario;
}

/// `members` are those of a scenario file, without its format and version.
inline Scenario scenarioFrom(const std::string& members, const std::vector<Override>& overrides = {}) {
    return ScenarioSource::fromText(R"({"format": "orrery-scenario", "version": 1, )" + members + "}").read(overrides);
}

inline Scenario throughFile(const Scenario& scenario) {
    return parseScenario(scenarioText(scenario));
}

inline Orbit orbitAboutParent(const Snapshot& snapshot, const std::string& name) {
    const Scenario& scenario = *snapshot.scenario;
    const Index row = scenario.bodies.find(name), parent = scenario.bodies.find(scenario.bodies[row].parent);
    return orbitOf(snapshot.state[row] - snapshot.state[parent], scenario.gm(row) + scenario.gm(parent));
}

inline Scenario plummerSphere(int count, const IntegratorSettings& integrator = {}) {
    Scenario scenario = dimensionless(integrator);
    generate({.kind = "plummer", .count = count, .mass = 1, .outer = 1}, scenario);
    return scenario;
}

inline Snapshot endOf(const Scenario& scenario, double until) {
    Run run(scenario);
    run.advanceTo(until);
    return run.snapshot();
}

inline Motion motionOf(const Snapshot& snapshot, const std::string& name) {
    return snapshot.state[snapshot.scenario->bodies.find(name)];
}

inline bool sameBits(const State& a, const State& b) {
    return a.size() == b.size() && a.position == b.position && a.velocity == b.velocity;
}

inline double largestGap(const Vectors& a, const Vectors& b) {
    return (a - b).rowwise().norm().maxCoeff<Eigen::PropagateNaN>();
}

inline std::vector<std::string> methodIds() {
    std::vector<std::string> ids;
    for (const Integrator& method : integrators())
        ids.push_back(method.id);
    return ids;
}

} // namespace orrery
