#include "core/nbody/integrators/jacobi.h"

#include "core/compute/parallel.h"

#include <algorithm>

namespace orrery {
OrbitSlots slotsOf(State& orbits, const Scalars& mu) {
    return {writableColumns(orbits.position), writableColumns(orbits.velocity), mu.data()};
}

void driftOneOrbit(double* motion, double mu, double time) {
    Eigen::Map<Vec3> position(motion), velocity(motion + 3);
    const Motion end = keplerDrift({position, velocity}, mu, time);
    position = end.position;
    velocity = end.velocity;
}

void JacobiState::transfer(const Archive& archive) {
    archive.field("orbits", orbits);
    archive.field("barycentre.position", barycentre.position);
    archive.field("barycentre.velocity", barycentre.velocity);
}

JacobiFrame::JacobiFrame(const Hierarchy& hierarchy, const Scalars& gm, const Quadrupole& centre)
    : m_root(hierarchy.root), m_gm(gm.head((gm.array() > 0).count())), m_centre(centre), m_slotOf(gm.size(), -1) {
    const Index massive = m_gm.size(), count = massive - 1, stride = padded(count);
    std::vector<std::vector<Index>> satellites(massive);
    for (Index body = 0; body < gm.size(); ++body) {
        if (body == m_root)
            continue;
        satellites[hierarchy.hosts[body]].push_back(body);
        if (body < massive) {
            m_slotOf[body] = std::ssize(m_massiveRows);
            m_massiveRows.push_back(body);
        }
    }
    for (auto& siblings : satellites)
        std::ranges::stable_sort(siblings, {}, [&](Index body) { return hierarchy.ranks[body]; });

    m_mu.setZero(stride);
    m_forward.setZero(count, massive);
    m_toCentred.setZero(stride, stride);
    gather(m_root, hierarchy, satellites);
    layOutSlots();

    m_slotGm = m_gm(m_massiveRows);
    m_toJacobi.setZero(stride, stride);
    for (Index slot = 0; slot < count; ++slot) {
        m_toCentred(slot, slot) -= 1;
        // Momentum is conserved, so the centre's acceleration follows from the others'.
        m_toJacobi.col(slot).head(count) =
            m_forward.col(m_massiveRows[slot]) - m_slotGm[slot] / m_gm[m_root] * m_forward.col(m_root);
    }
}

/// Defines the orbits of all that is under `host`, and returns the GM of those bodies and the host, by row.
Scalars JacobiFrame::gather(Index host, const Hierarchy& hierarchy, const std::vector<std::vector<Index>>& satellites) {
    Scalars inner = Scalars::Zero(m_gm.size());
    inner[host] = m_gm[host];
    Index group = -1;
    for (const Index body : satellites[host]) {
        if (body >= m_gm.size()) {
            if (group < 0) {
                group = std::ssize(m_groups);
                m_groups.push_back({inner, {}, {}});
            }
            m_groups[group].bodies.push_back(body);
            continue;
        }
        group = -1;
        const Scalars outer = gather(body, hierarchy, satellites);
        const double innerGm = inner.sum(), outerGm = outer.sum();
        const Index slot = m_slotOf[body];
        m_mu[slot] = innerGm + outerGm;
        m_forward.row(slot) = outer / outerGm - inner / innerGm;
        // Stretching this orbit moves the two sides apart, about their barycentre.
        const auto shift = [&](Index row) {
            return (outer[row] > 0 ? innerGm : inner[row] > 0 ? -outerGm : 0) / m_mu[slot];
        };
        for (Index other = 0; other < std::ssize(m_massiveRows); ++other)
            m_toCentred(other, slot) = inner[m_root] == 0                ? shift(m_massiveRows[other])
                                       : outer[m_massiveRows[other]] > 0 ? 1
                                                                         : shift(m_massiveRows[other]) - shift(m_root);
        inner += outer;
    }
    return inner;
}

void JacobiFrame::layOutSlots() {
    Index next = m_mu.size();
    for (Group& group : m_groups) {
        group.slots = {next, next + std::ssize(group.bodies)};
        next = padded(group.slots.end);
    }
    m_mu.conservativeResizeLike(Scalars::Zero(next));
    for (Group& group : m_groups) {
        m_mu.segment(group.slots.begin, std::ssize(group.bodies)).setConstant(group.weights.sum());
        group.weights /= group.weights.sum();
        for (Index k = 0; k < std::ssize(group.bodies); ++k)
            m_slotOf[group.bodies[k]] = group.slots.begin + k;
    }
}

State JacobiFrame::emptyOrbits() const {
    State orbits(slots());
    orbits.position.setConstant(spareDistance);
    return orbits;
}

Vectors JacobiFrame::toSlots(const Vectors& inertial) const {
    Vectors result = Vectors::Zero(slots(), 3);
    const auto massive = inertial.topRows(m_gm.size());
    for (Index slot = 0; slot < m_forward.rows(); ++slot) {
        Vec3 sum = Vec3::Zero();
        for (Index row = 0; row < m_gm.size(); ++row)
            sum += m_forward(slot, row) * inertial.row(row);
        result.row(slot) = sum;
    }
    for (const Group& group : m_groups) {
        const Eigen::RowVector3d reference = group.weights.transpose().lazyProduct(massive);
        for (Index axis = 0; axis < 3; ++axis)
            for (Index slot = group.slots.begin; const Index body : group.bodies)
                result(slot++, axis) = inertial(body, axis) - reference[axis];
    }
    return result;
}

void JacobiFrame::fromSlots(const Vectors& slots, const Vec3& barycentre, Vectors& result) const {
    const Index count = m_forward.rows();
    result.resize(std::ssize(m_slotOf), 3);
    Vec3 moment = Vec3::Zero();
    for (Index slot = 0; slot < count; ++slot) {
        Vec3 centred = Vec3::Zero();
        for (Index other = 0; other < count; ++other)
            centred += m_toCentred(slot, other) * slots.row(other);
        centred += slots.row(slot);
        result.row(m_massiveRows[slot]) = centred;
        moment += m_slotGm[slot] * centred;
    }
    const Eigen::RowVector3d root = barycentre - moment / m_gm.sum();
    result.row(m_root) = root;
    for (const Index row : m_massiveRows)
        result.row(row) += root;
    for (const Group& group : m_groups) {
        const Eigen::RowVector3d reference = group.weights.transpose().lazyProduct(result.topRows(m_gm.size()));
        for (Index axis = 0; axis < 3; ++axis)
            for (Index slot = group.slots.begin; const Index body : group.bodies)
                result(body, axis) = reference[axis] + slots(slot++, axis);
    }
}

JacobiState JacobiFrame::toJacobi(const State& inertial) const {
    JacobiState state;
    state.orbits.position = toSlots(inertial.position);
    state.orbits.velocity = toSlots(inertial.velocity);
    for (Index slot = 0; slot < slots(); ++slot)
        if (m_mu[slot] == 0)
            state.orbits.position.row(slot).setConstant(spareDistance);
    for (Index body = 0; body < m_gm.size(); ++body)
        state.barycentre = state.barycentre + inertial[body] * (m_gm[body] / m_gm.sum());
    return state;
}

State JacobiFrame::toInertial(const JacobiState& state) const {
    State inertial;
    fromSlots(state.orbits.position, state.barycentre.position, inertial.position);
    fromSlots(state.orbits.velocity, state.barycentre.velocity, inertial.velocity);
    return inertial;
}

Vectors JacobiFrame::keplerPull(const Vectors& positions) const {
    const Eigen::ArrayXd r2 = positions.rowwise().squaredNorm();
    return positions.array().colwise() * (-m_mu.array() / (r2 * r2.sqrt()));
}

void driftOnConics(State& orbits, const Scalars& mu, Index count, double time) {
    const OrbitSlots all = slotsOf(orbits, mu);
    if (count <= 8192)
        driftOrbits(all, {0, count}, time);
    else
        forBlocks(count, 2048, true, [&](Index begin, Index end) { driftOrbits(all, {begin, end}, time); });
}

void JacobiFrame::drift(State& orbits, double time) const {
    if (time != 0)
        driftOnConics(orbits, m_mu, m_groups.empty() ? m_slotGm.size() : slots(), time);
}

MassiveBodies JacobiFrame::massiveBodies() const {
    return {m_slotGm.size(),
            m_slotGm.data(),
            m_gm[m_root],
            m_centre.j2r2,
            {m_centre.pole.x(), m_centre.pole.y(), m_centre.pole.z()},
            m_toCentred.data(),
            m_toJacobi.data()};
}

/// The massive bodies go first through all the stages. Test particles then follow their record, in blocks that stay in
/// cache.
void JacobiFrame::advance(State& orbits, std::span<const Stage> stages) const {
    advanceMassiveAlone(orbits, stages, [&](Rows group, double, const Eigen::Matrix3Xd& frames) {
        const Index size = group.end - group.begin;
        forBlocks(size, 128, size * std::ssize(stages) > 4000, [&](Index begin, Index end) {
            advanceTestParticles(massiveBodies(), slotsOf(orbits, m_mu), {group.begin + begin, group.begin + end},
                                 stages, frames.data());
        });
    });
}

void JacobiFrame::advanceMassiveAlone(State& orbits, std::span<const Stage> stages, const Follow& follow) const {
    std::vector<double> records(recordSize(m_slotGm.size()) * (m_groups.empty() ? 1 : stages.size()));
    advanceMassive(massiveBodies(), slotsOf(orbits, m_mu), stages, records.data(), !m_groups.empty());
    for (const Group& group : m_groups)
        follow(group.slots, m_mu[group.slots.begin], framesOf(group, stages, records));
    for (Index slot = 0; slot < orbits.size(); ++slot)
        if (m_mu[slot] == 0)
            orbits.set(slot, {Vec3::Constant(spareDistance), Vec3::Zero()});
}

Eigen::Matrix3Xd JacobiFrame::framesOf(const Group& group, std::span<const Stage> stages,
                                       const std::vector<double>& records) const {
    const Index count = m_slotGm.size(), stride = padded(count);
    const Scalars weights = group.weights(m_massiveRows);
    const Scalars pullWeights = weights - group.weights[m_root] / m_gm[m_root] * m_slotGm;
    Eigen::Matrix3Xd frames(3, (count + 2) * std::ssize(stages));
    for (Index stage = 0; stage < std::ssize(stages); ++stage) {
        const double* record = records.data() + stage * recordSize(count);
        const Eigen::Map<const Vectors> centred(record, stride, 3), pull(record + 3 * stride, stride, 3);
        auto frame = frames.middleCols(stage * (count + 2), count + 2);
        frame.col(0) = pull.topRows(count).transpose().lazyProduct(pullWeights);
        const Vec3 centre = -centred.topRows(count).transpose().lazyProduct(weights);
        frame.col(1) = centre;
        frame.rightCols(count) = centred.topRows(count).transpose().colwise() + centre;
    }
    return frames;
}

double JacobiFrame::advance(State& orbits, const Scheme& scheme, double step, std::int64_t count,
                            double pendingDrift) const {
    std::array<Stage, 256> stages; // NOLINT(cppcoreguidelines-pro-type-member-init)
    while (count > 0) {
        std::size_t used = 0;
        for (; count > 0 && used + scheme.kicks.size() <= stages.size(); --count) {
            for (std::size_t k = 0; k < scheme.kicks.size(); ++k)
                stages[used++] = {scheme.drifts[k] * step + std::exchange(pendingDrift, 0), scheme.kicks[k] * step};
            pendingDrift = scheme.drifts.back() * step;
        }
        advance(orbits, std::span(stages).first(used));
    }
    return pendingDrift;
}

} // namespace orrery
