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
    /// The total stiffness of the links that meet at a particle away from the cloth's edges.
    double stiffnessAtParticle() const;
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
    double along(int axis, Index slot) const {
        return double{base[axis * slots + slot]} + position[axis * slots + slot];
    }
    Vec3 at(Index slot) const { return {along(0, slot), along(1, slot), along(2, slot)}; }
    Vec3 travel(Index slot) const { return rowOf(position, slot) - rowOf(previous, slot); }
    void shift(Index slot, const Vec3& by) const {
        position[slot] += static_cast<Real>(by.x());
        position[slots + slot] += static_cast<Real>(by.y());
        position[2 * slots + slot] += static_cast<Real>(by.z());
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

/// The slots of the free particles that may touch something.
struct NearObstacles {
    std::vector<Index> floor, round; // the pole and the spheres are round
};

/// The particles that could touch an obstacle if they moved by `margin`.
NearObstacles nearObstacles(const ClothModel& model, const Sheet& sheet, double margin);
/// Keeps them out, with Coulomb friction.
template <class Real>
void meetObstacles(const ClothModel& model, const NearObstacles& near, double step, const Move<Real>& move);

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

/// The share of a slip that Coulomb friction takes back, where it can hold `grip`.
template <class Real>
Real heldShare(Real slipSquared, Real grip) {
    return slipSquared > grip * grip ? grip / std::sqrt(slipSquared) : 1;
}

/// Of each row. It goes down the columns, which is several times as fast as `rowwise`.
template <class Rows3>
auto squaredNorms(const Rows3& rows) {
    return rows.col(0).array().square() + rows.col(1).array().square() + rows.col(2).array().square();
}

} // namespace orrery
