#pragma once

#include "core/base/resources.h"
#include "core/base/vectors.h"
#include "core/formats/csv.h"

#include <charconv>

namespace orrery {

/// Shows `visit` the cells of each row of a table in resources/sky.
template <class Visit>
void readSkyTable(const std::string& name, const Visit& visit) {
    readCsv(resource("resources/sky/" + name + ".csv"), ',', 1, [&](std::int64_t, std::span<const std::string> cells) {
        visit(cells);
        return true;
    });
}

/// NaN for an empty cell.
inline double figureIn(const std::string& cell) {
    double value = NAN;
    std::from_chars(cell.data(), cell.data() + cell.size(), value);
    return value;
}

/// A slow and smooth function, from the cubic through its values at four whole numbers. Those are remembered.
template <auto function>
auto interpolated(double x) {
    using Result = decltype(function(x));
    thread_local std::vector<std::pair<double, Result>> known(1024, {NAN, function(0)});
    const double whole = std::floor(x), s = x - whole;
    const auto at = [&](double node) -> const Result& {
        auto& [place, value] = known[static_cast<std::size_t>(static_cast<std::int64_t>(node)) % 1024];
        if (std::exchange(place, node) != node)
            value = function(node);
        return value;
    };
    return Result(s * (s - 1) / 6 * ((s + 1) * at(whole + 2) - (s - 2) * at(whole - 1)) +
                  (s + 1) * (s - 2) / 2 * ((s - 1) * at(whole) - s * at(whole + 1)));
}

} // namespace orrery
