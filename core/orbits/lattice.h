#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// The copies of a periodic box at one moment. Those of a shearing box slide along y (Wisdom and Tremaine 1988), and
/// there are none along z.
///
/// A body and its copies obey the same equations. So a method follows each body out of the box without a break, and
/// only what is shown is wrapped back in.
class Lattice {
public:
    Lattice(const PeriodicBox& box, double time)
        : m_size(box.size), m_slideSpeed(box.shears() ? -1.5 * box.omega * box.size.x() : 0),
          m_slide(std::remainder(m_slideSpeed * time, box.size.y())), m_repeatsInZ(!box.shears()) {}

    const Vec3& size() const { return m_size; }
    bool repeatsInZ() const { return m_repeatsInZ; }
    double shortestSide() const { return m_repeatsInZ ? m_size.minCoeff() : m_size.head<2>().minCoeff(); }

    /// How the copy so many boxes away along each axis differs from the original.
    Motion copy(double i, double j, double k) const {
        return {{i * m_size.x(), j * m_size.y() + i * m_slide, k * m_size.z()}, {0, i * m_slideSpeed, 0}};
    }
    /// The copy that lies in the box. For the difference of two motions, that is the nearest.
    Motion wrapped(const Motion& motion) const {
        const Vec3& at = motion.position;
        const double i = std::rint(at.x() / m_size.x());
        return motion - copy(i, std::rint((at.y() - i * m_slide) / m_size.y()),
                             m_repeatsInZ ? std::rint(at.z() / m_size.z()) : 0);
    }
    /// The two shortest steps between copies in the xy plane, as columns, by Lagrange's reduction.
    Eigen::Matrix2d basis() const {
        Eigen::Vector2d shorter(0, m_size.y()), longer(m_size.x(), m_slide);
        do {
            std::swap(shorter, longer);
            longer -= std::rint(longer.dot(shorter) / shorter.squaredNorm()) * shorter;
        } while (longer.squaredNorm() < shorter.squaredNorm());
        return (Eigen::Matrix2d() << shorter, longer).finished();
    }

private:
    Vec3 m_size;
    double m_slideSpeed, m_slide;
    bool m_repeatsInZ;
};

/// The velocities less that of the box's shear.
inline Vectors peculiarVelocities(const PeriodicBox& box, const Vectors& position, Vectors velocity) {
    velocity.col(1) += 1.5 * box.omega * position.col(0);
    return velocity;
}

/// Half the greatest speed at which two bodies in the box may pass each other.
inline double fastestInBox(const PeriodicBox& box, const Vectors& position, const Vectors& velocity) {
    return peculiarVelocities(box, position, velocity).rowwise().norm().maxCoeff() + box.omega * box.size.x() / 2;
}

} // namespace orrery
