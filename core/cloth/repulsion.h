#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// The contacts of a cloth with itself and with the parts of obstacles, for one step. Each keeps the points and the
/// normal that it had at the start. It keeps its memory from one step to the next.
class Repulsion {
public:
    void take(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
              const Scalars& inverseMass);

    /// For each pair, the width of a slab that parts it at the start.
    const std::vector<double>& clearances() const { return m_clearances; }
    /// Parts each contact once, with Coulomb friction, after a move that took the time `h`. The first move must begin
    /// at the start. False if none was too close.
    template <class Real>
    bool apply(const Move<Real>& move, double h);

private:
    /// Lengths are in links, and count from the start, so floats hold them. A vector's fourth number is 0.
    using Four = Eigen::Array4f;
    struct Contact {
        std::array<std::int32_t, 4> corners; // places in `m_slots`
        Four weights, yields;                // a corner's share in the distance, and in its correction
        Four normal;
        /// By how much it is farther apart than it should be, at the start.
        float slack;

        Four over(const Four* at) const;
    };

    bool sweep(float escape);

    const ClothModel* m_model = nullptr;
    std::vector<Contact> m_contacts;
    std::vector<double> m_clearances;
    /// The particles that have a contact, and each slot's place among them.
    std::vector<std::int32_t> m_slots, m_placeOf;
    std::vector<Vec3> m_starts;
    std::vector<Four> m_before, m_now, m_unparted;
};

} // namespace orrery
