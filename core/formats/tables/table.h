#pragma once

#include "core/formats/tables/columns.h"
#include "core/orbits/elements.h"

namespace orrery {

struct Catalog;

/// The push on a comet or an asteroid at 1 au, in au/d²: radial, transverse and normal.
struct Nongravitational {
    Vec3 acceleration;
    /// Whether it follows the sublimation of water ice, and not the inverse square.
    bool icy;
};

/// The covariance of a fitted orbit, in au, days and degrees. Its parameters are e, q, tp, node, peri and i, and then
/// the `termAxes` of the non-gravitational push.
struct OrbitUncertainty {
    double date;
    /// At that date, by `q` and `sincePeriapsis`.
    Orbit orbit;
    std::vector<Index> termAxes;
    /// The covariance is this times its transpose.
    Eigen::MatrixXd factor;
};

/// One body of a user's file, before it is placed in a scenario. Its values are in the table's units.
struct Record {
    std::int64_t line = 0;
    Body body;
    /// With an orbit, the body's own motion is unused.
    std::shared_ptr<const Orbit> orbit;
    /// Whether the motion is from the parent, and not inertial.
    bool relative = false;
    /// Whether the file gives no place at all, as for the star at the head of a list of orbits.
    bool central = false;
    std::optional<double> epoch;
    /// Whether a relative motion is from the barycentre of the parent and its satellites, and not from the parent.
    bool fromBarycentre = false;
    /// Whether the motion is that of the barycentre of the body and its satellites.
    bool ofBarycentre = false;
    /// Whether the parent is only where the motion is measured from, and the body may orbit another.
    bool hostUnknown = false;
    /// Whether the body is a real one, so that the mass of a moon may be counted in its planet's already.
    bool real = false;
    /// Whether it takes the place of the scenario's body of that name.
    bool replaces = false;
    /// Whether it is a spacecraft, which is never the planet or asteroid whose name it bears.
    bool artificial = false;
    std::shared_ptr<const Nongravitational> nongravitational;
    std::shared_ptr<const OrbitUncertainty> uncertainty;
};

/// What becomes of a real body that is both in the table and in the scenario.
enum class Existing { keep, replace };

struct Table {
    std::string format;
    Units units;
    std::vector<Record> records;
    /// Whether the records of one name are one body at several epochs.
    bool ephemeris = false;
    /// Whether a body steers, so that its rows hold only near their own dates.
    bool spacecraft = false;
    /// Whether the file gives a system of its own: a star with all its planets, or a cluster.
    bool wholeSystem = false;
    /// Whether the axes are those of the equator, so that they need turning for a scenario with an epoch.
    bool equatorial = false;
    /// Whether the records' lines are numbers of entries, as in JSON.
    bool ofEntries = false;
    /// The epoch that the file would start at, if it says.
    std::optional<double> start;
    /// Whether the epochs count from an arbitrary zero.
    bool undated = false;
    /// Whether SI was taken for masses, lengths or speeds only because nothing said otherwise.
    bool unitsAssumed = false;
    Existing existing = Existing::keep;
    /// The stars of a table that holds several systems.
    std::vector<std::string> systems;
    /// The scenario's time, if the rows came from a trajectory.
    double time = 0;
    /// For an ephemeris that can be read at any date: a row of each body, at the nearest date that it has.
    std::function<std::vector<Record>(double date)> rowsAt;
    /// The API reply that the records came from, if any. It can place its bodies in a scenario at any date.
    std::shared_ptr<const Catalog> catalog;

    /// For a table of cells: how it was read, and its first rows as text.
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> sample;

    /// The first of the bad rows, each named by line, column and value, and how many there are in all.
    std::vector<std::string> problems;
    std::int64_t problemCount = 0;
    /// Why nothing can be read until the user corrects or answers something; empty if all is clear.
    std::string columnProblem;
    /// What was assumed or left out.
    std::vector<std::string> notes;

    void addProblem(std::int64_t line, const std::string& what);
    void addRecord(Record record);
    /// Adds what `read` returns, or else the problem that it throws.
    void addRow(std::int64_t line, const std::function<Record()>& read);
};

/// A user's corrections to what was guessed.
struct TableOptions {
    std::vector<Column> columns;
    Comma comma = Comma::unknown;
    /// Reads numbers without a unit in these units, in place of SI.
    std::optional<Units> bareUnits;
    /// What the columns hold, as typed: all in order, as "mass" or "x (au)", or some by header, as "Ecc.=e".
    std::vector<std::string> meanings = {};
    /// The star to take from a table of exoplanets.
    std::string system = {};
    Existing existing = Existing::keep;
};

/// Reads "nbody", "si", or a list such as "au,d,Msun", in which what is left out is SI.
Units parseUnitSystem(std::string_view text);

/// The one reader, for files, the clipboard and Horizons. It recognises the format, and reports bad rows in the table.
Table readTable(std::string_view text, const TableOptions& options = {}, const Progress& progress = {});
/// Reads a file on disk, with those that belong beside it: Mercury6's big.in, small.in and param.in, or Swift's pl.in
/// and tp.in.
Table readTableFile(const std::string& path, const TableOptions& options = {}, const Progress& progress = {});

} // namespace orrery
