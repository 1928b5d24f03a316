#include "tests/sky/skies.h"

#include "core/sky/shadow.h"

using namespace orrery;

// The eclipses and transits are from the predictions of Fred Espenak and Jean Meeus, NASA GSFC.

namespace {

std::vector<SkyEvent> eventsOf(const std::string& kinds, const std::string& site, const std::string& start,
                               const std::string& stop, const Names& bodies = {},
                               const Scenario& scenario = realPlanets()) {
    return almanac(scenario,
                   {{"kinds", {kinds}}, {"from", {site}}, {"start", {start}}, {"stop", {stop}}, {"bodies", bodies}}, {})
        .events;
}

Names listed(const std::vector<SkyEvent>& events) {
    Names lines;
    for (const SkyEvent& event : events)
        lines.push_back(formatSkyTime(event.time, realPlanets()).substr(0, 10) + " " + event.type);
    return lines;
}

} // namespace

TEST_CASE("Every eclipse from 1999 to 2005 is found with its type, and no other") {
    const auto solar = eventsOf("solar-eclipse", "500", "1999-01-01", "2006-01-01");
    REQUIRE(listed(solar) == Names{"1999-02-16 annular", "1999-08-11 total", "2000-02-05 partial", "2000-07-01 partial",
                                   "2000-07-31 partial", "2000-12-25 partial", "2001-06-21 total", "2001-12-14 annular",
                                   "2002-06-10 annular", "2002-12-04 total", "2003-05-31 annular", "2003-11-23 total",
                                   "2004-04-19 partial", "2004-10-14 partial", "2005-04-08 hybrid",
                                   "2005-10-03 annular"});
    CHECK(solar[6].time == Approx(when("2001-06-21T12:04:46 TT")).margin(1.5));
    CHECK(solar[6].magnitude == Approx(1.0495).margin(3e-4));
    CHECK(solar[6].latitude == Approx(-11.3).margin(0.06));
    CHECK(solar[6].longitude == Approx(2.7).margin(0.06));
    CHECK(solar[5].magnitude == Approx(0.7228).margin(5e-4));
    const auto lunar = eventsOf("lunar-eclipse", "500", "1999-01-01", "2006-01-01");
    REQUIRE(listed(lunar) == Names{"1999-01-31 penumbral", "1999-07-28 partial", "2000-01-21 total", "2000-07-16 total",
                                   "2001-01-09 total", "2001-07-05 partial", "2001-12-30 penumbral",
                                   "2002-05-26 penumbral", "2002-06-24 penumbral", "2002-11-20 penumbral",
                                   "2003-05-16 total", "2003-11-09 total", "2004-05-04 total", "2004-10-28 total",
                                   "2005-04-24 penumbral", "2005-10-17 partial"});
    CHECK(lunar[3].time == Approx(when("2000-07-16T13:56:39 TT")).margin(2));
    CHECK(lunar[3].magnitude == Approx(1.7684).margin(1e-3));
}

TEST_CASE("An eclipse has its contacts where it is seen, and none on the night side") {
    const auto munich = eventsOf("solar-eclipse,eclipse-begins,eclipse-ends,totality-begins,totality-ends",
                                 "11.575,48.137,520", "1999-08-11", "1999-08-12");
    REQUIRE(munich.size() == 5);
    CHECK(munich[0].time == Approx(when("1999-08-11T09:16:23")).margin(6));
    CHECK(munich[1].time == Approx(when("1999-08-11T10:37:12")).margin(6));
    CHECK(munich[3].time - munich[1].time == Approx(128).margin(4));
    CHECK(munich[2].elevation == Approx(56).margin(0.5));
    CHECK(eventsOf("solar-eclipse", "London", "1999-08-11", "1999-08-12").at(0).magnitude ==
          Approx(0.968).margin(0.002));
    CHECK(eventsOf("solar-eclipse", "-168,-48,0", "1999-08-11", "1999-08-12").empty());
    CHECK(eventsOf("lunar-eclipse", "London", "2000-07-01", "2000-08-01").empty());
    const auto sydney = eventsOf("lunar-totality-begins,lunar-totality-ends", "Sydney", "2000-07-01", "2000-08-01");
    REQUIRE(sydney.size() == 2);
    CHECK((sydney[1].time - sydney[0].time) / 60 == Approx(106.4).margin(0.2));
}

TEST_CASE("An event is found once, wherever the span is cut") {
    const auto count = [](const char* start, const char* stop) { return eventsOf("", "Paris", start, stop).size(); };
    for (const char* cut : {"1999-08-11T09:10", "1999-08-11T10:23", "1999-08-11T11:40"})
        CHECK(count("1999-08-10", cut) + count(cut, "1999-08-12") == count("1999-08-10", "1999-08-12"));
    CHECK(eventsOf("eclipse-begins", "Paris", "1999-08-11T09:00", "1999-08-11T09:10").size() == 1);
}

