#pragma once

#include "core/model/covariance.h"
#include "core/sky/guided_flight.h"
#include "core/sky/observer.h"

namespace orrery {

/// The orbits that a body's covariance allows, at its date. A point stands for one of them. Its numbers are
/// independent, and count in standard deviations from the best orbit.
class OrbitSpread {
public:
    /// Throws if the body has no covariance, or one that is not about its own orbit and forces, or if it has burns.
    OrbitSpread(const Scenario& scenario, Index row, const Progress& progress = {});

    double time() const { return m_scenario.time; }
    /// The scenario at that time.
    const Scenario& scenario() const { return m_whole; }
    Index dimensions() const { return m_values.size(); }
    const std::vector<TermNumber>& termNumbers() const { return m_numbers; }

    /// None if the elements there describe no orbit.
    std::optional<SmallBody> at(const Scalars& point) const { return moved(m_factor * point); }
    SmallBody best() const { return at(Scalars::Zero(dimensions())).value(); }
    /// Of the position, the velocity and the term numbers, by the point's.
    Eigen::MatrixXd slopesAt(const Scalars& point) const;
    /// Whether the orbits are a list, because no normal distribution describes them.
    bool isFamily() const { return m_covariance.samples.size() > 0; }
    /// Equally likely ones. A family gives no more than it has.
    std::vector<SmallBody> clones(Index count) const;

private:
    std::optional<SmallBody> moved(const Scalars& offsets) const;

    Scenario m_whole, m_scenario;
    std::string m_name;
    Covariance m_covariance;
    Scalars m_values;
    Eigen::MatrixXd m_factor;
    std::vector<std::size_t> m_terms; // those that it feels
    std::vector<TermNumber> m_numbers;
};

/// The row of the body of this name, or without a name, of the last that has a covariance. Throws if there is none.
Index uncertainBody(const Scenario& scenario, const std::string& name);

void requireCloneCount(Index count);

/// Adds test particles on orbits that the covariance of the body in `row` allows. Those that have struck a planet by
/// the scenario's time are left out.
void addClones(Scenario& scenario, Index row, Index count, const Progress& progress = {});

/// Fills in the error ellipses of one body. There is a place for each time, and `au` turns a length into its distance.
void addErrorEllipses(const Scenario& scenario, Index row, std::span<const double> times,
                      std::span<Place* const> places, double au, const Progress& progress);

} // namespace orrery
