#include "core/cloth/contacts.h"

#include "core/cloth/contact_search.h"

#include <numeric>
#include <unordered_map>

namespace orrery {
namespace {

constexpr int mostRounds = 200;

/// Sets of particles that move as one for this step. They cannot cross each other, and the sets only grow.
/// Slot 0 is spare, and so never moves: it stands for every fixed point.
class RigidZones {
public:
    explicit RigidZones(Index slots) : m_leader(slots) { std::iota(m_leader.begin(), m_leader.end(), 0); }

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

void resolveContacts(const ClothModel& model, const Vectors& start, double step, Sheet& sheet,
                     const ContactWork& work) {
    const auto search = [&] {
        std::vector<ContactPair> found = model.settings.selfCollision ? work.search() : std::vector<ContactPair>();
        model.obstacles.addPairs(model.mesh, sheet.intact, start, sheet.position, model.thickness, found);
        return found;
    };
    std::vector<ContactPair> pairs = search();
    if (pairs.empty())
        return;
    Vectors searched = sheet.position;
    const Repulsion repulsion(model, pairs, start, sheet.inverseMass, step);
    const bool settled = !repulsion.isNeededAt(sheet.position) || work.retake(repulsion);
    const Vectors free = sheet.position;
    for (int sweep = 0; sweep < 4 && !settled; ++sweep) {
        const WholeMove move(start, sheet);
        repulsion.apply(1, move);
        meetObstacles(model, sheet.inverseMass, step, move);
    }

    const Vectors wish = sheet.position;
    RigidZones zones(model.mesh.slotCount);
    const std::vector<Vec3>& fixed = model.obstacles.points;
    int rounds = 0;
    for (bool grew = true; grew;) {
        if (++rounds > mostRounds)
            throw TooManyContacts();
        // The pairs hold for as long as no particle is moved by half the margin that they were found with.
        if ((sheet.position - searched).rowwise().squaredNorm().maxCoeff() > squared(0.48 * model.thickness)) {
            pairs = search();
            searched = sheet.position;
        }
        grew = false;
        for (const ContactPair& pair : pairs)
            if (!staysApart(pair.cornersIn(start, fixed), pair.cornersIn(sheet.position, fixed), pair.edges,
                            0.02 * model.thickness))
                grew |= zones.join(pair);
        if (grew)
            zones.move(start, wish, sheet);
    }
    sheet.velocity += (sheet.position - free) / step;
}

} // namespace orrery
