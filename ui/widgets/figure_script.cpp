#include "ui/widgets/figure_script.h"

#include "core/formats/csv.h"
#include "ui/widgets/curve_geometry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace orrery {
namespace {

template <class Visit>
void forEachCell(const ChartData::Map& map, const Visit& visit) {
    for (int cell = 0; cell < map.columns * map.rows; ++cell) {
        const int column = cell / map.rows, row = cell % map.rows;
        visit(std::lerp(map.centres.left(), map.centres.right(), column / std::max(1.0, map.columns - 1.0)),
              std::lerp(map.centres.top(), map.centres.bottom(), row / std::max(1.0, map.rows - 1.0)),
              map.values.value(cell, NAN));
    }
}

std::string pythonString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

/// Between two dollar signs, matplotlib would read mathematics.
std::string pythonLabel(QString text) {
    return pythonString(text.replace(u'$', "\\$"));
}

std::string curveCall(const ChartFigure& figure, std::size_t plot, std::size_t number) {
    const Curve& curve = figure.data.curves[number];
    const ChartData::Style style = figure.data.style;
    constexpr std::array strokes{"-", "--", ":", "-.", "."};
    const std::string format = style == ChartData::Style::scatter ? (curve.x.size() > 200 ? "." : "o")
                               : style == ChartData::Style::points && curve.stroke != Curve::Stroke::points
                                   ? strokes[static_cast<std::size_t>(curve.stroke)] + std::string("o")
                                   : strokes[static_cast<std::size_t>(curve.stroke)];
    const std::string points = Text("*points(%1, %2)[:2]").arg(plot, number),
                      colour = pythonString(curve.colour.name());
    if (style == ChartData::Style::bars)
        return Text("ax.fill_between(%1, step=\"mid\", color=%2)\n").arg(points, colour);
    return Text("lines += %1.plot(%2, \"%3\", color=%4, lw=%5, ms=3, label=%6)\n")
        .arg(curve.onRight ? "right" : "ax", points, format, colour, formatNumber(figure.look.lineWidth),
             pythonLabel(curve.name));
}

std::string axesScript(const ChartFigure& figure, std::size_t plot) {
    const ChartData& data = figure.data;
    const auto scale = [](bool logarithmic) { return logarithmic ? "\"log\"" : "\"linear\""; };
    const auto limits = [](AxisSpan span) {
        return "(" + formatNumber(span.from, 10) + ", " + formatNumber(span.to, 10) + ")";
    };
    std::string script = Text("\nax, lines = axes[%1, 0], []\n").arg(plot);
    if (data.map) {
        script += Text("x, y, value = (column.reshape(%1, %2) for column in points(%3, 0))\n")
                      .arg(data.map->columns, data.map->rows, plot);
        script += Text("figure.colorbar(ax.pcolormesh(x, y, value, vmin=%1, vmax=%2), label=%3)\n")
                      .arg(formatNumber(data.map->colourRange.first), formatNumber(data.map->colourRange.second),
                           pythonLabel(data.rightLabel));
    } else if (std::ranges::any_of(data.curves, &Curve::onRight)) {
        script += Text("right = ax.twinx()\nright.set(ylabel=%1, yscale=%2)\n")
                      .arg(pythonLabel(data.rightLabel), scale(data.logY));
    }
    bool named = false;
    for (std::size_t k = 0; k < data.curves.size(); ++k) {
        if (data.curves[k].hidden)
            continue;
        script += curveCall(figure, plot, k);
        named |= !data.curves[k].name.isEmpty();
    }
    for (const ChartData::Band& band : data.bands)
        script +=
            Text("ax.axvspan(%1, %2, color=\"grey\", alpha=0.2)\n").arg(formatNumber(band.from), formatNumber(band.to));
    script += Text("ax.set(title=%1, xlabel=%2, ylabel=%3)\n")
                  .arg(pythonLabel(qs(figure.look.title)), pythonLabel(data.xLabel), pythonLabel(data.yLabel));
    script += Text("ax.set(xscale=%1, yscale=%2, xlim=%3, ylim=%4)\n")
                  .arg(scale(data.logX), scale(data.logY), limits(spanAcross(figure)), limits(spanUp(figure, false)));
    if (figure.look.grid && !data.map)
        script += "ax.grid(alpha=0.3)\n";
    const QString place = qs(figure.look.legend).replace("top-", "upper ").replace("bottom-", "lower ");
    if (named && place != u"none")
        script += "ax.legend(handles=[line for line in lines if not line.get_label().startswith(\"_\")], " +
                  (place == u"beside" ? Text("loc=\"upper left\", bbox_to_anchor=(%1, 1), frameon=False)\n")
                                            .arg(data.rightLabel.isEmpty() ? "1" : "1.15")
                                      : "loc=" + pythonString(place) + ")\n");
    return script;
}

} // namespace

