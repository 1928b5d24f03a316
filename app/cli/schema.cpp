#include "app/cli/command.h"
#include "core/formats/scenario_file.h"

namespace orrery {

int schemaCommand(Command& command) {
    command.parse();
    printResult(scenarioSchema());
    return 0;
}

} // namespace orrery
