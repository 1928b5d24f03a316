#include "core/formats/examples.h"
#include "core/formats/json_output.h"
#include "core/model/properties.h"
#include "core/run/run.h"
#include "core/services/horizons.h"
#include "core/services/small_bodies.h"
#include "core/services/solar_system_api.h"
#include "core/studies/import/import.h"
#include "tests/io/importing.h"
#include "tests/support/loopback_server.h"
#include "tests/support/scratch.h"

#include <QDateTime>

using namespace orrery;

namespace {

using Reply = LoopbackServer::Reply;

std::string apiReply() {
    return textIn(sourceFile("tests/fixtures/api-bodies.json"));
}

Catalog fetchFrom(const LoopbackServer& server, const Progress& progress = {}, int timeoutMs = 60'000) {
    return fetchCatalog({server.url() + "/rest", server.url(), "secret-key"}, progress, timeoutMs);
}

void emptyCache() {
    QDir(cachePath("")).removeRecursively();
}

/// Knows Testa by number, and has Jupiter and Vesta in the same place. It also knows a low satellite, and some
/// names that mislead.
Reply playHorizons(const std::string& request) {
    const auto asks = [&](const std::string& command) {
        return request.find("COMMAND=%27" + command + "%27") != std::string::npos;
    };
    std::string result = " Matching small-bodies: \n    No matches found.\n";
    const auto from = [&](const std::string& centre) {
        return request.find("CENTER=%27500%40" + centre + "%27") != std::string::npos;
    };
    const Motion far{{-4e8, 1e7, 2e6}, {-1, -18, 0.5}}, low{{7000, 0, 0}, {0, std::sqrt(398600.436 / 7000), 0}};
    for (const auto& [command, label] : {std::pair{"99%3B", "99 Testa (A801 AA)"},
                                         {"5", "Jupiter Barycenter (5)"},
                                         {"4%3B", "4 Vesta (A807 FA)"},
                                         {"Juno", "Juno (spacecraft) (-61)"},
                                         {"-61", "Juno (spacecraft) (-61)"},
                                         {"Juno%3B", "3 Juno (A804 RA)"},
                                         {"Eros", "Kerberos (904)"},
                                         {"Eros%3B", "433 Eros (A898 PA)"},
                                         {"Rock", "Rocket Body (spacecraft) (-9)"},
                                         {"77", "78 Diana (A863 EA)"}})
        if (asks(command))
            result = horizonsTable(label, "Sun (10)", {{2451545, far}});
    if (asks("-7") && from("399"))
        result = horizonsTable("Sat (spacecraft) (-7)", "Earth (399)", {{2451545, low}});
    if (asks("-7") && from("10")) { // Horizons' Earth is not quite the built-in one
        const Motion earth = offsetOf(loadExample("solar-system"), "Earth", "Sun") + Motion{{116, 0, 0}, {0, 0, 0}};
        result = horizonsTable("Sat (spacecraft) (-7)", "Sun (10)", {{2451545, earth + low}});
    }
    if (asks("mars"))
        result = " Multiple major-bodies match string \"MARS*\"\n\n  -------  ---------\n"
                 "        4  Mars Barycenter\n      499  Mars\n";
    if (asks("busy"))
        return {429};
    if (asks("Test"))
        result = " Multiple major-bodies match string \"TEST*\"\n\n  ID#      Name\n  -------  ---------------------\n"
                 "      499  Testa                                           \n"
                 "      -74  Test Reconnaissance Orbiter (spacec2005-029A    TRO\n\n   Number of matches = 2.\n";
    if (asks("499") || asks("4"))
        result = "No ephemeris for target \"Mars\" prior to A.D. 2100-JAN-02\n";
    if (asks("699") || asks("6"))
        return {503};
    return {200, asks("junk") ? "<html>" : R"({"result": )" + jsonText(result) + "}"};
}

} // namespace

