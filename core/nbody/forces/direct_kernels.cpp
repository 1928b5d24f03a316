#include "core/nbody/forces/direct_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/forces/direct_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/nbody/forces/tide-inl.h"

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

void pullKernel(const PointMasses& bodies, Rows sources, Rows targets, Columns acceleration) {
    for (auto i = targets.begin; i < targets.end; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, targets.end - i);
        const Pack rows = rowsFrom(i), softening2 = all(bodies.softening2);
        Pack3 sum = zero3();
        for (auto j = sources.begin; j < sources.end; ++j) {
            const Pack3 toward = all3(bodies.position, j) - here;
            sum = addScaled(sum, exceptRow(rows, j, all(bodies.gm[j]) * inverseCube(norm2Plus(toward, softening2))),
                            toward);
        }
        addSome3(sum, acceleration, i, targets.end - i);
    }
}

/// The tides of a batch of sources are found once, and serve every layer.
void pullChangesKernel(const PointMasses& shared, std::span<const MassChange> changes, std::ptrdiff_t stride,
                       Rows sources, Rows targets, Columns acceleration) {
    constexpr std::ptrdiff_t batch = 16;
    const PointMasses bodies = shared;
    for (auto i = targets.begin; i < targets.end; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, targets.end - i);
        for (auto first = sources.begin; first < sources.end; first += batch) {
            const auto size = std::min(batch, sources.end - first);
            Tide tides[batch];
            for (std::ptrdiff_t k = 0; k < size; ++k)
                tides[k] = tideExcept(rowsFrom(i), first + k, all3(bodies.position, first + k) - here,
                                      all(bodies.gm[first + k]), bodies.softening2);
            for (std::ptrdiff_t layer = stride; const MassChange& change : changes) {
                const Pack3 own = loadSome3(bodies.position, layer + i, targets.end - i);
                Pack3 sum = zero3();
                for (std::ptrdiff_t k = 0; k < size; ++k)
                    sum = tides[k].added(sum, all3(bodies.position, layer + first + k) - own);
                for (std::ptrdiff_t k = 0; change.gm && k < size; ++k)
                    sum = tides[k].addedByMass(sum, all(change.gm[first + k]));
                for (std::ptrdiff_t k = 0; change.softening2 != 0 && k < size; ++k)
                    sum = addScaled(sum, all(change.softening2 / 2) * tides[k].along, tides[k].r);
                addSome3(sum, acceleration, layer + i, targets.end - i);
                layer += stride;
            }
        }
    }
}

/// The lanes hold the sources, of which none is a target.
void pullOnFewKernel(const PointMasses& shared, Rows sources, Rows targets, Columns acceleration) {
    const PointMasses bodies = shared;
    for (auto i = targets.begin; i < targets.end; ++i) {
        const Pack3 here = all3(bodies.position, i);
        Pack3 sum = zero3();
        for (auto j = sources.begin; j < sources.end; j += lanes) {
            const auto left = sources.end - j;
            const Pack3 toward = loadSome3(bodies.position, j, left) - here;
            const Pack gm = left >= lanes ? load(bodies.gm + j)
                                          : hn::IfThenElseZero(hn::FirstN(tag, left), loadSome(bodies.gm + j, left));
            sum = addScaled(sum, gm * inverseCube(norm2Plus(toward, all(bodies.softening2))), toward);
        }
        acceleration.x[i] += total(sum.x);
        acceleration.y[i] += total(sum.y);
        acceleration.z[i] += total(sum.z);
    }
}

void potentialKernel(const PointMasses& bodies, Rows sources, Rows targets, double* potential) {
    for (auto i = targets.begin; i < targets.end; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, targets.end - i);
        const Pack rows = rowsFrom(i), softening2 = all(bodies.softening2);
        Pack sum = all(0);
        for (auto j = sources.begin; j < sources.end; ++j)
            sum = MulAdd(all(bodies.gm[j]),
                         exceptRow(rows, j, inverseRoot(norm2Plus(all3(bodies.position, j) - here, softening2))), sum);
        addSome(sum, potential + i, targets.end - i);
    }
}

