#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

// Every call to the operating system that the C++ library does not cover. Paths are UTF-8. A function that fails
// returns false or null, and leaves the cause in errno.

namespace orrery::os {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Like fopen, but in binary mode, and programs that this one starts do not inherit the file.
File openFile(const std::string& path, const std::string& mode);
/// A second handle on the standard output, which can be closed.
File openStandardOutput();
/// Opens a new file in `folder` for writing and reading. It has no name, so it vanishes even if the program is killed.
File openUnnamedFile(const std::string& folder);
/// Gives such a file a name that is not yet taken. Only Linux can, and not on every file system.
bool nameFile(std::FILE* file, const std::string& path);
/// Returns once what has been written is on the disk.
bool syncToDisk(std::FILE* file);
bool truncateFile(std::FILE* file, std::int64_t size);
/// Locks the file until it is closed. False only if another process holds the lock.
bool lockFile(std::FILE* file);
bool isWritable(const std::string& path);
/// Raises the limit on open files as far as it will go.
void allowManyOpenFiles();

/// Makes a Windows console show UTF-8 and obey escape codes until the program ends, as other terminals do.
void prepareTerminal();
bool standardErrorIsTerminal();
/// From now on, Ctrl-C, a termination signal or a hang-up sets `interrupted` and does not end the program. A closed
/// pipe or a full quota makes a write fail.
void catchInterruptions();
bool interrupted();

/// Where this user's programs keep what they can make again. Empty if there is no such place.
std::string cacheFolder();
std::string programPath();
std::int64_t processId();
/// Lets other threads go ahead of this one.
void lowerThreadPriority();

/// Loads a shared library for the rest of the program's life.
void* loadLibrary(const char* name);
void* symbolIn(void* library, const char* name);

} // namespace orrery::os
