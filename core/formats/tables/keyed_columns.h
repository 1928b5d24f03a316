#pragma once

#include "core/formats/tables/layout.h"
#include "core/formats/tables/table.h"

namespace orrery {

/// One catalogue's header for a quantity, and the unit of its figures unless the table names another.
struct Synonym {
    const char* header;
    const char* unit = "";
    /// Added to each figure, as 2454833 makes a Julian date of Kepler's.
    double zero = 0;
};

struct CatalogueKey {
    std::string_view key;
    /// Where a row fills several of them, the first counts.
    std::vector<Synonym> synonyms;
    Dimension dimension = dimension::none;
};

/// Describes the columns of a family of catalogues.
using Synonyms = std::vector<CatalogueKey>;
using Cells = std::span<const std::string>;

/// Whether one of the columns is a synonym of the key.
bool listsKey(const Synonyms& synonyms, const std::vector<Column>& columns, std::string_view key);

/// Reads the rows of a catalogue by key, whichever synonyms its header has.
class KeyedColumns {
public:
    /// Figures come in `units`. Throws if the table names a unit that is not known.
    KeyedColumns(const Synonyms& synonyms, const Layout& layout, const Units& units, Comma comma);

    /// Empty if the row has none.
    std::string text(Cells row, std::string_view key) const;
    /// A figure that the catalogue flags as a mere limit counts as none. Throws, naming the column, at a bad one.
    std::optional<double> figure(Cells row, std::string_view key) const;
    /// The same, but it throws if there is none.
    double needed(Cells row, std::string_view key) const;

    /// Passes over footnotes and repeated headers. What `visit` throws becomes a problem of the table.
    void forEachRow(Table& table, const Progress& progress,
                    const std::function<void(std::int64_t, Cells)>& visit) const;

private:
    struct Source {
        std::size_t column;
        std::optional<std::size_t> limitFlag;
        double factor, zero;
    };

    const Layout& m_layout;
    std::map<std::string_view, std::vector<Source>> m_sources;
    Comma m_comma;
};

} // namespace orrery
