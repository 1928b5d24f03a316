#include "core/run/ordered_bodies.h"
#include "tests/gpu/on_gpu.h"

namespace orrery {
namespace {

Vectors pullIn(const Scenario& scenario) {
    const auto simulation = makeSimulation(scenario);
    return simulation->accelerations(simulation->observe(scenario.time, false));
}

Vectors plainPull(const Scenario& scenario) {
    const BodyList& bodies = scenario.bodies;
    const Vectors at = bodies.state().position;
    Vectors pull = Vectors::Zero(bodies.size(), 3);
    for (Index j = 0; j < bodies.size(); ++j) {
        const Vectors lines = -(at.rowwise() - at.row(j));
        const Eigen::ArrayXd squares =
            lines.rowwise().squaredNorm().array() + squared(scenario.nbody().forces.softening);
        Scalars weights = scenario.gm(j) / (squares * squares.sqrt());
        weights[j] = 0;
        pull += weights.asDiagonal() * lines;
    }
    return pull;
}

double rmsError(const Vectors& found, const Vectors& truth) {
    return std::sqrt(((found - truth).rowwise().squaredNorm().array() / truth.rowwise().squaredNorm().array()).mean());
}

Scenario cluster(int count, const std::string& gravityKind) {
    Scenario scenario = plummerSphere(count, {"leapfrog", 0x1p-8});
    scenario.nbody().forces.gravity = gravityKind;
    return scenario;
}

} // namespace

TEST_CASE("Direct gravity on a GPU is the plain sum, in both precisions and in any units") {
    const auto [precision, limit] = GENERATE(table<std::string, double>({{"double", 1e-14}, {"mixed", 1e-6}}));
    const int count = GENERATE(2, 129, 700);
    const double scale = GENERATE(1.0, 1e20);
    CAPTURE(precision, count, scale);
    Scenario scenario = cluster(count, "direct");
    scenario.nbody().forces.softening = count == 129 ? 0.05 * scale : 0;
    addBody(scenario, "dust", 0, {Vec3(0.1, 0.2, 0.3)});
    addBody(scenario, "twin", 1e-3, {scenario.bodies[0].motion.position + Vec3(1e-5, 0, 0)});
    for (Index row = 0; row < scenario.bodies.size(); ++row) {
        scenario.bodies.edit(row).motion.position *= scale;
        scenario.bodies.edit(row).mass *= scale * scale;
    }
    // The run measures positions from a point of its own, which costs the twins some digits.
    CHECK(rmsError(pullIn(onGpu(scenario, precision)), plainPull(scenario)) < std::max(limit, 1e-10));
    scenario.bodies.edit(count + 1).motion.position.x() += scale;
    CHECK(rmsError(pullIn(onGpu(scenario, precision)), plainPull(scenario)) < limit);
}

TEST_CASE("Minor bodies do not pull each other on a GPU either") {
    Scenario scenario = cluster(40, "direct");
    const Vectors all = pullIn(scenario);
    for (Index row = 5; row < 40; row += 2)
        scenario.bodies.edit(row).editFigure().minor = true;
    CHECK(rmsError(pullIn(onGpu(scenario)), pullIn(scenario)) < 1e-14);
    CHECK(rmsError(pullIn(onGpu(scenario)), all) > 0.01);
}

TEST_CASE("The tree on a GPU is as accurate as it reports, and tends to the plain sum") {
    const std::string precision = GENERATE("double", "mixed");
    CAPTURE(precision);
    Scenario scenario = cluster(900, "tree");
    scenario.nbody().forces.softening = 0.01;
    const Vectors truth = plainPull(scenario);
    const double error = rmsError(pullIn(onGpu(scenario, precision)), truth);
    CHECK(error < 2e-3);
    CHECK(error > 1e-5);
    CHECK(std::abs(std::log(endOf(onGpu(scenario, precision), 0).report.treeError / error)) < 0.7);
    scenario.nbody().forces.openingAngle = 0.1;
    CHECK(rmsError(pullIn(onGpu(scenario, precision)), truth) < 2e-6);
}

TEST_CASE("The tree on a GPU gives the potential energy of a cluster too large to sum directly") {
    Scenario scenario = cluster(treeCrossover + 1, "tree");
    scenario.nbody().forces.softening = 0.01;
    scenario.nbody().forces.openingAngle = 0.8;
    const double found = endOf(onGpu(scenario, "mixed"), 0).diagnostics.potential;
    scenario.nbody().forces.gravity = "direct";
    CHECK(found == Approx(endOf(scenario, 0).diagnostics.potential).epsilon(2e-4));
}

TEST_CASE("The tree on a GPU copes with few bodies, tight clumps, a line and a star among dust") {
    Scenario scenario = cluster(GENERATE(2, 9, 300), "tree");
    const int layout = GENERATE(0, 1, 2);
    CAPTURE(scenario.bodies.size(), layout);
    for (Index row = 0; row < scenario.bodies.size(); ++row) {
        Body& body = scenario.bodies.edit(row);
        if (layout == 0 && row % 2 == 0)
            body.motion.position *= 1e-6;
        if (layout == 0 && row == 1)
            body.motion.position *= 1e5;
        if (layout == 1)
            body.motion.position = Vec3(std::sqrt(row), 0, 0);
        if (layout == 2)
            body.mass = row == 0 ? 1 : row % 2 * 1e-6;
    }
    // Along a line the pulls nearly cancel and their errors do not, so those are larger, and set against the whole.
    const Vectors truth = plainPull(scenario), found = pullIn(onGpu(scenario));
    if (layout == 1)
        CHECK((found - truth).norm() < 0.02 * truth.norm());
    else
        CHECK(rmsError(found, truth) < 5e-3);
}

TEST_CASE("Every method gives on a GPU what it gives on the processor, or says what is left to that") {
    const std::string method = GENERATE(from_range(methodIds()));
    CAPTURE(method);
    const Scenario scenario = planetarySystem({method, integratorNamed(method).adaptive ? 0 : 0.02});
    const double until = GENERATE(1.01, -0.5);
    const Snapshot there = endOf(onGpu(scenario), until);
    CHECK(largestGap(there.state.position, endOf(scenario, until).state.position) < 1e-10);
    CHECK(there.report.staysOnGpu == (there.report.warning.find("the processor") == std::string::npos));
    if (method == "leapfrog" || method == "wh")
        CHECK(there.report.staysOnGpu);
}

TEST_CASE("A force term is not skipped on a GPU") {
    Scenario scenario = planetarySystem({GENERATE("leapfrog", "wh"), 0.02});
    const Vectors without = endOf(scenario, 2).state.position;
    scenario.bodies.edit(1).j2 = 0.1;
    scenario.bodies.edit(1).radius = 0.3;
    const Snapshot there = endOf(onGpu(scenario), 2);
    CHECK(largestGap(there.state.position, endOf(scenario, 2).state.position) < 1e-11);
    CHECK(largestGap(there.state.position, without) > 1e-3);
    CHECK_THAT(there.report.warning, mentions("the processor"));
}

TEST_CASE("Test particles on a GPU follow every kind of conic as on the processor") {
    Scenario scenario = planetarySystem({GENERATE("wh", "saba"), GENERATE(0.05, 3.0)});
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const double distance = std::pow(10, random.uniform(0.6, 2));
        const double ofEscape = i % 3 == 0 ? 1 + random.uniform(-1e-6, 1e-6) : random.uniform(0.05, 3);
        addBody(scenario, "rock " + std::to_string(i), 0,
                {distance * random.direction(), ofEscape * std::sqrt(2 / distance) * random.direction()});
    }
    const double until = GENERATE(10.1, -10.1);
    CAPTURE(scenario.integrator.method, scenario.integrator.step, until);
    const Snapshot there = endOf(onGpu(scenario), until);
    CHECK(there.report.staysOnGpu);
    CHECK(largestGap(there.state.position, endOf(scenario, until).state.position) < 1e-9);
}

} // namespace orrery
