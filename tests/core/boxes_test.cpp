#include "core/base/random.h"
#include "core/nbody/forces/ewald.h"
#include "core/studies/derivatives.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

const PeriodicBox cube{"periodic", {2, 3, 2.5}}, sheet{"shear", {2, 3, 0}, 1};

Scenario inBox(const PeriodicBox& box, const IntegratorSettings& integrator = {}) {
    Scenario scenario = dimensionless(integrator);
    scenario.nbody().box = box;
    return scenario;
}

} // namespace

TEST_CASE("A sheet's gravity is the sum over its sliding copies") {
    const Vec3 offset(0.4, -0.9, 0.15);
    const double time = 0.37;
    // What is left out falls as one over the reach, so two reaches give the limit.
    const auto within = [&](int reach) {
        Vec3 pull = Vec3::Zero();
        for (int i = -reach; i <= reach; ++i) {
            for (int j = -reach; j <= reach; ++j) {
                const Vec3 apart =
                    offset -
                    Vec3(2 * i, 3 * j - std::copysign(1, i) * std::remainder(1.5 * 2 * std::abs(i) * time, 3), 0);
                pull -= apart / cubed(apart.norm());
            }
        }
        return pull;
    };
    CHECK((EwaldSum(Lattice(sheet, time), 0).at(offset).pull - (2 * within(300) - within(150))).norm() < 2e-5);
}

TEST_CASE("In a box, a body orbits only a parent that it names") {
    Scenario scenario = inBox(sheet);
    addBody(scenario, "boulder", 1e-3);
    addBody(scenario, "pebble", 1e-4, {{0.5, 0, 0}});
    addSatellite(scenario, "moonlet", 0, "boulder", {.a = 0.01});
    CHECK(hostRows(scenario) == std::vector<Index>{-1, -1, 0});
    CHECK(hostOf(scenario, 1) == -1);
}

TEST_CASE("In a cube the pull near a body is Newton's, less that of the mean density") {
    const Vec3 offset(0.01, 0.004, -0.007);
    const Vec3 excess =
        EwaldSum(Lattice({"periodic", {1, 1, 1}}, 0), 0).at(offset).pull + offset / cubed(offset.norm());
    CHECK((excess - 4 * pi / 3 * offset).norm() < 1e-3 * offset.norm() * 4 * pi / 3);
}

TEST_CASE("The mesh gives a crowd the pull of the exact sum", "[kernels]") {
    const PeriodicBox box = GENERATE(cube, sheet);
    const Lattice lattice(box, 0.6);
    Random random(1);
    constexpr Index count = 300;
    const Vec3 extent(2, 3, box.shears() ? GENERATE(0.02, 0.6) : 2.5);
    const Vectors position =
        Vectors::NullaryExpr(count, 3, [&](Index, Index axis) { return extent[axis] * random.uniform(-0.5, 0.5); });
    const Scalars gm = Scalars::NullaryExpr(count, [&] { return random.uniform(); });
    Vectors pull = Vectors::Zero(count, 3);
    addMeshPull(lattice, position, gm, 0, pull);
    const EwaldSum sum(lattice, 0);
    double error = 0, size = 0;
    for (Index i = 0; i < 30; ++i) {
        Vec3 exact = Vec3::Zero();
        for (Index j = 0; j < count; ++j)
            exact += i == j ? Vec3::Zero() : Vec3(gm[j] * sum.at(position.row(i) - position.row(j)).pull);
        error += (exact - pull.row(i).transpose()).norm();
        size += exact.norm();
    }
    CHECK(error / size < 5e-3);
}

