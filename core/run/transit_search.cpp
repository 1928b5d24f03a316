#include "core/run/event_searches.h"

#include "core/base/roots.h"

// A transit is the least distance on the sky of a body in front of one that it orbits, while their discs overlap.

namespace orrery {
namespace {

Vec3 sightOf(const OrderedBodies& bodies) {
    return bodies.settings().events.transit.normalized();
}

Vec3 onSky(const Vec3& vector, const Vec3& sight) {
    return vector - vector.dot(sight) * sight;
}

/// The distance on the sky within which the discs overlap. Where the one behind has no radius, every pass counts.
double overlapOf(const OrderedBodies& bodies, Index body, Index behind) {
    return bodies.body(behind).radius > 0 ? bodies.body(body).radius + bodies.body(behind).radius : INFINITY;
}

double periapsisTimeAbout(const ForceModel& forces, const State& state, Index body, Index host) {
    return conicShape(state[body] - state[host], forces.gm[body] + forces.gm[host]).periapsisTime;
}

/// Newton's method on the method's own path, with the rate of the two bodies' conic. From a guess on the cubic, one or
/// two rounds are enough. None if it does not settle.
std::optional<Crossing> settledTransit(const TriedStep& step, Crossing guess, const Vec3& sight) {
    const Scalars& gm = step.bodies.forces().gm;
    for (int round = 0; round < 4; ++round) {
        const auto [position, velocity] = step.between(guess.other, guess.body, guess.fraction);
        const Vec3 apart = onSky(position, sight), moving = onSky(velocity, sight);
        const double rate =
            moving.squaredNorm() - (gm[guess.body] + gm[guess.other]) / cubed(position.norm()) * apart.squaredNorm();
        const double wait = -apart.dot(moving) / rate;
        guess.fraction = std::clamp(guess.fraction + wait / step.span, 0.0, 1.0);
        guess.distance = (apart + wait * moving).norm();
        // What is left is about the square of this turn, and the perturbation's share of the turn itself.
        if (rate > 0 && std::abs(wait) * velocity.norm() < 1e-7 * position.norm())
            return guess;
    }
    return std::nullopt;
}

/// A transit that stops the run must be timed just past its moment, so that it is not found again.
std::optional<Crossing> transitNear(const TriedStep& step, const Crossing& guess, const Vec3& sight) {
    if (step.bodies.settings().events.onTransit == "list")
        if (const std::optional<Crossing> transit = settledTransit(step, guess, sight))
            return transit;
    return closestApproach(step, guess, sight);
}

/// Whether a step covers so little of an orbit that its ends tell all, and the distance on the sky has no minimum in
/// it.
bool isClearOfTransit(const Motion& start, const Motion& end, double mu, double span, const Vec3& sight) {
    const double r2 = start.position.squaredNorm();
    const bool isShort =
        squared(span) * start.velocity.squaredNorm() < 0.1 * r2 && squared(mu * span * span) < 0.01 * cubed(r2);
    return isShort && (onSky(start.position, sight).dot(start.velocity) * span >= 0 ||
                       onSky(end.position, sight).dot(end.velocity) * span < 0);
}

/// The distance on the sky turns four times an orbit, so the step is cut into pieces of under a radian. Their ends come
/// from the conic, or about a pair from the method itself.
void findTransitsOf(const TriedStep& step, const ForceTerm::Target& orbit, Index behind, std::vector<Crossing>& found) {
    const ForceModel& forces = step.bodies.forces();
    const Index body = orbit.body;
    const Vec3 sight = sightOf(step.bodies);
    const auto between = [&](const State& state) { return state[body] - state[behind]; };
    if (orbit.companions.empty() &&
        isClearOfTransit(between(step.start), between(step.end), forces.gm[body] + forces.gm[behind], step.span, sight))
        return;
    double quickest = orbit.companions.empty() ? periapsisTimeAbout(forces, step.start, body, behind) : INFINITY;
    for (const Index companion : orbit.companions)
        quickest = std::min(quickest, periapsisTimeAbout(forces, step.start, companion, orbit.source) / 2);
    const int pieces = static_cast<int>(std::clamp(std::ceil(std::abs(step.span) / quickest), 1.0, 1e4));
    const double span = step.span / pieces, overlap = overlapOf(step.bodies, body, behind);

    const auto closing = [&](const Motion& motion) {
        return -onSky(motion.position, sight).dot(motion.velocity) * span;
    };
    const Motion start = between(step.start);
    Motion before = start;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Motion after = piece == pieces ? between(step.end)
                             : orbit.companions.empty()
                                 ? keplerDrift(start, forces.gm[body] + forces.gm[behind], piece * span)
                                 : between(step.at(static_cast<double>(piece) / pieces));
        if (closing(before) > 0 && closing(after) <= 0) {
            const double share =
                findZero([&](double s) { return closing(hermite(before, after, span, s)); }, 0.0, 1.0, 1e-8);
            const Vec3 place = hermite(before, after, span, share).position;
            const Crossing guess{Event::Kind::transit, body, behind, (piece - 1 + share) / pieces, 0};
            if (place.dot(sight) > 0 && onSky(place, sight).norm() < overlap + 0.1 * place.norm())
                if (const auto transit = transitNear(step, guess, sight); transit && transit->distance < overlap)
                    found.push_back(*transit);
        }
        before = after;
    }
}

void findTransits(const TriedStep& step, const ListedKinds& /*listed*/, std::vector<Crossing>& found) {
    for (Index body = 0; body < step.start.size() && step.end.isFinite(); ++body) {
        const ForceTerm::Target orbit = step.bodies.aboutPrimary(body);
        if (orbit.source >= 0)
            findTransitsOf(step, orbit, orbit.source, found);
        for (const Index companion : orbit.companions)
            findTransitsOf(step, orbit, companion, found);
    }
}

/// A planet of a lone star cannot transit before it has come round to the observer's side.
double timeToTransit(const Outlook& outlook, const ListedKinds& /*listed*/) {
    const OrderedBodies& bodies = outlook.bodies;
    const ForceModel& forces = bodies.forces();
    if (!forces.hasCentre() || forces.massive < outlook.state.size())
        return 0; // one pass can turn a test particle's orbit by any amount
    const Vec3 sight = sightOf(bodies);
    // The planets' pulls change each other's pace by some times their share of the mass.
    const double margin = std::max(0.8, 0.98 - 30 * (1 - forces.gm.maxCoeff() / forces.gm.sum()));
    double time = timeOfSteadyOrbits(outlook);
    for (Index body = 0; body < outlook.state.size(); ++body) {
        const ForceTerm::Target orbit = bodies.aboutPrimary(body);
        if (orbit.source < 0)
            continue;
        const Motion relative = outlook.state[body] - outlook.state[orbit.source];
        const ConicShape shape = conicShape(relative, forces.gm[body] + forces.gm[orbit.source]);
        const Vec3 pole = relative.position.cross(outlook.step * relative.velocity).normalized();
        // The least distance on the sky comes within this angle of the conjunction, if the orbit is seen nearly
        // edge-on.
        const double tilt =
            std::min(std::abs(pole.dot(sight)) + 0.01, overlapOf(bodies, body, orbit.source) / shape.periapsis);
        if (!orbit.companions.empty() || !(tilt < 0.2) || !(shape.eccentricity < 0.8))
            return 0;
        const double across = pole.dot(relative.position.cross(sight)), along = relative.position.dot(sight);
        // The sine is less than the angle, and spares the arc tangent for a planet that cannot be the next.
        if (margin * shape.periapsisTime * (std::abs(across) / relative.position.norm() - tilt) > time)
            continue;
        const double ahead = std::atan2(across, along);
        const bool hasPassed =
            ahead < 0 && (ahead < -tilt || onSky(relative.position, sight).dot(relative.velocity) * outlook.step > 0);
        time = std::min(time, margin * shape.periapsisTime * ((hasPassed ? ahead + 2 * pi : ahead) - tilt));
    }
    return time;
}

} // namespace

EventSearch transitSearch() {
    const auto isWanted = [](const OrderedBodies& bodies, Event::Kind) {
        return !bodies.settings().events.transit.isZero(0);
    };
    return {{Event::Kind::transit}, isWanted, timeToTransit, findTransits};
}

} // namespace orrery
