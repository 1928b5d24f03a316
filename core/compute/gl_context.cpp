#include "core/compute/gl_context.h"

#include "core/base/system.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace orrery {
namespace {

template <class Function>
Function eglCall(const char* name) {
    static void* const library = os::loadLibrary("libEGL.so.1");
    if (library == nullptr)
        return nullptr;
    if (void* const exported = os::symbolIn(library, name))
        return reinterpret_cast<Function>(exported);
    return reinterpret_cast<Function>(
        reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(os::symbolIn(library, "eglGetProcAddress"))(name));
}

} // namespace

std::vector<void*> GlContext::devices() {
    const auto query = eglCall<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    std::vector<void*> found(64);
    EGLint count = 0;
    if (query == nullptr || query(static_cast<EGLint>(found.size()), found.data(), &count) == EGL_FALSE)
        return {};
    found.resize(count);
    return found;
}

bool GlContext::isNvidia(void* device) {
    const char* const extensions =
        eglCall<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
    return extensions != nullptr && std::string_view(extensions).find("EGL_NV_device_cuda") != std::string_view::npos;
}

std::optional<int> GlContext::cudaNumber(void* device) {
    EGLAttrib number = -1;
    if (isNvidia(device))
        eglCall<PFNEGLQUERYDEVICEATTRIBEXTPROC>("eglQueryDeviceAttribEXT")(device, EGL_CUDA_DEVICE_NV, &number);
    return number >= 0 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

GlContext::GlContext(void* device) : GlCalls{} {
    const auto displayOf = eglCall<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    m_display = displayOf ? displayOf(EGL_PLATFORM_DEVICE_EXT, device, nullptr) : nullptr;
    if (m_display == nullptr ||
        eglCall<PFNEGLINITIALIZEPROC>("eglInitialize")(m_display, nullptr, nullptr) == EGL_FALSE ||
        eglCall<PFNEGLBINDAPIPROC>("eglBindAPI")(EGL_OPENGL_API) == EGL_FALSE)
        return;
    const std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                       EGL_NONE};
    EGLConfig config = EGL_NO_CONFIG_KHR;
    EGLint configs = 0;
    eglCall<PFNEGLCHOOSECONFIGPROC>("eglChooseConfig")(m_display, wanted.data(), &config, 1, &configs);
    for (const EGLint onReset : {EGL_LOSE_CONTEXT_ON_RESET, EGL_NO_RESET_NOTIFICATION}) {
        const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               4,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                               onReset,
                                               EGL_NONE};
        if (m_context == nullptr)
            m_context = eglCall<PFNEGLCREATECONTEXTPROC>("eglCreateContext")(m_display, config, EGL_NO_CONTEXT,
                                                                             attributes.data());
    }
    m_usable = m_context != nullptr && eglCall<PFNEGLMAKECURRENTPROC>("eglMakeCurrent")(
                                           m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
    if (m_usable)
        loadCalls();
}

/// The display is left initialised, since every context of its device shares it.
GlContext::~GlContext() {
    if (m_context == nullptr)
        return;
    eglCall<PFNEGLMAKECURRENTPROC>("eglMakeCurrent")(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglCall<PFNEGLDESTROYCONTEXTPROC>("eglDestroyContext")(m_display, m_context);
}

void GlContext::loadCalls() {
    const auto load = [this]<class Function>(Function& call, const char* name) {
        call = eglCall<Function>(name);
        m_usable = m_usable && call != nullptr;
    };
    load(getError, "glGetError");
    load(getString, "glGetString");
    load(getInteger64v, "glGetInteger64v");
    load(genBuffers, "glGenBuffers");
    load(deleteBuffers, "glDeleteBuffers");
    load(bindBuffer, "glBindBuffer");
    load(bindBufferBase, "glBindBufferBase");
    load(bufferData, "glBufferData");
    load(bufferSubData, "glBufferSubData");
    load(getBufferSubData, "glGetBufferSubData");
    load(copyBufferSubData, "glCopyBufferSubData");
    load(clearBufferData, "glClearBufferData");
    load(createShaderProgramv, "glCreateShaderProgramv");
    load(getProgramiv, "glGetProgramiv");
    load(getProgramInfoLog, "glGetProgramInfoLog");
    load(useProgram, "glUseProgram");
    load(getUniformLocation, "glGetUniformLocation");
    load(uniform1i, "glUniform1i");
    load(uniform1d, "glUniform1d");
    load(uniform3dv, "glUniform3dv");
    load(dispatchCompute, "glDispatchCompute");
    load(memoryBarrier, "glMemoryBarrier");
    load(flush, "glFlush");
    load(finish, "glFinish");
    if (!m_usable)
        return;
    GLint64 onReset = 0;
    getInteger64v(GL_RESET_NOTIFICATION_STRATEGY, &onReset);
    if (getError() == GL_NO_ERROR && onReset == GL_LOSE_CONTEXT_ON_RESET)
        m_resetStatus = eglCall<PFNGLGETGRAPHICSRESETSTATUSPROC>("glGetGraphicsResetStatusARB");
}

std::string GlContext::renderer() const {
    const auto* name = reinterpret_cast<const char*>(getString(GL_RENDERER));
    return name ? name : "";
}

} // namespace orrery
