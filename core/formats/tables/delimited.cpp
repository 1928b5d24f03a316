#include "core/formats/tables/readers.h"

#include "core/base/dates.h"
#include "core/formats/tables/calendar.h"
#include "core/formats/tables/questions.h"
#include "core/formats/tables/trajectory.h"
#include "core/formats/tables/unknown_files.h"

namespace orrery {
namespace {

std::vector<std::size_t> columnsOfFigures(const std::vector<Column>& columns) {
    std::vector<std::size_t> places;
    for (std::size_t c = 0; c < columns.size(); ++c)
        if (columns[c].field >= Field::mass)
            places.push_back(c);
    return places;
}

/// As "1P/Halley", "C/1995 O1" and "73P-B" are, and "2040 P-L" is not.
bool isCometName(std::string_view name) {
    const std::size_t letter = name.find_first_not_of("0123456789");
    return letter != std::string_view::npos && std::string_view("PCDXI").find(name[letter]) != std::string_view::npos &&
           (letter > 0 || name.substr(1).starts_with('/'));
}

/// The table's own units where a scenario can have them, so that its numbers come through to the bit.
Units unitsOf(const std::vector<Column>& columns, Units units) {
    const auto adopt = [](std::string& unit, const std::string& spelling, Dimension base) {
        for (const std::string& symbol : unitSymbols(base))
            if (!spelling.empty() && parseUnit(symbol, base) == parseUnit(spelling, base))
                unit = symbol;
    };
    for (const Column& column : columns) {
        if (column.field == Field::x || column.field == Field::a || column.field == Field::q)
            adopt(units.length, column.unit, dimension::length);
        if (column.field == Field::mass)
            adopt(units.mass, column.unit, dimension::mass);
    }
    if (units.length == "au")
        units.time = "d";
    for (const Column& column : columns)
        for (const std::string& symbol : unitSymbols(dimension::time))
            if (column.field == Field::vx && !column.unit.empty() &&
                parseUnit(column.unit, dimension::speed) == parseUnit(units.length + "/" + symbol, dimension::speed))
                units.time = symbol;
    return units;
}

class RowReader {
public:
    RowReader(const Table& table, const Units& bare, Comma comma)
        : m_table(table), m_comma(comma), m_g(table.units.gravitationalConstant()),
          m_fromJpl(isSmallBodyExport(table.columns)) {
        m_place.fill(-1);
        for (const Column& column : table.columns) {
            const Dimension of = infoOf(column.field).dimension;
            m_place[static_cast<int>(column.field)] = std::ssize(m_factors);
            m_factors.push_back(column.field == Field::ignored
                                    ? 1
                                    : (column.unit.empty() ? bare.inSi(of) : parseUnit(column.unit, of)) /
                                          table.units.inSi(of));
        }
    }

