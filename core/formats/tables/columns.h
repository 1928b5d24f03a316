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
    apoapsis,
    e,
    i,
    node,
    peri,
    periLongitude,
    meanAnomaly,
    trueAnomaly,
    meanLongitude,
    periapsisDate,
    radialPush,
    transversePush,
    normalPush,
    epoch,
    absoluteMagnitude,
    magnitudeSlope,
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
    /// Whether the user has said what it holds.
    bool confirmed = false;
    /// Whether it is ignored, but may hold something that the table lacks.
    bool doubtful = false;
};

/// Guesses each column from its header, such as "x (km)", "A [AU]" or "vx_km/s".
std::vector<Column> recogniseColumns(std::span<const std::string> headers);

/// Applies `TableOptions::meanings`. Throws if they do not fit the columns.
void applyMeanings(std::vector<Column>& columns, const std::vector<std::string>& meanings);
/// Whether the headers are those of an export from JPL's small-body database.
bool isSmallBodyExport(const std::vector<Column>& columns);

/// In lower case, and without blanks or punctuation.
std::string squeezed(std::string_view header);
bool measures(std::string_view unit, Dimension dimension);

bool hasField(const std::vector<Column>& columns, Field field);
/// Whether the columns say where a body is, by a position or by an orbit.
bool placesBodies(const std::vector<Column>& columns);
/// Throws the reason if the columns cannot be read as they are.
void validateColumns(const std::vector<Column>& columns);

} // namespace orrery
