#include "core/run/ordered_bodies.h"

#include "core/model/body_names.h"
#include "core/model/host_functions.h"
#include "core/nbody/integrators/registry.h"
#include "core/nbody/terms/registry.h"

namespace orrery {
namespace {

/// `gravity: auto` leaves the tree out for a method that it would spoil, and for a disc about a star while that is
/// affordable, as close passes matter there.
bool prefersExactGravity(const std::string& method, const ForceModel& forces) {
    if (method == "auto")
        return forces.hasCentre() && forces.massive <= 10'000;
    return integratorNamed(method).tolerance > 0;
}

bool needsPrimaries(const NBody& settings) {
    return !settings.forces.terms.empty() || !settings.burns.empty() || !settings.events.transit.isZero(0);
}

} // namespace

OrderedBodies::OrderedBodies(Scenario from, const Motion& frame, std::vector<Primary> known)
    : scenario(std::move(from)), order(massiveFirst(scenario.bodies)), places(order.size()),
      primaries(known.empty() && needsPrimaries(settings()) ? primariesOf(scenario) : std::move(known)),
      system{forcesOf(scenario, order, primaries), {}}, radii(std::ssize(order)) {
    scenario.pastErrors.reset();
    scenario.resume.reset();
    scenario.pastEvents = {};
    system.forces.frame = {scenario.time, frame};
    if (forces().tree && settings().forces.gravity == "auto" &&
        prefersExactGravity(scenario.integrator.method, forces()))
        system.forces.tree = false;

    for (Index i = 0; i < std::ssize(order); ++i)
        places[order[i]] = i;
    const std::vector<Index> parents = scenario.bodies.parentRows();
    const bool collides = settings().collides();
    system.parents.reserve(order.size());
    for (Index i = 0; i < radii.size(); ++i) {
        radii[i] = collides ? body(i).radius : 0;
        system.parents.push_back(parents[order[i]] < 0 ? -1 : places[parents[order[i]]]);
    }
    if (settings().collisions == "bounce" && settings().events.onCollision == "list" &&
        !hostFunctionsOf(scenario).collision)
        system.spheres = {radii, settings().restitution, settings().restitutionSpeed};
}

void OrderedBodies::setContacts(std::vector<RestingContact> resting, double rate) {
    contacts = std::move(resting);
    contactRate = rate;
    std::ranges::sort(contacts);
    if (!contacts.empty())
        system.forces.add(contactTerm(contacts, radii, rate));
}

std::string OrderedBodies::shownName(Index row) const {
    return displayName(body(row).name);
}

ForceTerm::Target OrderedBodies::aboutPrimary(Index row) const {
    return targetAbout(primaries[order[row]], row, places);
}

Scenario OrderedBodies::evolved(const Moment& moment) const {
    Scenario now = scenario;
    now.time = moment.time;
    for (const ForceTerm& term : forces().terms)
        if (term.evolve)
            term.evolve(now, moment);
    return now;
}

Vectors OrderedBodies::unsorted(const Vectors& sorted) const {
    Vectors result(sorted.rows(), 3);
    result(order, Eigen::all) = sorted;
    return result;
}

State OrderedBodies::listed(State sorted, double time) const {
    sorted.shift(forces().at(time).origin);
    if (const std::optional<Lattice> lattice = forces().latticeAt(time))
        for (Index row = 0; row < sorted.size(); ++row)
            sorted.set(row, lattice->wrapped(sorted[row]));
    sorted.position = unsorted(sorted.position);
    sorted.velocity = unsorted(sorted.velocity);
    return sorted;
}

bool OrderedBodies::isResting(Index first, Index second) const {
    return std::ranges::binary_search(contacts, RestingContact{std::min(first, second), std::max(first, second)});
}

bool OrderedBodies::bounceWithin(const Integrator& method) const {
    return method.bounces && system.spheres;
}

std::optional<Motion> betterOrigin(const ForceModel& forces, const State& state) {
    if (forces.massive == 0 || state.size() < 2 || forces.box)
        return std::nullopt;
    // The digits are needed most where bodies are closest, which among the heavy ones is at the heaviest's nearest
    // neighbour.
    Index heaviest = 0;
    forces.gm.maxCoeff(&heaviest);
    const Motion centre = state[heaviest];
    double nearest2 = INFINITY, speed2 = 0;
    for (Index i = 0; i < state.size(); ++i) {
        if (const double r2 = (state[i].position - centre.position).squaredNorm(); i != heaviest && r2 < nearest2) {
            nearest2 = r2;
            speed2 = std::max((state[i].velocity - centre.velocity).squaredNorm(), forces.gm[heaviest] / std::sqrt(r2));
        }
    }
    const Motion middle = barycentreOf(forces, state);
    const double spread2 = std::max(nearest2, (middle.position - centre.position).squaredNorm());
    if (middle.position.squaredNorm() < 64 * spread2 && middle.velocity.squaredNorm() < 64 * speed2)
        return std::nullopt;
    return Motion{centre.position, middle.velocity};
}

} // namespace orrery