    Record read(std::int64_t line, std::span<const std::string> cells) {
        m_cells = cells;
        if (cells.size() > m_factors.size() &&
            !std::ranges::all_of(cells.subspan(m_factors.size()), &std::string::empty))
            throw Error(Core::tr("it has %1 cells, but the header has %2. Does a name or a decimal comma need quotes?")
                            .arg(cells.size(), m_factors.size()));
        Record record;
        record.line = line;
        record.real = m_fromJpl;
        Body& body = record.body;
        body.name = has(Field::name) ? nameIn(Field::name) : Core::tr("Body %1").arg(m_table.records.size() + 1);
        if (const std::string_view parent = text(Field::parent); !isDash(parent) && parent != "NA" && parent != "none")
            body.parent = nameIn(Field::parent);
        body.mass = has(Field::mass) ? size(Field::mass) : size(Field::gm) / m_g;
        body.radius = has(Field::radius) ? size(Field::radius) : size(Field::diameter) / 2;
        record.epoch = date(Field::epoch);
        setMagnitude(body, number(Field::absoluteMagnitude), number(Field::magnitudeSlope));
        if (has(Field::x) || has(Field::y) || has(Field::vx))
            body.motion = {{needed(Field::x), needed(Field::y), needed(Field::z)},
                           {needed(Field::vx), needed(Field::vy), needed(Field::vz)}};
        else if (size(Field::q) != 0 || number(Field::a).value_or(0) != 0 || number(Field::e).value_or(0) != 0)
            record.orbit = checkedOrbit(orbit(record.epoch));
        else
            record.central = true;
        if (const Vec3 push(number(Field::radialPush).value_or(0), number(Field::transversePush).value_or(0),
                            number(Field::normalPush).value_or(0));
            !push.isZero(0) && record.orbit)
            record.nongravitational = std::make_shared<Nongravitational>(
                Nongravitational{push * (m_table.units.inSi(dimension::acceleration) /
                                         Units::astronomical().inSi(dimension::acceleration)),
                                 isCometName(body.name)});
        // A missing cell would shift the rest, so a short row may lack only its last columns of text, H or G.
        for (std::size_t c = cells.size(); c < m_factors.size() && !record.central; ++c)
            if (const Field field = m_table.columns[c].field;
                field >= Field::mass && field != Field::absoluteMagnitude && field != Field::magnitudeSlope)
                throw Error(Core::tr("it has %1 cells, but the header has %2.").arg(cells.size(), m_factors.size()));
        const bool addsUp = !has(Field::mass) || std::abs(body.mass - m_massSoFar) <= 0.01 * m_massSoFar;
        m_massSoFar += body.mass;
        if (addsUp && isTotalLabel(body.name))
            throw Error(
                Core::tr("“%1” looks like a sum of the other rows. Delete the row, or rename it.").arg(body.name));
        return record;
    }

    std::optional<double> number(Field field) const {
        if (!has(field))
            return std::nullopt;
        return inColumn(field, [&] {
            const auto plain = parseNumber(text(field), m_comma);
            const double value = plain ? *plain * m_factors[place(field)]
                                       : parseQuantity(text(field), infoOf(field).dimension, m_table.units, m_comma);
            if (!(std::abs(value) <= limits::magnitude))
                throw Error(Core::tr("“%1” is too large.").arg(text(field)));
            return value;
        });
    }

    /// 0 if the table has no such column, but an empty cell in one that it has is a fault.
    double needed(Field field) const {
        if (place(field) >= 0 && !has(field))
            inColumn(field, [] { throw Error(Core::tr("the cell is empty.")); });
        return number(field).value_or(0);
    }

private:
    Index place(Field field) const { return m_place[static_cast<int>(field)]; }
    std::string_view text(Field field) const { return trimmed(cell(field)); }
    /// JPL pads names to line them up. Elsewhere, blanks inside quotes are part of the name.
    std::string nameIn(Field field) const {
        const bool padded = m_fromJpl || place(field) < 0 || m_table.columns[place(field)].header == "full_name";
        return std::string(unguarded(padded ? text(field) : cell(field)));
    }
    std::string_view cell(Field field) const {
        return place(field) < 0 || place(field) >= std::ssize(m_cells) ? std::string_view() : m_cells[place(field)];
    }
    bool has(Field field) const { return !text(field).empty() && (field == Field::name || !isDash(text(field))); }

    template <class Work>
    std::invoke_result_t<Work> inColumn(Field field, const Work& work) const {
        return locating([&] { return Core::tr("column “%1”").arg(excerpt(m_table.columns[place(field)].header)); },
                        work);
    }

    double size(Field field) const {
        const double value = number(field).value_or(0);
        if (value < 0)
            inColumn(field, [&] { throw Error(Core::tr("must be at least %1, not %2.").arg(0, text(field))); });
        return value;
    }

