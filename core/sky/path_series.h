#pragma once

#include "core/base/vectors.h"

#include <array>

namespace orrery {

/// A stretch of a path as a Chebyshev series in s, which runs from -1 to 1.
struct PathSeries {
    static constexpr int nodeCount = 8, termCount = 2 * nodeCount;
    using Samples = std::array<Motion, nodeCount>;

    /// Rising, and clear of both ends, where a burn may lie.
    static double node(int k) { return -std::cos((2 * k + 1) * pi / (2 * nodeCount)); }
    /// The series that has these positions and velocities at the nodes. `half` is half of the stretch's time.
    static PathSeries through(const Samples& samples, double half);

    Motion at(double s, double half) const;
    /// The size of the last terms, which bounds the error if the series has converged.
    double tail() const { return terms.rightCols<2>().norm(); }

    Eigen::Matrix<double, 3, termCount> terms;
};

} // namespace orrery
