#include "ui/docks/plot_data.h"

#include "ui/scene/scene.h"

namespace orrery {
namespace {

struct QuantityAxis {
    QString label;
    double factor;

    QuantityAxis(const Document& document, const QString& name, Dimension dimension)
        : label(withUnit(name, document.shownUnits().symbol(dimension, document.settings().units))),
          factor(document.shownUnits().factor(dimension, document.settings().units)) {}
    QuantityAxis(const Document& document, const Quantity& quantity)
        : QuantityAxis(document, qs(quantity.label), quantity.dimension) {}
};

QString nameOf(const Document& document, BodyId id) {
    const Index row = document.selection().rowOf(id);
    return row < 0 ? QString() : shownName(excerpt(document.snapshot()->nameAt(row)));
}

QString curveName(const Document& document, const Quantity& quantity, const Subject& subject, std::size_t curve) {
    if (quantity.isPerBody())
        return nameOf(document, subject.body);
    if (curve < quantity.curves.size())
        return qs(quantity.curves[curve]);
    const std::size_t source = curve - quantity.curves.size();
    return source < subject.sources.size() ? nameOf(document, subject.sources[source])
                                           : qs(subject.terms.at(source - subject.sources.size()));
}

double valueOf(const Quantity& quantity, const Snapshot& snapshot, const Subject& subject) {
    const std::vector<double> values = quantity.measure(snapshot, subject);
    return values.empty() ? NAN : values[0];
}

} // namespace

TimeAxis::TimeAxis(const Scenario& scenario, double farthest) {
    const std::string unit = readable(farthest / 2, dimension::time, scenario.units).unit;
    label = withUnit(scenario.epoch ? Ui::tr("Time since %1").arg(qs(describeTime(0, scenario)).section(u' ', 0, 0))
                                    : Ui::tr("Time"),
                     unit);
    factor = ShownUnits::factorTo(unit, dimension::time, scenario.units);
}

void TimeAxis::shadeUntrusted(ChartData& data, const Trust* trust, double end) const {
    const auto horizon = trust ? trust->horizon() : std::nullopt;
    if (horizon && (end - *horizon) * (trust->until - trust->start) > 0)
        data.bands.push_back({*horizon * factor, end * factor, Ui::tr("Beyond the trust horizon")});
}

ChartData chartOverTime(const Document& document, const Quantity& quantity, const Subject& subject,
                        const std::vector<PeakSeries>& curves) {
    double farthest = 0;
    for (const PeakSeries& series : curves)
        if (!series.points().empty())
            for (const double time : {series.points().front().time, series.points().back().time})
                farthest = std::abs(time) > std::abs(farthest) ? time : farthest;
    const TimeAxis time(document.settings(), farthest);
    const QuantityAxis axis(document, quantity);
    ChartData data{.xLabel = time.label, .yLabel = axis.label, .fromZero = quantity.id == "areal-velocity"};
    if (quantity.scope == Quantity::Scope::body && curves.empty())
        data.hint = quantity.id == "resonant-angle" ? Ui::tr("Select one of two planets")
                                                    : Ui::tr("Select a body that orbits another");
    for (std::size_t k = 0; k < curves.size(); ++k) {
        Curve& curve = data.curves.emplace_back(Curve{curveName(document, quantity, subject, k), safeColour(k)});
        for (const PeakSeries::Point& point : curves[k].points()) {
            curve.x << point.time * time.factor;
            curve.y << point.value * axis.factor;
        }
    }
    const std::vector<Leg>& legs = document.playback().course().legs;
    for (std::size_t k = 1; k < legs.size(); ++k)
        if (k + 1 == legs.size() || legs[k].title != legs[k + 1].title ||
            legs[k].since != legs[k].base->time) // a slider makes many alike
            data.bands.push_back({legs[k].since * time.factor, legs[k].base->time * time.factor, legs[k].title});
    time.shadeUntrusted(data, document.trust.get(), farthest);
    return data;
}

ChartData chartAgainst(const Document& document, const Quantity& y, const Quantity& x, const Subject& subject) {
    const QuantityAxis across(document, x), up(document, y);
    Curve curve{nameOf(document, subject.body), safeColour(0)};
    for (const SnapshotPtr& sample : document.playback().history().samples()) {
        curve.x << valueOf(x, *sample, subject) * across.factor;
        curve.y << valueOf(y, *sample, subject) * up.factor;
    }
    return {across.label, up.label, {curve}, {}, ChartData::Style::path, Ui::tr("Select a body that orbits another")};
}

ChartData chartAcrossBodies(const Document& document, const Quantity& y, const Quantity& x) {
    const Snapshot& now = *document.snapshot();
    const BodyList& bodies = now.scenario->bodies;
    const std::vector<Index> hosts = hostRows(*now.scenario);
    const Index selected = document.selection().row();
    const Index host =
        selected >= 0 && hosts[selected] >= 0 ? hosts[selected] : std::ranges::find(hosts, -1) - hosts.begin();
    const Index count = std::ranges::count(hosts, host),
                stride = 1 + count / std::clamp<Index>(2'000'000 / (bodies.size() + 1), 20, 2000);
    const QuantityAxis across(document, x), up(document, y);
    Curve curve{{}, safeColour(0)};
    for (Index row = 0, seen = 0; row < bodies.size(); ++row) {
        if (hosts[row] != host || seen++ % stride != 0)
            continue;
        curve.x << valueOf(x, now, {bodies[row].id}) * across.factor;
        curve.y << valueOf(y, now, {bodies[row].id}) * up.factor;
        if (count <= 30)
            curve.labels << nameOf(document, bodies[row].id);
    }
    return {across.label, up.label, {curve}, {}, ChartData::Style::scatter};
}

ChartData histogramChart(const Document& document) {
    const Histogram histogram = semimajorAxes(*document.snapshot());
    const QuantityAxis axis(document, Ui::tr("Semi-major axis"), dimension::length);
    Curve bars{{}, safeColour(0), {}, {histogram.counts.begin(), histogram.counts.end()}};
    for (const double centre : histogram.centres)
        bars.x << centre * axis.factor;
    return {axis.label, Ui::tr("Bodies"), {bars}, {}, ChartData::Style::bars};
}

} // namespace orrery
