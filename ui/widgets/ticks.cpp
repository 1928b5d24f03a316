#include "ui/widgets/ticks.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

int decadeOf(double value) {
    return static_cast<int>(std::floor(std::log10(value) + 1e-9));
}

QString inDecimals(double value, int decimals) {
    const QString digits = QString::number(std::abs(value), 'f', decimals).replace(".", QLocale().decimalPoint());
    return value < 0 ? u'−' + digits : digits;
}

/// The fewest that write every tick to within a hundredth of their spacing.
int decimalsFor(const QList<double>& ticks, double unit) {
    const double spacing = std::abs(ticks.size() > 1 ? ticks[1] - ticks[0] : ticks[0] / 100) / unit;
    int decimals = 0;
    const auto fits = [&](double tick) {
        return std::abs(std::remainder(tick / unit, std::pow(10.0, -decimals))) <= spacing / 100;
    };
    while (decimals < 16 && !std::ranges::all_of(ticks, fits))
        ++decimals;
    return decimals;
}

} // namespace

QStringList tickLabels(const QList<double>& ticks, bool logarithmic) {
    QStringList labels;
    if (ticks.isEmpty())
        return labels;
    const auto isPower = [](double tick) { return tick > 0 && std::abs(std::log10(tick) - decadeOf(tick)) < 1e-6; };
    if (logarithmic && std::ranges::all_of(ticks, isPower)) {
        const bool plain = decadeOf(ticks.front()) >= -2 && decadeOf(ticks.back()) <= 3;
        for (const double tick : ticks)
            labels << (plain ? inDecimals(tick, std::max(0, -decadeOf(tick))) : QString("1e%1").arg(decadeOf(tick)));
        return labels;
    }
    const double largest = std::max(std::abs(ticks.front()), std::abs(ticks.back()));
    const int decade = largest > 0 ? decadeOf(largest) : 0, power = decade < -3 || decade > 4 ? decade : 0;
    const double unit = std::pow(10.0, power);
    const int decimals = decimalsFor(ticks, unit);
    for (const double tick : ticks)
        labels << (std::abs(tick) <= 1e-12 * largest ? "0"
                   : power == 0                      ? inDecimals(tick, decimals)
                                : inDecimals(tick / unit, decimals) + u'e' + QString::number(power));
    return labels;
}

} // namespace orrery