TEST_CASE("The catalogue is fetched with the key, and kept for later") {
    emptyCache();
    CHECK((offlineCatalog().origin == Catalog::Origin::shipped && offlineCatalog().moonsOf("Jupiter").size() == 4));
    const LoopbackServer server([](const std::string& request) {
        return request.starts_with("GET /rest/bodies/ ") ? Reply{301, "", "Location: ../moved\r\n"}
                                                         : Reply{200, apiReply()};
    });
    CHECK(fetchFrom(server).entries.size() == 14);
    CHECK_THAT(server.requests().at(1),
               mentions("GET /rest/moved ") && mentions("\r\nauthorization: Bearer secret-key\r\n"));
    CHECK((offlineCatalog().origin == Catalog::Origin::cache && offlineCatalog().fetched > 0));
}

TEST_CASE("Each failure of the service has its own message, and keeps the last good table") {
    fetchFrom(LoopbackServer(Reply{200, apiReply()}));
    const LoopbackServer elsewhere(Reply{200, apiReply()});
    const std::map<std::string, Reply> failures{
        {"needs an API key (401)", {401, "Unauthorized (API key is missing.)"}},
        {"refused the API key (403)", {403, "Forbidden (Invalid API key secret-key)"}},
        {"nothing at this address (404)", {404, "Not found (entity)"}},
        {"too many requests (429)", {429}},
        {"unexpected status 418", {418}},
        {"overloaded (503)", {503}},
        {"did not answer", {.silent = true}},
        {"cut off", {200, R"({"bodies": [)", "", 5000}},
        {"malformed: line 1", {200, R"({"bodies": [{"id": "a", "axialTilt":,}]})"}},
        {"malformed: bodies", {200, "{}"}},
        {"lists no bodies", {200, R"({"bodies": []})"}},
        {"larger than the limit", {200, "{", "", 900'000'000}},
        {"without end", {302, "", "Location: again\r\n"}},
        {"another site", {302, "", "Location: " + elsewhere.url().toStdString() + "/\r\n"}}};
    for (const auto& [message, reply] : failures) {
        const LoopbackServer server(reply);
        const int timeoutMs = reply.silent ? 100 : 60'000;
        CHECK_THAT(failureOf([&] { fetchFrom(server, {}, timeoutMs); }),
                   mentions("1: ") && mentions(message) && !mentions("secret-key"));
    }
    CHECK(elsewhere.requests().empty());

    const LoopbackServer slow(Reply{.silent = true});
    CHECK_THAT(failureOf([&] { fetchFrom(slow, [&](double) { return slow.requests().empty(); }); }), mentions("130: "));
    CHECK_THAT(failureOf([&] { fetchCatalog({slow.url(), "", "a\r\nb"}); }), mentions("Paste it again"));
    CHECK_THAT(failureOf([] { fetchCatalog({"no address", "", ""}); }), mentions("must start with https://"));
    CHECK(offlineCatalog().entries.size() == 14);
}

TEST_CASE("The key comes from the environment, or else from private settings") {
    ServiceSettings::store("apiKey", " stored ");
    CHECK(ServiceSettings::load().apiKey.toStdString() == "stored");
    qputenv("ORRERY_API_KEY", "given");
    CHECK(ServiceSettings::load().apiKey.toStdString() == "given");
    qunsetenv("ORRERY_API_KEY");
    ServiceSettings::store("apiKey", "");
    CHECK(ServiceSettings::load().apiKey.isEmpty());
}

TEST_CASE("Unknown figures stay unknown, and suspect ones are flagged") {
    const Catalog catalog = parseCatalog(apiReply());
    CHECK(
        (!catalog.find("caillou")->mass && !catalog.find("caillou")->radius && !catalog.find("jupiter")->temperature));
    CHECK(catalog.find("io")->doubts.empty());
    CHECK_THAT(catalog.find("large")->doubts.at(0), mentions("diameter"));
    CHECK_THAT(catalog.find("lourd")->doubts.at(0), mentions("impossible density"));
    CHECK(catalog.moonsOf("jupiter").at(0) == "ganymede");
    const Catalog old =
        parseCatalog(R"({"id": "mars", "isPlanet": true, "mass": {"massValue": 6.4, "massExponent": 23}})");
    CHECK((old.entries.at(0).type == CatalogEntry::Type::planet));
}

