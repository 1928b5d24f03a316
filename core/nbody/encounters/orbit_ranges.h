#pragma once

#include "core/nbody/encounters/pair_kernels.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// How near two bodies have to come for an event.
struct Reach {
    /// They touch within the sum of these, if one has mass.
    const Scalars& radii;
    double approach;
    /// Whether two bodies without mass can approach each other.
    bool amongMassless;
};

/// The range of distances that each orbit of a hierarchy covers about its host. Bodies whose ranges lie apart cannot
/// meet for many steps, so a run need not examine each step.
class OrbitRanges {
public:
    /// Its arguments must outlive it.
    OrbitRanges(const Hierarchy& hierarchy, const ForceModel& forces, const State& state);

    const ConicShape& shapeOf(Index body) const { return m_ranges[body].shape; }
    /// How far its satellites reach from a body; 0 if it has none.
    double extentOf(Index body) const { return m_ranges[body].extent; }
    /// The least distance from its host within the time `horizon`.
    double nearestToHost(Index body, double horizon) const;

    /// Flags both bodies of each pair with one host that may, within `horizon`, pass too quickly for a method. `steps`
    /// has the method's step for the satellites of each massive body; with 0 they are not looked at.
    void flagQuickPasses(const Scalars& steps, double horizon, const Resolution& resolution, double tolerance,
                         std::vector<bool>& flags) const;
    /// Visits, until `visit` returns false, the pairs that may come within `reach`. A body that may come so near to its
    /// host is paired with itself. With `moonsOnly`, what orbits the root is not looked at.
    void findMeetings(const Reach& reach, const std::vector<Index>& parents, double horizon, bool moonsOnly,
                      const std::function<bool(Index, Index)>& visit) const;

private:
    struct Range {
        ConicShape shape{};
        Vec3 pole = Vec3::Zero();
        double circularSpeed = 0, extent = 0;
    };

    /// Each pair with one host of which one is among the first `active` rows. It ends with false as soon as `visit`
    /// does.
    template <class Visit>
    bool forEachPair(Index active, bool moonsOnly, bool amongMinors, const Visit& visit) const;
    double gapBetween(Index i, Index j) const;
    double nearest(Index i, Index j, double horizon) const;

    const Hierarchy& m_hierarchy;
    const ForceModel& m_forces;
    const State& m_state;
    std::vector<Range> m_ranges;
};

} // namespace orrery
