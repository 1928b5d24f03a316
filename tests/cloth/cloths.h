#pragma once

#include "core/run/cloth_simulation.h"
#include "tests/cloth/measures.h"
#include "tests/core/systems.h"

namespace orrery {

inline constexpr double gravity = 9.81;

/// A flag with the default's proportions, in its wind.
inline Scenario flag(int columns, int rows, const IntegratorSettings& integrator = {}) {
    Scenario scenario;
    scenario.kind = Cloth();
    scenario.integrator = integrator;
    scenario.cloth().columns = columns;
    scenario.cloth().rows = rows;
    return scenario;
}

/// Links and gravity alone.
inline Scenario inVacuum(Scenario scenario) {
    scenario.cloth().wind.setZero();
    scenario.cloth().airDensity = 0;
    scenario.cloth().selfCollision = false;
    return scenario;
}

/// Particles of 10 g, 10 cm apart, that hang straight down on structural links of 100 N/m.
inline Scenario strand(int particles, const IntegratorSettings& integrator = {}) {
    Scenario scenario = inVacuum(flag(1, particles, integrator));
    ClothSettings& cloth = scenario.cloth();
    cloth.pinned = "top";
    cloth.height = 0.1 * (particles - 1);
    cloth.mass = 0.01 * particles;
    cloth.stiffness = 100;
    cloth.viscosity = cloth.beta = cloth.ripple = 0;
    return scenario;
}

/// A square metre that starts level at z = 0, and is held nowhere.
inline Scenario looseSheet(int side, const IntegratorSettings& integrator = {}) {
    Scenario scenario = inVacuum(flag(side, side, integrator));
    scenario.cloth().width = scenario.cloth().height = 1;
    scenario.cloth().pinned = "none";
    scenario.cloth().plane = "horizontal";
    scenario.cloth().stiffness = 200;
    return scenario;
}

template <class Edit>
void editState(Scenario& scenario, const Edit& edit) {
    ClothState state = startingCloth(scenario, ClothMesh(scenario.cloth()));
    edit(state);
    scenario.cloth().state = std::make_shared<ClothState>(std::move(state));
}

/// Snapshots at even intervals after `from`, the last at `until`.
inline std::vector<Snapshot> film(const Scenario& scenario, double from, double until, int frames) {
    Run run(scenario);
    std::vector<Snapshot> all;
    for (int i = 1; i <= frames; ++i) {
        run.advanceTo(from + (until - from) * i / frames);
        all.push_back(run.snapshot());
    }
    return all;
}

inline Vec3 centreOf(const Snapshot& snapshot) {
    return snapshot.state.position.colwise().mean();
}

inline double topSpeed(const Snapshot& snapshot) {
    return snapshot.state.velocity.rowwise().norm().maxCoeff<Eigen::PropagateNaN>();
}

inline std::vector<std::string> clothMethodIds() {
    std::vector<std::string> ids;
    for (const ClothMethod& method : clothMethods())
        ids.push_back(method.id);
    return ids;
}

} // namespace orrery
