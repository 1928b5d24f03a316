#include "core/run/baseline.h"

namespace orrery {

Baseline::Baseline(const ForceModel& forces, double time, const State& start) {
    const Integrals integrals = forces.integrals(time, start);
    add(integrals, 1);
    const double energyTerms = integrals.kinetic + std::abs(integrals.potential),
                 speed = std::sqrt(energyTerms / (forces.gm.sum() + 1e-300));
    const double momentTerms =
        speed *
        forces.gm.dot((start.position.rowwise() + forces.at(time).origin.position.transpose()).rowwise().norm());
    // A total that nearly cancels is no measure of error; then the size of its terms is.
    const auto scale = [](double total, double terms) { return total > 1e-6 * terms ? total : terms; };
    m_scales = {scale(std::abs(m_energy), energyTerms), speed * forces.gm.sum(),
                scale(m_angularMomentum.norm(), momentTerms)};
}

void Baseline::add(const Integrals& integrals, double sign) {
    m_energy += sign * (integrals.kinetic + integrals.potential);
    m_momentum += sign * integrals.momentum;
    m_angularMomentum += sign * integrals.angularMomentum;
}

void Baseline::add(const TermSums& sums) {
    if (sums.size() > 0)
        add({sums[0], 0, sums.segment<3>(1), sums.segment<3>(4)}, 1);
}

Diagnostics Baseline::diagnose(const Integrals& now, double g) const {
    const auto relative = [&](double change, int which) { return m_scales[which] > 0 ? change / m_scales[which] : 0; };
    return {.kinetic = now.kinetic / g,
            .potential = now.potential / g,
            .energyError = relative(now.kinetic + now.potential - m_energy, 0),
            .momentumError = relative((now.momentum - m_momentum).norm(), 1),
            .angularMomentumError = relative((now.angularMomentum - m_angularMomentum).norm(), 2),
            .momentum = now.momentum / g};
}

void Baseline::transfer(const Archive& archive) {
    archive.field("baseline.energy", m_energy);
    archive.field("baseline.momentum", m_momentum);
    archive.field("baseline.angular_momentum", m_angularMomentum);
    archive.field("baseline.scales", m_scales);
}

} // namespace orrery
