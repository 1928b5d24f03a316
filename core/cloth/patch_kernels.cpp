#include "core/cloth/patch_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/patch_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/cloth/float_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

constexpr float farAway = 1e30F;

struct Range {
    Floats3 low, high;
};

HWY_INLINE Range merged(const Range& a, const Range& b) {
    return {lesser(a.low, b.low), greater(a.high, b.high)};
}
HWY_INLINE Range loadRange(const float* from, std::ptrdiff_t stride) {
    return {load3(from, stride), load3(from + 3 * stride, stride)};
}
HWY_INLINE void storeRange(const Range& range, float* to, std::ptrdiff_t stride) {
    store3(range.low, to, stride);
    store3(range.high, to + 3 * stride, stride);
}

HWY_INLINE void storeAsFloats(Pack value, float* to) {
    const hn::Rebind<float, Tag> d;
    hn::StoreU(hn::DemoteTo(d, value), d, to);
}

/// Edges are taken in doubles, so they keep their digits however far a piece has flown. The particle's own place is
/// left in the box.
void narrowPlane(const PlaneLayout& layout, const PatchSource& source, const PatchShapes& shapes, int column, int row) {
    const std::ptrdiff_t n = layout.slots, size = layout.size, first = layout.slotAt(column, row);
    const Pack scale = all(source.scale);
    for (int axis = 0; axis < 3; ++axis) {
        const double *const along = source.position + axis * n, *const self = along + first,
                            *const right = along + layout.slotAt(column + 1, row),
                            *const below = along + layout.slotAt(column, row + 1),
                            *const far = along + layout.slotAt(column + 1, row + 1);
        float *const edges = shapes.edges + axis * n + first, *const box = shapes.box + axis * n + first;
        const Pack origin = all(source.origin[axis]);
        for (std::ptrdiff_t i = 0; i < size; i += lanes) {
            const Pack at = load(self + i);
            storeAsFloats(hn::Min(hn::Max(scale * (at - origin), all(-1e20)), all(1e20)), box + i);
            storeAsFloats(scale * (load(right + i) - at), edges + i);
            storeAsFloats(scale * (load(below + i) - at), edges + 3 * n + i);
            storeAsFloats(scale * (load(far + i) - at), edges + 6 * n + i);
        }
    }
}

HWY_INLINE Floats3 unitOr0(const Floats3& v, FloatMask wanted) {
    return hn::IfThenElseZero(wanted, floats(1) / hn::Sqrt(dot(v, v) + floats(1e-12F))) * v;
}

HWY_INLINE FloatMask having(const std::int32_t* traits, std::int32_t trait) {
    const hn::RebindToSigned<FloatTag> d;
    return hn::RebindMask(floatTag, hn::TestBit(hn::LoadU(d, traits), hn::Set(d, trait)));
}

HWY_INLINE void addToTile(const Range& range, FloatMask wanted, float* tile, std::ptrdiff_t stride) {
    const Range own{either(wanted, range.low, floats3(farAway)), either(wanted, range.high, floats3(-farAway))};
    storeRange(merged(own, loadRange(tile, stride)), tile, stride);
}

void shapePlane(const PlaneLayout& layout, const PatchSource& source, const PatchShapes& shapes, int plane) {
    const std::ptrdiff_t n = layout.slots, run = layout.stride, size = layout.size, first = layout.first + plane * run;
    float *const edges = shapes.edges + first, *const box = shapes.box + first, *const normals = shapes.normals + first,
                 *const tiles = shapes.tiles;
    const std::int32_t* const traits = source.traits + first;
    for (std::ptrdiff_t i = 0; i < size; i += floatLanes) {
        const Floats3 zero = floats3(0), right = either(having(traits + i, joinedRight), load3(edges + i, n), zero),
                      below = either(having(traits + i, joinedBelow), load3(edges + 3 * n + i, n), zero),
                      far = either(having(traits + i, joinedFar), load3(edges + 6 * n + i, n), zero);
        store3(unitOr0(cross(far, right), having(traits + i, isWholeCell)), normals + i, n);
        store3(unitOr0(cross(below, far), having(traits + i, isWholeCell)), normals + 3 * n + i, n);
        addToTile({lesser(right, far - below), greater(right, far - below)}, having(traits + i, startsCell),
                  tiles + 6 * run + i, run);
        addToTile({lesser(below, far - right), greater(below, far - right)}, having(traits + i, startsCell),
                  tiles + 12 * run + i, run);
        const Floats3 place = load3(box + i, n), rounding = floats(3e-7F) * magnitudes(place);
        const Range around{place - rounding + lesser(lesser(right, below), lesser(far, zero)),
                           place + rounding + greater(greater(right, below), greater(far, zero))};
        storeRange(around, box + i, n);
        addToTile(around, having(traits + i, holdsParticle), tiles + i, run);
    }
}

