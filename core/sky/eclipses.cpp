#include "core/sky/eclipses.h"

#include "core/orbits/elements.h"
#include "core/sky/orientation.h"

namespace orrery {
namespace {

/// Adds the two moments about the first event at which `clearance` is zero, if it is negative at that event. They are
/// of the kind `begins`, and of the one after it.
void addContacts(std::vector<SkyEvent>& events, const TimeFunction& clearance, double step, SkyEvent::Kind begins) {
    const SkyEvent greatest = events.front();
    if (!(clearance(greatest.time) < 0))
        return;
    for (const int side : {0, 1})
        if (const double time = rootBeyond(clearance, greatest.time, side == 0 ? -step : step); !std::isnan(time))
            events.push_back(
                {time, static_cast<SkyEvent::Kind>(static_cast<int>(begins) + side), greatest.a, greatest.b});
}

} // namespace

/// One body in front of another, for one observer.
struct EclipseFinder::Covering {
    const Observer* observer;
    Index nearer;
    SkyObject farther;
    SkyEvent::Kind kind;
    /// Whether it is enough to be seen from anywhere on the observer's body.
    bool anywhere;
    double greatest = 0;
    /// Short beside the whole event.
    double step = 0;

    /// How things stand for the best placed observer.
    struct Circumstances {
        double fromAxis, penumbra, umbra;
        Vec3 point;
    };

