#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// `forces.gravity: auto` takes the tree from this many massive bodies. See docs/performance.md.
inline constexpr Index treeCrossover = 4000;

struct Oblateness {
    Index row;
    double j2r2; // J2 times the radius squared
    Vec3 pole;   // of unit length
};

/// A softened point mass that nothing pulls back on.
struct ExternalMass {
    Vec3 position;
    double gm, softening;
};

/// What a system conserves, each multiplied by G.
struct Integrals {
    double kinetic = 0, potential = 0;
    Vec3 momentum = Vec3::Zero(), angularMomentum = Vec3::Zero();
};

/// The forces on a list of bodies in which the massive ones come first.
struct ForceModel {
    Scalars gm;
    Index massive = 0;
    double softening = 0;
    double lightSpeed = 0; // 0: no relativity
    bool tree = false;
    double openingAngle = 0;
    std::vector<Oblateness> oblate;
    std::optional<ExternalMass> external;

    ForceModel() = default;
    /// `rows` lists the scenario's bodies, massive ones first.
    ForceModel(const Scenario& scenario, const std::vector<Index>& rows);
    /// The same forces among some of the bodies.
    ForceModel select(const std::vector<Index>& rows) const;
    /// The few heaviest bodies, heaviest first: those that may hold a moon, or turn a passer-by sharply.
    std::vector<Index> majorBodies() const;

    /// Whether there is more than the Newtonian pull of point masses.
    bool isPerturbed() const { return lightSpeed > 0 || !oblate.empty() || external; }

    void accelerate(const State& state, Vectors& acceleration) const;
    void pull(const Vectors& position, Vectors& acceleration) const;
    /// Adds everything but the Newtonian `pull` to `acceleration`, which must be another matrix.
    void addPerturbations(const Vectors& position, const Vectors& velocity, const Vectors& pull,
                          Vectors& acceleration) const;

    Integrals integrals(const State& state) const;
    /// The root mean square of the tree's relative force error, over a sample of the bodies.
    double treeError(const Vectors& position) const;
};

/// The rows of a scenario's bodies, massive ones first and otherwise in order.
std::vector<Index> massiveFirst(const BodyList& bodies);

} // namespace orrery
