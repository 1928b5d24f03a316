#pragma once

#include "core/orbits/lattice.h"

// The gravity of a box and all its copies. Ewald (1921) splits 1/r into erfc(αr)/r, which is summed over the nearest
// copies, and a smooth rest, which is summed over waves. In a periodic box the mean density pulls on nothing.

namespace orrery {

/// To about twelve digits, pair by pair.
class EwaldSum {
public:
    /// GM/r, and the pull, for a unit GM.
    struct Field {
        double depth = 0;
        Vec3 pull = Vec3::Zero();
    };

    EwaldSum(const Lattice& lattice, double softening);
    /// At an offset from a body.
    Field at(const Vec3& offset) const;

private:
    struct Wave {
        Vec3 number;
        double weight;
    };

    Lattice m_lattice;
    double m_softening2, m_area, m_alpha;
    std::vector<Vec3> m_copies;
    /// One of each pair k and -k.
    std::vector<Wave> m_waves;
};

/// The smooth part's wave of the number `k` in the plane, at a height above its source, and its derivative by that
/// height (Parry 1975).
std::pair<double, double> waveOverSheet(double k, double height, double alpha);

/// To about three digits for a crowd, with the smooth part on a mesh (Essmann et al. 1995). It adds the pull of the
/// `gm` on every row.
void addMeshPull(const Lattice& lattice, const Vectors& position, const Scalars& gm, double softening,
                 Vectors& acceleration);

} // namespace orrery
