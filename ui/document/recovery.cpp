#include "ui/document/recovery.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace orrery {
namespace {

QDir autosaveFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    folder.mkpath(".");
    return folder;
}

QString originPathOf(const QString& path) {
    return path + ".origin";
}

void removeAutosave(const QString& path) {
    QFile::remove(path);
    QFile::remove(originPathOf(path));
}

} // namespace

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString();
}

Recovery::Recovery(Document& document, const Origin& origin)
    : m_document(document), m_origin(origin),
      m_path(autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_path + ".lock") {
    m_lock.tryLock();
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &Recovery::autosave);
    tick->start(30'000);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { m_keptAt.reset(); });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            removeAutosave(m_path);
    });
}

Recovery::~Recovery() {
    removeAutosave(m_path);
}

void Recovery::autosave() {
    const double now = m_document.playback().time();
    if (m_document.undoStack().isClean() || m_saving || std::exchange(m_keptAt, now) == now)
        return;
    m_saving = true;
    const bool hasRun = m_origin.holdsRun || now != m_document.playback().course().legs.back().start->time;
    const auto work = [path = m_path, save = m_document.saver(hasRun), origin = m_origin,
                       name = qs(excerpt(m_document.settings().name))](const Progress& progress) {
        save(path.toStdString(), progress);
        QSettings note(originPathOf(path), QSettings::IniFormat);
        note.setValue("path", origin.path);
        note.setValue("run", origin.holdsRun);
        note.setValue("stamp", origin.stamp);
        note.setValue("title", origin.path.isEmpty() ? name : QFileInfo(origin.path).fileName());
        return true;
    };
    const auto done = [this](bool) {
        m_saving = false;
        if (m_document.undoStack().isClean())
            removeAutosave(m_path);
    };
    m_document.jobs().run({}, this, work, done, [this](const Error& error) {
        m_saving = false;
        m_keptAt.reset();
        emit m_document.notice(qs(error.what()));
    });
}

std::optional<Recovery::Orphan> Recovery::findOrphan() {
    for (const QFileInfo& file : autosaveFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.absoluteFilePath() + ".lock");
        lock->setStaleLockTime(0); // stale only when its process is gone
        if (!lock->tryLock())
            continue;
        const QSettings note(originPathOf(file.absoluteFilePath()), QSettings::IniFormat);
        return Orphan{file.absoluteFilePath(),
                      file.lastModified(),
                      {note.value("path").toString(), note.value("run").toBool(), note.value("stamp").toString()},
                      note.value("title").toString(),
                      lock};
    }
    return std::nullopt;
}

void Recovery::recover(const Orphan& orphan, const std::function<void()>& then) {
    const auto read = [path = orphan.path](const Progress& progress) { return loadWork(path.toStdString(), progress); };
    m_document.jobs().run(Ui::tr("Opening"), this, read, [this, orphan, then](Work work) {
        m_document.open(std::move(work));
        m_document.undoStack().resetClean();
        removeAutosave(m_path);
        QFile::rename(orphan.path, m_path);
        QFile::rename(originPathOf(orphan.path), originPathOf(m_path));
        then();
    });
}

void Recovery::discard(const Orphan& orphan) {
    removeAutosave(orphan.path);
}

} // namespace orrery
