#include "core/analysis/rotating_pair.h"

namespace orrery {
namespace {

constexpr int rings = 140, spokes = 240;

/// The point of balance on the x axis between two places, across which the pull changes sign once.
double balanceBetween(double low, double high, double share) {
    for (int round = 0; round < 100; ++round) {
        const double x = (low + high) / 2, heavy = x + share, light = x - 1 + share;
        const double outward =
            x - (1 - share) * heavy / cubed(std::abs(heavy)) - share * light / cubed(std::abs(light));
        (outward < 0 ? low : high) = x;
    }
    return (low + high) / 2;
}

} // namespace

RestrictedProblem::RestrictedProblem(double share) : m_share(share) {
    const double heavy = -share, light = 1 - share;
    m_points = {Vec3(balanceBetween(heavy, light, share), 0, 0), Vec3(balanceBetween(light, 2, share), 0, 0),
                Vec3(balanceBetween(-2, heavy, share), 0, 0), Vec3(0.5 - share, std::sqrt(0.75), 0),
                Vec3(0.5 - share, -std::sqrt(0.75), 0)};

    // A polar grid about the heavier body, finest at the lighter one, where the curves turn within its Hill radius.
    const double fine = std::max(1.0, -std::log(share) / 3 + 1);
    const auto spread = [=](int k, int count) { return std::sinh(fine * (2.0 * k / count - 1)) / std::sinh(fine); };
    for (int ring = 0; ring <= rings; ++ring) {
        const double out = spread(ring, rings), radius = 1 + out * (out < 0 ? 0.95 : 1.5);
        for (int spoke = 0; spoke <= spokes; ++spoke) {
            const double angle = pi * spread(spoke, spokes);
            m_grid.emplace_back(heavy + radius * std::cos(angle), radius * std::sin(angle), 0);
            m_constants.push_back(std::min(1e9, jacobiConstant({m_grid.back()})));
        }
    }

    const auto at = [this](int point) { return jacobiConstant({m_points[point - 1]}); };
    const double depth = at(1) - at(4);
    for (const double level :
         {std::lerp(at(4), at(3), 0.12), std::lerp(at(4), at(3), 0.5), at(3), std::lerp(at(3), at(2), 0.4), at(2),
          at(1), at(1) + 0.8 * depth, at(1) + 2.5 * depth, at(1) + 6 * depth}) {
        const std::vector<Vec3> curve = zeroVelocityCurve(level);
        m_contours.insert(m_contours.end(), curve.begin(), curve.end());
    }
}

double RestrictedProblem::jacobiConstant(const Motion& motion) const {
    const Vec3& at = motion.position;
    return at.head<2>().squaredNorm() + 2 * (1 - m_share) / (at - Vec3(-m_share, 0, 0)).norm() +
           2 * m_share / (at - Vec3(1 - m_share, 0, 0)).norm() - motion.velocity.squaredNorm();
}

/// Marching squares. A cell has an even number of crossed edges, so the points come in pairs.
std::vector<Vec3> RestrictedProblem::zeroVelocityCurve(double constant) const {
    std::vector<Vec3> segments;
    for (int ring = 0; ring < rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const int first = ring * (spokes + 1) + spoke;
            const std::array corners{first, first + 1, first + spokes + 2, first + spokes + 1, first};
            for (int edge = 0; edge < 4; ++edge) {
                const double from = m_constants[corners[edge]] - constant,
                             to = m_constants[corners[edge + 1]] - constant;
                if ((from < 0) != (to < 0))
                    segments.emplace_back(m_grid[corners[edge]] +
                                          from / (from - to) * (m_grid[corners[edge + 1]] - m_grid[corners[edge]]));
            }
        }
    }
    return segments;
}

std::optional<RotatingPair> RotatingPair::of(const Snapshot& snapshot, Index first, Index second) {
    if (first < 0 || second < 0 || first == second)
        return std::nullopt;
    if (snapshot.massAt(first) < snapshot.massAt(second))
        std::swap(first, second);
    const Motion apart = snapshot.state[second] - snapshot.state[first];
    const Vec3 x = apart.position.normalized(), spin = x.cross(apart.velocity);
    const double share = snapshot.massAt(second) / (snapshot.massAt(first) + snapshot.massAt(second));
    if (!(share > 1e-15) || !(spin.norm() > 0))
        return std::nullopt;
    const Motion centre = snapshot.state[first] + apart * share;
    RotatingPair pair{
        {centre.position}, centre.velocity, apart.position.norm(), spin.norm() / apart.position.norm(), share};
    pair.frame.axes << x, spin.normalized().cross(x), spin.normalized();
    return pair;
}

Motion RotatingPair::fromInertial(const Motion& motion) const {
    const Vec3 place = frame.fromInertial(motion.position) / separation;
    return {place,
            frame.axes.transpose() * (motion.velocity - velocity) / (separation * rate) - Vec3::UnitZ().cross(place)};
}

} // namespace orrery
