#include "core/io/files.h"

#include "core/model/scenario.h"

#include <QFileInfo>
#include <QTextStream>

namespace orrery {
namespace {

/// The shell may have sent it to a file, which must not be replaced.
constexpr QStringView standardOutput = u"/dev/stdout";

bool isStream(const QString& path) {
    return path == standardOutput || (QFileInfo::exists(path) && !QFileInfo(path).isFile());
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Core::tr("cannot be read: %1").arg(file.errorString().toStdString()),
                    QFileInfo(path).isFile() ? Error::Cause::outside : Error::Cause::badInput);
    const auto refuseIfLarge = [](qint64 size) {
        if (size > limits::fileBytes)
            throw Error(Core::tr("is larger than the limit of %1 MB.").arg(limits::fileBytes / 1'000'000));
    };
    refuseIfLarge(file.size());
    QByteArray bytes = file.read(file.size());
    for (QByteArray more; !(more = file.read(1 << 20)).isEmpty();)
        refuseIfLarge(bytes.append(more).size()); // a pipe has no size
    return bytes;
}

std::string decodeText(const QByteArray& bytes) {
    const QString text = QTextStream(bytes).readAll();
    for (const QChar sign : {QChar(QChar::ReplacementCharacter), QChar(QChar::Null)})
        if (const qsizetype at = text.indexOf(sign); at >= 0)
            throw Error(
                Core::tr("line %1 is not UTF-8 text. Save the file as UTF-8; a spreadsheet calls that “CSV UTF-8”.")
                    .arg(QStringView(text).left(at).count(u'\n') + 1));
    return text.toStdString();
}

OutputFile::OutputFile(const QString& path)
    : m_file(path), m_stream(path), m_target(isStream(path) ? static_cast<QFileDevice&>(m_stream) : m_file) {
    if (!(path == standardOutput ? m_stream.open(stdout, QIODevice::WriteOnly) : m_target.open(QIODevice::WriteOnly)))
        fail();
}

void OutputFile::write(std::string_view bytes) {
    if (m_target.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail();
}

void OutputFile::commit() {
    if (!m_target.flush() || (m_file.isOpen() && !m_file.commit()))
        fail();
}

void OutputFile::fail() const {
    throw Error(
        Core::tr("%1 cannot be written: %2").arg(m_file.fileName().toStdString(), m_target.errorString().toStdString()),
        Error::Cause::outside);
}

void writeFile(const QString& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace orrery