TEST_CASE("On the edge of an eclipse's track, totality shrinks to nothing") {
    Ephemeris ephemeris(realPlanets());
    const Index earth = bodyNamed("Earth", realPlanets());
    const ShadowTrack track = shadowTrack(Observer(ephemeris, {earth}), earth + 1, when("2001-06-21T12:00"));
    REQUIRE((track.total && track.centre.size() == 1 && track.umbraEdges.size() == 2));
    const Ellipsoid shape(realPlanets().bodies[earth], realPlanets());
    const auto totality = [&](const Vec3& point, double northward) {
        const auto [longitude, latitude] = shape.placeOf(point);
        const AlmanacQuery query{siteOn(realPlanets(), earth, longitude, latitude + northward),
                                 {},
                                 {SkyEvent::Kind::totalityBegins, SkyEvent::Kind::totalityEnds}};
        const auto contacts = almanac(ephemeris, query, track.from, track.to);
        return contacts.empty() ? 0 : contacts.at(1).time - contacts.at(0).time;
    };
    CHECK(totality(track.centre[0][track.centre[0].size() / 2], 0) == Approx(297).margin(1.5));
    for (const ShadowTrack::Path& edge : track.umbraEdges)
        CHECK((totality(edge[edge.size() / 3], 0.01) > 0) != (totality(edge[edge.size() / 3], -0.01) > 0));
}

TEST_CASE("Transits and occultations are those that were seen") {
    const auto transits = eventsOf("transit,transit-begins,transit-ends", "500", "2003-01-01", "2005-01-01");
    REQUIRE(transits.size() == 6);
    CHECK(transits[1].a == "Mercury");
    CHECK(transits[3].time == Approx(when("2004-06-08T05:13:29")).margin(10));
    CHECK(transits[4].time == Approx(when("2004-06-08T08:19:44")).margin(5));
    CHECK(transits[4].separation * 3600 == Approx(626.9).margin(0.2));
    const auto saturn = eventsOf("occultation", "London", "2001-11-01", "2001-11-10", {"Saturn"});
    CHECK(listed(saturn) == Names{"2001-11-03 "});
    const auto stars = eventsOf("occultation", "500", "1999-04-18", "1999-04-26", {"Moon"});
    CHECK(std::ranges::count(stars, "Aldebaran", &SkyEvent::b) + std::ranges::count(stars, "Regulus", &SkyEvent::b) ==
          2);
}

TEST_CASE("Mars turns, stands opposite the Sun and turns again in 2003") {
    const auto mars = eventsOf("opposition,stationary", "500", "2003-01-01", "2004-01-01", {"Mars"});
    REQUIRE(listed(mars) == Names{"2003-07-29 retrograde", "2003-08-28 ", "2003-09-27 direct"});
    CHECK(mars[1].time == Approx(when("2003-08-28T17:59")).margin(60));
    const auto venus = eventsOf("elongation,conjunction", "500", "2004-01-01", "2004-12-31", {"Venus"});
    const auto ofType = [&](const char* type) { return *std::ranges::find(venus, type, &SkyEvent::type); };
    CHECK(listed({ofType("east"), ofType("inferior"), ofType("west")}) ==
          Names{"2004-03-29 east", "2004-06-08 inferior", "2004-08-17 west"});
    CHECK(ofType("east").separation == Approx(46).margin(0.05));
}

TEST_CASE("Risings and settings are right, down to a day of a few minutes") {
    const auto venus = eventsOf("rise,set", "-71.0833,42.3333", "1988-03-20", "1988-03-21", {"Venus"});
    REQUIRE(venus.size() == 2); // Meeus, Astronomical Algorithms, example 15.a
    CHECK(venus[0].time == Approx(when("1988-03-20") + 0.12130 * day).margin(5));
    CHECK(venus[1].time == Approx(when("1988-03-20") + 0.51766 * day).margin(5));
    // At the solstice the upper limb, with refraction, just shows at 90 - 23.44 + 0.835 degrees north.
    const auto brief = eventsOf("rise,set", "7,67.39", "2000-12-21", "2000-12-22", {"Sun"});
    REQUIRE(brief.size() == 2);
    CHECK(brief[1].time - brief[0].time < 1200);
    CHECK(eventsOf("rise,set", "7,67.41", "2000-12-21", "2000-12-22", {"Sun"}).empty());
    CHECK_THROWS_WITH(eventsOf("rise", "500", "2000-01-01", "2000-01-02"), mentions("surface"));
    CHECK_THROWS_WITH(eventsOf("oposition", "500", "2000-01-01", "2000-01-02"), mentions("opposition"));
}

TEST_CASE("In a system without units, a planet transits once in each synodic period, for as long as geometry says") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1, {}, 0.01);
    addSatellite(scenario, "inner", 0, "star", {.a = 1, .meanAnomaly = -30}).radius = 0.001;
    addSatellite(scenario, "home", 0, "star", {.a = 4});
    const double gain = 1 - 1.0 / 8;
    const auto transits = eventsOf("transit,transit-ends", "home", "0", "30", {}, scenario);
    REQUIRE(transits.size() == 10);
    for (int k = 0; k < 5; ++k) {
        CHECK(transits[2 * k].time == Approx((30 * degree + 2 * pi * k) / gain).margin(1e-8));
        CHECK(transits[2 * k + 1].time - transits[2 * k].time ==
              Approx((0.01 / 4 + 0.001 / 3) * 3 / gain).epsilon(1e-3));
    }
    Ephemeris ephemeris(scenario);
    const AlmanacQuery query{{2}, {}, {SkyEvent::Kind::transit}};
    CHECK(nextSkyEvent(ephemeris, query, transits[0].time).time == Approx(transits[2].time).margin(1e-8));
}
