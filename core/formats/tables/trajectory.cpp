#include "core/formats/tables/trajectory.h"

#include "core/formats/tables/readers.h"

namespace orrery {

void TrajectoryEnd::add(double time, Record record) {
    if (const double first = m_firstTimes.try_emplace(m_named ? record.body.name : "", time).first->second;
        !m_backward && time != first)
        m_backward = time < first;
    if (time < m_earliest.time)
        m_earliest = {time};
    if (time > m_latest.time)
        m_latest = {time};
    if (time == m_latest.time)
        m_latest.records.push_back(record);
    if (time == m_earliest.time && m_backward.value_or(true))
        m_earliest.records.push_back(std::move(record));
}

void TrajectoryEnd::finish(Table& table) {
    End& end = m_backward.value_or(false) ? m_earliest : m_latest;
    if (end.records.empty())
        return;
    table.time = end.time;
    for (Record& record : end.records) {
        if (!m_named)
            record.body.name = Core::tr("Body %1").arg(table.records.size() + 1);
        m_firstTimes.erase(m_named ? record.body.name : "");
        table.addRecord(std::move(record));
    }
    table.notes.push_back(Core::tr("This is a trajectory, so only the rows of its last time are used: %1.")
                              .arg(formatQuantity(end.time, dimension::time, table.units, 7)));
    Names absent;
    for (const auto& [name, time] : m_firstTimes)
        absent.push_back(name);
    std::ranges::sort(absent);
    noteFor(table, absent, Core::tr("These have no row at that time, and are left out: %1."));
}

} // namespace orrery
