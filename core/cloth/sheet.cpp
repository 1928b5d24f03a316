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

void meetObstacles(const ClothModel& model, const Vectors& previous, Sheet& sheet) {
    const ClothSettings& settings = model.settings;
    if (!settings.floor && settings.poleRadius == 0 && model.spheres.empty())
        return;
    for (const Index slot : model.mesh.slotOf) {
        if (sheet.inverseMass[slot] == 0)
            continue;
        Vec3 at = sheet.at(slot);
        const auto pushOut = [&](const Vec3& normal, double depth) {
            at += depth * normal;
            at += frictionShift(at - Vec3(previous.row(slot)), normal, depth, settings.friction);
            sheet.position.row(slot) = at;
        };
        const auto keepFrom = [&](const Vec3& offset, double radius) {
            if (const double d2 = offset.squaredNorm(); d2 < radius * radius && d2 > 0)
                pushOut(offset / std::sqrt(d2), radius - std::sqrt(d2));
        };
        for (const SphereObstacle& sphere : model.spheres)
            keepFrom(at - sphere.centre, sphere.radius + model.thickness);
        // The pole is a capsule from the top of the cloth down. The columns that start inside it are its sleeve.
        const auto column = static_cast<double>(model.mesh.particleOf[slot] % model.mesh.columns);
        if (const double reach = settings.poleRadius + model.thickness;
            settings.poleRadius > 0 && column * model.mesh.columnGap > reach)
            keepFrom({at.x(), at.y(), std::max(at.z(), 0.0)}, reach);
        if (const double depth = settings.floorHeight + model.thickness - at.z(); settings.floor && depth > 0)
            pushOut(Vec3::UnitZ(), depth);
    }
}

} // namespace orrery
