#include "tests/cloth/cloths.h"

namespace orrery {
namespace {

/// A cloth rings about its rest shape, so this is a mean over many periods.
Vec3 meanShiftOfCentre(const Scenario& scenario, double until) {
    Vec3 sum = Vec3::Zero();
    for (const Snapshot& frame : film(scenario, until / 4, until, 211))
        sum += centreOf(frame);
    return sum / 211 - centreOf(endOf(scenario, 0));
}

Scenario curtain(int columns, int rows) {
    Scenario scenario = inVacuum(flag(columns, rows));
    scenario.cloth().pinned = "top";
    scenario.cloth().ripple = 0;
    return scenario;
}

} // namespace

TEST_CASE("A curtain sags as its springs say, at any step") {
    const auto [columns, rows, step] = GENERATE(table<int, int, double>(
        {{50, 40, 0}, {50, 40, 3e-4}, {50, 40, 0.01}, {12, 10, 0}, {12, 10, 0.02}, {30, 128, 0}}));
    CAPTURE(columns, rows, step);
    Scenario scenario = curtain(columns, rows);
    scenario.integrator.step = step;
    ClothSettings& cloth = scenario.cloth();
    cloth.alpha = cloth.beta = 0;
    // The link that has n particles below it stretches by n weights, and lowers each of them by that.
    const double weight = cloth.mass / (columns * rows) * gravity;
    CHECK(-meanShiftOfCentre(scenario, 0.5).z() ==
          Approx(weight / cloth.stiffness * (rows - 1) * (2 * rows - 1) / 6).epsilon(0.05));
}

TEST_CASE("With shear and bend links, the automatic step gives the sag of a converged explicit run") {
    Scenario scenario = curtain(25, 20);
    const double automatic = meanShiftOfCentre(scenario, 0.3).z();
    scenario.integrator.method = "symplectic-euler";
    CHECK(automatic == Approx(meanShiftOfCentre(scenario, 0.3).z()).epsilon(0.05));
}

TEST_CASE("A material stretches as an elastic sheet does, on any grid") {
    const auto [columns, rows] = GENERATE(table<int, int>({{12, 20}, {40, 32}, {20, 70}}));
    CAPTURE(columns, rows);
    Scenario scenario = curtain(columns, rows);
    ClothSettings& cloth = scenario.cloth();
    cloth.areaDensity = 0.4;
    cloth.stretchStiffness = 3000;
    cloth.shearStiffness = 1;
    cloth.bendStiffness = 1e-7;
    CHECK(-meanShiftOfCentre(scenario, 1).z() == Approx(0.4 * gravity * squared(1.2) / (3 * 3000)).epsilon(0.05));
}

TEST_CASE("A material holds the energy of a sheet in shear and in bending, on any grid") {
    const auto [columns, rows] = GENERATE(table<int, int>({{50, 40}, {60, 150}}));
    CAPTURE(columns, rows);
    Scenario flat = curtain(columns, rows);
    flat.cloth().stretchStiffness = 100;
    flat.cloth().shearStiffness = 20;
    flat.cloth().bendStiffness = 1e-3;
    const auto energyPerArea = [&](const auto& deform) {
        Scenario scenario = flat;
        scenario.integrator.method = "symplectic-euler"; // whose tensions are Hooke's from the start
        editState(scenario, [&](ClothState& state) {
            for (auto at : state.particles.position.rowwise())
                at = deform(Vec3(at));
        });
        return endOf(scenario, 0).diagnostics.elastic / (1.5 * 1.2);
    };
    const double angle = 1e-3, radius = 2;
    CHECK(energyPerArea([&](const Vec3& p) { return Vec3(p.x() + angle * p.z(), 0, p.z()); }) ==
          Approx(20 * squared(angle) / 2).epsilon(0.01));
    CHECK(energyPerArea([&](const Vec3& p) {
              return Vec3(radius * std::sin(p.x() / radius), radius * std::cos(p.x() / radius), p.z());
          }) == Approx(1e-3 / squared(radius) / 2).epsilon(0.03));
}

TEST_CASE("A stiff strip that is clamped at one end droops as a beam does") {
    const int columns = GENERATE(21, 31);
    CAPTURE(columns);
    Scenario scenario = inVacuum(flag(columns, 3));
    ClothSettings& cloth = scenario.cloth();
    cloth.plane = "horizontal";
    cloth.ripple = 0;
    cloth.width = 0.2;
    cloth.height = 0.02;
    cloth.areaDensity = 0.2;
    cloth.stretchStiffness = 1000;
    cloth.bendStiffness = 0.05;
    editState(scenario, [&](ClothState& state) {
        for (int row = 0; row < 3; ++row)
            state.pinned[row * columns + 1] = 1;
    });
    const double length = 0.2 * (1 - 0.5 / (columns - 1)); // from between the two rows of pins
    const double period = 2 * pi / (3.516 * std::sqrt(0.05 / 0.2) / squared(length));
    CHECK(-meanShiftOfCentre(scenario, 4 * period).z() ==
          Approx(0.2 * gravity * std::pow(length, 4) / (20 * 0.05)).epsilon(0.1));
}

} // namespace orrery
