#include "core/cloth/contacts.h"

#include "core/cloth/contact_search.h"

#include <numeric>
#include <unordered_map>

namespace orrery {
namespace {

/// Sets of particles that move as one for this step. They cannot cross each other, and the sets only grow.
/// Slot 0 is spare, and so never moves: it stands for every fixed point.
class RigidZones {
public:
    explicit RigidZones(const Vectors& wished) : wish(wished), m_leader(wished.rows()) {
        std::iota(m_leader.begin(), m_leader.end(), 0);
    }

    /// False if the four were in one zone already.
    bool join(const ContactPair& pair) {
        bool grew = false;
        const Index first = std::max(pair.slots[0], 0);
        for (const std::int32_t corner : pair.slots) {
            const Index slot = std::max(corner, 0);
            if (leaderOf(slot) == leaderOf(first))
                continue;
            grew = true;
            m_leader[leaderOf(slot)] = leaderOf(first);
            m_members.insert(m_members.end(), {slot, first});
        }
        return grew;
    }

    /// Moves each zone by its members' mean `wish`, or not at all if it has a pinned particle.
    void move(const Vectors& start, Sheet& sheet) {
        struct Zone {
            Vec3 sum = Vec3::Zero();
            double count = 0;
            bool held = false;
        };
        std::ranges::sort(m_members);
        m_members.erase(std::unique(m_members.begin(), m_members.end()), m_members.end());
        std::unordered_map<Index, Zone> zones;
        for (const Index slot : m_members) {
            Zone& zone = zones[leaderOf(slot)];
            zone.sum += wish.row(slot) - start.row(slot);
            zone.count += 1;
            zone.held |= sheet.inverseMass[slot] == 0;
        }
        for (const Index slot : m_members) {
            const Zone& zone = zones[leaderOf(slot)];
            sheet.position.row(slot) = Vec3(start.row(slot)) + (zone.held ? 0 : 1 / zone.count) * zone.sum;
        }
    }

    /// Where the step would have ended.
    const Vectors wish;

private:
    Index leaderOf(Index slot) {
        while (m_leader[slot] != slot)
            slot = m_leader[slot] = m_leader[m_leader[slot]];
        return slot;
    }

    std::vector<Index> m_leader, m_members;
};

} // namespace

void StepContacts::search(const Sheet& sheet, Vectors end, double margin) {
    m_searched = std::move(end);
    m_margin = margin * m_model.thickness;
    m_pairs = findContactPairs(m_model, sheet.intact, m_start, m_searched, m_margin);
}

Repulsion StepContacts::foresee(const Sheet& sheet) {
    search(sheet, m_start + m_step * sheet.velocity, holdingMargin);
    return {m_model, m_pairs, m_start, sheet.inverseMass, m_step};
}

void StepContacts::repel(Sheet& sheet) {
    search(sheet, sheet.position, holdingMargin);
    const Repulsion repulsion(m_model, m_pairs, m_start, sheet.inverseMass, m_step);
    if (!repulsion.isNeededAt(sheet.position))
        return;
    const WholeMove move(m_start, sheet);
    for (int sweep = 0; sweep < 4; ++sweep) {
        repulsion.apply(1, move);
        meetObstacles(m_model, nearObstacles(m_model, sheet, 0), m_step, move);
    }
    sheet.velocity += (sheet.position - m_searched) / m_step;
}

bool StepContacts::preventCrossings(Sheet& sheet, bool allowZones) {
    std::unique_ptr<RigidZones> zones;
    const std::vector<Vec3>& fixed = m_model.obstacles.points;
    const double gap = leastGap * m_model.thickness;
    for (int round = 0;; ++round) {
        if (round == mostZoneRounds)
            throw TooManyContacts();
        // The pairs hold for as long as no particle is moved by half the margin that they were found with.
        if ((sheet.position - m_searched).rowwise().squaredNorm().maxCoeff() > squared((m_margin - gap) / 2))
            search(sheet, sheet.position, round == 0 ? crossingMargin : holdingMargin);
        bool grew = false;
        for (const ContactPair& pair : m_pairs) {
            if (staysApart(pair.cornersIn(m_start, fixed), pair.cornersIn(sheet.position, fixed), pair.edges, gap))
                continue;
            if (!allowZones)
                return false;
            if (!zones)
                zones = std::make_unique<RigidZones>(sheet.position);
            grew |= zones->join(pair);
        }
        if (!grew)
            break;
        zones->move(m_start, sheet);
    }
    if (zones)
        sheet.velocity += (sheet.position - zones->wish) / m_step;
    return true;
}

} // namespace orrery
