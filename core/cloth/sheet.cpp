#include "core/cloth/sheet.h"

namespace orrery {

ClothModel::ClothModel(const Scenario& scenario)
    : settings(scenario.cloth()), mesh(settings),
      particleMass(settings.mass / static_cast<double>(settings.particleCount())), thickness(0.2 * mesh.spacing),
      second(1 / scenario.units.inSi(dimension::time)) {
    for (const Body& body : scenario.bodies)
        if (body.radius > 0)
            spheres.push_back({body.motion.position, body.radius});
}

double ClothModel::linksOfParticle() const {
    return mesh.triangles.empty() ? 2 * (1 + settings.beta) : 4 * (1 + settings.alpha + settings.beta);
}

double ClothModel::stableViscosity(double step) const {
    return settings.viscosity / (1 + linksOfParticle() * settings.viscosity * step / particleMass);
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
void meetObstacles(const ClothModel& model, const Scalars& inverseMass, double step, const Real* previous,
                   Real* position) {
    const ClothSettings& settings = model.settings;
    const Index slots = model.mesh.slotCount;
    const auto at = [slots](const Real* in, Index i) { return Vec3(in[i], in[slots + i], in[2 * slots + i]); };
    // A particle that starts inside an obstacle leaves at a walk. Moved out in one step, it would keep that speed.
    const double escape = 0.5 * std::max(settings.width, settings.height) * step / model.second;
    const auto pushOut = [&](Index i, const Vec3& normal, double depth, double depthBefore) {
        const double push = depth - std::max(0.0, depthBefore - escape);
        if (!(push > 0))
            return;
        Vec3 outside = at(position, i) + push * normal;
        outside += frictionShift(outside - at(previous, i), normal, push, settings.friction);
        for (int k = 0; k < 3; ++k)
            position[k * slots + i] = static_cast<Real>(outside[k]);
    };
    const auto keepFrom = [&](Index i, double radius, const auto& offsetOf) {
        const Vec3 offset = offsetOf(at(position, i));
        if (const double distance = offset.norm(); distance > 0)
            pushOut(i, offset / distance, radius - distance, radius - offsetOf(at(previous, i)).norm());
    };
    // Most particles are clear of an obstacle, and are passed over a block at a time.
    using Block = Eigen::Array<Real, widestLanes, 1>;
    const auto forBlocksBelow = [&](double limit, const auto& measure, const auto& meet) {
        for (Index first = 0; first < slots; first += widestLanes) {
            const Real* const x = position + first;
            const Block values = measure(Block::Map(x), Block::Map(x + slots), Block::Map(x + 2 * slots));
            if (values.minCoeff() < limit)
                for (Index i = 0; i < widestLanes; ++i)
                    if (values[i] < limit && inverseMass[first + i] != 0)
                        meet(first + i);
        }
    };
    for (const SphereObstacle& sphere : model.spheres) {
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
        // The pole is a capsule from the top of the cloth down. The columns that start inside it are its sleeve.
        const double reach = settings.poleRadius + model.thickness;
        forBlocksBelow(
            reach * reach, [](auto x, auto y, auto) -> Block { return x.square() + y.square(); },
            [&](Index i) {
                if (static_cast<double>(model.mesh.particleOf[i] % model.mesh.columns) * model.mesh.columnGap > reach)
                    keepFrom(i, reach, [](const Vec3& p) { return Vec3(p.x(), p.y(), std::max(p.z(), 0.0)); });
            });
    }
    if (settings.floor) {
        const double level = settings.floorHeight + model.thickness;
        forBlocksBelow(
            level, [](auto, auto, auto z) -> Block { return z; },
            [&](Index i) { pushOut(i, Vec3::UnitZ(), level - at(position, i).z(), level - at(previous, i).z()); });
    }
}

template void meetObstacles(const ClothModel&, const Scalars&, double, const float*, float*);
template void meetObstacles(const ClothModel&, const Scalars&, double, const double*, double*);

} // namespace orrery
