#include "core/nbody/terms/registry.h"

namespace orrery {

// Each has a file of its own.
TermKind migrationKind();
TermKind typeOneMigrationKind();
TermKind radiationKind();
TermKind dragKind();
TermKind tideKind();
TermKind nongravitationalKind();
TermKind potentialKind();
TermKind massChangeKind();
TermKind thrustKind();

// These are not entries of `forces.terms`, but follow from other settings.
void addBoxTerms(const TermContext& context, ForceModel& forces);
void addFigures(const TermContext& context, ForceModel& forces);
void addRelativityTerm(const TermContext& context, ForceModel& forces);
void addPointer(const TermContext& context, ForceModel& forces);
void addHostForces(const TermContext& context, ForceModel& forces);

ForceModel forcesOf(const Scenario& scenario, const std::vector<Index>& order, const std::vector<Primary>& primaries) {
    ForceModel forces(scenario, order);
    const TermContext context(scenario, order, primaries);
    for (const auto add : {addBoxTerms, addFigures, addRelativityTerm, addPointer, addHostForces})
        add(context, forces);
    for (int number = 0; const TermSettings& settings : scenario.nbody().forces.terms) {
        locatingKey("forces.terms." + std::to_string(number++), [&] {
            if (!settings.enabled)
                return;
            ForceTerm term = termKindNamed(settings.kind->id).make(settings, context);
            term.label = settings.kind->label;
            if (!term.targets.empty())
                forces.add(std::move(term));
        });
    }
    context.addSpins(forces);
    return forces;
}

const std::vector<TermKind>& termKinds() {
    static const std::vector<TermKind> all{migrationKind(),  radiationKind(),        dragKind(),
                                           tideKind(),       nongravitationalKind(), potentialKind(),
                                           massChangeKind(), thrustKind(),           typeOneMigrationKind()};
    return all;
}

const TermKind& termKindNamed(const std::string& id) {
    std::vector<std::string> ids;
    for (const TermKind& kind : termKinds()) {
        if (kind.id == lowered(trimmed(id)))
            return kind;
        ids.push_back(kind.id);
    }
    throw Error(Core::tr("kind: “%1” is not a kind of force. %2").arg(excerpt(id), suggestion(id, ids)));
}

} // namespace orrery
