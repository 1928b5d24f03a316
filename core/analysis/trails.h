#pragma once

#include "core/run/snapshot.h"

#include <deque>
#include <optional>

namespace orrery {

/// What stands still in a view, at one moment.
struct ReferenceFrame {
    Vec3 origin = Vec3::Zero();
    Mat3 axes = Mat3::Identity();

    Vec3 fromInertial(const Vec3& point) const { return axes.transpose() * (point - origin); }
    Vec3 toInertial(const Vec3& point) const { return origin + axes * point; }
};

/// The frame that the view's settings ask for.
class FrameRule {
public:
    FrameRule() = default;
    FrameRule(const ViewSettings& view, const Scenario& scenario);

    /// `motionOf` gives a body's motion at the moment wanted, and `barycentre` is called only if it is needed.
    ReferenceFrame at(const std::function<Motion(Index)>& motionOf, const std::function<Vec3()>& barycentre) const;
    ReferenceFrame at(const Snapshot& snapshot) const;

    bool operator==(const FrameRule&) const = default;

private:
    bool m_barycentric = false;
    Index m_body = -1, m_partner = -1;
    double m_partnerShare = 0;
};

Vec3 barycentreOf(const Snapshot& snapshot);

/// Where bodies have been. Points are placed by curvature, and between samples they follow the conic about the host,
/// so a trail is as smooth at a century a second as at a day. Its length is bounded in turns and in points.
class Trails {
public:
    struct Point {
        Vec3 position;
        double time, turned;
    };
    struct Trail : std::deque<Point> {
        /// The planet from which the points are measured, or 0 if they are in the frame.
        BodyId centre = 0;
    };

    /// `hosts` is from `hostRows`, and `rows` are the bodies to follow. If samples up to the time `newest` are about to
    /// be added too, a stretch that they will push off the end is not worked out.
    void add(const SnapshotPtr& sample, const std::vector<Index>& hosts, const std::vector<Index>& rows,
             const FrameRule& rule, double turns, std::optional<double> newest = {});
    void clear();
    const Trail* of(BodyId id) const;

private:
    std::unordered_map<BodyId, Trail> m_trails;
    SnapshotPtr m_last;
    FrameRule m_rule;
    double m_direction = 0;
};

inline bool isMoon(const std::vector<Index>& hosts, Index row) {
    return hosts[row] >= 0 && hosts[hosts[row]] >= 0;
}

/// The body's host if the body is inside its Hill sphere, or else the first host further up for which that holds. So a
/// spacecraft that has left its planet is held by the Sun.
Index holderOf(const Snapshot& snapshot, const std::vector<Index>& hosts, Index row);

/// A body's motion at a time between two snapshots of the same bodies.
Motion motionBetween(const Snapshot& from, const Snapshot& to, const std::vector<Index>& hosts, Index row, double time);
/// An approximate snapshot between two of the same bodies, for drawing only. `followed` rows are placed by
/// `motionBetween`. The others keep their velocities from `to`, and their positions are interpolated by a cubic. One
/// that orbits too quickly for a cubic keeps its offset from its host.
Snapshot sketchBetween(const Snapshot& from, const Snapshot& to, const std::vector<Index>& hosts,
                       const std::vector<Index>& followed, double time);

} // namespace orrery
