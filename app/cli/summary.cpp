#include "app/cli/summary.h"

namespace orrery {
namespace {

/// More would bury the summary; --events has them all.
constexpr Index mostPrintedEvents = 5000;

} // namespace

Json summaryJson(const Snapshot& end, double seconds) {
    const MethodReport& report = end.report;
    return {{"time", toJson(end.time)},
            {"steps", end.steps},
            {"bodies", end.state.size()},
            {"energy_error", end.diagnostics.energyError},
            {"momentum_error", end.diagnostics.momentumError},
            {"angular_momentum_error", end.diagnostics.angularMomentumError},
            {"accuracy", report.accuracy},
            {"trusted_until", report.trustedUntil ? Json(*report.trustedUntil) : Json()},
            {"worst_body", report.worstBody},
            {"warning", report.warning},
            {"integrator", report.method},
            {"step", toJson(report.step)},
            {"gravity", report.tree ? "tree" : "direct"},
            {"gpu", report.gpu},
            {"events", end.events->size()},
            {"seconds", seconds}};
}

std::string summaryText(const Snapshot& end, double seconds) {
    std::vector<std::string> lines;
    for (Index i = 0; i < std::min(end.events->size(), mostPrintedEvents); ++i) {
        const Event& event = (*end.events)[i];
        lines.push_back(describeTime(event.time, *end.scenario) + "  " + describeEvent(event, end.scenario->units));
    }
    if (end.events->size() > mostPrintedEvents)
        lines.push_back(
            Core::tr("%1 more events follow. --events writes them all.").arg(end.events->size() - mostPrintedEvents));
    lines.push_back(
        Core::tr("Reached %1. Steps: %2. Bodies: %3. Computing time: %4 s.")
            .arg(describeTime(end.time, *end.scenario), end.steps, end.state.size(), formatNumber(seconds, 3)));
    lines.push_back(describeMethod(end));
    if (!end.cloth)
        lines.push_back(Core::tr("Relative errors: energy %1, momentum %2, angular momentum %3.")
                            .arg(formatNumber(end.diagnostics.energyError, 2),
                                 formatNumber(end.diagnostics.momentumError, 2),
                                 formatNumber(end.diagnostics.angularMomentumError, 2)));
    if (std::string accuracy = describeAccuracy(end); !accuracy.empty())
        lines.push_back(std::move(accuracy));
    return joined(lines, "\n");
}

} // namespace orrery
