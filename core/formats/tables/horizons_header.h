#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// What the text above a Horizons table says about its rows.
struct HorizonsHeader {
    /// The body, and where its motion is from.
    Record record;
    Units units;
    /// From the table's axes to the J2000 ecliptic.
    Mat3 turn;
    bool elements = false;
    bool spacecraft = false;
    /// The GM that elements were made with; 0 if it is not given.
    double keplerianGm = 0;
    /// In lower case, from the date on.
    std::vector<std::string> headings;
};

/// Throws unless the rows are the true states or elements of a body, in TDB, from the centre of another.
HorizonsHeader readHorizonsHeader(const std::string& header);

} // namespace orrery
