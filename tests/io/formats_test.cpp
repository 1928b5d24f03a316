#include "core/formats/tables/calendar.h"
#include "tests/io/importing.h"

using namespace orrery;

namespace {

/// The same text with other line ends, a byte-order mark, padding, and empty lines.
std::vector<std::string> resavings(const std::string& text) {
    return {text,
            replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\r"),
            "\xEF\xBB\xBF" + text,
            "\n" + replaced(text, "\n", "  \n\n"),
            "  " + replaced(text, "\n", "\n  "),
            replaced(text, " ", "\u00a0"),
            std::string(trimmed(text))};
}

void checkAngles(const Orbit& orbit, double i, double node, double peri) {
    CHECK(Vec3(orbit.i - i, orbit.node - node, orbit.peri - peri).norm() < 1e-5);
}

struct Folder : QTemporaryDir {
    std::string write(const char* name, const std::string& text) const {
        writeFile(filePath(name).toStdString(), text);
        return filePath(name).toStdString();
    }
};

Imported importPath(const std::string& path) {
    return importTable(readTableFile(path), nullptr, false);
}

} // namespace

TEST_CASE("The comet lists of the MPC and JPL give the same comets") {
    for (const char* file : {"mpc-comets.txt", "jpl-comets.txt"})
        for (const std::string& text : resavings(sampleFile(file))) {
            CAPTURE(text);
            const Scenario scenario = importText(text).scenario;
            REQUIRE(scenario.bodies.size() == 3);
            CHECK(julianFromDate(*scenario.epoch) == 2451554.5);
            CHECK(offsetOf(scenario, "C/2000 A1 (Testa)", "Sun").position.norm() == Approx(0.5).epsilon(1e-12));
            checkAngles(orbitAboutParent(scenario, "C/2000 A1 (Testa)"), 140, 20, 30);
            CHECK(*orbitAboutParent(scenario, scenario.bodies[2].name).a == Approx(3.75));
        }
    CHECK(importText(sampleFile("jpl-comets.txt")).scenario.bodies[2].name == "999P/Rock 2");
    CHECK_THROWS_WITH(importText(replaced(sampleFile("mpc-comets.txt"), "1.500000", "1.5O0000")), mentions("line 2"));
}

TEST_CASE("JPL's lists of asteroids are read, numbered or not") {
    const std::string numbered = sampleFile("jpl-asteroids.txt");
    const std::string unnumbered = replaced(replaced(numbered, "Num   Name", "Designation"), "99 Rock", "2000 AB1");
    for (const auto& [text, name] : {std::pair{numbered, "99 Rock"}, {unnumbered, "2000 AB1"}}) {
        const Orbit orbit = orbitAboutParent(importText(text).scenario, name);
        checkAngles(orbit, 10, 20, 30);
        CHECK(*orbit.meanAnomaly == Approx(40));
    }
}

TEST_CASE("JPL's dates before the reform are Julian") {
    // From Meeus, Astronomical Algorithms, chapter 7.
    CHECK(julianFromDate(dateFromDigits(3330127.5)) == Approx(1842713.0).epsilon(1e-14));
    CHECK(julianFromDate(dateFromDigits(-10000229)) == 1355866.5);
    CHECK(julianFromDate(*parseHistoricalDate("-123-12-31.0")) == 1676496.5);
    CHECK(julianFromDate(*parseHistoricalDate("0837-Apr-10 07:12")) == Approx(2026871.8).epsilon(1e-14));
    CHECK(dateFromDigits(15821015) - dateFromDigits(15821004) == si::day);
    CHECK_THROWS_WITH(dateFromDigits(15821010), mentions("does not exist"));
    CHECK_THROWS_WITH(dateFromDigits(14010229), mentions("does not exist"));
    for (const std::string date : {"0837-04-10.3", "8370410.3"})
        CHECK(julianFromDate(*importText("full_name,e,q,i,om,w,tp_cal\nC,1,1,0,0,0," + date).scenario.epoch) ==
              Approx(2026871.8).epsilon(1e-12));
}

