#include "core/nbody/forces/force_model.h"

#include "core/base/error.h"
#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/gpu_gravity.h"
#include "core/nbody/forces/tree.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

[[gnu::flatten]] void addSupply(const Instant& at, const Vectors& push, bool withEnergy, double kick, TermSums& rates) {
    double power = 0;
    Vec3 whole = Vec3::Zero(), torque = Vec3::Zero();
    for (Index i = 0; i < at.forces.massive; ++i) {
        const Vec3 own = packedRow(push, i), force = at.forces.gm[i] * own;
        if (own.x() == 0 && own.y() == 0 && own.z() == 0)
            continue;
        power += force.dot(at[i].velocity + at.origin.velocity + kick / 2 * own);
        whole += force;
        const Vec3 r = at[i].position + at.origin.position;
        torque += packed(r.y() * force.z() - r.z() * force.y(), r.z() * force.x() - r.x() * force.z(),
                         r.x() * force.y() - r.y() * force.x());
    }
    rates[0] += withEnergy ? power : 0;
    rates.segment<3>(1) += whole;
    rates.segment<3>(4) += torque;
    for (const ForceTerm& term : at.forces.terms)
        if (term.addSupply)
            term.addSupply(at, push, rates);
}

bool givesNothing(const ForceTerm& term) {
    return term.addIntegrals && term.isInternal;
}

} // namespace

ForceModel::ForceModel(const Scenario& scenario, const std::vector<Index>& rows)
    : gm(std::ssize(rows)), softening(scenario.nbody().forces.softening),
      openingAngle(scenario.nbody().forces.openingAngle) {
    const double g = scenario.units.gravitationalConstant();
    for (Index i = 0; i < gm.size(); ++i) {
        const Body& body = scenario.bodies[rows[i]];
        gm[i] = g * body.mass;
        massive += body.mass > 0 ? 1 : 0;
        major += body.mass > 0 && !body.figure().minor ? 1 : 0;
    }
    const std::string& gravity = scenario.nbody().forces.gravity;
    if (scenario.nbody().box.exists()) {
        box = scenario.nbody().box;
        tree = gravity == "tree" || (gravity == "auto" && massive > meshCrossover);
        return;
    }
    if (gravity == "tree" && major < massive)
        throw Error(Core::tr("the tree cannot leave out the pulls between minor bodies. Set gravity to direct."));
    tree = gravity == "tree" || (gravity == "auto" && major == massive && massive > treeCrossover);
    gpu = scenario.compute.onGpu() ? &Gpu::numbered(scenario.compute.gpu) : nullptr;
    mixedPrecision = gpu != nullptr && scenario.compute.precision == "mixed";
}

void ForceModel::add(ForceTerm term) {
    if (!givesNothing(term))
        sumCount = std::max(sumCount, firstOwnSum);
    sumCount = std::max(sumCount, term.sumsEnd);
    terms.push_back(std::move(term));
}

ForceModel ForceModel::select(const std::vector<Index>& rows) const {
    const auto placeOf = [&](Index row) { return std::ranges::lower_bound(rows, row) - rows.begin(); };
    const auto isIncluded = [&](Index row) { return std::ranges::binary_search(rows, row); };
    ForceModel part;
    part.gm = gm(rows);
    part.major = placeOf(major);
    part.massive = placeOf(massive);
    part.softening = softening;
    part.box = box;
    part.sumCount = sumCount;
    part.frame = frame;
    for (const ForceTerm& term : terms) {
        std::vector<ForceTerm::Target> targets;
        for (Index place = 0; place < std::ssize(rows); ++place)
            for (auto target = std::ranges::lower_bound(term.targets, rows[place], {}, &ForceTerm::Target::body);
                 target != term.targets.end() && target->body == rows[place]; ++target)
                if ((target->source < 0 || isIncluded(target->source)) &&
                    std::ranges::all_of(target->companions, isIncluded)) {
                    targets.push_back({place, target->source < 0 ? -1 : placeOf(target->source), target->parameter});
                    std::ranges::transform(target->companions, std::back_inserter(targets.back().companions), placeOf);
                }
        if (targets.empty() != term.targets.empty() || (term.needsWholeSystem && std::ssize(rows) < gm.size()))
            continue;
        part.terms.push_back(term);
        part.terms.back().targets = std::move(targets);
    }
    for (ForceVariation variation : variations) {
        if (variation.gm.size() > 0)
            variation.gm = variation.gm(rows).eval();
        for (ForceVariation::Neighbour& neighbour : variation.neighbours)
            neighbour.forces = std::make_shared<ForceModel>(neighbour.forces->select(rows));
        part.variations.push_back(std::move(variation));
    }
    return part;
}

