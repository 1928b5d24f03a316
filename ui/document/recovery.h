#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>

namespace orrery {

/// Keeps unsaved work, with the run as it stands, where it can be found after a crash.
class Recovery : public QObject {
public:
    /// What an Orrery left that ended without closing. Nobody else is offered it while this lives.
    struct Orphan {
        QString path;
        QDateTime saved;
        std::shared_ptr<QLockFile> lock;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Happens every half minute while there are unsaved changes.
    void autosave();
    static std::optional<Orphan> findOrphan();
    /// Opens the run where it stood. A reset still returns to its start.
    void recover(const Orphan& orphan);
    static void discard(const Orphan& orphan);

private:
    Document& m_document;
    QString m_path;
    QLockFile m_lock;                      // held for as long as this window lives
    std::pair<int, double> m_saved{-1, 0}; // the revision and the time
    bool m_saving = false;
};

} // namespace orrery
