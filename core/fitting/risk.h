#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

namespace orrery {

/// Figures are in the scenario's units.
struct CloseApproach {
    std::string target;
    double time, distance, speed;
    /// Of the distance, by the linear estimate.
    double sigma;
};

struct PossibleImpact {
    std::string target;
    double time, probability;
    /// "linear", or "sampled" where the linear estimate fails.
    std::string method;
    /// Degrees east and north, for a nearly certain one on the Earth.
    double longitude = NAN, latitude = NAN;
};

struct Risk {
    std::string body;
    /// Of the best orbit.
    std::vector<CloseApproach> approaches;
    std::vector<PossibleImpact> impacts;
    Names notes;
};

struct RiskRequest {
    double until;
    /// By default, the last one that has a covariance.
    std::string body = {};
    /// Above the Earth's ellipsoid, where an impact is timed. By default it is 100 km.
    std::optional<double> height = {};
    /// How many orbits search for passes that the best one does not make.
    Index clones = 200;
};

/// A bare number is km.
double parseHeight(std::string_view text, const Units& units);

/// From the date of the body's covariance on.
Risk riskOf(const Scenario& scenario, const RiskRequest& request, const Progress& progress);

} // namespace orrery
