#pragma once

#include "core/run/ordered_bodies.h"
#include "core/run/snapshot.h"

namespace orrery {

/// One run of a scenario's bodies with mass, recorded so that many small bodies can fly among them. Rows are those of
/// the methods: the major bodies, and then the minor ones. It is immutable, so any thread may read it.
class PlanetTable {
public:
    /// Covers at least these two times. Throws if the scenario has burns, or terms that start, stop or change the
    /// bodies.
    PlanetTable(const Scenario& scenario, double from, double to, const Progress& progress);

    const OrderedBodies& bodies() const { return *m_bodies; }
    const Scenario& scenario() const { return m_bodies->scenario; }
    Index majors() const { return m_bodies->forces().major; }
    /// The heaviest body.
    Index sun() const { return m_sun; }
    /// The row of the body of this name, or -1.
    Index find(const std::string& name) const;

    /// Of a major body.
    Motion at(Index row, double time) const;
    /// Writes the first rows of `state`.
    void writeMajors(double time, State& state) const;
    /// Writes the rows of the minor bodies, and with `velocity` a rough one for each.
    void writeMinors(double time, Vectors& position, Vectors* velocity = nullptr) const;
    /// The run's own state, as a scenario that starts there.
    Scenario scenarioAt(double time) const;

private:
    /// The weights of the positions, velocities and accelerations at four nodes, for a position and for a velocity.
    using Weights = Eigen::Matrix<double, 12, 2>;

    /// Returns the first of those nodes.
    Index weigh(double time, Weights& weights) const;

    std::shared_ptr<const OrderedBodies> m_bodies;
    Index m_sun = 0;
    double m_first = 0, m_interval = 0;
    /// Three columns for each node, each laid out as a `Vectors` of the major bodies. Time is counted in intervals.
    Eigen::MatrixXd m_nodes;
    /// Every body at every few nodes.
    std::vector<State> m_wholes;
};

} // namespace orrery
