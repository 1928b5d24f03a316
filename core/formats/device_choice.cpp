#include "core/formats/device_choice.h"

namespace orrery {

std::vector<Override> deviceOverrides(const std::string& id) {
    if (id == "cpu")
        return {{"compute.device", id}};
    if (!id.starts_with("gpu") || id.find_first_not_of("0123456789", 3) != std::string::npos)
        throw Error(Core::tr("“%1” is not a device. Name cpu, gpu, or one such as gpu1.").arg(excerpt(id)));
    return {{"compute.device", "gpu"}, {"compute.gpu", id == "gpu" ? "0" : id.substr(3)}};
}

std::vector<Override> overridesFor(const ComputeSettings& compute) {
    std::vector<Override> all;
    if (compute.onGpu())
        all = deviceOverrides("gpu" + std::to_string(compute.gpu));
    if (compute.precision != ComputeSettings().precision)
        all.push_back({"compute.precision", compute.precision});
    return all;
}

} // namespace orrery
