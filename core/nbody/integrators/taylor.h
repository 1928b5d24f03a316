#pragma once

#include "core/nbody/integrators/stepper.h"
#include "core/nbody/integrators/taylor_kernels.h"

namespace orrery {

/// The terms that are left out err in the same direction in every orbit. They must lie far below the rounding, which
/// does not, or the energy drifts (Brouwer 1937).
inline constexpr double taylorTolerance = 2e-20;
/// It keeps a series for every pair of bodies.
inline constexpr Index mostTaylorPairs = 100'000;

Index attractingPairs(const ForceModel& forces);
/// About the nanoseconds of one series for so many pairs, and of one step.
double taylorExpansionCost(double pairs);
double taylorStepCost(const ForceModel& forces);

/// Taylor's series of the motion, to a high order. Newton's gravity is differentiated exactly. The other terms enter as
/// a polynomial through their values at the Gauss nodes of the step, which is iterated.
class TaylorFlow {
public:
    /// `forces` must outlive it.
    TaylorFlow(const ForceModel& forces, int order, double tolerance);

    /// `step` is a guess of the size that it will want.
    void start(const State& state, double time, double step);
    double wantedStep();
    bool attempt(double step);
    void copyState(State& state) const;
    void transfer(const Archive& archive);

    TermSums sums;
    std::int64_t evaluations = 0;
    Coarsening coarsening;

private:
    struct Pairs;

    double* column(int which, Index layer = 0) { return m_motion.data() + 3 * (6 * layer + which) * m_stride; }
    TaylorSeries series(Index layer, const double* forcing = nullptr) {
        return {m_series.data() + 3 * (m_order + 1) * m_stride * layer, m_order, m_scale, column(2, layer), forcing};
    }
    double expand(const std::vector<Eigen::MatrixXd>& forcing);
    void sampleTerms(double step, std::vector<Eigen::MatrixXd>& values, Eigen::MatrixXd& rates);
    bool includeTerms(double step);

    const ForceModel* m_forces;
    std::shared_ptr<const Pairs> m_pairs;
    int m_order;
    double m_tolerance;
    Index m_count, m_stride, m_layers;
    /// For each layer: positions and velocities, what each has lost to rounding, and scratch space for two more.
    std::vector<double> m_motion;
    std::vector<double> m_series;
    StepClock m_clock{0};
    double m_scale = 1;     // the series' unit of time, a power of two
    double m_reach = 0;     // how far Newton's series holds; 0 until it is expanded
    double m_termsStep = 0; // how far the terms' polynomial is expected to
};

std::unique_ptr<Stepper> makeTaylor(const StepperSetup& setup);

} // namespace orrery
