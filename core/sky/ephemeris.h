#pragma once

#include "core/sky/cached_run.h"
#include "core/sky/path_series.h"

namespace orrery {

/// The scenario with a goal for `auto` that suits astrometry, unless it sets its own. At the usual goal, an asteroid
/// that passes the Earth may end up tens of kilometres off.
Scenario forAstrometry(Scenario scenario);

/// A run that can be read at any time and in any order. It fits series to the stretches that are asked for, and halves
/// a body's stretch until its series holds to a part in 10^12 of the system's size, or to the method's own error.
///
/// Rows, units and axes are those of the scenario. It is for one thread at a time.
class Ephemeris {
public:
    /// Throws for a cloth.
    explicit Ephemeris(const Scenario& scenario, Progress progress = {});
    Ephemeris(const Ephemeris&) = delete;
    ~Ephemeris();

    const Scenario& scenario() const { return m_run.start(); }
    /// Names the bodies that will be read. Any other can be read too, but then the series must all be fitted again.
    void follow(const std::vector<Index>& rows);
    /// Says how far the questions will reach, for the progress bar alone.
    void expect(double time);
    /// Goes over a span in the direction of the run, which is quicker than any other order.
    void prepare(double from, double to);
    /// Reports progress, and throws if the work is cancelled.
    void poll() const { reportProgress(m_progress, std::min(1.0, m_reached / m_farthest)); }

    /// NaN once the body has merged with another. Throws if the run stops before, or cannot be trusted by then.
    Motion at(Index row, double time);
    /// The run's own state, as a scenario that starts there.
    Scenario scenarioAt(double time);

    /// A stretch that one series covers.
    struct Stretch {
        double from, to;
        /// That of the whole series, which may reach beyond the span that was asked for.
        double length;
        /// Whether a burn, a bounce or the like lies at its start.
        bool afterJolt;
    };
    /// They end early if the body merges.
    std::vector<Stretch> stretches(Index row, double from, double to);

    /// What the run has warned of so far.
    const std::string& warning() const { return m_warning; }

private:
    struct Piece;
    using Nodes = std::array<Snapshot, PathSeries::nodeCount>;

    /// With `later`, a time on a boundary goes to the piece after it.
    const Piece& pieceAt(Index row, double time, bool later);
    std::unique_ptr<Piece> fitted(double from, double to, const std::vector<Index>& rows);
    void fitSeries(Piece& piece, const Nodes& nodes, const Snapshot& end);
    Snapshot sample(double time);
    void requireTrust(const Snapshot& snapshot, const std::vector<Index>& rows) const;

    double m_cell, m_tolerance;
    CachedRun m_run;
    Progress m_progress;
    double m_reached = 0, m_farthest = 1e-300;
    std::vector<Index> m_followed; // rising
    std::unordered_map<std::int64_t, std::unique_ptr<Piece>> m_cells;
    std::size_t m_seriesCount = 0;
    std::string m_warning;
};

} // namespace orrery
