#include "core/sky/requests.h"

#include "core/sky/orbit_spread.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

#include <numeric>

namespace orrery {
namespace {

constexpr double mostPlaces = 2e7;

class OptionReader {
public:
    OptionReader(const SkyOptions& options, const Scenario& scenario) : m_options(options), m_scenario(scenario) {}

    bool has(std::string_view name) const { return !all(name).empty(); }
    const Names& all(std::string_view name) const {
        static const Names none;
        const auto found = m_options.find(name);
        return found == m_options.end() ? none : found->second;
    }
    /// What `parse` makes of an option that must be there.
    template <class Parse>
    auto read(const std::string& name, const Parse& parse) const {
        if (!has(name))
            throw Error(Core::tr("%1 is missing. See --help.").arg("--" + name));
        return locatingKey("--" + name, [&] { return parse(all(name).back()); });
    }
    Names list(std::string_view name) const {
        Names items;
        for (const std::string& part : all(name))
            std::ranges::copy_if(split(part, ','), std::back_inserter(items),
                                 [](const std::string& item) { return !trimmed(item).empty(); });
        return items;
    }

    double time(const std::string& name) const {
        return read(name, [&](const std::string& text) { return parseSkyTime(text, m_scenario); });
    }
    double positive(const std::string& text, Dimension dimension) const {
        const double value = parseQuantity(text, dimension, m_scenario.units);
        if (!(value > 0))
            throw Error(Core::tr("must be above 0, not %1.").arg(value));
        return value;
    }
    std::optional<double> size(const std::string& name, Dimension dimension) const {
        return has(name) ? std::optional(read(name, [&](const std::string& text) { return positive(text, dimension); }))
                         : std::nullopt;
    }
    double number(const std::string& name, double least, double most) const {
        return read(name, [&](const std::string& text) {
            const double value = parseNumber(text).value_or(NAN);
            if (!(least <= value && value <= most))
                throw Error(Core::tr("“%1” is not a number from %2 to %3.").arg(excerpt(text), least, most));
            return value;
        });
    }
    /// "A..B", or one value for both ends.
    template <class Parse>
    std::pair<double, double> range(const std::string& name, const Parse& parse) const {
        return read(name, [&](const std::string& text) {
            const std::size_t dots = text.find("..");
            return std::pair(parse(text.substr(0, dots)),
                             parse(dots == std::string::npos ? text : text.substr(dots + 2)));
        });
    }
    std::pair<double, double> span() const {
        const double start = time("start"), stop = time("stop");
        if (stop < start)
            throw Error(Core::tr("--stop is before --start."));
        return {start, stop};
    }

