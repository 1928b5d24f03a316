#include "ui/docks/import_tables.h"

#include "core/base/dates.h"
#include "ui/widgets/prompts.h"

#include <QComboBox>
#include <QLineEdit>

namespace orrery {

ColumnsTable::ColumnsTable(std::function<void()> changed)
    : ResultsTable(Ui::tr("Preview")), m_changed(std::move(changed)) {}

void ColumnsTable::showColumns(const Table& table, const Units& bare) {
    const bool filled = m_columns.size() == table.columns.size(); // filling again would end the user's typing
    m_columns = table.columns;
    if (!filled)
        fill(table);
    for (int k = 0; k < std::ssize(m_columns); ++k) {
        m_meanings[k]->setCurrentIndex(m_columns[k].doubtful ? -1 : static_cast<int>(m_columns[k].field));
        const Dimension of = infoOf(m_columns[k].field).dimension;
        m_units[k]->setPlaceholderText(of == dimension::none ? QString() : qs(bare.symbol(of)));
        m_units[k]->setEnabled(of != dimension::none || !m_columns[k].unit.empty());
        setColumnWidth(
            k, std::max({96, fontMetrics().horizontalAdvance(m_meanings[k]->currentText()) + 36, columnWidth(k)}));
    }
}

void ColumnsTable::fill(const Table& table) {
    QStringList header;
    for (const Column& column : m_columns)
        header << qs(excerpt(column.header));
    QList<QStringList> rows(2, QStringList(header.size()));
    for (const auto& row : table.sample) {
        rows.emplaceBack(header.size());
        for (qsizetype k = 0; k < std::min(header.size(), static_cast<qsizetype>(row.size())); ++k)
            rows.back()[k] = qs(excerpt(row[k]));
    }
    show(header, rows);
    m_meanings.clear();
    m_units.clear();
    for (int k = 0; k < header.size(); ++k) {
        auto* meaning = m_meanings.emplace_back(described(new QComboBox, Ui::tr("What this column holds")));
        meaning->setPlaceholderText(Ui::tr("Choose…"));
        for (const FieldInfo& field : fields())
            meaning->addItem(qs(field.label));
        auto* unit = m_units.emplace_back(described(new QLineEdit(qs(m_columns[k].unit)), Ui::tr("Unit")));
        connect(meaning, &QComboBox::activated, this, [this, k, unit](int index) {
            Column& column = m_columns[k];
            column.field = static_cast<Field>(index);
            column.confirmed = true;
            if (column.unit == "?") // the question that it stood for is answered
                column.unit.clear();
            unit->setText(qs(column.unit));
            m_changed();
        });
        connect(unit, &QLineEdit::textEdited, this, [this, k](const QString& text) {
            m_columns[k].unit = text.trimmed().toStdString();
            m_changed();
        });
        setIndexWidget(cells().index(0, k), meaning);
        setIndexWidget(cells().index(1, k), unit);
    }
}

bool ColumnsTable::mayBeSnapshot() const {
    return (m_columns.size() == 7 || m_columns.size() == 8) && !placesBodies(m_columns);
}

void ColumnsTable::takeAsSnapshot() {
    std::vector<std::string> meanings{"mass", "x", "y", "z", "vx", "vy", "vz"};
    meanings.insert(meanings.begin(), m_columns.size() - meanings.size(), "name");
    applyMeanings(m_columns, meanings);
    m_changed();
}

void showFirstBodies(ResultsTable& view, const Table& table) {
    const auto first = std::span(table.records).first(std::min<std::size_t>(50, table.records.size()));
    const auto quantity = [&](double value, Dimension of) { return shownQuantity(value, of, table.units); };
    const auto length = [&](std::optional<double> value) {
        return value ? quantity(*value, dimension::length) : QString();
    };
    const auto isState = [](const Record& r) { return !r.orbit && !r.central; };
    const auto element = [](double Orbit::*field) {
        return [field](const Record& r) { return r.orbit ? shownNumber((*r.orbit).*field, 5) : QString(); };
    };
    const std::vector<std::pair<QString, std::function<QString(const Record&)>>> parts{
        {Ui::tr("Name"), [](const Record& r) { return qs(excerpt(r.body.name)); }},
        {Ui::tr("Parent"), [](const Record& r) { return qs(excerpt(r.body.parent)); }},
        {Ui::tr("Mass"),
         [&](const Record& r) { return r.body.mass > 0 ? quantity(r.body.mass, dimension::mass) : ""; }},
        {Ui::tr("Radius"), [&](const Record& r) { return r.body.radius > 0 ? length(r.body.radius) : ""; }},
        {Ui::tr("Distance"), [&](const Record& r) { return isState(r) ? length(r.body.motion.position.norm()) : ""; }},
        {Ui::tr("Velocity"),
         [&](const Record& r) { return isState(r) ? quantity(r.body.motion.velocity.norm(), dimension::speed) : ""; }},
        {"a", [&](const Record& r) { return r.orbit ? length(r.orbit->a) : ""; }},
        {"q", [&](const Record& r) { return r.orbit ? length(r.orbit->q) : ""; }},
        {"e", element(&Orbit::e)},
        {"i (°)", element(&Orbit::i)},
        {"Ω (°)", element(&Orbit::node)},
        {"ω (°)", element(&Orbit::peri)},
        {"M (°)",
         [](const Record& r) { return r.orbit && r.orbit->meanAnomaly ? shownNumber(*r.orbit->meanAnomaly, 5) : ""; }},
        {Ui::tr("Epoch"),
         [&](const Record& r) { return r.epoch && !table.undated ? qs(formatDateBriefly(*r.epoch)) : ""; }}};
    QStringList header;
    QList<QStringList> rows(std::ssize(first));
    for (const auto& part : parts) {
        if (std::ranges::all_of(first, &QString::isEmpty, part.second))
            continue;
        header << part.first;
        for (qsizetype k = 0; k < rows.size(); ++k)
            rows[k] << part.second(first[k]);
    }
    view.show(header, rows);
}

} // namespace orrery
