#include "app/cli/command.h"
#include "core/formats/scenario_file.h"
#include "core/services/horizons.h"
#include "core/services/small_bodies.h"
#include "core/services/solar_system_api.h"
#include "core/studies/import/import.h"

namespace orrery {
namespace {

void addHorizonsBodies(const Command& command, const QString& url, Scenario& scenario) {
    if (!scenario.epoch)
        throw Error(Core::tr("Horizons needs a scenario with an epoch."));
    for (const std::string& target : command.values("horizons")) {
        const HorizonsAnswer answer =
            askHorizons(url, qs(target), scenario.dateAt(scenario.time), ProgressBar().progress());
        std::string choices = Core::tr("“%1” could mean any of these. Ask again by number.").arg(target);
        for (const HorizonsCandidate& candidate : answer.candidates)
            choices += "\n  " + (candidate.command.leftJustified(11) + candidate.name).toStdString();
        if (!answer.table)
            throw Error(choices);
        scenario = addFromHorizons(scenario, *answer.table, ProgressBar().progress());
        printMessage(Core::tr("Added “%1”.").arg(answer.table->records[0].body.name));
    }
}

/// Without a scenario to add to, the first body starts one at its own epoch.
Scenario withSmallBodies(const Command& command, const QString& url, std::optional<Scenario> scenario) {
    for (const std::string& name : command.values("small-body")) {
        const std::string reply = fetchSmallBody(url, qs(name), ProgressBar().progress());
        Imported imported = locatingKey(name, [&] {
            return importTable(readTable(reply), scenario ? &*scenario : nullptr, false, ProgressBar().progress());
        });
        std::ranges::for_each(imported.notes, printMessage);
        scenario = std::move(imported.scenario);
    }
    return std::move(scenario).value_or(Scenario());
}

void addCatalogBodies(const Command& command, const ServiceSettings& settings, Scenario& scenario) {
    const Catalog catalog = fetchCatalog(settings, ProgressBar().progress());
    const std::vector<std::string> ids = command.has("all") ? catalog.allBodies() : catalog.majorBodies();
    for (const std::string& note : addFromCatalog(scenario, catalog, ids, ProgressBar().progress()))
        printMessage(note);
}

} // namespace

int fetchCommand(Command& command) {
    command.option({"o", "output"}, Core::tr("The scenario to write."), "OUT.json");
    command.option({"url"}, Core::tr("The service's address, in place of the one in the settings."), "BASE");
    command.option({"all"}, Core::tr("Every body, and not only the planets, dwarf planets and large moons."));
    command.option({"horizons"}, Core::tr("Ask JPL Horizons for this body, in place of the API. May be repeated."),
                   "NAME");
    command.option({"small-body"},
                   Core::tr("Ask JPL's small-body service for this orbit and its covariance. May be repeated."),
                   "NAME");
    command.option({"onto"}, Core::tr("Add the bodies to this scenario, at its epoch."), "SCENARIO");
    command.parse();
    const std::string output = command.required("output");
    ServiceSettings settings = ServiceSettings::load();
    if (command.has("url"))
        settings.apiUrl = settings.horizonsUrl = settings.smallBodyUrl = qs(command.value("url"));

    Scenario scenario = command.has("onto")       ? loadScenario(command.value("onto"))
                        : command.has("horizons") ? loadScenario("solar-system")
                                                  : emptySolarSystem();
    const Index before = scenario.bodies.size();
    if (command.has("small-body"))
        scenario = withSmallBodies(command, settings.smallBodyUrl,
                                   command.has("onto") || before > 0 ? std::optional(scenario) : std::nullopt);
    if (command.has("horizons"))
        addHorizonsBodies(command, settings.horizonsUrl, scenario);
    else if (!command.has("small-body"))
        addCatalogBodies(command, settings, scenario);
    saveScenario(scenario, output);
    const std::string summary = Core::tr("Bodies added: %1.").arg(scenario.bodies.size() - before);
    if (output == "/dev/stdout")
        printMessage(summary);
    else
        printResult(summary + "\n");
    return 0;
}

} // namespace orrery
