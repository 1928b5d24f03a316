#include "ui/scene/layout.h"

#include "core/orbits/elements.h"
#include "ui/scene/surfaces.h"

namespace orrery {

Appearance::Appearance(const Snapshot& snapshot) : scenario(snapshot.scenario), hosts(hostRows(*scenario)) {
    const BodyList& bodies = scenario->bodies;
    const bool crowd = bodies.size() > 600;
    const std::size_t mostGlobes =
        !scenario->isCloth() && scenario->nbody().box.exists() ? 0 : 600; // grains look alike
    const Index heaviest = bodies.heaviest();
    double totalMass = 0;
    for (const Body& body : bodies)
        totalMass += body.mass;
    const Look* lastLook = nullptr;
    for (Index row = 0; row < bodies.size(); ++row) {
        const Body& body = bodies[row];
        const bool notable =
            (!crowd && !body.figure().minor) || body.mass > 0.01 * totalMass ||
            (body.radius > 0 && body.mass > 0 && &body.look() != lastLook && featured.size() < mostGlobes);
        if (notable)
            featured.push_back(row);
        if (!notable && &body.look() == lastLook)
            colours.push_back(colours.back());
        else
            colours.push_back(!notable && body.look().colour.empty() ? Rgba(0.85F, 0.82F, 0.75F, 1)
                                                                     : rgba(colourOf(body, scenario->units)));
        lastLook = notable ? nullptr : &body.look();
        if (hosts[row] < 0 || snapshot.cloth)
            continue;
        const double distance = (snapshot.state[row] - snapshot.state[hosts[row]]).position.norm();
        auto& [nearest, farthest] = reach.try_emplace(hosts[row], distance, distance).first->second;
        nearest = std::min(nearest, distance);
        farthest = std::max(farthest, distance);
    }
    std::ranges::stable_sort(featured, std::greater(), [&](Index row) { return bodies[row].mass; });
    for (const Index row : featured) {
        largestRadius = std::max(largestRadius, bodies[row].radius);
        if (trailed.size() < 80)
            trailed.push_back(row);
        if (surfaceKind(bodies[row], scenario->units) == "star" && stars.size() < 16 && (!crowd || row == heaviest))
            stars.push_back(row);
    }
}

SceneLayout::SceneLayout(const Snapshot& snapshot, const Appearance& appearance, ReferenceFrame frame, bool compressed)
    : m_snapshot(snapshot), m_appearance(appearance), m_frame(std::move(frame)) {
    if (!compressed || snapshot.cloth || appearance.reach.empty())
        return;
    m_root = std::ranges::find(appearance.hosts, -1) - appearance.hosts.begin();
    if (!(appearance.reach.at(m_root).first > 0))
        m_root = -1;
}

Vec3 SceneLayout::position(Index row) const {
    const Vec3 inFrame = m_frame.fromInertial(m_snapshot.state.position.row(row));
    if (m_root < 0 || !isMoon(m_appearance.hosts, row))
        return place(inFrame);
    return placeNear(m_appearance.hosts[row],
                     inFrame - m_frame.fromInertial(m_snapshot.state.position.row(m_appearance.hosts[row])));
}

Vectors SceneLayout::offsets(Index first, Index count, const Vec3& origin) const {
    Vectors result(count, 3);
    if (m_root >= 0) {
        for (Index k = 0; k < count; ++k)
            result.row(k) = position(first + k) - origin;
        return result;
    }
    const Vec3 from = m_frame.toInertial(origin);
    const auto along = [&](Index axis) {
        return m_snapshot.state.position.col(axis).segment(first, count).array() - from[axis];
    };
    for (Index axis = 0; axis < 3; ++axis)
        result.col(axis) =
            m_frame.axes(0, axis) * along(0) + m_frame.axes(1, axis) * along(1) + m_frame.axes(2, axis) * along(2);
    return result;
}

Vec3 SceneLayout::place(const Vec3& inFrame) const {
    if (m_root < 0)
        return inFrame;
    const Vec3 centre = m_frame.fromInertial(m_snapshot.state.position.row(m_root)), offset = inFrame - centre;
    const double scale = m_appearance.reach.at(m_root).first;
    return centre + scale * std::log1p(offset.norm() / scale) * offset.normalized();
}

Vec3 SceneLayout::placeNear(Index host, const Vec3& offset) const {
    if (m_root < 0 || host == m_root || !m_appearance.reach.contains(host))
        return place(m_frame.fromInertial(m_snapshot.state.position.row(host)) + offset);
    const auto [nearest, farthest] = m_appearance.reach.at(host);
    const double share = std::log1p(4 * offset.norm() / nearest) / std::log1p(4 * farthest / nearest);
    return position(host) + (isMoon(m_appearance.hosts, host) ? 0.03 : 0.22) * m_appearance.reach.at(m_root).first *
                                share * offset.normalized();
}

} // namespace orrery
