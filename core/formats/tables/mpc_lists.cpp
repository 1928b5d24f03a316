#include "core/formats/tables/catalogues.h"

#include "core/base/dates.h"
#include "core/formats/tables/calendar.h"
#include "core/formats/tables/readers.h"

// The Minor Planet Center's lists in JSON: mpcorb_extended.json and its subsets, and cometels.json.

namespace orrery {
namespace {

const Synonyms& mpcSynonyms() {
    static const Synonyms all{{"designation", {{"Designation_and_name"}, {"Principal_desig"}}},
                              {"name", {{"Designation_and_name"}, {"Name"}, {"Principal_desig"}}},
                              {"number", {{"Number"}}},
                              {"a", {{"a"}}},
                              {"Perihelion_dist", {{"Perihelion_dist"}}},
                              {"e", {{"e"}}},
                              {"i", {{"i"}}},
                              {"Node", {{"Node"}}},
                              {"Peri", {{"Peri"}}},
                              {"M", {{"M"}}},
                              {"Epoch", {{"Epoch"}}},
                              {"Epoch_year", {{"Epoch_year"}}},
                              {"Epoch_month", {{"Epoch_month"}}},
                              {"Epoch_day", {{"Epoch_day"}}},
                              {"Year_of_perihelion", {{"Year_of_perihelion"}}},
                              {"Month_of_perihelion", {{"Month_of_perihelion"}}},
                              {"Day_of_perihelion", {{"Day_of_perihelion"}}}};
    return all;
}

Record readMpcEntry(const KeyedColumns& columns, Cells row) {
    const auto figure = [&](const char* key) { return columns.needed(row, key); };
    Record record;
    record.real = true;
    record.body.name = trimmed(columns.text(row, "number") + " " + columns.text(row, "name"));
    if (record.body.name.empty())
        throw Error(Core::tr("it has no name."));
    Orbit orbit{.e = figure("e"), .i = figure("i"), .node = figure("Node"), .peri = figure("Peri")};
    if (columns.text(row, "Year_of_perihelion").empty()) {
        orbit.a = figure("a");
        orbit.meanAnomaly = figure("M");
        record.epoch = dateOfJulianDay(figure("Epoch"));
    } else {
        const double perihelion = dateFromHistorical(figure("Year_of_perihelion"), figure("Month_of_perihelion"),
                                                     figure("Day_of_perihelion"));
        record.epoch = columns.text(row, "Epoch_year").empty()
                           ? perihelion
                           : dateFromHistorical(figure("Epoch_year"), figure("Epoch_month"), figure("Epoch_day"));
        orbit.q = figure("Perihelion_dist");
        orbit.sincePeriapsis = (*record.epoch - perihelion) / si::day;
    }
    record.orbit = checkedOrbit(orbit);
    return record;
}

Table readMpcList(const Layout& layout, const TableOptions& options, const Progress& progress) {
    Table table;
    table.format = Core::tr("MPC list of orbits");
    table.units = Units::astronomical();
    const KeyedColumns columns(mpcSynonyms(), layout, table.units, options.comma);
    columns.forEachRow(table, progress, [&](std::int64_t line, Cells row) {
        table.addRow(line, [&] { return readMpcEntry(columns, row); });
    });
    return table;
}

} // namespace

CatalogueFamily mpcLists() {
    return {[](const std::vector<Column>& columns) { return listsKey(mpcSynonyms(), columns, "designation"); },
            readMpcList};
}

} // namespace orrery
