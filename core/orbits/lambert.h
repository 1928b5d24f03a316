#pragma once

#include "core/base/vectors.h"

#include <optional>

namespace orrery {

/// The conics that lead from one place to another in a given time (Izzo 2015, "Revisiting Lambert's problem").
class LambertProblem {
public:
    struct Arc {
        Vec3 departure, arrival; // velocities
    };
    /// With full revolutions there are two arcs.
    enum class Branch { left, right };

    /// The arcs go anticlockwise about `pole`, which also gives their plane if the two places are opposite.
    LambertProblem(const Vec3& from, const Vec3& to, double flightTime, double mu, const Vec3& pole);

    /// Nothing if the time is too short for so many revolutions, or the places are one.
    std::optional<Arc> solve(int revolutions = 0, Branch branch = Branch::left) const;

private:
    /// The time of flight, and its first three derivatives.
    std::array<double, 4> timeAt(double x, int revolutions) const;
    double directGuess() const;
    double quickest(int revolutions) const;
    /// The root lies between `slow` and `quick`, at which the flight is too long and too short.
    double refined(double x, double slow, double quick, int revolutions) const;
    Arc arcAt(double x) const;

    Vec3 m_outFrom, m_outTo, m_normal;
    double m_from, m_to, m_chord, m_lambda, m_time, m_gamma;
};

} // namespace orrery
