#include "tests/cloth/cloths.h"

#include <complex>

namespace orrery {

TEST_CASE("A hanging chain stretches as Hooke's law says, and its pin bears its weight") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    constexpr int links = 9;
    Scenario scenario = strand(links + 1, {method});
    scenario.cloth().viscosity = 3;
    const Snapshot end = endOf(scenario, 4);
    const double weight = 0.01 * gravity;
    CHECK(-end.state[links].position.z() - 0.9 == Approx(weight / 100 * links * (links + 1) / 2).epsilon(0.005));
    for (int link = 0; link < links; ++link)
        CHECK(end.cloth->tension[link] == Approx((links - link) * weight).epsilon(0.005));
    CHECK(end.diagnostics.poleForce == Approx(links * weight).epsilon(0.005));
    const double sumOfSquares = links * (links + 1) * (2 * links + 1) / 6.0;
    CHECK(end.diagnostics.elastic == Approx(squared(weight) / 200 * sumOfSquares).epsilon(0.01));
}

TEST_CASE("A long, light, damped chain creeps down as the sum of its modes says") {
    const std::string method = GENERATE("xpbd", "implicit");
    const auto [mass, stiffness, viscosity] =
        GENERATE(table<double, double, double>({{0.006, 100, 0.5}, {0.03, 100, 20}, {0.001, 5000, 1.5}}));
    CAPTURE(method, mass, stiffness, viscosity);
    constexpr int links = 150;
    Scenario scenario = strand(links + 1, {method});
    ClothSettings& cloth = scenario.cloth();
    std::tie(cloth.height, cloth.mass, cloth.stiffness, cloth.viscosity) = std::tuple(1.0, mass, stiffness, viscosity);
    const auto exactStretch = [&](double time) {
        double sum = 0;
        for (int mode = 0; mode < links; ++mode) {
            const double phase = (2 * mode + 1) * pi / (2 * links + 1),
                         rate2 = 4 * cloth.stiffness * (links + 1) / cloth.mass * squared(std::sin(phase / 2)),
                         decay = cloth.viscosity / cloth.stiffness * rate2 / 2,
                         sag = 2 * gravity / (2 * links + 1) / std::tan(phase / 2) * std::sin(links * phase) / rate2;
            const std::complex<double> fast = -decay - std::sqrt(std::complex(decay * decay - rate2)),
                                       slow = rate2 / fast;
            sum += sag * (1 - ((fast * std::exp(slow * time) - slow * std::exp(fast * time)) / (fast - slow)).real());
        }
        return sum;
    };
    for (const Snapshot& frame : film(scenario, 0.2, 0.6, 4)) {
        CHECK(-frame.state[links].position.z() - 1 == Approx(exactStretch(frame.time)).epsilon(0.04));
        CHECK(frame.report.warning.empty());
    }
}

TEST_CASE("Dampers that a step cannot hold are named, with a step that does") {
    Scenario scenario = strand(10, {"xpbd", 1e-3});
    scenario.cloth().viscosity = 1e6;
    CHECK_THAT(endOf(scenario, 0).report.warning, mentions("too viscous"));
    scenario.integrator.step = SmallStepPlan(ClothModel(scenario), 1e-3).stepForViscosity();
    CHECK(endOf(scenario, 0).report.warning.empty());
}

TEST_CASE("A chain between two pins hangs as a catenary") {
    Scenario scenario = inVacuum(flag(41, 1));
    scenario.cloth().pinned = "top-corners";
    scenario.cloth().width = 2 * std::sinh(1.0); // the length of cosh x from -1 to 1
    scenario.cloth().beta = 0;
    editState(scenario, [](ClothState& state) {
        for (int i = 0; i <= 40; ++i) // a V of that length
            state.particles.position.row(i) = Vec3(i / 20.0 - 1, 0, (std::abs(i / 20.0 - 1) - 1) * 0.617);
    });
    Vectors mean = Vectors::Zero(41, 3); // it swings about its rest shape for a long time
    for (const Snapshot& frame : film(scenario, 2, 12, 500))
        mean += frame.state.position / 500;
    const Scalars catenary = mean.col(0).array().cosh() - std::cosh(1.0);
    CHECK((mean.col(2) - catenary).cwiseAbs().maxCoeff() < 0.01);
}

