#include "core/orbits/rotation.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

const std::string astronomical = R"("units": {"length": "au", "time": "d", "mass": "Msun"}, )";

/// A planet with G M = 1 and a radius of 0.1, and a moon on a circle of radius 1.
Scenario planetAndMoon(const std::string& term, const std::string& planet = "", double moonMass = 0) {
    return scenarioFrom(Text(R"("units": "nbody", "forces": {"terms": [%1]}, "bodies": [
        {"name": "planet", "mass": 1, "radius": 0.1 %2},
        {"name": "moon", "parent": "planet", "mass": %3, "orbit": {"a": 1}}])")
                            .arg(term, planet, formatNumber(moonMass)));
}

Scenario sunAndGrain(const std::string& term) {
    return scenarioFrom(astronomical + R"("forces": {"terms": [)" + term + R"(]}, "bodies": [
        {"name": "Sun", "mass": 1}, {"name": "grain", "parent": "Sun", "orbit": {"a": 2}}])");
}

double axisAt(const Scenario& scenario, double time) {
    return *orbitAboutParent(endOf(scenario, time), scenario.bodies[1].name).a;
}

/// Settings that each add one force to a planet with two moons.
const std::map<std::string, std::string> forcesOnMoons{
    {"migration", R"({"terms": [{"kind": "migration", "tau_a": -2000, "tau_e": -500}]})"},
    {"type-1-migration", R"({"terms": [{"kind": "type-1-migration", "bodies": ["Planet"], "surface_density": 1e-7,
                              "radius": 1}]})"},
    {"radiation",
     R"({"terms": [{"kind": "radiation", "source": "Star", "bodies": ["Planet", "Dust"], "beta": 0.01}]})"},
    {"drag", R"({"terms": [{"kind": "drag", "source": "Planet", "bodies": ["Moon", "Dust"], "density": 1,
                  "scale_height": 0.02, "area_over_mass": 0.2}]})"},
    {"tide", R"({"terms": [{"kind": "tide", "source": "Planet", "bodies": ["Moon"], "k2": 50, "lag": 0.1}]})"},
    {"nongravitational", R"({"terms": [{"kind": "nongravitational", "source": "Star", "bodies": ["Planet"],
                              "A1": 1e-6, "A2": 2e-6, "A3": -1e-6, "law": "water-ice"}]})"},
    {"potential",
     R"({"terms": [{"kind": "potential", "shape": "miyamoto-nagai", "mass": 0.1, "scale": 1, "height": 0.1}]})"},
    {"mass-change", R"({"terms": [{"kind": "mass-change", "bodies": ["Planet"], "tau": -3000}]})"},
    {"thrust",
     R"({"terms": [{"kind": "thrust", "bodies": ["Planet", "Dust"], "acceleration": 1e-6, "from": -7.7, "to": 9.1}]})"},
    {"relativity", R"({"relativity": true})"}};

Scenario moonsUnder(const std::string& forces, const IntegratorSettings& integrator, const std::string& figure = "") {
    Scenario scenario = scenarioFrom(astronomical + R"("forces": )" + forces + R"(, "bodies": [
        {"name": "Star", "mass": 1},
        {"name": "Planet", "parent": "Star", "mass": 1e-3, "radius": 0.002, "pole": [0.3, 0, 1], "spin_period": 2,
         "orbit": {"a": 1.5, "e": 0.05, "i": 4})" +
                                     figure + R"(},
        {"name": "Moon", "parent": "Planet", "mass": 2e-6, "orbit": {"a": 0.008, "e": 0.03, "i": 10}},
        {"name": "Dust", "parent": "Planet", "orbit": {"a": 0.02, "e": 0.02, "M": 90}}])");
    scenario.integrator = integrator;
    return scenario;
}

} // namespace

TEST_CASE("Migration changes a and e by their exponentials, forward and backward") {
    Scenario scenario = planetAndMoon(R"({"kind": "migration", "tau_a": -4000, "tau_e": -1500})");
    scenario.bodies.edit(1).motion = motionOn({.a = 1, .e = 0.4}, 1);
    const double time = GENERATE(600.0, -600.0);
    const Orbit orbit = orbitAboutParent(endOf(scenario, time), "moon");
    CHECK(*orbit.a == Approx(std::exp(-time / 4000)).epsilon(2e-3));
    CHECK(orbit.e == Approx(0.4 * std::exp(-time / 1500)).epsilon(3e-3));
}

