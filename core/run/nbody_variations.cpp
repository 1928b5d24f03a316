#include "core/run/nbody_simulation.h"

#include "core/nbody/forces/layers.h"

namespace orrery {
namespace {

bool nothingAccelerates(const ForceModel& forces, const State& state, double time) {
    Vectors acceleration;
    forces.accelerate(forces.at(time), state, acceleration);
    return acceleration.isZero(0);
}

} // namespace

Variations chaosVariations(const Scenario& scenario) {
    const ChaosMeter meter(OrderedBodies(scenario), characteristicTime(scenario), scenario.time);
    State start = meter.startingVariations();
    return {std::vector<Parameter>(start.size() / scenario.bodies.size()), std::move(start), meter};
}

void NBodySimulation::vary(Variations variations) {
    if (m_bodies->bounceWithin(*m_plan.method))
        throw Error(Core::tr("Derivatives end at a bounce, and granular does not stop at one. Choose ias15."));
    const State state = stateOf(*m_stepper);
    const State changes = std::exchange(variations.start, {});
    m_variations = std::move(variations);
    restart(state, time(), changes);
}

State NBodySimulation::firstLayerOf(State layers) const {
    return layers.size() > forces().gm.size() ? layerOf(layers, 0, forces().gm.size()) : std::move(layers);
}

State NBodySimulation::otherLayersOf(State layers) const {
    const Index rows = layers.size() - forces().gm.size();
    layers.position = layers.position.bottomRows(rows).eval();
    layers.velocity = layers.velocity.bottomRows(rows).eval();
    return layers;
}

/// The sums of the first layer have gone into the forces, but their derivatives carry on.
std::unique_ptr<Stepper> NBodySimulation::variedStepper(const Variations& variations, const State& state, double moment,
                                                        const State& changes, bool keepsSums) const {
    const auto system = std::make_shared<System>(variedSystem(*m_bodies, variations.parameters));
    TermSums sums = TermSums::Zero(system->forces.sumCount * system->forces.layers());
    if (const Index kept = sums.size() - system->forces.sumCount; m_stepper->sums().size() == sums.size() && keepsSums)
        sums.tail(kept) = m_stepper->sums().tail(kept);
    // At an equilibrium the bodies give an adaptive step nothing to go by. IAS15 then goes by their derivatives.
    Plan plan = m_plan;
    if (plan.method->adaptive && nothingAccelerates(forces(), state, moment)) {
        plan.method = &integratorNamed("ias15");
        plan.tolerance = plan.method->tolerance;
    }
    return plan.start(system, stacked(state, changes), moment, {}, sums);
}

void NBodySimulation::sampleChaos(ChaosMeter& meter) {
    if (State changes = otherLayersOf(m_stepper->roughState()); meter.sample(time(), m_steps, changes)) {
        const State state = stateOf(*m_stepper);
        rebuild(evolved(*m_stepper, time()), state, state, {}, changes);
    }
}

std::shared_ptr<const VariedSnapshot> NBodySimulation::observeVariations(const Stepper& stepper, double moment,
                                                                         bool ends) const {
    if (!m_variations)
        return m_lastVaried;
    VariedSnapshot now{moment, ends, m_bodies, changesOf(stepper), m_variations->chaos};
    if (now.chaos)
        now.chaos->sample(moment, m_steps, now.changes);
    return std::make_shared<VariedSnapshot>(std::move(now));
}

void NBodySimulation::endVariations() {
    m_lastVaried = observeVariations(*m_stepper, time(), true);
    m_variations.reset();
}

} // namespace orrery
