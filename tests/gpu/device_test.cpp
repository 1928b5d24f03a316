#include "core/compute/gpu_devices.h"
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

TEST_CASE("Cards with double precision come first, and one that emulates it is not suggested") {
    std::vector<FoundGpu> named;
    for (const char* name : {"llvmpipe (LLVM 15.0.6, 256 bits)", "Mesa Intel(R) Xe Graphics (TGL GT2)",
                             "Mesa Intel(R) Arc(tm) A770 Graphics (DG2)", "Mesa Intel(R) UHD Graphics 630 (CFL GT2)",
                             "NVIDIA GeForce RTX 3060/PCIe/SSE2"})
        named.push_back({{.name = name}});
    const std::vector<FoundGpu> ranked = rankedGpus(named);
    for (int place = 0; const int from : {3, 4, 1, 2, 0}) {
        CHECK(ranked[place].info.name == named[from].info.name);
        CHECK(ranked[place].info.id == "gpu" + std::to_string(place));
        ++place;
    }
    CHECK(gpuSuggestion({ranked[2].info, ranked[3].info, ranked[4].info}).empty());
}

TEST_CASE("A launch that is cut into pieces runs each thread once") {
    constexpr int count = 1000;
    Gpu& gpu = Gpu::numbered(0);
    Scalars state = Scalars::LinSpaced(6 * count, 1, 6 * count);
    const Scalars moved = state.head(3 * count) + state.tail(3 * count);
    const GpuKernels kernels{gpu, {"core/nbody/integrators/gpu_steps.glsl"}, {gpu.upload(state)}, {{"count", count}}};
    kernels.launch("drift", count, {{"driftTime", 1.0}}, 1e15);
    gpu.download(kernels.buffers[0], state);
    CHECK(state.head(3 * count) == moved);
}

TEST_CASE("Only a real GPU is suggested, and only for a large run") {
    CHECK(mightGainFromGpu(endOf(flag(128, 128), 0)));
    CHECK(!mightGainFromGpu(endOf(flag(50, 40), 0)));
    CHECK(!mightGainFromGpu(endOf(planetarySystem(), 0)));
    CHECK(gpuSuggestion({{"gpu0", "Mesa", true, true}}).empty());
    CHECK_THAT(gpuSuggestion({{"gpu0", "Card", true, false}}), mentions("Card"));
}

} // namespace orrery
