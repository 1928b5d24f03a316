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

NearObstacles nearObstacles(const ClothModel& model, const Sheet& sheet, double margin) {
    const ClothSettings& settings = model.settings;
    const double reach = model.thickness + margin;
    const double level = settings.floor ? settings.floorHeight + reach : -INFINITY,
                 aroundPole = settings.poleRadius > 0 ? squared(settings.poleRadius + reach) : 0;
    NearObstacles near;
    const Index slots = sheet.position.rows();
    const double* const at = sheet.position.data();
    for (Index slot = 0; slot < slots; ++slot) {
        const double x = at[slot], y = at[slots + slot], z = at[2 * slots + slot];
        bool isNear = x * x + y * y < aroundPole;
        for (const SphereObstacle& sphere : model.obstacles.spheres)
            isNear |= (Vec3(x, y, z) - sphere.centre).squaredNorm() < squared(sphere.radius + reach);
        if (isNear && sheet.inverseMass[slot] != 0)
            near.round.push_back(slot);
        if (z < level && sheet.inverseMass[slot] != 0)
            near.floor.push_back(slot);
    }
    return near;
}

namespace {

template <class Real>
void meetRoundObstacles(const ClothModel& model, Index slot, double escape, const Move<Real>& move) {
    const ClothSettings& settings = model.settings;
    const auto keepFrom = [&](double radius, const auto& offsetOf) {
        const Vec3 offset = offsetOf(move.at(slot));
        const double square = offset.squaredNorm();
        if (!(square > 0 && square < radius * radius))
            return;
        const Vec3 slip = move.travel(slot), normal = 1 / std::sqrt(square) * offset,
                   along = slip - slip.dot(normal) * normal;
        const double depthBefore = radius - offsetOf(move.at(slot) - slip).norm(),
                     push = radius - std::sqrt(square) - std::max(0.0, depthBefore - escape);
        if (push > 0)
            move.shift(slot, push * normal - heldShare(along.squaredNorm(), settings.friction * push) * along);
    };
    for (const SphereObstacle& sphere : model.obstacles.spheres)
        keepFrom(sphere.radius + model.thickness, [&](const Vec3& p) -> Vec3 { return p - sphere.centre; });
    const double radius = settings.poleRadius + model.thickness;
    if (settings.poleRadius > 0 && squared(move.along(0, slot)) + squared(move.along(1, slot)) < radius * radius &&
        model.mesh.particleOf[slot] % model.mesh.columns >= model.obstacles.sleeveColumns)
        keepFrom(radius, [](const Vec3& p) { return Vec3(p.x(), p.y(), std::max(p.z(), 0.0)); });
}

} // namespace

template <class Real>
void meetObstacles(const ClothModel& model, const NearObstacles& near, double step, const Move<Real>& move) {
    const double escape = model.escapeSpeed() * step, level = model.settings.floorHeight + model.thickness,
                 friction = model.settings.friction;
    for (const Index slot : near.round)
        meetRoundObstacles(model, slot, escape, move);
    Real *const x = move.position, *const y = x + move.slots, *const z = y + move.slots;
    for (const Index i : near.floor) {
        const double depth = level - move.along(2, i), depthBefore = depth + (z[i] - move.previous[2 * move.slots + i]),
                     push = depth - std::max(0.0, depthBefore - escape);
        if (push <= 0)
            continue;
        const double slipX = x[i] - move.previous[i], slipY = y[i] - move.previous[move.slots + i],
                     held = heldShare(slipX * slipX + slipY * slipY, friction * push);
        x[i] -= static_cast<Real>(held * slipX);
        y[i] -= static_cast<Real>(held * slipY);
        z[i] += static_cast<Real>(push);
    }
}

template void meetObstacles(const ClothModel&, const NearObstacles&, double, const Move<float>&);
template void meetObstacles(const ClothModel&, const NearObstacles&, double, const Move<double>&);

} // namespace orrery
