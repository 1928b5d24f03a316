#include "core/nbody/integrators/taylor.h"

#include "core/nbody/integrators/quadrature.h"

namespace orrery {
namespace {

/// Gauss-Legendre quadrature on [0, 1], and the polynomial through its nodes.
struct Collocation {
    using Square = Eigen::Matrix<double, forcingTerms, forcingTerms>;

    std::array<double, forcingTerms> node{}, weight{};
    /// Values go to powers by way of Legendre's polynomials, which keeps the rounding small.
    Square toLegendre, toPowers = Square::Zero(), integrals;

    Collocation() {
        constexpr std::array<long double, 4> roots{0.9602898564975362316835609L, 0.7966664774136267395915539L,
                                                   0.5255324099163289858177390L, 0.1834346424956498049394761L};
        for (int n = 0; n < forcingTerms; ++n) {
            const long double x = n < 4 ? -roots[n] : roots[7 - n],
                              w = (1 - x * x) / std::pow(8 * legendrePolynomial(7, x), 2);
            node[n] = static_cast<double>((1 + x) / 2);
            weight[n] = static_cast<double>(w);
            for (int k = 0; k < forcingTerms; ++k)
                toLegendre(n, k) = static_cast<double>((2 * k + 1) * w * legendrePolynomial(k, x));
            toPowers(n, 0) = n % 2 == 0 ? 1 : -1;
            for (int k = 1; k <= n; ++k)
                toPowers(n, k) = -toPowers(n, k - 1) * (n - k + 1) * (n + k) / (k * k);
        }
        integrals = integralsToNodes(node);
    }
};

const Collocation& gauss() {
    static const Collocation collocation;
    return collocation;
}

double powerOfTwoNear(double size) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) & 0x7ff0000000000000);
}

class Taylor final : public Stepper {
public:
    explicit Taylor(const StepperSetup& setup) : Stepper(setup), m_flow(forces(), highestTaylorOrder, setup.tolerance) {
        m_flow.coarsening = setup.coarsening;
        m_flow.sums = m_sums;
        m_flow.start(setup.state, setup.time, setup.step);
        m_wantedStep = std::min(setup.step, m_flow.wantedStep());
    }

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Taylor>(*this); }

    State state() const override {
        State state(forces().gm.size() * forces().layers());
        m_flow.copyState(state);
        return state;
    }

    bool attempt(double step) override {
        const bool taken = m_flow.attempt(step);
        m_wantedStep = std::min(m_flow.wantedStep(), 1e3 * std::max(m_wantedStep, std::abs(step)));
        m_evaluations += std::exchange(m_flow.evaluations, 0);
        if (m_sums.size() > 0)
            m_sums = m_flow.sums;
        return taken;
    }

private:
    void transferState(const Archive& archive) override {
        m_flow.transfer(archive.section("flow"));
        m_flow.sums = m_sums;
    }

    TaylorFlow m_flow;
};

} // namespace

struct TaylorFlow::Pairs {
    std::vector<std::int32_t> first, second;
    std::vector<double> toBodies, toPairs;
    TaylorPairs view;

    explicit Pairs(const ForceModel& forces) {
        const Index bodies = forces.gm.size(), count = attractingPairs(forces), width = padded(count);
        first.reserve(width);
        second.reserve(width);
        for (Index i = 0; i < forces.massive; ++i) {
            for (Index j = i < forces.major ? i + 1 : forces.massive; j < bodies; ++j) {
                first.push_back(static_cast<std::int32_t>(i));
                second.push_back(static_cast<std::int32_t>(j));
            }
        }
        first.resize(width, 0); // spare lanes repeat a pair
        second.resize(width, count > 0 ? second[0] : 0);
        if (bodies <= mostDenseBodies) {
            toBodies.assign(count * padded(bodies), 0);
            toPairs.assign(bodies * width, 0);
        }
        for (Index p = 0; p < width && bodies <= mostDenseBodies; ++p) {
            toPairs[first[p] * width + p] = -1;
            toPairs[second[p] * width + p] = 1;
            if (p >= count)
                continue;
            toBodies[p * padded(bodies) + first[p]] = forces.gm[second[p]];
            toBodies[p * padded(bodies) + second[p]] = -forces.gm[first[p]];
        }
        view = {
            bodies,          count,         first.data(), second.data(), forces.gm.data(), squared(forces.softening),
            toBodies.data(), toPairs.data()};
    }
};

