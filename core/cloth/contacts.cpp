#include "core/cloth/contacts.h"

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

void StepContacts::begin(const Sheet& sheet, const Vectors& start, double step) {
    m_start = &start;
    m_step = step;
    m_search.setStart(sheet.intact, start);
}

void StepContacts::search(double margin) {
    m_margin = margin * m_model.thickness;
    m_pairs = &m_search.find(m_searched, m_margin);
    m_areHeld = false;
}

void StepContacts::holdApart(const Sheet& sheet) {
    search(holdingMargin);
    m_repulsion.take(m_model, *m_pairs, *m_start, sheet.inverseMass);
    m_areHeld = true;
}

Repulsion& StepContacts::foresee(const Sheet& sheet) {
    m_searched = *m_start + m_step * sheet.velocity;
    holdApart(sheet);
    return m_repulsion;
}

void StepContacts::repel(Sheet& sheet) {
    m_searched = sheet.position;
    holdApart(sheet);
    const WholeMove move(*m_start, sheet);
    for (int sweep = 0; sweep < 4 && m_repulsion.apply(move, m_step); ++sweep)
        meetObstacles(m_model, nearObstacles(m_model, sheet, 0), m_step, move);
    sheet.velocity += (sheet.position - m_searched) / m_step;
}

bool StepContacts::preventCrossings(Sheet& sheet, bool allowZones) {
    const Vectors& start = *m_start;
    std::unique_ptr<RigidZones> zones;
    const std::vector<Vec3>& fixed = m_model.obstacles.points;
    const double gap = leastGap * m_model.thickness;
    for (int round = 0;; ++round) {
        if (round == mostZoneRounds)
            throw TooManyContacts();
        // The pairs hold for as long as no particle is moved by half the margin that they were found with.
        if (squaredNorms(sheet.position - m_searched).maxCoeff() > squared((m_margin - gap) / 2)) {
            m_searched = sheet.position;
            search(round == 0 ? crossingMargin : holdingMargin);
        }
        const Scalars moves =
            m_areHeld && !m_pairs->empty() ? Scalars(squaredNorms(sheet.position - start).sqrt()) : Scalars();
        bool grew = false;
        for (std::size_t i = 0; i < m_pairs->size(); ++i) {
            const ContactPair& pair = (*m_pairs)[i];
            const auto moveOf = [&](int k) { return moves[std::max(pair.slots[k], 0)]; };
            if (m_areHeld &&
                m_repulsion.clearances()[i] > gap + 2 * std::max({moveOf(0), moveOf(1), moveOf(2), moveOf(3)}))
                continue;
            if (staysApart(pair.cornersIn(start, fixed), pair.cornersIn(sheet.position, fixed), pair.edges, gap))
                continue;
            if (!allowZones)
                return false;
            if (!zones)
                zones = std::make_unique<RigidZones>(sheet.position);
            grew |= zones->join(pair);
        }
        if (!grew)
            break;
        zones->move(start, sheet);
    }
    if (zones)
        sheet.velocity += (sheet.position - zones->wish) / m_step;
    return true;
}

} // namespace orrery
