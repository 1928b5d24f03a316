#include "core/run/parameters.h"

#include "core/nbody/forces/layers.h"
#include "core/run/burns.h"

// Where the equations change at a time τ, a derivative gains (f before - f after) dτ, with f the rate of the state
// (Hairer, Nørsett and Wanner, section I.14).

namespace orrery {
namespace {

template <class Quantity>
auto derivativeOf(const Parameter& parameter, const Quantity& quantity) {
    // As differences from one neighbour, so that what does not change gives exactly 0.
    const auto first = quantity(*parameter.neighbours.front().bodies);
    auto sum = first;
    sum *= 0;
    for (const auto& [weight, bodies] : parameter.neighbours)
        sum += weight * (quantity(*bodies) - first);
    return sum;
}

void addRate(const ForceModel& forces, const Moment& moment, const State& state, double span, State& change) {
    if (span == 0)
        return;
    Vectors acceleration;
    forces.accelerate(moment, state, acceleration);
    change.position += span * state.velocity;
    change.velocity += span * acceleration;
}

} // namespace

System variedSystem(const OrderedBodies& bodies, const std::vector<Parameter>& parameters) {
    System system = bodies.system;
    ForceModel& forces = system.forces;
    forces.gpu = nullptr;
    forces.tree = false;
    for (const Parameter& parameter : parameters) {
        ForceVariation& variation = forces.variations.emplace_back();
        if (parameter.neighbours.empty() || parameter.isSwitchTime)
            continue;
        if (Scalars gm = derivativeOf(parameter, [](const OrderedBodies& near) { return near.forces().gm; });
            !gm.isZero(0))
            variation.gm = std::move(gm);
        variation.softening2 =
            derivativeOf(parameter, [](const OrderedBodies& near) { return squared(near.forces().softening); });
        if (std::ranges::none_of(parameter.neighbours,
                                 [](const auto& near) { return near.bodies->forces().hasTerms(); }))
            continue;
        for (const auto& [weight, near] : parameter.neighbours) {
            variation.neighbours.push_back({weight, {near, &near->forces()}});
            forces.sumCount = std::max(forces.sumCount, near->forces().sumCount);
        }
    }
    return system;
}

void evolveNeighbours(std::vector<Parameter>& parameters, const Moment& moment) {
    for (Parameter& parameter : parameters)
        for (Parameter::Neighbour& neighbour : parameter.neighbours)
            neighbour.bodies = std::make_shared<OrderedBodies>(neighbour.bodies->evolved(moment), moment.origin,
                                                               neighbour.bodies->primaries);
}

void varyBurns(const OrderedBodies& bodies, const std::vector<Parameter>& parameters, const Moment& moment,
               double direction, State before, State& changes) {
    const ForceModel& forces = bodies.forces();
    const Index count = before.size();
    for (const std::size_t burn : burnsAt(bodies, moment.time, direction)) {
        const Index row = burningRow(bodies, burn);
        State after = before;
        after.velocity.row(row) += velocityChangeOf(bodies, burn, moment, direction, before);
        for (Index first = 0; const Parameter& parameter : parameters) {
            State change = layerOf(changes, first / count, count);
            const double delay = !parameter.isSwitchTime ? 0 : derivativeOf(parameter, [&](const OrderedBodies& near) {
                return near.settings().burns[burn].time;
            });
            addRate(forces, moment, before, delay, change);
            const auto movedBy = [&](double step) {
                State moved = before;
                moved.position += step * change.position;
                moved.velocity += step * change.velocity;
                return velocityChangeOf(bodies, burn, moment, direction, moved);
            };
            if (const double step = differenceStep(forces.gm, forces.massive, before, change); step > 0)
                change.velocity.row(row) += (movedBy(step) - movedBy(-step)) / (2 * step);
            if (!parameter.neighbours.empty())
                change.velocity.row(row) += derivativeOf(parameter, [&](const OrderedBodies& near) {
                    return velocityChangeOf(near, burn, moment, direction, before);
                });
            addRate(forces, moment, after, -delay, change);
            changes.position.middleRows(first, count) = change.position;
            changes.velocity.middleRows(first, count) = change.velocity;
            first += count;
        }
        before = std::move(after);
    }
}

void varyTermSwitches(const OrderedBodies& bodies, const std::vector<Parameter>& parameters, double direction,
                      const State& state, State& changes) {
    const Moment moment = bodies.forces().at(bodies.scenario.time);
    for (Index first = 0; const Parameter& parameter : parameters) {
        for (const auto& [weight, near] : parameter.neighbours) {
            if (!parameter.isSwitchTime || weight * direction < 0)
                continue;
            Vectors old, fresh; // this neighbour has not got to its switch yet, if that is the one in hand
            near->forces().accelerate(moment, state, old);
            bodies.forces().accelerate(moment, state, fresh);
            changes.velocity.middleRows(first, state.size()) += old - fresh;
        }
        first += state.size();
    }
}

} // namespace orrery
