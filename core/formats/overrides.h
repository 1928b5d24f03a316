#pragma once

#include "core/formats/scenario_file.h"
#include "core/orbits/elements.h"

namespace orrery {

/// Hands each override to the part of the reader that owns its path, and knows which are left over.
class Overrides {
public:
    explicit Overrides(std::vector<Override> all) : m_left(std::move(all)) {}

    /// The scenario's own settings, and the entries of its lists.
    void applyToSettings(Scenario& scenario);
    /// Those whose path is `place` followed by a key of these fields. A vector's key may go on with .x, .y or .z.
    void apply(const std::string& place, const std::vector<BoundProperty>& fields, const Scenario& scenario);
    /// For a body as the file gives it. `orbit` is null if it has none.
    void applyToUnplaced(Body& body, Orbit* orbit, const Scenario& scenario);
    /// What needs the bodies in place: elements of one given by its state, the state of one given by elements, and
    /// anything of a generated body. Throws for an override that nothing has taken.
    void finish(Scenario& scenario);

private:
    template <class Take>
    void takeIf(std::string_view prefix, const Take& take);

    std::vector<Override> m_left;
};

} // namespace orrery
