#include "tests/sky/skies.h"

#include "core/base/random.h"
#include "core/orbits/kepler.h"

using namespace orrery;

namespace {

/// The farthest that the ephemeris is from the run itself, at random times in any order.
double worstAgainstRun(const Scenario& scenario, double from, double to) {
    Ephemeris ephemeris(scenario);
    Run run(scenario, true);
    Random random(3);
    double worst = 0;
    for (int k = 0; k < 40; ++k) {
        run.advanceTo(random.uniform(from, to));
        const Snapshot truth = run.snapshot(false);
        for (Index row = 0; row < truth.state.size(); ++row)
            if (const double miss = (ephemeris.at(row, truth.time) - truth.state[row]).position.norm(); !(miss < worst))
                worst = miss;
    }
    return worst;
}

} // namespace

TEST_CASE("An ephemeris follows Kepler's orbit through a close periapsis, before and after its start") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 1e-30, "star", {.a = 1});
    const Motion start =
        addSatellite(scenario, "comet", 0, "star", {.a = 2, .e = 0.995, .i = 30, .meanAnomaly = -40}).motion;
    Ephemeris ephemeris(scenario);
    Random random(1);
    const double periapsis = 40 * degree * std::sqrt(8);
    for (int k = 0; k < 300; ++k) {
        const double time = k % 2 == 0 ? random.uniform(-30, 30) : periapsis + 0.01 * random.normal();
        const Motion error = ephemeris.at(2, time) - keplerDrift(start, 1, time);
        REQUIRE(error.position.norm() < 1e-9);
        REQUIRE(error.velocity.norm() < 1e-6);
    }
}

TEST_CASE("An ephemeris is the run's own path") {
    CHECK(worstAgainstRun(systemWithMoons({"ias15"}), -2, 4) < 1e-11);
    CHECK(worstAgainstRun(planetarySystem({"wh", 0.05}), -20, 20) < 1e-6);
    CHECK(worstAgainstRun(realPlanets(), -year, year) < 0.01);
}

TEST_CASE("An ephemeris keeps the corner that a burn makes") {
    Scenario scenario = planetarySystem({"ias15"});
    scenario.nbody().burns = {{"dust", 1.2345, 0.1}, {"dust", -0.7, 0, 0, 0.05}};
    CHECK(worstAgainstRun(scenario, -2, 2) < 1e-11);
    Ephemeris ephemeris(scenario);
    CHECK((ephemeris.at(0, 1.2345 + 1e-9) - ephemeris.at(0, 1.2345)).velocity.norm() == Approx(0.1).epsilon(1e-6));
    CHECK(std::ranges::count(ephemeris.stretches(0, 0, 3), true, &Ephemeris::Stretch::afterJolt) == 1);
}

TEST_CASE("A body that merges is read up to that moment, and is missing after it") {
    Scenario scenario = dimensionless({"ias15"});
    scenario.nbody().collisions = "merge";
    addBody(scenario, "stone", 0, {Vec3::UnitX(), Vec3::Zero()});
    addBody(scenario, "star", 1, {}, 0.5);
    addSatellite(scenario, "far", 0, "star", {.a = 3});
    const double impact = (0.5 + pi / 4) / std::sqrt(2); // a fall from rest to half the distance
    Ephemeris ephemeris(scenario);
    CHECK(ephemeris.at(0, impact - 1e-7).position.x() == Approx(0.5).margin(1e-6));
    CHECK(std::isnan(ephemeris.at(0, impact + 1e-6).position.x()));
    CHECK(ephemeris.at(2, 20).position.norm() == Approx(3).epsilon(1e-10));
    CHECK(ephemeris.stretches(0, 0, 20).back().to == Approx(impact).epsilon(1e-6));
}

TEST_CASE("A date that the run cannot reach, or be trusted at, is refused") {
    Scenario falling = dimensionless({"ias15"});
    addBody(falling, "a", 1);
    addBody(falling, "b", 1, {Vec3::UnitX(), Vec3::Zero()});
    Ephemeris singular(falling);
    CHECK(singular.at(1, 0.7).position.x() > 0.5); // they meet at a quarter of pi
    CHECK_THROWS_WITH(singular.at(1, 0.8), mentions("too close"));
    Ephemeris rough(planetarySystem({"euler", 0.01}));
    CHECK_THROWS_WITH(rough.at(2, 200), mentions("cannot be trusted"));
    CHECK_THROWS_WITH(Ephemeris(loadExample("flag")), mentions("cloth"));
}

TEST_CASE("A second question starts from a milestone, and gets the same bits") {
    const double date = GENERATE(-3.5 * year, 3.5 * year);
    Scenario scenario = realPlanets();
    scenario.integrator =
        GENERATE(IntegratorSettings{"leapfrog", 0.15 * day}, IntegratorSettings{"hierarchical", 0.15 * day});
    const auto ask = [&](double time) {
        double earliest = INFINITY;
        CachedRun run(scenario, year);
        const State state =
            run.at(time, [&](double reached) { earliest = std::min(earliest, std::abs(reached)); }).state;
        return std::pair(state.position, earliest);
    };
    const auto [first, firstStart] = ask(date);
    const auto [second, secondStart] = ask(date);
    CHECK(first == second);
    CHECK(firstStart <= year);
    CHECK(secondStart > year);

    for (const auto& file : std::filesystem::recursive_directory_iterator(std::getenv("XDG_CACHE_HOME")))
        if (file.is_regular_file())
            std::filesystem::resize_file(file, file.file_size() / 2);
    CHECK(ask(date).first == first);
    scenario.bodies.edit(5).mass *= 2;
    CHECK(ask(date / 3).second <= year);
}
