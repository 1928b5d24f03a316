#pragma once

#include "core/formats/scenario_file.h"
#include "core/orbits/placement_rules.h"

namespace orrery {

/// The scenario with these values set, as --set sets them. They all hold together, whatever their order, and values
/// that contradict each other are refused. Only a path that is given twice depends on order: the later value counts.
///
/// For a scenario that is still as its file gave it, the result is that of reading the file with the same overrides.
/// So a body keeps the elements that it was given by when a mass changes, and generators run again.
Scenario withOverrides(Scenario scenario, const std::vector<Override>& overrides);

/// The last step of reading a file, and the body of `withOverrides`. The scenario has only its listed bodies. This
/// applies the overrides, places those bodies, runs the generators and checks the result.
void completeScenario(Scenario& scenario, PlacementRules rules, const std::vector<Override>& overrides,
                      const Progress& progress);

/// A field that a key names. For a key such as "position.x", `axis` is 0, 1 or 2.
struct FieldMatch {
    const BoundProperty* field = nullptr;
    Index axis = -1;
};
FieldMatch findField(const std::vector<BoundProperty>& fields, std::string_view key);

/// The row and the key in a path "bodies.NAME.KEY", where the name may hold dots. The row is -1 if there is none.
std::pair<Index, std::string_view> splitBodyPath(const BodyList& bodies, std::string_view path);

} // namespace orrery
