#include "core/orbits/lambert.h"

namespace orrery {

LambertProblem::LambertProblem(const Vec3& from, const Vec3& to, double flightTime, double mu, const Vec3& pole)
    : m_from(from.norm()), m_to(to.norm()), m_chord((to - from).norm()) {
    m_outFrom = from / m_from;
    m_outTo = to / m_to;
    const double semiperimeter = (m_from + m_to + m_chord) / 2;
    // The half angle keeps the digits that 1 - chord / semiperimeter loses near 180 degrees.
    m_lambda = std::min(1.0, std::sqrt(m_from * m_to) * (m_outFrom + m_outTo).norm() / (2 * semiperimeter));
    m_normal = m_outFrom.cross(m_outTo);
    if (m_normal.squaredNorm() < 1e-26)
        m_normal = pole - pole.dot(m_outFrom) * m_outFrom;
    m_normal.normalize();
    if (m_normal.dot(pole) < 0) {
        m_normal = -m_normal;
        m_lambda = -m_lambda;
    }
    m_gamma = std::sqrt(mu * semiperimeter / 2);
    m_time = 2 * m_gamma / squared(semiperimeter) * flightTime;
}

std::array<double, 4> LambertProblem::timeAt(double x, int revolutions) const {
    const double lambda = m_lambda, rest = (1 - x) * (1 + x), y = std::sqrt(1 - squared(lambda) * rest),
                 eta = y - lambda * x, inverse = 1 / rest;
    double time = 0;
    if (revolutions == 0 && std::abs(x - 1) < 0.05) { // Battin's series, near the parabola
        const double s = (1 - lambda - x * eta) / 2;
        double sum = 1, term = 1;
        for (double k = 0; std::abs(term) > 1e-17; ++k)
            sum += term *= s * (3 + k) / (2.5 + k);
        time = cubed(eta) * sum * 2 / 3 + 2 * lambda * eta;
    } else {
        const double root = std::sqrt(std::abs(rest));
        const double psi = rest > 0 ? std::atan2(eta * root, x * y + lambda * rest) : std::asinh(eta * root);
        time = ((psi + revolutions * pi) / root - x + lambda * y) * inverse;
    }
    if (revolutions == 0 && std::abs(x - 1) < 1e-4) // where the formulae below lose their digits
        return {time, 0.4 * (cubed(lambda) * squared(lambda) - 1), 0, 0};
    const double ratio = lambda / y, bent = (1 - squared(lambda)) * cubed(ratio);
    const double first = (3 * time * x - 2 + 2 * squared(lambda) * ratio * x) * inverse;
    const double second = (3 * time + 5 * x * first + 2 * bent) * inverse;
    return {time, first, second, (7 * x * second + 8 * first - 6 * bent * squared(ratio) * x) * inverse};
}

double LambertProblem::directGuess() const {
    const double leastEnergy = std::acos(m_lambda) + m_lambda * std::sqrt(1 - squared(m_lambda));
    const double parabolic = (1 - cubed(m_lambda)) * 2 / 3;
    if (m_time >= leastEnergy)
        return std::pow(leastEnergy / m_time, 2.0 / 3) - 1;
    if (m_time < parabolic)
        return 1 + 2.5 * parabolic * (parabolic - m_time) / (m_time * (1 - cubed(m_lambda) * squared(m_lambda)));
    return std::exp2(std::log(m_time / leastEnergy) / std::log(parabolic / leastEnergy)) - 1;
}

/// Halley's method on the first derivative.
double LambertProblem::quickest(int revolutions) const {
    double x = 0.1, low = 0, high = 1;
    for (int round = 0; round < 60; ++round) {
        const auto [time, first, second, third] = timeAt(x, revolutions);
        (first < 0 ? low : high) = x;
        const double next = x - first * second / (squared(second) - first * third / 2);
        if (std::abs(next - x) < 1e-10)
            return next;
        x = low < next && next < high ? next : (low + high) / 2;
    }
    return x;
}

/// Householder's method, whose error is of the fourth power of its last step.
double LambertProblem::refined(double x, double slow, double quick, int revolutions) const {
    const auto isInside = [&](double value) { return std::min(slow, quick) < value && value < std::max(slow, quick); };
    for (int round = 0; round < 100; ++round) {
        if (!isInside(x))
            x = std::isfinite(quick) ? (slow + quick) / 2 : 2 * slow + 2;
        const auto [time, first, second, third] = timeAt(x, revolutions);
        const double miss = time - m_time;
        (miss > 0 ? slow : quick) = x;
        x -= miss * (squared(first) - miss * second / 2) /
             (first * (squared(first) - miss * second) + third * squared(miss) / 6);
        if (std::abs(miss) <= 1e-14 * m_time ||
            (second != 0 && std::abs(miss) < 1e-5 * m_time && std::abs(miss * second) < 1e-4 * squared(first)))
            break;
    }
    return x;
}

LambertProblem::Arc LambertProblem::arcAt(double x) const {
    const double y = std::sqrt(1 - squared(m_lambda) * (1 - x) * (1 + x)), rho = (m_from - m_to) / m_chord;
    const double sigma = std::sqrt(m_from * m_to) * (m_outFrom - m_outTo).norm() / m_chord;
    const double less = m_lambda * y - x, more = rho * (m_lambda * y + x), across = sigma * (y + m_lambda * x);
    return {m_gamma / m_from * ((less - more) * m_outFrom + across * m_normal.cross(m_outFrom)),
            m_gamma / m_to * (across * m_normal.cross(m_outTo) - (less + more) * m_outTo)};
}

std::optional<LambertProblem::Arc> LambertProblem::solve(int revolutions, Branch branch) const {
    if (!(m_time > revolutions * pi && std::isfinite(m_time) && m_chord > 0 && m_from > 0 && m_to > 0))
        return std::nullopt;
    if (revolutions == 0)
        return arcAt(refined(directGuess(), -1, INFINITY, 0));
    const double middle = quickest(revolutions);
    if (timeAt(middle, revolutions)[0] > m_time)
        return std::nullopt;
    const bool left = branch == Branch::left;
    const double start =
        std::pow(left ? (revolutions + 1) * pi / (8 * m_time) : 8 * m_time / (revolutions * pi), 2.0 / 3);
    return arcAt(refined((start - 1) / (start + 1), left ? -1 : 1, middle, revolutions));
}

} // namespace orrery
