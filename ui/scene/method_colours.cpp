#include "ui/scene/method_colours.h"

#include "ui/scene/scene.h"

namespace orrery {
namespace {

void appendColour(std::vector<QColor>& colours, std::string_view method) {
    constexpr std::array favoured{"leapfrog", "rk4", "dopri5", "wh", "yoshida6", "hierarchical", "ias15", "saba"};
    const std::size_t first = std::ranges::find(favoured, method) - favoured.begin();
    std::size_t index = first;
    while (index < first + favoured.size() && std::ranges::count(colours, safeColour(index)) > 0)
        ++index;
    colours.push_back(safeColour(index < first + favoured.size() ? index : colours.size()));
}

} // namespace

std::vector<QColor> methodColours(const Comparison& comparison) {
    std::vector<QColor> colours;
    for (const Trial& trial : comparison.trials)
        appendColour(colours, trial.settings.method);
    return colours;
}

std::vector<QColor> methodColours(const std::vector<WorkPrecision>& sweeps) {
    std::vector<QColor> colours;
    for (const WorkPrecision& sweep : sweeps)
        appendColour(colours, sweep.method);
    return colours;
}

} // namespace orrery
