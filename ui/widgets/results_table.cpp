#include "ui/widgets/results_table.h"

#include "ui/document/formatting.h"

#include <QBuffer>
#include <QHeaderView>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace orrery {

void makeCompact(QTableView& table) {
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(8);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    table.horizontalHeader()->setHighlightSections(false);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setWordWrap(false);
}

ResultsTable::ResultsTable(const QString& name) {
    setModel(&m_model);
    setAccessibleName(name);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    makeCompact(*this);
    horizontalHeader()->setStretchLastSection(true);
}

void ResultsTable::show(const QStringList& header, const QList<QStringList>& rows, const QList<QColor>& colours) {
    m_model.clear();
    clearSpans();
    m_model.setHorizontalHeaderLabels(header);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            m_model.setItem(row, column, new QStandardItem(rows[row][column]));
            m_model.item(row, column)->setToolTip(plainTip(rows[row][column]));
        }
        if (row < colours.size())
            m_model.item(row, 0)->setData(colours[row], Qt::DecorationRole);
        if (const auto last = static_cast<int>(rows[row].size()) - 1; last >= 0 && last + 1 < header.size())
            setSpan(row, last, 1, static_cast<int>(header.size()) - last);
    }
    resizeColumnsToContents();
}

void ResultsTable::savePicture(const QString& path) const {
    QString html = "<table border=1 cellspacing=0 cellpadding=4 style='color: black; border-collapse: collapse'>";
    for (int row = -1; row < std::min(m_model.rowCount(), 200); ++row) {
        html += "<tr>";
        for (int column = 0; column < m_model.columnCount(); ++column)
            html += (row < 0 ? "<th>" : "<td>") +
                    (row < 0 ? m_model.headerData(column, Qt::Horizontal) : m_model.index(row, column).data())
                        .toString()
                        .toHtmlEscaped();
    }
    QTextDocument text;
    text.setHtml(html);
    const QSize size = text.size().toSize();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(logicalDpiY());
        pdf.setPageLayout({QPageSize(QSizeF(size) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QPainter painter(&pdf);
        text.drawContents(&painter);
    } else {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::white);
        QPainter painter(&image);
        text.drawContents(&painter);
        image.save(&bytes, "PNG");
    }
    writeFile(path.toStdString(), bytes.data().toStdString());
}

} // namespace orrery
