#include "core/formats/tables/spacecraft.h"

#include "core/base/dates.h"

#include <erfa.h>

namespace orrery {
namespace {

constexpr double julianJ2000 = 2451545;

/// From the equator of J2000 to that of the date, by the theories of 1976 and 1980 that define these frames.
Mat3 equatorOfDate(void (*theory)(double, double, double[3][3]), double date) {
    double turn[3][3];
    theory(julianJ2000, date / si::day, turn);
    return Eigen::Map<Eigen::Matrix<double, 3, 3, Eigen::RowMajor>>(&turn[0][0]);
}

/// "2024-047T12:00:00" with its month and day. Any other text stays as it is.
std::string withMonth(std::string_view text) {
    const std::string_view day = text.substr(0, text.find_first_of("Tt "));
    if (day.size() != 8 || day[4] != '-' || day.find_first_not_of("0123456789") != 4 ||
        day.find_last_not_of("0123456789") != 4)
        return std::string(text);
    const int year = std::stoi(std::string(day.substr(0, 4)));
    const double date = dateFromCalendar(year, 1, 1) + (std::stoi(std::string(day.substr(5))) - 1) * si::day;
    const std::string iso = formatDate(date).substr(0, 10);
    return iso.starts_with(day.substr(0, 4)) ? iso + std::string(text.substr(8)) : std::string(text);
}

} // namespace

Table spacecraftTable(const std::string& format) {
    Table table;
    table.format = format;
    table.units = Units::kilometres();
    table.ephemeris = table.spacecraft = true;
    return table;
}

double dateOfCcsdsTime(std::string_view text, const std::string& system) {
    static const std::map<std::string, double> behindTt{{"tt", 0}, {"tdt", 0}, {"tai", 32.184}, {"gps", 51.184}};
    const std::string scale = lowered(system);
    if (scale != "utc" && scale != "tdb" && !behindTt.contains(scale))
        throw Error(
            Core::tr("the time system “%1” is not supported. Use UTC, TAI, GPS, TT or TDB.").arg(excerpt(system)));
    const std::string time = withMonth(text.substr(0, text.size() - (text.ends_with('Z') ? 1 : 0)));
    const std::optional<double> date = parseDate(scale == "utc" ? time + "Z" : time);
    if (!date)
        throw Error(Core::tr("“%1” is not a date. Write one like 2000-01-01T12:00:00.").arg(excerpt(text)));
    return behindTt.contains(scale) ? *date + behindTt.at(scale) + eraDtdb(julianJ2000, *date / si::day, 0, 0, 0, 0)
                                    : *date;
}

Motion inEcliptic(const Motion& motion, const std::string& frame, double date) {
    const std::string name = squeezed(frame);
    Mat3 turn = eclipticFromEquatorial();
    if (name == "eclipj2000")
        turn.setIdentity();
    else if (name == "mod")
        turn *= equatorOfDate(eraPmat76, date).transpose();
    else if (name == "tod" || name == "teme")
        turn *= equatorOfDate(eraPnm80, date).transpose();
    else if (name != "eme2000" && name != "j2000" && name != "gcrf" && !name.starts_with("icrf"))
        throw Error(
            Core::tr("the frame “%1” is not supported. Use an inertial one: EME2000, ICRF, GCRF, TEME, TOD or MOD.")
                .arg(excerpt(frame)));
    if (name == "teme") // its x axis is the mean equinox on the true equator
        turn *= Eigen::AngleAxisd(eraEqeq94(julianJ2000, date / si::day), Vec3::UnitZ()).toRotationMatrix();
    return {turn * motion.position, turn * motion.velocity};
}

void noteEarthSatellites(Table& table) {
    table.notes.push_back(Core::tr("Unless you add them, the run leaves out air drag, radiation pressure, manoeuvres, "
                                   "and the Earth's field beyond J2. A low orbit then drifts by kilometres a day."));
}

} // namespace orrery
