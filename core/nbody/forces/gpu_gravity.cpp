#include "core/nbody/forces/gpu_gravity.h"

namespace orrery {
namespace {

/// The bindings of gpu_points.glsl and gpu_tree.glsl, and the bytes of their structures.
enum Binding { fieldBinding = 2, keysBinding = 5, mergedKeysBinding = 6, walksBinding = 10 };
constexpr std::size_t boundsBytes = 64, pointBytes = 32, keyBytes = 16, summaryBytes = 160, cellBytes = 56,
                      wayBytes = 8;

void findBounds(const GpuKernels& kernels, Index count) {
    for (Index inputs = count, start = -1, end = 1; start != 0;) {
        const Index outputs = (inputs + 63) / 64, to = outputs == 1 ? 0 : end;
        kernels.launch("mergeBounds", outputs, {{"inputs", inputs}, {"inputStart", start}, {"outputStart", to}});
        inputs = outputs;
        start = to;
        end += outputs;
    }
}

void sumDirectly(const GpuKernels& kernels, const ForceModel& forces, bool asPotential) {
    const Index count = forces.gm.size(), chunk = 16384;
    const auto add = [&](Index firstSource, Index endSource, Index firstTarget, Index endTarget) {
        for (Index first = firstSource; first < endSource && firstTarget < endTarget; first += chunk)
            kernels.launch(asPotential ? "addPotential" : "addPull", endTarget - firstTarget,
                           {{"firstSource", first},
                            {"endSource", std::min(first + chunk, endSource)},
                            {"firstTarget", firstTarget},
                            {"endTarget", endTarget}},
                           25.0 * static_cast<double>(std::min(chunk, endSource - first)));
    };
    kernels.launch("placePoints", count);
    add(0, forces.major, 0, asPotential ? forces.massive : count);
    if (!asPotential) {
        add(forces.major, forces.massive, 0, forces.major);
        add(forces.major, forces.massive, forces.massive, count);
    }
}

void walkTree(GpuKernels& kernels, Index count) {
    Gpu& gpu = kernels.gpu;
    for (const std::size_t bytes : {count * keyBytes, count * keyBytes, (count / 7 + 1) * summaryBytes,
                                    count * cellBytes, 2 * count * wayBytes, (count + 1) * sizeof(int)})
        kernels.buffers.push_back(gpu.allocate(bytes));
    kernels.launch("makeKeys", count);
    for (Index length = 1; length < count; length *= 2) {
        kernels.launch("mergeKeys", count, {{"runLength", length}});
        std::swap(kernels.buffers[keysBinding], kernels.buffers[mergedKeysBinding]);
    }
    for (int level = 1; count >> 3 * level > 0; ++level)
        kernels.launch("summariseRuns", count >> 3 * level, {{"level", level}});
    kernels.launch("makeNodes", count, {}, 3000);
    for (int unfinished = 1; unfinished != 0;) {
        unfinished = 0;
        gpu.write(kernels.buffers[walksBinding], &unfinished, sizeof unfinished, 0);
        kernels.launch("walk", count, {}, 50.0 * static_cast<double>(std::min<Index>(2 * count, 8192)));
        gpu.read(kernels.buffers[walksBinding], &unfinished, sizeof unfinished, 0);
    }
}

} // namespace

GpuBuffer fieldOnGpu(const ForceModel& forces, const GpuBuffer& positions, const GpuBuffer& gm, bool asPotential) {
    Gpu& gpu = *forces.gpu;
    const Index count = forces.gm.size();
    const bool tree = forces.tree && (!asPotential || forces.massive > treeCrossover);
    GpuKernels kernels{gpu,
                       {tree ? "core/nbody/forces/gpu_tree.glsl" : "core/nbody/forces/gpu_direct.glsl",
                        forces.mixedPrecision ? "MIXED" : ""},
                       {positions, gm, gpu.zeros(4 * count * sizeof(double)),
                        gpu.allocate((count / 32 + 8) * boundsBytes),
                        gpu.allocate((tree ? 2 : 1) * count * pointBytes)},
                       {{"count", count},
                        {"softening", forces.softening},
                        {"totalGm", forces.gm.head(forces.massive).sum()},
                        {"openingAngle", forces.openingAngle}}};
    if (count > 0 && (tree || forces.mixedPrecision))
        findBounds(kernels, count);
    if (count > 0 && tree)
        walkTree(kernels, count);
    else if (count > 0)
        sumDirectly(kernels, forces, asPotential);
    return kernels.buffers[fieldBinding];
}

void pullOnGpu(const ForceModel& forces, const Vectors& position, Vectors& acceleration) {
    Gpu& gpu = *forces.gpu;
    acceleration.resize(position.rows(), 3);
    if (!position.allFinite())
        acceleration.setConstant(NAN);
    else
        gpu.batch([&] { gpu.download(fieldOnGpu(forces, gpu.upload(position), gpu.upload(forces.gm)), acceleration); });
}

Scalars potentialOnGpu(const ForceModel& forces, const Vectors& position) {
    Gpu& gpu = *forces.gpu;
    Scalars potential(position.rows());
    gpu.batch([&] {
        gpu.download(fieldOnGpu(forces, gpu.upload(position), gpu.upload(forces.gm), true), potential,
                     position.size() * sizeof(double));
    });
    return potential;
}

} // namespace orrery
