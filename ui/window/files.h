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
    const QString& path() const { return m_origin.path; }

    /// Asks about unsaved changes, and then calls `proceed`, unless the user cancels or the save fails.
    void whenSafe(const std::function<void()>& proceed);
    /// A path or an example. `then` follows a success; by default it plays an example.
    void open(const QString& source, const std::function<void()>& then = {}, const Jobs::Failure& failed = {});
    static bool isScenario(const QString& path);
    /// A scenario is opened, and anything else is imported.
    void openOrImport(const QString& path);
    void importFile(const QString& path);
    void newScenario(const Units& units);

    /// Asks first if another program, or window, has changed the file.
    void save(const std::function<void()>& then = {});
    void saveAs(Content content, const std::function<void()>& then = {}, const QString& name = {});
    void saveTo(const QString& path, Content content, const std::function<void()>& then = {});
    bool isSaving() const { return m_saving > 0; }
    static QStringList recent();

    Recovery& recovery() { return m_recovery; }
    /// Offers the work of an Orrery that ended without closing. False if there is none.
    bool offerRecovery();

protected:
    /// A change on disk is noticed when the user comes back to the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setOrigin(const Origin& origin);
    Content content() const { return m_origin.holdsRun ? Content::run : Content::start; }
    bool hasChangedOnDisk() const;
    void askAboutChange(bool saving, const std::function<void()>& then);
    static void remember(const QString& path);

    Document& m_document;
    QWidget* m_window;
    std::function<void()> m_onNewPath;
    Origin m_origin;
    /// That of the last change on disk which the user was told of.
    QString m_toldStamp;
    Recovery m_recovery{m_document, m_origin};
    int m_saving = 0, m_revision = 0, m_opening = 0;
};

} // namespace orrery
