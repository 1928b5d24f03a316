#include "ui/window/timeline.h"

#include "ui/widgets/prompts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace orrery {
namespace {

constexpr double margin = 9;

} // namespace

Timeline::Timeline(Document& document, Mission& mission) : m_document(document), m_mission(mission) {
    setObjectName("timeline");
    setAccessibleName(Ui::tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(60, 28);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::opened, this, [this] { m_to = m_from; });
    connect(&document.playback(), &Playback::rewound, this, [this](double from) {
        if (std::isinf(from) && from > 0)
            m_to = m_from;
    });

    // Painting a widget beside the 3D view costs that view a frame, so this follows the run at its own pace.
    document.playback().keepFresh(this, 125, [this, shown = std::tuple(0.0, -1, Index{0})]() mutable {
        const std::tuple now(m_document.playback().time(), m_document.revision(), m_mission.current());
        if (std::exchange(shown, now) != now || m_to == m_from)
            refresh();
    });
    connect(&mission, &Mission::changed, this, &Timeline::refresh);
}

/// The line grows in leaps, so that the marks hold still in between.
void Timeline::refresh() {
    auto [first, last] = m_document.playback().extent();
    for (const Burn& burn : m_mission.burns())
        last = std::max(last, burn.time);
    if (const Forecast* forecast = m_mission.forecast(); forecast && !forecast->path.empty() && !m_mission.draft())
        last = std::max(last, forecast->path.back().time);

    if (m_to == m_from) {
        m_from = first;
        m_to = first + 20 * m_document.view().speed;
    }
    if (first < m_from)
        m_from = first - (m_to - first) / 2;
    if (last > m_to)
        m_to = last + (last - m_from) / 2;
    update();
}

double Timeline::pixelOf(double time) const {
    return margin + (width() - 2 * margin) * (m_to > m_from ? (time - m_from) / (m_to - m_from) : 0);
}

double Timeline::timeAt(double pixel) const {
    return std::lerp(m_from, m_to, std::clamp((pixel - margin) / (width() - 2 * margin), 0.0, 1.0));
}

std::vector<Timeline::Mark> Timeline::marks() const {
    std::vector<Mark> all;
    const EventList& events = *m_document.playback().events();
    for (Index k = 0; k < events.size(); k += 1 + events.size() / 1000)
        if (events[k].kind != Event::Kind::burn)
            all.push_back({Mark::Kind::event, events[k].time, k});
    const std::vector<Leg>& legs = m_document.playback().course().legs;
    for (Index k = 1; k < std::ssize(legs); ++k)
        if (!legs[k].title.isEmpty())
            all.push_back({Mark::Kind::edit, legs[k].base->time, k});
    for (Index k = 0; const Burn& burn : m_mission.burns())
        all.push_back({Mark::Kind::burn, burn.time, k++});
    return all;
}

std::optional<Timeline::Mark> Timeline::markAt(double pixel) const {
    std::optional<Mark> nearest;
    double least = 4;
    for (const Mark& mark : marks())
        if (const double miss = std::abs(pixelOf(mark.time) - pixel); miss <= least)
            std::tie(nearest, least) = std::pair(mark, miss);
    return nearest;
}

QString Timeline::describe(const Mark& mark) const {
    const Units& units = m_document.settings().units;
    if (mark.kind == Mark::Kind::event)
        return qs(describeEvent((*m_document.playback().events())[mark.index], units));
    if (mark.kind == Mark::Kind::edit)
        return m_document.playback().course().legs[mark.index].title;
    const Burn& burn = m_mission.burns()[mark.index];
    return Ui::tr("Burn of %1: %2")
        .arg(shownName(excerpt(burn.body)), shownQuantity(burn.change().norm(), dimension::speed, units));
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const std::optional<Mark> mark = markAt(help.x());
    const QString time = shownTime(mark ? mark->time : timeAt(help.x()), m_document.settings());
    const QString what = mark ? describe(*mark) : Ui::tr("Drag to go back and forth. A right click adds a burn.");
    const std::optional<double> lost = m_document.playback().trustedUntil();
    const QString caveat = lost
                               ? u'\n' + Ui::tr("Where the line is red, from %1 on, the error is above 1% of an orbit.")
                                             .arg(shownTime(*lost, m_document.settings()))
                               : QString();
    QToolTip::showText(help.globalPos(), plainTip(time + u'\n' + what + caveat), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() - 10;
    const auto stroke = [&](double from, double to, QColor colour, int alpha) {
        colour.setAlpha(alpha);
        painter.setPen(QPen(colour, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(pixelOf(from), y), QPointF(pixelOf(to), y));
    };
    const auto [first, last] = m_document.playback().extent();
    stroke(m_from, m_to, palette().windowText().color(), 40);
    stroke(first, last, palette().highlight().color(), 170);
    if (const std::optional<double> lost = m_document.playback().trustedUntil())
        stroke(*lost, *lost < m_document.playback().course().legs[0].base->time ? first : last,
               QColor(0xd5, 0x5e, 0x00), 255);

    painter.setPen(Qt::NoPen);
    for (const Mark& mark : marks()) {
        const double x = pixelOf(mark.time);
        if (mark.kind == Mark::Kind::event) {
            painter.fillRect(QRectF(x - 0.75, y - 12, 1.5, 8), QColor(0xcc, 0x79, 0xa7));
        } else if (mark.kind == Mark::Kind::edit) {
            painter.setBrush(QColor(0x00, 0x9e, 0x73));
            painter.drawPolygon(QPolygonF({{x, y - 15}, {x + 5, y - 10}, {x, y - 5}, {x - 5, y - 10}}));
        } else {
            const double size = mark.index == m_mission.current() ? 7 : 5;
            painter.setBrush(QColor(0xe6, 0x9f, 0x00));
            painter.drawPolygon(
                QPolygonF({{x, y - 5}, {x + size, y - 5 - 1.6 * size}, {x - size, y - 5 - 1.6 * size}}));
        }
    }
    painter.setPen(QPen(palette().highlight().color(), hasFocus() ? 4 : 2));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(pixelOf(m_document.playback().time()), y), 6, 6);
}

void Timeline::goTo(double time) {
    m_document.playback().setPlaying(false);
    m_document.playback().seek(time);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const std::optional<Mark> mark = markAt(x);
    if (event->button() == Qt::RightButton)
        return reporting(this, [&] { m_mission.addBurn(timeAt(x)); });
    if (mark && mark->kind == Mark::Kind::burn)
        m_mission.setCurrent(mark->index);
    goTo(mark ? mark->time : timeAt(x));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const auto [first, last] = m_document.playback().extent();
    if (event->buttons().testFlag(Qt::LeftButton))
        goTo(std::clamp(timeAt(event->position().x()), first, last));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const auto [first, last] = m_document.playback().extent();
    const double now = m_document.playback().time(), stride = (last - first) / 50;
    const std::map<int, double> targets{
        {Qt::Key_Home, first}, {Qt::Key_End, last}, {Qt::Key_Left, now - stride}, {Qt::Key_Right, now + stride}};
    if (targets.contains(event->key()))
        goTo(std::clamp(targets.at(event->key()), first, last));
    else
        QWidget::keyPressEvent(event);
}

} // namespace orrery
