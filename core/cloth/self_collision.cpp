#include "core/cloth/self_collision.h"

#include "core/cloth/contact_search.h"

#include <numeric>

namespace orrery {
namespace {

/// Sets of particles that move as one for this step. They cannot cross each other, and the sets only grow.
class RigidZones {
public:
    explicit RigidZones(Index slots) : m_leader(slots) { std::iota(m_leader.begin(), m_leader.end(), 0); }

    /// False if the four were in one zone already.
    bool join(const ContactPair& pair) {
        bool grew = false;
        for (const std::int32_t slot : pair.slots) {
            grew |= leaderOf(slot) != leaderOf(pair.slots[0]);
            m_leader[leaderOf(slot)] = leaderOf(pair.slots[0]);
        }
        if (grew)
            m_members.insert(m_members.end(), pair.slots.begin(), pair.slots.end());
        return grew;
    }

    /// Moves each zone by its members' mean `wish`, or not at all if it has a held particle.
    void move(const Vectors& start, const Vectors& wish, Sheet& sheet) {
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

private:
    Index leaderOf(Index slot) {
        while (m_leader[slot] != slot)
            slot = m_leader[slot] = m_leader[m_leader[slot]];
        return slot;
    }

    std::vector<Index> m_leader, m_members;
};

} // namespace

void resolveSelfCollisions(const ClothModel& model, const Vectors& start, double step, Sheet& sheet,
                           const Retake& retake) {
    std::vector<ContactPair> pairs = findContactPairs(model, start, sheet, model.thickness);
    if (pairs.empty())
        return;
    Vectors searched = sheet.position;
    const Repulsion repulsion(model, pairs, start, sheet.inverseMass);
    const bool settled = !repulsion.isNeededAt(sheet.position) || retake(repulsion);
    const Vectors free = sheet.position;
    for (int sweep = 0; sweep < 4 && !settled; ++sweep) {
        repulsion.apply(1, start.data(), sheet.position.data());
        meetObstacles(model, sheet.inverseMass, step, start.data(), sheet.position.data());
    }

    const Vectors wish = sheet.position;
    RigidZones zones(model.mesh.slotCount);
    for (bool grew = true; grew;) {
        // The pairs hold for as long as no particle is moved by half the margin that they were found with.
        if ((sheet.position - searched).rowwise().squaredNorm().maxCoeff() > squared(0.48 * model.thickness)) {
            pairs = findContactPairs(model, start, sheet, model.thickness);
            searched = sheet.position;
        }
        grew = false;
        for (const ContactPair& pair : pairs)
            if (!staysApart(pair.cornersIn(start), pair.cornersIn(sheet.position), pair.edges, 0.02 * model.thickness))
                grew |= zones.join(pair);
        if (grew)
            zones.move(start, wish, sheet);
    }
    sheet.velocity += (sheet.position - free) / step;
}

} // namespace orrery
