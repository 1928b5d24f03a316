#pragma once

#include "core/base/units.h"
#include "core/model/event.h"
#include "core/model/past_errors.h"

#include <functional>
#include <map>
#include <optional>

namespace orrery {

namespace limits {
inline constexpr Index bodies = 5'000'000;
inline constexpr Index clothParticles = 1 << 20;

inline constexpr int hierarchyDepth = 32;
/// No number in a scenario is larger, so that cubes of distances stay finite.
inline constexpr double magnitude = 1e90;
} // namespace limits

struct IntegratorSettings {
    std::string method = "auto";
    double step = 0;      // 0: chosen from the scenario
    double tolerance = 0; // 0: the method's own
    bool operator==(const IntegratorSettings&) const = default;
};

/// Where a run is computed. It belongs to the machine, so no file that Orrery writes holds it.
struct ComputeSettings {
    std::string device = "cpu";
    int gpu = 0;
    std::string precision = "double";

    bool onGpu() const { return device == "gpu"; }
};

struct TermDescription;

/// One entry of `forces.terms`. Its kind describes the keys that `values` may hold.
struct TermSettings {
    const TermDescription* kind = nullptr;
    bool enabled = true;
    /// The bodies that feel the term. If the list is empty, all do except the term's source.
    Names bodies;
    std::map<std::string, Value, std::less<>> values;

    const Value& value(std::string_view key) const;
    double number(std::string_view key) const { return std::get<double>(value(key)); }
    const std::string& text(std::string_view key) const { return std::get<std::string>(value(key)); }
};

struct ForceSettings {
    std::string gravity = "auto";
    double softening = 0;
    bool relativity = false;
    double openingAngle = 0.55;
    std::vector<TermSettings> terms;
};

struct EventSettings {
    double approach = 0;
    double escape = 0;
    Vec3 transit = Vec3::Zero(); // toward the observer
    double beyond = 0;
    /// What follows each kind of event: "list", "stop" or "remove".
    std::string onApproach = "list", onEscape = "list", onTransit = "list", onBeyond = "list", onCollision = "list";
};

/// An instant change of velocity, along axes set by the motion about the parent. The state at `time` is before it.
struct Burn {
    std::string body;
    double time = 0;
    double prograde = 0, radial = 0, normal = 0;

    Vec3 change() const { return {prograde, radial, normal}; }
};

/// A box about the origin that repeats without end. See `Lattice`.
struct PeriodicBox {
    /// "none", "periodic" or "shear".
    std::string kind = "none";
    Vec3 size = Vec3::Zero();
    /// The angular velocity of the orbit that a shearing box rides on, in radians.
    double omega = 0;

    bool exists() const { return kind != "none"; }
    bool shears() const { return kind == "shear"; }
};

struct HostFunctions;

/// The settings that only a gravity scenario has.
struct NBody {
    ForceSettings forces;
    std::string collisions = "auto";
    double restitution = 1, restitutionSpeed = 0;
    PeriodicBox box;
    EventSettings events;
    std::vector<Burn> burns;
    /// What the host program has added, or null. It is never saved.
    std::shared_ptr<const HostFunctions> host;

    /// Left to "auto", bodies merge unless gravity is softened, for they then stand for a smooth distribution.
    bool collides() const { return collisions == "auto" ? forces.softening == 0 : collisions != "none"; }
};

struct ClothSettings {
    int columns = 50, rows = 40;
    double width = 1.5, height = 1.2, mass = 0.3;
    std::string pinned = "left";
    std::string plane = "vertical";
    double stiffness = 5000, viscosity = 0.02, alpha = 0.1, beta = 0.1;
    /// The properties of the material. One that is above 0 replaces `mass`, `stiffness`, `alpha` or `beta`, in order.
    double areaDensity = 0, stretchStiffness = 0, shearStiffness = 0, bendStiffness = 0;
    Vec3 gravity{0, 0, -9.81};
    Vec3 wind{10, 0, 0};
    double gusts = 0.3, airDensity = 1.225, tearForce = 0;
    int brokenLinks = 0;
    bool selfCollision = true;
    double ripple = 0.001;
    int seed = 1;
    double friction = 0.3;
    bool floor = false;
    double floorHeight = -2.5;
    double poleRadius = 0;
    std::string image;

