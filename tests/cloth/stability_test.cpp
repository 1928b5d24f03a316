#include "core/base/random.h"
#include "tests/cloth/cloths.h"

#include <regex>

namespace orrery {
namespace {

/// Without wind, a cloth that starts at rest has only its fall to draw on.
void checkGainsNoEnergy(const Scenario& scenario, double until) {
    const double start = endOf(scenario, 0).diagnostics.potential, scale = scenario.cloth().mass * gravity * 1.2;
    for (const Snapshot& frame : film(scenario, 0, until, 8)) {
        CAPTURE(frame.time);
        REQUIRE(frame.diagnostics.kinetic + frame.diagnostics.potential - start < 0.02 * scale);
    }
}

} // namespace

TEST_CASE("The default flies at any stiffness, viscosity and mass") {
    Scenario scenario = flag(13, 10);
    scenario.cloth().stiffness = GENERATE(1e5, 1e15);
    scenario.cloth().viscosity = GENERATE(0.0, 1e6);
    scenario.cloth().mass = GENERATE(1e-3, 0.3, 30.0);
    CAPTURE(scenario.cloth().stiffness, scenario.cloth().viscosity, scenario.cloth().mass);
    const Snapshot end = endOf(scenario, 0.7);
    CHECK(meanStrain(end) < 0.01);
    CHECK(topSpeed(end) < 30);
}

TEST_CASE("The stable methods gain no energy at any step") {
    Scenario scenario = inVacuum(flag(8, 7, {GENERATE("xpbd", "implicit"), GENERATE(0.01, 0.1, 1.0)}));
    scenario.cloth().stiffness = GENERATE(1e-3, 5e3, 1e12);
    scenario.cloth().viscosity = GENERATE(0.0, 1e3);
    CAPTURE(scenario.integrator.method, scenario.integrator.step, scenario.cloth().stiffness,
            scenario.cloth().viscosity);
    checkGainsNoEnergy(scenario, 40 * scenario.integrator.step);
}

TEST_CASE("Random cloths gain no energy, and keep their pins") {
    const int seed = GENERATE(range(0, 24));
    Random random(seed);
    const auto power = [&](double low, double high) { return std::pow(10, random.uniform(low, high)); };
    const int columns = 1 + static_cast<int>(random.below(12)), rows = 2 + static_cast<int>(random.below(11));
    Scenario scenario = flag(columns, rows);
    ClothSettings& cloth = scenario.cloth();
    cloth.seed = seed;
    cloth.wind.setZero();
    cloth.ripple = 0;
    cloth.pinned = std::array{"left", "top", "top-corners", "none"}[random.below(4)];
    cloth.plane = random.below(2) == 0 ? "vertical" : "horizontal";
    cloth.mass = power(-3, 2);
    cloth.stiffness = power(0, 9);
    cloth.viscosity = power(-5, 2);
    cloth.alpha = power(-3, 1);
    cloth.beta = power(-3, 1);
    cloth.floor = true;
    cloth.floorHeight = -1.6;
    CAPTURE(seed, columns, rows, cloth.pinned, cloth.plane, cloth.mass, cloth.stiffness, cloth.viscosity);
    checkGainsNoEnergy(scenario, 1);
    const Snapshot start = endOf(scenario, 0), end = endOf(scenario, 0.1);
    for (Index i = 0; i < start.state.size(); ++i)
        if (start.cloth->pinned[i] != 0)
            REQUIRE(end.state[i] == start.state[i]);
}

TEST_CASE("Symplectic Euler stops past its limit, and names a step that works") {
    Scenario scenario = inVacuum(flag(12, 10, {"symplectic-euler", 0.01}));
    ClothSettings& cloth = scenario.cloth();
    cloth.stiffness = 2000;
    cloth.viscosity = GENERATE(0.0, 2.0);
    // Without shear links the cells close up, and both directions of links then pull along one line.
    std::tie(cloth.alpha, cloth.beta) = GENERATE(table<double, double>({{0.1, 0.1}, {0, 0}, {2, 0}, {0, 2}}));
    CAPTURE(cloth.viscosity, cloth.alpha, cloth.beta);
    Run run(scenario);
    std::string message;
    try {
        run.advanceTo(2);
    } catch (const Error& error) {
        CHECK(error.cause() == Error::Cause::runStopped);
        message = error.what();
    }
    CHECK(run.snapshot().state.isFinite());
    std::smatch named;
    REQUIRE(std::regex_search(message, named, std::regex("A step of (\\S+) or less")));
    scenario.integrator.step = std::stod(named[1]);
    checkGainsNoEnergy(scenario, 2);
}

TEST_CASE("Symplectic Euler refuses a step that would leap past the whole run") {
    Run run(inVacuum(flag(12, 10, {"symplectic-euler", 5})));
    CHECK_THROWS_WITH(run.advanceTo(5), mentions("unstable"));
}

TEST_CASE("A sheet of 256 by 256 is stable") {
    const Snapshot end = endOf(flag(256, 256), 0.01);
    CHECK(end.steps > 5);
    CHECK(meanStrain(end) < 0.01);
    CHECK(topSpeed(end) < 10);
}

} // namespace orrery
