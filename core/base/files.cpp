#include "core/base/files.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <filesystem>
#include <random>

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// This counts as a stream even when the shell has redirected it to an ordinary file.
constexpr std::string_view standardOutput = "/dev/stdout";

std::string lastFailure() {
    return std::generic_category().message(errno);
}

/// The absolute path without symbolic links, even if the last link leads to a file that does not exist yet.
std::string followingLinks(const std::string& path) {
    constexpr int mostLinks = 40; // as in Linux; more must be a loop
    std::error_code failure;
    fs::path real = fs::absolute(path, failure);
    for (int links = 0; links < mostLinks && fs::is_symlink(real, failure); ++links)
        real = real.parent_path() / fs::read_symlink(real, failure);
    real = fs::weakly_canonical(real, failure);
    return failure ? path : real.string();
}

bool copyToDisk(std::FILE* from, std::FILE* to) {
    std::rewind(from);
    std::string piece(1 << 20, '\0');
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), from))
        if (std::fwrite(piece.data(), 1, count, to) != count)
            return false;
    return std::ferror(from) == 0 && os::syncToDisk(to);
}

FileObserver& fileObserver() {
    static FileObserver installed = [](const std::string&, FileAccess) {};
    return installed;
}

} // namespace

void refuseWrite(const std::string& path, const std::error_code& cause) {
    throw Error(Core::tr("%1 cannot be written: %2").arg(path, cause.message()), Error::Cause::outside);
}

void observeFiles(FileObserver observer) {
    fileObserver() = std::move(observer);
}

std::string readFile(const std::string& path) {
    fileObserver()(path, FileAccess::read);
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
    const os::File file = os::openFile(path, "r");
    if (!file)
        refuse();

    std::string bytes, piece(1 << 16, '\0');
    bytes.reserve(size + piece.size()); // the JSON parser needs spare room at the end
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get()))
        refuseIfLarge(std::ssize(bytes.append(piece, 0, count))); // the size of a pipe is not known beforehand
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

bool isStream(const std::string& path) {
    std::error_code ignored;
    return path == standardOutput || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored));
}

os::File openStream(const std::string& path) {
    return path == standardOutput ? os::openStandardOutput() : os::openFile(path, "w");
}

OutputFile::OutputFile(std::string path) : m_path(std::move(path)) {
    fileObserver()(m_path, FileAccess::write);
    if (isStream(m_path)) {
        m_file = openStream(m_path);
    } else {
        m_target = followingLinks(m_path);
        require(os::isWritable(m_target) || (errno == ENOENT && !m_path.empty()));
        m_file = os::openUnnamedFile(fs::path(m_target).parent_path().string());
    }
    require(m_file != nullptr);
}

void OutputFile::write(std::string_view bytes) {
    require(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) == bytes.size());
}

void OutputFile::commit() {
    if (m_target.empty())
        return require(std::fflush(m_file.get()) == 0);
    require(os::syncToDisk(m_file.get()));
    if (!os::nameFile(m_file.get(), m_target))
        replaceTarget();
    m_target.clear();
}

/// Only a file with a name can replace another, so the draft gets one for a moment.
void OutputFile::replaceTarget() {
    const std::string draft =
        fs::path(m_target).replace_filename(".orrery-" + std::to_string(std::random_device()())).string();
    const bool named = os::nameFile(m_file.get(), draft);
    os::File copy = named ? nullptr : os::openFile(draft, "wx");
    require(named || copy);
    std::error_code failure;
    if (const fs::file_status old = fs::status(m_target, failure); !failure)
        fs::permissions(draft, old.permissions(), failure);
    const bool whole = named || copyToDisk(m_file.get(), copy.get());
    failure.assign(errno, std::generic_category());
    copy.reset();
    if (whole)
        fs::rename(draft, m_target, failure);
    if (whole && !failure)
        return;
    std::error_code ignored;
    fs::remove(draft, ignored);
    refuseWrite(m_path, failure);
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded)
        refuseWrite(m_path);
}

void writeFile(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace orrery
