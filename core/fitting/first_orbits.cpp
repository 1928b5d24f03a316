#include "core/fitting/first_orbits.h"

#include "core/base/roots.h"
#include "core/orbits/kepler.h"
#include "core/orbits/lambert.h"

#include <Eigen/LU>

namespace orrery {
namespace {

class TwoBodyArcs {
public:
    TwoBodyArcs(const Correction& correction, std::span<const Sightline> lines)
        : m_model(correction.model), m_table(*m_model.table), m_lines(lines),
          m_light(m_table.scenario().units.lightSpeed()) {}

    double mu() const { return m_table.bodies().forces().gm[m_table.sun()]; }
    double au() const { return si::au / m_table.scenario().units.inSi(dimension::length); }
    Vec3 eyeOf(const Sightline& line) const { return line.eye - m_table.at(m_table.sun(), line.time).position; }

    /// The conic between two distances along the first and last sightlines, and how badly it fits those between.
    std::pair<double, Scalars> between(double near, double far) const {
        const Sightline &first = m_lines.front(), &last = m_lines.back();
        const Vec3 from = eyeOf(first) + near * first.direction(), to = eyeOf(last) + far * last.direction();
        const double start = first.time - near / m_light, span = last.time - far / m_light - start;
        const auto arc = near > 0 && far > 0 && span > 0 ? LambertProblem(from, to, span, mu(), from.cross(to)).solve()
                                                         : std::nullopt;
        if (!arc || !arc->departure.allFinite())
            return {INFINITY, {}};
        const auto at = [&](double time) { return keplerDrift({from, arc->departure}, mu(), time - start); };
        // Logarithms, so that an outlier does not decide.
        double badness = 2 * std::log1p(arc->departure.squaredNorm() * from.norm() / (2 * mu()));
        for (std::size_t k = 0; k < m_lines.size(); k += 1 + m_lines.size() / 10) {
            const Sightline& line = m_lines[k];
            const double distance = std::lerp(near, far, (line.time - first.time) / (last.time - first.time));
            badness +=
                std::log1p(residualOf(line, at(line.time - distance / m_light).position - eyeOf(line)).squaredNorm() /
                           line.covariance.trace());
        }
        return {std::isnan(badness) ? INFINITY : badness,
                numbersOf(at(m_model.time) + m_table.at(m_table.sun(), m_model.time))};
    }

private:
    const OrbitModel& m_model;
    const PlanetTable& m_table;
    std::span<const Sightline> m_lines;
    double m_light;
};

} // namespace

/// As in Curtis, Orbital Mechanics for Engineering Students, section 5.10.
std::vector<Scalars> orbitsByGauss(const Correction& correction, std::span<const Sightline> lines) {
    const TwoBodyArcs arcs(correction, lines);
    const Sightline &first = lines.front(), &last = lines.back();
    const Sightline& middle = *std::ranges::min_element(
        lines, {}, [&](const Sightline& line) { return std::abs(2 * line.time - first.time - last.time); });
    const double before = middle.time - first.time, after = last.time - middle.time, span = before + after;
    const Mat3 inverse = (Mat3() << first.direction(), middle.direction(), last.direction()).finished().inverse();
    // The middle position is a weighted sum of the other two, with weights that depend on its distance from the Sun.
    const auto distancesAt = [&](double r) -> Vec3 {
        const double bend = arcs.mu() / (6 * cubed(r));
        const Vec3 weights(after / span * (1 + bend * (span * span - after * after)), -1,
                           before / span * (1 + bend * (span * span - before * before)));
        return -(inverse * (weights[0] * arcs.eyeOf(first) - arcs.eyeOf(middle) + weights[2] * arcs.eyeOf(last)))
                    .cwiseQuotient(weights);
    };
    const auto excess = [&](double r) {
        return (arcs.eyeOf(middle) + distancesAt(r)[1] * middle.direction()).norm() - r;
    };
    std::vector<Scalars> points;
    for (int node = 0; node < 500; ++node) {
        const double r = 0.05 * arcs.au() * std::pow(1.02, node), sign = std::copysign(1, excess(r));
        if (!(sign * excess(1.02 * r) <= 0))
            continue;
        const Vec3 distances =
            distancesAt(findZero([&](double x) { return sign * excess(x); }, r, 1.02 * r, 1e-10 * r));
        // One root is the observer's own orbit.
        if (const auto [badness, point] = arcs.between(distances[0], distances[2]);
            std::isfinite(badness) && distances[1] > 0.01 * arcs.au())
            points.push_back(point);
    }
    return points;
}

std::vector<Scalars> orbitsByRanging(const Correction& correction, std::span<const Sightline> lines) {
    const TwoBodyArcs arcs(correction, lines);
    const double farthestMove = 3 * std::sqrt(arcs.mu() / arcs.au()) * (lines.back().time - lines.front().time);
    // From 15,000 km to 300 au, in ten bands.
    std::vector<std::pair<double, Scalars>> bands(10, {INFINITY, {}});
    for (int node = 0; node < 60; ++node) {
        const double near = 1e-4 * arcs.au() * std::exp(node / 4.0);
        double centre = 0, width = std::min(farthestMove, 4 * near), least = INFINITY;
        for (int zoom = 0; zoom < 4; ++zoom, width /= 5) {
            const double around = centre;
            for (int k = -6; k <= 6; ++k) {
                const double move = around + width * k / 6;
                auto tried = arcs.between(near, near + move);
                if (tried.first < least)
                    std::tie(least, centre) = std::pair(tried.first, move);
                if (tried.first < bands[node / 6].first)
                    bands[node / 6] = std::move(tried);
            }
        }
    }
    std::ranges::sort(bands, {}, &std::pair<double, Scalars>::first);
    std::vector<Scalars> points;
    for (const auto& [badness, point] : bands)
        if (std::isfinite(badness))
            points.push_back(point);
    return points;
}

} // namespace orrery
