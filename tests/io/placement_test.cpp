#include "core/formats/tables/designation.h"
#include "core/orbits/kepler.h"
#include "core/studies/import/ephemeris.h"
#include "tests/io/importing.h"

using namespace orrery;

namespace {

constexpr auto barycentre = "Solar System Barycenter (0)";
constexpr auto charonData = "  GM (km^3/s^2)           = 106.10 +- 0.3 Density (g cm^-3)     = 1.853\n"
                            "  Radius (km, IAU2015)    = 606 +- 0.5    Geometric albedo      = ";
constexpr auto plutoData = "  Mass x10^22 (kg)      = 1.307+-0.018    Volume, 10^10 km^3    = 0.697\n"
                           "  GM (planet) km^3/s^2  = 869.326         Density (R=1195 km)   = 1.86 g/cm^3";

Motion circleOf(double radius, double gm) {
    return {{radius, 0, 0}, {0, std::sqrt(gm / radius), 0}};
}

double periodInDays(const Scenario& scenario, const std::string& moon, const std::string& planet) {
    const double gm = scenario.gm(scenario.bodies.find(moon)) + scenario.gm(scenario.bodies.find(planet));
    return orbitalPeriod(offsetOf(scenario, moon, planet), gm) * scenario.units.inSi(dimension::time) / si::day;
}

} // namespace

TEST_CASE("Each row is at its perihelion when the scenario runs to that date") {
    const std::string table = "full_name,epoch,e,q,i,om,w,tp,GM\nA,2450000.5,0.6,1.3,12,80,140,2450000.5,\n"
                              "B,2451600.5,0.96,0.6,160,60,110,2451600.5,\nC,2452500.5,0.3,2.6,5,6,7,2452500.5,60\n";
    const Scenario planets = loadExample("solar-system"),
                   sun = importText("name,a (au),epoch\nZ,9,2001-01-01").scenario;
    for (const Scenario* onto : {static_cast<const Scenario*>(nullptr), &planets, &sun}) {
        const Scenario scenario = importText(table, onto).scenario;
        CHECK(scenario.bodies.find("Jupiter") >= 0);
        for (const auto& [name, day, q] :
             {std::tuple{"A", 2450000.5, 1.3}, {"B", 2451600.5, 0.6}, {"C", 2452500.5, 2.6}}) {
            const Motion motion = offsetOf(onJulianDay(scenario, day), name, "Sun");
            CHECK(motion.position.norm() == Approx(q).epsilon(1e-6));
            CHECK(std::abs(motion.position.normalized().dot(motion.velocity.normalized())) < 1e-5);
        }
    }
    CHECK(julianFromDate(*importText(table).scenario.epoch) == 2451600.5);
}

TEST_CASE("Rows are right in every convoy of a large catalogue, and progress only goes forward") {
    std::string table = "name,a (au),e,i,ma,epoch\n";
    for (int k = 0; k < 2500; ++k)
        table += Text("R%1,2.5,0.1,5,%2,%3\n").arg(k, k / 7.0, 2451555 + k / 100);
    const Scenario planets = loadExample("solar-system");
    std::vector<double> shares;
    const Scenario scenario = importTable(readTable(table), &planets, false, [&](double share) {
                                  shares.push_back(share);
                                  return true;
                              }).scenario;
    CHECK(std::ranges::adjacent_find(shares, [](double a, double b) { return b < a - 1e-9; }) == shares.end());
    CHECK(shares.back() > 0.5);
    for (const int k : {70, 1400, 2450})
        CHECK(*orbitAboutParent(onJulianDay(scenario, 2451555 + std::floor(k / 100.0)), "R" + std::to_string(k))
                   .meanAnomaly == Approx(k / 7).margin(1e-5));
}

