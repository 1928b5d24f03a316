#pragma once

#include "core/sky/ephemeris.h"
#include "core/sky/site.h"

namespace orrery {

/// A body as it was when its light left it.
struct Sighting {
    /// From the observer: the astrometric place, and the distance.
    Vec3 offset;
    double lightTime;
    /// The body's own, when the light left.
    Motion motion;
};

/// Solves for the light time. `motionAt(t)` gives the body's motion in the frame that `eye` is in.
template <class Path>
Sighting sightingOf(const Path& motionAt, const Vec3& eye, double time, double lightSpeed) {
    Sighting seen{{}, 0, {}};
    for (int round = 0; round < 20; ++round) {
        seen.motion = motionAt(time - seen.lightTime);
        seen.offset = seen.motion.position - eye;
        const double distance = seen.offset.norm(),
                     receding = distance > 0 ? seen.offset.dot(seen.motion.velocity) / distance : 0;
        const double step = (distance / lightSpeed - seen.lightTime) / (1 + receding / lightSpeed);
        seen.lightTime += step;
        seen.offset -= step * seen.motion.velocity;
        if (!(std::abs(step) > 1e-6 * seen.lightTime))
            break;
    }
    return seen;
}

/// A site at one moment, in the scenario's units and axes.
struct Vantage {
    double time;
    Motion motion;
    /// East, north and up as columns. NaN at a body's centre.
    Mat3 horizon;
    /// The axes of apparent places: the Earth's true equator and equinox of date, and for other bodies `catalogueAxes`.
    Mat3 equator;
    Vec3 sun;
};

/// What `observe` lists of a body. Angles are degrees, and what is unknown is NaN.
struct Place {
    double ra, dec, distance, apparentRa, apparentDec, azimuth, elevation, elongation, phase, magnitude;
    /// The half axes of the error ellipse in arcseconds, and the long one's angle from north through east.
    double sigma = NAN, sigmaMinor = NAN, sigmaAngle = NAN;
};

/// The axes of RA and Dec: the ICRF in a scenario with dates, and otherwise the scenario's own.
Mat3 catalogueAxes(const Scenario& scenario);
/// What the air adds to an elevation at a height in metres, in degrees (Saemundsson 1986).
double refractionAt(double elevation, double height);

/// A snapshot with each body moved to where it is seen from the one in `row`. It is right to the first order in the
/// light time, which is enough for a picture.
Snapshot seenFrom(Snapshot snapshot, Index row);

/// Looks at the bodies of an ephemeris from a site. The heaviest body is the sun: it lights the others and bends their
/// light. In a scenario without units, light takes no time.
class Observer {
public:
    Observer(Ephemeris& ephemeris, Site site);

    Ephemeris& ephemeris() const { return *m_ephemeris; }
    const Scenario& scenario() const { return m_ephemeris->scenario(); }
    const Site& site() const { return m_site; }
    Index sun() const { return m_sun; }
    bool isOnEarth() const { return m_onEarth; }

    /// The site's motion is in the scenario's inertial frame. For a time in UTC, see `dateFromUtc`.
    Vantage at(double time) const;
    /// The axes of the site's body.
    Mat3 groundAxes(double time) const;
    /// The pole of the orbit round the sun that the site rides on.
    Vec3 eclipticPole(double time) const;

    Sighting astrometric(const Vantage& from, Index row) const;
    /// With deflection and aberration. Its length is the distance.
    Vec3 apparent(const Vantage& from, Index row) const { return apparent(from, astrometric(from, row), row); }
    /// The same for a star's unit vector.
    Vec3 apparent(const Vantage& from, const Vec3& star) const;
    /// How far a body's upper limb is above the horizon, in degrees. On the Earth, the air lifts it by 34 arcminutes.
    double aboveHorizon(const Vantage& from, Index row) const;
    /// The distance is in the scenario's unit.
    Place place(const Vantage& from, Index row, bool refraction = false) const;

private:
    Vec3 apparent(const Vantage& from, const Sighting& seen, Index row) const;
    Vec3 bent(const Vantage& from, Vec3 direction, Vec3 sourceFromSun) const;

    Ephemeris* m_ephemeris;
    Site m_site;
    Index m_sun, m_host, m_planet;
    bool m_onEarth;
    double m_epoch, m_second, m_au, m_lightSpeed, m_solarMasses;
    Mat3 m_catalogue, m_horizon;
    /// Places are defined in the frame in which the barycentre is at rest.
    Vec3 m_drift = Vec3::Zero();
};

} // namespace orrery
