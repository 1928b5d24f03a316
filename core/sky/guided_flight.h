#pragma once

#include "core/nbody/integrators/stepper.h"
#include "core/sky/planet_table.h"

#include <span>

namespace orrery {

/// A body too light to move the planets.
struct SmallBody {
    Motion motion;
    /// The entries of `forces.terms` that it feels. It also feels the scenario's relativity and figures.
    std::vector<TermSettings> terms;
    /// Its name, if it is also one of the table's bodies, which must then not pull it.
    std::string itself;
};

/// One number of one of those terms.
struct TermNumber {
    std::size_t term;
    std::string key;
    /// A change that is small enough for the force to follow it linearly.
    double nudge;
};

/// One step of a flight, which can be read at any time within it.
struct FlightStep {
    double start;
    StepSeries series;

    double end() const { return start + series.span; }
    Motion at(Index row, double time) const;
    /// For a flight with derivatives: those of the position and the velocity, in a column for each.
    Eigen::Matrix<double, 6, Eigen::Dynamic> slopesAt(double time) const;
};

/// Small bodies that IAS15 moves under a scenario's own forces, while a table gives the planets. They share its steps.
class GuidedFlight {
public:
    /// With `varied` there must be one body. It then also carries the derivatives by its position, its velocity and
    /// those numbers. They follow the major bodies' Newtonian pull alone, which is enough for a fit and its errors.
    GuidedFlight(const PlanetTable& table, double time, std::span<const SmallBody> bodies,
                 const std::vector<TermNumber>* varied = nullptr);

    /// The next step toward `until`. None on arrival, or where a body comes too near a point mass to go on.
    std::optional<FlightStep> step(double until);
    double time() const { return m_time; }
    State state() const { return m_stepper->state(); }

private:
    class Field;

    std::shared_ptr<Field> m_field;
    std::unique_ptr<Stepper> m_stepper;
    double m_time;
};

/// One body's flight both ways from its start.
class FlownPath {
public:
    /// It ends early if the body falls deep into a planet.
    FlownPath(const PlanetTable& table, double time, const SmallBody& body, double from, double to,
              const std::vector<TermNumber>* varied = nullptr);

    /// NaN where the flight has not got to.
    Motion at(double time) const;
    Eigen::Matrix<double, 6, Eigen::Dynamic> slopesAt(double time) const;

private:
    const FlightStep* stepAt(double time) const;

    double m_start;
    Index m_slopes;
    /// Backward, and forward.
    std::array<std::vector<FlightStep>, 2> m_steps;
};

} // namespace orrery
