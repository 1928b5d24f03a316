#include "core/catalog/table.h"

#include "core/io/csv.h"
#include "core/model/dates.h"

#include <QRegularExpression>

namespace orrery {
namespace {

QString captured(const QString& text, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1).trimmed();
}

/// "Earth (399)" is Earth, and "Voyager 1 (spacecraft) (-31)" is Voyager 1.
std::string bodyName(const QString& label) {
    const QString name = label.section(" (", 0, 0).trimmed();
    return (name.isEmpty() ? label : name).toStdString();
}

/// The physical data is free text, laid out differently for each kind of body.
void readPhysicalData(const QString& header, const Units& units, Body& body) {
    const double gm = captured(header, R"(\bGM,?\s*(?:\(?km\^3/s\^2\)?)?\s*=\s*([\d.]+(?:[eE][-+]?\d+)?))").toDouble();
    const double radius =
        captured(header, R"((?i)(?:mean radius,? ?\(?km\)?|\bRAD|^\s*Radius \(km\))\s*=\s*([\d.]+))").toDouble();
    if (gm < 1e15)
        body.mass = gm * 1e9 / si::gravitationalConstant / units.inSi(dimension::mass);
    if (radius < 1e15)
        body.radius = radius * 1e3 / units.inSi(dimension::length);
}

Units outputUnits(const QString& header) {
    const QString label = captured(header, R"(^Output units\s*:\s*([^\s,]+))");
    if (label == u"KM-S")
        return Units::kilometres();
    if (label == u"KM-D")
        return {"km", "d", "kg"};
    if (label == u"AU-D")
        return {"au", "d", "kg"};
    throw Error(Core::tr("the Horizons header gives no known output units. Keep the header with the table."));
}

Mat3 turnToEcliptic(const QString& header) {
    const QString frame = captured(header, R"(^Reference frame\s*:(.*)$)"),
                  plane = captured(header, R"(^Coordinate syste?m\s*:(.*)$)");
    const bool modern = frame.contains(u"J2000") || frame.contains(u"ICRF");
    if (modern && (frame + plane).contains(u"Ecliptic"))
        return Mat3::Identity();
    if (modern && (plane.isEmpty() || plane.contains(u"Earth Mean Equator")))
        return eclipticFromEquatorial();
    throw Error(Core::tr("the reference frame “%1” is not supported. Ask Horizons for the ecliptic of J2000.")
                    .arg(excerpt((frame + " " + plane).trimmed().toStdString())));
}

/// A record is one line of CSV, or a date followed by lines of labelled values.
std::array<double, 7> readValues(const QString& record) {
    std::array<double, 7> values{};
    const QStringList cells = record.split(u',');
    const std::array labels{"JD", "X", "Y", "Z", "VX", "VY", "VZ"};
    const int skipped = cells.value(1).contains(u':') ? 1 : 0; // the calendar date
    for (int k = 0; k < 7; ++k) {
        const QString cell = k == 0 ? captured(record, R"(^\s*([^\s,]+))")
                             : cells.size() > 1
                                 ? cells.value(k + skipped)
                                 : captured(record, qPrintable(QString(R"(\b%1\s*=\s*(\S+))").arg(labels[k])));
        values[k] = locating([&] { return Core::tr("column “%1”").arg(labels[k]); },
                             [&] { return parseQuantity(cell.toStdString(), dimension::none, {}); });
        if (std::abs(values[k]) > (k == 0 ? 1e9 : limits::magnitude))
            throw Error(Core::tr("“%1” is too large.").arg(values[k]));
    }
    return values;
}

} // namespace

std::optional<Table> readHorizons(std::string_view text) {
    const std::size_t start = text.find("$$SOE");
    if (start == std::string_view::npos)
        return std::nullopt;
    const std::size_t end = text.find("$$EOE", start);
    if (end == std::string_view::npos)
        throw Error(Core::tr("the Horizons table is cut off: it has no $$EOE line."));
    const QString header = qs(text.substr(0, start)).replace("\r\n", "\n").replace(u'\r', u'\n');
    if (!captured(header, R"(^Output type\s*:(.*)$)").contains(u"cartesian states") || header.contains(u"JDUT") ||
        header.contains(u"delta-T"))
        throw Error(Core::tr("this Horizons table does not hold state vectors in TDB. Ask for a vector table with "
                             "position and velocity."));

    Table table;
    table.format = Core::tr("JPL Horizons vectors");
    table.units = outputUnits(header);
    table.ephemeris = true;
    const Mat3 turn = turnToEcliptic(header);
    const QString centre = captured(header, R"(^Center body name\s*:([^{\n]*))");
    Record record;
    record.body.name = bodyName(captured(header, R"(^Target body name\s*:([^{\n]*))"));
    if (centre.isEmpty() || record.body.name.empty())
        throw Error(
            Core::tr("the Horizons header does not name the target and the centre. Keep the header with the table."));
    record.relative = !centre.endsWith(u"(0)");
    record.body.parent = record.relative ? bodyName(centre) : "";
    record.body.editLook().source = "JPL Horizons";
    readPhysicalData(header, table.units, record.body);

    QString pending;
    const auto finishRecord = [&] {
        try {
            const auto values = readValues(pending);
            record.epoch = dateFromJulian(values[0]);
            record.body.motion = {turn * Vec3(values[1], values[2], values[3]),
                                  turn * Vec3(values[4], values[5], values[6])};
            table.addRecord(record);
        } catch (const Error& error) {
            table.addProblem(record.line, error.what());
        }
        pending.clear();
    };
    std::string_view rows = text.substr(start + 5, end - start - 5);
    for (std::int64_t number = header.count(u'\n') + 1; !rows.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(rows));
        if (line.empty())
            continue;
        if (line[0] >= '0' && line[0] <= '9' && !pending.isEmpty())
            finishRecord();
        if (pending.isEmpty())
            record.line = number;
        pending += qs(line) + u' ';
    }
    if (!pending.isEmpty())
        finishRecord();
    return table;
}

} // namespace orrery
