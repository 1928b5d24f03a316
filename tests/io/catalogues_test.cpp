#include "core/formats/scenario_file.h"
#include "tests/io/importing.h"

using namespace orrery;

namespace {

Imported importSystem(const std::string& text, const char* star) {
    TableOptions options;
    options.system = star;
    return importWith(text, options);
}

/// As a spreadsheet in another country, or another system's editor, saves a table.
std::vector<std::string> spreadsheetForms(const std::string& text) {
    return {text, replaced(text, "\n", "\r"), "My planets\n\n" + replaced(text, ",", "\t"),
            replaced(replaced(text, ",", ";"), ".", ",")};
}

/// A planet's offset from its star at a Julian date, in au.
Vec3 seenAt(const Scenario& scenario, const std::string& planet, double julian) {
    return offsetOf(onJulianDay(scenario, julian), planet, bodyNamed(scenario, planet).parent).position;
}

} // namespace

TEST_CASE("Every catalogue of exoplanets keeps its times of periastron") {
    const std::string nasa = "pl_name,hostname,pl_orbper,pl_orbeccen,pl_orblper,pl_orbtper,pl_bmassj,st_mass\n"
                             "Gamma c,Gamma,400,0.1,250,2455100,0.001,1\nGamma b,Gamma,100,0.2,40,2455000,2,1\n";
    for (const std::string& table : {nasa, sampleFile("exoplanet-eu.csv"), sampleFile("exoplanet-orbit-database.csv")})
        for (const std::string& form : spreadsheetForms(table)) {
            CAPTURE(form);
            const Scenario scenario = importSystem(form, "gamma").scenario;
            REQUIRE(scenario.bodies.size() == 3);
            CHECK(julianFromDate(*scenario.epoch) == 2455000);
            CHECK(std::remainder(*orbitAboutParent(scenario, "Gamma b").meanAnomaly, 360) == Approx(0).margin(1e-9));
            CHECK(*orbitAboutParent(scenario, "Gamma c").meanAnomaly == Approx(270));
            CHECK(orbitAboutParent(scenario, "Gamma c").peri == Approx(250));
            CHECK(bodyNamed(scenario, "Gamma b").mass == Approx(0.00185).epsilon(0.04)); // whichever unit it has
            CHECK_FALSE(bodyNamed(scenario, "Gamma b").look().approximate);
        }
    CHECK(orbitAboutParent(importSystem(sampleFile("exoplanet-orbit-database.csv"), "Gamma").scenario, "Gamma c").i ==
          Approx(60));
    CHECK_THAT(notesOf(importSystem(sampleFile("exoplanet-eu.csv"), "Gamma")),
               mentions("left out: Gamma d") && mentions("(M sin i) for: Gamma b"));
    CHECK_THAT(notesOf(importText(replaced(nasa, "2455100", "55100"))),
               mentions("no whole Julian date, and is not used, for: Gamma c"));
}

TEST_CASE("A planet is in front of its star at its time of transit") {
    const Scenario eccentric = importSystem(sampleFile("exoplanet-eu.csv"), "Delta").scenario;
    const Vec3 toward = seenAt(eccentric, "Delta b", 2456000.25 + 3 * 4).normalized();
    CHECK((toward - Vec3(0, std::cos(87 * degree), std::sin(87 * degree))).norm() < 1e-8);

    for (const char* star : {"Kepler-9999", "K09001", "KOI-9001", "KIC 123"}) {
        const Imported imported = importSystem(sampleFile("koi.tbl"), star);
        REQUIRE(imported.scenario.bodies.size() == 3);
        CHECK(imported.scenario.bodies[0].name == "Kepler-9999");
        CHECK(seenAt(imported.scenario, "Kepler-9999 b", 2454833 + 133.5).normalized().z() ==
              Approx(std::sin(89.5 * degree)).epsilon(1e-9));
        CHECK(seenAt(imported.scenario, "K09001.01", 2454833 + 150.25).normalized().z() ==
              Approx(std::sin(89.9 * degree)).epsilon(1e-9));
        CHECK_THAT(notesOf(imported), mentions("left out: K09001.03"));
    }
}

TEST_CASE("The planets of two stars are never put round one") {
    CHECK_THROWS_WITH(importText(sampleFile("exoplanet-orbit-database.csv"), nullptr, true), mentions("Delta, Gamma"));
    CHECK_THROWS_WITH(importText(sampleFile("koi.tbl"), nullptr, true), mentions("K09002, Kepler-9999"));
    CHECK_THROWS_WITH(importText("name,star,a (au)\nb,Gamma,1\nc,Delta,2", nullptr, true), mentions("“Gamma”"));
    CHECK_THROWS_WITH(importSystem(replaced(sampleFile("exoplanet-orbit-database.csv"), "mearth", "stone"), "Gamma"),
                      mentions("MASS") && mentions("stone"));
    CHECK_THROWS_WITH(
        importSystem(replaced(sampleFile("koi.tbl"), "       123   K09001.01", "123 K09001.01"), "K09001"),
        mentions("line 7") && mentions("bars"));
}

