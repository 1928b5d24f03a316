#include "ui/widgets/property_form.h"

#include "core/run/simulation.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTimer>
#include <QToolButton>
#include <QWheelEvent>

namespace orrery {
namespace {

/// The value as text, and the unit that a bare number typed in its place is taken in.
std::pair<QString, std::string> spelled(const Value& value, const PropertyForm::Row& row, const Scenario& scenario) {
    const PropertyInfo& info = row.info;
    const Units& units = scenario.units;
    if (const auto* text = std::get_if<std::string>(&value))
        return {info.kind == Kind::body ? shownName(*text) : qs(*text), ""};
    if (const auto* names = std::get_if<Names>(&value))
        return {shownNames(*names), ""};
    if (info.isMoment && scenario.epoch && std::isfinite(std::get<double>(value)) &&
        std::abs(std::get<double>(value)) < 1e50)
        return {shownTime(std::get<double>(value), scenario, true), units.time};
    if (info.kind == Kind::vector && !info.zeroMeans.empty() && std::get<Vec3>(value).isZero(0))
        return {};

    if (const auto* number = std::get_if<double>(&value); number && !row.unit.empty())
        return {shownNumber(*number * ShownUnits::factorTo(row.unit, info.dimension, units), 7) + u' ' + qs(row.unit),
                row.unit};
    if (const auto* number = std::get_if<double>(&value))
        return {std::isnan(*number) || (!info.zeroMeans.empty() && *number == 0)
                    ? QString()
                    : shownQuantity(*number, info.dimension, units, info.kind == Kind::integer ? 10 : 7),
                readable(*number, info.dimension, units).unit};
    QStringList parts;
    for (const double component : std::get<Vec3>(value))
        parts << shownQuantity(component, info.dimension, units, 5);
    return {parts.join("; "), ""};
}

/// It is entered after a pause in the typing, and when it loses the focus.
class Paragraph : public QPlainTextEdit {
public:
    QTimer pause;
    std::function<void()> enter;

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (pause.isActive()) {
            pause.stop();
            enter();
        }
    }
};

QFormLayout* newFormLayout(QWidget* holder) {
    auto* layout = new QFormLayout(holder);
    layout->setVerticalSpacing(3);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return layout;
}

/// Scrolling a long form must not change the value that passes under the pointer.
template <class Widget>
class WheelProof : public Widget {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

PropertyForm::PropertyForm(std::function<const Scenario&()> scenario, QWidget* parent)
    : QWidget(parent), m_scenario(std::move(scenario)), m_layout(newFormLayout(this)), m_problem(new ProblemLabel) {
    m_layout->addRow(m_problem);
}

void PropertyForm::reportTo(ProblemLabel* problem) {
    static_cast<QFormLayout*>(layout())->removeRow(std::exchange(m_problem, problem));
}

void PropertyForm::addSection(const QString& title) {
    auto* heading = new QToolButton;
    auto* section = new QWidget;
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setText(title);
    heading->setAutoRaise(true);
    heading->setIconSize({9, 9});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setFocusPolicy(Qt::TabFocus);
    const auto unfold = [=](bool shown) {
        section->setVisible(shown);
        heading->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
    };
    connect(heading, &QToolButton::clicked, section, [=] { unfold(section->isHidden()); });
    section->setProperty("heading", QVariant::fromValue(heading));
    static_cast<QFormLayout*>(layout())->addRow(heading);
    static_cast<QFormLayout*>(layout())->addRow(section);
    unfold(false);
    m_layout = newFormLayout(section);
    m_layout->setContentsMargins({});
}

void PropertyForm::reveal(const QWidget* editor) {
    if (const QWidget* section = editor->parentWidget(); section != this && section->isHidden())
        section->property("heading").value<QToolButton*>()->click();
}

void PropertyForm::add(const Row& row) {
    const Kind kind = row.info.kind;
    const bool listed =
        kind == Kind::choice || kind == Kind::method || (kind == Kind::body && m_scenario().bodies.size() <= 600);
    QWidget* editor = kind == Kind::flag        ? makeFlag(row)
                      : listed                  ? makeChoice(row)
                      : kind == Kind::paragraph ? makeParagraph(row)
                                                : makeText(row);
    editor->setObjectName(qs(row.info.key));
    editor->setAccessibleName(qs(row.info.label));
    editor->setToolTip(plainTip(qs(row.info.help)));
    if (kind == Kind::flag || kind == Kind::paragraph)
        return m_layout->addRow(editor);
    QHBoxLayout* line = rowOf({editor});
    line->setSpacing(3);
    if (row.slider)
        line->insertWidget(0, makeSlider(row));
    if (kind == Kind::file || kind == Kind::colour)
        line->addWidget(makeBrowser(row));
    QLabel* label = plainLabel(qs(row.info.label));
    label->setWordWrap(false);
    label->setToolTip(editor->toolTip());
    m_layout->addRow(label, line);
}

void PropertyForm::refresh() {
    for (const auto& refresher : m_refreshers)
        refresher();
}

void PropertyForm::reload() {
    const QScopedValueRollback reloading(m_reloading, true);
    refresh();
}

void PropertyForm::commit(const Row& row, const QWidget* editor, const std::function<Value()>& value) {
    attempt(row, editor, [&] { row.set(row.info.checked(value())); });
}

void PropertyForm::attempt(const Row& row, const QWidget* editor, const std::function<void()>& change) {
    if (!m_problem->attempt([&] { locating([&] { return row.info.label; }, change); }) && isAncestorOf(m_problem)) {
        // The reason goes under the value that was refused.
        static_cast<QFormLayout*>(m_problem->parentWidget()->layout())->takeRow(m_problem);
        auto& rows = *static_cast<QFormLayout*>(editor->parentWidget()->layout());
        int at = rows.rowCount();
        for (int k = 0; k < rows.rowCount(); ++k)
            if (QLayoutItem* item = rows.itemAt(k, QFormLayout::FieldRole);
                item && item->geometry().intersects(editor->geometry()))
                at = k + 1;
        rows.insertRow(at, m_problem);
        m_problem->show();
    }
    refresh();
}

QWidget* PropertyForm::makeFlag(const Row& row) {
    auto* box = new QCheckBox(qs(row.info.label));
    m_refreshers.emplace_back([=] { box->setChecked(std::get<bool>(row.get())); });
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) { commit(row, box, [=] { return on; }); });
    return box;
}

