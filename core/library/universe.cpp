#include "core/library/hosted_run.h"
#include "core/library/orrery.h"
#include "core/studies/derivatives.h"

namespace orrery {
namespace {

using Triples = std::vector<Universe::Vector>;

/// Keeps the engine's own exception type from reaching the user.
template <class Work>
auto guarded(const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Universe::Failure(error.what(), static_cast<Universe::Failure::Cause>(error.cause()));
    }
}

Universe::Vector tripleAt(const Vectors& vectors, Index row) {
    return {vectors(row, 0), vectors(row, 1), vectors(row, 2)};
}

Triples triplesOf(const Vectors& vectors) {
    Triples triples(vectors.rows());
    for (Index row = 0; row < vectors.rows(); ++row)
        triples[row] = tripleAt(vectors, row);
    return triples;
}

Universe::Particle particleOf(const Body& body, double mass, const Motion& motion) {
    const auto& [x, v] = motion;
    return {body.name, mass, body.radius, {x.x(), x.y(), x.z()}, {v.x(), v.y(), v.z()}};
}

std::vector<Universe::Particle> particlesOf(const HostView& view) {
    std::vector<Universe::Particle> all(view.state.size());
    for (Index row = 0; row < view.state.size(); ++row)
        all[row] = particleOf(view.bodies[row], view.masses[row], view.state[row]);
    return all;
}

HostForce forceFrom(std::function<void(const HostView&, Triples&)> fill) {
    return {[fill = std::move(fill)](const HostView& view, Vectors& acceleration) {
        Triples result(view.state.size());
        fill(view, result);
        for (Index row = 0; row < view.state.size(); ++row)
            acceleration.row(row) = Vec3(result.at(row).data());
    }};
}

Index rowOf(const HostedRun& run, std::size_t body) {
    if (std::cmp_greater_equal(body, run.now().state.size()))
        throw std::out_of_range(Core::tr("There is no body number %1.").arg(body));
    return static_cast<Index>(body);
}

} // namespace

struct Universe::Engine : HostedRun {
    using HostedRun::HostedRun;
};

Universe::Failure::Failure(const std::string& message, Cause cause) : std::runtime_error(message), m_cause(cause) {}
Universe::Failure::~Failure() = default;

Universe::Universe(std::unique_ptr<Engine> engine) : m_engine(std::move(engine)) {}

Universe::Universe(const std::string& scenario, const Settings& settings)
    : m_engine(guarded(
          [&] { return std::make_unique<Engine>(ScenarioSource::open(scenario).read(overridesOf(settings))); })) {}

Universe Universe::fromJson(const std::string& text, const Settings& settings) {
    return Universe(
        guarded([&] { return std::make_unique<Engine>(ScenarioSource::fromText(text).read(overridesOf(settings))); }));
}

Universe::Universe(const Universe& other)
    : m_engine(guarded([&] { return std::make_unique<Engine>(other.m_engine->saved()); })) {}

Universe& Universe::operator=(const Universe& other) {
    if (this != &other)
        m_engine = std::move(Universe(other).m_engine);
    return *this;
}

Universe::~Universe() = default;

void Universe::integrate(double until) {
    integrate(formatNumber(until));
}

void Universe::integrate(const std::string& until) {
    guarded([&] {
        const double end = parseTime(until, *m_engine->now().scenario);
        m_engine->drive([&](Run& run) { run.advanceTo(end); });
    });
}

void Universe::set(const Settings& settings) {
    guarded([&] { m_engine->set(overridesOf(settings)); });
}

void Universe::addForce(Force force) {
    const HostForce own = forceFrom([force = std::move(force)](const HostView& view, Triples& result) {
        force(view.time, triplesOf(view.state.position), triplesOf(view.state.velocity), result);
    });
    guarded([&] { m_engine->add({.forces = {own}}); });
}

void Universe::addForce(ParticleForce force) {
    const HostForce own = forceFrom([force = std::move(force)](const HostView& view, Triples& result) {
        force(view.time, particlesOf(view), result);
    });
    guarded([&] { m_engine->add({.forces = {own}}); });
}

void Universe::addEvent(const std::string& name, Condition condition, int direction, bool stops) {
    const auto value = [condition = std::move(condition)](const HostView& view) {
        return condition(view.time, particlesOf(view));
    };
    guarded([&] { m_engine->add({.events = {{name, value, direction, stops}}}); });
}

void Universe::onCollision(Outcome outcome) {
    const auto collide = [outcome = std::move(outcome)](double when, const Body& first,
                                                        const Body& second) -> std::optional<std::vector<Body>> {
        const auto left =
            outcome(when, particleOf(first, first.mass, first.motion), particleOf(second, second.mass, second.motion));
        if (!left)
            return std::nullopt;
        std::vector<Body> bodies;
        for (const Particle& one : *left)
            bodies.push_back(afterCollision(first, second, one.name, one.mass, one.radius,
                                            {Vec3(one.position.data()), Vec3(one.velocity.data())}));
        return bodies;
    };
    guarded([&] { m_engine->add({.collision = collide}); });
}

std::vector<Universe::Happening> Universe::events() const {
    std::vector<Happening> all;
    for (const Event& event : *m_engine->now().events)
        if (event.kind != Event::Kind::method)
            all.push_back({event.time, std::string(eventKind(event.kind).id), event.a, event.b});
    return all;
}

double Universe::time() const {
    return m_engine->now().time;
}

std::size_t Universe::size() const {
    return m_engine->now().state.size();
}

std::string Universe::name(std::size_t body) const {
    return m_engine->now().nameAt(rowOf(*m_engine, body));
}

double Universe::mass(std::size_t body) const {
    return m_engine->now().massAt(rowOf(*m_engine, body));
}

Universe::Vector Universe::position(std::size_t body) const {
    return tripleAt(m_engine->now().state.position, rowOf(*m_engine, body));
}

Universe::Vector Universe::velocity(std::size_t body) const {
    return tripleAt(m_engine->now().state.velocity, rowOf(*m_engine, body));
}

double Universe::energyError() const {
    return m_engine->now().diagnostics.energyError;
}

double Universe::error(std::size_t body) const {
    const Index row = rowOf(*m_engine, body);
    return m_engine->now().errors.empty() ? NAN : m_engine->now().errors[row];
}

double Universe::accuracy() const {
    return m_engine->now().report.accuracy;
}

std::optional<double> Universe::trustedUntil() const {
    return m_engine->now().report.trustedUntil;
}

std::vector<std::vector<std::array<double, 6>>> Universe::derivatives(double until,
                                                                      const std::vector<std::string>& keys) const {
    return guarded([&] {
        const Derivatives found = differentiate(m_engine->saved(), keys, until);
        if (!found.ending.empty())
            throw Error(found.ending, Error::Cause::runStopped);
        std::vector<std::vector<std::array<double, 6>>> all(keys.size());
        for (Index key = 0; key < std::ssize(keys); ++key) {
            for (Index body = 0; body < std::ssize(found.bodies); ++body) {
                const auto [x, v] = found.of(body, key);
                all[key].push_back({x.x(), x.y(), x.z(), v.x(), v.y(), v.z()});
            }
        }
        return all;
    });
}

std::string Universe::warning() const {
    return m_engine->now().report.warning;
}

std::string Universe::toJson() const {
    return guarded([&] { return scenarioText(m_engine->saved()); });
}

void Universe::save(const std::string& path) const {
    guarded([&] { saveScenario(m_engine->saved(), path); });
}

} // namespace orrery
