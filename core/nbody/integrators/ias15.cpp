#include "core/nbody/integrators/ias15.h"

#include "core/nbody/integrators/quadrature.h"

#include <algorithm>

// Rein and Spiegel 2015. Within a step, the acceleration at the fraction s is a0 + b0 s + b1 s² + ... + b6 s⁷. The g
// are its divided differences on the Gauss-Radau nodes.

namespace orrery {
namespace {

constexpr int bCount = 7; // of the coefficients b in the series of the acceleration

template <class Real>
struct RadauTables {
    using Weights = Eigen::Matrix<Real, bCount, 1>;
    using Square = Eigen::Matrix<Real, bCount, bCount>;

    std::array<Real, bCount> node{};
    Square inverseGap = Square::Zero();                 // (k, j): 1 / (node k - node j)
    Square bFromG, gFromB;                              // b = g * bFromG
    Square binomial = Square::Zero();                   // (j, k): j + 1 choose k + 1
    std::array<Weights, bCount + 1> position, velocity; // the b's weights in the integrals to each node, and to 1

    // For the terms' sums, on the start and the nodes.
    std::array<double, bCount + 1> weight{};
    Eigen::Matrix<double, bCount + 1, bCount + 1> integrals;

    RadauTables() {
        constexpr std::array<long double, bCount + 1> h{
            0.0562625605369221464656521910318L, 0.180240691736892364987579942780L,
            0.352624717113169637373907769648L,  0.547153626330555383001448554766L,
            0.734210177215410531523210605558L,  0.885320946839095768090359771030L,
            0.977520613561287501891174488626L,  1};
        using Exact = Eigen::Matrix<long double, bCount, bCount>;
        Exact c = Exact::Identity(), d = Exact::Identity();
        for (int k = 0; k < bCount; ++k) {
            node[k] = static_cast<Real>(h[k]);
            for (int j = 0; j < k; ++j) {
                inverseGap(k, j) = static_cast<Real>(1 / (h[k] - h[j]));
                c(k, j) = (j > 0 ? c(k - 1, j - 1) : 0) - h[k - 1] * c(k - 1, j);
                d(k, j) = (j > 0 ? d(k - 1, j - 1) : 0) + h[j] * d(k - 1, j);
            }
            for (int j = 0; j <= k; ++j)
                binomial(k, j) = (j == 0 ? 1 : binomial(k, j - 1)) * (k + 1 - j) / (j + 1);
        }
        bFromG = c.cast<Real>();
        gFromB = d.cast<Real>();
        std::array<double, bCount + 1> points{};
        for (int n = 0; n <= bCount; ++n) {
            for (int k = 0; k < bCount; ++k) {
                velocity[n][k] = static_cast<Real>(std::pow(h[n], k + 2) / (k + 2));
                position[n][k] = static_cast<Real>(std::pow(h[n], k + 3) / ((k + 2) * (k + 3)));
            }
            const long double at = n == 0 ? 0 : h[n - 1]; // Abramowitz and Stegun 25.4.31
            points[n] = static_cast<double>(at);
            weight[n] = static_cast<double>((1 - at) / 64 / std::pow(legendrePolynomial(7, 2 * at - 1), 2));
        }
        integrals = integralsToNodes(points);
    }
};

struct ExtendedState {
    Eigen::Matrix<long double, Eigen::Dynamic, 3> position, velocity;
};

/// Newton's gravity in extended precision. The terms are small, so doubles do for them.
void accelerateExtended(const ForceModel& forces, const Moment& moment, const ExtendedState& state,
                        Eigen::Matrix<long double, Eigen::Dynamic, 3>& acceleration, TermSums* rates) {
    acceleration.setZero(state.position.rows(), 3);
    for (Index i = 0; i < forces.gm.size() && !forces.box; ++i) {
        for (Index j = 0; j < std::min(i, i < forces.massive ? forces.major : forces.massive); ++j) {
            const Eigen::Matrix<long double, 1, 3> r = state.position.row(j) - state.position.row(i);
            const long double r2 = r.squaredNorm() + static_cast<long double>(forces.softening) * forces.softening;
            const long double inverse3 = 1 / (r2 * std::sqrt(r2));
            acceleration.row(i) += forces.gm[j] * inverse3 * r;
            acceleration.row(j) -= forces.gm[i] * inverse3 * r;
        }
    }
    if (!forces.hasTerms())
        return;
    Vectors push;
    forces.evaluateTerms(moment, state.position.cast<double>(), state.velocity.cast<double>(),
                         acceleration.cast<double>(), push, rates);
    acceleration += push.cast<long double>();
}

template <class Real>
class Ias15 final : public Stepper {
    static constexpr bool isExtended = !std::is_same_v<Real, double>;
    using Motions = std::conditional_t<isExtended, ExtendedState, State>;
    using Points = Eigen::Matrix<Real, Eigen::Dynamic, 3>;
    using Column = Eigen::Matrix<Real, Eigen::Dynamic, 1>;
    using Series = Eigen::Matrix<Real, Eigen::Dynamic, bCount>; // one row per coordinate

public:
    explicit Ias15(const StepperSetup& setup)
        : Stepper(setup), m_last(Series::Zero(3 * setup.state.size(), bCount)),
          m_stepFactor(std::pow(5040 * setup.tolerance, 1.0 / 7)), m_coarsening(setup.coarsening) {
        m_state.position = setup.state.position.cast<Real>();
        m_state.velocity = setup.state.velocity.cast<Real>();
        m_lost.position = m_lost.velocity = Points::Zero(setup.state.size(), 3);
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Ias15>(*this); }

