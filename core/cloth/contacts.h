#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/repulsion.h"

namespace orrery {

/// How far pairs are looked for, in thicknesses: those that are to be held apart, and those that might cross.
inline constexpr double holdingMargin = 1.1, crossingMargin = 0.3;
/// A pair may close in to this share of the thickness in one step.
inline constexpr double leastGap = 0.02;
inline constexpr int mostZoneRounds = 200;

/// Keeps a sheet that crosses neither itself nor an obstacle at `start` from doing so in a step. As in Bridson, Fedkiw
/// and Anderson 2002: repulsion with friction, and then rigid zones for whatever would still cross.
class StepContacts {
public:
    StepContacts(const ClothModel& model, const Vectors& start, double step)
        : m_model(model), m_start(start), m_step(step) {}

    /// Before the step: the contacts that the sheet would make if it kept its velocities.
    Repulsion foresee(const Sheet& sheet);
    /// After a step that did not meet those.
    void repel(Sheet& sheet);
    /// Last of all. False if that needs rigid zones, and they are not allowed.
    bool preventCrossings(Sheet& sheet, bool allowZones);

private:
    void search(const Sheet& sheet, Vectors end, double margin);

    const ClothModel& m_model;
    const Vectors& m_start;
    double m_step;
    /// They were found within `m_margin` of the move to `m_searched`.
    std::vector<ContactPair> m_pairs;
    Vectors m_searched;
    double m_margin = 0;
};

} // namespace orrery
