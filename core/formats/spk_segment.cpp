#include "core/formats/spk.h"

#include "core/orbits/elements.h"

#include <span>

namespace orrery {
namespace {

using Words = std::span<const double>;

/// Reads the motion from one segment's data, and checks each count before it is used.
class SegmentReader {
public:
    explicit SegmentReader(const SpkSegment& segment) : m_segment(segment), m_data(segment.data) {}

    void require(bool sound) const {
        if (!sound)
            throw Error(Core::tr("the kernel is damaged: %1")
                            .arg(Core::tr("the segment of the body %1 makes no sense.").arg(m_segment.target)));
    }

    /// Types 2 and 3: records of equal length, with series for the position, or for the velocity too.
    Motion chebyshev(double date, std::size_t series) const {
        const std::size_t count = whole(fromEnd(1)), size = whole(fromEnd(2));
        require(count > 0 && size > 2 && (size - 2) % series == 0 && count * size + 4 == m_data.size() &&
                fromEnd(3) > 0);
        const double place = std::floor((date - fromEnd(4)) / fromEnd(3));
        require(std::isfinite(place));
        const Words record = m_data.subspan(
            size * static_cast<std::size_t>(std::clamp(place, 0.0, static_cast<double>(count - 1))), size);
        const double s = (date - record[0]) / record[1];
        require(std::abs(s) < 1.001);
        const auto terms = static_cast<Index>((size - 2) / series);
        Eigen::MatrixX2d polynomials = Eigen::MatrixX2d::Zero(terms + 1, 2); // and their derivatives
        polynomials.topRows<2>() << 1, 0, s, 1;
        for (Index n = 2; n < terms; ++n) {
            polynomials.row(n) = 2 * s * polynomials.row(n - 1) - polynomials.row(n - 2);
            polynomials(n, 1) += 2 * polynomials(n - 1, 0);
        }
        const auto sum = [&](std::size_t first, Index column) {
            const Eigen::Map<const Eigen::MatrixX3d> coefficients(&record[2 + first * terms], terms, 3);
            return Vec3(coefficients.transpose().lazyProduct(polynomials.col(column).head(terms)));
        };
        return {sum(0, 0), series == 6 ? sum(3, 0) : Vec3(sum(0, 1) / record[1])};
    }

    /// Type 13: the polynomial through the positions and velocities of the nearest states.
    Motion hermite(double date) const {
        const std::size_t count = whole(fromEnd(1)), window = std::min(whole(fromEnd(2)) + 1, count);
        require(count > 0 && window <= 64 && 7 * count + (count - 1) / 100 + 2 == m_data.size());
        const Words epochs = m_data.subspan(6 * count, count);
        std::size_t after = firstFrom(epochs, date);
        if (window % 2 == 1 && after > 0 && (after == count || date - epochs[after - 1] <= epochs[after] - date))
            --after; // an odd window is centred on the nearest state
        const std::size_t first = std::clamp(after, window / 2, count - window + window / 2) - window / 2;
        const auto node = [&](std::size_t k) { return epochs[first + k / 2]; };
        const auto part = [&](std::size_t k, std::size_t offset) {
            return Vec3(&m_data[6 * (first + k / 2) + offset]);
        };
        std::vector<Vec3> differences(2 * window);
        for (std::size_t k = 0; k < differences.size(); ++k)
            differences[k] = part(k, 0);
        for (std::size_t order = 1; order < differences.size(); ++order)
            for (std::size_t k = differences.size() - 1; k >= order; --k)
                differences[k] = order == 1 && k % 2 == 1
                                     ? part(k, 3)
                                     : Vec3((differences[k] - differences[k - 1]) / (node(k) - node(k - order)));
        Motion motion;
        for (std::size_t k = differences.size(); k-- > 0;)
            motion = {differences[k] + (date - node(k)) * motion.position,
                      motion.position + (date - node(k)) * motion.velocity};
        return motion;
    }

    /// Types 1 and 21: a state, and the acceleration as Krogh's modified divided differences, which are integrated
    /// twice.
    Motion differenceLines(double date, std::size_t most, std::size_t trailer) const {
        const std::size_t count = whole(fromEnd(1)), size = 4 * most + 11;
        require(count > 0 && most <= 100 && count * (size + 1) + count / 100 + trailer == m_data.size());
        const Words record =
            m_data.subspan(size * std::min(firstFrom(m_data.subspan(count * size, count), date), count - 1), size);
        const Words steps = record.subspan(1, most), state = record.subspan(1 + most, 6),
                    differences = record.subspan(7 + most, 3 * most);
        const double elapsed = date - record[0];
        Motion motion;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t order = whole(record[4 * most + 8 + axis]);
            require(order <= most);
            std::vector<double> basis{1}; // by powers of the share of `elapsed`
            double once = 0, twice = 0;
            for (std::size_t j = 0; j < order; ++j) {
                for (std::size_t power = 0; power <= j; ++power) {
                    const double term = differences[axis * most + j] * basis[power] / static_cast<double>(power + 1);
                    once += term;
                    twice += term / static_cast<double>(power + 2);
                }
                basis.push_back(0);
                for (std::size_t power = j + 2; power-- > 0;)
                    basis[power] =
                        ((j > 0 ? steps[j - 1] * basis[power] : 0) + (power > 0 ? elapsed * basis[power - 1] : 0)) /
                        steps[j];
            }
            motion.position[static_cast<Index>(axis)] =
                state[2 * axis] + elapsed * (state[2 * axis + 1] + elapsed * twice);
            motion.velocity[static_cast<Index>(axis)] = state[2 * axis + 1] + elapsed * once;
        }
        return motion;
    }

    double fromEnd(std::size_t place) const {
        require(place <= m_data.size());
        return m_data[m_data.size() - place];
    }
    std::size_t whole(double value) const {
        require(value >= 0 && value < 2e9 && value == std::floor(value));
        return static_cast<std::size_t>(value);
    }

private:
    static std::size_t firstFrom(Words epochs, double date) {
        return std::ranges::lower_bound(epochs, date) - epochs.begin();
    }

    const SpkSegment& m_segment;
    Words m_data;
};

} // namespace

bool SpkSegment::isReadable() const {
    return std::ranges::count(std::array{1, 2, 3, 13, 21}, type) > 0 &&
           (frame == equatorialFrame || frame == eclipticFrame);
}

Motion SpkSegment::at(double date) const {
    const SegmentReader reader(*this);
    const Motion motion = type == 1    ? reader.differenceLines(date, 15, 1)
                          : type == 21 ? reader.differenceLines(date, reader.whole(reader.fromEnd(2)), 2)
                          : type == 13 ? reader.hermite(date)
                                       : reader.chebyshev(date, type == 3 ? 6 : 3);
    reader.require(motion.position.norm() < 1e18 && motion.velocity.norm() < si::lightSpeed / 1000);
    const Mat3 turn = frame == eclipticFrame ? Mat3::Identity() : eclipticFromEquatorial();
    return {turn * motion.position, turn * motion.velocity};
}

} // namespace orrery
