#pragma once

#include "core/run/snapshot.h"

#include <QString>

namespace orrery {

using ScenarioPtr = std::shared_ptr<const Scenario>;

/// The stretch of a run between two edits.
struct Leg {
    /// What a reset returns to.
    ScenarioPtr start;
    /// `base` is what the worker runs, from the leg's first moment. `live` also has the later edits that move nothing.
    ScenarioPtr base, live;
    /// Where the leg before it ends. This is before `base->time` only if the pointer acted in between, which cannot be
    /// replayed.
    double since = 0;
    /// The edit that began it. It is empty where a saved run carries on.
    QString title;
    /// It changes with each edit that makes `start` move differently.
    int version = 0;

    static Leg of(const ScenarioPtr& scenario) { return {scenario, scenario, scenario, scenario->time, {}}; }
};

/// A run with its edits: legs in the order of time, and never none. Any moment of it can be replayed exactly.
struct Course {
    std::vector<Leg> legs;

    std::size_t legAt(double time) const;
    /// `time`, or where that cannot be replayed, the nearest moment toward `direction` that can.
    double replayable(double time, double direction) const;
    /// Ends the course where the new leg begins, and keeps at most `most` legs.
    void branch(Leg leg, std::size_t most);
    /// The time at which two courses begin to differ: infinity if they never do, and minus infinity if they always do.
    double agreesUntil(const Course& other) const;
};

/// `live`, with the bodies as a run has left them: fewer after collisions, and with their present masses and radii.
Scenario withSurvivors(Scenario live, const Scenario& running);

} // namespace orrery
