#pragma once

#include <QStandardItemModel>
#include <QTableView>

namespace orrery {

/// A table of text to read and export.
class ResultsTable : public QTableView {
public:
    explicit ResultsTable(const QString& name);

    void show(const QStringList& header, const QList<QStringList>& rows, const QList<QColor>& colours = {});
    QStandardItemModel& cells() { return m_model; }
    /// As a picture on white: PDF or PNG, by the path's ending.
    void savePicture(const QString& path) const;

private:
    QStandardItemModel m_model;
};

/// Tight rows, and no row numbers.
void makeCompact(QTableView& table);

} // namespace orrery
