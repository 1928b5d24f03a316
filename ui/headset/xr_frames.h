#pragma once

#include "ui/headset/xr_controllers.h"

#include <QOpenGLFramebufferObject>

namespace orrery {

/// What a headset shows.
class HeadsetContent {
public:
    virtual ~HeadsetContent() = default;
    /// Once in each frame. False if there is nothing to show yet.
    virtual bool prepare(const Pose& head, const BothHands& hands, double seconds) = 0;
    /// Into the framebuffer that is bound.
    virtual void draw(const Pose& eye, const EyePicture& picture) = 0;
};

/// OpenXR's session and its frame loop. One OpenGL context must be current for as long as it lives.
class XrFrames {
public:
    /// Throws an Error that says what is missing.
    XrFrames();

    /// Waits until the headset wants a frame, and gives it one. False once the runtime has ended the session.
    bool showFrame(HeadsetContent& content);

private:
    struct EyeImages {
        XrSwapchain swapchain = XR_NULL_HANDLE;
        std::vector<unsigned> textures;
        /// It lends its depth buffer, and the stencil that a painter needs, to each of the textures in turn.
        std::unique_ptr<QOpenGLFramebufferObject> target;
    };

    void makeImages();
    bool followEvents();
    std::optional<std::array<XrView, 2>> locateEyes(XrTime time) const;
    XrCompositionLayerProjectionView drawEye(EyeImages& images, const XrView& eye, HeadsetContent& content) const;

    XrInstanceOwner m_xr;
    XrSession m_session;
    XrControllers m_controllers;
    XrSpace m_room = XR_NULL_HANDLE;
    XrEnvironmentBlendMode m_blending = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
    std::array<EyeImages, 2> m_eyes;
    bool m_isRunning = false;
    XrTime m_lastShown = 0;
};

} // namespace orrery
