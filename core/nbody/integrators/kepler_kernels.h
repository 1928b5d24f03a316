#pragma once

#include "core/compute/columns.h"

#include <array>
#include <span>

namespace orrery {

/// Relative orbits, one per slot. Slots come in whole vectors; a spare one is far away, at rest, with mu = 0.
struct OrbitSlots {
    Columns position, velocity;
    const double* mu;
    /// All three have so many more layers, `stride` apart, with their derivatives.
    std::ptrdiff_t variations = 0, stride = 0;

    OrbitSlots layer(std::ptrdiff_t number) const {
        const auto by = number * stride;
        return {{position.x + by, position.y + by, position.z + by},
                {velocity.x + by, velocity.y + by, velocity.z + by},
                mu + by};
    }
};

/// A Kepler drift, and then a kick.
struct Stage {
    double drift, kick;
};

/// The pull of bodies far outside a system, which is linear in each slot's position.
struct DistantTide {
    /// A symmetric 3 x 3 matrix; null if there is no tide.
    const double* tensor = nullptr;
    /// A slot that does not feel it.
    std::ptrdiff_t exempt = -1;
};

/// The massive bodies of a Wisdom-Holman system: a centre, and `count` others in the first slots.
struct MassiveBodies {
    std::ptrdiff_t count;
    const double* gm; // of the others
    double centreGm;
    double j2r2; // of the centre, or 0
    std::array<double, 3> pole;
    /// Column-major, with padded(count) rows. They turn Jacobi positions into positions about the centre, and the
    /// others' accelerations into Jacobi accelerations.
    const double *toCentred, *toJacobi;
    /// For each variation, the derivatives of the masses and the matrices; `gm` is null where those are 0. There is
    /// then no J2.
    const MassiveBodies* changes = nullptr;
    DistantTide tide = {};
};

void driftOrbits(const OrbitSlots& slots, Rows rows, double time);

/// For `count` slots, which fill whole vectors.
void writeKeplerPull(ConstColumns position, const double* mu, std::ptrdiff_t count, Columns pull);

/// The doubles that `advanceMassive` writes for each stage and layer: positions about the centre, then accelerations,
/// in columns.
constexpr std::ptrdiff_t recordSize(std::ptrdiff_t count) {
    return 6 * padded(count);
}

/// With `keepAll`, each stage gets its own record; otherwise one record is scratch space for all.
void advanceMassive(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                    double* records, bool keepAll);

/// Adds the terms to each kick. All arrays are by slot. Positions are from the centre. Velocities are those
/// midway through Newton's kick, less the centre's velocity before it.
class KickTerms {
public:
    /// `whole` receives the pull plus the terms, less their acceleration of the barycentre. Its spare slots must stay
    /// 0.
    virtual void evaluate(ConstColumns position, ConstColumns velocity, ConstColumns pull, Columns whole) = 0;

protected:
    ~KickTerms() = default;
};

/// `advanceMassive` without layers, in which the terms see the velocity midway through Newton's kick. `scratch` has
/// three times `recordSize` zeros.
void advanceMassiveWithTerms(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                             KickTerms& terms, double* scratch);

/// For each stage and layer, `frames` holds triples: the acceleration of the point that the slots refer to, and then
/// the positions from that point of the centre and of the other massive bodies.
void advanceTestParticles(const MassiveBodies& bodies, const OrbitSlots& slots, Rows rows,
                          std::span<const Stage> stages, const double* frames);

/// The plain solver, for the lanes that the vector one gives up on. `motion` is x, y, z, vx, vy, vz.
void driftOneOrbit(double* motion, double mu, double time);

} // namespace orrery
