#include "core/formats/tables/table.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"

#include <unicode/regex.h>

namespace orrery {
namespace {

std::string captured(const std::string& text, const std::string& pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const auto subject = icu::UnicodeString::fromUTF8(text);
    icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), subject, UREGEX_MULTILINE, status);
    std::string group;
    if (matcher.find(status) != 0)
        matcher.group(1, status).toUTF8String(group);
    return std::string(trimmed(group));
}

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// "Earth (399)" is Earth, and "Voyager 1 (spacecraft) (-31)" is Voyager 1.
std::string bodyName(const std::string& label) {
    const std::string name(trimmed(label.substr(0, label.find(" ("))));
    return name.empty() ? label : name;
}

/// The physical data is free text, laid out differently for each kind of body.
void readPhysicalData(const std::string& header, const Units& units, Body& body) {
    const double gm =
        parseNumber(captured(header, R"(\bGM,?\s*(?:\(?km\^3/s\^2\)?)?\s*=\s*([\d.]+(?:[eE][-+]?\d+)?))")).value_or(0);
    const double radius =
        parseNumber(captured(header, R"((?i)(?:mean radius,? ?\(?km\)?|\bRAD|^\s*Radius \(km\))\s*=\s*([\d.]+))"))
            .value_or(0);
    if (gm < 1e15)
        body.mass = gm * 1e9 / si::gravitationalConstant / units.inSi(dimension::mass);
    if (radius < 1e15)
        body.radius = radius * 1e3 / units.inSi(dimension::length);
}

Units outputUnits(const std::string& header) {
    const std::string label = captured(header, R"(^Output units\s*:\s*([^\s,]+))");
    if (label == "KM-S")
        return Units::kilometres();
    if (label == "KM-D")
        return {"km", "d", "kg"};
    if (label == "AU-D")
        return {"au", "d", "kg"};
    throw Error(Core::tr("the Horizons header gives no known output units. Keep the header with the table."));
}

Mat3 turnToEcliptic(const std::string& header) {
    const std::string frame = captured(header, R"(^Reference frame\s*:(.*)$)"),
                      plane = captured(header, R"(^Coordinate syste?m\s*:(.*)$)");
    const bool modern = holds(frame, "J2000") || holds(frame, "ICRF");
    if (modern && holds(frame + plane, "Ecliptic"))
        return Mat3::Identity();
    if (modern && (plane.empty() || holds(plane, "Earth Mean Equator")))
        return eclipticFromEquatorial();
    throw Error(Core::tr("the reference frame “%1” is not supported. Ask Horizons for the ecliptic of J2000.")
                    .arg(excerpt(trimmed(frame + " " + plane))));
}

/// A record is one line of CSV, or a date followed by lines of labelled values.
std::array<double, 7> readValues(const std::string& record) {
    std::array<double, 7> values{};
    std::vector<std::string> cells = split(record, ',');
    const bool labelled = cells.size() == 1;
    cells.resize(std::max<std::size_t>(cells.size(), 8));
    const std::array labels{"JD", "X", "Y", "Z", "VX", "VY", "VZ"};
    const int skipped = holds(cells[1], ":") ? 1 : 0; // the calendar date
    for (int k = 0; k < 7; ++k) {
        const std::string cell = k == 0     ? captured(record, R"(^\s*([^\s,]+))")
                                 : labelled ? captured(record, Text(R"(\b%1\s*=\s*(\S+))").arg(labels[k]))
                                            : cells[k + skipped];
        values[k] = locating([&] { return Core::tr("column “%1”").arg(labels[k]); },
                             [&] { return parseQuantity(cell, dimension::none, {}); });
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
    std::string header;
    for (std::string_view lines = text.substr(0, start); !lines.empty();)
        header.append(takeLine(lines)).append(lines.empty() && !trimmed(text.substr(start - 1, 1)).empty() ? "" : "\n");
    if (!holds(captured(header, R"(^Output type\s*:(.*)$)"), "cartesian states") || holds(header, "JDUT") ||
        holds(header, "delta-T"))
        throw Error(Core::tr("this Horizons table does not hold state vectors in TDB. Ask for a vector table with "
                             "position and velocity."));

    Table table;
    table.format = Core::tr("JPL Horizons vectors");
    table.units = outputUnits(header);
    table.ephemeris = true;
    const Mat3 turn = turnToEcliptic(header);
    const std::string centre = captured(header, R"(^Center body name\s*:([^{\n]*))");
    Record record;
    record.body.name = bodyName(captured(header, R"(^Target body name\s*:([^{\n]*))"));
    if (centre.empty() || record.body.name.empty())
        throw Error(
            Core::tr("the Horizons header does not name the target and the centre. Keep the header with the table."));
    record.relative = !centre.ends_with("(0)");
    record.body.parent = record.relative ? bodyName(centre) : "";
    record.body.editLook().source = "JPL Horizons";
    readPhysicalData(header, table.units, record.body);

    std::string pending;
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
    for (std::int64_t number = std::ranges::count(header, '\n') + 1; !rows.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(rows));
        if (line.empty())
            continue;
        if (line[0] >= '0' && line[0] <= '9' && !pending.empty())
            finishRecord();
        if (pending.empty())
            record.line = number;
        pending.append(line).append(" ");
    }
    if (!pending.empty())
        finishRecord();
    return table;
}

} // namespace orrery
