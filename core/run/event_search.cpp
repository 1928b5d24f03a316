#include "core/run/event_search.h"

#include "core/orbits/kepler.h"
namespace orrery {
namespace {

bool areBound(const ForceModel& forces, const State& state, Index first, Index second) {
    return std::isfinite(orbitalPeriod(state[second] - state[first], forces.gm[first] + forces.gm[second]));
}

/// A member of a tight pair is fast whether or not the pair is leaving, so a body is judged with those that it holds.
bool leavesForGood(const ForceModel& forces, const State& state, Index body, const Motion& centre) {
    double gm = forces.gm[body];
    Motion group = state[body];
    for (Index j = 0; j < forces.massive; ++j) {
        if (j == body || !areBound(forces, state, body, j))
            continue;
        if (std::pair(forces.gm[j], body) > std::pair(forces.gm[body], j))
            return false;
        gm += forces.gm[j];
        group = group + (state[j] - group) * (forces.gm[j] / gm);
    }
    const double whole = forces.gm.sum();
    return gm <= whole / 2 && !std::isfinite(orbitalPeriod((group - centre) * (whole / (whole - gm)), whole));
}

/// The moment at which two bodies are nearest, in space or on the sky.
struct Passage {
    Event::Kind kind;
    Index body, other;
    double fraction, distance;
};

Vec3 onSky(const Vec3& vector, const Vec3& sight) {
    return vector - vector.dot(sight) * sight;
}

/// Newton's method on the pair's own conic, from `relative` at the passage's present fraction. Returns the time moved.
double closeIn(const TriedStep& step, Motion relative, const Vec3& sight, Passage& passage) {
    const ForceModel& forces = step.bodies.forces();
    const double mu = forces.softening > 0 ? 0 : forces.gm[passage.body] + forces.gm[passage.other],
                 from = passage.fraction;
    for (int pass = 0; pass < 8; ++pass) {
        const Vec3 r = onSky(relative.position, sight), v = onSky(relative.velocity, sight);
        const double curving = v.squaredNorm() - mu * r.squaredNorm() / cubed(relative.position.norm());
        const double next = std::clamp(passage.fraction - r.dot(v) / curving / step.span, 0.0, 1.0);
        if (!(curving > 0) || std::abs(next - passage.fraction) < 1e-13)
            break;
        relative = keplerDrift(relative, mu, (next - std::exchange(passage.fraction, next)) * step.span);
    }
    passage.distance = onSky(relative.position, sight).norm();
    return (passage.fraction - from) * step.span;
}

/// Takes the passage from the method's own path. Between distant bodies a conic is a poor guide, so secant steps on the
/// rate of approach follow.
void refine(const TriedStep& step, const Vec3& sight, Passage& passage) {
    double lastFraction = NAN, lastRate = NAN;
    for (int pass = 0; pass < 4; ++pass) {
        const State state = step.stateAt(passage.fraction);
        const Motion relative = state[passage.body] - state[passage.other];
        if (!relative.position.allFinite())
            return;
        const double at = passage.fraction, rate = onSky(relative.position, sight).dot(relative.velocity);
        if (std::abs(closeIn(step, relative, sight, passage)) * relative.velocity.norm() <
            1e-5 * relative.position.norm())
            return;
        if (const double secant = at - rate * (at - lastFraction) / (rate - lastRate); std::isfinite(secant))
            passage.fraction = std::clamp(secant, 0.0, 1.0);
        std::tie(lastFraction, lastRate) = std::pair(at, rate);
    }
}

void addTransits(const TriedStep& step, const Vec3& sight, std::vector<Passage>& passages) {
    const ForceModel& forces = step.bodies.forces();
    for (Index i = 0; i < step.start.size(); ++i) {
        const Index host = step.bodies.system.parents[i];
        if (host < 0)
            continue;
        const Motion start = step.start[i] - step.start[host], end = step.end[i] - step.end[host];
        const double mu = forces.gm[i] + forces.gm[host];
        const auto closes = [&](const Motion& motion) {
            return onSky(motion.position, sight).dot(motion.velocity) * step.span < 0;
        };
        // The distance on the sky turns four times an orbit, so the step is cut into pieces of under a radian.
        const int pieces = mu > 0 ? static_cast<int>(std::clamp(
                                        std::ceil(std::abs(step.span) / conicShape(start, mu).periapsisTime), 1.0, 1e4))
                                  : 1;
        Motion before = start;
        for (int piece = 1; piece <= pieces; ++piece) {
            const double span = step.span / pieces;
            const Motion after = piece == pieces ? end : keplerDrift(start, mu, piece * span);
            if (closes(before) && !closes(after)) {
                const double share = bisect(0, 1, [&](double s) { return closes(hermite(before, after, span, s)); });
                const Vec3 place = hermite(before, after, span, share).position;
                if (place.dot(sight) > 0)
                    passages.push_back(
                        {Event::Kind::transit, i, host, (piece - 1 + share) / pieces, onSky(place, sight).norm()});
            }
            before = after;
        }
    }
}

void addEscapes(const TriedStep& step, double fraction, const State& end, std::vector<Event>& events) {
    const ForceModel& forces = step.bodies.forces();
    const double far = step.bodies.settings().events.escape, span = fraction * step.span;
    if (far == 0 || forces.massive == 0)
        return;
    const Motion before = barycentreOf(forces, step.start), after = barycentreOf(forces, end);
    for (Index i = 0; i < end.size(); ++i) {
        const Motion was = step.start[i] - before, is = end[i] - after;
        if (was.position.norm() >= far || is.position.norm() < far || !leavesForGood(forces, end, i, after))
            continue;
        const double share = bisect(0, 1, [&](double s) { return hermite(was, is, span, s).position.norm() < far; });
        events.push_back({.kind = Event::Kind::escape,
                          .time = step.time + share * span,
                          .a = step.bodies.body(i).name,
                          .distance = far,
                          .body = step.bodies.body(i).id});
    }
}

} // namespace

std::vector<Event> eventsIn(const TriedStep& step, double fraction, const State& reached,
                            const std::vector<Encounter>& approaches) {
    const OrderedBodies& bodies = step.bodies;
    const std::vector<Index>& parents = bodies.system.parents;
    std::vector<Passage> passages;
    for (const auto& [first, second, at, distance] : approaches)
        if (!(parents[first] == second || parents[second] == first) ||
            !areBound(bodies.forces(), reached, first, second)) // not a moon's usual periapsis
            passages.push_back({Event::Kind::approach, second, first, at, distance});
    const Vec3 sight = bodies.settings().events.transit.normalized();
    if (!sight.isZero(0) && step.end.isFinite())
        addTransits(step, sight, passages);

    std::vector<Event> events;
    for (Passage& passage : passages) {
        if (passage.fraction > fraction)
            continue;
        if (passages.size() <= 8 || reached.size() <= 100)
            refine(step, passage.kind == Event::Kind::transit ? sight : Vec3::Zero(), passage);
        const Body& body = bodies.body(passage.body);
        events.push_back({.kind = passage.kind,
                          .time = step.time + passage.fraction * step.span,
                          .a = body.name,
                          .b = bodies.body(passage.other).name,
                          .distance = passage.distance,
                          .body = body.id});
    }
    addEscapes(step, fraction, reached, events);
    std::ranges::stable_sort(events, {}, [&](const Event& event) { return event.time * step.span; });
    return events;
}

} // namespace orrery
