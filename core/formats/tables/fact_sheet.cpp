#include "core/formats/tables/readers.h"

#include "core/formats/csv.h"
#include "core/formats/tables/layout.h"

#include <regex>

// NASA's Planetary Fact Sheet, in metric or US units or as ratios to the Earth, with the planets as rows or columns.

namespace orrery {
namespace {

using Grid = std::vector<std::vector<std::string>>;

enum Fact {
    massFact,
    diameterFact,
    distanceFact,
    perihelionFact,
    eccentricityFact,
    inclinationFact,
    rotationFact,
    tiltFact,
    facts
};

constexpr double mile = 1609.344, ton = 907.18474;

struct FactInfo {
    std::string_view label;
    Dimension dimension;
    double ofEarth; // in SI
    /// The units, in SI, to try if a label has lost its unit. Ratios to the Earth are tried as well.
    std::array<double, 4> usualUnits;
};

constexpr std::array<FactInfo, facts> factInfos{
    {{"mass", dimension::mass, 5.9722e24, {1e24, 1e21 * ton, 1, si::solarMass}},
     {"diameter", dimension::length, 12756e3, {1e3, mile, 1, 1}},
     {"distancefromsun", dimension::length, si::au, {1e9, 1e6 * mile, 1e3, 1}},
     {"perihelion", dimension::length, 147.1e9, {1e9, 1e6 * mile, 1e3, si::au}},
     {"eccentricity", dimension::none, 0.0167, {1, 1, 1, 1}},
     {"inclination", dimension::angle, 0, {1, 1, 1, 1}},
     {"rotationperiod", dimension::time, 86164.1, {3600, si::day, 1, 1}},
     {"obliquitytoorbit", dimension::angle, 23.44, {1, 1 / degree, 1, 1}}}};

Fact factLabelled(std::string_view label) {
    std::string word = squeezed(label.substr(0, label.find_first_of("([")));
    for (const std::string_view filler : {"orbital", "orbit", "mean", "average"})
        if (word.starts_with(filler))
            word.erase(0, filler.size());
    if (word == "distancefromthesun" || word == "distancetosun" || word == "distancetothesun")
        return distanceFact;
    if (word.starts_with("ecc"))
        return eccentricityFact;
    if (word.starts_with("incl") && word.find("ax") == word.npos && word.find("equator") == word.npos)
        return inclinationFact;
    return static_cast<Fact>(std::ranges::find(factInfos, word, &FactInfo::label) - factInfos.begin());
}

/// For a label without a unit: the one in which the Earth's figure is right.
double unitByEarth(const FactInfo& info, std::optional<double> figure) {
    if (figure && *figure > 0 && info.ofEarth > 0) {
        const auto misfit = [&](double unit) { return std::abs(*figure * unit / info.ofEarth - 1); };
        const double unit = *figure == 1 ? info.ofEarth : std::ranges::min(info.usualUnits, {}, misfit);
        if (misfit(unit) < 0.05)
            return unit;
    }
    if (info.dimension == dimension::mass || info.dimension == dimension::length)
        throw Error(Core::tr("it names no unit, and no row for the Earth shows one. Write it as in “Mass (kg)”."));
    return info.usualUnits[0];
}

/// The page's superscripts are lost on the way, so that "1024kg" is 10^24 kg, and "106 km" 10^6 km.
std::optional<double> unitOfLabel(std::string label, Dimension of) {
    const std::size_t open = label.find_first_of("([");
    if (open == std::string::npos || of == dimension::none)
        return std::nullopt;
    label = label.substr(open + 1, std::min<std::size_t>(60, label.find_last_of(")]") - open - 1));
    for (int digit = 0; const std::string_view raised : {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}) {
        if (const std::size_t at = label.find(raised); at != std::string::npos)
            label.replace(at, raised.size(), std::to_string(digit));
        ++digit;
    }
    static const std::regex scaled(R"(\s*(?:(?:x ?)?10(?:\^|\*\*)?(\d\d?))?\s*(.*?)\s*)");
    std::smatch part;
    std::regex_match(label, part, scaled);
    const std::string unit = lowered(part.str(2));
    return (part[1].matched ? std::pow(10.0, std::stoi(part[1])) : 1) *
           (unit == "miles" && of == dimension::length ? mile
            : unit == "tons" && of == dimension::mass  ? ton
                                                       : parseUnit(part.str(2), of));
}

std::string unstarred(std::string_view cell) {
    std::string text(trimmed(cell));
    std::erase(text, '*');
    return text;
}

/// The labels first, and then a row for each body, with its name first. `lines` has the line of each.
struct Sheet {
    Grid rows;
    std::vector<std::int64_t> lines;
};

/// On the page the planets are columns, and the empty corner above the labels is often lost in pasting.
Sheet turned(const Sheet& sheet, std::size_t distanceRow) {
    const auto isNames = [](const std::vector<std::string>& row) {
        return row.size() > 1 &&
               std::ranges::none_of(
                   row,
                   [](const std::string& cell) { return cell.find_first_of("0123456789") != std::string::npos; }) &&
               !row[1].empty();
    };
    const auto head = std::find_if(sheet.rows.rend() - static_cast<Index>(distanceRow), sheet.rows.rend(), isNames);
    if (head == sheet.rows.rend())
        throw Error(Core::tr("the fact sheet lacks its row of names."));
    const auto filled = [](std::vector<std::string> row) {
        while (!row.empty() && row.back().empty())
            row.pop_back();
        return row;
    };
    std::vector<std::string> names = filled(*head);
    if (names.size() + 1 == filled(sheet.rows[distanceRow]).size())
        names.insert(names.begin(), "");
    Sheet result{Grid(names.size()), std::vector(names.size(), sheet.lines[distanceRow])};
    for (std::size_t c = 0; c < names.size(); ++c) {
        result.rows[c].push_back(names[c]);
        for (const std::vector<std::string>& row : sheet.rows)
            if (factLabelled(row[0]) != facts)
                result.rows[c].push_back(c < row.size() ? row[c] : "");
    }
    return result;
}

class SheetReader {
public:
    SheetReader(const Grid& rows, Comma comma) : m_labels(rows[0]), m_comma(comma) {
        for (std::size_t c = m_labels.size(); c-- > 0;)
            if (const Fact fact = factLabelled(m_labels[c]); fact != facts)
                m_places[fact] = c;
        std::vector<std::string> figures;
        for (const auto& row : rows)
            std::ranges::transform(row, std::back_inserter(figures), unstarred);
        if (m_comma == Comma::unknown)
            m_comma = commaAmong(figures) == Comma::decimal ? Comma::decimal : Comma::grouping;
        // The names are the first column with words in it. One of row numbers may stand before them.
        const auto isName = [](const std::string& cell) {
            const std::string word = lowered(unstarred(cell));
            return !word.empty() && !looseNumber(word) && word != "yes" && word != "no" && word != "unknown";
        };
        if (rows.size() > 1)
            if (const auto name = std::ranges::find_if(rows[1], isName); name != rows[1].end())
                m_namePlace = name - rows[1].begin();
        for (std::size_t c = 0; c < m_labels.size(); ++c)
            if (const std::string label = squeezed(m_labels[c]); label == "planet" || label == "name")
                m_namePlace = c;
        if (has(eccentricityFact))
            m_places.erase(perihelionFact);
        if (isComplete())
            settleUnits(rows);
    }

