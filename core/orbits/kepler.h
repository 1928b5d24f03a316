#pragma once

#include "core/base/vectors.h"

namespace orrery {

/// Stumpff's functions c0 to c3.
std::array<double, 4> stumpff(double z);

/// Moves along the conic about a mass `mu` = GM for the time `dt`. Right for every conic and any `dt`.
Motion keplerDrift(const Motion& start, double mu, double dt);

/// The period of a bound orbit; infinite otherwise.
double orbitalPeriod(const Motion& relative, double mu);

/// The size and shape of a conic, without its angles.
struct ConicShape {
    double eccentricity;
    double periapsis;
    double apoapsis;      // infinite if unbound
    double periapsisTime; // the time to turn one radian at periapsis
};
ConicShape conicShape(const Motion& relative, double mu);

} // namespace orrery
