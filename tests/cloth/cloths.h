#pragma once

#include "core/base/random.h"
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

inline int mostCrossings(const std::vector<Snapshot>& frames) {
    int most = 0;
    for (const Snapshot& frame : frames)
        most = std::max(most, countCrossings(frame));
    return most;
}

/// It tears, folds and meets the floor within half a second.
inline Scenario eventfulFlag(int columns, int rows, const std::string& method) {
    Scenario scenario = flag(columns, rows, {method});
    ClothSettings& cloth = scenario.cloth();
    cloth.stiffness = 500;
    cloth.wind = {-14, 3, 0};
    cloth.tearForce = 30.0 / rows;
    cloth.brokenLinks = 12;
    cloth.poleRadius = 0.02;
    cloth.floor = true;
    cloth.floorHeight = -1.25;
    return scenario;
}

/// A damaged flag, out of shape and in motion, at sizes that fill no vector.
inline Scenario ruffledFlag() {
    const auto [columns, rows] = GENERATE(table<int, int>({{2, 2}, {1, 7}, {7, 1}, {3, 5}, {13, 11}, {53, 47}}));
    Scenario scenario = flag(columns, rows);
    scenario.cloth().brokenLinks = columns * rows / 4;
    Random random(columns);
    editState(scenario, [&, size = 0.1 / std::max(columns, rows)](ClothState& state) {
        for (Index i = 0; i < state.particles.size(); ++i)
            state.particles.set(i, state.particles[i] + Motion{size * random.direction(), random.direction()});
    });
    return scenario;
}

/// A small cloth whose particles fly every way.
inline Scenario thrownCloth(int seed, const std::string& method) {
    Random random(seed);
    const int columns = 5 + static_cast<int>(random.below(7)), rows = 5 + static_cast<int>(random.below(7));
    Scenario scenario = flag(columns, rows, {method, method == "xpbd" ? random.uniform(0.001, 0.03) : 0});
    ClothSettings& cloth = scenario.cloth();
    cloth.seed = seed;
    cloth.pinned = std::array{"left", "top-corners", "none"}[random.below(3)];
    cloth.stiffness = 100;
    cloth.alpha = cloth.beta = random.uniform(0, 0.05);
    cloth.wind = 8 * random.direction();
    cloth.brokenLinks = seed % 2 * 30;
    cloth.floor = true;
    cloth.floorHeight = -1.3;
    editState(scenario, [&](ClothState& state) {
        for (Index i = 0; i < state.particles.size(); ++i)
            state.particles.velocity.row(i) = 15 * random.direction();
    });
    return scenario;
}

/// A coarse sheet that falls on a body, which it would slip past if only its particles met it. The top is at z = -0.1.
inline Scenario sheetOverPoint(const std::string& shape, const IntegratorSettings& integrator = {}) {
    Scenario scenario = looseSheet(6, integrator);
    scenario.cloth().friction = 1;
    const double radius = shape.empty() ? 0.01 : 0.06;
    addBody(scenario, "point", 0, {Vec3(0.51, -0.49, -0.1 - radius)}, radius).editLook().shape = shape;
    return scenario;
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
