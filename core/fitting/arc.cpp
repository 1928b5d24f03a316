#include "core/fitting/arc.h"

#include "core/base/dates.h"
#include "core/orbits/elements.h"
#include "core/sky/observer.h"
#include "core/sky/orientation.h"

#include <Eigen/Cholesky>

namespace orrery {
namespace {

constexpr double arcsecond = degree / 3600, leastStatedSigma = 0.05;

/// In arcseconds, by station and age (Vereš, Farnocchia, Chesley and Chamberlin 2017, tables 2 to 5).
double usualSigmaOf(const Astrometry& one) {
    const auto isBefore = [&](int year) { return one.date < dateFromCalendar(year, 1, 1); };
    if (one.isPhotographic || isBefore(1985))
        return isBefore(1890) ? 10 : isBefore(1950) ? 5 : 2.5;
    static const std::map<std::string, double> stations{
        {"309", 0.3}, {"568", 0.2}, {"608", 0.6}, {"644", 0.6}, {"645", 0.3},  {"673", 0.3},
        {"689", 0.5}, {"691", 0.6}, {"699", 0.8}, {"950", 0.5}, {"D29", 0.75}, {"E12", 0.75},
        {"F51", 0.2}, {"F52", 0.2}, {"G45", 0.6}, {"G83", 0.3}, {"G96", 0.5},  {"H01", 0.3},
        {"J04", 0.4}, {"T09", 0.1}, {"T12", 0.1}, {"T14", 0.1}, {"W84", 0.5}};
    const auto known = stations.find(one.station);
    return known != stations.end() ? known->second : one.station == "703" && !isBefore(2014) ? 0.8 : 1;
}

class Stations {
public:
    explicit Stations(const PlanetTable& table)
        : m_table(table), m_earth(table.find("Earth")), m_km(1000 / table.scenario().units.inSi(dimension::length)) {}

    Vec3 placeOf(const Astrometry& one, double time) {
        using enum Astrometry::Frame;
        const Scenario& scenario = m_table.scenario();
        const Vec3 centre = m_table.at(one.frame == heliocentric ? m_table.sun() : m_earth, time).position;
        if (one.frame == geocentric || one.frame == heliocentric)
            return centre + m_km * eclipticFromEquatorial() * one.observer;
        const Vec3 offset = one.frame == ground     ? m_km * one.observer
                            : one.frame == geodetic ? siteOn(scenario, scenario.bodies.find("Earth"), one.observer[0],
                                                             one.observer[1], one.observer[2])
                                                          .offset
                                                    : offsetOf(one.station);
        return centre + earthOrientationAt(one.date).ground * offset;
    }

private:
    Vec3 offsetOf(const std::string& code) {
        const auto [known, isNew] = m_offsets.try_emplace(code);
        if (isNew)
            known->second = parseSite(code, m_table.scenario()).offset;
        return known->second;
    }