Index attractingPairs(const ForceModel& forces) {
    const Index minor = forces.massive - forces.major;
    return forces.massive * (2 * forces.gm.size() - forces.massive - 1) / 2 - minor * (minor - 1) / 2;
}

double taylorExpansionCost(double pairs) {
    return 300 + 150 * pairs * std::sqrt(1 + pairs / 500); // many series outgrow the caches
}

double taylorStepCost(const ForceModel& forces) {
    const double expansion = taylorExpansionCost(static_cast<double>(attractingPairs(forces)));
    return forces.hasTerms() ? 3 * expansion + 2 * forcingTerms * (forces.pullCost() + forces.termsCost() + 200)
                             : expansion;
}

TaylorFlow::TaylorFlow(const ForceModel& forces, int order, double tolerance)
    : sums(TermSums::Zero(forces.sumCount * forces.layers())), m_forces(&forces),
      m_pairs(std::make_shared<Pairs>(forces)), m_order(order), m_tolerance(tolerance), m_count(forces.gm.size()),
      m_stride(padded(m_count)), m_layers(forces.layers()), m_motion(18 * m_stride * m_layers, 0),
      m_series(3 * (order + 1) * m_stride * m_layers, 0) {}

void TaylorFlow::start(const State& state, double time, double step) {
    std::ranges::fill(m_motion, 0);
    for (Index layer = 0; layer < m_layers; ++layer) {
        for (Index axis = 0; axis < 3; ++axis) {
            std::copy_n(&state.position(layer * m_count, axis), m_count, column(0, layer) + axis * m_stride);
            std::copy_n(&state.velocity(layer * m_count, axis), m_count, column(1, layer) + axis * m_stride);
        }
    }
    m_clock = StepClock(time);
    m_scale = powerOfTwoNear(m_termsStep = step);
    m_reach = 0;
}

void TaylorFlow::copyState(State& state) const {
    for (Index layer = 0; layer < m_layers; ++layer) {
        const double* motion = m_motion.data() + 18 * layer * m_stride;
        for (Index axis = 0; axis < 3; ++axis) {
            std::copy_n(motion + axis * m_stride, m_count, &state.position(layer * m_count, axis));
            std::copy_n(motion + (3 + axis) * m_stride, m_count, &state.velocity(layer * m_count, axis));
        }
    }
}

/// Returns the step at which the last two terms fall to the tolerance. `forcing` is empty, or has each layer's.
double TaylorFlow::expand(const std::vector<Eigen::MatrixXd>& forcing) {
    thread_local std::vector<double> scratch; // nothing below lets this thread take up other work
    scratch.resize(std::max<std::size_t>(scratch.size(), taylorScratch(m_pairs->view.count, m_layers > 1)));
    const auto started = [&](Index layer) {
        const TaylorSeries one = series(layer, forcing.empty() ? nullptr : forcing[layer].data());
        for (Index i = 0; i < 3 * m_stride; ++i) {
            one.coefficients[i] = column(0, layer)[i];
            one.coefficients[3 * m_stride + i] = m_scale * column(1, layer)[i];
        }
        return one;
    };
    double beforeLast = 0;
    const double last = expandGravity(m_pairs->view, started(0), scratch.data(), beforeLast);
    for (Index layer = 1; const ForceVariation& variation : m_forces->variations)
        expandVariation(m_pairs->view, started(layer++), variation.gm.size() > 0 ? variation.gm.data() : nullptr,
                        variation.softening2, scratch.data());
    ++evaluations;
    const double limit = m_tolerance * m_tolerance, reach = std::pow(limit / last, 0.5 / m_order);
    // The last term may vanish by symmetry, so the one before it is held to a bound too.
    const double other = beforeLast > 64 * reach * reach * last || last == 0
                             ? std::pow(64 * limit / beforeLast, 0.5 / (m_order - 1))
                             : reach;
    return m_scale * std::min(reach, other);
}

