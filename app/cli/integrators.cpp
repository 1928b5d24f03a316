#include "app/cli/command.h"
#include "core/io/json.h"
#include "core/run/simulation.h"

namespace orrery {

int integratorsCommand(Command& command) {
    command.option({"json"}, Command::tr("Print the result as JSON."));
    command.option({"cloth"}, Command::tr("List the methods for cloth, and not those for gravity."));
    command.parse();
    Scenario kind;
    kind.isCloth = command.has("cloth");
    QJsonArray list;
    QList<QStringList> rows;
    for (const MethodInfo& method : methodsFor(kind)) {
        list.append(QJsonObject{{"id", qs(method.id)},
                                {"name", qs(method.label)},
                                {"order", method.order},
                                {"adaptive", method.adaptive},
                                {"symplectic", method.symplectic},
                                {"reversible", method.reversible}});
        rows.push_back({qs(method.id), qs(method.label), qs(describeTraits(method))});
    }
    printResult(command.has("json") ? QJsonDocument(list).toJson().toStdString() : alignedTable(rows));
    return 0;
}

} // namespace orrery
