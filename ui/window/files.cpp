#include "ui/window/files.h"

#include "core/base/dates.h"
#include "ui/docks/import_dialog.h"
#include "ui/widgets/prompts.h"

#include <QEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace orrery {
namespace {

QMessageBox* question(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Question, "Orrery", text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

FileKeeper::FileKeeper(Document& document, QWidget* window, std::function<void()> onNewPath)
    : m_document(document), m_window(window), m_onNewPath(std::move(onNewPath)) {
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { ++m_revision; });
    connect(&document, &Document::opened, this, [this] {
        ++m_opening;
        m_origin = {};
    });
    window->installEventFilter(this);
}

void FileKeeper::setOrigin(const Origin& origin) {
    m_origin = origin;
    m_onNewPath();
}

bool FileKeeper::hasChangedOnDisk() const {
    const QString stamp = stampOf(m_origin.path);
    return !isSaving() && !stamp.isEmpty() && stamp != m_origin.stamp;
}

bool FileKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        QTimer::singleShot(0, this, [this] {
            if (hasChangedOnDisk() && stampOf(m_origin.path) != m_toldStamp)
                askAboutChange(false, {});
        });
    return false;
}

void FileKeeper::askAboutChange(bool saving, const std::function<void()>& then) {
    m_toldStamp = stampOf(m_origin.path);
    const QFileInfo file(m_origin.path);
    const bool edited = !m_document.undoStack().isClean();
    QMessageBox* box =
        question(m_window,
                 Ui::tr("“%1” has been changed by another window or program.").arg(file.fileName()) +
                     (edited ? u' ' + Ui::tr("Reloading it drops the changes that were made here.") : QString()),
                 QMessageBox::Cancel);
    const auto offer = [&](const char* name, const QString& text, QMessageBox::ButtonRole role,
                           const std::function<void()>& act) {
        QPushButton* choice = box->addButton(text, role);
        choice->setObjectName(name);
        connect(choice, &QPushButton::clicked, this, act, Qt::QueuedConnection);
        return choice;
    };
    QPushButton* reload = offer("reload", Ui::tr("Reload it"), QMessageBox::DestructiveRole,
                                [this, path = m_origin.path] { open(path); });
    QPushButton* copy = offer("saveCopy", Ui::tr("Save a copy…"), QMessageBox::AcceptRole, [=, this] {
        saveAs(content(), then, Ui::tr("%1 (copy)").arg(file.completeBaseName()) + u'.' + file.suffix());
    });
    if (saving)
        offer("overwrite", Ui::tr("Overwrite it"), QMessageBox::DestructiveRole,
              [=, this] { saveTo(m_origin.path, content(), then); });
    box->setDefaultButton(edited || saving ? copy : reload);
    box->open();
}

