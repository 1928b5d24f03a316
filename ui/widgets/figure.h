#pragma once

#include "ui/document/formatting.h"

#include <QColor>
#include <QImage>

// A figure is a value: what is plotted, and how it looks. The screen and every export draw the same one.

namespace orrery {

struct Curve {
    enum class Stroke { solid, dashed, dotted, dashDotted, points };

    QString name;
    QColor colour;
    QList<double> x, y;
    /// For a scatter plot: what each point is, if they are few. Such a curve gets the line that fits it best.
    QStringList labels = {};
    Stroke stroke = Stroke::solid;
    bool onRight = false, hidden = false;
};

/// As `PlotSettings::styles` names the strokes.
inline constexpr std::array<const char*, 5> strokeIds{"solid", "dashed", "dotted", "dash-dotted", "points"};

struct AxisUnit {
    std::string symbol;
    Dimension dimension;

    /// A number with any unit of the same kind, in this one. Nothing for an empty text; throws if it is no such number.
    std::optional<double> read(const std::string& text, Comma comma = Comma::unknown) const;
    std::string written(double value) const;
};

struct ChartData {
    /// A `path` may turn back on itself.
    enum class Style { lines, points, bars, path, scatter };
    /// A stretch of the x axis that is shaded, or a line across it if `from` equals `to`.
    struct Band {
        double from, to;
        QString text;
    };
    /// Cells of colour. `centres` runs from that of the first to that of the last, and y changes fastest.
    struct Map {
        QRectF centres;
        int columns = 0, rows = 0;
        QList<double> values;
        std::pair<double, double> colourRange;
    };

    QString xLabel, yLabel;
    std::vector<Curve> curves;
    std::vector<Band> bands;
    Style style = Style::lines;
    /// Shown in place of the axes while there is nothing to plot.
    QString hint = {};
    /// The y axis takes in 0, so that a quantity that hardly changes looks level.
    bool fromZero = false;
    /// Unless the figure's look says otherwise.
    bool logX = false, logY = false;
    AxisUnit xUnit = {}, yUnit = {};
    /// Of the second y axis, or of the map's colours.
    QString rightLabel = {};
    std::optional<Map> map = {};
    /// The ends of the x axis, where the data has not yet reached them.
    std::optional<std::pair<double, double>> xSpan = {};
};

/// `data` has the labels, scales, strokes and colours that `look` asks for.
struct ChartFigure {
    using Limits = std::array<std::optional<double>, 2>;

    ChartFigure() = default;
    ChartFigure(ChartData plotted, PlotSettings settings);

    /// Whether a point has a place on these axes. A logarithmic y axis shows sizes, whatever their signs.
    bool shows(double x, double y) const;
    double heightOf(double y) const { return data.logY ? std::abs(y) : y; }
    bool isEmpty() const;

    ChartData data;
    PlotSettings look;
    Limits xLimits, yLimits;
};

/// Gives the curve of this name a stroke or a colour of its own.
void restyle(PlotSettings& look, const Curve& curve);

} // namespace orrery
