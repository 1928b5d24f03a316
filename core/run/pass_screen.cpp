#include "core/run/pass_screen.h"

#include "core/nbody/encounters/close_pairs.h"

namespace orrery {
namespace {

/// A pass gets a warning if it puts a body off by this share of its speed.
constexpr double passTolerance = 1e-5;
/// Among more bodies the search is dear, and one pass is enough to show that the method does not suit.
constexpr Index manyBodies = 1000;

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

} // namespace

bool needsPassScreen(const OrderedBodies& bodies, const Plan& plan, const WarningList& warnings) {
    const ForceModel& forces = bodies.forces();
    // Each pair is named once, and passes of the centre are followed exactly.
    const Index others = forces.gm.size() - (forces.hasCentre() ? 1 : 0), pairs = others * (others - 1) / 2;
    return bodies.scenario.integrator.method != "auto" && plan.method->tolerance == 0 && !isCollisionless(forces) &&
           forces.massive > 0 && !warnings.isFull(Warning::Kind::quickPass) &&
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
