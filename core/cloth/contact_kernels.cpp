#include "core/cloth/contact_kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cloth/contact_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/cloth/float_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// A bit for each of a vector of boxes that may come within `margin` of one box.
HWY_INLINE unsigned nearBoxes(const float* one, const float* many, std::ptrdiff_t stride, float margin) {
    const auto gapAlong = [&](int axis) HWY_ATTR {
        const auto ours = [&](int k) HWY_ATTR { return floats(one[(k + axis) * stride]); };
        const auto theirs = [&](int k) HWY_ATTR { return load(many + (k + axis) * stride); };
        return hn::Max(hn::Min(ours(0) - theirs(3), ours(6) - theirs(9)),
                       hn::Min(theirs(0) - ours(3), theirs(6) - ours(9)));
    };
    return bitsOf(hn::Max(hn::Max(gapAlong(0), gapAlong(1)), gapAlong(2)) <= floats(margin));
}

HWY_INLINE unsigned nearInTile(const TileBoxes& one, int lane, const TileBoxes& many, unsigned wanted, float margin) {
    unsigned bits = 0;
    for (int j = 0; wanted >> j != 0; j += floatLanes)
        bits |= nearBoxes(one.values[0] + lane, many.values[0] + j, TileBoxes::room, margin) << j;
    return bits & wanted;
}

unsigned nearPatchesKernel(const TileBoxes& a, unsigned ofA, const TileBoxes& b, unsigned ofB, float margin,
                           unsigned* near) {
    ofA = nearInTile(b, patchesInTile, a, ofA, margin);
    ofB = nearInTile(a, patchesInTile, b, ofB, margin);
    unsigned found = 0;
    for (unsigned rest = ofB != 0 ? ofA : 0; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        near[i] = nearInTile(a, i, b, ofB, margin);
        found |= (near[i] != 0 ? 1U : 0U) << i;
    }
    return found;
}

void sweepKernel(const SortedBoxes& boxes, float margin, std::size_t most,
                 std::vector<std::pair<std::int32_t, std::int32_t>>& pairs) {
    const float *const begins = boxes.values + movingBoxFloats * boxes.stride, *const ends = begins + boxes.stride;
    for (std::int32_t i = 0; i < boxes.count && pairs.size() <= most; ++i) {
        for (std::int32_t j = i + 1; j < boxes.count && begins[j] - ends[i] <= margin; j += floatLanes) {
            const unsigned within = bitsOf(load(begins + j) - floats(ends[i]) <= floats(margin));
            for (unsigned rest = within & nearBoxes(boxes.values + i, boxes.values + j, boxes.stride, margin);
                 rest != 0; rest &= rest - 1)
                if (const std::int32_t other = j + std::countr_zero(rest); other < boxes.count)
                    pairs.emplace_back(i, other);
        }
    }
}

/// An edge from a patch's particle.
struct MovingEdge {
    Floats3 from, to;
    Floats inverseSquare;
};

HWY_INLINE Floats unitClamp(Floats x) {
    return hn::Min(hn::Max(x, floats(0)), floats(1));
}

HWY_INLINE Floats inverseSquareOf(const Floats3& v) {
    return floats(1) / (dot(v, v) + floats(1e-20F));
}

/// Whether a slab across `line` is wider than the margin at both ends. That proves the parts apart for any line, so it
/// does no harm that floats find the nearest points only roughly.
HWY_INLINE FloatMask isWide(Floats before, Floats after, const Floats3& line, float margin) {
    const Floats least = floats(margin) * hn::Sqrt(dot(line, line) + floats(1e-20F));
    return hn::And(before > least, after > least);
}

/// `offset` leads from the start of `v` to that of `u`.
HWY_INLINE FloatMask edgesStayApart(const MovingEdge& offset, const MovingEdge& u, const MovingEdge& v, float margin) {
    const Floats uv = dot(u.from, v.from), uw = dot(u.from, offset.from), vw = dot(v.from, offset.from),
                 sine2 = NegMulAdd(uv * u.inverseSquare, uv * v.inverseSquare, floats(1));
    Floats s = unitClamp((uv * v.inverseSquare * vw - uw) * u.inverseSquare / hn::Max(sine2, floats(1e-6F)));
    const Floats t = unitClamp(MulAdd(uv, s, vw) * v.inverseSquare);
    s = unitClamp((uv * t - uw) * u.inverseSquare);
    const Floats3 line = subScaled(offset.from + s * u.from, t, v.from);
    const auto width = [&](const Floats3& w, const Floats3& a, const Floats3& b) HWY_ATTR {
        return dot(line, w) + hn::Min(dot(line, a), floats(0)) - hn::Max(dot(line, b), floats(0));
    };
    return isWide(width(offset.from, u.from, v.from), width(offset.to, u.to, v.to), line, margin);
}

