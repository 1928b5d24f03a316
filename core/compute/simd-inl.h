// Included once for each instruction set, by the kernels. See Highway's foreach_target.h.
#if defined(ORRERY_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_SIMD_INL_H
#undef ORRERY_SIMD_INL_H
#else
#define ORRERY_SIMD_INL_H
#endif

#include "core/compute/columns.h"

#include <hwy/highway.h>

namespace orrery {
/// The doubles in one vector of the instruction set in use.
std::ptrdiff_t vectorLanes();
} // namespace orrery

// The kernel for so many items. Four fill only half of AVX-512's vectors, which then cost a quarter more than AVX2's.
#if (HWY_TARGETS & HWY_AVX3) && (HWY_TARGETS & HWY_AVX2)
#define ORRERY_DISPATCH_FOR(items, kernel)                                                                             \
    ((items) <= 4 && vectorLanes() == 8 ? N_AVX2::kernel : HWY_DYNAMIC_DISPATCH(kernel))
#else
#define ORRERY_DISPATCH_FOR(items, kernel) HWY_DYNAMIC_DISPATCH(kernel)
#endif

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using hn::Abs;
using hn::MulAdd;
using hn::NegMulAdd;
using Tag = hn::CappedTag<double, widestLanes>;
using Pack = hn::Vec<Tag>;
constexpr Tag tag;
constexpr auto lanes = static_cast<std::ptrdiff_t>(hn::MaxLanes(tag));

HWY_INLINE Pack all(double value) {
    return hn::Set(tag, value);
}
HWY_INLINE Pack load(const double* from) {
    return hn::LoadU(tag, from);
}
HWY_INLINE void store(Pack value, double* to) {
    hn::StoreU(value, tag, to);
}
HWY_INLINE double total(Pack value) {
    return hn::GetLane(hn::SumOfLanes(tag, value));
}

/// Reads no more than `count` values; the other lanes hold the first.
HWY_INLINE Pack loadSome(const double* from, std::ptrdiff_t count) {
    if (count >= lanes)
        return load(from);
#if HWY_MEM_OPS_MIGHT_FAULT
    Pack some = all(*from); // by blends, as a vector read of separate stores would stall
    for (std::ptrdiff_t i = count; i > 0; --i)
        some = hn::IfThenElse(hn::FirstN(tag, i), all(from[i - 1]), some);
    return some;
#else
    const auto wanted = hn::FirstN(tag, count);
    return hn::IfThenElse(wanted, hn::MaskedLoad(wanted, tag, from), all(*from));
#endif
}

HWY_INLINE void addSome(Pack value, double* to, std::ptrdiff_t count) {
    if (count >= lanes)
        return store(load(to) + value, to);
    double some[lanes];
    store(value, some);
    for (std::ptrdiff_t i = 0; i < count; ++i)
        to[i] += some[i];
}

struct Pack3 {
    Pack x, y, z;
};

HWY_INLINE Pack3 zero3() {
    return {all(0), all(0), all(0)};
}
HWY_INLINE Pack3 all3(const double* xyz) {
    return {all(xyz[0]), all(xyz[1]), all(xyz[2])};
}
HWY_INLINE Pack3 all3(ConstColumns from, std::ptrdiff_t i) {
    return {all(from.x[i]), all(from.y[i]), all(from.z[i])};
}
HWY_INLINE Pack3 load3(ConstColumns from, std::ptrdiff_t i) {
    return {load(from.x + i), load(from.y + i), load(from.z + i)};
}
HWY_INLINE Pack3 loadSome3(ConstColumns from, std::ptrdiff_t i, std::ptrdiff_t count) {
    return {loadSome(from.x + i, count), loadSome(from.y + i, count), loadSome(from.z + i, count)};
}
HWY_INLINE void store3(const Pack3& value, Columns to, std::ptrdiff_t i) {
    store(value.x, to.x + i);
    store(value.y, to.y + i);
    store(value.z, to.z + i);
}
HWY_INLINE void addSome3(const Pack3& value, Columns to, std::ptrdiff_t i, std::ptrdiff_t count) {
    addSome(value.x, to.x + i, count);
    addSome(value.y, to.y + i, count);
    addSome(value.z, to.z + i, count);
}

HWY_INLINE Pack3 operator+(const Pack3& a, const Pack3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Pack3 operator-(const Pack3& a, const Pack3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Pack3 operator*(Pack s, const Pack3& a) {
    return {s * a.x, s * a.y, s * a.z};
}
HWY_INLINE Pack dot(const Pack3& a, const Pack3& b) {
    return MulAdd(a.z, b.z, MulAdd(a.y, b.y, a.x * b.x));
}
/// |a|² + more
HWY_INLINE Pack norm2Plus(const Pack3& a, Pack more) {
    return MulAdd(a.z, a.z, MulAdd(a.y, a.y, MulAdd(a.x, a.x, more)));
}
/// b + s a
HWY_INLINE Pack3 addScaled(const Pack3& b, Pack s, const Pack3& a) {
    return {MulAdd(s, a.x, b.x), MulAdd(s, a.y, b.y), MulAdd(s, a.z, b.z)};
}
/// b - s a
HWY_INLINE Pack3 subScaled(const Pack3& b, Pack s, const Pack3& a) {
    return {NegMulAdd(s, a.x, b.x), NegMulAdd(s, a.y, b.y), NegMulAdd(s, a.z, b.z)};
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

/// 1 / sqrt(x) to 14 bits or better.
HWY_INLINE Pack roughInverseRoot(Pack x) {
    return Pack{_mm512_rsqrt14_pd(x.raw)};
}

// With y the estimate and e = 1 - x y², the exact powers are y (1 - e)^-1/2 and y³ (1 - e)^-3/2; |e| is about 1e-4.
HWY_INLINE Pack inverseRoot(Pack x) {
    const Pack y = roughInverseRoot(x), e = NegMulAdd(x * y, y, all(1));
    return MulAdd(y * e, MulAdd(MulAdd(e, all(0.3125), all(0.375)), e, all(0.5)), y);
}
HWY_INLINE Pack inverseCube(Pack x) {
    const Pack y = roughInverseRoot(x), y2 = y * y, e = NegMulAdd(x, y2, all(1));
    return y2 * y * MulAdd(MulAdd(MulAdd(e, all(2.1875), all(1.875)), e, all(1.5)), e, all(1));
}

#else

HWY_INLINE Pack inverseRoot(Pack x) {
    return all(1) / hn::Sqrt(x);
}
HWY_INLINE Pack inverseCube(Pack x) {
    return all(1) / (x * hn::Sqrt(x));
}

#endif

/// `value`, but zero in the lane whose row is `row`.
HWY_INLINE Pack exceptRow(Pack rows, std::ptrdiff_t row, Pack value) {
    return hn::IfThenZeroElse(rows == all(static_cast<double>(row)), value);
}
HWY_INLINE Pack rowsFrom(std::ptrdiff_t first) {
    static constexpr double offsets[widestLanes] = {0, 1, 2, 3, 4, 5, 6, 7};
    return load(offsets) + all(static_cast<double>(first));
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