    Index particleCount() const { return Index{columns} * rows; }
    double totalMass() const { return areaDensity > 0 ? areaDensity * width * height : mass; }
};

/// The state of a cloth that has moved or been edited since its settings laid it out.
struct ClothState {
    State particles;
    std::vector<std::uint8_t> pinned; // per particle
    std::vector<std::uint8_t> broken; // per link
};

struct Cloth : ClothSettings {
    std::shared_ptr<const ClothState> state;
};

struct ViewSettings {
    double speed = 0;    // simulated time per second; 0: chosen from the scenario
    double distance = 0; // 0: fit everything
    double azimuth = -90, elevation = 30;
    Vec3 target = Vec3::Zero();
    std::string follow;
    std::string frame = "inertial";
    std::string frameBody, framePartner;
    bool topDown = false;
    bool enlarged = false;
    bool compressed = false;
    std::string labels = "both";
    bool trails = true;
    double trailOrbits = 0.8;
    bool orbits = false, velocities = false, forces = false, stars = true;
    std::string stereo = "none";
    std::string meshShading = "flat";
    bool meshNormals = false, meshCulling = true;
    int voxels = 0;
    double lightAzimuth = -60, lightElevation = 45;
    std::string clothColour = "design";
    bool clothSurface = true, structuralLinks = false, shearLinks = false, bendLinks = false;
    std::string plot = "energy-error";
    std::string selected;
    std::string plotAgainst = "time";
    bool plotAcross = false;
    bool ellipse = false, areas = false;
    int sectors = 8;
    bool ruler = false, stopwatch = false;
    bool prediction = false;
    std::string destination;
    bool lagrangePoints = false, potential = false, zeroVelocity = false, hillSpheres = false;
    /// The body from whose surface the sky is seen, if any.
    std::string standOn;
    double latitude = 0, longitude = 0, zoom = 1;
    /// Without a horizon, the sky is seen from the body's centre, and the stars stand still.
    bool horizon = true, daylight = true;
    bool starNames = true, constellations = true, ecliptic = false, eclipseTrack = true;
    std::string grid = "none";
    /// How much of the selected body's path against the stars is drawn; 0 draws none.
    double skyPath = 0;
    bool date = false, halos = true;
    /// The table's columns; and its units of length, speed, mass and time. Each is a list with spaces between entries.
    std::string columns, units;
};

/// What a plot shows, and how it looks as a figure. An empty text leaves the choice to the plot.
struct PlotSettings {
    /// "run" for each plot of the run. The lab's and the scan's plots have names of their own, and only a look.
    std::string of = "run";
    /// With spaces between them. Without any, the view's `plot`, `plotAgainst` and `plotAcross` hold.
    std::string quantities;
    std::string against = "time";
    bool across = false;
    /// None means those that are selected.
    Names bodies;
    std::string relativeTo;

    std::string title, xLabel, yLabel, rightLabel;
    /// Limits, each with its unit.
    std::string xFrom, xTo, yFrom, yTo;
    std::string xScale = "auto", yScale = "auto";
    double width = 16, height = 9; // cm
    std::string font;
    double fontSize = 9, lineWidth = 1; // points
    std::string lines = "solid", legend = "beside";
    bool grid = true;
    /// The names of the hidden curves; and the styles of curves, as entries such as "dashed #0072b2 Mars".
    Names hidden, styles;

    bool operator==(const PlotSettings&) const = default;
};

/// One page of a lesson: some text, and how the window is set for it.
struct LessonStep {
    std::string title, text;
    std::string panel = "none";
    /// With `seek`, the run goes to `time`; otherwise it stays where it is.
    bool seek = false;
    double time = 0;
    bool play = false;
    ViewSettings view;
};

struct StageSettings {
    bool enabled = false;
    double cell = 0.16, ringSpeed = 0.5, arcSpeed = 0.3;
    std::string lineColour = "#3d8bff", peakColour = "#ff5fa8";
    double bloom = 0.8, reflection = 0.55;
    bool raised = false;
    std::string signal = "kinetic";
    std::string music;
};

struct ComparisonSettings {
    std::vector<IntegratorSettings> methods;
    double duration = 0; // 0: chosen from the scenario
    double trustLimit = 0;
};

/// What the scenario is fitted to.
struct FitSettings {
    struct File {
        /// Or the name of built-in observations.
        std::string path;
    };