QWidget* PropertyForm::makeChoice(const Row& row) {
    auto* box = new WheelProof<QComboBox>;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    for (const Choice& choice : row.info.choices)
        box->addItem(qs(choice.label), qs(choice.id));
    if (row.info.kind == Kind::method) {
        box->addItem(Ui::tr("Automatic"), "auto");
        for (const MethodInfo& method : methodsFor(m_scenario())) {
            box->addItem(qs(method.label), qs(method.id));
            box->setItemData(box->count() - 1, qs(method.id + ": " + describeTraits(method)), Qt::ToolTipRole);
        }
    }
    m_refreshers.emplace_back([=, this, listed = std::size_t{0}]() mutable {
        std::size_t names = 1;
        for (Index k = 0; row.info.kind == Kind::body && k < std::min<Index>(600, m_scenario().bodies.size()); ++k)
            names = 31 * names + std::hash<std::string>()(m_scenario().bodies[k].name);
        if (row.info.kind == Kind::body && names != std::exchange(listed, names)) {
            box->clear();
            box->addItem(Ui::tr("None"), "");
            for (Index k = 0; k < std::min<Index>(600, m_scenario().bodies.size()); ++k)
                box->addItem(shownName(m_scenario().bodies[k].name), qs(m_scenario().bodies[k].name));
        }
        if (const int index = std::max(0, box->findData(qs(std::get<std::string>(row.get()))));
            index != box->currentIndex())
            box->setCurrentIndex(index);
    });
    connect(box, &QComboBox::activated, this,
            [=, this] { commit(row, box, [=] { return box->currentData().toString().toStdString(); }); });
    return box;
}

