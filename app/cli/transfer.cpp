#include "app/cli/sky_command.h"
#include "core/formats/json_output.h"

namespace orrery {
namespace {

void declareTransferOptions(Command& command) {
    command.option({"from"}, Core::tr("The body to leave."), "BODY");
    command.option({"to"}, Core::tr("The body to reach."), "BODY");
    command.option({"depart"}, Core::tr("The first and last date of departure. They are UTC unless they end in TDB."),
                   "A..B");
    command.option({"flight"}, Core::tr("The shortest and longest flight. By default, a range about Hohmann's."),
                   "A..B");
    command.option({"every"}, Core::tr("The step of both."), "DT");
    command.option({"revolutions"}, Core::tr("The most full turns that an arc may make; 0 by default."), "N");
    command.option({"o", "output"}, Core::tr("Fly the cheapest transfer, and write it as a scenario."), "OUT.json");
    command.option({"parking"},
                   Core::tr("The height of the orbit that the craft leaves. By default, a twentieth of the radius."),
                   "HEIGHT");
    command.option({"pass"}, Core::tr("How near it passes to the destination's centre. By default, three radii."),
                   "DISTANCE");
    command.option({"capture"}, Core::tr("Add a burn there, into a circular orbit."));
    command.option({"json"}, Core::tr("Print the result as JSON."));
    declareSkyScenario(command);
}

} // namespace

int transferCommand(Command& command) {
    declareTransferOptions(command);
    command.parse();
    if (command.has("parking") || command.has("pass") || command.has("capture"))
        command.required("output");
    const Scenario scenario = command.scenario();
    TableOutput table(command);
    if (command.has("output"))
        const OutputFile probe(command.value("output"));
    const SkyOptions options =
        skyOptionsOf(command, {"from", "to", "depart", "flight", "every", "revolutions", "parking", "pass", "capture"});
    TransferAnswer answer = transferMap(scenario, options, ProgressBar().progress());
    printNotes(answer.notes);
    if (command.has("csv"))
        table.write([&](const TextSink& sink) { writePorkchop(sink, answer.map, scenario); });
    if (command.has("output"))
        saveScenario(flyCheapest(answer, scenario, options, ProgressBar().progress()).scenario,
                     command.value("output"));

    Json json;
    for (const auto& [key, value] : transferSummary(answer, scenario))
        json[key] = toJson(value);
    const std::string summary = command.has("json") ? jsonText(json) : describeTransfer(answer, scenario);
    if (command.value("csv") == "/dev/stdout" || command.value("output") == "/dev/stdout")
        printMessage(summary);
    else
        printResult(summary + "\n");
    return 0;
}

} // namespace orrery
