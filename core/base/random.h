#pragma once

#include "core/base/vectors.h"

#include <cstdint>
#include <random>
#include <string_view>

namespace orrery {

/// FNV-1a: the same in every build, which std::hash is not.
constexpr std::uint64_t stableHash(std::string_view bytes, std::uint64_t hash = 14695981039346656037ULL) {
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211ULL;
    return hash;
}

/// Seeded random numbers that are the same with every compiler. The standard library's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    Index below(Index count) { return static_cast<Index>(m_engine() % static_cast<std::uint64_t>(count)); }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(uniform(0, 2 * pi));
    }
    Vec3 direction() {
        const double z = uniform(-1, 1), angle = uniform(0, 2 * pi), ring = std::sqrt(1 - z * z);
        return {ring * std::cos(angle), ring * std::sin(angle), z};
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace orrery
