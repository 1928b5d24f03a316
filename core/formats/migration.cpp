#include "core/formats/migration.h"

#include "core/model/hasher.h"
#include "core/model/properties.h"

namespace orrery {

std::uint64_t firstFingerprint(const Scenario& scenario) {
    // Every scenario then held the settings of both kinds, the unused ones at their defaults.
    const Scenario other = inUnits(scenario.isCloth() ? Scenario() : Scenario{.kind = Cloth()}, scenario.units);
    Hasher hasher;
    hasher(scenario.units.length + scenario.units.time + scenario.units.mass);
    for (const auto& property : scenarioProperties()) {
        const Value value = property.get(appliesTo(property, scenario) ? scenario : other);
        if (property.effect != Effect::display && !property.isLocal && value != property.standard) {
            hasher(property.key);
            std::visit(hasher, value);
        }
    }
    const std::vector<Index> parents = scenario.bodies.parentRows();
    for (Index i = 0; i < scenario.bodies.size(); ++i) {
        const Body& body = scenario.bodies[i];
        for (const double number : {body.mass, body.radius, body.j2, static_cast<double>(parents[i])})
            hasher(number);
        hasher(body.j2 != 0 ? body.pole : Vec3::Zero());
        hasher(body.motion.position);
        hasher(body.motion.velocity);
    }
    if (const auto* cloth = std::get_if<Cloth>(&scenario.kind); cloth && cloth->state)
        hasher(*cloth->state);
    return hasher.hash;
}

void upgradeResume(Scenario& scenario) {
    const auto* nbody = std::get_if<NBody>(&scenario.kind);
    if (scenario.resume->fingerprint != firstFingerprint(scenario) ||
        (nbody && !(nbody->forces.terms.empty() && nbody->burns.empty())))
        return scenario.resume.reset();
    Resume resume = *scenario.resume;
    resume.fingerprint = fingerprint(scenario);
    scenario.resume = std::make_shared<Resume>(std::move(resume));
}

} // namespace orrery
