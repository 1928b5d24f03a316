#include "ui/docks/cell_edits.h"

#include "core/formats/csv.h"

#include <QRegularExpression>

#include <numeric>

namespace orrery {
namespace {

const std::vector<int>& rowsOfBlock(const Cells& cells) {
    if (cells.empty() ||
        !std::ranges::all_of(cells, [&](const auto& column) { return column.second == cells.begin()->second; }))
        throw Error(Ui::tr("Select a block of cells, with the same rows in each column.").toStdString());
    return cells.begin()->second;
}

template <class Work>
auto inCell(const BodiesModel& model, int row, int column, const Work& work) {
    return locating(
        [&] {
            return shownName(excerpt(model.snapshot().nameAt(model.bodyRow(row)))).toStdString() + ", " +
                   model.fieldAt(column).info.label;
        },
        work);
}

/// A pasted number may well have a plus sign of its own.
FieldChange changeFor(const BodiesModel& model, int row, int column, const QString& text, bool pasted) {
    const BodyField& field = model.fieldAt(column);
    const Scenario& scenario = *model.snapshot().scenario;
    return inCell(model, row, column, [&] {
        FieldChange change{model.idAt(row), &field, 0.0};
        if (!(pasted && text.startsWith(u'+')))
            change.adjustment = typedAdjustment(text, field.info, scenario.units, model.unitAt(column));
        if (!change.adjustment)
            change.value = typedValue(text, field.info, scenario, model.unitAt(column));
        return change;
    });
}

/// "Rock 7" gives "Rock 8" and on, and "Rock" gives "Rock 2".
std::string countedUp(const std::string& name, qsizetype by) {
    static const QRegularExpression numbered(R"(^(.*?)(\d{1,15})$)");
    const QRegularExpressionMatch match = numbered.match(qs(name));
    if (!match.hasMatch())
        return name + " " + std::to_string(1 + by);
    return (match.captured(1) +
            QString::number(match.captured(2).toLongLong() + by).rightJustified(match.capturedLength(2), u'0'))
        .toStdString();
}

/// The block that begins at a single cell, or else the selected one.
Cells blockFor(const BodiesModel& model, const Cells& cells, int height, int width) {
    const std::vector<int>& rows = rowsOfBlock(cells);
    if (rows.size() % height == 0 && cells.size() % width == 0)
        return cells;
    const int top = rows.front(), left = cells.begin()->first;
    const bool growsDown = rows.size() == 1, growsAcross = cells.size() == 1;
    if ((!growsDown && rows.size() % height != 0) || (!growsAcross && cells.size() % width != 0))
        throw Error(
            Ui::tr("The clipboard has %1 by %2 cells, and the selection %3 by %4. Select as many, or only the first.")
                .arg(height)
                .arg(width)
                .arg(rows.size())
                .arg(cells.size())
                .toStdString());
    if ((growsDown && top + height > model.rowCount()) || (growsAcross && left + width > model.columnCount()))
        throw Error(Ui::tr("The clipboard has %1 by %2 cells, which reach past the end of the table.")
                        .arg(height)
                        .arg(width)
                        .toStdString());
    std::vector<int> wanted = rows;
    if (growsDown) {
        wanted.resize(height);
        std::iota(wanted.begin(), wanted.end(), top);
    }
    Cells block = cells;
    for (int column = left; growsAcross && column < left + width; ++column)
        block.try_emplace(column);
    for (auto& column : block)
        column.second = wanted;
    return block;
}

} // namespace

CellTexts cellsOfText(const QString& text) {
    const std::string whole = text.toStdString();
    CellTexts rows;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        std::vector<std::string> cells = split(line, '\t');
        if (line.starts_with('"') || line.find("\t\"") != std::string_view::npos)
            readCsv("-\t" + std::string(line), '\t', std::ssize(rows) + 1,
                    [&](std::int64_t, std::span<const std::string> read) {
                        cells.assign(read.begin() + 1,
                                     read.end()); // drops the "-", which kept a leading # from starting a comment
                        return true;
                    });
        QStringList& row = rows.emplace_back();
        for (const std::string& cell : cells)
            row << qs(unguarded(cell));
    }
    return rows;
}

