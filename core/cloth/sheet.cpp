#include "core/cloth/sheet.h"

namespace orrery {

ClothModel::ClothModel(const Scenario& scenario)
    : settings(scenario.cloth), mesh(settings),
      particleMass(settings.mass / static_cast<double>(settings.particleCount())), thickness(0.2 * mesh.spacing),
      second(1 / scenario.units.inSi(dimension::time)) {
    for (const Body& body : scenario.bodies)
        if (body.radius > 0)
            spheres.push_back({body.motion.position, body.radius});
}

double ClothModel::stableViscosity(double step) const {
    const double neighbours = 4 * (1 + settings.alpha + settings.beta);
    return settings.viscosity / (1 + neighbours * settings.viscosity * step / particleMass);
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

void meetObstacles(const ClothModel& model, const Scalars& inverseMass, ConstColumns previous, Columns position) {
    const ClothSettings& settings = model.settings;
    const auto [x, y, z] = position;
    const Index slots = model.mesh.slotCount;
    const auto pushOut = [&](Index i, const Vec3& normal, double depth) {
        if (inverseMass[i] == 0)
            return;
        Vec3 at = Vec3(position.x[i], position.y[i], position.z[i]) + depth * normal;
        at += frictionShift(at - Vec3(previous.x[i], previous.y[i], previous.z[i]), normal, depth, settings.friction);
        position.x[i] = at.x();
        position.y[i] = at.y();
        position.z[i] = at.z();
    };
    const auto keepFrom = [&](Index i, const Vec3& offset, double radius) {
        if (const double distance = offset.norm(); distance < radius && distance > 0)
            pushOut(i, offset / distance, radius - distance);
    };
    for (const auto& [centre, radius] : model.spheres) {
        const double reach = radius + model.thickness;
        for (Index i = 0; i < slots; ++i)
            if (squared(x[i] - centre.x()) + squared(y[i] - centre.y()) + squared(z[i] - centre.z()) < reach * reach)
                keepFrom(i, Vec3(x[i], y[i], z[i]) - centre, reach);
    }
    if (settings.poleRadius > 0) {
        // The pole is a capsule from the top of the cloth down. The columns that start inside it are its sleeve.
        const double reach = settings.poleRadius + model.thickness;
        for (Index i = 0; i < slots; ++i)
            if (squared(x[i]) + squared(y[i]) < reach * reach && inverseMass[i] != 0 &&
                static_cast<double>(model.mesh.particleOf[i] % model.mesh.columns) * model.mesh.columnGap > reach)
                keepFrom(i, {x[i], y[i], std::max(z[i], 0.0)}, reach);
    }
    if (settings.floor) {
        const double level = settings.floorHeight + model.thickness;
        for (Index i = 0; i < slots; ++i)
            if (z[i] < level)
                pushOut(i, Vec3::UnitZ(), level - z[i]);
    }
}

} // namespace orrery
