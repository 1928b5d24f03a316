#include "core/base/dates.h"
#include "core/formats/examples.h"
#include "core/formats/exports.h"
#include "tests/io/importing.h"

using namespace orrery;

TEST_CASE("One table of states, however it was saved") {
    const std::string plain = "name,mass,x (km),y (km),vx (km/s),vy (km/s)\nTerre é,6e24,1500.5,-2,0.25,30\n";
    const QString wide = QChar(QChar::ByteOrderMark) + qs(plain);
    for (const std::string& text : std::vector<std::string>{
             plain, "\xEF\xBB\xBF" + plain, std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()),
             replaced(plain, "\n", "\r\n"), replaced(plain, "\n", "\r"), replaced(plain, ",", "\t"),
             replaced(replaced(plain, ",", ";"), ".", ","), replaced(plain, "\n", ",,\n,,,\n\n# remark\n"),
             replaced(replaced(plain, "(", "（"), ")", "）"), "Our \"planets\", 2024\n\n" + plain, "# " + plain,
             "VY [KM/S], Body ,Vel_X [km/s],Y [km],X [km],M,notes\n30,\"Terre é\",.25,−2,\"1,500.5\",6.0D+24,\"a,\nb\"",
             "name,mass,x,y,vx,vy\nTerre é,6e24,1500500,-2000,250,30000",
             "name,mass,x,y,z,u (km/s),v (km/s),w\n-,-,-,-,-,-,-,-\nTerre é,6×10²⁴,1500500,-2000,0,0.25,30,0",
             "name,mass,x,y,vx,vy\n-,-,km,[km],km/s,(km/s)\nTerre é,6e24,1500.5,-2,0.25,30",
             "name mass_kg x_km y_km vx_km_s vy_km_s\n\"Terre é\"   6e24  1500.5 -2 0.25 30",
             "name,mass (10^24 kg),x,y,vx,vy\nTerre é,6,1500.5 km,-2 km,0.25 km/s,30 km/s"}) {
        CAPTURE(text);
        const Scenario scenario = inUnits(importText(text).scenario, Units::kilometres());
        REQUIRE(scenario.bodies.size() == 1);
        const Body& body = scenario.bodies[0];
        CHECK(body.name == "Terre é");
        CHECK(body.mass == Approx(6e24).epsilon(1e-15));
        CHECK((body.motion.position - Vec3(1500.5, -2, 0)).norm() + (body.motion.velocity - Vec3(0.25, 30, 0)).norm() <
              1e-12);
    }
}

TEST_CASE("What could be misread is refused, or noted") {
    const std::string vectors = readFile(ORRERY_SOURCE_DIR "/tests/fixtures/horizons-vectors.txt");
    CHECK_THROWS_WITH(importText(replaced(vectors, "Center body", "")), mentions("centre"));
    CHECK_THROWS_WITH(importText("name,Q (au),e\nRock,3,0.5"), mentions("apoapsis"));
    CHECK_THROWS_WITH(importText("name,a,e\nCeres,2.77,0.08"), mentions("inside"));
    CHECK_THROWS_WITH(importText("name,mass,x,y\nA,1,0,1\nB,2,1,0\nTotal,3,1,1"), mentions("sum"));
    CHECK(importText("name,mass,x,y\nA,1,0,1\nTotal,3,1,1").added == 2);
    CHECK_THAT(joined(importText("name,x,y\n#1,0,1\nB,1,0").notes, " "), mentions("line 2"));
    CHECK(importText("name,x,y\n\"#1\",0,1\nB,1,0").added == 2);
    const Scenario planets = loadExample("solar-system");
    CHECK_THAT(joined(importText("name,parent,x (km),y (km)\nSat,Earth,42164,0", &planets).notes, " "),
               mentions("inertial"));
}

