#pragma once

#include "ui/document/document.h"

namespace orrery {

/// One thing that the table and the editor show of a body: a property, a component of one, or a derived figure.
struct BodyField {
    PropertyInfo info;
    /// NaN where the body has no such figure. `host` is the row that it orbits, or -1.
    std::function<Value(const Snapshot&, Index row, Index host)> get;
    std::function<void(Scenario&, Index row, const Value&)> set;
};

/// The body's own properties; x, y, z, vx, vy, vz; distance and speed from the host; and the orbital elements.
const std::vector<BodyField>& bodyFields();
const BodyField& bodyField(std::string_view key);

struct FieldChange {
    BodyId body;
    const BodyField* field;
    Value value;
};

// Each is one undo step, and throws the reason if it is refused.
void changeBodies(Document& document, const std::vector<FieldChange>& changes);
void moveBody(Document& document, BodyId id, const Motion& motion);
void addBody(Document& document, Body body);
void duplicateSelection(Document& document);
void deleteSelection(Document& document);
/// Takes the bodies and epoch of a scenario that was worked out from `document.present()` at `revision`. Throws if the
/// document has changed since.
void replaceBodies(Document& document, const QString& title, const Scenario& result, int revision);

/// A planet at `position`, on a circular orbit about the body that rules there; a star if there is none.
Body newBodyAt(const Scenario& present, const Vec3& position);
/// The same, outside the selected body's orbit, or outside them all.
Body newOuterBody(const Document& document);

} // namespace orrery
