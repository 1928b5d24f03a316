#include "core/sky/shadow.h"

#include "core/sky/search.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// Sunlight comes through the Moon's valleys, so totality is reckoned with a smaller radius than the mean: 0.272281 of
/// the Earth's (Espenak and Meeus 2006).
double umbralRadius(const Body& body, const Scenario& scenario) {
    const double smaller = 0.272281 * 6378137 / scenario.units.inSi(dimension::length);
    return body.name == "Moon" && std::abs(body.radius / smaller - 1) < 0.002 ? smaller : body.radius;
}

/// Eclipses and transits are reckoned with a Sun of 696,000 km, whose limb is a little beyond the IAU's nominal one.
double limbRadius(const SkyObject& light, const Scenario& scenario) {
    const double radius = light.radius(scenario), usual = 696e6 / scenario.units.inSi(dimension::length);
    return std::abs(radius / usual - 1) < 0.001 && light.name(scenario) == "Sun" ? usual : radius;
}

} // namespace

Shadow::Shadow(const Observer& observer, double time, Index nearer, const SkyObject& farther) {
    const Scenario& scenario = observer.scenario();
    const Vantage vantage = observer.at(time);
    const Vec3 near = observer.apparent(vantage, nearer), far = farther.from(observer, vantage);
    const double apart = farther.star ? INFINITY : (near - far).norm();
    axis = farther.star ? Vec3(-far) : Vec3((near - far) / apart);
    const double behind = -near.dot(axis), light = limbRadius(farther, scenario);
    miss = near + behind * axis;
    const auto cone = [&](double radius) {
        const double sine = (light + radius) / apart, cosine = std::sqrt(1 - squared(sine));
        return std::pair((behind * sine + radius) / cosine, sine / cosine);
    };
    const Body& body = scenario.bodies[nearer];
    std::tie(penumbra, penumbraSlope) = cone(body.radius);
    std::tie(umbra, umbraSlope) = cone(farther.row == observer.sun() ? -umbralRadius(body, scenario) : -body.radius);
}

ShadowedGlobe::ShadowedGlobe(const Observer& centre, double time)
    : m_shape(centre.scenario().bodies[centre.site().row], centre.scenario()), m_axes(centre.groundAxes(time)) {}

double ShadowedGlobe::reachToward(const Vec3& direction) const {
    const double polar = direction.normalized().dot(m_axes.col(2));
    return m_shape.radius * std::sqrt(1 - m_shape.flattening * (2 - m_shape.flattening) * squared(polar));
}

Vec3 ShadowedGlobe::rounded(const Vec3& point) const {
    return point + m_shape.flattening / (1 - m_shape.flattening) * point.dot(m_axes.col(2)) * m_axes.col(2);
}

std::optional<Vec3> ShadowedGlobe::struckAt(const Vec3& miss, const Vec3& axis) const {
    const Vec3 start = rounded(miss), along = rounded(axis);
    const double middle = start.dot(along),
                 rest = squared(middle) - along.squaredNorm() * (start.squaredNorm() - squared(m_shape.radius));
    return rest > 0 ? std::optional(Vec3(miss - (middle + std::sqrt(rest)) / along.squaredNorm() * axis))
                    : std::nullopt;
}

Vec3 ShadowedGlobe::nearestTo(const Vec3& miss, const Vec3& axis) const {
    return struckAt(miss, axis).value_or(m_shape.radius / rounded(miss).norm() * miss);
}

ShadowTrack shadowTrack(const Observer& centre, Index moon, double time) {
    const Scenario& scenario = centre.scenario();
    const SkyObject sun{centre.sun()};
    const double radius = Ellipsoid(scenario.bodies[centre.site().row], scenario).radius;
    const auto clearance = [&](double at) {
        const Shadow shadow(centre, at, moon, sun);
        return shadow.miss.norm() - shadow.penumbra - 1.1 * radius;
    };
    ShadowTrack track;
    if (!(clearance(time) < 0 && radius > 0))
        return track;
    const double speed = (centre.ephemeris().at(moon, time) - centre.at(time).motion).velocity.norm();
    track.from = rootBeyond(clearance, time, -0.3 * radius / speed);
    track.to = rootBeyond(clearance, time, 0.3 * radius / speed);
    if (std::isnan(track.from + track.to))
        return {};

    // An edge is where the cone's side runs along the shadow's motion over the ground.
    const double moment = 1e-4 * (track.to - track.from);
    const auto groundPoint = [&](double at, double side, bool umbra) -> std::optional<Vec3> {
        const Shadow shadow(centre, at, moon, sun), next(centre, at + moment, moon, sun);
        const ShadowedGlobe globe(centre, at);
        const Mat3 turn = centre.groundAxes(at + moment) * centre.groundAxes(at).transpose();
        std::optional<Vec3> struck;
        Vec3 point = globe.nearestTo(shadow.miss, shadow.axis);
        for (int round = 0; round < 4; ++round) {
            const Vec3 across = shadow.axis.cross(next.miss - shadow.miss - (turn * point - point)).normalized();
            const double toward = -point.dot(shadow.axis);
            const Vec3 miss =
                shadow.miss + side * across * (umbra ? shadow.umbraAt(toward) : shadow.penumbraAt(toward));
            struck = globe.struckAt(miss, shadow.axis);
            point = globe.nearestTo(miss, shadow.axis);
        }
        track.total |= struck && umbra && shadow.umbraAt(-point.dot(shadow.axis)) < 0;
        return struck ? std::optional(Vec3(globe.inOwnAxes(point) / radius)) : std::nullopt;
    };
    const auto trace = [&](std::vector<ShadowTrack::Path>& paths, double side, bool umbra) {
        constexpr int steps = 400;
        bool open = false;
        for (int k = 0; k <= steps; ++k) {
            const auto point =
                groundPoint(std::lerp(track.from, track.to, static_cast<double>(k) / steps), side, umbra);
            if (!std::exchange(open, point.has_value()) && point)
                paths.emplace_back();
            if (point)
                paths.back().push_back(*point);
        }
    };
    trace(track.centre, 0, true);
    for (const double side : {-1, 1}) {
        trace(track.umbraEdges, side, true);
        trace(track.penumbraEdges, side, false);
    }
    constexpr double halfHour = 1800;
    const double first = std::ceil(utcFromDate(scenario.dateAt(track.from)) / halfHour);
    for (int k = 0; k < 24 && isDated(scenario); ++k)
        if (const double at = scenario.timeAt(dateFromUtc((first + k) * halfHour)); at < track.to)
            if (const auto point = groundPoint(at, 0, true))
                track.marks.emplace_back(at, *point);
    return track;
}

} // namespace orrery
