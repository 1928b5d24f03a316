#include "ui/widgets/figure.h"

namespace orrery {
namespace {

/// A limit that does not suit the axis, as in a file that was edited, is left to the data.
ChartFigure::Limits limitsOf(const std::string& from, const std::string& to, const AxisUnit& unit, bool logarithmic) {
    ChartFigure::Limits limits;
    for (int end = 0; const std::string* text : {&from, &to}) {
        std::optional<double>& limit = limits[end++];
        try {
            limit = unit.read(*text);
        } catch (const Error&) {
            continue;
        }
        if (logarithmic && limit <= 0)
            limit.reset();
    }
    return limits;
}

QString nameInStyle(const std::string& style) {
    return qs(style).section(u' ', 2);
}

} // namespace

std::optional<double> AxisUnit::read(const std::string& text, Comma comma) const {
    std::string_view rest = trimmed(text);
    if (rest.empty())
        return std::nullopt;
    const std::optional<double> number = takeNumber(rest, comma);
    if (!number || !std::isfinite(*number) || (symbol.empty() && !rest.empty()))
        throw Error(Core::tr("“%1” is not a number.").arg(excerpt(text)));
    return rest.empty() ? *number : *number * (parseUnit(rest, dimension) / parseUnit(symbol, dimension));
}

std::string AxisUnit::written(double value) const {
    return formatNumber(value, 10) + (symbol.empty() ? "" : " " + symbol);
}

ChartFigure::ChartFigure(ChartData plotted, PlotSettings settings)
    : data(std::move(plotted)), look(std::move(settings)) {
    for (const auto& [label, typed] :
         {std::pair{&data.xLabel, &look.xLabel}, {&data.yLabel, &look.yLabel}, {&data.rightLabel, &look.rightLabel}})
        if (!typed->empty())
            *label = qs(*typed);
    data.logX = !data.map && (look.xScale == "auto" ? data.logX : look.xScale == "log");
    data.logY = !data.map && (look.yScale == "auto" ? data.logY : look.yScale == "log");
    xLimits = limitsOf(look.xFrom, look.xTo, data.xUnit, data.logX);
    yLimits = limitsOf(look.yFrom, look.yTo, data.yUnit, data.logY);
    for (int count = 0; Curve & curve : data.curves) {
        curve.hidden = !curve.name.isEmpty() && std::ranges::count(look.hidden, curve.name.toStdString()) > 0;
        if (look.lines != "solid")
            curve.stroke = look.lines == "points" ? Curve::Stroke::points : static_cast<Curve::Stroke>(count++ % 4);
        const auto style = std::ranges::find(look.styles, curve.name, nameInStyle);
        if (style == look.styles.end())
            continue;
        if (const auto id = std::ranges::find(strokeIds, split(*style, ' ')[0]); id != strokeIds.end())
            curve.stroke = static_cast<Curve::Stroke>(id - strokeIds.begin());
        if (const QColor colour(qs(*style).section(u' ', 1, 1)); colour.isValid())
            curve.colour = colour;
    }
}

bool ChartFigure::shows(double x, double y) const {
    return std::isfinite(x) && std::isfinite(y) && !(data.logX && x <= 0) && !(data.logY && y == 0);
}

bool ChartFigure::isEmpty() const {
    return !data.map && !data.xSpan && std::ranges::all_of(data.curves, [this](const Curve& curve) {
        return (data.style == ChartData::Style::lines && curve.x.size() < 2) || // one moment spans no axis
               std::ranges::equal(curve.x, curve.y, [this](double x, double y) { return !shows(x, y); });
    });
}

void restyle(PlotSettings& look, const Curve& curve) {
    std::erase_if(look.styles, [&](const std::string& style) { return nameInStyle(style) == curve.name; });
    look.styles.push_back(strokeIds[static_cast<std::size_t>(curve.stroke)] +
                          (u' ' + curve.colour.name() + u' ' + curve.name).toStdString());
}

} // namespace orrery
