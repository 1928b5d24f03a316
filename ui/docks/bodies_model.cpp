#include "ui/docks/bodies_model.h"

#include "core/formats/csv.h"
#include "core/orbits/elements.h"
#include "ui/scene/surfaces.h"

#include <numeric>

namespace orrery {

BodiesModel::BodiesModel(Document& document, std::function<bool(const std::function<void()>&)> attempt)
    : m_document(document), m_attempt(std::move(attempt)) {
    rebuild();
}

void BodiesModel::showElements(bool elements) {
    m_elements = elements;
    rebuild();
}

void BodiesModel::rebuild() {
    beginResetModel();
    m_snapshot = m_document.snapshot();
    const Index count = m_snapshot->state.size();
    m_hosts = m_snapshot->cloth ? std::vector<Index>(count, -1) : hostRows(*m_snapshot->scenario);
    m_columns.clear();
    m_kind = &m_document.kind();
    for (const std::string& key : split(showsElements() ? m_kind->elementColumns : m_kind->stateColumns, ' '))
        m_columns.push_back(&bodyField(key));

    m_order.resize(count);
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
        std::vector<std::pair<double, QString>> sortKeys;
        for (Index row = 0; row < count; ++row) {
            const Value value = valueAt(row, m_sortColumn);
            if (const auto* number = std::get_if<double>(&value))
                sortKeys.emplace_back(std::isnan(*number) ? -INFINITY : *number, QString());
            else
                sortKeys.emplace_back(0, shownName(std::get<std::string>(value)).toCaseFolded());
        }
        std::ranges::stable_sort(m_order, [&](Index a, Index b) {
            return m_sortOrder == Qt::AscendingOrder ? sortKeys[a] < sortKeys[b] : sortKeys[b] < sortKeys[a];
        });
    }
    m_place.resize(count);
    for (int row = 0; row < count; ++row)
        m_place[m_order[row]] = row;
    endResetModel();
}

void BodiesModel::refresh() {
    const SnapshotPtr& now = m_document.snapshot();
    if (now->state.size() != rowCount() || &m_document.kind() != m_kind)
        return rebuild();
    if (now->scenario != m_snapshot->scenario && !now->cloth)
        m_hosts = hostRows(*now->scenario);
    m_snapshot = now;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

void BodiesModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    rebuild();
}

Value BodiesModel::valueAt(Index row, int column) const {
    const auto typed = m_document.typedAngles.find(m_snapshot->cloth ? 0 : m_snapshot->scenario->bodies[row].id);
    return m_columns[column]->get(
        {*m_snapshot, row, m_hosts[row], typed == m_document.typedAngles.end() ? OrbitAngles() : typed->second});
}

std::string BodiesModel::text(const std::vector<Index>& rows) const {
    const Units& units = m_snapshot->scenario->units;
    CsvRows cells('\t');
    for (int column = 0; column < columnCount(); ++column)
        cells << withUnit(qs(m_columns[column]->info.key), unitOf(column)).toStdString();
    cells.endRow();
    for (const Index row : rows.empty() ? m_order : rows) {
        for (int column = 0; column < columnCount(); ++column) {
            const Value value = valueAt(row, column);
            if (const auto* name = std::get_if<std::string>(&value))
                cells << *name;
            else if (std::isfinite(std::get<double>(value)))
                cells << std::get<double>(value) *
                             ShownUnits::factorTo(unitOf(column), m_columns[column]->info.dimension, units);
            else
                cells << std::string();
        }
        cells.endRow();
    }
    return (units.isDimensionless() ? "# units: nbody\n" : "") + cells.text();
}

std::string BodiesModel::unitOf(int column) const {
    const PropertyInfo& info = m_columns[column]->info;
    const std::string unit = m_document.shownUnits().symbol(info.dimension, m_snapshot->scenario->units);
    return info.key == "radius" && (unit == "au" || unit.ends_with("pc")) ? "km" : unit;
}

QVariant BodiesModel::data(const QModelIndex& index, int role) const {
    const Index row = m_order[index.row()];
    const PropertyInfo& info = m_columns[index.column()]->info;
    if (role == Qt::TextAlignmentRole && info.kind == Kind::number)
        return QVariant(Qt::AlignRight | Qt::AlignVCenter);
    if (index.column() == 0 && !m_snapshot->cloth) {
        const Body& body = m_snapshot->scenario->bodies[row];
        if (role == Qt::DecorationRole)
            return colourOf(body, m_snapshot->scenario->units);
        if (role == Qt::ToolTipRole)
            return plainTip(
                (qs(body.look().source) + u'\n' + (body.look().approximate ? Ui::tr("Its place is approximate.") : ""))
                    .trimmed());
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const Value value = valueAt(row, index.column());
    if (const auto* text = std::get_if<std::string>(&value))
        return shownName(*text);
    return shownNumber(std::get<double>(value) *
                           ShownUnits::factorTo(unitOf(index.column()), info.dimension, m_snapshot->scenario->units),
                       role == Qt::EditRole ? 15 : 5);
}

QVariant BodiesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const PropertyInfo& info = m_columns[section]->info;
    if (role == Qt::ToolTipRole)
        return plainTip(qs(info.label + "\n" + info.help));
    return role == Qt::DisplayRole
               ? withUnit(qs(info.effect == Effect::placement ? info.key : info.label), unitOf(section))
               : QVariant();
}

Qt::ItemFlags BodiesModel::flags(const QModelIndex& /*index*/) const {
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (m_snapshot->cloth ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

FieldChange BodiesModel::change(const QModelIndex& index, const QString& text) const {
    const Body& body = m_snapshot->scenario->bodies[m_order[index.row()]];
    const BodyField* field = m_columns[index.column()];
    const Scenario& scenario = *m_snapshot->scenario;
    const Value value = locating([&] { return shownName(body.name).toStdString() + ", " + field->info.label; },
                                 [&] { return typedValue(text, field->info, scenario.units, unitOf(index.column())); });
    return {body.id, field,
            field->info.kind == Kind::body ? Value(storedName(scenario.bodies, std::get<std::string>(value))) : value};
}

bool BodiesModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    return m_attempt([&] { changeBodies(m_document, {change(index, value.toString())}); });
}

} // namespace orrery
