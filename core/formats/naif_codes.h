#pragma once

#include <optional>
#include <string>

// The numbers by which SPICE knows bodies.

namespace orrery {

/// That of the Sun, a planet, a well-known moon, or an asteroid whose name starts with its number in brackets.
std::optional<int> naifCodeOf(const std::string& name);
/// The same the other way round; a barycentre has its planet's name. Empty for any other code.
std::string naifNameOf(int code);

inline constexpr int naifSun = 10;
inline bool isNaifPlanet(int code) {
    return code > 100 && code < 1000 && code % 100 == 99;
}

} // namespace orrery
