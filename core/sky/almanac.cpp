#include "core/sky/almanac.h"

#include "core/orbits/elements.h"
#include "core/sky/eclipses.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

constexpr std::size_t mostUnasked = 24, mostAsked = 1000, mostEvents = 5'000'000;

/// The time in which one body goes a radian round another, or past it.
double timeForRadian(const Motion& relative) {
    return relative.position.norm() / relative.velocity.norm();
}

class Almanac {
public:
    Almanac(Ephemeris& ephemeris, const AlmanacQuery& query)
        : m_ephemeris(ephemeris), m_scenario(ephemeris.scenario()), m_query(query),
          m_centre(ephemeris, {query.site.row}), m_local(ephemeris, query.site), m_finder(m_centre, m_local),
          m_hosts(hostRows(m_scenario)), m_home(query.site.row), m_sun(m_centre.sun()) {
        using enum SkyEvent::Kind;
        if (!query.site.onSurface && !query.kinds.empty() && wants(rise, dusk))
            throw Error(Core::tr("Rising, setting and twilight need a site on a surface."));
        if (query.bodies.size() > mostAsked)
            throw Error(Core::tr("An almanac takes at most %1 bodies.").arg(mostAsked));
        chooseBodies();
        ephemeris.follow(m_bodies);
    }

    /// The time in which the site goes a radian round its sun.
    double season() const {
        Index planet = m_home == m_sun && m_bodies.size() > 1 ? m_bodies[m_bodies[0] == m_sun ? 1 : 0] : m_home;
        while (m_hosts[planet] >= 0 && m_hosts[planet] != m_sun)
            planet = m_hosts[planet];
        const double distance = (m_scenario.bodies[planet].motion - m_scenario.bodies[m_sun].motion).position.norm();
        const double time = std::sqrt(cubed(distance) / m_scenario.gm(m_sun));
        return std::isnormal(time) ? time : characteristicTime(m_scenario);
    }

    std::vector<SkyEvent> between(double from, double to) {
        using enum SkyEvent::Kind;
        m_from = from;
        m_to = to;
        for (std::size_t i = 0; i < m_bodies.size(); ++i) {
            const Index body = m_bodies[i];
            m_ephemeris.poll();
            for (std::size_t j = 0; j < i; ++j)
                if (isAsked(body) || isAsked(m_bodies[j]))
                    searchPair(body, m_bodies[j]);
            if (isAsked(body))
                searchAlone(body);
        }
        if (m_query.site.onSurface && m_home != m_sun && wants(dawn, dusk) &&
            (m_local.isOnEarth() || !m_query.kinds.empty()))
            findTwilight();
        std::erase_if(m_events, [&](const SkyEvent& event) {
            return !(from <= event.time && event.time < to) || !wants(event.kind, event.kind);
        });
        for (SkyEvent& event : m_events)
            if (m_query.site.onSurface)
                event.elevation = m_local.place(m_local.at(event.time), m_scenario.bodies.find(event.a)).elevation;
        std::ranges::stable_sort(m_events, {}, &SkyEvent::time);
        return std::exchange(m_events, {});
    }

private:
    /// Whether the query asks for any kind from `first` to `last`.
    bool wants(SkyEvent::Kind first, SkyEvent::Kind last) const {
        return m_query.kinds.empty() || m_query.kinds.lower_bound(first) != m_query.kinds.upper_bound(last);
    }
    bool isAsked(Index row) const { return m_asked.empty() || m_asked.contains(row); }
    bool isOwnMoon(Index row) const { return m_hosts[row] == m_home && m_home != m_sun; }
    const std::string& nameOf(Index row) const { return m_scenario.bodies[row].name; }

    void chooseBodies() {
        m_asked = {m_query.bodies.begin(), m_query.bodies.end()};
        const BodyList& bodies = m_scenario.bodies;
        if (m_home != m_sun)
            m_bodies.push_back(m_sun);
        for (Index row = 0; row < bodies.size(); ++row) {
            const bool large = bodies[row].mass > 0 && !bodies[row].figure().minor;
            const bool near = isOwnMoon(row) || row == m_hosts[m_home];
            const bool unasked = m_asked.empty()
                                     ? (large || bodies.size() <= Index{mostUnasked}) && (near || m_hosts[row] == m_sun)
                                     : large && near;
            if (row != m_home && row != m_sun && (m_asked.contains(row) || (unasked && m_bodies.size() < mostUnasked)))
                m_bodies.push_back(row);
        }
    }

    /// A step in which neither body moves far across the sky, nor round the other, and the site not far round its
    /// orbit.
    TimeFunction stepFor(Index a, Index b) const {
        return [=, this](double time) {
            const auto pace = [&](Index one, Index other) {
                return one < 0 || other < 0 || one == other
                           ? INFINITY
                           : timeForRadian(m_ephemeris.at(one, time) - m_ephemeris.at(other, time));
            };
            double least = INFINITY;
            for (const double one : {pace(a, m_home), pace(b, m_home), pace(a, b), pace(m_home, m_hosts[m_home]),
                                     pace(a, m_hosts[a]), pace(b, m_hosts[b])})
                least = std::fmin(least, one);
            return 0.25 * least;
        };
    }

