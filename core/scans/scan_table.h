#pragma once

#include "core/scans/scan.h"

#include <istream>

// A scan as CSV: run, each key, each measure, status, accuracy, warning. A row is always one line.

namespace orrery {

/// A measure that is also a key has " (end)" after its name.
Names scanColumns(const Scan& scan);
std::string scanHeader(const Scan& scan);
std::string scanLines(std::span<const ScanRow> rows);

/// The rows whose number leaves the remainder `index`, so that neighbours, which cost alike, are spread evenly.
struct Shard {
    std::int64_t index = 0, count = 1;

    /// Reads "K/N".
    static Shard parse(std::string_view text);
    RunRange runsOf(std::int64_t size) const { return {index, (size - index + count - 1) / count, count}; }
};

struct ScanCounts {
    std::int64_t rows = 0, failed = 0;
    /// The runs in which the first measure of collisions is above 0; none if there is no such measure.
    std::optional<std::int64_t> collided;
};

/// A scan's file on its way. Rows are added to PATH.partial, which a later scan of the same thing carries on, and PATH
/// appears whole at the end. A shard also gets PATH.shard, which says what it is a share of.
class ScanFile {
public:
    ScanFile(const Scan& scan, std::string path, std::optional<Shard> shard = {});

    RunRange remaining() const;
    const ScanCounts& counts() const { return m_counts; }
    /// Takes whole lines, in order.
    void append(std::string_view lines);
    void commit();
    /// Leaves the rows for a later scan, as the destructor does.
    void close() { m_file.reset(); }

private:
    void count(std::string_view line);
    std::int64_t countRows(std::istream& lines);
    bool isCompleteAlready();
    void openPartial();
    void write(std::string_view bytes);

    std::string m_path, m_label, m_header;
    std::optional<Shard> m_shard;
    RunRange m_runs;
    ScanCounts m_counts;
    std::ptrdiff_t m_collisionsFromEnd = 0;
    bool m_direct = false;
    os::File m_file;
};

/// Joins shards into the file that one scan would write. Throws if they are of different scans, or a row is missing
/// or repeated. Returns a warning if, for want of their .shard files, that could not all be checked.
std::string mergeShards(const Names& shards, const std::string& path);

} // namespace orrery