void screenedPullKernel(const PointMasses& shared, const Screening& screening, std::span<const Rows> sources,
                        Rows targets, Columns acceleration) {
    const PointMasses bodies = shared;
    const double alpha2 = screening.alpha * screening.alpha;
    double series[screeningTerms];
    for (int k = 0; k < screeningTerms; ++k)
        series[k] = screening.series[k] * screening.alpha * alpha2;
    const Pack softening2 = all(bodies.softening2), reach2 = all(screening.reach * screening.reach);
    for (auto i = targets.begin; i < targets.end; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, targets.end - i);
        Pack3 sum = zero3();
        for (const Rows run : sources) {
            for (auto j = run.begin; j < run.end; ++j) {
                const Pack3 toward = all3(bodies.position, j) - here;
                const Pack r2 = norm2Plus(toward, softening2), u = all(alpha2) * r2, u2 = u * u;
                Pack even = all(series[screeningTerms - 1]), odd = all(0);
#pragma GCC unroll 4
                for (int k = screeningTerms - 3; k >= 0; k -= 2) {
                    even = MulAdd(even, u2, all(series[k]));
                    odd = MulAdd(odd, u2, all(series[k + 1]));
                }
                const Pack strength = all(bodies.gm[j]) * (inverseCube(r2) - MulAdd(odd, u, even));
                sum = addScaled(sum, hn::IfThenElseZero(hn::And(r2<reach2, r2> all(0)), strength), toward);
            }
        }
        addSome3(sum, acceleration, i, targets.end - i);
    }
}

/// Four bodies at a time meet each vector of the others, so that its sum is loaded and stored once for all four.
void mutualPullKernel(const PointMasses& bodies, Rows first, Rows second, Columns acceleration) {
    constexpr int group = 4;
    const ConstColumns position = bodies.position;
    const double* gm = bodies.gm;
    const Pack softening2 = all(bodies.softening2);
    for (auto i = first.begin; i < first.end; i += group) {
        Pack3 sums[group] = {zero3(), zero3(), zero3(), zero3()};
        for (auto j = second.begin; j < second.end; j += lanes) {
            const Pack3 there = load3(position, j);
            Pack3 toward[group];
            Pack cube[group];
#pragma GCC unroll 4
            for (int k = 0; k < group; ++k) {
                toward[k] = there - all3(position, i + k);
                cube[k] = norm2Plus(toward[k], softening2);
            }
#pragma GCC unroll 4
            for (Pack& distance2 : cube)
                distance2 = inverseCube(distance2);
            Pack3 reaction = load3(acceleration, j);
#pragma GCC unroll 4
            for (int k = 0; k < group; ++k) {
                sums[k] = addScaled(sums[k], load(gm + j) * cube[k], toward[k]);
                reaction = subScaled(reaction, all(gm[i + k]) * cube[k], toward[k]);
            }
            store3(reaction, acceleration, j);
        }
        for (int k = 0; k < group; ++k) {
            acceleration.x[i + k] += total(sums[k].x);
            acceleration.y[i + k] += total(sums[k].y);
            acceleration.z[i + k] += total(sums[k].z);
        }
    }
}

/// What one source adds in equation 1 of Newhall, Standish and Williams 1983, with beta = gamma = 1. `own` is v² - 4 U
/// of the targets, and `other` is 2 v² - U of the source.
HWY_INLINE Pack3 addPostNewtonian(Pack3 sum, const Pack3& toward, Pack inverse, Pack gm, const Pack3& vi, Pack own,
                                  const Pack3& vj, Pack other, const Pack3& aj) {
    const Pack depth = gm * inverse, pull = depth * inverse * inverse, along = dot(toward, vj),
               radial = along * inverse;
    const Pack factor = MulAdd(all(0.5), dot(toward, aj),
                               NegMulAdd(all(1.5) * radial, radial, NegMulAdd(all(4), dot(vi, vj), own + other)));
    sum = addScaled(sum, all(3.5) * depth, aj);
    sum = addScaled(sum, pull * NegMulAdd(all(4), dot(toward, vi), all(3) * along), vi - vj);
    return addScaled(sum, pull * factor, toward);
}

void relativityKernel(const PointMasses& bodies, const RelativityInput& input, Rows sources, Rows targets,
                      Columns acceleration) {
    const Pack3 frame = all3(input.frameVelocity);
    for (auto i = targets.begin; i < targets.end; i += lanes) {
        const auto count = targets.end - i;
        const Pack3 here = loadSome3(bodies.position, i, count), vi = loadSome3(input.velocity, i, count) + frame;
        const Pack rows = rowsFrom(i), own = NegMulAdd(all(4), loadSome(input.potential + i, count), dot(vi, vi));
        Pack3 sum = zero3();
        for (auto j = sources.begin; j < sources.end; ++j) {
            const Pack3 toward = all3(bodies.position, j) - here, vj = all3(input.velocity, j) + frame;
            sum = addPostNewtonian(sum, toward,
                                   exceptRow(rows, j, inverseRoot(norm2Plus(toward, all(bodies.softening2)))),
                                   all(bodies.gm[j]), vi, own, vj,
                                   hn::MulSub(all(2), dot(vj, vj), all(input.potential[j])), all3(input.newtonian, j));
        }
        addSome3(all(1 / (input.lightSpeed * input.lightSpeed)) * sum, acceleration, i, count);
    }
}

