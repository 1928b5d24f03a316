#include "core/nbody/terms/term_kind.h"

#include "core/nbody/forces/direct.h"

namespace orrery {
namespace {

/// The methods keep the masses that they were given. This term adds the pull of what has been gained since, which is
/// exact at any time. Every few steps the run makes its forces anew, so that this stays a small perturbation.
ForceTerm makeMassChange(const TermSettings& settings, const TermContext& context) {
    ForceTerm term{.targets = context.targets(settings, -1), .usesTime = true};
    const double tau = settings.number("tau"), since = context.scenario.time;
    std::erase_if(term.targets, [&](const auto& target) { return tau == 0 || context.body(target.body).mass == 0; });

    term.accelerate = [=](const ForceTerm& self, const Instant& at, Vectors& acceleration) {
        const double share = std::expm1((at.time - since) / tau);
        Scalars gained = Scalars::Zero(at.gm.size());
        for (const auto& target : self.targets)
            gained[target.body] = share * at.forces.gm[target.body];
        const PointMasses bodies{columnsOf(at.position), gained.data(), squared(at.forces.softening)};
        const Rows sources{self.targets.front().body, self.targets.back().body + 1};
        overTargets({0, at.gm.size()}, sources.end - sources.begin,
                    [&](Rows targets) { addPull(bodies, sources, targets, writableColumns(acceleration)); });
    };
    term.changeMasses = [=](const ForceTerm& self, double time, Scalars& gm) {
        for (const auto& target : self.targets)
            gm[target.body] *= std::exp((time - since) / tau);
    };
    std::vector<Index> rows;
    for (const auto& target : term.targets)
        rows.push_back(context.scenarioRow(target.body));
    term.evolve = [=](Scenario& scenario, const Moment& moment) {
        for (const Index row : rows) {
            double& mass = scenario.bodies.edit(row).mass;
            mass = std::clamp(mass * std::exp((moment.time - since) / tau), 1e-200, limits::magnitude);
        }
    };
    term.longestStep = std::abs(tau) / 4;
    return term;
}

} // namespace

TermKind massChangeKind() {
    TermKind kind("mass-change", Core::tr("Mass change"),
                  Core::tr("Mass that is lost or gained evenly in all directions, as in a star's wind."));
    kind.add("tau", 0.0, Core::tr("Time scale"), Core::tr("The mass goes as exp(t / τ). A negative time loses it."))
        .measured(dimension::time)
        .withZeroAs(Core::tr("No change"));
    kind.make = makeMassChange;
    return kind;
}

} // namespace orrery
