#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>
#include <utility>
#include <vector>

namespace orrery {

using Index = Eigen::Index;
using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;
/// One row per body. The storage is column-major, so x, y and z are three contiguous arrays.
using Vectors = Eigen::Matrix<double, Eigen::Dynamic, 3>;
using Scalars = Eigen::VectorXd;

inline constexpr double pi = std::numbers::pi;
inline constexpr double degree = pi / 180;

constexpr double squared(double x) {
    return x * x;
}
constexpr double cubed(double x) {
    return x * x * x;
}

/// In radians, and exact for small angles too.
inline double angleBetween(const Vec3& a, const Vec3& b) {
    return std::atan2(a.cross(b).norm(), a.dot(b));
}

/// Position and velocity of one body.
struct Motion {
    Vec3 position = Vec3::Zero();
    Vec3 velocity = Vec3::Zero();

    Motion operator+(const Motion& other) const { return {position + other.position, velocity + other.velocity}; }
    Motion operator-(const Motion& other) const { return {position - other.position, velocity - other.velocity}; }
    Motion operator*(double factor) const { return {position * factor, velocity * factor}; }
    bool operator==(const Motion&) const = default;
};

/// Positions and velocities of many.
struct State {
    Vectors position;
    Vectors velocity;

    State() = default;
    explicit State(Index count) : position(Vectors::Zero(count, 3)), velocity(Vectors::Zero(count, 3)) {}

    Index size() const { return position.rows(); }
    /// Zero times anything that is not finite is NaN. This needs no branch, so it is vectorised.
    bool isFinite() const { return (0 * position + 0 * velocity).sum() == 0; }
    Motion operator[](Index i) const { return {position.row(i), velocity.row(i)}; }
    void set(Index i, const Motion& motion) {
        position.row(i) = motion.position;
        velocity.row(i) = motion.velocity;
    }
    void shift(const Motion& by) {
        position.rowwise() += by.position.transpose();
        velocity.rowwise() += by.velocity.transpose();
    }
    /// The given rows, in the given order.
    State select(const std::vector<Index>& rows) const {
        State part;
        part.position = position(rows, Eigen::all);
        part.velocity = velocity(rows, Eigen::all);
        return part;
    }
};

/// The cubic through two states that lie `span` apart in time, at the fraction `s` of the way.
inline Motion hermite(const Motion& from, const Motion& to, double span, double s) {
    const Vec3 chord = to.position - from.position, start = from.velocity * span, end = to.velocity * span;
    const Vec3 second = 3 * chord - 2 * start - end, third = start + end - 2 * chord;
    return {from.position + s * (start + s * (second + s * third)), (start + s * (2 * second + 3 * s * third)) / span};
}

} // namespace orrery
