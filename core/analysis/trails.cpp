#include "core/analysis/trails.h"

#include "core/run/ordered_bodies.h"

#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"

namespace orrery {
namespace {

constexpr double finestTurn = 2.5 * degree;
constexpr std::size_t mostPoints = 1500;

/// The pull that two samples imply, from the hodograph: the change of v x h is mu times that of the direction. Light
/// can cancel much of gravity. Where the samples do not clearly say so, it is `mu`.
double apparentMu(const Motion& start, const Motion& end, double mu) {
    const Vec3 turned = end.position.normalized() - start.position.normalized();
    const Vec3 change = end.velocity.cross(end.position.cross(end.velocity)) -
                        start.velocity.cross(start.position.cross(start.velocity));
    const double apparent = change.dot(turned) / turned.squaredNorm();
    const bool clear = (change - apparent * turned).norm() < 0.02 * change.norm();
    return clear && apparent > 0 && apparent < 0.98 * mu ? apparent : mu;
}

/// Two samples of a body's motion about its host.
struct Leg {
    Motion start, end;
    double span, mu = 0;
    /// Finite only where the body keeps to one conic, so that the conic is the better guess.
    double period = INFINITY;

    Leg(const Snapshot& from, const Snapshot& to, Index row, Index host)
        : start(from.state[row]), end(to.state[row]), span(to.time - from.time) {
        if (host < 0)
            return;
        start = start - from.state[host];
        end = end - to.state[host];
        mu = to.scenario->gm(row) + to.scenario->gm(host);
        if (!to.cloth && !to.scenario->nbody().forces.terms.empty())
            mu = apparentMu(start, end, mu);
        const double before = orbitalPeriod(start, mu), after = orbitalPeriod(end, mu);
        if (std::abs(before / after - 1) < 0.1 && to.massAt(row) < 0.3 * to.massAt(host))
            period = after;
    }

    /// Whether the body ends far from where its first motion leads.
    bool leaps() const {
        if (span == 0)
            return start.position != end.position;
        const Vec3 led = mu > 0 ? keplerDrift(start, mu, span).position : Vec3(start.position + span * start.velocity);
        const double reach = start.position.norm(), travelled = std::abs(span) * start.velocity.norm();
        return (led - end.position).norm() > 0.002 * reach + 0.2 * std::min(travelled, mu > 0 ? reach : travelled);
    }

