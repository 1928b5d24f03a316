#pragma once

#include <vector>

namespace orrery {

/// A splitting method as data: drift by drifts[0], kick by kicks[0], and so on, ending with one more drift.
struct Scheme {
    std::vector<double> drifts;
    std::vector<double> kicks;
};

namespace schemes {
const Scheme& symplecticEuler();
const Scheme& leapfrog();
const Scheme& yoshida1990Order4();
const Scheme& yoshida1990Order6();
/// For a small perturbation ε of an exact drift. SABA-n has the error ε h^2n + ε² h² (Laskar and Robutel 2001).
const Scheme& laskarRobutel2001Saba2();
const Scheme& laskarRobutel2001Saba4();
const Scheme& laskarRobutel2001Sbab3();
const Scheme& laskarRobutel2001Sbab4();
/// Error ε h^10 + ε² h^6 + ε³ h^4.
const Scheme& blanes2013Aba1064();
} // namespace schemes

} // namespace orrery