    std::vector<File> files;
    /// Each as --free takes it.
    Names free;
    /// The numbers of the observations that the user has left out, counted from 1 through all files, with spaces.
    std::string leftOut;
    bool jitter = false;
};

/// The mouse in a running scenario: a gravitating mass, or a grip on a cloth particle. It is never saved.
struct Pointer {
    Vec3 position = Vec3::Zero();
    double mass = 0;
    double softening = 0;
    Index particle = -1;
};

/// The exact working state of a run, as named arrays. It holds only while the scenario has the same fingerprint.
struct Resume {
    std::uint64_t fingerprint = 0;
    std::map<std::string, std::vector<double>> arrays;
};

struct PlacementRules;

/// Everything that a file holds. All values are in `units`, and copies are cheap.
struct Scenario {
    std::string name;
    std::string description;
    std::optional<double> epoch;
    /// The time, since the epoch, at which the bodies are where they are listed.
    double time = 0;
    Units units;
    IntegratorSettings integrator;
    ComputeSettings compute;
    std::variant<NBody, Cloth> kind;
    /// In a cloth scenario these are fixed spheres and shapes for the cloth to meet.
    BodyList bodies;
    /// The orbits and generators by which the file placed the bodies. Null if it gave only positions and velocities.
    std::shared_ptr<const PlacementRules> placementRules;
    /// What happened in the run that led to this state.
    EventList pastEvents;
    /// How far off that run may have left the bodies. Null for a state that is taken as exact.
    std::shared_ptr<const PastErrors> pastErrors;
    ViewSettings view;
    std::vector<PlotSettings> plots;
    StageSettings stage;
    ComparisonSettings comparison;
    FitSettings fit;
    std::vector<LessonStep> lesson;
    std::shared_ptr<const Resume> resume;
    std::optional<Pointer> pointer;

    // These throw std::bad_variant_access if the scenario is of the other kind.
    NBody& nbody() { return std::get<NBody>(kind); }
    const NBody& nbody() const { return std::get<NBody>(kind); }
    Cloth& cloth() { return std::get<Cloth>(kind); }
    const Cloth& cloth() const { return std::get<Cloth>(kind); }
    bool isCloth() const { return std::holds_alternative<Cloth>(kind); }
    /// How many bodies or particles move.
    Index movingCount() const { return isCloth() ? cloth().particleCount() : bodies.size(); }

    double gm(Index row) const { return units.gravitationalConstant() * bodies[row].mass; }
    double dateAt(double when) const { return epoch.value_or(0) + when * units.inSi(dimension::time); }
    double timeAt(double date) const { return (date - epoch.value_or(0)) / units.inSi(dimension::time); }
};

/// Reads a time since the scenario's start, such as "12.5" or "-3d", or a date.
double parseTime(std::string_view text, const Scenario& scenario, Comma comma = Comma::unknown);
/// A moment for a message: its date if the scenario has an epoch, and the time since the start otherwise.
std::string describeTime(double time, const Scenario& scenario);

/// Throws unless names are unique, and parents exist and form no loop.
void validateFamily(const BodyList& bodies);
/// Like `validateFamily`, and also throws if two bodies are at the same place and gravity is not softened.
void validateBodies(const Scenario& scenario);
/// The same scenario in other units. If either system is dimensionless, the numbers stay as they are.
Scenario inUnits(const Scenario& scenario, const Units& units);
/// Renames a body, and everything that refers to it.
void renameBody(Scenario& scenario, Index row, const std::string& name);
/// Removes the flagged rows, with the burns and force terms that have no meaning without them.
void removeBodies(Scenario& scenario, const std::vector<bool>& flagged);
void dropCovariances(Scenario& scenario);
/// Gives a body a new position and velocity. Its satellites move with it, unless it is the heaviest body.
void placeBody(Scenario& scenario, Index row, const Motion& motion);

} // namespace orrery
