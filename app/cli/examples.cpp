#include "core/io/examples.h"
#include "app/cli/command.h"

namespace orrery {

int examplesCommand(Command& command) {
    command.parse();
    QList<QStringList> rows;
    for (const Example& example : examples())
        rows.push_back({qs(example.id), qs(example.title)});
    printResult(alignedTable(rows));
    return 0;
}

} // namespace orrery
