#pragma once

#include "core/formats/tables/table.h"

#include <unordered_map>

namespace orrery {

/// Picks the rows of a trajectory's last time, whether it is listed time by time or body by body.
class TrajectoryEnd {
public:
    /// Without names, rows are told apart only by their order.
    explicit TrajectoryEnd(bool named) : m_named(named) {}

    void add(double time, Record record);
    /// Gives the table those rows and their time, and says which bodies have none.
    void finish(Table& table);

private:
    struct End {
        double time;
        std::vector<Record> records = {};
    };

    bool m_named;
    /// A run may go back in time, which shows only at a body's second row.
    std::optional<bool> m_backward;
    End m_earliest{INFINITY}, m_latest{-INFINITY};
    std::unordered_map<std::string, double> m_firstTimes;
};

} // namespace orrery
