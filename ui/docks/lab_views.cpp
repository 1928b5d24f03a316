#include "ui/docks/lab_views.h"

#include "core/formats/csv.h"
#include "ui/docks/plot_data.h"
#include "ui/scene/method_colours.h"
#include "ui/scene/scene.h"

#include <span>

namespace orrery {
namespace {

using Cell = LabTable::Cell;

/// Makes the parts of a view, in the units that are shown.
class LabViewer {
public:
    explicit LabViewer(const Document& document)
        : m_document(document), m_scenario(document.settings()), m_lab(document.lab()),
          m_length(factorOf(dimension::length)) {}

    LabView race(LabPlot plot, bool withEarlier) const {
        double end = 0;
        for (const MethodResult& result : m_lab.race.methods)
            end = result.times.empty() || std::abs(result.times.back()) < std::abs(end) ? end : result.times.back();
        const TimeAxis axis(m_scenario, end);
        LabView view{errorChart(axis.label, axis.unit),
                     {{{Ui::tr("Method")},
                       column(Ui::tr("Position error"), dimension::length),
                       {Ui::tr("Worst body")},
                       {Ui::tr("Peak energy error")},
                       column(Ui::tr("Time step"), dimension::time),
                       {Ui::tr("Tolerance")},
                       {Ui::tr("Steps")},
                       {Ui::tr("Force evaluations")},
                       {Ui::tr("Seconds")},
                       {Ui::tr("Remarks")}}},
                     m_lab.race.version != m_document.version(),
                     !m_lab.earlierRace.methods.empty() && plot != LabPlot::selectedPosition};
        if (plot == LabPlot::energy || plot == LabPlot::angularMomentum) {
            view.chart.yLabel = plot == LabPlot::energy ? Ui::tr("Energy error") : Ui::tr("Angular momentum error");
            view.chart.yUnit = {};
        } else if (plot == LabPlot::selectedPosition) {
            view.chart.hint = m_lab.race.runs ? Ui::tr("Select a body") : Ui::tr("Press Compare, Sweep or Trust");
        }
        for (std::size_t k = 0; k < m_lab.race.methods.size(); ++k) {
            const MethodResult& result = m_lab.race.methods[k];
            addResult(view, result, plot == LabPlot::selectedPosition ? errorsOfSelected(k) : errorsOf(result, plot),
                      axis, false);
        }
        if (withEarlier && view.hasEarlier)
            for (const MethodResult& result : m_lab.earlierRace.methods)
                addResult(view, result, errorsOf(result, plot), axis, true);
        axis.shadeUntrusted(view.chart, m_lab.trustVersion == m_lab.race.version ? m_lab.trust.get() : nullptr, end);
        return view;
    }

    LabView sweep(bool withEarlier) const {
        LabView view{errorChart(Ui::tr("Force evaluations"), {}),
                     {{{Ui::tr("Method")},
                       column(Ui::tr("Time step"), dimension::time),
                       {Ui::tr("Tolerance")},
                       column(Ui::tr("Position error"), dimension::length),
                       {Ui::tr("Steps")},
                       {Ui::tr("Force evaluations")},
                       {Ui::tr("Seconds")},
                       {Ui::tr("Fitted order")}}},
                     m_lab.sweep.version != m_document.version(),
                     !m_lab.earlierSweep.methods.empty()};
        view.chart.style = ChartData::Style::points;
        view.chart.logX = true;
        for (const WorkPrecision& method : m_lab.sweep.methods)
            addSweep(view, method, false);
        if (withEarlier)
            for (const WorkPrecision& method : m_lab.earlierSweep.methods)
                addSweep(view, method, true);
        return view;
    }

    LabView trust() const {
        const Trust& trust = *m_lab.trust;
        const TimeAxis axis(m_scenario, trust.until);
        LabView view{
            errorChart(axis.label, axis.unit),
            {{{Ui::tr("Body")},
              column(Ui::tr("Within %1 until").arg(measured(trust.limit, dimension::length, 2).text), dimension::time),
              column(Ui::tr("Lyapunov time"), dimension::time),
              column(Ui::tr("Tighter run"), dimension::length),
              column(Ui::tr("Nudged run"), dimension::length)}},
            m_lab.trustVersion != m_document.version()};
        view.chart.curves = {{Ui::tr("Tighter run"), safeColour(0)},
                             {Ui::tr("Nudged run"), safeColour(1)},
                             {Ui::tr("Limit"), safeColour(6)}};
        for (std::size_t k = 0; k < trust.times.size(); ++k) {
            for (int curve = 0; const double value : {trust.methodErrors[k], trust.nudgeErrors[k], trust.limit}) {
                view.chart.curves[curve].x << trust.times[k] * axis.factor;
                view.chart.curves[curve++].y << value * m_length;
            }
        }
        axis.shadeUntrusted(view.chart, &trust, trust.until);
        const double time = factorOf(dimension::time);
        for (const BodyTrust& body : trust.bodies)
            view.table.rows.push_back(
                {{shownName(body.name)},
                 body.horizon ? Cell{shownTime(*body.horizon, m_scenario), *body.horizon * time}
                              : Cell{Ui::tr("the end")},
                 body.lyapunovTime ? measured(*body.lyapunovTime, dimension::time, 2) : Cell{Ui::tr("no chaos seen")},
                 measured(body.methodError, dimension::length, 2),
                 measured(body.nudgeError, dimension::length, 2)});
        return view;
    }

private:
    double factorOf(Dimension dimension) const { return m_document.shownUnits().factor(dimension, m_scenario.units); }

    LabTable::Column column(const QString& title, Dimension dimension) const {
        return {title, m_document.shownUnits().symbol(dimension, m_scenario.units)};
    }

