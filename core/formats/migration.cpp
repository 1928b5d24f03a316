#include "core/formats/migration.h"

#include "core/model/hasher.h"
#include "core/model/properties.h"
#include "core/run/ordered_bodies.h"
#include "core/run/warnings.h"

namespace orrery {
namespace {

/// The fingerprint that release 0.1 gave this scenario.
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

/// From layout 1 to 2, only the fingerprint changes. The working state is dropped if the file was edited after saving.
void upgradeFromLayout1(Scenario& scenario) {
    const auto* nbody = std::get_if<NBody>(&scenario.kind);
    if (scenario.resume->fingerprint != firstFingerprint(scenario) ||
        (nbody && !(nbody->forces.terms.empty() && nbody->burns.empty())))
        return scenario.resume.reset();
    Resume resume = *scenario.resume;
    resume.fingerprint = fingerprint(scenario);
    scenario.resume = std::make_shared<Resume>(std::move(resume));
}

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

/// Layout 2 added up the torque of each tide, and turned the spins now and then. The listed spins have all of it.
void upgradeSpins(Resume& resume, const Scenario& scenario) {
    if (std::ranges::none_of(scenario.bodies, [](const Body& body) { return body.figure().momentOfInertia > 0; }))
        return;
    const Index sums = OrderedBodies(scenario).forces().sumCount, count = scenario.bodies.size();
    if (sums <= firstOwnSum || !resume.arrays.contains("stepper.tally"))
        return;
    std::vector<double>& tally = resume.arrays["stepper.tally"];
    tally.resize(firstOwnSum);
    tally.resize(sums);
    std::vector<double>& slow = resume.arrays["bodies.slow"];
    const bool hadMasses = std::ssize(slow) == 5 * count;
    slow.resize(5 * count);
    for (Index row = 0; const Body& body : scenario.bodies) {
        const double mass = hadMasses ? slow[row] : body.mass;
        Eigen::Map<Eigen::MatrixXd>(slow.data(), count, 5).row(row++) << mass, body.figure().spinPeriod,
            body.pole.transpose();
    }
}

void upgradeFromLayout2(Scenario& scenario) {
    Resume resume = *scenario.resume;
    if (resume.arrays.contains("watch.warnings")) {
        upgradeWarnings(resume);
        scenario.pastErrors = std::make_shared<PastErrors>(upgradedErrors(resume, scenario.bodies));
    }
    if (!scenario.isCloth() && resume.fingerprint == fingerprint(scenario))
        upgradeSpins(resume, scenario);
    scenario.resume = std::make_shared<Resume>(std::move(resume));
}

/// Before layout 3, a run that did not name `collisions` had point masses.
void keepPointMasses(Scenario& scenario) {
    auto* nbody = std::get_if<NBody>(&scenario.kind);
    if (!nbody || nbody->collisions != "auto")
        return;
    const bool resumes = scenario.resume && scenario.resume->fingerprint == fingerprint(scenario);
    nbody->collisions = "none";
    if (resumes)
        scenario.resume = std::make_shared<Resume>(Resume{fingerprint(scenario), scenario.resume->arrays});
}

/// Entry n turns layout n + 1 into the next.
constexpr std::array<void (*)(Scenario&), resumeLayout - 1> upgrades{upgradeFromLayout1, upgradeFromLayout2};

} // namespace

void migrate(Scenario& scenario, const JsonValue& file) {
    const auto resume = memberOf(file, "resume");
    if (!resume)
        return;
    const double layout = memberOf(*resume, "layout") ? numberAt(*resume, "layout") : 1;
    // The working state of a later release is of no use, but the run can still carry on from the listed bodies.
    if (!(layout >= 1 && layout <= resumeLayout))
        return scenario.resume.reset();
    for (auto step = static_cast<std::size_t>(layout) - 1; step < upgrades.size() && scenario.resume; ++step)
        upgrades[step](scenario);
    if (layout < 3)
        keepPointMasses(scenario);
}

std::vector<std::uint64_t> fingerprintsInAllReleases(const Scenario& scenario) {
    Scenario earlier = scenario; // in which "none" was the default, and so was left out
    if (auto* nbody = std::get_if<NBody>(&earlier.kind); nbody && nbody->collisions == "none")
        nbody->collisions = "auto";
    return {fingerprint(scenario), fingerprint(earlier), firstFingerprint(earlier)};
}

} // namespace orrery
