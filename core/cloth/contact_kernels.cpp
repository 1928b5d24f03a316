#include "core/cloth/contact_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/contact_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/forces/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void overlapKernel(const TileBoxes& a, const TileBoxes& b, unsigned* overlaps) {
    double sums[boxesInTile];
    for (std::ptrdiff_t j = 0; j < boxesInTile; j += lanes) {
        const Pack3 low = load3({b.low[0], b.low[1], b.low[2]}, j), high = load3({b.high[0], b.high[1], b.high[2]}, j);
        Pack bits = all(0);
        for (int i = boxesInTile - 1; i >= 0; --i) {
            const Pack3 below = all3({a.low[0], a.low[1], a.low[2]}, i) - high,
                        above = low - all3({a.high[0], a.high[1], a.high[2]}, i);
            const Pack gap =
                hn::Max(hn::Max(hn::Max(below.x, above.x), hn::Max(below.y, above.y)), hn::Max(below.z, above.z));
            bits = MulAdd(bits, all(2), hn::IfThenElseZero(gap <= all(0), all(1)));
        }
        store(bits, sums + j);
    }
    for (int j = 0; j < boxesInTile; ++j)
        overlaps[j] = static_cast<unsigned>(sums[j]);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(overlapKernel);

void findOverlaps(const TileBoxes& a, const TileBoxes& b, unsigned* overlaps) {
    HWY_DYNAMIC_DISPATCH(overlapKernel)(a, b, overlaps);
}

} // namespace orrery
#endif
