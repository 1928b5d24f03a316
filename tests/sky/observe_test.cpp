#include "tests/sky/skies.h"

#include "core/base/random.h"
#include "core/sky/magnitude.h"
#include "core/sky/stars.h"

#include <erfa.h>
#include <erfam.h>

using namespace orrery;

TEST_CASE("UTC keeps its leap seconds, and is UT1 before 1962") {
    const auto again = [](const char* text) { return formatSkyTime(when(text), realPlanets()); };
    for (const char* text : {"2016-12-31T23:59:59.999", "2016-12-31T23:59:60.250", "2017-01-01T00:00:00.000",
                             "1968-05-04T03:02:01.500", "1919-05-29T13:08:00.000", "2150-01-01T00:00:00.000"})
        CHECK(again(text) == text);
    CHECK(when("2017-01-01") - when("2016-12-31T23:59:59") == Approx(2).margin(1e-6));
    CHECK(when("2020-01-01") - when("2020-01-01 TDB") == Approx(69.184).margin(0.002));
    for (const char* text :
         {"2020-03-04 05:06", "4 Mar 2020 05:06 utc", "2020-03-04T07:06+02:00", "2020-03-04T05:06Z", "JD 2458912.7125"})
        CHECK(again(text) == "2020-03-04T05:06:00.000");
    CHECK(formatSkyTime(timesFrom(when("2016-12-30"), day, 4, realPlanets()).back(), realPlanets()) ==
          "2017-01-02T00:00:00.000");
    CHECK_THROWS(when("2015-12-31T23:59:60"));
}

TEST_CASE("Delta T is as published, and says where it ends") {
    const auto deltaT = [](int y) { return earthRotationAt(dateFromCalendar(y, 1, 1)).deltaT; };
    // The Astronomical Almanac, and Morrison and Stephenson 2004.
    CHECK(deltaT(2000) == Approx(63.83).margin(0.01));
    CHECK(deltaT(1980) == Approx(50.54).margin(0.01));
    CHECK(deltaT(1950) == Approx(29.15).margin(0.5));
    CHECK(deltaT(1900) == Approx(-2.7).margin(1));
    CHECK(deltaT(1000) == Approx(1570).margin(150));
    CHECK(deltaT(-1000) == Approx(25400).margin(1000));
    CHECK(earthRotationCaveat(0, when("2020-01-01")).empty());
    CHECK_THAT(earthRotationCaveat(0, when("2090-01-01")), mentions("extrapolated"));
    CHECK_THAT(earthRotationCaveat(when("1900-01-01"), 0), mentions("UT1"));
}

TEST_CASE("The Earth faces as ERFA's full series say") {
    Random random(5);
    for (int k = 0; k < 30; ++k) {
        const double date = random.uniform(-40 * year, 45 * year), tt = (date - tdbAheadOfTt(date)) / day;
        const auto [deltaT, x, y] = earthRotationAt(date);
        double matrix[3][3];
        eraC2t06a(ERFA_DJ00, tt, ERFA_DJ00, tt - deltaT / day, x, y, matrix);
        const Mat3 truth = eclipticFromEquatorial() * Eigen::Map<Mat3>(matrix[0]);
        REQUIRE((earthOrientationAt(date).ground - truth).norm() < 0.003 * arcsecond);
        REQUIRE(tdbAheadOfTt(date) == Approx(eraDtdb(ERFA_DJ00, tt, 0, 0, 0, 0)).margin(1e-6));
    }
}