TEST_CASE("Bodies from the catalogue are placed precisely where Orrery can, and stay bound") {
    const Catalog catalog = parseCatalog(apiReply());
    Scenario scenario = emptySolarSystem(), again = scenario;
    CHECK_THAT(joined(addFromCatalog(scenario, catalog, catalog.allBodies()), "\n"),
               Catch::Matchers::StartsWith("Stray cannot be placed: its orbit reaches beyond the pull of Jupiter.\n"
                                           "Ghost cannot be placed: the size of its orbit is unknown."));
    REQUIRE(scenario.bodies.size() == 12);
    addFromCatalog(again, catalog, catalog.allBodies());
    CHECK(fingerprint(again) == fingerprint(scenario));

    const auto body = [](const Scenario& in, const char* name) { return in.bodies[in.bodies.find(name)]; };
    const Scenario shipped = inUnits(loadExample("solar-system-moons"), scenario.units);
    for (const char* name : {"Earth", "Moon", "Jupiter", "Io"}) {
        CAPTURE(name);
        CHECK((body(scenario, name).motion - body(shipped, name).motion).position.norm() *
                  scenario.units.inSi(dimension::length) <
              100);
        CHECK(body(scenario, name).mass == Approx(body(shipped, name).mass).epsilon(1e-12));
    }
    CHECK((body(scenario, "Pebble").mass == 0 && body(scenario, "Heavy").mass == 0));
    CHECK(
        (body(scenario, "Rock").look().approximate && body(scenario, "Rock").look().source == "Solar System OpenData"));

    Run run(scenario);
    run.advanceTo(parseTime("1 yr", scenario));
    const Scenario end = run.snapshot().asScenario();
    for (Index row = 0; const Index parent : end.bodies.parentRows()) {
        if (parent >= 0)
            CHECK(orbitOf(end.bodies[row].motion - end.bodies[parent].motion, end.gm(parent) + end.gm(row)).e < 0.5);
        ++row;
    }
}

TEST_CASE("The catalogue adds no Sun beside a star of another name") {
    Scenario scenario = loadExample("trappist-1");
    const Catalog catalog = parseCatalog(R"({"bodies": [{"id": "Mars"}]})");
    CHECK_THROWS_WITH(addFromCatalog(scenario, catalog, {"Mars"}), mentions("the star here"));
}

TEST_CASE("A moon of a double planet circles both, whichever is added first") {
    const Catalog catalog = parseCatalog(R"({"bodies": [{"id": "Pluto"}, {"id": "Charon"},
        {"id": "Far", "aroundPlanet": {"planet": "Pluto"}, "semimajorAxis": 60000, "inclination": 0.1}]})");
    for (const std::vector<std::string>& ids : {std::vector<std::string>{"Charon", "Far"}, {"Far", "Charon"}}) {
        Scenario scenario = inUnits(emptySolarSystem(), Units::kilometres());
        REQUIRE(addFromCatalog(scenario, catalog, ids).empty());
        Run run(scenario);
        for (int day = 0; day < 100; day += 10) {
            run.advanceTo(day * si::day);
            const State state = run.snapshot(false).state;
            CHECK((state[scenario.bodies.find("Far")] - state[scenario.bodies.find("Pluto")]).position.norm() ==
                  Approx(60000).epsilon(0.1));
        }
    }
}

TEST_CASE("A saved reply adds only what a scenario lacks") {
    const Scenario planets = loadExample("solar-system");
    CHECK(importTable(readTable(apiReply()), nullptr, false).added == 12);
    CHECK(importTable(readTable(apiReply()), &planets, false).added == 8);
}

