#pragma once

#include "core/base/files.h"
#include "core/services/application.h"

#include <QDir>
#include <QTemporaryDir>

/// Keeps a test program, and the programs that it starts, away from the user's settings, cache, language and key.
class ScratchHome {
public:
    ScratchHome() {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            qputenv(name, m_folder.filePath(name).toUtf8());
        qunsetenv("ORRERY_API_KEY");
        qunsetenv("LANGUAGE");
        qputenv("LC_ALL", "C.UTF-8");
    }

private:
    QTemporaryDir m_folder;
};

inline QString sourceFile(const QString& path) {
    return ORRERY_SOURCE_DIR "/" + path;
}

inline std::string textIn(const QString& path) {
    return orrery::readFile(path.toStdString());
}

/// The Error that `work` throws, as its exit status and message, such as "2: no such key"; empty if there is none.
inline std::string failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const orrery::Error& error) {
        return std::to_string(static_cast<int>(error.cause())) + ": " + error.what();
    }
    return {};
}
