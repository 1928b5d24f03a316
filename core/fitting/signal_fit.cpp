#include "core/base/roots.h"
#include "core/fitting/signal_model.h"
#include "core/formats/overrides.h"
#include "core/model/covariance.h"

namespace orrery {
namespace {

/// With the Jacobian's columns scaled to 1, keys whose joint change has less effect than this are degenerate.
constexpr double leastEffect = 1e-6;

/// The offset and the jitter that make one instrument's velocities likeliest, for the planets as they are.
void settleInstruments(const SignalModel& model, Scalars& point, Scalars& sigmas) {
    const Index count = std::ssize(model.instruments());
    if (count == 0)
        return;
    const std::vector<FitResidual> all = model.compared(point);
    for (Index k = 0; k < count; ++k) {
        const Index offset = model.keyCount() + k, jitter = offset + count;
        const double old = model.hasJitters() ? point[jitter] : 0;
        std::vector<double> residuals, variances;
        for (const FitResidual& one : all) {
            if (one.kind == FitResidual::Kind::velocity && one.observer == model.instruments()[k] &&
                one.status == FitResidual::Status::used) {
                residuals.push_back(one.residual[0]);
                variances.push_back(squared(one.sigma[0]) - squared(old));
            }
        }
        const Eigen::Map<Eigen::ArrayXd> residual(residuals.data(), std::ssize(residuals)),
            variance(variances.data(), std::ssize(variances));
        if (residuals.empty() || !residual.allFinite())
            continue;
        const auto meanWith = [&](double extra) {
            return (residual / (variance + extra)).sum() / (variance + extra).inverse().sum();
        };
        const auto slope = [&](double extra) {
            return (((residual - meanWith(extra)).square() / (variance + extra) - 1) / (variance + extra)).sum();
        };
        const double most = squared(residual.maxCoeff() - residual.minCoeff()),
                     extra = model.hasJitters() ? findZero(slope, 0.0, most, 1e-10 * most) : 0;
        point[offset] += meanWith(extra);
        if (model.hasJitters()) {
            point[jitter] = std::sqrt(extra);
            sigmas[jitter] =
                std::sqrt(extra + std::sqrt(2 / (variance + extra).square().inverse().sum())) - point[jitter];
        }
    }
}

/// Least squares and the jitters take turns, and the step is checked again at each result.
SquaresSolution solve(SignalModel& model, bool freesKeys, Scalars& sigmas, const Progress& progress) {
    SquaresSolution best{{}, model.values()};
    double calls = 0;
    SquaresProblem problem{[&](const Scalars& point, bool withJacobian) {
        reportProgress(progress, 1 - 20 / (20 + ++calls));
        return model.linearised(point, withJacobian);
    }};
    problem.leastEffect = leastEffect;
    problem.mostRounds = freesKeys ? 200 : 0;
    model.chooseStep(best.point, progress);
    const Index solved = model.keyCount() + std::ssize(model.instruments());
    for (int round = 0; round < 30; ++round) {
        const Scalars before = best.point;
        settleInstruments(model, best.point, sigmas);
        const Index jitters = before.size() - solved;
        const bool isSettled =
            ((best.point - before).tail(jitters).array().abs() <= 0.01 * sigmas.tail(jitters).array()).all();
        if (round > 0 && !model.chooseStep(best.point, stageOf(progress, 0.9, 0.9)) && isSettled)
            break;
        problem.low = problem.high = best.point;
        for (Index k = 0; k < solved; ++k)
            std::tie(problem.low[k], problem.high[k]) = std::pair(model.parameters[k].low, model.parameters[k].high);
        best = minimiseSquares(problem, best.point);
    }
    return best;
}

/// For each planet, how much later each transit was than the straight line through them all has it.
void addDelays(std::vector<FitResidual>& all, const Scenario& scenario) {
    std::map<std::string, std::vector<FitResidual*>> planets;
    for (FitResidual& one : all)
        if (one.kind == FitResidual::Kind::transit)
            planets[one.name].push_back(&one);
    const OrderedBodies bodies(scenario);
    for (auto& [name, transits] : planets) {
        std::ranges::sort(transits, {}, &FitResidual::time);
        const Index row = bodies.places[scenario.bodies.find(name)], star = bodies.aboutPrimary(row).source;
        double period = nearestTransit(bodies.body(row).motion - bodies.body(star).motion,
                                       bodies.forces().gm[row] + bodies.forces().gm[star],
                                       scenario.nbody().events.transit.normalized())
                            .period;
        Eigen::ArrayXd numbers = Eigen::ArrayXd::Zero(std::ssize(transits)), times = numbers, weights = numbers;
        for (Index k = 0; k < numbers.size(); ++k) {
            times[k] = transits[k]->time - transits.front()->time;
            weights[k] = transits[k]->status == FitResidual::Status::used ? 1 / squared(transits[k]->sigma[0]) : 0;
            numbers[k] = k == 0 ? 0 : numbers[k - 1] + std::round((times[k] - times[k - 1]) / period);
            period = numbers[k] > 10 ? times[k] / numbers[k] : period;
        }
        numbers -= (weights * numbers).sum() / weights.sum();
        times -= (weights * times).sum() / weights.sum();
        period = (weights * numbers * times).sum() / (weights * numbers.square()).sum();
        for (Index k = 0; k < numbers.size(); ++k)
            transits[k]->delay = times[k] - period * numbers[k];
    }
}

void judge(const std::vector<FitResidual>& residuals, bool hasSolved, FitOutcome& outcome) {
    double count = 0, missed = 0;
    outcome.chi2 = 0;
    for (const FitResidual& one : residuals) {
        if (one.status == FitResidual::Status::leftOut)
            continue;
        outcome.chi2 += squared(one.residual[0] / one.sigma[0]);
        ++count;
        if (one.status == FitResidual::Status::missed && missed++ == 0)
            outcome.warnings.push_back(
                Core::tr("The model has no transit of %1 near that of line %2.").arg(one.name, one.line));
    }
    if (!std::isfinite(outcome.chi2))
        throw Error(Core::tr("The scenario cannot be run as far as the observations."), Error::Cause::runStopped);
    if (missed > 1)
        outcome.warnings.push_back(Core::tr("Observed transits that the model lacks: %1.").arg(missed));
    const double freedom = std::max(1.0, count - static_cast<double>(outcome.parameters.size()));
    if (hasSolved && outcome.chi2 > 1.5 * freedom + 5 * std::sqrt(2 * freedom))
        outcome.warnings.push_back(
            Core::tr("χ² is %1 for %2 degrees of freedom. The model does not fit, or the stated uncertainties are "
                     "too small. The parameters' errors are then too small as well.")
                .arg(formatNumber(outcome.chi2, 4), freedom));
    if (hasSolved && (missed > 0 || outcome.chi2 > 100 * freedom))
        outcome.hasConverged = false;
}

void saveCovariance(const SignalModel& model, const Eigen::MatrixXd& matrix, Scenario& scenario) {
    Covariance covariance{{},
                          scenario.dateAt(scenario.time),
                          matrix.topLeftCorner(model.keyCount(), model.keyCount()),
                          scenario.units,
                          {}};
    Index owner = -1;
    for (Index k = 0; k < model.keyCount(); ++k) {
        covariance.parameters.push_back(model.parameters[k].key);
        owner = owner >= 0 ? owner : splitBodyPath(scenario.bodies, model.parameters[k].key).first;
    }
    dropCovariances(scenario);
    if (owner >= 0)
        scenario.bodies.edit(owner).covariance = std::make_shared<Covariance>(std::move(covariance));
}

} // namespace

FitResult fitSignals(const std::vector<Signal>& observations, const Scenario& guess, const FitRequest& request,
                     const Progress& progress) {
    const auto model = std::make_shared<SignalModel>(observations, guess, request);
    const bool solves = request.solves && model->keyCount() > 0;
    Scalars sigmas = Scalars::Constant(std::ssize(model->parameters), NAN);
    const SquaresSolution best = solve(*model, solves, sigmas, progress);
    FitResult result{model->scenarioAt(best.point), {}, model->compared(best.point), {}};
    addDelays(result.residuals, result.scenario);
    FitOutcome& outcome = result.outcomes.emplace_back(FitOutcome{.name = guess.name,
                                                                  .observations = std::ssize(observations),
                                                                  .parameters = model->parameters,
                                                                  .hasConverged = best.hasConverged || !solves});
    judge(result.residuals, solves, outcome);

    const Index solved = model->keyCount() + std::ssize(model->instruments());
    if (solved > 0 && best.jacobian.allFinite() && (solves || model->keyCount() == 0)) {
        const LinearErrors errors = linearErrorsOf(best.jacobian.leftCols(solved), leastEffect);
        for (Index k = 0; k < solved; ++k) {
            const FitParameter& parameter = model->parameters[k];
            const double sigma = std::sqrt(errors.covariance(k, k));
            if (std::ranges::count(errors.degenerate, k) > 0 ||
                (k < model->keyCount() && sigma > 3 * model->scaleOf(k)))
                outcome.degenerate.push_back(parameter.key);
            else if (outcome.hasConverged)
                sigmas[k] = sigma;
            if (best.point[k] <= parameter.low || best.point[k] >= parameter.high)
                outcome.warnings.push_back(Core::tr("%1 rests on its bound.").arg(parameter.key));
        }
        if (solves && outcome.hasConverged && outcome.degenerate.empty())
            saveCovariance(*model, errors.covariance, result.scenario);
    }
    for (Index k = 0; k < sigmas.size(); ++k)
        std::tie(model->parameters[k].value, model->parameters[k].sigma) = std::pair(best.point[k], sigmas[k]);
    outcome.parameters = model->parameters;
    outcome.model = model;
    return result;
}

} // namespace orrery
