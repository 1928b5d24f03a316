#include "core/cloth/repulsion.h"

namespace orrery {
namespace {

/// Parts that are too close already are parted by this share in each move, or they would fly apart. The rule is the
/// same in every small step, so a pile has a state of rest.
constexpr float partedInMove = 0.05F;

} // namespace

void Repulsion::take(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
                     const Scalars& inverseMass) {
    m_model = &model;
    m_placeOf.resize(model.mesh.slotCount, -1);
    for (const std::int32_t slot : m_slots)
        m_placeOf[slot] = -1;
    m_slots.clear();
    m_starts.clear();
    m_contacts.clear();
    m_clearances.clear();
    for (const ContactPair& pair : pairs) {
        const Corners corners = pair.cornersIn(start, model.obstacles.points);
        const std::array weights = nearestWeights(corners, pair.edges);
        const Vec3 line = weighted(corners, weights);
        const double distance = line.norm();
        const Vec3 normal = 1 / (distance + 1e-300) * line;
        m_clearances.push_back(clearance(corners, pair.edges, normal));
        Contact contact;
        for (int k = 0; k < 4; ++k) {
            const bool isFixed = pair.slots[k] < 0; // a corner of the cloth then stands in for it, without weight
            const std::int32_t slot = isFixed ? std::ranges::max(pair.slots) : pair.slots[k];
            if (m_placeOf[slot] < 0) {
                m_placeOf[slot] = static_cast<std::int32_t>(m_slots.size());
                m_slots.push_back(slot);
            }
            contact.corners[k] = m_placeOf[slot];
            contact.weights[k] = isFixed ? 0 : static_cast<float>(weights[k]);
            contact.yields[k] = inverseMass[slot] > 0 ? contact.weights[k] : 0;
        }
        const float mobility = contact.yields.square().sum();
        if (!(distance > 0 && mobility > 0.01F))
            continue;
        contact.yields /= mobility;
        contact.normal << normal.cast<float>(), 0;
        contact.slack = static_cast<float>((distance - pair.radius - model.thickness) / model.mesh.spacing);
        m_contacts.push_back(contact);
    }
}

inline Repulsion::Four Repulsion::Contact::over(const Four* at) const {
    return weights[0] * at[corners[0]] + weights[1] * at[corners[1]] +
           (weights[2] * at[corners[2]] + weights[3] * at[corners[3]]);
}

bool Repulsion::sweep(float escape) {
    const auto friction = static_cast<float>(m_model->settings.friction);
    Four* const now = m_now.data();
    bool pushed = false;
    for (const Contact& contact : m_contacts) {
        const Four line = contact.over(now);
        const float slack = contact.slack + (line * contact.normal).sum();
        if (slack >= 0)
            continue;
        const Four slip = line - contact.over(m_before.data());
        const float closing = -(slip * contact.normal).sum(), depthBefore = std::max(0.0F, -slack - closing),
                    push = std::min(-slack, closing + std::min(partedInMove * depthBefore, escape));
        if (push <= 0)
            continue;
        const Four along = slip + closing * contact.normal,
                   shift = push * contact.normal - heldShare(along.square().sum(), friction * push) * along;
        for (int k = 0; k < 4; ++k)
            now[contact.corners[k]] += contact.yields[k] * shift;
        pushed = true;
    }
    return pushed;
}

template <class Real>
bool Repulsion::apply(const Move<Real>& move, double h) {
    if (m_contacts.empty())
        return false;
    const double spacing = m_model->mesh.spacing, scale = 1 / spacing;
    const std::size_t count = m_slots.size();
    for (std::size_t i = m_starts.size(); i < count; ++i)
        m_starts.push_back(move.rowOf(move.previous, m_slots[i]));
    m_before.resize(count);
    m_now.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto fromStart = [&](const Real* array) {
            const Vec3 way = scale * (move.rowOf(array, m_slots[i]) - m_starts[i]);
            return Four(static_cast<float>(way.x()), static_cast<float>(way.y()), static_cast<float>(way.z()), 0);
        };
        m_before[i] = fromStart(move.previous);
        m_now[i] = fromStart(move.position);
    }
    m_unparted = m_now;
    if (!sweep(static_cast<float>(m_model->escapeSpeed() * h * scale)))
        return false;
    for (std::size_t i = 0; i < count; ++i)
        move.shift(m_slots[i], spacing * (m_now[i] - m_unparted[i]).head<3>().cast<double>());
    return true;
}

template bool Repulsion::apply(const Move<float>&, double);
template bool Repulsion::apply(const Move<double>&, double);

} // namespace orrery
