#include "core/nbody/forces/multipole_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/forces/multipole_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

// The third-order Cartesian expansion of Dehnen 2002, section 3, which holds for the Plummer kernel too.

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

HWY_INLINE Pack3 contract(const Pack* tensor, const Pack3& v) {
    return {dot({tensor[0], tensor[1], tensor[2]}, v), dot({tensor[1], tensor[3], tensor[4]}, v),
            dot({tensor[2], tensor[4], tensor[5]}, v)};
}

/// The field of a monopole and quadrupole at `r` from their centre; `d1` to `d3` are (1/r d/dr)^n of the kernel.
struct CellField {
    Pack d1, d2, d3, potential;
    Pack3 pull;
};

HWY_INLINE CellField cellField(const Pack3& r, Pack gm, const Pack* moments, Pack softening2) {
    const Pack d0 = inverseRoot(norm2Plus(r, softening2)), step = hn::Neg(d0 * d0);
    const Pack d1 = d0 * step, d2 = all(3) * d1 * step, d3 = all(5) * d2 * step;
    const Pack3 turned = contract(moments, r);
    const Pack trace = all(0.5) * (moments[0] + moments[3] + moments[5]), along = all(0.5) * dot(r, turned);
    return {d1, d2, d3, MulAdd(gm, d0, MulAdd(trace, d1, along * d2)),
            addScaled(d2 * turned, MulAdd(gm, d1, MulAdd(trace, d2, along * d3)), r)};
}

void cellFieldKernel(std::span<const Multipole* const> cells, const double* centre, double softening2,
                     LocalField& field) {
    Pack sums[20];
    for (Pack& sum : sums)
        sum = all(0);
    for (std::ptrdiff_t first = 0; first < std::ssize(cells); first += lanes) {
        double rows[10][lanes];
        for (std::ptrdiff_t lane = 0; lane < lanes; ++lane) {
            const bool real = first + lane < std::ssize(cells);
            const Multipole& cell = *cells[real ? first + lane : first];
            for (int k = 0; k < 3; ++k)
                rows[k][lane] = cell.centre[k];
            rows[3][lane] = real ? cell.gm : 0;
            for (int k = 0; k < 6; ++k)
                rows[4 + k][lane] = real ? cell.moments[k] : 0;
        }
        const Pack3 r = all3(centre) - Pack3{load(rows[0]), load(rows[1]), load(rows[2])};
        const Pack gm = load(rows[3]), moments[6] = {load(rows[4]), load(rows[5]), load(rows[6]),
                                                     load(rows[7]), load(rows[8]), load(rows[9])};
        const CellField cell = cellField(r, gm, moments, all(softening2));
        const Pack m1 = gm * cell.d1, m2 = gm * cell.d2, twice = m2 + m2;
        const Pack3 r2 = m2 * r, r3 = gm * cell.d3 * r;
        const Pack xx = MulAdd(r3.x, r.x, m2), yy = MulAdd(r3.y, r.y, m2), zz = MulAdd(r3.z, r.z, m2);
        const Pack terms[20] = {cell.potential,
                                cell.pull.x,
                                cell.pull.y,
                                cell.pull.z,
                                MulAdd(r2.x, r.x, m1),
                                r2.x * r.y,
                                r2.x * r.z,
                                MulAdd(r2.y, r.y, m1),
                                r2.y * r.z,
                                MulAdd(r2.z, r.z, m1),
                                (xx + twice) * r.x,
                                xx * r.y,
                                xx * r.z,
                                yy * r.x,
                                r3.x * r.y * r.z,
                                zz * r.x,
                                (yy + twice) * r.y,
                                yy * r.z,
                                zz * r.y,
                                (zz + twice) * r.z};
#pragma GCC unroll 20
        for (int k = 0; k < 20; ++k)
            sums[k] += terms[k];
    }
    field.potential += total(sums[0]);
    for (int k = 0; k < 3; ++k)
        field.first[k] += total(sums[1 + k]);
    for (int k = 0; k < 6; ++k)
        field.second[k] += total(sums[4 + k]);
    for (int k = 0; k < 10; ++k)
        field.third[k] += total(sums[10 + k]);
}

