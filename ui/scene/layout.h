#pragma once

#include "core/analysis/trails.h"
#include "ui/scene/scene.h"

namespace orrery {

/// How each body of a scenario is shown. It is worked out once for each revision of the scenario.
struct Appearance {
    Appearance() = default;
    explicit Appearance(const Snapshot& snapshot);

    std::shared_ptr<const Scenario> scenario;
    std::vector<Index> hosts;
    std::vector<Rgba> colours;
    /// The bodies that get a globe, a label and a trail, heaviest first. The others are a crowd of dots.
    std::vector<Index> featured;
    std::vector<Index> trailed;
    std::vector<Index> stars;
    double largestRadius = 0;
    /// For each host, the distances of its nearest and farthest satellite.
    std::unordered_map<Index, std::pair<double, double>> reach;
};

/// Takes inertial positions to where they are drawn: into the view's frame and, if asked, compressed.
class SceneLayout {
public:
    SceneLayout(const Snapshot& snapshot, const Appearance& appearance, ReferenceFrame frame, bool compressed);

    const ReferenceFrame& frame() const { return m_frame; }
    Vec3 position(Index row) const;
    /// Those of a run of rows, from `origin`.
    Vectors offsets(Index first, Index count, const Vec3& origin) const;
    /// A point given in the frame.
    Vec3 place(const Vec3& inFrame) const;
    /// A point given as an offset, in the frame's axes, from a host.
    Vec3 placeNear(Index host, const Vec3& offset) const;

private:
    const Snapshot& m_snapshot;
    const Appearance& m_appearance;
    ReferenceFrame m_frame;
    Index m_root = -1; // set only if distances are compressed
};

} // namespace orrery
