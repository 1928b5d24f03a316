#pragma once

#include "ui/widgets/figure.h"

// Figures on white paper, at the size that they ask for. Several go one above another.

namespace orrery {

/// Those that `saveFigures` knows.
QStringList figureEndings();
/// Throws unless the path has one of them.
void requireFigureEnding(const QString& path);
/// By the path's ending: PDF, SVG, PNG, the points as CSV, or a script for matplotlib with NAME-data.csv beside it.
void saveFigures(const std::vector<ChartFigure>& figures, const QString& path);
QImage pictureOf(const std::vector<ChartFigure>& figures, double dotsPerInch);
/// As a picture and as SVG.
void copyFigures(const std::vector<ChartFigure>& figures);

} // namespace orrery