struct Sum {
    Pack3 pull;
    Pack potential;
};

/// The Taylor series at `offset`. `curvature` receives the third derivative contracted with the offset.
HWY_INLINE Sum expand(const LocalField& field, const Pack3& offset, Pack* curvature) {
    constexpr int thirdOf[6][3] = {{0, 1, 2}, {1, 3, 4}, {2, 4, 5}, {3, 6, 7}, {4, 7, 8}, {5, 8, 9}};
    Pack second[6];
    for (int k = 0; k < 6; ++k) {
        second[k] = all(field.second[k]);
        curvature[k] =
            dot({all(field.third[thirdOf[k][0]]), all(field.third[thirdOf[k][1]]), all(field.third[thirdOf[k][2]])},
                offset);
    }
    const Pack3 first = all3(field.first.data()), linear = contract(second, offset),
                quadratic = contract(curvature, offset);
    return {addScaled(first + linear, all(0.5), quadratic),
            all(field.potential) + dot(offset, addScaled(addScaled(first, all(0.5), linear), all(1.0 / 6), quadratic))};
}

LocalField shiftKernel(const LocalField& field, const double* offset) {
    Pack curvature[6];
    const Sum sum = expand(field, all3(offset), curvature);
    LocalField result = field;
    result.potential = hn::GetLane(sum.potential);
    result.first = {hn::GetLane(sum.pull.x), hn::GetLane(sum.pull.y), hn::GetLane(sum.pull.z)};
    for (int k = 0; k < 6; ++k)
        result.second[k] += hn::GetLane(curvature[k]);
    return result;
}

HWY_INLINE void addNeighbours(const PointMasses& bodies, std::span<const Rows> neighbours, const Pack3& here,
                              Sum& sum) {
    const Pack softening2 = all(bodies.softening2);
    for (const Rows rows : neighbours) {
#pragma GCC unroll 2
        for (auto j = rows.begin; j < rows.end; ++j) {
            const Pack3 toward = all3(bodies.position, j) - here;
            const Pack r2 = norm2Plus(toward, softening2);
            const Pack inverse = hn::IfThenElseZero(r2 > all(0), inverseRoot(r2));
            const Pack depth = all(bodies.gm[j]) * inverse;
            sum.pull = addScaled(sum.pull, depth * (inverse * inverse), toward);
            sum.potential += depth;
        }
    }
}

void leafKernel(const PointMasses& bodies, Rows leaf, const LeafSources& sources, Columns acceleration,
                double* potential) {
    for (auto i = leaf.begin; i < leaf.end; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, leaf.end - i);
        Pack tensor[6];
        Sum sum = expand(*sources.field, here - all3(sources.centre), tensor);
        for (const Multipole* cell : sources.cells) {
            for (int k = 0; k < 6; ++k)
                tensor[k] = all(cell->moments[k]);
            const CellField field =
                cellField(here - all3(cell->centre.data()), all(cell->gm), tensor, all(bodies.softening2));
            sum = {sum.pull + field.pull, sum.potential + field.potential};
        }
        addNeighbours(bodies, sources.neighbours, here, sum);
        addSome3(sum.pull, acceleration, i, leaf.end - i);
        if (potential)
            addSome(sum.potential, potential + i, leaf.end - i);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(cellFieldKernel);
HWY_EXPORT(shiftKernel);
HWY_EXPORT(leafKernel);

void addCellField(std::span<const Multipole* const> cells, const double* centre, double softening2, LocalField& field) {
    HWY_DYNAMIC_DISPATCH(cellFieldKernel)(cells, centre, softening2, field);
}

LocalField shifted(const LocalField& field, const double* offset) {
    return HWY_DYNAMIC_DISPATCH(shiftKernel)(field, offset);
}

void evaluateLeaf(const PointMasses& bodies, Rows leaf, const LeafSources& sources, Columns acceleration,
                  double* potential) {
    HWY_DYNAMIC_DISPATCH(leafKernel)(bodies, leaf, sources, acceleration, potential);
}

} // namespace orrery
#endif