TEST_CASE("Rows that are carried for years come back to within metres") {
    const auto miss = [](const std::string& rows, const Scenario& onto) {
        const std::string table = "name,mass (Msun),a (au),e,i,node,peri,ma,epoch\n" + rows;
        const Scenario scenario = importText(table, &onto).scenario;
        double worst = 0;
        for (const Record& record : readTable(table).records) {
            const Scenario then = onJulianDay(scenario, julianFromDate(*record.epoch));
            const double mu = then.gm(then.bodies.find("Sun")) + then.gm(then.bodies.find(record.body.name));
            worst = std::max(worst,
                             (offsetOf(then, record.body.name, "Sun") - motionOn(*record.orbit, mu)).position.norm());
        }
        return worst * si::au;
    };
    const Scenario planets = loadExample("solar-system");
    const std::string one = "Near,0,0.922,0.191,3.3,204,126,40,2452640.5\n";
    std::string many = one;
    for (int k = 0; k < 8; ++k)
        many += Text("R%1,0,1.%1,0.%1,%1,%10,7,%15,%2\n").arg(k + 1, 2450450 + 300 * k);
    CHECK(miss(one, planets) < 100);
    CHECK(miss(many, planets) < 100);
    CHECK(miss("Heavy,1e-4,3,0.1,5,6,7,8,2452640.5\nHefty,1e-4,4,0.1,5,6,7,200,2450900.5\n" + one, planets) < 100);
}

TEST_CASE("Elements without an epoch keep their time of periapsis") {
    const Scenario scenario = importText("name,a (au),e,ma,tp\nRock,2,0.5,123,2451600.5").scenario;
    CHECK(offsetOf(onJulianDay(scenario, 2451600.5), "Rock", "Sun").position.norm() == Approx(1));
}

TEST_CASE("A real body is known by any of its names") {
    BodyList bodies = loadExample("solar-system-moons").bodies;
    for (const char* name : {"(1) Ceres", "(2003 UB313)"}) {
        Body body;
        body.name = name;
        bodies.add(body);
    }
    const KnownBodies known(bodies);
    for (const auto& [alias, name] : {std::pair{"134340 Pluto (1930 BM)", "Pluto"},
                                      {"PLUTO", "Pluto"},
                                      {"EARTHMOO", "Earth"},
                                      {"00001", "(1) Ceres"},
                                      {"Ceres", "(1) Ceres"},
                                      {"2003 UB313", "(2003 UB313)"}})
        CHECK(known.find(alias) == bodies.find(name));
    for (const char* other : {"85 Io", "(52) Europa", "2003 UB314", "2 Ceres", "1P/Halley"})
        CHECK(known.find(other) == -1);
}

TEST_CASE("A body that is there already is kept or replaced, and the user is told") {
    const std::string table = "full_name,epoch,e,a,i,om,w,ma\n134340 Pluto (1930 BM),2451555,0.25,39,17,110,113,38\n";
    const Scenario planets = loadExample("solar-system");
    const Imported kept = importText(table, &planets);
    CHECK((kept.added == 0 && bodyNamed(kept.scenario, "Pluto").motion == bodyNamed(planets, "Pluto").motion));
    CHECK_THAT(notesOf(kept), mentions("kept as they are: Pluto"));
    TableOptions options;
    options.existing = Existing::replace;
    const Imported changed = importWith(table, options, &planets);
    CHECK((changed.added == 0 && bodyNamed(changed.scenario, "Pluto").mass == bodyNamed(planets, "Pluto").mass));
    CHECK(*orbitAboutParent(onJulianDay(changed.scenario, 2451555), "Pluto").a == Approx(39).epsilon(1e-7));
    CHECK_THAT(notesOf(changed), mentions("replace those of: Pluto"));
    const Scenario own = importText("a (au),epoch\n2,J2000").scenario;
    CHECK(importText("a (au),epoch\n3,J2000", &own).added == 1); // both are “Body 1”
}

