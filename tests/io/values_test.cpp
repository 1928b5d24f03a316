#include "core/base/dates.h"
#include "core/base/random.h"
#include "core/base/units.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"

using namespace orrery;

TEST_CASE("Numbers are read as people write them") {
    const std::map<std::string, double> numbers{
        {"5.97e24", 5.97e24}, {"1.5D+03", 1500},      {".075", 0.075},        {"+2.", 2},
        {"−3", -3},           {"1,5", 1.5},           {"0,125", 0.125},       {"1,234.5", 1234.5},
        {"1.234,5", 1234.5},  {"1 234 567", 1234567}, {"1,234,567", 1234567}, {"5.97 × 10^24", 5.97e24},
        {"2*10^-3", 0.002},   {"\u00a07 ", 7},        {"1.234", 1.234}};
    for (const auto& [text, value] : numbers) {
        CAPTURE(text);
        CHECK(parseNumber(text).value_or(NAN) == value);
    }
    for (const std::string text : {"", "-", "nan", "inf", "1e999", "0x10", "1.2.3", "12 34", "1e", "2 x 3"}) {
        CAPTURE(text);
        CHECK_FALSE(parseNumber(text).has_value());
    }
}

TEST_CASE("A mark that could mean two things is not guessed") {
    CHECK_THAT(failureOf([] { parseNumber("1,500"); }), mentions("decimals or thousands"));
    CHECK_THAT(failureOf([] { parseNumber("1.500", Comma::decimal); }), mentions("decimals or thousands"));
    CHECK(*parseNumber("1,500", Comma::decimal) == 1.5);
    CHECK(*parseNumber("1,500", Comma::grouping) == 1500);
}

TEST_CASE("Numbers read back to the bit") {
    Random random(1);
    int wrong = 0;
    for (int i = 0; i < 5000; ++i) {
        const double value = random.normal() * std::pow(10.0, random.uniform(-200, 200));
        wrong += parseNumber(formatNumber(value)) != value || parseNumber(formatNumber(value, 17)) != value;
    }
    CHECK(wrong == 0);
}

TEST_CASE("Quantities carry their units") {
    const std::vector<std::tuple<std::string, Dimension, double>> quantities{
        {"1.5 au", dimension::length, 1.5 * 149597870700},
        {"2AU", dimension::length, 2 * 149597870700.0},
        {"1 pc", dimension::length, 3.0856775814913673e16},
        {"-3d", dimension::time, -259200},
        {"1 yr", dimension::time, 31557600},
        {"1 Myr", dimension::time, 3.15576e13},
        {"36 km/h", dimension::speed, 10},
        {"2 km s^-1", dimension::speed, 2000},
        {"1 km³/s²", dimension::gm, 1e9},
        {"1 g/cm3", dimension::density, 1000},
        {"1 M☉", dimension::mass, 1.32712440041939e20 / 6.6743e-11},
        {"2 rad/s", {.time = -1}, 2},
        {"180 deg/h", {.time = -1}, pi / 3600},
        {"1 rad", dimension::angle, 180 / pi}};
    for (const auto& [text, of, value] : quantities) {
        CAPTURE(text);
        CHECK(parseQuantity(text, of, {}) == Approx(value).epsilon(1e-15));
    }
    CHECK(parseQuantity("2", dimension::length, Units::astronomical()) == 2);
    CHECK(Units::astronomical().gravitationalConstant() == Approx(0.01720209895 * 0.01720209895).epsilon(1e-10));
    CHECK(formatQuantity(730.5, dimension::time, Units::astronomical()) == "2 yr");

    CHECK_THAT(failureOf([] { parseQuantity("3 kg", dimension::length, {}); }), mentions("wrong kind of unit"));
    CHECK_THAT(failureOf([] { parseQuantity("3 Mm", dimension::length, {}); }), mentions("not a known unit"));
    CHECK_THAT(failureOf([] { parseQuantity("3 deg", dimension::none, {}); }), mentions("plain number"));
    CHECK_THAT(failureOf([] { parseQuantity("3 m", dimension::length, Units::nbody()); }), mentions("no dimensions"));
}

TEST_CASE("A date in UTC or in a zone is moved to TDB by the leap seconds of its day") {
    const auto ahead = [](const std::string& zoned, const std::string& plain) {
        return parseDate(zoned).value_or(NAN) - parseDate(plain).value_or(NAN);
    };
    CHECK(ahead("2000-01-01T12:00:00Z", "2000-01-01T12:00:00") == Approx(64.184).margin(0.002));
    CHECK(ahead("2017-01-01 00:00 UTC", "2017-01-01") == Approx(69.184).margin(0.002));
    CHECK(ahead("2017-01-01T09:00:00+09:00", "2017-01-01T00:00:00Z") == Approx(0).margin(1e-6));
    CHECK(ahead("2017-01-01T00:00:00Z", "2016-12-31T23:59:59Z") == Approx(2).margin(1e-6));
    CHECK_THAT(formatUtc(parseDate("2029-04-13T21:45:03Z").value_or(0)), mentions("2029-04-13") && mentions("21:45"));
}

TEST_CASE("Dates are read in their usual spellings") {
    for (const std::string text :
         {"2010-12-25", "2010/12/25 00:00", "2010-12-25T00:00:00 TDB", "A.D. 2010-Dec-25 00:00:00.0000", "25 Dec 2010",
          "December 25, 2010", "25.12.2010", "12/25/2010 12:00 AM", "JD 2455555.5"}) {
        CAPTURE(text);
        CHECK(julianFromDate(parseDate(text).value_or(NAN)) == 2455555.5);
    }
    for (const std::string text : {"2000-01-01T12:00:00", "1600-02-29T23:59:59", "2031-07-04T01:02:03.250000",
                                   "-4713-11-24T12:00:00", "100000-01-01T00:00:00"})
        CHECK(formatDate(parseDate(text).value_or(0)) == text);
    CHECK(julianFromDate(*parseDate("-4713-11-24T12:00:00")) == 0);
    CHECK_FALSE(parseDate("50yr").has_value());

    const std::map<std::string, std::string> refusals{{"01/02/2024", "either number could be the month"},
                                                      {"1900-02-29", "does not exist"},
                                                      {"2020-01-01 24:30", "time of day"},
                                                      {"1950-01-01T00:00:00Z", "before 1960"}};
    for (const auto& refusal : refusals)
        CHECK_THAT(failureOf([&] { parseDate(refusal.first); }), mentions(refusal.second));
}
