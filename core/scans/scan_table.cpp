#include "core/scans/scan_table.h"

#include "core/formats/csv.h"

#include <charconv>
#include <fstream>
#include <queue>

namespace orrery {
namespace {

std::string textCell(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return (CsvRows() << text).text();
}

std::string_view withoutLastCell(std::string_view line) {
    bool isQuoted = false;
    for (; !line.empty() && (isQuoted || line.back() != ','); line.remove_suffix(1))
        isQuoted ^= line.back() == '"';
    return line.substr(0, line.size() - 1);
}

/// False also for a last line that was cut short.
bool takeWholeLine(std::istream& stream, std::string& line) {
    return std::getline(stream, line) && !stream.eof();
}

/// The whole number at the front, or -1.
std::int64_t leadingNumber(std::string_view text, std::string_view followedBy) {
    std::int64_t number = -1;
    const std::string_view rest =
        text.substr(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return (followedBy.empty() ? rest.empty() : rest.starts_with(followedBy)) ? number : -1;
}

/// Such as "orrery-scan 5f3a runs 4096 shard 2/4". All but the last word is the same for every shard.
std::string labelOf(const Scan& scan, const Shard& shard) {
    return Text("orrery-scan %1 runs %2 shard %3/%4").arg(scan.fingerprint(), scan.size(), shard.index, shard.count);
}

std::string labelBeside(const std::string& path) {
    std::string label;
    std::ifstream file(path + ".shard");
    std::getline(file, label);
    return label;
}

struct ShardReader {
    std::string path, line;
    std::ifstream file;
    std::int64_t run = -1;

    explicit ShardReader(const std::string& from) : path(from), file(from, std::ios::binary) {
        if (!file) {
            const std::string cause = std::generic_category().message(errno);
            throw Error(Core::tr("%1: %2").arg(path, Core::tr("cannot be read: %1").arg(cause)));
        }
        if (!takeWholeLine(file, line) || !line.starts_with("run,"))
            refuse();
    }
    bool advance() {
        if (!takeWholeLine(file, line)) {
            if (!line.empty() || file.bad())
                refuse();
            return false;
        }
        if (run = leadingNumber(line, ","); run < 0)
            refuse();
        return true;
    }
    [[noreturn]] void refuse() const { throw Error(Core::tr("%1 is not a whole table of a scan.").arg(path)); }
};

/// How many runs the shards say that they share; none if none says.
std::optional<std::int64_t> sharedSize(const Names& shards) {
    Names first;
    for (const std::string& path : shards) {
        Names words = split(labelBeside(path), ' ');
        if (words.size() != 6)
            continue;
        words.pop_back();
        if (!first.empty() && words != first)
            throw Error(Core::tr("%1 is a shard of another scan.").arg(path));
        first = words;
    }
    return first.empty() ? std::nullopt : std::optional(leadingNumber(first[3], ""));
}

} // namespace

Names scanColumns(const Scan& scan) {
    Names columns{"run"};
    columns.insert(columns.end(), scan.keys().begin(), scan.keys().end());
    for (const Measure& measure : scan.measures())
        columns.push_back(measure.name + (std::ranges::count(scan.keys(), measure.name) > 0 ? " (end)" : ""));
    columns.insert(columns.end(), {"status", "accuracy", "warning"});
    return columns;
}

std::string scanHeader(const Scan& scan) {
    Names cells = scanColumns(scan);
    std::ranges::transform(cells, cells.begin(), textCell);
    return joined(cells, ",") + "\n";
}

std::string scanLines(std::span<const ScanRow> rows) {
    std::string text;
    for (const ScanRow& row : rows) {
        text += std::to_string(row.run);
        for (const ScanValue& value : row.settings)
            text += "," + (std::holds_alternative<double>(value) ? textOf(value) : textCell(textOf(value)));
        for (const double value : row.values)
            text += "," + (std::isfinite(value) ? textOf(value) : "");
        text += "," + (row.failure.empty() ? "ok" : textCell(row.failure)) + "," +
                (std::isfinite(row.accuracy) ? textOf(row.accuracy) : "") + "," + textCell(row.warning) + "\n";
    }
    return text;
}

Shard Shard::parse(std::string_view text) {
    const Shard shard{leadingNumber(text, "/"), leadingNumber(text.substr(text.find('/') + 1), "")};
    if (shard.index < 0 || shard.index >= shard.count || shard.count > 1'000'000'000)
        throw Error(Core::tr("--shard needs K/N, with K from 0 to N - 1, not “%1”.").arg(excerpt(text)));
    return shard;
}

ScanFile::ScanFile(const Scan& scan, std::string path, std::optional<Shard> shard)
    : m_path(std::move(path)), m_label(labelOf(scan, shard.value_or(Shard()))), m_header(scanHeader(scan)),
      m_shard(shard), m_runs(shard.value_or(Shard()).runsOf(scan.size())) {
    const auto collisions = std::ranges::find(scan.measures(), Measure::Kind::collisions, &Measure::kind);
    m_collisionsFromEnd = scan.measures().end() - collisions;
    if (m_collisionsFromEnd > 0)
        m_counts.collided = 0;
    m_direct = isStream(m_path);
    if (m_direct) {
        m_file = openStream(m_path);
        write(m_header);
    } else if (!isCompleteAlready()) {
        const OutputFile probe(m_path);
        openPartial();
    }
}

RunRange ScanFile::remaining() const {
    return {m_runs.first + m_counts.rows * m_runs.stride, m_runs.count - m_counts.rows, m_runs.stride};
}

void ScanFile::count(std::string_view line) {
    ++m_counts.rows;
    line = withoutLastCell(withoutLastCell(line));
    if (!line.ends_with(",ok")) {
        ++m_counts.failed;
    } else if (m_counts.collided) {
        const Names cells = split(line, ',');
        *m_counts.collided += std::ssize(cells) > m_collisionsFromEnd && cells.end()[-1 - m_collisionsFromEnd] != "0";
    }
}

/// Counts the rows that are whole and in their place, and returns how many bytes they take.
std::int64_t ScanFile::countRows(std::istream& lines) {
    std::int64_t bytes = 0;
    for (std::string line; remaining().count > 0 && takeWholeLine(lines, line) &&
                           leadingNumber(line, ",") == remaining().first && line.find('\0') == std::string::npos;) {
        count(line);
        bytes += std::ssize(line) + 1;
    }
    return bytes;
}

/// So that a job array can be submitted again at no cost.
bool ScanFile::isCompleteAlready() {
    std::ifstream old(m_path, std::ios::binary);
    std::string header;
    if (!m_shard || labelBeside(m_path) != m_label || !takeWholeLine(old, header) || header + "\n" != m_header)
        return false;
    const ScanCounts empty = m_counts;
    countRows(old);
    if (remaining().count == 0)
        return true;
    m_counts = empty;
    return false;
}

void ScanFile::openPartial() {
    const std::string partial = m_path + ".partial", opening = "# " + m_label + "\n" + m_header;
    m_file = os::openFile(partial, "a");
    if (!m_file)
        refuseWrite(partial);
    if (!os::lockFile(m_file.get()))
        throw Error(Core::tr("Another scan is writing %1.").arg(m_path));
    std::ifstream old(partial, std::ios::binary);
    std::string label, header;
    const bool hasRows = takeWholeLine(old, label) && takeWholeLine(old, header) && old.peek() != EOF;
    if (hasRows && label + "\n" + header + "\n" != opening)
        throw Error(Core::tr("%1 holds rows of another scan. Delete it, or name another file.").arg(partial));
    if (!os::truncateFile(m_file.get(), hasRows ? std::ssize(opening) + countRows(old) : 0))
        refuseWrite(partial);
    if (!hasRows)
        write(opening);
}

void ScanFile::write(std::string_view bytes) {
    if (!m_file || std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) != bytes.size() ||
        std::fflush(m_file.get()) != 0)
        refuseWrite(m_direct ? m_path : m_path + ".partial");
}

void ScanFile::append(std::string_view lines) {
    write(lines);
    while (!lines.empty())
        count(takeLine(lines));
}

void ScanFile::commit() {
    if (m_direct || !m_file)
        return;
    const std::string partial = m_path + ".partial";
    std::ifstream rows(partial, std::ios::binary);
    std::string piece;
    std::getline(rows, piece);
    OutputFile file(m_path);
    for (piece.resize(1 << 16); rows.read(piece.data(), std::ssize(piece)).gcount() > 0;)
        file.write({piece.data(), static_cast<std::size_t>(rows.gcount())});
    if (!rows.eof())
        refuseWrite(m_path);
    std::remove((m_path + ".shard").c_str());
    file.commit();
    if (m_shard)
        writeFile(m_path + ".shard", m_label + "\n");
    rows.close();
    const bool isRemoved = std::remove(partial.c_str()) == 0;
    m_file.reset();
    if (!isRemoved) // Windows removes no file that is open
        std::remove(partial.c_str());
}

std::string mergeShards(const Names& shards, const std::string& path) {
    os::allowManyOpenFiles();
    const std::optional<std::int64_t> size = sharedSize(shards);
    std::vector<ShardReader> readers(shards.begin(), shards.end());
    const std::string header = readers.at(0).line;
    const auto later = [](const ShardReader* a, const ShardReader* b) { return a->run > b->run; };
    std::priority_queue<ShardReader*, std::vector<ShardReader*>, decltype(later)> next(later);
    for (ShardReader& reader : readers) {
        if (reader.line != header)
            throw Error(Core::tr("%1 is a shard of another scan.").arg(reader.path));
        if (reader.advance())
            next.push(&reader);
    }
    OutputFile file(path);
    file.write(header + "\n");
    for (std::int64_t run = 0; !next.empty() || run < size.value_or(1); ++run) {
        if (next.empty() || next.top()->run > run)
            throw Error(Core::tr("Run %1 is missing: a shard is not among these, or was cut short.").arg(run));
        ShardReader* reader = next.top();
        next.pop();
        if (reader->run < run)
            throw Error(Core::tr("%1 repeats run %2.").arg(reader->path, reader->run));
        file.write(reader->line + "\n");
        if (reader->advance())
            next.push(reader);
    }
    file.commit();
    const bool labelled = std::ranges::none_of(shards, [](const std::string& one) { return labelBeside(one).empty(); });
    return labelled
               ? std::string()
               : Core::tr("Without their .shard files, it is not certain that these are all the shards of one scan.");
}

} // namespace orrery
