#include "core/compute/parallel.h"
#include "core/formats/scenario_file.h"
#include "core/run/cloth_edits.h"
#include "tests/cloth/cloths.h"

#include <regex>

namespace orrery {
namespace {

void checkSameBits(const Snapshot& a, const Snapshot& b) {
    CHECK(sameBits(a.state, b.state));
    CHECK((a.cloth->broken == b.cloth->broken));
    CHECK((a.cloth->tension == b.cloth->tension));
    CHECK(a.steps == b.steps);
}

Scenario parsed(const std::string& keys) {
    return parseScenario(R"({"format": "orrery-scenario", "version": 1, )" + keys + "}");
}

} // namespace

TEST_CASE("The thread count changes no bit") {
    // The larger is the size from which links are shared out, and not contacts alone.
    const auto [side, until] = GENERATE(table<int, double>({{30, 0.4}, {390, 1e-3}}));
    CAPTURE(side);
    const Scenario scenario = eventfulFlag(side, side, "xpbd");
    limitThreads(1);
    const Snapshot alone = endOf(scenario, until);
    limitThreads(0);
    CHECK(alone.steps > 0);
    checkSameBits(endOf(scenario, until), alone);
}

TEST_CASE("Every method resumes from a file to the bit") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    const double stop = GENERATE(0.01234, 0.2777);
    CAPTURE(method, stop);
    const Scenario scenario = eventfulFlag(9, 7, method);
    Run first(scenario);
    first.advanceTo(stop);

    const Snapshot resumed = endOf(parseScenario(scenarioText(first.save())), 0.5), straight = endOf(scenario, 0.5);
    CHECK(straight.diagnostics.brokenLinks > 12);
    checkSameBits(resumed, straight);
    CHECK(resumed.diagnostics.energyError == straight.diagnostics.energyError);
}

TEST_CASE("Frames and rewinding change no bit") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    const Scenario scenario = eventfulFlag(9, 7, method);
    Run run(scenario, true);
    for (int frame = 0; frame < 30; ++frame) {
        run.advanceTo(frame / 77.0);
        run.snapshot();
    }
    for (const double time : {0.4, 0.05, 0.3}) {
        run.advanceTo(time);
        checkSameBits(run.snapshot(), endOf(scenario, time));
    }
    CHECK_THROWS_WITH(run.advanceTo(-1), mentions("cannot run back"));
}

TEST_CASE("A hand takes a particle along, and a pin holds it there") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = inVacuum(flag(6, 5, {method}));
    const Vec3 place(0.9, 0.6, -0.1);
    scenario.pointer = Pointer{.position = place, .particle = 5};
    const Snapshot held = endOf(scenario, 0.6);
    CHECK((held.state[5].position - place).norm() < 5e-3); // a hand gives a little
    CHECK(held.cloth->pinned[5] == 0);

    Scenario released = held.asScenario();
    released.pointer.reset();
    CHECK((endOf(released, 1).state[5].position - place).norm() > 0.05);
    pinParticle(released, 5, true);
    CHECK(endOf(released, 1).state[5].position == held.state[5].position);
}

TEST_CASE("A hard pull neither knots a flag nor takes it through itself") {
    Scenario scenario = flag(25, 20);
    scenario.cloth().poleRadius = 0.015;
    const Index particle = GENERATE(499, 262);
    for (const Vec3& place : {Vec3(-30, 2, -0.5), Vec3(4, 0, -3), Vec3(0.2, 0, 20), Vec3(0.1, 0, -0.6)}) {
        scenario.pointer = Pointer{.position = place, .particle = particle};
        const auto frames = film(scenario, scenario.time, scenario.time + 0.6, 12);
        CHECK(mostCrossings(frames) == 0);
        CHECK((frames.back().state[particle].position - place).norm() <
              (frames[0].state[particle].position - place).norm());
        scenario = frames.back().asScenario();
    }
    scenario.pointer.reset();
    const Snapshot after = endOf(scenario, scenario.time + 2);
    CHECK(countCrossings(after) == 0);
    CHECK(after.diagnostics.kinetic + after.diagnostics.elastic < 6);
    CHECK(meanStrain(after) < 0.005);
}

TEST_CASE("A step that is far too long is cut, and the run says so") {
    const Snapshot end = endOf(flag(25, 20, {GENERATE("xpbd", "implicit"), 1}), 0.3);
    CHECK(end.report.step < 0.1);
    CHECK_THAT(end.report.warning, mentions("too long"));
    CHECK(meanStrain(end) < 0.01);
}

TEST_CASE("A wind beyond reason stops the run, and the step that is named works") {
    Scenario scenario = flag(50, 40);
    scenario.cloth().wind = {1e6, 0, 0};
    Run run(scenario);
    std::string message;
    try {
        run.advanceTo(1);
    } catch (const Error& error) {
        message = error.what();
    }
    std::smatch named;
    REQUIRE(std::regex_search(message, named, std::regex("Try a step of (.+)\\.$")));
    CHECK(run.snapshot().state.isFinite());
    scenario.integrator.step = parseTime(named[1].str(), scenario);
    CHECK(countCrossings(endOf(scenario, 20 * scenario.integrator.step)) == 0);
}

TEST_CASE("Other units give the same flag") {
    const std::string cloth = R"("cloth": {"columns": 8, "rows": 6, "floor": true})";
    const Snapshot inSi = endOf(parsed(R"("integrator": {"step": "0.001 s"}, )" + cloth), 0.3);
    const Snapshot other =
        endOf(parsed(R"("units": {"length": "km", "time": "min", "mass": "kg"}, "integrator": {"step": "0.001 s"}, )" +
                     cloth),
              0.3 / 60);
    CHECK(largestGap(1000 * other.state.position, inSi.state.position) < 1e-3);
}

TEST_CASE("Nonsense is refused by name") {
    const auto [keys, name] = GENERATE(table<std::string, std::string>({
        {R"("cloth": {"rows": 0})", "cloth.rows"},
        {R"("cloth": {"rows": 1, "columns": 1})", "cloth.columns"},
        {R"("cloth": {"columns": 5000})", "4096"},
        {R"("cloth": {"columns": 2000, "rows": 2000})", "1048576"},
        {R"("cloth": {"mass": -1})", "cloth.mass"},
        {R"("cloth": {"mass": 0})", "cloth.mass"},
        {R"("cloth": {"width": 0})", "cloth.width"},
        {R"("cloth": {"stiffness": 0})", "cloth.stiffness"},
        {R"("cloth": {"viscosity": -1})", "cloth.viscosity"},
        {R"("cloth": {"alpha": -0.1})", "cloth.alpha"},
        {R"("cloth": {"tear_force": -1})", "cloth.tear_force"},
        {R"("cloth": {"pinned": "right"})", "cloth.pinned"},
        {R"("cloth": {"stifness": 1})", "stiffness"},
        {R"("cloth": {"columns": 2, "rows": 2, "broken_links": 7})", "cloth.broken_links"},
        {R"("cloth": {}, "integrator": {"method": "rk4"})", "rk4"},
    }));
    CAPTURE(keys);
    CHECK_THROWS_WITH(Run(parsed(keys)), mentions(name));
}

TEST_CASE("A state of another size is refused") {
    Scenario scenario = endOf(flag(4, 4), 0).asScenario();
    scenario.cloth().columns = 5;
    CHECK_THROWS_WITH(Run(scenario), mentions("cloth_state"));
}

} // namespace orrery
