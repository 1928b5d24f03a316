#include "core/orbits/rotation.h"

#include "core/orbits/elements.h"

#include <erfa.h>

namespace orrery {
namespace {

constexpr double j2000 = 2451545;

/// Precession and nutation, IAU 2000B, at a whole day. A step asks for the same few days many times.
Vec3 earthPoleOnDay(double day) {
    thread_local std::array<std::pair<double, Vec3>, 8> known{};
    auto& [knownDay, pole] = known[static_cast<std::size_t>(std::abs(std::fmod(day, 8)))];
    if (knownDay != day + 0.5) { // offset, so that an empty entry matches no day
        double matrix[3][3];
        eraPnm00b(j2000, day, matrix);
        pole = eclipticFromEquatorial() * Vec3(matrix[2][0], matrix[2][1], matrix[2][2]);
        knownDay = day + 0.5;
    }
    return pole;
}

Vec3 earthPole(double days) {
    const double day = std::floor(days);
    const Vec3 before = earthPoleOnDay(day);
    return (before + (days - day) * (earthPoleOnDay(day + 1) - before)).normalized();
}

/// Archinal et al. 2011 (the IAU's report for 2009), table 2. Degrees and days.
Mat3 moonAxes(double days) {
    struct Wave {
        double phase, rate, ascension, declination, meridian;
    };
    static constexpr std::array<Wave, 13> waves{{{125.045, -0.0529921, -3.8787, 1.5419, 3.5610},
                                                 {250.089, -0.1059842, -0.1204, 0.0239, 0.1208},
                                                 {260.008, 13.0120009, 0.0700, -0.0278, -0.0642},
                                                 {176.625, 13.3407154, -0.0172, 0.0068, 0.0158},
                                                 {357.529, 0.9856003, 0, 0, 0.0252},
                                                 {311.589, 26.4057084, 0.0072, -0.0029, -0.0066},
                                                 {134.963, 13.0649930, 0, 0.0009, -0.0047},
                                                 {276.617, 0.3287146, 0, 0, -0.0046},
                                                 {34.226, 1.7484877, 0, 0, 0.0028},
                                                 {15.134, -0.1589763, -0.0052, 0.0008, 0.0052},
                                                 {119.743, 0.0036096, 0, 0, 0.0040},
                                                 {239.961, 0.1643573, 0, 0, 0.0019},
                                                 {25.053, 12.9590088, 0.0043, -0.0009, -0.0044}}};
    double ascension = 269.9949 + 0.0031 * days / 36525, declination = 66.5392 + 0.0130 * days / 36525,
           meridian = 38.3213 + 13.17635815 * days - 1.4e-12 * days * days;
    for (const Wave& wave : waves) {
        const double angle = (wave.phase + wave.rate * days) * degree, sine = std::sin(angle);
        ascension += wave.ascension * sine;
        declination += wave.declination * std::cos(angle);
        meridian += wave.meridian * sine;
    }
    static const Mat3 ecliptic = eclipticFromEquatorial();
    return ecliptic * (Eigen::AngleAxisd((ascension + 90) * degree, Vec3::UnitZ()) *
                       Eigen::AngleAxisd((90 - declination) * degree, Vec3::UnitX()) *
                       Eigen::AngleAxisd(meridian * degree, Vec3::UnitZ()))
                          .toRotationMatrix();
}

} // namespace

Rotation::Rotation(const Body& body, const Scenario& scenario)
    : m_figure(body.figure()), m_pole(body.pole.normalized()), m_epochDays(scenario.epoch.value_or(0) / si::day),
      m_daysPerUnit(scenario.units.inSi(dimension::time) / si::day) {
    if (m_figure.rotation != "steady" && (!scenario.epoch || scenario.units.isDimensionless()))
        throw Error(Core::tr("the “rotation” of “%1” needs a scenario with an epoch and real units.").arg(body.name));
}

Vec3 Rotation::poleAt(double time) const {
    if (m_figure.rotation == "earth")
        return earthPole(daysAt(time));
    if (m_figure.rotation == "moon")
        return moonAxes(daysAt(time)).col(2);
    return m_figure.precessionPeriod == 0
               ? m_pole
               : Eigen::AngleAxisd(2 * pi * time / m_figure.precessionPeriod, Vec3::UnitZ()) * m_pole;
}

Mat3 Rotation::axesAt(double time) const {
    if (m_figure.rotation == "moon")
        return moonAxes(daysAt(time));
    const double turns = m_figure.spinPeriod == 0 ? 0 : std::fmod(time / m_figure.spinPeriod, 1);
    return equatorFrame(poleAt(time)) * Eigen::AngleAxisd(2 * pi * turns + m_figure.meridian * degree, Vec3::UnitZ());
}

Vec3 Rotation::spinAt(double time) const {
    const double rate = m_figure.rotation == "moon" ? 13.17635815 * degree * m_daysPerUnit
                        : m_figure.spinPeriod == 0  ? 0
                                                    : 2 * pi / m_figure.spinPeriod;
    return rate * poleAt(time);
}

double obliquityOf(const Scenario& scenario, const State& state, double time, Index row) {
    const Vec3 spin = Rotation(scenario.bodies[row], scenario).spinAt(time);
    const Index host = spin.isZero(0) ? -1 : hostOf(scenario, row);
    Index partner = host;
    double shortest = INFINITY;
    for (Index other = 0; other < state.size() && host < 0 && !spin.isZero(0); ++other) {
        const double mu = scenario.gm(row) + scenario.gm(other);
        if (const double period = other == row ? INFINITY : orbitalPeriod(state[other] - state[row], mu);
            period < shortest)
            std::tie(partner, shortest) = std::pair(other, period);
    }
    if (partner < 0)
        return NAN;
    const Motion orbit = state[row] - state[partner];
    const Vec3 pole = orbit.position.cross(orbit.velocity);
    return std::atan2(spin.cross(pole).norm(), spin.dot(pole)) / degree;
}

} // namespace orrery
