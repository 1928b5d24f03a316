#include "core/nbody/terms/term_kind.h"

namespace orrery {

/// The forces of the host program, which sees the bodies in the scenario's order and frame.
void addCallbacks(const TermContext& context, ForceModel& forces) {
    for (const ForceCallback& callback : context.scenario.nbody().forces.callbacks) {
        std::vector<Index> order(context.size());
        for (Index row = 0; row < context.size(); ++row)
            order[row] = context.scenarioRow(row);
        ForceTerm term{.label = Core::tr("Own force"),
                       .usesVelocity = true,
                       .usesTime = true,
                       .isAbrupt = true,
                       .needsWholeSystem = true};
        term.accelerate = [callback, order](const ForceTerm&, const Instant& at, Vectors& acceleration) {
            State state(at.gm.size());
            for (Index row = 0; row < state.size(); ++row)
                state.set(order[row], at[row] + at.origin);
            Vectors push = Vectors::Zero(state.size(), 3);
            callback(at.time, state, push);
            acceleration += push(order, Eigen::all);
        };
        forces.add(std::move(term));
    }
}

} // namespace orrery
