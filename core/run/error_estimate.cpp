#include "core/run/error_estimate.h"

#include "core/compute/gpu.h"

namespace orrery {
namespace {

/// The estimate is this share of the distance from the shadow, which is meant to be about ten times the error. What is
/// left over covers the chance that the shadow's error is unusually small.
constexpr double shadowShare = 1.0 / 3;
/// Once the two are this share of an orbit apart, their distance says nothing more, and they may even meet by chance.
constexpr double lostShare = 0.3;
/// A body that leaves is judged on a scale of at most so many times the largest orbit at the start.
constexpr double widestScale = 10;
/// Among so many untrusted bodies, the warning speaks of statistics.
constexpr Index crowd = 100;

/// A body's orbit about its partner.
struct Yardstick {
    Index partner;
    /// The semi-major axis, or for an unbound body the distance.
    double size;
    /// Radians in unit time; 0 for an unbound body.
    double meanMotion;
};

Yardstick yardstickOf(const ForceModel& forces, const State& state, Index body) {
    const Index partner = partnerOf(forces, state, body);
    if (partner < 0)
        return {-1, 0, 0};
    const Motion relative = state[body] - state[partner];
    const double mu = forces.gm[body] + forces.gm[partner], r = std::hypot(relative.position.norm(), forces.softening),
                 inverseAxis = 2 / r - relative.velocity.squaredNorm() / mu;
    return inverseAxis > 0 ? Yardstick{partner, 1 / inverseAxis, std::sqrt(mu * cubed(inverseAxis))}
                           : Yardstick{partner, r, 0};
}

/// Rounding takes the energy on a random walk, and shear turns that into an error of phase (Brouwer 1937). Where it is
/// all the error, the shadow has no more of it than the run.
double roundOffShare(double precision, std::int64_t steps, double radians) {
    return steps == 0 ? 0 : 1e-16 + precision * std::sqrt(static_cast<double>(steps)) * (1 + radians);
}

/// False if the shadow cannot go on: so slight a change then leads to a singularity.
bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const DeviceError&) {
        throw;
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::runStopped)
            throw;
        return false;
    }
}

/// Sets each entry's offset. One whose body the shadow lacks has met another fate there, and is lost.
void measureOffsets(const Snapshot& run, const Snapshot* shadow, std::vector<PastErrors::OfBody>& entries) {
    const std::optional<Lattice> lattice = run.ordered->forces().latticeAt(run.time);
    const auto nearest = [&](const Motion& offset) { return lattice ? lattice->wrapped(offset) : offset; };
    Index twin = 0; // both lists are what is left of one, in its order
    for (Index row = 0; row < std::ssize(entries); ++row) {
        const BodyList* others = shadow ? &shadow->scenario->bodies : nullptr;
        if (others && (twin >= others->size() || (*others)[twin].id != entries[row].body))
            if (const Index found = others->find(entries[row].body); found >= 0)
                twin = found;
        if (others && twin < others->size() && (*others)[twin].id == entries[row].body)
            entries[row].offset = nearest(shadow->state[twin++] - run.state[row]);
        else
            entries[row] = {entries[row].body, {}, 1, entries[row].distance};
    }
}

} // namespace

ErrorEstimate::ErrorEstimate(const NBodySimulation& run, const Scenario& start, const std::optional<Archive>& saved)
    : m_last{start.pastErrors ? start.pastErrors : std::make_shared<PastErrors>(), start.time}, m_startTime(start.time),
      m_lastSteps(run.steps()) {
    const auto past = start.pastErrors ? start.pastErrors->forRowsOf(start.bodies) : std::vector<PastErrors::OfBody>();
    if (saved && saved->has("shadow.method")) {
        m_shadow.emplace(NBodySimulation(start).shadow({})).transfer(saved->section("shadow"));
    } else if (!saved || !saved->has("estimate.without_shadow")) {
        m_shadow.emplace(run.shadow(past));
    }
    if (start.pastErrors) {
        Snapshot now = run.observe(start.time, false), moved = now;
        for (Index row = 0; row < moved.state.size(); ++row)
            moved.state.set(row, now.state[row] + past[row].offset);
        m_last = measure(now, &moved);
    }
    if (saved && saved->has("estimate.time"))
        transferProgress(saved->section("estimate"));
}

