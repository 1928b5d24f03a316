#include "app/cli/sky_command.h"

namespace orrery {

void declareSkyScenario(Command& command) {
    command.takesOperand("SCENARIO", Core::tr("A scenario file, or the name of an example."));
    command.option({"csv"}, Core::tr("Write the table to this file."), "F.csv");
    command.option({"integrator"}, Core::tr("The method, in place of the file's."), "ID");
    command.option({"step"}, Core::tr("The step, in place of the file's."), "DT");
    command.option({"set"}, Core::tr("Change any value by its path, such as bodies.Mars.orbit.e=0.3. May be repeated."),
                   "KEY=VALUE");
    command.option({"threads"}, Core::tr("How many threads to use. The result does not depend on it."), "N");
}

void declareSite(Command& command) {
    command.option(
        {"from"}, Core::tr("An observatory's code, a town, LONGITUDE,LATITUDE,HEIGHT, the same with @BODY, or a body."),
        "SITE");
    command.option({"start"}, Core::tr("The first date. It is UTC unless it ends in TDB."), "DATE");
    command.option({"stop"}, Core::tr("The last date."), "DATE");
}

SkyOptions skyOptionsOf(const Command& command, const Names& names) {
    SkyOptions options;
    for (const std::string& name : names)
        options[name] = command.values(name);
    return options;
}

void printNotes(const Names& notes) {
    for (const std::string& note : notes)
        printMessage(note);
}

TableOutput::TableOutput(const Command& command) {
    if (command.has("csv"))
        m_file.emplace(command.value("csv"));
}

void TableOutput::write(const std::function<void(const TextSink&)>& table) {
    table([&](std::string_view text) {
        reportProgress([](double) { return !interrupted(); }, 1);
        m_file ? m_file->write(text) : printResult(text);
    });
    if (m_file)
        m_file->commit();
}

} // namespace orrery
