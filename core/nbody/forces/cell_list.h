#pragma once

#include "core/compute/columns.h"
#include "core/orbits/lattice.h"

namespace orrery {

/// Points sorted into cubic cells, so that those within a `reach` of each other are found in linear time. In a box they
/// are wrapped, and those near an edge also get copies beyond the far one.
class CellList {
public:
    /// A cell's points, and the runs of points in it and around it.
    struct Cell {
        Rows own;
        std::array<Rows, 9> around;
    };

    /// The positions must be finite. In a box, `reach` must be less than its shortest side.
    CellList(const Vectors& position, double reach, const std::optional<Lattice>& lattice);

    const std::vector<Cell>& cells() const { return m_cells; }
    const Vectors& points() const { return m_points; }
    Index rowOf(Index point) const { return m_rows[point]; }
    bool isCopy(Index point) const { return m_isCopy[point]; }

    /// Calls `visit(i, j)` with i < j for each pair of rows within the reach. In a box of under twice the reach, a pair
    /// may come more than once.
    template <class Visit>
    void forEachPair(const Visit& visit) const {
        for (const Cell& cell : m_cells)
            for (Index a = cell.own.begin; a < cell.own.end; ++a)
                for (std::size_t run = 0; run < cell.around.size() && !m_isCopy[a]; ++run)
                    for (Index b = cell.around[run].begin; b < cell.around[run].end; ++b)
                        if (m_rows[a] < m_rows[b] && (m_points.row(a) - m_points.row(b)).squaredNorm() < m_reach2)
                            visit(m_rows[a], m_rows[b]);
    }

private:
    double m_reach2;
    Vectors m_points;
    std::vector<Index> m_rows;
    std::vector<bool> m_isCopy;
    std::vector<Cell> m_cells;
};

} // namespace orrery
