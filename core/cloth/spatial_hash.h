#pragma once

#include "core/compute/box_pairs.h"

#include <bit>
#include <numeric>

namespace orrery {

/// Finds overlapping boxes of about one size, in memory that follows their number and not the space they span
/// (Teschner et al. 2003).
class SpatialHash {
public:
    explicit SpatialHash(const std::vector<Box>& boxes)
        : m_boxes(boxes), m_mask(std::bit_ceil(2 * boxes.size() + 4) - 1) {
        Vec3 size = Vec3::Constant(1e-300);
        for (const Box& box : boxes)
            size = size.cwiseMax(box.sizes());
        m_starts.assign(m_mask + 2, 0);
        m_cells.reserve(boxes.size());
        for (const Box& box : boxes) {
            m_cells.emplace_back((box.min().array() / size.array()).floor().max(-1e9).min(1e9).cast<int>());
            ++m_starts[bucket(m_cells.back())];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_entries.resize(boxes.size());
        for (auto i = static_cast<std::int32_t>(boxes.size()); i-- > 0;)
            m_entries[--m_starts[bucket(m_cells[i])]] = {m_cells[i], i};
    }

    /// Calls `visit(j)` for some of the other boxes that overlap box `i`. Over all `i`, each pair comes once.
    template <class Visit>
    void forNeighbours(Index i, const Visit& visit) const {
        for (int code = 13; code < 27; ++code) { // the box's own cell, and half of those around it
            const Cell cell = m_cells[i] + Cell(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1);
            const std::size_t at = bucket(cell);
            for (std::int32_t entry = m_starts[at]; entry < m_starts[at + 1]; ++entry) {
                const Index j = m_entries[entry].box;
                if ((code > 13 || j > i) && m_entries[entry].cell == cell && m_boxes[i].intersects(m_boxes[j]))
                    visit(j);
            }
        }
    }

private:
    using Cell = Eigen::Vector3i;
    struct Entry {
        Cell cell;
        std::int32_t box;
    };

    std::size_t bucket(const Cell& cell) const {
        const auto bits = cell.cast<std::uint32_t>();
        return (bits.x() + bits.y() * 19349663U + bits.z() * 83492791U) & m_mask;
    }

    const std::vector<Box>& m_boxes;
    std::size_t m_mask;
    std::vector<Cell> m_cells;
    std::vector<std::int32_t> m_starts;
    std::vector<Entry> m_entries;
};

} // namespace orrery
