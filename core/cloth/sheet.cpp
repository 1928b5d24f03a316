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

std::vector<Index> nearObstacles(const ClothModel& model, const Sheet& sheet, double margin) {
    const ClothSettings& settings = model.settings;
    const double reach = model.thickness + margin;
    const double level = settings.floor ? settings.floorHeight + reach : -INFINITY,
                 aroundPole = settings.poleRadius > 0 ? squared(settings.poleRadius + reach) : 0;
    std::vector<Index> slots;
    for (Index slot = 0; slot < sheet.position.rows(); ++slot) {
        const Vec3 at = sheet.at(slot);
        bool isNear = at.z() < level || at.head<2>().squaredNorm() < aroundPole;
        for (const SphereObstacle& sphere : model.obstacles.spheres)
            isNear |= (at - sphere.centre).squaredNorm() < squared(sphere.radius + reach);
        if (isNear && sheet.inverseMass[slot] != 0)
            slots.push_back(slot);
    }
    return slots;
}

template <class Real>
void meetObstacles(const ClothModel& model, const std::vector<Index>& slots, double step, const Move<Real>& move) {
    const ClothSettings& settings = model.settings;
    const double escape = model.escapeSpeed() * step, level = settings.floorHeight + model.thickness;
    for (const Index i : slots) {
        Vec3 at = move.at(i);
        const auto pushOut = [&](const Vec3& normal, double depth, double depthBefore) {
            const double push = depth - std::max(0.0, depthBefore - escape);
            if (push <= 0)
                return;
            move.shift(i, push * normal + frictionShift(move.travel(i), normal, push, settings.friction));
            at = move.at(i);
        };
        const auto keepFrom = [&](double radius, const auto& offsetOf) {
            const Vec3 offset = offsetOf(at);
            if (const double square = offset.squaredNorm(); square > 0 && square < radius * radius)
                pushOut(offset / std::sqrt(square), radius - std::sqrt(square),
                        radius - offsetOf(at - move.travel(i)).norm());
        };
        for (const SphereObstacle& sphere : model.obstacles.spheres)
            keepFrom(sphere.radius + model.thickness, [&](const Vec3& p) -> Vec3 { return p - sphere.centre; });
        if (const double radius = settings.poleRadius + model.thickness;
            settings.poleRadius > 0 && at.head<2>().squaredNorm() < radius * radius &&
            model.mesh.particleOf[i] % model.mesh.columns >= model.obstacles.sleeveColumns)
            keepFrom(radius, [](const Vec3& p) { return Vec3(p.x(), p.y(), std::max(p.z(), 0.0)); });
        if (settings.floor && at.z() < level)
            pushOut(Vec3::UnitZ(), level - at.z(), level - at.z() + move.travel(i).z());
    }
}

template void meetObstacles(const ClothModel&, const std::vector<Index>&, double, const Move<float>&);
template void meetObstacles(const ClothModel&, const std::vector<Index>&, double, const Move<double>&);

} // namespace orrery
