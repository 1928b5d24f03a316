#include "core/base/random.h"
#include "tests/core/systems.h"

#include <cstdlib>

namespace orrery {
namespace {

/// Makes one kind of system from a seed, and knows for how long to run it.
class RandomSystem {
public:
    explicit RandomSystem(int seed) : m_random(seed) {
        using Kind = void (RandomSystem::*)();
        constexpr std::array<Kind, 8> kinds{&RandomSystem::planets, &RandomSystem::scattering, &RandomSystem::moons,
                                            &RandomSystem::comets,  &RandomSystem::triple,     &RandomSystem::cluster,
                                            &RandomSystem::embryos, &RandomSystem::blackHole};
        (this->*kinds[seed % kinds.size()])();
    }

    /// The same motion, shifted, boosted, reordered and rescaled, with no parents to give the hierarchy away.
    Scenario disguised() {
        m_length = std::pow(10, m_random.uniform(-4, 9));
        m_time = std::pow(10, m_random.uniform(-4, 9));
        m_shift = {std::pow(10, m_random.uniform(-1, 3)) * m_random.direction(),
                   m_random.uniform(0, 30) * m_random.direction()};
        std::vector<Body> bodies(scenario.bodies.begin(), scenario.bodies.end());
        Scenario other = dimensionless();
        other.nbody() = scenario.nbody();
        other.nbody().forces.softening *= m_length;
        while (!bodies.empty()) {
            std::swap(bodies[m_random.below(std::ssize(bodies))], bodies.back());
            const Body& body = bodies.back();
            const Motion motion = body.motion + m_shift;
            addBody(other, body.name, body.mass * cubed(m_length) / squared(m_time),
                    {m_length * motion.position, m_length / m_time * motion.velocity}, m_length * body.radius);
            bodies.pop_back();
        }
        return other;
    }
    double disguisedEnd() const { return until * m_time; }
    Vec3 undisguised(const Vec3& position) const {
        return position / m_length - m_shift.position - until * m_shift.velocity;
    }

    Scenario nudged() {
        Scenario other = scenario;
        for (Index i = 0; i < other.bodies.size(); ++i)
            other.bodies.edit(i).motion.velocity *= 1 + std::copysign(1e-9, m_random.normal());
        return other;
    }

    Scenario scenario = dimensionless({"ias15"});
    double until = 60;

private:
    std::string add(double mass, double a, double mostE, double mostTilt, const std::string& parent = "b0",
                    double radius = 0) {
        std::string name = "b" + std::to_string(scenario.bodies.size());
        const Orbit orbit{.a = a,
                          .e = m_random.uniform(0, mostE),
                          .i = m_random.uniform(0, mostTilt),
                          .node = m_random.uniform(0, 360),
                          .peri = m_random.uniform(0, 360),
                          .meanAnomaly = m_random.uniform(0, 360)};
        addSatellite(scenario, name, mass, parent, orbit).radius = radius;
        return name;
    }
    double between(double low, double high) { return low * std::pow(high / low, m_random.uniform()); }

    void planets() {
        addBody(scenario, "b0", 1);
        for (Index k = 0, count = 1 + m_random.below(8); k < count; ++k)
            add(between(1e-7, 2e-3), std::pow(1.7, k), 0.15, 10);
        until = 300;
    }
    void scattering() {
        addBody(scenario, "b0", 1);
        for (Index k = 0, count = 3 + m_random.below(7); k < count; ++k)
            add(between(1e-4, 3e-3), std::pow(1.2, k), 0.1, 3);
    }
    void moons() {
        addBody(scenario, "b0", 1);
        for (const double a : {1.0, 2.2}) {
            const std::string planet = add(1e-3, a, 0.1, 5);
            for (Index k = 0, count = 1 + m_random.below(3); k < count; ++k)
                add(m_random.below(2) == 0 ? 0 : between(1e-9, 1e-6), 0.003 * a * std::pow(2, k), 0.1, 180, planet);
        }
        if (m_random.below(2) == 0)
            add(0, 2, 0.95, 180);
        until = 8;
    }
    void comets() {
        addBody(scenario, "b0", 1);
        add(1e-3, 1, 0.05, 2);
        add(3e-4, 1.9, 0.05, 2);
        for (int k = 0; k < 60; ++k)
            add(0, between(0.6, 3), k == 0 ? 0.999 : 0.8, 40);
        until = 20;
    }
    void triple() {
        addBody(scenario, "b0", 1);
        add(between(1e-3, 1), 1, 0.9, 180);
        const std::string third = add(between(0.1, 1), between(5, 20), 0.5, 180);
        if (m_random.below(2) == 0)
            add(between(0.01, 0.1), between(0.2, 1), 0.5, 180, third);
    }
    void cluster() {
        generate({.kind = "plummer",
                  .count = 10 + static_cast<int>(m_random.below(30)),
                  .seed = static_cast<int>(m_random.below(1000)),
                  .mass = 1,
                  .outer = 1},
                 scenario);
        const bool softened = m_random.below(3) == 0;
        scenario.nbody().forces.softening = softened ? 0.02 : 0;
        for (Index k = 0; k < (softened ? 0 : 2); ++k)
            add(0.02, between(2e-3, 2e-2), 0.7, 180, std::string(scenario.bodies[k].name));
        until = softened ? 3 : 0.2;
    }
    void embryos() {
        addBody(scenario, "b0", 1);
        for (int k = 0; k < 30; ++k)
            add(1e-7, between(0.95, 1.05), 0.02, 0.2, "b0", 1e-3);
        scenario.nbody().collisions = "merge";
        until = 15;
    }
    void blackHole() {
        addBody(scenario, "b0", 1);
        for (int k = 0; k < 20; ++k)
            add(1e-5, between(0.5, 5), 0.99, 180);
        until = 20;
    }

