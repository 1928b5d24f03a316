#include "ui/headset/xr_graphics.h"

#ifdef __linux__
#include <EGL/egl.h>
#include <GL/glx.h>
#define XR_USE_PLATFORM_EGL
#define XR_USE_PLATFORM_XLIB
#endif

#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr_platform.h>

#include <array>

namespace orrery {

#ifdef __linux__

namespace {

XrSession sessionFor(const XrInstanceOwner& xr, const void* binding) {
    XrGraphicsRequirementsOpenGLKHR needs{XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
    ORRERY_XR(xr, xrGetOpenGLGraphicsRequirementsKHR, xr.instance, xr.system, &needs);
    const XrSessionCreateInfo wish{XR_TYPE_SESSION_CREATE_INFO, binding, 0, xr.system};
    XrSession session = XR_NULL_HANDLE;
    ORRERY_XR(xr, xrCreateSession, xr.instance, &wish, &session);
    return session;
}

XrSession glxSession(const XrInstanceOwner& xr) {
    XrGraphicsBindingOpenGLXlibKHR binding{XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR};
    binding.xDisplay = glXGetCurrentDisplay();
    binding.glxDrawable = glXGetCurrentDrawable();
    binding.glxContext = glXGetCurrentContext();
    std::array<int, 3> wanted{GLX_FBCONFIG_ID, 0, None};
    int screen = 0, count = 0, visual = 0;
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_FBCONFIG_ID, &wanted[1]);
    glXQueryContext(binding.xDisplay, binding.glxContext, GLX_SCREEN, &screen);
    if (GLXFBConfig* const configs = glXChooseFBConfig(binding.xDisplay, screen, wanted.data(), &count)) {
        binding.glxFBConfig = configs[0];
        glXGetFBConfigAttrib(binding.xDisplay, configs[0], GLX_VISUAL_ID, &visual);
        binding.visualid = visual;
        XFree(configs);
    }
    return sessionFor(xr, &binding);
}

XrSession eglSession(const XrInstanceOwner& xr) {
    XrGraphicsBindingEGLMNDX binding{XR_TYPE_GRAPHICS_BINDING_EGL_MNDX};
    binding.getProcAddress = eglGetProcAddress;
    binding.display = eglGetCurrentDisplay();
    binding.context = eglGetCurrentContext();
    std::array<EGLint, 3> wanted{EGL_CONFIG_ID, 0, EGL_NONE};
    EGLint count = 0;
    eglQueryContext(binding.display, binding.context, EGL_CONFIG_ID, &wanted[1]);
    eglChooseConfig(binding.display, wanted.data(), &binding.config, 1, &count);
    return sessionFor(xr, &binding);
}

} // namespace

XrSession createGlSession(const XrInstanceOwner& xr) {
    return glXGetCurrentContext() != nullptr ? glxSession(xr) : xr.takesEgl ? eglSession(xr) : XR_NULL_HANDLE;
}

#else

XrSession createGlSession(const XrInstanceOwner& /*xr*/) {
    return XR_NULL_HANDLE;
}

#endif

std::vector<unsigned> texturesOf(const XrInstanceOwner& xr, XrSwapchain swapchain) {
    std::uint32_t count = 0;
    ORRERY_XR(xr, xrEnumerateSwapchainImages, swapchain, 0, &count, nullptr);
    std::vector<XrSwapchainImageOpenGLKHR> images(count, {XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR});
    ORRERY_XR(xr, xrEnumerateSwapchainImages, swapchain, count, &count,
              reinterpret_cast<XrSwapchainImageBaseHeader*>(images.data()));
    std::vector<unsigned> textures;
    textures.reserve(count);
    for (const XrSwapchainImageOpenGLKHR& image : images)
        textures.push_back(image.image);
    return textures;
}

} // namespace orrery
