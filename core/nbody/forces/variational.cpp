#include "core/nbody/forces/force_model.h"
#include "core/nbody/forces/layers.h"

// The right-hand side of the variational equations. Newton's gravity is differentiated exactly. A term is differenced
// at one state, so its author writes no Jacobian, and it may be a function of the host program.

namespace orrery {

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
    for (Index i = 0; i < count; ++i) {
        for (Index j = 0; j < std::min(i, i < massive ? major : massive); ++j) {
            const Vec3 r = position.row(j) - position.row(i);
            const double inverse2 = 1 / (r.squaredNorm() + squared(softening)),
                         inverse3 = inverse2 * std::sqrt(inverse2);
            for (Index first = count; const ForceVariation& variation : variations) {
                const Vec3 change = position.row(first + j) - position.row(first + i);
                const Vec3 tide = inverse3 * (change - inverse2 * (3 * r.dot(change) + 1.5 * variation.softening2) * r);
                acceleration.row(first + i) += gm[j] * tide;
                acceleration.row(first + j) -= gm[i] * tide;
                if (variation.gm.size() > 0) {
                    acceleration.row(first + i) += variation.gm[j] * inverse3 * r;
                    acceleration.row(first + j) -= variation.gm[i] * inverse3 * r;
                }
                first += count;
            }
        }
    }
}

void ForceModel::termsInLayers(const Moment& moment, const Vectors& position, const Vectors& velocity,
                               const Vectors& pull, Vectors& acceleration, TermSums* rates) const {
    const Index count = gm.size();
    const bool hasPull = pull.rows() == position.rows();
    const auto stateIn = [&](Index layer) {
        State state;
        state.position = position.middleRows(layer * count, count);
        state.velocity = velocity.middleRows(layer * count, count);
        return state;
    };
    const auto pullIn = [&](Index layer) {
        return hasPull ? Vectors(pull.middleRows(layer * count, count)) : Vectors();
    };
    const auto sumsIn = [&](Index layer) {
        return moment.sums ? TermSums(Eigen::Map<const TermSums>(moment.sums + layer * sumCount, sumCount))
                           : TermSums::Zero(sumCount).eval();
    };
    acceleration.setZero(position.rows(), 3);
    if (rates)
        rates->setZero(sumCount * layers());
    Vectors push;
    TermSums ownRates;
    const auto add = [&](Index layer, double weight, const ForceModel& forces, const State& at, const Vectors& newton,
                         const TermSums& sums) {
        const bool needsRates = rates && (layer == 0 || sumCount > firstOwnSum);
        forces.evaluateTerms(moment.with(sums), at.position, at.velocity, newton, push,
                             needsRates ? &ownRates : nullptr);
        acceleration.middleRows(layer * count, count) += weight * push;
        if (needsRates)
            rates->segment(layer * sumCount, ownRates.size()) += weight * ownRates;
    };

    const State state = stateIn(0);
    const Vectors newton = pullIn(0);
    const TermSums sums = sumsIn(0);
    add(0, 1, *this, state, newton, sums);
    const bool knowsChanges = terms.size() == 1 && terms.front().addChanges;
    if (knowsChanges)
        terms.front().addChanges(moment, position, acceleration);
    for (Index layer = 1; layer < layers(); ++layer) {
        for (const auto& [weight, forces] : variations[layer - 1].neighbours)
            add(layer, weight, *forces, state, newton, sums);
        if (terms.empty() || knowsChanges)
            continue;
        const State change = stateIn(layer);
        const double step = differenceStep(gm, massive, state, change);
        for (const double by : {step, -step}) {
            if (by == 0)
                break;
            State moved = state;
            moved.position += by * change.position;
            moved.velocity += by * change.velocity;
            add(layer, 1 / (2 * by), *this, moved, newton + by * pullIn(layer), sums + by * sumsIn(layer));
        }
    }
}

} // namespace orrery
