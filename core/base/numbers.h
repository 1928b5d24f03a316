#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orrery {

/// The shortest text that reads back to the same double, or with `digits` that many significant digits.
std::string formatNumber(double value, int digits = 0);

/// What a comma in a number is known to mean.
enum class Comma { unknown, decimal, grouping };

/// Reads the number at the front of `text`, and leaves the rest, trimmed, in `text`. Takes Fortran's D exponent, a
/// typographic minus and thousands in groups of three. Throws where "1,500" could mean two things.
std::optional<double> takeNumber(std::string_view& text, Comma comma = Comma::unknown);

/// The same, for a text that must be one number and no more.
std::optional<double> parseNumber(std::string_view text, Comma comma = Comma::unknown);

} // namespace orrery
