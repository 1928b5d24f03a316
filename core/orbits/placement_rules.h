#pragma once

#include "core/orbits/element_set.h"
#include "core/orbits/generators.h"

namespace orrery {

/// How a file places its bodies. A scenario keeps these, so that a later change, say of a mass, gives the very bodies
/// that the same change to the file would give.
struct PlacementRules {
    /// The time at which the rules were applied.
    double time = 0;
    std::map<BodyId, ElementSet> orbits;
    std::vector<Generator> generators;
    /// The number of bodies that come before those of the generators.
    Index listed = 0;
};

/// The rules that still give the scenario's bodies to the bit. A run or an edit that moves a body ends its rule.
PlacementRules rulesInForce(const Scenario& scenario);

/// Removes the bodies that the rules' generators have added.
void removeGenerated(BodyList& bodies, const PlacementRules& rules);

/// Every element of a body about `host`, or about its `about`. They are those of its rule while that is in force.
/// None if it orbits nothing.
std::optional<ElementSet> allElementsOf(const Scenario& scenario, Index row, Index host);

/// What has been asked of one body's motion: elements, or components of its state.
struct MotionChange {
    ElementSet elements;
    /// NaN in each component that stays as it is.
    Motion state{Vec3::Constant(NAN), Vec3::Constant(NAN)};
};

/// Puts each body that has one of the `orbits` on it, and makes the `changes`, which are listed by row. A body is
/// placed after those that it depends on, so all of this holds in the end. `orbits` is brought up to date with the
/// changes.
void placeBodies(Scenario& scenario, std::map<BodyId, ElementSet>& orbits,
                 const std::map<Index, MotionChange>& changes);

} // namespace orrery
