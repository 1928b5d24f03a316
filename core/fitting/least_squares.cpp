#include "core/fitting/least_squares.h"

#include <Eigen/SVD>
#include <optional>
#include <unsupported/Eigen/LevenbergMarquardt>

namespace orrery {
namespace {

/// The problem as Eigen takes it: the offsets of the free numbers from `base`.
struct FreeNumbers : Eigen::DenseFunctor<double> {
    FreeNumbers(const SquaresProblem& whole, const SquaresSolution& now, std::vector<Index> which)
        : DenseFunctor(static_cast<int>(which.size()),
                       static_cast<int>(std::max(now.residuals.size(), std::ssize(which)))),
          problem(whole), present(now), base(now.point), free(std::move(which)) {}

    Scalars unbounded(const Scalars& offsets) const {
        Scalars point = base;
        point(free) += offsets;
        return point;
    }
    Scalars pointAt(const Scalars& offsets) const {
        return unbounded(offsets).cwiseMax(problem.low).cwiseMin(problem.high);
    }

    int operator()(const Scalars& offsets, Scalars& residuals) {
        const Scalars point = pointAt(offsets);
        if (point != present.point)
            latest = {problem.evaluate(point, false), point};
        const Scalars& found = point == present.point ? present.residuals : latest.residuals;
        residuals.setZero(values());
        if (found.size() > 0 && found.allFinite())
            residuals.head(found.size()) = found;
        else
            residuals.setConstant(1e100);
        return 0;
    }
    int df(const Scalars& /*offsets*/, Eigen::MatrixXd& jacobian) const {
        jacobian.setZero(values(), inputs());
        jacobian.topRows(present.jacobian.rows()) = present.jacobian(Eigen::all, free);
        return 0;
    }

    const SquaresProblem& problem;
    const SquaresSolution& present;
    Scalars base;
    std::vector<Index> free;
    SquaresSolution latest;
};

std::vector<Index> freeAt(const SquaresProblem& problem, const SquaresSolution& now) {
    std::vector<Index> free;
    for (Index k = 0; k < now.point.size(); ++k) {
        const double slope = now.jacobian.col(k).dot(now.residuals);
        if (!(now.point[k] <= problem.low[k] && slope >= 0) && !(now.point[k] >= problem.high[k] && slope <= 0))
            free.push_back(k);
    }
    return free;
}

/// What a full step of Gauss and Newton's would take off the sum of squares.
double gainAt(const SquaresSolution& now, const std::vector<Index>& free, double leastEffect) {
    if (free.empty())
        return 0;
    const Eigen::MatrixXd jacobian = now.jacobian(Eigen::all, free);
    return ((jacobian * linearErrorsOf(jacobian, leastEffect).factor).transpose() * now.residuals).squaredNorm();
}

} // namespace

LinearErrors linearErrorsOf(const Eigen::MatrixXd& jacobian, double leastEffect) {
    const Index count = jacobian.cols();
    const Scalars scales = jacobian.colwise().norm().transpose().cwiseMax(1e-150).cwiseInverse();
    // The normal equations would square the condition, which a long arc cannot afford.
    Eigen::MatrixXd scaled = Eigen::MatrixXd::Zero(std::max(count, jacobian.rows()), count);
    scaled.topRows(jacobian.rows()) = jacobian * scales.asDiagonal();
    const Eigen::MatrixXd triangle = scaled.householderQr().matrixQR().topRows(count).triangularView<Eigen::Upper>();
    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> parts(triangle, Eigen::ComputeFullV);
    const Scalars sigmas =
        (parts.singularValues().array() > leastEffect).select(parts.singularValues().cwiseInverse(), 0);
    const Eigen::MatrixXd factor = scales.asDiagonal() * parts.matrixV() * sigmas.asDiagonal();
    LinearErrors errors{factor * factor.transpose(),
                        factor,
                        scales.array().log().sum() + sigmas.cwiseMax(1e-3).array().log().sum(),
                        {}};
    for (Index k = 0; k < count; ++k)
        if ((sigmas.array() == 0).select(parts.matrixV().row(k).transpose().cwiseAbs2(), 0).sum() > 1e-4)
            errors.degenerate.push_back(k);
    return errors;
}

SquaresSolution minimiseSquares(const SquaresProblem& given, Scalars start) {
    SquaresProblem problem = given;
    if (problem.low.size() == 0)
        problem.low = -(problem.high = Scalars::Constant(start.size(), INFINITY));
    start = start.cwiseMax(problem.low).cwiseMin(problem.high);
    SquaresSolution now{problem.evaluate(start, true), start};
    std::optional<FreeNumbers> numbers;
    std::optional<Eigen::LevenbergMarquardt<FreeNumbers>> method;
    Scalars offsets;
    for (int round = 0; now.residuals.allFinite() && now.jacobian.allFinite(); ++round) {
        const std::vector<Index> free = freeAt(problem, now);
        // Where the residuals are larger than their uncertainties, so are the errors of the result.
        const double gain = gainAt(now, free, problem.leastEffect) /
                            std::max(1.0, now.squares() / static_cast<double>(now.residuals.size()));
        now.hasConverged = gain < problem.tolerance;
        if (now.hasConverged || round == problem.mostRounds)
            break;
        if (!numbers || numbers->free != free || numbers->unbounded(offsets) != now.point) {
            method.emplace(numbers.emplace(problem, now, free));
            method->setFactor(1e30); // the first try is a full step
            method->setFtol(1e-14);
            method->setMaxfev(100'000);
            method->minimizeInit(offsets = Scalars::Zero(std::ssize(free)));
        }
        method->minimizeOneStep(offsets);
        const Scalars point = numbers->pointAt(offsets);
        if (point == now.point) { // the rest is lost in the model's own noise, or the step is stuck
            now.hasConverged = gain < std::max(problem.tolerance, 0.05);
            break;
        }
        const bool isKnown = numbers->latest.point == point && numbers->latest.jacobian.size() > 0;
        now = isKnown ? numbers->latest : SquaresSolution{problem.evaluate(point, true), point};
    }
    return now;
}

} // namespace orrery
