#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace orrery {

/// Holds the files that a test writes, until the test ends.
class ScratchFolder : public QTemporaryDir {
public:
    QString write(const QString& name, const QByteArray& content) const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            throw std::runtime_error("Cannot write a test's file.");
        return file.fileName();
    }
};

template <class T, class... More>
QByteArray bytesOf(T value, More... more) {
    return (QByteArray(reinterpret_cast<const char*>(&value), sizeof value) += ... += bytesOf(more));
}

} // namespace orrery
