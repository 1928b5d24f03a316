#pragma once

#include "core/model/error.h"

#include <QFile>
#include <QSaveFile>
#include <QString>

namespace orrery {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text);
}

/// Throws if the file cannot be read, or is past the size limit.
QByteArray readFile(const QString& path);

/// A user's text as UTF-8. Throws if the bytes are not Unicode text.
std::string decodeText(const QByteArray& bytes);

/// A file that appears whole on `commit`, or else leaves what was there.
class OutputFile {
public:
    explicit OutputFile(const QString& path);
    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;
    QSaveFile m_file;
    QFile m_stream; // for a pipe or a device, which must be written to and not replaced
    QFileDevice& m_target;
};

void writeFile(const QString& path, std::string_view bytes);

} // namespace orrery
