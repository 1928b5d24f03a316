#pragma once

#include "app/cli/command.h"

namespace orrery {

/// The output files of a command. All are opened at the start, so that a path that cannot be written is found before a
/// long run. If one fails later, the others are still written.
class Outputs {
public:
    Outputs(const Command& command, const std::vector<std::string>& options);

    /// Does nothing if the option was not given, or its file has failed.
    void write(const std::string& option, const std::function<void(OutputFile&)>& work);
    /// Runs other work that writes. If the disk fails, this returns false and keeps the error for `reportFailures`.
    bool attempt(const std::function<void()>& work);
    bool isWanted(const std::string& option) const { return m_files.contains(option); }
    /// Leaves the file as it was.
    void abandon(const std::string& option) { m_files.erase(option); }
    bool hasFailed() const { return !m_failures.empty(); }

    void commit();
    /// Throws one error that lists every failure, if there was any.
    void reportFailures() const;

private:
    std::map<std::string, OutputFile> m_files;
    std::vector<std::string> m_failures;
};

} // namespace orrery
