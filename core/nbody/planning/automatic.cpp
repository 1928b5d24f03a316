#include "core/nbody/planning/automatic.h"

#include "core/nbody/encounters/shells.h"
#include "core/nbody/integrators/close_groups.h"
#include "core/nbody/integrators/hierarchical.h"
#include "core/nbody/integrators/hybrid.h"
#include "core/nbody/integrators/taylor.h"

namespace orrery {
namespace {

/// A method that is exact to rounding is worth this much more time than one that just meets the goal.
constexpr double worthOfExactness = 1.4;

struct Candidate {
    Plan plan;
    double cost; // in about nanoseconds for a unit of time
};

/// What each method would cost on a system as it stands, before any error is measured.
class Survey {
public:
    Survey(const IntegratorSettings& settings, const System& system, const State& state)
        : m_settings(settings), m_goal(goalOf(settings)), m_system(system), m_forces(system.forces), m_state(state),
          m_pace(paceOf(m_forces, state).rate) {
        if (m_forces.hasCentre() && state.size() > 1) {
            m_hierarchy = Hierarchy::nested(system, state);
            m_shells.emplace(*m_hierarchy, m_forces, state);
        }
    }

    /// Cheapest first.
    std::vector<Candidate> candidates() const {
        std::vector<Candidate> all;
        for (const std::optional<Plan>& plan : {adaptive("taylor"), adaptive("ias15"), keplerSplitting(), hybrid()})
            if (plan)
                all.push_back({*plan, costOf(*plan)});
        std::ranges::stable_sort(all, {}, &Candidate::cost);
        return all;
    }

    double costOf(const Plan& plan) const {
        const auto bodies = static_cast<double>(m_state.size());
        const std::string& id = plan.method->id;
        const double force = m_forces.pullCost() + m_forces.termsCost();
        if (id == "taylor")
            return (m_forces.anyTerm(&ForceTerm::isConstraint) ? 100 : 1.4) * (m_pace + 1e-300) *
                   taylorStepCost(m_forces) / worthOfExactness;
        if (id == "ias15")
            return 5 * (m_pace + 1e-300) * 17 * (force + 150 + 25 * bodies) / worthOfExactness;
        // Fixed steps see an abrupt term only by luck, so they must save a great deal to be worth the risk.
        const double risk = m_forces.anyTerm(&ForceTerm::isAbrupt) ? 300 : 1;
        const double transforms = 3 * squared(static_cast<double>(m_forces.massive)),
                     general = force + 3 * transforms + 400 + 20 * bodies;
        if (id == "hybrid")
            return risk * hybridStepCost(m_forces, m_state, plan.step, plan.tolerance) / plan.step;
        if (id == "hierarchical" && m_hierarchy)
            return risk * (4 * (general + 500) / plan.step + moonsCost(*m_hierarchy, m_forces, m_state, plan.step) /
                                                                 (plan.refinement > 0 ? plan.refinement : 1));
        return risk * 8 *
               (m_forces.pullCost() + transforms / 4 + 20 + 5 * bodies + (m_forces.hasTerms() ? general : 0)) /
               plan.step;
    }

    /// Whether no two bodies pass too quickly for a method without close groups, in so many steps.
    bool keepsApart(const Plan& plan, std::int64_t steps, bool moonsOnly = false) const {
        if (!m_hierarchy)
            return false;
        Scalars byHost = stepsByHost(plan, *m_hierarchy, m_forces, m_state);
        if (moonsOnly)
            byHost[m_hierarchy->root] = 0;
        std::vector<bool> flags(m_state.size(), false);
        m_shells->flagQuickPasses(byHost, static_cast<double>(steps) * plan.step, plan.method->resolution, m_goal,
                                  flags);
        return std::ranges::count(flags, true) == 0;
    }

    /// The longest step that Kepler splitting could take now; 0 if the system does not suit it at any step.
    double keplerStep(const Integrator& method, bool forNow) const {
        if (!m_hierarchy || !method.suits(m_forces) || (method.id == "saba") == m_hierarchy->hasMoons())
            return 0;
        for (Index i = 0; i < m_state.size(); ++i) {
            const Index host = m_hierarchy->hosts[i];
            if (host >= 0 && host != m_hierarchy->root &&
                !(tideOn(*m_hierarchy, m_forces, m_state, i) < 0.03 && m_shells->shapeOf(i).eccentricity < 0.8))
                return 0;
        }
        return method.id == "saba" ? method.stepShare * keplerTime(m_system, m_state).time
                                   : outerStep(*m_hierarchy, m_forces, m_state, forNow).time;
    }

private:
    std::optional<Plan> adaptive(const std::string& id) const {
        const Integrator& method = integratorNamed(id);
        if (!method.suits(m_forces))
            return std::nullopt;
        return Plan{&method,
                    m_settings.step > 0 ? m_settings.step
                    : m_pace > 0        ? roundedDown(method.stepShare / m_pace)
                                        : 1,
                    method.tolerance * std::clamp(m_goal / accuracyGoal, 1e-4, 1.0)};
    }

