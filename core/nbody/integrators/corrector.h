#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// The symplectic corrector of order 7 of Wisdom, Holman and Touma (1996). The steps of Wisdom and Holman's map are
/// nearly exact in slightly bent coordinates, so a run bends its state once, and unbends each copy that it gives out.
///
/// Each function takes `apply`, which makes stages, and the drift that is pending before and after them.
class Corrector {
public:
    using Apply = std::function<void(std::span<const Stage>)>;

    /// For steps of this size. With 0 it does nothing.
    explicit Corrector(double step = 0) : m_step(step) {}

    /// Readies the state for a step, and returns the scheme for it. The coordinates suit one size of step, so any
    /// other is taken in the true ones, by a scheme of high order.
    const Scheme& prepare(double step, const Scheme& own, double& pendingDrift, const Apply& apply);
    void unbend(double& pendingDrift, const Apply& apply) const;
    bool isBent() const { return m_isBent; }
    bool isReadyFor(double step) const { return m_step == 0 || (m_isBent && suits(step)); }
    void transfer(const Archive& archive);

private:
    bool suits(double step) const { return std::abs(std::abs(step) / m_step - 1) < 1e-9; }
    void change(bool bends, double& pendingDrift, const Apply& apply) const;

    double m_step;
    bool m_isBent = false;
};

/// That of a stepper with this scheme. Only the plain map has one.
Corrector correctorFor(const StepperSetup& setup, const Scheme& scheme);

} // namespace orrery
