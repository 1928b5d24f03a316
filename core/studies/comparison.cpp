#include "core/studies/comparison.h"

#include "core/base/stopwatch.h"

namespace orrery {
namespace {

/// The settings with `auto`, and a step or tolerance of 0, replaced by what they stand for.
IntegratorSettings settled(Scenario scenario, const IntegratorSettings& settings) {
    scenario.integrator = settings;
    const MethodReport report = Run(scenario, Estimate::off).snapshot(false).report;
    return {report.method, report.adaptive ? 0 : report.step, report.tolerance};
}

bool hasCrowdReference(const Scenario& scenario) {
    return scenario.isCloth() || scenario.bodies.size() > 1000;
}

Trial runReference(Scenario scenario, const std::vector<IntegratorSettings>& methods, double until, int intervals,
                   const Progress& progress, bool extended = false) {
    scenario.pastErrors.reset(); // all start from the same state
    IntegratorSettings settings{extended ? referenceMethod().id : "ias15"};
    if (hasCrowdReference(scenario)) {
        settings = settled(scenario, {});
        settings.tolerance /= 100;
        for (const IntegratorSettings& method : methods)
            if (method.step > 0 && settings.step > 0)
                settings.step = std::min(settings.step, 4 * method.step);
        settings.step /= 8;
    }
    Trial reference = runTrial(scenario, settings, until, intervals, progress, Estimate::on);
    if (!reference.reachedEnd())
        throw Error(Core::tr("The reference run failed. %1").arg(reference.failure),
                    reference.samples.empty() ? Error::Cause::badInput : Error::Cause::runStopped);
    return reference;
}

double fittedOrder(const std::vector<WorkPoint>& points, double size) {
    std::vector<double> x, y;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool stalled = i > 0 && points[i].error > 0.8 * points[i - 1].error && points[i].error < 1e-7 * size;
        if (stalled || points[i].error < 1e-13 * size)
            break;
        if (!(points[i].error <= 0.1 * size))
            continue;
        x.push_back(std::log(points[i].steps));
        y.push_back(-std::log(points[i].error));
    }
    return fittedSlope(x, y);
}

} // namespace

double positionError(const Snapshot& trial, const Snapshot& reference, Index row) {
    const Index other = reference.rowIn(trial, row);
    return other < 0 ? NAN : (trial.state.position.row(other) - reference.state.position.row(row)).norm();
}

PositionError worstPositionError(const Snapshot& trial, const Snapshot& reference) {
    for (const auto& [one, other] : {std::pair(&reference, &trial), {&trial, &reference}})
        for (Index row = 0; row < one->state.size(); ++row)
            if (one->rowIn(*other, row) < 0)
                return {NAN, one->nameAt(row)};
    Index worst = -1;
    double largest = 0;
    for (Index row = 0; row < reference.state.size(); ++row)
        if (const double distance = positionError(trial, reference, row); distance > largest || worst < 0)
            std::tie(worst, largest) = std::pair(row, distance);
    return {largest, worst < 0 ? "" : reference.nameAt(worst)};
}

Trial runTrial(const Scenario& scenario, const IntegratorSettings& settings, double until, int intervals,
               const Progress& progress, Estimate estimate) {
    Trial trial{settings, {}, 0, ""};
    Scenario variant = scenario;
    variant.integrator = settings;
    variant.resume.reset();
    try {
        Run run(variant, estimate);
        trial.samples.push_back(run.snapshot());
        for (double k = 1; k <= intervals; ++k) {
            reportProgress(progress, (k - 1) / intervals);
            const Stopwatch watch;
            runTo(run, k == intervals ? until : std::lerp(scenario.time, until, k / intervals),
                  stageOf(progress, (k - 1) / intervals, k / intervals));
            trial.seconds += watch.seconds();
            trial.samples.push_back(run.snapshot());
        }
    } catch (const Error& error) {
        if (error.cause() == Error::Cause::cancelled)
            throw;
        trial.failure = error.what();
    }
    return trial;
}

