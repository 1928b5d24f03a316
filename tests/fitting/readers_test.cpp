#include "core/fitting/observations.h"
#include "core/sky/time_scales.h"
#include "tests/sky/skies.h"

namespace orrery {
namespace {

ObservationSet read(const std::string& text, const Scenario* scenario = nullptr) {
    const ScratchFolder folder;
    const std::string path = (folder.path / "observations.txt").string();
    writeFile(path, text);
    return readObservations({path}, scenario);
}

const std::string groundLine = "     K24Y04R  C2024 12 25.50000 09 30 00.00 -05 30 00.0          17.0 V      G96\n";

} // namespace

TEST_CASE("One observation reads alike in 80 columns, PSV and XML") {
    const std::string text = GENERATE(as<std::string>(), std::string(groundLine), "COD G96\r\n\r\n" + groundLine,
                                      std::string("# version=2017\nprovID | stn|obsTime|ra|dec|mag|band\n2024 "
                                                  "YR4|G96|2024-12-25T12:00:00Z|142.500|-5.500|17.0|V\n"),
                                      std::string("<ades version=\"2017\"><obsBlock><obsData><optical><provID>2024 "
                                                  "YR4</provID><stn>G96</stn><obsTime>2024-12-25T12:00:00Z"
                                                  "</obsTime><ra>142.5</ra><dec>-5.5</dec><mag>17</mag><band>V</band></"
                                                  "optical></obsData></obsBlock></ades>"));
    const Astrometry one = read(text).astrometry.at(0);
    CHECK(std::tie(one.object(), one.station) == std::tuple("2024 YR4", "G96"));
    CHECK(one.date == Approx(dateFromUtc(dateFromCalendar(2024, 12, 25.5))).margin(1e-3).epsilon(0));
    CHECK(Vec3(one.ra, one.dec, one.magnitude).isApprox(Vec3(142.5, -5.5, 17)));
}

TEST_CASE("An observer in space, or on the road, has a second line") {
    const Astrometry craft = read("     K24Y04R  S2024 12 25.50000 09 30 00.00 -05 30 00.0          17.0 V      C51\n"
                                  "     K24Y04R  s2024 12 25.50000 1 - 5634.1734 + 2466.2657 + 3038.3924        C51\n")
                                 .astrometry.at(0);
    CHECK(craft.frame == Astrometry::Frame::geocentric);
    CHECK(craft.observer.isApprox(Vec3(-5634.1734, 2466.2657, 3038.3924)));
    const Astrometry rover = read("     K24Y04R  V2024 12 25.50000 09 30 00.00 -05 30 00.0          17.0 V      247\n"
                                  "     K24Y04R  v2024 12 25.50000 1 237.76096  +38.11385     16                247\n")
                                 .astrometry.at(0);
    CHECK(rover.frame == Astrometry::Frame::geodetic);
    CHECK(rover.observer.isApprox(Vec3(237.76096, 38.11385, 16)));
}

TEST_CASE("A bad line is named by its number") {
    std::string bad = groundLine;
    const auto [column, text] =
        GENERATE(table<std::size_t, std::string>({{20, "13"}, {32, "25"}, {45, "95"}, {35, "x0"}}));
    CHECK_THROWS_WITH(read(groundLine + "\n" + bad.replace(column, 2, text)), mentions("line 3"));
}

TEST_CASE("Transit times read alike however the table spells them") {
    const Scenario scenario = loadExample("trappist-1-masses");
    const Signal one =
        read(GENERATE("name,time,sigma\nb,64.5,0.001\n",
                      "Planet;BJD_TDB;Error (d)\nTRAPPIST-1 b;2457322,43115525;0,001\n",
                      "Our transits\n\nplanet\tepoch\tTc (BJD-2450000)\tunc (min)\nb\t12\t7322.43115525\t1.44\n",
                      "letter BKJD err_upper err_lower\nb 2489.43115525 0.0012 -0.0008\n"),
             &scenario)
            .measured.at(0);
    CHECK(one.body == "b");
    CHECK(one.time == Approx(64.5).margin(1e-8).epsilon(0));
    CHECK(one.sigma == Approx(0.001));
    CHECK_THROWS_WITH(read("name,BJD,sigma\nb,7322.4,0.001\n", &scenario), mentions("offset"));
}

TEST_CASE("Velocities keep their units and instruments") {
    const Scenario scenario = loadExample("trappist-1-masses");
    const Signal one =
        read(GENERATE("time,velocity (m/s),sigma (m/s),instrument\n2,30,1.5,HARPS\n",
                      "time mnvel errvel tel\n2 30 1.5 HARPS\n", "t,RV [km/s],e_RV,inst\n2,0.03,0.0015,HARPS\n"),
             &scenario)
            .measured.at(0);
    CHECK(one.velocity * si::au / si::day == Approx(30));
    CHECK(one.sigma * si::au / si::day == Approx(1.5));
    CHECK(one.instrument == "HARPS");
    const std::string table = "time,rv (m/s),err,tel\n1,2,3,HARPS\n";
    CHECK(read(table + "4,5,6,harps\n", &scenario).measured.at(1).instrument == "HARPS");
    CHECK_THROWS_WITH(read(table + "#N/A,5,6,HARPS\n", &scenario), mentions("line 3"));
}

} // namespace orrery
