#include "core/compute/parallel.h"

#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <optional>

namespace orrery {

void forBlocks(std::ptrdiff_t count, std::ptrdiff_t size, bool worthIt,
               const std::function<void(std::ptrdiff_t, std::ptrdiff_t)>& work) {
    const std::ptrdiff_t blocks = (count + size - 1) / size;
    const auto one = [&](std::ptrdiff_t block) { work(block * size, std::min(count, (block + 1) * size)); };
    if (worthIt && blocks > 1)
        return tbb::parallel_for(std::ptrdiff_t{0}, blocks, one);
    for (std::ptrdiff_t block = 0; block < blocks; ++block)
        one(block);
}

void doBoth(bool worthIt, const std::function<void()>& first, const std::function<void()>& second) {
    if (worthIt)
        return tbb::parallel_invoke(first, second);
    first();
    second();
}

void limitThreads(int count) {
    static std::optional<tbb::global_control> cap;
    cap.reset();
    if (count > 0)
        cap.emplace(tbb::global_control::max_allowed_parallelism, count);
}

std::string instructionSet() {
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    const std::string name = hwy::TargetName(usable & -usable); // the lowest bit is the best target
    return name == "AVX3" ? "AVX-512" : name;
}

} // namespace orrery
