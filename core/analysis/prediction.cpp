#include "core/analysis/prediction.h"

#include "core/analysis/quantities.h"
#include "core/base/stopwatch.h"
#include "core/orbits/kepler.h"
#include "core/run/run.h"

namespace orrery {
namespace {

constexpr std::size_t longestPath = 4000;
constexpr double mostSeconds = 5;

/// In a large scenario, removes the test particles that the prediction does not need. They only cost time.
void dropBystanders(Scenario& scenario, BodyId body, const ViewSettings& view) {
    if (scenario.bodies.size() < 300)
        return;
    std::vector<bool> idle;
    for (const Body& other : scenario.bodies)
        idle.push_back(other.mass == 0 && other.id != body && other.name != view.destination &&
                       other.name != view.frameBody);
    removeBodies(scenario, idle);
}

class Forecaster {
public:
    Forecaster(const Scenario& scenario, BodyId body, const ViewSettings& view)
        : m_run(scenario), m_view(view), m_pace(characteristicTime(scenario) / 30) {
        m_result.body = body;
    }

    /// Goes to `until`, or without one, once round. False if the path ends before that.
    bool follow(std::optional<double> until, const Progress& progress) {
        const Run::Host host = [&](double) {
            reportProgress(progress, m_watch.seconds() / mostSeconds);
            return m_watch.seconds() < mostSeconds;
        };
        look();
        const double farthest = 30 * m_relative.position.norm();
        for (double turned = 0; until ? m_run.time() < *until : turned < 2 * pi;) {
            const double next = std::min(m_run.time() + m_step, until.value_or(INFINITY));
            const Motion before = m_relative;
            const BodyId holder = m_holder;
            if (m_result.path.size() >= longestPath || !(next > m_run.time()) || !host(0) ||
                !m_run.advanceTo(next, host))
                return false;
            look();
            turned = holder != m_holder ? 0
                                        : turned + std::atan2(before.position.cross(m_relative.position).norm(),
                                                              before.position.dot(m_relative.position));
            if (!until && m_escaping && m_relative.position.norm() > std::max(farthest, 30 * m_result.periapsis))
                break;
        }
        return true;
    }

    void markBurn(Index burn) {
        m_result.manoeuvres.push_back(
            {m_result.path.back(), burn, m_axes * burnAxes(m_aboutParent), m_aboutParent.velocity.norm()});
        m_nearby.push_back(m_fromParent.back());
        m_looksSinceBurn = 0;
    }

