#pragma once

#include "ui/document/body_edits.h"

#include <QAbstractTableModel>

namespace orrery {

/// The bodies or particles of the latest snapshot. It holds no figures of its own, so its cost follows the rows in
/// view. Rows are filtered and sorted when the user asks, and then stay where they are.
class BodiesModel : public QAbstractTableModel {
public:
    /// Receives what the user typed in a cell, and returns whether it was accepted.
    using Entry = std::function<bool(const QModelIndex&, const QString&)>;

    BodiesModel(Document& document, Entry enter);

    /// Call when the snapshot, the columns or the units have changed.
    void refresh();
    /// Call when the selection has changed. The rows of the selected bodies are tinted.
    void markSelected();
    /// A part of a name, or a condition. Throws, and changes nothing, if it cannot be read.
    void setFilter(const QString& filter);
    bool isFiltered() const { return !m_filter.isEmpty(); }

    const Snapshot& snapshot() const { return *m_snapshot; }
    Index bodyRow(int row) const { return m_order[row]; }
    /// -1 for a body that is filtered out.
    int tableRow(Index bodyRow) const { return bodyRow < 0 || bodyRow >= std::ssize(m_place) ? -1 : m_place[bodyRow]; }
    BodyId idAt(int row) const;
    const BodyField& fieldAt(int column) const { return *m_columns[column].field; }
    const std::string& unitAt(int column) const { return m_columns[column].unit; }
    ShownBody bodyAt(Index bodyRow) const { return {*m_snapshot, m_foci, bodyRow}; }
    Value valueAt(int row, int column) const { return fieldAt(column).get(bodyAt(bodyRow(row))); }
    /// As the column shows it, with this many digits, or with 0 all of them.
    QString spelled(const Value& value, int column, int digits) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_order.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;
    /// -1 if the rows are as listed, or were sorted by a column that has gone.
    int sortColumn() const;

private:
    struct Column {
        const BodyField* field;
        std::string unit;
        double factor;
    };

    Column columnOf(const BodyField& field) const;
    std::vector<Column> wantedColumns() const;
    std::vector<Index> rowsPassing(const QString& filter) const;
    void sortRows(std::vector<Index>& rows) const;
    void showRows(std::vector<Index> rows);

    Document& m_document;
    Entry m_enter;
    SnapshotPtr m_snapshot;
    Foci m_foci;
    std::vector<Column> m_columns;
    std::vector<Index> m_order;
    std::vector<int> m_place;
    std::vector<bool> m_selected; // by id
    QString m_filter;
    const BodyField* m_sortedBy = nullptr;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace orrery
