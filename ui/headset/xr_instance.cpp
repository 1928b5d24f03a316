#include "ui/headset/xr_instance.h"

#include "ui/document/formatting.h"

#include <QLibrary>

namespace orrery {
namespace {

constexpr const char *openGlExtension = "XR_KHR_opengl_enable", *eglExtension = "XR_MNDX_egl_enable";

[[noreturn]] void refuse(const QString& message) {
    throw Error(message.toStdString(), Error::Cause::outside);
}

[[noreturn]] void refuseForNoRuntime() {
    refuse(Ui::tr("No OpenXR runtime answers. Install one, such as Monado or SteamVR, make it the active one, and "
                  "start it."));
}

} // namespace

XrInstanceOwner::XrInstanceOwner()
    : m_find(
          reinterpret_cast<PFN_xrGetInstanceProcAddr>(QLibrary::resolve("openxr_loader", 1, "xrGetInstanceProcAddr"))) {
#ifndef Q_OS_LINUX
    refuse(Ui::tr("Orrery can use a headset only on Linux."));
#endif
    if (m_find == nullptr)
        refuse(Ui::tr("A headset needs the OpenXR loader, which is missing. Install the package libopenxr-loader1."));
    const auto list = find<PFN_xrEnumerateInstanceExtensionProperties>("xrEnumerateInstanceExtensionProperties");
    std::uint32_t count = 0;
    if (XR_FAILED(list(nullptr, 0, &count, nullptr)))
        refuseForNoRuntime();
    std::vector<XrExtensionProperties> offered(count, {XR_TYPE_EXTENSION_PROPERTIES});
    check(list(nullptr, count, &count, offered.data()), "xrEnumerateInstanceExtensionProperties");
    const auto offers = [&](std::string_view name) {
        return std::ranges::any_of(offered, [&](const auto& one) { return one.extensionName == name; });
    };
    if (!offers(openGlExtension))
        refuse(Ui::tr("The OpenXR runtime does not take pictures from OpenGL."));
    takesEgl = offers(eglExtension);
    const std::array extensions{openGlExtension, eglExtension};
    const XrInstanceCreateInfo wish{.type = XR_TYPE_INSTANCE_CREATE_INFO,
                                    .applicationInfo = {"Orrery", 1, "", 0, XR_MAKE_VERSION(1, 0, 0)},
                                    .enabledExtensionCount = takesEgl ? 2U : 1U,
                                    .enabledExtensionNames = extensions.data()};
    if (XR_FAILED(find<PFN_xrCreateInstance>("xrCreateInstance")(&wish, &instance)))
        refuseForNoRuntime();
    const XrSystemGetInfo kind{XR_TYPE_SYSTEM_GET_INFO, nullptr, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    if (XR_FAILED(find<PFN_xrGetSystem>("xrGetSystem")(instance, &kind, &system))) {
        find<PFN_xrDestroyInstance>("xrDestroyInstance")(instance);
        refuse(Ui::tr("The OpenXR runtime finds no headset. Plug one in, and switch it on."));
    }
}

XrInstanceOwner::~XrInstanceOwner() {
    PFN_xrVoidFunction destroy = nullptr;
    if (XR_SUCCEEDED(m_find(instance, "xrDestroyInstance", &destroy)))
        reinterpret_cast<PFN_xrDestroyInstance>(destroy)(instance);
}

XrResult XrInstanceOwner::check(XrResult result, const char* call) const {
    if (XR_SUCCEEDED(result))
        return result;
    std::array<char, XR_MAX_RESULT_STRING_SIZE> name{};
    if (PFN_xrVoidFunction spell = nullptr; XR_SUCCEEDED(m_find(instance, "xrResultToString", &spell)))
        reinterpret_cast<PFN_xrResultToString>(spell)(instance, result, name.data());
    refuse(Ui::tr("The headset has stopped: %1 answered %2.")
               .arg(call, name[0] != 0 ? QString(name.data()) : QString::number(result)));
}

XrPath XrInstanceOwner::path(const char* text) const {
    XrPath found = XR_NULL_PATH;
    ORRERY_XR(*this, xrStringToPath, instance, text, &found);
    return found;
}

} // namespace orrery
