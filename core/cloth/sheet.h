#pragma once

#include "core/cloth/mesh.h"

namespace orrery {

struct SphereObstacle {
    Vec3 centre;
    double radius;
};

/// All that stays the same while a cloth runs.
struct ClothModel {
    explicit ClothModel(const Scenario& scenario);

    ClothSettings settings;
    ClothMesh mesh;
    double particleMass;
    /// The gap that contacts keep.
    double thickness;
    /// One second, in the scenario's unit of time.
    double second;
    std::vector<SphereObstacle> spheres;

    /// The most links that meet at a particle, each counted by its family's scale.
    double linksOfParticle() const;
    /// The viscosity for an explicit damper over `step`: the true one at short steps, and always stable.
    double stableViscosity(double step) const;
};

/// A cloth in motion, by slot and by lane.
struct Sheet {
    Sheet(const ClothModel& model, const ClothState& state);

    Vectors position, velocity;
    Scalars inverseMass; // 0 where held or spare
    Scalars intact;      // 1 or 0
    Scalars tension;     // of the last step

    Vec3 at(Index slot) const { return position.row(slot); }
    bool isWhole(const ClothTriangle& triangle) const {
        return intact[triangle.edges[0]] * intact[triangle.edges[1]] != 0;
    }
    /// Breaks the links whose tension is over the threshold, and says whether there were any.
    bool tear(const ClothModel& model);
};

/// Keeps particles out of the floor, the pole and the spheres, with Coulomb friction on their way from `previous`.
/// Both are laid out as `Vectors` are.
template <class Real>
void meetObstacles(const ClothModel& model, const Scalars& inverseMass, double step, const Real* previous,
                   Real* position);

/// Moves a contact's ends so that their slip is cut by at most `friction` times the `push` that parted them.
inline Vec3 frictionShift(const Vec3& slip, const Vec3& normal, double push, double friction) {
    const Vec3 along = slip - slip.dot(normal) * normal;
    return -std::min(1.0, friction * push / (along.norm() + 1e-300)) * along;
}

} // namespace orrery