TEST_CASE("An extract of the Gaia archive is a cluster") {
    std::vector<std::string> forms = spreadsheetForms(sampleFile("gaia.csv"));
    forms.insert(forms.end(), {sampleFile("gaia.vot"), sampleFile("gaia.json")});
    for (const std::string& form : forms) {
        CAPTURE(form);
        const Imported imported = importText(form);
        const BodyList bodies = inUnits(imported.scenario, {"pc", "s", "Msun"}).bodies;
        const double kmInParsec = parseUnit("pc", dimension::length) / 1e3;
        REQUIRE(bodies.size() == 4);
        CHECK(bodies[0].name == "Gaia 4000000000000000001");
        CHECK((bodies[0].motion.position - Vec3(0, 50, 0)).norm() < 1e-12);
        // One arcsecond a year at one parsec is 4.74047 km/s, and at this right ascension east is -x.
        CHECK((bodies[0].motion.velocity * kmInParsec - Vec3(-5 * 4.74047, 30, -2.5 * 4.74047)).norm() < 1e-4);
        CHECK((bodies[1].motion - bodies[0].motion).velocity.norm() * kmInParsec < 1);
        CHECK((!bodies[0].look().approximate && bodies[1].look().approximate));
        CHECK(bodies[0].mass == Approx(1).epsilon(0.02)); // the Sun's G magnitude is 4.67
        CHECK((bodies[2].mass == 0.6 && bodies[3].mass == Approx(2.1)));
        CHECK_THAT(notesOf(imported), mentions("without a radial velocity: 1") &&
                                          mentions("Gaia 4000000000000000002") && mentions("Masses estimated"));
    }
    const Scenario planets = loadExample("solar-system");
    CHECK(importText(forms[0], &planets).scenario.bodies[11].motion.position.normalized().z() ==
          Approx(-std::sin(23.4393 * degree)));
    CHECK_THROWS_WITH(importText(forms[0] + "Total,360,1,85,425,-212,90,40,3,2"), mentions("sum of the other rows"));
    CHECK(importText(replaced(forms[0], "4000000000000000001", "\"two\nlines\"")).added == 4);
    CHECK_THROWS_WITH(importText(replaced(forms[0], ",25,", ",-0.2,")), mentions("line 4") && mentions("parallax"));
}

TEST_CASE("Lists of small bodies are read from JSON") {
    for (const auto& [file, name] : {std::pair{"mpcorb.json", "(99) Rock"}, {"sbdb-query.json", "99 Rock (A901 AA)"}}) {
        const Scenario scenario = importText(sampleFile(file)).scenario;
        CHECK(julianFromDate(*scenario.epoch) == 2451600.5);
        const Orbit orbit = orbitAboutParent(scenario, name);
        CHECK(Eigen::Vector4d(*orbit.q - 1.8, orbit.i - 10, orbit.node - 20, orbit.peri - 30).norm() < 1e-9);
    }
    const Scenario comets = importText(sampleFile("mpc-comets.json")).scenario;
    CHECK(seenAt(comets, "C/1999 Z1 (Nobody)", 2451605).norm() == Approx(0.7).epsilon(1e-9));
    CHECK(seenAt(comets, "999P/Other", 2451696.5).norm() == Approx(1.2).epsilon(1e-9));

    const std::vector<TermSettings> terms = importText(sampleFile("sbdb-query.json")).scenario.nbody().forces.terms;
    REQUIRE(terms.size() == 2);
    CHECK((terms[0].text("law") == "inverse-square" && terms[0].number("A2") == Approx(-3e-14)));
    CHECK((terms[1].text("law") == "water-ice" && terms[1].bodies == Names{"999P/Other"}));
    CHECK_THROWS_WITH(importText(replaced(sampleFile("mpcorb.json"), "\"e\": 0.2,", "")),
                      mentions("entry 2") && mentions("“e”"));
    CHECK(
        importText(R"json([{"name": "Rock", "a (au)": 2, "e": 0.1}, {"name": "#2", "e": 0, "a (au)": 3}])json").added ==
        3);
}

TEST_CASE("A trajectory gives every body at its last time, however its rows are ordered") {
    const auto last = [](const std::string& rows) {
        const Imported imported = importText("# units: nbody\ntime,name,x,y\n" + rows);
        std::string summary = formatNumber(imported.scenario.time);
        for (const Body& body : imported.scenario.bodies)
            summary += " " + body.name + formatNumber(body.motion.position.x());
        return summary;
    };
    CHECK(last("0,A,1,0\n0,B,2,0\n5,A,3,0\n5,B,4,0") == "5 A3 B4");
    CHECK(last("0,A,1,0\n5,A,3,0\n0,B,2,0\n5,B,4,0") == "5 A3 B4");
    CHECK(last("0,A,1,0\n-5,A,3,0\n0,B,2,0\n-5,B,4,0") == "-5 A3 B4");
    CHECK(last("5,C,9,0\n0,A,1,0\n5,A,3,0\n0,B,2,0") == "5 C9 A3");
    CHECK(importText(sampleFile("trajectory.csv")).added == 2);
    CHECK_THAT(notesOf(importText(sampleFile("trajectory.csv") + "0,Gone,0,2e11,0,0,3e4")), mentions("left out: Gone"));
}

TEST_CASE("A file that holds no orbits is told for what it is") {
    const std::map<std::string, std::string> files{
        {"<!DOCTYPE html><html><body>Not found</body></html>", "a web page"},
        {"<?xml version=\"1.0\"?><kml/>", "XML"},
        {"     K99Z01A  C2000 01 01.12345 01 02 03.45 +06 07 08.9          20.1 V      568", "observations"},
        {R"({"type": "Feature", "geometry": null})", "keys: type, geometry"},
        {R"({"code": "200", "message": "specified object was not found"})", "not found"},
        {"Dear reader,\nthis is a letter.", "no table of numbers"},
        {"1 2 3\n4 5 6", "3 columns with no header"},
        {"id,ra,dec,mag\n1,2,3,4", "parallax"},
        {"city,people,area\nOslo,7e5,454", "table of: city, people, area"}};
    for (const auto& [text, message] : files)
        CHECK_THROWS_WITH(importText(text), mentions(message));
    const QTemporaryDir folder;
    writeFile(folder.filePath("stars").toStdString(), "SIMPLE  =                    T");
    CHECK_THROWS_WITH(readTableFile(folder.filePath("stars").toStdString()), mentions("FITS"));
}
