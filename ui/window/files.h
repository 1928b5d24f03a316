#pragma once

#include "ui/document/recovery.h"

class QWidget;

namespace orrery {

/// Opening and saving, all off the window's thread.
class FileKeeper : public QObject {
public:
    enum class Content { start, run };

    FileKeeper(Document& document, QWidget* window, std::function<void()> onNewPath);

    /// Empty until the scenario has a file.
    const QString& path() const { return m_path; }

    /// Asks about unsaved changes, and then calls `proceed`, unless the user cancels or the save fails.
    void whenSafe(const std::function<void()>& proceed);
    /// A path or an example. `then` follows a success; by default it plays an example.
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

    Recovery& recovery() { return m_recovery; }
    /// Offers the work of an Orrery that ended without closing. False if there is none.
    bool offerRecovery();

private:
    void setPath(const QString& path);
    static void remember(const QString& path);

    Document& m_document;
    QWidget* m_window;
    std::function<void()> m_onNewPath;
    Recovery m_recovery{m_document};
    QString m_path;
    Content m_content = Content::start;
    int m_saving = 0, m_revision = 0, m_opening = 0;
};

} // namespace orrery
