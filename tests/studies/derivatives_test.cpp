#include "core/formats/overrides.h"
#include "core/formats/paths.h"
#include "core/studies/derivatives.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

using namespace orrery;

namespace {

/// A difference of whole runs under ias15, to one side, which uses no variational equation.
Vectors differenced(Scenario scenario, const std::string& key, double until) {
    scenario.integrator = {"ias15"};
    const double value = followPath(scenario, key).number(), step = value == 0 ? 1e-6 : 2e-4 * std::abs(value);
    Vectors sum = Vectors::Zero(scenario.bodies.size(), 3);
    for (double k = 0; const double weight : {-25.0 / 12, 4.0, -3.0, 4.0 / 3, -0.25}) {
        Run run(withOverrides(scenario, {{key, formatNumber(value + step * k++)}}), Estimate::off);
        run.advanceTo(until);
        sum += weight / step * run.snapshot(false).state.position;
    }
    return sum;
}

void checkAgainstRuns(const Scenario& scenario, const Names& keys, double until,
                      const std::vector<IntegratorSettings>& methods, double margin) {
    std::vector<Vectors> expected;
    std::ranges::transform(keys, std::back_inserter(expected),
                           [&](const std::string& key) { return differenced(scenario, key, until); });
    for (Scenario variant = scenario; const IntegratorSettings& method : methods) {
        variant.integrator = method;
        const Derivatives found = differentiate(variant, keys, until);
        for (Index k = 0, count = scenario.bodies.size(); k < std::ssize(keys); ++k) {
            CAPTURE(method.method, keys[k]);
            CHECK(largestGap(found.values.position.middleRows(k * count, count), expected[k]) <
                  margin * expected[k].norm());
        }
    }
}

const std::string planets = R"("units": "nbody", "bodies": [{"name": "Star", "mass": 1},
    {"name": "b", "mass": 1e-3, "parent": "Star", "orbit": {"a": 1, "e": 0.1, "i": 3}},
    {"name": "dust", "parent": "Star", "orbit": {"a": 1.7, "M": 20}},
    {"name": "c", "mass": 3e-4, "parent": "Star", "orbit": {"a": 2.8, "e": 0.05, "M": 100}}])";

} // namespace

TEST_CASE("The derivatives of a circular orbit have their closed forms after a thousand turns") {
    Scenario scenario = scenarioFrom(R"("units": "nbody", "bodies": [{"name": "Star", "mass": 1},
        {"name": "P", "parent": "Star", "orbit": {"a": 1}}])");
    scenario.integrator.method = GENERATE("auto", "taylor", "wh", "saba", "hierarchical", "hybrid");
    CAPTURE(scenario.integrator.method);
    const double t = 2000 * pi + 1;
    const Vec3 outward(std::cos(t), std::sin(t), 0), forward(-std::sin(t), std::cos(t), 0);
    onEveryTarget([&] {
        const Derivatives found =
            differentiate(scenario, {"bodies.P.orbit.a", "bodies.P.orbit.M", "bodies.Star.mass"}, t);
        CHECK((found.of(1, 0).position - (outward - 1.5 * t * forward)).norm() < 1e-8 * t);
        CHECK((found.of(1, 1).position - degree * forward).norm() < 1e-8);
        CHECK((found.of(1, 2).position - 0.5 * t * forward).norm() < 1e-8 * t);
    });
}

TEST_CASE("Every method gives the derivatives by masses and elements, at the edges of their ranges too", "[kernels]") {
    checkAgainstRuns(scenarioFrom(planets),
                     {"bodies.b.mass", "bodies.Star.mass", "bodies.dust.mass", "bodies.dust.orbit.e",
                      "bodies.c.orbit.a", "bodies.b.orbit.i", "time"},
                     GENERATE(12.0, -12.0),
                     {{"auto"},
                      {"ias15"},
                      {"taylor"},
                      {"dopri5"},
                      {"rk4", 0.005},
                      {"yoshida6", 0.01},
                      {"wh", 0.005},
                      {"saba", 0.1},
                      {"hierarchical", 0.1},
                      {"hybrid", 0.1}},
                     3e-6);
}

