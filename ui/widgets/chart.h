#pragma once

#include <QColor>
#include <QWidget>
#include <QtNumeric>

class QCheckBox;
class QCustomPlot;
class QLabel;

namespace orrery {

struct Curve {
    QString name;
    QColor colour;
    QList<double> x, y;
    /// For a scatter plot: what each point is, if they are few.
    QStringList labels = {};
};

struct ChartData {
    /// A `path` may turn back on itself. A `scatter` gets the line that fits it best, on the axes as they are shown.
    enum class Style { lines, points, bars, path, scatter };
    /// A stretch of the x axis that is shaded, or a line across it if `from` equals `to`.
    struct Band {
        double from, to;
        QString text;
    };

    QString xLabel, yLabel;
    std::vector<Curve> curves;
    std::vector<Band> bands;
    Style style = Style::lines;
    /// Shown in place of the axes while there is nothing to plot.
    QString hint = {};
    /// The y axis takes in 0, so that a quantity that hardly changes looks level.
    bool fromZero = false;
};

/// A plot with zoom, log axes, a readout and export. It is the only class that sees QCustomPlot.
class Chart : public QWidget {
public:
    /// `controls` go first in the row above the plot, and `buttons` last.
    explicit Chart(const QList<QWidget*>& controls, const QList<QWidget*>& buttons = {});

    void setData(ChartData data);
    const ChartData& data() const { return m_data; }
    bool showsAxes() const;
    /// The ends of the y axis.
    std::pair<double, double> shownValues() const;
    void setLogarithmic(bool x, bool y);
    /// Large type and thick lines, for a projector.
    void setBold(bool bold);
    /// Of a scatter plot; NaN otherwise.
    double fittedSlope() const { return m_slope; }

    /// PNG, PDF or CSV, by the path's ending. Pictures are on white, for a report.
    void save(const QString& path);
    void askAndSave();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();
    void addCurve(const Curve& curve);
    void addLabels(const Curve& curve);
    void addFit(const QList<double>& x, const QList<double>& y);
    void addText(const QString& text, QPointF at, Qt::Alignment alignment, bool onAxes);
    bool isShown(double x, double y) const;
    void addBand(const ChartData::Band& band, int line);
    void fitAxes();
    void colourFor(const QColor& paper, const QColor& ink);
    void readOut(QPointF pixel);

    QCustomPlot* m_plot;
    QCheckBox *m_logX, *m_logY;
    QLabel* m_readout;
    ChartData m_data;
    bool m_zoomed = false, m_bold = false;
    double m_slope = qQNaN();
};

} // namespace orrery
