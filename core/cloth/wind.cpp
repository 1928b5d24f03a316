#include "core/cloth/wind.h"

#include "core/model/dice.h"

namespace orrery {
namespace {

/// The force across a flat plate gives both its drag and its lift; the one along it stands for a flag's skin friction.
constexpr double normalCoefficient = 1.5, tangentialCoefficient = 0.06;

/// Close to sin(2 pi cycles), twice differentiable, and the same to the bit on every machine.
double wave(double cycles) {
    constexpr double rounder = 0x1.8p52;
    const double t = 2 * (cycles - ((cycles + rounder) - rounder));
    return 2.598 * t * (1 - t * t);
}

} // namespace

Wind::Wind(const ClothSettings& settings) : m_mean(settings.wind) {
    const double speed = m_mean.norm();
    if (speed == 0 || settings.gusts == 0)
        return;
    Dice dice(stableHash("gusts") + settings.seed);
    const Vec3 along = m_mean / speed, side = along.unitOrthogonal(), up = along.cross(side);
    const double size = std::max(settings.width, settings.height);
    for (const double wavelength : {0.37, 0.55, 0.83, 1.4, 3.7, 11.0}) {
        const Vec3 heading = (along + 0.45 * dice.direction()).normalized(),
                   cyclesPerLength = heading / (wavelength * size);
        const double turn = dice.uniform(-0.6, 0.6);
        const Vec3 push = wavelength > 3 ? dice.direction() : Vec3(std::cos(turn) * side + std::sin(turn) * up);
        const Vec3 amplitude = 0.58 * settings.gusts * speed * (push - push.dot(heading) * heading).normalized();
        const double frequency = dice.uniform(0.5, 0.75) * cyclesPerLength.dot(m_mean);
        m_waves.push_back({cyclesPerLength, amplitude, frequency, dice.uniform()});
    }
}

Vectors Wind::velocityAt(const Vectors& points, double time) const {
    Vectors air = m_mean.transpose().replicate(points.rows(), 1);
    Scalars strength(points.rows());
    for (const Wave& gust : m_waves) {
        const double phase = gust.phase - gust.frequency * time;
        strength.noalias() = points.lazyProduct(gust.cyclesPerLength);
        for (double& value : strength)
            value = wave(value + phase);
        for (int axis = 0; axis < 3; ++axis)
            air.col(axis) += gust.amplitude[axis] * strength;
    }
    return air;
}

Vectors Wind::accelerate(const ClothModel& model, const Sheet& sheet, double time, double step) const {
    Vectors acceleration = model.settings.gravity.transpose().replicate(sheet.position.rows(), 1);
    if (model.settings.airDensity > 0) {
        const Vectors flow = velocityAt(sheet.position, time) - sheet.velocity;
        for (const ClothTriangle& triangle : model.mesh.triangles) {
            if (!sheet.isWhole(triangle))
                continue;
            const auto [a, b, c] = triangle.corners;
            const Vec3 twiceArea = (sheet.at(b) - sheet.at(a)).cross(sheet.at(c) - sheet.at(a)),
                       air = (flow.row(a) + flow.row(b) + flow.row(c)) / 3;
            const double area2 = twiceArea.squaredNorm() + 1e-300;
            const Vec3 across = air.dot(twiceArea) / area2 * twiceArea;
            // A particle has six triangles. Dividing as in an implicit step keeps the lightest cloth from outrunning
            // the air.
            const double rate =
                model.settings.airDensity * std::sqrt(area2 * air.squaredNorm()) / (12 * model.particleMass);
            const Vec3 push = rate / (1 + 6 * normalCoefficient * rate * step) *
                              (normalCoefficient * across + tangentialCoefficient * (air - across));
            for (const std::int32_t corner : triangle.corners)
                acceleration.row(corner) += push;
        }
    }
    return acceleration.array().colwise() * (sheet.inverseMass.array() > 0).cast<double>();
}

} // namespace orrery
