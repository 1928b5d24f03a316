#include "ui/headset/xr_frames.h"

#include "ui/document/formatting.h"
#include "ui/headset/xr_graphics.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QThread>

namespace orrery {
namespace {

constexpr XrViewConfigurationType twoEyes = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

XrSession openSession(const XrInstanceOwner& xr) {
    const XrSession session = createGlSession(xr);
    if (session == XR_NULL_HANDLE)
        throw Error(
            Ui::tr("This OpenXR runtime works only with X11. Start Orrery with QT_QPA_PLATFORM=xcb.").toStdString(),
            Error::Cause::outside);
    return session;
}

} // namespace

XrFrames::XrFrames() : m_session(openSession(m_xr)), m_controllers(m_xr, m_session) {
    const XrReferenceSpaceCreateInfo room{
        XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, XR_REFERENCE_SPACE_TYPE_LOCAL, {{0, 0, 0, 1}, {}}};
    ORRERY_XR(m_xr, xrCreateReferenceSpace, m_session, &room, &m_room);
    std::array<XrEnvironmentBlendMode, 8> modes{};
    std::uint32_t count = 0;
    ORRERY_XR(m_xr, xrEnumerateEnvironmentBlendModes, m_xr.instance, m_xr.system, twoEyes, modes.size(), &count,
              modes.data());
    m_blending = std::ranges::count(modes, m_blending) > 0 ? m_blending : modes[0];
    makeImages();
}

/// The renderer writes colours as a screen shows them. An sRGB image tells the runtime so, and converts nothing.
void XrFrames::makeImages() {
    std::array<XrViewConfigurationView, 2> views{
        {{XR_TYPE_VIEW_CONFIGURATION_VIEW}, {XR_TYPE_VIEW_CONFIGURATION_VIEW}}};
    std::uint32_t count = 0;
    ORRERY_XR(m_xr, xrEnumerateViewConfigurationViews, m_xr.instance, m_xr.system, twoEyes, 2, &count, views.data());
    for (std::size_t side = 0; side < 2; ++side) {
        const XrViewConfigurationView& view = views[side];
        const XrSwapchainCreateInfo wish{
            .type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
            .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT,
            .format = GL_SRGB8_ALPHA8,
            .sampleCount = 1,
            .width = std::min(view.recommendedImageRectWidth * 9 / 8, view.maxImageRectWidth), // see EyePicture
            .height = std::min(view.recommendedImageRectHeight * 9 / 8, view.maxImageRectHeight),
            .faceCount = 1,
            .arraySize = 1,
            .mipCount = 1};
        EyeImages& images = m_eyes[side];
        ORRERY_XR(m_xr, xrCreateSwapchain, m_session, &wish, &images.swapchain);
        images.textures = texturesOf(m_xr, images.swapchain);
        images.target = std::make_unique<QOpenGLFramebufferObject>(wish.width, wish.height,
                                                                   QOpenGLFramebufferObject::CombinedDepthStencil);
    }
}

bool XrFrames::followEvents() {
    for (XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
         ORRERY_XR(m_xr, xrPollEvent, m_xr.instance, &event) == XR_SUCCESS; event = {XR_TYPE_EVENT_DATA_BUFFER}) {
        if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING)
            return false;
        if (event.type != XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED)
            continue;
        XrEventDataSessionStateChanged change;
        std::memcpy(&change, &event, sizeof change);
        if (change.state == XR_SESSION_STATE_EXITING || change.state == XR_SESSION_STATE_LOSS_PENDING)
            return false;
        if (change.state == XR_SESSION_STATE_READY) {
            const XrSessionBeginInfo wish{XR_TYPE_SESSION_BEGIN_INFO, nullptr, twoEyes};
            ORRERY_XR(m_xr, xrBeginSession, m_session, &wish);
            m_isRunning = true;
        } else if (change.state == XR_SESSION_STATE_STOPPING) {
            ORRERY_XR(m_xr, xrEndSession, m_session);
            m_isRunning = false;
        }
    }
    return true;
}

