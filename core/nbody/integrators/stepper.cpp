#include "core/nbody/integrators/stepper.h"

namespace orrery {

void Stepper::advance(double step, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i)
        attempt(step);
}

void Stepper::transfer(const Archive& archive) {
    archive.field("wanted_step", m_wantedStep);
    archive.field("evaluations", m_evaluations);
    if (archive.has("tally")) {
        archive.field("tally", m_sums);
        m_clock.transfer(archive.section("clock"));
    }
    transferState(archive);
}

} // namespace orrery
