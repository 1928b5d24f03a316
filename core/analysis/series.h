#pragma once

#include <deque>

namespace orrery {

/// A curve over time in bounded memory. Thinning keeps the highest and lowest point of every stretch.
class PeakSeries {
public:
    struct Point {
        double time, value;
    };
    static constexpr std::size_t capacity = 4096;

    /// Extends the curve at either end; a time that it covers already is ignored. A new value at the last time is a
    /// step.
    void add(double time, double value);
    /// Drops what lies outside these times, and a step at the last of them.
    void keep(double from, double to);
    const std::deque<Point>& points() const { return m_points; }

private:
    void thin();

    std::deque<Point> m_points;
};

} // namespace orrery
