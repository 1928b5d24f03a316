#include "core/base/random.h"
#include "core/formats/scenario_file.h"
#include "core/model/host_functions.h"
#include "core/studies/chaos.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

using namespace orrery;

namespace {

Scenario twoPlanets(double a, double e, const IntegratorSettings& integrator = {}) {
    Scenario scenario = dimensionless(integrator);
    addBody(scenario, "star", 1);
    addSatellite(scenario, "b", 1e-3, "star", {.a = 1, .e = 0.05});
    addSatellite(scenario, "c", 3e-4, "star", {.a = a, .e = e, .i = 2, .meanAnomaly = 140});
    return scenario;
}

/// The fitted slope of the logarithm of the gap between two plain runs, brought together again at intervals (Benettin
/// et al. 1976). It uses no variational equation.
double exponentOfTwoRuns(Scenario first, double until, int intervals, Random& random) {
    constexpr double gap = 1e-9;
    Scenario second = first;
    for (Index row = 0; row < first.bodies.size(); ++row)
        second.bodies.edit(row).motion =
            first.bodies[row].motion + Motion{random.direction(), random.direction()} *
                                           (gap / std::sqrt(2.0 * static_cast<double>(first.bodies.size())));
    double growth = 0, moment = 0, spread = squared(until / 2);
    for (int k = 1; k <= intervals; ++k) {
        first = endOf(first, until * k / intervals).asScenario();
        const State near = first.bodies.state();
        State far = endOf(second, first.time).state;
        const double size = std::hypot((far.position - near.position).norm(), (far.velocity - near.velocity).norm());
        growth += std::log(size / gap);
        moment += (first.time - until / 2) * growth;
        spread += squared(first.time - until / 2);
        far.position = near.position + (far.position - near.position) * (gap / size);
        far.velocity = near.velocity + (far.velocity - near.velocity) * (gap / size);
        (second = first).bodies.setState(far);
    }
    return moment / spread;
}

} // namespace

TEST_CASE("MEGNO has its closed forms for linear and exponential growth") {
    Megno linear, exponential;
    for (int k = 0; k <= 100'000; ++k) {
        linear.add(k, std::log(1 + k));
        exponential.add(k, k / 500.0);
    }
    CHECK(linear.indicators().megno == Approx(2).margin(0.002));
    CHECK_FALSE(linear.indicators().lyapunovTime);
    CHECK(exponential.indicators().megno == Approx(100'000 / (2 * 500.0)));
    CHECK(exponential.indicators().lyapunovTime.value_or(0) == Approx(500));
}

TEST_CASE("MEGNO tells order from chaos under every kind of method, in both directions of time") {
    const std::string method = GENERATE("wh", "saba", "taylor", "hybrid");
    const double until = GENERATE(6000, -6000);
    CAPTURE(method, until);
    const Chaos regular = measureChaos(twoPlanets(2.8, 0.05, {method}), until);
    CHECK(regular.megno == Approx(2).margin(0.1));
    CHECK_FALSE(regular.lyapunovTime);
    CHECK(regular.times.back() == until);
    CHECK(regular.history.back() == regular.megno);
    CHECK(regular.times.size() <= 1001);
    CHECK(measureChaos(twoPlanets(1.25, 0.05, {method}), until).megno > 5);
}

TEST_CASE("The Lyapunov time of Lagrange's triangle is that of linear theory") {
    // Three equal masses: the growing modes have the exponent n / sqrt 2 (Routh 1875).
    Scenario scenario = dimensionless({"ias15"});
    const double n = std::sqrt(1 / std::sqrt(3.0));
    for (int k = 0; k < 3; ++k) {
        const Vec3 at(std::cos(2 * pi * k / 3), std::sin(2 * pi * k / 3), 0);
        addBody(scenario, std::to_string(k), 1, {at, n * Vec3::UnitZ().cross(at)});
    }
    CHECK(measureChaos(scenario, 45).lyapunovTime.value_or(0) == Approx(std::sqrt(2.0) / n).epsilon(0.05));
}

TEST_CASE("The Lyapunov time agrees with two plain runs that draw apart") {
    const Scenario scenario = twoPlanets(1.25, 0.05, {"ias15"});
    // Over so short a time all three follow one orbit.
    // The figure still depends on the direction of the first nudge.
    Random random(3);
    std::array<double, 9> plain{};
    std::ranges::generate(plain, [&] { return 1 / exponentOfTwoRuns(scenario, 600, 60, random); });
    std::ranges::sort(plain);
    const double measured = measureChaos(scenario, 600).lyapunovTime.value_or(0);
    CHECK((plain.front() < measured && measured < plain.back()));
    CHECK(measured == Approx(plain[4]).epsilon(0.3));
}

TEST_CASE("The tangent map and the adaptive variational equations agree, on every instruction set") {
    onEveryTarget([] {
        const Chaos mapped = measureChaos(planetarySystem({"saba", 0.05}), 150),
                    adaptive = measureChaos(planetarySystem({"ias15"}), 150);
        CHECK(mapped.megno == Approx(adaptive.megno).margin(0.03));
        CHECK(mapped.bodies[0].megno == Approx(adaptive.bodies[0].megno).margin(0.03));
    });
}

TEST_CASE("A drift of many orbits, or through a deep periapsis, keeps its variation") {
    Scenario scenario = dimensionless({"wh", GENERATE(0.3, 20.0)});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "comet", 0, "star", {.a = 1, .e = GENERATE(0.1, 0.995), .meanAnomaly = 100});
    Run run = chaosRun(scenario, Estimate::off);
    run.advanceTo(2e4);
    CHECK(chaosIn(run.snapshot()).bodies[1].megno == Approx(2).margin(0.25));
    CHECK(largestGap(run.snapshot().state.position, endOf(scenario, 2e4).state.position) < 1e-5);
}

TEST_CASE("Each test particle has its own MEGNO") {
    Scenario scenario = dimensionless({GENERATE("wh", "ias15")});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "wild", 0, "star", {.a = 1.25, .e = 0.1, .meanAnomaly = 140});
    addSatellite(scenario, "giant", 1e-3, "star", {.a = 1, .e = 0.05});
    addSatellite(scenario, "calm", 0, "star", {.a = 2.8, .e = 0.05});
    const Chaos chaos = measureChaos(scenario, 6000);
    CHECK(chaos.bodies[1].megno > 5);
    CHECK(chaos.megno > 5);
    for (const int row : {0, 2, 3})
        CHECK(chaos.bodies[row].megno == Approx(2).margin(0.15));
}