TEST_CASE("One orbit, in every form of elements") {
    std::string mpcorb =
        "00001    3.34  0.15 K0011  40.00000   30.00000   20.00000   10.00000  0.1000000  0.21424651   2.0000000";
    mpcorb.resize(166, ' ');
    for (const std::string& text : std::vector<std::string>{
             "name,a [au],e,i,node,peri,M\nRock,2,0.1,10,20,30,40",
             "name,q (au),ecc,inc,Omega,omega,M,m\nRock,1.8,0.1,10,20,30,40,0",
             "name,a (au),e,i,node,varpi,L\nRock,2,0.1,10,20,50,90",
             "name,a_AU,ecc.,incl_deg,omega_deg,Omega_deg,M_deg\n,-,-,-,-,-,-\nRock,2,0.1,10,30,20,40",
             "name,a (au),e,i,Asc. Node Longitude,Arg. of peri.,M_rad\nRock,2,0.1,10,20,30,0.6981317",
             "name,mass_sun,Q (au),q (au),e,i,node,AoP,ma\nStar,1,-,-,-,-,-,-,-\nRock,–,2.2,1.8,0.1,10,20,30,40",
             "name,parent,mass (Msun),a (au),e,i,node,peri,ma\nRock,SUN,0,2,0.1,10,20,30,40\nsun,NA,1",
             "name,mass (Msun),x (au),y (au),a (au),e,i,node,peri,ma\nStar,1,0,0,,,,,,\nRock,,,,2,0.1,10,20,30,40",
             "spkid,full_name,name,epoch,e,a,q,i,om,w,ma,GM\n1,\"   Rock\",R,2451545.5,.1,2,1.8,10,20,30,40,",
             "full_name,epoch,e,q,i,om,w,tp\nRock,2451545.5,.1,1.8,10,20,30,2451430.710831",
             "MINOR PLANET CENTER\n--------------\n" + mpcorb + "Rock\n"}) {
        CAPTURE(text);
        const Scenario scenario = inUnits(importText(text).scenario, Units::astronomical());
        CHECK(scenario.bodies.size() == 2);
        const Orbit o = orbitAboutParent(scenario, "Rock");
        CHECK(Vec3(*o.a - 2, o.e - 0.1, o.i - 10).norm() < 1e-12);
        CHECK(Vec3(o.node - 20, o.peri - 30, *o.meanAnomaly - 40).norm() < 1e-3);
    }
    CHECK(formatDate(*importText(mpcorb).scenario.epoch) == "2000-01-01T00:00:00");
    const Scenario comet = importText("full_name,e,q,i,om,w,tp\nC/1,1.2,0.25,120,20,240,2458006").scenario;
    CHECK(comet.bodies[1].motion.position.norm() == Approx(0.25).epsilon(1e-12));
}

TEST_CASE("A bad table is refused with its line, column and value") {
    const std::string head = "name,mass,x,y\nA,1,0,0\n";
    const std::map<std::string, std::string> refusals{
        {head + "\nB,heavy,1,1", "line 4: column “mass”: “heavy” is not a number"},
        {head + "B,-1,1,1", "line 3: column “mass”: must be at least 0, not -1"},
        {head + "B,1,NaN,1", "column “x”: “NaN”"},
        {head + "B,1,1,", "column “y”: the cell is empty"},
        {head + "B,1,\"1,500\",1", "decimals or thousands"},
        {head + "B,1,1,5,1", "5 cells, but the header has 4"},
        {"name,x,y,mass\nB,1,5", "3 cells, but the header has 4"},
        {head + "Total,1,3,4", "sum of the other rows"},
        {head + "A,1,1,1", "line 3: the name “A” is on line 2"},
        {head + "\"B,1,1,1", "line 3 has a quotation mark"},
        {head + "B\xE9,1,1,1", "line 3 is not UTF-8"},
        {"name,parent,x,y\nA,B,1,1", "line 2: the parent of “A” is “B”"},
        {"name,x (kg),y\nA,1,1", "column “x (kg)”"},
        {"name,x,y,vx\nA,1,1,1", "none for vy"},
        {"name,a,e,m\nA,1,0,1", "the mass or the mean anomaly"},
        {"name,mass,a\nSun,1,\nA,1,", "line 3: “A” has no position or orbit"},
        {"name,a,e\nA,1,1", "line 2"},
        {"name,a,e,epoch\nA,1,0,01/02/2024", "could be the month"},
        {"name,a,e,epoch\nA,1,0,49400", "MJD in the header"},
        {"1,2,3\n4,5,6", "no header row"},
        {"name,x,y\n", "no rows"},
        {" \n", "nothing in it"},
        {"3\n1e9\n0 0 0 0 1 a.gif\n", "promises 3 bodies"},
        {"1\n1e9\n0 0 0 zero 1 a.gif\n", "line 3: column “vy”"}};
    for (const auto& refusal : refusals)
        CHECK_THAT(failureOf([&] { importText(refusal.first); }), mentions("2: ") && mentions(refusal.second));

    const Imported rest = importText(head + "B,heavy,1,1\nC,1,2,2", nullptr, true);
    CHECK(rest.added == 2);
    CHECK_THAT(joined(rest.notes, "\n"), mentions("Left out, line 3"));
    CHECK_THAT(joined(importText("name,x,y,weight\nA,1,1,1").notes, "\n"),
               mentions("not used: weight") && mentions("x (m)"));
}

TEST_CASE("The user's corrections replace the guesses") {
    TableOptions options{{{"", Field::name, ""}, {"", Field::y, "km"}, {"", Field::x, "km"}}, Comma::decimal, {}};
    CHECK_FALSE(readTable("A;1,500;2").columnProblem.empty());
    CHECK((importTable(readTable("A;1,500;2", options), nullptr, false).scenario.bodies[0].motion.position ==
           Vec3(2, 1.5, 0)));
}

TEST_CASE("A Princeton universe is read, with its notes left aside") {
    const Imported imported =
        importText("2\n2.5e11\n\n1.5e11 0 0 2.98e4 6e24 star.gif\n0 0 0 0 2e30 star.gif\n\nBy A, 2, 3.");
    REQUIRE(imported.added == 2);
    CHECK(imported.scenario.bodies[1].name == "Star 2");
    CHECK(imported.scenario.gm(0) == Approx(6.67e-11 * 6e24).epsilon(1e-14));
    CHECK((imported.scenario.bodies[0].motion.velocity == Vec3(0, 2.98e4, 0)));
    CHECK_THAT(imported.notes.at(0), mentions("line 7"));
}

