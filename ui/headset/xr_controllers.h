#pragma once

#include "ui/headset/hands.h"
#include "ui/headset/xr_instance.h"

namespace orrery {

Pose poseFrom(const XrPosef& pose);

/// What the two controllers do. All that it makes ends with the instance.
class XrControllers {
public:
    XrControllers(const XrInstanceOwner& xr, XrSession session);

    BothHands read(XrSpace room, XrTime time) const;

private:
    enum Action { aim, grab, pick, pause, zoom, actionCount };

    void suggestBindings() const;

    const XrInstanceOwner& m_xr;
    XrSession m_session;
    XrActionSet m_set = XR_NULL_HANDLE;
    std::array<XrAction, actionCount> m_actions{};
    std::array<XrPath, 2> m_hands;
    std::array<XrSpace, 2> m_aims{};
};

} // namespace orrery
