#include "core/cloth/wind_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/wind_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// The wave is a cubic close to a sine, with a continuous slope.
void gustKernel(Gust gust, ConstColumns position, Columns air, std::ptrdiff_t count) {
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack cycles = dot(load3(position, i), all3(gust.cyclesPerLength)) + all(gust.phase);
        const Pack t = all(2) * (cycles - hn::Round(cycles));
        store3(addScaled(load3(air, i), all(2.598) * t * NegMulAdd(t, t, all(1)), all3(gust.amplitude)), air, i);
    }
}

/// The acceleration of each corner of the triangle with the sides `u` and `v`.
HWY_INLINE Pack3 pushOn(const Pack3& u, const Pack3& v, const Pack3& air, Pack density, double step) {
    const Pack3 twiceArea{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    const Pack area2 = norm2Plus(twiceArea, all(1e-300));
    const Pack rate = density * hn::Sqrt(area2 * dot(air, air)) * all(1.0 / 12);
    // A particle has six triangles. They may take half its speed through the air in a step, so the lightest cloth does
    // not outrun the wind; a cap, unlike an implicit divisor, leaves every other force exact.
    const Pack most = all(1 / (12 * step + 1e-300));
    const Pack normal = hn::Min(all(normalCoefficient) * rate, most),
               tangential = hn::Min(all(tangentialCoefficient) * rate, most);
    return addScaled(tangential * air, (normal - tangential) * dot(air, twiceArea) / area2, twiceArea);
}

void airKernel(AirArrays arrays, CellPlane cells, double density, double step) {
    for (std::ptrdiff_t i = 0; i < cells.count; i += lanes) {
        const auto self = cells.self + i, right = cells.right + i, below = cells.below + i, far = cells.far + i;
        const Pack3 origin = load3(arrays.position, self), diagonal = load3(arrays.position, far) - origin,
                    shared = load3(arrays.flow, self) + load3(arrays.flow, far);
        const Pack3 upper = pushOn(
            diagonal, load3(arrays.position, right) - origin, all(1.0 / 3) * (shared + load3(arrays.flow, right)),
            all(density) * load(arrays.joinedRight + self) * load(arrays.joinedDown + right), step);
        const Pack3 lower = pushOn(
            diagonal, load3(arrays.position, below) - origin, all(1.0 / 3) * (shared + load3(arrays.flow, below)),
            all(density) * load(arrays.joinedDown + self) * load(arrays.joinedRight + below), step);
        store3(load3(arrays.acceleration, self) + (upper + lower), arrays.acceleration, self);
        store3(load3(arrays.acceleration, far) + (upper + lower), arrays.acceleration, far);
        store3(load3(arrays.acceleration, right) + upper, arrays.acceleration, right);
        store3(load3(arrays.acceleration, below) + lower, arrays.acceleration, below);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(gustKernel);
HWY_EXPORT(airKernel);

void addGust(const Gust& gust, ConstColumns position, Columns air, std::ptrdiff_t count) {
    HWY_DYNAMIC_DISPATCH(gustKernel)(gust, position, air, count);
}

void addAirForces(const AirArrays& arrays, const CellPlane& cells, double density, double step) {
    HWY_DYNAMIC_DISPATCH(airKernel)(arrays, cells, density, step);
}

} // namespace orrery
#endif
