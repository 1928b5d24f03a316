#pragma once

#include "core/base/random.h"
#include "core/model/scenario.h"

#include <bit>

namespace orrery {

/// A running hash of values. Saved runs hold its results, so it must never change.
struct Hasher {
    std::uint64_t hash = stableHash("");

    void operator()(const std::string& text) { hash = stableHash(text, hash + 1); }
    void operator()(double number) {
        const auto bytes =
            std::bit_cast<std::array<char, sizeof number>>(number + 0.0); // turns -0 into 0, as saving does
        hash = stableHash({bytes.data(), bytes.size()}, hash);
    }
    void operator()(const Vec3& vector) {
        for (const double component : vector)
            (*this)(component);
    }
    void operator()(const Names& names) {
        for (const std::string& name : names)
            (*this)(name);
    }
    void operator()(const ClothState& cloth) {
        for (Index i = 0; i < cloth.particles.size(); ++i) {
            (*this)(cloth.particles[i].position);
            (*this)(cloth.particles[i].velocity);
        }
        (*this)(std::string(cloth.pinned.begin(), cloth.pinned.end()));
        (*this)(std::string(cloth.broken.begin(), cloth.broken.end()));
    }
};

} // namespace orrery