    State state() const override {
        State state;
        state.position = m_state.position.template cast<double>();
        state.velocity = m_state.velocity.template cast<double>();
        return state;
    }

    bool attempt(double span) override {
        const Real step = span;
        Points start;
        m_rates.resize(forces().sumCount > 0 ? bCount + 1 : 0);
        evaluate(0, 0, m_state, start);
        std::fill(m_rates.begin(), m_rates.end(), m_rates.empty() ? TermSums() : m_rates.front());
        Series b = predicted(span);
        converge(span, start, b);
        const double size = std::abs(span),
                     allowed = b.allFinite() ? size * m_stepFactor * shortestTimescale(start, b) : size / 16;
        m_wantedStep = std::min({allowed, 4 * size, forces().longestStep()});
        if (allowed < size / 4)
            return false;

        const Column dx = b.lazyProduct(radau().position[bCount]), dv = b.lazyProduct(radau().velocity[bCount]);
        for (Index i = 0; i < dx.size(); ++i) {
            addCompensated(m_state.position(i), m_lost.position(i),
                           step * (m_lost.velocity(i) + step * (start(i) / 2 + dx[i])));
            addCompensated(m_state.position(i), m_lost.position(i), step * m_state.velocity(i));
            addCompensated(m_state.velocity(i), m_lost.velocity(i), step * dv[i]);
            addCompensated(m_state.velocity(i), m_lost.velocity(i), m_coarsening.rounded(step * start(i)));
        }
        for (std::size_t n = 0; n < m_rates.size(); ++n)
            m_sums += span * radau().weight[n] * m_rates[n];
        m_clock.addSpan(span);
        m_last = std::move(b);
        m_lastStart = std::move(start);
        m_lastStep = span;
        return true;
    }

    StepSeries lastStep() const override {
        const double span = m_lastStep;
        Eigen::MatrixXd series(m_last.rows(), bCount + 3);
        series.col(1) = span * m_state.velocity.reshaped().template cast<double>();
        series.col(2) = span * span / 2 * m_lastStart.reshaped().template cast<double>();
        for (int k = 0; k < bCount; ++k)
            series.col(k + 3) = span * span / ((k + 2) * (k + 3)) * m_last.col(k).template cast<double>();
        for (int power = 2; power < bCount + 3; ++power) // the first two follow from where the step has ended
            series.col(1) -= power * series.col(power);
        series.col(0) =
            m_state.position.reshaped().template cast<double>() - series.rightCols(bCount + 2).rowwise().sum();
        return {span, std::move(series)};
    }

private:
    static const RadauTables<Real>& radau() {
        static const RadauTables<Real> tables;
        return tables;
    }

    /// `node` counts the start as 0.
    void evaluate(int node, double step, const Motions& at, Points& acceleration) {
        Moment moment = forces().at(node == 0 ? now() : now() + step * static_cast<double>(radau().node[node - 1]));
        TermSums sums;
        if (forces().sumCount > firstOwnSum) {
            sums = m_sums;
            for (int j = 0; j <= bCount && node > 0; ++j)
                sums += step * radau().integrals(node, j) * m_rates[j];
            moment = moment.with(sums);
        }
        TermSums* rates = m_rates.empty() ? nullptr : &m_rates[node];
        if constexpr (isExtended)
            accelerateExtended(forces(), moment, at, acceleration, rates);
        else
            forces().accelerate(moment, at, acceleration, rates);
        ++m_evaluations;
    }

