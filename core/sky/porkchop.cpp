#include "core/sky/porkchop.h"

#include "core/compute/parallel.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

constexpr double mostCells = 25e6;

/// 1, 2 or 5 times a power of ten: of days, where that is a day or more.
double roundStepAbove(double least, const Scenario& scenario) {
    const double day = si::day / scenario.units.inSi(dimension::time);
    const double unit = !scenario.units.isDimensionless() && least > 0.1 * day ? day : 1;
    const double decade = unit * std::pow(10.0, std::floor(std::log10(least / unit)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

} // namespace

Route::Route(const Scenario& scenario, Index origin, Index destination)
    : from(origin), to(destination), centre(hostOf(scenario, origin)) {
    if (from == to || centre < 0 || hostOf(scenario, to) != centre || !(scenario.gm(centre) > 0))
        throw Error(Core::tr("A transfer joins two bodies that orbit the same third. “%1” and “%2” do not.")
                        .arg(excerpt(scenario.bodies[from].name), excerpt(scenario.bodies[to].name)));
}

PorkchopRange nextWindow(const Scenario& scenario, const Route& route, double start) {
    const double mu = scenario.gm(route.centre);
    const auto periodAt = [&](double axis) { return 2 * pi * std::sqrt(cubed(axis) / mu); };
    const auto axisOf = [&](Index row) {
        const Motion relative = scenario.bodies[row].motion - scenario.bodies[route.centre].motion;
        const ConicShape shape = conicShape(relative, mu);
        return shape.eccentricity < 0.9 ? (shape.periapsis + shape.apoapsis) / 2 : relative.position.norm();
    };
    const double own = periodAt(axisOf(route.from)), other = periodAt(axisOf(route.to));
    const double synodic = std::min(1 / std::abs(1 / own - 1 / other), 5 * std::min(own, other));
    const double hohmann = periodAt((axisOf(route.from) + axisOf(route.to)) / 2) / 2;
    const double step = roundStepAbove(std::max(synodic, 1.3 * hohmann) / 250, scenario);
    return {start, start + step * std::ceil(synodic / step), step * std::ceil(0.4 * hohmann / step),
            step * std::ceil(1.7 * hohmann / step)};
}

std::optional<LambertProblem::Arc> cheapestArc(const Motion& origin, const Motion& destination, double flight,
                                               double mu, int revolutions) {
    const LambertProblem problem(origin.position, destination.position, flight, mu,
                                 origin.position.cross(origin.velocity));
    std::optional<LambertProblem::Arc> best;
    for (int turns = 0; turns <= revolutions; ++turns) {
        for (const auto branch : {LambertProblem::Branch::left, LambertProblem::Branch::right}) {
            const auto arc = problem.solve(turns, branch);
            if (!arc)
                return best;
            if (const Vec3 excess = arc->departure - origin.velocity;
                !best || excess.squaredNorm() < best->departure.squaredNorm())
                best = {excess, arc->arrival - destination.velocity};
            if (turns == 0)
                break;
        }
    }
    return best;
}

Porkchop::Cell Porkchop::cheapest() const {
    Cell cell{};
    if (c3.size() == 0 ||
        !std::isfinite(c3.array().isNaN().select(INFINITY, c3).minCoeff(&cell.flight, &cell.departure)))
        throw Error(Core::tr("No transfer is possible in this range."));
    return cell;
}

Porkchop porkchop(Ephemeris& ephemeris, const Route& route, PorkchopRange range) {
    const Scenario& scenario = ephemeris.scenario();
    const double wide = range.lastDeparture - range.firstDeparture, high = range.longestFlight - range.shortestFlight;
    if (!(wide >= 0 && high >= 0 && range.shortestFlight > 0))
        throw Error(Core::tr("Each range must run from less to more, and a flight must take some time."));
    if (range.every == 0)
        range.every = wide + high > 0 ? roundStepAbove(std::max(wide, high) / 250, scenario) : range.shortestFlight;
    // The slack covers leap seconds, and the wobble of TDB.
    const double across = std::floor(wide / range.every + 1e-4) + 1, down = std::floor(high / range.every + 1e-4) + 1;
    if (!(across * down <= mostCells))
        throw Error(Core::tr("The map would have %1 cells, and the limit is %2. Take a longer step.")
                        .arg(Core::number(across * down, 3), Core::number(mostCells, 3)));
    const auto columns = static_cast<Index>(across), rows = static_cast<Index>(down);
    Porkchop map{timesFrom(range.firstDeparture, range.every, columns, scenario), {}, {rows, columns}, {rows, columns}};
    for (Index row = 0; row < rows; ++row)
        map.flights.push_back(range.shortestFlight + static_cast<double>(row) * range.every);

    // With one step for both, each diagonal of the map arrives on one date.
    const std::vector<double> arrivals =
        timesFrom(range.firstDeparture + range.shortestFlight, range.every, rows + columns - 1, scenario);
    ephemeris.follow({route.from, route.to, route.centre});
    ephemeris.expect(range.firstDeparture);
    ephemeris.expect(arrivals.back());
    const auto motionsOf = [&](Index body, const std::vector<double>& times) {
        std::vector<Motion> motions(times.size());
        const bool backward = times.front() < scenario.time;
        for (std::size_t count = 0; count < times.size(); ++count) {
            const std::size_t k = backward ? times.size() - 1 - count : count;
            motions[k] = ephemeris.at(body, times[k]) - ephemeris.at(route.centre, times[k]);
        }
        return motions;
    };
    const std::vector<Motion> origins = motionsOf(route.from, map.departures), ends = motionsOf(route.to, arrivals);
    const double mu = scenario.gm(route.centre);
    const Index batch = 1 + 250'000 / rows;
    for (Index first = 0; first < columns; first += batch) {
        ephemeris.poll();
        forBlocks(std::min(batch, columns - first), 8, rows * columns > 5000, [&](Index begin, Index end) {
            for (Index column = first + begin; column < first + end; ++column) {
                for (Index row = 0; row < rows; ++row) {
                    const auto arc =
                        cheapestArc(origins[column], ends[column + row],
                                    arrivals[column + row] - map.departures[column], mu, route.revolutions);
                    map.c3(row, column) = arc ? arc->departure.squaredNorm() : NAN;
                    map.arrivalSpeed(row, column) = arc ? arc->arrival.norm() : NAN;
                }
            }
        });
    }
    return map;
}

} // namespace orrery