int samplingIntervals(const Scenario& scenario) {
    const Index size = (scenario.isCloth() ? 3 : 1) * scenario.movingCount();
    return static_cast<int>(std::clamp<Index>(600'000 / (size + 1), 2, 400));
}

double comparisonEnd(const Scenario& scenario) {
    if (scenario.comparison.duration != 0)
        return scenario.time + scenario.comparison.duration;
    return scenario.time + *parseNumber(formatNumber((scenario.isCloth() ? 2 : 60) * characteristicTime(scenario), 1));
}

Comparison compare(const Scenario& scenario, const std::vector<IntegratorSettings>& methods, double until,
                   int intervals, const Progress& progress) {
    const double share = 1 / static_cast<double>(methods.size() + 2);
    Comparison comparison{runReference(scenario, methods, until, intervals, stageOf(progress, 0, share)), {}};
    for (const IntegratorSettings& method : methods) {
        const double done = share * static_cast<double>(comparison.trials.size() + 1);
        comparison.trials.push_back(
            runTrial(scenario, method, until, intervals, stageOf(progress, done, done + share)));
    }
    const bool isRivalled = std::ranges::any_of(comparison.trials, [&](const Trial& trial) {
        return trial.reachedEnd() && comparison.finalError(trial).distance < 10 * comparison.referenceError();
    });
    if (isRivalled && !hasCrowdReference(scenario))
        comparison.reference = runReference(scenario, methods, until, intervals, stageOf(progress, 1 - share, 1), true);
    return comparison;
}

double Comparison::referenceError() const {
    const std::vector<double>& errors = reference.samples.back().errors;
    return errors.empty() ? NAN : std::ranges::max(errors);
}

std::vector<WorkPrecision> sweepWorkPrecision(const Scenario& scenario, const std::vector<IntegratorSettings>& methods,
                                              double until, const Progress& progress) {
    constexpr int levels = 7;
    const double share = 1 / static_cast<double>(levels * methods.size() + 1);
    const Snapshot truth = runReference(scenario, methods, until, 1, stageOf(progress, 0, share)).samples.back();
    std::vector<WorkPrecision> sweeps;
    double done = share;
    for (const IntegratorSettings& method : methods) {
        WorkPrecision sweep{method.method, {}, NAN};
        const Trial probe = runTrial(scenario, method, scenario.time, 1, {});
        for (int level = 0; level < levels && probe.reachedEnd(); ++level, done += share) {
            IntegratorSettings settings = settled(scenario, method);
            settings.step *= std::pow(2.0, 2 - level * 2.0 / 3);
            settings.tolerance = std::min(0.1, settings.tolerance * std::pow(10.0, 6 - level));
            const Trial trial = runTrial(scenario, settings, until, 1, stageOf(progress, done, done + share));
            if (!trial.reachedEnd())
                continue;
            const Snapshot& end = trial.samples.back();
            sweep.points.push_back({settings, static_cast<double>(end.steps), static_cast<double>(end.evaluations),
                                    trial.seconds, worstPositionError(end, truth).distance});
        }
        sweep.order = fittedOrder(sweep.points, extentOf(truth.state));
        sweeps.push_back(std::move(sweep));
    }
    return sweeps;
}

double fittedSlope(const std::vector<double>& x, const std::vector<double>& y) {
    if (x.size() < 2)
        return NAN;
    const Eigen::Map<const Eigen::ArrayXd> xs(x.data(), std::ssize(x)), ys(y.data(), std::ssize(y));
    return ((xs - xs.mean()) * (ys - ys.mean())).sum() / (xs - xs.mean()).square().sum();
}

double extentOf(const State& state) {
    if (state.size() == 0)
        return 0;
    return std::sqrt((state.position.rowwise() - state.position.colwise().mean()).squaredNorm() /
                     static_cast<double>(state.size()));
}

} // namespace orrery