TEST_CASE("One system is taken from the Exoplanet Archive") {
    const std::string text = sampleFile("exoplanets.csv");
    const auto system = [](const std::string& table, const char* name) {
        TableOptions options;
        options.system = name;
        return importWith(table, options);
    };
    CHECK_THROWS_WITH(importText(text), mentions("--system") && mentions("Alpha-1, Beta"));
    CHECK_THROWS_WITH(system(text, "Gamma"), mentions("no system"));
    std::vector<std::string> forms = {text, replaced(text, ",", "\t"), replaced(replaced(text, ",", ";"), ".", ",")};
    for (const std::string& form : forms) {
        const Imported imported = system(form, "alpha 1");
        const Scenario& scenario = imported.scenario;
        REQUIRE(scenario.bodies.size() == 3);
        CHECK(scenario.bodies[0].mass == 0.25);
        CHECK(scenario.bodies[1].mass == Approx(2.5 / 332946).epsilon(1e-5));
        CHECK(*orbitAboutParent(scenario, "Alpha-1 b").a == Approx(1).epsilon(1e-4)); // two years about a quarter Sun
        CHECK(orbitAboutParent(scenario, "Alpha-1 b").e == Approx(0.1));
        CHECK(orbitAboutParent(scenario, "Alpha-1 c").e < 1e-12);
        CHECK(scenario.bodies[2].look().approximate);
        CHECK_THAT(notesOf(imported), mentions("no phases") && mentions("test particles: Alpha-1 c"));
    }
    CHECK(system(text, "Beta").scenario.bodies[0].mass == Approx(8).epsilon(1e-5));
    const Scenario old = importText("pl_hostname,pl_letter,pl_orbsmax,pl_bmassj,st_mass\nOld,b,1.5,2,1").scenario;
    CHECK(bodyNamed(old, "Old b").mass == Approx(2 / 1047.57).epsilon(1e-4));
    const Scenario planets = loadExample("solar-system");
    CHECK_THROWS_WITH(importText("pl_name,pl_orbsmax,st_mass\nOld b,1.5,1", &planets), mentions("star of its own"));
}

TEST_CASE("A Mercury6 folder is read from any of its files") {
    const Folder folder;
    const std::string big = sampleFile("mercury-big.in"), small = sampleFile("mercury-small.in");
    for (const std::string& path : {folder.write("big.in", big), folder.write("small.in", small),
                                    folder.write("param.in", sampleFile("mercury-param.in"))}) {
        const Scenario scenario = importPath(path).scenario;
        REQUIRE(scenario.bodies.size() == 4);
        CHECK((scenario.epoch == 0.0 && bodyNamed(scenario, "Star").mass == 0.8));
        CHECK((offsetOf(scenario, "GIANT", "Star") == Motion{{5, 0, -0.1}, {0, 7.5e-3, 0}}));
        CHECK(bodyNamed(scenario, "GIANT").radius * si::au == Approx(7.801e7).epsilon(1e-3)); // from the density
        CHECK(*orbitAboutParent(scenario, "17").a == Approx(3));
        checkAngles(orbitAboutParent(onJulianDay(scenario, 2451645), "Rock"), 10, 20, 30);
    }
    for (const std::string& text : resavings(big))
        CHECK(offsetOf(importText(text).scenario, "GIANT", "Sun").position.z() == -0.1);
    CHECK(importText(replaced(big, "GIANT", "(9)P#1")).scenario.bodies[1].name == "(9)P#1");
    CHECK_THROWS_WITH(importText(replaced(big, "  0. 0. 0.\n", "")), mentions("line 5") && mentions("9 numbers"));

    folder.write("small.in", " style = Cometary\n Comet ep=30\n 0.5 1.0 140 30 20 30 0 0 0");
    Scenario undated = importPath(folder.write("big.in", replaced(big, "2451545.0d0", "0"))).scenario;
    CHECK_FALSE(undated.epoch.has_value());
    CHECK(offsetOf(onJulianDay(undated, 2451545 + 30), "Comet", "Star").position.norm() == Approx(0.5).epsilon(1e-6));
    folder.write("small.in", "Rock\n2 0.1 10 30 20 40 0 0 0");
    CHECK_THROWS_WITH(importPath(folder.write("big.in", big)), mentions("small.in") && mentions("header"));
    folder.write("small.in", ")O+_06 Small-body initial data\n");
    CHECK(importPath(folder.write("big.in", big)).added == 2);
}

