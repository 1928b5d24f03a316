#include "core/base/files.h"
#include "core/formats/scenario_file.h"
#include "tests/cloth/cloths.h"

#include <filesystem>

namespace orrery {
namespace {

double distanceFrom(const Snapshot& snapshot, const Vec3& point) {
    return (snapshot.state.position.rowwise() - point.transpose()).rowwise().norm().minCoeff();
}

} // namespace

TEST_CASE("A draped flag never crosses itself, as it would without self-collision") {
    Scenario scenario = flag(50, 40);
    scenario.cloth().wind.setZero();
    CHECK(mostCrossings(film(scenario, 0, 2, 20)) == 0);
    scenario.cloth().selfCollision = false;
    CHECK(mostCrossings(film(scenario, 0, 2, 20)) > 0);
}

TEST_CASE("Cloths that are thrown about at random never cross themselves") {
    const int seed = GENERATE(range(0, 18));
    const std::string method = clothMethodIds()[seed % 3];
    CAPTURE(seed, method);
    CHECK(mostCrossings(film(thrownCloth(seed, method), 0, 0.6, 60)) == 0);
}

TEST_CASE("A flag that is dropped in a heap lies still") {
    Scenario scenario = flag(50, 40);
    ClothSettings& cloth = scenario.cloth();
    cloth.pinned = "none";
    cloth.wind.setZero();
    cloth.floor = true;
    cloth.floorHeight = -1.5;
    const auto frames = film(scenario, 0, 16, 32);
    CHECK(mostCrossings(frames) == 0);
    CHECK(frames.back().state.position.col(2).minCoeff() > -1.5);
    CHECK(frames.back().state.position.col(2).maxCoeff() < -1.2);
    CHECK(topSpeed(frames.back()) == 0);
    CHECK(sameBits(frames.back().state, frames[frames.size() - 2].state));
}

TEST_CASE("A cloth falls asleep alike in a run that is resumed, and a hand or a wind wakes it") {
    Scenario scenario = flag(12, 10, {"xpbd", 4e-3});
    ClothSettings& cloth = scenario.cloth();
    cloth.stiffness = 500;
    cloth.pinned = "none";
    cloth.wind.setZero();
    cloth.floor = true;
    cloth.floorHeight = -1.3;
    const Snapshot asleep = endOf(scenario, 8);
    REQUIRE(topSpeed(asleep) == 0);
    Run run(scenario);
    for (const double stop : {1.3, 2.6, 7.0}) {
        run.advanceTo(stop);
        CHECK(sameBits(endOf(parseScenario(scenarioText(run.save())), 8).state, asleep.state));
    }
    Scenario blown = asleep.asScenario(), lifted = blown;
    blown.cloth().wind = {0, 20, 5};
    CHECK(topSpeed(endOf(blown, 8.3)) > 0.1);
    lifted.pointer = Pointer{.position = Vec3::Zero(), .particle = 0};
    CHECK(endOf(lifted, 9).state[0].position.norm() < 0.1);
}

TEST_CASE("A sheet lands on the floor without a bounce") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = looseSheet(6, {method});
    scenario.cloth().floor = true;
    scenario.cloth().floorHeight = -0.5;
    scenario.cloth().ripple = 0;
    for (const Snapshot& frame : film(scenario, 0.32, 0.5, 4)) {
        CHECK((frame.state.position.col(2).array() + 0.5 - 0.2 / 5).abs().maxCoeff() < 1e-6);
        CHECK(topSpeed(frame) < 1e-3);
    }
}

TEST_CASE("On a slope a sheet sticks or slides as Coulomb's law says") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    const double slope = GENERATE(0.25, 0.31, 0.6);
    CAPTURE(method, slope);
    Scenario scenario = looseSheet(6, {method});
    scenario.cloth().floor = true;
    scenario.cloth().floorHeight = -0.2 / 5;
    scenario.cloth().ripple = 0;
    scenario.cloth().gravity = {slope * gravity, 0, -gravity};
    CHECK(endOf(scenario, 0.5).state.velocity.col(0).mean() ==
          Approx(std::max(0.0, slope - scenario.cloth().friction) * gravity * 0.5).margin(2e-3));
}

