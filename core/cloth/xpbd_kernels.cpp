#include "core/cloth/xpbd_kernels.h"

#include <algorithm>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/xpbd_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

template <class Real>
using TagOf = hn::CappedTag<Real, widestLanes * sizeof(double) / sizeof(Real)>;

HWY_INLINE hn::Vec<TagOf<float>> inverseRoot(hn::Vec<TagOf<float>> x) {
    const TagOf<float> d;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const auto y = hn::ApproximateReciprocalSqrt(x); // 14 bits, which one Newton step doubles
    return MulAdd(hn::Set(d, 0.5F) * y, NegMulAdd(x * y, y, hn::Set(d, 1)), y);
#else
    return hn::Set(d, 1) / hn::Sqrt(x);
#endif
}

HWY_INLINE Pack load(const float* from) {
    return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<float, Tag>(), from));
}

HWY_INLINE void store(Pack value, float* to) {
    const hn::Rebind<float, Tag> d;
    hn::StoreU(hn::DemoteTo(d, value), d, to);
}

template <class Real>
void takeUp(XpbdArrays<Real> arrays, XpbdSheet sheet) {
    for (std::ptrdiff_t first = sheet.firstSlot; first < 3 * arrays.slots; first += arrays.slots)
        for (std::ptrdiff_t i = first; i < first + sheet.planeStride; i += lanes)
            for (int plane = 0; plane < 9; ++plane)
                store(load(sheet.position + i), arrays.base + plane * sheet.planeStride + i);
    for (std::ptrdiff_t i = 0; i < 3 * arrays.slots; i += lanes) {
        store(load(sheet.position + i) - load(arrays.base + i), arrays.position + i);
        store(all(sheet.h) * load(sheet.velocity + i), arrays.stride + i);
        store(all(sheet.h * sheet.h) * load(sheet.acceleration + i), arrays.fall + i);
    }
}

/// Only the move is added, so that a position keeps the digits that a float lacks.
template <class Real>
void handBack(XpbdArrays<Real> arrays, XpbdSheet sheet) {
    for (std::ptrdiff_t i = 0; i < 3 * arrays.slots; i += lanes) {
        Real start[lanes];
        store(load(sheet.position + i) - load(arrays.base + i), start);
        store(load(sheet.position + i) + (load(arrays.previous + i) - load(start)), sheet.position + i);
        store(all(1 / sheet.h) * load(arrays.stride + i), sheet.velocity + i);
    }
    for (std::ptrdiff_t i = 0; i < sheet.lanes; i += lanes)
        store(all(sheet.particleMass / (sheet.h * sheet.h)) * load(arrays.pull + i), sheet.tension + i);
}

/// Only corrections reach the strides, so the rounding of a position never becomes a velocity in free flight.
template <class Real>
void predict(XpbdArrays<Real> arrays, bool corrected) {
    const TagOf<Real> d;
    for (std::ptrdiff_t i = 0; i < 3 * arrays.slots; i += hn::MaxLanes(d)) {
        const auto position = hn::Load(d, arrays.position + i), fall = hn::Load(d, arrays.fall + i);
        auto stride = hn::Load(d, arrays.stride + i);
        if (corrected)
            stride = (stride + fall) + (position - (hn::Load(d, arrays.previous + i) + (stride + fall)));
        hn::Store(stride, d, arrays.stride + i);
        hn::Store(position, d, arrays.previous + i);
        hn::Store(position + (stride + fall), d, arrays.position + i);
    }
}

template <class Real, bool oneBase, bool damped>
void projectAs(const XpbdArrays<Real>& arrays, const XpbdColour& colour, Rows links) {
    const TagOf<Real> d;
    const auto get = [d](const Real* from) HWY_ATTR { return hn::LoadU(d, from); };
    const auto one = hn::Set(d, 1), rest = hn::Set(d, static_cast<Real>(colour.rest)),
               lag = hn::Set(d, static_cast<Real>(colour.lag)),
               tiny = hn::Set(d, std::is_same_v<Real, float> ? 1e-30F : 1e-200);
    const std::ptrdiff_t y = arrays.slots, z = 2 * y, end = links.end, toB = colour.b - colour.a;
    Real* const pull = arrays.pull != nullptr ? arrays.pull + colour.lane : nullptr;
    Real* const position = arrays.position + colour.a;
    const Real *const yield = arrays.yield + colour.lane, *const baseGap = arrays.baseGaps + colour.baseGap,
                      *const stride = arrays.stride + colour.a, *const isFree = arrays.isFree + colour.a;
    for (std::ptrdiff_t i = links.begin; i < end; i += hn::MaxLanes(d)) {
        Real *const a = position + i, *const b = a + toB;
        const auto ax = get(a), ay = get(a + y), az = get(a + z), bx = get(b), by = get(b + y), bz = get(b + z);
        auto dx = bx - ax, dy = by - ay, dz = bz - az;
        if constexpr (!oneBase) {
            dx += get(baseGap + i);
            dy += get(baseGap + i + y);
            dz += get(baseGap + i + z);
        }
        const auto length2 = MulAdd(dx, dx, MulAdd(dy, dy, MulAdd(dz, dz, tiny))), inverse = inverseRoot(length2);
        auto wanted = rest;
        if constexpr (damped) { // the velocities from before the step are zero at rest, and add no static stretch
            const Real *const u = stride + i, *const v = u + toB;
            const auto rate =
                MulAdd(dx, get(v) - get(u), MulAdd(dy, get(v + y) - get(u + y), dz * (get(v + z) - get(u + z))));
            wanted = NegMulAdd(lag * rate, inverse, rest);
        }
        const auto share = get(yield + i) * NegMulAdd(wanted, inverse, one), ofA = share * get(isFree + i),
                   ofB = share * get(isFree + i + toB);
        if (pull != nullptr)
            hn::Store(share * (length2 * inverse), d, pull + i);
        hn::Store(MulAdd(ofA, dx, ax), d, a);
        hn::Store(MulAdd(ofA, dy, ay), d, a + y);
        hn::Store(MulAdd(ofA, dz, az), d, a + z);
        hn::StoreU(NegMulAdd(ofB, dx, bx), d, b);
        hn::StoreU(NegMulAdd(ofB, dy, by), d, b + y);
        hn::StoreU(NegMulAdd(ofB, dz, bz), d, b + z);
    }
}

template <class Real>
void project(const XpbdArrays<Real>& arrays, const XpbdColour& colour, Rows links) {
    if (colour.baseGap == 0)
        (colour.lag > 0 ? projectAs<Real, true, true> : projectAs<Real, true, false>)(arrays, colour, links);
    else
        (colour.lag > 0 ? projectAs<Real, false, true> : projectAs<Real, false, false>)(arrays, colour, links);
}

template <class Real>
constexpr XpbdKernels<Real> kernelsOf{takeUp<Real>, predict<Real>, project<Real>, handBack<Real>};

void chooseKernels(XpbdKernels<float>& floats, XpbdKernels<double>& doubles) {
    floats = kernelsOf<float>;
    doubles = kernelsOf<double>;
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(chooseKernels);

void chooseXpbdKernels(XpbdKernels<float>& floats, XpbdKernels<double>& doubles) {
    HWY_DYNAMIC_DISPATCH(chooseKernels)(floats, doubles);
}

} // namespace orrery
#endif
