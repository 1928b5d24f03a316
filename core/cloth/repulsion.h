#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// The contacts of a cloth with itself, for one step. Each keeps the points and the normal that it had at the start.
class Repulsion {
public:
    Repulsion() = default;
    Repulsion(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
              const Scalars& inverseMass);

    /// Whether a step that ended here would leave any contact too close.
    bool isNeededAt(const Vectors& position) const;
    /// Parts each contact once, as far as is due after this `share` of the step, with Coulomb friction on the way from
    /// `previous`. Both arrays are laid out as `Vectors` are.
    template <class Real>
    void apply(double share, const Real* previous, Real* position) const;

private:
    struct Contact {
        std::array<std::int32_t, 4> slots;
        std::array<double, 4> weights, yields; // a corner's share in the distance, and in its correction
        Vec3 normal;
        double first, last; // the least distance along the normal, at the start and at the end
    };

    template <class Real>
    Vec3 lineOf(const Contact& contact, const Real* position) const;

    std::vector<Contact> m_contacts;
    Index m_slots = 0;
    double m_friction = 0;
};

} // namespace orrery