TEST_CASE("Horizons elements are read labelled or as CSV, in either frame") {
    const std::string text = sampleFile("horizons-elements.txt");
    const std::string csv =
        text.substr(0, text.find("$$SOE")) +
        "JDTDB, Calendar Date (TDB), EC, QR, IN, OM, W, Tp, N, MA, TA, A, AD, PR,\n$$SOE\n"
        "2451545.0, A.D. 2000-Jan-01 12:00:00.0000, .1, 1.8, 10, 20, 30, 2451545, 0.35, 0, 0, 2, 2.2, 1033,\n$$EOE";
    for (const std::string& form : {text, csv, replaced(text, "Keplerian GM", "")}) {
        const Orbit orbit = orbitAboutParent(importText(form).scenario, "99 Rock");
        CHECK(Vec3(*orbit.a - 2, orbit.i - 10, orbit.peri - 30).norm() < 1e-7);
    }
    const std::string equatorial =
        replaced(replaced(text, "Ecliptic of J2000.0", "ICRF"), "OM= 2.0E+01", "OM= 1.8E+02");
    CHECK(orbitAboutParent(importText(equatorial).scenario, "99 Rock").i == Approx(10 + 84381.448 / 3600));
}

TEST_CASE("Horizons figures without labels follow their headings") {
    const std::string csv = horizonsTable("99 Rock", "Sun (10)", {});
    const std::string text =
        csv.substr(0, csv.find("  JDTDB")) +
        "JDCT\n   X     Y     Z\n   VX    VY    VZ\n   LT    RG    RR\n*****\n$$SOE\n"
        "2451545.0 = A.D. 2000-Jan-01 12:00:00.0000 (CT)\n"
        "   4.0E+08 -1.0E+07  2.0E+06\n   1.0E+00  1.8E+01 -5.0E-01\n   1.3E+03  4.0E+08  5.4E-01\n"
        "2451546.0 = A.D. 2000-Jan-02 12:00:00.0000 (CT)\n1 2 3\n4 5 6\n7 8 9\n$$EOE";
    const Table table = readTable(text);
    REQUIRE(table.records.size() == 2);
    CHECK((table.records[0].body.motion == Motion{{4e8, -1e7, 2e6}, {1, 18, -0.5}}));
    CHECK_THROWS_WITH(importText(replaced(text, "4 5 6\n", "")), mentions("7 cells"));
    CHECK_THROWS_WITH(importText(replaced(text, "VX    VY    VZ", "A B C")), mentions("VEC_TABLE=2"));
    CHECK_THROWS_WITH(importText(replaced(text, "JDCT", "")), mentions("10 cells"));
}

TEST_CASE("A Horizons table that holds no plain states is refused") {
    const std::string text = horizonsTable("99 Rock", "Sun (10)", {{2451545, circleOf(4e8, 1.327e11)}});
    CHECK_THROWS_WITH(importText(replaced(text, "VX, VY, VZ", "LT, RG, RR")), mentions("VEC_TABLE=2"));
    CHECK_THROWS_WITH(importText(replaced(text, "BODY CENTER", "Mauna Kea")), mentions("Mauna Kea"));
    CHECK_THROWS_WITH(importText(replaced(text, "GEOMETRIC", "LT CORRECTED")), mentions("light time"));
    CHECK_THROWS_WITH(importText(text + replaced(text, "GEOMETRIC", "APPARENT")), mentions("light time"));
}

TEST_CASE("Masses and radii are found in each layout of Horizons' header") {
    const auto body = [](const std::string& data) {
        return readTable(horizonsTable("Rock (401)", "Mars (499)", {{2451545, {}}}, data)).records.at(0).body;
    };
    const Body phobos = body("  Radius (km)             = 13.1 x11.1 x9.3    Density (g cm^-3)   =  1.90\n"
                             "  Mass (10^20 kg )        =  1.08 (10^-4)  Geometric Albedo    =  0.06");
    CHECK(phobos.mass == Approx(1.08e16));
    CHECK(phobos.radius == Approx(11.06).epsilon(1e-3));
    CHECK(body(plutoData).mass * si::gravitationalConstant == Approx(869.326e9));
    CHECK(body(charonData).radius == 606);
    CHECK(body(" GM= n.a.   RAD= 5.5\nKeplerian GM    : 4.28E+04 km^3/s^2").mass == 0);
}

