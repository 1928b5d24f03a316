#include "core/sky/observer.h"

#include "core/orbits/elements.h"
#include "core/sky/magnitude.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

#include <erfa.h>

namespace orrery {
namespace {

/// A direction as it appears to one who moves at this share of the speed of light.
Vec3 aberrated(Vec3 direction, Vec3 velocityOverC) {
    constexpr double farFromSun = 1e10; // its potential adds under a microarcsecond
    Vec3 seen;
    eraAb(direction.data(), velocityOverC.data(), farFromSun, std::sqrt(1 - velocityOverC.squaredNorm()), seen.data());
    return seen;
}

} // namespace

Mat3 catalogueAxes(const Scenario& scenario) {
    return isDated(scenario) ? eclipticFromEquatorial() : Mat3::Identity();
}

double refractionAt(double elevation, double height) {
    if (elevation < -1.9) // the formula turns back here
        return 0;
    constexpr double scaleHeight = 8400;
    const double arcminutes = 1.02 / std::tan((elevation + 10.3 / (elevation + 5.11)) * degree) + 0.0019279;
    return std::exp(-height / scaleHeight) * arcminutes / 60;
}

Snapshot seenFrom(Snapshot snapshot, Index row) {
    if (snapshot.scenario->units.isDimensionless())
        return snapshot;
    const Motion eye = snapshot.state[row];
    const double lightSpeed = snapshot.scenario->units.lightSpeed();
    for (Index other = 0; other < snapshot.state.size(); ++other) {
        const Motion gap = snapshot.state[other] - eye;
        snapshot.state.position.row(other) -= gap.position.norm() / lightSpeed * gap.velocity;
    }
    return snapshot;
}

Observer::Observer(Ephemeris& ephemeris, Site site)
    : m_ephemeris(&ephemeris), m_site(std::move(site)), m_sun(scenario().bodies.heaviest()),
      m_host(hostOf(scenario(), m_site.row)), m_planet(m_site.row),
      m_onEarth(isRealEarth(scenario().bodies[m_site.row], scenario())), m_epoch(scenario().dateAt(0)),
      m_second(1 / scenario().units.inSi(dimension::time)), m_au(si::au / scenario().units.inSi(dimension::length)),
      m_lightSpeed(scenario().units.isDimensionless() ? INFINITY : scenario().units.lightSpeed()),
      m_solarMasses(scenario().units.isDimensionless()
                        ? 0
                        : scenario().bodies[m_sun].mass * scenario().units.inSi(dimension::mass) / si::solarMass),
      m_catalogue(catalogueAxes(scenario())), m_horizon(horizonAxes(m_site.latitude, m_site.longitude)) {
    for (Index up = m_host; up >= 0 && hostOf(scenario(), up) >= 0; up = hostOf(scenario(), up))
        m_planet = up;
    ephemeris.follow({m_site.row, m_sun, m_planet, std::max<Index>(m_host, 0)});
    double mass = 0;
    for (const Body& body : scenario().bodies) {
        mass += body.mass;
        m_drift += body.mass * body.motion.velocity;
    }
    m_drift *= mass > 0 ? 1 / mass : 0;
}

Mat3 Observer::groundAxes(double time) const {
    const Body& body = scenario().bodies[m_site.row];
    const bool facesHost = body.look().locked && m_host >= 0;
    return bodyAxes(body, scenario(), time,
                    facesHost ? m_ephemeris->at(m_site.row, time) - m_ephemeris->at(m_host, time) : Motion());
}

Vantage Observer::at(double time) const {
    const double date = m_epoch + time / m_second;
    if (m_onEarth && m_site.onSurface && !knowsEarthAt(date))
        throw Error(Core::tr("Which way the Earth faces at %1 is not known. Look from its centre, the site 500.")
                        .arg(describeTime(time, scenario())));
    Vantage vantage{time, m_ephemeris->at(m_site.row, time), Mat3::Constant(NAN), m_catalogue,
                    m_ephemeris->at(m_sun, time).position};
    const auto standOn = [&](const Mat3& ground, const Vec3& spin) {
        const Vec3 offset = ground * m_site.offset;
        vantage.motion = vantage.motion + Motion{offset, spin.cross(offset)};
        vantage.horizon = ground * m_horizon;
    };
    if (m_onEarth && !knowsEarthAt(date)) {
        vantage.equator.fill(NAN);
    } else if (m_onEarth) {
        constexpr double radiansInSecond = 7.292115e-5;
        const EarthOrientation earth = earthOrientationAt(date);
        vantage.equator = earth.equator;
        if (m_site.onSurface)
            standOn(earth.ground, radiansInSecond / m_second * earth.equator.col(2));
    } else if (m_site.onSurface) {
        const Body& body = scenario().bodies[m_site.row];
        const Mat3 ground = groundAxes(time);
        Vec3 spin = (body.figure().spinPeriod == 0 ? 0 : 2 * pi / body.figure().spinPeriod) * ground.col(2);
        if (body.look().locked && m_host >= 0) {
            const Motion orbit = vantage.motion - m_ephemeris->at(m_host, time);
            spin = orbit.position.cross(orbit.velocity) / orbit.position.squaredNorm();
        }
        standOn(ground, spin);
    }
    return vantage;
}

Vec3 Observer::eclipticPole(double time) const {
    if (const double date = m_epoch + time / m_second; m_onEarth && knowsEarthAt(date))
        return earthOrientationAt(date).eclipticPole;
    const Motion orbit = m_ephemeris->at(m_planet, time) - m_ephemeris->at(m_sun, time);
    const Vec3 pole = orbit.position.cross(orbit.velocity);
    return pole.norm() > 0 ? pole.normalized() : Vec3::UnitZ();
}

Sighting Observer::astrometric(const Vantage& from, Index row) const {
    const auto atRest = [&](double time) {
        return m_ephemeris->at(row, time) + Motion{(from.time - time) * m_drift, -m_drift};
    };
    return sightingOf(atRest, from.motion.position, from.time, m_lightSpeed);
}

Vec3 Observer::bent(const Vantage& from, Vec3 direction, Vec3 sourceFromSun) const {
    Vec3 fromSun = from.motion.position - from.sun, result = direction;
    const double distance = fromSun.norm() / m_au;
    fromSun.normalize();
    if (m_site.row != m_sun && m_solarMasses > 0)
        eraLd(m_solarMasses, direction.data(), sourceFromSun.data(), fromSun.data(), distance, 1e-9, result.data());
    return result;
}

Vec3 Observer::apparent(const Vantage& from, const Sighting& seen, Index row) const {
    const double distance = seen.offset.norm();
    const Vec3 direction = seen.offset / distance;
    return distance *
           aberrated(row == m_sun ? direction : bent(from, direction, (seen.motion.position - from.sun).normalized()),
                     (from.motion.velocity - m_drift) / m_lightSpeed);
}

Vec3 Observer::apparent(const Vantage& from, const Vec3& star) const {
    return aberrated(bent(from, star, star), (from.motion.velocity - m_drift) / m_lightSpeed);
}

double Observer::aboveHorizon(const Vantage& from, Index row) const {
    const Vec3 toward = apparent(from, row);
    const double radius = std::asin(std::min(1.0, scenario().bodies[row].radius / toward.norm()));
    return 90 + (radius - angleBetween(toward, from.horizon.col(2))) / degree + (m_onEarth ? 34.0 / 60 : 0);
}

Place Observer::place(const Vantage& from, Index row, bool refraction) const {
    const Sighting seen = astrometric(from, row);
    const Vec3 toward = apparent(from, seen, row), fromSun = seen.motion.position - from.sun;
    Place place{NAN, NAN, seen.offset.norm(), NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    if (!(place.distance > 0))
        return place;
    std::tie(place.ra, place.dec) = longitudeAndLatitude(m_catalogue.transpose() * seen.offset);
    std::tie(place.apparentRa, place.apparentDec) = longitudeAndLatitude(from.equator.transpose() * toward);
    if (m_site.onSurface) {
        const Vec3 local = from.horizon.transpose() * toward;
        std::tie(place.azimuth, place.elevation) = longitudeAndLatitude({local.y(), local.x(), local.z()});
        if (refraction && m_onEarth)
            place.elevation += refractionAt(place.elevation, m_site.height);
    }
    if (m_site.row != m_sun)
        place.elongation = row == m_sun ? 0 : angleBetween(seen.offset, from.sun - from.motion.position) / degree;
    if (row != m_sun)
        place.phase = angleBetween(seen.offset, fromSun) / degree;
    if (m_solarMasses > 0 && scenario().bodies[m_sun].name == "Sun")
        place.magnitude = magnitudeOf(scenario().bodies[row], fromSun / m_au, seen.offset / m_au, place.phase);
    return place;
}

} // namespace orrery
