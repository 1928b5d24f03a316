#pragma once

#include "ui/document/document.h"
#include "ui/widgets/chart_canvas.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QMenu;
class QRubberBand;

namespace orrery {

/// A plot with zoom, a readout, a menu and export. Its look is one of the document's plots, and so is saved.
class Chart : public QWidget {
public:
    Chart(Document& document, std::string of);

    /// Takes the look of the document's plot that has this `of`. If several have it, `number` says which.
    void setLookOf(const std::string& of, int number = 0);
    PlotSettings look() const;
    void changeLook(const std::function<void(PlotSettings&)>& change);

    void setData(ChartData data);
    const ChartData& data() const { return m_data; }
    /// As it is on screen, with the curves that are held, and the limits that it is zoomed to.
    ChartFigure figure() const;
    const ChartCanvas& canvas() const { return m_canvas; }
    /// Large type and thick lines, for a projector.
    void setBold(bool bold);

    void fit();
    /// Keeps the curves as they are now, dashed, under those that follow; or drops the ones that are kept.
    void toggleHeld();
    void edit();
    void copy();
    void askAndSave();
    void fillMenu(QMenu& menu);

    std::function<void()> drawn, pressed;
    /// With this, a drag draws a box, which is given in the axes' values. Ctrl asks to add to what is selected.
    std::function<void(const QRectF& values, bool adding)> boxed;
    /// Adds its owner's entries to the menu.
    std::function<void(QMenu&)> extendMenu;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    /// True takes the event from the canvas, which would otherwise pan.
    virtual bool handleMouse(const QMouseEvent& event);
    void draw();

    Document& m_document;
    /// A part of the plot that is outlined on screen.
    std::optional<QRectF> m_outlined;

private:
    ChartFigure unzoomed() const;
    void addCurveMenu(QMenu& menu, const Curve& curve);
    void toggleCurve(const QString& name);
    void readOut(QPointF pixel);
    bool dragBox(const QMouseEvent& event);

    ChartCanvas m_canvas{this};
    QLabel* m_readout;
    QRubberBand* m_box;
    QPoint m_boxStart;
    std::string m_of;
    int m_number = 0;
    ChartData m_data;
    std::optional<ChartData> m_held;
    bool m_zoomed = false, m_bold = false;
};

/// The controls above a chart. They can pass from one chart to another.
class ChartTools : public QWidget {
public:
    ChartTools();

    void setChart(Chart* chart);

private:
    QPointer<Chart> m_chart;
    QCheckBox *m_logX, *m_logY;
};

} // namespace orrery