double TaylorFlow::wantedStep() {
    for (int attempt = 0; m_reach == 0 && attempt < 12; ++attempt) {
        m_reach = expand({});
        if (m_reach > 1e-4 * m_scale)
            break;
        m_scale = powerOfTwoNear(m_reach > 0 ? m_reach : 1e-6 * m_scale); // so that no coefficient overflows
        m_reach = 0;
    }
    const double reach = std::min(m_reach, 1e6 * m_scale); // the coefficients may have underflowed
    return m_forces->hasTerms() ? std::min({reach, m_termsStep, m_forces->longestStep()}) : reach;
}

/// The terms along the present series, and the rates of their sums, in a column for each node. The sums at the nodes
/// follow from the rates that are passed in.
void TaylorFlow::sampleTerms(double step, std::vector<Eigen::MatrixXd>& values, Eigen::MatrixXd& rates) {
    State at(m_count * m_layers);
    Vectors pull, push;
    TermSums sumsThere, ratesThere;
    for (int n = 0; n < forcingTerms; ++n) {
        const double elapsed = gauss().node[n] * step;
        for (Index layer = 0; layer < m_layers; ++layer) {
            sumSeries(series(layer), m_count, elapsed / m_scale, column(4, layer), column(5, layer));
            const auto part = [&](int which) {
                return Eigen::Map<Vectors>(column(which, layer), m_stride, 3).topRows(m_count);
            };
            at.position.middleRows(layer * m_count, m_count) = part(0) + (elapsed * part(1) + part(4));
            at.velocity.middleRows(layer * m_count, m_count) = part(1) + part(5);
        }
        if (m_forces->anyTerm(&ForceTerm::usesPull))
            m_forces->pull(at.position, pull);
        if (m_forces->sumCount > firstOwnSum)
            sumsThere = sums + step * rates.lazyProduct(gauss().integrals.row(n).transpose());
        m_forces->evaluateTerms(m_forces->at(m_clock.time(0) + elapsed).with(sumsThere), at.position, at.velocity, pull,
                                push, &ratesThere);
        for (Index layer = 0; layer < m_layers; ++layer)
            Eigen::Map<Vectors>(values[layer].col(n).data(), m_stride, 3).topRows(m_count) =
                push.middleRows(layer * m_count, m_count);
        rates.col(n) = ratesThere;
    }
    evaluations += forcingTerms;
}