std::optional<std::array<XrView, 2>> XrFrames::locateEyes(XrTime time) const {
    const XrViewLocateInfo question{XR_TYPE_VIEW_LOCATE_INFO, nullptr, twoEyes, time, m_room};
    XrViewState state{XR_TYPE_VIEW_STATE};
    std::array<XrView, 2> eyes{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
    std::uint32_t count = 0;
    ORRERY_XR(m_xr, xrLocateViews, m_session, &question, &state, 2, &count, eyes.data());
    return (state.viewStateFlags & XR_VIEW_STATE_ORIENTATION_VALID_BIT) != 0 ? std::optional(eyes) : std::nullopt;
}

XrCompositionLayerProjectionView XrFrames::drawEye(EyeImages& images, const XrView& eye,
                                                   HeadsetContent& content) const {
    std::uint32_t index = 0;
    ORRERY_XR(m_xr, xrAcquireSwapchainImage, images.swapchain, nullptr, &index);
    const XrSwapchainImageWaitInfo wait{XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, nullptr, XR_INFINITE_DURATION};
    ORRERY_XR(m_xr, xrWaitSwapchainImage, images.swapchain, &wait);
    const XrFovf& angles = eye.fov;
    const EyePicture picture(
        {std::tan(angles.angleLeft), std::tan(angles.angleRight), std::tan(angles.angleDown), std::tan(angles.angleUp)},
        images.target->size());
    images.target->bind();
    QOpenGLContext::currentContext()->functions()->glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                                          GL_TEXTURE_2D, images.textures[index], 0);
    content.draw(poseFrom(eye.pose), picture);
    ORRERY_XR(m_xr, xrReleaseSwapchainImage, images.swapchain, nullptr);
    const auto angle = [](double tangent) { return static_cast<float>(std::atan(tangent)); };
    const auto& [left, right, down, up] = picture.field;
    const QRect& part = picture.part;
    return {XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
            nullptr,
            eye.pose,
            {angle(left), angle(right), angle(up), angle(down)},
            {images.swapchain, {{part.x(), part.y()}, {part.width(), part.height()}}, 0}};
}

bool XrFrames::showFrame(HeadsetContent& content) {
    if (!followEvents())
        return false;
    if (!m_isRunning) {
        QThread::msleep(50); // OpenXR has no way to wait for an event
        return true;
    }
    XrFrameState frame{XR_TYPE_FRAME_STATE};
    ORRERY_XR(m_xr, xrWaitFrame, m_session, nullptr, &frame);
    ORRERY_XR(m_xr, xrBeginFrame, m_session, nullptr);
    const XrTime time = frame.predictedDisplayTime;
    std::array<XrCompositionLayerProjectionView, 2> views{};
    const XrCompositionLayerProjection layer{XR_TYPE_COMPOSITION_LAYER_PROJECTION, nullptr, 0, m_room, 2, views.data()};
    const auto* const layers = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer);
    XrFrameEndInfo end{XR_TYPE_FRAME_END_INFO, nullptr, time, m_blending, 0, &layers};
    if (const auto eyes = frame.shouldRender == XR_TRUE ? locateEyes(time) : std::nullopt) {
        Pose head = poseFrom((*eyes)[0].pose);
        head.position = (head.position + poseFrom((*eyes)[1].pose).position) / 2;
        const double seconds = 1e-9 * static_cast<double>(time - std::exchange(m_lastShown, time));
        if (content.prepare(head, m_controllers.read(m_room, time), seconds)) {
            for (std::size_t side = 0; side < 2; ++side)
                views[side] = drawEye(m_eyes[side], (*eyes)[side], content);
            end.layerCount = 1;
        }
    }
    ORRERY_XR(m_xr, xrEndFrame, m_session, &end);
    return true;
}

} // namespace orrery
