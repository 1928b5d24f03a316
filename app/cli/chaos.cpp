#include "app/cli/chaos.h"

#include "core/formats/csv.h"

namespace orrery {

void addChaos(Json& summary, const Chaos& chaos) {
    summary["megno"] = chaos.megno;
    summary["lyapunov_time"] = chaos.lyapunovTime ? Json(*chaos.lyapunovTime) : Json();
}

std::string chaosTable(const Chaos& chaos, const Scenario& start) {
    CsvRows rows;
    for (const char* column : {"name", "megno", "lyapunov_time"})
        rows << column;
    rows.endRow();
    for (Index row = 0; const ChaosIndicators& body : chaos.bodies)
        (rows << start.bodies[row++].name << body.megno << body.lyapunovTime.value_or(NAN)).endRow();
    return rows.text();
}

} // namespace orrery
