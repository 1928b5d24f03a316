#pragma once

#include "ui/widgets/figure.h"

#include <QFont>

class QCPAxis;
class QCPColorScale;
class QCPLayoutInset;
class QCPTextElement;
class QCustomPlot;
class QWidget;

namespace orrery {

/// Draws a figure. It is the only class that sees QCustomPlot.
class ChartCanvas {
public:
    /// What differs between a screen, a projector and paper. Sizes are in pixels.
    struct Medium {
        QColor paper, ink;
        QFont font;
        double lineWidth = 1;
        bool isPrint = false;
    };

    explicit ChartCanvas(QWidget* parent = nullptr);
    ChartCanvas(const ChartCanvas&) = delete;
    ~ChartCanvas();

    QWidget& widget();
    /// With `keepsRanges`, the axes stay where the user has zoomed them to.
    void draw(const ChartFigure& figure, const Medium& medium, bool keepsRanges = false);
    /// Outlines a part of the plot until it is next drawn. One without height spans the y axis.
    void outline(const QRectF& values);

    bool showsAxes() const;
    /// The ends of both axes. Its top is the lower end of y.
    QRectF shownValues() const;
    QRect plotArea() const;
    QPointF pixelOf(QPointF values, bool onRight = false) const;
    QPointF valuesAt(QPointF pixel) const;
    /// The entries of the legend, with their places.
    std::vector<std::pair<QString, QRect>> legendEntries() const;
    /// Of the first curve that has labels; NaN otherwise.
    double fittedSlope() const { return m_slope; }

    /// Prints have two pixels to a point.
    static constexpr int printResolution = 144;
    /// Of figures one above another, in such pixels.
    static QSize printSize(const std::vector<ChartFigure>& figures);
    static void print(const std::vector<ChartFigure>& figures, QPaintDevice& device, double scale = 1);

private:
    void dressAxes();
    void dress(QCPAxis& axis, const QString& label, bool logarithmic);
    void fitAxes();
    void addMap(const ChartData::Map& map);
    void addCurve(const Curve& curve);
    void addFit(const Curve& curve);
    void addLabels(const Curve& curve);
    void addBand(const ChartData::Band& band, int line);
    void addText(const QString& text, QPointF pixel, Qt::Alignment alignment, const QColor& colour);
    void placeLegend();
    void layOut();
    int scaled(double pixels) const { return qRound(pixels * m_medium.font.pixelSize() / 12); }

    QCustomPlot* m_plot;
    QCPTextElement* m_title;
    QCPLayoutInset* m_beside;
    QCPColorScale* m_colourScale = nullptr;
    ChartFigure m_figure;
    Medium m_medium;
    double m_slope = NAN;
};

} // namespace orrery