    std::optional<double> date(Field field) const {
        if (!has(field))
            return std::nullopt;
        return inColumn(field, [&] {
            const std::string header = lowered(m_table.columns[place(field)].header);
            const auto days = parseNumber(text(field), m_comma);
            if (days && (header.find("cal") != std::string::npos || (*days >= 1e7 && *days < 1e8)))
                return dateFromDigits(*days);
            if (days && *days > 1e6 && *days < 1e7)
                return dateFromJulian(*days);
            if (days && std::abs(*days) < 1e6 && header.find("mjd") != std::string::npos)
                return dateFromJulian(*days + 2400000.5);
            if (days && *days > 1e4 && *days < 1e5) // or a spreadsheet's count of days
                throw Error(Core::tr("“%1” is not a date. If it is a modified Julian date, write MJD in the header.")
                                .arg(excerpt(text(field))));
            if (lowered(text(field)) == "j2000")
                return 0.0;
            if (const auto calendar = m_fromJpl ? parseHistoricalDate(text(field)) : parseDate(text(field)))
                return *calendar;
            throw Error(Core::tr("“%1” is not a date. Write one like 2000-01-01T12:00:00.").arg(excerpt(text(field))));
        });
    }

    double eccentricityFromApoapsis() const {
        const double far = needed(Field::apoapsis);
        const double near = has(Field::q) ? size(Field::q) : 2 * needed(Field::a) - far;
        if (!(near > 0 && far >= near))
            inColumn(Field::apoapsis, [] { throw Error(Core::tr("this does not fit the size of the orbit.")); });
        return (far - near) / (far + near);
    }

    Orbit orbit(std::optional<double>& epoch) const {
        Orbit orbit;
        size(Field::e);
        orbit.e = place(Field::apoapsis) >= 0 && !has(Field::e) ? eccentricityFromApoapsis() : needed(Field::e);
        const bool cometary = orbit.e > 0.98; // near e = 1, a and M lose digits that q and tp keep
        if (has(Field::q) && (cometary || !has(Field::a)))
            orbit.q = size(Field::q);
        else
            orbit.a = needed(place(Field::a) >= 0 ? Field::a : Field::q);
        orbit.i = needed(Field::i);
        orbit.node = needed(Field::node);
        orbit.peri = has(Field::periLongitude) && !has(Field::peri) ? needed(Field::periLongitude) - orbit.node
                                                                    : needed(Field::peri);
        if (has(Field::periapsisDate) && (cometary || !epoch || !has(Field::meanAnomaly))) {
            epoch = epoch.value_or(*date(Field::periapsisDate));
            orbit.sincePeriapsis = (*epoch - *date(Field::periapsisDate)) / m_table.units.inSi(dimension::time);
        } else if (has(Field::meanAnomaly) ||
                   (place(Field::meanAnomaly) >= 0 && !has(Field::trueAnomaly) && !has(Field::meanLongitude))) {
            orbit.meanAnomaly = needed(Field::meanAnomaly);
        } else if (has(Field::meanLongitude)) {
            orbit.meanAnomaly = needed(Field::meanLongitude) - orbit.peri - orbit.node;
        } else {
            orbit.trueAnomaly =
                needed(Field::trueAnomaly) + needed(Field::meanLongitude) + needed(Field::periapsisDate);
        }
        return orbit;
    }

