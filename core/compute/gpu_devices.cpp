#include "core/compute/gpu_devices.h"

#include "core/base/system.h"
#include "core/compute/gl_context.h"
#include "core/compute/parallel.h"

#include <algorithm>
#include <future>
#include <map>

namespace orrery {
namespace {

bool namesAny(const std::string& renderer, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return renderer.find(word) != std::string::npos; });
}

/// OpenGL does not tell, but Mesa's name for a card holds its chip. Intel left doubles out from Ice Lake to Raptor Lake
/// and the first Arc cards, and Apple never had them.
bool emulatesDoubles(const std::string& renderer) {
    return renderer.starts_with("Apple") ||
           (namesAny(renderer, {"Intel"}) && namesAny(renderer, {"(ICL", "(EHL", "(JSL", "(TGL", "(RKL", "(ADL", "(RPL",
                                                                 "(DG1", "(SG1", "(DG2", "(ATS"}));
}

/// A cluster gives a job its NVIDIA cards by CUDA_VISIBLE_DEVICES. The driver then gives a CUDA number to those alone.
std::vector<FoundGpu> probeGpus() {
    const bool isRestricted = std::getenv("CUDA_VISIBLE_DEVICES") != nullptr;
    std::multimap<int, FoundGpu> byCudaNumber;
    for (void* const handle : GlContext::devices()) {
        const std::optional<int> number = GlContext::cudaNumber(handle);
        const bool isAllowed = !isRestricted || number;
        if (!isAllowed && GlContext::isNvidia(handle))
            continue;
        // Mesa can reach the same cards by another way.
        if (const GlContext context(handle);
            context.isUsable() && (isAllowed || !namesAny(context.renderer(), {"NVIDIA"})))
            byCudaNumber.emplace(number.value_or(INT_MAX), FoundGpu{{.name = context.renderer()}, handle});
    }
    std::vector<FoundGpu> found;
    for (const auto& [number, gpu] : byCudaNumber)
        found.push_back(gpu);
    return rankedGpus(std::move(found));
}

} // namespace

std::vector<FoundGpu> rankedGpus(std::vector<FoundGpu> named) {
    for (FoundGpu& gpu : named) {
        gpu.info.isGpu = true;
        gpu.info.software = namesAny(gpu.info.name, {"llvmpipe", "softpipe"});
        gpu.info.emulatesDoubles = emulatesDoubles(gpu.info.name);
    }
    std::ranges::stable_sort(
        named, {}, [](const FoundGpu& gpu) { return std::pair(gpu.info.software, gpu.info.emulatesDoubles); });
    for (std::size_t i = 0; i < named.size(); ++i)
        named[i].info.id = "gpu" + std::to_string(i);
    return named;
}

void requireDriversOwner() {
    static const std::int64_t owner = os::processId();
    if (os::processId() != owner)
        throw DeviceError(Core::tr("A process that was forked after the GPU was opened cannot use it."));
}

const std::vector<FoundGpu>& foundGpus() {
    static const std::vector<FoundGpu> found = [] {
        requireDriversOwner();
        return std::async(std::launch::async, probeGpus).get(); // the caller may have a window's context current
    }();
    return found;
}

const std::vector<DeviceInfo>& computeDevices() {
    static const std::vector<DeviceInfo> devices = [] {
        std::vector<DeviceInfo> all{{"cpu", Core::tr("Processor, with %1").arg(instructionSet())}};
        for (const FoundGpu& gpu : foundGpus())
            all.push_back(gpu.info);
        return all;
    }();
    return devices;
}

} // namespace orrery
