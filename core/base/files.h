#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <cstdio>
#include <memory>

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

/// A file that appears whole on `commit`, or else leaves what was there. A pipe or device is written to directly.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    void require(bool succeeded) const;

    std::string m_path;
    std::string m_target, m_draft; // both empty for a pipe or device
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, std::fclose};
};

void writeFile(const std::string& path, std::string_view bytes);

} // namespace orrery
