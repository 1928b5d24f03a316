#include "core/nbody/integrators/schemes.h"

#include <cmath>
#include <numeric>

namespace orrery::schemes {
namespace {

/// A palindrome that sums to 1: `half`, then one or two equal entries that make up the rest, then `half` reversed.
std::vector<double> palindrome(const std::vector<double>& half, int middle) {
    std::vector<double> whole = half;
    whole.insert(whole.end(), middle, (1 - 2 * std::accumulate(half.begin(), half.end(), 0.0)) / middle);
    whole.insert(whole.end(), half.rbegin(), half.rend());
    return whole;
}

/// Leapfrog steps of the given lengths, one after another.
Scheme composition(const std::vector<double>& weights) {
    Scheme scheme{{0}, weights};
    for (const double weight : weights) {
        scheme.drifts.back() += weight / 2;
        scheme.drifts.push_back(weight / 2);
    }
    return scheme;
}

} // namespace

const Scheme& symplecticEuler() {
    static const Scheme scheme{{0, 1}, {1}};
    return scheme;
}

const Scheme& leapfrog() {
    static const Scheme scheme = composition({1});
    return scheme;
}

const Scheme& yoshida1990Order4() {
    static const Scheme scheme = composition(palindrome({1 / (2 - std::cbrt(2.0))}, 1));
    return scheme;
}

const Scheme& yoshida1990Order6() { // solution A
    static const Scheme scheme = composition(palindrome({0.784513610477560, 0.235573213359357, -1.17767998417887}, 1));
    return scheme;
}

// The kicks of SABA-n fall on the nodes of n-point Gauss-Legendre quadrature, with its weights.
const Scheme& laskarRobutel2001Saba2() {
    static const Scheme scheme{palindrome({0.5 - std::sqrt(3.0) / 6}, 1), {0.5, 0.5}};
    return scheme;
}

const Scheme& laskarRobutel2001Saba4() {
    static const double outer = std::sqrt(525 + 70 * std::sqrt(30.0)) / 70,
                        inner = std::sqrt(525 - 70 * std::sqrt(30.0)) / 70;
    static const Scheme scheme{palindrome({0.5 - outer, outer - inner}, 1),
                               palindrome({0.25 - std::sqrt(30.0) / 72}, 2)};
    return scheme;
}

// SBAB-n does the same with Gauss-Lobatto quadrature.
const Scheme& laskarRobutel2001Sbab3() {
    static const Scheme scheme{palindrome({0, 0.5 - std::sqrt(5.0) / 10}, 1), palindrome({1.0 / 12}, 2)};
    return scheme;
}

const Scheme& laskarRobutel2001Sbab4() {
    static const Scheme scheme{palindrome({0, 0.5 - std::sqrt(3.0 / 7) / 2}, 2), palindrome({0.05, 49.0 / 180}, 1)};
    return scheme;
}

const Scheme& blanes2013Aba1064() {
    static const Scheme scheme{
        palindrome({0.038094497422412195457, 0.14529871611691374929, 0.20762769572554125072, 0.43590970365152615922},
                   1),
        palindrome({0.095858880837075210611, 0.20444615314299878068, 0.21707034797899110171}, 2)};
    return scheme;
}

} // namespace orrery::schemes
