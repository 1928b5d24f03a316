#pragma once

#include "core/cloth/repulsion.h"

namespace orrery {

/// Moves a sheet through one step under its links, the obstacles and a held outside acceleration, and tears it.
/// A solver may cache what it can work out again, but holds no state.
class ClothSolver {
public:
    virtual ~ClothSolver() = default;
    virtual void step(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) = 0;
    /// A method of small steps meets the contacts in each. Met only at the end, they would fight the links and keep a
    /// heap shaking.
    virtual bool takesSmallSteps() const { return false; }
    virtual void stepAmong(Repulsion& /*contacts*/, const ClothModel& model, const Vectors& acceleration, double step,
                           Sheet& sheet) {
        this->step(model, acceleration, step, sheet);
    }
    /// Improves on the tensions that Hooke's law gives, for a sheet that is taken up in mid-motion.
    virtual void recoverTension(const ClothModel& /*model*/, const Vectors& /*acceleration*/, double /*step*/,
                                Sheet& /*sheet*/) {}
};

std::unique_ptr<ClothSolver> makeXpbd();
std::unique_ptr<ClothSolver> makeExplicitCloth();
std::unique_ptr<ClothSolver> makeImplicitCloth();

/// The automatic step of each method.
double xpbdStep(const ClothModel& model);
double explicitClothStep(const ClothModel& model);
double implicitClothStep(const ClothModel& model);

/// The longest step of a method that is stable at any. A longer one is cut to this, which bounds the work in one.
double longestXpbdStep(const ClothModel& model);
double longestImplicitStep(const ClothModel& model);

/// How XPBD divides one step.
struct SmallStepPlan {
    SmallStepPlan(const ClothModel& model, double step);

    /// The lag of the dampers in one of the small steps, over `h`.
    double lagIn(int substep) const;
    /// The share of a link's stretch by which each of its free ends is moved.
    double yield(int direction, int freeEnds) const;
    /// The share of their stiffness that the stiffest links have. It is 1 but for a cloth too stiff to show a stretch.
    double stiffnessKept() const;
    /// The share of their viscosity that the links have, and a step that gives them all of it.
    double viscosityKept() const;
    double stepForViscosity() const;
    /// False for a step so short that its square is lost.
    bool movesAnything() const { return std::isnormal(m_model.mesh.stiffness[0] * h * h); }

    int count;
    double h;

private:
    const ClothModel& m_model;
};

/// Adds the links' forces over `particleMass` to `acceleration`, and records their tensions. A link's tension is its
/// stiffness times the sum of its stretch and what `damping(lane, a, b, length, along)` gives.
template <class Damping>
void addLinkForces(const ClothModel& model, Sheet& sheet, Vectors& acceleration, const Damping& damping) {
    for (const LinkFamily& links : model.mesh.families) {
        for (Index i = 0; i < links.size(); ++i) {
            const Index lane = links.lane[i], a = links.a[i], b = links.b[i];
            if (sheet.intact[lane] == 0)
                continue;
            const Vec3 span = sheet.at(b) - sheet.at(a), along = span.normalized();
            const double length = span.norm(), tension = model.mesh.stiffnessOfLane(lane) *
                                                         (length - links.rest[i] + damping(lane, a, b, length, along));
            sheet.tension[lane] = tension;
            acceleration.row(a) += sheet.inverseMass[a] * tension * along;
            acceleration.row(b) -= sheet.inverseMass[b] * tension * along;
        }
    }
}

} // namespace orrery
