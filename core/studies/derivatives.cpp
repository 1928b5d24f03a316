#include "core/studies/derivatives.h"

#include "core/formats/overrides.h"
#include "core/formats/paths.h"
#include "core/model/properties.h"
#include "core/nbody/forces/layers.h"
#include "core/run/variations.h"

// How the starting state and the forces depend on a key is found by setting it to nearby values, just as --set would.
// That differences the reading of a scenario, and never a run.

namespace orrery {
namespace {

/// The weights of a first derivative at these multiples of a step (Fornberg 1988).
using Stencil = std::vector<std::pair<double, double>>;

/// Shear turns any error in the starting state into one that grows with time, so it gets the sixth order.
const Stencil centralOfOrder6{{-3, -1.0 / 60}, {-2, 3.0 / 20}, {-1, -3.0 / 4},
                              {1, 3.0 / 4},    {2, -3.0 / 20}, {3, 1.0 / 60}},
    forwardOfOrder6{{0, -49.0 / 20}, {1, 6},       {2, -15.0 / 2}, {3, 20.0 / 3},
                    {4, -15.0 / 4},  {5, 6.0 / 5}, {6, -1.0 / 6}},
    centralOfOrder2{{-1, -0.5}, {1, 0.5}}, forwardOfOrder2{{0, -1.5}, {1, 2}, {2, -0.5}};
/// The steps of the differences. For the state, a step moves the bodies by `stateShare` of their orbits. For the
/// forces, it changes the value by `forceShare` of itself.
constexpr double stateShare = 4e-3, forceShare = 2e-5;

struct Weighted {
    double weight;
    Scenario scenario;
};

class Key {
public:
    Key(const Scenario& scenario, std::string path) : m_scenario(scenario), m_path(std::move(path)) {
        const PathTarget target = followPath(scenario, m_path);
        if (!target.property)
            throw Error(Core::tr("“%1” names no value of this scenario.").arg(excerpt(m_path)));
        m_property = target.property;
        m_value = target.number();
        if (!target.isNumeric() || m_property->kind == Kind::integer || !std::isfinite(m_value))
            throw Error(
                Core::tr("%1: %2").arg(m_path, Core::tr("is not a number by which a run can be differentiated.")));
        if (m_value == 0 && !m_property->zeroMeans.empty() && !target.isComponent)
            throw Error(Core::tr("%1: %2").arg(
                m_path, Core::tr("is 0, which stands for “%1”. Give it a value first.").arg(m_property->zeroMeans)));
    }

    bool isSwitchTime() const { return m_property->isMoment && !m_path.starts_with("bodies."); }

    /// By the scenario's rows.
    State startChange(const OrderedBodies& bodies) const {
        State change(m_scenario.bodies.size());
        const State start = m_scenario.bodies.state();
        const double step = stepForState(bodies);
        for (const auto& [weight, near] :
             step > 0 ? around(step, centralOfOrder6, forwardOfOrder6) : std::vector<Weighted>()) {
            const State moved = near.bodies.state();
            change.position += weight * (moved.position - start.position);
            change.velocity += weight * (moved.velocity - start.velocity);
        }
        return change;
    }

    /// None if the forces and the burns do not depend on it.
    std::vector<Weighted> neighboursForForces(const OrderedBodies& bodies) const {
        const double whole = bodies.forces().gm.sum() / m_scenario.units.gravitationalConstant(),
                     scale = isSwitchTime() ? std::abs(m_value) * 1e-3 + 1e-3 * characteristicTime(m_scenario)
                             : m_value != 0 ? std::abs(m_value)
                             : m_property->dimension == dimension::mass && whole > 0 ? 1e-2 * whole
                                                                                     : 1;
        std::vector<Weighted> all = around(forceShare * scale, centralOfOrder2, forwardOfOrder2);
        Scenario last = all.back().scenario;
        last.bodies.setState(m_scenario.bodies.state());
        return fingerprint(last) == fingerprint(m_scenario) && last.epoch == m_scenario.epoch ? std::vector<Weighted>()
                                                                                              : all;
    }

