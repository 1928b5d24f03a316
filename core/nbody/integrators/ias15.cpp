#include "core/nbody/integrators/ias15.h"

#include <algorithm>

// Within a step, the acceleration at the fraction s is a0 + b0 s + b1 s² + ... + b6 s⁷. The g are its divided
// differences on the Gauss-Radau nodes.

namespace orrery {
namespace {

constexpr int terms = 7;
using Series = Eigen::Matrix<double, Eigen::Dynamic, terms>; // one row per coordinate
using Weights = Eigen::Matrix<double, terms, 1>;
using Square = Eigen::Matrix<double, terms, terms>;

struct RadauTables {
    std::array<double, terms> node{};
    Square inverseGap = Square::Zero();                // (k, j): 1 / (node k - node j)
    Square bFromG, gFromB;                             // b = g * bFromG
    Square binomial = Square::Zero();                  // (j, k): j + 1 choose k + 1
    std::array<Weights, terms + 1> position, velocity; // the b's weights in the integrals to each node, and to 1

    std::array<double, terms + 1> weight{}; // of the quadrature on the start and the nodes

    RadauTables() {
        constexpr std::array<long double, terms + 1> h{
            0.0562625605369221464656521910318L, 0.180240691736892364987579942780L,
            0.352624717113169637373907769648L,  0.547153626330555383001448554766L,
            0.734210177215410531523210605558L,  0.885320946839095768090359771030L,
            0.977520613561287501891174488626L,  1};
        using Exact = Eigen::Matrix<long double, terms, terms>;
        Exact c = Exact::Identity(), d = Exact::Identity();
        for (int k = 0; k < terms; ++k) {
            node[k] = static_cast<double>(h[k]);
            for (int j = 0; j < k; ++j) {
                inverseGap(k, j) = static_cast<double>(1 / (h[k] - h[j]));
                c(k, j) = (j > 0 ? c(k - 1, j - 1) : 0) - h[k - 1] * c(k - 1, j);
                d(k, j) = (j > 0 ? d(k - 1, j - 1) : 0) + h[j] * d(k - 1, j);
            }
            for (int j = 0; j <= k; ++j)
                binomial(k, j) = (j == 0 ? 1 : binomial(k, j - 1)) * (k + 1 - j) / (j + 1);
        }
        bFromG = c.cast<double>();
        gFromB = d.cast<double>();
        for (int n = 0; n <= terms; ++n) {
            for (int k = 0; k < terms; ++k) {
                velocity[n][k] = static_cast<double>(std::pow(h[n], k + 2) / (k + 2));
                position[n][k] = static_cast<double>(std::pow(h[n], k + 3) / ((k + 2) * (k + 3)));
            }
        }
        for (int n = 0; n <= terms; ++n) { // Abramowitz and Stegun 25.4.31
            const long double at = n == 0 ? 0 : h[n - 1];
            weight[n] = static_cast<double>((1 - at) / 64 / std::pow(std::legendre(7, 2 * at - 1), 2));
        }
    }
};

const RadauTables& radau() {
    static const RadauTables tables;
    return tables;
}

class Ias15 final : public Stepper {
public:
    explicit Ias15(const StepperSetup& setup)
        : Stepper(setup), m_state(setup.state), m_lost(m_state.size()), m_last(Series::Zero(3 * m_state.size(), terms)),
          m_stepFactor(std::pow(5040 * setup.tolerance, 1.0 / 7)), m_coarsening(setup.coarsening) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Ias15>(*this); }
    State state() const override { return m_state; }

    bool attempt(double step) override {
        Vectors start;
        m_rates.resize(forces().sumCount > 0 ? terms + 1 : 0);
        evaluate(0, 0, m_state, start);
        Series b = predicted(step);
        converge(step, start, b);
        const double size = std::abs(step),
                     allowed = b.allFinite() ? size * m_stepFactor * shortestTimescale(start, b) : size / 16;
        m_wantedStep = std::min({allowed, 4 * size, forces().longestStep()});
        if (allowed < size / 4)
            return false;

        const Scalars dx = b * radau().position[terms], dv = b * radau().velocity[terms];
        for (Index i = 0; i < dx.size(); ++i) {
            addCompensated(m_state.position(i), m_lost.position(i),
                           step * (m_lost.velocity(i) + step * (start(i) / 2 + dx[i])));
            addCompensated(m_state.position(i), m_lost.position(i), step * m_state.velocity(i));
            addCompensated(m_state.velocity(i), m_lost.velocity(i), step * dv[i]);
            addCompensated(m_state.velocity(i), m_lost.velocity(i), m_coarsening.rounded(step * start(i)));
        }
        for (std::size_t n = 0; n < m_rates.size(); ++n)
            m_sums += step * radau().weight[n] * m_rates[n];
        m_clock.addSpan(step);
        m_last = std::move(b);
        m_lastStep = step;
        return true;
    }

private:
    void evaluate(int node, double elapsed, const State& at, Vectors& acceleration) {
        forces().accelerate(now() + elapsed, at, acceleration, m_rates.empty() ? nullptr : &m_rates[node]);
        ++m_evaluations;
    }

