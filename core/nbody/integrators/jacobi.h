#pragma once

#include "core/nbody/integrators/kepler_kernels.h"
#include "core/nbody/integrators/schemes.h"
#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// Where an unused slot stands, at rest.
inline constexpr double spareDistance = 1e40;

OrbitSlots slotsOf(State& orbits, const Scalars& mu);
/// Moves the first `count` slots along their conics. The arrays are padded with spare slots.
void driftOnConics(State& orbits, const Scalars& mu, Index count, double time);

/// A system in Jacobi coordinates: one relative orbit per slot, and the barycentre.
struct JacobiState {
    State orbits;
    Motion barycentre;

    void transfer(const Archive& archive);
};

/// Hierarchical Jacobi coordinates (Beust 2003). A body's orbit runs from the barycentre of its host and inner siblings
/// to the barycentre of itself and its satellites. Immutable, and shared between copies of a stepper.
class JacobiFrame {
public:
    /// The transforms are dense matrices, which caps the massive bodies.
    static constexpr Index mostMassive = 2000;

    /// The kicks of `advance` include `centre`, as the root's.
    JacobiFrame(const Hierarchy& hierarchy, const Scalars& gm, const Quadrupole& centre = {});

    Index slotOf(Index body) const { return m_slotOf[body]; }
    Index slots() const { return m_mu.size(); }
    /// G times the mass that a body's orbit is about, its own included.
    double mu(Index body) const { return m_mu[m_slotOf[body]]; }

    /// A state with every slot spare.
    State emptyOrbits() const;
    JacobiState toJacobi(const State& inertial) const;
    State toInertial(const JacobiState& state) const;
    /// The linear map of positions, velocities or accelerations alone.
    Vectors toSlots(const Vectors& inertial) const;
    void fromSlots(const Vectors& slots, const Vec3& barycentre, Vectors& result) const;

    /// The Kepler pull on each slot.
    Vectors keplerPull(const Vectors& positions) const;
    void drift(State& orbits, double time) const;
    /// Kepler drifts and Newtonian kicks.
    void advance(State& orbits, std::span<const Stage> stages) const;
    /// Takes `count` steps but for the very last drift, whose time it returns; `pendingDrift` is such a time from
    /// before.
    double advance(State& orbits, const Scheme& scheme, double step, std::int64_t count, double pendingDrift) const;

    /// Hears of test particles that share an orbit's centre: their slots, their mu, and what `advanceTestParticles`
    /// takes.
    using Follow = std::function<void(Rows, double, const Eigen::Matrix3Xd& frames)>;
    /// Moves only the slots of the massive bodies, which are all that `orbits` need hold.
    void advanceMassiveAlone(State& orbits, std::span<const Stage> stages, const Follow& follow) const;
    /// In the order of those frames.
    Scalars massiveGm() const { return (Scalars(m_gm.size()) << m_gm[m_root], m_slotGm).finished(); }

private:
    /// Test particles that orbit the same barycentre of massive bodies.
    struct Group {
        Scalars weights;
        std::vector<Index> bodies;
        Rows slots;
    };

    Scalars gather(Index host, const Hierarchy& hierarchy, const std::vector<std::vector<Index>>& satellites);
    void layOutSlots();
    MassiveBodies massiveBodies() const;
    Eigen::Matrix3Xd framesOf(const Group& group, std::span<const Stage> stages,
                              const std::vector<double>& records) const;

    Index m_root;
    Scalars m_gm; // of the massive bodies, by row
    Quadrupole m_centre;
    std::vector<Index> m_slotOf;
    std::vector<Index> m_massiveRows; // by slot
    Scalars m_mu, m_slotGm;
    Eigen::MatrixXd m_forward; // massive slots from massive bodies
    Eigen::MatrixXd m_toCentred, m_toJacobi;
    std::vector<Group> m_groups;
};

} // namespace orrery
