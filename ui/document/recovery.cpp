#include "ui/document/recovery.h"

#include "core/formats/scenario_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace orrery {
namespace {

QDir autosaveFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    folder.mkpath(".");
    return folder;
}

QString runPathOf(const QString& path) {
    return path + ".run";
}

void removeAutosave(const QString& path) {
    QFile::remove(path);
    QFile::remove(runPathOf(path));
}

/// Ids count the rows of a file, so a run that has lost bodies needs those of its start back.
void matchIds(Scenario& run, const Scenario& start) {
    const auto rows = start.bodies.rowsByName();
    std::vector<bool> gone(start.bodies.size(), true);
    for (const Body& body : run.bodies) {
        if (!rows.contains(body.name))
            return;
        gone[rows.at(body.name)] = false;
    }
    BodyList matched = start.bodies;
    matched.remove(gone);
    for (Index row = 0; row < matched.size(); ++row) {
        const BodyId id = matched[row].id;
        (matched.edit(row) = run.bodies[row]).id = id;
    }
    run.bodies = matched;
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document), m_path(autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_path + ".lock") {
    m_lock.tryLock();
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &Recovery::autosave);
    tick->start(30'000);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            removeAutosave(m_path);
    });
}

Recovery::~Recovery() {
    removeAutosave(m_path);
}

void Recovery::autosave() {
    const std::pair now(m_document.revision(), m_document.playback().time());
    if (m_document.undoStack().isClean() || m_saving || std::exchange(m_saved, now) == now)
        return;
    m_saving = true;
    const auto work = [path = m_path, start = m_document.startingConditions(), run = m_document.runSaver(),
                       now](const Progress& progress) {
        const std::optional<Scenario> stands = now.second == start.time ? std::nullopt : std::optional(run());
        saveScenario(start, path.toStdString(), progress);
        if (stands)
            saveScenario(*stands, runPathOf(path).toStdString(), progress);
        else
            QFile::remove(runPathOf(path));
        return true;
    };
    const auto done = [this](bool) {
        m_saving = false;
        if (m_document.undoStack().isClean())
            removeAutosave(m_path);
    };
    m_document.jobs().run({}, this, work, done, [this](const Error& error) {
        m_saving = false;
        m_saved = {-1, 0};
        emit m_document.notice(qs(error.what()));
    });
}

std::optional<Recovery::Orphan> Recovery::findOrphan() {
    for (const QFileInfo& file : autosaveFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.absoluteFilePath() + ".lock");
        lock->setStaleLockTime(0); // stale only when its process is gone
        if (lock->tryLock())
            return Orphan{file.absoluteFilePath(), file.lastModified(), lock};
    }
    return std::nullopt;
}

void Recovery::recover(const Orphan& orphan) {
    const auto read = [path = orphan.path](const Progress& progress) {
        std::pair<Scenario, std::optional<Scenario>> both{loadScenario(path.toStdString(), progress), std::nullopt};
        if (QFile::exists(runPathOf(path))) {
            both.second = loadScenario(runPathOf(path).toStdString(), progress);
            matchIds(*both.second, both.first);
        }
        return both;
    };
    m_document.jobs().run(Ui::tr("Opening"), this, read, [this, orphan](auto both) {
        m_document.open(std::move(both.first), std::move(both.second));
        m_document.undoStack().resetClean();
        removeAutosave(m_path);
        QFile::rename(orphan.path, m_path);
        QFile::rename(runPathOf(orphan.path), runPathOf(m_path));
    });
}

void Recovery::discard(const Orphan& orphan) {
    removeAutosave(orphan.path);
}

} // namespace orrery
