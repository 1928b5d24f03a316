#pragma once

#include "ui/document/playback.h"

namespace orrery {

/// The bodies, or the particles of a cloth, that the user has picked. For a particle, an id is its number plus one.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Playback& playback) : m_playback(playback) {}

    const std::vector<BodyId>& ids() const { return m_ids; }
    bool empty() const { return m_ids.empty(); }
    /// The first, or 0.
    BodyId id() const { return empty() ? 0 : m_ids.front(); }
    /// The first one's row in the snapshot, or -1.
    Index row() const { return empty() ? -1 : rowOf(id()); }
    void set(std::vector<BodyId> ids);

    Index rowOf(BodyId id) const;
    BodyId idAt(Index row) const;

signals:
    void changed();

private:
    const Playback& m_playback;
    std::vector<BodyId> m_ids;
};

} // namespace orrery
