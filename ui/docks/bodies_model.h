#pragma once

#include "ui/document/body_edits.h"

#include <QAbstractTableModel>

namespace orrery {

/// The bodies or particles of the latest snapshot. It holds no figures of its own, so its cost follows the rows in
/// view.
class BodiesModel : public QAbstractTableModel {
public:
    BodiesModel(Document& document, std::function<bool(const std::function<void()>&)> attempt);

    void showElements(bool elements);
    bool showsElements() const { return m_elements && m_document.kind().elementColumns; }
    /// These rows of the snapshot as the table has them, in full, with tabs between the cells and units in the header.
    std::string text(const std::vector<Index>& rows) const;
    /// Call when the snapshot has changed.
    void refresh();
    Index bodyRow(int row) const { return m_order[row]; }
    int tableRow(Index bodyRow) const { return bodyRow < 0 || bodyRow >= std::ssize(m_place) ? -1 : m_place[bodyRow]; }
    /// The change that typing `text` in a cell asks for. Throws if it is refused.
    FieldChange change(const QModelIndex& index, const QString& text) const;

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

private:
    void rebuild();
    std::string unitOf(int column) const;
    Value valueAt(Index row, int column) const;

    Document& m_document;
    std::function<bool(const std::function<void()>&)> m_attempt;
    SnapshotPtr m_snapshot;
    std::vector<const BodyField*> m_columns;
    std::vector<Index> m_order, m_hosts;
    std::vector<int> m_place;
    const ScenarioKind* m_kind = nullptr;
    bool m_elements = false;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace orrery
