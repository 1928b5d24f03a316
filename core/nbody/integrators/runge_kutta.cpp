#include "core/nbody/integrators/runge_kutta.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

struct Tableau {
    /// Row i gives stage i + 1, and the last row the result.
    std::vector<std::vector<double>> rows;
    /// The difference from an embedded method, over all stages and the result. Empty for a fixed step.
    std::vector<double> error;
};

class RungeKutta final : public Stepper {
public:
    RungeKutta(const StepperSetup& setup, const Tableau& tableau)
        : Stepper(setup), m_tableau(&tableau), m_state(setup.state), m_tolerance(setup.tolerance) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<RungeKutta>(*this); }
    State state() const override { return m_state; }

    bool attempt(double step) override {
        const bool adaptive = !m_tableau->error.empty();
        m_slopes.resize(m_tableau->rows.size() + 1);
        m_rates.resize(forces().sumCount > 0 ? m_slopes.size() : 0);
        if (!m_hasFirstSlope || forces().hasTerms()) // whose time a resumed run must round in the same way
            slope(now(), m_state, m_sums, 0);
        State next;
        for (std::size_t stage = 1; stage <= m_tableau->rows.size(); ++stage) {
            next = m_state;
            addSlopes(next, m_tableau->rows[stage - 1], step);
            if (adaptive || stage < m_tableau->rows.size())
                slope(now() + step * std::reduce(m_tableau->rows[stage - 1].begin(), m_tableau->rows[stage - 1].end()),
                      next, sumsAfter(m_tableau->rows[stage - 1], step), stage);
        }
        m_hasFirstSlope = adaptive;
        m_evaluations += std::ssize(m_tableau->rows);
        if (adaptive && !judge(next, step))
            return false;
        m_sums = sumsAfter(m_tableau->rows.back(), step);
        m_clock.addSpan(step);
        std::swap(m_slopes.front(), m_slopes.back()); // the last stage of one step is the first of the next
        m_state = std::move(next);
        return true;
    }

private:
    TermSums sumsAfter(const std::vector<double>& weights, double step) const {
        TermSums sums = m_sums;
        for (std::size_t i = 0; i < weights.size() && !m_rates.empty(); ++i)
            sums += weights[i] * step * m_rates[i];
        return sums;
    }

    void slope(double time, const State& at, const TermSums& sums, std::size_t stage) {
        m_slopes[stage].position = at.velocity;
        forces().accelerate(forces().at(time).with(sums), at, m_slopes[stage].velocity,
                            m_rates.empty() ? nullptr : &m_rates[stage]);
    }

    void addSlopes(State& state, const std::vector<double>& weights, double step) const {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            if (weights[i] == 0)
                continue;
            state.position += weights[i] * step * m_slopes[i].position;
            state.velocity += weights[i] * step * m_slopes[i].velocity;
        }
    }

    /// The worst body's error, relative to its own value and, for one near zero, to the others'.
    double relativeError(const Vectors& error, const Vectors& value) const {
        const Scalars size = value.topRows(forces().gm.size()).rowwise().norm();
        return (error.topRows(size.size()).rowwise().norm().array() / (size.array() + 1e-3 * size.mean() + 1e-300))
            .maxCoeff();
    }

    /// The step control of Hairer, Nørsett and Wanner, section II.4.
    bool judge(const State& next, double step) {
        State error(next.size());
        addSlopes(error, m_tableau->error, step);
        const double ratio = !error.isFinite() ? 1e9
                                               : std::max(relativeError(error.position, next.position),
                                                          relativeError(error.velocity, next.velocity)) /
                                                     m_tolerance;
        m_wantedStep =
            std::min(std::abs(step) * std::clamp(0.9 * std::pow(ratio, -0.2), 0.2, 5.0), forces().longestStep());
        return ratio <= 1;
    }

    void transferState(const Archive& archive) override { archive.field("state", m_state); }

    const Tableau* m_tableau;
    State m_state;
    double m_tolerance;
    std::vector<State> m_slopes;
    std::vector<TermSums> m_rates;
    bool m_hasFirstSlope = false;
};

} // namespace

std::unique_ptr<Stepper> makeEuler(const StepperSetup& setup) {
    static const Tableau tableau{{{1}}, {}};
    return std::make_unique<RungeKutta>(setup, tableau);
}

std::unique_ptr<Stepper> makeKutta1901(const StepperSetup& setup) {
    static const Tableau tableau{{{0.5}, {0, 0.5}, {0, 0, 1}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}}, {}};
    return std::make_unique<RungeKutta>(setup, tableau);
}

std::unique_ptr<Stepper> makeDormandPrince1980(const StepperSetup& setup) {
    static const Tableau tableau{
        {{1.0 / 5},
         {3.0 / 40, 9.0 / 40},
         {44.0 / 45, -56.0 / 15, 32.0 / 9},
         {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
         {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
         {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}},
        {71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40}};
    return std::make_unique<RungeKutta>(setup, tableau);
}

} // namespace orrery
