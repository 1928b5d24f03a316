#pragma once

#include "core/nbody/integrators/kepler_kernels.h"
#include "core/nbody/integrators/schemes.h"
#include "core/nbody/integrators/side_by_side_kernels.h"
#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// Where an unused slot stands, at rest.
inline constexpr double spareDistance = 1e40;

OrbitSlots slotsOf(State& orbits, const Scalars& mu, Index layers = 1);
/// Moves the first `count` slots of each layer along their conics. The arrays are padded with spare slots.
void driftOnConics(State& orbits, const Scalars& mu, Index count, double time, Index layers);
/// The Kepler pull on each slot of each layer.
Vectors keplerPullOn(const Vectors& positions, const Scalars& mu, Index layers);

/// Fills `stages` with whole steps, of which the first also makes a `pendingDrift`. Returns the drift that the last
/// leaves pending, to be joined to the next.
double writeStages(const Scheme& scheme, double step, double pendingDrift, std::span<Stage> stages);

/// A system in Jacobi coordinates: one relative orbit per slot, and the barycentre, which has a row for each layer.
struct JacobiState {
    State orbits, barycentre;

    /// Step by step, so that the rounding does not depend on how steps are grouped.
    void driftBarycentre(double step, std::int64_t count = 1) {
        for (Index layer = 0; layer < barycentre.size(); ++layer) {
            Vec3 position = barycentre.position.row(layer);
            const Vec3 way = step * barycentre.velocity.row(layer);
            for (std::int64_t k = 0; k < count; ++k)
                position += way;
            barycentre.position.row(layer) = position;
        }
    }
    void transfer(const Archive& archive);
};

/// All that depends on the masses in Jacobi coordinates, or its derivative.
template <class Number>
struct JacobiWeights {
    using Column = Eigen::Matrix<Number, Eigen::Dynamic, 1>;
    using Matrix = Eigen::Matrix<Number, Eigen::Dynamic, Eigen::Dynamic>;

    Column gm, slotGm; // of the massive bodies by row, and of all but the root by slot
    Column mu;         // by slot
    Matrix forward;    // massive slots from massive bodies
    Matrix toCentred, toJacobi;
    /// For each group of test particles: the shares of the massive bodies in the point that they orbit.
    std::vector<Column> groups;
};

/// Hierarchical Jacobi coordinates (Beust 2003). A body's orbit runs from the barycentre of its host and inner siblings
/// to the barycentre of itself and its satellites. Immutable, and shared between copies of a stepper.
class JacobiFrame {
public:
    /// The transforms are dense matrices, which caps the massive bodies.
    static constexpr Index mostMassive = 2000;

    /// Minor bodies count as test particles. The kicks of `advance` include `centre`, as the root's. Every array has
    /// the layers of the forces' variations.
    JacobiFrame(const Hierarchy& hierarchy, const ForceModel& forces, const Quadrupole& centre = {});
    JacobiFrame(const JacobiFrame&) = delete;

    Index slotOf(Index body) const { return m_slotOf[body]; }
    /// In one layer.
    Index slots() const { return m_weights.mu.size(); }
    Index layers() const { return 1 + std::ssize(m_changes); }
    /// G times the mass that a body's orbit is about, its own included.
    double mu(Index body, Index layer = 0) const { return m_mu[layer * slots() + m_slotOf[body]]; }

    /// A state with every slot spare.
    State emptyOrbits() const;
    JacobiState toJacobi(const State& inertial) const;
    State toInertial(const JacobiState& state) const;
    /// The linear map of positions, velocities or accelerations alone.
    Vectors toSlots(const Vectors& inertial) const;
    /// Adds it, times a factor.
    void addToSlots(const Vectors& inertial, double factor, Vectors& slots) const;
    /// `barycentre` has a row for each layer, as has the result of `barycentreOf`.
    void fromSlots(const Vectors& slots, const Vectors& barycentre, Vectors& result) const;
    Vectors barycentreOf(const Vectors& inertial) const;

