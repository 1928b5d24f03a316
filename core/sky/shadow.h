#pragma once

#include "core/sky/observer.h"
#include "core/sky/stars.h"

namespace orrery {

/// A body or a star, as one that may be covered.
struct SkyObject {
    Index row = -1;
    const Star* star = nullptr;

    std::string name(const Scenario& scenario) const { return star ? star->name() : scenario.bodies[row].name; }
    double radius(const Scenario& scenario) const { return star ? 0 : scenario.bodies[row].radius; }
    /// Its apparent place. A star's is a unit vector.
    Vec3 from(const Observer& observer, const Vantage& vantage) const {
        return star ? observer.apparent(vantage, star->directionAt(observer.scenario().dateAt(vantage.time)))
                    : observer.apparent(vantage, row);
    }
};

/// The shadow that a body casts in the light of a farther object, where it passes an observer: Bessel's elements.
struct Shadow {
    Shadow(const Observer& observer, double time, Index nearer, const SkyObject& farther);

    /// The cones' radii at this distance toward the light. The umbra's is negative where it is total.
    double penumbraAt(double toward) const { return penumbra - toward * penumbraSlope; }
    double umbraAt(double toward) const { return umbra - toward * umbraSlope; }

    /// The way that the light goes.
    Vec3 axis;
    /// From the observer to the axis, at right angles to it.
    Vec3 miss;
    double penumbra, umbra, penumbraSlope, umbraSlope;
};

/// The outline of an observer's own body, and where shadows fall on it.
class ShadowedGlobe {
public:
    /// `centre` is an observer at that body's centre.
    ShadowedGlobe(const Observer& centre, double time);

    /// How far the limb is from the centre along a direction.
    double reachToward(const Vec3& direction) const;
    /// Where light that passes at `miss` from the centre first meets the ground, if it does.
    std::optional<Vec3> struckAt(const Vec3& miss, const Vec3& axis) const;
    /// The same, or else the nearest point of the limb.
    Vec3 nearestTo(const Vec3& miss, const Vec3& axis) const;
    Vec3 inOwnAxes(const Vec3& point) const { return m_axes.transpose() * point; }
    std::pair<double, double> placeOf(const Vec3& point) const { return m_shape.placeOf(inOwnAxes(point)); }

private:
    /// Stretches the body into a sphere.
    Vec3 rounded(const Vec3& point) const;

    Ellipsoid m_shape;
    Mat3 m_axes;
};

/// Lines on the ground, in the body's own axes and in its equatorial radii.
struct ShadowTrack {
    using Path = std::vector<Vec3>;

    double from = 0, to = 0;
    bool total = false;
    std::vector<Path> centre, umbraEdges, penumbraEdges;
    /// Points of the central line at round times, each with its time.
    std::vector<std::pair<double, Vec3>> marks;
};
/// The track of the eclipse that is under way at `time`; empty if there is none.
ShadowTrack shadowTrack(const Observer& centre, Index moon, double time);

} // namespace orrery
