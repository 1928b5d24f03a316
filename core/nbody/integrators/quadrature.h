#pragma once

#include <Eigen/Core>

#include <array>
#include <utility>

namespace orrery {

/// Legendre's polynomial, by Bonnet's recurrence. The C++ library of macOS has no std::legendre.
inline long double legendrePolynomial(int order, long double x) {
    long double before = 0, value = 1;
    for (int n = 1; n <= order; ++n)
        before = std::exchange(value, 2 * x * value - before - (x * value - before) / n);
    return value;
}

/// Entry (n, j) is the integral from 0 to node n of the polynomial that is 1 at node j and 0 at the others. It turns
/// rates at the nodes of a step into the changes up to each.
template <std::size_t Count>
Eigen::Matrix<double, Count, Count> integralsToNodes(const std::array<double, Count>& nodes) {
    Eigen::Matrix<double, Count, Count> integrals;
    for (std::size_t j = 0; j < Count; ++j) {
        std::array<long double, Count> powers{1}; // of that polynomial
        for (std::size_t m = 0; m < Count; ++m)
            for (std::size_t k = Count; m != j && k-- > 0;)
                powers[k] = ((k > 0 ? powers[k - 1] : 0) - nodes[m] * powers[k]) /
                            (static_cast<long double>(nodes[j]) - nodes[m]);
        for (std::size_t n = 0; n < Count; ++n) {
            long double sum = 0;
            for (std::size_t k = Count; k-- > 0;)
                sum = (sum + powers[k] / static_cast<long double>(k + 1)) * nodes[n];
            integrals(static_cast<Eigen::Index>(n), static_cast<Eigen::Index>(j)) = static_cast<double>(sum);
        }
    }
    return integrals;
}

} // namespace orrery