TEST_CASE("The variation of a force term is that of the same force in closed form") {
    // Softening is in the kernels' own equations, and the callback makes up the same force from Newton's.
    constexpr double softening = 0.3;
    Scenario closed = twoPlanets(1.5, 0.2, {"ias15"}), differenced = closed;
    closed.nbody().forces.softening = softening;
    const auto softer = [&](const HostView& view, Vectors& acceleration) {
        const State& state = view.state;
        for (Index i = 0; i < 3; ++i)
            for (Index j = 0; j < 3; ++j)
                if (const Vec3 r = (state[j] - state[i]).position; i != j)
                    acceleration.row(i) += closed.bodies[j].mass * r *
                                           (std::pow(r.squaredNorm() + squared(softening), -1.5) - 1 / cubed(r.norm()));
    };
    addHostFunctions(differenced, {.forces = {{softer}}});
    CHECK(measureChaos(differenced, 60).megno == Approx(measureChaos(closed, 60).megno).margin(0.01));
}

TEST_CASE("An oblate star leaves an orbit regular, under the map and adaptively") {
    Scenario scenario = dimensionless({GENERATE("wh", "ias15")});
    addBody(scenario, "star", 1, {}, 0.5).j2 = 0.01;
    addSatellite(scenario, "b", 1e-3, "star", {.a = 1, .e = 0.2, .i = 40});
    addSatellite(scenario, "dust", 0, "star", {.a = 2.9, .e = 0.1, .i = 30});
    const Chaos chaos = measureChaos(scenario, 3000);
    CHECK(chaos.bodies[1].megno == Approx(2).margin(0.15));
    CHECK(chaos.bodies[2].megno == Approx(2).margin(0.15));
}

TEST_CASE("MEGNO ends at a collision, and says when it cannot go on") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "a", 1, {Vec3(-1, 0, 0)}, 0.1);
    addBody(scenario, "b", 1, {Vec3(1, 0, 0)}, 0.1);
    scenario.nbody().collisions = "none";
    CHECK_THROWS_WITH(measureChaos(scenario, 5), mentions("too close"));
    scenario.nbody().collisions = "merge";
    CHECK(measureChaos(scenario, 5).until == endOf(scenario, 5).events->front().time);
    CHECK_THROWS_WITH(measureChaos(loadExample("flag"), 1), mentions("gravity scenario"));
}

TEST_CASE("Minor bodies do not stir each other's variations") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "b", 1e-6, "star", {.a = 1, .e = 0.05});
    addSatellite(scenario, "c", 1e-6, "star", {.a = 1.015, .e = 0.05, .meanAnomaly = 20});
    CHECK(measureChaos(scenario, 6000).megno > 4);
    for (const Index row : {1, 2})
        scenario.bodies.edit(row).editFigure().minor = true;
    CHECK(measureChaos(scenario, 6000).megno == Approx(2).margin(0.1));
}
