#pragma once

#include "core/base/vectors.h"

#include <functional>

namespace orrery {

/// Residuals in units of their uncertainties, which are NaN where the model has no answer, and their derivatives.
struct Linearisation {
    Scalars residuals;
    Eigen::MatrixXd jacobian;
};

struct SquaresProblem {
    /// It may leave out the Jacobian unless that is asked for.
    std::function<Linearisation(const Scalars& point, bool withJacobian)> evaluate;
    /// Empty for none. A number whose bounds are equal stays as it is.
    Scalars low = {}, high = {};
    int mostRounds = 100;
    /// It has converged when a full step would lower the sum of squares by less than this.
    double tolerance = 1e-4;
    /// See `linearErrorsOf`.
    double leastEffect = 1e-10;
};

struct SquaresSolution : Linearisation {
    Scalars point;
    bool hasConverged = false;

    double squares() const { return residuals.allFinite() ? residuals.squaredNorm() : INFINITY; }
};

/// Levenberg and Marquardt's method, as in MINPACK, on the numbers that no bound holds back.
SquaresSolution minimiseSquares(const SquaresProblem& given, Scalars start);

struct LinearErrors {
    /// The covariance is the factor times its transpose.
    Eigen::MatrixXd covariance, factor;
    /// The logarithm of the factor's determinant.
    double logVolume = 0;
    /// The numbers that can change together, or alone, with no effect. Their rows of the covariance mean nothing.
    std::vector<Index> degenerate;
};
/// With the Jacobian's columns scaled to 1, a direction whose effect is below `leastEffect` has none.
LinearErrors linearErrorsOf(const Eigen::MatrixXd& jacobian, double leastEffect = 1e-10);

} // namespace orrery
