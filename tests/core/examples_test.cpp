#include "core/base/dates.h"
#include "core/orbits/kepler.h"
#include "tests/core/systems.h"

namespace orrery {
TEST_CASE("Every gravity example runs for a moment without a warning, and its view names real bodies") {
    const std::string id =
        GENERATE("solar-system", "solar-system-moons", "saturn", "mercury-precession", "trojans", "gravity-assist",
                 "asteroid-belt", "trappist-1", "figure-eight", "pythagorean", "arenstorf", "pleiades", "galaxies",
                 "solar-system-precise", "apophis", "resonance", "kozai", "dust", "re-entry", "tidal-tails",
                 "hot-jupiter", "2008-tc3", "trappist-1-masses");
    CAPTURE(id);
    const Scenario scenario = loadExample(id);
    const ViewSettings& view = scenario.view;
    for (const std::string& name : {view.follow, view.selected, view.frameBody, view.framePartner})
        CHECK((name.empty() || scenario.bodies.find(name) >= 0));
    const Snapshot end = endOf(scenario, view.speed / 10);
    CHECK(end.report.warning.empty());
    CHECK(std::abs(end.diagnostics.energyError) < (end.report.tree ? 1e-3 : 1e-7));
}

TEST_CASE("Relativity turns Mercury's perihelion by 43 arcseconds a century") {
    Scenario scenario = loadExample("mercury-precession");
    scenario.nbody().forces.relativity = GENERATE(true, false);
    const double turn = orbitAboutParent(endOf(scenario, 100 * year), "Mercury").peri -
                        orbitAboutParent(endOf(scenario, 0), "Mercury").peri;
    CHECK(turn * 3600 == Approx(scenario.nbody().forces.relativity ? 42.98 : 0).margin(0.2));
}

TEST_CASE("TRAPPIST-1's planets transit within five minutes of when they were seen to, four years on") {
    Run run(loadExample("trappist-1"));
    const std::map<double, std::string> observed{{8769.94191, "b"}, {8777.05830, "c"}, {8374.794521, "d"},
                                                 {8770.47845, "e"}, {8785.38901, "f"}, {8777.17395, "g"},
                                                 {8769.83809, "h"}}; // BJD - 2450000, from Agol et al. 2021
    for (const auto& [date, planet] : observed) {
        run.advanceTo(date - 7257.93115525);
        const Motion relative = motionOf(run.snapshot(), planet) - run.snapshot().state[0];
        CAPTURE(planet);
        CHECK(relative.position.y() < 0); // the Earth lies toward -y
        CHECK(std::abs(relative.position.x() / relative.velocity.x()) * 24 * 60 < 5);
    }
}

TEST_CASE("The periodic orbits close") {
    const Scenario eight = loadExample("figure-eight");
    CHECK(largestGap(endOf(eight, 6.32591398).state.position, eight.bodies.state().position) < 1e-7);
    const double period = 17.06521656015796;
    const Vec3 craft = motionOf(endOf(loadExample("arenstorf"), period), "Probe").position;
    CHECK((craft - 0.994 * Vec3(std::cos(period), std::sin(period), 0)).norm() < 1e-9);
}

TEST_CASE("The Pleiades end where the Test Set for IVP Solvers has them") {
    const State end = endOf(loadExample("pleiades"), 3).state;
    CHECK((end[0].position - Vec3(0.3706139143970502, -3.943437585517392, 0)).norm() < 1e-11);
    CHECK((end[6].position - Vec3(-0.7003092922212495, 1.091449240428980, 0)).norm() < 1e-11);
}

TEST_CASE("The moons keep their published periods") {
    const std::map<std::string, double> periods{{"Phobos", 0.31891023},  {"Io", 1.769137786},  {"Callisto", 16.6890184},
                                                {"Enceladus", 1.370218}, {"Titan", 15.945421}, {"Ariel", 2.520379},
                                                {"Triton", 5.876854},    {"Charon", 6.38723}}; // sidereal, in days
    const Scenario scenario = loadExample("solar-system-moons");
    CHECK(scenario.bodies.size() == 31);
    const Snapshot start = endOf(scenario, 0);
    for (const auto& [moon, period] : periods) {
        const Snapshot end = endOf(scenario, 20 * period * day);
        const std::string planet = scenario.bodies[scenario.bodies.find(moon)].parent;
        const Vec3 before = (motionOf(start, moon) - motionOf(start, planet)).position,
                   after = (motionOf(end, moon) - motionOf(end, planet)).position;
        CAPTURE(moon);
        CHECK(end.report.accuracy < 1e-4);
        CHECK((after - before).norm() < 0.01 * before.norm());
    }
}

TEST_CASE("The solar system stays within 40 km of DE421 for 50 years either way") {
    // From the Sun, in km, as JPL's DE421 has them.
    const auto [years, mercury, moon, mars] =
        GENERATE(table<double, Vec3, Vec3, Vec3>({{50,
                                                   {-26854918.7, 40064070.2, 5736826.6},
                                                   {-25313234.4, 144966033.1, 5936.4},
                                                   {-230864175.1, -75335918.5, 4069351.0}},
                                                  {-50,
                                                   {48003190.8, 14839396.9, -3200875.6},
                                                   {-27147581.9, 144881498.2, 42559.2},
                                                   {-208771873.2, 135295780.4, 7985337.1}}}));
    const Snapshot end = endOf(loadExample("solar-system"), years * year);
    for (const auto& [name, truth] : {std::pair{"Mercury", mercury}, {"Moon", moon}, {"Mars", mars}})
        CHECK((motionOf(end, name).position - motionOf(end, "Sun").position - truth).norm() < 40);
}

TEST_CASE("The moons are where JPL Horizons has them after 19.6 days") {
    const Snapshot end = endOf(loadExample("solar-system-moons"), 19.58715491 * day);
    const std::map<std::string, Vec3> fromPlanet{{"Callisto", {-1496272.8, 1162418.1, 18138.2}},
                                                 {"Iapetus", {1961604.4, -2904958.5, 293357.9}},
                                                 {"Miranda", {-6365.3, -15860.2, -128567.6}},
                                                 {"Triton", {311978.5, 154698.8, -67766.9}},
                                                 {"Charon", {-11400.0, -15266.1, -4596.1}}}; // km
    for (const auto& [moon, truth] : fromPlanet) {
        const std::string planet = end.scenario->bodies[end.scenario->bodies.find(moon)].parent;
        CAPTURE(moon);
        CHECK(((motionOf(end, moon) - motionOf(end, planet)).position - truth).norm() < 10);
    }
}

TEST_CASE("Auto keeps the solar system accurate for centuries, without a change of plan") {
    const Snapshot end = endOf(loadExample("solar-system"), 300 * year);
    CHECK(end.report.accuracy < 1e-3);
    CHECK(end.events->empty());
}

TEST_CASE("A frame of Saturn's moons costs little, however slow the planet is") {
    const Scenario scenario = loadExample("saturn");
    CHECK(endOf(scenario, 0).report.step < 100 * day);
}

TEST_CASE("Jupiter opens the gap in the belt at 3.28 au") {
    Scenario scenario = loadExample("asteroid-belt");
    scenario.integrator = {"wh", 0.25};
    const Snapshot end = endOf(scenario, 3000);
    int inGap = 0, beside = 0;
    for (Index row = 3; row < end.state.size(); ++row) {
        const double a = *orbitOf(end.state[row] - end.state[0], scenario.gm(0)).a;
        inGap += std::abs(a - 3.29) < 0.02 ? 1 : 0;
        beside += std::abs(a - 3.1) < 0.02 ? 1 : 0;
    }
    CHECK(inGap < beside / 2);
}

TEST_CASE("Jupiter throws the probe out of the solar system") {
    const Scenario scenario = loadExample("gravity-assist");
    const Snapshot end = endOf(scenario, 10);
    CHECK(orbitAboutParent(endOf(scenario, 0.5), "Probe").e < 0.85);
    CHECK(orbitAboutParent(end, "Probe").e > 1.2);
    REQUIRE(end.events->size() == 2);
    CHECK_THAT(describeEvent(end.events->front(), end.scenario->units), mentions("Jupiter"));
}

TEST_CASE("Apophis passes the Earth when and where JPL predicts") {
    const Scenario scenario = loadExample("apophis");
    const double pass = dateFromJulian(2462240.4070919) - scenario.epoch.value_or(0);
    const Snapshot end = endOf(scenario, pass + day);
    REQUIRE(end.events->size() == 1);
    const Event& found = end.events->front();
    CHECK(found.b == "Earth");
    CHECK(found.time == Approx(pass).margin(2).epsilon(0));
    CHECK(found.distance == Approx(38'012).margin(3));
}

TEST_CASE("A Kozai cycle reaches the eccentricity of quadrupole theory") {
    Run run(loadExample("kozai"));
    double most = 0;
    for (int time = 0; time < 2500; time += 10) {
        run.advanceTo(time);
        most = std::max(most, orbitAboutParent(run.snapshot(false), "Planet").e);
    }
    CHECK(most == Approx(std::sqrt(1 - 5.0 / 3 * squared(std::cos(70 * pi / 180)))).margin(0.02));
}

TEST_CASE("Tides turn the planet's eccentric orbit into a hot Jupiter's") {
    const Snapshot end = endOf(loadExample("hot-jupiter"), 200);
    CHECK(*orbitAboutParent(end, "Planet").a < 0.04);
    CHECK(end.diagnostics.angularMomentumError < 1e-6);
}

TEST_CASE("Migration locks the planets at two turns to one") {
    const Snapshot end = endOf(loadExample("resonance"), 2500);
    const double outer = *orbitAboutParent(end, "Outer").a;
    CHECK(outer < 1.56);
    CHECK(std::pow(outer / *orbitAboutParent(end, "Inner").a, 1.5) == Approx(2).margin(0.03));
}

TEST_CASE("Each Trojan stays on its own side of Jupiter") {
    Run run(loadExample("trojans"));
    for (int time = 0; time < 600; time += 10) {
        run.advanceTo(time);
        const State state = run.snapshot().state;
        for (Index row = 2; row < state.size(); ++row) {
            const double side = (state[1] - state[0]).position.cross((state[row] - state[0]).position).z();
            REQUIRE((side > 0) == (row < 6));
        }
    }
}

} // namespace orrery
