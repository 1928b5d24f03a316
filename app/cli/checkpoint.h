#pragma once

#include "app/cli/command.h"
#include "core/run/run.h"

namespace orrery {

/// Saves the run now and then, marked with the scenario that it came from. Without --checkpoint it does nothing.
class Checkpoint {
public:
    Checkpoint(const Command& command, const Scenario& start);

    /// Returns the saved checkpoint if the file exists, and otherwise `start`. Throws if the file is of another run, so
    /// that it is not overwritten.
    Scenario latest(Scenario start, double until) const;
    bool isDue() const { return !m_path.empty() && m_watch.seconds() >= m_interval; }
    void save(const Run& run);

private:
    std::string m_path;
    std::vector<double> m_mark;
    double m_interval = 30;
    Stopwatch m_watch;
};

} // namespace orrery
