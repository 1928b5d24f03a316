#pragma once

#include "core/analysis/companions.h"
#include "ui/document/body_changes.h"
#include "ui/document/document.h"

namespace orrery {

// Each is one undo step, and throws the reason if it is refused.
/// While the table shows elements, they stay as they are when a mass changes.
void changeBodies(Document& document, std::vector<FieldChange> changes);
void moveBody(Document& document, BodyId id, const Motion& motion);
void addBody(Document& document, Body body);
/// About the selected body, or else the heaviest.
void addCompanion(Document& document, Companion kind);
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