TEST_CASE("Damping acts about both stars of a pair, and leaves an unbound body alone") {
    const Snapshot end = endOf(
        scenarioFrom(
            R"("units": "nbody", "forces": {"terms": [{"kind": "migration", "bodies": ["p", "visitor"], "tau_e": -100}]},
        "bodies": [{"name": "A", "mass": 0.6}, {"name": "B", "mass": 0.4, "parent": "A", "orbit": {"a": 0.1}},
        {"name": "p", "parent": "B", "orbit": {"a": 1, "e": 0.2, "about": ["A", "B"]}},
        {"name": "visitor", "orbit": {"q": 5, "e": 1.5, "about": ["A", "B"]}}])"),
        100);
    const auto eccentricityOf = [&](Index row) {
        return orbitOf(end.state[row] - end.state[0] * 0.6 - end.state[1] * 0.4, 1).e;
    };
    CHECK(eccentricityOf(2) == Approx(0.2 / std::numbers::e).epsilon(0.1));
    CHECK(eccentricityOf(3) == Approx(1.5).epsilon(1e-3));
}

TEST_CASE("A disc damps the tilt, can keep angular momentum, and stops a planet at its edge") {
    Scenario scenario = planetAndMoon(R"({"kind": "migration", "tau_e": -100, "law": "papaloizou-larwood"})");
    scenario.bodies.edit(1).motion = motionOn({.a = 1, .e = 0.3}, 1);
    CHECK(axisAt(scenario, 1200) == Approx(0.91).epsilon(1e-6));
    scenario = planetAndMoon(R"({"kind": "migration", "tau_i": -300})");
    scenario.bodies.edit(1).motion = motionOn({.a = 1, .i = 2}, 1);
    CHECK(orbitAboutParent(endOf(scenario, 300), "moon").i == Approx(2 / std::numbers::e).epsilon(0.01));
    CHECK(axisAt(planetAndMoon(R"({"kind": "migration", "tau_a": -200, "edge": 0.7})"), 400) ==
          Approx(0.7).epsilon(1e-3));
}

TEST_CASE("Type I migration has the time scales of Tanaka, Takeuchi and Ward") {
    Scenario scenario = planetAndMoon(
        R"({"kind": "type-1-migration", "surface_density": 1e-4, "aspect_ratio": 0.05, "radius": 1})", "", 1e-5);
    scenario.bodies.edit(1).motion = motionOn({.a = 1, .e = 0.002}, 1 + 1e-5);
    const double wave = std::pow(0.05, 4) / 1e-9, time = 400 * pi;
    const Orbit orbit = orbitAboutParent(endOf(scenario, time), "moon");
    CHECK(1 - *orbit.a == Approx(time * 3.8 * squared(0.05) / wave).epsilon(0.02));
    CHECK(orbit.e == Approx(0.002 * std::exp(-0.78 * time / wave)).epsilon(0.01));
}

