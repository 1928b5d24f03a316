#pragma once

#include "core/analysis/quantities.h"

namespace orrery {

/// A body's motion about its focus.
struct RelativeMotion {
    Motion motion;
    double mu, time;

    /// With the angles that were typed for the body, where a circular or level orbit leaves them open.
    Orbit orbit(const Body& body) const;
};

/// With one size and one anomaly, as a file gives them: those that hold the most digits.
Orbit plainForm(const Orbit& full);

/// One body of a snapshot, as a field reads it.
class ShownBody {
public:
    ShownBody(const Snapshot& moment, const Foci& foci, Index at) : snapshot(moment), row(at), m_foci(foci) {}

    bool hasHost() const { return m_foci.host(row) >= 0; }
    RelativeMotion relative() const;
    /// It is worked out once, for all the elements.
    const Orbit& orbit() const;

    const Snapshot& snapshot;
    const Index row;

private:
    const Foci& m_foci;
    mutable std::optional<Orbit> m_orbit;
};

/// One thing that the table and the editor show of a body: a property, a component of one, or a derived figure.
struct BodyField {
    enum class Role { own, component, distance, speed, element, estimate };

    PropertyInfo info;
    Role role;
    /// NaN where the body has no such figure.
    std::function<Value(const ShownBody&)> get;
    /// For the roles `own` and `component`.
    std::function<void(Body&, const Value&)> set = {};
    /// For the role `element`.
    const Property<Orbit>* element = nullptr;
};

/// The body's own properties; x, y, z, vx, vy, vz; distance and speed from the host; the orbital elements; and the
/// estimate of its error, which cannot be changed.
const std::vector<BodyField>& bodyFields();
/// Null if there is none.
const BodyField* findBodyField(std::string_view key);
const BodyField& bodyField(std::string_view key);

} // namespace orrery
