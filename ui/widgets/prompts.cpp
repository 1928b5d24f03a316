#include "ui/widgets/prompts.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSettings>

namespace orrery {
namespace {

/// Counts every entry that has been refused, so that a caller can tell whether another just was.
int refusals = 0;

bool isOfAnotherFormat(const QString& path, const QStringList& endings) {
    static const QStringList formats =
        QString("avi bmp csv eps gif jpg json mov mp4 obj ods pdf png py svg tif tiff webm webp xls xlsx").split(u' ');
    const QString ending = QFileInfo(path).suffix().toLower().replace("jpeg", "jpg");
    return formats.contains(ending) && !endings.contains(ending);
}

/// A dialog does not grow by itself for labels that wrap, such as its help beside a refusal.
void makeRoomForText(QDialog& dialog) {
    dialog.resize(dialog.width(), std::max(dialog.height(), dialog.layout()->totalHeightForWidth(dialog.width())));
}

QString chosenPath(QFileDialog& dialog) {
    dialog.setDirectory(QSettings().value("folder", QDir::homePath()).toString());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles().value(0);
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font;
    font.setBold(true);
    if (scale != 1)
        font.setPointSizeF(scale * font.pointSizeF());
    label->setFont(font);
    return label;
}

ProblemLabel::ProblemLabel() {
    setObjectName("problem");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setStyleSheet("background: #fff0c8; color: #5a3200; border-radius: 3px; padding: 4px");
    hide();
}

void ProblemLabel::report(const QString& problem) {
    setText(problem.left(1).toUpper() + problem.mid(1));
    setVisible(!problem.isEmpty());
}

bool ProblemLabel::attempt(const std::function<void()>& work) {
    try {
        report({});
        work();
        return true;
    } catch (const Error& error) {
        ++refusals;
        report(qs(error.what()));
        return false;
    }
}

/// Every editor enters its text when it loses the focus.
bool commitTyping() {
    QWidget* editor = QApplication::focusWidget();
    const auto* line = qobject_cast<QLineEdit*>(editor);
    if (!(line && line->isModified()) && !qobject_cast<QPlainTextEdit*>(editor) &&
        !qobject_cast<QAbstractSpinBox*>(editor))
        return true;
    QPointer<QWidget> keeper = editor;
    if (auto* table =
            qobject_cast<QAbstractItemView*>(editor->parentWidget() ? editor->parentWidget()->parentWidget() : nullptr))
        keeper = table; // the editor of a cell closes
    const int before = refusals;
    editor->clearFocus();
    if (keeper)
        keeper->setFocus();
    return refusals == before;
}

QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& onClick) {
    auto* result = new QPushButton(text);
    result->setToolTip(tip);
    result->setAutoDefault(false);
    result->setFocusPolicy(Qt::TabFocus); // after a click, Space still means Play
    QObject::connect(result, &QPushButton::clicked, result, [onClick] {
        if (commitTyping())
            onClick();
    });
    return result;
}

QPushButton* button(const char* name, const QString& text, const QString& tip, const std::function<void()>& onClick) {
    QPushButton* result = button(text, tip, onClick);
    result->setObjectName(name);
    return result;
}

QToolButton* menuButton(const char* name, const QString& text, const QString& tip) {
    auto* result = new QToolButton;
    result->setObjectName(name);
    result->setText(text + "  "); // room for the arrow
    result->setToolTip(tip);
    result->setMenu(new QMenu(result));
    result->setPopupMode(QToolButton::InstantPopup);
    result->setFocusPolicy(Qt::TabFocus);
    return result;
}

QString menuText(QString text) {
    return text.replace(u'&', "&&");
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QHBoxLayout* rowOf(const QList<QWidget*>& widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

void showMessage(QWidget* parent, const QString& text, const QString& details, bool warning) {
    auto* box = new QMessageBox(warning ? QMessageBox::Warning : QMessageBox::Information, "Orrery", {},
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDetailedText(details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void reporting(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        showMessage(parent, qs(error.what()));
    }
}

QString askSavePath(QWidget* parent, const QString& title, const QStringList& endings, const QString& name) {
    QFileDialog dialog(parent, title);
    QStringList filters;
    for (const QString& ending : endings)
        filters << ending.toUpper() + " (*." + ending + u')';
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endings[0]);
    dialog.selectFile(name);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endings.value(filters.indexOf(filter))); });
    QString path = chosenPath(dialog);
    if (!isOfAnotherFormat(path, endings))
        return path;
    showMessage(parent, Ui::tr("Nothing was saved: this cannot be written as “%1”. Choose one of the endings %2.")
                            .arg(QFileInfo(path).fileName(), endings.join(", ")));
    return {};
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QDialog* openDialog(QWidget* parent, const QString& title, QWidget* content, const std::function<void()>& accept) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* problem = new ProblemLabel;
    auto* buttons =
        new QDialogButtonBox(accept ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(content, 1);
    layout->addWidget(problem);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        buttons->setFocus(); // ends an edit in progress, which may be refused
        const auto* refusal = content->findChild<QLabel*>("problem");
        if ((!refusal || refusal->isHidden()) && problem->attempt(accept))
            dialog->accept();
        else
            makeRoomForText(*dialog);
    });
    dialog->open();
    makeRoomForText(*dialog);
    dialog->activateWindow();
    return dialog;
}

} // namespace orrery