TEST_CASE("Horizons gives a state, or candidates, or a reason") {
    emptyCache();
    const LoopbackServer server(playHorizons);
    const Scenario planets = loadExample("solar-system");
    const HorizonsAnswer answer = askHorizons(server.url(), "99;", 0);
    REQUIRE(answer.table.has_value());
    CHECK_THAT(server.requests().at(0),
               mentions("TLIST=%272451545.0") && mentions("user-agent: Orrery/") && !mentions("authorization"));
    CHECK((askHorizons(server.url(), "99;", 0).table && server.requests().size() == 1));

    const Scenario added = inUnits(addFromHorizons(planets, *answer.table), Units::kilometres());
    CHECK(added.bodies[planets.bodies.size()].parent == "Sun");
    CHECK(offsetOf(added, "99 Testa", "Sun").position.x() == Approx(-4e8).epsilon(1e-14));
    CHECK_THAT(failureOf([&] { addFromHorizons(added, *answer.table); }), mentions("in the scenario already"));

    const std::vector<HorizonsCandidate> candidates = askHorizons(server.url(), "Test", 0).candidates;
    REQUIRE(candidates.size() == 2);
    CHECK((candidates[0].name == u"Testa" && candidates[1].command == u"-74"));
    const std::map<QString, std::string> failures{{"Nemesis", "2: Horizons knows no body called “Nemesis”"},
                                                  {"499", "No ephemeris for target"},
                                                  {"junk", "1: The reply of Horizons is malformed"},
                                                  {"busy", "too many requests (429)"},
                                                  {"699", "overloaded (503)"}};
    for (const auto& failure : failures)
        CHECK_THAT(failureOf([&] { askHorizons(server.url(), failure.first, 0); }), mentions(failure.second));
}

TEST_CASE("A refresh takes a planet's moons along, and changes nothing if the service fails") {
    const LoopbackServer server(playHorizons);
    Scenario scenario = inUnits(loadExample("solar-system-moons"), Units::kilometres());
    const auto row = [&](const char* name) { return scenario.bodies.find(name); };
    const auto offsetOfIo = [&] {
        return Vec3((scenario.bodies[row("Io")].motion - scenario.bodies[row("Jupiter")].motion).position);
    };
    const Vec3 offset = offsetOfIo();
    const std::uint64_t before = fingerprint(scenario);
    CHECK_THAT(failureOf([&] {
                   refreshFromHorizons(scenario, {row("Jupiter"), row("Saturn")}, server.url());
               }),
               mentions("503"));
    CHECK(fingerprint(scenario) == before);

    const auto notes = refreshFromHorizons(scenario, {row("Mars"), row("Jupiter"), row("Titan")}, server.url());
    CHECK_THAT(joined(notes, "\n"), mentions("Mars is unchanged") && mentions("Titan is unchanged"));
    Vec3 moment = Vec3::Zero();
    for (const Body& body : scenario.bodies)
        if (body.name == "Jupiter" || body.parent == "Jupiter")
            moment += body.mass * (offsetOf(scenario, body.name, "Sun").position - Vec3(-4e8, 1e7, 2e6));
    CHECK(moment.norm() / bodyNamed(scenario, "Jupiter").mass < 1e-5);
    CHECK(scenario.bodies[row("Jupiter")].look().source == "JPL Horizons");
    CHECK((offsetOfIo() - offset).norm() < 1e-5);
}

TEST_CASE("A body from Horizons is placed from its host, whatever the scenario's origin") {
    const LoopbackServer server(playHorizons);
    Scenario planets = loadExample("solar-system");
    for (Index row = 0; row < planets.bodies.size(); ++row)
        planets.bodies.edit(row).motion = planets.bodies[row].motion + Motion{{1e7, 0, 0}, {3, 0, 0}};
    const Scenario added = addFromHorizons(planets, *askHorizons(server.url(), "-7", 0).table);
    CHECK(bodyNamed(added, "Sat").parent == "Earth");
    CHECK(orbitAboutParent(added, "Sat").e < 1e-7);
}

TEST_CASE("Horizons is asked for the body that is meant") {
    const LoopbackServer server(playHorizons);
    CHECK(askHorizons(server.url(), "mars", 0).candidates.at(0).command.toStdString() == "499");
    for (const std::string name : {"4", "00004", "(4) Vesta", "4 Vesta (A807 FA)"}) {
        const Scenario planets = loadExample("solar-system");
        Scenario scenario = importText("name,a (au)\n" + name + ",2.4", &planets).scenario;
        CHECK(refreshFromHorizons(scenario, {planets.bodies.size()}, server.url()).empty());
        CHECK(offsetOf(scenario, name, "Sun").position.x() == Approx(-4e8));
    }
}