    std::optional<Plan> keplerSplitting() const {
        const bool moons = m_hierarchy && m_hierarchy->hasMoons();
        const std::string id = moons ? "hierarchical" : "saba";
        const Integrator& method = integratorNamed(id);
        const double longest = keplerStep(method, true);
        if (!std::isnormal(longest) || m_settings.step > 2 * longest)
            return std::nullopt;
        Plan plan{&method,
                  m_settings.step > 0 ? m_settings.step : roundedDown(std::min(longest, m_forces.longestStep())), 0,
                  moons ? 1.0 : 0.0,
                  moons ? outerStep(*m_hierarchy, m_forces, m_state, true).body : keplerTime(m_system, m_state).body};
        // Moons have no other fast method, so their planets' step shrinks for as long as a pass lasts.
        const int halvings = moons && m_settings.step == 0 && keepsApart(plan, 1, true) ? 20 : 0;
        for (int k = 0; !keepsApart(plan, moons ? leastReviewInterval : 8 * leastReviewInterval); ++k) {
            if (k == halvings)
                return std::nullopt;
            plan.step = roundedDown(plan.step / 2);
            plan.limitingBody = -1;
        }
        return plan;
    }

    std::optional<Plan> hybrid() const {
        const std::string id = "hybrid";
        const Integrator& method = integratorNamed(id);
        if (m_state.size() <= 6 || m_forces.massive == 0 || !method.suits(m_forces))
            return std::nullopt;
        // Among many masses a tight tolerance would join them all in one group.
        const double share = m_forces.massive > 50 ? 0.3 : 0.05;
        return planFor(method, {.step = m_settings.step, .tolerance = share * m_goal}, m_system, m_state);
    }

    const IntegratorSettings& m_settings;
    double m_goal;
    const System& m_system;
    const ForceModel& m_forces;
    const State& m_state;
    double m_pace;
    std::optional<Hierarchy> m_hierarchy;
    std::optional<Shells> m_shells;
};

/// Shortens the step until the measured error meets the goal. False if that takes more than `budget`, or fails.
bool calibrate(Plan& plan, const Survey& survey, double budget, const IntegratorSettings& settings,
               const System& system, const State& state, double time) {
    for (int attempt = 0; attempt < 5; ++attempt) {
        const ErrorRate rate = probe(plan, system, state, time);
        const double excess = std::max(rate.ofMost, rate.perOrbit / outlierAllowance) / goalOf(settings);
        if (excess <= 1)
            return true;
        if (settings.step > 0 || !std::isfinite(excess))
            return false;
        const double share = std::clamp(0.9 * std::pow(excess, -0.25), 0.2, 0.8);
        plan.tolerance *= squared(share * share);
        if (attempt > 0 || plan.tolerance == 0) { // a tighter tolerance alone is tried first
            plan.step = roundedDown(plan.step * share);
            plan.refinement *= share;
            plan.calibration *= share;
        }
        if (plan.method->make == makeHybrid)
            plan.step = roundedDown(1.001 * cheapestHybridStep(system.forces, state, plan.step, plan.tolerance));
        if (survey.costOf(plan) > budget)
            return false;
    }
    return false;
}

} // namespace

Scalars stepsByHost(const Plan& plan, const Hierarchy& hierarchy, const ForceModel& forces, const State& state) {
    Scalars steps = Scalars::Constant(forces.massive, plan.step);
    if (plan.method->make != makeHierarchical)
        return steps;
    std::map<Index, double> byPlanet;
    for (const Index host : hierarchy.hosts) {
        if (host < 0 || host == hierarchy.root)
            continue;
        const auto [known, isNew] = byPlanet.try_emplace(hierarchy.planetOf(host));
        if (isNew) // its inner scheme is of a higher order than the outer, and does as well with twice the step
            known->second = innerStep(hierarchy, forces, state, known->first).time *
                            (plan.refinement > 0 ? plan.refinement : 1) / 2;
        steps[host] = std::min(plan.step, known->second);
    }
    return steps;
}

Plan automaticPlan(const IntegratorSettings& settings, const System& system, const State& state, double time) {
    if (isCollisionless(system.forces))
        return planFor(integratorNamed("leapfrog"), {.step = settings.step}, system, state);

    const Survey survey(settings, system, state);
    std::vector<Candidate> candidates = survey.candidates();
    const double cheapest = candidates.front().cost;
    Candidate best = *std::ranges::find_if(candidates, [](const Candidate& one) { return one.plan.method->adaptive; });
    for (Candidate& candidate : candidates) {
        if (candidate.cost >= best.cost || !calibrate(candidate.plan, survey, best.cost, settings, system, state, time))
            continue;
        if (const double cost = survey.costOf(candidate.plan); cost < best.cost)
            best = {candidate.plan, cost};
    }
    best.plan.costRatio = best.cost / cheapest;
    if (best.plan.method->adaptive)
        best.plan.step = planFor(*best.plan.method, {.step = settings.step}, system, state).step;
    return best.plan;
}

std::int64_t stepsThatHold(const Plan& plan, const IntegratorSettings& settings, const System& system,
                           const State& state, std::int64_t wanted) {
    const Survey survey(settings, system, state);
    if (survey.costOf(plan) > 2.5 * plan.costRatio * survey.candidates().front().cost)
        return 0;
    if (plan.method->adaptive)
        return wanted;
    const double leeway = settings.step > 0 ? 2 : 1.25 * plan.calibration;
    if (plan.method->tolerance > 0)
        return plan.step > 1.5 * leeway * plan.method->stepShare * plan.method->timescale(system, state).time ? 0
                                                                                                              : wanted;
    if (plan.step > leeway * survey.keplerStep(*plan.method, true))
        return 0;
    if (plan.step > leeway * survey.keplerStep(*plan.method, false))
        wanted = leastReviewInterval;
    while (wanted >= leastReviewInterval && !survey.keepsApart(plan, wanted))
        wanted /= 2;
    return wanted >= leastReviewInterval ? wanted : 0;
}

} // namespace orrery
