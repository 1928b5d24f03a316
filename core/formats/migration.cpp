#include "core/formats/migration.h"

#include "core/model/hasher.h"
#include "core/model/properties.h"
#include "core/run/warnings.h"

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

namespace {

/// Layout 2 kept its warnings as sentences, each on a line that began with a letter for its topic.
void upgradeWarnings(Resume& resume) {
    std::string lines;
    Archive::reading(resume).text("watch.warnings", lines);
    Names sentences;
    for (const std::string& line : split(lines, '\n'))
        if (!line.empty())
            sentences.push_back(line.substr(1));
    WarningList warnings;
    if (!sentences.empty())
        warnings.add({.a = joined(sentences, " ")});
    warnings.transfer(Archive::writing(resume).section("warnings"));
}

/// Layout 2 had one figure for the error, which becomes the least that each body has.
PastErrors upgradedErrors(const Resume& resume, const BodyList& bodies) {
    double share = 0;
    Archive::reading(resume).field("watch.error", share);
    PastErrors errors;
    for (const Body& body : bodies)
        errors.bodies.push_back({.body = body.id, .least = share > 0 ? std::min(share, 1.0) : 0});
    return errors;
}

} // namespace

void upgradeSavedRun(Scenario& scenario, double layout) {
    if (layout == resumeLayout)
        return;
    auto* nbody = std::get_if<NBody>(&scenario.kind);
    Resume resume = *std::exchange(scenario.resume, nullptr);
    if (layout != 1 && layout != 2)
        return;

    // Until layout 3, "none" was the default for collisions, and so was left out of the file and its fingerprint.
    Scenario asSaved = scenario;
    if (nbody && (nbody->collisions == "auto" || nbody->collisions == "none")) {
        nbody->collisions = "none";
        asSaved.nbody().collisions = "auto";
    }
    if (nbody && resume.arrays.contains("watch.warnings")) {
        upgradeWarnings(resume);
        scenario.pastErrors = std::make_shared<PastErrors>(upgradedErrors(resume, scenario.bodies));
    }
    const bool hasLaterKeys = nbody && !(nbody->forces.terms.empty() && nbody->burns.empty());
    if (layout == 1 ? hasLaterKeys || resume.fingerprint != firstFingerprint(asSaved)
                    : resume.fingerprint != fingerprint(asSaved))
        return;
    resume.fingerprint = fingerprint(scenario);
    scenario.resume = std::make_shared<Resume>(std::move(resume));
}

} // namespace orrery
