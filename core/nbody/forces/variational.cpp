#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/force_model.h"
#include "core/nbody/forces/layers.h"

// The right-hand side of the variational equations. Newton's gravity is differentiated exactly. A term is differenced
// at one state, so its author writes no Jacobian, and it may be a function of the host program.

namespace orrery {
namespace {

/// A one-sided difference is off by some millionths. That is rounding beside Newton's own derivative, if the terms are
/// this weak beside his pull.
constexpr double weakTerms = 1e-6;

} // namespace

Eigen::MatrixXd ForceModel::gmByLayer(Index count) const {
    Eigen::MatrixXd columns = Eigen::MatrixXd::Zero(count, layers());
    columns.col(0) = gm.head(count);
    for (Index layer = 1; const ForceVariation& variation : variations) {
        if (variation.gm.size() > 0)
            columns.col(layer) = variation.gm.head(count);
        ++layer;
    }
    return columns;
}

void ForceModel::pullInLayers(const Vectors& position, Vectors& acceleration) const {
    const Index count = gm.size();
    Vectors own;
    pull(position.topRows(count), own);
    acceleration.setZero(position.rows(), 3);
    acceleration.topRows(count) = own;
    std::vector<MassChange> changes;
    changes.reserve(variations.size());
    for (const ForceVariation& variation : variations)
        changes.push_back({variation.gm.size() > 0 ? variation.gm.data() : nullptr, variation.softening2});
    const auto add = [&](Rows sources, Rows targets) {
        overTargets(targets, (sources.end - sources.begin) * std::ssize(changes), [&](Rows part) {
            addPullChanges({columnsOf(position), gm.data(), squared(softening)}, changes, count, sources, part,
                           writableColumns(acceleration));
        });
    };
    add({0, major}, {0, count});
    for (const Rows others : {Rows{0, major}, Rows{massive, count}})
        if (major < massive)
            add({major, massive}, others);
}

void ForceModel::termsInLayers(const Moment& moment, const Vectors& position, const Vectors& velocity,
                               const Vectors& pull, Vectors& acceleration, TermSums* rates) const {
    const Index count = gm.size();
    const bool hasPull = pull.rows() == position.rows();
    const auto rowsIn = [count](const Vectors& rows, Index layer) { return rows.middleRows(layer * count, count); };
    const auto sumsIn = [&](Index layer) {
        return Eigen::Map<const TermSums>(moment.sums + layer * sumCount, sumCount);
    };
    acceleration.setZero(position.rows(), 3);
    if (rates)
        rates->setZero(sumCount * layers());

    Vectors places, velocities, newton, push;
    TermSums sums = TermSums::Zero(sumCount), ownRates;
    // The first layer, plus `by` times another.
    const auto moveAlong = [&](Index layer, double by) {
        places = rowsIn(position, 0) + by * rowsIn(position, layer);
        velocities = rowsIn(velocity, 0) + by * rowsIn(velocity, layer);
        if (hasPull)
            newton = rowsIn(pull, 0) + by * rowsIn(pull, layer);
        if (moment.sums)
            sums = sumsIn(0) + by * sumsIn(layer);
    };
    const auto add = [&](Index layer, double weight, const ForceModel& forces) {
        const bool needsRates = rates && (layer == 0 || sumCount > firstOwnSum);
        forces.evaluateTerms(moment.with(sums), places, velocities, newton, push, needsRates ? &ownRates : nullptr);
        acceleration.middleRows(layer * count, count) += weight * push;
        if (needsRates)
            rates->segment(layer * sumCount, ownRates.size()) += weight * ownRates;
    };

    moveAlong(0, 0);
    add(0, 1, *this);
    const bool isOneSided = hasPull && anyTerm(&ForceTerm::usesPull) && sumCount <= firstOwnSum &&
                            (push.rowwise().norm().array() < weakTerms * newton.rowwise().norm().array()).all();
    for (Index layer = 1; layer < layers(); ++layer)
        for (const auto& [weight, forces] : variations[layer - 1].neighbours)
            add(layer, weight, *forces);
    if (terms.empty())
        return;
    if (terms.size() == 1 && terms.front().addChanges)
        return terms.front().addChanges(moment, position, acceleration);

    const Scalars steps = differenceSteps(gm, massive, position, velocity);
    for (Index layer = 1; layer < layers(); ++layer) {
        const double step = steps[layer - 1];
        if (step == 0)
            continue;
        moveAlong(layer, step);
        add(layer, (isOneSided ? 1 : 0.5) / step, *this);
        if (isOneSided) {
            acceleration.middleRows(layer * count, count) -= 1 / step * rowsIn(acceleration, 0);
        } else {
            moveAlong(layer, -step);
            add(layer, -0.5 / step, *this);
        }
    }
}

} // namespace orrery
