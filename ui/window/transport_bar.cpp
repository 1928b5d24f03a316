#include "ui/window/transport_bar.h"

#include "ui/widgets/prompts.h"
#include "ui/window/timeline.h"

#include <QSlider>
#include <QToolButton>

namespace orrery {

TransportBar::TransportBar(Document& document, Mission& mission)
    : m_document(document), m_date(headingLabel()), m_speed(plainLabel()), m_stopwatch(headingLabel()) {
    setIconSize({20, 20});
    for (const auto& [label, name] :
         {std::pair{m_date, "date"}, {m_speed, "speed-asked"}, {m_stopwatch, "stopwatch"}}) {
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    m_timeline = addWidget(new Timeline(document, mission));
    addWidget(m_date);
    addWidget(makeSpeedSlider());
    addWidget(m_speed);
    m_stopwatchParts = {addSeparator(), addWidget(m_stopwatch)};
    m_stopwatch->setToolTip(Ui::tr("The stopwatch measures simulated time."));

    connect(&document, &Document::opened, this, [this] {
        m_startedAt.reset();
        m_held = 0;
        m_date->setMinimumWidth(0);
    });
    document.playback().keepFresh(this, 125, [this] { refresh(); });
    refresh();
}

/// Logarithmic, about the speed with which the scenario opened.
QWidget* TransportBar::makeSpeedSlider() {
    constexpr int notchesPerDecade = 20;
    auto* slider = described(new QSlider(Qt::Horizontal), Ui::tr("Playback speed"));
    slider->setObjectName("speed-slider");
    slider->setRange(-4 * notchesPerDecade, 4 * notchesPerDecade);
    slider->setPageStep(notchesPerDecade / 2);
    slider->setFixedWidth(120);
    slider->setFocusPolicy(Qt::TabFocus);

    const auto usual = std::make_shared<double>(m_document.view().speed);
    connect(&m_document, &Document::opened, slider, [=, this] { *usual = m_document.view().speed; });
    connect(&m_document, &Document::viewChanged, slider, [=, this] {
        const QSignalBlocker quiet(slider);
        if (!slider->isSliderDown())
            slider->setValue(qRound(notchesPerDecade * std::log10(m_document.view().speed / *usual)));
    });
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        m_document.changeView(
            [&](ViewSettings& view) { view.speed = *usual * std::pow(10.0, 1.0 * notch / notchesPerDecade); });
    });
    return slider;
}

void TransportBar::addRunActions(const QList<QAction*>& actions) {
    insertActions(m_timeline, actions);
}

void TransportBar::addStopwatchActions(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* press = new QToolButton;
        press->setDefaultAction(action);
        press->setFocusPolicy(Qt::NoFocus);
        m_stopwatchParts << addWidget(press);
    }
    refresh();
}

double TransportBar::stopwatchTime() const {
    return m_held + (m_startedAt ? m_document.snapshot()->time - *m_startedAt : 0);
}

void TransportBar::startOrStop() {
    m_held = stopwatchTime();
    m_startedAt = m_startedAt ? std::nullopt : std::optional(m_document.snapshot()->time);
    m_document.changeView([](ViewSettings& view) { view.stopwatch = true; });
    refresh();
}

void TransportBar::zeroStopwatch() {
    m_held -= stopwatchTime();
    refresh();
}

void TransportBar::setLarge(bool large) {
    for (QLabel* label : {m_date, m_stopwatch}) {
        QFont type = label->font();
        type.setPointSizeF(font().pointSizeF() * (large ? 1.6 : 1));
        label->setFont(type);
        label->setMinimumWidth(0);
    }
}

void TransportBar::refresh() {
    const Scenario& scenario = m_document.settings();
    const auto show = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setMinimumWidth(
            std::max(label->minimumWidth(), label->sizeHint().width())); // or the timeline would jitter
    };
    show(m_date, (scenario.epoch ? "" : "t = ") + shownTime(m_document.snapshot()->time, scenario));
    m_date->setToolTip(
        !scenario.epoch
            ? Ui::tr("The time since the start.")
            : plainTip(Ui::tr(
                  "TDB is Barycentric Dynamical Time, the even time of the planets' motion. "
                  "It is now about 69 s ahead of UTC, the time of clocks. The Run menu switches between them.")));
    show(m_speed, Ui::tr("%1/s").arg(shownQuantity(m_document.view().speed, dimension::time, scenario.units, 2)));
    show(m_stopwatch, shownQuantity(stopwatchTime(), dimension::time, scenario.units, 5));
    for (QAction* part : m_stopwatchParts)
        part->setVisible(m_document.view().stopwatch);
}

} // namespace orrery
