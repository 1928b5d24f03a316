#include "core/model/host_functions.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

const std::vector<std::string> accurateMethods{"auto", "ias15", "taylor", "saba", "hierarchical", "hybrid"};

std::vector<Event> eventsOf(const Snapshot& end, Event::Kind kind) {
    std::vector<Event> found;
    for (const Event& event : *end.events)
        if (event.kind == kind)
            found.push_back(event);
    return found;
}

Scenario starWith(const std::string& method, double radius = 0) {
    Scenario scenario = dimensionless({method});
    addBody(scenario, "star", 1, {}, radius);
    return scenario;
}

} // namespace

TEST_CASE("By default a body that reaches a surface merges, however shallow its pass") {
    const std::string method = GENERATE(from_range(accurateMethods));
    const double depth = GENERATE(0.5, 1e-7, -1e-5);
    CAPTURE(method, depth);
    Scenario scenario = starWith(method, 0.005);
    addSatellite(scenario, "comet", 0, "star", {.q = 0.005 * (1 - depth), .e = 0.99, .meanAnomaly = 180});
    CHECK(endOf(scenario, 2).state.size() == (depth > 0 ? 1 : 2));
    scenario.nbody().collisions = "none";
    CHECK(endOf(scenario, 2).state.size() == 2);
}

TEST_CASE("No method steps over a tiny target, with a giant pulling on both or a force from the host") {
    Scenario scenario = starWith("ias15");
    addSatellite(scenario, "giant", 1e-3, "star", {.a = 3});
    const Motion rock = addSatellite(scenario, "rock", 1e-25, "star", {.a = 1, .meanAnomaly = 70}).motion;
    addBody(scenario, "grain", 0, rock + Motion{{0, 0, 5e-7}, {0.3, -0.2, 0}});
    if (GENERATE(false, true))
        addHostFunctions(scenario, {.forces = {{[](const HostView& view, Vectors& push) {
                                        if (view.state.size() == 4)
                                            push.row(3) = -0.2 * view.state.velocity.row(3);
                                    }}}});
    scenario = endOf(scenario, -2.345).asScenario();
    scenario.integrator = {GENERATE("auto", "ias15", "taylor")};
    CAPTURE(scenario.integrator.method, hostFunctionsOf(scenario).forces.size());
    scenario.bodies.edit(2).radius = 1e-6;
    const std::vector<Event> hits = eventsOf(endOf(scenario, 1), Event::Kind::merge);
    REQUIRE(hits.size() == 1);
    CHECK(hits[0].time == Approx(-std::sqrt(0.75e-12 / 0.13)).margin(1e-9));
}

TEST_CASE("A probe's pass of a rock without mass, and a moon's of the star, are listed by every method") {
    const std::string method = GENERATE(from_range(accurateMethods));
    CAPTURE(method);
    Scenario scenario = starWith(method);
    addSatellite(scenario, "probe", 0, "star", {.a = 1});
    addSatellite(scenario, "rock", 0, "star", {.a = 1.01, .meanAnomaly = 3});
    scenario.nbody().events.approach = 0.05;
    const std::vector<Event> passes = eventsOf(endOf(scenario, 30), Event::Kind::approach);
    REQUIRE(passes.size() == 1);
    CHECK(passes[0].time == Approx(pi / 60 / (1 - std::pow(1.01, -1.5))).margin(1e-7));
    CHECK(passes[0].distance == Approx(0.01).margin(1e-9));

    scenario = starWith(method);
    addSatellite(scenario, "planet", 1e-3, "star", {.a = 1});
    addSatellite(scenario, "moon", 0, "planet", {.a = 0.01});
    scenario.nbody().events.approach = 0.995;
    const double month = 2 * pi / (std::sqrt(1e3) - 1); // it is nearest at each new moon
    CHECK(eventsOf(endOf(scenario, 10 * month), Event::Kind::approach).size() == 10);
}

