#include "core/formats/tables/sgp4.h"
#include "core/studies/import/ephemeris.h"
#include "tests/io/importing.h"

using namespace orrery;

namespace {

/// 2000-02-29T12:00 UTC. TT was then 64.184 s ahead, and TDB 1.4 ms more.
constexpr double leapDayNoon = 59 * si::day + 64.1854;

/// In km.
Vec3 fromEarthAt(const Scenario& scenario, const std::string& name, double date) {
    Run run(scenario);
    run.advanceTo(scenario.timeAt(date));
    return offsetOf(run.snapshot(false).asScenario(), name, "Earth").position;
}

} // namespace

// The states are those of Brandon Rhodes's sgp4 package, version 2.15: near and deep, on the equator and retrograde.
TEST_CASE("SGP4 gives the reference states at the epoch") {
    const std::vector<std::pair<MeanElements, Motion>> cases{
        {{2451604, 15.5, 0.0006, 51.6, 22.8, 23, 191},
         {{-4276.529481, -4366.602705, -2985.773537}, {5.475670575, -1.968254848, -4.970014750}}},
        {{2451604, 14.5, 0, 98.2, 300, 90, 270},
         {{3555.211927, -6153.573486, -14.682052}, {-0.920762203, -0.540645210, 7.414362548}}},
        {{2451604, 6.5, 0.4, 180, 10, 20, 30},
         {{2013.614111, -8564.032121, 0.000000}, {-6.525218651, -3.895645131, 0.000000000}}},
        {{2451604, 6.3, 0.4, 28, 10, 20, 30},
         {{-883.650135, 7887.756078, 4210.433323}, {-7.331592075, 1.101921744, 1.253458785}}},
        {{2451604, 2.006, 0.72, 63.4, 120, 270, 10},
         {{-3483.871373, 9156.321435, -3134.012535}, {-4.993978219, 3.947218594, 4.688745438}}},
        {{2451604, 1.0027, 0.0002, 0.03, 250, 100, 45},
         {{34517.120889, 24205.974278, -5.660150}, {-1.765267417, 2.517990352, -0.001042729}}},
        {{2451604, 1.0027, 0.0002, 0, 100, 100, 45},
         {{-17789.786445, -38221.551023, 9.866888}, {2.787757917, -1.298012585, -0.000542611}}},
        {{2451604, 0.2, 0.9, 7, 350, 200, 1},
         {{5100.346014, -23150.801682, -2550.964371}, {4.715085226, -2.815410678, -0.220459933}}}};
    for (const auto& [elements, state] : cases) {
        CAPTURE(elements.revolutionsADay, elements.i);
        CHECK((sgp4AtEpoch(elements) - state).position.norm() < 1e-3);
        CHECK((sgp4AtEpoch(elements) - state).velocity.norm() < 1e-7);
    }
    CHECK_THROWS_WITH(sgp4AtEpoch({2451604, 15, 0.5, 50, 0, 0, 0}), mentions("above the ground"));
}

// The places are that package's, turned from TEME with pyerfa.
TEST_CASE("Each satellite is where SGP4 has it at its own epoch") {
    const Vec3 low(-4276.65459, -5193.80737, -1002.67529);
    const Scenario planets = loadExample("solar-system");
    for (const Scenario* onto : {&planets, static_cast<const Scenario*>(nullptr)}) {
        const Imported imported = importText(sampleFile("satellites.tle"), onto);
        const Scenario& scenario = imported.scenario;
        CHECK(*scenario.epoch == Approx(leapDayNoon).margin(1e-4).epsilon(0));
        CHECK((fromEarthAt(scenario, "LOW", *scenario.epoch) - low).norm() < 1e-4);
        CHECK((fromEarthAt(scenario, "VENUS", leapDayNoon - 0.25 * si::day) - Vec3(3556.73543, -5656.43186, 2420.93717))
                  .norm() < 0.01);
        CHECK((fromEarthAt(scenario, "DEBRIS 90004", leapDayNoon - 0.4 * si::day) -
               Vec3(34517.81443, 22205.86493, -9632.28555))
                  .norm() < 0.01);
        CHECK(bodyNamed(scenario, "Venus").parent == "Sun");
        CHECK_THAT(notesOf(imported), mentions("SGP4") && mentions("air drag"));
    }
    const std::string three = sampleFile("satellites.tle").substr(0, 144);
    for (const std::string& form : {sampleFile("omm.csv"), sampleFile("omm.xml"), "0 " + three,
                                    replaced(three, "\n", " \r\n\r\n"), three.substr(4)})
        CHECK((readTable(form).records.at(0).body.motion.position - low).norm() < 1e-4);
}

TEST_CASE("A damaged two-line set is named") {
    const std::string text = sampleFile("satellites.tle");
    CHECK_THROWS_WITH(importText(replaced(text, "51.6000", "51.7000")), mentions("line 2") && mentions("checksum"));
    CHECK_THROWS_WITH(importText(replaced(text, "  ", " ")), mentions("not in their columns"));
    CHECK_THROWS_WITH(importText(text.substr(0, text.rfind("2 9"))), mentions("line 11") && mentions("missing"));
    CHECK_THROWS_WITH(importText(replaced(sampleFile("omm.xml"), ">SGP4<", ">DSST<")), mentions("another theory"));
}

TEST_CASE("An ephemeris of CCSDS is read in its frame and time system") {
    const std::string text = sampleFile("oem.txt");
    const Imported imported = importText(text);
    const double tilt = 84381.448 / 3600 * degree;
    CHECK(*imported.scenario.epoch == Approx(leapDayNoon).margin(1e-4).epsilon(0));
    CHECK((offsetOf(imported.scenario, "Sat", "Earth").velocity - 3.07466 * Vec3(0, std::cos(tilt), -std::sin(tilt)))
              .norm() < 1e-12);
    const std::vector<TrackPoint> points = compareWithTrack(imported.scenario, imported.track);
    REQUIRE(points.size() == 1);
    CHECK((points[0].simulated - points[0].tabled).norm() < 0.02);

    for (const auto& [system, ahead] : {std::pair{"TAI", 32.0}, {"GPS", 13.0}, {"TT", 64.184}, {"TDB", 64.1854}})
        CHECK(*readTable(replaced(text, "UTC", system)).records.at(0).epoch ==
              Approx(leapDayNoon - ahead).margin(1e-4).epsilon(0));
    // The equinox goes west along the ecliptic by 50.29 arcseconds a year.
    const Vec3 equinox = readTable(replaced(replaced(text, "EME2000", "MOD"), "2000-02-29", "2020-01-01"))
                             .records.at(0)
                             .body.motion.position;
    CHECK(std::atan2(equinox.y(), equinox.x()) / degree * 3600 == Approx(-20 * 50.29).epsilon(1e-3));
    CHECK_THROWS_WITH(importText(replaced(text, "EME2000", "ITRF2000")), mentions("ITRF2000"));
    CHECK_THROWS_WITH(importText(replaced(text, "= UTC", "= MET")), mentions("time system"));
    CHECK_THROWS_WITH(importText(replaced(text, " 3.07466 0", " 3.07466")), mentions("line 13"));

    const std::string state =
        text.substr(0, text.find("COMMENT")) +
        "EPOCH = 2000-02-29T12:00:00\nX = 2000 [km]\nY = 0\nZ = 0\nX_DOT = 0\nY_DOT = 1.5 [km/s]\nZ_DOT = 0\n";
    CHECK(offsetOf(importText(replaced(state, "EARTH", "MOON")).scenario, "Sat", "Moon").position.x() == Approx(2000));
}
