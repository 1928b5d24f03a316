#include "ui/widgets/figure_files.h"

#include "ui/document/formatting.h"
#include "ui/widgets/chart_canvas.h"
#include "ui/widgets/figure_script.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace orrery {
namespace {

constexpr double printDots = 300;

QByteArray svgOf(const std::vector<ChartFigure>& figures) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(ChartCanvas::printResolution);
    svg.setSize(ChartCanvas::printSize(figures));
    svg.setViewBox(QRect({}, svg.size()));
    svg.setTitle({});
    svg.setDescription({});
    ChartCanvas::print(figures, svg);
    return wellFormedSvg(bytes.data());
}

QByteArray pdfOf(const std::vector<ChartFigure>& figures) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setCreator("Orrery");
    pdf.setResolution(ChartCanvas::printResolution);
    pdf.setPageLayout({QPageSize(QSizeF(ChartCanvas::printSize(figures)) / ChartCanvas::printResolution,
                                 QPageSize::Inch, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    ChartCanvas::print(figures, pdf);
    return bytes.data();
}

QByteArray pngOf(const std::vector<ChartFigure>& figures) {
    QBuffer bytes;
    if (!pictureOf(figures, printDots).save(&bytes, "PNG"))
        throw Error(Core::tr("There is not enough memory."), Error::Cause::outside);
    return bytes.data();
}

} // namespace

QStringList figureEndings() {
    return {"pdf", "svg", "png", "csv", "py"};
}

void requireFigureEnding(const QString& path) {
    if (!figureEndings().contains(QFileInfo(path).suffix().toLower()))
        throw Error(Ui::tr("Nothing was saved: this cannot be written as “%1”. Choose one of the endings %2.")
                        .arg(QFileInfo(path).fileName(), figureEndings().join(", "))
                        .toStdString());
}

QImage pictureOf(const std::vector<ChartFigure>& figures, double dotsPerInch) {
    const double scale = dotsPerInch / ChartCanvas::printResolution;
    QImage image(ChartCanvas::printSize(figures) * scale, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(Qt::white);
    ChartCanvas::print(figures, image, scale);
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void saveFigures(const std::vector<ChartFigure>& figures, const QString& path) {
    requireFigureEnding(path);
    if (const auto empty = std::ranges::find_if(figures, &ChartFigure::isEmpty); empty != figures.end())
        throw Error(
            Ui::tr("Nothing was saved, as the plot is empty. %1").arg(empty->data.hint).trimmed().toStdString());
    const QFileInfo file(path);
    const QString ending = file.suffix().toLower();
    if (ending == u"py") {
        const QString points = file.completeBaseName() + "-data.csv";
        writeFile((file.path() + u'/' + points).toStdString(), scriptTable(figures));
        return writeFile(path.toStdString(), matplotlibScript(figures, points));
    }
    writeFile(path.toStdString(), ending == u"csv" ? pointsTable(figures)
                                                   : (ending == u"svg"   ? svgOf(figures)
                                                      : ending == u"pdf" ? pdfOf(figures)
                                                                         : pngOf(figures))
                                                         .toStdString());
}

void copyFigures(const std::vector<ChartFigure>& figures) {
    auto* data = new QMimeData;
    data->setImageData(pictureOf(figures, printDots));
    data->setData("image/svg+xml", svgOf(figures));
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace orrery