TEST_CASE("A moon is split off a planet that stands for its system") {
    const Scenario planets = loadExample("solar-system");
    const Motion system = bodyNamed(planets, "Pluto").motion, orbit = circleOf(19'596, 975.4);
    const double share = 106.1 / 975.4;
    const auto charon = [&](const char* centre, const Motion& motion) {
        return horizonsTable("Charon (901)", centre, {{2451545, motion}}, charonData);
    };
    const std::string pluto = horizonsTable("Pluto (999)", barycentre, {{2451545, system - orbit * share}}, plutoData);
    for (const std::string& text :
         {charon("Pluto (999)", orbit), charon("Pluto Barycenter (9)", orbit * (1 - share)),
          charon(barycentre, system + orbit * (1 - share)), charon(barycentre, system + orbit * (1 - share)) + pluto})
        for (const Scenario* onto : {&planets, static_cast<const Scenario*>(nullptr)}) {
            CAPTURE(text, onto);
            const Scenario scenario = importText(text, onto).scenario;
            CHECK(periodInDays(scenario, "Charon", "Pluto") == Approx(6.387).epsilon(1.5e-3));
            const Body &planet = bodyNamed(scenario, "Pluto"), &moon = bodyNamed(scenario, "Charon");
            const Motion centre =
                planet.motion + (moon.motion - planet.motion) * (moon.mass / (moon.mass + planet.mass));
            CHECK((centre - system).velocity.norm() < 1e-6);
            CHECK(planet.mass + moon.mass == Approx(bodyNamed(planets, "Pluto").mass).epsilon(2e-3));
        }
}

TEST_CASE("A barycentric planet keeps its year in a scenario with the Sun at rest") {
    const Scenario planets = loadExample("solar-system");
    const Scenario sun = importText("name,a (au),epoch\nRock,9,J2000").scenario;
    const std::string venus = horizonsTable("Venus (299)", barycentre, {{2451545, bodyNamed(planets, "Venus").motion}});
    const Imported imported = importText(venus, &sun);
    CHECK(imported.added == 1);
    CHECK(periodInDays(imported.scenario, "Venus", "Sun") == Approx(224.7).epsilon(1e-4));
}

TEST_CASE("A spacecraft starts the scenario at its own date, and its later rows are a track") {
    const Motion start = circleOf(42'164, 398600.436);
    const double hour = 1.0 / 24;
    const Motion later = keplerDrift(start, 398600.436, 3600),
                 burnt = keplerDrift(start, 398600.436, 7200) + Motion{{0, 0, 500}};
    const std::string text = horizonsTable("Sat (spacecraft) (-7)", "Earth (399)",
                                           {{2451745, start}, {2451745 + hour, later}, {2451745 + 2 * hour, burnt}});
    const Scenario planets = loadExample("solar-system");
    for (const Scenario* onto : {&planets, static_cast<const Scenario*>(nullptr)}) {
        const Imported imported = importText(text, onto);
        const Scenario& scenario = imported.scenario;
        CHECK((julianFromDate(*scenario.epoch) == 2451745 && scenario.time == 0 && scenario.bodies.size() == 12));
        CHECK((offsetOf(scenario, "Sat", "Earth") - start).position.norm() < 1e-6);
        CHECK((offsetOf(scenario, "Earth", "Sun").position * (1e3 / si::au) -
               offsetOf(onJulianDay(planets, 2451745), "Earth", "Sun").position)
                  .norm() < 1e-7);
        const std::vector<TrackPoint> points = compareWithTrack(scenario, imported.track);
        REQUIRE(points.size() == 2);
        CHECK((points[0].simulated - points[0].tabled).norm() < 1);
        CHECK((points[1].simulated - points[1].tabled).norm() == Approx(500).margin(2));
        CHECK_THAT(trackTable(points, scenario), mentions("distance (km)") && mentions(",Sat,Earth,"));
    }
}

TEST_CASE("Rows that orbit a Sun do not put one inside another star") {
    const Scenario other = loadExample("trappist-1");
    CHECK_THAT(failureOf([&] { importText("name,parent,a (au),e\nCeres,Sun,2.77,0.08\n", &other); }),
               mentions("on top of"));
}
