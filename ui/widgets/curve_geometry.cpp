#include "ui/widgets/curve_geometry.h"

#include "core/studies/comparison.h"

#include <numeric>

namespace orrery {
namespace {

/// An axis as the page has it.
struct Straightener {
    bool logarithmic;

    double operator()(double value) const { return logarithmic ? std::log(value) : value; }
    double back(double place) const { return logarithmic ? std::exp(place) : place; }
};

/// From `low` to `high`, with a share of that as a margin at each end that was not typed.
AxisSpan padded(double low, double high, double margin, bool logarithmic, const ChartFigure::Limits& limits) {
    const Straightener straight{logarithmic};
    if (low > high)
        low = high = 1;
    low = straight(low);
    high = straight(high);
    const bool level = high - low <= 1e-13 * std::abs(high);
    const double room = !level        ? margin * (high - low)
                        : logarithmic ? std::log(2)
                        : high == 0   ? 1
                                      : std::abs(high) / 10;
    AxisSpan span{limits[0].value_or(straight.back(low - room)), limits[1].value_or(straight.back(high + room))};
    if (span.from < span.to || (limits[0] && limits[1] && span.from != span.to))
        return span;
    const double width = high - low + 2 * room; // one limit lies beyond all the data
    return limits[0] ? AxisSpan{span.from, straight.back(straight(span.from) + width)}
                     : AxisSpan{straight.back(straight(span.to) - width), span.to};
}

AxisSpan spanOfCells(double first, double last, int count, const ChartFigure::Limits& limits) {
    return padded(first, last, 0.5 / std::max(1, count - 1), false, limits);
}

} // namespace

AxisSpan spanAcross(const ChartFigure& figure) {
    const ChartData& data = figure.data;
    if (data.map)
        return spanOfCells(data.map->centres.left(), data.map->centres.right(), data.map->columns, figure.xLimits);
    double low = INFINITY, high = -INFINITY;
    if (data.xSpan && !(data.logX && data.xSpan->first <= 0))
        std::tie(low, high) = *data.xSpan;
    for (const Curve& curve : data.curves)
        for (qsizetype k = 0; k < curve.x.size() && !curve.hidden; ++k)
            if (figure.shows(curve.x[k],
                             data.style == ChartData::Style::lines ? 1 : curve.y[k])) // time runs on at y = 0
                std::tie(low, high) = std::pair(std::min(low, curve.x[k]), std::max(high, curve.x[k]));
    const bool tight = data.style == ChartData::Style::lines || data.style == ChartData::Style::bars;
    return padded(low, high, tight ? 0 : 0.07, data.logX, figure.xLimits);
}

AxisSpan spanUp(const ChartFigure& figure, bool onRight) {
    const ChartData& data = figure.data;
    if (data.map)
        return spanOfCells(data.map->centres.top(), data.map->centres.bottom(), data.map->rows, figure.yLimits);
    ChartFigure::Limits limits = onRight ? ChartFigure::Limits() : figure.yLimits;
    if (data.style == ChartData::Style::bars && !data.logY)
        limits[0] = limits[0].value_or(0);
    const auto [left, right] =
        std::minmax({figure.xLimits[0].value_or(-INFINITY), figure.xLimits[1].value_or(INFINITY)});
    double low = INFINITY, high = -INFINITY;
    if (data.fromZero && !data.logY && !onRight)
        low = high = 0;
    for (const Curve& curve : data.curves)
        for (qsizetype k = 0; k < curve.x.size() && !curve.hidden && curve.onRight == onRight; ++k)
            if (const double y = figure.heightOf(curve.y[k]);
                figure.shows(curve.x[k], y) && curve.x[k] >= left && curve.x[k] <= right)
                std::tie(low, high) = std::pair(std::min(low, y), std::max(high, y));
    return padded(low, high, data.style == ChartData::Style::scatter ? 0.1 : 0.05, data.logY, limits);
}

Points shownPoints(const ChartFigure& figure, const Curve& curve) {
    Points points;
    for (qsizetype k = 0; k < curve.x.size(); ++k) {
        if (figure.shows(curve.x[k], curve.y[k])) {
            points.x << curve.x[k];
            points.y << figure.heightOf(curve.y[k]);
        }
    }
    return points;
}

Points pointsWithin(const Points& points, const QRectF& frame) {
    Points within;
    for (qsizetype k = 0; k < points.x.size(); ++k) {
        if (frame.contains(points.x[k], points.y[k])) {
            within.x << points.x[k];
            within.y << points.y[k];
        }
    }
    return within;
}

Points barsWithin(const Points& points, const QRectF& frame) {
    Points within;
    for (qsizetype k = 0; k < points.x.size(); ++k) {
        if (points.x[k] >= frame.left() && points.x[k] <= frame.right()) {
            within.x << points.x[k];
            within.y << std::clamp(points.y[k], frame.top(), frame.bottom());
        }
    }
    return within;
}

/// Each segment is cut by the method of Liang and Barsky (1984).
Points lineWithin(const ChartFigure& figure, const Points& points, const QRectF& frame) {
    const Straightener across{figure.data.logX}, up{figure.data.logY};
    Points within;
    bool open = false; // whether the last segment ended inside the frame
    for (qsizetype k = 1; k < points.x.size(); ++k) {
        const QPointF a(across(points.x[k - 1]), up(points.y[k - 1])), b(across(points.x[k]), up(points.y[k]));
        double enters = 0, leaves = 1;
        for (const auto& [start, end, low, high] :
             {std::array{a.x(), b.x(), across(frame.left()), across(frame.right())},
              {a.y(), b.y(), up(frame.top()), up(frame.bottom())}}) {
            if (start == end) {
                leaves = start < low || start > high ? -1 : leaves;
                continue;
            }
            const auto [first, last] = std::minmax({(low - start) / (end - start), (high - start) / (end - start)});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last);
        }
        const auto add = [&](double share) {
            within.x << across.back(std::lerp(a.x(), b.x(), share));
            within.y << up.back(std::lerp(a.y(), b.y(), share));
        };
        if (enters <= leaves && !open && !within.x.isEmpty()) {
            within.x << double{within.x.back()};
            within.y << NAN;
        }
        if (enters <= leaves && !open)
            add(enters);
        if (enters <= leaves)
            add(leaves);
        open = enters <= leaves && leaves == 1;
    }
    return within;
}

FittedLine fittedLine(const ChartFigure& figure, const Points& points, const QRectF& frame) {
    const Straightener across{figure.data.logX}, up{figure.data.logY};
    std::vector<double> u, v;
    std::ranges::transform(points.x, std::back_inserter(u), across);
    std::ranges::transform(points.y, std::back_inserter(v), up);
    const double slope = fittedSlope(u, v);
    if (!std::isfinite(slope))
        return {slope, {}};
    const auto mean = [](const std::vector<double>& values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    };
    const auto heightAt = [&](double x) { return up.back(mean(v) + slope * (across(x) - mean(u))); };
    return {
        slope,
        lineWithin(figure, {{frame.left(), frame.right()}, {heightAt(frame.left()), heightAt(frame.right())}}, frame)};
}

} // namespace orrery
