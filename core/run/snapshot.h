#pragma once

#include "core/cloth/mesh.h"
#include "core/model/warning.h"
#include "core/run/event_kinds.h"

namespace orrery {

struct Diagnostics {
    double kinetic = 0;
    double potential = 0; // gravitational
    double elastic = 0;
    /// Relative to the start, after what collisions took away.
    double energyError = 0, momentumError = 0, angularMomentumError = 0;
    Vec3 momentum = Vec3::Zero();
    double largestTension = 0, poleForce = 0, brokenLinks = 0;

    double total() const { return kinetic + potential + elastic; }
};

/// A position is trusted while its error is below this share of its orbit.
inline constexpr double trustLimit = 0.01;

/// How a run is being integrated, and what the user should know about it.
struct MethodReport {
    std::string method;
    bool adaptive = false;
    double step = 0; // for an adaptive method, the next one
    double tolerance = 0;
    std::string limitingBody;
    bool tree = false;
    /// The tree's relative force error, as measured at the start.
    double treeError = 0;
    std::vector<Warning> warnings;
    /// All that the user should be told, as sentences in the user's language.
    std::string warning;
    /// The estimated error in the position of `worstBody`, as a share of its orbit. NaN for a cloth, and for a crowd in
    /// which no one orbit is meant to be right.
    double accuracy = std::numeric_limits<double>::quiet_NaN();
    /// When that first passed `trustLimit`.
    std::optional<double> trustedUntil;
    std::string worstBody;
    /// The name of the GPU that was chosen, if any, and whether whole steps are taken there.
    std::string gpu;
    bool staysOnGpu = false;
};

struct ClothSnapshot {
    std::shared_ptr<const ClothMesh> mesh;
    std::vector<std::uint8_t> pinned; // by particle
    std::vector<std::uint8_t> broken; // by link
    std::vector<double> tension;      // by link
    /// The whole triangles, as particles.
    std::vector<std::array<std::int32_t, 3>> triangles;
};

struct OrderedBodies;
struct VariedSnapshot;

/// A run at one moment. It is never changed, so any thread may read it.
struct Snapshot {
    double time = 0;
    std::int64_t steps = 0, evaluations = 0;
    /// The settings, and the bodies that are left. Their own positions and velocities are out of date.
    std::shared_ptr<const Scenario> scenario;
    /// One row for each body, or for each particle of a cloth.
    State state;
    std::shared_ptr<const ClothSnapshot> cloth;
    /// The forces of a gravity run.
    std::shared_ptr<const OrderedBodies> ordered;
    Diagnostics diagnostics;
    std::shared_ptr<const EventList> events;
    MethodReport report;
    /// The estimated distance of each body from the exact solution; empty where `report.accuracy` is not a number.
    /// Without diagnostics, these and the accuracy are those of a moment shortly before.
    std::vector<double> errors;
    std::shared_ptr<const PastErrors> pastErrors;
    /// With diagnostics, for a run that has variations.
    std::shared_ptr<const VariedSnapshot> varied;

    std::string nameAt(Index row) const { return cloth ? cloth->mesh->particleName(row) : scenario->bodies[row].name; }
    double massAt(Index row) const {
        return cloth ? scenario->cloth().totalMass() / static_cast<double>(state.size()) : scenario->bodies[row].mass;
    }
    /// The row that this one's body or particle has in another snapshot, or -1.
    Index rowIn(const Snapshot& other, Index row) const {
        return cloth ? row : other.scenario->bodies.find(scenario->bodies[row].id);
    }

    /// A scenario that starts from this moment.
    Scenario asScenario() const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// A line on the method, its step, the body that limits that, and the tree if it is in use.
std::string describeMethod(const Snapshot& snapshot);
/// A sentence on how far the positions can be trusted; empty if nothing is known yet.
std::string describeAccuracy(const Snapshot& snapshot);
/// What one force term does to each body.
struct ForceShare {
    std::string label;
    Vectors acceleration;
};

/// One for each term. Newton's gravity is not among them.
std::vector<ForceShare> forceShares(const Snapshot& snapshot);

} // namespace orrery