TEST_CASE("A star's azimuth and elevation are those of ERFA's own chain") {
    Ephemeris ephemeris(realPlanets());
    const Site site = parseSite("568", realPlanets());
    const Observer observer(ephemeris, site);
    const double date = when("2003-03-14T07:30"), utc = utcFromDate(date);
    const auto [deltaT, x, y] = earthRotationAt(date);
    for (std::size_t k = 0; k < 20; ++k) {
        const Vec3 star = brightStars()[k].direction;
        const auto [ra, dec] = longitudeAndLatitude(eclipticFromEquatorial().transpose() * star);
        double azimuth = 0, zenith = 0, unused = 0;
        eraAtco13(ra * degree, dec * degree, 0, 0, 0, 0, ERFA_DJ00, utc / day, 64.184 - deltaT, site.longitude * degree,
                  site.latitude * degree, site.height, x, y, 0, 0, 0, 0.55, &azimuth, &zenith, &unused, &unused,
                  &unused, &unused);
        const Vantage vantage = observer.at(date);
        const Vec3 local = vantage.horizon.transpose() * observer.apparent(vantage, star);
        CHECK(angleBetween(local, directionOf(90 - azimuth / degree, 90 - zenith / degree)) < 0.003 * arcsecond);
    }
}

TEST_CASE("Apparent places are those of Meeus's Astronomical Algorithms") {
    const Place venus = placeOf("Venus", "500", "1992-12-20 TT"), sun = placeOf("sun", "Earth", "1992-10-13 TT");
    CHECK(arcsecondsBetween(venus.apparentRa, venus.apparentDec, 15 * (21 + 4 / 60.0 + 41.454 / 3600),
                            -(18 + 53 / 60.0 + 16.84 / 3600)) < 0.15);
    CHECK(venus.distance == Approx(0.910947).margin(2e-6));
    CHECK(venus.phase == Approx(72.96).margin(0.02));
    CHECK(venus.magnitude == Approx(-4.2).margin(0.1));
    CHECK(std::isnan(venus.azimuth));
    CHECK(arcsecondsBetween(sun.apparentRa, sun.apparentDec, 15 * (13 + 13 / 60.0 + 30.749 / 3600),
                            -(7 + 47 / 60.0 + 1.74 / 3600)) < 0.15);
    const Place washington = placeOf("Venus", "77.06556W,38.92139N", "1987-04-10T19:21");
    CHECK(washington.azimuth == Approx(248.0337).margin(0.003)); // his is without parallax
    CHECK(washington.elevation == Approx(15.1249).margin(0.003));
}

TEST_CASE("Light time is exact for a straight path, however the whole scenario drifts") {
    const auto seen = [](const std::string& drift, const std::string& own) {
        return placeOf("stone", "eye", "0",
                       scenarioFrom(R"("units": {"length": "km"}, "bodies": [
            {"name": "eye", "mass": 1, "velocity": )" +
                                    drift + R"(}, {"name": "stone", "position": [1e9, 0, 0], "velocity": )" + own +
                                    "}]"));
    };
    const double beta = 3e4 / 299792.458;
    const Place still = seen("[0, 0, 0]", "[0, 3e4, 0]"), drifting = seen("[0, 500, 0]", "[0, 30500, 0]");
    CHECK(360 - still.ra == Approx(std::asin(beta) / degree).epsilon(1e-9));
    CHECK(still.distance * si::au == Approx(1e12 / std::sqrt(1 - beta * beta)).epsilon(1e-9));
    CHECK(drifting.ra == Approx(still.ra).epsilon(1e-11));
}

TEST_CASE("The Sun bends a star's light by 1.75 arcseconds at its limb") {
    Ephemeris ephemeris(realPlanets());
    const Observer observer(ephemeris, parseSite("500", realPlanets()));
    Vantage vantage = observer.at(0);
    vantage.motion.velocity.setZero();
    const Vec3 toSun = vantage.sun - vantage.motion.position,
               star = (toSun + 695700 * toSun.unitOrthogonal()).normalized();
    CHECK((angleBetween(observer.apparent(vantage, star), toSun) - angleBetween(star, toSun)) / arcsecond ==
          Approx(1.75).margin(0.005));
}

