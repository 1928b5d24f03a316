#include "ui/window/files.h"

#include "core/base/dates.h"
#include "core/formats/scenario_file.h"
#include "ui/docks/import_dialog.h"
#include "ui/widgets/prompts.h"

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
    box->open();
    return box;
}

} // namespace

FileKeeper::FileKeeper(Document& document, QWidget* window, std::function<void()> onNewPath)
    : m_document(document), m_window(window), m_onNewPath(std::move(onNewPath)) {
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { ++m_revision; });
    connect(&document, &Document::opened, this, [this] {
        ++m_opening;
        m_path.clear();
        m_content = Content::start;
    });
}

void FileKeeper::setPath(const QString& path) {
    m_path = path;
    m_onNewPath();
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
}

void FileKeeper::open(const QString& source, const std::function<void()>& then, const Jobs::Failure& failed) {
    m_document.jobs().run(
        Ui::tr("Opening"), this,
        [source](const Progress& progress) { return loadScenario(source.toStdString(), progress); },
        [=, this, turn = ++m_opening](Scenario scenario) {
            if (turn != m_opening)
                return;
            const bool isFile = QFileInfo(source).isFile();
            const Content content = scenario.resume ? Content::run : Content::start;
            m_document.open(std::move(scenario));
            m_content = content;
            if (isFile) {
                setPath(QFileInfo(source).absoluteFilePath());
                remember(m_path);
            }
            if (then)
                then();
            else if (!isFile && m_document.settings().lesson.empty())
                m_document.playback().setPlaying(true);
        },
        failed);
}

void FileKeeper::openOrImport(const QString& path) {
    QFile file(path);
    static const QRegularExpression catalogue(
        R"re(^\W{0,9}\[|\$\$SOE|"(englishName|fullname|coefficient_names|fields|metadata)")re");
    const auto isScenario = [](const QString& head) {
        return head.contains(u"orrery-scenario") || !head.contains(catalogue);
    };
    if (file.open(QIODevice::ReadOnly) &&
        (path.endsWith(u".orrery") || (path.endsWith(u".json") && isScenario(file.read(1 << 16)))))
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
    if (m_path.isEmpty())
        saveAs(m_content, then);
    else
        saveTo(m_path, m_content, then);
}

void FileKeeper::saveAs(Content content, const std::function<void()>& then) {
    const QString path = askSavePath(m_window,
                                     content == Content::run ? Ui::tr("Save the run as it stands")
                                                             : Ui::tr("Save the starting conditions"),
                                     {"json", "orrery"}, QFileInfo(m_path).fileName());
    if (!path.isEmpty())
        saveTo(path, content, then);
}

void FileKeeper::saveTo(const QString& path, Content content, const std::function<void()>& then) {
    const auto scenario =
        content == Content::run ? m_document.runSaver() : [start = m_document.startingConditions()] { return start; };
    ++m_saving;
    m_document.jobs().run(
        Ui::tr("Saving"), this,
        [=](const Progress& progress) {
            saveScenario(scenario(), path.toStdString(), progress);
            return true;
        },
        [=, this, revision = m_revision, opening = m_opening](bool) {
            --m_saving;
            remember(path);
            if (opening != m_opening)
                return;
            m_content = content;
            setPath(path);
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
                                Ui::tr("Orrery did not close properly. Recover the unsaved work of %1?")
                                    .arg(QLocale().toString(found->saved, QLocale::ShortFormat)),
                                QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QDialog::finished, this, [this, orphan = *found](int answer) {
        if (answer == QMessageBox::Discard)
            Recovery::discard(orphan);
        else if (answer == QMessageBox::Yes)
            m_recovery.recover(orphan);
    });
    return true;
}

} // namespace orrery
