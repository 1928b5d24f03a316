#include "core/nbody/forces/neighbour_kernels.h"

#include <algorithm>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/forces/neighbour_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

// A leaf has few bodies and many sources, so here the sources fill the lanes.

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

using FloatTag = hn::CappedTag<float, 2 * widestLanes>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floatTag;
constexpr auto floatLanes = static_cast<std::ptrdiff_t>(hn::MaxLanes(floatTag));

/// In leaf units. Closer pairs lose their separation to rounding, and the powers of farther ones underflow.
constexpr float nearest = 1e-3F, farthest = 1e4F;

HWY_INLINE Floats splat(float value) {
    return hn::Set(floatTag, value);
}

HWY_INLINE Floats floatInverseRoot(Floats x) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Floats{_mm512_rsqrt14_ps(x.raw)};
#else
    return splat(1) / hn::Sqrt(x);
#endif
}

/// Sources in columns: x, y, z, GM, and for cells the six moments.
struct SourceTable {
    float* data;
    std::ptrdiff_t count, stride;

    float* column(int k) const { return data + k * stride; }
    HWY_INLINE Floats at(int k, std::ptrdiff_t row) const { return hn::LoadU(floatTag, column(k) + row); }

    /// Fills the last vector with massless sources outside the leaf, and says whether all are within range.
    HWY_INLINE bool finish(int columns) const {
        for (int k = 0; k < columns; ++k)
            hn::StoreU(splat(k < 3 ? 2 : 0), floatTag, column(k) + count);
        Floats reach = splat(0);
        for (std::ptrdiff_t j = 0; j < count; j += floatLanes)
            reach = hn::Max(reach, Abs(at(0, j)) + Abs(at(1, j)) + Abs(at(2, j)));
        return hn::AllTrue(floatTag, reach < splat(farthest));
    }
};

void listBodies(const PointMasses& bodies, const LeafSources& sources, LeafUnits units, const SourceTable& table) {
    const hn::Rebind<float, Tag> narrow;
    const Pack3 centre = all3(sources.centre);
    const Pack perLength = all(1 / units.length), perGm = all(1 / units.gm);
    std::ptrdiff_t next = 0;
    for (const Rows rows : sources.neighbours) {
        for (auto j = rows.begin; j < rows.end; j += lanes) {
            const Pack3 offset = perLength * (loadSome3(bodies.position, j, rows.end - j) - centre);
            const Pack values[4] = {offset.x, offset.y, offset.z, perGm * loadSome(bodies.gm + j, rows.end - j)};
#pragma GCC unroll 4
            for (int k = 0; k < 4; ++k)
                hn::StoreU(hn::DemoteTo(narrow, values[k]), narrow, table.column(k) + next + (j - rows.begin));
        }
        next += rows.end - rows.begin;
    }
}

void listCells(const LeafSources& sources, LeafUnits units, const SourceTable& table) {
    const double perLength = 1 / units.length, perGm = 1 / units.gm, perMoment = perGm * perLength * perLength;
    for (std::ptrdiff_t j = 0; j < table.count; ++j) {
        const Multipole& cell = *sources.cells[j];
        for (int k = 0; k < 3; ++k)
            table.column(k)[j] = static_cast<float>(perLength * (cell.centre[k] - sources.centre[k]));
        table.column(3)[j] = static_cast<float>(perGm * cell.gm);
        for (int k = 0; k < 6; ++k)
            table.column(4 + k)[j] = static_cast<float>(perMoment * cell.moments[k]);
    }
}

/// One body of the leaf, and its sums by lane.
struct Target {
    Floats x, y, z;
    Floats pullX, pullY, pullZ;

    /// Returns the inverse distances.
    template <bool Quadrupole>
    HWY_INLINE Floats add(const SourceTable& table, std::ptrdiff_t j, Floats softening2) {
        const Floats dx = table.at(0, j) - x, dy = table.at(1, j) - y, dz = table.at(2, j) - z;
        const Floats inverse = floatInverseRoot(MulAdd(dz, dz, MulAdd(dy, dy, MulAdd(dx, dx, softening2))));
        const Floats inverse2 = inverse * inverse, inverse3 = inverse2 * inverse;
        Floats radial = table.at(3, j) * inverse3;
        if constexpr (Quadrupole) { // as in cellField
            const Floats xx = table.at(4, j), xy = table.at(5, j), xz = table.at(6, j), yy = table.at(7, j),
                         yz = table.at(8, j), zz = table.at(9, j);
            const Floats tx = MulAdd(xz, dz, MulAdd(xy, dy, xx * dx)), ty = MulAdd(yz, dz, MulAdd(yy, dy, xy * dx)),
                         tz = MulAdd(zz, dz, MulAdd(yz, dy, xz * dx));
            const Floats along = MulAdd(tz, dz, MulAdd(ty, dy, tx * dx)) * inverse2,
                         d2 = splat(3) * inverse2 * inverse3;
            radial = MulAdd(d2, NegMulAdd(splat(0.5F), xx + yy + zz, splat(2.5F) * along), radial);
            pullX = NegMulAdd(d2, tx, pullX);
            pullY = NegMulAdd(d2, ty, pullY);
            pullZ = NegMulAdd(d2, tz, pullZ);
        }
        pullX = MulAdd(radial, dx, pullX);
        pullY = MulAdd(radial, dy, pullY);
        pullZ = MulAdd(radial, dz, pullZ);
        return inverse;
    }
};

