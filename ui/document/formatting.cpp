#include "ui/document/formatting.h"

#include "core/base/dates.h"
#include "core/model/body_names.h"
#include "ui/document/expressions.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSettings>

#include <cmath>

namespace orrery {
namespace {

bool& utcSetting() {
    static bool utc = QSettings().value("utc").toBool();
    return utc;
}

/// Core lists every unit that it knows, of any kind. A user is better served by those that would do.
void refuseUnknownUnit(std::string_view typed, Dimension dimension, const Units& units) {
    if (units.isDimensionless() || dimension == dimension::none || !takeNumber(typed, localComma()) || typed.empty() ||
        typed.find_first_of("0123456789.,-:") == 0)
        return;
    try {
        parseUnit(typed, dimension);
    } catch (const Error&) {
        std::vector<std::string> fitting =
            dimension == dimension::speed ? Names{"m/s", "km/s", "km/h", "au/d"} : unitSymbols(dimension);
        if (fitting.empty())
            fitting.push_back(Units().symbol(dimension));
        throw Error(Ui::tr("“%1” is not a unit of this quantity. Use one like %2.")
                        .arg(qs(excerpt(typed)), qs(joined(fitting, ", ")))
                        .toStdString());
    }
}

/// The name that a file has for a body that the user named, in either language.
std::string storedName(const BodyList& bodies, const std::string& typed) {
    if (typed.empty() || bodies.find(typed) >= 0)
        return typed;
    const auto found =
        std::find_if(bodies.begin(), bodies.end(), [&](const Body& body) { return displayName(body.name) == typed; });
    return found == bodies.end() ? typed : (*found).name;
}

} // namespace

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

bool showsUtc() {
    return utcSetting();
}

void setShowsUtc(bool utc) {
    utcSetting() = utc;
    QSettings().setValue("utc", utc);
}

QString shownTime(double time, const Scenario& scenario, bool exact) {
    if (!scenario.epoch)
        return shownQuantity(time, dimension::time, scenario.units, exact ? 9 : 5);
    // UTC begins in 1960, and the calendar's four figures end in 9999.
    const double date = scenario.dateAt(time);
    const bool ordinary = date > -60e9 && date < 250e9,
               utc = showsUtc() && ordinary && date > dateFromCalendar(1960, 1, 2);
    if (!utc && !(exact && ordinary))
        return qs(formatDateBriefly(date)) + " TDB";
    return qs(utc ? formatUtc(date) : formatDate(std::round(date))).replace(u'T', u' ').left(exact ? 19 : 16) +
           (utc ? " UTC" : " TDB");
}

double typedTime(const QString& text, const Scenario& scenario, const std::string& bareUnit) {
    QString moment = text.trimmed();
    const bool namesTdb = moment.endsWith(u"TDB"), namesUtc = moment.endsWith(u"UTC");
    if (namesTdb || namesUtc)
        moment = moment.chopped(3).trimmed();
    if (parseNumber(moment.toStdString(), localComma()))
        moment += u' ' + qs(bareUnit);
    else if (!moment.endsWith(u'Z') && (namesUtc || (showsUtc() && !namesTdb)))
        if (const auto date = parseDate(moment.toStdString()); date && *date > dateFromCalendar(1960, 1, 2))
            moment = qs(formatDate(*date)) + u'Z';
    return parseTime(moment.trimmed().toStdString(), scenario, localComma());
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QByteArray wellFormedSvg(const QByteArray& drawing) {
    static const QRegularExpression illegal(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(drawing).replace(illegal, QString(QChar::ReplacementCharacter)).toUtf8();
}

Comma localComma() {
    return QLocale().decimalPoint() == u"," ? Comma::decimal : Comma::unknown;
}

Value typedValue(const QString& text, const PropertyInfo& property, const Units& units, const std::string& bareUnit) {
    if (!property.zeroMeans.empty() && property.kind != Kind::text && text.trimmed().isEmpty())
        return property.kind == Kind::vector ? Value(Vec3(Vec3::Zero())) : Value(0.0);
    const std::string typed = text.toStdString();
    try {
        if (property.kind == Kind::number)
            refuseUnknownUnit(trimmed(typed), property.dimension, units);
        const bool bare = property.kind == Kind::number && !bareUnit.empty() && parseNumber(typed, localComma());
        return property.parse(bare ? typed + " " + bareUnit : typed, units, localComma());
    } catch (const Error&) {
        if ((property.kind != Kind::number && property.kind != Kind::integer) || !mayBeArithmetic(text))
            throw;
        return property.checked(typedArithmetic(text, property.dimension, units, bareUnit));
    }
}

Value typedValue(const QString& text, const PropertyInfo& property, const Scenario& scenario,
                 const std::string& bareUnit) {
    if (property.isMoment && !(text.trimmed().isEmpty() && !property.zeroMeans.empty()))
        return typedTime(text, scenario, bareUnit);
    if (property.kind == Kind::choice)
        for (const Choice& choice : property.choices)
            if (text.trimmed().compare(qs(choice.label), Qt::CaseInsensitive) == 0)
                return choice.id;
    Value value = typedValue(text, property, scenario.units, bareUnit);
    if (property.kind == Kind::body)
        return storedName(scenario.bodies, std::get<std::string>(value));
    if (auto* names = std::get_if<Names>(&value))
        for (std::string& name : *names)
            name = storedName(scenario.bodies, std::string(trimmed(name)));
    return value;
}

QString shownNames(const Names& names) {
    QStringList shown;
    for (const std::string& name : names)
        shown << shownName(name);
    return shown.join(shown.join(u' ').contains(u',') ? "; " : ", ");
}

std::string ShownUnits::symbol(Dimension dimension, const Units& units) const {
    if (units.isDimensionless())
        return units.symbol(dimension);
    if (dimension == dimension::volume || dimension == Dimension{0, 2} || dimension == Dimension{2, -1})
        return Units{length, time, mass}.symbol(dimension);
    return dimension == dimension::time     ? time
           : dimension == dimension::length ? length
           : dimension == dimension::speed  ? speed
           : dimension == dimension::mass   ? mass
                                            : Units().symbol(dimension);
}

std::string ShownUnits::text() const {
    return joined({length, speed, mass, time}, " ");
}

std::optional<ShownUnits> ShownUnits::fromText(const std::string& text) {
    const std::vector<std::string> symbols = split(text, ' ');
    if (symbols.size() != 4)
        return std::nullopt;
    try {
        for (int k = 0; const Dimension of : {dimension::length, dimension::speed, dimension::mass, dimension::time})
            parseUnit(symbols[k++], of);
    } catch (const Error&) {
        return std::nullopt;
    }
    return ShownUnits{symbols[0], symbols[1], symbols[2], symbols[3]};
}

double ShownUnits::factorTo(const std::string& symbol, Dimension dimension, const Units& units) {
    return symbol.empty() ? 1 : units.inSi(dimension) / parseUnit(symbol, dimension);
}

QString withUnit(const QString& label, const std::string& unit) {
    return unit.empty() ? label : label + " (" + qs(unit) + u')';
}

} // namespace orrery
