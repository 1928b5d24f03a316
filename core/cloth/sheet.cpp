#include "core/cloth/sheet.h"

#include <numeric>

namespace orrery {

ClothModel::ClothModel(const Scenario& scenario)
    : settings(scenario.cloth()), mesh(settings),
      particleMass(settings.totalMass() / static_cast<double>(settings.particleCount())), thickness(0.2 * mesh.spacing),
      second(1 / scenario.units.inSi(dimension::time)),
      lag(2 * settings.viscosity / (mesh.stiffness[0] + mesh.stiffness[1])), obstacles(scenario, mesh, thickness) {}

double ClothModel::load() const {
    const double wind = 0.03 * settings.airDensity * settings.wind.squaredNorm() * settings.width * settings.height;
    return settings.totalMass() * std::max(settings.gravity.norm(), size() / squared(second)) + wind;
}

double ClothModel::stiffnessAtParticle() const {
    const auto& k = mesh.stiffness;
    return mesh.triangles.empty() ? 2 * (k[0] + k[4]) : 2 * std::accumulate(k.begin(), k.end(), 0.0);
}

Sheet::Sheet(const ClothModel& model, const ClothState& state)
    : position(Vectors::Zero(model.mesh.slotCount, 3)), velocity(position),
      inverseMass(Scalars::Zero(model.mesh.slotCount)), intact(Scalars::Zero(model.mesh.laneCount())), tension(intact) {
    const ClothMesh& mesh = model.mesh;
    for (Index particle = 0; particle < state.particles.size(); ++particle) {
        const Index slot = mesh.slotOf[particle];
        position.row(slot) = state.particles.position.row(particle);
        if (state.pinned[particle] != 0)
            continue;
        velocity.row(slot) = state.particles.velocity.row(particle);
        inverseMass[slot] = 1 / model.particleMass;
    }
    for (Index link = 0; link < mesh.linkCount(); ++link)
        intact[mesh.laneOf[link]] = state.broken[link] != 0 ? 0 : 1;
}

bool Sheet::tear(const ClothModel& model) {
    const double threshold = model.settings.tearForce;
    if (threshold == 0 || !(tension.maxCoeff() > threshold))
        return false;
    for (const std::int32_t lane : model.mesh.laneOf) {
        if (!(tension[lane] > threshold))
            continue;
        intact[lane] = 0;
        for (const Index other : model.mesh.dependents(lane))
            intact[other] = 0;
    }
    tension.array() *= intact.array();
    return true;
}

template <class Real>
void meetObstacles(const ClothModel& model, const Scalars& inverseMass, double step, const Move<Real>& move) {
    const ClothSettings& settings = model.settings;
    const Index slots = move.slots;
    const double escape = model.escapeSpeed() * step;
    const auto pushOut = [&](Index i, const Vec3& normal, double depth, double depthBefore) {
        const double push = depth - std::max(0.0, depthBefore - escape);
        if (push > 0)
            move.shift(i, push * normal + frictionShift(move.travel(i), normal, push, settings.friction));
    };
    const auto keepFrom = [&](Index i, double radius, const auto& offsetOf) {
        const Vec3 offset = offsetOf(move.at(i));
        if (const double distance = offset.norm(); distance > 0)
            pushOut(i, offset / distance, radius - distance, radius - offsetOf(move.at(i) - move.travel(i)).norm());
    };
    // Most particles are clear of an obstacle, and are passed over a block at a time.
    using Block = Eigen::Array<Real, widestLanes, 1>;
    const auto forBlocksBelow = [&](double limit, const auto& measure, const auto& meet) {
        for (Index first = 0; first < slots; first += widestLanes) {
            const auto along = [&](Index at) { return Block::Map(move.base + at) + Block::Map(move.position + at); };
            const Block values = measure(along(first), along(slots + first), along(2 * slots + first));
            if (values.minCoeff() < limit)
                for (Index i = 0; i < widestLanes; ++i)
                    if (values[i] < limit && inverseMass[first + i] != 0)
                        meet(first + i);
        }
    };
    for (const SphereObstacle& sphere : model.obstacles.spheres) {
        const double reach = sphere.radius + model.thickness;
        const Eigen::Vector3<Real> c = sphere.centre.cast<Real>();
        forBlocksBelow(
            reach * reach,
            [&](auto x, auto y, auto z) -> Block {
                return (x - c.x()).square() + (y - c.y()).square() + (z - c.z()).square();
            },
            [&](Index i) { keepFrom(i, reach, [&](const Vec3& p) -> Vec3 { return p - sphere.centre; }); });
    }
    if (settings.poleRadius > 0) {
        const double reach = settings.poleRadius + model.thickness;
        forBlocksBelow(
            reach * reach, [](auto x, auto y, auto) -> Block { return x.square() + y.square(); },
            [&](Index i) {
                if (model.mesh.particleOf[i] % model.mesh.columns >= model.obstacles.sleeveColumns)
                    keepFrom(i, reach, [](const Vec3& p) { return Vec3(p.x(), p.y(), std::max(p.z(), 0.0)); });
            });
    }
    if (settings.floor) {
        const double level = settings.floorHeight + model.thickness;
        forBlocksBelow(
            level, [](auto, auto, auto z) -> Block { return z; },
            [&](Index i) {
                const double depth = level - move.at(i).z();
                pushOut(i, Vec3::UnitZ(), depth, depth + move.travel(i).z());
            });
    }
}

template void meetObstacles(const ClothModel&, const Scalars&, double, const Move<float>&);
template void meetObstacles(const ClothModel&, const Scalars&, double, const Move<double>&);

} // namespace orrery
