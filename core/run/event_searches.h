#pragma once

#include "core/run/tried_step.h"

namespace orrery {

/// A way to find one or two kinds of event.
struct EventSearch {
    std::vector<Event::Kind> kinds;
    /// Whether a scenario asks for this kind.
    bool (*isWanted)(const OrderedBodies&, Event::Kind);
    /// A time in which none can happen, so that the steps in it need no search. 0 is always right.
    double (*quietTime)(const Outlook&, const ListedKinds&);
    /// Appends those in a step, in any order.
    void (*find)(const TriedStep&, const ListedKinds&, std::vector<Crossing>&);
};

// Each has a file of its own.
EventSearch encounterSearch();
EventSearch transitSearch();
EventSearch departureSearch();
EventSearch hostEventSearch();

/// Among more bodies without mass, those are not searched for approaches to each other.
inline constexpr Index mostWatchedTestParticles = 1000;

} // namespace orrery
