#pragma once

#include "core/base/error.h"
#include "core/base/system.h"

namespace orrery {

namespace limits {
inline constexpr std::int64_t fileBytes = 2'000'000'000;
} // namespace limits

/// Throws if the file cannot be read, or is past the size limit.
std::string readFile(const std::string& path);
/// A user's text as UTF-8. Throws if the bytes are not Unicode text.
std::string decodeText(std::string_view bytes);
/// Whether two paths lead to one ordinary file, or would once it is written.
bool isSameFile(const std::string& first, const std::string& second);

/// Whether the path is the standard output, a pipe or a device, which can be written to but not replaced.
bool isStream(const std::string& path);
/// Opens such a path for writing.
os::File openStream(const std::string& path);

/// Throws the message for a file that cannot be written.
[[noreturn]] void refuseWrite(const std::string& path, const std::error_code& cause = {errno, std::generic_category()});

/// Writes a file atomically. The bytes go to a draft that has no name, and `commit` puts it in the place of the old
/// file. So a failure or a kill leaves the folder as it was. A symbolic link is followed, and a stream is written to
/// directly.
class OutputFile {
public:
    explicit OutputFile(std::string path);

    void write(std::string_view bytes);
    void commit();

private:
    void replaceTarget();
    void require(bool succeeded) const;

    std::string m_path;
    std::string m_target; // where the path leads; empty for a stream, and after `commit`
    os::File m_file;
};

void writeFile(const std::string& path, std::string_view bytes);

enum class FileAccess { read, write };
using FileObserver = std::function<void(const std::string& path, FileAccess)>;
/// From now on, `readFile` and `OutputFile` call the observer before they open a file, and it may throw to forbid that.
/// Call this before any other thread starts.
void observeFiles(FileObserver observer);

} // namespace orrery
