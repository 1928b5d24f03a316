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

Scalars differenceSteps(const Scalars& gm, Index massive, const Vectors& position, const Vectors& velocity) {
    constexpr double share = 3e-6; // near the cube root of the precision, where rounding and truncation are equal
    const Index count = gm.size(), others = position.rows() / count - 1;
    const auto size2 = [](const Vectors& of, Index i) {
        return squared(of(i, 0)) + squared(of(i, 1)) + squared(of(i, 2));
    };
    const auto apart2 = [](const Vectors& of, Index i, Index j) {
        return squared(of(i, 0) - of(j, 0)) + squared(of(i, 1) - of(j, 1)) + squared(of(i, 2) - of(j, 2));
    };
    const auto inverse = [](double square) { return square > 0 ? 1 / square : 0; };
    Scalars steps = Scalars::Zero(others); // at first the largest shares, squared
    for (Index i = 0; i < count; ++i) {
        const bool isAlone = massive == 0 || count == 1;
        double nearest = isAlone ? inverse(size2(position, i)) : 0, slowest = isAlone ? inverse(size2(velocity, i)) : 0;
        for (Index j = 0; j < std::min(i, massive); ++j) {
            const double nearness = inverse(apart2(position, i, j)),
                         slowness = inverse(apart2(velocity, i, j) + (gm[i] + gm[j]) * std::sqrt(nearness));
            for (Index k = 0, row = count; k < others; ++k, row += count)
                steps[k] = std::max({steps[k], nearness * apart2(position, row + i, row + j),
                                     slowness * apart2(velocity, row + i, row + j)});
            nearest = std::max(nearest, 1e-4 * nearness); // a fixed field feels a shift of both
            slowest = std::max(slowest, 1e-4 * slowness);
        }
        for (Index k = 0, row = count; k < others; ++k, row += count)
            steps[k] = std::max({steps[k], nearest * size2(position, row + i), slowest * size2(velocity, row + i)});
    }
    for (Index k = 0, row = count; k < others; ++k, row += count) {
        const double size = steps[k] > 0 ? std::sqrt(steps[k])
                                         : std::max(position.middleRows(row, count).cwiseAbs().maxCoeff(),
                                                    velocity.middleRows(row, count).cwiseAbs().maxCoeff());
        steps[k] = size > 0 ? share / size : 0;
    }
    return steps;
}

double differenceStep(const Scalars& gm, Index massive, const State& state, const State& change) {
    const State both = stacked(state, change);
    return differenceSteps(gm, massive, both.position, both.velocity)[0];
}

State stacked(const State& first, const State& second) {
    State both(first.size() + second.size());
    both.position << first.position, second.position;
    both.velocity << first.velocity, second.velocity;
    return both;
}

State layerOf(const State& state, Index layer, Index stride) {
    State one;
    one.position = state.position.middleRows(layer * stride, stride);
    one.velocity = state.velocity.middleRows(layer * stride, stride);
    return one;
}

} // namespace orrery