void relativityAmongFewKernel(const PointMasses& shared, const RelativityInput& sharedInput, std::ptrdiff_t massive,
                              std::ptrdiff_t count, Columns acceleration) {
    const PointMasses bodies = shared;
    const RelativityInput input = sharedInput;
    double inverses[fewRelativistic][fewRelativistic], numbers[8][fewRelativistic];
    const Columns position{numbers[0], numbers[1], numbers[2]}, velocity{numbers[3], numbers[4], numbers[5]};
    double *own = numbers[6], *other = numbers[7];
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = loadSome3(bodies.position, i, count - i),
                    v = loadSome3(input.velocity, i, count - i) + all3(input.frameVelocity);
        const Pack rows = rowsFrom(i), v2 = dot(v, v);
        Pack potential = all(0);
        for (std::ptrdiff_t j = 0; j < massive; ++j) {
            const Pack inverse =
                exceptRow(rows, j, inverseRoot(norm2Plus(all3(bodies.position, j) - here, all(bodies.softening2))));
            store(inverse, inverses[j] + i);
            potential = MulAdd(all(bodies.gm[j]), inverse, potential);
        }
        store3(here, position, i);
        store3(v, velocity, i);
        store(NegMulAdd(all(4), potential, v2), own + i);
        store(hn::MulSub(all(2), v2, potential), other + i);
    }
    for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        const Pack3 here = load3(position, i), vi = load3(velocity, i);
        Pack3 sum = zero3();
        for (std::ptrdiff_t j = 0; j < massive; ++j)
            sum = addPostNewtonian(sum, all3(position, j) - here, load(inverses[j] + i), all(bodies.gm[j]), vi,
                                   load(own + i), all3(velocity, j), all(other[j]), all3(input.newtonian, j));
        addSome3(all(1 / (input.lightSpeed * input.lightSpeed)) * sum, acceleration, i, count - i);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(pullKernel);
HWY_EXPORT(pullChangesKernel);
HWY_EXPORT(pullOnFewKernel);
HWY_EXPORT(potentialKernel);
HWY_EXPORT(screenedPullKernel);
HWY_EXPORT(mutualPullKernel);
HWY_EXPORT(relativityKernel);
HWY_EXPORT(relativityAmongFewKernel);

void addPull(const PointMasses& bodies, Rows sources, Rows targets, Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(pullKernel)(bodies, sources, targets, acceleration);
}

void addPullChanges(const PointMasses& bodies, std::span<const MassChange> changes, std::ptrdiff_t stride, Rows sources,
                    Rows targets, Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(pullChangesKernel)(bodies, changes, stride, sources, targets, acceleration);
}

void addPullOfMany(const PointMasses& bodies, Rows sources, Rows targets, Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(pullOnFewKernel)(bodies, sources, targets, acceleration);
}

void addPotential(const PointMasses& bodies, Rows sources, Rows targets, double* potential) {
    HWY_DYNAMIC_DISPATCH(potentialKernel)(bodies, sources, targets, potential);
}

void addScreenedPull(const PointMasses& bodies, const Screening& screening, std::span<const Rows> sources, Rows targets,
                     Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(screenedPullKernel)(bodies, screening, sources, targets, acceleration);
}

void addMutualPull(const PointMasses& bodies, Rows first, Rows second, Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(mutualPullKernel)(bodies, first, second, acceleration);
}

void addRelativityAmongFew(const PointMasses& bodies, const RelativityInput& input, std::ptrdiff_t massive,
                           std::ptrdiff_t count, Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(relativityAmongFewKernel)(bodies, input, massive, count, acceleration);
}

void addRelativity(const PointMasses& bodies, const RelativityInput& input, Rows sources, Rows targets,
                   Columns acceleration) {
    HWY_DYNAMIC_DISPATCH(relativityKernel)(bodies, input, sources, targets, acceleration);
}

} // namespace orrery
#endif
