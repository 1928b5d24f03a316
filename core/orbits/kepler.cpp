#include "core/orbits/kepler.h"

#include <cmath>
#include <limits>

namespace orrery {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Kepler's equation in the universal anomaly s, for dt > 0 (Danby 1988, section 6.9).
struct UniversalKepler {
    double r0, eta, mu, beta;

    struct Point {
        double g1, g2, g3, time, radius;
    };
    Point at(double s) const {
        const auto c = stumpff(beta * s * s);
        const double g1 = s * c[1], g2 = s * s * c[2], g3 = s * s * s * c[3];
        return {g1, g2, g3, r0 * g1 + eta * g2 + mu * g3, r0 * c[0] + eta * g1 + mu * g2};
    }

    /// Time increases with s, so Newton's method can be kept inside a bracket of the root, and always converges.
    Point solve(double dt) const {
        double low = 0, high = beta > 0 ? 2 * pi / std::sqrt(beta) : unbounded;
        double s = std::min({dt / r0, std::cbrt(6 * dt / mu), high / 2});
        double lastMove = unbounded;
        for (int iteration = 0; iteration < 2000; ++iteration) {
            const Point point = at(s);
            (point.time < dt ? low : high) = s; // an overflow counts as past the root
            double next = s - (point.time - dt) / point.radius;
            if (std::abs(next - s) <= 1e-9 * s)
                return at(next);
            if (!(next > low && next < high) || std::abs(next - s) > lastMove / 2)
                next = high == unbounded ? 2 * s : (low + high) / 2;
            if (next == s)
                break;
            lastMove = std::abs(next - s);
            s = next;
        }
        return at(s);
    }
};

} // namespace

std::array<double, 4> stumpff(double z) {
    if (std::abs(z) < 1) {
        double c2 = 1, c3 = 1;
        for (int k = 9; k >= 1; --k) {
            c2 = 1 - z * c2 / ((2 * k + 1) * (2 * k + 2));
            c3 = 1 - z * c3 / ((2 * k + 2) * (2 * k + 3));
        }
        return {1 - z * c2 / 2, 1 - z * c3 / 6, c2 / 2, c3 / 6};
    }
    const double x = std::sqrt(std::abs(z));
    const double half = z > 0 ? std::sin(x / 2) : std::sinh(x / 2), c1 = (z > 0 ? std::sin(x) : std::sinh(x)) / x;
    const double c2 = 2 * half * half / std::abs(z);
    return {1 - z * c2, c1, c2, (1 - c1) / z};
}

Motion keplerDrift(const Motion& start, double mu, double dt) {
    const double r0 = start.position.norm();
    if (mu == 0 || dt == 0)
        return {start.position + dt * start.velocity, start.velocity};
    const double beta = 2 * mu / r0 - start.velocity.squaredNorm();
    if (!std::isfinite(beta) || !std::isfinite(dt))
        return {Vec3::Constant(NAN), Vec3::Constant(NAN)};
    if (beta > 0)
        dt = std::remainder(dt, orbitalPeriod(start, mu));
    if (dt == 0)
        return start;

    const double sign = dt > 0 ? 1 : -1; // to go back in time, reverse the velocity and go forward
    const Vec3 velocity = sign * start.velocity;
    const double eta = start.position.dot(velocity);
    const auto end = UniversalKepler{r0, eta, mu, beta}.solve(sign * dt);
    // The usual formulas for the radius and for g = r0 g1 + eta g2 lose digits on a fast pass. These forms keep them.
    const Vec3 position = start.position + (-mu * end.g2 / r0 * start.position + (sign * dt - mu * end.g3) * velocity);
    const double r = position.norm();
    return {position, sign * (velocity + (-mu * end.g1 / (r * r0) * start.position - mu * end.g2 / r * velocity))};
}

double orbitalPeriod(const Motion& relative, double mu) {
    const double beta = 2 * mu / relative.position.norm() - relative.velocity.squaredNorm();
    return beta > 0 ? 2 * pi * mu / (beta * std::sqrt(beta)) : unbounded;
}

ConicShape conicShape(const Motion& relative, double mu) {
    const double p = relative.position.cross(relative.velocity).squaredNorm() / mu;
    const double inverseAxis = 2 / relative.position.norm() - relative.velocity.squaredNorm() / mu;
    const double e = std::sqrt(std::max(0.0, 1 - p * inverseAxis)), q = p / (1 + e);
    return {e, q, inverseAxis > 0 ? (1 + e) / inverseAxis : unbounded, std::sqrt(cubed(q) / (mu * (1 + e)))};
}

} // namespace orrery