QWidget* PropertyForm::makeText(const Row& row) {
    auto* edit = new QLineEdit;
    auto unit = std::make_shared<std::string>();
    edit->setMinimumWidth(fontMetrics().averageCharWidth() * 13);
    edit->setPlaceholderText(qs(row.info.zeroMeans));
    m_refreshers.emplace_back([=, this] {
        // A figure that is being typed, or is about to be, holds still.
        if (edit->hasFocus() && (edit->isModified() || (edit->hasSelectedText() && !m_reloading)))
            return;
        const auto [text, shownIn] = spelled(row.get(), row, m_scenario());
        *unit = shownIn;
        if (text == edit->text())
            return;
        const bool selected = edit->hasFocus() && edit->hasSelectedText();
        edit->setText(text);
        edit->setCursorPosition(0);
        if (selected)
            edit->selectAll();
    });
    connect(edit, &QLineEdit::editingFinished, this, [=, this] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        attempt(row, edit, [&] {
            const auto adjustment = typedAdjustment(edit->text(), row.info, m_scenario().units, *unit);
            if (adjustment && row.adjust)
                return row.adjust(*adjustment);
            row.set(row.info.checked(adjustment ? (*adjustment)(std::get<double>(row.get()))
                                                : typedValue(edit->text(), row.info, m_scenario(), *unit)));
        });
    });
    return edit;
}

QWidget* PropertyForm::makeParagraph(const Row& row) {
    auto* edit = new Paragraph;
    QTimer* pause = &edit->pause;
    edit->setTabChangesFocus(true);
    edit->setPlaceholderText(qs(row.info.label));
    edit->setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    pause->setSingleShot(true);
    m_refreshers.emplace_back([=] {
        const QSignalBlocker quiet(edit);
        if (const QString text = qs(std::get<std::string>(row.get()));
            !pause->isActive() && text != edit->toPlainText())
            edit->setPlainText(text);
    });
    connect(edit, &QPlainTextEdit::textChanged, pause, [=] { pause->start(500); });
    edit->enter = [=, this] { commit(row, edit, [=] { return edit->toPlainText().toStdString(); }); };
    connect(pause, &QTimer::timeout, this, edit->enter);
    return edit;
}

QWidget* PropertyForm::makeSlider(const Row& row) {
    constexpr int notches = 200;
    auto* slider = described(new WheelProof<QSlider>, qs(row.info.label));
    slider->setObjectName(qs(row.info.key + ".slider"));
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, notches);
    slider->setMinimumWidth(60);
    slider->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const double low = row.slider->first, high = row.slider->second;
    const bool endsInZero = !row.info.zeroMeans.empty();
    m_refreshers.emplace_back([=] {
        const QSignalBlocker quiet(slider);
        const double given = std::get<double>(row.get()),
                     value = endsInZero && given == 0 ? high : std::clamp(given, low, high);
        if (!slider->isSliderDown())
            slider->setValue(qRound(
                notches * (low > 0 ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low))));
    });
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        const double share = static_cast<double>(notch) / notches,
                     value = low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
        commit(row, slider, [&] {
            if (endsInZero && notch == notches)
                return 0.0;
            return row.info.kind == Kind::integer ? std::round(value) : *parseNumber(formatNumber(value, 3));
        });
    });
    return slider;
}

QWidget* PropertyForm::makeBrowser(const Row& row) {
    auto* browse = described(new QToolButton, Ui::tr("Choose…"));
    browse->setText("…");
    connect(browse, &QToolButton::clicked, this, [=, this] {
        QString chosen;
        if (row.info.kind == Kind::file)
            chosen = askOpenPath(this, qs(row.info.label));
        else if (const QColor colour = QColorDialog::getColor(QColor(qs(std::get<std::string>(row.get()))), this);
                 colour.isValid())
            chosen = colour.name();
        if (!chosen.isEmpty())
            commit(row, browse, [&] { return chosen.toStdString(); });
    });
    return browse;
}

} // namespace orrery
