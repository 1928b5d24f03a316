#include "core/nbody/integrators/stepper.h"

namespace orrery {

void Stepper::advance(double step, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i)
        attempt(step);
}

void Stepper::transfer(const Archive& archive) {
    archive.field("wanted_step", m_wantedStep);
    archive.field("evaluations", m_evaluations);
    transferState(archive);
}

double integrateAdaptively(Stepper& stepper, double span) {
    for (double left = span; left != 0;) {
        const bool last = stepper.wantedStep() >= std::abs(left);
        if (!last && !(stepper.wantedStep() > 1e-14 * std::abs(span)))
            return span - left;
        const double step = last ? left : std::copysign(stepper.wantedStep(), span);
        if (stepper.attempt(step))
            left -= step;
    }
    return span;
}

} // namespace orrery
