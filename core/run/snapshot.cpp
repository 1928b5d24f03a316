#include "core/run/snapshot.h"

#include "core/model/body_names.h"
#include "core/model/text.h"

namespace orrery {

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
    return report.tree ? Core::tr("%1; tree gravity, force error %2").arg(text, Core::number(report.treeError, 2))
                       : text;
}

Scenario Snapshot::asScenario() const {
    Scenario result = *scenario;
    result.time = time;
    result.resume.reset();
    result.hand.reset();
    if (cloth)
        result.clothState = std::make_shared<ClothState>(ClothState{state, cloth->pinned, cloth->broken});
    else
        result.bodies.setState(state);
    return result;
}

} // namespace orrery