TEST_CASE("The example's sheet drapes over its sphere, and stays there") {
    const Scenario scenario = loadExample("sheet-on-sphere");
    const Body& ball = scenario.bodies[0];
    const auto frames = film(scenario, 0, 3, 15);
    for (const Snapshot& frame : frames)
        CHECK(distanceFrom(frame, ball.motion.position) > ball.radius);
    CHECK(mostCrossings(frames) == 0);
    CHECK(frames.back().state.position.col(2).maxCoeff() ==
          Approx(ball.motion.position.z() + ball.radius).margin(0.02));
    CHECK(frames.back().state.position.col(2).minCoeff() < ball.motion.position.z());
}

TEST_CASE("A flag that is blown back goes around its pole") {
    const auto nearestToAxis = [](double radius) {
        Scenario scenario = flag(16, 12);
        scenario.cloth().wind = {-8, 0, 0};
        scenario.cloth().poleRadius = radius;
        double nearest = INFINITY;
        for (const Snapshot& frame : film(scenario, 0, 2, 100))
            for (Index i = 0; i < frame.state.size(); ++i)
                if (const Vec3 at = frame.state[i].position; i % 16 > 0 && at.z() < 0)
                    nearest = std::min(nearest, at.head<2>().norm());
        return nearest;
    };
    CHECK(nearestToAxis(0.07) > 0.07);
    CHECK(nearestToAxis(0) < 0.05);
}

TEST_CASE("A pole thinner than a hair cannot slip between the particles") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = inVacuum(flag(6, 5, {method}));
    scenario.cloth().pinned = "none";
    scenario.cloth().gravity.setZero();
    scenario.cloth().stiffness = 200;
    editState(scenario, [](ClothState& state) { state.particles.shift({Vec3(-0.75, 0.2, -1), Vec3(0, -2, 0)}); });
    CHECK(endOf(scenario, 0.3).state.position.col(1).maxCoeff() < -0.3);
    scenario.cloth().poleRadius = 1e-5;
    const Snapshot caught = endOf(scenario, 0.3);
    for (Index left = 2; left < 30; left += 6)
        CHECK(caught.state[left].position.y() + caught.state[left + 1].position.y() > 0);
}

TEST_CASE("A small ball or solid holds a coarse sheet up by a triangle") {
    const std::string method = GENERATE(from_range(clothMethodIds())), shape = GENERATE("", "octahedron");
    CAPTURE(method, shape);
    CHECK(endOf(sheetOverPoint(shape, {method}), 0.5).state.position.col(2).maxCoeff() > -0.2);
}

TEST_CASE("A sheet comes to rest on a table from a mesh file") {
    const std::string path =
        (std::filesystem::temp_directory_path() / ("orrery-table-" + std::to_string(os::processId()) + ".obj"))
            .string();
    writeFile(path, "v -3 -4 0\nv 3 -4 0\nv 3 4 0\nv -3 4 0\nf 1 2 3 4\n");
    Scenario scenario = looseSheet(9);
    addBody(scenario, "table", 0, {Vec3(0.5, -0.5, -3)}, 1).editLook().shape = path;
    const Snapshot end = endOf(scenario, 1.5);
    std::filesystem::remove(path);
    CHECK(end.state.position.col(2).minCoeff() > -3);
    CHECK(end.state.position.col(2).maxCoeff() < -2.9);
    CHECK_THROWS_WITH(Run(scenario), mentions("missing"));
}

TEST_CASE("A cloth that starts inside an obstacle is eased out, not shot out") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    const bool floor = GENERATE(true, false);
    CAPTURE(method, floor);
    Scenario scenario = looseSheet(8, {method});
    scenario.cloth().selfCollision = true;
    scenario.cloth().gravity.setZero();
    const Vec3 centre(0.5, -0.5, -0.2);
    scenario.cloth().floor = floor;
    scenario.cloth().floorHeight = 0.2;
    if (!floor)
        addBody(scenario, "ball", 0, {centre}, 0.4);
    const auto frames = film(scenario, 0, 0.6, 30);
    for (const Snapshot& frame : frames)
        REQUIRE(topSpeed(frame) < 2);
    CHECK((floor ? frames.back().state.position.col(2).minCoeff() > 0.2 : distanceFrom(frames.back(), centre) > 0.4));
}

} // namespace orrery
