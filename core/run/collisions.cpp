#include "core/run/collisions.h"

#include "core/base/text.h"
#include "core/model/body_names.h"

#include <numeric>

namespace orrery {
namespace {

void merge(Scenario& scenario, const std::vector<Collision>& collisions, EventList& events) {
    BodyList& bodies = scenario.bodies;
    std::vector<Index> absorbedBy(bodies.size());
    std::iota(absorbedBy.begin(), absorbedBy.end(), 0);
    std::vector<bool> gone(bodies.size(), false);
    const auto survivor = [&](Index row) {
        while (absorbedBy[row] != row)
            row = absorbedBy[row] = absorbedBy[absorbedBy[row]];
        return row;
    };
    for (const Collision& collision : collisions) {
        Index keep = survivor(collision.first), lose = survivor(collision.second);
        if (keep == lose)
            continue;
        if (std::pair(bodies[lose].mass, keep) > std::pair(bodies[keep].mass, lose))
            std::swap(keep, lose);
        const Body lost = bodies[lose];
        Body& kept = bodies.edit(keep);
        const double touching = kept.radius + lost.radius;
        kept.motion = kept.motion + (lost.motion - kept.motion) * (lost.mass / (kept.mass + lost.mass));
        kept.mass += lost.mass;
        kept.radius = std::cbrt(cubed(kept.radius) + cubed(lost.radius));
        absorbedBy[lose] = keep;
        gone[lose] = true;
        events.append({.kind = Event::Kind::merge,
                       .time = scenario.time - collision.ago,
                       .a = kept.name,
                       .b = lost.name,
                       .distance = touching,
                       .body = kept.id});
    }
    removeBodies(scenario, gone);
}

void bounce(Scenario& scenario, const Collision& collision, double direction, EventList& events) {
    Body& a = scenario.bodies.edit(collision.first);
    Body& b = scenario.bodies.edit(collision.second);
    const Motion relative = b.motion - a.motion;
    const Vec3 atContact = relative.position - collision.ago * relative.velocity, normal = atContact.normalized();
    const double closing = relative.velocity.dot(normal), share = b.mass / (a.mass + b.mass);
    Motion change{std::max(0.0, a.radius + b.radius - atContact.norm()) * normal, Vec3::Zero()};
    if (closing * direction < 0) {
        change.velocity = -(1 + scenario.nbody().restitution) * closing * normal;
        change.position += collision.ago * change.velocity;
        events.append({.kind = Event::Kind::bounce,
                       .time = scenario.time - collision.ago,
                       .a = a.name,
                       .b = b.name,
                       .distance = a.radius + b.radius,
                       .body = a.id});
    }
    a.motion = a.motion - change * share;
    b.motion = b.motion + change * (1 - share);
}

} // namespace

void resolveCollisions(Scenario& scenario, const std::vector<Collision>& collisions, double direction,
                       EventList& events) {
    if (scenario.nbody().collisions == "merge")
        return merge(scenario, collisions, events);
    for (const Collision& collision : collisions)
        bounce(scenario, collision, direction, events);
}

} // namespace orrery
