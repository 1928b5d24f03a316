#include "core/base/random.h"
#include "core/formats/overrides.h"
#include "core/model/properties.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

using Figures = std::map<std::string, double>;

/// "b" is given by elements and "c" by its state. Both are tilted and eccentric.
const std::string twoWays = R"("units": "nbody", "events": {"transit": [1, 0.2, 0.1]}, "bodies": [
    {"name": "Star", "mass": 1},
    {"name": "b", "parent": "Star", "mass": 1e-3, "orbit": {"a": 1, "e": 0.05, "i": 3, "node": 20, "peri": 40, "M": 70}},
    {"name": "c", "parent": "Star", "mass": 1e-3, "position": [2, 1, 0.1], "velocity": [-0.3, 0.6, 0.05]}])";

const std::string jacobiAndBelt = R"("units": "nbody", "bodies": [
    {"name": "Star", "mass": 1},
    {"name": "b", "mass": 1e-3, "parent": "Star", "orbit": {"a": 1, "e": 0.05, "about": "interior"}},
    {"name": "moon", "parent": "b", "orbit": {"P": 0.1, "node": 30}},
    {"name": "c", "mass": 3e-4, "parent": "Star", "orbit": {"P": 20, "ecos": 0.1, "L": 140, "about": "interior"}}],
    "generate": [{"kind": "belt", "parent": "Star", "count": 3, "inner": 4, "outer": 5}])";

/// All the elements of an ellipse, from the textbook formulas. `anomaly` is the eccentric one, in radians.
Figures ellipse(double mu, double a, double e, double i, double node, double peri, double anomaly) {
    const double period = 2 * pi * std::sqrt(a * a * a / mu), mean = (anomaly - e * std::sin(anomaly)) / degree;
    return {{"a", a},
            {"q", a * (1 - e)},
            {"P", period},
            {"e", e},
            {"ecos", e * std::cos(peri * degree)},
            {"esin", e * std::sin(peri * degree)},
            {"i", i},
            {"node", node},
            {"peri", peri},
            {"varpi", node + peri},
            {"M", mean},
            {"f", 2 * std::atan(std::sqrt((1 + e) / (1 - e)) * std::tan(anomaly / 2)) / degree},
            {"tp", -mean / 360 * period},
            {"L", node + peri + mean}};
}

std::vector<Override> overridesOf(const std::string& body, const Figures& figures, const std::string& keys) {
    std::vector<Override> all;
    for (const std::string& key : split(keys, ' '))
        all.push_back({"bodies." + body + ".orbit." + key, formatNumber(figures.at(key))});
    return all;
}

Orbit orbitIn(const Scenario& scenario, const std::string& name) {
    const Index row = scenario.bodies.find(name), parent = scenario.bodies.find(scenario.bodies[row].parent);
    return timedOrbitOf(scenario.bodies[row].motion - scenario.bodies[parent].motion,
                        scenario.gm(row) + scenario.gm(parent), 0);
}

/// Checks that every order of the overrides gives the same bits.
Scenario inEveryOrder(const std::string& members, std::vector<Override> overrides) {
    std::ranges::sort(overrides, {}, &Override::path);
    Scenario first = scenarioFrom(members, overrides);
    while (std::ranges::next_permutation(overrides, {}, &Override::path).found)
        REQUIRE(scenarioText(scenarioFrom(members, overrides)) == scenarioText(first));
    return first;
}

} // namespace

TEST_CASE("Any choice of elements that fixes an orbit gives that orbit") {
    Random random(23);
    for (const char* size : {"a e peri", "q e varpi", "P ecos esin", "a q peri", "P q varpi", "q ecos peri",
                             "a q P e ecos esin peri varpi"}) {
        for (const char* phase : {"M", "f", "tp", "L", "M f tp L"}) {
            const Figures wanted =
                ellipse(1.001, random.uniform(1, 5), random.uniform(0.01, 0.9), random.uniform(1, 179),
                        random.uniform(0, 360), random.uniform(0, 360), random.uniform(-3, 3));
            const Motion right = motionOn({.a = wanted.at("a"),
                                           .e = wanted.at("e"),
                                           .i = wanted.at("i"),
                                           .node = wanted.at("node"),
                                           .peri = wanted.at("peri"),
                                           .trueAnomaly = wanted.at("f")},
                                          1.001);
            for (const char* body : {"b", "c"}) {
                CAPTURE(size, phase, body);
                auto overrides = overridesOf(body, wanted, std::string(size) + " i node " + phase);
                const Scenario scenario = scenarioFrom(twoWays, overrides);
                const Motion got = scenario.bodies[scenario.bodies.find(body)].motion;
                CHECK((got - right).position.norm() + (got - right).velocity.norm() < 1e-10);
                std::ranges::reverse(overrides);
                CHECK(sameBits(scenarioFrom(twoWays, overrides).bodies.state(), scenario.bodies.state()));
            }
        }
    }
}

