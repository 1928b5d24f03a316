#include "core/base/random.h"
#include "core/compute/parallel.h"
#include "core/fitting/orbit_search.h"

// Systematic ranging (Farnocchia, Chesley and Micheli 2015), with their prior, which is uniform in the distance and its
// rate. The best orbit at each distance, with its own linear errors, proposes orbits, which are then weighed exactly.

namespace orrery {
namespace {

constexpr Index proposals = 2000, familySize = 500;
/// Orbits that are not bound to the Sun are thought this much less likely.
constexpr double interstellarShare = 1e-3;

struct Slice {
    Scalars coordinates;
    /// A square root of the covariance of all but the distance.
    Eigen::MatrixXd factor;
    double squares;
    /// The logarithms of the volume of its errors, and of its whole probability.
    double logVolume, logShare;
};

class DistanceProfile {
public:
    explicit DistanceProfile(const FoundOrbit& found)
        : m_correction(found.correction), m_best(found.orbits.front()), m_rows{0, std::ssize(m_correction.lines)},
          m_spacing(std::clamp(m_best.looseness() / 2, 1e-4, 0.1)) {
        const double au = si::au / m_correction.model.table->scenario().units.inSi(dimension::length);
        for (const TrialOrbit& orbit : found.orbits) {
            const int first =
                static_cast<int>(std::lround(std::log(orbit.coordinates[2] / m_best.coordinates[2]) / m_spacing));
            for (const int way : {1, -1}) {
                Scalars start = orbit.coordinates;
                for (int node = way > 0 ? first : first - 1; std::abs(node - first) < 150 && !m_slices.contains(node);
                     node += way) {
                    start[2] = m_best.coordinates[2] * std::exp(node * m_spacing);
                    if (start[2] * au > 2e4 || start[2] * au < 1e-3 || !addSlice(node, start))
                        break;
                }
            }
        }
    }

    /// Coordinates, and the logarithm of the density with which they were drawn.
    std::pair<Scalars, double> draw(double share, Random& random) const {
        double whole = 0, passed = 0;
        for (const auto& [node, slice] : m_slices)
            whole += chanceOf(slice);
        auto chosen = m_slices.begin();
        while ((passed += chanceOf(chosen->second)) < share * whole && std::next(chosen) != m_slices.end())
            ++chosen;
        const auto& [node, slice] = *chosen;
        const double aside = random.uniform(-0.5, 0.5);
        const Scalars offsets = Scalars::NullaryExpr(slice.factor.cols(), [&] { return random.normal(); });
        Scalars coordinates = slice.coordinates;
        if (const auto next = m_slices.find(node + (aside > 0 ? 1 : -1)); next != m_slices.end())
            coordinates += std::abs(aside) * (next->second.coordinates - slice.coordinates);
        return {coordinates + slice.factor * offsets,
                std::log(chanceOf(slice)) - slice.logVolume - offsets.squaredNorm() / 2};
    }

    double logDensityAt(const Scalars& coordinates) const {
        std::vector<Miss> misses;
        Correction quiet = m_correction;
        quiet.progress = {};
        const Scalars residuals = quiet.problemFor(m_best, m_rows, misses).evaluate(coordinates, false).residuals;
        return residuals.allFinite() ? logPriorAt(coordinates) - residuals.squaredNorm() / 2 : -INFINITY;
    }
    bool isEmpty() const { return m_slices.empty(); }

private:
    double logPriorAt(const Scalars& coordinates) const {
        const bool isBound = m_correction.shareOfEscape(m_correction.sky.pointOf(coordinates)).norm() < 1;
        return -2 * std::log(coordinates[2]) + (isBound ? 0 : std::log(interstellarShare));
    }
    double chanceOf(const Slice& slice) const { return std::exp(slice.logShare - m_mostShare); }

