#include "core/cloth/contact_kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/contact_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// The boxes of `a` that reach into the box around `b`.
HWY_INLINE unsigned reaching(const TileBoxes& a, const TileBoxes& b) {
    static constexpr double bit[boxesInTile] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Pack bits = all(0);
    for (std::ptrdiff_t i = 0; i < boxesInTile; i += lanes) {
        Pack some = load(bit + i);
        for (int k = 0; k < 3; ++k)
            some = hn::IfThenElseZero(
                hn::And(load(a.low[k] + i) <= all(b.highest[k]), all(b.lowest[k]) <= load(a.high[k] + i)), some);
        bits += some;
    }
    return a.used & static_cast<unsigned>(total(bits));
}

void overlapKernel(const TileBoxes& a, const TileBoxes& b, unsigned* overlaps) {
    const unsigned wanted = reaching(a, b);
    double sums[boxesInTile];
    for (std::ptrdiff_t j = 0; j < boxesInTile; j += lanes) {
        const Pack3 low = load3({b.low[0], b.low[1], b.low[2]}, j), high = load3({b.high[0], b.high[1], b.high[2]}, j);
        Pack bits = all(0);
        for (unsigned rest = wanted; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            const Pack3 from = all3({a.low[0], a.low[1], a.low[2]}, i), to = all3({a.high[0], a.high[1], a.high[2]}, i);
            const auto meet =
                hn::And(hn::And(hn::And(from.x <= high.x, low.x <= to.x), hn::And(from.y <= high.y, low.y <= to.y)),
                        hn::And(from.z <= high.z, low.z <= to.z));
            bits += hn::IfThenElseZero(meet, all(1 << i));
        }
        store(bits, sums + j);
    }
    for (int j = 0; j < boxesInTile; ++j)
        overlaps[j] = (b.used >> j & 1U) * static_cast<unsigned>(sums[j]);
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