TEST_CASE("Any two or three elements hold together, whatever the others become") {
    const Figures wanted = ellipse(1.001, 3, 0.3, 25, 110, 200, 1);
    Names keys;
    for (const auto& entry : wanted)
        keys.push_back(entry.first);
    const auto phases = [](const std::string& chosen) {
        return std::ranges::count_if(split(chosen, ' '), [](const std::string& key) {
            return key == "M" || key == "f" || key == "tp" || key == "L";
        });
    };
    const std::string body = GENERATE("b", "c");
    const Scenario start = scenarioFrom(twoWays);
    for (std::size_t k = 0; k < keys.size(); ++k) {
        for (std::size_t l = k + 1; l < keys.size(); ++l) {
            for (std::size_t m = l; m < keys.size(); ++m) {
                const std::string chosen = keys[k] + " " + keys[l] + " " + keys[m];
                if (phases(m == l ? keys[k] + " " + keys[l] : chosen) > 1)
                    continue; // whether two phases agree depends on the elements that are not given
                CAPTURE(body, chosen);
                const Orbit orbit = orbitIn(withOverrides(start, overridesOf(body, wanted, chosen)), body);
                const double anomaly = 2 * std::atan(std::sqrt((1 - orbit.e) / (1 + orbit.e)) *
                                                     std::tan(orbit.trueAnomaly.value_or(NAN) * degree / 2));
                const Figures got =
                    ellipse(1.001, orbit.a.value_or(NAN), orbit.e, orbit.i, orbit.node, orbit.peri, anomaly);
                for (const std::string& key : split(chosen, ' '))
                    CHECK(std::abs(std::remainder(got.at(key) - wanted.at(key), key == "tp" ? got.at("P") : 360)) <
                          1e-9);
            }
        }
    }
}

TEST_CASE("An element replaces the one that says the same, and the others stay") {
    const std::string body = GENERATE("b", "c");
    const auto after = [&](const std::string& key, const std::string& value) {
        return orbitIn(scenarioFrom(twoWays, {{"bodies." + body + ".orbit." + key, value}}), body);
    };
    const Orbit before = orbitIn(scenarioFrom(twoWays), body);
    CHECK(after("q", "0.7").e == Approx(before.e));
    CHECK(after("e", "0.4").a.value_or(0) == Approx(before.a.value_or(1)));
    CHECK(after("varpi", "10").node == Approx(before.node));
    CHECK(after("L", "10").peri == Approx(before.peri));
    const Orbit turned = after("ecos", "-0.2");
    CHECK(turned.e * std::sin(turned.peri * degree) == Approx(before.e * std::sin(before.peri * degree)));
    CHECK(std::remainder(turned.peri + turned.meanAnomaly.value_or(0) - before.peri - before.meanAnomaly.value_or(1),
                         360) == Approx(0).margin(1e-9));
}

TEST_CASE("A circular orbit depends smoothly on ecos and esin") {
    const std::string circle =
        R"("units": "nbody", "bodies": [{"name": "Star", "mass": 1},
        {"name": "b", "parent": "Star", )" +
        std::string(GENERATE(R"("orbit": {"a": 1})", R"("position": [1, 0, 0], "velocity": [0, 1, 0])")) + "}]";
    // To first order in e, at mean longitude 0, x = 1 - ecos and y = -2 esin.
    for (const double small : {1e-6, -1e-6}) {
        const auto offset = [&](const char* path) {
            return Vec3(scenarioFrom(circle, {{path, formatNumber(small)}}).bodies[1].motion.position - Vec3::UnitX());
        };
        CHECK((offset("bodies.b.orbit.ecos") - Vec3(-small, 0, 0)).norm() < 1e-11);
        CHECK((offset("bodies.b.orbit.esin") - Vec3(0, -2 * small, 0)).norm() < 1e-11);
    }
}

