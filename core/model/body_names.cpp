#include "core/model/body_names.h"

#include "core/base/text.h"

#include <unordered_map>

namespace orrery {

std::string displayName(const std::string& name) {
    static const std::unordered_map<std::string, std::string> names{
        {"Sun", Core::tr("Sun")},
        {"Mercury", Core::tr("Mercury")},
        {"Venus", Core::tr("Venus")},
        {"Earth", Core::tr("Earth")},
        {"Moon", Core::tr("Moon")},
        {"Mars", Core::tr("Mars")},
        {"Jupiter", Core::tr("Jupiter")},
        {"Saturn", Core::tr("Saturn")},
        {"Uranus", Core::tr("Uranus")},
        {"Neptune", Core::tr("Neptune")},
        {"Pluto", Core::tr("Pluto")},
        {"Phobos", Core::tr("Phobos")},
        {"Deimos", Core::tr("Deimos")},
        {"Io", Core::tr("Io")},
        {"Europa", Core::tr("Europa")},
        {"Ganymede", Core::tr("Ganymede")},
        {"Callisto", Core::tr("Callisto")},
        {"Mimas", Core::tr("Mimas")},
        {"Enceladus", Core::tr("Enceladus")},
        {"Tethys", Core::tr("Tethys")},
        {"Dione", Core::tr("Dione")},
        {"Rhea", Core::tr("Rhea")},
        {"Titan", Core::tr("Titan")},
        {"Iapetus", Core::tr("Iapetus")},
        {"Miranda", Core::tr("Miranda")},
        {"Ariel", Core::tr("Ariel")},
        {"Umbriel", Core::tr("Umbriel")},
        {"Titania", Core::tr("Titania")},
        {"Oberon", Core::tr("Oberon")},
        {"Triton", Core::tr("Triton")},
        {"Charon", Core::tr("Charon")},
        {"Probe", Core::tr("Probe")},
        {"Comet", Core::tr("Comet")},
        {"Station", Core::tr("Station")},
    };
    const auto found = names.find(name);
    return found == names.end() ? name : found->second;
}

} // namespace orrery
