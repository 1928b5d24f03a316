#pragma once

#include "core/studies/ensemble.h"
#include "core/studies/lane_terms.h"

namespace orrery {

/// Members of one shape, laid out in lanes, with the record of how their variations have grown.
class LaneBatch {
public:
    /// There are `widestLanes` members or fewer. With `chained`, bodies are put in the order of a Jacobi chain.
    LaneBatch(std::vector<const Member*> members, const EnsembleGoals& goals, bool chained);
    LaneBatch(const LaneBatch&) = delete;

    int size() const { return static_cast<int>(m_members.size()); }
    const Member& member(int lane) const { return *m_members[lane]; }
    const LaneSystems& systems() const { return m_systems; }
    const LaneState& start() const { return m_start; }
    /// In the scenario's order.
    State stateIn(const LaneState& inertial, int lane) const;
    /// The time that turns a change of velocity into a length.
    double timescale(int lane) const { return m_records[lane].timescale; }

    /// Notes the size of each variation in `inertial`, and scales it back to 1 in `held`, which may be in any frame.
    /// False if one is not finite.
    bool sample(int lane, double elapsed, const LaneState& inertial, LaneState& held);
    Chaos chaos(int lane) const;

    bool isActive(int lane) const { return m_active[lane]; }
    bool isFinished() const { return m_systems.width == 0; }
    void retire(int lane);

private:
    struct Variation {
        double logSize = 0;
        Megno megno;
    };
    struct Record {
        std::vector<Index> rows; // the scenario's, for each body of the lane
        double timescale = 1;
        std::vector<Variation> variations;
        Megno whole;
        std::vector<double> times, history;
    };

    void fill(int lane, const Scenario& scenario, const std::vector<Index>& rows, const Scalars& ranks);
    void keepHistory(int lane, double elapsed);

    std::vector<const Member*> m_members;
    EnsembleGoals m_goals;
    LaneSystems m_systems;
    LaneState m_start;
    std::vector<Record> m_records;
    std::vector<LaneTerms> m_terms;
    std::array<bool, widestLanes> m_active{};
};

/// What members must share to go in one batch. The counts are those of `LaneSystems`.
struct LaneShape {
    Index count, major, massive, coupled;
    bool hasTerms, isAbrupt;

    auto operator<=>(const LaneShape&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied "< 0"
};

LaneShape shapeOf(const Scenario& scenario);

/// Copies one system from state to state.
void copyLane(const LaneState& from, LaneState& to, int lane);

} // namespace orrery