    Site site() const {
        return read("from", [&](const std::string& text) { return parseSite(text, m_scenario); });
    }
    std::vector<Index> bodies() const {
        return locatingKey("--bodies", [&] { return bodiesNamed(all("bodies"), m_scenario); });
    }
    Index body(const std::string& name) const {
        return read(name, [&](const std::string& text) { return bodyNamed(text, m_scenario); });
    }
    Route route() const {
        const Index from = body("from");
        Route route(m_scenario, from, body("to"));
        if (has("revolutions"))
            route.revolutions = static_cast<int>(number("revolutions", 0, 100));
        return route;
    }
    TransferOptions wishes() const {
        return {size("parking", dimension::length), size("pass", dimension::length), has("capture")};
    }

private:
    const SkyOptions& m_options;
    const Scenario& m_scenario;
};

std::vector<double> timesAsked(const OptionReader& options, const Scenario& scenario, double most) {
    std::vector<double> times;
    if (options.has("at") && (options.has("start") || options.has("stop") || options.has("every")))
        throw Error(Core::tr("Give either --at, or --start, --stop and --every."));
    for (const std::string& text : options.list("at"))
        times.push_back(locatingKey("--at", [&] { return parseSkyTime(text, scenario); }));
    if (!times.empty())
        return times;
    if (!options.has("start"))
        throw Error(Core::tr("Give either --at, or --start, --stop and --every."));
    const auto [start, stop] = options.span();
    const double every =
        options.read("every", [&](const std::string& text) { return options.positive(text, dimension::time); });
    const double count = std::floor((stop - start) / every) + 2;
    if (!(count <= most))
        throw Error(Core::tr("That would be over %1 rows. Ask for them in parts.").arg(Core::number(mostPlaces, 3)));
    times = timesFrom(start, every, static_cast<Index>(count), scenario);
    const double slack = isDated(scenario) ? 1e-3 / scenario.units.inSi(dimension::time) : 0;
    std::erase_if(times,
                  [&, last = stop + std::clamp(slack, 1e-9 * every, every / 2)](double time) { return time > last; });
    return times;
}

Names notesOn(const Ephemeris& ephemeris, const Site* site, double first, double last) {
    const Scenario& scenario = ephemeris.scenario();
    Names notes;
    if (!ephemeris.warning().empty())
        notes.push_back(ephemeris.warning());
    if (site && site->onSurface && isRealEarth(scenario.bodies[site->row], scenario))
        notes.push_back(earthRotationCaveat(scenario.dateAt(first), scenario.dateAt(last)));
    std::erase(notes, "");
    return notes;
}

} // namespace

PlannersUnits::PlannersUnits(const Units& units) {
    if (units.isDimensionless())
        return;
    days = units.inSi(dimension::time) / si::day;
    km = units.inSi(dimension::length) / 1000;
    speed = units.inSi(dimension::speed) / 1000;
}

std::vector<Index> bodiesNamed(const Names& names, const Scenario& scenario) {
    std::vector<Index> rows;
    const auto known = scenario.bodies.rowsByName();
    for (const std::string& part : names)
        for (const std::string& name : known.contains(part) ? Names{part} : split(part, ','))
            rows.push_back(known.contains(name) ? known.at(name) : bodyNamed(trimmed(name), scenario));
    return rows;
}

Observations observe(const Scenario& scenario, const SkyOptions& options, std::vector<double> times,
                     const Progress& progress) {
    Ephemeris ephemeris(forAstrometry(scenario), progress);
    const OptionReader asked(options, scenario);
    const Site site = asked.site();
    Observations seen{std::move(times), asked.bodies()};
    for (Index row = 0; row < scenario.bodies.size() && !asked.has("bodies"); ++row)
        if (row != site.row && !scenario.bodies[row].figure().minor)
            seen.bodies.push_back(row);
    const double most = mostPlaces / static_cast<double>(seen.bodies.size());
    if (seen.times.empty())
        seen.times = timesAsked(asked, scenario, most);
    if (static_cast<double>(seen.times.size()) > most)
        throw Error(Core::tr("That would be over %1 rows. Ask for them in parts.").arg(Core::number(mostPlaces, 3)));

    // In the order of the run: away from its start, on one side and then the other.
    std::vector<std::size_t> order(seen.times.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](std::size_t k) {
        return std::pair(seen.times[k] >= scenario.time, std::abs(seen.times[k] - scenario.time));
    };
    if (!std::ranges::is_sorted(order, {}, rank))
        std::ranges::sort(order, {}, rank);
    const auto [first, last] = std::ranges::minmax(seen.times);
    ephemeris.expect(first);
    ephemeris.expect(last);
    ephemeris.follow(seen.bodies);
    const Observer observer(ephemeris, site);
    const double au = scenario.units.isDimensionless() ? 1 : scenario.units.inSi(dimension::length) / si::au;
    const bool refraction = asked.has("refraction");
    seen.places.resize(seen.times.size() * seen.bodies.size());
    std::set<std::string> lost;
    for (std::size_t done = 0; const std::size_t k : order) {
        const Vantage vantage = observer.at(seen.times[k]);
        for (std::size_t b = 0; b < seen.bodies.size(); ++b) {
            Place& place = seen.places[k * seen.bodies.size() + b] =
                observer.place(vantage, seen.bodies[b], refraction);
            place.distance *= au;
            if (std::isnan(place.distance))
                lost.insert(scenario.bodies[vantage.motion.position.allFinite() ? seen.bodies[b] : site.row].name);
            if (++done % 16384 == 0)
                ephemeris.poll();
        }
    }
    seen.notes = notesOn(ephemeris, &site, first, last);
    for (std::size_t b = 0; b < seen.bodies.size(); ++b) {
        if (!scenario.bodies[seen.bodies[b]].covariance)
            continue;
        std::vector<Place*> places;
        for (std::size_t k = b; k < seen.places.size(); k += seen.bodies.size())
            places.push_back(&seen.places[k]);
        try {
            addErrorEllipses(scenario, seen.bodies[b], seen.times, places, au, stageOf(progress, 1, 1));
        } catch (const Error& error) {
            if (error.cause() == Error::Cause::cancelled)
                throw;
            seen.notes.push_back(Core::tr("%1: %2").arg("sigma", error.what()));
        }
    }
    for (const std::string& name : lost)
        seen.notes.push_back(Core::tr("“%1” is lost in a collision, so its later rows are empty.").arg(excerpt(name)));
    return seen;
}

AlmanacAnswer almanac(const Scenario& scenario, const SkyOptions& options, const Progress& progress) {
    Ephemeris ephemeris(scenario, progress);
    const OptionReader asked(options, scenario);
    AlmanacQuery query{asked.site(), asked.bodies()};
    for (const std::string& id : asked.list("kinds"))
        query.kinds.insert(locatingKey("--kinds", [&] { return skyEventKindNamed(id); }));
    if (asked.has("stars"))
        query.faintestStar = asked.number("stars", -30, 30);
    const auto [start, stop] = asked.span();
    std::vector<SkyEvent> events = almanac(ephemeris, query, start, stop);
    return {std::move(events), notesOn(ephemeris, &query.site, start, stop)};
}

TransferAnswer transferMap(const Scenario& scenario, const SkyOptions& options, const Progress& progress) {
    Ephemeris ephemeris(scenario, progress);
    const OptionReader asked(options, scenario);
    const Route route = asked.route();
    asked.wishes(); // a fault in them is better named now
    PorkchopRange range = nextWindow(scenario, route, scenario.time);
    std::tie(range.firstDeparture, range.lastDeparture) =
        asked.range("depart", [&](const std::string& text) { return parseSkyTime(text, scenario); });
    if (asked.has("flight"))
        std::tie(range.shortestFlight, range.longestFlight) =
            asked.range("flight", [&](const std::string& text) { return asked.positive(text, dimension::time); });
    range.every = asked.size("every", dimension::time).value_or(0);

    TransferAnswer answer{porkchop(ephemeris, route, range)};
    const auto [column, row] = answer.map.cheapest();
    answer.notes = notesOn(ephemeris, nullptr, 0, 0);
    const auto isAtEdge = [](Index k, const std::vector<double>& all) {
        return all.size() > 2 && (k == 0 || k + 1 == std::ssize(all));
    };
    if (isAtEdge(column, answer.map.departures) || isAtEdge(row, answer.map.flights))
        answer.notes.push_back(
            Core::tr("The cheapest transfer is at the edge of the map, so a wider range may hold a cheaper one."));
    return answer;
}

const Transfer& flyCheapest(TransferAnswer& answer, const Scenario& scenario, const SkyOptions& options,
                            const Progress& progress) {
    Ephemeris ephemeris(scenario, stageOf(progress, 0, 0));
    const OptionReader asked(options, scenario);
    const auto [column, row] = answer.map.cheapest();
    return answer.flown.emplace(planTransfer(ephemeris, asked.route(), answer.map.departures[column],
                                             answer.map.flights[row], asked.wishes(), progress));
}

} // namespace orrery