    /// The last step's polynomial, carried on into this one.
    Series predicted(double step) const {
        if (m_lastStep == 0 || std::abs(step / m_lastStep) > 20)
            return Series::Zero(m_last.rows(), bCount);
        typename RadauTables<Real>::Square carry = radau().binomial;
        Real power = 1;
        for (int k = 0; k < bCount; ++k)
            carry.col(k) *= power *= step / m_lastStep;
        return m_last.lazyProduct(carry);
    }

    /// The bodies alone set the step, unless none accelerates. Their derivatives still change at such an equilibrium.
    Index judgedRows(const Points& start) const {
        return start.topRows(forces().gm.size()).isZero(0) ? start.rows() : forces().gm.size();
    }

    void converge(double step, const Points& start, Series& b) {
        Series g = b.lazyProduct(radau().gFromB);
        Motions at = m_state;
        Points acceleration;
        Column change(b.rows());
        const auto largestOfBodies = [&, count = judgedRows(start)](const Real* values) {
            return Eigen::Map<const Points>(values, start.rows(), 3).topRows(count).cwiseAbs().maxCoeff();
        };
        const Real roundOff = (isExtended ? 1e-19 : 1e-16) * largestOfBodies(start.data());
        Real previous = INFINITY;
        for (int iteration = 0; iteration < 12; ++iteration) {
            for (int n = 0; n < bCount; ++n) {
                stateAtNode(n, step, start, b, at);
                evaluate(n + 1, step, at, acceleration);
                change = (acceleration - start).reshaped() / radau().node[n];
                for (int j = 0; j < n; ++j)
                    change = (change - g.col(j)) * radau().inverseGap(n, j);
                change -= g.col(n);
                g.col(n) += change;
                for (int j = 0; j <= n; ++j)
                    b.col(j) += radau().bFromG(n, j) * change;
            }
            // Stop at round-off, or once the corrections no longer shrink.
            const Real error = largestOfBodies(change.data());
            if (!(error > roundOff) || (iteration > 1 && error >= previous))
                break;
            if (iteration > 0 && error * (error / previous) < roundOff)
                break;
            previous = error;
        }
    }

    void stateAtNode(int n, Real step, const Points& start, const Series& b, Motions& at) const {
        const Real s = radau().node[n];
        const auto flat = [](const Points& points) { return Eigen::Map<const Column>(points.data(), points.size()); };
        Eigen::Map<Column>(at.position.data(), b.rows()) =
            flat(m_state.position) +
            (flat(m_lost.position) + step * (s * flat(m_state.velocity) +
                                             step * (s * s / 2 * flat(start) + b.lazyProduct(radau().position[n]))));
        if (forces().hasTerms())
            Eigen::Map<Column>(at.velocity.data(), b.rows()) =
                flat(m_state.velocity) + step * (s * flat(start) + b.lazyProduct(radau().velocity[n]));
    }

    /// In steps, from the acceleration and its derivatives at the end of the step (Pham, Rein and Spiegel 2024).
    double shortestTimescale(const Points& start, const Series& b) const {
        const Index count = judgedRows(start), rows = start.rows();
        const auto noise = static_cast<double>(1e-22 * start.topRows(count).rowwise().squaredNorm().maxCoeff());
        // Where a term cancels gravity, what is left is no measure of the force.
        Vectors pull = Vectors::Zero(count, 3);
        if (forces().anyTerm(&ForceTerm::isConstraint) && count == forces().gm.size())
            forces().pull(state().position, pull);
        double shortest2 = INFINITY;
        for (Index i = 0; i < count; ++i) {
            Vec3 a = start.row(i).template cast<double>(), jerk = Vec3::Zero(), snap = Vec3::Zero(),
                 crackle = Vec3::Zero();
            for (int k = 0; k < bCount; ++k) {
                const Vec3 term =
                    Eigen::Matrix<Real, 3, 1>(b(i, k), b(rows + i, k), b(2 * rows + i, k)).template cast<double>();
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

    /// A run in extended precision serves a comparison, and is never saved.
    void transferState([[maybe_unused]] const Archive& archive) override {
        if constexpr (!isExtended) {
            archive.field("state", m_state);
            archive.field("lost", m_lost);
            archive.field("last", m_last);
            archive.field("last_step", m_lastStep);
        }
    }

    Motions m_state, m_lost;
    Series m_last;
    Points m_lastStart; // the acceleration
    std::vector<TermSums> m_rates;
    double m_lastStep = 0;
    double m_stepFactor;
    Coarsening m_coarsening;
};

} // namespace

std::unique_ptr<Stepper> makeIas15(const StepperSetup& setup) {
    return std::make_unique<Ias15<double>>(setup);
}

std::unique_ptr<Stepper> makeExtendedIas15(const StepperSetup& setup) {
    return std::make_unique<Ias15<long double>>(setup);
}

} // namespace orrery
