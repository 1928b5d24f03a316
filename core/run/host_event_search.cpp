#include "core/run/event_searches.h"

#include "core/base/roots.h"
#include "core/model/host_functions.h"

// The events of a host program. Each function's sign is read at the ends of every step, and also at its quarters if the
// method takes long steps.

namespace orrery {
namespace {

void findHostEvents(const TriedStep& step, const ListedKinds& /*listed*/, std::vector<Crossing>& found) {
    const OrderedBodies& bodies = step.bodies;
    const std::vector<HostEvent>& events = hostFunctionsOf(bodies.scenario).events;
    Scalars masses(step.start.size());
    for (Index row = 0; row < masses.size(); ++row)
        masses[row] = bodies.scenario.bodies[row].mass;
    const auto stateAt = [&](double fraction) {
        return bodies.listed(step.at(fraction), step.time + fraction * step.span);
    };
    const auto valueOf = [&](const HostEvent& event, double fraction, const State& state) {
        return event.value({step.time + fraction * step.span, state, masses, bodies.scenario.bodies});
    };

    const int pieces = step.method.longSteps ? 4 : 1;
    std::vector<FunctionPoint> before(events.size());
    for (int piece = 0; piece <= pieces && step.end.isFinite(); ++piece) {
        const double fraction = static_cast<double>(piece) / pieces;
        const State state = stateAt(fraction);
        for (Index k = 0; k < std::ssize(events); ++k) {
            const FunctionPoint to{fraction, valueOf(events[k], fraction, state)}, from = std::exchange(before[k], to);
            const double sign = from.value > 0 ? 1 : -1;
            if (from.value == 0 || !(sign * to.value <= 0) || sign * step.span * events[k].direction > 0)
                continue;
            const double zero = findZero([&](double at) { return sign * valueOf(events[k], at, stateAt(at)); },
                                         {from.at, sign * from.value}, {to.at, sign * to.value}, eventPrecision);
            // A run that has stopped at a zero may start again a rounding error before it.
            if (zero > 1e3 * eventPrecision || step.time != bodies.scenario.time)
                found.push_back({Event::Kind::own, 0, -1, zero, 0, k});
        }
    }
}

} // namespace

EventSearch hostEventSearch() {
    return {{Event::Kind::own},
            [](const OrderedBodies& bodies, Event::Kind) { return !hostFunctionsOf(bodies.scenario).events.empty(); },
            [](const Outlook&, const ListedKinds&) { return 0.0; },
            findHostEvents};
}

} // namespace orrery