TEST_CASE("A saved Horizons table is read by its own header") {
    const std::string text = textIn(sourceFile("tests/fixtures/horizons-vectors.txt"));
    const std::string labelled = text.substr(0, text.find("$$SOE")) +
                                 "$$SOE\n2451545.0 = A.D. 2000-Jan-01 12:00:00.0000 TDB\n X =-4.0E+08 Y = 1.0E+07 "
                                 "Z = 2.0E+06\n VX=-1.0E+00 VY=-1.8E+01 VZ= 5.0E-01\n LT= 1.0E+03\n$$EOE";
    for (const std::string& form : {text, labelled}) {
        const Scenario scenario = importText(form).scenario;
        const Motion& motion = bodyNamed(scenario, "99 Testa").motion;
        CHECK(scenario.gm(scenario.bodies.find("99 Testa")) == Approx(62.5));
        CHECK(scenario.epoch == 0.0);
        CHECK((motion.position - Vec3(-4e8, 1e7, 2e6)).norm() < 1e-6);
        CHECK((motion.velocity - Vec3(-1, -18, 0.5)).norm() < 1e-13);
    }
    const double tilt = 84381.448 / 3600 * degree;
    CHECK(
        bodyNamed(importText(replaced(text, "Ecliptic of J2000.0", "ICRF")).scenario, "99 Testa").motion.position.z() ==
        Approx(2e6 * std::cos(tilt) - 1e7 * std::sin(tilt)));
    CHECK(importText(replaced(text, "Solar System Barycenter (0)", "Sun (10)")).scenario.bodies[0].name == "Sun");
    CHECK_THAT(failureOf([&] { importText(replaced(text, "J2000.0", "B1950.0")); }), mentions("not supported"));
    CHECK_THAT(failureOf([&] { importText(replaced(text, "$$EOE", "")); }), mentions("cut off"));
    CHECK_THAT(failureOf([&] { importText(replaced(text, "cartesian states", "elements")); }),
               mentions("state vectors"));
}

TEST_CASE("Rows at other epochs are integrated to the scenario's") {
    const Scenario planets = loadExample("solar-system");
    const Scenario truth = importText("name,a (au),e,i,ma\nRock,2.5,0.2,5,0", &planets).scenario;
    const Index row = planets.bodies.size();
    for (const double time : {-300.0, 200.0}) {
        Run run(truth);
        run.advanceTo(truth.timeAt(truth.dateAt(0) + time * si::day));
        const Orbit o = orbitAboutParent(inUnits(run.snapshot().asScenario(), Units::astronomical()), "Rock");
        CsvRows table;
        (table << "Rock" << *o.a << o.e << o.i << o.node << o.peri << *o.meanAnomaly
               << formatDate(truth.dateAt(run.time())))
            .endRow();
        const Scenario back = importText("name,a (au),e,i,node,peri,ma,epoch\n" + table.text(), &planets).scenario;
        CHECK((back.bodies[row].motion - truth.bodies[row].motion).position.norm() <
              1e-8 * truth.bodies[row].motion.position.norm());
    }
    // Neither another star's planets nor a row for Mars may meet the built-in planets.
    const std::string head = "name,mass (Msun),a (au),e,ma,epoch\n",
                      rows = "A,0,1,0,0,2000-01-01\nMars,0,1.5,0,0,2000-03-01";
    CHECK(*orbitAboutParent(importText(head + "Star,0.5,,,,\n" + rows).scenario, "Mars").a ==
          Approx(1.5).epsilon(1e-10));
    CHECK(*orbitAboutParent(importText(head + rows).scenario, "Mars").a == Approx(1.5).epsilon(1e-3));
}

TEST_CASE("Exported bodies read back exactly, and hold no formula") {
    for (const char* example : {"solar-system", "pleiades"}) {
        Scenario scenario = loadExample(example);
        for (Index row = 0; const char* name : {"=SUM(A1)", "@x, \"y\"", "-1;2", "#3", "'+q", " pad "})
            renameBody(scenario, row++, name);
        for (const char separator : {',', '\t'}) {
            const std::string text = bodiesTable(Run(scenario).snapshot(), {}, separator);
            CHECK_THAT(text, mentions("'=SUM") && mentions("\"'@x") && !mentions("\n=") && !mentions("\n-"));
            const Scenario back = importText(text).scenario;
            REQUIRE((back.units == scenario.units && back.bodies.size() == scenario.bodies.size()));
            for (Index i = 0; i < back.bodies.size(); ++i) {
                const Body &a = scenario.bodies[i], &b = back.bodies[i];
                CHECK((std::tie(a.name, a.parent, a.mass, a.radius, a.motion.position, a.motion.velocity) ==
                       std::tie(b.name, b.parent, b.mass, b.radius, b.motion.position, b.motion.velocity)));
            }
        }
    }
    const Scenario last = importText("time,name,x,y\n0,A,1,1\n0,B,2,2\n5,A,3,3\n5,B,4,4").scenario;
    CHECK((last.time == 5 && last.bodies.size() == 2 && last.bodies[0].motion.position.x() == 3));
}
