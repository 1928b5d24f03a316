#pragma once

#include "core/fitting/fit.h"
#include "core/fitting/least_squares.h"
#include "core/fitting/signal_observer.h"

namespace orrery {

/// Transit times and radial velocities, by the scenario's own forces. The parameters are the free keys, then each
/// instrument's offset, and then, if they are asked for, its jitter. The residuals end with those of the priors.
class SignalModel final : public FitModel {
public:
    SignalModel(std::vector<Signal> observations, Scenario guess, const FitRequest& request);

    Eigen::MatrixXd residuals(const Eigen::MatrixXd& points) const override;
    double normalisation(const Scalars& point) const override;
    std::pair<double, Scalars> gradient(const Scalars& point) const override;

    /// The jitters' columns are 0.
    Linearisation linearised(const Scalars& point, bool withJacobian) const;
    /// A row for each observation. Throws if the point is no sound scenario.
    std::vector<FitResidual> compared(const Scalars& point) const;
    Scenario scenarioAt(const Scalars& point) const;
    /// Chooses the longest step that gives every observation to a hundredth of its uncertainty. False if the step in
    /// use does that already.
    bool chooseStep(const Scalars& point, const Progress& progress);

    Scalars values() const;
    Index keyCount() const { return std::ssize(m_nudges); }
    /// The change of a key that would move an orbit by its own size, or is far more than the key itself.
    double scaleOf(Index key) const { return 1e5 * m_nudges[key]; }
    const Names& instruments() const { return m_instruments; }
    bool hasJitters() const { return std::ssize(parameters) > keyCount() + std::ssize(m_instruments); }

private:
    using Measurement = SignalObserver::Measurement;
    using Reading = SignalObserver::Reading;

    struct Varied {
        std::shared_ptr<const System> system;
        State start;
    };
    /// Called at each stop, with the number of the system, its state and its path.
    using Visit = std::function<void(std::size_t system, const Stop&, const State&, const SignalPath&)>;

    std::shared_ptr<const OrderedBodies> bodiesAt(const Scalars& point) const;
    std::optional<Varied> variedAt(const Scalars& point, const std::shared_ptr<const OrderedBodies>& bodies) const;
    void fly(std::span<const Varied> systems, const Visit& visit) const;
    SignalObserver observerOf(const OrderedBodies& bodies) const {
        return {m_observations, m_stepping.timescale, bodies};
    }
    static Varied plain(const std::shared_ptr<const OrderedBodies>& bodies);
    double offsetOf(const Measurement& one, const Scalars& point) const;
    double sigmaOf(const Measurement& one, const Scalars& point) const;
    Scalars residualsOf(const std::vector<Reading>& readings, const Scalars& point) const;
    Eigen::MatrixXd slopesByOffsetsAndPriors(const Scalars& point) const;

    Scenario m_guess;
    std::vector<Measurement> m_observations;
    /// The places of those that are not left out, and of the parameters that have priors.
    std::vector<Index> m_used, m_priors;
    Names m_instruments;
    std::vector<double> m_nudges;
    std::vector<Index> m_order;
    std::vector<Primary> m_primaries;
    Stepping m_stepping;
    Stops m_stops;
};

} // namespace orrery
