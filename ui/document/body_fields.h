#pragma once

#include "core/analysis/conic.h"
#include "core/orbits/element_set.h"
#include "core/run/snapshot.h"

#include <QStringList>

namespace orrery {

/// One body of a snapshot, as a field reads it.
struct ShownBody {
    const Snapshot& snapshot;
    Index row;
    /// The row that it orbits, or -1.
    Index host;
    OrbitAngles angles;
};

/// One body of a scenario, as a field changes it.
struct EditedBody {
    Scenario& scenario;
    Index row;
    OrbitAngles& angles;
    /// For the user: whatever else had to change, or will follow.
    QStringList& notes;
};

/// One thing that the table and the editor show of a body: a property, a component of one, or a derived figure.
struct BodyField {
    PropertyInfo info;
    /// NaN where the body has no such figure.
    std::function<Value(const ShownBody&)> get;
    /// The body gets the value, or this throws, or it leaves a note.
    std::function<void(const EditedBody&, const Value&)> set;
    /// Not null for an orbital element.
    const Property<ElementSet>* element = nullptr;
};

/// Gives the body all of these elements at once. Throws if they contradict each other.
void setElements(const EditedBody& body, const ElementSet& elements);

/// The body's own properties; x, y, z, vx, vy, vz; distance and speed from the host; and the orbital elements.
const std::vector<BodyField>& bodyFields();
const BodyField& bodyField(std::string_view key);

} // namespace orrery
