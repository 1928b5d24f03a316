#include "ui/docks/plot_data.h"

#include "ui/scene/scene.h"

namespace orrery {
namespace {

using Quantities = std::vector<const Quantity*>;

constexpr std::size_t mostPoints = 5000, mostNamedPoints = 30;

double factorOf(const Document& document, Dimension dimension) {
    return document.shownUnits().factor(dimension, document.settings().units);
}

AxisUnit unitOf(const Document& document, Dimension dimension) {
    return {document.shownUnits().symbol(dimension, document.settings().units), dimension};
}

bool isOnRight(const Quantities& all, const Quantity& one) {
    return one.dimension != all.front()->dimension;
}

/// A chart without curves, whose y axes are set up for these quantities.
ChartData chartOf(const Document& document, const Quantities& quantities) {
    ChartData data{.fromZero = quantities.front()->id == "areal-velocity",
                   .logY = std::ranges::all_of(quantities, &Quantity::logarithmic),
                   .yUnit = unitOf(document, quantities.front()->dimension)};
    for (const bool onRight : {false, true}) {
        QStringList names;
        Dimension dimension;
        for (const Quantity* quantity : quantities) {
            if (isOnRight(quantities, *quantity) == onRight) {
                names << qs(quantity->label);
                dimension = quantity->dimension;
            }
        }
        if (!names.isEmpty())
            (onRight ? data.rightLabel : data.yLabel) = withUnit(names.join(", "), unitOf(document, dimension).symbol);
    }
    return data;
}

void setAcross(ChartData& data, const Document& document, const QString& name, Dimension dimension) {
    data.xUnit = unitOf(document, dimension);
    data.xLabel = withUnit(name, data.xUnit.symbol);
}

QString nameOf(const Document& document, BodyId id) {
    const Index row = id == 0 ? -1 : document.selection().rowOf(id);
    return row < 0 ? QString() : shownName(excerpt(document.snapshot()->nameAt(row)));
}

QString partName(const Document& document, const Trace& trace, std::size_t part) {
    const Quantity& quantity = *trace.quantity;
    if (quantity.isPerBody())
        return nameOf(document, trace.subject.body);
    if (part < quantity.curves.size())
        return qs(quantity.curves[part]);
    const std::size_t source = part - quantity.curves.size();
    const Subject& subject = trace.subject;
    return source < subject.sources.size() ? nameOf(document, subject.sources[source])
                                           : qs(subject.terms.at(source - subject.sources.size()));
}

/// Among several bodies and several quantities, the colour tells the body and the stroke the quantity.
Curve& addCurve(ChartData& data, const Document& document, const Quantities& quantities,
                const std::vector<Trace>& traces, const Trace& trace, std::size_t part) {
    Curve curve{.name = partName(document, trace, part),
                .colour = safeColour(data.curves.size()),
                .onRight = isOnRight(quantities, *trace.quantity)};
    if (quantities.size() > 1)
        curve.name = curve.name.isEmpty() ? qs(trace.quantity->label)
                                          : Ui::tr("%1: %2").arg(curve.name, qs(trace.quantity->label));
    if (traces.size() > quantities.size() && std::ranges::all_of(quantities, &Quantity::isPerBody)) {
        const std::size_t bodies = traces.size() / quantities.size(), place = &trace - traces.data();
        curve.colour = safeColour(place % bodies);
        curve.stroke = static_cast<Curve::Stroke>((place / bodies + place % bodies / 8) % 4);
    }
    return data.curves.emplace_back(std::move(curve));
}

double valueOf(const Quantity& quantity, const Snapshot& snapshot, const Subject& subject) {
    const std::vector<double> values = quantity.measure(snapshot, subject);
    return values.empty() ? NAN : values[0];
}

std::vector<Index> rowsAcross(const Document& document) {
    const Foci& foci = document.foci();
    const Index count = document.snapshot()->state.size(), selected = document.selection().row();
    Index host = selected < 0 ? -1 : foci.host(selected);
    for (Index row = 0; row < count && host < 0; ++row)
        host = foci.host(row) < 0 ? row : -1;
    std::vector<Index> rows;
    for (Index row = 0; row < count; ++row)
        if (foci.host(row) == host)
            rows.push_back(row);
    return rows;
}

} // namespace

TimeAxis::TimeAxis(const Scenario& scenario, double farthest)
    : unit{readable(farthest / 2, dimension::time, scenario.units).unit, dimension::time},
      factor(ShownUnits::factorTo(unit.symbol, dimension::time, scenario.units)) {
    label = withUnit(scenario.epoch ? Ui::tr("Time since %1").arg(qs(describeTime(0, scenario)).section(u' ', 0, 0))
                                    : Ui::tr("Time"),
                     unit.symbol);
}

void TimeAxis::shadeUntrusted(ChartData& data, const Trust* trust, double end) const {
    const auto horizon = trust ? trust->horizon() : std::nullopt;
    if (horizon && (end - *horizon) * (trust->until - trust->start) > 0)
        data.bands.push_back({*horizon * factor, end * factor, Ui::tr("Beyond the trust horizon")});
}

bool fitOnePlot(const Quantities& quantities) {
    const auto second =
        std::ranges::find_if(quantities, [&](const Quantity* one) { return isOnRight(quantities, *one); });
    return std::all_of(second, quantities.end(), [&](const Quantity* one) {
        return !isOnRight(quantities, *one) || one->dimension == (*second)->dimension;
    });
}

ChartData chartOverTime(const Document& document, const Quantities& quantities, const std::vector<Trace>& traces) {
    double farthest = 0;
    for (const Trace& trace : traces)
        for (const PeakSeries& series : trace.curves)
            if (!series.points().empty())
                for (const double time : {series.points().front().time, series.points().back().time})
                    farthest = std::abs(time) > std::abs(farthest) ? time : farthest;
    const TimeAxis time(document.settings(), farthest);
    ChartData data = chartOf(document, quantities);
    std::tie(data.xLabel, data.xUnit) = std::tie(time.label, time.unit);
    for (const Trace& trace : traces) {
        const double factor = factorOf(document, trace.quantity->dimension);
        for (std::size_t part = 0; part < trace.curves.size(); ++part) {
            Curve& curve = addCurve(data, document, quantities, traces, trace, part);
            for (const PeakSeries::Point& point : trace.curves[part].points()) {
                curve.x << point.time * time.factor;
                curve.y << point.value * factor;
            }
        }
    }
    if (quantities.front()->scope == Quantity::Scope::body && data.curves.empty())
        data.hint = quantities.front()->id == "resonant-angle" ? Ui::tr("Select one of two planets")
                                                               : Ui::tr("Select a body that orbits another");
    const std::vector<Leg>& legs = document.playback().course().legs;
    for (std::size_t k = 1; k < legs.size(); ++k) // a slider's run of like edits gets one mark
        if (!legs[k].title.isEmpty() &&
            (k + 1 == legs.size() || legs[k].title != legs[k + 1].title || legs[k].since != legs[k].base->time))
            data.bands.push_back({legs[k].since * time.factor, legs[k].base->time * time.factor, legs[k].title});
    if (const std::optional<double> lost = document.playback().trustedUntil(); lost && !document.trust())
        data.bands.push_back({*lost * time.factor, farthest * time.factor, Ui::tr("Error above 1% of an orbit")});
    time.shadeUntrusted(data, document.trust(), farthest);
    return data;
}

ChartData chartAgainst(const Document& document, const Quantities& quantities, const std::vector<Trace>& traces,
                       const Quantity& x) {
    ChartData data = chartOf(document, quantities);
    setAcross(data, document, qs(x.label), x.dimension);
    data.style = ChartData::Style::path;
    data.hint = Ui::tr("Select a body that orbits another");
    const auto& samples = document.playback().history().samples();
    const double across = factorOf(document, x.dimension);
    for (const Trace& trace : traces) {
        const double up = factorOf(document, trace.quantity->dimension);
        Curve& curve = addCurve(data, document, quantities, traces, trace, 0);
        for (std::size_t k = 0; k < samples.size(); k += 1 + samples.size() * traces.size() / (2 * mostPoints)) {
            curve.x << valueOf(x, *samples[k], trace.subject) * across;
            curve.y << valueOf(*trace.quantity, *samples[k], trace.subject) * up;
        }
    }
    return data;
}

ChartData chartAcrossBodies(const Document& document, const Quantities& quantities, const Quantity& x) {
    ChartData data = chartOf(document, quantities);
    setAcross(data, document, qs(x.label), x.dimension);
    data.style = ChartData::Style::scatter;
    const Snapshot& now = *document.snapshot();
    const auto addPoints = [&](Curve curve, const Quantity& y, const std::vector<Index>& rows) {
        const double across = factorOf(document, x.dimension), up = factorOf(document, y.dimension);
        for (std::size_t k = 0; k < rows.size(); k += 1 + (rows.size() - 1) / mostPoints) {
            curve.x << measureRow(x, now, document.foci(), rows[k]) * across;
            curve.y << measureRow(y, now, document.foci(), rows[k]) * up;
        }
        data.curves.push_back(std::move(curve));
    };
    std::vector<Index> rows = rowsAcross(document), selected;
    for (const Quantity* y : quantities) {
        Curve curve{.name = quantities.size() > 1 ? qs(y->label) : "",
                    .colour = safeColour(2 * data.curves.size()),
                    .onRight = isOnRight(quantities, *y)};
        for (std::size_t k = 0; k < rows.size() && rows.size() <= mostNamedPoints; ++k)
            curve.labels << shownName(excerpt(now.nameAt(rows[k])));
        addPoints(curve, *y, rows);
    }
    for (const BodyId id : document.selection().ids())
        if (const Index row = document.selection().rowOf(id); std::ranges::binary_search(rows, row))
            selected.push_back(row);
    if (!selected.empty())
        addPoints({.name = Ui::tr("Selected"), .colour = safeColour(3)}, *quantities.front(), selected);
    return data;
}

std::vector<BodyId> bodiesInBox(const Document& document, const Quantity& y, const Quantity& x, const QRectF& box) {
    const Snapshot& now = *document.snapshot();
    const double across = factorOf(document, x.dimension), up = factorOf(document, y.dimension);
    std::vector<BodyId> ids;
    for (const Index row : rowsAcross(document))
        if (const double left = measureRow(x, now, document.foci(), row) * across;
            left >= box.left() && left <= box.right())
            if (const double height = measureRow(y, now, document.foci(), row) * up;
                height >= box.top() && height <= box.bottom())
                ids.push_back(document.selection().idAt(row));
    return ids;
}

ChartData histogramChart(const Document& document) {
    const Histogram histogram = semimajorAxes(*document.snapshot());
    ChartData data{.yLabel = Ui::tr("Bodies"), .style = ChartData::Style::bars};
    setAcross(data, document, Ui::tr("Semi-major axis"), dimension::length);
    Curve& bars =
        data.curves.emplace_back(Curve{{}, safeColour(0), {}, {histogram.counts.begin(), histogram.counts.end()}});
    for (const double centre : histogram.centres)
        bars.x << centre * factorOf(document, dimension::length);
    return data;
}

} // namespace orrery
