#include "ui/docks/fit_plot.h"

#include <QMouseEvent>

namespace orrery {
namespace {

constexpr double pickPixels = 7;

/// The model's own curve, through its values at the observations.
Curve modelThrough(std::vector<std::pair<double, double>> points) {
    std::ranges::sort(points);
    Curve curve{Ui::tr("Model"), QColor("#e8853d")};
    for (const auto& [x, y] : points) {
        curve.x << x;
        curve.y << y;
    }
    return curve;
}

} // namespace

FitPlot::FitPlot(Document& document) : Chart(document, "fit") {
    setAccessibleName(Ui::tr("Residuals"));
}

std::vector<FitPlot::Subject> FitPlot::subjectsOf(const FitResult& result) {
    using enum Subject::Kind;
    std::vector<Subject> all{{residuals, {}, Ui::tr("Residuals")}};
    const auto add = [&](Subject::Kind kind, const std::string& planet) {
        if (std::ranges::none_of(all,
                                 [&](const Subject& known) { return known.kind == kind && known.planet == planet; }))
            all.push_back(
                {kind, planet,
                 (kind == delays ? Ui::tr("O−C of %1") : Ui::tr("Velocities folded on %1")).arg(shownName(planet))});
    };
    for (const FitResidual& one : result.residuals) {
        if (one.kind == FitResidual::Kind::transit)
            add(delays, one.name);
        for (const FitResidual::Share& share : one.shares)
            add(folded, share.planet);
    }
    return all;
}

void FitPlot::showHint(const QString& hint) {
    m_marks.clear();
    setData({.hint = hint});
}

void FitPlot::addPoint(ChartData& plotted, const QString& curve, const FitResidual& one, const Mark& mark) {
    static const std::array colours{"#3b8fd9", "#2fa86f", "#a06cd5", "#d9a520",
                                    "#26b5c0", "#d96ba1", "#8c9b2f", "#9c6b4e"};
    const bool isRejected = one.status == FitResidual::Status::rejected,
               isLeftOut = one.status == FitResidual::Status::leftOut;
    const QString name = isRejected ? Ui::tr("Rejected") : isLeftOut ? Ui::tr("Left out") : curve;
    auto known = std::ranges::find(plotted.curves, name, &Curve::name);
    if (known == plotted.curves.end()) {
        const QColor colour(isRejected  ? "#e04b4b"
                            : isLeftOut ? "#8a8a8a"
                                        : colours[plotted.curves.size() % colours.size()]);
        known = plotted.curves.insert(known, {.name = name, .colour = colour, .stroke = Curve::Stroke::points});
    }
    known->x << mark.values.x();
    known->y << mark.values.y();
    m_marks.push_back(mark);
}

void FitPlot::plot(const FitResult& result, const Subject& subject) {
    const Scenario& scenario = result.scenario;
    const bool hasUnits = !scenario.units.isDimensionless(),
               isSky = result.residuals.front().kind == FitResidual::Kind::astrometry;
    const auto unit = [&](const char* symbol) { return std::string(hasUnits ? symbol : ""); };
    const auto factor = [&](const char* symbol, Dimension of) {
        return ShownUnits::factorTo(unit(symbol), of, scenario.units);
    };
    std::vector<Index> order(result.residuals.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index k) { return result.residuals[k].time; });
    const double first = isSky ? result.residuals[order.front()].time : 0, days = factor("d", dimension::time),
                 minutes = factor("min", dimension::time), speed = factor("m/s", dimension::speed);
    ChartData plotted{isSky ? Ui::tr("Days since %1").arg(shownTime(first, scenario))
                            : withUnit(Ui::tr("Time"), unit("d")),
                      withUnit(Ui::tr("Residual"), isSky ? "″" : "σ")};
    std::vector<std::pair<double, double>> model;
    m_marks.clear();
    for (const Index k : order) {
        const FitResidual& one = result.residuals[k];
        const double time = (one.time - first) * days;
        const auto share = std::ranges::find(one.shares, subject.planet, &FitResidual::Share::planet);
        if (isSky) {
            addPoint(plotted, Ui::tr("East"), one, {k, {time, one.residual[0]}});
            addPoint(plotted, Ui::tr("North"), one, {k, {time, one.residual[1]}});
        } else if (subject.kind == Subject::Kind::residuals) {
            addPoint(plotted, one.observer.empty() ? shownName(one.name) : qs(one.observer), one,
                     {k, {time, one.residual[0] / one.sigma[0]}});
        } else if (subject.kind == Subject::Kind::delays && one.kind == FitResidual::Kind::transit &&
                   one.name == subject.planet) {
            addPoint(plotted, Ui::tr("Observed"), one, {k, {time, one.delay * minutes}});
            model.emplace_back(time, (one.delay - one.residual[0]) * minutes);
            plotted.yLabel = withUnit("O−C", unit("min"));
        } else if (subject.kind == Subject::Kind::folded && share != one.shares.end() && std::isfinite(share->phase)) {
            addPoint(plotted, qs(one.observer), one, {k, {share->phase, (share->velocity + one.residual[0]) * speed}});
            model.emplace_back(share->phase, share->velocity * speed);
            plotted.xLabel = Ui::tr("Phase since the transit");
            plotted.yLabel = withUnit(Ui::tr("Radial velocity"), unit("m/s"));
        }
    }
    if (!model.empty())
        plotted.curves.push_back(modelThrough(std::move(model)));
    if (!m_marks.empty()) { // so that the first and last points can be seen, and clicked
        const auto [least, most] =
            std::ranges::minmax_element(m_marks, {}, [](const Mark& mark) { return mark.values.x(); });
        const double margin = (most->values.x() - least->values.x()) / 40;
        plotted.xSpan = {least->values.x() - margin, most->values.x() + margin};
    }
    setData(std::move(plotted));
}

QPoint FitPlot::pixelOf(Index observation) const {
    return canvas().pixelOf(std::ranges::find(m_marks, observation, &Mark::observation)->values).toPoint();
}

bool FitPlot::handleMouse(const QMouseEvent& event) {
    const Mark* nearest = nullptr;
    double least = pickPixels;
    for (const Mark& mark : m_marks)
        if (const double distance = QLineF(canvas().pixelOf(mark.values), event.position()).length(); distance < least)
            std::tie(least, nearest) = std::pair(distance, &mark);
    const bool isOnPoint = nearest && canvas().plotArea().contains(event.pos());
    setCursor(isOnPoint ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!isOnPoint || event.type() != QEvent::MouseButtonPress || event.button() != Qt::LeftButton)
        return Chart::handleMouse(event);
    picked(nearest->observation);
    return true;
}

} // namespace orrery
