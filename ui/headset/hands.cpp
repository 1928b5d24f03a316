#include "ui/headset/hands.h"

namespace orrery {

Handling::Presses Handling::follow(const BothHands& hands, double seconds, Placement& placement) {
    Presses presses;
    std::vector<std::pair<Pose, Pose>> holds; // before and now
    for (std::size_t side = 0; side < hands.size(); ++side) {
        const Hand &now = hands[side], &before = m_last[side];
        presses.pause |= now.pauses && !before.pauses;
        if (!now.pose)
            continue;
        if (now.picks && !before.picks)
            presses.pick = now.pose;
        if (now.grabs && before.grabs && before.pose)
            holds.emplace_back(*before.pose, *now.pose);
        if (std::abs(now.zoom) > 0.2) // a stick at rest is never quite in the middle
            placement.carry(now.pose->position, now.pose->position, Mat3::Identity(),
                            std::exp(1.5 * now.zoom * std::min(seconds, 0.1)));
    }
    m_last = hands;
    if (holds.size() == 1) {
        const auto& [before, now] = holds[0];
        placement.carry(before.position, now.position, now.axes * before.axes.transpose(), 1);
    } else if (holds.size() == 2) {
        const Vec3 before = holds[1].first.position - holds[0].first.position,
                   now = holds[1].second.position - holds[0].second.position;
        if (std::min(before.norm(), now.norm()) > 0.03)
            placement.carry(holds[0].first.position, holds[0].second.position,
                            Eigen::Quaterniond::FromTwoVectors(before, now).toRotationMatrix(),
                            now.norm() / before.norm());
    }
    return presses;
}

const Marker* markerAlong(const std::vector<Marker>& markers, const Vec3& from, const Vec3& direction) {
    const Marker* best = nullptr;
    std::pair least(4 * degree, 0.0);
    for (const Marker& marker : markers) {
        const Vec3 way = marker.position - from;
        const double distance = way.norm(), miss = std::atan2(way.cross(direction).norm(), way.dot(direction)) -
                                                   std::asin(std::min(1.0, marker.radius / distance));
        // Of those that it hits, the nearest hides the others.
        if (const std::pair rank(std::max(miss, 0.0), distance); rank < least) {
            least = rank;
            best = &marker;
        }
    }
    return best;
}

} // namespace orrery
