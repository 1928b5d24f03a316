#pragma once

#include "core/nbody/forces/force_term.h"
#include "core/orbits/hierarchy.h"

namespace orrery {

class Gpu;

/// `forces.gravity: auto` takes the tree from this many massive bodies. See docs/performance.md.
inline constexpr Index treeCrossover = 4000;
/// In a box, it takes the mesh above this many.
inline constexpr Index meshCrossover = 32;

/// How the forces change with one parameter, at a fixed state.
struct ForceVariation {
    /// Empty if no mass changes.
    Scalars gm;
    double softening2 = 0;
    /// The forces at nearby values of the parameter. The weighted sum of their terms is the terms' derivative.
    struct Neighbour {
        double weight;
        std::shared_ptr<const ForceModel> forces;
    };
    std::vector<Neighbour> neighbours;
};

/// Newton's gravity and the other terms, on a list of bodies in the order of `massiveFirst`.
///
/// A state may have layers: the bodies' rows, and then the same rows again for each of `variations`, which hold the
/// derivatives of the first. Accelerations and sums then have the same layers, and so a method that moves every row
/// integrates the variational equations.
struct ForceModel {
    Scalars gm;
    /// The rows below `massive` have mass. Those from `major` up to it are minor bodies, which do not pull each other.
    Index major = 0, massive = 0;
    double softening = 0;
    /// In a box there is no Newtonian pull, and gravity is one of the terms.
    std::optional<PeriodicBox> box;
    /// Whether gravity is approximate: by the tree, or in a box by the mesh.
    bool tree = false;
    double openingAngle = 0;
    /// Where Newton's gravity is computed; null for the processor. A part of the system is too small to gain, and has
    /// none.
    Gpu* gpu = nullptr;
    bool mixedPrecision = false;
    std::vector<ForceTerm> terms;
    Index sumCount = 0;
    /// States are measured from a point in uniform motion, so that a system far from the origin keeps its digits.
    Moment frame;
    std::vector<ForceVariation> variations;

    ForceModel() = default;
    /// Without terms. `rows` lists the scenario's bodies, massive ones first.
    ForceModel(const Scenario& scenario, const std::vector<Index>& rows);
    void add(ForceTerm term);
    /// The same forces among some of the bodies, given in rising order. Terms that need another body are left out.
    ForceModel select(const std::vector<Index>& rows) const;
    Index layers() const { return 1 + std::ssize(variations); }
    /// A column for each layer: the first `count` of `gm`, and then their derivatives.
    Eigen::MatrixXd gmByLayer(Index count) const;

    /// Whether one body so outweighs the rest that they move on nearly Keplerian orbits about it.
    bool hasCentre() const { return massive > 0 && softening == 0 && !box && gm.maxCoeff() > 0.9 * gm.sum(); }
    bool hasTerms() const {
        return !terms.empty() ||
               std::ranges::any_of(variations, [](const auto& one) { return !one.neighbours.empty(); });
    }
    bool anyTerm(bool ForceTerm::*trait) const {
        return std::ranges::any_of(terms, [=](const ForceTerm& term) { return term.*trait; });
    }
    bool evolves() const {
        return std::ranges::any_of(terms, [](const ForceTerm& term) { return bool{term.evolve}; });
    }
    bool changesMasses() const {
        return std::ranges::any_of(terms, [](const ForceTerm& term) { return bool{term.changeMasses}; });
    }
    double longestStep() const;
    /// The same from this state, for terms that change sharply in some places.
    double longestStep(double time, const State& state) const;
    Moment at(double time) const {
        return {time, {frame.origin.position + (time - frame.time) * frame.origin.velocity, frame.origin.velocity}};
    }

    /// For what needs no pull.
    Instant instantAt(double time, const State& state) const {
        static const Vectors none;
        return {at(time), *this, gm, state.position, state.velocity, none, nullptr, box ? &*box : nullptr};
    }
    std::optional<Lattice> latticeAt(double time) const {
        return box ? std::optional(Lattice(*box, time)) : std::nullopt;
    }

    void pull(const Vectors& position, Vectors& acceleration) const;
    /// The part of it that the minor bodies exert.
    void addPullOfMinors(const Vectors& position, Vectors& acceleration) const;
    /// The whole force. `rates`, if not null, receives those of the sums.
    void accelerate(const Moment& moment, const State& state, Vectors& acceleration, TermSums* rates = nullptr) const;
    /// The terms alone. `pull` is read only if one of them `usesPull`. With a `kick`, their work is counted at the
    /// velocity that they give midway through a kick of that length.
    void evaluateTerms(const Moment& moment, const Vectors& position, const Vectors& velocity, const Vectors& pull,
                       Vectors& acceleration, TermSums* rates, double kick = 0) const;

    /// In the scenario's frame.
    Integrals integrals(double time, const State& state) const;
    /// The root mean square of the tree's relative force error, over a sample of the bodies.
    double treeError(const Vectors& position) const;
    /// About the nanoseconds that Newton's pull takes, and that the terms do. For comparing methods.
    double pullCost() const;
    double termsCost() const;

private:
    // These take all layers. They are in variational.cpp.
    void pullInLayers(const Vectors& position, Vectors& acceleration) const;
    void termsInLayers(const Moment& moment, const Vectors& position, const Vectors& velocity, const Vectors& pull,
                       Vectors& acceleration, TermSums* rates) const;
};

/// Bodies that bounce, for a method that settles that within its steps.
struct HardSpheres {
    Scalars radii;
    double restitution, restitutionSpeed;
};

/// The share of a closing speed that a bounce gives back. Above `softAbove`, unless that is 0, it falls as Bridges,
/// Hatzes and Lin (1984) measured for ice.
inline double restitutionAt(double closing, double most, double softAbove) {
    return softAbove > 0 && closing > softAbove ? most * std::pow(closing / softAbove, -0.234) : most;
}

/// The bodies that a method moves.
struct System {
    ForceModel forces;
    std::vector<Index> parents; // -1 where there is none
    /// Set if they bounce, and nothing else follows from a collision. A part of the system has none.
    std::optional<HardSpheres> spheres;

    /// Some of the bodies, given in rising order.
    System select(const std::vector<Index>& rows) const;
};

inline Hierarchy hierarchyOf(const System& system, const State& state) {
    return Hierarchy::nested(system.forces.gm, state, system.parents);
}
inline Hierarchy flatHierarchyOf(const System& system, const State& state) {
    return Hierarchy::flat(system.forces.gm, state);
}

/// The body, no lighter than this one, whose tide on it is strongest; -1 if there is none, as in a box. Errors and
/// speeds are measured against it, as it also finds a passing body, and the binaries of a cluster.
Index partnerOf(const ForceModel& forces, const State& state, Index body);

/// The rows of a scenario's bodies: those with mass, then minor ones, then test particles, and otherwise in order.
std::vector<Index> massiveFirst(const BodyList& bodies);
Motion barycentreOf(const ForceModel& forces, const State& state);

} // namespace orrery