TEST_CASE("A body transits at its t0") {
    const Scenario scenario = scenarioFrom(R"("units": "nbody", "events": {"transit": [0.6, -0.8, 0]}, "bodies": [
        {"name": "Star", "mass": 1},
        {"name": "b", "parent": "Star", "orbit": {"P": 5, "ecos": 0.3, "esin": -0.2, "node": 60, "t0": -13.5, "i": )" +
                                           std::string(GENERATE("0", "8", "175")) + "}}]");
    const Snapshot end = endOf(scenario, 5);
    REQUIRE(end.events->size() == 1);
    CHECK(end.events->front().time == Approx(1.5).margin(1e-8));
    CHECK(allElementsOf(scenario, 1, 0).value_or(ElementSet())[Element::t0] == -13.5);
    CHECK(allElementsOf(end.asScenario(), 1, 0).value_or(ElementSet())[Element::t0] == Approx(6.5).margin(1e-8));
    CHECK_THROWS_WITH(withOverrides(scenario, {{"events.transit", "[0, 0, 0]"}}), mentions("events.transit"));
}

TEST_CASE("Values that contradict each other are refused") {
    const std::string body = GENERATE("bodies.b.", "bodies.c.");
    const std::map<std::string, std::string> refusals{
        {"orbit.a=2 orbit.q=1 orbit.e=0.4", "“a”, “q”, “e” contradict"},
        {"orbit.a=1 orbit.q=2", "“a”, “q” contradict"},
        {"orbit.a=1 orbit.P=1", "“a”, “P” contradict"},
        {"orbit.e=0.1 orbit.ecos=0.2", "“ecos”, “e” contradict"},
        {"orbit.peri=180 orbit.ecos=0.2", "“ecos”, “peri” contradict"},
        {"orbit.node=10 orbit.peri=10 orbit.varpi=30", "“node”, “peri”, “varpi” contradict"},
        {"orbit.M=10 orbit.f=100", "“M”, “f” contradict"},
        {"orbit.M=10 orbit.varpi=10 orbit.L=30", "“varpi”, “M”, “L” contradict"},
        {"orbit.e=0.1 position.x=3", "not both"},
        {"mass=1e-3 gm=2e-3", "not both"}};
    for (const auto& [settings, words] : refusals) {
        std::vector<Override> overrides;
        for (const std::string& setting : split(settings, ' '))
            overrides.push_back({body + split(setting, '=')[0], split(setting, '=')[1]});
        CHECK_THROWS_WITH(scenarioFrom(twoWays, overrides), mentions(words));
        std::ranges::reverse(overrides);
        CHECK_THROWS_WITH(scenarioFrom(twoWays, overrides), mentions(words));
    }
}

TEST_CASE("A hyperbola or a parabola is reached in any order") {
    for (const double e : {1.0, 2.5}) {
        const Orbit orbit = orbitIn(inEveryOrder(twoWays, {{"bodies.c.orbit.q", "0.5"},
                                                           {"bodies.c.orbit.e", formatNumber(e)},
                                                           {"bodies.c.orbit.tp", "3"}}),
                                    "c");
        CHECK(orbit.q.value_or(0) == Approx(0.5).epsilon(1e-12));
        CHECK(orbit.e == Approx(e).epsilon(1e-12));
        CHECK(orbit.periapsisTime.value_or(0) == Approx(3).epsilon(1e-10));
    }
}

TEST_CASE("Changes to several bodies hold together") {
    std::string members = jacobiAndBelt;
    if (GENERATE(false, true)) { // the same bodies, given by their states
        members = scenarioText(scenarioFrom(jacobiAndBelt));
        members = members.substr(1, members.rfind('}') - 1);
    }
    const Scenario scenario = inEveryOrder(members, {{"bodies.moon.orbit.P", "0.2"},
                                                     {"bodies.b.orbit.M", "90"},
                                                     {"bodies.b.mass", "0.02"},
                                                     {"bodies.c.orbit.a", "3"}});
    CHECK(orbitIn(scenario, "moon").period.value_or(0) == Approx(0.2).epsilon(1e-12));
    CHECK(orbitIn(scenario, "b").meanAnomaly.value_or(0) == Approx(90).epsilon(1e-12));
    const Motion centre = (scenario.bodies[0].motion + scenario.bodies[1].motion * 0.02) * (1 / 1.02);
    CHECK(orbitOf(scenario.bodies[3].motion - centre, 1.0203).a.value_or(0) == Approx(3).epsilon(1e-12));

    const Scenario moved = inEveryOrder(members, {{"bodies.b.orbit.a", "1.5"}, {"bodies.moon.position.x", "7"}});
    CHECK(moved.bodies[2].motion.position.x() == 7);
}

TEST_CASE("Vectors, dates and names hold together") {
    const Scenario scenario = inEveryOrder(twoWays, {{"bodies.c.position", "[3, 4, 5]"},
                                                     {"bodies.c.position.y", "1"},
                                                     {"bodies.c.name", "b"},
                                                     {"bodies.b.name", "c"}});
    CHECK(scenario.bodies[scenario.bodies.find("b")].motion.position == Vec3(3, 1, 5));
    CHECK(inEveryOrder(twoWays, {{"bodies.b.pole.z", "0"}, {"bodies.b.pole.x", "1"}}).bodies[1].pole == Vec3::UnitX());
    CHECK_THROWS_WITH(scenarioFrom(twoWays, {{"bodies.b.pole.z", "0"}}), mentions("cannot be zero"));

    const std::string dated = R"("units": {"time": "d"}, "epoch": "2000-01-01", "burns": [{"body": "b"}],
        "bodies": [{"name": "Star", "mass": 1}, {"name": "b", "parent": "Star", "orbit": {"a": 1}}])";
    CHECK(inEveryOrder(dated, {{"burns.0.time", "2010-01-11"}, {"epoch", "2010-01-01"}}).nbody().burns[0].time == 10);
}

