#pragma once

#include "core/formats/tables/table.h"
#include "ui/widgets/results_table.h"

class QComboBox;
class QLineEdit;

// The two tables of the import preview.

namespace orrery {

/// A file's first rows as text, under what each column is taken for and its unit, which the user can change.
class ColumnsTable : public ResultsTable {
public:
    explicit ColumnsTable(std::function<void()> changed);

    /// `bare` are the units of the columns that name none.
    void showColumns(const Table& table, const Units& bare);
    const std::vector<Column>& columns() const { return m_columns; }

    /// Whether there are seven columns, or eight with an id, and nothing says where the bodies are.
    bool mayBeSnapshot() const;
    void takeAsSnapshot();

private:
    void fill(const Table& table);

    std::function<void()> m_changed;
    std::vector<Column> m_columns;
    std::vector<QComboBox*> m_meanings;
    std::vector<QLineEdit*> m_units;
};

/// The first bodies as they were understood, with units.
void showFirstBodies(ResultsTable& view, const Table& table);

} // namespace orrery
