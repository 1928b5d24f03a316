#include "core/cloth/repulsion.h"

namespace orrery {

Repulsion::Repulsion(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
                     const Scalars& inverseMass)
    : m_slots(model.mesh.slotCount), m_friction(model.settings.friction) {
    m_contacts.reserve(pairs.size());
    for (const ContactPair& pair : pairs) {
        const Corners corners = pair.cornersIn(start);
        const auto weights = nearestWeights(corners, pair.edges);
        const Vec3 line = weighted(corners, weights);
        const double distance = line.norm();
        double mobility = 0;
        for (int k = 0; k < 4; ++k)
            mobility += squared(weights[k]) * inverseMass[pair.slots[k]];
        if (!(distance > 0 && mobility * model.particleMass > 0.01))
            continue;
        std::array<double, 4> yields;
        for (int k = 0; k < 4; ++k)
            yields[k] = weights[k] * inverseMass[pair.slots[k]] / mobility;
        // Parts that are too close are parted gently, so that a pile comes to rest.
        const double first = std::min(distance, model.thickness);
        m_contacts.push_back(
            {pair.slots, weights, yields, line / distance, first, first + 0.05 * (model.thickness - first)});
    }
}

template <class Real>
Vec3 Repulsion::lineOf(const Contact& contact, const Real* position) const {
    Vec3 line = Vec3::Zero();
    for (int k = 0; k < 4; ++k) {
        const Real* const x = position + contact.slots[k];
        line += contact.weights[k] * Vec3(x[0], x[m_slots], x[2 * m_slots]);
    }
    return line;
}

bool Repulsion::isNeededAt(const Vectors& position) const {
    return std::ranges::any_of(m_contacts, [&](const Contact& contact) {
        return lineOf(contact, position.data()).dot(contact.normal) < contact.last;
    });
}

template <class Real>
void Repulsion::apply(double share, const Real* previous, Real* position) const {
    for (const Contact& contact : m_contacts) {
        const Vec3 line = lineOf(contact, position);
        const double push = contact.first + share * (contact.last - contact.first) - line.dot(contact.normal);
        if (push <= 0)
            continue;
        const Vec3 shift =
            push * contact.normal + frictionShift(line - lineOf(contact, previous), contact.normal, push, m_friction);
        for (int k = 0; k < 4; ++k)
            for (int axis = 0; axis < 3; ++axis)
                position[axis * m_slots + contact.slots[k]] += static_cast<Real>(contact.yields[k] * shift[axis]);
    }
}

template void Repulsion::apply(double, const float*, float*) const;
template void Repulsion::apply(double, const double*, double*) const;

} // namespace orrery
