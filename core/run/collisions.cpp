#include "core/run/collisions.h"

#include "core/model/host_functions.h"
#include "core/nbody/encounters/close_pairs.h"

namespace orrery {
namespace {

constexpr double restingHeight = 1e-4;

/// Two spheres that touch, during a bounce.
struct Touch {
    RestingContact pair;
    Vec3 normal;
    double ago, share; // of the second in their mass
    /// The acceleration that presses them together, and the speed below which they stay so.
    double pressure, restingSpeed;
    bool isNew, wasStruck = false;
};

Touch touchOf(const OrderedBodies& bodies, const Collision& collision, const State& state, const Vectors& acceleration,
              bool isNew) {
    const auto [a, b] = std::minmax(collision.first, collision.second);
    const Scalars& gm = bodies.forces().gm;
    const Motion relative = state[b] - state[a];
    const Vec3 normal = (relative.position - collision.ago * relative.velocity).normalized();
    const double touching = bodies.radii[a] + bodies.radii[b],
                 whirl = relative.velocity.cross(normal).squaredNorm() / touching;
    const double pressure = std::max(normal.dot(acceleration.row(a) - acceleration.row(b)) - whirl,
                                     isNew ? 0 : squared(bodies.contactRate) * touching);
    return {{a, b},        normal,
            collision.ago, gm[b] / (gm[a] + gm[b]),
            pressure,      std::sqrt(2 * pressure * restingHeight * touching),
            isNew};
}

void shift(State& state, const Touch& touch, const Motion& change) {
    state.set(touch.pair.first, state[touch.pair.first] - change * touch.share);
    state.set(touch.pair.second, state[touch.pair.second] + change * (1 - touch.share));
}

} // namespace

void mergeBodies(const OrderedBodies& ordered, const std::vector<Collision>& collisions, Scenario& scenario,
                 std::vector<Event>& events) {
    BodyList& bodies = scenario.bodies;
    std::map<Index, Index> absorbedBy;
    std::vector<bool> gone(bodies.size(), false);
    const auto survivor = [&](Index row) {
        while (gone[row])
            row = absorbedBy[row];
        return row;
    };
    for (const Collision& collision : collisions) {
        Index keep = survivor(ordered.order[collision.first]), lose = survivor(ordered.order[collision.second]);
        if (keep == lose)
            continue;
        if (std::pair(bodies[lose].mass, keep) > std::pair(bodies[keep].mass, lose))
            std::swap(keep, lose);
        const Body lost = bodies[lose];
        Body& kept = bodies.edit(keep);
        events.push_back({.kind = Event::Kind::merge,
                          .time = scenario.time - collision.ago,
                          .a = kept.name,
                          .b = lost.name,
                          .distance = kept.radius + lost.radius,
                          .body = kept.id});
        kept.motion = kept.motion + (lost.motion - kept.motion) * (lost.mass / (kept.mass + lost.mass));
        kept.mass += lost.mass;
        kept.radius = std::cbrt(cubed(kept.radius) + cubed(lost.radius));
        absorbedBy[lose] = keep;
        gone[lose] = true;
    }
    removeBodies(scenario, gone);
}

void bringCopiesTogether(const OrderedBodies& bodies, const std::vector<Collision>& collisions, double time,
                         State& state) {
    if (!bodies.forces().box)
        return;
    LinkedRows clumps(state.size());
    for (const RestingContact& contact : bodies.contacts)
        clumps.link(contact.first, contact.second);
    for (const auto& [first, second, ago] : collisions) {
        const Motion shift =
            bodies.forces().instantAt(time, state).between(first, second) - (state[second] - state[first]);
        const Index clump = clumps.leaderOf(second);
        for (Index row = 0; row < state.size() && !shift.position.isZero(0) && clump != clumps.leaderOf(first); ++row)
            if (clumps.leaderOf(row) == clump)
                state.set(row, state[row] + shift);
        clumps.link(first, second);
    }
}

bool collideByHost(const OrderedBodies& ordered, const std::vector<Collision>& collisions, const Motion& origin,
                   Scenario& scenario, std::vector<Event>& events) {
    BodyList& bodies = scenario.bodies;
    std::vector<bool> settled(bodies.size(), false), gone = settled;
    for (const Collision& collision : collisions) {
        std::array rows{ordered.order[collision.first], ordered.order[collision.second]};
        if (settled[rows[0]] || settled[rows[1]])
            continue;
        if (std::pair(bodies[rows[1]].mass, rows[0]) > std::pair(bodies[rows[0]].mass, rows[1]))
            std::swap(rows[0], rows[1]);
        std::array pair{bodies[rows[0]], bodies[rows[1]]};
        for (Body& body : pair)
            body.motion = body.motion + origin;
        std::optional<std::vector<Body>> results = hostFunctionsOf(scenario).collision(scenario.time, pair[0], pair[1]);
        if (!results)
            continue;
        settled[rows[0]] = settled[rows[1]] = gone[rows[0]] = gone[rows[1]] = true;
        for (Body& body : *results) {
            if (!(body.mass >= 0 && body.radius >= 0 && std::isfinite(body.mass + body.radius) &&
                  body.motion.position.allFinite() && body.motion.velocity.allFinite()))
                throw Error(Core::tr("The outcome of a collision gave “%1” a figure that is negative or not finite.")
                                .arg(excerpt(body.name)));
            body.motion = body.motion - origin;
            if (const Index row = bodies.find(body.name); (row == rows[0] || row == rows[1]) && gone[row]) {
                body.id = bodies[row].id;
                bodies.edit(row) = std::move(body);
                gone[row] = false;
            } else {
                body.name = bodies.freeName(body.name.empty() ? pair[1].name : body.name);
                bodies.add(std::move(body));
            }
        }
        events.push_back({.kind = gone[rows[0]] || gone[rows[1]] ? Event::Kind::merge : Event::Kind::bounce,
                          .time = scenario.time - collision.ago,
                          .a = pair[0].name,
                          .b = pair[1].name,
                          .distance = pair[0].radius + pair[1].radius,
                          .body = pair[0].id});
    }
    gone.resize(bodies.size(), false);
    removeBodies(scenario, gone);
    return !events.empty();
}

Bounced bounceBodies(const OrderedBodies& bodies, const std::vector<Collision>& collisions, double time,
                     double direction, State& state, std::vector<Event>& events) {
    Vectors acceleration;
    bodies.forces().accelerate(bodies.forces().at(time), state, acceleration);
    std::vector<Touch> touches;
    for (const Collision& collision : collisions) {
        const Touch& touch = touches.emplace_back(touchOf(bodies, collision, state, acceleration, true));
        const Motion relative = state[touch.pair.second] - state[touch.pair.first];
        const double overlap = bodies.radii[collision.first] + bodies.radii[collision.second] -
                               (relative.position - touch.ago * relative.velocity).norm();
        shift(state, touch, {std::max(0.0, overlap) * touch.normal});
    }
    for (const RestingContact& contact : bodies.contacts)
        touches.push_back(touchOf(bodies, {contact.first, contact.second, 0}, state, acceleration, false));

    const auto parting = [&](const Touch& touch) {
        return direction *
               touch.normal.dot(state.velocity.row(touch.pair.second) - state.velocity.row(touch.pair.first));
    };
    bool struck = true;
    for (int sweep = 0; struck && sweep < 1000; ++sweep) {
        struck = false;
        for (Touch& touch : touches) {
            const double closing = -parting(touch), restitution = restitutionAt(closing, bodies.settings().restitution,
                                                                                bodies.settings().restitutionSpeed);
            if (!(closing >
                  (sweep == 0 ? 0 : 1e-3 * touch.restingSpeed + 1e-14 * state[touch.pair.first].velocity.norm())))
                continue;
            const Vec3 change = direction * (1 + (restitution * closing < touch.restingSpeed ? 0 : restitution)) *
                                closing * touch.normal;
            shift(state, touch, {touch.ago * change, change});
            touch.wasStruck |= closing > touch.restingSpeed;
            struck = true;
        }
    }

    Bounced result;
    for (const Touch& touch : touches) {
        const Body &a = bodies.body(touch.pair.first), &b = bodies.body(touch.pair.second);
        if (touch.isNew && touch.wasStruck)
            events.push_back({.kind = Event::Kind::bounce,
                              .time = time - touch.ago,
                              .a = a.name,
                              .b = b.name,
                              .distance = a.radius + b.radius,
                              .body = a.id});
        if (touch.pressure > 0 && parting(touch) < touch.restingSpeed) {
            result.contacts.push_back(touch.pair);
            result.rate = std::max(result.rate, std::sqrt(touch.pressure / (a.radius + b.radius)));
        }
    }
    return result;
}

std::vector<RestingContact> contactsThatHold(const OrderedBodies& bodies, const State& state) {
    std::vector<RestingContact> holding = bodies.contacts;
    std::erase_if(holding, [&](const RestingContact& pair) {
        return (state[pair.first] - state[pair.second]).position.norm() >
               (1 + 10 * restingHeight) * (bodies.radii[pair.first] + bodies.radii[pair.second]);
    });
    return holding;
}

} // namespace orrery