    bool isComplete() const { return m_places.contains(massFact) && m_places.contains(distanceFact); }
    bool has(Fact fact) const { return m_places.contains(fact); }

    std::string nameOf(const std::vector<std::string>& row) const {
        std::string name = m_namePlace < row.size() ? unstarred(row[m_namePlace]) : "";
        const std::string lower = lowered(name);
        if (!name.empty() && (name == lower || std::ranges::all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; })))
            name = (lower[0] >= 'a' && lower[0] <= 'z' ? char(lower[0] - 'a' + 'A') : lower[0]) + lower.substr(1);
        return name;
    }

    std::string cell(const std::vector<std::string>& row, Fact fact) const {
        return has(fact) && m_places.at(fact) < row.size() ? unstarred(row[m_places.at(fact)]) : "";
    }

    Record read(const std::vector<std::string>& row, const Units& units) const {
        const auto figure = [&](Fact fact) {
            const bool optional = fact == rotationFact || fact == tiltFact;
            if (!has(fact) || (optional && cell(row, fact).find_first_of("0123456789") == std::string::npos))
                return 0.0;
            const double value = figureOf(m_labels[m_places.at(fact)], cell(row, fact), m_comma);
            if (value < 0 && !optional)
                throw Error(Core::tr("must be at least %1, not %2.").arg(0, value));
            return value * m_units[fact] / units.inSi(factInfos[fact].dimension);
        };
        if (row.size() > m_labels.size() && !row[m_labels.size()].empty())
            throw Error(Core::tr("it has %1 cells, but the header has %2. Does a name or a decimal comma need quotes?")
                            .arg(row.size(), m_labels.size()));
        Record record;
        record.real = true;
        Body& body = record.body;
        body.name = nameOf(row);
        if (body.name.empty())
            throw Error(Core::tr("%1: %2").arg(infoOf(Field::name).label, Core::tr("the cell is empty.")));
        if (body.name == "Total" || body.name == "Sum")
            throw Error(
                Core::tr("“%1” looks like a sum of the other rows. Delete the row, or rename it.").arg(body.name));
        body.parent = body.name == "Sun" ? "" : body.name == "Moon" ? "Earth" : "Sun";
        body.mass = figure(massFact);
        body.radius = figure(diameterFact) / 2;
        body.editLook().source = "NASA Planetary Fact Sheet";
        body.editLook().approximate = true;
        record.central = body.parent.empty();
        if (record.central)
            return record;
        Orbit orbit;
        spreadAngles(orbit, body.name);
        orbit.a = figure(distanceFact);
        orbit.e = has(perihelionFact) ? 1 - figure(perihelionFact) / *orbit.a : figure(eccentricityFact);
        orbit.i = figure(inclinationFact);
        record.orbit = checkedOrbit(orbit);
        // The sheet states a backward spin twice: by a minus sign, and by a tilt past 90 degrees.
        body.editFigure().spinPeriod = has(tiltFact) ? std::abs(figure(rotationFact)) : figure(rotationFact);
        body.pole = orbitFrame(orbit) * (Eigen::AngleAxisd(figure(tiltFact) * degree, Vec3::UnitX()) * Vec3::UnitZ());
        return record;
    }

