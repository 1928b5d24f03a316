#include "core/formats/naif_codes.h"

#include <cstdlib>
#include <vector>

namespace orrery {
namespace {

constexpr int firstAsteroid = 2'000'000, firstAsteroidOfHorizons = 20'000'000;

/// Each planet, and then its moons in the order of their numbers.
const std::vector<std::vector<std::string>>& naifSystems() {
    static const std::vector<std::vector<std::string>> all{
        {"Sun"},
        {"Mercury"},
        {"Venus"},
        {"Earth", "Moon"},
        {"Mars", "Phobos", "Deimos"},
        {"Jupiter", "Io", "Europa", "Ganymede", "Callisto", "Amalthea", "Himalia", "Elara", "Pasiphae", "Sinope",
         "Lysithea", "Carme", "Ananke", "Leda", "Thebe", "Adrastea", "Metis"},
        {"Saturn", "Mimas", "Enceladus", "Tethys", "Dione", "Rhea", "Titan", "Hyperion", "Iapetus", "Phoebe", "Janus",
         "Epimetheus", "Helene", "Telesto", "Calypso", "Atlas", "Prometheus", "Pandora", "Pan"},
        {"Uranus", "Ariel", "Umbriel", "Titania", "Oberon", "Miranda"},
        {"Neptune", "Triton", "Nereid", "Naiad", "Thalassa", "Despina", "Galatea", "Larissa", "Proteus"},
        {"Pluto", "Charon", "Nix", "Hydra", "Kerberos", "Styx"}};
    return all;
}

} // namespace

std::optional<int> naifCodeOf(const std::string& name) {
    for (int system = 0; system < std::ssize(naifSystems()); ++system)
        for (int member = 0; member < std::ssize(naifSystems()[system]); ++member)
            if (naifSystems()[system][member] == name)
                return system == 0 ? naifSun : 100 * system + (member == 0 ? 99 : member);
    char* end = nullptr;
    const long number = name.starts_with('(') ? std::strtol(name.c_str() + 1, &end, 10) : 0;
    return number > 0 && number < 1'000'000 && *end == ')' ? std::optional(firstAsteroid + static_cast<int>(number))
                                                           : std::nullopt;
}

std::string naifNameOf(int code) {
    if (code >= 0 && code <= naifSun)
        return naifSystems()[code % naifSun][0];
    if (isNaifPlanet(code))
        return naifSystems()[code / 100][0];
    if (code > 100 && code < 1000 && code % 100 > 0 && code % 100 < std::ssize(naifSystems()[code / 100]))
        return naifSystems()[code / 100][code % 100];
    for (const int first : {firstAsteroid, firstAsteroidOfHorizons})
        if (code > first && code < first + first / 2)
            return "(" + std::to_string(code - first) + ")";
    return {};
}

} // namespace orrery
