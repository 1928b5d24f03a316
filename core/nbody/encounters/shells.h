#pragma once

#include "core/nbody/encounters/hierarchy.h"
#include "core/nbody/encounters/pair_kernels.h"

namespace orrery {

/// The room that each orbit of a hierarchy takes about its host. Bodies in separate shells cannot meet for many steps,
/// so a run need not look at each one.
class Shells {
public:
    /// Its arguments must outlive it.
    Shells(const Hierarchy& hierarchy, const ForceModel& forces, const State& state);

    const ConicShape& shapeOf(Index body) const { return m_shells[body].shape; }
    /// How far its satellites reach from a body; 0 if it has none.
    double extentOf(Index body) const { return m_shells[body].extent; }
    /// The least distance from its host within the time `horizon`.
    double nearestToHost(Index body, double horizon) const;

    /// Flags both bodies of each pair with one host that may, within `horizon`, pass too quickly for a method. `steps`
    /// has the method's step for the satellites of each massive body; with 0 they are not looked at.
    void flagQuickPasses(const Scalars& steps, double horizon, const Resolution& resolution, double tolerance,
                         std::vector<bool>& flags) const;
    /// Visits, until `visit` returns false, the pairs that may come within the sum of their `radii` or within
    /// `approach`. A body that may come so near to its host is paired with itself. With `moonsOnly`, what orbits the
    /// root is not looked at.
    void findMeetings(const Scalars& radii, double approach, const std::vector<Index>& parents, double horizon,
                      bool moonsOnly, const std::function<bool(Index, Index)>& visit) const;

private:
    struct Shell {
        ConicShape shape{};
        Vec3 pole = Vec3::Zero();
        double circularSpeed = 0, extent = 0;
    };

    /// Each pair with one host, until `visit` returns false, which this then does too.
    template <class Visit>
    bool forEachPair(bool moonsOnly, const Visit& visit) const;
    double gapBetween(Index i, Index j) const;
    double nearest(Index i, Index j, double horizon) const;

    const Hierarchy& m_hierarchy;
    const ForceModel& m_forces;
    const State& m_state;
    std::vector<Shell> m_shells;
};

} // namespace orrery
