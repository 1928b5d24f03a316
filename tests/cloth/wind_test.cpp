#include "core/base/random.h"
#include "core/cloth/wind.h"
#include "tests/cloth/cloths.h"

namespace orrery {

TEST_CASE("A sheet that falls edge first nears its terminal speed as a hyperbolic tangent") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = looseSheet(4, {method});
    scenario.cloth().plane = "vertical";
    scenario.cloth().ripple = 0;
    scenario.cloth().airDensity = 10;
    const double terminal = std::sqrt(2 * 0.3 * gravity / (10 * 0.06));
    for (const Snapshot& frame : film(scenario, 0, 1.5, 5))
        CHECK(-frame.diagnostics.momentum.z() / 0.3 ==
              Approx(terminal * std::tanh(gravity * frame.time / terminal)).epsilon(0.01));
}

TEST_CASE("A sheet that falls flat reaches the terminal speed of a plate") {
    Scenario scenario = looseSheet(24, {"xpbd", 2e-4});
    scenario.cloth().mass = 0.03;
    scenario.cloth().airDensity = 1.225;
    const double terminal = std::sqrt(2 * 0.03 * gravity / (1.225 * 1.5));
    CHECK(-endOf(scenario, 0.2).diagnostics.momentum.z() / 0.03 == Approx(terminal).epsilon(0.03));
}

TEST_CASE("The lightest cloth takes up the speed of the wind, even at a long step") {
    Scenario scenario = looseSheet(6, {"xpbd", 0.01});
    scenario.cloth().mass = 1e-9;
    scenario.cloth().airDensity = 1.225;
    scenario.cloth().wind = {0, 0, 5};
    scenario.cloth().gusts = 0;
    scenario.cloth().gravity.setZero();
    const auto frames = film(scenario, 0, 100 * endOf(scenario, 0).report.step, 100);
    for (const Snapshot& frame : frames)
        REQUIRE(frame.state.velocity.col(2).mean() < 5.1);
    CHECK(frames.back().state.velocity.col(2).mean() == Approx(5).epsilon(0.01));
}

TEST_CASE("Gusts have the stated strength, are smooth, and follow the seed") {
    ClothSettings settings;
    settings.seed = GENERATE(1, 2, 3);
    settings.wind = {3, -4, 0};
    Random random(7);
    const Vectors points = Vectors::NullaryExpr(4096, 3, [&] { return random.uniform(-500, 500); });
    const Wind wind(settings);
    const Vectors air = wind.velocityAt(points, 2), gusts = air.rowwise() - settings.wind.transpose();
    CHECK(gusts.colwise().mean().norm() < 0.1);
    CHECK(std::sqrt(gusts.rowwise().squaredNorm().mean()) == Approx(0.3 * 5).epsilon(0.1));
    CHECK(largestGap(wind.velocityAt(points.array() + 1e-4, 2), air) < 0.01);
    CHECK(largestGap(wind.velocityAt(points, 2.0001), air) < 0.02);
    CHECK(largestGap(wind.velocityAt(points, 3), air) > 1);
    CHECK(Wind(settings).velocityAt(points, 2) == air);
    ++settings.seed;
    CHECK(largestGap(Wind(settings).velocityAt(points, 2), air) > 1);
}

TEST_CASE("The flag flies out and flutters, without crossing itself") {
    const auto frames = film(loadExample("flag"), 1, 4, 150);
    Eigen::ArrayXd sway(frames.size());
    for (Index i = 0; i < sway.size(); ++i) {
        const Vec3 tip = frames[i].state[20 * 50 + 49].position;
        sway[i] = tip.y();
        REQUIRE(tip.x() > 0.8);
        REQUIRE(meanStrain(frames[i]) < 0.01);
        if (i % 10 == 0)
            REQUIRE(countCrossings(frames[i]) == 0);
    }
    sway -= sway.mean();
    CHECK(std::sqrt(sway.square().mean()) > 0.04);
    CHECK((sway.head(149) * sway.tail(149) < 0).count() >= 8);
}

} // namespace orrery
