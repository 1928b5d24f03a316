#pragma once

#include "core/model/body.h"

namespace orrery {

/// Something that happened in a run. `describeEvent` makes a sentence of it.
struct Event {
    enum class Kind { merge, bounce, approach, escape, transit, burn, method, beyond, own };

    Kind kind = Kind::approach;
    double time = 0;
    /// The bodies, as they were named then. `a` absorbs, passes or transits `b`. For a host program's
    /// own event, `a` is its name.
    std::string a, b;
    /// Between their centres; for a transit, on the sky; for a body that escapes or goes beyond, from the barycentre.
    double distance = 0;
    /// The change of velocity in a burn.
    double speed = 0;
    /// The method that `auto` has changed to.
    std::string method;
    /// The id of `a`; 0 for an event that was read from a file.
    BodyId body = 0;
};

using EventList = SharedList<Event>;

} // namespace orrery