System System::select(const std::vector<Index>& rows) const {
    System part{forces.select(rows), {}};
    for (const Index row : rows) {
        const auto parent = std::ranges::lower_bound(rows, parents[row]);
        part.parents.push_back(parent != rows.end() && *parent == parents[row] ? parent - rows.begin() : -1);
    }
    return part;
}

double ForceModel::longestStep() const {
    double step = INFINITY;
    for (const ForceTerm& term : terms)
        step = std::min(step, term.longestStep);
    return step;
}

double ForceModel::longestStep(double time, const State& state) const {
    double step = INFINITY;
    for (const ForceTerm& term : terms)
        if (term.longestStepAt)
            step = std::min(step, term.longestStepAt(term, instantAt(time, state)));
    return step;
}

void ForceModel::pull(const Vectors& position, Vectors& acceleration) const {
    if (box) {
        acceleration.setZero(position.rows(), 3);
        return;
    }
    if (position.rows() > gm.size())
        return pullInLayers(position, acceleration);
    if (hasLiveGpu(*this))
        return pullOnGpu(*this, position, acceleration);
    if (tree)
        return treePull(position, gm, softening, openingAngle, acceleration);
    directPull(position, gm, major, softening, acceleration);
    if (major < massive)
        addPullOfMinors(position, acceleration);
}

void ForceModel::addPullOfMinors(const Vectors& position, Vectors& acceleration) const {
    const PointMasses bodies{columnsOf(position), gm.data(), squared(softening)};
    for (const Rows others : {Rows{0, major}, Rows{massive, gm.size()}})
        overTargets(others, massive - major, [&](Rows targets) {
            addPullOfMany(bodies, {major, massive}, targets, writableColumns(acceleration));
        });
}

void ForceModel::accelerate(const Moment& moment, const State& state, Vectors& acceleration, TermSums* rates) const {
    pull(state.position, acceleration);
    if (!hasTerms())
        return;
    Vectors others;
    evaluateTerms(moment, state.position, state.velocity, acceleration, others, rates);
    acceleration += others;
}

void ForceModel::evaluateTerms(const Moment& moment, const Vectors& position, const Vectors& velocity,
                               const Vectors& pull, Vectors& acceleration, TermSums* rates, double kick) const {
    if (position.rows() > gm.size())
        return termsInLayers(moment, position, velocity, pull, acceleration, rates);
    acceleration.setZero(gm.size(), 3);
    if (rates)
        rates->setZero(sumCount);
    Scalars gmNow;
    for (const ForceTerm& term : terms)
        if (term.changeMasses)
            term.changeMasses(term, moment.time, gmNow.size() > 0 ? gmNow : gmNow = gm);
    const bool massesChange = gmNow.size() > 0;
    const PeriodicBox* inBox = box ? &*box : nullptr;
    const Instant instant{moment,   *this, massesChange ? gmNow : gm,       position,
                          velocity, pull,  rates ? rates->data() : nullptr, inBox};

    Vectors push;
    for (const ForceTerm& term : terms) {
        const bool isCounted = rates && (!givesNothing(term) || massesChange);
        if (!term.isConstraint && (!isCounted || (&term == terms.data() && !massesChange))) {
            term.accelerate(term, instant, acceleration);
            if (isCounted) // the first term has the sum to itself
                addSupply(instant, acceleration, !term.addIntegrals, kick, *rates);
            continue;
        }
        push.setZero(gm.size(), 3);
        if (term.isConstraint)
            term.accelerate(term, {moment, *this, instant.gm, position, velocity, pull + acceleration, nullptr, inBox},
                            push);
        else
            term.accelerate(term, instant, push);
        acceleration += push;
        if (!rates)
            continue;
        if (term.addIntegrals && massesChange) { // its energy is that of the masses that it was made with
            Vectors conservative = Vectors::Zero(gm.size(), 3);
            term.accelerate(term, {moment, *this, gm, position, velocity, pull, nullptr, inBox}, conservative);
            addSupply(instant, push - conservative, true, kick, *rates);
            push = conservative;
        }
        if (!givesNothing(term))
            addSupply(instant, push, !term.addIntegrals, kick, *rates);
    }
}