    Vectors keplerPull(const Vectors& positions) const { return keplerPullOn(positions, m_mu, layers()); }
    void drift(State& orbits, double time) const;
    /// Kepler drifts and Newtonian kicks.
    void advance(State& orbits, std::span<const Stage> stages, const DistantTide& tide = {}) const;
    /// Takes `count` steps but for the very last drift, whose time it returns; `pendingDrift` is such a time from
    /// before.
    double advance(State& orbits, const Scheme& scheme, double step, std::int64_t count, double pendingDrift,
                   const DistantTide& tide = {}) const;

    /// The same with terms, for a frame without layers or test particles.
    double advance(State& orbits, const Scheme& scheme, double step, std::int64_t count, double pendingDrift,
                   KickTerms& terms) const;
    bool hasTestParticles() const { return !m_groups.empty(); }
    Index root() const { return m_root; }

    /// Hears of test particles that share an orbit's centre: their slots, their mu, and what `advanceTestParticles`
    /// takes.
    using Follow = std::function<void(Rows, double, const Eigen::Matrix3Xd& frames)>;
    /// Moves only the slots of the massive bodies, which are all that `orbits` need hold.
    void advanceMassiveAlone(State& orbits, std::span<const Stage> stages, const Follow& follow,
                             const DistantTide& tide = {}) const;
    /// Whether it can be one lane of `SystemLanes`, and its numbers for that.
    bool fitsInLane() const {
        return m_groups.empty() && massive() > 1 && massive() <= mostSlotsInLane + 1 && m_centre.j2r2 == 0 &&
               std::ranges::all_of(m_changes, [](const auto& change) { return change.gm.size() == 0; });
    }
    const JacobiWeights<double>& weights() const { return m_weights; }
    /// Their derivatives in a layer after the first. The arrays are empty if it changes no mass.
    const JacobiWeights<double>& change(Index layer) const { return m_changes[layer - 1]; }
    const MassiveBodies& kernelBodies() const { return m_kernelBodies; }
    double centreGm() const { return m_weights.gm[m_root]; }
    /// In the order of those frames.
    Scalars massiveGm() const { return (Scalars(massive()) << m_weights.gm[m_root], m_weights.slotGm).finished(); }

private:
    /// Test particles that orbit the same barycentre of massive bodies.
    struct Group {
        std::vector<Index> bodies;
        Rows slots;
    };
    using Satellites = std::vector<std::vector<Index>>;

    Index massive() const { return m_weights.gm.size(); }
    void groupTestParticles(Index host, const Satellites& satellites, Index massiveCount);
    template <class Number>
    JacobiWeights<Number> weightsFor(const Eigen::Matrix<Number, Eigen::Dynamic, 1>& gm,
                                     const Satellites& satellites) const;
    template <class Number>
    Eigen::Matrix<Number, Eigen::Dynamic, 1> gather(Index host, const Satellites& satellites,
                                                    JacobiWeights<Number>& weights) const;
    void resetSpareSlots(State& orbits, Index end) const;
    MassiveBodies massiveBodiesOf(const JacobiWeights<double>& weights) const;
    MassiveBodies kernelBodiesUnder(const DistantTide& tide) const;
    Eigen::Matrix3Xd framesOf(std::size_t group, Index stages, const std::vector<double>& records) const;

    Index m_root;
    Quadrupole m_centre;
    std::vector<Index> m_slotOf;
    std::vector<Index> m_massiveRows; // by slot
    std::vector<Group> m_groups;
    JacobiWeights<double> m_weights;
    /// For each variation. One that changes no mass has empty arrays.
    std::vector<JacobiWeights<double>> m_changes;
    Eigen::MatrixXd m_gmByLayer;
    Scalars m_mu; // with layers
    // The same as the kernels take them.
    std::vector<MassiveBodies> m_kernelChanges;
    MassiveBodies m_kernelBodies;
};

} // namespace orrery