/// Leaves the series with the terms in it, and says whether it then holds over `step`.
bool TaylorFlow::includeTerms(double step) {
    const double size = std::abs(step), tolerance = std::max(m_tolerance, 1e-16); // the terms are only so exact
    std::vector<Eigen::MatrixXd> layers(m_layers, Eigen::MatrixXd::Zero(3 * m_stride, forcingTerms)), forcing(m_layers);
    const Eigen::MatrixXd& values = layers.front();
    Eigen::MatrixXd before = values, legendre, rates = Eigen::MatrixXd::Zero(sums.size(), forcingTerms);
    const auto byBody = [&](const Eigen::MatrixXd& of) -> Eigen::ArrayXd {
        return of.cwiseAbs().rowwise().maxCoeff().reshaped(m_stride, 3).rowwise().maxCoeff();
    };
    Eigen::ArrayXd speed; // what each body's error in velocity is measured against
    double reach = m_reach, lastChange = 0;
    bool converged = false;
    m_reach = 0;
    for (int pass = 0; pass < 16 && !converged; ++pass) {
        sampleTerms(step, layers, rates);
        if (pass == 0) {
            speed = Eigen::Map<Vectors>(column(1), m_stride, 3).rowwise().norm().array() + size * byBody(values) +
                    Eigen::Map<Vectors>(column(5), m_stride, 3).rowwise().norm().array() + 1e-300;
        }
        const double change = (size * byBody(values - before) / speed).maxCoeff<Eigen::PropagateNaN>();
        legendre = values.lazyProduct(gauss().toLegendre);
        const bool stalled = pass > 2 && change >= lastChange / 2;
        // The derivative of a term may be large where the term itself is 0, and takes two passes.
        if ((change <= tolerance && (m_layers == 1 || pass > 1)) || (stalled && change > 0) || std::isnan(change)) {
            converged = change < std::max(tolerance, 1e-11); // noise in the terms may stall it there
            break;
        }
        for (Index layer = 0; layer < m_layers; ++layer) {
            if (layer > 0)
                forcing[layer] = layers[layer].lazyProduct(gauss().toLegendre).eval().lazyProduct(gauss().toPowers);
            else
                forcing[layer] = legendre.lazyProduct(gauss().toPowers);
            for (int k = 1; k < forcingTerms; ++k)
                forcing[layer].rightCols(forcingTerms - k) *= m_scale / step;
        }
        reach = expand(forcing);
        converged = pass > 0 && change * change < tolerance * lastChange;
        lastChange = change;
        before = values;
    }

    // Legendre's coefficients fall geometrically, and the error of Gauss's rule is that of the sixteenth.
    const Eigen::ArrayXd whole = byBody(values) + 1e-300, top = byBody(legendre.rightCols(2)) / whole;
    const double error = (size * whole / speed * top.pow(16.0 / 6)).maxCoeff();
    const double allowed = converged ? std::min(size * std::pow(tolerance / error, 1.0 / 17), 1.3 * reach) : size / 3;
    const bool holds = allowed >= 0.9 * size;
    m_termsStep = std::min(0.85 * allowed, 2 * std::max(size, m_termsStep));
    for (int n = 0; holds && n < forcingTerms; ++n)
        sums += step * gauss().weight[n] * rates.col(n);
    return holds;
}

bool TaylorFlow::attempt(double step) {
    wantedStep();
    if (std::abs(step) > 1.001 * m_reach || (m_forces->hasTerms() && !includeTerms(step)))
        return false;
    for (Index layer = 0; layer < m_layers; ++layer) {
        double *position = column(0, layer), *velocity = column(1, layer), *lostPosition = column(2, layer),
               *lostVelocity = column(3, layer), *moved = column(4, layer), *gained = column(5, layer);
        sumSeries(series(layer), m_count, step / m_scale, moved, gained);
        for (Index axis = 0; axis < 3; ++axis) {
            for (Index i = axis * m_stride; i < axis * m_stride + m_count; ++i) {
                addCompensated(position[i], lostPosition[i], step * lostVelocity[i] + moved[i]);
                addCompensated(position[i], lostPosition[i], step * velocity[i]);
                addCompensated(velocity[i], lostVelocity[i], coarsening.rounded(gained[i]));
            }
        }
    }
    m_clock.addSpan(step);
    m_scale = std::max(powerOfTwoNear(std::abs(step)), m_scale / 2);
    m_reach = 0;
    return true;
}

void TaylorFlow::transfer(const Archive& archive) {
    archive.field("motion", m_motion.data(), 12 * m_stride);
    archive.field("scale", m_scale);
    archive.field("terms_step", m_termsStep);
    archive.require(m_scale > 0, "scale");
    m_clock.transfer(archive);
    if (archive.isReading()) {
        m_reach = 0;
        wantedStep();
        evaluations = 0;
    }
}

std::unique_ptr<Stepper> makeTaylor(const StepperSetup& setup) {
    return std::make_unique<Taylor>(setup);
}

} // namespace orrery
