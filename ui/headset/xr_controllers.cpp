#include "ui/headset/xr_controllers.h"

#include "ui/document/formatting.h"

namespace orrery {
namespace {

constexpr std::array handPaths{"/user/hand/left", "/user/hand/right"};

struct ControllerKind {
    const char *profile, *grab, *pick;
    std::array<const char*, 2> pause;
    const char* zoom;
};

/// A runtime fits other controllers to one of these.
constexpr std::array<ControllerKind, 5> controllerKinds{{
    {"khr/simple_controller", "select/click", "select/click", {"menu/click", "menu/click"}, nullptr},
    {"oculus/touch_controller", "squeeze/value", "trigger/value", {"x/click", "a/click"}, "thumbstick/y"},
    {"valve/index_controller", "squeeze/force", "trigger/click", {"a/click", "a/click"}, "thumbstick/y"},
    {"htc/vive_controller", "squeeze/click", "trigger/click", {"menu/click", "menu/click"}, "trackpad/y"},
    {"microsoft/motion_controller", "squeeze/click", "trigger/value", {"menu/click", "menu/click"}, "thumbstick/y"},
}};

} // namespace

Pose poseFrom(const XrPosef& pose) {
    const auto& [x, y, z, w] = pose.orientation;
    return {Vec3(pose.position.x, pose.position.y, pose.position.z),
            Eigen::Quaterniond(w, x, y, z).normalized().toRotationMatrix()};
}

XrControllers::XrControllers(const XrInstanceOwner& xr, XrSession session)
    : m_xr(xr), m_session(session), m_hands{xr.path(handPaths[0]), xr.path(handPaths[1])} {
    const XrActionSetCreateInfo set{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "orrery", "Orrery"};
    ORRERY_XR(xr, xrCreateActionSet, xr.instance, &set, &m_set);
    const auto add = [&](Action action, const char* name, XrActionType type, const QString& label) {
        XrActionCreateInfo wish{XR_TYPE_ACTION_CREATE_INFO, nullptr, "", type, 2, m_hands.data()};
        qstrncpy(wish.actionName, name, sizeof wish.actionName);
        qstrncpy(wish.localizedActionName, label.toUtf8().constData(), sizeof wish.localizedActionName);
        ORRERY_XR(xr, xrCreateAction, m_set, &wish, &m_actions[action]);
    };
    add(aim, "aim", XR_ACTION_TYPE_POSE_INPUT, Ui::tr("Point at a body"));
    add(grab, "grab", XR_ACTION_TYPE_BOOLEAN_INPUT, Ui::tr("Grab the scene"));
    add(pick, "pick", XR_ACTION_TYPE_BOOLEAN_INPUT, Ui::tr("Select a body"));
    add(pause, "pause", XR_ACTION_TYPE_BOOLEAN_INPUT, Ui::tr("Pause"));
    add(zoom, "zoom", XR_ACTION_TYPE_FLOAT_INPUT, Ui::tr("Scale the scene"));
    suggestBindings();
    const XrSessionActionSetsAttachInfo attached{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1, &m_set};
    ORRERY_XR(xr, xrAttachSessionActionSets, session, &attached);
    for (std::size_t side = 0; side < 2; ++side) {
        const XrActionSpaceCreateInfo wish{
            XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr, m_actions[aim], m_hands[side], {{0, 0, 0, 1}, {}}};
        ORRERY_XR(xr, xrCreateActionSpace, session, &wish, &m_aims[side]);
    }
}

void XrControllers::suggestBindings() const {
    for (const ControllerKind& kind : controllerKinds) {
        std::vector<XrActionSuggestedBinding> bindings;
        for (std::size_t side = 0; side < 2; ++side) {
            const std::array<const char*, actionCount> inputs{"aim/pose", kind.grab, kind.pick, kind.pause[side],
                                                              kind.zoom};
            for (std::size_t action = 0; action < inputs.size(); ++action)
                if (inputs[action] != nullptr)
                    bindings.push_back(
                        {m_actions[action],
                         m_xr.path((handPaths[side] + std::string("/input/") + inputs[action]).c_str())});
        }
        const XrInteractionProfileSuggestedBinding suggestion{
            XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, nullptr,
            m_xr.path((std::string("/interaction_profiles/") + kind.profile).c_str()),
            static_cast<std::uint32_t>(bindings.size()), bindings.data()};
        ORRERY_XR(m_xr, xrSuggestInteractionProfileBindings, m_xr.instance, &suggestion);
    }
}

BothHands XrControllers::read(XrSpace room, XrTime time) const {
    const XrActiveActionSet active{m_set, XR_NULL_PATH};
    const XrActionsSyncInfo sync{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
    BothHands hands;
    if (ORRERY_XR(m_xr, xrSyncActions, m_session, &sync) == XR_SESSION_NOT_FOCUSED)
        return hands;
    for (std::size_t side = 0; side < 2; ++side) {
        const auto asking = [&](Action action) {
            return XrActionStateGetInfo{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, m_actions[action], m_hands[side]};
        };
        const auto isDown = [&](Action action) {
            const XrActionStateGetInfo question = asking(action);
            XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
            ORRERY_XR(m_xr, xrGetActionStateBoolean, m_session, &question, &state);
            return state.currentState == XR_TRUE;
        };
        const XrActionStateGetInfo question = asking(zoom);
        XrActionStateFloat stick{XR_TYPE_ACTION_STATE_FLOAT};
        ORRERY_XR(m_xr, xrGetActionStateFloat, m_session, &question, &stick);
        hands[side] = {std::nullopt, isDown(grab), isDown(pick), isDown(pause), stick.currentState};
        XrSpaceLocation place{XR_TYPE_SPACE_LOCATION};
        ORRERY_XR(m_xr, xrLocateSpace, m_aims[side], room, time, &place);
        if ((place.locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT) != 0 &&
            (place.locationFlags & XR_SPACE_LOCATION_ORIENTATION_VALID_BIT) != 0)
            hands[side].pose = poseFrom(place.pose);
    }
    return hands;
}

} // namespace orrery
