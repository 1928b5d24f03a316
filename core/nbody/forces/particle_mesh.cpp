#include "core/compute/parallel.h"
#include "core/nbody/forces/cell_list.h"
#include "core/nbody/forces/direct_kernels.h"
#include "core/nbody/forces/ewald.h"

#include <Eigen/LU>
#include <unsupported/Eigen/FFT>

namespace orrery {
namespace {

/// α times the spacing of the mesh, and α times the reach of the direct sum. Each costs a few parts in a thousand of
/// the pull between two bodies at the worst distance.
constexpr double alphaInCells = 0.62, alphaReach = 2.7;

/// The cubic B-spline's weights on four points of the mesh from `first`, and their derivatives.
struct Spline {
    explicit Spline(double at) : first(static_cast<Index>(std::floor(at)) - 1) {
        const double t = at - std::floor(at), s = 1 - t;
        weights = {s * s * s / 6, (4 + t * t * (3 * t - 6)) / 6, (4 + s * s * (3 * s - 6)) / 6, t * t * t / 6};
        slopes = {-s * s / 2, t * (1.5 * t - 2), s * (2 - 1.5 * s), t * t / 2};
    }

    Index first;
    std::array<double, 4> weights{}, slopes{};
};

/// The least product of twos, with at most one three or five, that is no smaller.
Index quickLength(double least) {
    Index best = Index{1} << 20;
    for (Index length : {8, 10, 12}) {
        while (static_cast<double>(length) < least && length < best)
            length *= 2;
        best = std::min(best, length);
    }
    return best;
}

/// The spacing at which the mesh and the direct sum cost about the same.
double spacingFor(const Lattice& lattice, const Vectors& position) {
    const double share = lattice.size().x() * lattice.size().y() / static_cast<double>(position.rows());
    const double thickness = lattice.repeatsInZ() ? lattice.size().z() : 4 * position.col(2).cwiseAbs().mean();
    return std::min(std::max(lattice.repeatsInZ() ? 0 : std::sqrt(2.6 * share), std::cbrt(0.4 * share * thickness)),
                    lattice.shortestSide() / 9);
}

/// The smooth part of the field. Over a sheet, it holds only the planes that have bodies near them.
class Mesh {
public:
    Mesh(const Lattice& lattice, const Vectors& position, double spacing)
        : m_lattice(lattice), m_alpha(alphaInCells / spacing) {
        const Eigen::Matrix2d basis = lattice.basis();
        m_lengths = {quickLength(basis.col(0).norm() / spacing), quickLength(basis.col(1).norm() / spacing),
                     lattice.repeatsInZ() ? quickLength(lattice.size().z() / spacing) : 0};
        m_toCells.setZero();
        m_toCells.topLeftCorner<2, 2>() = Eigen::Vector2d(m_lengths[0], m_lengths[1]).asDiagonal() * basis.inverse();
        m_toCells(2, 2) = lattice.repeatsInZ() ? static_cast<double>(m_lengths[2]) / lattice.size().z() : 1.2 / spacing;
        m_places.resize(position.rows(), 3);
        for (Index row = 0; row < position.rows(); ++row) {
            m_places.row(row) =
                (m_toCells * lattice.wrapped({position.row(row)}).position).cwiseMin(1e9).cwiseMax(-1e9);
            if (const Index first = Spline(m_places(row, 2)).first; !lattice.repeatsInZ())
                for (Index plane = first; plane < first + 4; ++plane)
                    if (const auto at = std::ranges::lower_bound(m_planes, plane); at == m_planes.end() || *at != plane)
                        m_planes.insert(at, plane);
        }
        if (!lattice.repeatsInZ())
            m_lengths[2] = std::ssize(m_planes);
        m_values.resize(m_lengths[0] * m_lengths[1] * m_lengths[2]);
    }

    double alpha() const { return m_alpha; }

    void addPull(const Scalars& gm, Vectors& acceleration) {
        for (Index row = 0; row < gm.size(); ++row) {
            const Footprint foot = footprintOf(row);
            foot.forEachLine([&](Index line, int j, int k) {
                const double mass = gm[row] * foot.splines[1].weights[j] * foot.splines[2].weights[k];
                for (int i = 0; i < 4; ++i)
                    m_values[line + foot.offsets[0][i]] += mass * foot.splines[0].weights[i];
            });
        }
        transform(false);
        m_lattice.repeatsInZ() ? solveInVolume() : solveOverSheet();
        transform(true);
        forBlocks(gm.size(), 1024, true, [&](Index begin, Index end) {
            for (Index row = begin; row < end; ++row)
                acceleration.row(row) += m_toCells.transpose() * slopeAt(footprintOf(row));
        });
    }

private:
    /// The 64 points about one body.
    struct Footprint {
        std::array<Spline, 3> splines;
        std::array<std::array<Index, 4>, 3> offsets{};

