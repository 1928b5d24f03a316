#include "core/formats/tables/table.h"

#include "core/formats/tables/catalog.h"
#include "core/formats/tables/catalogues.h"
#include "core/formats/tables/containers.h"
#include "core/formats/tables/readers.h"
#include "core/formats/tables/unknown_files.h"

namespace orrery {
namespace {

/// The records only show what the reply holds. It is the catalogue that places them, at the scenario's date.
Table tableFromCatalog(const Catalog& catalog) {
    Table table;
    table.catalog = std::make_shared<Catalog>(catalog);
    table.format = Core::tr("Reply of the solar-system API");
    table.units = Units::kilometres();
    for (const CatalogEntry& entry : catalog.entries) {
        Record record;
        const CatalogEntry* parent = catalog.find(entry.parentId);
        record.body.name = entry.name;
        record.body.parent = parent ? parent->name : "";
        record.body.mass = entry.mass.value_or(0);
        record.body.radius = entry.radius.value_or(0);
        record.central = !entry.semimajorAxis;
        if (entry.semimajorAxis)
            record.orbit = std::make_shared<Orbit>(Orbit{
                .a = entry.semimajorAxis, .e = entry.eccentricity.value_or(0), .i = entry.inclination.value_or(0)});
        table.addRecord(std::move(record));
    }
    return table;
}

/// Null if the columns are those of no known catalogue.
const CatalogueFamily* familyOf(const std::vector<Column>& columns) {
    static const std::array families{exoplanetCatalogues(), gaiaExtracts(), mpcLists(), meanElementLists()};
    const auto* family =
        std::ranges::find_if(families, [&](const CatalogueFamily& one) { return one.recognises(columns); });
    return family == families.end() ? nullptr : family;
}

Table readLayout(const Layout& layout, const TableOptions& options, const Progress& progress) {
    const CatalogueFamily* family = options.meanings.empty() ? familyOf(layout.columns) : nullptr;
    return family ? family->read(layout, options, progress)
                  : readDelimited(withColumnsRecognised(layout), options, progress);
}

std::optional<Table> readCatalogue(std::string_view text, const TableOptions& options, const Progress& progress) {
    const std::optional<Layout> layout = catalogueLayout(text, familyOf);
    return layout ? std::optional(readLayout(*layout, options, progress)) : std::nullopt;
}

bool isJson(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('{') || (text.starts_with('[') && trimmed(text.substr(1)).starts_with('{'));
}

Table readJson(std::string_view text, const TableOptions& options, const Progress& progress) {
    const std::string bytes(text);
    const JsonDocument document(bytes);
    const JsonValue root = document.root();
    if (textAt(root, "format") == "orrery-scenario")
        throw Error(Core::tr("this is a scenario already; open it, and do not import it."));
    if (memberOf(root, "bodies") || memberOf(root, "englishName") || memberOf(root, "semimajorAxis"))
        return tableFromCatalog(parseCatalog(bytes));
    if (auto table = readOrbitSolution(root))
        return std::move(*table);
    if (const std::optional<Layout> layout = layoutOfJson(root))
        return readLayout(*layout, options, progress);
    if (!memberOf(root, "result"))
        refuseUnknownJson(root);
    if (auto table = readHorizons(textAt(root, "result")))
        return std::move(*table);
    throw Error(Core::tr("this Horizons reply holds no table."));
}

constexpr std::string_view noBreakSpace = "\u00a0";

/// For text that was copied from a web page.
std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find(noBreakSpace); at != std::string_view::npos; at = text.find(noBreakSpace)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + noBreakSpace.size());
    }
    return plain.append(text);
}

Table readAnyFormat(std::string_view text, const TableOptions& options, const Progress& progress) {
    if (isJson(text))
        return readJson(text, options, progress);
    for (const auto layoutOf : {layoutOfVotable, layoutOfIpac})
        if (const std::optional<Layout> layout = layoutOf(text))
            return readLayout(*layout, options, progress);
    if (!options.meanings.empty())
        return readDelimited(findLayout(text), options, progress);
    const std::string spaced = text.find(noBreakSpace) == std::string_view::npos ? "" : withPlainSpaces(text);
    const std::string_view plain = spaced.empty() ? text : spaced;
    const std::vector<std::function<std::optional<Table>()>> readers{
        [&] { return readHorizons(plain); },
        [&] { return readMercury6({plain}); },
        [&] { return readMpcorb(plain, progress); },
        [&] { return readMpcComets(plain); },
        [&] { return readJplElements(plain, progress); },
        [&] { return readCcsds(plain, options, progress); },
        [&] { return readCatalogue(plain, options, progress); },
        [&] { return readTwoLineElements(plain, progress); },
        [&] { return readFactSheet(plain, options); },
        [&] { return readSwift(plain, {}, options); },
        [&] { return readPrinceton(plain); }};
    for (const auto& read : readers)
        if (std::optional<Table> table = read())
            return std::move(*table);
    refuseKnownText(text);
    return readDelimited(findLayout(text), options, progress);
}

} // namespace

void Table::addProblem(std::int64_t line, const std::string& what) {
    if (++problemCount <= 100)
        problems.push_back((ofEntries ? Core::tr("entry %1: %2") : Core::tr("line %1: %2")).arg(line, what));
}

void Table::addRecord(Record record) {
    if (std::ssize(records) >= limits::bodies)
        throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
    records.push_back(std::move(record));
}

void Table::addRow(std::int64_t line, const std::function<Record()>& read) {
    Record record;
    try {
        record = read();
    } catch (const Error& error) {
        return addProblem(line, error.what());
    }
    record.line = line;
    addRecord(std::move(record));
}

Units parseUnitSystem(std::string_view text) {
    if (const std::string word = lowered(trimmed(text)); word == "nbody" || word == "si")
        return word == "si" ? Units() : Units::nbody();
    Units units;
    for (const std::string& part : split(text, ',')) {
        const auto adopt = [&](std::string& unit, Dimension base) {
            if (!measures(part, base) || part.find_first_of("0123456789/") != std::string::npos)
                return false;
            unit = canonicalUnit(part, base);
            return true;
        };
        if (!adopt(units.length, dimension::length) && !adopt(units.time, dimension::time) &&
            !adopt(units.mass, dimension::mass))
            throw Error(Core::tr("“%1” is no unit of length, time or mass. Write nbody, si, or a list like au,d,Msun.")
                            .arg(excerpt(part)));
    }
    return units;
}

Table readTable(std::string_view text, const TableOptions& options, const Progress& progress) {
    if (trimmed(text).empty())
        throw Error(Core::tr("there is nothing in it."));
    Table table = readAnyFormat(text, options, progress);
    table.existing = options.existing;
    if (!options.system.empty() && table.systems.empty() && !table.records.empty())
        throw Error(Core::tr("a system can be chosen only from a catalogue of exoplanets."));
    return table;
}

} // namespace orrery
