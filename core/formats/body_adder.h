#pragma once

#include "core/orbits/placement_rules.h"

namespace orrery {

/// Adds bodies to a scenario as if its file listed them last. Each is checked as it comes, and the whole only once, so
/// that adding them one by one takes no longer than adding them together.
class BodyAdder {
public:
    explicit BodyAdder(Scenario scenario);

    /// `json` is an entry of a file's "bodies". If it is refused, nothing has changed.
    void add(const std::string& json);
    Scenario finish() &&;

private:
    Scenario m_scenario;
    PlacementRules m_rules;
};

/// Reads such an entry in a scenario's units. It is in scenario_reader.cpp.
std::pair<Body, std::optional<ElementSet>> parseBody(const std::string& json, const Scenario& scenario);

} // namespace orrery
