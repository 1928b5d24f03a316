#include "core/base/files.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <random>
#include <unistd.h>

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// The shell may have sent it to a file, which must not be replaced.
constexpr std::string_view standardOutput = "/dev/stdout";

std::string lastFailure() {
    return std::generic_category().message(errno);
}

bool isStream(const std::string& path) {
    std::error_code ignored;
    return path == standardOutput || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored));
}

std::string followingLinks(const std::string& path) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
    return failure ? path : real.string();
}

} // namespace

std::string readFile(const std::string& path) {
    std::error_code notRegular;
    const auto size = static_cast<std::int64_t>(fs::file_size(path, notRegular));
    const auto refuse = [&] {
        throw Error(Core::tr("cannot be read: %1").arg(lastFailure()),
                    notRegular ? Error::Cause::badInput : Error::Cause::outside);
    };
    const auto refuseIfLarge = [](std::int64_t bytes) {
        if (bytes > limits::fileBytes)
            throw Error(Core::tr("is larger than the limit of %1 MB.").arg(limits::fileBytes / 1'000'000));
    };
    refuseIfLarge(size);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file)
        refuse();

    std::string bytes, piece(1 << 16, '\0');
    bytes.reserve(size + piece.size()); // with room for a parser's padding
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get()))
        refuseIfLarge(std::ssize(bytes.append(piece, 0, count))); // a pipe has no size
    if (std::ferror(file.get()) != 0)
        refuse();
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const auto size = static_cast<std::int32_t>(bytes.size());
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    std::string text;
    icu::UnicodeString(bytes.data() + mark, size - mark, encoding ? encoding : "UTF-8").toUTF8String(text);
    if (const std::size_t at = std::min(text.find("\ufffd"), text.find('\0')); at != std::string::npos)
        throw Error(Core::tr("line %1 is not UTF-8 text. Save the file as UTF-8; a spreadsheet calls that “CSV UTF-8”.")
                        .arg(std::ranges::count(std::string_view(text).substr(0, at), '\n') + 1));
    return text;
}

bool isSameFile(const std::string& first, const std::string& second) {
    std::error_code ignored;
    return !isStream(first) && !isStream(second) &&
           (fs::equivalent(first, second, ignored) || followingLinks(first) == followingLinks(second));
}

OutputFile::OutputFile(std::string path) : m_path(std::move(path)) {
    if (isStream(m_path)) {
        m_file.reset(m_path == standardOutput ? fdopen(dup(STDOUT_FILENO), "wb") : std::fopen(m_path.c_str(), "wbe"));
        require(m_file != nullptr);
        return;
    }
    m_target = followingLinks(m_path);
    struct stat old {};
    const bool replaces = stat(m_target.c_str(), &old) == 0;
    require(replaces ? access(m_target.c_str(), W_OK) == 0 : errno == ENOENT && !m_path.empty());
    const std::string draft = fs::path(m_target).replace_filename(".orrery-" + std::to_string(std::random_device()()));
    m_file.reset(std::fopen(draft.c_str(), "wbxe"));
    require(m_file != nullptr);
    m_draft = draft;
    if (replaces)
        fchmod(fileno(m_file.get()), old.st_mode);
}

OutputFile::~OutputFile() {
    if (!m_draft.empty())
        std::remove(m_draft.c_str());
}

void OutputFile::write(std::string_view bytes) {
    require(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) == bytes.size());
}

void OutputFile::commit() {
    require(std::fflush(m_file.get()) == 0);
    if (m_draft.empty())
        return;
    require(fdatasync(fileno(m_file.get())) == 0 && std::rename(m_draft.c_str(), m_target.c_str()) == 0);
    m_draft.clear();
}

void OutputFile::require(bool succeeded) const {
    if (succeeded)
        return;
    const std::string cause = lastFailure();
    throw Error(Core::tr("%1 cannot be written: %2").arg(m_path, cause), Error::Cause::outside);
}

void writeFile(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace orrery
