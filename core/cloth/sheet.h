#pragma once

#include "core/cloth/obstacles.h"

namespace orrery {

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
    /// A link's viscosity over its stiffness: a time, and the same for all.
    double lag;
    Obstacles obstacles;

    double size() const { return std::max(settings.width, settings.height); }
    /// About the force of weight and wind on the whole cloth.
    double load() const;
    /// The sum over the links that meet at a particle, where most do.
    double stiffnessAtParticle() const;
    /// The lag for an explicit damper over `step`: the true one at short steps, and always stable.
    double stableLag(double step) const { return lag / (1 + stiffnessAtParticle() * lag * step / particleMass); }
    /// How fast a particle that starts inside an obstacle leaves. Moved out in one step, it would keep that speed.
    double escapeSpeed() const { return 0.5 * size() / second; }
    bool hasContacts() const { return settings.selfCollision || !obstacles.parts.empty(); }
};

/// A hand's hold on one particle during a step. It is only so strong, or it would drag the cloth through itself.
struct Grip {
    Index slot = -1;
    Vec3 from = Vec3::Zero(), to = Vec3::Zero();
    double strength = 0;
};

/// A cloth in motion, by slot and by lane.
struct Sheet {
    Sheet(const ClothModel& model, const ClothState& state);

    Vectors position, velocity;
    Scalars inverseMass; // 0 where pinned or spare
    Scalars intact;      // 1 or 0
    Scalars tension;     // of the last step
    Grip grip;

    Vec3 at(Index slot) const { return position.row(slot); }
    bool isWhole(const ClothTriangle& triangle) const {
        return intact[triangle.edges[0]] * intact[triangle.edges[1]] != 0;
    }
    /// Breaks the links whose tension is over the threshold, and says whether there were any.
    bool tear(const ClothModel& model);
};

/// The particles at both ends of a move, as offsets from `base`. Each array is laid out as `Vectors` are.
template <class Real>
struct Move {
    Index slots;
    const Real *base, *previous;
    Real* position;

    Vec3 rowOf(const Real* array, Index slot) const {
        return Vec3(array[slot], array[slots + slot], array[2 * slots + slot]);
    }
    Vec3 at(Index slot) const { return rowOf(base, slot) + rowOf(position, slot); }
    Vec3 travel(Index slot) const { return rowOf(position, slot) - rowOf(previous, slot); }
    void shift(Index slot, const Vec3& by) const {
        for (int axis = 0; axis < 3; ++axis)
            position[axis * slots + slot] += static_cast<Real>(by[axis]);
    }
};

/// Draws the held particle toward where the hand is after this `share` of the step, for a time `h`.
template <class Real>
void followGrip(const ClothModel& model, const Grip& grip, double share, double h, const Move<Real>& move) {
    if (grip.slot < 0)
        return;
    const Vec3 way = grip.from + share * (grip.to - grip.from) - move.at(grip.slot);
    move.shift(grip.slot, std::min(1.0, grip.strength * h * h / model.particleMass / (way.norm() + 1e-300)) * way);
}

/// The slots of the free particles that would touch the floor, the pole or a sphere if they moved by `margin`.
std::vector<Index> nearObstacles(const ClothModel& model, const Sheet& sheet, double margin);
/// Keeps those out of them, with Coulomb friction.
template <class Real>
void meetObstacles(const ClothModel& model, const std::vector<Index>& slots, double step, const Move<Real>& move);

/// A sheet's move from `previous` to where it is.
class WholeMove : public Move<double> {
public:
    WholeMove(const Vectors& from, Sheet& sheet)
        : Move{from.rows(), nullptr, from.data(), sheet.position.data()}, m_origin(Vectors::Zero(from.rows(), 3)) {
        base = m_origin.data();
    }

private:
    Vectors m_origin;
};

/// Moves a contact's ends so that their slip is cut by at most `friction` times the `push` that parted them.
inline Vec3 frictionShift(const Vec3& slip, const Vec3& normal, double push, double friction) {
    const Vec3 along = slip - slip.dot(normal) * normal;
    return -std::min(1.0, friction * push / (along.norm() + 1e-300)) * along;
}

} // namespace orrery