    Random m_random;
    double m_length = 1, m_time = 1;
    Motion m_shift;
};

} // namespace

// ORRERY_SYSTEMS sets how many are tried.
TEST_CASE("Under auto, a random system in disguise agrees with ias15 or gets a warning") {
    const char* asked = std::getenv("ORRERY_SYSTEMS");
    const int count = asked ? std::stoi(asked) : 24;
    int warned = 0;
    for (int seed = 0; seed < count; ++seed) {
        RandomSystem system(seed);
        const Snapshot truth = endOf(system.scenario, system.until), nudged = endOf(system.nudged(), system.until);
        const Scenario disguised = system.disguised();
        const Snapshot end = endOf(disguised, system.disguisedEnd());
        CAPTURE(seed, end.report.method, end.report.accuracy);
        warned += end.report.warning.empty() ? 0 : 1;
        if (!end.report.warning.empty() || nudged.state.size() != truth.state.size())
            continue;
        CHECK(end.state.size() == truth.state.size());
        std::vector<double> errors;
        for (Index row = 0; row < truth.state.size() && end.state.size() == truth.state.size(); ++row) {
            // Of equals that merge, the one listed first survives, so the nearest body stands for this one.
            double error = INFINITY;
            for (Index other = 0; other < end.state.size(); ++other)
                error =
                    std::min(error, (system.undisguised(end.state[other].position) - truth.state[row].position).norm());
            // No method outlasts chaos, which magnifies the goal as it does the nudge.
            const double allowed = 1e-5 + 3000 * (nudged.state[row] - truth.state[row]).position.norm();
            errors.push_back(error / allowed);
        }
        CHECK((errors.empty() ? 0 : std::ranges::max(errors)) < 1);
    }
    CHECK(warned <= count / 20);
}

TEST_CASE("A method that the user chose names the pass that it cannot follow") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    const Motion planet = addSatellite(scenario, "planet", 1e-3, "star", {.a = 1}).motion;
    addBody(scenario, "comet", GENERATE(0.0, 1e-8), planet + motionOn({.q = 0.002, .e = 2, .i = 70}, 1e-3));
    scenario = endOf(scenario, -1).asScenario();
    scenario.integrator = {GENERATE("wh", "saba", "hierarchical", "leapfrog", "rk4"), 0.02};
    CAPTURE(scenario.integrator.method);
    CHECK(endOf(scenario, -0.8).report.warning.empty());
    CHECK_THAT(endOf(scenario, 1).report.warning, mentions("comet") && mentions("planet"));
}

TEST_CASE("A system far from the origin keeps its digits") {
    Scenario scenario = dimensionless({GENERATE("auto", "ias15", "taylor", "hybrid")});
    addBody(scenario, "star", 1, {{0x1p30, 0, 0}, {0, 8, 0}});
    addBody(scenario, "comet", 0, {{0x1p30 + 2, 0, 0}, {0, 8.125, 0}});
    const double period = 2 * pi * std::pow(1 - 1.0 / 64, -1.5);
    const State end = endOf(scenario, 20 * period).state;
    CHECK(((end[1] - end[0]).velocity - Vec3(0, 0.125, 0)).norm() < 1e-8);
}

} // namespace orrery
