#pragma once

#include "ui/document/body_fields.h"
#include "ui/document/expressions.h"

#include <QStringList>

namespace orrery {

struct FieldChange {
    BodyId body;
    const BodyField* field;
    Value value;
    /// In place of `value`, for a number. A body that has no such figure is passed over.
    std::optional<Adjustment> adjustment = {};
};

/// What a body keeps when its mass, or that of what it orbits, is changed.
enum class Keeps { state, elements };

/// Gives each body its values, all together, or throws why not. Satellites go along with a body that is moved. It
/// returns notes for the user on whatever else had to change. The cost grows as the number of bodies, however many
/// change.
QStringList applyChanges(Scenario& scenario, const std::vector<FieldChange>& changes, Keeps keeps);

} // namespace orrery