TEST_CASE("Swift and Swifter give the same planet, in the units that the star's GM shows") {
    for (const char* file : {"swift.in", "swifter.in"})
        for (const std::string& text : resavings(sampleFile(file))) {
            const Scenario scenario = inUnits(importText(text).scenario, Units::astronomical());
            REQUIRE(scenario.bodies.size() == 2);
            const Body& planet = scenario.bodies[1];
            CHECK(planet.mass == Approx(1e-3).epsilon(1e-9));
            CHECK(planet.radius == Approx(4e-4));
            CHECK((planet.motion.position - Vec3(5, 0, -0.1)).norm() + std::abs(planet.motion.velocity.y() - 7.5e-3) <
                  1e-12);
        }
    const Scenario hill = importText("2\n1 2.9591220828559E-4 0\n0 0 0\n0 0 0\n2 3E-7 0.3\n5 0 0\n0 0.007 0").scenario;
    CHECK(hill.gm(1) == Approx(3e-7));
    const Folder folder;
    const std::string planets = folder.write("pl.in", sampleFile("swift.in"));
    for (const char* particles : {"1\n2 0 0\n0 0.012 0\n0 0 0\n0.0 0.0 0.0\n", "1\n1\n2 0 0\n0 0.012 0\n"})
        for (const std::string& path : {folder.write("tp.in", particles), planets})
            CHECK(offsetOf(importPath(path).scenario, "Particle 1", "Sun").velocity.y() == 0.012);
    CHECK_THROWS_WITH(importText(replaced(sampleFile("swift.in"), "D-4", "D+8")), mentions("--units"));
    CHECK_THROWS_WITH(importText("3" + sampleFile("swift.in").substr(1)), mentions("promises 3 bodies"));
}

