#include "core/cloth/gpu_cloth.h"
#include "tests/gpu/on_gpu.h"

namespace orrery {

TEST_CASE("Links, air, bending, the hand and obstacles move a cloth on a GPU as on the processor") {
    Scenario scenario = ruffledFlag();
    ClothSettings& cloth = scenario.cloth();
    CAPTURE(cloth.columns, cloth.rows);
    cloth.selfCollision = false;
    cloth.stiffness = 20; // which the processor solves in doubles too
    cloth.alpha = GENERATE(0.0, 0.3);
    cloth.bendStiffness = std::min(cloth.columns, cloth.rows) > 1 && cloth.alpha > 0 ? 1e-5 : 0;
    cloth.floor = true;
    cloth.floorHeight = -1.15;
    if (cloth.columns > 10) {
        cloth.poleRadius = 0.3;
        addBody(scenario, "ball", 0, {Vec3(1, 0.29, -0.5)}, 0.3);
    }
    scenario.integrator.step = 1e-3;
    scenario.pointer = Pointer{.position = Vec3(1, 1, 0), .particle = cloth.particleCount() - 1};
    const Snapshot there = endOf(onGpu(scenario), 0.0105), here = endOf(scenario, 0.0105);
    CHECK(there.report.staysOnGpu);
    CHECK(largestGap(there.state.position, here.state.position) < 1e-11);
    CHECK(largestGap(there.state.velocity, here.state.velocity) < 1e-8);
    for (std::size_t link = 0; link < here.cloth->tension.size(); ++link)
        REQUIRE(there.cloth->tension[link] == Approx(here.cloth->tension[link]).margin(1e-8));
}

TEST_CASE("The same links tear on a GPU") {
    Scenario scenario = flag(14, 11, {"xpbd", 1e-3});
    scenario.cloth().selfCollision = false;
    scenario.cloth().stiffness = 300;
    scenario.cloth().alpha = scenario.cloth().beta = GENERATE(0.1, 2.0);
    scenario.cloth().wind = {15, 15, 0};
    scenario.cloth().tearForce = 0.7;
    const Snapshot there = endOf(onGpu(scenario), 0.04);
    CHECK(there.diagnostics.brokenLinks > 30);
    CHECK((there.cloth->broken == endOf(scenario, 0.04).cloth->broken));
}

TEST_CASE("Cloths that are thrown about on a GPU never cross themselves") {
    const int seed = GENERATE(range(0, 4));
    CAPTURE(seed);
    Scenario scenario = onGpu(thrownCloth(seed, "xpbd"));
    CHECK(mostCrossings(film(scenario, 0, 0.25, 12)) == 0);
    scenario.cloth().selfCollision = false;
    CHECK(mostCrossings(film(scenario, 0, 0.25, 12)) > 0);
}

TEST_CASE("Rigid zones alone keep a cloth on a GPU from crossing itself, and keep its momentum") {
    Scenario scenario = inVacuum(thrownCloth(2, "xpbd"));
    scenario.cloth().selfCollision = true;
    scenario.cloth().floor = false;
    scenario.cloth().gravity.setZero();
    editState(scenario, [](ClothState& state) { std::ranges::fill(state.pinned, 0); });
    const auto model = std::make_shared<ClothModel>(scenario);
    const Sheet start(*model, *scenario.cloth().state);
    const auto cloth = clothOnGpu(Gpu::numbered(0), model, start);
    Snapshot shown = endOf(scenario, 0);
    int refusals = 0;
    for (int step = 0; step < 5; ++step) {
        refusals += cloth->clone()->attempt(0, 0.03, {}, false) ? 0 : 1;
        REQUIRE(cloth->attempt(0, 0.03, {}, true));
        shown.state.position = cloth->sheet().position(model->mesh.slotOf, Eigen::all);
        CHECK(countCrossings(shown) == 0);
    }
    CHECK(refusals > 0);
    CHECK((cloth->sheet().velocity - start.velocity).colwise().sum().norm() < 0.01);
}

TEST_CASE("A small ball or solid holds a sheet up on a GPU") {
    const Scenario scenario = sheetOverPoint(GENERATE("", "octahedron"), {"xpbd", 4e-3});
    CHECK(endOf(onGpu(scenario), 0.4).state.position.col(2).maxCoeff() > -0.2);
}

TEST_CASE("A cloth that is folded in two on a GPU lies still, one thickness high") {
    Scenario scenario = looseSheet(12, {"xpbd", 4e-3});
    ClothSettings& cloth = scenario.cloth();
    cloth.selfCollision = cloth.floor = true;
    cloth.floorHeight = -0.02;
    cloth.beta = 0;
    editState(scenario, [](ClothState& state) {
        for (auto at : state.particles.position.rowwise())
            if (at.x() > 0.5)
                at = Vec3(0.98 - at.x(), at.y(), 0.088);
    });
    const Snapshot end = endOf(onGpu(scenario), 0.6);
    CHECK(end.state[71].position.z() - end.state[60].position.z() == Approx(0.2 / 11).epsilon(0.15));
    CHECK(std::sqrt(2 * end.diagnostics.kinetic / cloth.mass) < 0.03);
}

TEST_CASE("A cloth method without kernels says so") {
    const Scenario scenario = flag(5, 4, {"implicit"});
    const Snapshot end = endOf(onGpu(scenario), 0.01);
    CHECK_THAT(end.report.warning, mentions("no kernels for implicit"));
    CHECK(sameBits(end.state, endOf(scenario, 0.01).state));
}

} // namespace orrery
