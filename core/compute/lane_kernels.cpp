#include "core/compute/columns.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/lane_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

std::ptrdiff_t lanesKernel() {
    return lanes;
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(lanesKernel);

std::ptrdiff_t vectorLanes() {
    return HWY_DYNAMIC_DISPATCH(lanesKernel)();
}

} // namespace orrery
#endif
