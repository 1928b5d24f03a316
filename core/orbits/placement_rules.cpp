#include "core/orbits/placement_rules.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"

namespace orrery {
namespace {

/// What a body's elements refer to.
struct Reference {
    Motion focus;
    /// Its `mu` is 0 if the focus has no mass.
    OrbitContext context;
};

Reference referenceOf(const Scenario& scenario, Index row, Index host) {
    const BodyList& bodies = scenario.bodies;
    const Focus focus = statedFocus(
        bodies, [&](Index other) { return bodies[other].motion; }, host, row);
    const double mass = focus.mass + bodies[row].mass;
    return {focus.motion,
            {scenario.units.gravitationalConstant() * mass, scenario.time,
             scenario.isCloth() ? Vec3::Zero() : scenario.nbody().events.transit}};
}

/// The body's stated orbit, or null if it has none or is no longer on it.
const ElementSet* orbitInForce(const Scenario& scenario, Index row, Index parent) {
    const PlacementRules* rules = scenario.placementRules.get();
    const Body& body = scenario.bodies[row];
    if (!rules || rules->time != scenario.time || !rules->orbits.contains(body.id) ||
        (parent < 0 && body.look().about.empty()))
        return nullptr;
    const ElementSet& orbit = rules->orbits.at(body.id);
    try {
        const Reference reference = referenceOf(scenario, row, parent);
        return reference.focus + motionFrom(orbit, reference.context) == body.motion ? &orbit : nullptr;
    } catch (const Error&) {
        return nullptr; // an edit has taken away something that the orbit needs
    }
}

bool generatorsInForce(const Scenario& scenario, const PlacementRules& rules) {
    const BodyList& bodies = scenario.bodies;
    Index total = rules.listed;
    for (const Generator& generator : rules.generators)
        total += generator.count;
    if (total != bodies.size())
        return false;
    Scenario again = scenario;
    removeGenerated(again.bodies, rules);
    try {
        for (const Generator& generator : rules.generators)
            generate(generator, again);
    } catch (const Error&) {
        return false; // an edit has taken away something that the generator needs
    }
    for (Index row = rules.listed; row < bodies.size(); ++row)
        for (const auto& property : bodyProperties())
            if (property.get(again.bodies[row]) != property.get(bodies[row]))
                return false;
    return true;
}

Vec3 withComponents(const Vec3& vector, const Vec3& given) {
    return given.array().isNaN().select(vector, given);
}

class Placer {
public:
    Placer(Scenario& scenario, std::map<BodyId, ElementSet>& orbits, const std::map<Index, MotionChange>& changes)
        : m_scenario(scenario), m_orbits(orbits), m_changes(changes), m_parents(scenario.bodies.parentRows()),
          m_waiting(scenario.bodies.size()) {
        for (Index row = 0; row < scenario.bodies.size(); ++row)
            m_waiting[row] = changes.contains(row) || orbits.contains(scenario.bodies[row].id);
    }

    /// Gives the body its final motion, after those that it depends on.
    void settle(Index row, int depth = 0) {
        for (Index up = m_parents[row]; up >= 0; up = m_parents[up])
            if (m_waiting[up] && takesSatellitesAlong(up))
                settle(up, depth + 1);
        if (!m_waiting[row])
            return;
        const Index host = takesSatellitesAlong(row) ? hostOf(m_scenario, row) : m_parents[row];
        std::vector<Index> needed;
        aboutBody(row, [&] {
            if (depth > 4 * limits::hierarchyDepth)
                throw Error(Core::tr("its orbit is about bodies whose own orbits are about it."));
            if (hasOrbit(row) || takesSatellitesAlong(row))
                needed = focusRows(row, host);
        });
        for (const Index other : needed)
            settle(other, depth + 1);
        aboutBody(row, [&] { place(row, host); });
        m_waiting[row] = false;
    }

private:
    template <class Work>
    void aboutBody(Index row, const Work& work) const {
        locating([&] { return Core::tr("body “%1”").arg(excerpt(m_scenario.bodies[row].name)); }, work);
    }

    const MotionChange& changeOf(Index row) const {
        static const MotionChange none;
        const auto found = m_changes.find(row);
        return found == m_changes.end() ? none : found->second;
    }
    bool hasOrbit(Index row) const { return m_orbits.contains(m_scenario.bodies[row].id); }
    /// A body that is given by position and velocity takes its satellites along when its elements change.
    bool takesSatellitesAlong(Index row) const { return !changeOf(row).elements.empty() && !hasOrbit(row); }

