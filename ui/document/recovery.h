#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>

namespace orrery {

/// The file that a scenario belongs to.
struct Origin {
    /// Empty until it has one.
    QString path;
    bool holdsRun = false;
    /// As `stampOf` gave it when the file was last read or written.
    QString stamp = {};
};

/// It changes whenever the file does, and is empty if there is none.
QString stampOf(const QString& path);

/// Keeps unsaved work, with the run as it stands, where it can be found after a crash.
class Recovery : public QObject {
public:
    /// The autosave of an Orrery that ended without closing. While this object lives, no other window is offered it.
    struct Orphan {
        QString path;
        QDateTime saved;
        Origin origin;
        /// The name of its file, or else its own.
        QString title;
        std::shared_ptr<QLockFile> lock;
    };

    Recovery(Document& document, const Origin& origin);
    ~Recovery() override;

    /// Happens every half minute while there are unsaved changes.
    void autosave();
    static std::optional<Orphan> findOrphan();
    /// Opens the run where it stood, and calls `then`. A reset still returns to its start.
    void recover(const Orphan& orphan, const std::function<void()>& then);
    static void discard(const Orphan& orphan);

private:
    Document& m_document;
    const Origin& m_origin;
    QString m_path;
    QLockFile m_lock; // held for as long as this window lives
    /// The time at which the run was last kept, unless there has been an edit since.
    std::optional<double> m_keptAt;
    bool m_saving = false;
};

} // namespace orrery