    Cell measured(double value, Dimension dimension, int digits) const {
        return {shownQuantity(value, dimension, m_scenario.units, digits), value * factorOf(dimension)};
    }

    static Cell counted(double count) { return {QLocale().toString(count, 'f', 0), count}; }
    static Cell plain(double value) { return {shownNumber(value, 2), value}; }
    Cell stepOf(const IntegratorSettings& settings) const {
        return settings.step > 0 ? measured(settings.step, dimension::time, 2) : Cell();
    }
    static Cell toleranceOf(const IntegratorSettings& settings) {
        return settings.tolerance > 0 ? plain(settings.tolerance) : Cell();
    }
    static QString dated(const QString& name, bool earlier) { return earlier ? Ui::tr("%1, before").arg(name) : name; }

    ChartData errorChart(const QString& across, const AxisUnit& unit) const {
        const std::string length = column({}, dimension::length).unit;
        return {.xLabel = across,
                .yLabel = withUnit(Ui::tr("Position error"), length),
                .logY = true,
                .xUnit = unit,
                .yUnit = {length, dimension::length}};
    }

    std::vector<double> errorsOf(const MethodResult& result, LabPlot plot) const {
        if (plot != LabPlot::worstPosition)
            return plot == LabPlot::energy ? result.energy : result.angularMomentum;
        std::vector<double> errors = result.position;
        for (double& error : errors)
            error *= m_length;
        return errors;
    }

    std::vector<double> errorsOfSelected(std::size_t method) const {
        std::vector<double> errors;
        for (std::size_t k = 0; m_lab.race.runs && k < m_lab.race.runs->trials[method].samples.size(); ++k) {
            const Snapshot& reference = m_lab.race.runs->reference.samples[k];
            const Index row = reference.cloth ? m_document.selection().row()
                                              : reference.scenario->bodies.find(m_document.selection().id());
            errors.push_back(row < 0 || row >= reference.state.size()
                                 ? NAN
                                 : m_length *
                                       positionError(m_lab.race.runs->trials[method].samples[k], reference, row));
        }
        return errors;
    }

    /// A figure in a report has no table beside it, so its legend names the step or tolerance.
    void addResult(LabView& view, const MethodResult& result, const std::vector<double>& errors, const TimeAxis& axis,
                   bool earlier) const {
        const QString name = methodName(result.settings.method, m_scenario);
        const Cell step = stepOf(result.settings), tolerance = toleranceOf(result.settings);
        Curve& curve = view.chart.curves.emplace_back(
            Curve{.name = dated(withUnit(name, (step.number ? step : tolerance).text.toStdString()), earlier),
                  .colour = methodColour(result.settings.method),
                  .stroke = earlier ? Curve::Stroke::dashed : Curve::Stroke::solid});
        for (std::size_t k = 0; k < errors.size(); ++k) {
            curve.x << result.times[k] * axis.factor;
            curve.y << errors[k];
        }
        view.table.colours << curve.colour;
        if (!result.failure.empty())
            return view.table.rows.push_back({{dated(name, earlier)}, {qs(result.failure)}});
        view.table.rows.push_back({{dated(name, earlier)},
                                   measured(result.position.back(), dimension::length, 3),
                                   {shownName(result.worstBody)},
                                   plain(std::ranges::max(result.energy)),
                                   step,
                                   tolerance,
                                   counted(result.steps),
                                   counted(result.evaluations),
                                   plain(result.seconds),
                                   {qs(result.remark)}});
    }

    void addSweep(LabView& view, const WorkPrecision& sweep, bool earlier) const {
        const QString name = dated(methodName(sweep.method, m_scenario), earlier);
        Curve& curve =
            view.chart.curves.emplace_back(Curve{.name = Ui::tr("%1, order %2").arg(name, shownNumber(sweep.order, 2)),
                                                 .colour = methodColour(sweep.method),
                                                 .stroke = earlier ? Curve::Stroke::dashed : Curve::Stroke::solid});
        for (const WorkPoint& point : sweep.points) {
            curve.x << point.evaluations;
            curve.y << point.error * m_length;
            view.table.colours << curve.colour;
            view.table.rows.push_back({{name},
                                       stepOf(point.settings),
                                       toleranceOf(point.settings),
                                       measured(point.error, dimension::length, 3),
                                       counted(point.steps),
                                       counted(point.evaluations),
                                       plain(point.seconds),
                                       plain(sweep.order)});
        }
    }

    const Document& m_document;
    const Scenario& m_scenario;
    const LabResults& m_lab;
    double m_length;
};

} // namespace

std::string LabTable::csv() const {
    CsvRows text;
    for (const Column& column : columns)
        text << withUnit(column.title, column.unit).toStdString();
    text.endRow();
    for (std::vector<Cell> row : rows) {
        row.insert(row.end() - 1, columns.size() - row.size(), Cell()); // a failure is a remark
        for (const Cell& cell : row) {
            if (cell.number)
                text << *cell.number;
            else
                text << cell.text.toStdString();
        }
        text.endRow();
    }
    return text.text();
}

LabView labView(const Document& document, LabPlot plot, bool withEarlier) {
    const LabResults& lab = document.lab();
    if (plot == LabPlot::workPrecision && !lab.sweep.methods.empty())
        return LabViewer(document).sweep(withEarlier);
    if (plot == LabPlot::trust && lab.trust)
        return LabViewer(document).trust();
    if (plot < LabPlot::workPrecision && !lab.race.methods.empty())
        return LabViewer(document).race(plot, withEarlier);
    return {{.hint = Ui::tr("Press Compare, Sweep or Trust")}};
}

} // namespace orrery
