#include "core/run/snapshot.h"

#include "core/base/text.h"
#include "core/model/body_names.h"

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

std::string describeEvent(const Event& event, const Units& units) {
    const std::string a = displayName(event.a), b = displayName(event.b);
    switch (event.kind) {
    case Event::Kind::merge:
        return Core::tr("%1 absorbs %2").arg(a, b);
    case Event::Kind::bounce:
        return Core::tr("%1 and %2 bounce").arg(a, b);
    case Event::Kind::approach:
        return Core::tr("%1 passes %2 at %3").arg(a, b, formatQuantity(event.distance, dimension::length, units));
    case Event::Kind::escape:
        return Core::tr("%1 escapes").arg(a);
    case Event::Kind::transit:
        return Core::tr("%1 transits %2").arg(a, b);
    case Event::Kind::burn:
        return Core::tr("%1 burns for %2").arg(a, formatQuantity(event.speed, dimension::speed, units));
    case Event::Kind::method:
        break;
    }
    return Core::tr("The orbits have changed, so the method is now %1").arg(event.method);
}

Scenario Snapshot::asScenario() const {
    Scenario result = *scenario;
    result.pastEvents = *events;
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