/// Once the two runs have parted, the shadow may form a binary that needs far more steps. It is not worth them.
void ErrorEstimate::advanceShadow(double time, std::int64_t runSteps) {
    if (!m_shadow || (time - m_shadow->time()) * (time - m_startTime) < 0)
        return;
    const std::int64_t allowed = 1000 + 50 * (runSteps - m_lastSteps);
    bool arrived = false;
    while (!arrived)
        if (!succeeds([&] { arrived = m_shadow->advance(time, allowed); }) || (!arrived && m_last.errors->trustedUntil))
            return m_shadow.reset();
}

ErrorEstimate::Finding ErrorEstimate::measure(const Snapshot& run, const Snapshot* shadow) const {
    const OrderedBodies& bodies = *run.ordered;
    const BodyList& list = run.scenario->bodies;
    const PastErrors& before = *m_last.errors;
    PastErrors errors{before.forRowsOf(list), before.extent, before.trustedUntil, before.firstLost};
    measureOffsets(run, shadow, errors.bodies);

    const State state = run.state.select(bodies.order);
    // In a box nothing has an orbit, and errors are shares of the room that a body has.
    const std::optional<Lattice> lattice = bodies.forces().latticeAt(run.time);
    const bool hasOrbits = bodies.forces().massive > 0 && state.size() > 1 && !lattice;
    const auto reachOf = [&](Index i) {
        return lattice ? lattice->shortestSide() / std::sqrt(static_cast<double>(state.size()))
                       : state[i].position.norm();
    };
    std::vector<Yardstick> orbits;
    for (Index i = 0; i < state.size(); ++i) {
        orbits.push_back(yardstickOf(bodies.forces(), state, i));
        const double size = hasOrbits ? orbits[i].size : reachOf(i);
        if (errors.bodies[bodies.order[i]].distance == 0) // it is new
            errors.extent = std::max(errors.extent, size);
    }
    for (const Warning& pass : run.report.warnings) // a kick that both runs have missed
        if (const Index row = pass.kind == Warning::Kind::quickPass ? list.find(pass.a) : -1; row >= 0)
            errors.bodies[row].least = std::max(errors.bodies[row].least, std::min(1.0, 10 * pass.figures[0]));

    const double precision = integratorNamed(run.report.method).precision;
    Finding finding{.time = run.time, .allLost = state.size() > 1};
    for (Index i = 0; i < state.size(); ++i) {
        PastErrors::OfBody& entry = errors.bodies[bodies.order[i]];
        const auto [partner, orbit, meanMotion] = orbits[i];
        const double size = partner >= 0 ? std::min(orbit, widestScale * errors.extent)
                            : hasOrbits  ? widestScale * errors.extent
                                         : std::max(errors.extent, reachOf(i));
        const Vec3 offset = entry.offset.position;
        const Vec3 relative =
            partner < 0 ? offset : Vec3(offset - errors.bodies[bodies.order[partner]].offset.position);
        const double apart = size > 0 ? relative.norm() / size : 0;
        if (!(apart < lostShare))
            entry.least = 1;
        const double weight = std::lerp(shadowShare, 1.0, std::min(1.0, apart / lostShare)),
                     least = std::max(entry.least, roundOffShare(precision, run.steps,
                                                                 meanMotion * std::abs(run.time - m_startTime)));
        const double share = entry.least == 1 ? 1 : std::max(weight * apart, least);
        entry.distance = std::max(weight * offset.norm(), least * (partner >= 0 ? size : errors.extent));

        finding.allLost &= entry.least == 1 || (partner < 0 && hasOrbits);
        finding.untrusted += share > trustLimit ? 1 : 0;
        if (share > finding.accuracy && (partner >= 0 || share > 2 * finding.accuracy))
            std::tie(finding.accuracy, finding.worstBody) = std::pair(share, bodies.body(i).name);
    }
    if (finding.accuracy > trustLimit && !errors.trustedUntil) { // errors grow by factors, so this is geometric
        const double earlier = std::clamp(m_last.accuracy, 1e-3 * trustLimit, trustLimit);
        errors.trustedUntil =
            std::lerp(m_last.time, run.time, std::log(trustLimit / earlier) / std::log(finding.accuracy / earlier));
        errors.firstLost = finding.worstBody;
    }
    finding.errors = std::make_shared<PastErrors>(std::move(errors));
    return finding;
}

