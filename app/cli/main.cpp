#include "app/cli/command.h"
#include "core/base/language.h"

#ifdef ORRERY_SERVICES
#include "core/services/application.h"

#include <QCoreApplication>
#endif

namespace orrery {
namespace {

int dispatch(const std::vector<std::string>& arguments) {
    struct Entry {
        std::string name;
        std::string summary;
        int (*run)(Command&);
    };
    const std::vector<Entry> entries{
        {"run", Core::tr("Run a scenario, and write its state."), runCommand},
        {"compare", Core::tr("Run several methods, and measure their errors."), compareCommand},
        {"trust", Core::tr("Measure how long each body's position can be trusted."), trustCommand},
        {"scan", Core::tr("Run a scenario many times, with other values."), scanCommand},
        {"observe", Core::tr("List where bodies are seen from a place."), observeCommand},
        {"almanac", Core::tr("List eclipses, oppositions, risings and the like."), almanacCommand},
        {"transfer", Core::tr("Map the transfers between two bodies, and fly the cheapest."), transferCommand},
        {"fit", Core::tr("Fit an orbit, or planets and their masses, to observations."), fitCommand},
        {"risk", Core::tr("List an uncertain orbit's close approaches and chances of impact."), riskCommand},
        {"import", Core::tr("Turn a table into a scenario."), importCommand},
#ifdef ORRERY_SERVICES
        {"fetch", Core::tr("Build a scenario from the solar-system API or JPL Horizons."), fetchCommand},
#endif
        {"integrators", Core::tr("List the methods."), integratorsCommand},
        {"devices", Core::tr("List the processor and the GPUs."), devicesCommand},
        {"examples", Core::tr("List the built-in scenarios."), examplesCommand},
        {"schema", Core::tr("Print the JSON Schema of scenario files."), schemaCommand}};
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "--version" || first == "-v") {
        printResult("orrery-cli " ORRERY_VERSION "\n");
        return 0;
    }
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
    for (const Entry& entry : entries) {
        if (entry.name == first) {
            Command command(arguments, entry.summary);
            return entry.run(command);
        }
        names.push_back(entry.name);
        rows.push_back({"  " + entry.name, entry.summary});
    }
    const std::string usage = Core::tr("Usage: orrery-cli COMMAND [options]") + "\n\n" + alignedTable(rows) + "\n" +
                              Core::tr("Each command has its own --help. --version prints the version.");
    if (first.empty())
        throw Error(usage);
    if (first != "--help" && first != "-h")
        throw Error(Core::tr("“%1” is not a command. %2").arg(arguments[0], suggestion(first, names)));
    printResult(usage + "\n");
    return 0;
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    using namespace orrery;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
#ifdef ORRERY_SERVICES
    const QCoreApplication application(argc, argv);
    setUpApplication();
#else
    useLanguage();
#endif
    os::prepareTerminal();
    os::catchInterruptions();
    try {
        return dispatch(arguments);
    } catch (const Error& error) {
        printMessage(std::string("orrery-cli: ") + error.what());
        return static_cast<int>(error.cause());
    } catch (const std::bad_alloc&) {
        printMessage("orrery-cli: " + Core::tr("There is not enough memory."));
        return static_cast<int>(Error::Cause::outside);
    }
}
