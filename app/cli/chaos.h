#pragma once

#include "core/formats/json_output.h"
#include "core/studies/chaos.h"

namespace orrery {

// What `run` says of chaos.
void addChaos(Json& summary, const Chaos& chaos);
/// name,megno,lyapunov_time
std::string chaosTable(const Chaos& chaos, const Scenario& start);

} // namespace orrery
