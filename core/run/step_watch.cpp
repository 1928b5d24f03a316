#include "core/run/step_watch.h"

#include "core/run/event_kinds.h"
#include "core/run/pass_screen.h"

namespace orrery {
namespace {

/// In steps. Orbits wander too far to be foreseen for longer.
constexpr std::int64_t longestHorizon = 2048, longestWait = 64;

const std::vector<EventSearch>& eventSearches() {
    static const std::vector<EventSearch> all{encounterSearch(), transitSearch(), departureSearch(), hostEventSearch()};
    return all;
}

} // namespace

double StepWatch::Rest::left(double now, double step) const {
    return !isActive ? INFINITY : !(from <= now && now <= to) ? 0 : step > 0 ? to - now : now - from;
}

void StepWatch::Rest::extend(Outlook& outlook, std::int64_t stepsTaken, const std::function<double()>& quietTime) {
    if (!isNeeded(outlook.time, outlook.step) || stepsTaken < nextLook)
        return;
    outlook.steps = horizon;
    double quiet = quietTime();
    if (!(quiet > 0) && horizon > leastReviewInterval) { // a nearer horizon may still be clear
        outlook.steps = horizon = std::max(leastReviewInterval, horizon / 8);
        quiet = quietTime();
    }
    if (!(quiet >= std::abs(outlook.step))) {
        nextLook = stepsTaken + std::exchange(wait, std::min(wait + 1 + wait / 4, longestWait));
        return;
    }
    wait = 1;
    if (quiet >= outlook.horizon())
        horizon = std::min(2 * horizon, longestHorizon);
    const double end = outlook.time + std::copysign(std::min(quiet, 1.001 * outlook.horizon()), outlook.step);
    std::tie(from, to) = std::minmax(outlook.time, end);
}

void StepWatch::start(const OrderedBodies& bodies, const Integrator& method, const EventList& events, bool listsAll) {
    m_rests.resize(eventSearches().size());
    for (std::size_t k = 0; const EventSearch& search : eventSearches()) {
        Rest& rest = m_rests[k++];
        rest.from = NAN;
        rest.isActive = bodies.forces().gm.size() > 0 && std::ranges::any_of(search.kinds, [&](Event::Kind kind) {
                            return search.isWanted(bodies, kind) &&
                                   !(kind == Event::Kind::merge && bodies.bounceWithin(method)) &&
                                   (listsAll || kind == Event::Kind::merge ||
                                    outcomeOf(kind, bodies.settings().events) == Outcome::remove);
                        });
    }
    m_screen.from = NAN;
    if (m_listed.size() != bodies.forces().gm.size())
        m_listed = ListedKinds(bodies, events);
}

double StepWatch::quietTime(double now, double step) const {
    double time = m_screen.left(now, step);
    for (const Rest& rest : m_rests)
        time = std::min(time, rest.left(now, step));
    return time;
}

bool StepWatch::isDueToLook(double now, double step, std::int64_t stepsTaken) const {
    const auto isDue = [&](const Rest& rest) { return rest.isNeeded(now, step) && stepsTaken >= rest.nextLook; };
    return isDue(m_screen) || std::ranges::any_of(m_rests, isDue);
}

void StepWatch::lookAhead(Outlook outlook, std::int64_t stepsTaken) {
    m_screen.extend(outlook, stepsTaken, [&] { return timeToQuickPass(outlook); });
    for (std::size_t k = 0; k < m_rests.size(); ++k)
        m_rests[k].extend(outlook, stepsTaken, [&] { return eventSearches()[k].quietTime(outlook, m_listed); });
}

std::vector<Crossing> StepWatch::search(const TriedStep& step) const {
    std::vector<Crossing> found;
    for (std::size_t k = 0; k < m_rests.size(); ++k)
        if (step.span != 0 && m_rests[k].isNeeded(step.time, step.span))
            eventSearches()[k].find(step, m_listed, found);
    if (step.bodies.bounceWithin(step.method))
        std::erase_if(found, [](const Crossing& crossing) { return crossing.kind == Event::Kind::merge; });
    std::ranges::stable_sort(found, {}, &Crossing::fraction);
    return found;
}

} // namespace orrery
