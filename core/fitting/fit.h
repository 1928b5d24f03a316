#pragma once

#include "core/base/error.h"
#include "core/fitting/observations.h"

#include <set>

namespace orrery {

/// A number that a fit may change. Its figures are in the scenario's units.
struct FitParameter {
    /// A path of --set, or "instruments.NAME.offset" or ".jitter".
    std::string key;
    Dimension dimension;
    double value = 0;
    /// NaN where the observations do not fix it, or the fit has not converged.
    double sigma = NAN;
    double low = -std::numeric_limits<double>::infinity(), high = std::numeric_limits<double>::infinity();
    /// Of a normal prior, which is absent while its sigma is infinite.
    double priorMean = 0, priorSigma = std::numeric_limits<double>::infinity();
};

/// The observations as a function of the parameters, for a sampler or an optimiser. Any thread may call it.
class FitModel {
public:
    virtual ~FitModel() = default;

    /// A column for each column of `points`, in units of the uncertainties. It is NaN where a point is no sound
    /// scenario.
    virtual Eigen::MatrixXd residuals(const Eigen::MatrixXd& points) const = 0;
    /// The sum of ln(2π σ²) over the residuals.
    virtual double normalisation(const Scalars& point) const = 0;
    /// The log-likelihood, and its gradient.
    virtual std::pair<double, Scalars> gradient(const Scalars& point) const = 0;

    /// Minus infinity where the residuals are NaN.
    double logLikelihood(const Scalars& point, const Scalars& residuals) const {
        return residuals.allFinite() ? -(residuals.squaredNorm() + normalisation(point)) / 2 : -INFINITY;
    }

    std::vector<FitParameter> parameters;
};

/// One observation beside the model.
struct FitResidual : Provenance {
    enum class Kind { astrometry, transit, velocity };
    enum class Status { used, rejected, leftOut, missed };
    /// One planet's part in a velocity, and where it is in its orbit, from 0 at its transit to 1.
    struct Share {
        std::string planet;
        double phase, velocity;
    };

    Kind kind = Kind::astrometry;
    Status status = Status::used;
    /// The body, and the station or instrument.
    std::string name, observer;
    double time = 0;
    /// On the sky, these are east and north: degrees for `observed`, and arcseconds for the others. A transit or a
    /// velocity has only the first of each. The residual is the observation less the model.
    std::array<double, 2> observed{NAN, NAN}, residual{NAN, NAN}, sigma{NAN, NAN};
    /// For a transit: how much later it was seen than a steady period would have it.
    double delay = NAN;
    std::vector<Share> shares = {};
};

/// What was found for one object, or for one planetary system.
struct FitOutcome {
    std::string name;
    Index observations = 0, rejected = 0;
    double chi2 = NAN;
    /// Arcseconds, for astrometry.
    double rms = NAN;
    std::vector<FitParameter> parameters;
    /// For astrometry: the time at which the parameters hold, and the elements about the Sun then.
    double epoch = NAN;
    std::vector<FitParameter> elements;
    /// False if the figures are no best fit.
    bool hasConverged = false;
    /// The keys that the observations do not fix.
    Names degenerate;
    /// If the arc does not fix an orbit, how many of the orbits that fit are saved with it.
    Index family = 0;
    Names warnings;
    /// Null if no orbit was found.
    std::shared_ptr<const FitModel> model;
};

struct FitRequest {
    /// Each is KEY, KEY=LOW:HIGH or KEY=MEAN~SIGMA. For astrometry, the keys are A1, A2 and A3.
    Names free;
    bool jitter = false;
    /// Places in the set of observations, from 0.
    std::set<Index> leftOut;
    /// The date at which a fitted orbit is given. By default it is amid the best weeks of observations.
    std::string epoch;
    /// Without this, transits and velocities are only compared with the scenario as it stands.
    bool solves = true;
};

struct FitResult {
    Scenario scenario;
    std::vector<FitOutcome> outcomes;
    /// One for each observation, in the order in which they were read.
    std::vector<FitResidual> residuals;
    Names notes;

    bool hasConverged() const { return std::ranges::all_of(outcomes, &FitOutcome::hasConverged); }
};

/// Transits and velocities need a scenario as their first guess. Astrometry takes one as its solar system, and without
/// one the precise solar system.
FitResult fit(const ObservationSet& observations, const Scenario* scenario, const FitRequest& request,
              const Progress& progress);

/// A fit as the command line and Python ask for it.
struct FitOptions {
    Names files, free;
    bool jitter = false;
    std::string leftOut, epoch;
    bool solves = true;
};
/// With no files, it repeats the fit that the scenario holds.
FitResult fit(const FitOptions& options, const Scenario* scenario, const Progress& progress);

/// Reads numbers of observations, which count from 1, and writes them.
std::set<Index> parseLeftOut(std::string numbers);
std::string leftOutText(const std::set<Index>& leftOut);

// The two kinds of fit.
FitResult fitOrbits(const std::vector<Astrometry>& observations, const Scenario& planets, const FitRequest& request,
                    const Progress& progress);
FitResult fitSignals(const std::vector<Signal>& observations, const Scenario& guess, const FitRequest& request,
                     const Progress& progress);

} // namespace orrery
