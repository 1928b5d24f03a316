#pragma once

#include "core/base/numbers.h"

#include <string>
#include <vector>

namespace orrery {

/// Powers of length, time and mass. An angle is kept apart, so that "3 deg" is no eccentricity.
struct Dimension {
    int length = 0, time = 0, mass = 0, angle = 0;
    bool operator==(const Dimension&) const = default;
};

namespace dimension {
inline constexpr Dimension none{}, length{1}, time{0, 1}, mass{0, 0, 1}, angle{0, 0, 0, 1}, speed{1, -1},
    acceleration{1, -2}, gm{3, -2}, force{1, -2, 1}, energy{2, -2, 1}, stiffness{0, -2, 1}, viscosity{0, -1, 1},
    density{-3, 0, 1}, volume{3}, momentum{1, -1, 1}, angularMomentum{2, -1, 1};
} // namespace dimension

namespace si {
inline constexpr double gravitationalConstant = 6.6743e-11; // CODATA 2018
inline constexpr double lightSpeed = 299792458;
inline constexpr double au = 149597870700;
inline constexpr double day = 86400;
inline constexpr double year = 365.25 * day;
inline constexpr double solarMass = 1.32712440041939e20 / gravitationalConstant; // from the GM of DE430
} // namespace si

/// A system of units. Its symbols are the canonical ones of `unitSymbols`.
struct Units {
    std::string length = "m", time = "s", mass = "kg";

    /// No dimensions, and G = 1.
    static Units nbody() { return {"", "", ""}; }
    static Units kilometres() { return {"km", "s", "kg"}; }
    static Units astronomical() { return {"au", "d", "Msun"}; }

    bool isDimensionless() const { return length.empty(); }
    /// The size in SI of this system's unit of `dimension`. Angles are degrees everywhere.
    double inSi(Dimension dimension) const;
    double gravitationalConstant() const;
    double lightSpeed() const { return si::lightSpeed / inSi(dimension::speed); }
    std::string symbol(Dimension dimension) const;
    bool operator==(const Units&) const = default;
};

/// The units that a system can have for length, time or mass, smallest first.
std::vector<std::string> unitSymbols(Dimension base);
std::string canonicalUnit(std::string_view spelling, Dimension base);

/// The size in SI of a unit such as "km/s", "km^3 s-2" or "N s/m". Throws if it does not measure `dimension`.
double parseUnit(std::string_view text, Dimension dimension);

/// Reads "1.5 au" as a number in `units`. A bare number is taken in `bare`, if given, and otherwise in `units`.
double parseQuantity(std::string_view text, Dimension dimension, const Units& units, Comma comma = Comma::unknown,
                     const Units* bare = nullptr);

/// A value in the unit that suits its size, such as 3.2 and "yr".
struct Reading {
    double value;
    std::string unit;
};
Reading readable(double value, Dimension dimension, const Units& units);
std::string formatQuantity(double value, Dimension dimension, const Units& units, int digits = 4);

} // namespace orrery