TEST_CASE("A fall through a cusp comes back to where it began") {
    const std::string shape = GENERATE("hernquist", "nfw");
    Scenario scenario = scenarioFrom(R"("units": "nbody", "bodies": [{"name": "star", "position": [0.6, 0.8, 0]}],
        "forces": {"terms": [{"kind": "potential", "mass": 1, "scale": 1, "shape": ")" +
                                     shape + "\"}]}");
    scenario.integrator.method = GENERATE("auto", "ias15", "taylor", "dopri5");
    CAPTURE(shape, scenario.integrator.method);
    // A quarter of the period, as the integral of dr / v with r = 1 - u².
    const auto potential = [&](double r) { return shape == "nfw" ? -std::log1p(r) / r : -1 / (1 + r); };
    double quarter = 0;
    for (int k = 0; k < 4000; ++k) {
        const double u = (k + 0.5) / 4000;
        quarter += 2 * u / 4000 / std::sqrt(2 * (potential(1) - potential(1 - u * u)));
    }
    CHECK((endOf(scenario, 12 * quarter).state[0].position - Vec3(0.6, 0.8, 0)).norm() < 1e-8);
    CHECK(endOf(scenario, 11 * quarter).state[0].position.norm() < 1e-5);
}

TEST_CASE("A Love number raises the bulge that the spin calls for") {
    const std::string spin = R"(, "spin_period": 0.5, "pole": [0.5, 0, 1], )";
    const double j2 = 0.4 * squared(2 * pi / 0.5) * cubed(0.1) / 3;
    const Vectors yielding = endOf(planetAndMoon("", spin + R"("love_number": 0.4)"), 50).state.position;
    CHECK(largestGap(yielding, endOf(planetAndMoon("", spin + R"("j2": )" + formatNumber(j2)), 50).state.position) <
          1e-9);
    CHECK(largestGap(yielding, endOf(planetAndMoon(""), 50).state.position) > 1e-3);
}

TEST_CASE("Under every accurate method, spin and orbit together keep their angular momentum, and the spin its phase") {
    Scenario scenario =
        planetAndMoon(R"({"kind": "tide", "source": "planet", "k2": 3000, "lag": 0.1})",
                      R"(, "spin_period": 2, "moment_of_inertia": 0.01, "j2": 0.3, "pole": [0.5, 0, 1])", 0.05);
    const auto angularMomentum = [](const Snapshot& now) {
        const Body& planet = now.scenario->bodies[0];
        return Vec3(0.01 * 2 * pi / planet.figure().spinPeriod * planet.pole.normalized() +
                    now.state[0].position.cross(now.state[0].velocity) +
                    0.05 * now.state[1].position.cross(now.state[1].velocity));
    };
    const auto meridianIn = [](const Snapshot& now) {
        return Vec3(Rotation(now.scenario->bodies[0], *now.scenario).axesAt(now.time).col(0));
    };
    scenario.integrator = {"ias15"};
    const Snapshot start = endOf(scenario, 0), truth = endOf(scenario, 100);
    CHECK(truth.scenario->bodies[0].figure().spinPeriod > 2.1);
    scenario.integrator =
        GENERATE(IntegratorSettings{"taylor"}, IntegratorSettings{"dopri5"}, IntegratorSettings{"saba", 0.05},
                 IntegratorSettings{"hybrid", 0.02}, IntegratorSettings{"hierarchical", 0.02});
    CAPTURE(scenario.integrator.method);
    const Snapshot end = endOf(scenario, 100);
    CHECK((angularMomentum(end) - angularMomentum(start)).norm() < 1e-9);
    CHECK(largestGap(end.state.position, truth.state.position) < 1e-5);
    CHECK((meridianIn(end) - meridianIn(truth)).norm() < 2e-3);
}

TEST_CASE("The work of a term is counted in relativity's energy and momenta too") {
    Scenario scenario = scenarioFrom(astronomical + R"("forces": {"relativity": true, "terms": [
        {"kind": "migration", "tau_a": -40, "tau_e": -30}, {"kind": "thrust", "bodies": ["B"], "acceleration": 1e-4}]},
        "bodies": [{"name": "A", "mass": 1, "velocity": [0.01, 0, 0]},
        {"name": "B", "parent": "A", "mass": 0.5, "orbit": {"a": 0.05, "e": 0.3, "i": 20}}])");
    scenario.integrator.method = GENERATE("ias15", "taylor");
    const Snapshot end = endOf(scenario, 20);
    CHECK(*orbitAboutParent(end, "B").a < 0.04); // which changes the post-Newtonian energy by a part in 1e6
    CHECK(std::abs(end.diagnostics.energyError) < 1e-10);
    CHECK(end.diagnostics.angularMomentumError < 1e-10);
}

TEST_CASE("A locked planet on a circle feels no tide") {
    const Scenario scenario = scenarioFrom(
        R"("units": "nbody", "forces": {"terms": [{"kind": "tide", "source": "b", "k2": 0.5, "lag": 0.03}]},
        "bodies": [{"name": "star", "mass": 1}, {"name": "b", "mass": 1e-3, "radius": 0.03, "locked": true, "parent": "star", "orbit": {"a": 1}}])");
    CHECK(axisAt(scenario, 200 * pi) == Approx(1).margin(1e-6));
}

TEST_CASE("Dust spirals in at the rate of Wyatt and Whipple") {
    Scenario scenario = sunAndGrain(R"({"kind": "radiation", "source": "Sun", "beta": 0.3})");
    scenario.bodies.edit(1).motion.velocity *= std::sqrt(0.7);
    const double time = 100 * 365.25, gm = scenario.gm(0);
    const Orbit orbit = orbitOf(endOf(scenario, time).state[1], 0.7 * gm);
    CHECK(4 - squared(*orbit.a) == Approx(4 * 0.3 * gm * time / scenario.units.lightSpeed()).epsilon(1e-3));
}

TEST_CASE("Drag lowers a circular orbit by the density times its angular momentum") {
    const Scenario scenario = planetAndMoon(
        R"({"kind": "drag", "source": "planet", "density": 1e-5, "scale_height": 0.9, "area_over_mass": 2})");
    CHECK(1 - axisAt(scenario, 100) == Approx(100 * 2e-5 * std::exp(-1)).epsilon(2e-3));
}

TEST_CASE("A tide moves the moon out at Mignard's rate, and takes that from the spin") {
    const Scenario scenario = planetAndMoon(R"({"kind": "tide", "source": "planet", "k2": 0.5, "lag": 0.2})",
                                            R"(, "spin_period": 1, "moment_of_inertia": 0.004)", 0.01);
    const double n = std::sqrt(1.01), time = 200 * pi / n;
    const Snapshot end = endOf(scenario, time);
    const double a = *orbitAboutParent(end, "moon").a;
    CHECK(a - 1 == Approx(time * 6 * 0.5 * 0.2 * 0.01 * 1e-5 * n * (2 * pi - n)).epsilon(5e-3));
    const double spinLost = 2 * pi - 2 * pi / end.scenario->bodies[0].figure().spinPeriod;
    CHECK(0.004 * spinLost == Approx(0.01 / n * (std::sqrt(a) - 1)).epsilon(1e-3));
}

TEST_CASE("A transverse push widens an orbit as Gauss's equation says") {
    const Scenario scenario = sunAndGrain(R"({"kind": "nongravitational", "source": "Sun", "A2": 1e-11})");
    const double n = std::sqrt(scenario.gm(0) / 8), time = 20 * pi / n;
    CHECK(axisAt(scenario, time) - 2 == Approx(time * 2 * 1e-11 / 4 / n).epsilon(1e-4));
}

TEST_CASE("Each fixed potential holds a circle at its own speed") {
    const auto [shape, speed2] = GENERATE(table<std::string, double>({{"plummer", 3 * 4 / std::pow(5, 1.5)},
                                                                      {"hernquist", 3 * 2 / 9.0},
                                                                      {"nfw", 3 * (std::log(3) - 2 / 3.0) / 2},
                                                                      {"miyamoto-nagai", 3 * 4 / cubed(2.5)}}));
    CAPTURE(shape);
    Scenario scenario = scenarioFrom(R"("units": "nbody", "bodies": [], "forces": {"terms": [
        {"kind": "potential", "mass": 3, "scale": 1, "height": 0.5, "shape": ")" +
                                     shape + "\"}]}");
    addBody(scenario, "star", 1e-3, {{2, 0, 0}, {0, std::sqrt(speed2), 0}});
    const Snapshot end = endOf(scenario, 6 * pi / std::sqrt(speed2));
    CHECK((end.state[0].position - Vec3(-2, 0, 0)).norm() < 1e-7);
    CHECK(std::abs(end.diagnostics.energyError) < 1e-9);
}

TEST_CASE("Slow loss of mass keeps the product of mass and orbit") {
    const Scenario scenario = planetAndMoon(R"({"kind": "mass-change", "bodies": ["planet"], "tau": -3000})");
    const Snapshot end = endOf(scenario, 900);
    CHECK(end.massAt(0) == Approx(std::exp(-0.3)).epsilon(1e-12));
    CHECK(*orbitAboutParent(end, "moon").a * end.massAt(0) == Approx(1).epsilon(1e-5));
}

TEST_CASE("A low thrust takes from the circular speed what it adds, while it lasts") {
    const Scenario scenario = planetAndMoon(R"({"kind": "thrust", "acceleration": 1e-4, "from": 100, "to": 600})");
    CHECK(axisAt(scenario, 100) == Approx(1).epsilon(1e-9));
    CHECK(1 / std::sqrt(axisAt(scenario, 800)) == Approx(1 - 500 * 1e-4).epsilon(1e-5));
}

TEST_CASE("J4 and C22 pull in the equator as their potentials say") {
    const auto pullAt = [](const std::string& figure, double angle) {
        Scenario scenario = planetAndMoon("", figure);
        scenario.bodies.edit(1).motion.position = 0.2 * Vec3(std::cos(angle), std::sin(angle), 0);
        const Run run(scenario);
        return -run.accelerations(run.snapshot()).row(1).dot(scenario.bodies[1].motion.position) * 0.2 - 1;
    };
    CHECK(pullAt(R"(, "j4": 0.01)", 1) == Approx(-15.0 / 8 * 0.01 / 16).epsilon(1e-9));
    const std::string c22 = R"(, "c22": 0.01)";
    CHECK(std::hypot(pullAt(c22, 1), pullAt(c22, 1 + pi / 4)) == Approx(9 * 0.01 / 4).epsilon(1e-9));
}

TEST_CASE("Every method gives each force the effect on moons that ias15 does, and resumes under it to the bit") {
    const std::string method = GENERATE(from_range(methodIds()));
    const double until = GENERATE(12.0, -12.0);
    const IntegratorSettings settings{method, endOf(moonsUnder("{}", {method}), 0).report.step};
    const Vectors free = endOf(moonsUnder("{}", settings), until).state.position,
                  freeTruth = endOf(moonsUnder("{}", {"ias15"}), until).state.position;
    const auto checkUnder = [&](const std::string& forces, const std::string& figure) {
        const Scenario scenario = moonsUnder(forces, settings, figure);
        const Snapshot end = endOf(scenario, until);
        const Vectors effect = endOf(moonsUnder(forces, {"ias15"}, figure), until).state.position - freeTruth;
        const double size = effect.rowwise().norm().maxCoeff();
        REQUIRE(size > 1e-10);
        const bool crude = integratorNamed(method).order == 1 || method == "wh" || method == "leapfrog";
        CHECK(largestGap(end.state.position - free, effect) < (method == "euler" ? 0.2 : crude ? 0.1 : 0.005) * size);
        CHECK(std::abs(end.diagnostics.energyError) < (crude ? 1e-4 : 1e-8));

        Run first(scenario);
        first.advanceTo(0.41 * until);
        CHECK(sameBits(endOf(throughFile(first.save()), until).state, end.state));
    };
    for (const auto& [name, forces] : forcesOnMoons) {
        INFO(method << " " << until << " " << name);
        checkUnder(forces, "");
    }
    for (const char* figure :
         {R"(, "j2": 0.01)", R"(, "j2": 0.01, "j4": -0.05, "precession_period": 100)", R"(, "c22": 0.003)"}) {
        INFO(method << " " << until << figure);
        checkUnder("{}", figure);
    }
}

TEST_CASE("Burns fall at their exact times under every method") {
    Scenario scenario = planetAndMoon("");
    scenario.integrator.method = GENERATE(from_range(methodIds()));
    CAPTURE(scenario.integrator.method);
    const double start = 0.123456, transfer = pi * std::sqrt(cubed(1.5)); // Hohmann's, from 1 to 2
    scenario.nbody().burns = {{"moon", start, std::sqrt(4.0 / 3) - 1},
                              {"moon", start + transfer, std::sqrt(0.5) - std::sqrt(1.0 / 3)}};
    const Snapshot end = endOf(scenario, 8);
    const double margin = integratorNamed(scenario.integrator.method).order < 3 ? 0.02 : 1e-5;
    CHECK(*orbitAboutParent(end, "moon").a == Approx(2).margin(margin));
    CHECK(orbitAboutParent(end, "moon").e < margin);
    REQUIRE(end.events->size() == 2);
    CHECK(end.events->front().time == start);
}

TEST_CASE("A bad value in a force is refused by its key") {
    const std::map<std::string, std::string> refusals{
        {R"({"kind": "drag", "source": "planet", "density": -1, "scale_height": 1})", "density"},
        {R"({"kind": "drag", "source": "planet", "density": 1})", "scale_height"},
        {R"({"kind": "tide", "source": "moon", "k2": 0.3})", "radius"},
        {R"({"kind": "thrust", "from": 2, "to": 1})", "to:"},
        {R"({"kind": "migration", "bodies": ["mon"]})", "“moon”"},
        {R"({"kind": "radiation", "source": "planet"})", "real units"},
        {R"({"kind": "tides"})", "“tide”"}};
    for (const auto& refusal : refusals)
        CHECK_THROWS_WITH(Run(planetAndMoon(refusal.first)), mentions("terms") && mentions(refusal.second));
}

} // namespace orrery
