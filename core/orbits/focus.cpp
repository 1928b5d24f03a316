#include "core/orbits/focus.h"

#include "core/orbits/elements.h"

namespace orrery {

Focus focusOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host, const Vec3& position) {
    if (host < 0)
        return {};
    constexpr Index few = 100; // in a crowd, a neighbour is no companion unless it names the host as its parent
    const Body& primary = bodies[host];
    const Motion centre = motionOf(host);
    const double reach = (position - centre.position).norm() / 2;
    Motion moment;
    double mass = primary.mass;
    for (Index i = 0; i < std::min(few, bodies.size()); ++i) {
        const Body& other = bodies[i];
        const bool comparable = other.mass > 0.05 * primary.mass && 0.05 * other.mass < primary.mass;
        if (i == host || !comparable || (bodies.size() > few && other.parent != primary.name))
            continue;
        if (const Motion offset = motionOf(i) - centre; offset.position.norm() < reach) {
            moment = moment + offset * other.mass;
            mass += other.mass;
        }
    }
    return {mass > 0 ? centre + moment * (1 / mass) : centre, mass};
}

Vec3 circlingVelocity(const Scenario& scenario, Index host, const Body& body) {
    const Vec3 origin = scenario.bodies[host].motion.position;
    const double reach = (body.motion.position - origin).norm() / 2;
    Motion moment;
    double mass = 0;
    for (const Body& inner : scenario.bodies) {
        if ((inner.motion.position - origin).norm() > reach)
            continue;
        moment = moment + inner.motion * inner.mass;
        mass += inner.mass;
    }
    const Motion centre = moment * (1 / mass);
    return centre.velocity + circularVelocity(body.motion.position - centre.position,
                                              scenario.units.gravitationalConstant() * (mass + body.mass));
}

} // namespace orrery