    /// The last step's polynomial, carried on into this one.
    Series predicted(double step) const {
        if (m_lastStep == 0 || std::abs(step / m_lastStep) > 20)
            return Series::Zero(m_last.rows(), terms);
        Square carry = radau().binomial;
        double power = 1;
        for (int k = 0; k < terms; ++k)
            carry.col(k) *= power *= step / m_lastStep;
        return m_last.lazyProduct(carry);
    }

    void converge(double step, const Vectors& start, Series& b) {
        Series g = b.lazyProduct(radau().gFromB);
        State at = m_state;
        Vectors acceleration;
        Scalars change(b.rows());
        const double scale = start.cwiseAbs().maxCoeff();
        double previous = INFINITY;
        for (int iteration = 0; iteration < 12; ++iteration) {
            for (int n = 0; n < terms; ++n) {
                stateAtNode(n, step, start, b, at);
                evaluate(n + 1, step * radau().node[n], at, acceleration);
                change = (acceleration - start).reshaped() / radau().node[n];
                for (int j = 0; j < n; ++j)
                    change = (change - g.col(j)) * radau().inverseGap(n, j);
                change -= g.col(n);
                g.col(n) += change;
                for (int j = 0; j <= n; ++j)
                    b.col(j) += radau().bFromG(n, j) * change;
            }
            // Stop at round-off, or once the corrections no longer shrink.
            const double error = change.cwiseAbs().maxCoeff();
            if (!(error > 1e-16 * scale) || (iteration > 1 && error >= previous))
                break;
            if (iteration > 0 && error * (error / previous) < 1e-16 * scale)
                break;
            previous = error;
        }
    }

    void stateAtNode(int n, double step, const Vectors& start, const Series& b, State& at) const {
        const double s = radau().node[n];
        const auto flat = [](auto& vectors) {
            return Eigen::Map<std::conditional_t<std::is_const_v<std::remove_reference_t<decltype(vectors)>>,
                                                 const Scalars, Scalars>>(vectors.data(), vectors.size());
        };
        flat(at.position) =
            flat(m_state.position) +
            (flat(m_lost.position) + step * (s * flat(m_state.velocity) +
                                             step * (s * s / 2 * flat(start) + b.lazyProduct(radau().position[n]))));
        if (forces().hasTerms())
            flat(at.velocity) = flat(m_state.velocity) + step * (s * flat(start) + b.lazyProduct(radau().velocity[n]));
    }

    /// In steps, from the acceleration and its derivatives at the end of the step.
    double shortestTimescale(const Vectors& start, const Series& b) const {
        const Index count = m_state.size();
        const double noise = 1e-22 * start.rowwise().squaredNorm().maxCoeff();
        // Where a term cancels gravity, what is left is no measure of the force.
        Vectors pull = Vectors::Zero(count, 3);
        if (forces().anyTerm(&ForceTerm::isConstraint))
            forces().pull(m_state.position, pull);
        double shortest2 = INFINITY;
        for (Index i = 0; i < count; ++i) {
            Vec3 a = start.row(i), jerk = Vec3::Zero(), snap = Vec3::Zero(), crackle = Vec3::Zero();
            for (int k = 0; k < terms; ++k) {
                const Vec3 term(b(i, k), b(count + i, k), b(2 * count + i, k));
                a += term;
                jerk += (k + 1) * term;
                snap += (k + 1) * k * term;
                crackle += (k + 1) * k * (k - 1) * term;
            }
            if (a.squaredNorm() + jerk.squaredNorm() <= noise)
                continue; // a body on which the others' pulls cancel
            const double middle = jerk.squaredNorm() + std::sqrt(a.squaredNorm()) * snap.norm();
            // Where a pull passes through zero the first estimate does too, and Aarseth's takes over.
            const double aarseth = middle / (4 * (jerk.norm() * crackle.norm() + snap.squaredNorm()));
            if (middle > 0)
                shortest2 =
                    std::min(shortest2, std::max(2 * (a.squaredNorm() + pull.row(i).squaredNorm()) / middle, aarseth));
        }
        return std::sqrt(shortest2);
    }

    void transferState(const Archive& archive) override {
        archive.field("state", m_state);
        archive.field("lost", m_lost);
        archive.field("last", m_last);
        archive.field("last_step", m_lastStep);
    }

    State m_state, m_lost;
    Series m_last;
    std::vector<TermSums> m_rates;
    double m_lastStep = 0;
    double m_stepFactor;
    Coarsening m_coarsening;
};

} // namespace

std::unique_ptr<Stepper> makeIas15(const StepperSetup& setup) {
    return std::make_unique<Ias15>(setup);
}

} // namespace orrery