    TimeFunction stepOfDay(Index body) const {
        const double spin = std::abs(m_scenario.bodies[m_home].figure().spinPeriod);
        const double day = m_local.isOnEarth() ? si::day / m_scenario.units.inSi(dimension::time)
                           : spin > 0          ? spin
                                               : INFINITY;
        return [day, step = stepFor(body, body)](double time) { return std::fmin(day / 16, step(time)); };
    }

    std::pair<Vec3, Vec3> directions(Index a, const SkyObject& b, double time) const {
        const Vantage vantage = m_centre.at(time);
        return {m_centre.apparent(vantage, a).normalized(), b.from(m_centre, vantage).normalized()};
    }

    void add(std::vector<SkyEvent> events) { std::ranges::move(events, std::back_inserter(m_events)); }

    void searchPair(Index a, Index b) {
        using enum SkyEvent::Kind;
        if (wants(transit, occultationEnds) || (b == m_sun && wants(solarEclipse, annularityEnds)))
            findCoverings(a, {b}, m_from, m_to);
        if (b == m_sun && isOwnMoon(a) && wants(lunarEclipse, lunarTotalityEnds))
            findLunarEclipses(a);
        if (wants(b == m_sun ? opposition : conjunction, conjunction))
            findAlignments(a, b);
        if (b == m_sun && !isOwnMoon(a) && wants(elongation, elongation))
            findElongations(a);
    }

    void searchAlone(Index body) {
        using enum SkyEvent::Kind;
        if (m_query.site.onSurface && wants(rise, set))
            for (const auto [time, rising] :
                 crossingsIn([&](double at) { return m_local.aboveHorizon(m_local.at(at), body); }, m_from, m_to,
                             stepOfDay(body)))
                m_events.push_back({time, rising ? rise : set, nameOf(body), {}});
        if (body == m_sun)
            return;
        if (!isOwnMoon(body) && wants(stationary, stationary))
            findStationaryPoints(body);
        if (isDated(m_scenario) && m_scenario.bodies[body].radius > 0 && wants(occultation, occultationEnds))
            findStarsBehind(body);
    }

    /// A contact may lie in the span while the middle of its event does not, so the search is a little wider.
    std::vector<Dip> dipsAround(const TimeFunction& function, double from, double to, const TimeFunction& step) const {
        const auto margin = [&](double time) { return std::fmin(step(time), 0.25 * season()); };
        return dipsIn(function, from - margin(from), to + margin(to), step);
    }

    void findCoverings(Index a, const SkyObject& b, double from, double to) {
        const auto gap = [&](double time) {
            const auto [toA, toB] = directions(a, b, time);
            return (toA - toB).squaredNorm();
        };
        for (const Dip& dip : dipsAround(gap, from, to, stepFor(a, b.star ? a : b.row)))
            if (gap(dip.time) < 1)
                add(m_finder.covering(a, b, dip));
    }

    void findLunarEclipses(Index moon) {
        const auto gap = [&](double time) {
            const auto [toMoon, toSun] = directions(moon, {m_sun}, time);
            return (toMoon + toSun).squaredNorm();
        };
        for (const Dip& dip : dipsAround(gap, m_from, m_to, stepFor(moon, m_sun)))
            add(m_finder.shadowing(moon, dip));
    }

    /// Only the stars near the body's path are worth a search each.
    void findStarsBehind(Index body) {
        const TimeFunction step = stepFor(body, body);
        const double reach =
            m_scenario.bodies[body].radius + m_scenario.bodies[m_home].radius + m_query.site.offset.norm();
        const auto toward = [&](double time) { return m_centre.apparent(m_centre.at(time), body); };
        std::set<const Star*> near;
        for (double time = m_from - step(m_from), end = m_to + step(m_to); time < end;) {
            const double next = time + step(time) / 8, date = m_scenario.dateAt(time);
            const Vec3 start = toward(time), direction = start.normalized();
            const double limit =
                std::cos(std::min(pi, angleBetween(start, toward(next)) + 1.5 * reach / start.norm() + 1e-3));
            for (const Star& star : brightStars()) {
                if (star.magnitude > m_query.faintestStar)
                    break;
                if (direction.dot(star.directionAt(date)) > limit)
                    near.insert(&star);
            }
            time = next;
        }
        for (const Star* star : near)
            findCoverings(body, {-1, star}, m_from, m_to);
    }

    /// The sine and cosine of the difference in longitude, but for a positive factor.
    std::pair<double, double> longitudeGap(const Vec3& a, const Vec3& b, double time) const {
        const Vec3 pole = m_centre.eclipticPole(time);
        return {b.cross(a).dot(pole), a.dot(b) - a.dot(pole) * b.dot(pole)};
    }

