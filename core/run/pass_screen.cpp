#include "core/run/pass_screen.h"

#include "core/nbody/encounters/close_pairs.h"

#include <span>

namespace orrery {
namespace {

/// A pass gets a warning if it puts a body off by this share of its speed.
constexpr double passTolerance = 1e-5;
/// Among more bodies the search is dear, and one pass is enough to show that the method does not suit.
constexpr Index manyBodies = 1000, fewPlanets = 12;

/// The first pass of two bodies, neither of which orbits the other, that the step from here is too long for.
std::optional<RowPair> quickPassIn(const System& system, const Plan& plan, const State& state, double span,
                                   const std::function<bool(const RowPair&)>& isKnown) {
    const Index centre = centreOf(system.forces);
    std::vector<RowPair> pairs =
        ClosePairs(system.forces, state, span, centre).unresolved(plan.method->resolution, passTolerance);
    std::erase_if(pairs, isKnown);
    if (pairs.empty())
        return std::nullopt;
    const Hierarchy hierarchy = hierarchyOf(system, state);
    const auto isHeld = [&](Index body) { // for the passer-by of a planet, naming it as `parent` is not enough
        return hierarchy.planetOf(body) == body ||
               std::isfinite(hierarchy.shapeAboutHost(system.forces.gm, state, body).apoapsis);
    };
    for (const RowPair& pair : pairs)
        if (centre < 0 || hierarchy.planetOf(pair.first) != hierarchy.planetOf(pair.second) || !isHeld(pair.first) ||
            !isHeld(pair.second))
            return pair;
    return std::nullopt;
}

/// The whole impulse of a pass, as a share of the body's speed, if the pass fits between two kicks; otherwise 0.
double impulseBetweenKicks(const ForceModel& forces, const State& state, Index body, Index other, double span) {
    const Motion relative = state[body] - state[other];
    const ConicShape shape = conicShape(relative, forces.gm[body] + forces.gm[other]);
    if (shape.periapsisTime > std::abs(span) / 2)
        return 0;
    const double speed = shape.periapsis / shape.periapsisTime,
                 own = (state[body] - barycentreOf(forces, state)).velocity.norm();
    return std::min(1.0, 2 * forces.gm[other] / (shape.periapsis * speed) / std::max(own, relative.velocity.norm()));
}

/// Two planets that go round in nearly one plane pass quickly only near a conjunction. This is the least time in which
/// two of the `flagged` ones can come so near each other, in both longitude and radius, that a step may be too long.
double timeToConjunction(const Outlook& outlook, const Hierarchy& hierarchy, const std::vector<bool>& flagged) {
    const ForceModel& forces = outlook.bodies.forces();
    const State& state = outlook.state;
    struct Planet {
        Vec3 position, pole;
        double gm, periapsis;
        /// Bounds on its speeds, with room for the orbit to change. The first two are in radians.
        double slowest, fastest, radial;
    };
    std::vector<Planet> planets;
    for (Index i = 0; i < state.size(); ++i) {
        if (!flagged[i])
            continue;
        const Motion motion = state[i] - state[hierarchy.root];
        const ConicShape shape = hierarchy.shapeAboutHost(forces.gm, state, i);
        planets.push_back(
            {motion.position, motion.position.cross(outlook.step * motion.velocity).normalized(), forces.gm[i],
             shape.periapsis, 0.95 * squared(shape.periapsis / shape.apoapsis) / shape.periapsisTime,
             1.05 / shape.periapsisTime,
             (0.03 + shape.eccentricity / (1 + shape.eccentricity)) * shape.periapsis / shape.periapsisTime});
    }
    double time = timeOfSteadyOrbits(outlook);
    for (std::size_t k = 0; k < planets.size(); ++k) {
        for (const Planet& other : std::span(planets).first(k)) {
            const Planet& one = planets[k];
            const double mu = one.gm + other.gm, radius = std::min(one.periapsis, other.periapsis),
                         speed = std::max(one.fastest * one.periapsis, other.fastest * other.periapsis),
                         shear = std::max(one.fastest - other.slowest, other.fastest - one.slowest) * radius;
            const auto isSafeAt = [&](double angle) {
                return mu * passError(outlook.plan.method->resolution, radius * std::sin(angle),
                                      std::hypot(shear, speed * angle), mu, std::abs(outlook.step)) <
                       passTolerance * speed / 2;
            };
            double angle = 0.2;
            while (angle < pi / 2 && !isSafeAt(angle))
                angle *= 1.3;
            if (!(one.pole.dot(other.pole) > 0.99) || angle >= pi / 2)
                return 0;
            double ahead =
                std::atan2(one.pole.dot(one.position.cross(other.position)), one.position.dot(other.position));
            ahead += ahead < 0 ? 2 * pi : 0;
            const double inLongitude =
                             std::min((ahead - angle) / std::max(1e-300, one.fastest - other.slowest),
                                      (2 * pi - ahead - angle) / std::max(1e-300, other.fastest - one.slowest)),
                         inRadius = (std::abs(one.position.norm() - other.position.norm()) - radius * std::sin(angle)) /
                                    (one.radial + other.radial);
            time = std::min(time, std::max(inLongitude, inRadius));
        }
    }
    return time;
}

} // namespace

bool needsPassScreen(const OrderedBodies& bodies, const Plan& plan, const WarningList& warnings) {
    const ForceModel& forces = bodies.forces();
    // Each pair is named once, and passes of the centre are followed exactly.
    const Index others = forces.gm.size() - (forces.hasCentre() ? 1 : 0), pairs = others * (others - 1) / 2;
    return bodies.scenario.integrator.method != "auto" && plan.method->tolerance == 0 && !isCollisionless(forces) &&
           !forces.box && !bodies.bounceWithin(*plan.method) && forces.massive > 0 &&
           !warnings.isFull(Warning::Kind::quickPass) &&
           warnings.count(Warning::Kind::quickPass) < (forces.gm.size() > manyBodies ? 1 : pairs);
}

double timeToQuickPass(const Outlook& outlook) {
    const System& system = outlook.bodies.system;
    const ForceModel& forces = system.forces;
    if (!forces.hasCentre() || forces.anyTerm(&ForceTerm::isAbrupt))
        return 0;
    const Hierarchy hierarchy = hierarchyOf(system, outlook.state);
    std::vector<bool> quick(outlook.state.size(), false);
    OrbitRanges(hierarchy, forces, outlook.state)
        .flagQuickPasses(stepsByHost(outlook.plan, hierarchy, forces, outlook.state), outlook.horizon(),
                         outlook.plan.method->resolution, passTolerance, quick);
    if (std::ranges::count(quick, true) == 0)
        return outlook.horizon();
    if (outlook.state.size() <= fewPlanets && !hierarchy.hasMoons())
        return timeToConjunction(outlook, hierarchy, quick);
    return scoutAhead(outlook, quick, [&](const System& part, const auto&, const State& start, const State&) {
        return quickPassIn(part, outlook.plan, start, outlook.step, [](const RowPair&) { return false; }).has_value();
    });
}

void screenStep(const OrderedBodies& bodies, const Plan& plan, const State& start, double time, double span,
                WarningList& warnings) {
    const Scalars& gm = bodies.forces().gm;
    const auto lighterFirst = [&](const RowPair& pair) {
        return gm[pair.first] < gm[pair.second] ? pair : RowPair(pair.second, pair.first);
    };
    const auto isKnown = [&](const RowPair& pair) {
        const RowPair rows = lighterFirst(pair);
        return std::ranges::any_of(warnings.all(), [&](const Warning& warning) {
            return warning.kind == Warning::Kind::quickPass && warning.a == bodies.body(rows.first).name &&
                   warning.b == bodies.body(rows.second).name;
        });
    };
    if (const auto pair = quickPassIn(bodies.system, plan, start, span, isKnown)) {
        const auto [body, other] = lighterFirst(*pair);
        warnings.add({Warning::Kind::quickPass,
                      time,
                      bodies.body(body).name,
                      bodies.body(other).name,
                      {impulseBetweenKicks(bodies.forces(), start, body, other, span)}});
    }
}

} // namespace orrery
