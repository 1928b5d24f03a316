#include "core/formats/device_choice.h"
#include "core/run/device_use.h"
#include "tests/gpu/on_gpu.h"

namespace orrery {
namespace {

/// One for each set of kernels, which all have something to do by the time 0.2.
Scenario anyKindOfRun() {
    const std::string kind = GENERATE("direct", "tree", "wh", "cloth");
    UNSCOPED_INFO(kind);
    if (kind == "wh")
        return planetarySystem({"wh", 0.01});
    if (kind == "cloth") {
        Scenario scenario = thrownCloth(1, "xpbd");
        scenario.cloth().tearForce = 30;
        return scenario;
    }
    Scenario scenario = plummerSphere(150, {"leapfrog", 0.01});
    scenario.nbody().forces.gravity = kind;
    scenario.nbody().forces.softening = 0.05;
    return scenario;
}

Scenario reopened(const Run& run) {
    return parseScenario(scenarioText(run.save()));
}

} // namespace

TEST_CASE("A GPU gives the same bits, however the run is sampled, rewound or resumed") {
    const Scenario scenario = onGpu(anyKindOfRun());
    const Snapshot straight = endOf(scenario, 0.2);
    Run run(scenario, true);
    for (const double time : {0.013, 0.11, 0.07}) {
        run.advanceTo(time);
        run.snapshot();
    }
    CHECK(sameBits(endOf(onGpu(reopened(run)), 0.2).state, straight.state));
    run.advanceTo(0.2);
    CHECK(sameBits(run.snapshot().state, straight.state));
}

TEST_CASE("A run that was saved on one device carries on on the other") {
    const Scenario scenario = anyKindOfRun();
    for (const bool startsOnGpu : {true, false}) {
        Run run(startsOnGpu ? onGpu(scenario) : scenario);
        run.advanceTo(0.05);
        const Scenario saved = reopened(run);
        CHECK(!saved.compute.onGpu());
        Run other(startsOnGpu ? saved : onGpu(saved));
        CHECK(largestGap(other.snapshot().state.position, run.snapshot().state.position) <
              (scenario.isCloth() ? 0.05 : 1e-5)); // each device takes the part of a step in its own way
        other.advanceTo(0.1);
        run.advanceTo(0.1);
        CHECK(other.snapshot().steps == run.snapshot().steps);
    }
}

TEST_CASE("A lost GPU stops the run at a good state, from which the processor goes on") {
    const Scenario scenario = onGpu(anyKindOfRun());
    Run run(scenario);
    run.advanceTo(0.1);
    Gpu::numbered(0).abandon();
    CHECK_THROWS_WITH(run.advanceTo(0.2), mentions("was lost") && mentions("last good state"));
    const Snapshot last = run.snapshot();
    CHECK(last.time <= 0.1);
    CHECK(endOf(reopened(run), 0.2).state.isFinite());
    CHECK(largestGap(last.state.position, endOf(scenario, last.time).state.position) < 1e-12); // on the device anew
}

TEST_CASE("Too little memory is named, and leaves the GPU usable") {
    CHECK_THROWS_WITH(Gpu::numbered(0).allocate(std::size_t{1} << 50), mentions("too little memory"));
    CHECK(endOf(onGpu(planetarySystem({"leapfrog", 0.01})), 0.1).state.isFinite());
}

TEST_CASE("A device that does not exist is refused by name") {
    CHECK_THROWS_WITH(deviceOverrides("cuda"), mentions("cuda"));
    Scenario scenario = onGpu(planetarySystem());
    scenario.compute.gpu = 63;
    CHECK_THROWS_WITH(Run(scenario), mentions("gpu63"));
}

TEST_CASE("Only a real GPU is suggested, and only for a large run") {
    CHECK(mightGainFromGpu(endOf(flag(128, 128), 0)));
    CHECK(!mightGainFromGpu(endOf(flag(50, 40), 0)));
    CHECK(!mightGainFromGpu(endOf(planetarySystem(), 0)));
    CHECK(gpuSuggestion({{"gpu0", "Mesa", true, true}}).empty());
    CHECK_THAT(gpuSuggestion({{"gpu0", "Card", true, false}}), mentions("Card"));
}

} // namespace orrery
