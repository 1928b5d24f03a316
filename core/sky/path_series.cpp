#include "core/sky/path_series.h"

#include <Eigen/LU>

namespace orrery {
namespace {

/// Chebyshev's polynomials, and beside them their derivatives.
using Polynomials = Eigen::Matrix<double, PathSeries::termCount, 2>;

Polynomials polynomialsAt(double s) {
    Polynomials t;
    t.topRows<2>() << 1, 0, s, 1;
    for (int n = 2; n < PathSeries::termCount; ++n) {
        t(n, 0) = 2 * s * t(n - 1, 0) - t(n - 2, 0);
        t(n, 1) = 2 * s * t(n - 1, 1) + (2 * t(n - 1, 0) - t(n - 2, 1));
    }
    return t;
}

} // namespace

PathSeries PathSeries::through(const Samples& samples, double half) {
    static const Eigen::Matrix<double, termCount, termCount> inverse = [] {
        Eigen::MatrixXd conditions(termCount, termCount);
        for (int k = 0; k < nodeCount; ++k)
            conditions.middleCols(2 * k, 2) = polynomialsAt(node(k));
        return Eigen::MatrixXd(conditions.inverse());
    }();
    const Vec3 origin = samples[nodeCount / 2].position; // so that rounding goes with the path's length
    Eigen::Matrix<double, 3, termCount> values;
    for (int k = 0; k < nodeCount; ++k) {
        values.col(2 * k) = samples[k].position - origin;
        values.col(2 * k + 1) = samples[k].velocity * half;
    }
    PathSeries series{values.lazyProduct(inverse)};
    series.terms.col(0) += origin;
    return series;
}

Motion PathSeries::at(double s, double half) const {
    const Polynomials t = polynomialsAt(s);
    Motion sum;
    for (int n = termCount - 1; n >= 0; --n) {
        sum.position += t(n, 0) * terms.col(n);
        sum.velocity += t(n, 1) * terms.col(n);
    }
    return {sum.position, sum.velocity / half};
}

} // namespace orrery