bool roughPullKernel(const PointMasses& bodies, Rows leaf, const LeafSources& sources, LeafUnits units,
                     Columns acceleration) {
    std::ptrdiff_t neighbours = 0;
    for (const Rows rows : sources.neighbours)
        neighbours += rows.end - rows.begin;
    const auto strideFor = [](std::ptrdiff_t count) { return (count / floatLanes + 2) * floatLanes; };
    const auto size = leaf.end - leaf.begin, pointStride = strideFor(neighbours),
               cellStride = strideFor(std::ssize(sources.cells));
    static thread_local std::vector<float> storage;
    storage.resize(std::max<std::size_t>(storage.size(), 4 * pointStride + 10 * cellStride + 3 * size + floatLanes));
    float* const aligned =
        storage.data() + -reinterpret_cast<std::uintptr_t>(storage.data()) / sizeof(float) % floatLanes;
    const SourceTable points{aligned, neighbours, pointStride},
        cells{points.column(4), std::ssize(sources.cells), cellStride}, pulls{cells.column(10), size, size};
    listBodies(bodies, sources, units, points);
    listCells(sources, units, cells);
    if (!points.finish(4) || !cells.finish(10))
        return false;

    const double perLength = 1 / units.length;
    const auto targetAt = [&](std::ptrdiff_t i) HWY_ATTR {
        return Target{splat(static_cast<float>(perLength * (bodies.position.x[i] - sources.centre[0]))),
                      splat(static_cast<float>(perLength * (bodies.position.y[i] - sources.centre[1]))),
                      splat(static_cast<float>(perLength * (bodies.position.z[i] - sources.centre[2]))),
                      splat(0),
                      splat(0),
                      splat(0)};
    };
    const auto keep = [&](const Target& target, std::ptrdiff_t i) HWY_ATTR {
        pulls.column(0)[i - leaf.begin] = hn::GetLane(hn::SumOfLanes(floatTag, target.pullX));
        pulls.column(1)[i - leaf.begin] = hn::GetLane(hn::SumOfLanes(floatTag, target.pullY));
        pulls.column(2)[i - leaf.begin] = hn::GetLane(hn::SumOfLanes(floatTag, target.pullZ));
    };
    const Floats softening2 = splat(static_cast<float>(bodies.softening2 * perLength * perLength));
    Floats closest = splat(0);
    for (auto i = leaf.begin; i < leaf.end; i += 2) { // two bodies share each load
        const auto next = std::min(i + 1, leaf.end - 1);
        Target first = targetAt(i), second = targetAt(next);
        for (std::ptrdiff_t j = 0; j < points.count; j += floatLanes)
            closest = hn::Max(
                closest, hn::Max(first.add<false>(points, j, softening2), second.add<false>(points, j, softening2)));
        for (std::ptrdiff_t j = 0; j < cells.count; j += floatLanes)
            closest = hn::Max(closest,
                              hn::Max(first.add<true>(cells, j, softening2), second.add<true>(cells, j, softening2)));
        keep(first, i);
        keep(second, next);
    }
    if (!hn::AllTrue(floatTag, closest < splat(1 / nearest)))
        return false;
    const double unit = units.gm * perLength * perLength;
    for (std::ptrdiff_t k = 0; k < size; ++k) {
        acceleration.x[leaf.begin + k] += unit * pulls.column(0)[k];
        acceleration.y[leaf.begin + k] += unit * pulls.column(1)[k];
        acceleration.z[leaf.begin + k] += unit * pulls.column(2)[k];
    }
    return true;
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(roughPullKernel);

bool addRoughPull(const PointMasses& bodies, Rows leaf, const LeafSources& sources, LeafUnits units,
                  Columns acceleration) {
    return units.length > 0 && HWY_DYNAMIC_DISPATCH(roughPullKernel)(bodies, leaf, sources, units, acceleration);
}

} // namespace orrery
#endif
