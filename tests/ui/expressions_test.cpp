#include "tests/ui/user.h"

#include "ui/document/body_changes.h"
#include "ui/widgets/curve_geometry.h"
#include "ui/widgets/ticks.h"

using namespace orrery;

TEST_CASE("Arithmetic takes units, and refuses those that do not make the quantity") {
    const auto typed = [](const char* key, const char* text, const char* bare) {
        return std::get<double>(typedValue(text, bodyField(key).info, Units::astronomical(), bare));
    };
    constexpr double km = 1e3 / si::au;
    CHECK(typed("a", "2*1.5 au", "km") == 3);
    CHECK(typed("a", "2*1.5", "km") == Approx(3 * km));
    CHECK(typed("a", "1 au + 3000 km", "au") == Approx(1 + 3000 * km).epsilon(1e-14));
    CHECK(typed("a", "1au-3000km", "au") == Approx(1 - 3000 * km).epsilon(1e-14));
    CHECK(typed("a", "1/2 au", "km") == 0.5);
    CHECK(typed("a", "(1+2) au", "km") == 3);
    CHECK(typed("a", "2*10^3 km", "au") == Approx(2000 * km));
    CHECK(typed("a", "1 au*cos(60 deg)", "au") == Approx(0.5));
    CHECK(typed("a", "1.5e-3*2", "au") == Approx(3e-3));
    CHECK(typed("speed", "2*pi*1 au/1 yr", "km/s") == Approx(2 * pi / 365.25));
    CHECK(typed("speed", "sqrt(2)*30 km/s", "au/d") == Approx(std::sqrt(2) * 30 * km * day));
    CHECK(typed("i", "pi/4 rad", "deg") == Approx(45));
    CHECK(typed("i", "atan(1) + 5 deg", "deg") == Approx(50));
    CHECK(typed("e", "1 - 0.5 au/2 au", "") == 0.75);
    for (const char* wrong :
         {"1 au * 2 au", "1 + 3 km", "2*3 kg", "2*3 deg", "1/0", "2*", "2*(3", "1*2;3", "2*x", "2*3 stone"}) {
        INFO(wrong);
        CHECK_THROWS_AS(typed("a", wrong, "au"), Error);
    }
    CHECK_THROWS_WITH(typed("mass", "1-2", "kg"), mentions("at least 0"));

    const auto adjusted = [](const char* key, const char* text) {
        const auto adjustment =
            typedAdjustment(text, bodyField(key).info, Units::astronomical(), key[0] == 'a' ? "au" : "deg");
        return adjustment ? (*adjustment)(8) : -1;
    };
    CHECK(adjusted("a", "*1.5") == 12);
    CHECK(adjusted("a", "/4") == 2);
    CHECK(adjusted("i", "+10 deg") == 18);
    CHECK(adjusted("i", "-=3") == 5);
    CHECK(adjusted("a", "-3") == -1); // a negative number, and no change
    CHECK_THROWS_AS(adjusted("a", "*2 au"), Error);
    CHECK_THROWS_AS(adjusted("a", "/0"), Error);
}

TEST_CASE("A condition compares in the units that are typed, or else in those that are shown") {
    const std::vector<Condition::Variable> known{{&bodyField("a").info, "au"},
                                                 {&bodyField("e").info, ""},
                                                 {&bodyField("radius").info, "km"},
                                                 {&bodyField("parent").info, ""}};
    const std::vector<Value> values{2.5 * 149597870.7, 0.05, 500.0, std::string("Alpha Cen")};
    const auto holds = [&](const char* text) {
        return Condition(text, known, Units::kilometres()).holds([&](std::size_t k) { return values[k]; });
    };
    for (const char* right :
         {"a > 2 au and e < 0.1", "a>2", "2 < a < 3", "a > 3e8 km", "a > 3 or radius = 500", "radius/a < 1e-5",
          "a*(1-e) > 2.37 au", "parent = alpha cen", "(parent != Sun) AND E <= 0.05", "sqrt(e) < 0.3"}) {
        INFO(right);
        CHECK(holds(right));
    }
    for (const char* wrong :
         {"a > 2 au and e > 0.1", "3 < a < 4", "radius > 1 Rearth", "parent = \"Sun\"", "radius/a > 1e-5"}) {
        INFO(wrong);
        CHECK(!holds(wrong));
    }
    CHECK_THROWS_WITH(holds("e > 2 au"), mentions("au"));
    CHECK_THROWS_WITH(holds("radios > 2"), mentions("radius"));
    CHECK_THROWS_AS(holds("a > 2 and"), Error);
    CHECK_THROWS_AS(holds("a >"), Error);
}

TEST_CASE("Elements that are given together hold together, in any order") {
    Scenario scenario = parseScenario(rocksText(3));
    const BodyId id = scenario.bodies[1].id;
    std::vector<FieldChange> changes{
        {id, &bodyField("q"), 0.4}, {id, &bodyField("e"), GENERATE(0.6, 1.0, 1.7)}, {id, &bodyField("f"), 30.0}};
    std::rotate(changes.begin(), changes.begin() + GENERATE(0, 1, 2), changes.end());
    applyChanges(scenario, changes, Keeps::state);
    const Orbit orbit = orbitAboutParent(endOf(scenario, 0), "Rock 1");
    CHECK(orbit.q.value() == Approx(0.4));
    CHECK(orbit.trueAnomaly.value() == Approx(30));
    CHECK_THROWS_WITH(applyChanges(scenario,
                                   {{id, &bodyField("a"), 3.0}, {id, &bodyField("q"), 2.9}, {id, &bodyField("e"), 0.5}},
                                   Keeps::state),
                      mentions("Rock 1") && mentions("“q”"));
}

TEST_CASE("Two bodies swap names, and keep their satellites") {
    Scenario scenario = loadExample("solar-system");
    const Index earth = scenario.bodies.find("Earth"), mars = scenario.bodies.find("Mars");
    applyChanges(scenario,
                 {{scenario.bodies[earth].id, &bodyField("name"), std::string("Mars")},
                  {scenario.bodies[mars].id, &bodyField("name"), std::string("Earth")}},
                 Keeps::state);
    CHECK(scenario.bodies.parentRows()[scenario.bodies.find("Moon")] == earth);
    CHECK(scenario.bodies[earth].name == "Mars");
}

TEST_CASE("The ticks of an axis have one style") {
    const auto labels = [](const QList<double>& ticks, bool logarithmic) {
        return tickLabels(ticks, logarithmic).join(' ').toStdString();
    };
    CHECK(labels({1e-6, 1e-4, 1e-2, 1}, true) == "1e-6 1e-4 1e-2 1e0");
    CHECK(labels({0.1, 1, 10}, true) == "0.1 1 10");
    CHECK(labels({-0.25, 1e-18, 0.25, 0.5}, false) == "−0.25 0 0.25 0.50");
    CHECK(labels({0, 5e-7, 1e-6, 1.5e-6}, false) == "0 0.5e-6 1.0e-6 1.5e-6");
    CHECK(labels({1.00001, 1.00002}, false) == "1.00001 1.00002");
}

TEST_CASE("A printed curve ends at its frame") {
    const Points cut = lineWithin({}, {{0, 1, 2, 3}, {0, 2, 2, 0}}, QRectF(0, 0, 2.75, 1));
    REQUIRE(cut.x.size() == 5);
    CHECK((cut.x[1] == 0.5 && cut.y[1] == 1 && std::isnan(cut.y[2])));
    CHECK((cut.x[3] == 2.5 && cut.x[4] == 2.75 && cut.y[4] == 0.5));
}