TEST_CASE("The body in a reply of Horizons is compared with the one that was asked for") {
    const LoopbackServer server(playHorizons);
    const HorizonsAnswer juno = askHorizons(server.url(), "Juno", 0);
    REQUIRE((!juno.table && juno.candidates.size() == 2));
    CHECK((juno.candidates[0].command == u"Juno;" && juno.candidates[1].command == u"-61"));
    CHECK(askHorizons(server.url(), "Eros", 0).table.value().records.at(0).body.name == "433 Eros");
    CHECK_THAT(failureOf([&] { askHorizons(server.url(), "77", 0); }), mentions("answered for “78 Diana"));

    const Scenario planets = loadExample("solar-system");
    Scenario scenario = importText("name,a (au)\nJuno,2.7\nRock,3\nEros,1.5", &planets).scenario;
    CHECK_THAT(joined(refreshFromHorizons(scenario, {11, 12, 13}, server.url()), "\n"),
               mentions("Juno is unchanged") && mentions("Rocket Body") && !mentions("Eros"));
    Scenario craft = addFromHorizons(planets, askHorizons(server.url(), "-61", 0).table.value());
    CHECK(refreshFromHorizons(craft, {11}, server.url()).empty());
}

TEST_CASE("A reply of JPL's is used again for a day, and no longer") {
    emptyCache();
    const LoopbackServer server(playHorizons);
    const auto askAfter = [&](int hours) {
        for (const QFileInfo& kept : QDir(cachePath("")).entryInfoList(QDir::Files))
            if (QFile file(kept.filePath()); file.open(QIODevice::ReadWrite))
                file.setFileTime(QDateTime::currentDateTime().addSecs(-3600 * hours), QFile::FileModificationTime);
        askHorizons(server.url(), "99;", 0);
        return server.requests().size();
    };
    CHECK(askAfter(0) == 1);
    CHECK(askAfter(23) == 1);
    CHECK(askAfter(25) == 2);
}

TEST_CASE("JPL's small-body service gives an orbit, or choices, or a reason") {
    emptyCache();
    const LoopbackServer server(Reply{200, sampleFile("sbdb-object.json")});
    CHECK(readTable(fetchSmallBody(server.url(), " C/1901 A&B ")).records.at(0).uncertainty != nullptr);
    CHECK_THAT(server.requests().at(0),
               mentions("?sstr=C%2F1901%20A%26B&") && mentions("cov=mat") && mentions("full-prec=true"));
    const std::map<std::string, Reply> failures{
        {"2: “Rock” could mean any of these: 9P/Rock, 9P/Rock-A",
         {300, R"({"list": [{"pdes": "9P", "name": "9P/Rock"}, {"name": "9P/Rock-A"}]})"}},
        {"was not found", {200, R"({"code": "200", "message": "specified object was not found"})"}},
        {"1: The reply of JPL's small-body service is malformed", {200, "<html>"}},
        {"overloaded (503)", {503}}};
    for (const auto& failure : failures)
        CHECK_THAT(failureOf([&] { fetchSmallBody(LoopbackServer(failure.second).url(), "Rock"); }),
                   mentions(failure.first));
}

TEST_CASE("An inclination of 0 in the catalogue is unknown") {
    const Catalog catalog = parseCatalog(R"({"bodies": [
        {"id": "halley", "bodyType": "Comet", "semimajorAxis": 2.68e9, "eccentricity": 0.967, "inclination": 0},
        {"id": "other", "bodyType": "Comet", "semimajorAxis": 1e9, "inclination": 0},
        {"id": "rock", "bodyType": "Asteroid", "semimajorAxis": 4e8, "inclination": 0}]})");
    Scenario scenario = emptySolarSystem();
    CHECK_THAT(joined(addFromCatalog(scenario, catalog, catalog.allBodies()), "\n"),
               mentions("other cannot be placed") && mentions("0 is taken: rock"));
    const Motion halley = offsetOf(scenario, "halley", "Sun");
    CHECK(halley.position.cross(halley.velocity).z() < 0);
    CHECK_THAT(addFromCatalog(scenario, catalog, {"rock"}).at(0), mentions("kept"));
}
