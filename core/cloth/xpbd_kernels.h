#pragma once

#include "core/compute/columns.h"

namespace orrery {

/// The most floats in one vector. The planes of a mesh are padded to a multiple of this.
inline constexpr std::ptrdiff_t widestFloatLanes = 2 * widestLanes;

/// A vector quantity is three runs of `slots` numbers: x, y and z.
template <class Real>
struct XpbdArrays {
    std::ptrdiff_t slots;
    /// Positions are measured from here, so that floats hold a small stretch. The nine particles that have one place in
    /// their planes share a base.
    Real* base;
    /// From a base to each of the neighbouring ones that links reach: a plane for each, after an idle one.
    Real* baseGaps;
    Real *position, *previous;
    Real* stride; // velocity, before the fall, times h
    Real* fall;   // outside acceleration times h²
    Real* isFree; // 1 or 0
    /// By lane: the share of a link's stretch by which a free end is moved. It is 0 where there is no link.
    Real* yield;
    /// By lane: how far a free end was moved. Null if not wanted.
    Real* pull;
};

struct XpbdColour {
    std::ptrdiff_t lane, a, b;
    /// Where in `baseGaps` the way from the base of `a` to that of `b` starts; 0 if they share one.
    std::ptrdiff_t baseGap;
    double rest;
    double lag; // viscosity / (k h)
};

/// The sheet's own arrays.
struct XpbdSheet {
    double *position, *velocity, *tension;
    const double* acceleration;
    std::ptrdiff_t lanes;
    /// The first slot of the first plane, and how far apart planes lie.
    std::ptrdiff_t firstSlot, planeStride;
    double h, particleMass;
};

template <class Real>
struct XpbdKernels {
    void (*takeUp)(XpbdArrays<Real>, XpbdSheet);
    /// Remembers the positions, and moves them on by a stride and a fall. If they were `corrected` since the last such
    /// move, the strides first take that in.
    void (*predict)(XpbdArrays<Real>, bool corrected);
    /// One projection of each link (Macklin et al. 2019, equation 7). `links` counts from the start of the colour.
    void (*project)(const XpbdArrays<Real>&, const XpbdColour&, Rows links);
    /// Gives the sheet the state from before the last `predict`.
    void (*handBack)(XpbdArrays<Real>, XpbdSheet);
};

/// The kernels for this processor.
void chooseXpbdKernels(XpbdKernels<float>& floats, XpbdKernels<double>& doubles);

} // namespace orrery