QString textOfCells(const BodiesModel& model, const Cells& cells) {
    QString text;
    for (const int row : rowsOfBlock(cells)) {
        const ShownBody body = model.bodyAt(model.bodyRow(row));
        for (const auto& column : cells) {
            const Value value = model.fieldAt(column.first).get(body);
            const QString cell = model.spelled(value, column.first, 0);
            text += std::holds_alternative<double>(value) || cell.isEmpty()
                        ? cell
                        : qs((CsvRows('\t') << cell.toStdString()).text());
            text += column.first == cells.rbegin()->first ? u'\n' : u'\t';
        }
    }
    return text;
}

std::vector<FieldChange> typedInto(const BodiesModel& model, const Cells& cells, const QString& text) {
    std::vector<FieldChange> changes;
    for (const auto& [column, rows] : cells) {
        const FieldChange first = changeFor(model, rows.front(), column, text, false);
        for (qsizetype k = 0; k < std::ssize(rows); ++k) {
            changes.push_back(first);
            changes.back().body = model.idAt(rows[k]);
            if (k > 0 && first.field->info.key == "name")
                changes.back().value = countedUp(std::get<std::string>(first.value), k);
        }
    }
    return changes;
}

std::vector<FieldChange> pastedInto(const BodiesModel& model, const Cells& cells, const CellTexts& texts) {
    std::vector<FieldChange> changes;
    if (texts.empty())
        return changes;
    const auto width = static_cast<int>(std::ranges::max(texts, {}, &QStringList::size).size());
    for (int across = 0; const auto& [column, rows] : blockFor(model, cells, static_cast<int>(texts.size()), width)) {
        for (std::size_t down = 0; down < rows.size(); ++down)
            if (const QString text = texts[down % texts.size()].value(across % width); !text.isEmpty() && text != u"—")
                changes.push_back(changeFor(model, rows[down], column, text, true));
        ++across;
    }
    return changes;
}

std::vector<FieldChange> cleared(const BodiesModel& model, const Cells& cells) {
    std::vector<FieldChange> changes;
    for (const auto& [column, rows] : cells) {
        const BodyField& field = model.fieldAt(column);
        const bool isAnomaly = field.info.key == "M" || field.info.key == "f";
        const Value blank = isAnomaly ? Value(0.0) : field.info.standard;
        if (const auto* number = std::get_if<double>(&blank);
            field.info.key == "name" || (number && std::isnan(*number)))
            throw Error(Ui::tr("“%1” cannot be empty. To remove bodies, use Edit > Remove the bodies.")
                            .arg(qs(field.info.label))
                            .toStdString());
        for (const int row : rows)
            if (!field.element || model.bodyAt(model.bodyRow(row)).hasHost())
                changes.push_back({model.idAt(row), &field, blank});
    }
    return changes;
}

std::vector<FieldChange> filledDown(const BodiesModel& model, const Cells& cells) {
    std::vector<FieldChange> changes;
    for (auto [column, rows] : cells) {
        if (rows.size() == 1 && rows[0] > 0)
            rows.insert(rows.begin(), rows[0] - 1);
        const BodyField& field = model.fieldAt(column);
        const Value first = model.valueAt(rows[0], column);
        if (const auto* number = std::get_if<double>(&first); number && std::isnan(*number))
            inCell(model, rows[0], column,
                   [] { throw Error(Ui::tr("it has no value to fill the others with.").toStdString()); });
        for (qsizetype k = 1; k < std::ssize(rows); ++k)
            changes.push_back({model.idAt(rows[k]), &field,
                               field.info.key == "name" ? Value(countedUp(std::get<std::string>(first), k)) : first});
    }
    return changes;
}

std::vector<FieldChange> filledSeries(const BodiesModel& model, const Cells& cells, double first, double last,
                                      bool geometric) {
    if (geometric && !(first * last > 0))
        throw Error(Ui::tr("Equal ratios need two ends of one sign, and neither can be 0.").toStdString());
    std::vector<FieldChange> changes;
    const auto& [column, rows] = *cells.begin();
    const BodyField& field = model.fieldAt(column);
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const double share = static_cast<double>(k) / static_cast<double>(rows.size() - 1),
                     value = geometric ? first * std::pow(last / first, share) : std::lerp(first, last, share);
        changes.push_back(
            {model.idAt(rows[k]), &field,
             field.info.kind == Kind::integer ? std::round(value) : *parseNumber(formatNumber(value, 15))});
    }
    return changes;
}

} // namespace orrery
