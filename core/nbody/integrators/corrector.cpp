#include "core/nbody/integrators/corrector.h"

#include <Eigen/LU>

namespace orrery {
namespace {

constexpr int correctorPairs = 3;

/// Kicks at times before and after the present, both in steps. Their sum of b sinh(a x) matches the first terms of
/// ((x/2) / sinh(x/2) - 1) / x, by which the midpoint rule errs.
const std::array<Stage, 2 * correctorPairs>& correctorKicks() {
    static const auto kicks = [] {
        const double spacing = std::sqrt(7.0 / 40);
        Mat3 series;
        for (int k = 0; k < correctorPairs; ++k) {
            const double a = (k + 1) * spacing;
            series.col(k) << 2 * a, 2 * cubed(a) / 6, 2 * std::pow(a, 5) / 120;
        }
        const Vec3 sizes = series.inverse() * Vec3(-1.0 / 24, 7.0 / 5760, -31.0 / 967680);
        std::array<Stage, 2 * correctorPairs> all{};
        for (int k = 0; k < correctorPairs; ++k) {
            all[correctorPairs + k] = {(k + 1) * spacing, sizes[k]};
            all[correctorPairs - 1 - k] = {-(k + 1) * spacing, -sizes[k]};
        }
        return all;
    }();
    return kicks;
}

} // namespace

void Corrector::change(bool bends, double& pendingDrift, const Apply& apply) const {
    std::array<Stage, 2 * correctorPairs> stages = correctorKicks();
    if (!bends)
        std::ranges::reverse(stages);
    for (Stage& stage : stages) {
        const double time = stage.drift * m_step;
        stage = {std::exchange(pendingDrift, -time) + time, (bends ? m_step : -m_step) * stage.kick};
    }
    apply(stages);
}

const Scheme& Corrector::prepare(double step, const Scheme& own, double& pendingDrift, const Apply& apply) {
    if (m_step == 0)
        return own;
    if (suits(step) != m_isBent)
        change(m_isBent = !m_isBent, pendingDrift, apply);
    return m_isBent ? own : schemes::laskarRobutel2001Saba4();
}

void Corrector::unbend(double& pendingDrift, const Apply& apply) const {
    if (m_isBent)
        change(false, pendingDrift, apply);
}

void Corrector::transfer(const Archive& archive) {
    if (!archive.has("corrector.step")) {
        *this = Corrector();
        return;
    }
    archive.field("corrector.step", m_step);
    archive.field("corrector.bent", m_isBent);
}

Corrector correctorFor(const StepperSetup& setup, const Scheme& scheme) {
    return Corrector(&scheme == &schemes::leapfrog() ? setup.step * setup.coarsening.step : 0);
}

} // namespace orrery
