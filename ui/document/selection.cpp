#include "ui/document/selection.h"

namespace orrery {

void Selection::set(std::vector<BodyId> ids) {
    if (ids == m_ids)
        return;
    m_ids = std::move(ids);
    emit changed();
}

Index Selection::rowOf(BodyId id) const {
    const Snapshot& snapshot = *m_playback.snapshot();
    if (snapshot.cloth)
        return id <= snapshot.state.size() ? Index{id} - 1 : -1;
    return snapshot.scenario->bodies.find(id);
}

BodyId Selection::idAt(Index row) const {
    const Snapshot& snapshot = *m_playback.snapshot();
    return snapshot.cloth ? static_cast<BodyId>(row + 1) : snapshot.scenario->bodies[row].id;
}

} // namespace orrery
