#pragma once

#include "ui/headset/xr_instance.h"

#include <vector>

// The calls whose structures name OpenGL and X11. Those headers and Qt's do not get along.

namespace orrery {

/// A session that draws in the OpenGL context that is current. Null if the runtime takes no context of its kind.
XrSession createGlSession(const XrInstanceOwner& xr);
std::vector<unsigned> texturesOf(const XrInstanceOwner& xr, XrSwapchain swapchain);

} // namespace orrery