    /// False once the fit has become hopeless. `start` moves to the slice's best orbit.
    bool addSlice(int node, Scalars& start) {
        std::vector<Miss> misses;
        SquaresProblem problem = m_correction.problemFor(m_best, m_rows, misses);
        problem.low = -(problem.high = Scalars::Constant(start.size(), INFINITY));
        problem.low[2] = problem.high[2] = start[2];
        problem.mostRounds = 8;
        problem.tolerance = 0.05;
        SquaresSolution best = minimiseSquares(problem, start);
        if (!std::isfinite(best.squares()))
            return false;
        start = best.point;
        std::vector<Index> others;
        for (Index k = 0; k < start.size(); ++k)
            if (k != 2)
                others.push_back(k);
        const LinearErrors errors = linearErrorsOf(best.jacobian(Eigen::all, others));
        Slice slice{start, Eigen::MatrixXd::Zero(start.size(), start.size() - 1), best.squares(), errors.logVolume, 0};
        slice.factor(others, Eigen::all) = errors.factor;
        slice.logShare = logPriorAt(start) + slice.logVolume - slice.squares / 2;
        m_mostShare = std::max(m_mostShare, slice.logShare);
        m_leastSquares = std::min(m_leastSquares, slice.squares);
        return m_slices.emplace(node, slice).first->second.squares < m_leastSquares + 40;
    }

    const Correction& m_correction;
    const TrialOrbit& m_best;
    Rows m_rows;
    /// In the logarithm of the distance.
    double m_spacing;
    std::map<int, Slice> m_slices;
    double m_mostShare = -INFINITY, m_leastSquares = INFINITY;
};

} // namespace

bool isWellDetermined(const FoundOrbit& found) {
    const Correction& correction = found.correction;
    const TrialOrbit& best = found.orbits.front();
    const auto count = static_cast<double>(correction.lines.size());
    if (!(best.looseness() < 0.05) ||
        (found.orbits.size() > 1 && (found.orbits[1].badness - best.badness) * count < 12))
        return false;
    if (best.looseness() < 1e-4)
        return true;
    std::vector<Miss> misses;
    const SquaresProblem problem = correction.problemFor(best, {0, std::ssize(correction.lines)}, misses);
    const double least = problem.evaluate(best.coordinates, false).residuals.squaredNorm();
    // If the problem is linear, two standard deviations in the distance or its rate add 4 to the sum of squares.
    return std::ranges::all_of(std::array{2, 5}, [&](Index k) {
        const Scalars step = 2 * best.errors.covariance.col(k) / std::sqrt(best.errors.covariance(k, k));
        const Scalars point =
            correction.sky.pointOf(best.coordinates) + correction.sky.slopesAt(best.coordinates) * step;
        return problem.evaluate(correction.sky.of(point), false).residuals.squaredNorm() < least + 16;
    });
}

Eigen::MatrixXd familyOf(const FoundOrbit& found) {
    const DistanceProfile profile(found);
    if (profile.isEmpty())
        return {};
    Random random(1);
    std::vector<Scalars> drawn(proposals);
    Scalars weights(proposals);
    for (Index k = 0; k < proposals; ++k)
        std::tie(drawn[k], weights[k]) = profile.draw((static_cast<double>(k) + 0.5) / proposals, random);
    constexpr Index between = 100;
    for (Index first = 0; first < proposals; first += between) {
        reportProgress(found.correction.progress, 0.6 + 0.4 * static_cast<double>(first) / proposals);
        forBlocks(between, 10, true, [&](Index begin, Index end) {
            for (Index k = first + begin; k < first + end; ++k)
                weights[k] = profile.logDensityAt(drawn[k]) - weights[k];
        });
    }
    weights = (weights.array() - weights.maxCoeff()).exp();
    if (!weights.allFinite())
        return {};
    // Ionides 2008: a cap keeps one lucky draw from standing for all.
    weights = weights.cwiseMin(weights.mean() * std::sqrt(proposals));
    weights *= familySize / weights.sum();
    std::vector<Index> kept;
    double passed = 0.5;
    for (Index k = 0; k < proposals; ++k)
        for (passed += weights[k]; passed >= static_cast<double>(kept.size() + 1);)
            kept.insert(kept.begin() + random.below(std::ssize(kept) + 1),
                        k); // so that the first few are a fair sample
    Eigen::MatrixXd points(kept.size(), drawn.front().size());
    for (Index row = 0; row < points.rows(); ++row)
        points.row(row) = found.correction.sky.pointOf(drawn[kept[row]]);
    return points;
}

} // namespace orrery
