#include "core/library/orrery.h"
#include "tests/support/catch.h"

#include <cmath>

using orrery::Universe;

namespace {

using Vectors = std::vector<Universe::Vector>;

Universe oneParticle() {
    return Universe::fromJson(R"({"format": "orrery-scenario", "version": 1, "units": "nbody",
                                  "bodies": [{"name": "P", "position": [1, 0, 0]}]})");
}

} // namespace

TEST_CASE("A copy and a saved text carry on to the bit") {
    Universe whole("figure-eight"), first("figure-eight");
    first.integrate(1.3);
    Universe copy = first, read = Universe::fromJson(first.toJson());
    for (Universe* universe : {&whole, &copy, &read})
        universe->integrate(4);
    CHECK(first.time() == 1.3);
    CHECK(copy.position(2) == whole.position(2));
    CHECK(read.velocity(0) == whole.velocity(0));
    CHECK(std::abs(whole.energyError()) < 1e-10);
    CHECK(whole.warning().empty());
}

TEST_CASE("A host's force acts, and what it throws leaves the run usable") {
    Universe universe = oneParticle();
    bool failing = true;
    universe.addForce([&](double time, const Vectors& positions, const Vectors&, Vectors& accelerations) {
        if (failing && time > 2)
            throw std::logic_error("the host's own");
        accelerations[0][0] = -positions[0][0];
    });
    universe.integrate(0.5);
    CHECK_THROWS_AS(universe.integrate(5), std::logic_error);
    CHECK(universe.time() == 0.5);
    failing = false;
    universe.set({{"bodies.P.name", "Q"}});
    universe.integrate(5);
    CHECK(universe.name(0) == "Q");
    CHECK(universe.position(0)[0] == Approx(std::cos(5.0)).margin(1e-9));
}

TEST_CASE("Failures have a cause, and change nothing") {
    const auto causeOf = [](const std::function<void()>& work) {
        try {
            work();
        } catch (const Universe::Failure& failure) {
            return static_cast<int>(failure.cause());
        }
        return 0;
    };
    Universe universe("figure-eight");
    CHECK(causeOf([] { const Universe unknown("no-such-example"); }) == 2);
    CHECK(causeOf([&] { universe.set({{"bodies." + universe.name(0) + ".mass", "-1"}}); }) == 2);
    CHECK(causeOf([&] { universe.integrate(NAN); }) == 2);
    CHECK(causeOf([&] { universe.save("/no/such/folder/run.json"); }) == 1);
    CHECK(universe.mass(0) == 1);
    CHECK_THROWS_AS(universe.position(universe.size()), std::out_of_range);
}

TEST_CASE("A program reads errors and derivatives") {
    Universe universe = Universe::fromJson(R"({"format": "orrery-scenario", "version": 1, "units": "nbody",
        "integrator": {"method": "leapfrog", "step": 0.002},
        "bodies": [{"name": "Star", "mass": 1}, {"name": "P", "parent": "Star", "orbit": {"a": 1}}]})");
    const auto slope = universe.derivatives(7, {"bodies.P.orbit.a"}).at(0).at(1);
    CHECK(slope[0] == Approx(std::cos(7.0) + 1.5 * 7 * std::sin(7.0)).epsilon(1e-3));
    universe.integrate(50);
    const double truth = std::hypot(universe.position(1)[0] - std::cos(50.0), universe.position(1)[1] - std::sin(50.0));
    CHECK((truth < universe.error(1) && universe.error(1) < 10 * truth));
    CHECK(universe.accuracy() == Approx(universe.error(1)).epsilon(0.01));
    CHECK(!universe.trustedUntil());
}

TEST_CASE("A host's event stops the run at its moment, and a host's collision leaves its own bodies") {
    using Bodies = std::vector<Universe::Particle>;
    Universe universe = Universe::fromJson(R"({"format": "orrery-scenario", "version": 1, "units": "nbody", "bodies": [
        {"name": "A", "mass": 2e-20, "radius": 0.5, "position": [0, 0, 0]},
        {"name": "B", "mass": 1e-20, "radius": 0.5, "position": [5, 0, 0]}]})");
    universe.addForce([](double, const Bodies& bodies, Vectors& accelerations) {
        for (std::size_t k = 0; k < bodies.size(); ++k)
            accelerations[k][0] = bodies[k].name == "B" ? -2e20 * bodies[k].mass : 0;
    });
    universe.addEvent(
        "gate", [](double, const Bodies& bodies) { return bodies.back().position[0] - 4; }, -1, true);
    universe.onCollision([](double, Universe::Particle first, const Universe::Particle& second) {
        first.mass += second.mass / 2;
        return Bodies{first, {"Chip", second.mass / 2, 0, {0, 3, 0}, {0, 1, 0}}};
    });
    universe.integrate(3);
    CHECK(universe.time() == Approx(1).epsilon(1e-9));
    CHECK(universe.events().at(0).a == "gate");
    universe.integrate(3);
    CHECK(universe.name(1) == "Chip");
    CHECK(universe.mass(0) == Approx(2.5e-20));
    CHECK(universe.position(1)[1] == Approx(4).epsilon(1e-8));
}
