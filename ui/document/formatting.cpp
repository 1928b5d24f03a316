#include "ui/document/formatting.h"

#include "core/model/body_names.h"

#include <QLocale>

#include <cmath>

namespace orrery {

QString shownNumber(double value, int digits) {
    if (!std::isfinite(value))
        return QStringLiteral("—");
    if (const double rounded = *parseNumber(formatNumber(value, digits)); digits < 6 && std::abs(rounded) < 1e6)
        std::tie(value, digits) = std::pair(rounded, 6); // 7450, not 7.45e3
    return qs(formatNumber(value + 0.0, digits))
        .replace("e+0", "e")
        .replace("e+", "e")
        .replace("e-0", "e-")
        .replace(".", QLocale().decimalPoint());
}

QString shownQuantity(double value, Dimension dimension, const Units& units, int digits) {
    const Reading reading = readable(value, dimension, units);
    return (shownNumber(reading.value, digits) + u' ' + qs(reading.unit)).trimmed();
}

QString shownName(const std::string& name) {
    return qs(displayName(name));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

Comma localComma() {
    return QLocale().decimalPoint() == u"," ? Comma::decimal : Comma::unknown;
}

Value typedValue(const QString& text, const PropertyInfo& property, const Units& units, const std::string& bareUnit) {
    const std::string typed = !property.zeroMeans.empty() && text.trimmed().isEmpty() ? "0" : text.toStdString();
    const bool bare = property.kind == Kind::number && !bareUnit.empty() && parseNumber(typed, localComma());
    return property.parse(bare ? typed + " " + bareUnit : typed, units, localComma());
}

std::string ShownUnits::symbol(Dimension dimension, const Units& units) const {
    if (units.isDimensionless())
        return units.symbol(dimension);
    return dimension == dimension::length  ? length
           : dimension == dimension::speed ? speed
           : dimension == dimension::mass  ? mass
                                           : Units().symbol(dimension);
}

double ShownUnits::factorTo(const std::string& symbol, Dimension dimension, const Units& units) {
    return symbol.empty() ? 1 : units.inSi(dimension) / parseUnit(symbol, dimension);
}

QString withUnit(const QString& label, const std::string& unit) {
    return unit.empty() ? label : label + " (" + qs(unit) + u')';
}

} // namespace orrery
