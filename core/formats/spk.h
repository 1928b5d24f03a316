#pragma once

#include "core/base/files.h"
#include "core/base/vectors.h"

// SPICE's kernels of ephemerides, as NAIF's "SPK Required Reading" and "DAF Required Reading" define them. Times are
// seconds of TDB since J2000, and lengths are km.

namespace orrery {

/// One body's motion about another over a span.
struct SpkSegment {
    static constexpr int equatorialFrame = 1, eclipticFrame = 17;

    double from = 0, to = 0;
    int target = 0, centre = 0, frame = equatorialFrame, type = 2;
    std::string name;
    std::vector<double> data;

    /// Whether its type is 1, 2, 3, 13 or 21, and its frame is one of J2000's.
    bool isReadable() const;
    /// In the J2000 ecliptic. Throws if the data is damaged.
    Motion at(double date) const;
};

struct SpkKernel {
    std::string comments;
    /// Where two cover the same body and date, the later one holds.
    std::vector<SpkSegment> segments;
};

/// Whether the bytes start as any of SPICE's binary or transfer files do.
bool isSpiceFile(std::string_view bytes);
/// Throws, naming the cause, if it is damaged or is no SPK.
SpkKernel parseSpk(std::string_view bytes);
void writeSpk(OutputFile& file, const SpkKernel& kernel);

} // namespace orrery
