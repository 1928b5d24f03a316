// Vectors of floats, for the contact kernels. It is included once for each instruction set, as simd-inl.h is.
#if defined(ORRERY_FLOAT_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_FLOAT_LANES_INL_H
#undef ORRERY_FLOAT_LANES_INL_H
#else
#define ORRERY_FLOAT_LANES_INL_H
#endif

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

using FloatTag = hn::CappedTag<float, 8>;
using Floats = hn::Vec<FloatTag>;
using FloatMask = hn::Mask<FloatTag>;
constexpr FloatTag floatTag;
constexpr auto floatLanes = static_cast<std::ptrdiff_t>(hn::MaxLanes(floatTag));

HWY_INLINE Floats floats(float value) {
    return hn::Set(floatTag, value);
}
HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(floatTag, from);
}
HWY_INLINE void store(Floats value, float* to) {
    hn::StoreU(value, floatTag, to);
}
HWY_INLINE unsigned bitsOf(FloatMask mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(floatTag, mask, bits);
    return bits[0];
}

struct Floats3 {
    Floats x, y, z;
};

/// The three lie `stride` apart.
HWY_INLINE Floats3 load3(const float* from, std::ptrdiff_t stride) {
    return {load(from), load(from + stride), load(from + 2 * stride)};
}
HWY_INLINE void store3(const Floats3& value, float* to, std::ptrdiff_t stride) {
    store(value.x, to);
    store(value.y, to + stride);
    store(value.z, to + 2 * stride);
}
HWY_INLINE Floats3 floats3(float value) {
    return {floats(value), floats(value), floats(value)};
}
HWY_INLINE Floats3 operator+(const Floats3& a, const Floats3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Floats3 operator-(const Floats3& a, const Floats3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Floats3 operator*(Floats s, const Floats3& a) {
    return {s * a.x, s * a.y, s * a.z};
}
HWY_INLINE Floats dot(const Floats3& a, const Floats3& b) {
    return MulAdd(a.z, b.z, MulAdd(a.y, b.y, a.x * b.x));
}
HWY_INLINE Floats3 cross(const Floats3& a, const Floats3& b) {
    return {NegMulAdd(a.z, b.y, a.y * b.z), NegMulAdd(a.x, b.z, a.z * b.x), NegMulAdd(a.y, b.x, a.x * b.y)};
}
/// b - s a
HWY_INLINE Floats3 subScaled(const Floats3& b, Floats s, const Floats3& a) {
    return {NegMulAdd(s, a.x, b.x), NegMulAdd(s, a.y, b.y), NegMulAdd(s, a.z, b.z)};
}
HWY_INLINE Floats3 lesser(const Floats3& a, const Floats3& b) {
    return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)};
}
HWY_INLINE Floats3 greater(const Floats3& a, const Floats3& b) {
    return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)};
}
HWY_INLINE Floats3 magnitudes(const Floats3& a) {
    return {Abs(a.x), Abs(a.y), Abs(a.z)};
}
HWY_INLINE Floats3 either(FloatMask first, const Floats3& a, const Floats3& b) {
    return {hn::IfThenElse(first, a.x, b.x), hn::IfThenElse(first, a.y, b.y), hn::IfThenElse(first, a.z, b.z)};
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