    std::vector<Index> focusRows(Index row, Index host) const {
        std::vector<Index> rows = rowsAbout(m_scenario.bodies, row);
        if (rows.empty() && host >= 0)
            rows.push_back(host);
        if (rows.empty() && hasOrbit(row) && m_scenario.bodies[row].look().about.empty())
            throw Error(Core::tr("an “orbit” needs a “parent”."));
        if (rows.empty())
            throw Error(Core::tr("an orbit needs a parent with mass."));
        return rows;
    }

    void place(Index row, Index host) {
        const MotionChange& change = changeOf(row);
        const bool setsState = !(change.state.position.array().isNaN() && change.state.velocity.array().isNaN()).all();
        if (setsState && !change.elements.empty())
            throw Error(Core::tr("give an “orbit”, or a “position” and “velocity”, not both."));
        Motion motion = m_scenario.bodies[row].motion;
        if (takesSatellitesAlong(row)) {
            const auto [focus, context] = referenceOf(m_scenario, row, host);
            const ElementSet orbit = resolveElements(change.elements, context, orbitOf(motion - focus, context.mu));
            return placeBody(m_scenario, row, focus + motionFrom(orbit, context));
        }
        if (const auto stated = m_orbits.find(m_scenario.bodies[row].id); stated != m_orbits.end()) {
            const auto [focus, context] = referenceOf(m_scenario, row, host);
            ElementSet& orbit = stated->second;
            orbit = resolveElements(orbit, context);
            if (!change.elements.empty())
                orbit = resolveElements(change.elements, context, &orbit);
            motion = focus + motionFrom(orbit, context);
            m_scenario.bodies.edit(row).typedOrbit = std::make_shared<const Orbit>(classicalOrbit(orbit, context));
            if (setsState)
                m_orbits.erase(stated);
        }
        m_scenario.bodies.edit(row).motion = {withComponents(motion.position, change.state.position),
                                              withComponents(motion.velocity, change.state.velocity)};
    }

    Scenario& m_scenario;
    std::map<BodyId, ElementSet>& m_orbits;
    const std::map<Index, MotionChange>& m_changes;
    std::vector<Index> m_parents;
    std::vector<bool> m_waiting;
};

} // namespace

PlacementRules rulesInForce(const Scenario& scenario) {
    const BodyList& bodies = scenario.bodies;
    PlacementRules kept{.time = scenario.time, .listed = bodies.size()};
    const PlacementRules* rules = scenario.placementRules.get();
    if (!rules || rules->time != scenario.time)
        return kept;
    const std::vector<Index> parents = bodies.parentRows();
    for (Index row = 0; row < bodies.size(); ++row)
        if (const ElementSet* orbit = orbitInForce(scenario, row, parents[row]))
            kept.orbits.emplace_hint(kept.orbits.end(), bodies[row].id, *orbit);
    if (!rules->generators.empty() && generatorsInForce(scenario, *rules)) {
        kept.generators = rules->generators;
        kept.listed = rules->listed;
    }
    return kept;
}

void removeGenerated(BodyList& bodies, const PlacementRules& rules) {
    if (rules.generators.empty())
        return;
    std::vector<bool> generated(bodies.size(), true);
    std::fill_n(generated.begin(), rules.listed, false);
    const BodyList before = bodies;
    bodies.remove(generated);
    for (Index row = 0; row < bodies.size(); ++row) // keep the names of generated parents, which will be made again
        bodies.edit(row).parent = before[row].parent;
}

std::optional<ElementSet> allElementsOf(const Scenario& scenario, Index row, Index host) {
    const auto [focus, context] = referenceOf(scenario, row, host);
    if (!(context.mu > scenario.gm(row)))
        return std::nullopt;
    if (const ElementSet* stated = orbitInForce(scenario, row, host))
        return allElements(*stated, context);
    return allElements(timedOrbitOf(scenario.bodies[row].motion - focus, context.mu, context.time), context);
}

void placeBodies(Scenario& scenario, std::map<BodyId, ElementSet>& orbits,
                 const std::map<Index, MotionChange>& changes) {
    if (orbits.empty() && changes.empty())
        return;
    validateFamily(scenario.bodies);
    Placer placer(scenario, orbits, changes);
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        placer.settle(row);
}

} // namespace orrery
