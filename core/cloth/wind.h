#pragma once

#include "core/cloth/sheet.h"

namespace orrery {

/// Seeded gusts: a few plane waves that ride down the wind, smooth in space and time and free of divergence.
class Wind {
public:
    struct Wave {
        Vec3 cyclesPerLength, amplitude;
        double frequency, phase;
    };

    explicit Wind(const ClothSettings& settings);

    /// The air's velocity at each of the points, whose number must be padded.
    Vectors velocityAt(const Vectors& points, double time) const;

    /// Gravity, with the drag and lift on each whole triangle, as an acceleration to hold for `step`.
    Vectors accelerate(const ClothModel& model, const Sheet& sheet, double time, double step) const;

    const std::vector<Wave>& waves() const { return m_waves; }

private:
    Vec3 m_mean;
    std::vector<Wave> m_waves;
};

} // namespace orrery
