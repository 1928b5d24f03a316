#pragma once

#include "core/fitting/least_squares.h"
#include "core/fitting/observations.h"
#include "core/sky/guided_flight.h"

namespace orrery {

using Vec2 = Eigen::Vector2d;
using Vec6 = Eigen::Matrix<double, 6, 1>;

inline Vec6 numbersOf(const Motion& motion) {
    return (Vec6() << motion.position, motion.velocity).finished();
}

/// One observation as a line in the scenario's space. Angles are radians.
struct Sightline {
    /// Its place in the set that was read.
    Index index = 0;
    double time = 0;
    Vec3 eye = Vec3::Zero();
    /// East, north and outward, as rows.
    Mat3 axes = Mat3::Identity();
    Eigen::Matrix2d covariance = Eigen::Matrix2d::Identity();
    double sigmaTime = 0;
    /// Below 1 for one of many from a station in a night, whose errors are not independent.
    double weight = 1;
    bool isLeftOut = false;

    Vec3 direction() const { return axes.row(2); }
};

/// In the order of time. Throws, naming the line, for a station that has no place.
std::vector<Sightline> sightlinesOf(const std::vector<Astrometry>& all, const std::vector<Index>& chosen,
                                    const PlanetTable& table);

/// How a trial orbit passes one sightline.
struct Miss {
    /// The observation less the model, east and north.
    Vec2 residual;
    /// Turns that into standard deviations. It counts the clock's error, which grows with the speed on the sky.
    Eigen::Matrix2d whitening;
    /// Of the residual, by the position, the velocity and the term numbers.
    Eigen::Matrix<double, 2, Eigen::Dynamic> slopes;
    Vec3 offset;
};

/// The angle from a sightline to an offset. It is stereographic, so it keeps growing all the way round the sky.
Vec2 residualOf(const Sightline& line, const Vec3& offset);

/// A small body whose orbit is sought. A point is its position and velocity at `time`, and then the term numbers.
struct OrbitModel {
    std::shared_ptr<const PlanetTable> table;
    double time = 0;
    SmallBody body;
    std::vector<TermNumber> numbers = {};

    SmallBody bodyAt(const Scalars& point) const;
    /// NaN where the orbit has not got to.
    std::vector<Miss> misses(const Scalars& point, std::span<const Sightline> lines, bool withSlopes) const;
};

} // namespace orrery