    /// The columns whose unit was inferred, each with it.
    std::vector<std::string> inferred;

private:
    void settleUnits(const Grid& rows) {
        const auto earth = std::ranges::find(rows, "Earth", [&](const auto& row) { return nameOf(row); });
        for (const auto& place : m_places) {
            const FactInfo& info = factInfos[place.first];
            const std::string& label = m_labels[place.second];
            const auto unit = [&] {
                if (const auto own = unitOfLabel(label, info.dimension))
                    return *own;
                const double found = unitByEarth(
                    info, earth == rows.end() ? std::nullopt : parseNumber(cell(*earth, place.first), m_comma));
                if (found != 1 || info.dimension == dimension::mass || info.dimension == dimension::length)
                    inferred.push_back(excerpt(label) + " (" + formatQuantity(found, info.dimension, Units()) + ")");
                return found;
            };
            m_units[place.first] = locating([&] { return Core::tr("column “%1”").arg(excerpt(label)); }, unit);
        }
    }

    std::vector<std::string> m_labels;
    Comma m_comma;
    std::map<Fact, std::size_t> m_places;
    std::size_t m_namePlace = 0;
    std::array<double, facts> m_units{};
};

/// A table that gives places or phases of its own is no fact sheet, whatever else it lists.
bool isFactLine(const std::vector<std::string>& cells) {
    if (cells.size() < 2 || std::ranges::count(cells, distanceFact, factLabelled) == 0)
        return false;
    const std::vector<Column> columns = recogniseColumns(cells);
    return std::ranges::none_of(std::array{Field::x, Field::a, Field::node, Field::meanAnomaly, Field::trueAnomaly},
                                [&](Field field) { return hasField(columns, field); });
}

} // namespace

std::optional<Table> readFactSheet(std::string_view text, const TableOptions& options) {
    const auto isSound =
        [](const std::vector<std::string>& cells) { // cut at a comma inside a figure, a label holds tabs
            return isFactLine(cells) && cells[0].find_first_of("\t;") == std::string::npos;
        };
    const std::optional<Layout> layout =
        text.size() < 1'000'000 ? layoutWhere(text, "distance", isSound) : std::nullopt;
    if (!layout)
        return std::nullopt;
    const bool planetsAreRows = std::ranges::count(layout->columns, massFact, [](const Column& column) {
                                    return factLabelled(column.header);
                                }) > 0;
    Sheet sheet;
    std::size_t distanceRow = 0;
    for (std::int64_t number = 1; number <= layout->headerLine; ++number) {
        std::vector<std::string> cells = cellsOf(takeLine(text), layout->separator);
        if (cells.empty() || (planetsAreRows && number < layout->headerLine))
            continue;
        distanceRow = number == layout->headerLine ? sheet.rows.size() : distanceRow;
        sheet.rows.push_back(std::move(cells));
        sheet.lines.push_back(number);
    }
    readCsv(layout->body, layout->separator, layout->headerLine + 1,
            [&](std::int64_t line, std::span<const std::string> cells) {
                sheet.rows.emplace_back(cells.begin(), cells.end());
                sheet.lines.push_back(line);
                return true;
            });
    if (!planetsAreRows && factLabelled(layout->columns[0].header) == distanceFact)
        sheet = turned(sheet, distanceRow);
    const SheetReader reader(sheet.rows, options.comma);
    if (!reader.isComplete())
        return std::nullopt;

    Table table;
    table.format = "NASA Planetary Fact Sheet";
    table.units = Units::astronomical();
    table.wholeSystem = true;
    for (std::size_t k = 1; k < sheet.rows.size(); ++k)
        if (std::count(sheet.rows[k].begin(), sheet.rows[k].end(), "") + 1 <
            std::ssize(sheet.rows[k])) // not a footnote
            table.addRow(sheet.lines[k], [&] {
                return locatingKey(excerpt(reader.nameOf(sheet.rows[k])),
                                   [&] { return reader.read(sheet.rows[k], table.units); });
            });
    table.notes.push_back(Core::tr("The fact sheet gives no phases, so the bodies are spread along their orbits, and "
                                   "are marked approximate."));
    if (!reader.inferred.empty())
        table.notes.push_back(
            Core::tr("These columns name no unit, and are read as: %1.").arg(joined(reader.inferred, ", ")));
    if (!reader.has(eccentricityFact) && !reader.has(perihelionFact))
        table.notes.push_back(Core::tr("It gives no eccentricities, so the orbits are circles."));
    if (!reader.has(inclinationFact))
        table.notes.push_back(Core::tr("It gives no inclinations, so the orbits lie in one plane."));
    return table;
}

} // namespace orrery