TEST_CASE("One spring rings and decays as the exact solution does") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    const double viscosity = GENERATE(0.0, 0.1);
    CAPTURE(method, viscosity);
    Scenario scenario = strand(2, {method, 1e-5});
    scenario.cloth().viscosity = viscosity;
    const double sag = 0.01 * gravity / 100, decay = viscosity / 0.02, rate = std::sqrt(100 / 0.01 - squared(decay));
    for (const Snapshot& frame : film(scenario, 0, 3 * 2 * pi / rate, 24)) {
        const double t = frame.time;
        const double exact = 1 - std::exp(-decay * t) * (std::cos(rate * t) + decay / rate * std::sin(rate * t));
        CHECK((-frame.state[1].position.z() - 0.1) / sag == Approx(exact).margin(0.015));
    }
}

TEST_CASE("Alpha and beta scale the shear and bend links") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = inVacuum(flag(3, 3, {method, 1e-6}));
    ClothSettings& cloth = scenario.cloth();
    cloth.pinned = "none";
    cloth.width = cloth.height = 2;
    cloth.gravity.setZero();
    cloth.viscosity = cloth.ripple = 0;
    cloth.alpha = 0.3;
    cloth.beta = 0.7;
    editState(scenario, [](ClothState& state) { state.particles.position *= 1.01; });
    // A corner has two structural links, two bend links of twice the length, and one diagonal.
    const double pull = 0.01 * cloth.stiffness * (1 + 2 * cloth.beta + cloth.alpha) / (cloth.mass / 9);
    CHECK(endOf(scenario, 2e-5).state[0].velocity.isApprox(2e-5 * pull * Vec3(1, 0, -1), 1e-3));
}

TEST_CASE("A loose sheet falls freely, and stays flat") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = looseSheet(7, {method});
    scenario.cloth().selfCollision = true;
    const Snapshot start = endOf(scenario, 0), end = endOf(scenario, 0.5);
    const Vectors fallen = start.state.position.rowwise() - Vec3(0, 0, gravity / 8).transpose();
    CHECK(largestGap(end.state.position, fallen) < gravity * 0.5 * end.report.step); // twice the error of first order
    CHECK(end.diagnostics.momentum.isApprox(Vec3(0, 0, -0.3 * gravity * 0.5), 1e-6));
}

TEST_CASE("Every method converges at its order, and all to one motion") {
    const auto swing = [](const std::string& method, double step) {
        Scenario scenario = flag(5, 4, {method, step});
        scenario.cloth().stiffness = 30;
        scenario.cloth().wind = {2, 1, 0};
        return endOf(scenario, 0.2).state.position;
    };
    const Vectors truth = swing("symplectic-euler", 2e-6);
    for (const ClothMethod& method : clothMethods()) {
        CAPTURE(method.id);
        const double coarse = largestGap(swing(method.id, 4e-4), truth),
                     fine = largestGap(swing(method.id, 1e-4), truth);
        CHECK(std::log(coarse / fine) / std::log(4) == Approx(method.order).margin(0.15));
        CHECK(fine < 2e-4);
    }
}

TEST_CASE("Symplectic Euler keeps the energy of undamped springs") {
    Scenario scenario = inVacuum(flag(5, 4, {"symplectic-euler", 1e-4}));
    scenario.cloth().stiffness = 30;
    scenario.cloth().viscosity = 0;
    const double start = endOf(scenario, 0).diagnostics.total();
    double liveliest = 0, drift = 0;
    for (const Snapshot& frame : film(scenario, 0, 3, 60)) {
        liveliest = std::max(liveliest, frame.diagnostics.kinetic);
        drift = std::max(drift, std::abs(frame.diagnostics.total() - start));
    }
    CHECK(drift < 2e-3 * liveliest);
}

} // namespace orrery