TEST_CASE("Derivatives pass through moons, spins, terms, their switches and burns") {
    const Scenario scenario = scenarioFrom(R"("units": "nbody", "bodies": [{"name": "Star", "mass": 1},
        {"name": "Giant", "mass": 1e-3, "parent": "Star", "orbit": {"a": 1}, "radius": 0.004, "j2": 0.01, "pole": [0.2, 0, 1],
         "spin_period": 0.1, "moment_of_inertia": 4e-9},
        {"name": "Moon", "mass": 1e-5, "parent": "Giant", "orbit": {"a": 0.015, "e": 0.05}},
        {"name": "Craft", "parent": "Star", "orbit": {"a": 0.5, "M": 170}}],
        "forces": {"terms": [{"kind": "migration", "bodies": ["Giant"], "tau_a": -300},
            {"kind": "tide", "source": "Giant", "bodies": ["Moon"], "k2": 5, "lag": 0.001},
            {"kind": "thrust", "bodies": ["Craft"], "acceleration": 0.01, "from": -0.8, "to": 0.7},
            {"kind": "mass-change", "bodies": ["Star"], "tau": -500}, {"kind": "potential", "mass": 0.1, "scale": 2}]},
        "burns": [{"body": "Craft", "time": 0.4, "prograde": 0.05, "normal": 0.02}, {"body": "Moon", "time": 0.4, "radial": 0.01},
                  {"body": "Craft", "time": -0.3, "radial": 0.04}])");
    const std::vector<IntegratorSettings> methods{
        {"ias15"}, {"taylor"}, {"saba", 0.002}, {"hierarchical", 0.02}, {"hybrid", 0.02}};
    checkAgainstRuns(scenario,
                     {"bodies.Giant.mass", "bodies.Moon.mass", "bodies.Giant.j2", "bodies.Giant.spin_period",
                      "forces.terms.0.tau_a", "forces.terms.1.k2", "forces.terms.2.to", "forces.terms.3.tau",
                      "burns.0.prograde", "burns.0.time"},
                     1, methods, 1e-4);
    checkAgainstRuns(scenario, {"forces.terms.2.from", "burns.2.time", "burns.2.radial"}, -1, methods, 1e-4);
}

TEST_CASE("Derivatives pass through weak terms on the Moon") {
    checkAgainstRuns(withOverrides(loadExample("solar-system"), {{"integrator.method", "ias15"}}),
                     {"bodies.Moon.mass", "bodies.Moon.orbit.e"}, 60 * day, {{"auto"}, {"ias15"}}, 2e-5);
}

TEST_CASE("Derivatives pass through a crowd with softening and minor bodies, at every vector width", "[kernels]") {
    Scenario scenario = plummerSphere(23, {"ias15"});
    scenario.nbody().forces.softening = 0.2;
    for (Index row = 18; row < 22; ++row)
        scenario.bodies.edit(row).editFigure().minor = true;
    scenario.bodies.edit(22).mass = 0;
    const auto key = [&](Index row, const char* part) { return "bodies." + scenario.bodies[row].name + part; };
    onEveryTarget([&] {
        checkAgainstRuns(scenario, {key(17, ".mass"), key(19, ".mass"), key(20, ".velocity.x"), "forces.softening"},
                         0.5, {{"ias15"}}, 1e-6);
    });
}

TEST_CASE("Derivatives end at a merger, and a key that is no number is refused", "[kernels]") {
    const Scenario scenario = scenarioFrom(planets, {{"bodies.Star.radius", "0.95"}});
    CHECK(differentiate(scenarioFrom(planets), {"bodies.b.mass"}, 7).ending.empty());
    const Derivatives found = differentiate(scenario, {"bodies.b.mass"}, 7);
    CHECK_THAT(found.ending, mentions("Star absorbs b"));
    CHECK(std::isnan(found.of(3, 0).position.x()));
    for (const char* key : {"bodies.b.parent", "bodies.b.position", "bodies.nobody.mass", "integrator.step"})
        CHECK_THROWS_WITH(differentiate(scenario, {key}, 1), mentions(key));
}
