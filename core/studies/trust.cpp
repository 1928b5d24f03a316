#include "core/studies/trust.h"

#include "core/base/random.h"
#include "core/nbody/planning/automatic.h"
#include "core/orbits/elements.h"
#include "core/run/ordered_bodies.h"

namespace orrery {
namespace {

constexpr double nudgeShare = 1e-11;

/// Returns the size of the largest nudge.
double nudge(Scenario& scenario, const Snapshot& start) {
    scenario = start.asScenario();
    State state = start.state;
    const std::vector<Index> hosts = scenario.isCloth() ? std::vector<Index>(state.size(), 0) : hostRows(scenario);
    Random random(1);
    double largest = 0;
    for (Index i = 0; i < state.size(); ++i) {
        if (hosts[i] < 0 || (start.cloth && start.cloth->pinned[i] != 0))
            continue;
        const double size = std::max(nudgeShare * (start.state[i] - start.state[hosts[i]]).position.norm(),
                                     2e-15 * start.state[i].position.norm()); // so that rounding does not swallow it
        state.position.row(i) += size * random.direction();
        largest = std::max(largest, size);
    }
    if (start.cloth)
        scenario.cloth().state =
            std::make_shared<ClothState>(ClothState{state, start.cloth->pinned, start.cloth->broken});
    else
        scenario.bodies.setState(state);
    return largest;
}

/// Orderly orbits shear apart in proportion to time. Chaos is growth far beyond that, and its rate is the slope of
/// the logarithm until the separation saturates.
std::optional<double> lyapunovTime(const std::vector<double>& elapsed, const std::vector<double>& separations,
                                   double nudge, double shearTime, double size) {
    std::vector<double> x, y;
    double reached = nudge;
    bool chaotic = false;
    for (std::size_t k = 0; k < separations.size() && reached < 0.01 * size; ++k) {
        reached = std::max(reached, separations[k]);
        const double excess = reached / (nudge * (1 + elapsed[k] / shearTime));
        chaotic |= excess > 300;
        x.push_back(elapsed[k]);
        y.push_back(std::log(excess));
    }
    const double rate = fittedSlope(x, y);
    return chaotic && rate > 0 ? std::optional(1 / rate) : std::nullopt;
}

double shearTimeOf(const Scenario& scenario) {
    if (scenario.isCloth())
        return characteristicTime(scenario);
    const OrderedBodies bodies(scenario);
    return dynamicalTime(bodies.system, scenario.bodies.state().select(bodies.order)).time;
}

Trial completed(Trial trial) {
    if (trial.samples.size() < 2)
        throw Error(trial.failure, trial.samples.empty() ? Error::Cause::badInput : Error::Cause::runStopped);
    return trial;
}

} // namespace

std::optional<double> Trust::horizon() const {
    std::optional<double> first;
    for (const BodyTrust& body : bodies)
        if (body.horizon && (!first || std::abs(*body.horizon - start) < std::abs(*first - start)))
            first = body.horizon;
    return first;
}

Trust measureTrust(const Scenario& scenario, double until, double limit, const Progress& progress) {
    const int intervals = samplingIntervals(scenario);
    const Trial plain = completed(runTrial(scenario, scenario.integrator, until, intervals, stageOf(progress, 0, 0.2)));
    const Snapshot& start = plain.samples.front();
    const MethodReport report = plain.report();
    // Where `auto` may change its method on the way, it is the goal that is tightened, and not the first method's step.
    const bool byGoal =
        scenario.integrator.method == "auto" && start.ordered && !isCollisionless(start.ordered->forces());
    const IntegratorSettings same =
        byGoal ? scenario.integrator
               : IntegratorSettings{scenario.integrator.method,
                                    report.adaptive ? scenario.integrator.step : report.step, report.tolerance};
    const Trial tight =
        completed(runTrial(scenario, {same.method, same.step / 4, (byGoal ? goalOf(same) : same.tolerance) / 100},
                           until, intervals, stageOf(progress, 0.2, 0.8)));
    Scenario moved;
    const double nudgeSize = nudge(moved, start);
    const Trial nudged = completed(runTrial(moved, same, until, intervals, stageOf(progress, 0.8, 1)));

    const double size = extentOf(start.state), shearTime = shearTimeOf(scenario);
    const std::size_t samples = std::min({plain.samples.size(), tight.samples.size(), nudged.samples.size()});
    Trust trust{limit > 0 ? limit : *parseNumber(formatNumber(1e-3 * size, 1)), scenario.time, until, {}, {}, {}, {}};
    std::vector<double> elapsed;
    for (std::size_t k = 0; k < samples; ++k) {
        trust.times.push_back(plain.samples[k].time);
        elapsed.push_back(std::abs(plain.samples[k].time - scenario.time));
        trust.methodErrors.push_back(worstPositionError(tight.samples[k], plain.samples[k]).distance);
        trust.nudgeErrors.push_back(worstPositionError(nudged.samples[k], plain.samples[k]).distance);
    }
    for (Index row = 0; row < start.state.size(); ++row) {
        BodyTrust body{start.nameAt(row), {}, 0, 0, {}};
        std::vector<double> separations;
        for (std::size_t k = 0; k < samples && start.rowIn(plain.samples[k], row) >= 0; ++k) {
            const Index now = start.rowIn(plain.samples[k], row);
            const double byMethod = positionError(tight.samples[k], plain.samples[k], now),
                         byNudge = positionError(nudged.samples[k], plain.samples[k], now);
            if (!body.horizon && !(byMethod <= trust.limit && byNudge <= trust.limit))
                body.horizon = trust.times[k > 0 ? k - 1 : 0];
            body.methodError = std::max(body.methodError, byMethod);
            body.nudgeError = std::max(body.nudgeError, byNudge);
            separations.push_back(byNudge);
        }
        if (!body.horizon && std::ssize(trust.times) <= intervals)
            body.horizon = trust.times.back(); // a run stopped early
        body.lyapunovTime = lyapunovTime(elapsed, separations, nudgeSize, shearTime, size);
        trust.bodies.push_back(std::move(body));
    }
    return trust;
}

} // namespace orrery
