#include "ui/window/app_dialogs.h"

#include "core/compute/parallel.h"

#include "core/services/application.h"
#include "core/services/web.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/results_table.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>

#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace orrery {
namespace {

/// Fusion outlines a box in a darker shade of the window, which in a dark theme cannot be seen.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_FrameLineEdit)
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus) ? option->palette.link().color()
                        : element == PE_IndicatorCheckBox && option->state.testFlag(State_Enabled)
                            ? QColor(165, 170, 180)
                            : QColor(105, 110, 120));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

/// Left to itself, Qt takes each sign from the first font that has it, which mixes Latin, Chinese and Japanese ones.
void useOneFontForJapanese() {
    QStringList families =
        QLocale().language() == QLocale::Japanese ? QFontDatabase::families(QFontDatabase::Japanese) : QStringList();
    if (families.isEmpty() || families.contains(QFontInfo(QApplication::font()).family()))
        return;
    const auto suitability = [](const QString& family) {
        return 2 * (family.contains(u"JP") || family.contains(u"Gothic")) +
               !(family.contains(u"Serif") || family.contains(u"Mono") || family.contains(u"Mincho"));
    };
    QFont font = QApplication::font();
    font.setFamilies({*std::ranges::max_element(families, {}, suitability), font.family()});
    QApplication::setFont(font);
}

void listShortcuts(const QList<QAction*>& actions, QList<QStringList>& rows) {
    for (const QAction* action : actions) {
        if (action->menu())
            listShortcuts(action->menu()->actions(), rows);
        else if (!action->shortcut().isEmpty())
            rows << QStringList{action->shortcut().toString(QKeySequence::NativeText), action->iconText()};
    }
}

} // namespace

void applyTheme() {
    static const QPalette system = QApplication::palette();
    const QString theme = QSettings().value("theme").toString();
    QPalette palette = theme == u"dark"    ? QPalette(QColor(72, 77, 87), QColor(58, 62, 70))
                       : theme == u"light" ? QPalette(QColor(239, 239, 239))
                                           : system;
    if (theme == u"dark") {
        palette.setColor(QPalette::Base, QColor(20, 22, 27));
        palette.setColor(QPalette::AlternateBase, QColor(29, 32, 38));
        palette.setColor(QPalette::Link, QColor(120, 180, 255));
        palette.setColor(QPalette::PlaceholderText, QColor(140, 145, 155));
        palette.setColor(QPalette::Disabled, QPalette::Text, QColor(125, 130, 140));
    }
    if (!theme.isEmpty()) {
        palette.setColor(QPalette::Highlight, QColor(48, 120, 198));
        QApplication::setStyle(theme == u"dark" ? new OutlinedStyle : new QProxyStyle("Fusion"));
    }
    useOneFontForJapanese();
    QApplication::setPalette(palette);
}

void showSettings(QWidget* parent) {
    const auto choice = [](const QList<std::pair<QString, QString>>& options, const QString& current) {
        auto* box = new QComboBox;
        for (const auto& [label, id] : options)
            box->addItem(label, id);
        box->setCurrentIndex(std::max(0, box->findData(current)));
        return box;
    };
    QComboBox* language = choice(
        {{Ui::tr("As the system"), ""}, {"English", "en"}, {"Français", "fr"}, {"日本語", "ja"}}, chosenLanguage());
    QComboBox* theme = choice({{Ui::tr("As the system"), ""}, {Ui::tr("Light"), "light"}, {Ui::tr("Dark"), "dark"}},
                              QSettings().value("theme").toString());
    auto *api = new QLineEdit(ServiceSettings::load().apiUrl),
         *horizons = new QLineEdit(ServiceSettings::load().horizonsUrl),
         *smallBodies = new QLineEdit(ServiceSettings::load().smallBodyUrl);
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->addRow(Ui::tr("Language"), language);
    form->addRow(Ui::tr("Theme"), theme);
    form->addRow(Ui::tr("Solar-system API"), api);
    form->addRow("JPL Horizons", horizons);
    form->addRow("JPL SBDB", smallBodies);
    content->setMinimumWidth(520);
    openDialog(parent, Ui::tr("Settings"), content, [=] {
        if (language->currentData().toString() != chosenLanguage())
            showMessage(parent, Ui::tr("The language changes when Orrery next starts."), {}, false);
        chooseLanguage(language->currentData().toString());
        QSettings().setValue("theme", theme->currentData());
        ServiceSettings::store("apiUrl", api->text());
        ServiceSettings::store("horizonsUrl", horizons->text());
        ServiceSettings::store("smallBodyUrl", smallBodies->text());
        applyTheme();
    });
}

void showShortcuts(QWidget* parent, const QMenuBar& menus) {
    QList<QStringList> rows{{Ui::tr("Drag; arrow keys"), Ui::tr("Turn the view")},
                            {Ui::tr("Right-drag; Shift and arrow keys"), Ui::tr("Pan")},
                            {Ui::tr("Wheel; + and -"), Ui::tr("Zoom")},
                            {Ui::tr("Ctrl and arrow keys"), Ui::tr("Move the lamp")},
                            {Ui::tr("Double-click a body"), Ui::tr("Look closely")},
                            {Ui::tr("Drag a body, its arrow or the cloth"), Ui::tr("Move it")},
                            {Ui::tr("Right-click"), Ui::tr("Create a body, or pin the cloth")},
                            {Ui::tr("Right-click a predicted path or the timeline"), Ui::tr("Add a burn")},
                            {Ui::tr("Middle-click"), Ui::tr("Gravitating pointer")},
                            {Ui::tr("F2 on a cell"), Ui::tr("Edit it")},
                            {Ui::tr("Shift+Space, Ctrl+Space on a cell"), Ui::tr("Select its row, or its column")}};
    listShortcuts(menus.actions(), rows);
    auto* table = new ResultsTable(Ui::tr("Shortcuts"));
    table->show({Ui::tr("Keys"), Ui::tr("Action")}, rows);
    table->setMinimumSize(600, 520);
    openDialog(parent, Ui::tr("Shortcuts"), table, {});
}

void showAbout(QWidget* parent) {
    const QStringList paragraphs{
        "Orrery " ORRERY_VERSION,
        Ui::tr("A workbench for gravity and cloth that shows how far its results can be trusted. Free software under "
               "the GNU GPL, version 3 or later."),
        Ui::tr("Figures: JPL (DE421, DE430, Horizons), the IAU, and Solar System OpenData. Maps: the "
               "Xplanet and OpenUniverse projects, with imagery from NASA, read from their installed packages."),
        Ui::tr("Built with Qt, QCustomPlot, Eigen, Highway, oneTBB, libcsv and Assimp. Vector instructions in use: %1.")
            .arg(qs(instructionSet()))};
    showMessage(parent, paragraphs.join("\n\n"), {}, false);
}

} // namespace orrery