    Forecast finish(const std::string& failure) {
        m_result.failure = failure;
        for (std::size_t k = 0; k < m_fromParent.size() && m_result.isNearCentre(m_result.path[k]); ++k)
            m_result.path[k].position = m_fromParent[k];
        for (std::size_t k = 0; k < m_nearby.size() && m_result.isNearCentre(m_result.manoeuvres[k]); ++k)
            m_result.manoeuvres[k].position = m_nearby[k];
        if (m_result.approach && m_result.isNearCentre(*m_result.approach)) {
            m_result.approach->position -= m_parentAtApproach;
            m_result.approach->destination -= m_parentAtApproach;
        }
        return m_result;
    }

private:
    /// Takes a point where the run stands. Throws if the body has hit something.
    void look() {
        const Snapshot now = m_run.snapshot(false);
        const BodyList& bodies = now.scenario->bodies;
        const Index row = bodies.find(m_result.body);
        if (row < 0)
            throw Error(Core::tr("The path ends in a collision."));
        if (std::exchange(m_count, bodies.size()) != bodies.size())
            m_hosts = hostRows(*now.scenario);
        const Index parent = m_hosts[row], holder = captorOf(now, row).value_or(holderOf(now, m_hosts, row));
        const ReferenceFrame frame = FrameRule(m_view, *now.scenario).at(now);
        const double mu = now.scenario->gm(row) + (holder < 0 ? 0 : now.scenario->gm(holder));
        m_axes = frame.axes.transpose();
        m_aboutParent = parent < 0 ? now.state[row] : now.state[row] - now.state[parent];
        m_relative = holder < 0 ? now.state[row] : now.state[row] - now.state[holder];
        m_holder = holder < 0 ? 0 : bodies[holder].id;
        if (holder != parent)
            m_result.leavesAt = std::min(m_result.leavesAt, now.time);
        m_result.centre = isMoon(m_hosts, row) ? bodies[parent].id : 0;
        m_step = holder < 0 ? m_pace : stepPast(m_relative, mu);
        if (holder >= 0) {
            const ConicShape shape = conicShape(m_relative, mu);
            m_escaping = shape.eccentricity >= 1 && m_hosts[holder] < 0;
            if (const auto open = hyperbolaOf(m_relative, mu);
                open && m_looksSinceBurn == 1 && holder == parent && !m_escaping && open->sincePeriapsis > -m_step)
                m_result.escape = {m_holder, *open};
            if (m_looksSinceBurn++ < 2) // the first sample is at the burn, and has the state before it
                std::tie(m_result.periapsis, m_result.apoapsis) = std::pair(shape.periapsis, shape.apoapsis);
        }

        const Vec3 place = frame.fromInertial(now.state[row].position);
        if (const Index destination = bodies.find(m_view.destination); destination >= 0 && destination != row) {
            const Motion toward = now.state[destination] - now.state[row];
            watchApproach(now.time, place, toward, now.scenario->gm(destination));
            // The arrival's hyperbola comes from the last sample that is still closing in, before any capture burn.
            if (const auto open = hyperbolaOf(toward * -1, now.scenario->gm(destination));
                open && isWithinReach(now, destination, toward.position) && m_result.approach &&
                m_result.approach->time == now.time)
                m_result.arrival = {bodies[destination].id, *open};
        }
        m_result.path.push_back({now.time, place});
        m_fromParent.emplace_back(m_axes * m_aboutParent.position);
        if (holder >= 0 && m_relative.position.norm() < bodies[holder].radius)
            throw Error(Core::tr("The path ends in a collision."));
    }

    /// Whether a point at this offset is in a body's Hill sphere.
    bool isWithinReach(const Snapshot& now, Index row, const Vec3& offset) const {
        const Index host = m_hosts[row];
        return host >= 0 && offset.norm() < hillRadius((now.state[row] - now.state[host]).position.norm(),
                                                       now.massAt(row), now.massAt(host));
    }

    /// The destination, once the body is bound to it.
    std::optional<Index> captorOf(const Snapshot& now, Index row) const {
        const Index destination = now.scenario->bodies.find(m_view.destination);
        if (destination < 0 || destination == row || now.massAt(destination) <= now.massAt(row))
            return std::nullopt;
        const Motion about = now.state[row] - now.state[destination];
        const bool bound =
            isWithinReach(now, destination, about.position) && !hyperbolaOf(about, now.scenario->gm(destination));
        return bound ? std::optional(destination) : std::nullopt;
    }

    static double stepPast(const Motion& relative, double mu) {
        const double r = relative.position.norm();
        return 0.03 * r / std::max(relative.velocity.norm(), std::sqrt(mu / r));
    }

    void watchApproach(double time, const Vec3& place, const Motion& toward, double mu) {
        m_step = std::clamp(2 * stepPast(toward, mu), m_step / 200, m_step);
        const bool follows = !m_result.path.empty() && time > m_result.path.back().time;
        const Forecast::Point last = follows ? m_result.path.back() : Forecast::Point{time, place};
        constexpr int pieces = 64;
        for (int piece = follows ? 1 : pieces; piece <= pieces; ++piece) {
            const double s = static_cast<double>(piece) / pieces;
            const Motion gap = follows ? hermite(m_toward, toward, time - last.time, s) : toward;
            if (m_result.approach && gap.position.norm() >= m_result.approach->distance)
                continue;
            const Vec3 at = last.position + s * (place - last.position), fromParent = m_axes * m_aboutParent.position;
            m_result.approach = {{std::lerp(last.time, time, s), at},
                                 at + m_axes * gap.position,
                                 gap.position.norm(),
                                 gap.velocity.norm()};
            m_parentAtApproach =
                at - (follows ? Vec3(m_fromParent.back() + s * (fromParent - m_fromParent.back())) : fromParent);
        }
        m_toward = toward;
    }