    Shadow shadowAt(double time) const { return {*observer, time, nearer, farther}; }
    Circumstances at(double time) const {
        const Shadow shadow = shadowAt(time);
        if (!anywhere)
            return {shadow.miss.norm(), shadow.penumbra, shadow.umbra, Vec3::Zero()};
        const ShadowedGlobe globe(*observer, time);
        const Vec3 point = globe.nearestTo(shadow.miss, shadow.axis);
        const double toward = -point.dot(shadow.axis);
        return {std::max(0.0, shadow.miss.norm() - globe.reachToward(shadow.miss)), shadow.penumbraAt(toward),
                shadow.umbraAt(toward), point};
    }
    double outsidePenumbra(double time) const {
        const Circumstances now = at(time);
        return now.fromAxis - now.penumbra;
    }
    double outsideUmbra(double time) const {
        const Circumstances now = at(time);
        return now.fromAxis - std::abs(now.umbra);
    }
    void findGreatest(double from, double to) {
        greatest = leastBetween([this](double time) { return shadowAt(time).miss.squaredNorm(); }, from, to);
    }
};

std::vector<SkyEvent> EclipseFinder::covering(Index body, SkyObject other, const Dip& dip) const {
    const Scenario& scenario = m_centre.scenario();
    const Vantage vantage = m_centre.at(dip.time);
    if (!other.star && other.from(m_centre, vantage).norm() < m_centre.apparent(vantage, body).norm())
        std::swap(body, other.row);
    if (scenario.bodies[body].radius + other.radius(scenario) == 0)
        return {};
    const bool smaller = scenario.bodies[body].radius / m_centre.apparent(vantage, body).norm() <
                         other.radius(scenario) / other.from(m_centre, vantage).norm();
    const bool ownMoon = hostOf(scenario, body) == m_centre.site().row,
               ownPlanet = hostOf(scenario, m_centre.site().row) == body;
    const SkyEvent::Kind kind = other.row == m_centre.sun() && (ownMoon || ownPlanet || !smaller)
                                    ? SkyEvent::Kind::solarEclipse
                                : smaller ? SkyEvent::Kind::transit
                                          : SkyEvent::Kind::occultation;
    const double radius = Ellipsoid(scenario.bodies[m_centre.site().row], scenario).radius;
    const bool onSurface = m_local.site().onSurface;
    Covering covering{&m_centre, body, other, kind, radius > 0 && (onSurface || kind != SkyEvent::Kind::transit)};
    covering.findGreatest(dip.before, dip.after);
    const Shadow closest = covering.shadowAt(covering.greatest);
    const double height = std::max(0.0, m_local.site().offset.norm() - radius);
    if (!(covering.outsidePenumbra(covering.greatest) < height) ||
        closest.axis.dot(m_centre.apparent(m_centre.at(covering.greatest), body)) > 0)
        return {};
    const double moment = 1e-3 * (dip.after - dip.before);
    const double speed = (covering.shadowAt(covering.greatest + moment).miss - closest.miss).norm() / moment;
    covering.step = std::min((closest.penumbra + radius + height) / speed, dip.after - dip.before) / 4;
    if (!onSurface)
        return contactsOf(covering);

    // The site's own turning moves the moment, and can bring a slow shadow back.
    const auto clearance = [&](double time) { return covering.outsidePenumbra(time) - height; };
    const double from = rootBeyond(clearance, covering.greatest, -covering.step),
                 to = rootBeyond(clearance, covering.greatest, covering.step);
    covering.observer = &m_local;
    covering.anywhere = false;
    if (const double day = std::abs(scenario.bodies[m_centre.site().row].figure().spinPeriod); day > 0)
        covering.step = std::min(covering.step, day / 12);
    std::vector<SkyEvent> events;
    if (!(from < to))
        return events;
    double lastEnd = -INFINITY;
    for (const Dip& own : dipsIn([&](double time) { return covering.shadowAt(time).miss.squaredNorm(); }, from, to,
                                 [&](double) { return covering.step; })) {
        covering.findGreatest(own.before, own.after);
        if (covering.greatest < lastEnd || !(covering.outsidePenumbra(covering.greatest) < 0))
            continue;
        for (const SkyEvent& event : ifAboveHorizon(contactsOf(covering), body)) {
            lastEnd = std::max(lastEnd, event.time);
            events.push_back(event);
        }
    }
    return events;
}

std::vector<SkyEvent> EclipseFinder::contactsOf(const Covering& covering) const {
    using enum SkyEvent::Kind;
    const Observer& observer = *covering.observer;
    const Scenario& scenario = observer.scenario();
    const auto [fromAxis, penumbra, umbra, point] = covering.at(covering.greatest);
    const Vantage vantage = observer.at(covering.greatest);
    SkyEvent greatest{covering.greatest, covering.kind, scenario.bodies[covering.nearer].name,
                      covering.farther.name(scenario)};
    greatest.separation =
        angleBetween(observer.apparent(vantage, covering.nearer), covering.farther.from(observer, vantage)) / degree;
    if (covering.anywhere)
        std::tie(greatest.longitude, greatest.latitude) = ShadowedGlobe(observer, covering.greatest).placeOf(point);
    std::vector<SkyEvent> events{greatest};
    addContacts(
        events, [&](double time) { return covering.outsidePenumbra(time); }, covering.step,
        covering.kind == solarEclipse ? eclipseBegins
        : covering.kind == transit    ? transitBegins
                                      : occultationBegins);
    if (covering.kind != solarEclipse)
        return events;

    const bool central = fromAxis < std::abs(umbra);
    events[0].magnitude = (penumbra - (central ? umbra : fromAxis)) / (penumbra + umbra);
    events[0].type = !central ? "partial" : umbra < 0 ? "total" : "annular";
    const std::size_t outer = events.size();
    addContacts(
        events, [&](double time) { return covering.outsideUmbra(time); }, covering.step,
        umbra < 0 ? totalityBegins : annularityBegins);
    // At the ends of its track the ground is farther from the moon, and the umbra may fall short of it.
    for (std::size_t k = outer; k < events.size() && covering.anywhere; ++k)
        if (umbra < 0 && covering.at(events[k].time).umbra > 0)
            events[0].type = "hybrid";
    return events;
}

std::vector<SkyEvent> EclipseFinder::shadowing(Index moon, const Dip& dip) const {
    using enum SkyEvent::Kind;
    const Scenario& scenario = m_centre.scenario();
    const Body& planet = scenario.bodies[m_centre.site().row];
    // The air widens the Earth's shadow. This is Danjon's rule, as NASA's tables apply it.
    const double radius = Ellipsoid(planet, scenario).radius * (m_centre.isOnEarth() ? 1.01 : 1);
    struct Angles {
        double fromAxis, penumbra, umbra, moon, distance;
    };
    const auto anglesAt = [&](double time) {
        const Vantage vantage = m_centre.at(time);
        const Vec3 toMoon = m_centre.apparent(vantage, moon), toSun = m_centre.apparent(vantage, m_centre.sun());
        const double parallaxes = std::asin(radius / toMoon.norm()) + std::asin(radius / toSun.norm()),
                     sun = std::asin(scenario.bodies[m_centre.sun()].radius / toSun.norm());
        return Angles{angleBetween(toMoon, -toSun), parallaxes + sun, parallaxes - sun,
                      std::asin(scenario.bodies[moon].radius / toMoon.norm()), toMoon.norm()};
    };
    const double time = leastBetween(
        [&](double at) {
            const Angles angles = anglesAt(at);
            return squared(angles.distance * angles.fromAxis);
        },
        dip.before, dip.after);
    const Angles best = anglesAt(time);
    if (!(best.fromAxis < best.penumbra + best.moon && radius > 0))
        return {};
    const bool umbral = best.fromAxis < best.umbra + best.moon;
    std::vector<SkyEvent> events{{time, lunarEclipse, scenario.bodies[moon].name, planet.name,
                                  best.fromAxis < best.umbra - best.moon ? "total"
                                  : umbral                               ? "partial"
                                                                         : "penumbral",
                                  ((umbral ? best.umbra : best.penumbra) + best.moon - best.fromAxis) / (2 * best.moon),
                                  best.fromAxis / degree}};
    if (!m_local.site().onSurface) {
        const ShadowedGlobe globe(m_centre, time);
        std::tie(events[0].longitude, events[0].latitude) = globe.placeOf(m_centre.apparent(m_centre.at(time), moon));
    }
    const auto add = [&](SkyEvent::Kind begins, double Angles::*shadow, double limb) {
        const auto clearance = [&](double at) {
            const Angles angles = anglesAt(at);
            return angles.fromAxis - angles.*shadow - limb * angles.moon;
        };
        addContacts(events, clearance, (dip.after - dip.before) / 16, begins);
    };
    add(penumbraBegins, &Angles::penumbra, 1);
    add(umbraBegins, &Angles::umbra, 1);
    add(lunarTotalityBegins, &Angles::umbra, -1);
    return ifAboveHorizon(std::move(events), moon);
}

std::vector<SkyEvent> EclipseFinder::ifAboveHorizon(std::vector<SkyEvent> events, Index body) const {
    if (!m_local.site().onSurface)
        return events;
    const auto [first, last] = std::ranges::minmax(events, {}, &SkyEvent::time);
    constexpr int looks = 32;
    for (int k = 0; k <= looks; ++k)
        if (m_local.aboveHorizon(m_local.at(std::lerp(first.time, last.time, static_cast<double>(k) / looks)), body) >
            0)
            return events;
    return {};
}

} // namespace orrery
