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

/// Two short loops, since the processor overlaps their rounds far better than those of one long chain.
template <class Real, bool oneBase, bool damped>
void projectAs(const XpbdArrays<Real>& arrays, const XpbdColour& colour, Rows links) {
    const TagOf<Real> d;
    const auto get = [d](const Real* from) HWY_ATTR { return hn::LoadU(d, from); };
    const auto one = hn::Set(d, 1), rest = hn::Set(d, static_cast<Real>(colour.rest)),
               lag = hn::Set(d, static_cast<Real>(colour.lag)),
               tiny = hn::Set(d, std::is_same_v<Real, float> ? 1e-30F : 1e-200);
    constexpr std::ptrdiff_t chunk = 256, width = hn::MaxLanes(d);
    const std::ptrdiff_t y = arrays.slots, z = 2 * y;
    alignas(64) Real shares[chunk], gaps[3][chunk];
    for (auto first = links.begin; first < links.end; first += chunk) {
        const auto count = std::min(chunk, links.end - first);
        Real *const a = arrays.position + colour.a + first, *const b = arrays.position + colour.b + first;
        const Real *const yield = arrays.yield + colour.lane + first, *const base = arrays.base + first,
                          *const stride = arrays.stride + first;
        Real* const pull = arrays.pull != nullptr ? arrays.pull + colour.lane + first : nullptr;
        const Real *const baseA = base + colour.baseA, *const baseB = base + colour.baseB,
                          *const strideA = stride + colour.a, *const strideB = stride + colour.b;
        for (std::ptrdiff_t i = 0; i < count; i += width) {
            const auto span = [&](std::ptrdiff_t at, Real* gap) HWY_ATTR {
                auto result = get(b + at) - get(a + at);
                if constexpr (!oneBase) {
                    result = result + (get(baseB + at) - get(baseA + at));
                    hn::Store(result, d, gap);
                }
                return result;
            };
            const auto dx = span(i, gaps[0] + i), dy = span(y + i, gaps[1] + i), dz = span(z + i, gaps[2] + i);
            const auto length2 = MulAdd(dx, dx, MulAdd(dy, dy, MulAdd(dz, dz, tiny))), inverse = inverseRoot(length2);
            auto wanted = rest;
            if constexpr (damped) { // the velocities from before the step are zero at rest, and add no static stretch
                const auto along = [&](std::ptrdiff_t at) HWY_ATTR { return get(strideB + at) - get(strideA + at); };
                wanted =
                    NegMulAdd(lag * MulAdd(dx, along(i), MulAdd(dy, along(y + i), dz * along(z + i))), inverse, rest);
            }
            const auto share = get(yield + i) * NegMulAdd(wanted, inverse, one);
            hn::Store(share, d, shares + i);
            if (pull != nullptr)
                hn::Store(share * (length2 * inverse), d, pull + i);
        }
        const Real *const freeA = arrays.isFree + colour.a + first, *const freeB = arrays.isFree + colour.b + first;
        for (std::ptrdiff_t i = 0; i < count; i += width) {
            const auto share = get(shares + i), ofA = share * get(freeA + i), ofB = share * get(freeB + i);
            const auto close = [&](std::ptrdiff_t at, const Real* gap) HWY_ATTR {
                const auto from = get(a + at), to = get(b + at), span = oneBase ? to - from : get(gap);
                hn::Store(MulAdd(ofA, span, from), d, a + at);
                hn::StoreU(NegMulAdd(ofB, span, to), d, b + at);
            };
            close(i, gaps[0] + i);
            close(y + i, gaps[1] + i);
            close(z + i, gaps[2] + i);
        }
    }
}

template <class Real>
void project(const XpbdArrays<Real>& arrays, const XpbdColour& colour, Rows links) {
    if (colour.baseA == colour.baseB)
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
