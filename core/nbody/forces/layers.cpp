#include "core/nbody/forces/layers.h"

namespace orrery {

std::vector<Index> inEveryLayer(const std::vector<Index>& rows, Index stride, Index layers) {
    std::vector<Index> all;
    all.reserve(rows.size() * layers);
    for (Index layer = 0; layer < layers; ++layer)
        for (const Index row : rows)
            all.push_back(layer * stride + row);
    return all;
}

Vectors layeredMean(const Eigen::MatrixXd& weights, const Vectors& values) {
    const Index layers = weights.cols(), stride = values.rows() / layers, count = weights.rows();
    const double whole = weights.col(0).sum();
    Vectors mean(layers, 3);
    for (Index layer = 0; layer < layers; ++layer) {
        Eigen::RowVector3d sum = Eigen::RowVector3d::Zero();
        for (Index i = 0; i < count; ++i) {
            sum += weights(i, 0) * values.row(layer * stride + i);
            if (layer > 0)
                sum += weights(i, layer) * (values.row(i) - mean.row(0));
        }
        mean.row(layer) = sum / whole;
    }
    return mean;
}

State layeredMean(const Eigen::MatrixXd& weights, const State& state) {
    State mean;
    mean.position = layeredMean(weights, state.position);
    mean.velocity = layeredMean(weights, state.velocity);
    return mean;
}

double differenceStep(const Scalars& gm, Index massive, const State& state, const State& change) {
    constexpr double share = 3e-6; // near the cube root of the precision, where rounding and truncation are equal
    double relative2 = 0;
    const auto weigh = [&](const Motion& motion, const Motion& moved, double leastSpeed2) {
        if (const double r2 = motion.position.squaredNorm(); r2 > 0)
            relative2 = std::max(relative2, moved.position.squaredNorm() / r2);
        if (const double v2 = motion.velocity.squaredNorm() + leastSpeed2; v2 > 0)
            relative2 = std::max(relative2, moved.velocity.squaredNorm() / v2);
    };
    for (Index i = 0; i < state.size(); ++i) {
        if (massive == 0 || state.size() == 1)
            weigh(state[i], change[i], 0);
        for (Index j = 0; j < std::min(i, massive); ++j) {
            const Motion apart = state[i] - state[j];
            const double orbital2 = (gm[i] + gm[j]) / apart.position.norm();
            weigh(apart, change[i] - change[j], orbital2);
            weigh(apart, change[i] * 1e-2, orbital2); // a fixed field feels a shift of both
        }
    }
    const double largest = std::max(change.position.cwiseAbs().maxCoeff(), change.velocity.cwiseAbs().maxCoeff());
    return relative2 > 0 ? share / std::sqrt(relative2) : largest > 0 ? share / largest : 0;
}

State layerOf(const State& state, Index layer, Index stride) {
    State one;
    one.position = state.position.middleRows(layer * stride, stride);
    one.velocity = state.velocity.middleRows(layer * stride, stride);
    return one;
}

} // namespace orrery