    void findAlignments(Index a, Index b) {
        const auto gap = [&](double time) {
            const auto [toA, toB] = directions(a, {b}, time);
            return longitudeGap(toA, toB, time);
        };
        for (const auto [time, rising] :
             crossingsIn([&](double at) { return gap(at).first; }, m_from, m_to, stepFor(a, b))) {
            const bool together = gap(time).second > 0;
            if (!together && b != m_sun)
                continue;
            const Vantage vantage = m_centre.at(time);
            const Vec3 toA = m_centre.apparent(vantage, a), toB = m_centre.apparent(vantage, b);
            const bool swapped = b != m_sun && toB.norm() < toA.norm(); // the nearer passes the farther
            m_events.push_back({time, together ? SkyEvent::Kind::conjunction : SkyEvent::Kind::opposition,
                                nameOf(swapped ? b : a), nameOf(swapped ? a : b),
                                !together || b != m_sun || isOwnMoon(a) ? ""
                                : toA.norm() < toB.norm()               ? "inferior"
                                                                        : "superior",
                                NAN, angleBetween(toA, toB) / degree});
        }
    }

    void findElongations(Index body) {
        const auto nearness = [&](double time) {
            const auto [toBody, toSun] = directions(body, {m_sun}, time);
            return toBody.dot(toSun);
        };
        for (const Dip& dip : dipsIn(nearness, m_from, m_to, stepFor(body, m_sun))) {
            if (nearness(dip.time) < 0)
                continue; // it passes through opposition
            const double time = leastBetween(nearness, dip.before, dip.after);
            const auto [toBody, toSun] = directions(body, {m_sun}, time);
            m_events.push_back({time, SkyEvent::Kind::elongation, nameOf(body), nameOf(m_sun),
                                longitudeGap(toBody, toSun, time).first > 0 ? "east" : "west", NAN,
                                angleBetween(toBody, toSun) / degree});
        }
    }

    void findStationaryPoints(Index body) {
        const TimeFunction step = stepFor(body, body);
        const auto advance = [&](double time) {
            const double moment = 1e-3 * step(time);
            const auto toward = [&](double at) { return m_centre.apparent(m_centre.at(at), body).normalized(); };
            return longitudeGap(toward(time + moment), toward(time - moment), time).first / moment;
        };
        for (const auto [time, rising] : crossingsIn(advance, m_from, m_to, step))
            m_events.push_back({time, SkyEvent::Kind::stationary, nameOf(body), {}, rising ? "direct" : "retrograde"});
    }

    void findTwilight() {
        const auto light = [&](double time) { return m_local.place(m_local.at(time), m_sun).elevation + 18; };
        for (const auto [time, rising] : crossingsIn(light, m_from, m_to, stepOfDay(m_sun)))
            m_events.push_back({time, rising ? SkyEvent::Kind::dawn : SkyEvent::Kind::dusk, nameOf(m_sun), {}});
    }

    Ephemeris& m_ephemeris;
    const Scenario& m_scenario;
    const AlmanacQuery& m_query;
    Observer m_centre, m_local;
    EclipseFinder m_finder;
    std::vector<Index> m_hosts;
    Index m_home, m_sun;
    /// The sun comes first.
    std::vector<Index> m_bodies;
    std::set<Index> m_asked;
    double m_from = 0, m_to = 0;
    std::vector<SkyEvent> m_events;
};

} // namespace

std::vector<SkyEvent> almanac(Ephemeris& ephemeris, const AlmanacQuery& query, double from, double to) {
    Almanac search(ephemeris, query);
    ephemeris.expect(from);
    ephemeris.expect(to);
    // A season at a time, away from the scenario's start as the run goes.
    const double count = std::ceil((to - from) / search.season()), start = ephemeris.scenario().time;
    if (!(count < 1e6))
        throw Error(Core::tr("The span is too long for an almanac. Ask for it in parts."));
    std::vector<std::pair<double, double>> spans;
    for (int k = 0; k < count; ++k)
        spans.emplace_back(std::lerp(from, to, k / count), std::lerp(from, to, (k + 1) / count));
    std::reverse(spans.begin(), std::ranges::find_if(spans, [&](const auto& span) { return span.second > start; }));
    std::vector<SkyEvent> events;
    for (const auto& [first, last] : spans) {
        ephemeris.prepare(first, last);
        std::ranges::move(search.between(first, last), std::back_inserter(events));
        if (events.size() > mostEvents)
            throw Error(Core::tr("The span is too long for an almanac. Ask for it in parts."));
    }
    std::ranges::stable_sort(events, {}, &SkyEvent::time);
    return events;
}

SkyEvent nextSkyEvent(Ephemeris& ephemeris, const AlmanacQuery& query, double from,
                      const std::function<bool(const SkyEvent&)>& wanted) {
    Almanac search(ephemeris, query);
    const double season = search.season(), end = from + 200 * 2 * pi * season;
    ephemeris.expect(end);
    from += 1e-6 * season; // so that a search from one event finds the next
    for (double span = season / 32; from < end; from += std::exchange(span, std::min(2 * span, season)))
        for (const SkyEvent& event : search.between(from, from + span))
            if (!wanted || wanted(event))
                return event;
    throw Error(Core::tr("There is none before %1.").arg(describeTime(end, ephemeris.scenario())));
}

} // namespace orrery