/// `offset` leads to the point from the corner where the sides `u` and `v` of the triangle start.
HWY_INLINE FloatMask pointStaysOff(const MovingEdge& offset, const MovingEdge& u, const MovingEdge& v, float margin) {
    const Floats3 &w = offset.from, third = v.from - u.from, normal = cross(u.from, v.from);
    const auto fromSide = [](const Floats3& to, const Floats3& side, Floats inverseSquare)
                              HWY_ATTR { return subScaled(to, unitClamp(dot(to, side) * inverseSquare), side); };
    const auto shorter = [](const Floats3& a, const Floats3& b)
                             HWY_ATTR { return either(dot(a, a) < dot(b, b), a, b); };
    const Floats3 turned = cross(normal, w),
                  ofSides = shorter(shorter(fromSide(w, u.from, u.inverseSquare), fromSide(w, v.from, v.inverseSquare)),
                                    fromSide(w - u.from, third, inverseSquareOf(third)));
    const Floats s = dot(turned, v.from), t = hn::Neg(dot(turned, u.from));
    const FloatMask isOver = hn::And(hn::Min(s, t) > floats(0), s + t < dot(normal, normal));
    const Floats3 line = either(isOver, dot(normal, w) * normal, ofSides);
    const auto width = [&](const Floats3& point, const Floats3& a, const Floats3& b) HWY_ATTR {
        return dot(line, point) - hn::Max(hn::Max(dot(line, a), dot(line, b)), floats(0));
    };
    return isWide(width(w, u.from, v.from), width(offset.to, u.to, v.to), line, margin);
}

void patchPairsKernel(const PatchShapes* ends, std::ptrdiff_t slots, float margin, PatchPairs& pairs) {
    const hn::RebindToSigned<FloatTag> whole;
    for (int first = 0; first < pairs.count; first += floatLanes) {
        MovingEdge edges[2][3];
        for (int side = 0; side < 2; ++side) {
            const auto patches = hn::LoadU(whole, (side == 0 ? pairs.a : pairs.b) + first);
            const auto gathered = [&](const float* x) HWY_ATTR {
                return Floats3{hn::GatherIndex(floatTag, x, patches), hn::GatherIndex(floatTag, x + slots, patches),
                               hn::GatherIndex(floatTag, x + 2 * slots, patches)};
            };
            for (int k = 0; k < 3; ++k) {
                const Floats3 from = gathered(ends[0].edges + 3 * k * slots);
                edges[side][k] = {from, gathered(ends[1].edges + 3 * k * slots), inverseSquareOf(from)};
            }
        }
        const Floats3 from = load3(pairs.offset[0][0] + first, PatchPairs::room),
                      to = load3(pairs.offset[1][0] + first, PatchPairs::room);
        const MovingEdge offsets[2] = {{from, to, floats(0)}, {floats3(0) - from, floats3(0) - to, floats(0)}};
        Floats bits = floats(0);
        for (int k = 0; k < 4; ++k) {
            const MovingEdge* const face = edges[1 - k / 2];
            bits += hn::IfThenZeroElse(pointStaysOff(offsets[k / 2], face[k % 2], face[2], margin),
                                       floats(static_cast<float>(1 << k)));
        }
        for (int i = 0; i < 3; ++i)
            for (int j = 0; j < 3; ++j)
                bits += hn::IfThenZeroElse(edgesStayApart(offsets[0], edges[0][i], edges[1][j], margin),
                                           floats(static_cast<float>(16 << (3 * i + j))));
        hn::StoreU(hn::ConvertTo(whole, bits), whole, pairs.near + first);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(nearPatchesKernel);
HWY_EXPORT(sweepKernel);
HWY_EXPORT(patchPairsKernel);

unsigned findNearPatches(const TileBoxes& a, unsigned ofA, const TileBoxes& b, unsigned ofB, float margin,
                         unsigned* near) {
    return HWY_DYNAMIC_DISPATCH(nearPatchesKernel)(a, ofA, b, ofB, margin, near);
}

void sweepBoxes(const SortedBoxes& boxes, float margin, std::size_t most,
                std::vector<std::pair<std::int32_t, std::int32_t>>& pairs) {
    HWY_DYNAMIC_DISPATCH(sweepKernel)(boxes, margin, most, pairs);
}

void testPatchPairs(const PatchShapes* ends, std::ptrdiff_t slots, float margin, PatchPairs& pairs) {
    HWY_DYNAMIC_DISPATCH(patchPairsKernel)(ends, slots, margin, pairs);
}

} // namespace orrery
#endif
