#pragma once

#define XR_NO_PROTOTYPES
#include <openxr/openxr.h>

#include <memory>

namespace orrery {

/// OpenXR's runtime and its headset. The loader is opened here, so that Orrery starts without one.
class XrInstanceOwner {
public:
    /// Throws an Error that says what is missing.
    XrInstanceOwner();
    XrInstanceOwner(const XrInstanceOwner&) = delete;
    XrInstanceOwner& operator=(const XrInstanceOwner&) = delete;
    ~XrInstanceOwner();

    template <class Function>
    Function find(const char* name) const {
        PFN_xrVoidFunction function = nullptr;
        check(m_find(instance, name, &function), name);
        return reinterpret_cast<Function>(function);
    }
    /// Throws if the call has failed.
    XrResult check(XrResult result, const char* call) const;
    XrPath path(const char* text) const;

    XrInstance instance = XR_NULL_HANDLE;
    XrSystemId system = XR_NULL_SYSTEM_ID;
    bool takesEgl = false;

private:
    PFN_xrGetInstanceProcAddr m_find = nullptr;
};

} // namespace orrery

/// Calls a function of OpenXR, and throws if it fails.
#define ORRERY_XR(xr, call, ...) (xr).check((xr).find<PFN_##call>(#call)(__VA_ARGS__), #call)
