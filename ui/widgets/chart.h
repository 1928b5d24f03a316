#pragma once

#include <QColor>
#include <QWidget>

class QCheckBox;
class QCustomPlot;
class QLabel;

namespace orrery {

struct Curve {
    QString name;
    QColor colour;
    QList<double> x, y;
};

struct ChartData {
    enum class Style { lines, points, bars };
    /// A stretch of the x axis that is shaded, or a line across it if `from` equals `to`.
    struct Band {
        double from, to;
        QString text;
    };

    QString xLabel, yLabel;
    std::vector<Curve> curves;
    std::vector<Band> bands;
    Style style = Style::lines;
};

/// A plot with zoom, log axes, a readout and export. It is the only class that sees QCustomPlot.
class Chart : public QWidget {
public:
    /// `controls` go first in the row above the plot, and `buttons` last.
    explicit Chart(const QList<QWidget*>& controls, const QList<QWidget*>& buttons = {});

    void setData(ChartData data);
    const ChartData& data() const { return m_data; }
    /// The ends of the y axis.
    std::pair<double, double> shownValues() const;
    void setLogarithmic(bool x, bool y);

    /// PNG, PDF or CSV, by the path's ending. Pictures are on white, for a report.
    void save(const QString& path);
    void askAndSave();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();
    void addCurve(const Curve& curve);
    void addBand(const ChartData::Band& band, int line);
    void fitAxes();
    void colourFor(const QColor& paper, const QColor& ink);
    void readOut(QPointF pixel);

    QCustomPlot* m_plot;
    QCheckBox *m_logX, *m_logY;
    QLabel* m_readout;
    ChartData m_data;
    bool m_zoomed = false;
};

} // namespace orrery