    Run m_run;
    const ViewSettings& m_view;
    double m_pace, m_step = 0;
    Stopwatch m_watch;
    Forecast m_result;
    std::vector<Index> m_hosts;
    Index m_count = -1;
    Motion m_relative, m_aboutParent, m_toward;
    Mat3 m_axes = Mat3::Identity();
    BodyId m_holder = 0;
    bool m_escaping = false;
    int m_looksSinceBurn = 0;
    // The points of the path, and of the manoeuvres, measured from the planet until the body leaves it.
    std::vector<Vec3> m_fromParent, m_nearby;
    Vec3 m_parentAtApproach = Vec3::Zero();
};

} // namespace

std::vector<Vec3> predictPath(Scenario scenario, Index row) {
    const Index hostRow = hostOf(scenario, row);
    const BodyId id = scenario.bodies[row].id, hostId = hostRow < 0 ? 0 : scenario.bodies[hostRow].id;
    const double mu = scenario.gm(row) + (hostRow < 0 ? 0 : scenario.gm(hostRow)),
                 g = scenario.units.gravitationalConstant();
    // Only the bodies that bend the path are worth the time.
    std::vector<bool> unneeded;
    for (const Body& body : scenario.bodies)
        unneeded.push_back(body.id != id && body.id != hostId && !(g * body.mass > 2e-5 * mu));
    removeBodies(scenario, unneeded);
    scenario.integrator = {};
    scenario.nbody().collisions = "none";
    scenario.nbody().events = {};
    scenario.nbody().forces.relativity = false;
    const double pace = characteristicTime(scenario) / 30;
    std::vector<Vec3> path;
    const Stopwatch watch;
    try {
        Run run(scenario, Estimate::off);
        for (double turned = 0; turned < 2 * pi && path.size() < 400;) {
            const Snapshot now = run.snapshot(false);
            const Index place = scenario.bodies.find(id);
            const Motion motion = now.state[place] - focusOf(now, scenario.bodies.find(hostId), place).motion;
            if (!path.empty())
                turned += std::atan2(path.back().cross(motion.position).norm(), path.back().dot(motion.position));
            path.push_back(motion.position);
            const double r = motion.position.norm(),
                         step = hostRow < 0 || mu == 0 ? pace
                                                       : 0.04 * r / std::max(motion.velocity.norm(), std::sqrt(mu / r));
            if (!std::isnormal(step) || watch.seconds() > 0.05 ||
                !run.advanceTo(run.time() + step, [&](double) { return watch.seconds() < 0.05; }))
                break;
        }
    } catch (const Error&) { // the path ends where the run would
        return path;
    }
    return path;
}

Mat3 burnAxes(const Motion& aboutParent) {
    const Vec3 along = aboutParent.velocity.normalized(), pole = aboutParent.position.cross(along).normalized();
    Mat3 axes;
    axes << along, along.cross(pole), pole;
    return axes;
}

double totalDeltaV(const std::vector<Burn>& burns, std::string_view body) {
    double sum = 0;
    for (const Burn& burn : burns)
        sum += burn.body == body ? burn.change().norm() : 0;
    return sum;
}

Forecast forecast(Scenario scenario, BodyId body, const ViewSettings& view, const Progress& progress) {
    const Index row = scenario.bodies.find(body);
    if (row < 0)
        return {};
    std::multimap<double, Index> coming;
    for (Index k = 0; k < std::ssize(scenario.nbody().burns); ++k)
        if (const Burn& burn = scenario.nbody().burns[k];
            burn.body == scenario.bodies[row].name && burn.time >= scenario.time)
            coming.emplace(burn.time, k);
    dropBystanders(scenario, body, view);
    scenario.pastEvents = {};

    Forecaster forecaster(scenario, body, view);
    try {
        for (const auto& [time, burn] : coming) {
            if (!forecaster.follow(time, progress))
                return forecaster.finish(Core::tr("The path is too long to predict as far as every burn."));
            forecaster.markBurn(burn);
        }
        forecaster.follow({}, progress);
    } catch (const Error& error) {
        if (error.cause() == Error::Cause::cancelled)
            throw;
        return forecaster.finish(error.what());
    }
    return forecaster.finish({});
}

} // namespace orrery
