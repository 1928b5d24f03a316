#pragma once

#include "core/sky/observer.h"
#include "core/sky/sky_event.h"

namespace orrery {

struct AlmanacQuery {
    Site site;
    /// None means the sun, the planets and the site's own moons. The sun and those moons also serve as the other body
    /// of any pair.
    std::vector<Index> bodies = {};
    /// None means all that the site can have.
    std::set<SkyEvent::Kind> kinds = {};
    /// Occultations are sought for the stars down to this magnitude.
    double faintestStar = 3;
};

/// In order of time. Oppositions, conjunctions, elongations and stationary points are those of the centre of the site's
/// body, in ecliptic longitude, as almanacs give them.
std::vector<SkyEvent> almanac(Ephemeris& ephemeris, const AlmanacQuery& query, double from, double to);

/// The first event after `from` that is `wanted`. Throws if there is none in 200 orbits of the site round its sun.
SkyEvent nextSkyEvent(Ephemeris& ephemeris, const AlmanacQuery& query, double from,
                      const std::function<bool(const SkyEvent&)>& wanted = {});

} // namespace orrery
