#include "core/sky/planet_table.h"

#include "core/run/burns.h"
#include "core/sky/cached_run.h"
#include "core/sky/ephemeris.h"

#include <Eigen/LU>

namespace orrery {
namespace {

/// Minor bodies are slow and pull weakly, so a cubic through every eighth node does for them.
constexpr Index nodesInWhole = 8;
constexpr double nodesInLeg = 128, mostNumbers = 2e8;

Scenario bodiesWithMass(Scenario scenario) {
    if (scenario.isCloth())
        throw Error(Core::tr("This needs a scenario of bodies, and not a cloth."));
    std::vector<bool> massless;
    for (const Body& body : scenario.bodies)
        massless.push_back(body.mass == 0);
    removeBodies(scenario, massless);
    dropCovariances(scenario);
    scenario.nbody().collisions = "none";
    scenario.nbody().events = {};
    scenario.pastEvents = {};
    scenario.pastErrors.reset();
    scenario.resume.reset();
    if (!hasSteadyForces(OrderedBodies(scenario)))
        throw Error(
            Core::tr("Uncertain orbits need bodies with mass that keep their masses and spins, and no box, burns "
                     "or forces from a program."));
    return scenario;
}

/// The time in which the quickest major body turns by most of a radian. For the Moon, that leaves it some metres off
/// between the nodes.
double longestInterval(const Scenario& scenario) {
    const std::vector<Index> hosts = hostRows(scenario);
    double time = INFINITY;
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        if (const Index host = hosts[row]; host >= 0 && !scenario.bodies[row].figure().minor)
            time = std::min(time, conicShape(scenario.bodies[row].motion - scenario.bodies[host].motion,
                                             scenario.gm(row) + scenario.gm(host))
                                      .periapsisTime);
    return std::isfinite(time) ? 0.9 * time : 100 * si::day / scenario.units.inSi(dimension::time);
}

} // namespace

PlanetTable::PlanetTable(const Scenario& scenario, double from, double to, const Progress& progress) {
    const Scenario planets = forAstrometry(bodiesWithMass(scenario));
    const double longest = longestInterval(planets), leg = nodesInLeg * longest;
    const auto [earliest, latest] = std::minmax(from, to);
    // The way to the span is read from the cache, if an earlier question has left it there.
    const double anchor =
        planets.time + leg * std::trunc((std::clamp(planets.time, earliest, latest) - planets.time) / leg);
    const double way = std::abs(anchor - planets.time),
                 whole = way + std::max(latest, anchor) - std::min(earliest, anchor);
    if (!(whole / longest * 10 * static_cast<double>(planets.bodies.size()) < 10 * mostNumbers))
        throw Error(
            Core::tr("%1 is too far from the scenario's start.")
                .arg(describeTime(latest - planets.time > planets.time - earliest ? latest : earliest, planets)));
    const auto report = [&](double done) { reportProgress(progress, std::min(1.0, done / whole)); };
    const Scenario start = way == 0 ? planets
                                    : CachedRun(planets, leg, Estimate::off)
                                          .at(anchor, [&](double time) { report(std::abs(time - planets.time)); })
                                          .asScenario();
    m_bodies = std::make_shared<OrderedBodies>(start);
    m_bodies->forces().gm.maxCoeff(&m_sun);

    // Nodes on the method's own steps cost nothing more.
    Run run(start, Estimate::off);
    const MethodReport method = run.snapshot(false).report;
    m_interval = method.adaptive         ? longest
                 : method.step < longest ? method.step * std::floor(longest / method.step)
                                         : method.step / std::ceil(method.step / longest);
    const auto wholesTo = [&](double span) {
        return nodesInWhole * static_cast<Index>(std::ceil((std::max(0.0, span) / m_interval + 3) / nodesInWhole));
    };
    const Index before = wholesTo(anchor - earliest), after = wholesTo(latest - anchor);
    m_first = anchor - static_cast<double>(before) * m_interval;
    m_nodes.resize(3 * majors(), 3 * (before + after + 1));
    m_wholes.resize((before + after) / nodesInWhole + 1);
    const std::vector<Index> rows(m_bodies->order.begin(), m_bodies->order.begin() + majors());
    for (Index done = 0; done <= before + after; ++done) {
        const Index node = done <= before ? before - done : done;
        run.advanceTo(anchor + static_cast<double>(node - before) * m_interval);
        const Snapshot now = run.snapshot(false);
        const State major = now.state.select(rows);
        const Vectors pull = run.accelerations(now)(rows, Eigen::all);
        m_nodes.middleCols<3>(3 * node) << major.position.reshaped(), m_interval * major.velocity.reshaped(),
            squared(m_interval) * pull.reshaped();
        if (node % nodesInWhole == 0)
            m_wholes[node / nodesInWhole] = now.state.select(m_bodies->order);
        report(way + static_cast<double>(done) * m_interval);
    }
}

Index PlanetTable::find(const std::string& name) const {
    const Index row = scenario().bodies.find(name);
    return row < 0 ? -1 : m_bodies->places[row];
}

/// Hermite's polynomial of degree 11, in the time from the middle of the four nodes.
Index PlanetTable::weigh(double time, Weights& weights) const {
    static const Eigen::Matrix<double, 12, 12> basis = [] {
        Eigen::Matrix<long double, Eigen::Dynamic, Eigen::Dynamic> conditions(12, 12);
        for (int node = 0; node < 4; ++node)
            for (int power = 0; power < 12; ++power)
                for (int order = 0, factor = 1; order < 3; factor *= power - order++)
                    conditions(power, 3 * node + order) = factor * std::pow(node - 1.5L, power - order);
        return Eigen::MatrixXd(conditions.inverse().cast<double>());
    }();
    const double place = (time - m_first) / m_interval;
    const Index nodes = m_nodes.cols() / 3;
    const double first = std::fmax(0, std::fmin(std::floor(place) - 1, static_cast<double>(nodes - 4)));
    // In two parts, so that the rounding is that of the time itself.
    const double x = (time - (m_first + (first + 1.5) * m_interval)) / m_interval;
    Weights powers;
    powers.row(0) << 1, 0;
    for (int power = 1; power < 12; ++power)
        powers.row(power) << x * powers(power - 1, 0), power * powers(power - 1, 0) / m_interval;
    weights = basis.lazyProduct(powers);
    return static_cast<Index>(first);
}

Motion PlanetTable::at(Index row, double time) const {
    Weights weights;
    const Index first = 3 * weigh(time, weights);
    Motion motion;
    for (Index axis = 0; axis < 3; ++axis) {
        Eigen::Matrix<double, 1, 12> values = m_nodes.row(axis * majors() + row).segment<12>(first);
        const double origin = values[3]; // so that rounding goes with the length of the path
        values(Eigen::seqN(0, Eigen::fix<4>, Eigen::fix<3>)).array() -= origin;
        motion.position[axis] = origin + values.dot(weights.col(0));
        motion.velocity[axis] = values.dot(weights.col(1));
    }
    return motion;
}

void PlanetTable::writeMajors(double time, State& state) const {
    Weights weights;
    const Index first = 3 * weigh(time, weights), count = majors();
    for (Index axis = 0; axis < 3; ++axis) {
        const auto values = m_nodes.block(axis * count, first, count, 12);
        auto position = state.position.col(axis).head(count), velocity = state.velocity.col(axis).head(count);
        position.setZero();
        velocity.setZero();
        for (Index k = 0; k < 12; ++k) {
            const double isPosition = k % 3 == 0 ? 1 : 0;
            position += weights(k, 0) * (values.col(k) - isPosition * values.col(3));
            velocity += weights(k, 1) * (values.col(k) - isPosition * values.col(3));
        }
        position += values.col(3);
    }
}

void PlanetTable::writeMinors(double time, Vectors& position, Vectors* velocity) const {
    const double span = nodesInWhole * m_interval, place = (time - m_first) / span;
    const double first = std::fmax(0, std::fmin(std::floor(place), static_cast<double>(m_wholes.size() - 2))),
                 s = place - first, t = 1 - s;
    const State &from = m_wholes[static_cast<std::size_t>(first)], &to = m_wholes[static_cast<std::size_t>(first) + 1];
    const Index count = from.size() - majors();
    position.middleRows(majors(), count) =
        t * t * (1 + 2 * s) * from.position.bottomRows(count) + s * s * (1 + 2 * t) * to.position.bottomRows(count) +
        span * s * t * t * from.velocity.bottomRows(count) - span * s * s * t * to.velocity.bottomRows(count);
    if (velocity)
        velocity->middleRows(majors(), count) = t * from.velocity.bottomRows(count) + s * to.velocity.bottomRows(count);
}

Scenario PlanetTable::scenarioAt(double time) const {
    const double span = nodesInWhole * m_interval, nearest = std::clamp(std::round((time - m_first) / span), 0.0,
                                                                        static_cast<double>(m_wholes.size() - 1));
    Scenario then = scenario();
    then.time = m_first + nearest * span;
    then.bodies.setState(m_wholes[static_cast<std::size_t>(nearest)].select(m_bodies->places));
    Run run(then, Estimate::off);
    run.advanceTo(time);
    return run.snapshot(false).asScenario();
}

} // namespace orrery
