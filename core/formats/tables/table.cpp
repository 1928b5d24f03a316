#include "core/formats/tables/table.h"

#include "core/formats/json.h"
#include "core/formats/tables/catalog.h"

namespace orrery {
namespace {

Table tableFromCatalog(const Catalog& catalog, const Progress& progress) {
    Scenario scenario = emptySolarSystem();
    Table table;
    table.catalog = std::make_shared<Catalog>(catalog);
    table.format = Core::tr("Reply of the solar-system API");
    table.units = scenario.units;
    table.notes = addFromCatalog(scenario, catalog, catalog.allBodies(), progress);
    for (const Body& body : scenario.bodies)
        table.addRecord({table.problemCount, body, nullptr, false, false, scenario.epoch});
    return table;
}

Table readJsonReply(std::string_view text, const Progress& progress) {
    const std::string bytes(text);
    const JsonDocument document(bytes);
    if (memberOf(document.root(), "format"))
        throw Error(Core::tr("this is a scenario already; open it, and do not import it."));
    if (!memberOf(document.root(), "result"))
        return tableFromCatalog(parseCatalog(bytes), progress);
    if (auto table = readHorizons(textAt(document.root(), "result")))
        return std::move(*table);
    throw Error(Core::tr("this Horizons reply holds no table of vectors."));
}

} // namespace

void Table::addProblem(std::int64_t line, const std::string& what) {
    if (++problemCount <= 100)
        problems.push_back(Core::tr("line %1: %2").arg(line, what));
}

void Table::addRecord(Record record) {
    if (std::ssize(records) >= limits::bodies)
        throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
    records.push_back(std::move(record));
}

Table readTable(std::string_view text, const TableOptions& options, const Progress& progress) {
    if (trimmed(text).empty())
        throw Error(Core::tr("there is nothing in it."));
    if (trimmed(text).starts_with('{'))
        return readJsonReply(text, progress);
    std::optional<Table> table = readHorizons(text);
    if (!table)
        table = readMpcorb(text, progress);
    if (!table)
        table = readPrinceton(text);
    return table ? std::move(*table) : readDelimited(text, options, progress);
}

} // namespace orrery
