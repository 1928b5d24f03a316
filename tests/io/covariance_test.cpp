#include "core/model/covariance.h"
#include "core/scans/scan.h"
#include "tests/io/importing.h"

using namespace orrery;

namespace {

/// Of e, q, tp, node, peri, i and A2 in the samples, in au, days and degrees.
const std::array sampleSigmas{2e-7, 3e-7, 4e-5, 5e-5, 6e-5, 1e-5, 3e-14};

Scan clonesOf(const Scenario& scenario, std::int64_t count) {
    ScanRequest request{{}, "0"};
    request.clones.count = count;
    request.measures = {"energy_error"};
    return {ScenarioSource::fromText(scenarioText(scenario)), "", request};
}

} // namespace

TEST_CASE("An orbit of JPL's or the MPC's keeps its terms and its covariance") {
    const std::string mpc = sampleFile("mpc-orbit.json");
    for (const std::string& text : {sampleFile("sbdb-object.json"), mpc, R"([{"mpc_orb": [)" + mpc + "]}, 200]"}) {
        const Scenario scenario = parseScenario(scenarioText(importText(text).scenario));
        const Body& body = scenario.bodies[scenario.bodies.size() - 1];
        CHECK(*orbitAboutParent(scenario, body.name).q == Approx(0.9).epsilon(1e-12));
        const TermSettings& term = scenario.nbody().forces.terms.at(0);
        CHECK((term.number("A2") == Approx(-9e-14) && term.text("law") == "inverse-square" &&
               term.bodies == Names{body.name}));
        REQUIRE(body.covariance != nullptr);
        const Covariance& covariance = *body.covariance;
        CHECK(julianFromDate(covariance.date) == 2451545.5);
        CHECK((covariance.parameters.at(2) == "bodies." + body.name + ".orbit.tp" &&
               covariance.parameters.at(6) == "forces.terms.0.A2"));
        for (Index k = 0; k < 7; ++k)
            CHECK(std::sqrt(covariance.matrix(k, k)) == Approx(sampleSigmas[k]).epsilon(1e-5));
        CHECK(covariance.matrix(0, 1) == Approx(-0.9 * 2e-7 * 3e-7).epsilon(1e-5));
        CHECK(covariance.matrix(2, 6) == Approx(0.5 * 4e-5 * 3e-14).epsilon(1e-5));
    }
}

TEST_CASE("A term that cannot be applied is listed, and a bad covariance does not lose the orbit") {
    const std::string text = sampleFile("sbdb-object.json");
    const Imported otherLaw = importText(replaced(text, R"("NM", "value": "2.")", R"("NM", "value": "3.")"));
    CHECK(otherLaw.scenario.nbody().forces.terms.empty());
    CHECK(bodyNamed(otherLaw.scenario, "99 Rock (1901 AA)").covariance->parameters.size() == 6);
    CHECK_THAT(notesOf(otherLaw), mentions("A2 = -9e-14") && mentions("NM = 3"));
    CHECK(importText(replaced(text, R"("R0", "value": "1.")", R"("R0", "value": "2.")"))
              .scenario.nbody()
              .forces.terms.at(0)
              .number("A2") == Approx(-36e-14));
    CHECK_THAT(notesOf(importText(replaced(text, "\"4E-14\"", "\"4E-15\""))), mentions("not positive definite"));
}

TEST_CASE("Clones that start from a carried covariance spread as those from its own epoch do") {
    const Scenario own = importText(sampleFile("sbdb-object.json")).scenario;
    const double later = 2451545.5 + 700;
    Scenario planets = onJulianDay(loadExample("solar-system"), later);
    const Scenario carried = importText(sampleFile("sbdb-object.json"), &planets).scenario;
    const std::string name = "99 Rock (1901 AA)";

    // Where only the orbit's size is uncertain, the lag grows as 1.5 t da / a. The term adds to it as t².
    const double a = 1.2,
                 axisVariance = squared(3e-7 / 0.75) + squared(a * 2e-7 / 0.75) - 1.8 * 3e-7 * a * 2e-7 / squared(0.75);
    const double passage = 2 * 365.25 * std::pow(a, 1.5);
    CHECK(std::sqrt(bodyNamed(carried, name).covariance->matrix(2, 2)) ==
          Approx(std::hypot(4e-5, 1.5 * passage * std::sqrt(axisVariance) / a)).epsilon(0.1));

    for (const Scenario& scenario : {own, inUnits(carried, Units::kilometres())}) {
        const Scan scan = clonesOf(scenario, 200);
        const double expected = std::sqrt(bodyNamed(scenario, name).covariance->matrix(1, 1)),
                     mean = *orbitAboutParent(scenario, name).q;
        double sum = 0;
        for (std::int64_t run = 0; run < 200; ++run)
            sum += squared(*orbitAboutParent(scan.scenarioOf(run), name).q - mean);
        CHECK(std::sqrt(sum / 200) * scenario.units.inSi(dimension::length) / si::au == Approx(expected).epsilon(0.2));
    }
}

TEST_CASE("A covariance follows its body's name, and is not used at another time or for another's term") {
    Scenario scenario = importText(sampleFile("sbdb-object.json")).scenario;
    renameBody(scenario, scenario.bodies.size() - 1, "Pebble");
    CHECK(clonesOf(scenario, 2).keys().at(0) == "bodies.Pebble.orbit.e");
    CHECK_THROWS_WITH(clonesOf(onJulianDay(scenario, 2451550), 2), mentions("is for 2000-01-02"));
    CHECK_THROWS_WITH(parseScenario(replaced(scenarioText(scenario), "\"matrix\":[[", "\"matrix\":[[1,")),
                      mentions("covariance: matrix"));
    scenario.nbody().forces.terms[0].bodies = {"Mars"};
    CHECK_THROWS_WITH(clonesOf(scenario, 2), mentions("forces.terms.0.A2"));
}