TEST_CASE("The fact sheet is read either way round, and in any of its units") {
    const std::string page = sampleFile("fact-sheet.txt");
    std::vector<std::string> forms = resavings(page);
    forms.push_back(replaced(replaced(page, "1024kg", "10²⁴ kg"), "106 km", "10^6 km"));
    forms.emplace_back(",Mass (10^24kg),Diameter (km),Distance from Sun (106 km),Orbital Eccentricity\n"
                       "EARTH,5.97,12756,149.6,0.017\nMOON,0.073,3475,0.384,0.055\nGIANT,1898,\"142,984\",778.5,0.049");
    forms.emplace_back(
        ",Column1,Mass (1024kg),Diameter (km),Distance from Sun (106 km),Orbital Eccentricity\n"
        "0,EARTH,5.97,12756,149.6,0.017\n1,MOON,0.073,3475,0.384,0.055\n2,GIANT,1898,142984,778.5,0.049");
    forms.emplace_back(
        "Ring System?,Mass (1024kg),Diameter (km),Distance from Sun (106 km),Orbital Eccentricity,\n"
        "No,5.97,12756,149.6,0.017,EARTH\nNo,0.073,3475,0.384,0.055,MOON\nYes,1898,142984,778.5,0.049,GIANT");
    forms.emplace_back("planet;mass;diameter;distance_from_sun;orbital_eccentricity\n"
                       "Earth;1;1;1;1\nMoon;0,0123;0,2724;0,00257;3,29\nGiant;317,8;11,21;5,204;2,93");
    forms.emplace_back("Planet,Mass,Diameter,Distance from Sun,Eccentricity of orbit\n"
                       "Earth,5.97e24,1,1,0.017\nMoon,7.3e22,0.2724,0.00257,0.055\nGiant,1.898e27,11.21,5.204,0.049");
    forms.emplace_back("Planet,Mass,Diameter,Mean distance from the Sun,Perihelion\nEarth,1,12756,149.6e6,147.1e6\n"
                       "Moon,0.0123,3475,384e3,363e3\nGiant,317.8,142984,778.5e6,740.35e6");
    forms.emplace_back(
        "\tEARTH\tMOON\tGIANT\nMass (1021tons)\t6.58\t0.081\t2092\nDiameter (miles)\t7926\t2159\t88,846\n"
        "Distance from Sun (106 miles)\t93.0\t0.239*\t483.7\nOrbital Eccentricity\t0.017\t0.055\t0.049");
    for (const std::string& text : forms) {
        CAPTURE(text);
        const Imported imported = importText(text);
        const Scenario scenario = inUnits(imported.scenario, Units::kilometres());
        REQUIRE(scenario.bodies.size() == 4);
        CHECK(bodyNamed(scenario, "Moon").parent == "Earth");
        CHECK(*orbitAboutParent(scenario, "Moon").a == Approx(384'000).epsilon(3e-3));
        CHECK(*orbitAboutParent(scenario, "Giant").a == Approx(778.5e6).epsilon(1e-3));
        CHECK(orbitAboutParent(scenario, "Giant").e == Approx(0.049).epsilon(3e-3));
        CHECK(bodyNamed(scenario, "Giant").mass == Approx(1.898e27).epsilon(1e-3));
        CHECK(bodyNamed(scenario, "Giant").radius == Approx(71'492).epsilon(1e-3));
        CHECK_THAT(notesOf(imported), mentions("no phases"));
    }
    CHECK_THROWS_WITH(importText("Planet,Mass,Distance from Sun\nMars,0.107,1.52"), mentions("names no unit"));
}

TEST_CASE("A made-up phase is the same however the name's accents are encoded") {
    const auto place = [](const std::string& name) {
        return importText("pl_name,hostname,pl_orbsmax,st_mass\n" + name + ",A,1,1").scenario.bodies[1].motion;
    };
    CHECK((place("Dor\u00e9") == place("Dore\u0301")));
    CHECK((place("Dor\u00e9") != place("Dore")));
}

TEST_CASE("A table without a header needs its columns named") {
    const std::string snapshot = sampleFile("snapshot.txt");
    CHECK_THROWS_WITH(importText(snapshot), mentions("--columns")); // and is no Princeton universe
    CHECK_THROWS_WITH(importText("2\n0\n0.5 1 0 0 0.35\n0.5 -1 0 0 -0.35"), mentions("--columns"));
    TableOptions options;
    options.meanings = {"m", "x", "y", "z", "vx", "vy", "vz"};
    options.bareUnits = parseUnitSystem("nbody");
    const std::string rows = snapshot.substr(6), spaced = replaced(rows, "\t", " ");
    for (const std::string& text :
         {snapshot, rows, replaced(spaced, " ", ", "), replaced(spaced, ".", ","),
          "A cluster of 2 stars\n" + replaced(spaced, " ", ";"), "g a1 a2 a3 b1 b2 b3\n" + rows}) {
        CAPTURE(text);
        const Scenario scenario = importWith(text, options).scenario;
        REQUIRE(scenario.bodies.size() == 2);
        CHECK((scenario.bodies[0].motion == Motion{{1, 0.25, 0.125}, {0, 0.5, 0}} && scenario.gm(1) == 0.5));
    }
    CHECK(importWith("1.000 2.500 0 0 0 0 0", options).scenario.bodies[0].motion.position.x() == 2.5);
    options.meanings.pop_back();
    CHECK_THROWS_WITH(importWith(rows, options), mentions("6 columns are named, but the table has 7"));
    options.meanings.emplace_back("vzz");
    CHECK_THROWS_WITH(importWith(rows, options), mentions("vzz"));
    CHECK((parseUnitSystem("Msun, AU,days") == Units::astronomical()));
    CHECK_THROWS_WITH(parseUnitSystem("au,km/s"), mentions("km/s"));
}

TEST_CASE("A spreadsheet or an archive is told apart from text") {
    const Folder folder;
    CHECK_THROWS_WITH(importPath(folder.write("a.xlsx", "PK\x03\x04..xl/workbook.xml")), mentions("save it as CSV"));
    CHECK_THROWS_WITH(importPath(folder.write("a.gz", "\x1F\x8B\x08")), mentions("Unpack"));
}

TEST_CASE("A column that may hold a missing element needs an answer") {
    const auto answered = [](const std::string& text, const char* answer) {
        TableOptions options;
        options.meanings = {answer};
        return orbitAboutParent(importWith(text, options).scenario, "Rock");
    };
    const std::string shape = "name,a (au),Shape\nRock,2,0.25", slope = "name,a (au),e,Slope (rad)\nRock,2,0,0.5";
    CHECK_THROWS_WITH(importText(shape), mentions("Shape=e"));
    CHECK(answered(shape, "Shape=e").e == Approx(0.25));
    CHECK(answered(shape, "shape=ignore").e < 1e-12);
    CHECK_THROWS_WITH(importText(slope), mentions("Inclination"));
    CHECK(answered(slope, "Slope=i").i == Approx(0.5 / degree));
    CHECK_THROWS_WITH(importText("name,x,y,Speed 1,Speed 2\nA,1,1,2,3"), mentions("Speed 1"));
    CHECK_THROWS_WITH(importText("name,a (au),e,i,O,w,M\nRock,2,0.1,10,20,30,40"), mentions("O=node"));
    CHECK_THROWS_WITH(importText("name,a (au),e,T\nRock,2,0.5,2458000.5"), mentions("T=tp"));
    CHECK_THROWS_WITH(importText("name,a (au),ma,Epoch of orbit\nRock,2,5,2458000.5"), mentions("=epoch"));
    CHECK(importText("id,name,a (au),peri,H\n1,Rock,2,30,15").added == 2);
    CHECK(importText("name,a (au),albedo,discovered\nRock,2,0.25,1801").added == 2);
    for (const char* text :
         {"name,a (au),Orbital Eccentricity\nRock,2,0.25", "name,Perihelion (au),Aphelion (au)\nRock,1.5,2.5"})
        CHECK(orbitAboutParent(importText(text).scenario, "Rock").e == Approx(0.25));
}

TEST_CASE("States that are absurd in SI are questioned") {
    const std::string head = "name,mass,x,y,vx,vy\n", solar = head + "Sun,1,0,0,0,0\nEarth,3e-6,1,0,0,0.0172";
    for (const std::string& text : {solar, head + "Sun,2e30,0,0,0,0\nEarth,6e24,1,0,0,0.0172",
                                    head + "Sun,2e30,0,0,0,0\nEarth,6e24,1.5e8,0,0,29.8"})
        CHECK_THROWS_WITH(importText(text), mentions("Earth") && mentions("--units"));
    const Scenario planets = loadExample("solar-system");
    CHECK_THROWS_WITH(importText("name,x,y,vx,vy\nRock,2.5,0,0,0.01", &planets), mentions("--units"));
    CHECK(importText(head + "Sun,2e30,0,0,0,0\nEarth,6e24,1.5e11,0,0,29800").added == 2);
    CHECK_THROWS_WITH(importText("name,mass,a (au)\nSun,1,\nJupiter,0.001,5.2"), mentions("--units"));
    CHECK(importText("name,mass,a (au)\nSun,2e30,\nComet,0,1e5").added == 2);
    TableOptions options;
    options.bareUnits = Units::astronomical();
    CHECK(importWith(solar, options).scenario.gm(0) == Approx(squared(0.01720209895)));
    options.bareUnits = Units();
    CHECK(importWith(solar, options).added == 2);
}
