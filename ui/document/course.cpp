#include "ui/document/course.h"

namespace orrery {

std::size_t Course::legAt(double time) const {
    std::size_t leg = legs.size() - 1;
    while (leg > 0 && time < legs[leg].base->time)
        --leg;
    return leg;
}

double Course::replayable(double time, double direction) const {
    const std::size_t next = legAt(time) + 1;
    if (next == legs.size() || time <= legs[next].since)
        return time;
    return direction < 0 ? legs[next].since : legs[next].base->time;
}

void Course::branch(Leg leg, std::size_t most) {
    std::erase_if(legs, [&](const Leg& old) { return old.base->time > leg.since || old.base->time == leg.base->time; });
    legs.push_back(std::move(leg));
    if (legs.size() > most)
        legs.erase(legs.begin());
}

double Course::agreesUntil(const Course& other) const {
    // Either may have dropped its oldest legs.
    const auto place = [](const Course& course, const Leg& leg) {
        return std::ranges::find(course.legs, leg.base, &Leg::base);
    };
    auto own = legs.begin(), theirs = place(other, *own);
    if (theirs == other.legs.end()) {
        theirs = other.legs.begin();
        own = place(*this, *theirs);
    }
    if (own == legs.end())
        return -std::numeric_limits<double>::infinity();
    while (own != legs.end() && theirs != other.legs.end() && own->base == theirs->base) {
        ++own;
        ++theirs;
    }
    return std::min<double>(own == legs.end() ? INFINITY : own->since,
                            theirs == other.legs.end() ? INFINITY : theirs->since);
}

Scenario withSurvivors(Scenario live, const Scenario& running) {
    if (running.bodies.size() != live.bodies.size()) {
        std::vector<bool> gone;
        for (const Body& body : live.bodies)
            gone.push_back(running.bodies.find(body.id) < 0);
        removeBodies(live, gone);
    }
    for (Index row = 0; row < live.bodies.size(); ++row) {
        const Body &now = running.bodies[row], &listed = live.bodies[row];
        if (now.mass == listed.mass && now.radius == listed.radius &&
            now.figure().spinPeriod == listed.figure().spinPeriod)
            continue;
        Body body = now;
        body.name = listed.name;
        body.parent = listed.parent;
        body.editLook() = listed.look();
        live.bodies.edit(row) = std::move(body);
    }
    return live;
}

} // namespace orrery
