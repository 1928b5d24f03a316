#include "core/fitting/signal_model.h"

#include "core/compute/parallel.h"
#include "core/fitting/free_parameter.h"
#include "core/formats/overrides.h"
#include "core/nbody/forces/layers.h"
#include "core/nbody/integrators/registry.h"
#include "core/nbody/integrators/steps_ahead.h"
#include "core/run/burns.h"
#include "core/run/parameters.h"

namespace orrery {
namespace {

constexpr double stepsBetweenStops = 100, mostSteps = 2e8;

double innerProduct(const State& slopes, const State& layered, Index layer) {
    return slopes.position.cwiseProduct(layered.position.middleRows(layer * slopes.size(), slopes.size())).sum() +
           slopes.velocity.cwiseProduct(layered.velocity.middleRows(layer * slopes.size(), slopes.size())).sum();
}

} // namespace

SignalModel::SignalModel(std::vector<Signal> observations, Scenario guess, const FitRequest& request)
    : m_guess(std::move(guess)) {
    if (m_guess.nbody().events.transit.isZero(0))
        throw Error(
            Core::tr("The scenario needs a line of sight: set “events.transit” to the direction toward the observer."));
    m_guess.resume.reset();
    for (const std::string& wanted : request.free) {
        const FitParameter parameter = freeParameter(wanted, m_guess);
        if (std::ranges::count(parameters, parameter.key, &FitParameter::key) > 0)
            throw Error(Core::tr("%1 is named twice.").arg(parameter.key));
        if (std::isfinite(parameter.priorSigma))
            m_priors.push_back(std::ssize(parameters));
        parameters.push_back(parameter);
        m_nudges.push_back(nudgeAt(parameter, m_guess));
    }
    const OrderedBodies bodies(scenarioAt(values()));
    if (!hasSteadyForces(bodies))
        throw Error(Core::tr(
            "A fit needs bodies that keep their masses and spins, and no box, burns or forces from a program."));
    m_order = bodies.order;
    m_primaries = bodies.primaries;
    for (Signal& signal : observations) {
        Measurement& one = m_observations.emplace_back(Measurement{std::move(signal)});
        one.row = bodies.places[m_guess.bodies.find(one.body)];
        one.star = one.isTransit() ? bodies.aboutPrimary(one.row).source : one.row;
        if (one.star < 0)
            throw Error(Core::tr("“%1” orbits nothing that it could transit.").arg(excerpt(one.body)));
        one.isLeftOut = request.leftOut.contains(std::ssize(m_observations) - 1);
        if (!one.isLeftOut)
            m_used.push_back(std::ssize(m_observations) - 1);
        if (one.isTransit())
            continue;
        one.instrumentNumber = std::ranges::find(m_instruments, one.instrument) - m_instruments.begin();
        if (one.instrumentNumber == std::ssize(m_instruments))
            m_instruments.push_back(one.instrument);
    }
    for (const std::string& name : m_instruments)
        parameters.push_back({"instruments." + name + ".offset", dimension::speed});
    for (const std::string& name : request.jitter ? m_instruments : Names())
        parameters.push_back({.key = "instruments." + name + ".jitter", .dimension = dimension::speed, .low = 0});
    if (m_used.empty())
        throw Error(Core::tr("Every observation is left out."));
}

Scalars SignalModel::values() const {
    return Scalars::NullaryExpr(std::ssize(parameters), [&](Index k) { return parameters[k].value; });
}

Scenario SignalModel::scenarioAt(const Scalars& point) const {
    std::vector<Override> changes;
    for (Index k = 0; k < keyCount(); ++k)
        changes.push_back({parameters[k].key, formatNumber(point[k])});
    return changes.empty() ? m_guess : withOverrides(m_guess, changes);
}

std::shared_ptr<const OrderedBodies> SignalModel::bodiesAt(const Scalars& point) const {
    for (Index k = 0; k < point.size(); ++k)
        if (!(point[k] >= parameters[k].low && point[k] <= parameters[k].high))
            return nullptr;
    try {
        auto bodies = std::make_shared<OrderedBodies>(scenarioAt(point), Motion(), m_primaries);
        return bodies->order == m_order ? bodies : nullptr;
    } catch (const Error&) {
        return nullptr; // such as an eccentricity above 1 with a period
    }
}

SignalModel::Varied SignalModel::plain(const std::shared_ptr<const OrderedBodies>& bodies) {
    return {{bodies, &bodies->system}, bodies->scenario.bodies.state().select(bodies->order)};
}

std::optional<SignalModel::Varied> SignalModel::variedAt(const Scalars& point,
                                                         const std::shared_ptr<const OrderedBodies>& bodies) const {
    const Index count = std::ssize(m_order);
    State start(count * (1 + keyCount()));
    const auto setLayer = [&](Index layer, const State& to, const State& from, double span) {
        start.position.middleRows(layer * count, count) = (to.position - from.position) / span;
        start.velocity.middleRows(layer * count, count) = (to.velocity - from.velocity) / span;
    };
    setLayer(0, plain(bodies).start, State(count), 1);
    std::vector<Parameter> varied(keyCount());
    for (Index k = 0; k < keyCount(); ++k) {
        const Scalars step = m_nudges[k] * Scalars::Unit(point.size(), k);
        const std::shared_ptr above = bodiesAt(point + step), below = bodiesAt(point - step);
        if (!above && !below)
            return std::nullopt;
        const double span = (above ? point[k] + step[k] : point[k]) - (below ? point[k] - step[k] : point[k]);
        varied[k].neighbours = {{1 / span, above ? above : bodies}, {-1 / span, below ? below : bodies}};
        setLayer(k + 1, plain(varied[k].neighbours[0].bodies).start, plain(varied[k].neighbours[1].bodies).start, span);
        if (parameters[k].key.find(".orbit.") != std::string::npos) // an element changes no force
            varied[k].neighbours.clear();
    }
    return Varied{std::make_shared<System>(variedSystem(*bodies, varied)), std::move(start)};
}

void SignalModel::fly(std::span<const Varied> systems, const Visit& visit) const {
    std::vector<LaneRequest> requests;
    for (const std::vector<Stop>& side : m_stops) {
        std::vector<SignalPath> paths;
        for (const Varied& one : side.empty() ? systems.first(0) : systems)
            paths.emplace_back(one.system, one.start, m_guess.time, m_stepping);
        for (const Stop& stop : side) {
            if (paths.size() > 1) {
                requests.clear();
                for (SignalPath& path : paths)
                    path.requestLane(stop.time, requests);
                computeSideBySide(requests);
            }
            for (std::size_t k = 0; k < paths.size(); ++k)
                visit(k, stop, paths[k].advanceTo(stop.time), paths[k]);
        }
    }
}

double SignalModel::offsetOf(const Measurement& one, const Scalars& point) const {
    return one.isTransit() ? 0 : point[keyCount() + one.instrumentNumber];
}

double SignalModel::sigmaOf(const Measurement& one, const Scalars& point) const {
    return one.isTransit() || !hasJitters()
               ? one.sigma
               : std::hypot(one.sigma, point[keyCount() + std::ssize(m_instruments) + one.instrumentNumber]);
}

Scalars SignalModel::residualsOf(const std::vector<Reading>& readings, const Scalars& point) const {
    Scalars residuals(m_used.size() + m_priors.size());
    Index row = 0;
    for (const Index place : m_used) {
        const Measurement& one = m_observations[place];
        residuals[row++] = -(readings[place].excess + offsetOf(one, point)) / sigmaOf(one, point);
    }
    for (const Index k : m_priors)
        residuals[row++] = (parameters[k].priorMean - point[k]) / parameters[k].priorSigma;
    return residuals;
}

Eigen::MatrixXd SignalModel::slopesByOffsetsAndPriors(const Scalars& point) const {
    Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(std::ssize(m_used) + std::ssize(m_priors), point.size());
    Index row = 0;
    for (; row < std::ssize(m_used); ++row)
        if (const Measurement& one = m_observations[m_used[row]]; !one.isTransit())
            slopes(row, keyCount() + one.instrumentNumber) = -1 / sigmaOf(one, point);
    for (const Index k : m_priors)
        slopes(row++, k) = -1 / parameters[k].priorSigma;
    return slopes;
}

double SignalModel::normalisation(const Scalars& point) const {
    double sum = 0;
    for (const Index place : m_used)
        sum += std::log(2 * pi * squared(sigmaOf(m_observations[place], point)));
    for (const Index k : m_priors)
        sum += std::log(2 * pi * squared(parameters[k].priorSigma));
    return sum;
}

Eigen::MatrixXd SignalModel::residuals(const Eigen::MatrixXd& points) const {
    Eigen::MatrixXd all = Eigen::MatrixXd::Constant(std::ssize(m_used) + std::ssize(m_priors), points.cols(), NAN);
    forBlocks(points.cols(), widestLanes, points.cols() > widestLanes, [&](Index begin, Index end) {
        std::vector<Index> columns;
        std::vector<Varied> systems;
        std::vector<SignalObserver> observers;
        for (Index column = begin; column < end; ++column) {
            if (const std::shared_ptr bodies = bodiesAt(points.col(column))) {
                columns.push_back(column);
                systems.push_back(plain(bodies));
                observers.push_back(observerOf(*bodies));
            }
        }
        fly(systems, [&](std::size_t k, const Stop& stop, const State& state, const SignalPath&) {
            observers[k].read(stop, state);
        });
        for (std::size_t k = 0; k < columns.size(); ++k)
            all.col(columns[k]) = residualsOf(observers[k].readings, points.col(columns[k]));
    });
    return all;
}

Linearisation SignalModel::linearised(const Scalars& point, bool withJacobian) const {
    if (!withJacobian)
        return {residuals(point), {}};
    Linearisation found{Scalars(), slopesByOffsetsAndPriors(point)};
    found.residuals.setConstant(found.jacobian.rows(), NAN);
    const std::shared_ptr bodies = bodiesAt(point);
    const std::optional<Varied> varied = bodies ? variedAt(point, bodies) : std::nullopt;
    if (!varied)
        return found;
    const Index count = std::ssize(m_order);
    const Eigen::MatrixXd gm = varied->system->forces.gmByLayer(count);
    SignalObserver observer = observerOf(*bodies);
    fly({&*varied, 1}, [&](std::size_t, const Stop& stop, const State& layered, const SignalPath&) {
        const State state = layerOf(layered, 0, count);
        observer.read(stop, state);
        for (const Index place : stop.observations) {
            if (m_observations[place].isLeftOut)
                continue;
            const SignalObserver::Slopes slopes = observer.slopesOf(place, state);
            const Index row = std::ranges::lower_bound(m_used, place) - m_used.begin();
            for (Index k = 0; k < keyCount(); ++k)
                found.jacobian(row, k) = -(innerProduct(slopes.state, layered, k + 1) + slopes.gm.dot(gm.col(k + 1))) /
                                         sigmaOf(m_observations[place], point);
        }
    });
    found.residuals = residualsOf(observer.readings, point);
    return found;
}

std::pair<double, Scalars> SignalModel::gradient(const Scalars& point) const {
    const std::shared_ptr bodies = bodiesAt(point);
    const std::optional<Varied> varied = bodies ? variedAt(point, bodies) : std::nullopt;
    if (!varied)
        return {-INFINITY, Scalars::Zero(point.size())};
    const Index count = std::ssize(m_order);
    const Eigen::MatrixXd byGm = varied->system->forces.gmByLayer(count).rightCols(keyCount()).transpose();
    Scalars byKeys = Scalars::Zero(keyCount());
    bool hasAdjoint = !m_stepping.isAdaptive && !bodies->forces().hasTerms();
    SignalObserver observer = observerOf(*bodies);
    std::vector<State> slopes;
    const auto visit = [&](std::size_t, const Stop& stop, const State& state, const SignalPath& path) {
        observer.read(stop, state);
        State& sum = slopes.emplace_back(count);
        for (const Index place : stop.observations) {
            const Measurement& one = m_observations[place];
            const double excess = observer.readings[place].excess + offsetOf(one, point),
                         pull = one.isLeftOut ? 0 : -excess / squared(sigmaOf(one, point));
            const SignalObserver::Slopes own = observer.slopesOf(place, state);
            sum.position += pull * own.state.position;
            sum.velocity += pull * own.state.velocity;
            byKeys += pull * byGm * own.gm;
        }
        if (&stop != &m_stops[stop.time < m_guess.time ? 0 : 1].back())
            return;
        const auto part = state.isFinite() ? gradientByAdjoint(*varied->system, varied->start, *path.scheme(),
                                                               path.legs(), state, slopes)
                                           : std::nullopt;
        hasAdjoint = hasAdjoint && part;
        byKeys += part.value_or(0 * byKeys);
        slopes.clear();
    };
    if (hasAdjoint)
        fly(std::array{plain(bodies)}, visit);
    const Linearisation found =
        hasAdjoint ? Linearisation{residualsOf(observer.readings, point), slopesByOffsetsAndPriors(point)}
                   : linearised(point, true);
    if (!found.residuals.allFinite())
        return {-INFINITY, Scalars::Zero(point.size())};
    Scalars gradient = -found.jacobian.transpose() * found.residuals;
    if (hasAdjoint)
        gradient.head(keyCount()) += byKeys;
    for (Index row = 0; row < std::ssize(m_used) && hasJitters(); ++row) {
        if (const Measurement& one = m_observations[m_used[row]]; !one.isTransit()) {
            const Index k = keyCount() + std::ssize(m_instruments) + one.instrumentNumber;
            gradient[k] += point[k] / squared(sigmaOf(one, point)) * (squared(found.residuals[row]) - 1);
        }
    }
    return {logLikelihood(point, found.residuals), gradient};
}

std::vector<FitResidual> SignalModel::compared(const Scalars& point) const {
    const auto bodies = std::make_shared<const OrderedBodies>(scenarioAt(point), Motion(), m_primaries);
    std::vector<FitResidual> all(m_observations.size());
    SignalObserver observer = observerOf(*bodies);
    fly(std::array{plain(bodies)}, [&](std::size_t, const Stop& stop, const State& state, const SignalPath&) {
        observer.read(stop, state);
        for (const Index place : stop.observations) {
            using enum FitResidual::Status;
            const Measurement& one = m_observations[place];
            const double offset = offsetOf(one, point);
            all[place] = {one,
                          one.isTransit() ? FitResidual::Kind::transit : FitResidual::Kind::velocity,
                          one.isLeftOut                       ? leftOut
                          : observer.readings[place].isMissed ? missed
                                                              : used,
                          one.body,
                          one.instrument,
                          one.time,
                          {one.isTransit() ? one.time : one.velocity, NAN},
                          {-observer.readings[place].excess - offset, NAN},
                          {sigmaOf(one, point), NAN}};
            if (!one.isTransit())
                all[place].shares = observer.sharesOf(one, state);
        }
    });
    return all;
}

bool SignalModel::chooseStep(const Scalars& point, const Progress& progress) {
    const Varied system = plain(std::make_shared<const OrderedBodies>(scenarioAt(point), Motion(), m_primaries));
    const Stepping before = m_stepping;
    std::vector<double> times;
    double span = 0;
    for (const Measurement& one : m_observations)
        span = std::max(span, std::abs(times.emplace_back(one.time) - m_guess.time));
    const auto use = [&](const Stepping& stepping) {
        if (!(span / stepping.step < mostSteps))
            throw Error(Core::tr("The observations lie %1 from the scenario's start, which is too many orbits. Check "
                                 "that both count "
                                 "time from the same moment.")
                            .arg(formatQuantity(span, dimension::time, m_guess.units)));
        m_stepping = stepping;
        m_stops = stopsAt(times, m_guess.time, stepsBetweenStops * stepping.step);
    };
    const auto residualsWith = [&](const Stepping& stepping) -> Scalars {
        reportProgress(progress, 0);
        use(stepping);
        return residuals(point);
    };
    if (before.isAdaptive)
        return false;
    const double timescale = std::min(keplerTime(*system.system, system.start).time, std::max(span, 1e-300));
    Stepping tried = before.step > 0 ? before : Stepping{2.5 * timescale, false, timescale};
    Scalars rough = residualsWith(tried);
    for (int round = 0; round < 9 && system.system->forces.hasCentre(); ++round) {
        const Stepping finer{tried.step / 1.3, false, tried.timescale};
        const Scalars fine = residualsWith(finer);
        // Far from the best fit, a hundredth of the residuals is enough.
        if ((fine - rough).cwiseAbs().maxCoeff() < 0.01 * std::max(1.0, fine.norm() / std::sqrt(fine.size()) / 3)) {
            use(tried);
            return tried != before;
        }
        std::tie(tried, rough) = std::pair(finer, fine);
    }
    const double quickest = std::min(dynamicalTime(*system.system, system.start).time, std::max(span, 1e-300));
    use({quickest / 2, true, quickest});
    return true;
}

} // namespace orrery
