#pragma once

#include <cstddef>

// What the vector kernels take. They are compiled once per instruction set, so they stay clear of Eigen.

namespace orrery {

/// The most doubles in one vector. Arrays that a kernel reads whole are padded to a multiple of this.
inline constexpr std::ptrdiff_t widestLanes = 8;

constexpr std::ptrdiff_t padded(std::ptrdiff_t count) {
    return (count + widestLanes - 1) / widestLanes * widestLanes;
}

struct ConstColumns {
    const double *x, *y, *z;
};

struct Columns {
    double *x, *y, *z;
    operator ConstColumns() const { return {x, y, z}; }
};

/// Rows from `begin` up to, but not including, `end`.
struct Rows {
    std::ptrdiff_t begin, end;
};

template <class Matrix>
ConstColumns columnsOf(const Matrix& matrix) {
    return {matrix.data(), matrix.data() + matrix.rows(), matrix.data() + 2 * matrix.rows()};
}

template <class Matrix>
Columns writableColumns(Matrix& matrix) {
    return {matrix.data(), matrix.data() + matrix.rows(), matrix.data() + 2 * matrix.rows()};
}

} // namespace orrery