TEST_CASE("A fresh scenario takes overrides as its file does") {
    const std::vector<Override> changes =
        GENERATE(std::vector<Override>{{"bodies.b.mass", "0.02"}}, std::vector<Override>{{"bodies.Star.mass", "2"}},
                 std::vector<Override>{{"generate.0.seed", "5"}, {"bodies.Asteroid 2.orbit.e", "0.5"}},
                 std::vector<Override>{{"bodies.moon.orbit.i", "20"}, {"bodies.c.orbit.esin", "0.2"}});
    const std::string right = scenarioText(scenarioFrom(jacobiAndBelt, changes));
    const Scenario fresh = scenarioFrom(jacobiAndBelt);
    CHECK(scenarioText(withOverrides(fresh, changes)) == right);
    CHECK(scenarioText(withOverrides(withOverrides(fresh, {{"bodies.b.mass", "1e-3"}}), changes)) == right);
    CHECK(scenarioText(ScenarioSource::fromText(scenarioDefinition(fresh)).read(changes)) == right);
    CHECK(scenarioText(withOverrides(Run(fresh).snapshot().asScenario(), changes)) == right);
}

TEST_CASE("Bodies that have moved or been edited stay where they are when a mass changes") {
    Scenario edited = scenarioFrom(jacobiAndBelt);
    edited.bodies.edit(3).motion.velocity *= 1.01;
    edited.bodies.edit(5).radius = 0.01;
    const Scenario heavier = withOverrides(edited, {{"bodies.Star.mass", "2"}});
    CHECK(orbitIn(heavier, "b").e == Approx(0.05));
    for (Index row = 3; row < edited.bodies.size(); ++row)
        CHECK(heavier.bodies[row].motion == edited.bodies[row].motion);
    CHECK(heavier.bodies[5].radius == 0.01);

    const Scenario later = endOf(scenarioFrom(jacobiAndBelt), 0.01).asScenario();
    CHECK(sameBits(withOverrides(later, {{"bodies.Star.mass", "2"}}).bodies.state(), later.bodies.state()));
    CHECK(scenarioDefinition(later) == scenarioText(later));
}

} // namespace orrery
