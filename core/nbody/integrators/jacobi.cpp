#include "core/nbody/integrators/jacobi.h"

#include "core/compute/parallel.h"
#include "core/nbody/forces/layers.h"

#include <algorithm>
#include <complex>

namespace orrery {
namespace {

/// The derivative by the complex step (Squire and Trapp 1998), which has no error of truncation or cancellation.
JacobiWeights<double> imaginaryPart(const JacobiWeights<std::complex<double>>& weights, double step) {
    JacobiWeights<double> change{weights.gm.imag() / step,        weights.slotGm.imag() / step,
                                 weights.mu.imag() / step,        weights.forward.imag() / step,
                                 weights.toCentred.imag() / step, weights.toJacobi.imag() / step};
    for (const auto& group : weights.groups)
        change.groups.emplace_back(group.imag() / step);
    return change;
}

/// A lone body's share is exactly 1. With fused operations, as on ARM, a complex z / z is not, and the complex step
/// would divide that round-off by the body's mass.
template <class Column>
Column sharesOf(const Column& gm) {
    const auto whole = gm.sum();
    return (gm.array() == whole).select(Column::Ones(gm.size()), Column(gm / whole));
}

/// The sum of `count` rows of `values`, from the row `first` on, times weights that lie `stride` apart.
[[gnu::always_inline]] inline Eigen::RowVector3d weighted(const double* weights, Index stride, Index count,
                                                          const Vectors& values, Index first) {
    const ConstColumns columns = columnsOf(values);
    double x = 0, y = 0, z = 0;
    for (Index i = first; i < first + count; ++i, weights += stride) {
        x += *weights * columns.x[i];
        y += *weights * columns.y[i];
        z += *weights * columns.z[i];
    }
    return {x, y, z};
}

Eigen::RowVector3d weighted(const Scalars& weights, const Vectors& values, Index first) {
    return weighted(weights.data(), 1, weights.size(), values, first);
}

/// Calls `take(stages)` for `count` steps, and returns the drift that they leave pending.
template <class Take>
double inBatchesOfStages(const Scheme& scheme, double step, std::int64_t count, double pendingDrift, const Take& take) {
    std::array<Stage, 256> stages; // NOLINT(cppcoreguidelines-pro-type-member-init)
    while (count > 0) {
        const std::int64_t steps = std::min<std::int64_t>(count, std::ssize(stages) / std::ssize(scheme.kicks));
        const std::span used = std::span(stages).first(steps * scheme.kicks.size());
        pendingDrift = writeStages(scheme, step, pendingDrift, used);
        take(used);
        count -= steps;
    }
    return pendingDrift;
}

} // namespace

OrbitSlots slotsOf(State& orbits, const Scalars& mu, Index layers) {
    return {writableColumns(orbits.position), writableColumns(orbits.velocity), mu.data(), layers - 1,
            orbits.size() / layers};
}

void driftOneOrbit(double* motion, double mu, double time) {
    Eigen::Map<Vec3> position(motion), velocity(motion + 3);
    const Motion end = keplerDrift({position, velocity}, mu, time);
    position = end.position;
    velocity = end.velocity;
}

void driftOnConics(State& orbits, const Scalars& mu, Index count, double time, Index layers) {
    const OrbitSlots all = slotsOf(orbits, mu, layers);
    if (count <= 8192)
        driftOrbits(all, {0, count}, time);
    else
        forBlocks(count, 2048, true, [&](Index begin, Index end) { driftOrbits(all, {begin, end}, time); });
}

Vectors keplerPullOn(const Vectors& positions, const Scalars& mu, Index layers) {
    const Index stride = positions.rows() / layers;
    Vectors pull(positions.rows(), 3);
    writeKeplerPull(columnsOf(positions), mu.data(), stride, writableColumns(pull));
    for (Index row = stride; row < positions.rows(); ++row) {
        const Vec3 r = positions.row(row % stride);
        pull.row(row) = -mu[row % stride] * tideOf(r, positions.row(row)) - mu[row] / cubed(r.norm()) * r;
    }
    return pull;
}

double writeStages(const Scheme& scheme, double step, double pendingDrift, std::span<Stage> stages) {
    for (auto stage = stages.begin(); stage != stages.end(); pendingDrift = scheme.drifts.back() * step)
        for (std::size_t k = 0; k < scheme.kicks.size(); ++k)
            *stage++ = {scheme.drifts[k] * step + std::exchange(pendingDrift, 0), scheme.kicks[k] * step};
    return pendingDrift;
}

void JacobiState::transfer(const Archive& archive) {
    archive.field("orbits", orbits);
    archive.field("barycentre", barycentre);
}

JacobiFrame::JacobiFrame(const Hierarchy& hierarchy, const ForceModel& forces, const Quadrupole& centre)
    : m_root(hierarchy.root), m_centre(centre), m_slotOf(forces.gm.size(), -1),
      m_gmByLayer(forces.gmByLayer(forces.major)) {
    Satellites satellites(forces.major);
    for (Index body = 0; body < forces.gm.size(); ++body) {
        if (body == m_root)
            continue;
        satellites[hierarchy.hosts[body]].push_back(body);
        if (body < forces.major) {
            m_slotOf[body] = std::ssize(m_massiveRows);
            m_massiveRows.push_back(body);
        }
    }
    for (auto& siblings : satellites)
        std::ranges::stable_sort(siblings, {}, [&](Index body) { return hierarchy.ranks[body]; });
    groupTestParticles(m_root, satellites, forces.major);
    for (Index next = padded(forces.major - 1); Group & group : m_groups) {
        group.slots = {next, next + std::ssize(group.bodies)};
        for (const Index body : group.bodies)
            m_slotOf[body] = next++;
        next = padded(next);
    }

    const Scalars gm = m_gmByLayer.col(0);
    m_weights = weightsFor(gm, satellites);
    m_mu.setZero(slots() * forces.layers());
    m_mu.head(slots()) = m_weights.mu;
    m_changes.resize(forces.variations.size());
    for (Index layer = 1; layer < layers(); ++layer) {
        if (const double largest = m_gmByLayer.col(layer).cwiseAbs().maxCoeff(); largest > 0) {
            const double step = 1e-12 * gm.minCoeff() / largest;
            const Eigen::VectorXcd moved = gm + std::complex(0.0, step) * m_gmByLayer.col(layer);
            m_changes[layer - 1] = imaginaryPart(weightsFor(moved, satellites), step);
            m_mu.segment(layer * slots(), slots()) = m_changes[layer - 1].mu;
        }
        m_kernelChanges.push_back(massiveBodiesOf(m_changes[layer - 1]));
    }
    m_kernelBodies = massiveBodiesOf(m_weights);
    m_kernelBodies.changes = m_kernelChanges.data();
}

/// In the order in which `gather` meets the groups.
void JacobiFrame::groupTestParticles(Index host, const Satellites& satellites, Index massiveCount) {
    bool isOpen = false;
    for (const Index body : satellites[host]) {
        if (body < massiveCount)
            groupTestParticles(body, satellites, massiveCount);
        else if (isOpen)
            m_groups.back().bodies.push_back(body);
        else
            m_groups.push_back({{body}, {}});
        isOpen = body >= massiveCount;
    }
}

template <class Number>
JacobiWeights<Number> JacobiFrame::weightsFor(const Eigen::Matrix<Number, Eigen::Dynamic, 1>& gm,
                                              const Satellites& satellites) const {
    const Index count = gm.size() - 1, stride = padded(count);
    JacobiWeights<Number> weights{gm, gm(m_massiveRows)};
    weights.mu.setZero(m_groups.empty() ? stride : padded(m_groups.back().slots.end));
    weights.forward.setZero(count, gm.size());
    weights.toCentred.setZero(stride, stride);
    gather(m_root, satellites, weights);

    for (std::size_t k = 0; k < m_groups.size(); ++k) {
        const Number mu = weights.groups[k].sum();
        weights.mu.segment(m_groups[k].slots.begin, std::ssize(m_groups[k].bodies)).setConstant(mu);
        weights.groups[k] = sharesOf(weights.groups[k]);
    }
    weights.toJacobi.setZero(stride, stride);
    for (Index slot = 0; slot < count; ++slot) {
        weights.toCentred(slot, slot) -= 1;
        // Momentum is conserved, so the centre's acceleration follows from the others'.
        weights.toJacobi.col(slot).head(count) =
            weights.forward.col(m_massiveRows[slot]) - weights.slotGm[slot] / gm[m_root] * weights.forward.col(m_root);
    }
    return weights;
}

/// Defines the orbits of all that is under `host`, and returns the GM of those bodies and the host, by row.
template <class Number>
Eigen::Matrix<Number, Eigen::Dynamic, 1> JacobiFrame::gather(Index host, const Satellites& satellites,
                                                             JacobiWeights<Number>& weights) const {
    using Column = typename JacobiWeights<Number>::Column;
    const auto holds = [](const Column& side, Index row) { return std::real(side[row]) > 0; };
    Column inner = Column::Zero(weights.gm.size());
    inner[host] = weights.gm[host];
    bool isGroupOpen = false;
    for (const Index body : satellites[host]) {
        const bool wasOpen = std::exchange(isGroupOpen, body >= weights.gm.size());
        if (isGroupOpen) {
            if (!wasOpen)
                weights.groups.push_back(inner);
            continue;
        }
        const Column outer = gather(body, satellites, weights);
        const Number innerGm = inner.sum(), outerGm = outer.sum();
        const Index slot = m_slotOf[body];
        weights.mu[slot] = innerGm + outerGm;
        weights.forward.row(slot) = (sharesOf(outer) - sharesOf(inner)).transpose();
        // Stretching this orbit moves the two sides apart, about their barycentre.
        const auto shift = [&](Index row) {
            return (holds(outer, row) ? innerGm : holds(inner, row) ? -outerGm : Number(0)) / weights.mu[slot];
        };
        for (Index other = 0; const Index row : m_massiveRows)
            weights.toCentred(other++, slot) = !holds(inner, m_root) ? shift(row)
                                               : holds(outer, row)   ? Number(1)
                                                                     : shift(row) - shift(m_root);
        inner += outer;
    }
    return inner;
}

MassiveBodies JacobiFrame::massiveBodiesOf(const JacobiWeights<double>& weights) const {
    const bool isKnown = weights.gm.size() > 0;
    return {weights.slotGm.size(),
            weights.slotGm.data(),
            isKnown ? weights.gm[m_root] : 0,
            m_centre.j2r2,
            {m_centre.pole.x(), m_centre.pole.y(), m_centre.pole.z()},
            weights.toCentred.data(),
            weights.toJacobi.data()};
}

MassiveBodies JacobiFrame::kernelBodiesUnder(const DistantTide& tide) const {
    MassiveBodies bodies = m_kernelBodies;
    bodies.tide = tide;
    return bodies;
}

State JacobiFrame::emptyOrbits() const {
    State orbits(slots() * layers());
    orbits.position.topRows(slots()).setConstant(spareDistance);
    return orbits;
}

Vectors JacobiFrame::toSlots(const Vectors& inertial) const {
    Vectors result = Vectors::Zero(slots() * layers(), 3);
    addToSlots(inertial, 1, result);
    return result;
}

void JacobiFrame::addToSlots(const Vectors& inertial, double factor, Vectors& slots) const {
    const Index bodies = std::ssize(m_slotOf), count = m_weights.forward.rows();
    for (Index layer = 0; layer < layers(); ++layer) {
        const Index from = layer * bodies, to = layer * this->slots();
        const JacobiWeights<double>* change =
            layer > 0 && m_changes[layer - 1].gm.size() > 0 ? &m_changes[layer - 1] : nullptr;
        for (Index slot = 0; slot < count; ++slot) {
            slots.row(to + slot) += factor * weighted(&m_weights.forward(slot, 0), count, count + 1, inertial, from);
            if (change)
                slots.row(to + slot) += factor * weighted(&change->forward(slot, 0), count, count + 1, inertial, 0);
        }
        for (std::size_t k = 0; k < m_groups.size(); ++k) {
            Eigen::RowVector3d reference = weighted(m_weights.groups[k], inertial, from);
            if (change)
                reference += weighted(change->groups[k], inertial, 0);
            for (Index axis = 0; axis < 3; ++axis)
                for (Index slot = to + m_groups[k].slots.begin; const Index body : m_groups[k].bodies)
                    slots(slot++, axis) += factor * (inertial(from + body, axis) - reference[axis]);
        }
    }
}

void JacobiFrame::fromSlots(const Vectors& slots, const Vectors& barycentre, Vectors& result) const {
    const Index count = m_weights.forward.rows(), bodies = std::ssize(m_slotOf);
    result.resize(bodies * layers(), 3);
    for (Index layer = 0; layer < layers(); ++layer) {
        const Index from = layer * this->slots(), to = layer * bodies;
        const JacobiWeights<double>* change =
            layer > 0 && m_changes[layer - 1].gm.size() > 0 ? &m_changes[layer - 1] : nullptr;
        Eigen::RowVector3d moment = Eigen::RowVector3d::Zero();
        for (Index slot = 0; slot < count; ++slot) {
            Eigen::RowVector3d centred =
                weighted(&m_weights.toCentred(slot, 0), padded(count), count, slots, from) + slots.row(from + slot);
            if (change)
                centred += weighted(&change->toCentred(slot, 0), padded(count), count, slots, 0);
            result.row(to + m_massiveRows[slot]) = centred;
            moment += m_weights.slotGm[slot] * centred;
        }
        if (change) // the barycentre also moves with the weights
            moment += weighted(change->gm, result, 0) - change->gm.sum() * barycentre.row(0);
        const Eigen::RowVector3d root = barycentre.row(layer) - moment / m_weights.gm.sum();
        result.row(to + m_root) = root;
        for (const Index row : m_massiveRows)
            result.row(to + row) += root;
        for (std::size_t k = 0; k < m_groups.size(); ++k) {
            Eigen::RowVector3d reference = weighted(m_weights.groups[k], result, to);
            if (change)
                reference += weighted(change->groups[k], result, 0);
            for (Index axis = 0; axis < 3; ++axis)
                for (Index slot = from + m_groups[k].slots.begin; const Index body : m_groups[k].bodies)
                    result(to + body, axis) = reference[axis] + slots(slot++, axis);
        }
    }
}

Vectors JacobiFrame::barycentreOf(const Vectors& inertial) const {
    return layeredMean(m_gmByLayer, inertial);
}

JacobiState JacobiFrame::toJacobi(const State& inertial) const {
    JacobiState state{{}, layeredMean(m_gmByLayer, inertial)};
    state.orbits.position = toSlots(inertial.position);
    state.orbits.velocity = toSlots(inertial.velocity);
    for (Index slot = 0; slot < slots(); ++slot)
        if (m_mu[slot] == 0)
            state.orbits.position.row(slot).setConstant(spareDistance);
    return state;
}

State JacobiFrame::toInertial(const JacobiState& state) const {
    State inertial;
    fromSlots(state.orbits.position, state.barycentre.position, inertial.position);
    fromSlots(state.orbits.velocity, state.barycentre.velocity, inertial.velocity);
    return inertial;
}

void JacobiFrame::drift(State& orbits, double time) const {
    if (time != 0)
        driftOnConics(orbits, m_mu, m_groups.empty() ? massive() - 1 : slots(), time, layers());
}

/// The massive bodies go first through all the stages. Test particles then follow their record, in blocks that stay in
/// cache.
void JacobiFrame::advance(State& orbits, std::span<const Stage> stages, const DistantTide& tide) const {
    const MassiveBodies bodies = kernelBodiesUnder(tide);
    if (std::array<double, 2 * recordSize(16)> record; // NOLINT(cppcoreguidelines-pro-type-member-init)
        m_groups.empty() && recordSize(massive() - 1) * layers() <= std::ssize(record)) {
        std::fill_n(record.begin(), recordSize(massive() - 1) * layers(), 0);
        advanceMassive(bodies, slotsOf(orbits, m_mu, layers()), stages, record.data(), false);
        return resetSpareSlots(orbits, slots());
    }
    const auto follow = [&](Rows group, double, const Eigen::Matrix3Xd& frames) {
        const Index size = group.end - group.begin;
        forBlocks(size, 128, size * std::ssize(stages) > 4000, [&](Index begin, Index end) {
            advanceTestParticles(bodies, slotsOf(orbits, m_mu, layers()), {group.begin + begin, group.begin + end},
                                 stages, frames.data());
        });
    };
    advanceMassiveAlone(orbits, stages, follow, tide);
}

void JacobiFrame::advanceMassiveAlone(State& orbits, std::span<const Stage> stages, const Follow& follow,
                                      const DistantTide& tide) const {
    std::vector<double> records(recordSize(massive() - 1) * layers() * (m_groups.empty() ? 1 : stages.size()));
    advanceMassive(kernelBodiesUnder(tide), slotsOf(orbits, m_mu, layers()), stages, records.data(), !m_groups.empty());
    for (std::size_t k = 0; k < m_groups.size(); ++k)
        follow(m_groups[k].slots, m_mu[m_groups[k].slots.begin], framesOf(k, std::ssize(stages), records));
    resetSpareSlots(orbits, orbits.size() / layers());
}

void JacobiFrame::resetSpareSlots(State& orbits, Index end) const {
    for (Index slot = massive() - 1; slot < end; ++slot)
        if (m_mu[slot] == 0)
            orbits.set(slot, {Vec3::Constant(spareDistance), Vec3::Zero()});
}

Eigen::Matrix3Xd JacobiFrame::framesOf(std::size_t group, Index stages, const std::vector<double>& records) const {
    const Index count = massive() - 1, stride = padded(count);
    // The shares of the bodies' positions, and of their pulls, in those of the point that the group orbits. The root's
    // pull follows from the others'.
    Eigen::MatrixXd shares = Eigen::MatrixXd::Zero(count, layers()), pullShares = shares;
    const double rootGm = m_weights.gm[m_root], recoil = m_weights.groups[group][m_root] / rootGm;
    shares.col(0) = m_weights.groups[group](m_massiveRows);
    pullShares.col(0) = shares.col(0) - recoil * m_weights.slotGm;
    for (Index layer = 1; layer < layers(); ++layer) {
        if (const JacobiWeights<double>& change = m_changes[layer - 1]; change.gm.size() > 0) {
            const double recoilChange = (change.groups[group][m_root] - recoil * change.gm[m_root]) / rootGm;
            shares.col(layer) = change.groups[group](m_massiveRows);
            pullShares.col(layer) = shares.col(layer) - recoil * change.slotGm - recoilChange * m_weights.slotGm;
        }
    }

    Eigen::Matrix3Xd frames(3, (count + 2) * stages * layers());
    for (Index number = 0; number < stages * layers(); ++number) {
        const Index layer = number % layers();
        const auto part = [&](Index record, Index which) {
            return Eigen::Map<const Vectors>(records.data() + record * recordSize(count) + 3 * which * stride, stride,
                                             3)
                .topRows(count)
                .transpose();
        };
        auto frame = frames.middleCols(number * (count + 2), count + 2);
        frame.col(0) = part(number, 1).lazyProduct(pullShares.col(0));
        Vec3 centre = -part(number, 0).lazyProduct(shares.col(0));
        if (layer > 0) {
            frame.col(0) += part(number - layer, 1).lazyProduct(pullShares.col(layer));
            centre -= part(number - layer, 0).lazyProduct(shares.col(layer));
        }
        frame.col(1) = centre;
        frame.rightCols(count) = part(number, 0).colwise() + centre;
    }
    return frames;
}

double JacobiFrame::advance(State& orbits, const Scheme& scheme, double step, std::int64_t count, double pendingDrift,
                            const DistantTide& tide) const {
    return inBatchesOfStages(scheme, step, count, pendingDrift,
                             [&](std::span<const Stage> stages) { advance(orbits, stages, tide); });
}

double JacobiFrame::advance(State& orbits, const Scheme& scheme, double step, std::int64_t count, double pendingDrift,
                            KickTerms& terms) const {
    std::vector<double> scratch(3 * recordSize(massive() - 1));
    return inBatchesOfStages(scheme, step, count, pendingDrift, [&](std::span<const Stage> stages) {
        advanceMassiveWithTerms(m_kernelBodies, slotsOf(orbits, m_mu), stages, terms, scratch.data());
        resetSpareSlots(orbits, slots());
    });
}

} // namespace orrery
