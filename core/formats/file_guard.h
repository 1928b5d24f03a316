#pragma once

#include "core/base/files.h"
#include "core/model/scenario.h"

#include <mutex>

namespace orrery {

/// A file that is named on the command line. `option` is without its dashes, and empty for an operand.
struct NamedFile {
    std::string option, path;
};

/// Keeps a command from writing two outputs to one file, or an output over an input. Links and other spellings of a
/// path count as the same file. The only exceptions are the options that exist to bring a file up to date: --save over
/// the scenario, --output over --onto, and --checkpoint over itself.
class FileGuard {
public:
    /// Throws if any two of these clash.
    FileGuard(std::vector<NamedFile> outputs, std::vector<NamedFile> inputs);

    /// Throws if an output would replace a mesh, map or other file that the scenario refers to.
    void protectFilesOf(const Scenario& scenario) const;
    /// For `observeFiles`. It catches the inputs that no argument names, such as the small.in beside a big.in.
    void observe(const std::string& path, FileAccess access);

private:
    std::vector<NamedFile> m_outputs, m_inputs, m_opened;
    std::mutex m_mutex;
    std::vector<std::string> m_read;
};

} // namespace orrery