Integrals ForceModel::integrals(double time, const State& state) const {
    Scalars potential = Scalars::Zero(gm.size());
    if (hasLiveGpu(*this))
        potential = potentialOnGpu(*this, state.position);
    else if (Vectors unused; tree && !box && massive > treeCrossover)
        treePull(state.position, gm, softening, openingAngle, unused, &potential);
    else if (!box)
        potential = directPotential(state.position, gm, major, softening, massive);

    const Instant instant = instantAt(time, state);
    Integrals sums;
    for (Index i = 0; i < massive; ++i) {
        const Motion body = state[i] + instant.origin;
        sums.kinetic += gm[i] * body.velocity.squaredNorm() / 2;
        sums.potential -= gm[i] * potential[i] / (i < major ? 2 : 1);
        sums.momentum += gm[i] * body.velocity;
        sums.angularMomentum += gm[i] * body.position.cross(body.velocity);
    }
    for (const ForceTerm& term : terms)
        if (term.addIntegrals)
            term.addIntegrals(term, instant, sums);
    return sums;
}

double ForceModel::pullCost() const {
    const auto bodies = static_cast<double>(gm.size());
    return tree ? 2500 * bodies : 30 + 1.3 * bodies * static_cast<double>(major < massive ? 2 * major : massive);
}

double ForceModel::termsCost() const {
    double cost = 0;
    for (const ForceTerm& term : terms)
        cost += 80 + (term.targets.empty() ? 5 * pullCost() : 15 * static_cast<double>(term.targets.size()));
    return cost;
}

double ForceModel::treeError(const Vectors& position) const {
    Vectors approximate, exact = Vectors::Zero(gm.size(), 3);
    pull(position, approximate);
    const PointMasses bodies{columnsOf(position), gm.data(), squared(softening)};
    double sum = 0, samples = 0;
    for (Index first = 0; first < gm.size(); first += std::max(widestLanes, gm.size() / 32)) {
        const Rows targets{first, std::min(gm.size(), first + widestLanes)};
        addPull(bodies, {0, massive}, targets, writableColumns(exact));
        for (Index i = targets.begin; i < targets.end; ++i) {
            if (!(exact.row(i).norm() > 0))
                continue;
            sum += (approximate.row(i) - exact.row(i)).squaredNorm() / exact.row(i).squaredNorm();
            ++samples;
        }
    }
    return samples > 0 ? std::sqrt(sum / samples) : 0;
}

Index partnerOf(const ForceModel& forces, const State& state, Index body) {
    Index partner = -1;
    double shortest = INFINITY; // the fourth power of the fall time
    // A minor body pulls no other, and among many it is too dear to ask whether one holds a test particle.
    constexpr Index fewMasses = 1000;
    const Index candidates = forces.box                                             ? 0
                             : body >= forces.massive && forces.massive < fewMasses ? forces.massive
                                                                                    : forces.major;
    for (Index j = 0; j < candidates; ++j) {
        if (j == body || forces.gm[j] < forces.gm[body])
            continue;
        const double r2 = (state.position.row(j) - state.position.row(body)).squaredNorm() + squared(forces.softening);
        if (const double time = r2 * squared(r2 / (forces.gm[j] + forces.gm[body])); time < shortest) {
            shortest = time;
            partner = j;
        }
    }
    return partner;
}

std::vector<Index> massiveFirst(const BodyList& bodies) {
    std::vector<Index> rows(bodies.size());
    std::iota(rows.begin(), rows.end(), 0);
    const auto tests = std::stable_partition(rows.begin(), rows.end(), [&](Index row) { return bodies[row].mass > 0; });
    std::stable_partition(rows.begin(), tests, [&](Index row) { return !bodies[row].figure().minor; });
    return rows;
}

Motion barycentreOf(const ForceModel& forces, const State& state) {
    Motion moment;
    for (Index i = 0; i < forces.massive; ++i)
        moment = moment + state[i] * forces.gm[i];
    return forces.massive > 0 ? moment * (1 / forces.gm.head(forces.massive).sum()) : moment;
}

} // namespace orrery