TEST_CASE("A transit crosses a disc, of either star of a pair, and needs no parent") {
    const std::string method = GENERATE("auto", "ias15", "saba", "leapfrog");
    CAPTURE(method);
    Scenario scenario = starWith(method, 0.01);
    scenario.nbody().events.transit = {1, 0, 0};
    const auto circling = [](double a, double tilt) {
        return Motion{{0, -a, 0}, Vec3(std::cos(tilt), 0, std::sin(tilt)) / std::sqrt(a)};
    };
    addBody(scenario, "grazing", 1e-12, circling(1, 0.0109), 0.001);
    addBody(scenario, "missing", 1e-12, circling(2, 0.0056), 0.001);
    const std::vector<Event> transits = eventsOf(endOf(scenario, 60), Event::Kind::transit);
    REQUIRE(transits.size() == 10);
    for (double turn = 0.25; const Event& transit : transits) {
        CHECK(transit.a == "grazing");
        CHECK(transit.time == Approx(2 * pi * turn++).margin(method == "leapfrog" ? 0.05 : 1e-7));
    }

    const Snapshot pair = endOf(scenarioFrom(R"("units": "nbody", "events": {"transit": [1, 0, 0]}, "bodies": [
        {"name": "A", "mass": 0.6, "radius": 0.003}, {"name": "B", "mass": 0.4, "radius": 0.003, "parent": "A", "orbit": {"a": 0.02}},
        {"name": "p", "parent": "A", "orbit": {"a": 1, "M": 270, "about": ["A", "B"]}}])"),
                                3);
    for (const char* star : {"A", "B"})
        CHECK(std::ranges::any_of(*pair.events, [&](const Event& event) { return event.a == "p" && event.b == star; }));
}

TEST_CASE("An escape that begins outside the limit is listed once") {
    Scenario scenario = starWith(GENERATE("auto", "wh"));
    addSatellite(scenario, "craft", 0, "star", {.q = 1, .e = 0.95});
    scenario.nbody().events.escape = 10;
    scenario.nbody().burns = {{"craft", 100, 1}};
    Run run(scenario);
    run.advanceTo(300);
    const std::vector<Event> escapes = eventsOf(endOf(throughFile(run.save()), 1000), Event::Kind::escape);
    REQUIRE(escapes.size() == 1);
    CHECK(escapes[0].time == Approx(100).margin(1e-9));
}

TEST_CASE("An event can stop a run at its exact time, or remove the body") {
    Scenario scenario = starWith(GENERATE(from_range(accurateMethods)));
    CAPTURE(scenario.integrator.method);
    addSatellite(scenario, "near", 0, "star", {.a = 0.5});
    addSatellite(scenario, "far", 0, "star", {.a = 4, .e = 0.5});
    const double anomaly = GENERATE(2.0, pi - 1e-3), when = 8 * (anomaly - 0.5 * std::sin(anomaly));
    scenario.nbody().events.beyond = 4 * (1 - 0.5 * std::cos(anomaly));
    scenario.nbody().events.onBeyond = "stop";
    Run run(scenario);
    run.obeyStops();
    for (const double time : {when, when + 16 * pi}) {
        run.advanceTo(100);
        CHECK(run.isAtStop());
        CHECK(run.time() == Approx(time).margin(1e-6));
    }
    run.advanceTo(100);
    CHECK(run.time() == 100);

    scenario.nbody().events.onBeyond = "remove";
    const Snapshot end = endOf(scenario, 100);
    REQUIRE(end.state.size() == 2);
    CHECK(end.nameAt(1) == "near");
    CHECK(end.report.accuracy < 1e-6);
}

TEST_CASE("A moon without a parent has its elements and burns about its planet") {
    Scenario scenario = systemWithMoons();
    const Index moon = scenario.bodies.find("moon"), planet = scenario.bodies.find("outer");
    scenario.nbody().burns = {{"moon", 0.1, 0.01}};
    const Motion withParent = motionOf(endOf(scenario, 1), "moon");
    scenario.bodies.edit(moon).parent.clear();
    CHECK(hostOf(scenario, moon) == planet);
    CHECK(hostRows(scenario)[moon] == planet);
    CHECK((motionOf(endOf(scenario, 1), "moon") - withParent).position.norm() < 1e-9);
}

} // namespace orrery
