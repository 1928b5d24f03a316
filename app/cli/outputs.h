#pragma once

#include "app/cli/command.h"

namespace orrery {

/// The files that a command was asked for. All are opened first, so that a long run does not end at a path that cannot
/// be written; and one that fails later costs none of the others.
class Outputs {
public:
    Outputs(const Command& command, const std::vector<std::string>& options);

    /// Does nothing if the option was not given, or its file has failed.
    void write(const std::string& option, const std::function<void(OutputFile&)>& work);
    /// Any other writing whose failure is to be reported at the end. False if it failed.
    bool attempt(const std::function<void()>& work);
    bool isWanted(const std::string& option) const { return m_files.contains(option); }
    /// Leaves the file as it was.
    void abandon(const std::string& option) { m_files.erase(option); }
    bool hasFailed() const { return !m_failures.empty(); }

    void commit();
    /// Throws all that has failed, if anything has.
    void reportFailures() const;

private:
    std::map<std::string, OutputFile> m_files;
    std::vector<std::string> m_failures;
};

} // namespace orrery
