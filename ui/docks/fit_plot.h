#pragma once

#include "core/fitting/fit.h"
#include "ui/widgets/chart.h"

namespace orrery {

/// A fit's residuals, O−C curves and folded velocities. Each point stands for an observation, and can be clicked.
class FitPlot : public Chart {
public:
    struct Subject {
        enum class Kind { residuals, delays, folded };
        Kind kind;
        std::string planet;
        QString title;
    };

    explicit FitPlot(Document& document);

    static std::vector<Subject> subjectsOf(const FitResult& result);
    void plot(const FitResult& result, const Subject& subject);
    void showHint(const QString& hint);
    /// Of an observation that is shown.
    QPoint pixelOf(Index observation) const;

    std::function<void(Index observation)> picked;

private:
    struct Mark {
        Index observation;
        QPointF values;
    };

    bool handleMouse(const QMouseEvent& event) override;
    void addPoint(ChartData& plotted, const QString& curve, const FitResidual& one, const Mark& mark);

    std::vector<Mark> m_marks;
};

} // namespace orrery
