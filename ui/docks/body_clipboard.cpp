#include "ui/docks/body_clipboard.h"

#include "core/formats/exports.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace orrery {
namespace {

struct CopiedBodies : QMimeData {
    std::shared_ptr<const Table> table;
};

std::string elementsText(const BodiesModel& model, const std::vector<Index>& rows) {
    const Units& units = model.snapshot().scenario->units;
    CsvRows cells('\t');
    std::map<int, double> factors; // of the columns that describe the bodies
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.fieldAt(column).role == BodyField::Role::estimate)
            continue;
        const PropertyInfo& info = model.fieldAt(column).info;
        cells << withUnit(qs(info.key), model.unitAt(column)).toStdString();
        factors[column] = ShownUnits::factorTo(model.unitAt(column), info.dimension, units);
    }
    cells.endRow();
    for (const Index row : rows) {
        const ShownBody body = model.bodyAt(row);
        for (const auto& [column, factor] : factors) {
            const Value value = model.fieldAt(column).get(body);
            if (const auto* number = std::get_if<double>(&value))
                cells << *number * factor;
            else
                cells << (std::holds_alternative<std::string>(value) ? std::get<std::string>(value)
                                                                     : model.spelled(value, column, 0).toStdString());
        }
        cells.endRow();
    }
    return (units.isDimensionless() ? "# units: nbody\n" : "") + cells.text();
}

/// A body whose host stays behind goes with its motion about that host, or with its orbit if the table shows that.
Table tableOf(const Document& document, const BodiesModel& model, const std::vector<Index>& rows) {
    const Snapshot& now = model.snapshot();
    const Foci& foci = document.foci();
    std::vector<bool> copied(now.state.size(), false);
    for (const Index row : rows)
        copied[row] = true;
    Table table{.format = Ui::tr("Copied bodies").toStdString(), .units = now.scenario->units};
    for (const Index row : rows) {
        Record record{.line = std::ssize(table.records) + 1, .body = now.scenario->bodies[row]};
        record.body.motion = now.state[row];
        for (Index up = foci.host(row); up >= 0; up = foci.host(up))
            record.relative |= !copied[up];
        if (record.relative) {
            const Index host = foci.host(row);
            record.body.parent = now.nameAt(host);
            record.body.motion = now.state[row] - now.state[host];
            if (!record.body.look().about.empty())
                record.body.editLook().about.clear();
            const double mu = now.scenario->gm(row) + now.scenario->gm(host);
            if (const Orbit orbit = orbitOf(record.body.motion, mu);
                document.showsElements() && std::isnormal(*orbit.q)) {
                record.orbit = std::make_shared<const Orbit>(plainForm(orbit));
                record.relative = false;
            }
        }
        table.records.push_back(std::move(record));
    }
    return table;
}

} // namespace

void copyBodies(const Document& document, const BodiesModel& model, const std::vector<Index>& rows) {
    if (rows.empty())
        return;
    auto* data = new CopiedBodies;
    const bool hasBodies = document.kind().hasBodies();
    data->setText(qs(hasBodies && document.showsElements() ? elementsText(model, rows)
                                                           : bodiesTable(model.snapshot(), rows, '\t')));
    if (hasBodies)
        data->table = std::make_shared<const Table>(tableOf(document, model, rows));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::shared_ptr<const Table> copiedBodies() {
    const auto* data = dynamic_cast<const CopiedBodies*>(QGuiApplication::clipboard()->mimeData());
    return data ? data->table : nullptr;
}

} // namespace orrery
