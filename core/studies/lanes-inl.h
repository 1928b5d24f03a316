// What the kernels of lanes.h share. Included once for each instruction set.
#if defined(ORRERY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ORRERY_LANES_INL_H
#undef ORRERY_LANES_INL_H
#else
#define ORRERY_LANES_INL_H
#endif

#include "core/compute/simd-inl.h"
#include "core/studies/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

using Offset = std::ptrdiff_t;

HWY_INLINE Pack get(const Lanes& from, Offset lane) {
    return load(from.data() + lane);
}
HWY_INLINE void put(Pack value, Lanes& to, Offset lane) {
    store(value, to.data() + lane);
}
HWY_INLINE Pack3 get(const LaneBody& body, int first, Offset lane) {
    return {get(body[first], lane), get(body[first + 1], lane), get(body[first + 2], lane)};
}
HWY_INLINE void put(const Pack3& value, LaneBody& body, int first, Offset lane) {
    put(value.x, body[first], lane);
    put(value.y, body[first + 1], lane);
    put(value.z, body[first + 2], lane);
}
HWY_INLINE Pack3 choose(hn::Mask<Tag> mask, const Pack3& yes, const Pack3& no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y), hn::IfThenElse(mask, yes.z, no.z)};
}

/// The field r / |r|³, and its variation.
struct InverseSquare {
    Pack3 r;
    Pack inverse2, inverse3;

    HWY_INLINE InverseSquare(const Pack3& offset, Pack softening2)
        : r(offset), inverse2(all(1) / norm2Plus(offset, softening2)), inverse3(inverse2 * hn::Sqrt(inverse2)) {}
    /// Still to be multiplied by `inverse3`.
    HWY_INLINE Pack3 varied(const Pack3& change) const {
        return subScaled(change, all(3) * inverse2 * dot(r, change), r);
    }
};

/// Sets the velocity parts of `rates` to Newton's pull and its variation.
template <bool Varied>
HWY_INLINE void attract(const LaneSystems& systems, const LaneBody* state, LaneBody* rates, Offset lane) {
    const Pack softening2 = get(systems.softening, lane) * get(systems.softening, lane);
    const Lanes* gm = systems.gm.data();
    for (Offset i = 0, count = systems.count, massive = systems.massive; i < count; ++i) {
        const Pack3 here = get(state[i], part::position, lane), change = get(state[i], part::positionChange, lane);
        Pack3 pull = zero3(), varied = zero3();
        for (Offset j = 0, sources = i < massive ? std::min(i, systems.major) : massive; j < sources; ++j) {
            const InverseSquare field(get(state[j], part::position, lane) - here, softening2);
            const Pack theirs = get(gm[j], lane) * field.inverse3, ours = get(gm[i], lane) * field.inverse3;
            pull = addScaled(pull, theirs, field.r);
            if (i < massive)
                put(subScaled(get(rates[j], part::velocity, lane), ours, field.r), rates[j], part::velocity, lane);
            if constexpr (Varied) {
                const Pack3 tide =
                    field.varied((i < systems.coupled ? get(state[j], part::positionChange, lane) : zero3()) - change);
                varied = addScaled(varied, theirs, tide);
                if (i < massive)
                    put(subScaled(get(rates[j], part::velocityChange, lane), ours, tide), rates[j],
                        part::velocityChange, lane);
            }
        }
        put(pull, rates[i], part::velocity, lane);
        put(varied, rates[i], part::velocityChange, lane);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
