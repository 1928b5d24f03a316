#include "ui/window/status_bar.h"

#include "core/run/device_use.h"
#include "ui/widgets/prompts.h"

#include <QProgressBar>
#include <QToolButton>

namespace orrery {

StatusBar::StatusBar(Document& document)
    : m_document(document), m_method(plainLabel()), m_accuracy(plainLabel()), m_speed(plainLabel()),
      m_progress(described(new QProgressBar, Ui::tr("Progress"))), m_cancel(new QToolButton), m_gpu(new QToolButton) {
    for (const auto& [label, name] : {std::pair{m_method, "method"}, {m_accuracy, "accuracy"}, {m_speed, "speeds"}}) {
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setContentsMargins(6, 2, 6, 2);
        addPermanentWidget(label, label == m_method ? 1 : 0);
    }
    m_method->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setFixedSize(210, fontMetrics().height() + 4);
    m_cancel->setText(Ui::tr("Cancel"));
    m_cancel->setFixedHeight(m_progress->height());
    m_gpu->setObjectName("useGpu");
    m_gpu->setText(Ui::tr("Use the GPU"));
    m_gpu->setFixedHeight(m_progress->height());
    addPermanentWidget(m_gpu);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_cancel);
    connect(m_cancel, &QToolButton::clicked, this, &StatusBar::cancelWork);
    m_noticeTime.setSingleShot(true);
    connect(&document, &Document::notice, this, [this](const QString& text) {
        m_notice = text;
        m_noticeTime.start(6000);
    });
    document.playback().keepFresh(this, 125, [this] { refresh(); });
    refresh();
}

void StatusBar::cancelWork() {
    for (const Jobs::Handle& job : m_document.jobs().running())
        if (!job->title.isEmpty())
            job->cancelled = true;
    if (m_document.playback().seekProgress())
        m_document.playback().setPlaying(false);
}

void StatusBar::setGpuAction(QAction* action) {
    connect(m_gpu, &QToolButton::clicked, action, &QAction::trigger);
}

void StatusBar::setDevices(const std::vector<DeviceInfo>& devices) {
    m_gpuSuggestion = qs(gpuSuggestion(devices));
    m_gpu->setToolTip(plainTip(*m_gpuSuggestion));
}

void StatusBar::suggestGpu(const Snapshot& snapshot) {
    const bool gains = !snapshot.report.method.empty() && snapshot.state.size() > 0 && mightGainFromGpu(snapshot);
    if (gains && !m_gpuSuggestion) {
        m_gpuSuggestion.emplace();
        m_document.jobs().run(
            {}, this, [](const Progress&) { return computeDevices(); },
            [this](const std::vector<DeviceInfo>& devices) { setDevices(devices); });
    }
    m_gpu->setVisible(gains && !m_gpuSuggestion.value_or("").isEmpty());
}

void StatusBar::showAccuracy(const MethodReport& report) {
    m_accuracy->setVisible(report.accuracy > 0);
    m_accuracy->setText(Ui::tr("Error about %1 of an orbit").arg(shownNumber(report.accuracy, 1)));
    m_accuracy->setToolTip(plainTip(Ui::tr("The estimated error in the position of %1, the worst body, as a share of "
                                           "its orbit. It includes what chaos has made of earlier errors.")
                                        .arg(shownName(excerpt(report.worstBody)))));
}

void StatusBar::refresh() {
    const Snapshot& snapshot = *m_document.snapshot();
    const Scenario& scenario = m_document.settings();
    const auto perSecond = [&](double speed) { return shownQuantity(speed, dimension::time, scenario.units, 3); };
    const Playback& playback = m_document.playback();
    const double asked = m_document.view().speed * (playback.isReversed() ? -1 : 1), reached = playback.reachedSpeed();
    m_awaited = playback.isAwaitingRun() && !playback.isSettled() ? m_awaited + 1 : 0;
    const bool starting = m_awaited > 2; // most runs start at once, and the bar would only flicker
    const bool lagging = playback.isPlaying() && !starting && !playback.seekProgress() && reached / asked < 0.9;
    m_lagged = lagging ? m_lagged + 1 : 0;
    m_speed->setVisible(m_lagged > 8); // the measured speed takes a second to come up
    m_speed->setText(Ui::tr("Asked %1/s, reached %2/s").arg(perSecond(asked), perSecond(reached)));
    m_speed->setToolTip(Ui::tr("When the computer cannot keep up, the clock slows. The results stay the same."));

    showAccuracy(snapshot.report);
    suggestGpu(snapshot);

    const QString warning = qs(snapshot.report.warning);
    const QString method =
        snapshot.report.method.empty() || snapshot.state.size() == 0 ? "" : qs(describeMethod(snapshot));
    const QString state = starting ? Ui::tr("Preparing the run…") : warning.isEmpty() ? method : warning;
    const QString text = m_noticeTime.isActive() ? m_notice : state;
    m_method->setText(fontMetrics().elidedText(text, Qt::ElideRight, m_method->width() - 12));
    m_method->setToolTip(plainTip((method + u'\n' + warning).trimmed()));
    for (const auto& [label, alarmed] : {std::pair{m_speed, lagging}, {m_method, !warning.isEmpty()}})
        if (const QString style = alarmed ? "background: #fff0c8; color: #5a3200" : ""; label->styleSheet() != style)
            label->setStyleSheet(style);
    showProgress(starting);
}

void StatusBar::showProgress(bool starting) {
    std::optional<double> fraction = m_document.playback().seekProgress();
    QString title = Ui::tr("Computing");
    for (const Jobs::Handle& job : m_document.jobs().running())
        if (!job->title.isEmpty())
            std::tie(fraction, title) = std::pair(job->fraction.load(), job->title);
    m_progress->setVisible(fraction || starting);
    m_progress->setMaximum(fraction ? 100 : 0); // with 0 it only shows that work goes on
    m_cancel->setVisible(fraction.has_value());
    m_progress->setFormat(title + " %p%");
    m_progress->setValue(fraction && std::isfinite(*fraction) ? static_cast<int>(100 * std::clamp(*fraction, 0.0, 1.0))
                                                              : 0);
}

} // namespace orrery
