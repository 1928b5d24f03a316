#include "core/orbits/focus.h"

#include "core/orbits/elements.h"

namespace orrery {

Focus focusOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host, const Vec3& position) {
    if (host < 0)
        return {};
    const Motion centre = motionOf(host);
    Motion moment;
    double mass = bodies[host].mass;
    for (const Index row : companionsOf(bodies, motionOf, host, position)) {
        moment = moment + (motionOf(row) - centre) * bodies[row].mass;
        mass += bodies[row].mass;
    }
    return {mass > 0 ? centre + moment * (1 / mass) : centre, mass};
}

std::vector<Index> rowsAbout(const BodyList& bodies, Index row) {
    const Names& about = bodies[row].look().about;
    std::vector<Index> rows;
    if (about == Names{"interior"}) {
        for (Index i = 0; i < row; ++i)
            if (bodies[i].mass > 0)
                rows.push_back(i);
        return rows;
    }
    for (const std::string& name : about) {
        const Index member = bodies.find(name);
        if (member < 0 || member == row || std::ranges::count(rows, member) > 0)
            throw Error(Core::tr("“about” must name other bodies, once each, and “%1” is not one.").arg(excerpt(name)));
        rows.push_back(member);
    }
    return rows;
}

Focus barycentreOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf,
                   const std::vector<Index>& rows) {
    Focus focus;
    for (const Index row : rows) {
        focus.mass += bodies[row].mass;
        if (focus.mass > 0)
            focus.motion = focus.motion + (motionOf(row) - focus.motion) * (bodies[row].mass / focus.mass);
    }
    return focus;
}

Focus focusOf(const BodyList& bodies, const State& state, Index host, Index row) {
    const auto motionOf = [&](Index other) { return state[other]; };
    return bodies[row].look().about.empty() ? focusOf(bodies, motionOf, host, state[row].position)
                                            : statedFocus(bodies, motionOf, host, row);
}

Focus statedFocus(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host, Index row) {
    if (const std::vector<Index> rows = rowsAbout(bodies, row); !rows.empty())
        return barycentreOf(bodies, motionOf, rows);
    return host < 0 ? Focus() : Focus{motionOf(host), bodies[host].mass};
}

std::optional<Orbit> elementsOf(const Scenario& scenario, const std::function<Motion(Index)>& motionOf, double time,
                                Index row, Index host) {
    const Focus focus = statedFocus(scenario.bodies, motionOf, host, row);
    if (focus.mass == 0)
        return std::nullopt;
    return timedOrbitOf(motionOf(row) - focus.motion,
                        scenario.units.gravitationalConstant() * (focus.mass + scenario.bodies[row].mass), time);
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
