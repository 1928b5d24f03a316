#include "core/run/snapshot.h"

#include "core/base/text.h"
#include "core/model/body_names.h"

#include "core/nbody/integrators/plan.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

std::vector<ForceShare> forceShares(const Snapshot& snapshot) {
    if (!snapshot.ordered || !snapshot.ordered->forces().hasTerms())
        return {};
    const OrderedBodies& bodies = *snapshot.ordered;
    const ForceModel& forces = bodies.forces();
    const Moment moment = forces.at(snapshot.time);
    State state = snapshot.state.select(bodies.order);
    state.shift(moment.origin * -1);
    Vectors pull;
    if (forces.anyTerm(&ForceTerm::usesPull))
        forces.pull(state.position, pull);

    std::vector<ForceShare> shares;
    Vectors sum = Vectors::Zero(state.size(), 3);
    for (const ForceTerm& term : forces.terms) {
        Vectors push = Vectors::Zero(state.size(), 3);
        term.accelerate(
            term,
            {moment, forces, forces.gm, state.position, state.velocity, term.isConstraint ? Vectors(pull + sum) : pull},
            push);
        sum += push;
        shares.push_back({term.label, bodies.unsorted(push)});
    }
    return shares;
}

std::string describeMethod(const Snapshot& snapshot) {
    const MethodReport& report = snapshot.report;
    const IntegratorSettings& asked = snapshot.scenario->integrator;
    const std::string method = asked.method == "auto" ? Core::tr("%1 (automatic)").arg(report.method) : report.method;
    std::string step = formatQuantity(report.step, dimension::time, snapshot.scenario->units, 2);
    if (report.method == "hierarchical")
        step = Core::tr("%1 (shorter for moons)").arg(step);
    std::string text = report.adaptive ? Core::tr("%1, adaptive step, now %2").arg(method, step)
                       : asked.step == 0 && !report.limitingBody.empty()
                           ? Core::tr("%1, step %2, limited by %3").arg(method, step, displayName(report.limitingBody))
                           : Core::tr("%1, step %2").arg(method, step);
    if (report.staysOnGpu)
        text = Core::tr("%1, on %2").arg(text, report.gpu);
    return report.tree ? Core::tr("%1; tree gravity, force error %2").arg(text, Core::number(report.treeError, 2))
                       : text;
}

std::string describeAccuracy(const Snapshot& snapshot) {
    const MethodReport& report = snapshot.report;
    if (snapshot.ordered && isCollisionless(snapshot.ordered->forces()))
        return Core::tr(
            "These bodies stand for a smooth distribution, so no single path is meant to be right. Statistics "
            "of the whole, such as its density and its spread of speeds, hold for as long as the energy does.");
    if (!(report.accuracy > 0))
        return {};
    return Core::tr("Estimated error, with what chaos has made of it: %1 of an orbit, for %2.")
        .arg(Core::number(report.accuracy, 1), displayName(report.worstBody));
}

Scenario Snapshot::asScenario() const {
    Scenario result = *scenario;
    result.pastEvents = *events;
    result.pastErrors = pastErrors;
    result.time = time;
    result.resume.reset();
    result.pointer.reset();
    if (cloth)
        result.cloth().state = std::make_shared<ClothState>(ClothState{state, cloth->pinned, cloth->broken});
    else
        result.bodies.setState(state);
    return result;
}

} // namespace orrery
