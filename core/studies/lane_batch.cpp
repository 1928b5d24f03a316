#include "core/studies/lane_batch.h"

#include "core/base/random.h"

namespace orrery {
namespace {

constexpr double historyPoints = 1000;

/// The size of each body's orbit about the heaviest, which orders the Jacobi chain as `wh` orders it.
Scalars ranksOf(const Scenario& scenario) {
    const BodyList& bodies = scenario.bodies;
    const Index root = bodies.heaviest();
    Scalars ranks = Scalars::Zero(bodies.size());
    for (Index i = 0; i < bodies.size(); ++i) {
        const Motion relative = bodies[i].motion - bodies[root].motion;
        const double distance = relative.position.norm();
        const double inverseAxis =
            2 / distance - relative.velocity.squaredNorm() / (scenario.gm(root) + scenario.gm(i));
        ranks[i] = i == root ? 0 : inverseAxis > 0.5 / distance ? 1 / inverseAxis : distance;
    }
    return ranks;
}

} // namespace

LaneShape shapeOf(const Scenario& scenario) {
    const ForceModel forces = forcesOf(scenario);
    const Index count = forces.gm.size();
    // A callback may tie any body to any other, and a term may tie a test particle to another.
    const bool tied =
        !scenario.nbody().forces.callbacks.empty() || std::ranges::any_of(forces.terms, [&](const ForceTerm& term) {
            return std::ranges::any_of(term.targets,
                                       [&](const auto& target) { return target.source >= forces.massive; });
        });
    return {count,
            forces.major,
            forces.massive,
            tied ? count : forces.massive,
            forces.hasTerms(),
            forces.anyTerm(&ForceTerm::isAbrupt)};
}

void copyLane(const LaneState& from, LaneState& to, int lane) {
    for (std::size_t i = 0; i < from.size(); ++i)
        for (int k = 0; k < part::end; ++k)
            to[i][k][lane] = from[i][k][lane];
}

LaneBatch::LaneBatch(std::vector<const Member*> members, const EnsembleGoals& goals, bool chained)
    : m_members(std::move(members)), m_goals(goals), m_records(size()) {
    const auto [count, major, massive, coupled, withTerms, abrupt] = shapeOf(*member(0).scenario);
    m_systems = {count, major, massive, coupled, size(), goals.chaos};
    for (auto* column : {&m_systems.gm, &m_systems.radius, &m_systems.mu, &m_systems.share, &m_systems.depth})
        column->resize(count);
    m_start.resize(count);
    for (int lane = 0; lane < size(); ++lane) {
        const Scenario& scenario = *member(lane).scenario;
        Record& record = m_records[lane];
        const Scalars ranks = chained ? ranksOf(scenario) : Scalars::Zero(count);
        record.rows = massiveFirst(scenario.bodies);
        std::stable_sort(record.rows.begin(), record.rows.begin() + massive,
                         [&](Index a, Index b) { return ranks[a] < ranks[b]; });
        // A spare lane holds a copy, so that its arithmetic stays quick.
        for (int copy = lane; copy < (lane + 1 == size() ? widestLanes : lane + 1); ++copy)
            fill(copy, scenario, record.rows, ranks);
        m_active[lane] = true;
        if (!goals.chaos)
            continue;
        record.timescale = characteristicTime(scenario);
        record.variations.resize(variationCount(m_systems));
        Random random(1);
        for (LaneBody& body : m_start)
            for (int k = part::positionChange; k < part::end; ++k)
                body[k][lane] = random.uniform(-1, 1) / (k < part::velocityChange ? 1 : record.timescale);
        sample(lane, 0, m_start, m_start);
    }
    if (!withTerms)
        return;
    for (int lane = 0; lane < size(); ++lane)
        m_terms.emplace_back(*member(lane).scenario, m_records[lane].rows, m_records[lane].timescale);
    m_systems.terms = [this](const Lanes& time, const Lanes& step, const LaneState& inertial, LaneState& rates) {
        for (int lane = 0; lane < size(); ++lane)
            if (step[lane] != 0)
                m_terms[lane].add(m_systems, lane, time[lane], inertial, rates);
    };
}

void LaneBatch::fill(int lane, const Scenario& scenario, const std::vector<Index>& rows, const Scalars& ranks) {
    const bool collides = scenario.nbody().collides();
    m_systems.softening[lane] = scenario.nbody().forces.softening;
    double inside = 0;
    for (Index i = 0; i < m_systems.count; ++i) {
        const Body& body = scenario.bodies[rows[i]];
        for (int axis = 0; axis < 3; ++axis) {
            m_start[i][part::position + axis][lane] = body.motion.position[axis];
            m_start[i][part::velocity + axis][lane] = body.motion.velocity[axis];
        }
        const double gm = m_systems.gm[i][lane] = scenario.gm(rows[i]);
        m_systems.radius[i][lane] = collides ? body.radius : 0;
        if (i < m_systems.massive) {
            m_systems.mu[i][lane] = inside += gm;
            m_systems.share[i][lane] = gm / inside;
            continue;
        }
        Index depth = 0;
        while (depth + 1 < m_systems.massive && ranks[rows[depth + 1]] <= ranks[rows[i]])
            ++depth;
        m_systems.depth[i][lane] = static_cast<double>(depth);
        m_systems.mu[i][lane] = m_systems.mu[depth][lane];
    }
}

State LaneBatch::stateIn(const LaneState& inertial, int lane) const {
    State state(m_systems.count);
    for (Index i = 0; i < m_systems.count; ++i)
        state.set(m_records[lane].rows[i],
                  {vectorIn(inertial[i], part::position, lane), vectorIn(inertial[i], part::velocity, lane)});
    return state;
}

bool LaneBatch::sample(int lane, double elapsed, const LaneState& inertial, LaneState& held) {
    Record& record = m_records[lane];
    double largest = -INFINITY;
    for (Index number = 0; Variation & variation : record.variations) {
        const Rows bodies = bodiesOfVariation(m_systems, number++);
        const double size = variationSize(inertial, bodies, lane, record.timescale), shrink = 1 / size;
        if (!std::isnormal(size))
            return false;
        for (Index i = bodies.begin; i < bodies.end; ++i)
            for (int k = part::positionChange; k < part::end; ++k)
                held[i][k][lane] *= shrink;
        variation.logSize += elapsed > 0 ? std::log(size) : 0;
        variation.megno.add(elapsed, variation.logSize);
        largest = std::max(largest, variation.logSize);
    }
    if (record.variations.size() > 1) {
        double sum = 0;
        for (const Variation& variation : record.variations)
            sum += std::exp(2 * (variation.logSize - largest));
        largest += std::log(sum) / 2;
    }
    record.whole.add(elapsed, largest);
    if (m_goals.history)
        keepHistory(lane, elapsed);
    return true;
}

void LaneBatch::keepHistory(int lane, double elapsed) {
    Record& record = m_records[lane];
    const double start = member(lane).scenario->time, span = member(lane).until - start;
    if (elapsed < std::abs(span) &&
        elapsed < std::abs(span) * static_cast<double>(record.times.size()) / (historyPoints - 1))
        return;
    record.times.push_back(start + std::copysign(elapsed, span));
    record.history.push_back(record.whole.indicators().megno);
}

Chaos LaneBatch::chaos(int lane) const {
    const Record& record = m_records[lane];
    Chaos chaos{record.whole.indicators(), member(lane).until, std::vector<ChaosIndicators>(m_systems.count),
                record.times, record.history};
    for (Index number = 0; const Variation& variation : record.variations)
        for (auto [i, end] = bodiesOfVariation(m_systems, number++); i < end; ++i)
            chaos.bodies[record.rows[i]] = variation.megno.indicators();
    return chaos;
}

void LaneBatch::retire(int lane) {
    m_active[lane] = false;
    while (m_systems.width > 0 && !m_active[m_systems.width - 1])
        --m_systems.width;
}

} // namespace orrery
