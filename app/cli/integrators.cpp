#include "app/cli/command.h"
#include "core/formats/json_output.h"
#include "core/run/simulation.h"

namespace orrery {

int integratorsCommand(Command& command) {
    command.option({"json"}, Core::tr("Print the result as JSON."));
    command.option({"cloth"}, Core::tr("List the methods for cloth, and not those for gravity."));
    command.parse();
    const Scenario kind = command.has("cloth") ? Scenario{.kind = Cloth()} : Scenario();
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const MethodInfo& method : methodsFor(kind)) {
        list.push_back(Json{{"id", method.id},
                            {"name", method.label},
                            {"order", method.order},
                            {"adaptive", method.adaptive},
                            {"symplectic", method.symplectic},
                            {"reversible", method.reversible}});
        rows.push_back({method.id, method.label, describeTraits(method)});
    }
    printResult(command.has("json") ? jsonText(list, 4) + "\n" : alignedTable(rows));
    return 0;
}

} // namespace orrery
