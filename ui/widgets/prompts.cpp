#include "ui/widgets/prompts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace orrery {
namespace {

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
        report(qs(error.what()));
        return false;
    }
}

QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& onClick) {
    auto* result = new QPushButton(text);
    result->setToolTip(tip);
    result->setAutoDefault(false);
    result->setFocusPolicy(Qt::TabFocus); // after a click, Space still means Play
    QObject::connect(result, &QPushButton::clicked, result, onClick);
    return result;
}

QPushButton* button(const char* name, const QString& text, const QString& tip, const std::function<void()>& onClick) {
    QPushButton* result = button(text, tip, onClick);
    result->setObjectName(name);
    return result;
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
    return chosenPath(dialog);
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
    });
    dialog->open();
    dialog->activateWindow();
    return dialog;
}

} // namespace orrery
