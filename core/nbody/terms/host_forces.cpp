#include "core/model/host_functions.h"
#include "core/nbody/terms/term_kind.h"

namespace orrery {

/// The forces of the host program, which sees the bodies in the scenario's order and frame.
void addHostForces(const TermContext& context, ForceModel& forces) {
    for (const HostForce& force : hostFunctionsOf(context.scenario).forces) {
        std::vector<Index> order(context.size());
        for (Index row = 0; row < context.size(); ++row)
            order[row] = context.scenarioRow(row);
        ForceTerm term{.label = Core::tr("Own force"),
                       .usesVelocity = true,
                       .usesTime = true,
                       .isAbrupt = !force.isSmooth,
                       .needsWholeSystem = true};
        term.accelerate = [force, order, bodies = context.scenario.bodies,
                           g = context.scenario.units.gravitationalConstant()](const ForceTerm&, const Instant& at,
                                                                               Vectors& acceleration) {
            State state(at.gm.size());
            Scalars masses(state.size());
            for (Index row = 0; row < state.size(); ++row) {
                state.set(order[row], at[row] + at.origin);
                masses[order[row]] = at.gm[row] / g;
            }
            Vectors push = Vectors::Zero(state.size(), 3);
            force.accelerate({at.time, state, masses, bodies}, push);
            for (Index row = 0; row < state.size(); ++row)
                acceleration.row(row) += push.row(order[row]);
        };
        forces.add(std::move(term));
    }
}

} // namespace orrery