void patchKernel(const PlaneLayout& layout, const PatchSource& source, const PatchShapes& shapes) {
    for (int range = 0; range < 3; ++range)
        for (std::ptrdiff_t i = 0; i < layout.size; i += floatLanes)
            storeRange({floats3(farAway), floats3(-farAway)}, shapes.tiles + 6 * range * layout.stride + i,
                       layout.stride);
    for (int plane = 0; plane < patchesInTile; ++plane) {
        narrowPlane(layout, source, shapes, plane % 3, plane / 3);
        shapePlane(layout, source, shapes, plane);
    }
}

void flatnessKernel(const PlaneLayout& layout, const std::int32_t* traits, const PatchShapes* ends, float* flatness) {
    const std::ptrdiff_t n = layout.slots;
    const float *const before = ends[0].normals, *const after = ends[1].normals;
    for (int plane = 0; plane < patchesInTile; ++plane) {
        std::ptrdiff_t cells[4];
        for (int k = 0; k < 4; ++k)
            cells[k] = layout.slotAt(plane % 3 - k % 2, plane / 3 - k / 2);
        for (std::ptrdiff_t i = 0; i < layout.size; i += floatLanes) {
            Floats3 sum = floats3(0);
            for (const std::ptrdiff_t cell : cells)
                sum = sum + ((load3(before + cell + i, n) + load3(before + 3 * n + cell + i, n)) +
                             (load3(after + cell + i, n) + load3(after + 3 * n + cell + i, n)));
            Floats least = dot(sum, sum); // which is 0 on a strand
            for (const std::ptrdiff_t cell : cells) {
                const auto ofBoth = [&](const float* normals) HWY_ATTR {
                    return hn::Min(dot(sum, load3(normals, n)), dot(sum, load3(normals + 3 * n, n)));
                };
                const Floats ofCell = hn::Min(ofBoth(before + cell + i), ofBoth(after + cell + i));
                least = hn::IfThenElse(having(traits + cell + i, startsCell), hn::Min(least, ofCell), least);
            }
            store(least / hn::Sqrt(dot(sum, sum) + floats(1e-12F)), flatness + cells[0] + i);
        }
    }
}

/// Two points that lie p columns and q rows apart are p u + q v apart in space, where u and v are means of the links
/// between them, and so lie within the ranges. If |p| ≥ |q|, the vector that is across v picks out most of p from that.
Floats smoothnessOf(const Range& across, const Range& down, float margin) {
    const Floats half = floats(0.5F);
    const Floats3 u = half * (across.low + across.high), v = half * (down.low + down.high), normal = cross(u, v),
                  spread = half * (across.high - across.low + (down.high - down.low));
    const auto keepsApart = [&](const Floats3& picking) HWY_ATTR {
        return dot(normal, normal) - dot(magnitudes(picking), spread) >
               floats(margin) * hn::Sqrt(dot(picking, picking));
    };
    return hn::IfThenElseZero(hn::And(keepsApart(cross(v, normal)), keepsApart(cross(normal, u))), floats(1));
}

void smoothnessKernel(const PlaneLayout& layout, const PatchShapes* ends, float margin, float* smoothness) {
    const std::ptrdiff_t run = layout.stride;
    for (std::ptrdiff_t i = 0; i < layout.size; i += floatLanes) {
        Range links[2][4];
        for (int way = 0; way < 2; ++way) {
            Range* const of = links[way];
            for (int k = 0; k < 4; ++k) {
                const std::ptrdiff_t at = 6 * (way + 1) * run + i + k % 2 + k / 2 * layout.width;
                of[k] = merged(loadRange(ends[0].tiles + at, run), loadRange(ends[1].tiles + at, run));
            }
            of[1] = merged(of[0], of[1]);
            of[2] = merged(of[0], of[2]);
            of[3] = merged(merged(of[1], of[2]), of[3]);
        }
        for (int k = 0; k < 4; ++k)
            store(smoothnessOf(links[0][k], links[1][k], margin), smoothness + k * layout.stride + i);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(patchKernel);
HWY_EXPORT(flatnessKernel);
HWY_EXPORT(smoothnessKernel);

void measurePatches(const PlaneLayout& layout, const PatchSource& source, const PatchShapes& shapes) {
    HWY_DYNAMIC_DISPATCH(patchKernel)(layout, source, shapes);
}

void measureFlatness(const PlaneLayout& layout, const std::int32_t* traits, const PatchShapes* ends, float* flatness) {
    HWY_DYNAMIC_DISPATCH(flatnessKernel)(layout, traits, ends, flatness);
}

void measureSmoothness(const PlaneLayout& layout, const PatchShapes* ends, float margin, float* smoothness) {
    HWY_DYNAMIC_DISPATCH(smoothnessKernel)(layout, ends, margin, smoothness);
}

} // namespace orrery
#endif