std::string pointsTable(const std::vector<ChartFigure>& figures) {
    CsvRows rows;
    for (const ChartFigure& figure : figures) {
        const ChartData& data = figure.data;
        const bool third = !data.rightLabel.isEmpty();
        rows << "curve" << data.xLabel.toStdString() << data.yLabel.toStdString();
        (third ? rows << data.rightLabel.toStdString() : rows).endRow();
        if (data.map)
            forEachCell(*data.map, [&](double x, double y, double value) { (rows << "" << x << y << value).endRow(); });
        for (const Curve& curve : data.curves) {
            for (qsizetype k = 0; k < curve.x.size() && !curve.hidden; ++k) {
                rows << curve.labels.value(k, curve.name).toStdString() << curve.x[k]
                     << (curve.onRight ? NAN : curve.y[k]);
                (third ? rows << (curve.onRight ? curve.y[k] : NAN) : rows).endRow();
            }
        }
    }
    return rows.text();
}

std::string scriptTable(const std::vector<ChartFigure>& figures) {
    CsvRows rows;
    for (const char* column : {"plot", "curve", "name", "x", "y", "value"})
        rows << column;
    rows.endRow();
    for (double plot = 0; const ChartFigure& figure : figures) {
        if (figure.data.map)
            forEachCell(*figure.data.map, [&](double x, double y, double value) {
                (rows << plot << 0.0 << "" << x << y << value).endRow();
            });
        for (double number = 0; const Curve& curve : figure.data.curves) {
            const Points points = shownPoints(figure, curve);
            for (qsizetype k = 0; k < points.x.size(); ++k)
                (rows << plot << number << curve.name.toStdString() << points.x[k] << points.y[k] << "").endRow();
            ++number;
        }
        ++plot;
    }
    return rows.text();
}

std::string matplotlibScript(const std::vector<ChartFigure>& figures, const QString& table) {
    const PlotSettings& look = figures.front().look;
    double height = 0;
    for (const ChartFigure& figure : figures)
        height += figure.look.height;
    std::string script = Text(R"(import csv
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

here = Path(__file__)
with open(here.with_name(%1), encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))


def points(plot, curve):
    own = [row for row in rows if (int(row["plot"]), int(row["curve"])) == (plot, curve)]
    return [np.array([float(row[key] or "nan") for row in own]) for key in ("x", "y", "value")]


plt.rc("font", size=%2, family=%3)
figure, axes = plt.subplots(%4, squeeze=False, figsize=(%5 / 2.54, %6 / 2.54), layout="constrained")
)")
                             .arg(pythonString(table), formatNumber(look.fontSize),
                                  pythonString(look.font.empty() ? "sans-serif" : qs(look.font)), figures.size(),
                                  formatNumber(look.width), formatNumber(height));
    for (std::size_t plot = 0; plot < figures.size(); ++plot)
        script += axesScript(figures[plot], plot);
    return script + "\nfigure.savefig(here.with_name(here.stem + \"-matplotlib.pdf\"))\n";
}

} // namespace orrery
