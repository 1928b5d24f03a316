#pragma once

#include "core/fitting/arc.h"

namespace orrery {

/// An orbit as it is seen along one sightline: two angles, the inverse distance, and the rates of the three over the
/// distance (Bernstein and Khushalani 2000). The places on the sky are nearly linear in these, however short the arc.
/// Term numbers follow unchanged.
struct SkyCoordinates {
    SkyCoordinates(const Sightline& line, const PlanetTable& table);

    Scalars pointOf(Scalars coordinates) const;
    Scalars of(Scalars point) const;
    /// The derivatives of the point by the coordinates.
    Eigen::MatrixXd slopesAt(const Scalars& coordinates) const;

    Mat3 axes;
    Motion observer;
};

/// An orbit that has been fitted to some sightlines.
struct TrialOrbit {
    Scalars coordinates;
    /// By the sightlines' places in the whole arc.
    std::vector<bool> isRejected;
    std::vector<Miss> misses = {};
    LinearErrors errors = {};
    /// The mean of the squared residuals, each cut off at five standard deviations. Lower is better.
    double badness = INFINITY;
    bool hasConverged = false;

    /// The uncertainty of the distance, as a share of it.
    double looseness() const {
        return errors.degenerate.empty() ? std::sqrt(errors.covariance(2, 2)) / coordinates[2] : INFINITY;
    }
};

/// Differential correction of one body's orbit.
struct Correction {
    /// The orbit is given at the time of the sightline `reference`.
    Correction(OrbitModel orbits, std::span<const Sightline> arc, const Sightline& reference, Progress report);

    /// The least squares of the sightlines in `rows` that the trial does not reject. `misses` receives the last misses.
    SquaresProblem problemFor(const TrialOrbit& trial, Rows rows, std::vector<Miss>& misses) const;
    /// Fits, rejects outliers, and fits again until that changes nothing.
    TrialOrbit corrected(TrialOrbit trial, Rows rows, double tolerance) const;
    /// The velocity about the Sun, divided by the escape speed there.
    Vec3 shareOfEscape(const Scalars& point) const;

    OrbitModel model;
    std::span<const Sightline> lines;
    SkyCoordinates sky;
    Progress progress;
    /// What `progress` is told, so that it can cancel.
    double done = 0;
};

} // namespace orrery
