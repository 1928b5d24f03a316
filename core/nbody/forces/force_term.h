#pragma once

#include "core/base/text.h"
#include "core/model/warning.h"
#include "core/orbits/lattice.h"

#include <cstring>

namespace orrery {

/// What a system conserves, each multiplied by G.
struct Integrals {
    double kinetic = 0, potential = 0;
    Vec3 momentum = Vec3::Zero(), angularMomentum = Vec3::Zero();
};

/// The variables that a method integrates beside the motion, or their rates. The first seven are the energy, momentum
/// and angular momentum that terms have given the system, times G. After them come the terms' own, such as the change
/// of a spin since the forces were made. It is empty where no term needs any.
using TermSums = Eigen::VectorXd;
inline constexpr Index firstOwnSum = 7;

/// A time, the motion then of the origin from which a state is measured, and the terms' sums, which are 0 if null.
struct Moment {
    double time = 0;
    Motion origin;
    const double* sums = nullptr;

    Moment with(const TermSums& values) const { return {time, origin, values.data()}; }
};

struct ForceModel;

/// Eigen reads x and y in one instruction, which stalls the processor unless they were also written in one.
[[gnu::always_inline]] inline Vec3 packed(double x, double y, double z) {
    using Two = double __attribute__((vector_size(2 * sizeof(double))));
    const Two both{x, y};
    Vec3 vector;
    std::memcpy(vector.data(), &both, sizeof both);
    vector.z() = z;
    return vector;
}
[[gnu::always_inline]] inline Vec3 packedRow(const Vectors& rows, Index row) {
    return packed(rows(row, 0), rows(row, 1), rows(row, 2));
}

/// All that a term may depend on.
struct Instant : Moment {
    const ForceModel& forces;
    const Scalars& gm;
    const Vectors &position, &velocity;
    /// Newton's acceleration, for a term that asks for it. For a constraint, that of every other force.
    const Vectors& pull;
    /// A term adds the rates of its own variables here, unless it is null.
    double* rates = nullptr;
    /// Null unless the bodies are in a box.
    const PeriodicBox* box = nullptr;

    [[gnu::always_inline]] Motion operator[](Index row) const {
        return {packedRow(position, row), packedRow(velocity, row)};
    }
    /// A body's motion from another, or in a box from the other's nearest copy.
    [[gnu::always_inline]] Motion between(Index from, Index to) const {
        return box ? Lattice(*box, time).wrapped((*this)[to] - (*this)[from]) : (*this)[to] - (*this)[from];
    }
};

/// A field of J2 about a fixed axis, which the Kepler kernels can add to a central body's pull themselves.
struct Quadrupole {
    double j2r2 = 0; // J2 times the radius squared
    Vec3 pole = Vec3::UnitZ();
};

/// The body for which a term no longer describes the system, and why.
struct Breakdown {
    Index body;
    Warning::Kind kind;
};

/// Any force but Newton's between point masses. Methods know a term by its traits alone.
struct ForceTerm {
    /// A body that feels it, and the one that it comes from or refers to, or -1.
    struct Target {
        Index body, source;
        double parameter = 0;
        /// If there are any, the term refers to the barycentre of these and the source.
        std::vector<Index> companions;
    };
    using Accelerate = std::function<void(const ForceTerm&, const Instant&, Vectors& acceleration)>;

    std::string label;
    /// The bodies that it touches, in the order of their rows. With none, it touches all.
    std::vector<Target> targets;
    /// Adds to `acceleration`. It finds bodies through `targets` alone, so that it can act on a part of the system.
    Accelerate accelerate;
    /// Adds the energy of a conservative term. Without this, the work that the term does is added up.
    std::function<void(const ForceTerm&, const Instant&, Integrals&)> addIntegrals;
    /// For such an energy that depends on the velocities: adds the rates at which another term's push changes it and
    /// the momenta, to the first seven sums.
    std::function<void(const Instant&, const Vectors& push, TermSums& rates)> addSupply;

    bool usesVelocity = false, usesTime = false, usesPull = false;
    /// Whether it keeps the system's momentum and angular momentum.
    bool isInternal = false;
    /// Whether it can grow or turn much faster than the orbits do, so that only an adaptive step is sure to follow it.
    bool isAbrupt = false;
    /// Whether it must see every body at once.
    bool needsWholeSystem = false;
    /// Whether it answers all other forces, as a contact does. It then comes last.
    bool isConstraint = false;
    /// The longest step that follows it safely.
    double longestStep = std::numeric_limits<double>::infinity();
    /// The same from one state, for a term that changes sharply in some places.
    std::function<double(const ForceTerm&, const Instant&)> longestStepAt;
    /// Set if this is the whole of the term, about its targets' one source.
    std::optional<Quadrupole> quadrupole;
    /// Whether it is the tide and Coriolis force of a shearing box, under which alone bodies move on exact epicycles.
    bool isEpicyclic = false;
    /// For the only term of a model, if it knows its derivative by the positions. It adds that to each layer of
    /// `acceleration` after the first, from the same layer of `positions`. Other terms are differenced.
    std::function<void(const Moment&, const Vectors& positions, Vectors& acceleration)> addChanges;
    /// The times at which it starts or stops. A run lands on each, and then makes its terms anew.
    std::vector<double> switchTimes;

    /// One past the last of the sums that are its own; 0 if it has none.
    Index sumsEnd = 0;
    /// For a term that changes masses: turns those that the forces were made with into those at a time.
    std::function<void(const ForceTerm&, double time, Scalars& gm)> changeMasses;
    /// For a term that changes the bodies themselves: writes their masses or spins at a moment into a copy of the
    /// scenario that it was made from.
    std::function<void(Scenario&, const Moment&)> evolve;
    /// Says when the term no longer describes the system.
    std::function<std::optional<Breakdown>(const ForceTerm&, const Instant&)> breakdown;
};

/// G times the mass of a target's source and its companions.
inline double sourceGm(const Instant& at, const ForceTerm::Target& target) {
    double gm = at.gm[target.source];
    for (const Index companion : target.companions)
        gm += at.gm[companion];
    return gm;
}

/// A target's motion from their barycentre, or from the scenario's origin if it has no source.
inline Motion motionFromSource(const Instant& at, const ForceTerm::Target& target) {
    if (target.source < 0)
        return at[target.body] + at.origin;
    Motion motion = at.between(target.source, target.body);
    for (const Index companion : target.companions)
        motion = motion - (at[companion] - at[target.source]) * (at.gm[companion] / sourceGm(at, target));
    return motion;
}

/// For a term that acts on each target by its motion from the source: `law(instant, target, relative)` is the target's
/// acceleration. With `recoil`, the source feels the opposite force.
template <class Law>
ForceTerm::Accelerate pairwise(Law law, bool recoil = false) {
    return [=](const ForceTerm& term, const Instant& at, Vectors& acceleration) __attribute__((flatten)) {
        for (const ForceTerm::Target& target : term.targets) {
            const Vec3 push = law(at, target, motionFromSource(at, target));
            acceleration.row(target.body) += push;
            if (recoil)
                acceleration.row(target.source) -= at.gm[target.body] / at.gm[target.source] * push;
        }
    };
}

} // namespace orrery
