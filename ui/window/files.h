#pragma once

#include "ui/document/document.h"

#include <QLockFile>

class QWidget;

namespace orrery {

/// Opening, saving and autosaving, all off the window's thread.
class FileKeeper : public QObject {
public:
    enum class Content { start, run };

    FileKeeper(Document& document, QWidget* window);
    ~FileKeeper() override;

    /// Asks about unsaved changes, and then calls `proceed`, unless the user cancels or the save fails.
    void whenSafe(const std::function<void()>& proceed);
    /// A path or an example. `then` follows a success; by default it starts the run.
    void open(const QString& source, const std::function<void()>& then = {}, const Jobs::Failure& failed = {});
    /// A scenario is opened, and anything else is imported.
    void openOrImport(const QString& path);
    void importFile(const QString& path);
    void newScenario(const Units& units);

    void save(const std::function<void()>& then = {});
    void saveAs(Content content, const std::function<void()>& then = {});
    void saveTo(const QString& path, Content content, const std::function<void()>& then = {});
    bool isSaving() const { return m_saving > 0; }
    static QStringList recent();

    /// Happens every half minute while there are unsaved changes.
    void autosave();
    /// Offers the work of an Orrery that ended without closing. False if there is none.
    bool offerRecovery();

private:
    void remember(const QString& path);
    void dropAutosave();

    Document& m_document;
    QWidget* m_window;
    Content m_content = Content::start;
    QString m_autosavePath;
    QLockFile m_lock; // held for as long as this window lives
    bool m_changedSinceAutosave = false;
    int m_saving = 0, m_revision = 0, m_opening = 0;
};

} // namespace orrery
