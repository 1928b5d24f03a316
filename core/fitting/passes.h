#pragma once

#include "core/sky/guided_flight.h"

namespace orrery {

/// A small body's nearest point to a major one, or the point where it strikes it.
struct Pass {
    /// A row of the table.
    Index target;
    double time;
    Motion relative;
    bool strikes;
    /// The angular momentum about the target, as a share of the most with which the body would strike. It changes
    /// smoothly from a miss to a hit, which the distance does not.
    Vec3 miss;
    /// The derivatives of `miss` and of the distance, by the starting position, velocity and term numbers.
    Eigen::MatrixXd slopes = {};
};

/// Flies small bodies among the planets, and lists their passes within five Hill radii of a planet or of its moons.
class PassFinder {
public:
    /// The Earth is struck at `height` above its ellipsoid.
    PassFinder(const PlanetTable& table, double start, double height);

    struct Flight {
        std::vector<Pass> passes;
        /// With derivatives: the most that any column of `spread` moves the body on the way.
        double widest = 0;
    };
    /// It ends at an impact. `spread` turns standard deviations into changes of the start.
    Flight fly(const SmallBody& body, double until, const std::vector<TermNumber>* varied = nullptr,
               const Eigen::MatrixXd& spread = {}) const;

private:
    struct Target {
        Index row;
        double radius, reach;
        /// How much nearer the surface is at the poles.
        double polarDrop;
    };

    std::optional<Pass> passIn(const FlightStep& step, const Target& target) const;

    const PlanetTable& m_table;
    double m_start;
    std::vector<Target> m_targets;
};

} // namespace orrery
