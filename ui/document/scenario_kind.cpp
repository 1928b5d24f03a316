#include "ui/document/scenario_kind.h"

#include "core/studies/comparison.h"

namespace orrery {
namespace {

ShownUnits unitsForBodies(const Scenario& scenario) {
    if (scenario.units.length.ends_with("pc"))
        return {scenario.units.length, "km/s", "Msun", "Myr"};
    if (scenario.bodies.empty() || extentOf(scenario.bodies.state()) * scenario.units.inSi(dimension::length) > 1e9)
        return {.time = scenario.units.time == "yr" ? "yr" : "d"};
    return {scenario.units.length == "m" ? "m" : "km", "km/s", "kg", "h"};
}

} // namespace

const ScenarioKind& scenarioKind(const Scenario& scenario) {
    static const ScenarioKind gravity{ScenarioKind::Id::gravity,
                                      1,
                                      "name mass x y z vx vy vz radius parent error",
                                      "name mass a e P i node peri M q f radius parent error",
                                      {{"leapfrog"}, {"rk4"}, {"dopri5"}},
                                      1,
                                      unitsForBodies};
    static const ScenarioKind cloth{ScenarioKind::Id::cloth,
                                    5,
                                    "name x y z vx vy vz",
                                    nullptr,
                                    {{"xpbd"}, {"symplectic-euler"}, {"implicit"}},
                                    10,
                                    [](const Scenario&) {
                                        return ShownUnits{"m", "m/s", "kg", "s"};
                                    }};
    return scenario.isCloth() ? cloth : gravity;
}

} // namespace orrery
