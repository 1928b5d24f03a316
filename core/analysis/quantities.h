#pragma once

#include "core/orbits/elements.h"
#include "core/orbits/focus.h"
#include "core/run/snapshot.h"

namespace orrery {

/// The bodies that a quantity is measured for. An `other` of 0 stands for the body's host.
struct Subject {
    BodyId body = 0, other = 0;
    /// The bodies that pull hardest on it.
    std::vector<BodyId> sources;
    /// The labels of the force terms.
    std::vector<std::string> terms;
};

/// Something that can be plotted over time, as one or more curves.
struct Quantity {
    enum class Scope { gravity, cloth, body };

    std::string id, label;
    Dimension dimension;
    Scope scope;
    /// The names of the curves. If `bySource`, one more curve follows for each of the subject's sources and terms.
    std::vector<std::string> curves;
    std::function<std::vector<double>(const Snapshot&, const Subject&)> measure;
    bool logarithmic = false;
    bool bySource = false;
    /// If the quantity depends only on the motion about the focus, this computes it from that motion and its `mu`.
    std::function<double(const Motion&, double)> ofMotion = {};

    /// Whether it has one value for each body, and so can be set against another.
    bool isPerBody() const { return scope == Scope::body && !bySource && curves.size() == 1; }
    bool suits(const Scenario& scenario) const { return (scope == Scope::cloth) == scenario.isCloth(); }
};

const std::vector<Quantity>& quantities();

inline Focus focusOf(const Snapshot& snapshot, Index host, Index row) {
    return focusOf(snapshot.scenario->bodies, snapshot.state, host, row);
}

/// G times the masses of a body and its focus.
inline double muAbout(const Focus& focus, const Scenario& scenario, Index row) {
    return scenario.gm(row) + scenario.units.gravitationalConstant() * focus.mass;
}

/// The host and the focus of every body, for work on all of them that must not search the list for each.
class Foci {
public:
    Foci() = default;
    explicit Foci(const Scenario& scenario);

    /// -1 for a body that orbits nothing.
    Index host(Index row) const { return row < std::ssize(m_hosts) ? m_hosts[row] : -1; }
    double gravitationalConstant() const { return m_g; }
    /// For the bodies that it was made from, with these motions or else with their own.
    Focus of(const BodyList& bodies, const State& state, Index row) const;
    Focus of(const BodyList& bodies, Index row) const;

private:
    template <class MotionOf>
    Focus find(const BodyList& bodies, const MotionOf& motionOf, Index row) const;

    double m_g = 1;
    std::vector<Index> m_hosts;
    std::vector<bool> m_paired; // by row: a host that has a companion
};

/// A quantity that `isPerBody`, of one row.
double measureRow(const Quantity& quantity, const Snapshot& snapshot, const Foci& foci, Index row);

/// The Newtonian acceleration of one body.
Vec3 pullOn(const Snapshot& snapshot, Index row);
/// The whole acceleration: Newton's, and the `shares` of the other terms.
Vec3 accelerationOf(const Snapshot& snapshot, Index row, const std::vector<ForceShare>& shares);
/// The body, with the sources and terms that its force is divided among.
Subject subjectAt(const Snapshot& snapshot, Index row);
std::vector<BodyId> strongestSources(const Snapshot& snapshot, Index row, std::size_t count);

struct Histogram {
    std::vector<double> centres, counts;
};
/// The semi-major axes of the bound bodies, leaving out the nearest and farthest few.
Histogram semimajorAxes(const Snapshot& snapshot);

} // namespace orrery
