#include "core/nbody/forces/ewald.h"

namespace orrery {
namespace {

/// Both sums end where their Gaussian factor is exp(-reach²).
constexpr double ewaldReach = 5.6;

/// Calls `visit(i, j, k)` for all whole numbers up to `most`, of either sign.
template <class Visit>
void forEachTriple(const Vec3& most, const Visit& visit) {
    const Eigen::Vector3i last = most.array().ceil().cast<int>();
    for (int i = -last.x(); i <= last.x(); ++i)
        for (int j = -last.y(); j <= last.y(); ++j)
            for (int k = -last.z(); k <= last.z(); ++k)
                visit(i, j, k);
}

} // namespace

std::pair<double, double> waveOverSheet(double k, double height, double alpha) {
    const double z = std::abs(height), sign = std::copysign(1.0, height);
    if (k == 0)
        return {-2 * pi * z * std::erf(alpha * z) - 2 * std::sqrt(pi) / alpha * std::exp(-squared(alpha * z)),
                -2 * pi * sign * std::erf(alpha * z)};
    const double half = k / (2 * alpha), fall = std::exp(-k * z), falling = fall * std::erfc(half - alpha * z),
                 rising = half + alpha * z < 9 ? std::erfc(half + alpha * z) / fall : 0;
    return {pi / k * (rising + falling), pi * sign * (rising - falling)};
}

EwaldSum::EwaldSum(const Lattice& lattice, double softening)
    : m_lattice(lattice), m_softening2(softening * softening), m_area(lattice.size().x() * lattice.size().y()),
      m_alpha(std::sqrt(pi) / (lattice.repeatsInZ() ? std::cbrt(lattice.size().prod()) : std::sqrt(m_area))) {
    Mat3 steps = Vec3(1, 1, lattice.size().z()).asDiagonal();
    steps.topLeftCorner<2, 2>() = lattice.basis();
    if (!lattice.repeatsInZ())
        steps(2, 2) = 1;
    const Mat3 waves = 2 * pi * steps.inverse().transpose();
    const Vec3 repeats(1, 1, lattice.repeatsInZ() ? 1 : 0);
    const double farthest = ewaldReach / m_alpha + lattice.size().cwiseProduct(repeats).norm() / 2,
                 shortestWave = 2 * ewaldReach * m_alpha;
    forEachTriple(farthest / (2 * pi) * repeats.cwiseProduct(waves.colwise().norm().transpose()),
                  [&](int i, int j, int k) {
                      if (const Vec3 copy = steps * Vec3(i, j, k); copy.norm() < farthest)
                          m_copies.push_back(copy);
                  });
    forEachTriple(
        shortestWave / (2 * pi) * repeats.cwiseProduct(steps.colwise().norm().transpose()), [&](int i, int j, int k) {
            const Vec3 number = waves * Vec3(i, j, k);
            const double k2 = number.squaredNorm();
            if (std::tuple(i, j, k) <= std::tuple(0, 0, 0) || k2 > squared(shortestWave))
                return;
            m_waves.push_back({number, lattice.repeatsInZ()
                                           ? 8 * pi / lattice.size().prod() * std::exp(-k2 / squared(2 * m_alpha)) / k2
                                           : 2 / m_area});
        });
}

EwaldSum::Field EwaldSum::at(const Vec3& offset) const {
    const Vec3 nearest = m_lattice.wrapped({offset}).position;
    Field field;
    for (const Vec3& copy : m_copies) {
        const Vec3 r = nearest + copy;
        const double r2 = r.squaredNorm() + m_softening2, u = squared(m_alpha) * r2;
        if (u > squared(ewaldReach))
            continue;
        const double depth = std::erfc(std::sqrt(u)) / std::sqrt(r2);
        field.depth += depth;
        field.pull -= (depth + 2 * m_alpha * std::numbers::inv_sqrtpi * std::exp(-u)) / r2 * r;
    }
    for (const auto& [number, weight] : m_waves) {
        const auto [size, slope] =
            m_lattice.repeatsInZ() ? std::pair(1.0, 0.0) : waveOverSheet(number.norm(), nearest.z(), m_alpha);
        const double phase = number.dot(nearest), cosine = std::cos(phase);
        field.depth += weight * size * cosine;
        field.pull += weight * (slope * cosine * Vec3::UnitZ() - size * std::sin(phase) * number);
    }
    if (m_lattice.repeatsInZ())
        return {field.depth - pi / (squared(m_alpha) * m_lattice.size().prod()), field.pull};
    const auto [size, slope] = waveOverSheet(0, nearest.z(), m_alpha);
    return {field.depth + size / m_area, field.pull + slope / m_area * Vec3::UnitZ()};
}

} // namespace orrery
