#pragma once

#include "core/model/archive.h"

namespace orrery {

/// The time of a run: a whole number of fixed steps from an origin, or a compensated sum of adaptive ones.
class StepClock {
public:
    explicit StepClock(double origin) : m_origin(origin) {}

    double time(double step) const { return timeAfter(0, step); }
    double timeAfter(std::int64_t steps, double step) const {
        return m_origin + (static_cast<double>(m_count + steps) * step + m_lost);
    }
    /// From the last step to `moment`, without the rounding of `time`.
    double remaining(double moment, double step) const {
        return std::fma(-static_cast<double>(m_count), step, moment - m_origin) - m_lost;
    }

    /// How many whole steps fit before `target`, up to `budget`; negative when that lies in the past.
    std::int64_t stepsToward(double target, double step, std::int64_t budget) const {
        const std::int64_t sign = target < time(step) ? -1 : 1;
        auto count =
            static_cast<std::int64_t>(std::min(std::abs(target - time(step)) / step + 1, static_cast<double>(budget)));
        while (count > 0 && (timeAfter(sign * count, step) - target) * static_cast<double>(sign) > 0)
            --count;
        return sign * count;
    }

    void addSteps(std::int64_t steps) { m_count += steps; }
    void addSpan(double span) {
        const double corrected = span + m_lost, next = m_origin + corrected;
        m_lost = corrected - (next - m_origin);
        m_origin = next;
    }

    void transfer(const Archive& archive) {
        archive.field("origin", m_origin);
        archive.field("lost", m_lost);
        archive.field("count", m_count);
    }

private:
    double m_origin;
    double m_lost = 0;
    std::int64_t m_count = 0;
};

} // namespace orrery
