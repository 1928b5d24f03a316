#pragma once

#include "core/cloth/solvers.h"

namespace orrery {

/// A sheet, and the device and method that move it. Copies stay on one thread.
class MovingCloth {
public:
    virtual ~MovingCloth() = default;
    virtual std::unique_ptr<MovingCloth> clone() const = 0;

    virtual const Sheet& sheet() const = 0;
    /// Where one particle is, at less cost than the whole sheet.
    virtual Vec3 at(Index slot) const = 0;
    virtual void setSheet(Sheet sheet) = 0;
    /// One step under links, air, obstacles and contacts. Where the cloth would cross something, it gives up and
    /// answers
    /// false, or if it must `insist` moves those parts as one. Unless it answers true, the particles stay as they were.
    virtual bool attempt(double time, double step, const Grip& grip, bool insist) = 0;
};

/// Takes one step, in halves and halves of those where the cloth would cross something. Parts that are moved as one
/// strain their links, which fling them into more of the cloth, so that is left for last.
void stepInHalves(std::unique_ptr<MovingCloth>& cloth, double time, double step, const Grip& grip, int halvings = 3);

std::unique_ptr<MovingCloth> clothOnProcessor(std::shared_ptr<const ClothModel> model, Sheet sheet,
                                              std::shared_ptr<ClothSolver> solver);

/// Gravity, air and bending, as an acceleration to hold for `step`.
Vectors outsideAcceleration(const ClothModel& model, const Sheet& sheet, double time, double step);
[[noreturn]] void refuseFlownCloth();

} // namespace orrery
