#pragma once

#include "app/cli/command.h"

namespace orrery {

/// Writes scripts beside the scan's table that run the same command as a job array and merge its shards, and submits
/// them.
void submitToSlurm(const Command& scan, std::int64_t runs);

} // namespace orrery