TEST_CASE("Two balls bounce across the edge of a box, as softly as Bridges' law says") {
    Scenario scenario = inBox(cube, {GENERATE("auto", "ias15", "leapfrog", "granular")});
    CAPTURE(scenario.integrator.method);
    scenario.nbody().collisions = "bounce";
    scenario.nbody().restitution = 1;
    scenario.nbody().restitutionSpeed = 0.02;
    addBody(scenario, "a", 1e-15, {{0.7, 0, 0}, {0.1, 0, 0}}, 0.1);
    addBody(scenario, "b", 1e-15, {{-0.7, 0, 0}, {-0.1, 0, 0}}, 0.1);
    const double speed = 0.1 * std::pow(10, -0.234);
    const Motion end = motionOf(endOf(scenario, 5), "a");
    CHECK(end.velocity.x() == Approx(-speed).margin(1e-9));
    CHECK(end.position.x() == Approx(0.9 - 3 * speed).margin(1e-6));
}

TEST_CASE("A run in a box goes back, survives a save to the bit, and has derivatives") {
    Scenario scenario = inBox(GENERATE(cube, sheet), {GENERATE("auto", "ias15")});
    addBody(scenario, "a", 0.01, {{0.7, 0.2, 0.1}, {0.6, -1, 0}});
    addBody(scenario, "b", 0.02, {{-0.3, -1, -0.2}, {0, 0.4, 0.1}});
    Run first(scenario);
    first.advanceTo(1.3);
    const Snapshot end = endOf(scenario, 3);
    CHECK(sameBits(endOf(throughFile(first.save()), 3).state, end.state));
    CHECK(largestGap(endOf(end.asScenario(), 0).state.position, scenario.bodies.state().position) < 1e-6);
    CHECK(end.report.accuracy < 1e-5);
    const Motion slope = differentiate(scenario, {"bodies.b.mass"}, 3).of(0, 0);
    scenario.bodies.edit(1).mass += 1e-6;
    CHECK(((endOf(scenario, 3).state[0] - end.state[0]).position / 1e-6 - slope.position).norm() <
          2e-3 * slope.position.norm());
}

TEST_CASE("An elastic gas keeps its energy, and no two of its balls overlap") {
    Scenario scenario = inBox(cube);
    scenario.nbody().collisions = "bounce";
    scenario.nbody().restitution = 1;
    generate({.kind = "patch", .count = 400, .mass = 1e-12, .radius = 0.08}, scenario);
    Random random(2);
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        scenario.bodies.edit(row).motion.velocity = random.direction();
    const Snapshot end = endOf(scenario, 3);
    CHECK(end.report.method == "granular");
    CHECK(end.events->size() > 1000);
    CHECK(end.state.velocity.squaredNorm() == Approx(400).epsilon(1e-8));
    double nearest = INFINITY;
    for (Index i = 0; i < 400; ++i)
        for (Index j = 0; j < i; ++j)
            nearest = std::min(
                nearest,
                (end.state[i] - end.state[j])
                    .position.binaryExpr(cube.size, [](double x, double side) { return std::remainder(x, side); })
                    .norm());
    CHECK(nearest > 0.16 * 0.999);
}

TEST_CASE("The ring patch grows wakes that trail") {
    Scenario scenario =
        ScenarioSource::open("ring-patch")
            .read({{"box.size", "[100;100;0]"}, {"generate.0.count", "1000"}, {"generate.0.mass", "5.75e6"}});
    // The mean power in waves that slant one way, which is 1 for a random scatter.
    const auto power = [](const Vectors& position, double sign) {
        double sum = 0;
        for (int along = 1; along <= 2; ++along) {
            for (int across = 1; across <= 4; ++across) {
                const Eigen::ArrayXd phase = 2 * pi / 100 * (across * position.col(0) + sign * along * position.col(1));
                sum += squared(phase.cos().sum()) + squared(phase.sin().sum());
            }
        }
        return sum / 8 / 1000;
    };
    double trailing = 0, leading = 0;
    Run run(scenario);
    for (int sample = 1; sample <= 10; ++sample) {
        run.advanceTo(40'000 + 7000 * sample);
        trailing += power(run.snapshot(false).state.position, 1) / 10;
        leading += power(run.snapshot(false).state.position, -1) / 10;
    }
    CHECK(trailing > 5);
    CHECK(trailing > 2 * leading);
}

} // namespace orrery
