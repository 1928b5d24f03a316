#pragma once

#include "core/model/scenario.h"

#include <span>

namespace orrery {

namespace limits {
inline constexpr std::size_t observations = 500'000;
} // namespace limits

/// Where an observation was read.
struct Provenance {
    std::string file;
    std::int64_t line = 0;
};

/// A place on the sky, in the ICRF, and from where it was seen.
struct Astrometry : Provenance {
    /// How `observer` is to be read.
    enum class Frame {
        station,    ///< not at all: the station's code gives the place
        geodetic,   ///< degrees east and north on WGS 84, and metres
        ground,     ///< km in the Earth's own axes
        geocentric, ///< km in the ICRF
        heliocentric
    };

    /// A number in brackets or a comet's, and a provisional designation or the observer's own. One may be empty.
    std::string permanent, provisional;
    double date = 0;
    /// Degrees.
    double ra = 0, dec = 0;
    /// As stated, in arcseconds on the sky and in seconds; NaN if they are not.
    double sigmaRa = NAN, sigmaDec = NAN, correlation = 0, sigmaTime = NAN;
    /// The last digit of the position, in arcseconds.
    double rounding = 0;
    bool isPhotographic = false;
    std::string station;
    Frame frame = Frame::station;
    Vec3 observer = Vec3::Zero();
    /// Brought to the V band.
    double magnitude = NAN;

    const std::string& object() const { return permanent.empty() ? provisional : permanent; }
};

/// A time of transit, or a star's radial velocity. Figures are in the scenario's units.
struct Signal : Provenance {
    /// The planet that transits, or the star.
    std::string body;
    double time = 0, sigma = 0;
    /// NaN for a transit.
    double velocity = NAN;
    /// Which transit it is, counted from any one; NaN if the table does not say.
    double number = NAN;
    std::string instrument;

    bool isTransit() const { return std::isnan(velocity); }
};

/// What some files hold. It is of one kind, as no model has both.
struct ObservationSet {
    std::vector<Astrometry> astrometry;
    std::vector<Signal> measured;
    /// What the user should know of how they were read.
    Names notes;

    std::size_t size() const { return astrometry.size() + measured.size(); }
};

/// Each source is a path, or the name of built-in observations. Transits and velocities need the scenario, for its
/// units and its bodies. Throws, naming the file, the line and the cause, at the first fault.
ObservationSet readObservations(const Names& sources, const Scenario* scenario);
/// Whether the start of a file looks like observations, and not like a table of bodies.
bool holdsObservations(std::string_view text);

// The readers. Each is false if the text is not in its format, and with a null `set` only says so.
bool readMpcLines(std::string_view text, ObservationSet* set);
bool readAdes(std::string_view text, ObservationSet* set);
bool readSignals(std::string_view text, const Scenario* scenario, ObservationSet* set);

/// What the Minor Planet Center adds to a magnitude in this band to make it V.
double toVisual(std::string_view band);
/// These formats have no thousands, so either mark sets off decimals.
inline std::optional<double> parseDecimal(std::string_view text) {
    return parseNumber(text, text.find(',') == std::string_view::npos ? Comma::grouping : Comma::decimal);
}
/// Runs `work`, and puts the line's number before what it throws.
void atLine(std::int64_t line, const std::function<void()>& work);

} // namespace orrery
