// The derivatives of Newton's pull. Included once for each instruction set.
#if defined(ORRERY_TIDE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_TIDE_INL_H
#undef ORRERY_TIDE_INL_H
#else
#define ORRERY_TIDE_INL_H
#endif

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// How gm r / |r|³ changes with r and with gm.
struct Tide {
    Pack3 r;
    Pack cube, across, along;

    HWY_INLINE Pack3 added(const Pack3& sum, const Pack3& change) const {
        return addScaled(addScaled(sum, across, change), along * dot(r, change), r);
    }
    HWY_INLINE Pack3 addedByMass(const Pack3& sum, Pack change) const { return addScaled(sum, change * cube, r); }
};

/// `cube` and `square` are those of 1 / |r|.
HWY_INLINE Tide tideOf(const Pack3& r, Pack gm, Pack cube, Pack square) {
    return {r, cube, gm * cube, gm * cube * (all(-3) * square)};
}
HWY_INLINE Tide tideAt(const Pack3& r, Pack gm) {
    const Pack r2 = dot(r, r);
    return tideOf(r, gm, inverseCube(r2), all(1) / r2);
}
/// The same, but none in the lane whose row is `row`.
HWY_INLINE Tide tideExcept(Pack rows, std::ptrdiff_t row, const Pack3& r, Pack gm, double softening2 = 0) {
    const Pack r2 = norm2Plus(r, all(softening2));
    return tideOf(r, gm, exceptRow(rows, row, inverseCube(r2)), exceptRow(rows, row, all(1) / r2));
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
