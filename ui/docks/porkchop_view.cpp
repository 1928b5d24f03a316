#include "ui/docks/porkchop_view.h"

#include "core/sky/requests.h"
#include "core/sky/time_scales.h"
#include "ui/document/formatting.h"
#include "ui/scene/scene.h"

#include <QKeyEvent>
#include <QPainter>

namespace orrery {
namespace {

constexpr int bandCount = 7;

/// Round values from just above the least C3 to some six times that.
std::vector<double> levelsAbove(double least) {
    std::vector<double> levels;
    const double decade = std::pow(10.0, std::floor(std::log10(std::max(least, 1e-30))));
    for (const double scale : {1, 10, 100})
        for (const double round : {1.0, 1.2, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0})
            if (const double level = decade * scale * round; level > 1.04 * least && levels.size() < bandCount)
                levels.push_back(level);
    return levels;
}

/// The cheapest is the lightest.
QRgb bandColour(std::size_t band) {
    return packed(heatColour(1 - static_cast<double>(band) / (bandCount - 1)));
}

} // namespace

PorkchopView::PorkchopView() {
    setObjectName("porkchop");
    setAccessibleName(Ui::tr("Map of transfers"));
    setToolTip(Ui::tr("The launch energy of each transfer. Choose one with a click, or with the arrow keys."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(9 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void PorkchopView::setMap(Porkchop map, const Scenario& scenario) {
    m_cell = m_cheapest = map.cheapest();
    m_calendar.epoch = scenario.epoch;
    m_calendar.units = scenario.units;
    const double factor = squared(PlannersUnits(scenario.units).speed);
    m_levels = levelsAbove(factor * map.c3(m_cell.flight, m_cell.departure));
    m_picture = QImage(static_cast<int>(map.c3.cols()), static_cast<int>(map.c3.rows()), QImage::Format_RGB32);
    for (int y = 0; y < m_picture.height(); ++y) {
        for (int x = 0; x < m_picture.width(); ++x) {
            const double c3 = factor * map.c3(m_picture.height() - 1 - y, x);
            m_picture.setPixel(x, y,
                               c3 <= m_levels.back()
                                   ? bandColour(std::ranges::lower_bound(m_levels, c3) - m_levels.begin())
                                   : qRgb(24, 24, 44));
        }
    }
    m_map = std::move(map);
    update();
}

void PorkchopView::clear(const QString& reason) {
    m_map.reset();
    m_reason = reason;
    update();
}

QRectF PorkchopView::plotArea() const {
    const QFontMetricsF metrics(font());
    const double digits = metrics.horizontalAdvance("0000");
    return QRectF(rect()).adjusted(digits + 6, metrics.height() + 3, -digits - 18, -metrics.height() - 4);
}

QPointF PorkchopView::pixelOf(Porkchop::Cell cell) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * (static_cast<double>(cell.departure) + 0.5) / m_picture.width(),
            area.bottom() - area.height() * (static_cast<double>(cell.flight) + 0.5) / m_picture.height()};
}

void PorkchopView::choose(Index departure, Index flight) {
    m_cell = {std::clamp<Index>(departure, 0, m_picture.width() - 1),
              std::clamp<Index>(flight, 0, m_picture.height() - 1)};
    update();
    if (chosen)
        chosen();
}

void PorkchopView::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = plotArea();
    if (m_map && event->buttons() == Qt::LeftButton)
        choose(static_cast<Index>((event->position().x() - area.left()) / area.width() * m_picture.width()),
               static_cast<Index>((area.bottom() - event->position().y()) / area.height() * m_picture.height()));
}

void PorkchopView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key(), stride = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    const int across = key == Qt::Key_Right  ? 1
                       : key == Qt::Key_Left ? -1
                                             : 0,
              up = key == Qt::Key_Up     ? 1
                   : key == Qt::Key_Down ? -1
                                         : 0;
    if (!m_map || (across == 0 && up == 0))
        return QWidget::keyPressEvent(event);
    choose(m_cell.departure + stride * across, m_cell.flight + stride * up);
}

void PorkchopView::paintAxes(QPainter& painter) const {
    const Porkchop& map = m_map.value();
    const QRectF area = plotArea();
    const QFontMetricsF metrics(font());
    const double days = PlannersUnits(m_calendar.units).days, line = metrics.height();
    const auto dateOf = [&](Index column) {
        const double time = map.departures[column];
        return isDated(m_calendar) ? qs(formatSkyTime(time, m_calendar)).section(u'T', 0, 0)
                                   : shownQuantity(time, dimension::time, m_calendar.units, 3);
    };
    const double wide = metrics.horizontalAdvance(dateOf(map.c3.cols() - 1)) + 14;
    for (int k = 0, count = std::max(1, static_cast<int>(area.width() / wide)); k < count; ++k) {
        const Index column = (2 * k + 1) * map.c3.cols() / (2 * count);
        const double x = pixelOf({column, 0}).x();
        painter.drawLine(QPointF(x, area.bottom()), QPointF(x, area.bottom() + 3));
        painter.drawText(QRectF(x - wide, area.bottom() + 3, 2 * wide, line), Qt::AlignCenter, dateOf(column));
    }
    const double low = days * map.flights.front(), high = days * map.flights.back();
    const double least = (high > low ? high - low : high) * 1.6 * line / std::max(area.height(), 1.0),
                 decade = std::pow(10.0, std::floor(std::log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    for (int k = 0; high > low && step * (std::ceil(low / step) + k) <= high; ++k) {
        const double flight = step * (std::ceil(low / step) + k);
        const double y =
            std::lerp(pixelOf({0, 0}).y(), pixelOf({0, map.c3.rows() - 1}).y(), (flight - low) / (high - low));
        painter.drawLine(QPointF(area.left() - 3, y), QPointF(area.left(), y));
        painter.drawText(QRectF(0, y - line / 2, area.left() - 5, line), Qt::AlignRight, shownNumber(flight, 4));
    }
    const bool plain = m_calendar.units.isDimensionless();
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, withUnit(Ui::tr("Flight"), plain ? "" : "d"));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight, withUnit("C3", plain ? "" : "km²/s²"));
}

void PorkchopView::paintScale(QPainter& painter) const {
    const QRectF area = plotArea();
    const double tall = area.height() / static_cast<double>(m_levels.size());
    for (std::size_t band = 0; band < m_levels.size(); ++band) {
        const QRectF box(area.right() + 5, area.bottom() - static_cast<double>(band + 1) * tall, 9, tall);
        painter.fillRect(box, QColor(bandColour(band)));
        if (tall >= 0.8 * fontMetrics().height() || band % 2 == 0)
            painter.drawText(box.adjusted(12, -20, 100, 20), Qt::AlignVCenter, u'<' + shownNumber(m_levels[band], 3));
    }
}

void PorkchopView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_map)
        return painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_reason);
    painter.setRenderHints(QPainter::SmoothPixmapTransform);
    painter.drawImage(plotArea(), m_picture);
    paintAxes(painter);
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plotArea());
    const QPointF at = pixelOf(m_cell);
    painter.setPen(QPen(QColor(255, 255, 255, hasFocus() ? 200 : 110), 1));
    painter.drawLine(QPointF(0, at.y()), QPointF(width(), at.y()));
    painter.drawLine(QPointF(at.x(), 0), QPointF(at.x(), height()));
    painter.setPen(QPen(Qt::black, 3));
    painter.drawPoint(pixelOf(m_cheapest));
    painter.setPen(QPen(QColor(255, 70, 70), 2));
    painter.drawEllipse(at, 5, 5);
}

} // namespace orrery
