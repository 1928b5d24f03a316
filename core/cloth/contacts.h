#pragma once

#include "core/cloth/contact_search.h"
#include "core/cloth/repulsion.h"

namespace orrery {

/// How far pairs are looked for, in thicknesses: those that are to be held apart, and those that might cross.
inline constexpr double holdingMargin = 1.1, crossingMargin = 0.3;
/// A pair may close in to this share of the thickness in one step.
inline constexpr double leastGap = 0.02;
inline constexpr int mostZoneRounds = 200;

/// Keeps a sheet that crosses neither itself nor an obstacle from doing so in a step. As in Bridson, Fedkiw and
/// Anderson 2002: repulsion with friction, and then rigid zones for whatever would still cross. It keeps its memory
/// from one step to the next, and no state.
class StepContacts {
public:
    explicit StepContacts(const ClothModel& model) : m_model(model), m_search(model) {}

    /// `start` holds the sheet's positions until the step is over.
    void begin(const Sheet& sheet, const Vectors& start, double step);
    /// Before the step: the contacts that the sheet would make if it kept its velocities.
    Repulsion& foresee(const Sheet& sheet);
    /// Pushes the contacts apart after a step whose solver did not apply those of `foresee`.
    void repel(Sheet& sheet);
    /// Call this last in a step. False if only rigid zones could prevent a crossing, and they are not allowed.
    bool preventCrossings(Sheet& sheet, bool allowZones);

private:
    void search(double margin);
    void holdApart(const Sheet& sheet);

    const ClothModel& m_model;
    ContactSearch m_search;
    Repulsion m_repulsion;
    const Vectors* m_start = nullptr;
    double m_step = 0;
    /// They were found within `m_margin` of the move to `m_searched`.
    const std::vector<ContactPair>* m_pairs = nullptr;
    Vectors m_searched;
    double m_margin = 0;
    /// Whether they are the pairs of `m_repulsion`.
    bool m_areHeld = false;
};

} // namespace orrery