    double nudge(const OrderedBodies& bodies) const {
        const double forState = stepForState(bodies) * 1e-5 / stateShare,
                     forForces = m_value == 0 ? 1e-6 : 1e-3 * std::abs(m_value);
        return forState == 0                         ? forForces
               : neighboursForForces(bodies).empty() ? forState
                                                     : std::min(forState, forForces);
    }

private:
    std::optional<Scenario> at(double offset) const {
        try {
            Scenario near =
                offset == 0 ? m_scenario : withOverrides(m_scenario, {{m_path, formatNumber(m_value + offset)}});
            return near.bodies.size() == m_scenario.bodies.size() ? std::optional(std::move(near)) : std::nullopt;
        } catch (const Error&) {
            return std::nullopt; // it is out of range
        }
    }

    /// At the edge of its range, the values lie to one side. The step becomes a power of two, which adds exactly.
    std::vector<Weighted> around(double size, const Stencil& central, const Stencil& forward) const {
        double step = std::exp2(std::round(std::log2(size)));
        for (int attempt = 0; attempt < 12; ++attempt, step /= 4) {
            for (const auto& [stencil, signedStep] : {std::pair(&central, step), {&forward, step}, {&forward, -step}}) {
                std::vector<Weighted> all;
                for (const auto& [multiple, weight] : *stencil)
                    if (auto near = at(multiple * signedStep))
                        all.push_back({weight / signedStep, std::move(*near)});
                if (all.size() == stencil->size())
                    return all;
            }
        }
        throw Error(Core::tr("%1: %2").arg(m_path, Core::tr("is not a number by which a run can be differentiated.")));
    }

    /// The most that any body's motion differs in another scenario, as a share of its orbit.
    double shareMoved(const OrderedBodies& bodies, const Scenario& other) const {
        const State start = m_scenario.bodies.state().select(bodies.order),
                    moved = other.bodies.state().select(bodies.order);
        double most = 0;
        for (Index i = 0; i < start.size(); ++i) {
            if (moved[i] == start[i])
                continue;
            const OrbitScale scale = orbitScaleOf(bodies.forces(), start, i);
            const Motion own = moved[i] - start[i],
                         change = scale.partner < 0 ? own : own - (moved[scale.partner] - start[scale.partner]);
            const auto share = [](const Vec3& part, double size) {
                return size > 0 ? part.norm() / size : part.isZero(0) ? 0 : stateShare;
            };
            most = std::max({most, share(change.position, scale.size), share(change.velocity, scale.speed), 1e-16});
        }
        return most;
    }

    /// 0 if the state does not depend on it. A value of a mass or an eccentricity says little of the scale on which the
    /// state changes, so that is searched for.
    double stepForState(const OrderedBodies& bodies) const {
        double step = m_value == 0 ? 1e-6 : 1e-4 * std::abs(m_value), best = 0;
        for (int attempt = 0, unmoved = 0; attempt < 20 && unmoved < 7; ++attempt) {
            std::optional<Scenario> near = at(step);
            if (!near && !(near = at(-step)))
                return best > 0 || unmoved > 0 ? best : step;
            const double share = shareMoved(bodies, *near);
            unmoved += share == 0 ? 1 : 0;
            best = share > 0 ? step : 0;
            if (share > stateShare / 2 && share < 2 * stateShare)
                break;
            step *= share > 0 ? std::min(stateShare / share, 1e4) : 1e6;
        }
        return best;
    }

