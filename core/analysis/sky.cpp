#include "core/analysis/sky.h"

#include "core/orbits/elements.h"
#include "core/orbits/rotation.h"
#include "core/run/run.h"

namespace orrery {
namespace {

/// The two bodies from the observer's centre.
struct Sighting {
    Snapshot snapshot;
    Index observer, nearer, farther;
    Motion toNearer, toFarther;

    Sighting(const Run& run, const AlignmentQuery& query) : snapshot(run.snapshot(false)) {
        const BodyList& bodies = snapshot.scenario->bodies;
        observer = bodies.find(query.observer);
        nearer = bodies.find(query.nearer);
        farther = bodies.find(query.farther);
        if (std::min({observer, nearer, farther}) < 0)
            throw Error(Core::tr("One of the bodies is lost in a collision before they line up."));
        toNearer = snapshot.state[nearer] - snapshot.state[observer];
        toFarther = snapshot.state[farther] - snapshot.state[observer];
    }

    double radius(Index row) const { return snapshot.scenario->bodies[row].radius; }
    double separation() const {
        return std::atan2(toNearer.position.cross(toFarther.position).norm(),
                          toNearer.position.dot(toFarther.position));
    }
    /// The rate at which the cosine of the separation grows.
    double closing() const {
        const auto turning = [](const Motion& to) {
            const Vec3 direction = to.position.normalized();
            return Vec3((to.velocity - to.velocity.dot(direction) * direction) / to.position.norm());
        };
        return turning(toNearer).dot(toFarther.position.normalized()) +
               turning(toFarther).dot(toNearer.position.normalized());
    }
    double step() const {
        return 0.08 / std::max(toNearer.velocity.norm() / toNearer.position.norm(),
                               toFarther.velocity.norm() / toFarther.position.norm());
    }
    /// Along the axis of the nearer body's shadow, and from the observer's centre to that axis.
    Vec3 axis() const { return (toNearer.position - toFarther.position).normalized(); }
    Vec3 miss() const { return toNearer.position - toNearer.position.dot(axis()) * axis(); }
    bool isEclipse() const {
        const double behind = -toNearer.position.dot(axis()), apart = (toNearer.position - toFarther.position).norm();
        const double penumbra = radius(nearer) + behind * (radius(nearer) + radius(farther)) / apart;
        return behind > 0 && miss().norm() < penumbra + radius(observer);
    }

    Alignment alignment() const {
        // Where the shadow misses, the best place is just inside the limb, so that the two are above its horizon.
        const double across = std::min(miss().norm(), 0.998 * radius(observer));
        const Vec3 place =
            isEclipse() && radius(observer) > 0
                ? Vec3(across * miss().normalized() - std::sqrt(squared(radius(observer)) - squared(across)) * axis())
                : toNearer.position;
        const Vec3 own =
            orientationOf(snapshot, observer, hostOf(*snapshot.scenario, observer)).transpose() * place.normalized();
        return {snapshot.time, separation() / degree, std::asin(std::clamp(own.z(), -1.0, 1.0)) / degree,
                std::atan2(own.y(), own.x()) / degree};
    }
};

} // namespace

Mat3 orientationOf(const Snapshot& snapshot, Index row, Index host) {
    const Body& body = snapshot.scenario->bodies[row];
    if (body.look().locked && host >= 0) {
        const Motion relative = snapshot.state[row] - snapshot.state[host];
        const Vec3 x = -relative.position.normalized(), z = relative.position.cross(relative.velocity).normalized();
        Mat3 axes;
        axes << x, z.cross(x), z;
        if (z.norm() > 0.5)
            return axes;
    }
    if (body.figure().rotation != "steady" && (!snapshot.scenario->epoch || snapshot.scenario->units.isDimensionless()))
        return equatorFrame(body.pole); // a published model needs a date
    return Rotation(body, *snapshot.scenario).axesAt(snapshot.time);
}

Mat3 horizonAxes(double latitude, double longitude) {
    const Vec3 east(-std::sin(longitude * degree), std::cos(longitude * degree), 0);
    const Vec3 up =
        std::cos(latitude * degree) * east.cross(Vec3::UnitZ()) + std::sin(latitude * degree) * Vec3::UnitZ();
    Mat3 axes;
    axes << east, up.cross(east), up;
    return axes;
}

Alignment nextAlignment(const Scenario& scenario, const AlignmentQuery& query, const Progress& progress) {
    if (query.observer == query.nearer || query.observer == query.farther || query.nearer == query.farther)
        throw Error(Core::tr("Choose three different bodies."));
    constexpr int mostSteps = 40'000;
    Run run(scenario);
    double share = 0;
    const Run::Host host = [&](double) {
        reportProgress(progress, share);
        return true;
    };
    // A little way on, so that a search from one alignment finds the next.
    run.advanceTo(run.time() + std::min(Sighting(run, query).step(), characteristicTime(scenario)) / 100, host);
    Sighting before(run, query);
    for (int k = 0; k < mostSteps && std::isnormal(before.step()); ++k) {
        share = static_cast<double>(k) / mostSteps;
        host(0);
        run.advanceTo(run.time() + before.step(), host);
        Sighting after(run, query);
        if (before.closing() > 0 && after.closing() <= 0 && after.separation() < 30 * degree) {
            Run side(before.snapshot.asScenario(), true);
            double low = before.snapshot.time, high = after.snapshot.time;
            for (int round = 0; round < 24; ++round) {
                side.advanceTo((low + high) / 2, host);
                (Sighting(side, query).closing() > 0 ? low : high) = side.time();
            }
            if (const Sighting closest(side, query);
                query.eclipse ? closest.isEclipse() : closest.separation() < 15 * degree)
                return closest.alignment();
        }
        before = std::move(after);
    }
    throw Error(Core::tr("They do not line up before %1.").arg(describeTime(run.time(), scenario)));
}

} // namespace orrery
