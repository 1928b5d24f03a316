#pragma once

#include "core/base/units.h"

#include <span>

namespace orrery {

/// What a column of a user's table can hold.
enum class Field {
    ignored,
    name,
    parent,
    mass,
    gm,
    radius,
    diameter,
    x,
    y,
    z,
    vx,
    vy,
    vz,
    a,
    q,
    e,
    i,
    node,
    peri,
    periLongitude,
    meanAnomaly,
    trueAnomaly,
    meanLongitude,
    periapsisDate,
    epoch,
    time
};

struct FieldInfo {
    Field field;
    std::string label;
    Dimension dimension;
    /// Headers that mean it, in lower case and without blanks or punctuation. The first is the usual one.
    std::vector<std::string> spellings;
};

/// In the order of `Field`.
const std::vector<FieldInfo>& fields();
inline const FieldInfo& infoOf(Field field) {
    return fields()[static_cast<std::size_t>(field)];
}

struct Column {
    std::string header;
    Field field = Field::ignored;
    std::string unit; // empty: SI, and degrees
};

/// Guesses each column from its header, such as "x (km)", "A [AU]" or "vx_km/s".
std::vector<Column> recogniseColumns(std::span<const std::string> headers);

bool hasField(const std::vector<Column>& columns, Field field);
/// Whether the columns say where a body is, by a position or by an orbit.
bool placesBodies(const std::vector<Column>& columns);
/// Throws the reason if the columns cannot be read as they are.
void validateColumns(const std::vector<Column>& columns);

} // namespace orrery
