#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/tree.h"
#include "core/orbits/kepler.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

namespace orrery {
namespace {

struct PlainSums {
    Vectors pull;
    Scalars potential;
};

PlainSums plainSums(const Vectors& position, const Scalars& gm, double softening) {
    PlainSums sums{Vectors::Zero(gm.size(), 3), Scalars::Zero(gm.size())};
    for (Index i = 0; i < gm.size(); ++i) {
        for (Index j = 0; j < gm.size(); ++j) {
            const Vec3 toward = position.row(j) - position.row(i);
            const double r = std::sqrt(toward.squaredNorm() + softening * softening);
            if (j == i || r == 0)
                continue;
            sums.pull.row(i) += gm[j] / (r * r * r) * toward;
            sums.potential[i] += gm[j] / r;
        }
    }
    return sums;
}

double rmsError(const Vectors& found, const Vectors& truth) {
    return std::sqrt(((found - truth).rowwise().squaredNorm().array() / truth.rowwise().squaredNorm().array()).mean());
}

} // namespace

TEST_CASE("Direct gravity matches the plain sum at every vector width", "[kernels]") {
    const int massive = GENERATE(2, 3, 7, 9, 17, 96, 301, 1031, 1283), count = massive + 3;
    const double softening = GENERATE(0.0, 0.05);
    CAPTURE(massive, softening);
    const Vectors position = plummerSphere(count).bodies.state().position;
    Scalars gm = Scalars::LinSpaced(count, 1, 2);
    gm.tail(3).setZero();
    const PlainSums plain = plainSums(position, gm, softening);
    onEveryTarget([&] {
        Vectors pull;
        directPull(position, gm, massive, softening, pull);
        CHECK(rmsError(pull, plain.pull) < 1e-14);
        CHECK(directPotential(position, gm, massive, softening, count).isApprox(plain.potential, 1e-14));
    });
}

TEST_CASE("Kepler splitting matches the plain drift at every vector width", "[kernels]") {
    const int count = GENERATE(1, 5, 11, 70);
    const std::string method = GENERATE("wh", "hybrid");
    const double step = GENERATE_COPY(0.05, 1.0, method == "wh" ? 40.0 : 0.3); // or hybrid would put them in groups
    CAPTURE(count, step, method);
    Scenario scenario = dimensionless({method, step});
    addBody(scenario, "star", 1);
    for (int k = 0; k < 2 * count; ++k) // half of them have a mass, though too little to matter
        addSatellite(scenario, std::to_string(k), k % 2 * 1e-30, "star",
                     {.q = 1 + 0.1 * k, .e = 0.125 * (k % 22), .i = 9.0 * (k % 22), .trueAnomaly = -3.0 * (k % 22)});
    Vectors truth = Vectors::Zero(2 * count + 1, 3);
    for (Index i = 1; i < truth.rows(); ++i)
        truth.row(i) = keplerDrift(scenario.bodies[i].motion, 1, 2 * step).position;
    onEveryTarget([&] { CHECK(largestGap(endOf(scenario, 2 * step).state.position, truth) < 1e-11); });
}

TEST_CASE("Relativity, J2 and mutual kicks conserve energy at every vector width", "[kernels]") {
    Scenario scenario = loadExample("solar-system");
    scenario.integrator.method = GENERATE("ias15", "hierarchical", "saba");
    scenario.integrator.step = day / 2;
    CAPTURE(scenario.integrator.method);
    const Snapshot first = endOf(scenario, 100 * day);
    onEveryTarget([&] {
        const Snapshot end = endOf(scenario, 100 * day);
        CHECK(std::abs(end.diagnostics.energyError) < 1e-12);
        CHECK(largestGap(end.state.position, first.state.position) < 1e-3);
    });
}

TEST_CASE("Relativity is the same in a crowd as among a few bodies, at every vector width", "[kernels]") {
    const std::string few = R"("units": {"length": "au", "time": "d", "mass": "Msun"}, "forces": {"relativity": true},
        "integrator": {"method": "ias15"}, "bodies": [{"name": "Star", "mass": 1},
        {"name": "b", "parent": "Star", "mass": 0.01, "orbit": {"a": 0.1, "e": 0.3, "i": 20}},
        {"name": "dust", "parent": "Star", "orbit": {"a": 0.3, "M": 100}}])",
                      crowd =
                          R"(, "generate": [{"kind": "belt", "parent": "Star", "count": 20, "inner": 1, "outer": 2}])";
    const Vectors expected = endOf(scenarioFrom(few), 10).state.position,
                  newton = endOf(scenarioFrom(few, {{"forces.relativity", "false"}}), 10).state.position;
    onEveryTarget([&] {
        const Vectors found = endOf(scenarioFrom(few + crowd), 10).state.position.topRows(3);
        CHECK(largestGap(found, expected) < 1e-6 * largestGap(newton, expected));
    });
}