void FileKeeper::whenSafe(const std::function<void()>& proceed) {
    if (m_document.undoStack().isClean())
        return proceed();
    QMessageBox* box = question(m_window, Ui::tr("The scenario has changes that are not saved. Save them?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(
        box, &QDialog::finished, this,
        [=, this](int answer) {
            if (answer == QMessageBox::Save)
                save(proceed);
            else if (answer == QMessageBox::Discard)
                proceed();
        },
        Qt::QueuedConnection);
    box->open();
}

void FileKeeper::open(const QString& source, const std::function<void()>& then, const Jobs::Failure& failed) {
    m_document.jobs().run(
        Ui::tr("Opening"), this,
        [source](const Progress& progress) {
            const QString stamp = stampOf(source);
            return std::pair(loadWork(source.toStdString(), progress), stamp);
        },
        [=, this, turn = ++m_opening](std::pair<Work, QString> read) {
            if (turn != m_opening)
                return;
            const bool isFile = QFileInfo(source).isFile(), holdsRun = read.first.scenario.resume != nullptr;
            m_document.open(std::move(read.first));
            setOrigin({isFile ? QFileInfo(source).absoluteFilePath() : QString(), holdsRun, read.second});
            if (isFile)
                remember(path());
            if (then)
                then();
            else if (!isFile && m_document.settings().lesson.empty())
                m_document.playback().setPlaying(true);
        },
        failed);
}

bool FileKeeper::isScenario(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    static const QRegularExpression catalogue(
        R"re(^\W{0,9}\[|\$\$SOE|"(englishName|fullname|coefficient_names|fields|metadata)")re");
    const QString head = file.read(1 << 16);
    return path.endsWith(u".orrery", Qt::CaseInsensitive) ||
           (path.endsWith(u".json", Qt::CaseInsensitive) &&
            (head.contains(u"orrery-scenario") || !head.contains(catalogue)));
}

void FileKeeper::openOrImport(const QString& path) {
    if (isScenario(path))
        whenSafe([=, this] { open(path); });
    else
        importFile(path);
}

void FileKeeper::importFile(const QString& path) {
    if (!path.isEmpty())
        openImportFile(m_document, m_window, path);
}

void FileKeeper::newScenario(const Units& units) {
    Scenario scenario = inUnits({}, units);
    if (!units.isDimensionless()) {
        scenario.epoch = dateFromJulian(std::floor(julianFromDate(today()) - 0.5) + 0.5);
        scenario.view.speed = parseQuantity("30 d", dimension::time, units);
        scenario.view.distance = parseQuantity("8 au", dimension::length, units);
    }
    scenario.view.enlarged = !units.isDimensionless();
    scenario.view.elevation = 60;
    scenario.view.frame = "barycentre"; // bodies added one by one carry momentum, and would drift out of view
    m_document.open(scenario);
}

void FileKeeper::save(const std::function<void()>& then) {
    if (path().isEmpty())
        saveAs(content(), then);
    else if (hasChangedOnDisk())
        askAboutChange(true, then);
    else
        saveTo(path(), content(), then);
}

void FileKeeper::saveAs(Content content, const std::function<void()>& then, const QString& name) {
    const QString path = askSavePath(m_window,
                                     content == Content::run ? Ui::tr("Save the run as it stands")
                                                             : Ui::tr("Save the starting conditions"),
                                     {"json", "orrery"}, name.isEmpty() ? QFileInfo(m_origin.path).fileName() : name);
    if (!path.isEmpty())
        saveTo(path, content, then);
}

void FileKeeper::saveTo(const QString& path, Content content, const std::function<void()>& then) {
    ++m_saving;
    m_document.jobs().run(
        Ui::tr("Saving"), this,
        [path, write = m_document.saver(content == Content::run)](const Progress& progress) {
            write(path.toStdString(), progress);
            return stampOf(path);
        },
        [=, this, revision = m_revision, opening = m_opening](const QString& stamp) {
            --m_saving;
            remember(path);
            if (opening != m_opening)
                return;
            setOrigin({path, content == Content::run, stamp});
            if (revision == m_revision)
                m_document.undoStack().setClean();
            emit m_document.notice(content == Content::run ? Ui::tr("Saved the run as it stands.")
                                                           : Ui::tr("Saved the starting conditions."));
            if (then)
                then();
        },
        [this](const Error& error) {
            --m_saving;
            emit m_document.failed(qs(error.what()));
        });
}

QStringList FileKeeper::recent() {
    return QSettings().value("recent").toStringList();
}

void FileKeeper::remember(const QString& path) {
    QStringList paths = QStringList{path} + recent();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 10));
}

bool FileKeeper::offerRecovery() {
    const std::optional<Recovery::Orphan> found = Recovery::findOrphan();
    if (!found)
        return false;
    QMessageBox* box = question(m_window,
                                Ui::tr("Orrery did not close properly. Recover the unsaved work on “%1”, of %2?")
                                    .arg(found->title.isEmpty() ? Ui::tr("Untitled") : found->title,
                                         QLocale().toString(found->saved, QLocale::ShortFormat)),
                                QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QDialog::finished, this, [this, orphan = *found](int answer) {
        if (answer == QMessageBox::Discard)
            Recovery::discard(orphan);
        else if (answer == QMessageBox::Yes)
            m_recovery.recover(orphan, [this, origin = orphan.origin] { setOrigin(origin); });
    });
    box->open();
    return true;
}

} // namespace orrery
