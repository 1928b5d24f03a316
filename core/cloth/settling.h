#pragma once

#include "core/cloth/moving_cloth.h"
#include "core/model/archive.h"

namespace orrery {

/// Brings a loose cloth that has landed to rest, and then lets it sleep.
///
/// Links damp only their own stretching, so the folds of a heap would sway for many seconds, where the friction among a
/// real fabric's threads stops them. This is kinetic damping: it acts only on a cloth that is slow and
/// getting slower, so it holds back nothing that has begun to slide.
class Settling {
public:
    /// One that never acts.
    Settling() = default;
    /// It acts only where nothing but obstacles holds the cloth up, and no wind blows.
    Settling(const ClothModel& model, const Sheet& sheet);

    /// Call it after each step.
    void review(MovingCloth& cloth, std::int64_t steps, double step);
    bool isAsleep() const { return m_stillReviews >= reviewsToSleep; }
    void transfer(const Archive& archive);

private:
    static constexpr int reviewsToSleep = 4;

    /// Roughly the speed and the duration of a fall through the cloth's own size. Both are 0 if settling is off.
    double m_speed = 0, m_time = 0;
    /// The sum of the squared speeds, as the last review left it.
    double m_motion = 0;
    std::int64_t m_stillReviews = 0;
};

} // namespace orrery
