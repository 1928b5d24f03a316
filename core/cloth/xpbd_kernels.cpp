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
    for (std::ptrdiff_t i = 0; i < 3 * arrays.slots; i += lanes) {
        store(load(sheet.position + i), arrays.base + i);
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
        store(all(1 / sheet.h) * (load(arrays.stride + i) - load(arrays.fall + i)), sheet.velocity + i);
    }
    for (std::ptrdiff_t i = 0; i < sheet.lanes; i += lanes)
        store(all(sheet.particleMass / (sheet.h * sheet.h)) * load(arrays.pull + i), sheet.tension + i);
}

/// Only corrections reach the strides, so the rounding of a position never becomes a velocity in free flight.
template <class Real>
void predict(XpbdArrays<Real> arrays, bool corrected) {
    const TagOf<Real> d;
    for (std::ptrdiff_t i = 0; i < 3 * arrays.slots; i += hn::MaxLanes(d)) {
        const auto position = hn::Load(d, arrays.position + i), last = hn::Load(d, arrays.stride + i);
        const auto correction = corrected ? position - (hn::Load(d, arrays.previous + i) + last) : hn::Zero(d);
        const auto stride = last + correction + hn::Load(d, arrays.fall + i);
        hn::Store(stride, d, arrays.stride + i);
        hn::Store(position, d, arrays.previous + i);
        hn::Store(position + stride, d, arrays.position + i);
    }
}

/// Two short loops, since the processor overlaps their rounds far better than those of one long chain.
template <class Real>
void project(XpbdArrays<Real> arrays, XpbdColour colour, Rows links) {
    const TagOf<Real> d;
    const auto get = [d](const Real* from) HWY_ATTR { return hn::LoadU(d, from); };
    const auto one = hn::Set(d, 1), rest = hn::Set(d, static_cast<Real>(colour.rest)),
               lag = hn::Set(d, static_cast<Real>(colour.lag)),
               tiny = hn::Set(d, std::is_same_v<Real, float> ? 1e-30F : 1e-200);
    constexpr std::ptrdiff_t chunk = 256, width = hn::MaxLanes(d);
    const std::ptrdiff_t y = arrays.slots, z = 2 * y, far = colour.b - colour.a;
    alignas(64) Real moves[3][chunk];
    for (auto first = links.begin; first < links.end; first += chunk) {
        const auto count = std::min(chunk, links.end - first), slot = colour.a + first, lane = colour.lane + first;
        for (std::ptrdiff_t i = 0; i < count; i += width) {
            const auto across = [&](const Real* values)
                                    HWY_ATTR { return get(values + slot + i + far) - get(values + slot + i); };
            const auto span = [&](std::ptrdiff_t axis)
                                  HWY_ATTR { return across(arrays.base + axis) + across(arrays.position + axis); };
            const auto dx = span(0), dy = span(y), dz = span(z);
            const auto length2 = MulAdd(dx, dx, MulAdd(dy, dy, MulAdd(dz, dz, tiny))), inverse = inverseRoot(length2);
            auto wanted = rest;
            if (colour.lag > 0) { // the velocities from before the step are zero at rest, and add no static stretch
                const auto along = [&](std::ptrdiff_t axis)
                                       HWY_ATTR { return across(arrays.stride + axis) - across(arrays.fall + axis); };
                wanted = NegMulAdd(lag * MulAdd(dx, along(0), MulAdd(dy, along(y), dz * along(z))), inverse, rest);
            }
            const auto share = get(arrays.yield + lane + i) * NegMulAdd(wanted, inverse, one);
            hn::Store(share * dx, d, moves[0] + i);
            hn::Store(share * dy, d, moves[1] + i);
            hn::Store(share * dz, d, moves[2] + i);
            if (arrays.pull != nullptr)
                hn::Store(share * (length2 * inverse), d, arrays.pull + lane + i);
        }
        for (std::ptrdiff_t i = 0; i < count; i += width) {
            const auto ofA = get(arrays.isFree + slot + i), ofB = get(arrays.isFree + slot + i + far);
            const auto close = [&](Real* a, const Real* move) HWY_ATTR {
                const auto from = get(a), to = get(a + far), by = get(move);
                hn::StoreU(MulAdd(ofA, by, from), d, a);
                hn::StoreU(NegMulAdd(ofB, by, to), d, a + far);
            };
            close(arrays.position + slot + i, moves[0] + i);
            close(arrays.position + y + slot + i, moves[1] + i);
            close(arrays.position + z + slot + i, moves[2] + i);
        }
    }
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
