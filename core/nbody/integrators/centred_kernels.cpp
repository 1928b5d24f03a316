#include "core/nbody/integrators/centred_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/centred_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// With `Minors`, one distance serves both the pull on a minor body and its own pull in return.
template <bool Minors>
HWY_INLINE void centredPullWith(const CentredBodies bodies, Rows rows, Columns pull, double* onMajors) {
    Pack3 reactions[Minors ? mostCentredSources : 1], onCentre = zero3();
    for (std::ptrdiff_t j = 0; Minors && j < bodies.major; ++j)
        reactions[j] = zero3();
    for (auto i = rows.begin; i < rows.end; i += lanes) {
        const Pack3 here = load3(bodies.position, i);
        const Pack numbers = rowsFrom(i), gm = load(bodies.gm + i),
                   minorGm = hn::IfThenZeroElse(numbers < all(static_cast<double>(bodies.major)), gm);
        Pack3 sum = i < bodies.massive ? gm * inverseCube(dot(here, here)) * here : zero3();
        onCentre = onCentre + sum;
        for (std::ptrdiff_t j = 0; j < bodies.major; ++j) {
            if (j == bodies.centre)
                continue;
            const Pack3 toward = all3(bodies.position, j) - here;
            const Pack cube = exceptRow(numbers, j, inverseCube(dot(toward, toward)));
            sum = addScaled(sum, all(bodies.gm[j]) * cube, toward);
            if constexpr (Minors)
                reactions[j] = subScaled(reactions[j], minorGm * cube, toward);
        }
        store3(sum, pull, i);
    }
    const auto report = [=](std::ptrdiff_t j, const Pack3& sum) HWY_ATTR {
        onMajors[3 * j] = total(sum.x);
        onMajors[3 * j + 1] = total(sum.y);
        onMajors[3 * j + 2] = total(sum.z);
    };
    for (std::ptrdiff_t j = 0; Minors && j < bodies.major; ++j)
        report(j, reactions[j]);
    report(bodies.centre, onCentre);
}

void centredPullKernel(const CentredBodies& bodies, Rows rows, Columns pull, double* onMajors) {
    if (bodies.major < bodies.massive && rows.begin < bodies.massive)
        centredPullWith<true>(bodies, rows, pull, onMajors);
    else
        centredPullWith<false>(bodies, rows, pull, onMajors);
}

void centredKickKernel(ConstColumns pull, const double* ofCentre, const double* mu, std::ptrdiff_t count, double time,
                       Columns velocity) {
    const Pack3 centre = all3(ofCentre);
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack span = hn::IfThenElseZero(load(mu + i) > all(0), all(time));
        store3(addScaled(load3(velocity, i), span, load3(pull, i) - centre), velocity, i);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(centredPullKernel);
HWY_EXPORT(centredKickKernel);

void writeCentredPull(const CentredBodies& bodies, Rows rows, Columns pull, double* onMajors) {
    ORRERY_DISPATCH_FOR(rows.end, centredPullKernel)(bodies, rows, pull, onMajors);
}

void addCentredKick(ConstColumns pull, const double* ofCentre, const double* mu, std::ptrdiff_t count, double time,
                    Columns velocity) {
    ORRERY_DISPATCH_FOR(count, centredKickKernel)(pull, ofCentre, mu, count, time, velocity);
}

} // namespace orrery
#endif