    const PlanetTable& m_table;
    Index m_earth;
    double m_km;
    std::map<std::string, Vec3> m_offsets;
};

/// Places are measured against stars, whose light the Sun bends more than a nearby body's (Murray 1981, eq. 9).
Vec3 bentAgainstStars(const Vec3& offset, const Vec3& eyeFromSun, double gravitationalRadius) {
    const Vec3 seen = offset.normalized(), outward = eyeFromSun.normalized();
    const auto bending = [&](const Vec3& source) -> Vec3 {
        return seen.cross(outward.cross(source)) / std::max(1e-5, 1 + source.dot(outward));
    };
    return offset + 2 * gravitationalRadius / eyeFromSun.norm() * offset.norm() *
                        (bending((eyeFromSun + offset).normalized()) - bending(seen));
}

} // namespace

std::vector<Sightline> sightlinesOf(const std::vector<Astrometry>& all, const std::vector<Index>& chosen,
                                    const PlanetTable& table) {
    const Scenario& scenario = table.scenario();
    Stations stations(table);
    std::vector<Sightline> lines;
    for (const Index index : chosen) {
        const Astrometry& one = all[index];
        Sightline& line = lines.emplace_back();
        line.index = index;
        line.time = scenario.timeAt(one.date);
        locatingKey(one.file, [&] { atLine(one.line, [&] { line.eye = stations.placeOf(one, line.time); }); });
        line.axes = (eclipticFromEquatorial() * horizonAxes(one.dec, one.ra)).transpose();
        const auto sigmaFrom = [&](double stated) {
            return arcsecond * (std::isnan(stated) ? std::max(usualSigmaOf(one), one.rounding)
                                                   : std::max(stated, leastStatedSigma));
        };
        const Vec2 sigma(sigmaFrom(one.sigmaRa), sigmaFrom(one.sigmaDec));
        line.covariance = sigma * sigma.transpose();
        line.covariance(1, 0) = line.covariance(0, 1) *= std::clamp(one.correlation, -0.999, 0.999);
        const double seconds = !std::isnan(one.sigmaTime) ? one.sigmaTime : std::isnan(one.sigmaRa) ? 1 : 0;
        line.sigmaTime = seconds / scenario.units.inSi(dimension::time);
    }
    std::ranges::stable_sort(lines, {}, &Sightline::time);

    // Many from one station in a night count as four (the same paper, section 3).
    std::map<std::string, std::vector<Sightline*>> nights;
    const auto close = [](std::vector<Sightline*>& night) {
        for (Sightline* line : night)
            line->weight = std::min(1.0, std::sqrt(4 / static_cast<double>(night.size())));
        night.clear();
    };
    for (Sightline& line : lines) {
        const Astrometry& one = all[line.index];
        std::vector<Sightline*>& night = nights[one.station];
        if (!night.empty() && one.date - all[night.front()->index].date > si::day * 2 / 3)
            close(night);
        if (std::isnan(one.sigmaRa))
            night.push_back(&line);
    }
    for (auto& [station, night] : nights)
        close(night);
    return lines;
}

Vec2 residualOf(const Sightline& line, const Vec3& offset) {
    const Vec3 seen = line.axes * offset;
    return -2 * seen.head<2>() / (seen.norm() + seen.z());
}

SmallBody OrbitModel::bodyAt(const Scalars& point) const {
    SmallBody moved = body;
    moved.motion = {point.head<3>(), point.segment<3>(3)};
    for (Index k = 6; const TermNumber& number : numbers)
        moved.terms[number.term].values[number.key] = point[k++];
    return moved;
}

std::vector<Miss> OrbitModel::misses(const Scalars& point, std::span<const Sightline> lines, bool withSlopes) const {
    const Units& units = table->scenario().units;
    const double light = units.lightSpeed(), sunsRadius = table->bodies().forces().gm[table->sun()] / squared(light);
    const SmallBody trial = bodyAt(point);
    const Motion fromSun = trial.motion - table->at(table->sun(), time);
    const double farthest = fromSun.position.norm() + fromSun.velocity.norm() * std::abs(time - lines.front().time) +
                            2 * si::au / units.inSi(dimension::length);
    const Miss none{Vec2::Constant(NAN), Eigen::Matrix2d::Identity(), Eigen::MatrixXd::Constant(2, point.size(), NAN),
                    Vec3::Constant(NAN)};
    std::vector<Miss> all(lines.size(), none);
    if (!point.allFinite() || !(fromSun.velocity.norm() < light / 100))
        return all;
    const double lightTime = std::min(2 * farthest / light, 5 * si::day / units.inSi(dimension::time));
    const FlownPath path(*table, time, trial, lines.front().time - lightTime, lines.back().time,
                         withSlopes ? &numbers : nullptr);
    for (std::size_t k = 0; k < lines.size(); ++k) {
        const Sightline& line = lines[k];
        Miss& miss = all[k];
        const Sighting seen = sightingOf([&](double when) { return path.at(when); }, line.eye, line.time, light);
        if (!seen.offset.allFinite())
            continue;
        miss.offset = seen.offset;
        miss.residual = residualOf(
            line, bentAgainstStars(seen.offset, line.eye - table->at(table->sun(), line.time).position, sunsRadius));
        const Vec3 outward = seen.offset.normalized();
        const Eigen::Matrix<double, 2, 3> byOffset =
            (-2 * line.axes.topRows<2>() - miss.residual * (outward + line.direction()).transpose()) /
            (seen.offset.norm() + seen.offset.dot(line.direction()));
        Eigen::Matrix2d covariance = line.covariance;
        if (line.sigmaTime > 0) {
            const Vec2 smear = line.sigmaTime * byOffset *
                               (seen.motion.velocity - table->at(table->find("Earth"), line.time).velocity);
            covariance += smear * smear.transpose();
        }
        miss.whitening = covariance.llt().matrixL().solve(Eigen::Matrix2d::Identity());
        if (withSlopes) { // a body that is farther is also seen earlier
            const Mat3 delay = Mat3::Identity() -
                               seen.motion.velocity * outward.transpose() / (light + outward.dot(seen.motion.velocity));
            miss.slopes = (byOffset * delay).eval().lazyProduct(path.slopesAt(line.time - seen.lightTime).topRows<3>());
        }
    }
    return all;
}

} // namespace orrery
