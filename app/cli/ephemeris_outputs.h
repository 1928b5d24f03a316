#pragma once

#include "app/cli/outputs.h"

namespace orrery {

/// The files of `run --spk` and `--oem`.
class EphemerisOutputs {
public:
    /// Throws if they are asked for, and this run cannot give them.
    EphemerisOutputs(const Command& command, const Scenario& scenario, double until);

    /// If they cannot be made, it leaves the files as they were, and throws.
    void write(Outputs& outputs, double reached) const;

private:
    const Scenario& m_scenario;
    std::vector<Index> m_rows;
};

} // namespace orrery
