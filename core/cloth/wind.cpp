#include "core/cloth/wind.h"

#include "core/base/random.h"
#include "core/cloth/wind_kernels.h"

namespace orrery {
namespace {

Vectors filled(Index rows, const Vec3& value) {
    Vectors result(rows, 3);
    for (int axis = 0; axis < 3; ++axis)
        result.col(axis).setConstant(value[axis]);
    return result;
}

} // namespace

Wind::Wind(const ClothSettings& settings) : m_mean(settings.wind) {
    const double speed = m_mean.norm();
    if (speed == 0 || settings.gusts == 0)
        return;
    Random random(stableHash("gusts") + settings.seed);
    const Vec3 along = m_mean / speed, side = along.unitOrthogonal(), up = along.cross(side);
    const double size = std::max(settings.width, settings.height);
    for (const double wavelength : {0.37, 0.55, 0.83, 1.4, 3.7, 11.0}) {
        const Vec3 heading = (along + 0.45 * random.direction()).normalized(),
                   cyclesPerLength = heading / (wavelength * size);
        const double turn = random.uniform(-0.6, 0.6);
        const Vec3 push = wavelength > 3 ? random.direction() : Vec3(std::cos(turn) * side + std::sin(turn) * up);
        // Eddies weaken with the cube root of their size (Kolmogorov 1941). The factor makes `gusts` the sum's rms
        // share.
        const Vec3 amplitude =
            0.43 * std::cbrt(wavelength) * settings.gusts * speed * (push - push.dot(heading) * heading).normalized();
        const double frequency = random.uniform(0.5, 0.75) * cyclesPerLength.dot(m_mean);
        m_waves.push_back({cyclesPerLength, amplitude, frequency, random.uniform()});
    }
}

Vectors Wind::velocityAt(const Vectors& points, double time) const {
    Vectors air = filled(points.rows(), m_mean);
    for (const Wave& wave : m_waves) {
        Gust gust{{}, {}, wave.phase - wave.frequency * time};
        Vec3::Map(gust.cyclesPerLength) = wave.cyclesPerLength;
        Vec3::Map(gust.amplitude) = wave.amplitude;
        addGust(gust, columnsOf(points), writableColumns(air), points.rows());
    }
    return air;
}

Vectors Wind::accelerate(const ClothModel& model, const Sheet& sheet, double time, double step) const {
    const ClothMesh& mesh = model.mesh;
    Vectors acceleration = filled(mesh.slotCount, model.settings.gravity);
    if (model.settings.airDensity > 0 && !mesh.triangles.empty()) {
        Vectors flow = velocityAt(sheet.position, time);
        flow -= sheet.velocity;
        const AirArrays arrays{columnsOf(sheet.position), columnsOf(flow), sheet.intact.data(),
                               sheet.intact.data() + mesh.slotCount, writableColumns(acceleration)};
        for (int r = 0; r < 3; ++r)
            for (int c = 0; c < 3; ++c)
                addAirForces(arrays,
                             {mesh.slotAt(c, r), mesh.slotAt(c + 1, r), mesh.slotAt(c, r + 1),
                              mesh.slotAt(c + 1, r + 1), mesh.planeSize()},
                             model.settings.airDensity / model.particleMass, step);
    }
    for (Index slot = 0; slot < mesh.slotCount; ++slot)
        if (sheet.inverseMass[slot] == 0)
            acceleration.row(slot).setZero();
    return acceleration;
}

} // namespace orrery
