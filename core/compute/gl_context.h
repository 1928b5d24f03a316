#pragma once

#include <GL/glcorearb.h>

#include <optional>
#include <string>
#include <vector>

namespace orrery {

/// The calls that compute needs, all of OpenGL 4.3.
struct GlCalls {
    PFNGLGETERRORPROC getError;
    PFNGLGETSTRINGPROC getString;
    PFNGLGETINTEGER64VPROC getInteger64v;
    PFNGLGENBUFFERSPROC genBuffers;
    PFNGLDELETEBUFFERSPROC deleteBuffers;
    PFNGLBINDBUFFERPROC bindBuffer;
    PFNGLBINDBUFFERBASEPROC bindBufferBase;
    PFNGLBUFFERDATAPROC bufferData;
    PFNGLBUFFERSUBDATAPROC bufferSubData;
    PFNGLGETBUFFERSUBDATAPROC getBufferSubData;
    PFNGLCOPYBUFFERSUBDATAPROC copyBufferSubData;
    PFNGLCLEARBUFFERDATAPROC clearBufferData;
    PFNGLCREATESHADERPROGRAMVPROC createShaderProgramv;
    PFNGLGETPROGRAMIVPROC getProgramiv;
    PFNGLGETPROGRAMINFOLOGPROC getProgramInfoLog;
    PFNGLUSEPROGRAMPROC useProgram;
    PFNGLGETUNIFORMLOCATIONPROC getUniformLocation;
    PFNGLUNIFORM1IPROC uniform1i;
    PFNGLUNIFORM1DPROC uniform1d;
    PFNGLUNIFORM3DVPROC uniform3dv;
    PFNGLDISPATCHCOMPUTEPROC dispatchCompute;
    PFNGLMEMORYBARRIERPROC memoryBarrier;
    PFNGLFLUSHPROC flush;
    PFNGLFINISHPROC finish;
};

/// A context without a display, current on the thread that makes it. EGL is loaded on first use, and need not be there.
class GlContext : public GlCalls {
public:
    /// The handles of EGL's devices.
    static std::vector<void*> devices();
    /// Neither of these opens the device.
    static bool isNvidia(void* device);
    static std::optional<int> cudaNumber(void* device);

    explicit GlContext(void* device);
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    ~GlContext();

    /// False if the device has no compute shaders with doubles. No call may then be made.
    bool isUsable() const { return m_usable; }
    std::string renderer() const;
    /// Whether the driver has reset the device, and so lost its memory.
    bool wasReset() const { return m_resetStatus != nullptr && m_resetStatus() != GL_NO_ERROR; }

private:
    void loadCalls();

    void *m_display = nullptr, *m_context = nullptr;
    PFNGLGETGRAPHICSRESETSTATUSPROC m_resetStatus = nullptr;
    bool m_usable = false;
};

} // namespace orrery
