#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// The contacts of a cloth with itself and with the parts of obstacles, for one step. Each keeps the points and the
/// normal that it had at the start.
class Repulsion {
public:
    struct Contact {
        std::array<std::int32_t, 4> slots;
        std::array<double, 4> weights, yields; // a corner's share in the distance, and in its correction
        Vec3 normal;
        double first, last; // the least height of the weighted corners along the normal, at the start and at the end
    };

    Repulsion() = default;
    Repulsion(const ClothModel& model, const std::vector<ContactPair>& pairs, const Vectors& start,
              const Scalars& inverseMass, double step);

    /// Whether a step that ended here would leave any contact too close.
    bool isNeededAt(const Vectors& position) const;
    /// Parts each contact once, as far as is due after this `share` of the step, with Coulomb friction.
    template <class Real>
    void apply(double share, const Move<Real>& move) const;

private:
    std::vector<Contact> m_contacts;
    double m_friction = 0;
};

} // namespace orrery
