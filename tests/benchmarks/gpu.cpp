// A GPU beside all the processor's cores, on the same work in the same run. The only argument is the GPU's number.

#include "core/compute/gpu.h"
#include "core/base/stopwatch.h"
#include "core/formats/examples.h"
#include "core/orbits/generators.h"
#include "core/run/simulation.h"

#include <cstdio>

namespace orrery {
namespace {

/// The first step, which compiles the kernels, is not timed. A batch of steps ends by reading from the device.
double secondsForStep(const Scenario& scenario, double leastSeconds = 2) {
    const auto simulation = makeSimulation(scenario);
    simulation->advance(1e6, 1);
    for (std::int64_t steps = 1;; steps *= 2) {
        const Stopwatch watch;
        simulation->advance(1e6, steps);
        if (const double seconds = watch.seconds(); seconds > leastSeconds)
            return seconds / static_cast<double>(steps);
    }
}

Scenario stars(int count, const char* gravity) {
    Scenario scenario;
    scenario.units = Units::nbody();
    scenario.integrator = {"leapfrog", 0x1p-10};
    scenario.nbody().forces.gravity = gravity;
    scenario.nbody().forces.softening = 0.01;
    generate({.kind = "plummer", .count = count, .mass = 1, .outer = 1}, scenario);
    return scenario;
}

/// Calls `measure` with the scenario on each device in turn.
void onEach(Scenario scenario, int gpu, bool alsoMixed, const std::function<void(Scenario)>& measure) {
    for (const ComputeSettings& compute : {ComputeSettings{}, {"gpu", gpu, "double"}, {"gpu", gpu, "mixed"}}) {
        if (compute.precision == "mixed" && !alsoMixed)
            continue;
        scenario.compute = compute;
        std::printf("  %s %-7s", compute.device.c_str(), compute.precision.c_str());
        measure(scenario);
        std::fflush(stdout);
    }
}

void sumDirectly(int gpu, int count) {
    std::printf("Direct, %d stars\n", count);
    onEach(stars(count, "direct"), gpu, true, [&](const Scenario& scenario) {
        std::printf("%9.3g pair forces a second\n", count * (count - 1.0) / secondsForStep(scenario));
    });
}

void walkTree(int gpu, int count) {
    std::printf("Tree, %d stars, at the widest angle whose force error is within 2e-3\n", count);
    onEach(stars(count, "tree"), gpu, true, [](Scenario scenario) {
        double &angle = scenario.nbody().forces.openingAngle, error = INFINITY;
        for (int twentieths = 18; error > 2e-3 && twentieths > 1; --twentieths) {
            angle = twentieths / 20.0;
            error = makeSimulation(scenario)->observe(0, false).report.treeError;
        }
        std::printf("%9.3g ms a step; angle %.2f, error %.1e\n", 1e3 * secondsForStep(scenario), angle, error);
    });
}

void followPlanets(int gpu, int count) {
    std::printf("%d asteroids under eight planets, by wh\n", count);
    Scenario belt = inUnits(loadExample("solar-system"), {"au", "d", "Msun"});
    std::vector<bool> left;
    for (Index row = 0; row < belt.bodies.size(); ++row) {
        belt.bodies.edit(row).j2 = 0;
        left.push_back(belt.bodies[row].name == "Moon" || belt.bodies[row].name == "Pluto");
    }
    removeBodies(belt, left);
    belt.nbody() = {};
    belt.integrator = {"wh", 4};
    generate({.parent = "Sun", .count = count, .inner = 2.2, .outer = 3.3}, belt);
    onEach(belt, gpu, false,
           [](const Scenario& scenario) { std::printf("%9.3g ms a step\n", 1e3 * secondsForStep(scenario)); });
}

void flyFlag(int gpu, int side) {
    std::printf("The first second of the %d x %d flag, with self-collision\n", side, side);
    Scenario flag = loadExample("flag");
    flag.cloth().columns = flag.cloth().rows = side;
    onEach(flag, gpu, false, [](const Scenario& scenario) {
        const auto simulation = makeSimulation(scenario);
        simulation->advance(1, 1);
        const double from = simulation->time();
        const Stopwatch watch;
        while (!simulation->advance(1, 50)) {
        }
        std::printf("%9.3g times real time\n", (simulation->time() - from) / watch.seconds());
    });
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) try {
    using namespace orrery;
    const int gpu = argc > 1 ? std::stoi(argv[1]) : 0;
    const DeviceInfo& device = Gpu::numbered(gpu).info();
    std::printf("cpu: %s\ngpu: %s\n", computeDevices().front().name.c_str(), device.name.c_str());
    if (device.software)
        std::printf("This driver runs on the processor, so the work is cut down, and says nothing of a real GPU.\n");
    sumDirectly(gpu, device.software ? 2048 : 65'536);
    walkTree(gpu, device.software ? 10'000 : 1'000'000);
    followPlanets(gpu, device.software ? 10'000 : 1'400'000);
    flyFlag(gpu, device.software ? 24 : 256);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
