#pragma once

#include "core/sky/search.h"
#include "core/sky/shadow.h"
#include "core/sky/sky_event.h"

namespace orrery {

/// Turns a close pass in the sky into an event and its contacts. From a surface, one that is below the horizon from
/// beginning to end gives none.
class EclipseFinder {
public:
    /// `centre` is at the centre of the body that `local` is on, and may be the same.
    EclipseFinder(const Observer& centre, const Observer& local) : m_centre(centre), m_local(local) {}

    /// A solar eclipse, transit or occultation, if the two overlap near the dip in their separation.
    std::vector<SkyEvent> covering(Index body, SkyObject other, const Dip& dip) const;
    /// A lunar eclipse, if the moon meets the shadow of the observer's body near the dip in its distance from that.
    std::vector<SkyEvent> shadowing(Index moon, const Dip& dip) const;

private:
    struct Covering;

    std::vector<SkyEvent> contactsOf(const Covering& covering) const;
    std::vector<SkyEvent> ifAboveHorizon(std::vector<SkyEvent> events, Index body) const;

    const Observer& m_centre;
    const Observer& m_local;
};

} // namespace orrery
