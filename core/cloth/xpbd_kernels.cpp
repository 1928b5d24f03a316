#include "core/cloth/xpbd_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/xpbd_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/forces/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void predictKernel(XpbdArrays arrays, ConstColumns acceleration, std::ptrdiff_t slots, double step, bool derive) {
    for (std::ptrdiff_t i = 0; i < slots; i += lanes) {
        const Pack3 position = load3(arrays.position, i);
        const Pack3 velocity =
            derive ? all(1 / step) * (position - load3(arrays.previous, i)) : load3(arrays.velocity, i);
        store3(velocity, arrays.velocity, i);
        store3(position, arrays.previous, i);
        store3(addScaled(position, all(step), addScaled(velocity, all(step), load3(acceleration, i))), arrays.position,
               i);
    }
}

/// The part of a projection that waits for a square root.
struct MeasuredLinks {
    Pack3 span;
    Pack stretched, inverse;
};

/// The damper reads the velocities from before the step, which are zero at rest, so it adds no static stretch.
HWY_INLINE MeasuredLinks measureLinks(const XpbdArrays& arrays, const XpbdColour& colour, std::ptrdiff_t i) {
    const auto a = colour.a + i, b = colour.b + i;
    const Pack3 span = load3(arrays.position, b) - load3(arrays.position, a);
    const Pack length2 = norm2Plus(span, all(1e-200));
    return {span, MulAdd(all(colour.lag), dot(span, load3(arrays.velocity, b) - load3(arrays.velocity, a)), length2),
            inverseRoot(length2)};
}

HWY_INLINE void correctLinks(const XpbdArrays& arrays, const XpbdColour& colour, std::ptrdiff_t i,
                             const MeasuredLinks& links) {
    const auto a = colour.a + i, b = colour.b + i;
    const Pack wa = load(arrays.inverseMass + a), wb = load(arrays.inverseMass + b);
    const Pack yield = load(arrays.intact + colour.lane + i) *
                       hn::IfThenElse(wa == wb, all(colour.yieldOfTwo), all(colour.yieldOfOne));
    const Pack multiplier = yield * hn::MulSub(links.stretched, links.inverse, all(colour.rest)),
               along = multiplier * links.inverse;
    const Pack3 from = addScaled(load3(arrays.position, a), wa * along, links.span),
                to = subScaled(load3(arrays.position, b), wb * along, links.span);
    store3(from, arrays.position, a);
    store3(to, arrays.position, b);
    if (arrays.tension != nullptr)
        store(multiplier * all(colour.inverseStep2), arrays.tension + colour.lane + i);
}

/// Each pack is measured while the one before is corrected, so that the processor always has independent work.
void projectKernel(XpbdArrays arrays, XpbdColour colour, Rows links) {
    MeasuredLinks measured = measureLinks(arrays, colour, links.begin);
    for (auto i = links.begin + lanes; i < links.end; i += lanes) {
        const MeasuredLinks next = measureLinks(arrays, colour, i);
        correctLinks(arrays, colour, i - lanes, measured);
        measured = next;
    }
    correctLinks(arrays, colour, links.end - lanes, measured);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(predictKernel);
HWY_EXPORT(projectKernel);

void predictPositions(const XpbdArrays& arrays, ConstColumns acceleration, std::ptrdiff_t slots, double step,
                      bool derive) {
    HWY_DYNAMIC_DISPATCH(predictKernel)(arrays, acceleration, slots, step, derive);
}

void projectLinks(const XpbdArrays& arrays, const XpbdColour& colour, Rows links) {
    HWY_DYNAMIC_DISPATCH(projectKernel)(arrays, colour, links);
}

} // namespace orrery
#endif
