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

std::vector<Override> overridesOf(const Universe::Settings& settings) {
    std::vector<Override> overrides;
    overrides.reserve(settings.size());
    for (const auto& [path, text] : settings)
        overrides.push_back({path, text});
    return overrides;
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
    guarded([&] {
        m_engine->addForce([force = std::move(force)](double time, const State& state, Vectors& acceleration) {
            Triples result(state.size());
            force(time, triplesOf(state.position), triplesOf(state.velocity), result);
            acceleration.resize(state.size(), 3);
            for (Index row = 0; row < state.size(); ++row)
                acceleration.row(row) = Vec3(result.at(row).data());
        });
    });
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
