#include "core/formats/examples.h"
#include "app/cli/command.h"

namespace orrery {

int examplesCommand(Command& command) {
    command.parse();
    std::vector<std::vector<std::string>> rows;
    for (const std::vector<Example>* list : {&examples(), &lessons()})
        for (const Example& example : *list)
            rows.push_back({example.id, example.title});
    printResult(alignedTable(rows));
    return 0;
}

} // namespace orrery