    Motion at(double s) const {
        if (!(std::abs(span) > period / 40))
            return hermite(start, end, span, s);
        const Motion back = keplerDrift(end, mu, (s - 1) * span);
        if (std::abs(span) > 2 * period)
            return back;
        const double weight = s * s * (3 - 2 * s);
        return back * weight + keplerDrift(start, mu, s * span) * (1 - weight);
    }
};

/// The last point is the head, which moves on until the path has turned enough to leave a point behind.
void extend(Trails::Trail& trail, const Vec3& position, double time, double turns) {
    if (const std::size_t size = trail.size(); size >= 2) {
        const Trails::Point &anchor = trail[size - 2], &head = trail[size - 1];
        const double turn = angleBetween(head.position - anchor.position, position - head.position);
        if (turn < finestTurn / 2)
            trail.back() = {position, time, head.turned};
        else
            trail.push_back(
                {position, time,
                 head.turned + std::min(1.0, angleBetween(head.position - anchor.position,
                                                          size > 2 ? Vec3(anchor.position - trail[size - 3].position)
                                                                   : Vec3(position - head.position)))});
    } else {
        trail.push_back({position, time, 0});
    }
    while (trail.size() > mostPoints || trail.back().turned - trail.front().turned > 2 * pi * turns)
        trail.pop_front();
}

} // namespace

FrameRule::FrameRule(const ViewSettings& view, const Scenario& scenario)
    : m_barycentric(view.frame == "barycentre" && !scenario.isCloth()) {
    if (scenario.isCloth() || (view.frame != "body" && view.frame != "rotating"))
        return;
    m_body = scenario.bodies.find(view.frameBody);
    if (const Index partner = scenario.bodies.find(view.framePartner);
        view.frame == "rotating" && m_body >= 0 && partner >= 0 && partner != m_body) {
        m_partner = partner;
        m_partnerShare =
            scenario.bodies[partner].mass / (scenario.bodies[partner].mass + scenario.bodies[m_body].mass + 1e-300);
    }
}

ReferenceFrame FrameRule::at(const std::function<Motion(Index)>& motionOf,
                             const std::function<Vec3()>& barycentre) const {
    if (m_body < 0)
        return {m_barycentric ? barycentre() : Vec3::Zero()};
    const Motion centre = motionOf(m_body);
    if (m_partner < 0)
        return {centre.position};
    const Motion apart = motionOf(m_partner) - centre;
    const Vec3 x = apart.position.normalized(), spin = x.cross(apart.velocity),
               z = spin.norm() > 0 ? spin.normalized() : x.unitOrthogonal();
    ReferenceFrame frame{centre.position + m_partnerShare * apart.position};
    frame.axes << x, z.cross(x), z;
    return frame;
}

ReferenceFrame FrameRule::at(const Snapshot& snapshot) const {
    return at([&](Index row) { return snapshot.state[row]; }, [&] { return barycentreOf(snapshot); });
}

Vec3 barycentreOf(const Snapshot& snapshot) {
    Vec3 sum = Vec3::Zero();
    double mass = 1e-300;
    const OrderedBodies* ordered = snapshot.ordered.get(); // which lists the bodies with mass first
    for (Index k = 0; k < (ordered ? ordered->forces().massive : snapshot.state.size()); ++k) {
        const double weight = ordered ? ordered->forces().gm[k] : snapshot.massAt(k);
        sum += weight * snapshot.state.position.row(ordered ? ordered->order[k] : k);
        mass += weight;
    }
    return sum / mass;
}

Index holderOf(const Snapshot& snapshot, const std::vector<Index>& hosts, Index row) {
    const auto apart = [&](Index a, Index b) { return (snapshot.state[a] - snapshot.state[b]).position.norm(); };
    Index host = hosts[row];
    while (host >= 0 && hosts[host] >= 0 &&
           apart(row, host) > hillRadius(apart(host, hosts[host]), snapshot.massAt(host), snapshot.massAt(hosts[host])))
        host = hosts[host];
    return host;
}

Motion motionBetween(const Snapshot& from, const Snapshot& to, const std::vector<Index>& hosts, Index row,
                     double time) {
    if (time == to.time || from.time == to.time)
        return to.state[row];
    const Index host = holderOf(to, hosts, row);
    const Motion relative = Leg(from, to, row, host).at((time - from.time) / (to.time - from.time));
    return host < 0 ? relative : relative + motionBetween(from, to, hosts, host, time);
}

Snapshot sketchBetween(const Snapshot& from, const Snapshot& to, const std::vector<Index>& hosts,
                       const std::vector<Index>& followed, double time) {
    const double span = to.time - from.time, s = (time - from.time) / span, rest = 1 - s;
    Snapshot sketch = to;
    sketch.time = time;
    Vectors& position = sketch.state.position;
    position += rest * rest * (1 + 2 * s) * (from.state.position - to.state.position) +
                span * s * rest * (rest * from.state.velocity - s * to.state.velocity);
    std::vector<char> placed(hosts.size(), 0);
    for (const Index row : followed) {
        sketch.state.set(row, motionBetween(from, to, hosts, row, time));
        placed[row] = 1;
    }
    const auto apart2 = [](const Vectors& of, Index a, Index b) {
        return squared(of(a, 0) - of(b, 0)) + squared(of(a, 1) - of(b, 1)) + squared(of(a, 2) - of(b, 2));
    };
    for (Index row = 0; row < position.rows(); ++row)
        if (const Index host = hosts[row];
            host >= 0 && placed[row] == 0 &&
            span * span * apart2(to.state.velocity, row, host) > 4 * apart2(to.state.position, row, host))
            position.row(row) = position.row(host) + to.state.position.row(row) - to.state.position.row(host);
    return sketch;
}

void Trails::add(const SnapshotPtr& sample, const std::vector<Index>& hosts, const std::vector<Index>& rows,
                 const FrameRule& rule, double turns, std::optional<double> newest) {
    const double direction = m_last ? sample->time - m_last->time : 0;
    if (m_last && direction == 0 && rule == m_rule && sample->scenario == m_last->scenario)
        return;
    if (rule != m_rule || direction * m_direction < 0)
        clear();
    const Snapshot &to = *sample, &from = m_last && m_last->state.size() == to.state.size() ? *m_last : to;
    const double span = to.time - from.time;
    const std::array origins{rule.at(from).origin, rule.at(to).origin};
    for (const Index row : rows) {
        Trail& trail = m_trails[to.scenario->bodies[row].id];
        const Index host = holderOf(to, hosts, row);
        const BodyId centre = host >= 0 && hosts[host] >= 0 ? to.scenario->bodies[host].id : 0;
        const Leg leg(from, to, row, host);
        // A body that an edit put somewhere else did not travel there.
        const bool moved = (span == 0 || from.scenario != to.scenario) && leg.leaps();
        if (std::exchange(trail.centre, centre) != centre || moved)
            trail.clear();
        if (newest && std::abs(*newest - to.time) > 1.2 * turns * leg.period) {
            trail.clear();
            continue;
        }
        const double orbits = std::abs(span) / leg.period, shown = std::min(1.0, 1.2 * turns / (orbits + 1e-300));
        if (shown < 1)
            trail.clear();
        const double bend = std::max(2 * pi * orbits * shown, angleBetween(leg.start.velocity, leg.end.velocity));
        const int pieces =
            span == 0 || moved ? 1 : static_cast<int>(std::clamp(std::ceil(bend / finestTurn), 1.0, 160.0));
        for (int piece = pieces - 1; piece >= 0; --piece) {
            const double back = shown * piece / pieces, time = to.time - back * span;
            const auto motionOf = [&](Index body) { return motionBetween(from, to, hosts, body, time); };
            const ReferenceFrame frame =
                rule.at(motionOf, [&] { return Vec3(origins[1] + back * (origins[0] - origins[1])); });
            const Vec3 position = centre != 0
                                      ? Vec3(frame.axes.transpose() * (span == 0 ? leg.end : leg.at(1 - back)).position)
                                      : frame.fromInertial(motionOf(row).position);
            if (position.allFinite())
                extend(trail, position, time, turns);
        }
    }
    m_last = sample;
    m_rule = rule;
    m_direction = direction == 0 ? m_direction : direction;
}

void Trails::clear() {
    *this = {};
}

const Trails::Trail* Trails::of(BodyId id) const {
    const auto found = m_trails.find(id);
    return found == m_trails.end() ? nullptr : &found->second;
}

} // namespace orrery
