#pragma once

#include "core/analysis/trails.h"

namespace orrery {

/// Two masses on a circle, seen from the frame that turns with them (Murray and Dermott, chapter 3). Lengths are in
/// their separation, from their barycentre, with the lighter one on the x axis.
class RestrictedProblem {
public:
    /// `share` is the lighter body's part of the mass.
    explicit RestrictedProblem(double share);

    double share() const { return m_share; }
    /// L1 to L5.
    const std::array<Vec3, 5>& lagrangePoints() const { return m_points; }
    /// Minus twice the effective potential, less the square of the speed in the frame.
    double jacobiConstant(const Motion& motion) const;
    /// Where a particle at rest has this Jacobi constant, in the xy plane: two points to a segment.
    std::vector<Vec3> zeroVelocityCurve(double constant) const;
    /// The curves through L1, L2 and L3, and some on either side of them.
    const std::vector<Vec3>& contours() const { return m_contours; }

private:
    double m_share;
    std::array<Vec3, 5> m_points;
    std::vector<Vec3> m_grid, m_contours;
    std::vector<double> m_constants;
};

/// Two bodies at one moment, as the restricted problem takes them.
struct RotatingPair {
    ReferenceFrame frame;
    Vec3 velocity;
    double separation, rate, share;

    /// Nothing unless both have mass, and they go round each other.
    static std::optional<RotatingPair> of(const Snapshot& snapshot, Index first, Index second);
    Vec3 toInertial(const Vec3& point) const { return frame.toInertial(separation * point); }
    Motion fromInertial(const Motion& motion) const;
};

} // namespace orrery
