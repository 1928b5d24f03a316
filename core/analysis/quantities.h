#pragma once

#include "core/orbits/elements.h"
#include "core/orbits/focus.h"
#include "core/run/snapshot.h"

namespace orrery {

/// Whom a quantity is about. `other` is 0 for the body's host.
struct Subject {
    BodyId body = 0, other = 0;
    /// The bodies that pull hardest on it.
    std::vector<BodyId> sources;
};

/// Something that can be plotted over time, as one or more curves.
struct Quantity {
    enum class Scope { gravity, cloth, body };

    std::string id, label;
    Dimension dimension;
    Scope scope;
    /// With the scope `body`, one more curve follows these for each of the subject's sources, if `bySource`.
    std::vector<std::string> curves;
    std::function<std::vector<double>(const Snapshot&, const Subject&)> measure;
    bool logarithmic = false;
    bool bySource = false;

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

/// The Newtonian acceleration of one body.
Vec3 pullOn(const Snapshot& snapshot, Index row);
std::vector<BodyId> strongestSources(const Snapshot& snapshot, Index row, std::size_t count);

struct Histogram {
    std::vector<double> centres, counts;
};
/// The semi-major axes of the bound bodies, leaving out the nearest and farthest few.
Histogram semimajorAxes(const Snapshot& snapshot);

/// Where a body will go, relative to its focus, in about one orbit or in a twentieth of a second of computing.
std::vector<Vec3> predictPath(Scenario scenario, Index row);

} // namespace orrery