TEST_CASE("Magnitudes follow H and G, and refraction lifts the horizon by half a degree") {
    Body rock;
    rock.absoluteMagnitude = 10;
    CHECK(magnitudeOf(rock, {2, 0, 0}, {5, 0, 0}, 0) == Approx(15));
    CHECK(magnitudeOf(rock, {1, 0, 0}, {1, 0, 0}, 20) == Approx(11.0).margin(0.01));
    CHECK(std::isnan(magnitudeOf(Body(), {1, 0, 0}, {1, 0, 0}, 20)));
    CHECK(placeOf("Mars", "500", "2003-08-28").magnitude == Approx(-2.9).margin(0.1));
    CHECK(60 * refractionAt(-34.0 / 60, 0) == Approx(34).margin(0.6));
    CHECK(refractionAt(90, 0) == Approx(0).margin(1e-8));
}

TEST_CASE("A site is read however it is typed, and a wrong one is named") {
    const auto site = [](const char* text) { return parseSite(text, realPlanets()); };
    for (const char* text : {"-70.67,-33.45,560", " 70.67W, 33.45 S, 560 m", "289.33;-33.45;0.56 km",
                             "-70,67;-33,45;560", "santiago", "-70.67°,-33.45°,560@earth"})
        CHECK((site(text).offset - site("Santiago").offset).norm() < 1e-6);
    // The MPC gives Maunakea's distance from the axis and the equator in Earth radii.
    CHECK(site("568").offset.head<2>().norm() == Approx(0.94171 * 6378.137).epsilon(1e-10));
    CHECK(site("568").offset.z() == Approx(0.33725 * 6378.137).epsilon(1e-10));
    CHECK(site("x05").offset == site("Simonyi Survey Telescope, Rubin Observatory").offset);
    CHECK_FALSE(site("500").onSurface);
    CHECK(site("500@Mars").row == site("mars").row);
    CHECK(site("0,90@Mars").offset.z() == Approx(3376.2).margin(0.1));
    CHECK_THROWS_WITH(site("ZZ9"), mentions("ZZ9"));
    CHECK_THROWS_WITH(site("250"), mentions("moves"));
    CHECK_THROWS_WITH(site("35,139"), mentions("LONGITUDE"));
    CHECK_THROWS_WITH(site("25N,32E"), mentions("LONGITUDE"));
    CHECK_THROWS_WITH(site("0,0@Marz"), mentions("Mars"));
    CHECK_THROWS_WITH(parseSite("568", loadExample("trappist-1")), mentions("Earth"));
    const Scenario precise = loadExample("solar-system-precise");
    for (const char* name : {"Ceres", "1", "1 Ceres", "(1) ceres"})
        CHECK(precise.bodies[bodyNamed(name, precise)].name == "(1)");
    CHECK_THROWS(bodyNamed("Cerez", precise));
}

TEST_CASE("From a tidally locked planet, its star stands still in the sky") {
    const Scenario trappist = loadExample("trappist-1");
    const Observations seen = observe(
        trappist,
        {{"bodies", {"TRAPPIST-1"}}, {"from", {"30,0@e"}}, {"start", {"0"}}, {"stop", {"6d"}}, {"every", {"12h"}}}, {},
        {});
    REQUIRE(seen.places.size() == 13);
    for (const Place& place : seen.places) {
        CHECK(place.elevation == Approx(60).margin(0.1));
        CHECK(place.azimuth == Approx(270).margin(0.1));
        CHECK(place.distance == Approx(0.0293).epsilon(0.02));
    }
}

TEST_CASE("The stars are the real ones") {
    REQUIRE(brightStars().size() == 9096);
    CHECK(constellations().size() == 88);
    const auto named = [](const char* name) { return *std::ranges::find(brightStars(), name, &Star::properName); };
    CHECK(brightStars()[0].name() == "Sirius");
    CHECK(angleBetween(named("Castor").direction, named("Pollux").direction) / degree == Approx(4.5).margin(0.05));
    CHECK(std::asin(named("Regulus").direction.z()) / degree == Approx(0.46).margin(0.01));
    CHECK(angleBetween(named("Arcturus").directionAt(100 * year), named("Arcturus").direction) / arcsecond ==
          Approx(228).margin(1));
}
