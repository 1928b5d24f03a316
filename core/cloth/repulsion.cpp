#include "core/cloth/repulsion.h"

namespace orrery {
namespace {

template <class Read>
Vec3 weightedOver(const Repulsion::Contact& contact, const Read& read) {
    const auto [a, b, c, d] = contact.slots;
    return weighted({read(a), read(b), read(c), read(d)}, contact.weights);
}

} // namespace

Repulsion::Repulsion(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
                     const Scalars& inverseMass, double step)
    : m_friction(model.settings.friction) {
    m_contacts.reserve(pairs.size());
    for (const ContactPair& pair : pairs) {
        const Corners corners = pair.cornersIn(start, model.obstacles.points);
        Contact contact{pair.slots, nearestWeights(corners, pair.edges)};
        const Vec3 line = weighted(corners, contact.weights);
        const double distance = line.norm();
        contact.normal = line / distance;
        double mobility = 0, fixedHeight = 0;
        for (int k = 0; k < 4; ++k) {
            if (pair.slots[k] < 0) { // a corner of the cloth stands in for it, without weight
                fixedHeight += std::exchange(contact.weights[k], 0) * corners[k].dot(contact.normal);
                contact.slots[k] = std::ranges::max(pair.slots);
            }
            mobility += squared(contact.weights[k]) * inverseMass[contact.slots[k]];
        }
        if (!(distance > 0 && mobility * model.particleMass > 0.01))
            continue;
        for (int k = 0; k < 4; ++k)
            contact.yields[k] = contact.weights[k] * inverseMass[contact.slots[k]] / mobility;
        // Parts that are too close are parted gently, so that a pile comes to rest.
        const double wanted = pair.radius + model.thickness, first = std::min(distance, wanted);
        contact.first = first - fixedHeight;
        contact.last = contact.first + std::min(0.05 * (wanted - first), model.escapeSpeed() * step);
        m_contacts.push_back(contact);
    }
}

bool Repulsion::isNeededAt(const Vectors& position) const {
    return std::ranges::any_of(m_contacts, [&](const Contact& contact) {
        return weightedOver(contact, [&](Index slot) { return Vec3(position.row(slot)); }).dot(contact.normal) <
               contact.last;
    });
}

template <class Real>
void Repulsion::apply(double share, const Move<Real>& move) const {
    for (const Contact& contact : m_contacts) {
        const double height = weightedOver(contact, [&](Index slot) { return move.at(slot); }).dot(contact.normal);
        const double push = contact.first + share * (contact.last - contact.first) - height;
        if (push <= 0)
            continue;
        const Vec3 slip = weightedOver(contact, [&](Index slot) { return move.travel(slot); });
        const Vec3 shift = push * contact.normal + frictionShift(slip, contact.normal, push, m_friction);
        for (int k = 0; k < 4; ++k)
            move.shift(contact.slots[k], contact.yields[k] * shift);
    }
}

template void Repulsion::apply(double, const Move<float>&) const;
template void Repulsion::apply(double, const Move<double>&) const;

} // namespace orrery
