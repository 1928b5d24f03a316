#pragma once

#include <optional>

namespace orrery {

struct ChaosIndicators {
    /// The running mean: 2 for quasi-periodic motion, and t / (2 Lyapunov time) for chaos.
    double megno = 0;
    /// None if the run shows no chaos.
    std::optional<double> lyapunovTime;
};

/// The mean exponential growth factor of nearby orbits (Cincotta and Simó 2000), from samples of L = ln |δ|.
/// By parts, their Y = (2 / t) ∫ L' s ds is twice the excess of L over its mean, which needs no derivative.
class Megno {
public:
    /// The first sample is at time 0, and time never falls.
    void add(double time, double logSize) {
        if (const double span = time - m_time; span > 0) {
            m_sum += span * (m_logSize + logSize) / 2;
            m_moment += span * (m_logSize * (2 * m_time + time) + logSize * (m_time + 2 * time)) / 6;
            const double y = 2 * (logSize - m_sum / time);
            m_sumOfY += span * (m_y + y) / 2;
            m_y = y;
            m_time = time;
        }
        m_logSize = logSize;
    }

    ChaosIndicators indicators() const {
        if (m_time == 0)
            return {};
        // The exponent is the least-squares slope of L.
        const double mean = m_sumOfY / m_time, slope = 12 * (m_moment / m_time - m_sum / 2) / (m_time * m_time);
        return {mean, mean > chaotic && slope > 0 ? std::optional(1 / slope) : std::nullopt};
    }

    /// Regular motion overshoots 2 for a while, but seldom by this much.
    static constexpr double chaotic = 3;

private:
    double m_time = 0, m_logSize = 0, m_y = 0;
    double m_sum = 0, m_moment = 0, m_sumOfY = 0;
};

} // namespace orrery
