#include "core/base/system.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <random>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <pthread/qos.h>
#endif

namespace orrery::os {
namespace {

std::atomic<bool> stopAsked = false;

std::string unusedNameIn(const std::string& folder) {
    return folder + "/.orrery-" + std::to_string(std::random_device()());
}

} // namespace

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int which) {
            stopAsked = true;
            std::signal(which, SIG_DFL); // a second signal ends the program at once
        });
    }
#ifndef _WIN32
    if (std::signal(SIGHUP, [](int) { stopAsked = true; }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN); // the program was started by nohup
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool interrupted() {
    return stopAsked;
}

std::string cacheFolder() {
    for (const auto& [variable, below] :
         {std::pair("XDG_CACHE_HOME", ""), std::pair("LOCALAPPDATA", ""), std::pair("HOME", "/.cache")})
        // NOLINTNEXTLINE(concurrency-mt-unsafe)
        if (const char* folder = std::getenv(variable); folder && std::filesystem::path(folder).is_absolute())
            return std::string(folder) + below;
    return {};
}

#ifdef _WIN32

namespace {

std::wstring wide(const std::string& text) {
    return std::filesystem::path(std::u8string(text.begin(), text.end())).wstring();
}

#if defined(__MINGW32__) && defined(__x86_64__)
/// Windows starts each thread with long double rounded to 53 bits. It calls what this section lists as a thread starts.
[[gnu::used, gnu::section(".CRT$XLF")]] const PIMAGE_TLS_CALLBACK useFullPrecision = [](void*, DWORD, void*) {
    __asm__ volatile("fninit");
};
#endif

HANDLE handleOf(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

File createFile(const std::string& path, int flags, const char* mode) {
    const int descriptor = _wopen(wide(path).c_str(), flags | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, 0666);
    return File(descriptor < 0 ? nullptr : _fdopen(descriptor, mode));
}

} // namespace

File openFile(const std::string& path, const std::string& mode) {
    // Not every C library for Windows knows the mode "x".
    return mode == "wx" ? createFile(path, _O_WRONLY, "wb")
                        : File(_wfopen(wide(path).c_str(), wide(mode + "bN").c_str()));
}

File openStandardOutput() {
    const int descriptor = _dup(_fileno(stdout));
    _setmode(descriptor, _O_BINARY);
    return File(_fdopen(descriptor, "wb"));
}

File openUnnamedFile(const std::string& folder) {
    return createFile(unusedNameIn(folder), _O_RDWR | _O_TEMPORARY, "w+b");
}

bool nameFile(std::FILE* /*file*/, const std::string& /*path*/) {
    errno = ENOTSUP;
    return false;
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool truncateFile(std::FILE* file, std::int64_t size) {
    return _chsize_s(_fileno(file), size) == 0;
}

bool lockFile(std::FILE* file) {
    // A lock here keeps readers out too, so it is put on a byte far past the end.
    return LockFile(handleOf(file), 0, MAXLONG, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool isWritable(const std::string& path) {
    return _waccess(wide(path).c_str(), 2) == 0;
}

void allowManyOpenFiles() {
    _setmaxstdio(2048);
}

void prepareTerminal() {
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); }); // the console outlives the program
    if (DWORD mode = 0; GetConsoleMode(handleOf(stderr), &mode) != 0)
        SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    _setmode(_fileno(stdout), _O_BINARY); // results have the same bytes on every system
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stderr), &mode) != 0;
}

std::string programPath() {
    std::wstring path(1 << 15, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    const std::u8string text = std::filesystem::path(path).u8string();
    return {text.begin(), text.end()};
}

std::int64_t processId() {
    return GetCurrentProcessId();
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void* loadLibrary(const char* name) {
    return LoadLibraryA(name);
}

void* symbolIn(void* library, const char* name) {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

#else

File openFile(const std::string& path, const std::string& mode) {
    return File(std::fopen(path.c_str(), (mode + "e").c_str()));
}

File openStandardOutput() {
    return File(fdopen(dup(STDOUT_FILENO), "w"));
}

File openUnnamedFile(const std::string& folder) {
#ifdef O_TMPFILE
    if (const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666); descriptor >= 0)
        return File(fdopen(descriptor, "w+"));
#endif
    // NFS and macOS have no O_TMPFILE.
    const std::string path = unusedNameIn(folder);
    File file = openFile(path, "w+x");
    if (file)
        unlink(path.c_str());
    return file;
}

bool nameFile(std::FILE* file, const std::string& path) {
    const std::string link = "/proc/self/fd/" + std::to_string(fileno(file));
    return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool truncateFile(std::FILE* file, std::int64_t size) {
    return ftruncate(fileno(file), size) == 0;
}

bool lockFile(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool isWritable(const std::string& path) {
    return access(path.c_str(), W_OK) == 0;
}

void allowManyOpenFiles() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

void prepareTerminal() {}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string programPath() {
#ifdef __APPLE__
    std::uint32_t size = 1 << 15;
    std::string path(size, '\0');
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.c_str() : "";
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::int64_t processId() {
    return getpid();
}

void lowerThreadPriority() {
#ifdef __APPLE__
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#else
    // On Linux this applies to the calling thread and to the threads that it starts.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 6);
#endif
}

void* loadLibrary(const char* name) {
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
}

void* symbolIn(void* library, const char* name) {
    return dlsym(library, name);
}

#endif

} // namespace orrery::os
