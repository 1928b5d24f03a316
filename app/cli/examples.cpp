#include "core/io/examples.h"
#include "app/cli/command.h"

namespace orrery {

int examplesCommand(Command& command) {
    command.parse();
    for (const Example& example : examples())
        printResult(qs(example.id).leftJustified(20).toStdString() + example.title + "\n");
    return 0;
}

} // namespace orrery
