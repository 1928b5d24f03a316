#include "ui/window/manual.h"

#include "ui/widgets/prompts.h"

#include <QDir>
#include <QListWidget>
#include <QTextBrowser>

namespace orrery {
namespace {

class PageView : public QTextBrowser {
public:
    /// Two pictures fit side by side.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        return QImage(":/manual/images/" + name.fileName()).scaledToWidth(340, Qt::SmoothTransformation);
    }
};

} // namespace

void showManual(QWidget* parent) {
    auto* pages = described(new QListWidget, Ui::tr("Contents"));
    auto* view = new PageView;
    view->setObjectName("page");
    view->setAccessibleName(Ui::tr("Manual"));
    view->setOpenExternalLinks(true);
    view->document()->setDocumentMargin(14);
    pages->setFixedWidth(190);

    QStringList names = QStringList{"tutorial.md", "teaching.md", "window.md"} + QDir(":/manual").entryList({"*.md"});
    names.removeDuplicates();
    for (const QString& name : names)
        if (QFile file(":/manual/" + name); file.open(QIODevice::ReadOnly))
            (new QListWidgetItem(QString::fromUtf8(file.readLine()).mid(2).trimmed(), pages))
                ->setData(Qt::UserRole, name);
    QObject::connect(pages, &QListWidget::currentItemChanged, view, [=](const QListWidgetItem* item) {
        if (item)
            view->setSource("qrc:/manual/" + item->data(Qt::UserRole).toString());
    });
    QObject::connect(view, &QTextBrowser::sourceChanged, pages, [=](const QUrl& source) {
        const QSignalBlocker quiet(pages);
        pages->setCurrentRow(static_cast<int>(names.indexOf(source.fileName())));
    });
    pages->setCurrentRow(0);

    auto* window = new QDialog(parent);
    window->setWindowTitle(Ui::tr("Manual"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setLayout(rowOf({pages, view}));
    window->resize(980, 660);
    window->show();
}

} // namespace orrery
