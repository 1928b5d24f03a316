#include "core/fitting/correction.h"

#include <Eigen/LU>

namespace orrery {
namespace {

/// Squared residuals above which an observation is rejected, and below which it is taken back.
constexpr double rejectedAbove = 8, recoveredBelow = 7;

/// Carpino, Milani and Chesley 2003, on the linearised problem, so that each round needs no flight. The worst go first,
/// as a gross error pulls its neighbours off too.
std::vector<bool> outliersOf(const TrialOrbit& trial, std::span<const Sightline> lines, Index first,
                             const Eigen::MatrixXd& slopes, const Linearisation& whole) {
    const Index count = std::ssize(lines), priors = whole.residuals.size() - 2 * count;
    Linearisation plain{whole};
    for (Index k = 0; k < count; ++k) {
        const Miss& miss = trial.misses[k];
        plain.residuals.segment<2>(2 * k) = miss.whitening * miss.residual;
        plain.jacobian.middleRows<2>(2 * k) = (miss.whitening * miss.slopes).eval().lazyProduct(slopes);
    }
    std::vector<bool> rejected = trial.isRejected;
    for (int round = 0; round < 40; ++round) {
        Scalars weights = Scalars::Ones(2 * count + priors);
        for (Index k = 0; k < count; ++k)
            weights.segment<2>(2 * k).fill(
                rejected[first + k] || lines[k].isLeftOut || !trial.misses[k].residual.allFinite() ? 0
                                                                                                   : lines[k].weight);
        const Eigen::MatrixXd weighted =
            (weights.replicate(1, slopes.cols()).array() > 0).select(weights.asDiagonal() * plain.jacobian, 0);
        const Eigen::MatrixXd factor = linearErrorsOf(weighted).factor, leverage = plain.jacobian * factor;
        const Scalars left =
            plain.residuals -
            leverage * ((weighted * factor).transpose() *
                        (weights.array() > 0).select(weights.cwiseProduct(plain.residuals), 0).matrix());
        std::vector<double> squares(count), kept;
        double worst = 0;
        for (Index k = 0; k < count; ++k) {
            const double weight2 = squared(weights[2 * k]);
            const Eigen::Matrix2d shared =
                leverage.middleRows<2>(2 * k).lazyProduct(leverage.middleRows<2>(2 * k).transpose());
            const Eigen::Matrix2d spread = 1.0001 * Eigen::Matrix2d::Identity() + (weight2 > 0 ? -weight2 : 1) * shared;
            squares[k] = left.segment<2>(2 * k).dot(spread.inverse() * left.segment<2>(2 * k));
            worst = weight2 > 0 ? std::max(worst, squares[k]) : worst;
            if (!lines[k].isLeftOut && std::isfinite(squares[k]))
                kept.push_back(squares[k]);
        }
        if (kept.size() < 6) // too few to tell which is wrong
            break;
        // The thresholds grow with the median residual, so uncertainties that are all too small make no outliers.
        const auto middle = kept.begin() + std::ssize(kept) / 2;
        std::ranges::nth_element(kept, middle);
        const double scale = std::max(1.0, *middle / (2 * std::numbers::ln2));
        const std::vector<bool> before = rejected;
        for (Index k = 0; k < count; ++k)
            rejected[first + k] =
                !(squares[k] < (before[first + k] ? recoveredBelow * scale
                                                  : std::max(rejectedAbove * scale, worst / (count < 30 ? 1.01 : 4))));
        if (rejected == before)
            break;
    }
    return rejected;
}

} // namespace

SkyCoordinates::SkyCoordinates(const Sightline& line, const PlanetTable& table)
    : axes(line.axes), observer{line.eye, table.at(table.find("Earth"), line.time).velocity} {}

Scalars SkyCoordinates::pointOf(Scalars coordinates) const {
    const double distance = coordinates[2] > 0 ? 1 / coordinates[2] : NAN;
    coordinates[2] = 1;
    coordinates.head<6>() = numbersOf(
        observer +
        Motion{axes.transpose() * coordinates.head<3>(), axes.transpose() * coordinates.segment<3>(3)} * distance);
    return coordinates;
}

Scalars SkyCoordinates::of(Scalars point) const {
    const Motion seen{axes * (point.head<3>() - observer.position), axes * (point.segment<3>(3) - observer.velocity)};
    point.head<6>() = numbersOf(seen) / seen.position.z();
    point[2] = 1 / seen.position.z();
    return point;
}

Eigen::MatrixXd SkyCoordinates::slopesAt(const Scalars& coordinates) const {
    Eigen::MatrixXd slopes = Eigen::MatrixXd::Identity(coordinates.size(), coordinates.size());
    slopes.block<3, 3>(0, 0) = slopes.block<3, 3>(3, 3) = axes.transpose() / coordinates[2];
    slopes.col(2).head<6>() = (numbersOf(observer) - pointOf(coordinates).head<6>()) / coordinates[2];
    return slopes;
}

Correction::Correction(OrbitModel orbits, std::span<const Sightline> arc, const Sightline& reference, Progress report)
    : model(std::move(orbits)), lines(arc), sky(reference, *model.table), progress(std::move(report)) {
    model.time = reference.time;
}

Vec3 Correction::shareOfEscape(const Scalars& point) const {
    const Motion sun = model.table->at(model.table->sun(), model.time);
    return (point.segment<3>(3) - sun.velocity) / std::sqrt(2 * model.table->bodies().forces().gm[model.table->sun()] /
                                                            (point.head<3>() - sun.position).norm());
}

SquaresProblem Correction::problemFor(const TrialOrbit& trial, Rows rows, std::vector<Miss>& misses) const {
    return {[=, this, &trial, &misses](const Scalars& coordinates, bool withJacobian) {
        reportProgress(progress, done);
        const std::span<const Sightline> part = lines.subspan(rows.begin, rows.end - rows.begin);
        const Scalars point = sky.pointOf(coordinates);
        misses = model.misses(point, part, withJacobian);
        Linearisation found{Scalars::Zero(2 * std::ssize(part) + 3),
                            Eigen::MatrixXd::Zero(2 * std::ssize(part) + 3, point.size())};
        for (Index k = 0; k < std::ssize(part); ++k) {
            if (part[k].isLeftOut || trial.isRejected[rows.begin + k])
                continue;
            const Eigen::Matrix2d whitening =
                part[k].weight * (trial.misses.empty() ? misses[k] : trial.misses[k]).whitening;
            found.residuals.segment<2>(2 * k) = whitening * misses[k].residual;
            found.jacobian.middleRows<2>(2 * k) = whitening * misses[k].slopes;
        }
        // A weak prior keeps an arc that says nothing of the speed from running away.
        found.residuals.tail<3>() = shareOfEscape(point);
        for (Index k = 0; k < 6; ++k) {
            const double nudge = 1e-6 * point.segment<3>(k / 3 * 3).norm();
            found.jacobian.col(k).tail<3>() =
                (shareOfEscape(point + nudge * Scalars::Unit(point.size(), k)) - found.residuals.tail<3>()) / nudge;
        }
        found.jacobian = withJacobian ? Eigen::MatrixXd(found.jacobian * sky.slopesAt(coordinates)) : Eigen::MatrixXd();
        return found;
    }};
}

TrialOrbit Correction::corrected(TrialOrbit trial, Rows rows, double tolerance) const {
    const std::span<const Sightline> part = lines.subspan(rows.begin, rows.end - rows.begin);
    trial.misses.clear();
    trial.badness = INFINITY;
    for (int round = 0; round < 6; ++round) {
        std::vector<Miss> misses;
        SquaresProblem problem = problemFor(trial, rows, misses);
        // Each evaluation brings its derivatives, as they cost little more and most steps are taken.
        Scalars latest;
        problem.evaluate = [&, evaluate = problem.evaluate](const Scalars& at, bool) {
            return evaluate(latest = at, true);
        };
        problem.mostRounds = 25;
        problem.tolerance = tolerance;
        const SquaresSolution solution = minimiseSquares(problem, trial.coordinates);
        if (!std::isfinite(solution.squares()) || !solution.jacobian.allFinite())
            return trial;
        if (latest != solution.point)
            problem.evaluate(solution.point, true);
        trial.coordinates = solution.point;
        trial.misses = std::move(misses);
        trial.errors = linearErrorsOf(solution.jacobian);
        trial.hasConverged = solution.hasConverged;
        double sum = 0, count = 0;
        for (std::size_t k = 0; k < part.size(); ++k) {
            sum += part[k].isLeftOut
                       ? 0
                       : std::fmin((trial.misses[k].whitening * trial.misses[k].residual).squaredNorm(), 25);
            count += part[k].isLeftOut ? 0 : 1;
        }
        trial.badness = (sum + solution.residuals.tail<3>().squaredNorm()) / count;
        const std::vector<bool> outliers =
            outliersOf(trial, part, rows.begin, sky.slopesAt(trial.coordinates), solution);
        if (outliers == trial.isRejected || round == 5)
            break;
        trial.isRejected = outliers;
    }
    return trial;
}

} // namespace orrery
