#pragma once

#include "core/base/units.h"
#include "core/model/value.h"

namespace orrery {

/// How well a body's orbit is known. It is about the values that the scenario has when it is run to `date`.
struct Covariance {
    /// Paths of --set, such as "bodies.Apophis.orbit.e".
    Names parameters;
    /// As `Scenario::dateAt` gives it.
    double date = 0;
    /// In `units`, which stay as they are when the scenario's change. Angles are degrees.
    Eigen::MatrixXd matrix;
    Units units;
    /// Where no normal distribution describes the orbits that fit: a row for each of some equally likely ones, with
    /// its offsets from the scenario's values. Otherwise it is empty.
    Eigen::MatrixXd samples;
};

} // namespace orrery