        template <class Visit>
        void forEachLine(const Visit& visit) const {
            for (int k = 0; k < 4; ++k)
                for (int j = 0; j < 4; ++j)
                    visit(offsets[2][k] + offsets[1][j], j, k);
        }
    };

    Footprint footprintOf(Index row) const {
        Footprint foot{{Spline(m_places(row, 0)), Spline(m_places(row, 1)), Spline(m_places(row, 2))}};
        for (Index axis = 0, stride = 1; axis < 3; stride *= m_lengths[axis++]) {
            const Index length = m_lengths[axis], first = foot.splines[axis].first;
            Index place = axis < 2 || m_lattice.repeatsInZ()
                              ? (first % length + length) % length
                              : std::ranges::lower_bound(m_planes, first) - m_planes.begin();
            for (Index& offset : foot.offsets[axis])
                offset = stride * std::exchange(place, place + 1 == length ? 0 : place + 1);
        }
        return foot;
    }

    Vec3 slopeAt(const Footprint& foot) const {
        const Spline &x = foot.splines[0], &y = foot.splines[1], &z = foot.splines[2];
        Vec3 slope = Vec3::Zero();
        foot.forEachLine([&](Index line, int j, int k) {
            double value = 0, along = 0;
            for (int i = 0; i < 4; ++i) {
                value += x.weights[i] * m_values[line + foot.offsets[0][i]].real();
                along += x.slopes[i] * m_values[line + foot.offsets[0][i]].real();
            }
            slope += Vec3(along * y.weights[j] * z.weights[k], value * y.slopes[j] * z.weights[k],
                          value * y.weights[j] * z.slopes[k]);
        });
        return slope;
    }

    void transform(bool back) {
        Eigen::FFT<double> fft;
        fft.SetFlag(Eigen::FFT<double>::Unscaled);
        for (Index axis = 0, stride = 1; axis < (m_lattice.repeatsInZ() ? 3 : 2); stride *= m_lengths[axis++]) {
            const Index length = m_lengths[axis];
            Eigen::VectorXcd line(length), result(length);
            for (Index number = 0; number < std::ssize(m_values) / length; ++number) {
                Eigen::Map<Eigen::VectorXcd, 0, Eigen::InnerStride<>> values(
                    &m_values[number / stride * stride * length + number % stride], length,
                    Eigen::InnerStride<>(stride));
                line = values;
                back ? fft.inv(result.data(), line.data(), length) : fft.fwd(result.data(), line.data(), length);
                values = result;
            }
        }
    }

    /// The squared wave number of a point of the transform, and the factor that undoes the smoothing by the splines.
    std::pair<double, double> waveAt(Index point, Index axes) const {
        Vec3 phases = Vec3::Zero();
        double smoothing = 1;
        for (Index axis = 0; axis < axes; point /= m_lengths[axis++]) {
            phases[axis] =
                std::remainder(static_cast<double>(point) / static_cast<double>(m_lengths[axis]), 1) * 2 * pi;
            smoothing *= phases[axis] == 0 ? 1 : std::sin(phases[axis] / 2) / (phases[axis] / 2);
        }
        return {(m_toCells.transpose() * phases).squaredNorm(), 1 / squared(squared(squared(smoothing)))};
    }

    void solveInVolume() {
        for (Index point = 0; point < std::ssize(m_values); ++point) {
            const auto [k2, sharpening] = waveAt(point, 3);
            m_values[point] *=
                point == 0 ? 0
                           : sharpening * 4 * pi / m_lattice.size().prod() * std::exp(-k2 / squared(2 * m_alpha)) / k2;
        }
    }

