#include "ui/docks/lab_views.h"

#include "ui/docks/plot_data.h"
#include "ui/scene/method_colours.h"
#include "ui/scene/scene.h"

#include <span>

namespace orrery {
namespace {

QString errorLabel(const Document& document) {
    return withUnit(Ui::tr("Position error"),
                    document.shownUnits().symbol(dimension::length, document.settings().units));
}

double lengthFactor(const Document& document) {
    return document.shownUnits().factor(dimension::length, document.settings().units);
}

/// A figure in a report has no table beside it, so it names the step or tolerance itself.
QString legendOf(const Trial& trial, const Units& units) {
    const MethodReport report = trial.report();
    const QString setting = report.adaptive
                                ? (trial.settings.tolerance > 0 ? shownNumber(trial.settings.tolerance, 2) : "")
                            : report.step > 0 ? shownQuantity(report.step, dimension::time, units, 2)
                                              : "";
    return withUnit(qs(trial.settings.method), setting.toStdString());
}

} // namespace

ChartData comparisonChart(const Document& document, const Comparison& comparison, LabPlot plot) {
    const std::vector<Snapshot>& truth = comparison.reference.samples;
    const TimeAxis axis(document.settings(), truth.back().time);
    const double factor = lengthFactor(document);
    const BodyId selected = document.selection().id();
    const auto measure = [&](const Snapshot& sample, const Snapshot& reference) -> double {
        if (plot == LabPlot::energy)
            return std::abs(sample.diagnostics.energyError);
        if (plot == LabPlot::angularMomentum)
            return sample.diagnostics.angularMomentumError;
        if (plot == LabPlot::worstPosition)
            return factor * worstPositionError(sample, reference).distance;
        const Index row = reference.cloth ? document.selection().row() : reference.scenario->bodies.find(selected);
        return row < 0 || row >= reference.state.size() ? NAN : factor * positionError(sample, reference, row);
    };
    ChartData data{axis.label,
                   plot == LabPlot::energy            ? Ui::tr("Energy error")
                   : plot == LabPlot::angularMomentum ? Ui::tr("Angular momentum error")
                                                      : errorLabel(document),
                   {},
                   {}};
    if (plot == LabPlot::selectedPosition && selected == 0)
        data.hint = Ui::tr("Select a body");
    const std::vector<QColor> colours = methodColours(comparison);
    for (const Trial& trial : comparison.trials) {
        Curve& curve = data.curves.emplace_back(
            Curve{legendOf(trial, document.settings().units), colours[data.curves.size()], {}, {}});
        for (std::size_t k = 0; k < trial.samples.size(); ++k) {
            curve.x << trial.samples[k].time * axis.factor;
            curve.y << measure(trial.samples[k], truth[k]);
        }
    }
    axis.shadeUntrusted(data, document.trust.get(), truth.back().time);
    return data;
}

ChartData workPrecisionChart(const Document& document, const std::vector<WorkPrecision>& sweeps) {
    ChartData data{Ui::tr("Force evaluations"), errorLabel(document), {}, {}, ChartData::Style::points};
    const std::vector<QColor> colours = methodColours(sweeps);
    for (const WorkPrecision& sweep : sweeps) {
        Curve& curve =
            data.curves.emplace_back(Curve{Ui::tr("%1, order %2").arg(qs(sweep.method), shownNumber(sweep.order, 2)),
                                           colours[data.curves.size()],
                                           {},
                                           {}});
        for (const WorkPoint& point : sweep.points) {
            curve.x << point.evaluations;
            curve.y << point.error * lengthFactor(document);
        }
    }
    return data;
}

ChartData trustChart(const Document& document, const Trust& trust) {
    const TimeAxis axis(document.settings(), trust.until);
    ChartData data{axis.label,
                   errorLabel(document),
                   {{Ui::tr("Tighter run"), safeColour(0), {}, {}},
                    {Ui::tr("Nudged run"), safeColour(1), {}, {}},
                    {Ui::tr("Limit"), safeColour(6), {}, {}}},
                   {}};
    for (std::size_t k = 0; k < trust.times.size(); ++k) {
        const std::array values{trust.methodErrors[k], trust.nudgeErrors[k], trust.limit};
        for (std::size_t curve = 0; curve < values.size(); ++curve) {
            data.curves[curve].x << trust.times[k] * axis.factor;
            data.curves[curve].y << values[curve] * lengthFactor(document);
        }
    }
    axis.shadeUntrusted(data, &trust, trust.until);
    return data;
}

LabTable comparisonRows(const Document& document, const Comparison& comparison) {
    LabTable table{{Ui::tr("Method"), Ui::tr("Position error"), Ui::tr("Worst body"), Ui::tr("Peak energy error"),
                    Ui::tr("Steps"), Ui::tr("Force evaluations"), Ui::tr("Seconds"), Ui::tr("Remarks")},
                   {},
                   {}};
    const std::vector<QColor> colours = methodColours(comparison);
    for (const Trial& trial : comparison.trials) {
        table.colours << colours[table.colours.size()];
        QStringList& row = table.rows.emplaceBack(QStringList{qs(trial.settings.method)});
        if (!trial.reachedEnd()) {
            row << qs(trial.failure);
            continue;
        }
        const Snapshot& end = trial.samples.back();
        const PositionError error = comparison.finalError(trial);
        double peak = 0;
        for (const Snapshot& sample : trial.samples)
            peak = std::max(peak, std::abs(sample.diagnostics.energyError));
        row << shownQuantity(error.distance, dimension::length, document.settings().units, 3) << shownName(error.body)
            << shownNumber(peak, 2) << QLocale().toString(qint64{end.steps})
            << QLocale().toString(qint64{end.evaluations}) << shownNumber(trial.seconds, 2)
            << qs(end.report.warning.empty() ? describeMethod(end) : end.report.warning);
    }
    return table;
}

LabTable workPrecisionRows(const Document& document, const std::vector<WorkPrecision>& sweeps) {
    LabTable table{{Ui::tr("Method"), Ui::tr("Step or tolerance"), Ui::tr("Position error"),
                    Ui::tr("Force evaluations"), Ui::tr("Seconds")},
                   {},
                   {}};
    const Units& units = document.settings().units;
    const std::vector<QColor> colours = methodColours(sweeps);
    for (std::size_t k = 0; k < sweeps.size(); ++k) {
        for (const WorkPoint& point : sweeps[k].points) {
            table.colours << colours[k];
            table.rows << QStringList{qs(sweeps[k].method),
                                      point.settings.step > 0
                                          ? shownQuantity(point.settings.step, dimension::time, units, 3)
                                          : shownNumber(point.settings.tolerance, 2),
                                      shownQuantity(point.error, dimension::length, units, 3),
                                      shownNumber(point.evaluations, 12), shownNumber(point.seconds, 2)};
        }
    }
    return table;
}

LabTable trustRows(const Document& document, const Trust& trust) {
    const Scenario& scenario = document.settings();
    const auto length = [&](double value) { return shownQuantity(value, dimension::length, scenario.units, 2); };
    LabTable table{{Ui::tr("Body"), Ui::tr("Within %1 until").arg(length(trust.limit)), Ui::tr("Lyapunov time"),
                    Ui::tr("Tighter run"), Ui::tr("Nudged run")},
                   {},
                   {}};
    for (const BodyTrust& body : std::span(trust.bodies).first(std::min<std::size_t>(trust.bodies.size(), 1000)))
        table.rows << QStringList{
            shownName(body.name), body.horizon ? shownTime(*body.horizon, scenario) : Ui::tr("the end"),
            body.lyapunovTime ? shownQuantity(*body.lyapunovTime, dimension::time, scenario.units, 2)
                              : Ui::tr("no chaos seen"),
            length(body.methodError), length(body.nudgeError)};
    return table;
}

} // namespace orrery
