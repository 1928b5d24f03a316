#include "core/fitting/signal_path.h"

#include "core/nbody/forces/layers.h"
#include "core/nbody/integrators/registry.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"

#include <numeric>

namespace orrery {

Stops stopsAt(const std::vector<double>& times, double start, double longestGap) {
    std::vector<Index> order(times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index k) { return std::abs(times[k] - start); });
    Stops sides;
    for (const Index k : order) {
        std::vector<Stop>& stops = sides[times[k] < start ? 0 : 1];
        const double from = stops.empty() ? start : stops.back().time;
        const auto parts = static_cast<Index>(std::ceil(std::abs(times[k] - from) / longestGap));
        for (Index part = 1; part < parts; ++part)
            stops.push_back({std::lerp(from, times[k], static_cast<double>(part) / static_cast<double>(parts))});
        if (stops.empty() || stops.back().time != times[k])
            stops.push_back({times[k]});
        stops.back().observations.push_back(k);
    }
    return sides;
}

SignalPath::SignalPath(std::shared_ptr<const System> system, const State& start, double time, const Stepping& stepping)
    : m_time(time), m_step(stepping.step) {
    const Integrator& method = integratorNamed(stepping.isAdaptive ? "ias15" : "saba");
    m_scheme = method.scheme;
    const double timescale = method.timescale(*system, layerOf(start, 0, system->forces.gm.size())).time;
    const double halvings = std::max(0.0, std::round(std::log2(stepping.timescale / timescale)));
    m_step /= std::exp2(halvings);
    m_isLost = halvings > 5; // such an orbit would take for ever, and fit nothing
    m_stepper = method.make({std::move(system), start, m_step, method.tolerance, time});
}

Leg SignalPath::legTo(double until) const {
    const double count = std::max(1.0, std::ceil(std::abs(until - m_time) / m_step));
    return {(until - m_time) / count, static_cast<std::int64_t>(count)};
}

void SignalPath::requestLane(double until, std::vector<LaneRequest>& requests) {
    if (const auto [step, count] = legTo(until); m_scheme && !m_isLost && step != 0)
        m_stepper->requestLane(step, count, requests);
}

State SignalPath::advanceTo(double until) {
    m_legs.push_back(legTo(until));
    if (!m_isLost && until != m_time) {
        if (m_scheme)
            m_stepper->advance(m_legs.back().step, m_legs.back().count);
        else
            m_isLost = integrateAdaptively(*m_stepper, until - m_time) != until - m_time;
    }
    m_time = until;
    State state = m_stepper->state();
    m_isLost = m_isLost || !state.isFinite();
    if (m_isLost)
        state.velocity.fill(NAN);
    return state;
}

NearestTransit nearestTransit(const Motion& relative, double mu, const Vec3& sight) {
    NearestTransit transit{0, orbitalPeriod(relative, mu)};
    const auto& [position, velocity] = relative;
    const Vec3 momentum = position.cross(velocity), pole = momentum.normalized(),
               toward = sight - sight.dot(pole) * pole;
    if (!std::isfinite(transit.period) || !(toward.norm() > 1e-6))
        return {};
    const auto angle = [&](const Vec3& from, const Vec3& to) {
        return std::atan2(pole.dot(from.cross(to)), from.dot(to));
    };
    if (position.dot(toward) < 0.999 * position.norm() * toward.norm()) {
        const Vec3 apse = velocity.cross(momentum) / mu - position.normalized();
        const double e = apse.norm(), q = momentum.squaredNorm() / mu / (1 + e),
                     now = e > 0 ? angle(apse, position) : 0;
        const double then = std::remainder(now + angle(position, toward), 2 * pi);
        transit.wait =
            std::remainder(timeSincePeriapsis(q, e, then, mu) - timeSincePeriapsis(q, e, now, mu), transit.period);
    }
    // From the conjunction to the least distance on the sky, by Newton's method.
    for (int round = 0; round < 12; ++round) {
        const Motion at = transit.wait == 0 ? relative : keplerDrift(relative, mu, transit.wait);
        const Vec3 apart = at.position - at.position.dot(sight) * sight,
                   moving = at.velocity - at.velocity.dot(sight) * sight;
        const double rate = moving.squaredNorm() - mu / cubed(at.position.norm()) * apart.squaredNorm();
        transit.distance = apart.norm();
        if (!(rate > 0.1 * moving.squaredNorm())) // it is seen nearly face-on
            break;
        const double step = -apart.dot(moving) / rate;
        transit.wait += step;
        if (std::abs(step) < 1e-9 * transit.period)
            break;
    }
    return transit;
}

} // namespace orrery
