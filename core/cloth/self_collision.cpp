#include "core/cloth/self_collision.h"

#include "core/cloth/contact_search.h"

#include <numeric>

namespace orrery {
namespace {

Corners cornersOf(const ContactPair& pair, const Vectors& position) {
    return {position.row(pair.slots[0]), position.row(pair.slots[1]), position.row(pair.slots[2]),
            position.row(pair.slots[3])};
}

struct Repulsion {
    const ContactPair* pair;
    std::array<double, 4> weights;
    Vec3 line, normal; // at the start
    double wanted;     // the least distance along the normal at the end
    double inverseMass;
};

void repel(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start, Sheet& sheet) {
    std::vector<Repulsion> contacts;
    contacts.reserve(pairs.size());
    for (const ContactPair& pair : pairs) {
        const Corners corners = cornersOf(pair, start);
        const auto weights = nearestWeights(corners, pair.edges);
        const Vec3 line = weighted(corners, weights);
        double inverseMass = 0;
        for (int k = 0; k < 4; ++k)
            inverseMass += squared(weights[k]) * sheet.inverseMass[pair.slots[k]];
        // Parts that are too close are parted gently, so that a pile comes to rest.
        const double distance = line.norm(),
                     wanted = std::min(model.thickness, distance + 0.05 * (model.thickness - distance));
        if (distance > 0 && inverseMass * model.particleMass > 0.01)
            contacts.push_back({&pair, weights, line, line / distance, wanted, inverseMass});
    }
    for (int sweep = 0; sweep < 4; ++sweep) {
        for (const Repulsion& contact : contacts) {
            const Vec3 line = weighted(cornersOf(*contact.pair, sheet.position), contact.weights);
            const double push = contact.wanted - line.dot(contact.normal);
            if (push <= 0)
                continue;
            const Vec3 shift = (push * contact.normal +
                                frictionShift(line - contact.line, contact.normal, push, model.settings.friction)) /
                               contact.inverseMass;
            for (int k = 0; k < 4; ++k)
                sheet.position.row(contact.pair->slots[k]) +=
                    contact.weights[k] * sheet.inverseMass[contact.pair->slots[k]] * shift;
        }
    }
}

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

void resolveSelfCollisions(const ClothModel& model, const Vectors& start, double step, Sheet& sheet) {
    std::vector<ContactPair> pairs = findContactPairs(model, start, sheet, model.thickness);
    if (pairs.empty())
        return;
    const Vectors free = sheet.position;
    repel(model, pairs, start, sheet);

    const Vectors wish = sheet.position;
    Vectors searched = free;
    RigidZones zones(model.mesh.slotCount);
    for (bool grew = true; grew;) {
        // The pairs hold for as long as no particle is moved by half the margin that they were found with.
        if ((sheet.position - searched).rowwise().squaredNorm().maxCoeff() > squared(0.48 * model.thickness)) {
            pairs = findContactPairs(model, start, sheet, model.thickness);
            searched = sheet.position;
        }
        grew = false;
        for (const ContactPair& pair : pairs)
            if (!staysApart(cornersOf(pair, start), cornersOf(pair, sheet.position), pair.edges,
                            0.02 * model.thickness))
                grew |= zones.join(pair);
        if (grew)
            zones.move(start, wish, sheet);
    }
    sheet.velocity += (sheet.position - free) / step;
}

} // namespace orrery
