#include "ui/window/start_page.h"

#include "core/formats/examples.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QListWidget>
#include <QScreen>
#include <QSettings>

namespace orrery {
namespace {

QListWidget* pictureList(const char* name, const QString& title, const std::vector<Example>& entries) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setFrameShape(QFrame::NoFrame);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setIconSize({160, 96});
    list->setGridSize({176, 110 + list->fontMetrics().height()});
    for (const Example& entry : entries) {
        auto* item = new QListWidgetItem(QIcon(qs(":/gallery/" + entry.id + ".jpg")), qs(entry.title), list);
        item->setData(Qt::UserRole, qs(entry.id));
        item->setData(Qt::WhatsThisRole, qs(entry.description));
        item->setToolTip(plainTip(qs(entry.title + "\n" + entry.description)));
    }
    return list;
}

} // namespace

bool showsStartPage() {
    return QSettings().value("startPage", true).toBool();
}

void showStartPage(QWidget* parent, const std::function<void(const QString&)>& open) {
    QListWidget *taught = pictureList("lessons", Ui::tr("Lessons"), lessons()),
                *shown = pictureList("examples", Ui::tr("Examples"), examples());
    taught->setFixedHeight(taught->gridSize().height() + 4);
    QLabel* description = plainLabel();
    description->setMinimumHeight(2 * description->fontMetrics().lineSpacing());
    auto* always = new QCheckBox(Ui::tr("Show this page when Orrery starts"));
    always->setChecked(showsStartPage());
    QObject::connect(always, &QCheckBox::toggled, always, [](bool on) { QSettings().setValue("startPage", on); });

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    for (QWidget* part :
         std::initializer_list<QWidget*>{headingLabel(Ui::tr("Lessons"), 1.3), taught,
                                         headingLabel(Ui::tr("Examples"), 1.3), shown, description, always})
        column->addWidget(part);
    QDialog* dialog = openDialog(parent, Ui::tr("Start page"), content, [] {});
    dialog->resize(QSize(1280, 690).boundedTo(0.94 * parent->screen()->availableSize()));
    dialog->move(parent->screen()->availableGeometry().center() - dialog->rect().center());

    const auto chosen = std::make_shared<QString>();
    for (const auto& lists : {std::pair{taught, shown}, {shown, taught}}) {
        QObject::connect(lists.first, &QListWidget::itemSelectionChanged, dialog, [=] {
            if (const QListWidgetItem* item = lists.first->selectedItems().value(0)) {
                lists.second->clearSelection();
                *chosen = item->data(Qt::UserRole).toString();
                description->setText(item->data(Qt::WhatsThisRole).toString());
            }
        });
        QObject::connect(lists.first, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    }
    shown->setCurrentRow(0);
    shown->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { open(*chosen); });
}

} // namespace orrery
