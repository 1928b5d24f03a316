#include "core/studies/import/solar_system.h"

#include "core/formats/examples.h"
#include "core/formats/tables/designation.h"
#include "core/run/run.h"

namespace orrery {
namespace {

/// Brings a body's meridian and pole forward, for a scenario whose time 0 is to be `time` later.
void turnBy(Body& body, double time) {
    if (const double period = body.figure().spinPeriod; period != 0)
        body.editFigure().meridian = 360 * std::remainder(body.figure().meridian / 360 + time / period, 1);
    if (const double period = body.figure().precessionPeriod; period != 0)
        body.pole = Eigen::AngleAxisd(2 * pi * time / period, Vec3::UnitZ()) * body.pole;
}

std::vector<Index> systemOf(const BodyList& bodies, Index row) {
    const std::vector<Index> parents = bodies.parentRows();
    const bool all = row == bodies.heaviest();
    std::vector<Index> members;
    for (Index i = 0; i < bodies.size(); ++i) {
        Index up = i;
        while (!all && up >= 0 && up != row)
            up = parents[up];
        if (up >= 0)
            members.push_back(i);
    }
    return members;
}

/// In kg, without any moon; 0 if Orrery does not ship the planet.
double massOfPlanetAlone(const std::string& name) {
    static const Scenario shipped = inUnits(loadExample("solar-system-moons"), Units());
    const Index row = KnownBodies(shipped.bodies).find(name);
    return row < 0 || shipped.bodies[row].parent != "Sun" ? 0 : shipped.bodies[row].mass;
}

Scenario advancedTo(const Scenario& scenario, double date, const Progress& progress) {
    if (scenario.dateAt(scenario.time) == date)
        return scenario;
    Run run(scenario, Estimate::off);
    runTo(run, scenario.timeAt(date), progress);
    return run.snapshot(false).asScenario();
}

} // namespace

Scenario advancedClosely(Scenario scenario, double date, double home, const Progress& progress) {
    const IntegratorSettings own = scenario.integrator;
    if (own.method != "auto")
        return advancedTo(scenario, date, progress);
    // The tolerance is `tightest` at `home`, and grows ten times in each span of `tenfold`, up to `loosest`.
    constexpr double tightest = 1e-12, loosest = 1e-8, tenfold = 75 * si::year;
    constexpr double leg = 25 * si::year;
    const double from = scenario.dateAt(scenario.time), legs = std::ceil(std::abs(date - from) / leg);
    for (double k = 1; k <= legs; ++k) {
        const double span = std::abs(std::lerp(from, date, (k - 0.5) / legs) - home);
        scenario.integrator.tolerance = std::min(tightest * std::pow(10.0, span / tenfold), loosest);
        scenario = advancedTo(scenario, std::lerp(from, date, k / legs), stageOf(progress, (k - 1) / legs, k / legs));
    }
    scenario.integrator = own;
    return scenario;
}

Scenario startedAt(const Scenario& scenario, double date, const Progress& progress) {
    Scenario moved = advancedTo(scenario, date, progress);
    const auto isTimed = [](const TermSettings& term) {
        return term.values.contains("from") || term.values.contains("to");
    };
    if (!moved.nbody().burns.empty() || std::ranges::any_of(moved.nbody().forces.terms, isTimed))
        return moved;
    for (Index row = 0; row < moved.bodies.size(); ++row)
        turnBy(moved.bodies.edit(row), moved.time);
    moved.epoch = date;
    moved.time = 0;
    moved.pastEvents = {};
    return moved;
}

Scenario solarSystemAt(double date, const Units& units, const Progress& progress) {
    return inUnits(startedAt(advancedClosely(loadExample("solar-system"), date, 0, progress), date, {}), units);
}

void addSolarSystem(Scenario& scenario, const Progress& progress) {
    const Scenario source = solarSystemAt(scenario.dateAt(scenario.time), scenario.units, progress);
    const KnownBodies known(scenario.bodies);
    const std::vector<Index> parents = source.bodies.parentRows();
    std::vector<Index> rows;
    Motion origin; // of the built-in bodies, in the scenario
    for (const Body& body : source.bodies) {
        const Index row = known.find(body.name, body.parent);
        if (row >= 0 && std::ranges::count(rows, -1) == std::ssize(rows))
            origin = scenario.bodies[row].motion - body.motion;
        rows.push_back(row);
    }
    for (Index i = 0; i < source.bodies.size(); ++i) {
        if (rows[i] >= 0)
            continue;
        Body body = source.bodies[i];
        turnBy(body, -scenario.time);
        if (parents[i] >= 0) {
            const Body& parent = scenario.bodies[rows[parents[i]]];
            body.motion = body.motion + (parent.motion - source.bodies[parents[i]].motion);
            body.parent = parent.name;
        } else {
            body.motion = body.motion + origin;
        }
        rows[i] = scenario.bodies.size();
        scenario.bodies.add(std::move(body));
        splitOffMoon(scenario, rows[i], false);
    }
}

Motion barycentreOfSystem(const BodyList& bodies, Index row) {
    Motion moment;
    double mass = 0;
    for (const Index member : systemOf(bodies, row)) {
        moment = moment + (bodies[member].motion - bodies[row].motion) * bodies[member].mass;
        mass += bodies[member].mass;
    }
    return mass > 0 ? bodies[row].motion + moment * (1 / mass) : bodies[row].motion;
}

void splitOffMoon(Scenario& scenario, Index row, bool fromBarycentre) {
    BodyList& bodies = scenario.bodies;
    const double mass = bodies[row].mass;
    const Index planet = mass > 0 && bodies[row].parent != "Sun" ? bodies.find(bodies[row].parent) : -1;
    if (planet < 0 || scenario.units.isDimensionless())
        return;
    const double alone = massOfPlanetAlone(bodies[planet].name) / scenario.units.inSi(dimension::mass);
    const double surplus = bodies[planet].mass - alone;
    const bool counted = surplus > mass / 2 && surplus < 0.2 * alone;
    if (!counted && !fromBarycentre)
        return;
    const Motion motion = bodies[row].motion;
    bodies.edit(row).mass = 0;
    const Motion barycentre = barycentreOfSystem(bodies, planet);
    bodies.edit(row).mass = mass;
    if (counted)
        bodies.edit(planet).mass = massWithoutMoon(bodies[planet].mass, alone, mass);
    if (!fromBarycentre)
        return placeBody(scenario, planet, bodies[planet].motion + (barycentre - barycentreOfSystem(bodies, planet)));
    double others = -mass; // they balance the moon, which stays where it is
    for (const Index member : systemOf(bodies, planet))
        others += bodies[member].mass;
    if (others > 0)
        placeBody(scenario, planet, bodies[planet].motion - (motion - barycentre) * (mass / others));
    placeBody(scenario, row, motion);
}

} // namespace orrery