    const Table& m_table;
    Comma m_comma;
    double m_g, m_massSoFar = 0;
    bool m_fromJpl;
    std::array<Index, static_cast<int>(Field::time) + 1> m_place{};
    std::vector<double> m_factors;
    std::span<const std::string> m_cells;
};

/// A row whose name starts with # cannot be told from one that was commented out.
void noteCommentedRows(Table& table, const Layout& layout) {
    std::int64_t count = 0, first = 0, number = layout.headerLine + 1;
    for (std::string_view rest = layout.body; !rest.empty(); ++number)
        if (const std::string_view line = takeLine(rest);
            line.starts_with('#') && cellsOf(line.substr(1), layout.separator).size() == layout.columns.size() &&
            count++ == 0)
            first = number;
    if (count > 0)
        table.notes.push_back(Core::tr("Rows that start with # are left out as comments: %1, from line %2. Put such a "
                                       "name in quotes to keep it.")
                                  .arg(count, first));
}

void noteAssumptions(Table& table, const Units& bare) {
    std::vector<std::string> ignored, unitless;
    for (const Column& column : table.columns) {
        const Dimension of = infoOf(column.field).dimension;
        if (column.field == Field::ignored && !column.header.empty())
            ignored.push_back(excerpt(column.header));
        else if (column.unit.empty() && of != dimension::none && of != dimension::angle && !bare.isDimensionless())
            unitless.push_back(column.header + " (" + bare.symbol(of) + ")");
    }
    if (!ignored.empty())
        table.notes.push_back(Core::tr("These columns are not used: %1.").arg(joined(ignored, ", ")));
    if (!unitless.empty())
        table.notes.push_back(Core::tr("These columns name no unit, and are read as: %1.").arg(joined(unitless, ", ")));
}

void readRows(Table& table, const Layout& layout, RowReader reader, const Progress& progress) {
    const auto lines = static_cast<double>(std::ranges::count(layout.body, '\n') + layout.headerLine + 1);
    TrajectoryEnd trajectory(hasField(table.columns, Field::name));
    layout.forEachRow([&](std::int64_t line, std::span<const std::string> cells) {
        if (line % 4096 == 0)
            reportProgress(progress, std::min(1.0, static_cast<double>(line) / lines));
        Record record;
        double time = 0;
        try {
            record = reader.read(line, cells);
            if (record.central &&
                (hasField(table.columns, Field::x) || record.body.mass == 0 || !record.body.parent.empty()))
                throw Error(Core::tr("“%1” has no position or orbit.").arg(excerpt(record.body.name)));
            time = record.central ? 0 : reader.needed(Field::time);
        } catch (const Error& error) {
            table.addProblem(line, error.what());
            return true;
        }
        if (hasField(table.columns, Field::time) && !record.central)
            trajectory.add(time, std::move(record));
        else if (!record.central || !hasField(table.columns, Field::time) || table.records.empty() ||
                 table.records[0].body.name != record.body.name)
            table.addRecord(std::move(record));
        return true;
    });
    trajectory.finish(table);
}

} // namespace

Table readDelimited(Layout layout, const TableOptions& options, const Progress& progress) {
    applyMeanings(layout.columns, options.meanings);
    if (options.columns.size() == layout.columns.size())
        layout.columns = options.columns;
    Table table;
    table.format = isSmallBodyExport(layout.columns) ? Core::tr("JPL small-body export") : Core::tr("Table");
    table.columns = layout.columns;
    table.ofEntries = layout.ofEntries;
    layout.forEachRow([&](std::int64_t, std::span<const std::string> cells) {
        table.sample.emplace_back(cells.begin(), cells.end());
        return table.sample.size() < 50;
    });
    const bool namesUnits = std::ranges::any_of(table.columns, [](const Column& c) {
        return c.field != Field::ignored && !c.unit.empty() && infoOf(c.field).dimension != dimension::angle;
    });
    Units bare = layout.dimensionless ? Units::nbody() : options.bareUnits.value_or(Units());
    if (bare.isDimensionless() && namesUnits)
        bare = {};
    try {
        if (!placesBodies(table.columns))
            throw Error(describeUnplacedTable(layout));
        validateColumns(table.columns);
        questionUnusedColumns(table);
    } catch (const Error& error) {
        table.columnProblem = error.what();
        return table;
    }
    table.units = bare.isDimensionless() ? bare : unitsOf(table.columns, bare);
    noteAssumptions(table, bare);
    noteCommentedRows(table, layout);
    if (layout.passedOver > 0)
        table.notes.push_back(
            Core::tr("The lines up to line %1 are too short to be rows, and are passed over.").arg(layout.passedOver));
    table.unitsAssumed =
        !options.bareUnits && !layout.dimensionless && std::ranges::any_of(table.columns, [](const Column& c) {
            return c.unit.empty() &&
                   (c.field == Field::x || c.field == Field::vx || c.field == Field::mass || c.field == Field::gm);
        });

    readRows(
        table, layout,
        RowReader(table, bare,
                  options.comma == Comma::unknown ? commaIn(layout, columnsOfFigures(layout.columns)) : options.comma),
        progress);
    if (std::ranges::any_of(table.records, [](const Record& record) { return record.nongravitational != nullptr; }))
        table.notes.push_back(Core::tr("The table names no law for A1, A2 and A3, so comets take that of water ice, "
                                       "and asteroids the inverse square."));
    return table;
}

} // namespace orrery
