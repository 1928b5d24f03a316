#pragma once

#include "core/base/vectors.h"

// Arrays with layers, as `ForceModel` describes them. `stride` is the number of rows in one layer.

namespace orrery {

/// The same rows in each layer.
std::vector<Index> inEveryLayer(const std::vector<Index>& rows, Index stride, Index layers);

/// The weighted mean of the first rows, and its derivatives, in a row for each layer. `weights` has a column for each
/// layer: the weights, and then their derivatives.
Vectors layeredMean(const Eigen::MatrixXd& weights, const Vectors& values);
State layeredMean(const Eigen::MatrixXd& weights, const State& state);

/// The change of r / |r|³ when r changes by `change`.
inline Vec3 tideOf(const Vec3& r, const Vec3& change) {
    const double r2 = r.squaredNorm();
    return (change - 3 * r.dot(change) / r2 * r) / (r2 * std::sqrt(r2));
}

/// For each layer after the first, the step of a difference along it that moves each body by a small share of its
/// distance and speed from every body with mass. It is 0 if nothing changes.
Scalars differenceSteps(const Scalars& gm, Index massive, const Vectors& position, const Vectors& velocity);
/// The same for one.
double differenceStep(const Scalars& gm, Index massive, const State& state, const State& change);

State stacked(const State& first, const State& second);
State layerOf(const State& state, Index layer, Index stride);

} // namespace orrery