TEST_CASE("The tree matches the plain sum, more closely at a smaller angle") {
    const Vectors position = plummerSphere(3001).bodies.state().position;
    const Scalars gm = Scalars::LinSpaced(3001, 1, 2);
    const PlainSums plain = plainSums(position, gm, 0.01);
    onEveryTarget([&] {
        for (const auto& [angle, limit] : {std::pair(0.55, 3e-3), {0.3, 3e-4}, {0.0, 1e-14}}) {
            Vectors pull;
            Scalars potential;
            treePull(position, gm, 0.01, angle, pull, &potential);
            CHECK(rmsError(pull, plain.pull) < limit);
            CHECK(potential.isApprox(plain.potential, limit));
            Vectors quick; // without the potential, neighbours may be summed in single precision
            treePull(position, gm, 0.01, angle, quick);
            CHECK(rmsError(quick, pull) < 1e-4);
        }
    });
}

TEST_CASE("The tree survives coincident and very distant particles") {
    const double softening = GENERATE(0.0, 0.01);
    Vectors position = plummerSphere(1000).bodies.state().position, pull;
    position.topRows(100).rowwise() = Vec3(0.3, 0.2, 0.1).transpose();
    for (int k = 0; k < 60; ++k)
        position.row(100 + k) *= std::pow(10.0, k + 1);
    const Scalars gm = Scalars::Ones(1000);
    treePull(position, gm, softening, 0.55, pull);
    CHECK(rmsError(pull, plainSums(position, gm, softening).pull) < 1e-2);
}

TEST_CASE("The tree's single precision yields to tight pairs, in any units", "[kernels]") {
    const double length = GENERATE(1e-20, 1.0, 1e30);
    Vectors position = length * plummerSphere(1000).bodies.state().position, pull;
    position.topRows(100) = position.bottomRows(100) * (1 + 1e-7);
    position.middleRows(100, 100) = position.middleRows(200, 100) * (1 + 1e-7);
    // Pairs are parted only where the tree cuts, and it cuts the whole box in half.
    const Vec3 middle = (position.colwise().maxCoeff() + position.colwise().minCoeff()) / 2;
    position.row(300) = middle + Vec3::Constant(1e-9 * length);
    position.row(301) = middle - Vec3::Constant(1e-9 * length);
    const Scalars gm = Scalars::Constant(1000, cubed(length));
    const Vectors truth = plainSums(position, gm, 0).pull;
    onEveryTarget([&] {
        treePull(position, gm, 0, 0.55, pull);
        CHECK(rmsError(pull, truth) < 5e-3);
    });
}

TEST_CASE("A large cluster gets the tree, with its true error") {
    const Scenario scenario = plummerSphere(treeCrossover + 1);
    const Run run(scenario);
    const Snapshot start = run.snapshot();
    REQUIRE(start.report.tree);
    Vectors exact;
    directPull(start.state.position, Scalars::Constant(start.state.size(), scenario.gm(0)), start.state.size(), 0,
               exact);
    CHECK(start.report.treeError == Approx(rmsError(run.accelerations(start), exact)).epsilon(0.5));
}

TEST_CASE("The number of threads changes no bit") {
    Scenario direct = plummerSphere(1500, {"leapfrog", 0.01}), tree = plummerSphere(9000, {"leapfrog", 0.01}),
             belt = planetarySystem({"wh", 0.01});
    tree.nbody().forces.gravity = "tree";
    generate({.parent = "star", .count = 9000, .inner = 5, .outer = 7}, belt);
    for (const auto& [scenario, until] :
         {std::pair(direct, 0.03), {tree, 0.03}, {belt, 0.03}, {loadExample("solar-system-moons"), 20 * day}}) {
        limitThreads(1);
        const Snapshot alone = endOf(scenario, until);
        limitThreads(0);
        const Snapshot together = endOf(scenario, until);
        CHECK(sameBits(alone.state, together.state));
        CHECK(alone.diagnostics.energyError == together.diagnostics.energyError);
    }
}

TEST_CASE("J2 turns a satellite's node at the rate of first-order theory, and the planet recoils") {
    Scenario scenario = dimensionless({GENERATE("ias15", "wh", "yoshida6")});
    CAPTURE(scenario.integrator.method);
    addBody(scenario, "planet", 1, {}, 1).j2 = 1e-3;
    addSatellite(scenario, "satellite", 1e-3, "planet", {.a = 2, .e = 0.1, .i = 50, .node = 180});
    const Snapshot end = endOf(scenario, 4000);
    const double rate = -1.5 * 1e-3 * std::sqrt(1.001 / 8) * std::cos(50 * degree) / squared(2 * (1 - 0.01));
    CHECK((orbitOf(end.state[1] - end.state[0], 1.001).node - 180) * degree == Approx(rate * 4000).epsilon(0.005));
    CHECK(end.diagnostics.momentumError < 1e-12);
    CHECK(std::abs(end.diagnostics.energyError) < 1e-5);
}

} // namespace orrery
