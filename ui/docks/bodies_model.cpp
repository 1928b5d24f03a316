#include "ui/docks/bodies_model.h"

#include "core/model/body_names.h"
#include "ui/scene/surfaces.h"
#include "ui/widgets/sheet_view.h"

#include <QGuiApplication>
#include <QPalette>

#include <numeric>

namespace orrery {
namespace {

/// Bytes that order names whatever their case and accents, with 2 before 10: each number follows its length.
std::string naturalKey(const std::string& name) {
    const bool plain = std::ranges::all_of(name, [](unsigned char letter) { return letter < 128; });
    const std::string folded =
        plain ? lowered(name) : qs(name).toCaseFolded().normalized(QString::NormalizationForm_D).toStdString();
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string key;
    for (auto at = folded.begin(); at != folded.end();) {
        if (!isDigit(*at)) {
            const bool accent = *at == '\xcc'; // U+0300 to U+033F
            key.append(at, at + (accent ? 0 : 1));
            at += accent ? 2 : 1;
            continue;
        }
        const auto end = std::find_if_not(at, folded.end(), isDigit);
        at = std::find_if(at, end, [](char digit) { return digit != '0'; });
        key.append({'0', static_cast<char>(std::min<std::ptrdiff_t>(end - at, 127))}).append(at, end);
        at = end;
    }
    return key;
}

/// Equal keys stay in the order of their rows.
template <class Key>
void sortByKeys(std::vector<Index>& rows, Qt::SortOrder order, const std::function<Key(Index)>& keyOf) {
    std::vector<std::pair<Key, Index>> keyed;
    keyed.reserve(rows.size());
    for (const Index row : rows)
        keyed.emplace_back(keyOf(row), row);
    std::ranges::stable_sort(keyed, [=](const auto& a, const auto& b) {
        return order == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, rows.begin(), &std::pair<Key, Index>::second);
}

} // namespace

BodiesModel::BodiesModel(Document& document, Entry enter) : m_document(document), m_enter(std::move(enter)) {
    refresh();
}

BodiesModel::Column BodiesModel::columnOf(const BodyField& field) const {
    const Units& units = m_snapshot->scenario->units;
    std::string unit = m_document.shownUnits().symbol(field.info.dimension, units);
    const bool isSmall =
        field.role == BodyField::Role::own || field.role == BodyField::Role::estimate; // such as a radius or an error
    if (isSmall && (unit == "au" || unit.ends_with("pc")))
        unit = "km";
    return {&field, unit, ShownUnits::factorTo(unit, field.info.dimension, units)};
}

std::vector<BodiesModel::Column> BodiesModel::wantedColumns() const {
    const std::string& chosen = m_document.view().columns;
    std::vector<Column> columns;
    for (const std::string& key :
         split("name " + (chosen.empty() || !m_document.kind().hasBodies() ? m_document.kind().stateColumns : chosen),
               ' '))
        if (const BodyField* field = findBodyField(key);
            field && std::ranges::count(columns, field, &Column::field) == 0)
            columns.push_back(columnOf(*field));
    return columns;
}

void BodiesModel::refresh() {
    const SnapshotPtr before = std::exchange(m_snapshot, m_document.snapshot());
    if (!before || before->scenario != m_snapshot->scenario)
        m_foci = m_document.foci();
    std::vector<Column> columns = wantedColumns();
    if (std::ssize(m_place) == m_snapshot->state.size() &&
        std::ranges::equal(columns, m_columns, {}, &Column::field, &Column::field)) {
        m_columns = std::move(columns);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    m_columns = std::move(columns);
    std::vector<Index> rows = m_order;
    if (std::ssize(m_place) != m_snapshot->state.size()) {
        try {
            rows = rowsPassing(m_filter);
        } catch (const Error&) { // the filter no longer applies, as when the scenario has lost its units
            rows = rowsPassing(m_filter = {});
        }
        sortRows(rows);
    }
    showRows(std::move(rows));
}

/// The caller must have called `beginResetModel`, because this ends the reset.
void BodiesModel::showRows(std::vector<Index> rows) {
    m_order = std::move(rows);
    m_place.assign(m_snapshot->state.size(), -1);
    for (int row = 0; row < rowCount(); ++row)
        m_place[m_order[row]] = row;
    endResetModel();
}

void BodiesModel::markSelected() {
    const std::vector<BodyId>& ids = m_document.selection().ids();
    m_selected.assign(ids.empty() ? 0 : std::ranges::max(ids) + 1, false);
    for (const BodyId id : ids)
        m_selected[id] = true;
}

std::vector<Index> BodiesModel::rowsPassing(const QString& filter) const {
    std::vector<Index> rows(m_snapshot->state.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (Condition::isCondition(filter)) {
        std::vector<Condition::Variable> known;
        for (const BodyField& field : bodyFields())
            known.push_back({&field.info, columnOf(field).unit});
        Condition condition(filter, known, m_snapshot->scenario->units);
        std::erase_if(rows, [&](Index row) {
            return !condition.holds([body = bodyAt(row)](std::size_t field) { return bodyFields()[field].get(body); });
        });
    } else if (!filter.isEmpty()) {
        std::erase_if(rows, [&](Index row) {
            const std::string name = m_snapshot->nameAt(row), shown = displayName(name);
            return !qs(shown).contains(filter, Qt::CaseInsensitive) &&
                   (shown == name || !qs(name).contains(filter, Qt::CaseInsensitive));
        });
    }
    return rows;
}

void BodiesModel::sortRows(std::vector<Index>& rows) const {
    if (!m_sortedBy)
        return;
    if (std::holds_alternative<double>(m_sortedBy->info.standard)) {
        const double last = m_sortOrder == Qt::AscendingOrder ? INFINITY : -INFINITY;
        return sortByKeys<double>(rows, m_sortOrder, [&](Index row) {
            const double value = std::get<double>(m_sortedBy->get(bodyAt(row)));
            return std::isnan(value) ? last : value;
        });
    }
    sortByKeys<std::string>(rows, m_sortOrder, [&](Index row) {
        const Value value = m_sortedBy->get(bodyAt(row));
        const auto* text = std::get_if<std::string>(&value);
        return naturalKey(text ? displayName(*text) : spelled(value, 0, 6).toStdString());
    });
}

void BodiesModel::setFilter(const QString& filter) {
    refresh();
    std::vector<Index> rows = rowsPassing(filter.trimmed());
    m_filter = filter.trimmed();
    sortRows(rows);
    beginResetModel();
    showRows(std::move(rows));
}

void BodiesModel::sort(int column, Qt::SortOrder order) {
    m_sortedBy = column >= 0 && column < columnCount() ? &fieldAt(column) : nullptr;
    m_sortOrder = order;
    std::vector<Index> rows = m_order;
    std::ranges::sort(rows);
    sortRows(rows);
    beginResetModel();
    showRows(std::move(rows));
}

int BodiesModel::sortColumn() const {
    const auto found = std::ranges::find(m_columns, m_sortedBy, &Column::field);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

BodyId BodiesModel::idAt(int row) const {
    return m_snapshot->cloth ? static_cast<BodyId>(bodyRow(row) + 1) : m_snapshot->scenario->bodies[bodyRow(row)].id;
}

QString BodiesModel::spelled(const Value& value, int column, int digits) const {
    const PropertyInfo& info = fieldAt(column).info;
    const auto figure = [&](double number) {
        return digits > 0              ? shownNumber(number, digits)
               : std::isfinite(number) ? qs(formatNumber(number)).replace(".", QLocale().decimalPoint())
                                       : "";
    };
    if (const auto* text = std::get_if<std::string>(&value)) {
        const auto choice = std::ranges::find(info.choices, *text, &Choice::id);
        return choice != info.choices.end()                    ? qs(choice->label)
               : info.key == "name" || info.kind == Kind::body ? shownName(*text)
                                                               : qs(*text);
    }
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* names = std::get_if<Names>(&value))
        return shownNames(*names);
    if (const auto* vector = std::get_if<Vec3>(&value))
        return figure(vector->x()) + "; " + figure(vector->y()) + "; " + figure(vector->z());
    const double number = std::get<double>(value);
    if (info.isMoment && m_snapshot->scenario->epoch && digits > 0 && std::abs(number) < 1e50)
        return shownTime(number, *m_snapshot->scenario, true);
    return figure(number * m_columns[column].factor);
}

QVariant BodiesModel::data(const QModelIndex& index, int role) const {
    const Index row = m_order[index.row()];
    if (role == Qt::TextAlignmentRole && std::holds_alternative<double>(fieldAt(index.column()).info.standard))
        return QVariant(Qt::AlignRight | Qt::AlignVCenter);
    if (const BodyId id = idAt(index.row()); role == Qt::BackgroundRole && id < m_selected.size() && m_selected[id]) {
        QColor tint = QGuiApplication::palette().highlight().color();
        tint.setAlpha(75);
        return tint;
    }
    if (index.column() == 0 && !m_snapshot->cloth) {
        const Body& body = m_snapshot->scenario->bodies[row];
        if (role == Qt::DecorationRole)
            return colourOf(body, m_snapshot->scenario->units);
        if (role == Qt::ToolTipRole)
            return plainTip(
                (qs(body.look().source) + u'\n' + (body.look().approximate ? Ui::tr("Its place is approximate.") : ""))
                    .trimmed());
    }
    if (role > SheetView::roundedRole)
        return spelled(valueAt(index.row(), index.column()), index.column(), role - SheetView::roundedRole);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return spelled(valueAt(index.row(), index.column()), index.column(),
                   role == Qt::EditRole                                        ? 13
                   : fieldAt(index.column()).role == BodyField::Role::estimate ? 2
                                                                               : 5);
}

QVariant BodiesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount())
        return role == Qt::DisplayRole ? QVariant(section + 1) : QVariant();
    const PropertyInfo& info = fieldAt(section).info;
    if (role == Qt::ToolTipRole)
        return plainTip(qs(info.label + " (" + info.key + ")\n" + info.help));
    const bool dated = info.isMoment && m_snapshot->scenario->epoch,
               brief = info.effect == Effect::placement && info.key.size() <= 4;
    return role == Qt::DisplayRole ? withUnit(qs(brief ? info.key : info.label), dated ? "" : unitAt(section))
                                   : QVariant();
}

Qt::ItemFlags BodiesModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (m_snapshot->cloth || fieldAt(index.column()).role == BodyField::Role::estimate ? Qt::NoItemFlags
                                                                                           : Qt::ItemIsEditable);
}

bool BodiesModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    return m_enter(index, value.toString());
}

} // namespace orrery
