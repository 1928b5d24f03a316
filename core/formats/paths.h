#pragma once

#include "core/orbits/elements.h"

namespace orrery {

/// What a path of --set, such as "bodies.Mars.orbit.a", leads to.
struct PathTarget {
    const PropertyInfo* property = nullptr;
    /// None for an element that the orbit lacks, and for the key of a generator whose bodies have moved since.
    std::optional<Value> value;
    /// Whether the path ends in one axis of a vector.
    bool isComponent = false;

    bool isNumeric() const {
        return property && (isComponent || property->kind == Kind::number || property->kind == Kind::integer);
    }
    double number() const { return value && isNumeric() ? std::get<double>(*value) : NAN; }
    /// Reads a number of this kind, which need not be within the property's range.
    double parseNumber(std::string_view text, const Scenario& scenario, Comma comma = Comma::unknown) const;
};

/// The property is null if there is no such path.
PathTarget followPath(const Scenario& scenario, std::string_view path);

} // namespace orrery
