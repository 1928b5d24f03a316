#pragma once

#include "core/run/event_searches.h"

namespace orrery {

/// Knows which steps have to be searched for events or screened for quick passes, so that the others can be taken in
/// batches. The steps themselves are the same either way, so nothing here is saved.
class StepWatch {
public:
    /// Forgets what it has foreseen. Without `listsAll`, it looks only for the events that change the motion.
    void start(const OrderedBodies& bodies, const Integrator& method, const EventList& events, bool listsAll);
    void setScreening(bool screens) { m_screen.isActive = screens; }

    /// The time from `now`, in the direction of `step`, in which nothing has to be examined.
    double quietTime(double now, double step) const;
    bool isDueToLook(double now, double step, std::int64_t stepsTaken) const;
    /// Tries to foresee more. The outlook's own count of steps is ignored.
    void lookAhead(Outlook outlook, std::int64_t stepsTaken);

    bool screens(double now, double step) const { return m_screen.isNeeded(now, step); }
    bool searches(double now, double step) const {
        return std::ranges::any_of(m_rests, [&](const Rest& rest) { return rest.isNeeded(now, step); });
    }
    /// In order of time.
    std::vector<Crossing> search(const TriedStep& step) const;
    void noteListed(const Crossing& crossing) { m_listed.add(crossing.body, crossing.kind); }

private:
    /// The times between which one search can rest, and how it goes about extending them.
    struct Rest {
        bool isActive = false;
        double from = NAN, to = NAN;
        /// How many steps it asks about, and how long it waits after failing to foresee any.
        std::int64_t horizon = leastReviewInterval, wait = 1, nextLook = 0;

        double left(double now, double step) const;
        bool isNeeded(double now, double step) const { return left(now, step) < std::abs(step); }
        void extend(Outlook& outlook, std::int64_t stepsTaken, const std::function<double()>& quietTime);
    };

    std::vector<Rest> m_rests; // one for each search
    Rest m_screen;
    ListedKinds m_listed;
};

} // namespace orrery
