#pragma once

#include "ui/document/formatting.h"

namespace orrery {

/// All that the window does differently for gravity and for cloth. The rest of it reads this, and does not ask.
struct ScenarioKind {
    enum class Id { gravity, cloth };

    Id id;
    /// The playback speed, in characteristic times a second.
    double pace;
    /// The table's columns. There may be no second set.
    const char *stateColumns, *elementColumns;
    /// What the lab compares until others are ticked.
    std::vector<IntegratorSettings> usualMethods;
    /// The memory that one moving item takes, counted in bodies. A cloth's particle weighs more, because of its links.
    Index weight;
    ShownUnits (*shownUnits)(const Scenario&);

    bool hasBodies() const { return id == Id::gravity; }
};

const ScenarioKind& scenarioKind(const Scenario& scenario);
/// A measure of what a copy of the scenario costs, in bodies.
inline Index costOf(const Scenario& scenario) {
    return 1 + scenarioKind(scenario).weight * scenario.movingCount();
}

} // namespace orrery
