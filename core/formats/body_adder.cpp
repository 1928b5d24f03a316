#include "core/formats/body_adder.h"

#include "core/formats/overrides.h"

namespace orrery {

BodyAdder::BodyAdder(Scenario scenario) : m_scenario(std::move(scenario)), m_rules(rulesInForce(m_scenario)) {
    m_rules.generators.clear(); // or the new bodies would come before the generated ones
}

void BodyAdder::add(const std::string& json) {
    auto [body, orbit] = parseBody(json, m_scenario);
    // The few bodies that it is placed by, or that it could be mistaken for.
    Scenario few{.epoch = m_scenario.epoch, .time = m_scenario.time, .units = m_scenario.units};
    if (!body.look().about.empty() || (orbit && body.parent.empty())) {
        few.bodies = m_scenario.bodies;
    } else {
        for (const Body& other : m_scenario.bodies) {
            if (other.name == body.parent || other.name == body.name) {
                few.bodies.add(other);
                few.bodies.edit(few.bodies.size() - 1).parent.clear();
            }
        }
    }
    if (!body.parent.empty() && few.bodies.find(body.parent) < 0)
        few.bodies = m_scenario.bodies; // for the message's suggestion
    std::map<BodyId, ElementSet> orbits;
    if (const BodyId id = few.bodies.add(body); orbit)
        orbits.emplace(id, *orbit);
    validateFamily(few.bodies);
    placeBodies(few, orbits, {});
    body.motion = few.bodies[few.bodies.size() - 1].motion;
    if (std::ranges::any_of(m_scenario.bodies, [&, &body = body](const Body& other) {
            return other.motion.position == body.motion.position;
        })) {
        Scenario whole = m_scenario;
        whole.bodies.add(body);
        validateBodies(whole);
    }
    if (m_scenario.bodies.size() == limits::bodies)
        throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
    if (const BodyId id = m_scenario.bodies.add(std::move(body)); orbit)
        m_rules.orbits.emplace_hint(m_rules.orbits.end(), id, *orbit);
}

Scenario BodyAdder::finish() && {
    completeScenario(m_scenario, std::move(m_rules), {}, {});
    return std::move(m_scenario);
}

} // namespace orrery
