#include "app/cli/command.h"
#include "core/io/language.h"

namespace orrery {
namespace {

int dispatch(const QStringList& arguments) {
    struct Entry {
        std::string name;
        QString summary;
        int (*run)(Command&);
    };
    const std::vector<Entry> entries{
        {"run", Command::tr("Run a scenario, and write its state."), runCommand},
        {"compare", Command::tr("Run several methods, and measure their errors."), compareCommand},
        {"trust", Command::tr("Measure how long each body's position can be trusted."), trustCommand},
        {"import", Command::tr("Turn a table into a scenario."), importCommand},
        {"fetch", Command::tr("Build a scenario from the solar-system API or JPL Horizons."), fetchCommand},
        {"integrators", Command::tr("List the methods."), integratorsCommand},
        {"examples", Command::tr("List the built-in scenarios."), examplesCommand},
        {"schema", Command::tr("Print the JSON Schema of scenario files."), schemaCommand}};
    const std::string first = arguments.value(0).toStdString();
    if (first == "--version" || first == "-v") {
        printResult("orrery-cli " ORRERY_VERSION "\n");
        return 0;
    }
    std::vector<std::string> names;
    QString usage = Command::tr("Usage: orrery-cli COMMAND [options]") + "\n\n";
    for (const Entry& entry : entries) {
        if (entry.name == first) {
            Command command(arguments, entry.summary);
            return entry.run(command);
        }
        names.push_back(entry.name);
        usage += "  " + qs(entry.name).leftJustified(13) + entry.summary + u'\n';
    }
    usage += u'\n' + Command::tr("Each command has its own --help. --version prints the version.");
    if (first.empty())
        throw Error(usage.toStdString());
    if (first != "--help" && first != "-h")
        throw Error(
            Command::tr("“%1” is not a command. %2").arg(arguments[0], qs(suggestion(first, names))).toStdString());
    printResult(usage.toStdString() + "\n");
    return 0;
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    using namespace orrery;
    const QCoreApplication application(argc, argv);
    setUpApplication();
    catchInterruptions();
    try {
        return dispatch(QCoreApplication::arguments().mid(1));
    } catch (const Error& error) {
        printMessage(std::string("orrery-cli: ") + error.what());
        return static_cast<int>(error.cause());
    } catch (const std::bad_alloc&) {
        printMessage("orrery-cli: " + Core::tr("There is not enough memory."));
        return static_cast<int>(Error::Cause::outside);
    }
}
