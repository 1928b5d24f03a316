#pragma once

#include "ui/widgets/figure.h"

// Where a figure's axes end, and what of its curves lies between them. In a frame, the top is the lower end of y.

namespace orrery {

struct AxisSpan {
    double from, to;
};

/// The limits that were typed, and otherwise those that take in the curves that are drawn.
AxisSpan spanAcross(const ChartFigure& figure);
AxisSpan spanUp(const ChartFigure& figure, bool onRight);

struct Points {
    QList<double> x, y;
};

/// Those that have a place on the figure's axes.
Points shownPoints(const ChartFigure& figure, const Curve& curve);
Points pointsWithin(const Points& points, const QRectF& frame);
Points barsWithin(const Points& points, const QRectF& frame);
/// Cut where it crosses the frame, with a y that is not a number at each gap.
Points lineWithin(const ChartFigure& figure, const Points& points, const QRectF& frame);

struct FittedLine {
    double slope;
    Points ends;
};
/// By least squares, on the axes as they are shown, from one side of the frame to the other.
FittedLine fittedLine(const ChartFigure& figure, const Points& points, const QRectF& frame);

} // namespace orrery
