#include "core/analysis/series.h"

#include <algorithm>
#include <cmath>

namespace orrery {

void PeakSeries::add(double time, double value) {
    if (!std::isfinite(value))
        return;
    if (m_points.empty() || time > m_points.back().time ||
        (time == m_points.back().time && value != m_points.back().value))
        m_points.push_back({time, value});
    else if (time < m_points.front().time)
        m_points.push_front({time, value});
    if (m_points.size() > capacity)
        thin();
}

void PeakSeries::keep(double from, double to) {
    std::erase_if(m_points, [&](const Point& point) { return point.time < from || point.time > to; });
    while (m_points.size() > 1 && m_points[m_points.size() - 2].time == to)
        m_points.pop_back();
}

void PeakSeries::thin() {
    const double start = m_points.front().time, stretch = 4 * (m_points.back().time - start) / capacity;
    const auto stretchOf = [&](const Point& point) { return std::floor((point.time - start) / stretch); };
    std::deque<Point> kept{m_points.front()};
    for (auto first = m_points.begin() + 1, last = m_points.end() - 1; first != last;) {
        const auto end =
            std::find_if(first + 1, last, [&](const Point& point) { return stretchOf(point) != stretchOf(*first); });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &Point::value);
        kept.push_back(*std::min(low, high));
        if (low != high)
            kept.push_back(*std::max(low, high));
        first = end;
    }
    kept.push_back(m_points.back());
    m_points = std::move(kept);
}

} // namespace orrery
