#pragma once

#include "core/nbody/integrators/corrector.h"

namespace orrery {

/// What the Wisdom-Holman map keeps besides its orbits, on the processor and on the GPU.
class JacobiStepper : public Stepper {
public:
    bool attempt(double step) final {
        advance(step, 1);
        return true;
    }
    void dropCorrector() final { m_corrector = Corrector(); }

protected:
    JacobiStepper(const StepperSetup& setup, const Scheme& scheme)
        : Stepper(setup), m_scheme(&scheme),
          m_hierarchy(std::make_shared<Hierarchy>(flatHierarchyOf(*m_system, setup.state))),
          m_frame(std::make_shared<JacobiFrame>(*m_hierarchy, forces())), m_corrector(correctorFor(setup, scheme)) {}

    void transferWith(const Archive& archive, JacobiState& state) {
        Hierarchy hierarchy = *m_hierarchy;
        hierarchy.transfer(archive, forces().gm);
        if (archive.isReading()) {
            m_hierarchy = std::make_shared<Hierarchy>(std::move(hierarchy));
            m_frame = std::make_shared<JacobiFrame>(*m_hierarchy, forces());
            state.orbits = m_frame->emptyOrbits();
        }
        state.transfer(archive);
        archive.field("owed", m_pendingDrift);
        m_corrector.transfer(archive);
    }

    const Scheme* m_scheme;
    std::shared_ptr<const Hierarchy> m_hierarchy;
    std::shared_ptr<const JacobiFrame> m_frame;
    /// A step's last drift waits, to be joined to the first of the next. The barycentre does not wait.
    double m_pendingDrift = 0;
    Corrector m_corrector;
};

} // namespace orrery