    const Scenario& m_scenario;
    std::string m_path;
    const PropertyInfo* m_property;
    double m_value;
};

/// The methods keep test particles apart from the bodies with mass. One whose mass is varied must be among the latter,
/// so it gets a mass that is too small to move anything.
void admitVariedMasses(Scenario& scenario, std::vector<std::vector<Weighted>>& neighbours) {
    const double heaviest = scenario.bodies[scenario.bodies.heaviest()].mass,
                 trace = 1e-40 * (heaviest > 0 ? heaviest : 1);
    for (Index row = 0; row < scenario.bodies.size(); ++row) {
        const auto hasMass = [&](const Weighted& near) { return near.scenario.bodies[row].mass > 0; };
        if (scenario.bodies[row].mass > 0 ||
            std::ranges::none_of(neighbours, [&](const auto& ofKey) { return std::ranges::any_of(ofKey, hasMass); }))
            continue;
        scenario.bodies.edit(row).mass = trace;
        for (std::vector<Weighted>& ofKey : neighbours)
            for (Weighted& near : ofKey)
                near.scenario.bodies.edit(row).mass += trace;
    }
}

} // namespace

void requireDifferentiable(const Scenario& scenario, const Names& keys) {
    if (scenario.isCloth() || scenario.bodies.empty())
        throw Error(Core::tr("Derivatives need a gravity scenario with bodies."));
    if (keys.empty())
        throw Error(Core::tr("Derivatives need at least one key."));
    for (const std::string& key : keys) {
        [[maybe_unused]] const Key checked(scenario, key);
        if (std::ranges::count(keys, key) > 1)
            throw Error(Core::tr("%1 is named twice.").arg(key));
    }
}

double nudgeOf(const Scenario& scenario, const std::string& key) {
    return Key(scenario, key).nudge(OrderedBodies(scenario));
}

Derivatives differentiate(const Scenario& scenario, const Names& keys, double until, const Progress& progress) {
    requireDifferentiable(scenario, keys);
    const Index count = scenario.bodies.size();
    const OrderedBodies given(scenario);
    Variations variations{std::vector<Parameter>(keys.size()), State(count * std::ssize(keys))};
    std::vector<State> starts;
    std::vector<std::vector<Weighted>> neighbours;
    for (const std::string& path : keys) {
        reportProgress(progress, 0);
        const Key key(scenario, path);
        variations.parameters[starts.size()].isSwitchTime = key.isSwitchTime();
        starts.push_back(key.startChange(given));
        neighbours.push_back(key.neighboursForForces(given));
    }

    Scenario start = scenario;
    admitVariedMasses(start, neighbours);
    const OrderedBodies bodies(start);
    for (Index k = 0; k < std::ssize(keys); ++k) {
        State change = starts[k].select(bodies.order);
        if (keys[k] == "time") { // a later start leaves less time to move
            const State state = start.bodies.state().select(bodies.order);
            Vectors acceleration;
            bodies.forces().accelerate(bodies.forces().at(start.time), state, acceleration);
            change.position -= state.velocity;
            change.velocity -= acceleration;
        }
        variations.start.position.middleRows(k * count, count) = change.position;
        variations.start.velocity.middleRows(k * count, count) = change.velocity;
        for (Weighted& near : neighbours[k])
            variations.parameters[k].neighbours.push_back(
                {near.weight, std::make_shared<OrderedBodies>(std::move(near.scenario), Motion(), bodies.primaries)});
    }

    Run run(makeSimulation(start, std::move(variations), Estimate::off), start.time);
    run.advanceTo(until, [&](double time) {
        reportProgress(progress, (time - start.time) / (until - start.time));
        return run.snapshot(false).state.size() == count;
    });
    const Snapshot end = run.snapshot();
    Derivatives result{keys, {}, end.varied->changes.select(inEveryLayer(bodies.places, count, std::ssize(keys)))};
    for (const Body& body : start.bodies)
        result.bodies.push_back(body.name);
    if (end.varied->hasEnded) {
        result.values.position.setConstant(NAN);
        result.values.velocity.setConstant(NAN);
        const auto cause = std::ranges::find_if(*end.events, [&](const Event& event) {
            return event.time == end.varied->time && event.kind != Event::Kind::method;
        });
        result.ending = Core::tr("The derivatives end at %1, where a body merges, bounces or is removed.")
                            .arg(describeTime(end.varied->time, start)) +
                        (cause == end.events->end() ? "" : " " + describeEvent(*cause, start.units) + ".");
    }
    return result;
}

} // namespace orrery