void ErrorEstimate::compare(const Snapshot& sample, bool isGlance) {
    advanceShadow(sample.time, sample.steps);
    m_lastSteps = sample.steps;
    std::optional<Snapshot> shadow;
    if (m_shadow &&
        !succeeds([&] { shadow = isGlance ? m_shadow->glance(sample.time) : m_shadow->observe(sample.time, false); }))
        m_shadow.reset();
    m_last = measure(sample, shadow ? &*shadow : nullptr);
    if (m_last.allLost)
        m_shadow.reset();
}

void ErrorEstimate::describe(Snapshot& snapshot) const {
    const PastErrors& errors = *m_last.errors;
    snapshot.pastErrors = errors.bodies.empty() ? nullptr : m_last.errors;
    std::ranges::transform(errors.forRowsOf(snapshot.scenario->bodies), std::back_inserter(snapshot.errors),
                           &PastErrors::OfBody::distance);
    MethodReport& report = snapshot.report;
    report.accuracy = m_last.accuracy;
    report.worstBody = m_last.worstBody;
    report.trustedUntil = errors.trustedUntil;
    if (!errors.trustedUntil)
        return;
    const bool isCrowd =
        m_last.untrusted >= crowd || (snapshot.ordered->forces().softening > 0 && m_last.untrusted > 2);
    report.warnings.push_back({isCrowd ? Warning::Kind::lostPaths : Warning::Kind::lostBody,
                               *errors.trustedUntil,
                               errors.firstLost,
                               "",
                               {static_cast<double>(std::max<Index>(0, m_last.untrusted - 1))}});
}

void ErrorEstimate::describeExactly(Snapshot& snapshot, double lastStep) {
    if (snapshot.time == m_last.time && snapshot.steps == m_lastSteps && (snapshot.time == m_startTime || !m_shadow))
        return describe(snapshot);
    if (lastStep != m_last.time && (lastStep - m_startTime) * (snapshot.time - m_startTime) > 0)
        advanceShadow(lastStep, snapshot.steps);
    ErrorEstimate side = *this; // the run may yet be asked for an earlier moment of this step
    side.compare(snapshot, false);
    side.describe(snapshot);
}

void ErrorEstimate::transferProgress(const Archive& archive) {
    archive.field("time", m_last.time);
    archive.field("accuracy", m_last.accuracy);
    archive.field("start", m_startTime);
    archive.field("steps", m_lastSteps);
}

/// A shadow whose bodies are not the run's cannot be made from the file, and starts again from the offsets.
void ErrorEstimate::save(const Archive& archive, const NBodySimulation& run) {
    transferProgress(archive.section("estimate"));
    if (bool gone = true; !m_shadow)
        archive.field("estimate.without_shadow", gone);
    else if (std::ranges::equal(m_shadow->bodies().scenario.bodies, run.bodies().scenario.bodies, {}, &Body::id,
                                &Body::id))
        m_shadow->transfer(archive.section("shadow"));
}

} // namespace orrery
