#include "core/nbody/forces/cell_list.h"

#include <algorithm>

namespace orrery {
namespace {

/// A cell's key holds its three numbers, with x in the lowest bits.
constexpr int keyBits = 21;
constexpr double middleCell = 1 << (keyBits - 1);

struct Point {
    Vec3 position;
    Index row;
    bool isCopy;
};

/// One axis at a time, so that the copies are copied in turn into the corners.
void addCopies(const Lattice& lattice, double reach, std::vector<Point>& points) {
    for (Index axis = 0; axis < (lattice.repeatsInZ() ? 3 : 2); ++axis) {
        const Vec3 unit = Vec3::Unit(axis), step = lattice.copy(unit.x(), unit.y(), unit.z()).position;
        for (std::size_t k = 0, count = points.size(); k < count; ++k) {
            for (const double side : {-1, 1}) {
                if (side * points[k].position[axis] < lattice.size()[axis] / 2 - reach)
                    continue;
                Vec3 copy = points[k].position - side * step;
                if (axis == 0)
                    copy.y() = std::remainder(copy.y(), lattice.size().y());
                points.push_back({copy, points[k].row, true});
            }
        }
    }
}

} // namespace

CellList::CellList(const Vectors& position, double reach, const std::optional<Lattice>& lattice)
    : m_reach2(reach * reach) {
    std::vector<Point> points;
    points.reserve(position.rows() * 3 / 2);
    for (Index row = 0; row < position.rows(); ++row)
        points.push_back(
            {lattice ? lattice->wrapped({position.row(row)}).position : Vec3(position.row(row)), row, false});
    if (points.empty())
        return;
    // The cells of a thin sheet are centred on it. Points beyond the last cell share that one.
    const Vec3 origin = (lattice ? Vec3::Zero() : points[points.size() / 2].position) - Vec3::Constant(reach / 2);
    if (lattice)
        addCopies(*lattice, reach, points);
    std::vector<std::pair<std::int64_t, Index>> keys;
    keys.reserve(points.size());
    for (const Point& point : points) {
        std::int64_t key = 0;
        for (Index axis = 2; axis >= 0; --axis)
            key = (key << keyBits) +
                  static_cast<std::int64_t>(
                      std::clamp((point.position[axis] - origin[axis]) / reach + middleCell, 1.0, 2 * middleCell - 3));
        keys.emplace_back(key, keys.size());
    }
    std::ranges::sort(keys);

    const Index count = std::ssize(keys);
    m_points.resize(count, 3);
    for (Index place = 0; const auto& [key, index] : keys) {
        m_points.row(place++) = points[index].position;
        m_rows.push_back(points[index].row);
        m_isCopy.push_back(points[index].isCopy);
    }
    m_cells.reserve(keys.size());
    for (Cell cell{}; cell.own.end < count; m_cells.push_back(cell)) { // every run only ever moves on
        const auto pass = [&](Index& place, std::int64_t last) {
            while (place < count && keys[place].first <= last)
                ++place;
        };
        const std::int64_t key = keys[cell.own.begin = cell.own.end].first;
        pass(cell.own.end, key);
        for (std::int64_t run = 0; run < 9; ++run) {
            const std::int64_t middle = key + ((run / 3 - 1) * (1 << keyBits) + run % 3 - 1) * (1 << keyBits);
            pass(cell.around[run].begin, middle - 2);
            pass(cell.around[run].end, middle + 1);
        }
    }
}

} // namespace orrery