    /// The splines widen the Gaussian along z by a variance of 2/3 of a cell, so it is made that much narrower there.
    void solveOverSheet() {
        const double height = 1 / m_toCells(2, 2), widening = 2 * squared(height) / 3,
                     alpha = 1 / std::sqrt(1 / squared(m_alpha) - 2 * widening);
        const Index planes = m_lengths[2], points = m_lengths[0] * m_lengths[1];
        std::map<Index, Index> gaps; // each distance between two planes, and its place in `waves`
        std::vector<Index> gapOf;
        for (const Index one : m_planes)
            for (const Index other : m_planes)
                gapOf.push_back(gaps.try_emplace(std::abs(one - other), gaps.size()).first->second);
        forBlocks(points, 512, true, [&](Index begin, Index end) {
            std::vector<double> waves(gaps.size());
            std::vector<std::complex<double>> masses(planes);
            for (Index point = begin; point < end; ++point) {
                // Only the real part is read, so a wave can stand for its mirror image too.
                const Index line = point / m_lengths[0];
                const double copies = line == 0 || 2 * line == m_lengths[1] ? 1 : 2 * line < m_lengths[1] ? 2 : 0;
                const auto [k2, sharpening] = copies > 0 ? waveAt(point, 2) : std::pair(0.0, 0.0);
                const double weight =
                    copies * sharpening * std::exp(-k2 * widening / 2) / (m_lattice.size().x() * m_lattice.size().y());
                for (const auto& [gap, place] : gaps)
                    waves[place] =
                        copies > 0
                            ? weight * waveOverSheet(std::sqrt(k2), static_cast<double>(gap) * height, alpha).first
                            : 0;
                for (Index plane = 0; plane < planes; ++plane)
                    masses[plane] = std::exchange(m_values[plane * points + point], 0);
                for (Index plane = 0; plane < planes && copies > 0; ++plane)
                    for (Index other = 0; other < planes; ++other)
                        m_values[plane * points + point] += waves[gapOf[plane * planes + other]] * masses[other];
            }
        });
    }

    const Lattice& m_lattice;
    double m_alpha;
    std::array<Index, 3> m_lengths{};
    Mat3 m_toCells;
    Vectors m_places;
    std::vector<Index> m_planes;
    std::vector<std::complex<double>> m_values;
};

/// The smooth part's pull over α³ r, as a polynomial in (α r)², through Chebyshev's nodes.
const Eigen::Vector<double, screeningTerms>& smoothPullSeries() {
    static const Eigen::Vector<double, screeningTerms> series = [] {
        Eigen::MatrixXd powers(screeningTerms, screeningTerms);
        Scalars values(screeningTerms);
        for (int n = 0; n < screeningTerms; ++n) {
            const double x = alphaReach * std::sin((n + 0.5) * pi / (2 * screeningTerms));
            values[n] = (std::erf(x) - 2 * std::numbers::inv_sqrtpi * x * std::exp(-x * x)) / cubed(x);
            for (int k = 0; k < screeningTerms; ++k)
                powers(n, k) = std::pow(x, 2 * k);
        }
        return Scalars(powers.inverse() * values);
    }();
    return series;
}

} // namespace

void addMeshPull(const Lattice& lattice, const Vectors& position, const Scalars& gm, double softening,
                 Vectors& acceleration) {
    if (!position.allFinite()) {
        acceleration.setConstant(NAN);
        return;
    }
    Mesh mesh(lattice, position, spacingFor(lattice, position));
    mesh.addPull(gm, acceleration);

    const Screening screening{mesh.alpha(), alphaReach / mesh.alpha(), smoothPullSeries().data()};
    const CellList cells(position, screening.reach, lattice);
    const Index count = cells.points().rows();
    Scalars weights(count);
    for (Index point = 0; point < count; ++point)
        weights[point] = gm[cells.rowOf(point)];
    Vectors near = Vectors::Zero(count, 3);
    const PointMasses bodies{columnsOf(cells.points()), weights.data(), softening * softening};
    forBlocks(std::ssize(cells.cells()), 16, count > 2000, [&](Index begin, Index end) {
        for (const CellList::Cell& cell : std::span(cells.cells()).subspan(begin, end - begin)) {
            Rows own = cell.own; // the copies of a cell come after its bodies, and need no pull
            while (own.end > own.begin && cells.isCopy(own.end - 1))
                --own.end;
            addScreenedPull(bodies, screening, cell.around, own, writableColumns(near));
        }
    });
    for (Index point = 0; point < count; ++point)
        if (!cells.isCopy(point))
            acceleration.row(cells.rowOf(point)) += near.row(point);
}

} // namespace orrery
