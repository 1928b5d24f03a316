#pragma once

#include "core/model/property.h"

namespace orrery {

/// A line of an almanac. Angles are degrees, and what does not apply is NaN.
struct SkyEvent {
    enum class Kind {
        solarEclipse,
        eclipseBegins,
        eclipseEnds,
        totalityBegins,
        totalityEnds,
        annularityBegins,
        annularityEnds,
        lunarEclipse,
        penumbraBegins,
        penumbraEnds,
        umbraBegins,
        umbraEnds,
        lunarTotalityBegins,
        lunarTotalityEnds,
        transit,
        transitBegins,
        transitEnds,
        occultation,
        occultationBegins,
        occultationEnds,
        opposition,
        conjunction,
        elongation,
        stationary,
        rise,
        set,
        dawn,
        dusk
    };

    double time = 0;
    Kind kind = Kind::solarEclipse;
    /// `a` covers `b`, is in the shadow of `b`, or passes `b`. The second may be a star of the catalogue.
    std::string a, b;
    /// Such as "total", "annular" or "east".
    std::string type = {};
    /// Of an eclipse: the share of the diameter that is covered.
    double magnitude = NAN;
    double separation = NAN;
    /// Of `a`, from a site on a surface.
    double elevation = NAN;
    /// Where on the site's body it is seen best, if the site is that body's centre.
    double longitude = NAN, latitude = NAN;
};

/// In the order of `SkyEvent::Kind`.
const std::vector<Choice>& skyEventKinds();
inline const Choice& infoOf(SkyEvent::Kind kind) {
    return skyEventKinds()[static_cast<std::size_t>(kind)];
}
/// Throws with a suggestion.
SkyEvent::Kind skyEventKindNamed(std::string_view id);
/// An event's type in the user's language.
std::string describeType(const SkyEvent& event);

} // namespace orrery
