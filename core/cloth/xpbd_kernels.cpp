#include "core/cloth/xpbd_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/xpbd_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/forces/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void predictKernel(XpbdArrays arrays, ConstColumns acceleration, Rows slots, double step) {
    for (auto i = slots.begin; i < slots.end; i += lanes) {
        const Pack3 position = load3(arrays.position, i);
        store3(position, arrays.previous, i);
        store3(addScaled(position, all(step), addScaled(load3(arrays.velocity, i), all(step), load3(acceleration, i))),
               arrays.position, i);
    }
}

/// The damper reads the velocities from before the step, which are zero at rest, so it adds no static stretch.
void projectKernel(XpbdArrays arrays, XpbdColour colour, Rows links) {
    for (auto i = links.begin; i < links.end; i += lanes) {
        const auto a = colour.a + i, b = colour.b + i;
        const Pack3 from = load3(arrays.position, a), to = load3(arrays.position, b), span = to - from;
        const Pack wa = load(arrays.inverseMass + a), wb = load(arrays.inverseMass + b);
        const Pack yield = load(arrays.intact + colour.lane + i) / (wa + wb + all(colour.compliance));
        const Pack length2 = norm2Plus(span, all(1e-200)), inverse = inverseRoot(length2);
        const Pack stretched =
            MulAdd(all(colour.lag), dot(span, load3(arrays.velocity, b) - load3(arrays.velocity, a)), length2);
        const Pack multiplier = yield * hn::MulSub(stretched, inverse, all(colour.rest)), along = multiplier * inverse;
        store3(addScaled(from, wa * along, span), arrays.position, a);
        store3(subScaled(to, wb * along, span), arrays.position, b);
        store(multiplier * all(colour.inverseStep2), arrays.tension + colour.lane + i);
    }
}

void velocityKernel(XpbdArrays arrays, Rows slots, double step) {
    for (auto i = slots.begin; i < slots.end; i += lanes)
        store3(all(1 / step) * (load3(arrays.position, i) - load3(arrays.previous, i)), arrays.velocity, i);
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(predictKernel);
HWY_EXPORT(projectKernel);
HWY_EXPORT(velocityKernel);

void predictPositions(const XpbdArrays& arrays, ConstColumns acceleration, Rows slots, double step) {
    HWY_DYNAMIC_DISPATCH(predictKernel)(arrays, acceleration, slots, step);
}

void projectLinks(const XpbdArrays& arrays, const XpbdColour& colour, Rows links) {
    HWY_DYNAMIC_DISPATCH(projectKernel)(arrays, colour, links);
}

void deriveVelocities(const XpbdArrays& arrays, Rows slots, double step) {
    HWY_DYNAMIC_DISPATCH(velocityKernel)(arrays, slots, step);
}

} // namespace orrery
#endif
