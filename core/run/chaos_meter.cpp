#include "core/run/chaos_meter.h"

#include "core/base/random.h"

namespace orrery {
namespace {

/// Samples lie this share of the steps so far apart, but near enough that no variation can overflow between two.
constexpr std::int64_t samplesInRun = 64, longestChaosInterval = 256;

/// A callback may tie any body to any other, and a term may tie one test particle to another.
bool tiesTestParticles(const ForceModel& forces) {
    return forces.anyTerm(&ForceTerm::needsWholeSystem) ||
           std::ranges::any_of(forces.terms, [&](const ForceTerm& term) {
               return std::ranges::any_of(term.targets,
                                          [&](const auto& target) { return target.source >= forces.massive; });
           });
}

} // namespace

ChaosMeter::ChaosMeter(const OrderedBodies& bodies, double timescale, double start)
    : m_count(bodies.forces().gm.size()),
      m_coupled(tiesTestParticles(bodies.forces()) ? m_count : bodies.forces().massive), m_timescale(timescale),
      m_start(start),
      // Terms are differenced along a whole layer at once, so the variations in one must be of a like size.
      m_largest(bodies.forces().hasTerms() && m_count > m_coupled + 1 ? 1e2 : 1e30) {
    if (m_coupled > 0)
        m_groups.push_back({0, m_coupled});
    const Index first = m_coupled > 0 ? m_count : 0;
    for (Index row = m_coupled; row < m_count; ++row)
        m_groups.push_back({first + row, first + row + 1});
}

double ChaosMeter::sizeOf(const Group& group, const State& variations) const {
    const Index count = group.end - group.begin;
    return std::hypot(variations.position.middleRows(group.begin, count).norm(),
                      m_timescale * variations.velocity.middleRows(group.begin, count).norm());
}

State ChaosMeter::startingVariations() const {
    State variations(rows());
    Random random(1);
    for (const Group& group : m_groups) {
        for (Index row = group.begin; row < group.end; ++row)
            variations.set(row, {random.direction(), random.direction() / m_timescale});
        const double size = sizeOf(group, variations);
        for (Index row = group.begin; row < group.end; ++row)
            variations.set(row, variations[row] * (1 / size));
    }
    return variations;
}

bool ChaosMeter::sample(double time, std::int64_t steps, State& variations) {
    m_nextSample = steps + std::clamp<std::int64_t>(steps / samplesInRun, std::min<std::int64_t>(4, 1 + steps / 32),
                                                    longestChaosInterval);
    const double elapsed = std::abs(time - m_start);
    // The shared variation also drives the test particles in its layer, which nothing reads.
    bool rescales =
        m_coupled > 0 && m_coupled < m_count && variations.position.topRows(m_count).cwiseAbs().maxCoeff() > m_largest;
    double logOfAll = -INFINITY;
    for (Group& group : m_groups) {
        const double size = sizeOf(group, variations), logSize = group.logScale + std::log(size);
        group.megno.add(elapsed, logSize);
        logOfAll = std::isinf(logOfAll)
                       ? logSize
                       : std::max(logOfAll, logSize) + std::log1p(std::exp(-2 * std::abs(logOfAll - logSize))) / 2;
        rescales |= size > m_largest || size < 1 / m_largest;
    }
    m_whole.add(elapsed, logOfAll);
    if (!rescales)
        return false;

    State scaled(rows());
    for (Group& group : m_groups) {
        const double size = sizeOf(group, variations);
        group.logScale += std::log(size);
        for (Index row = group.begin; row < group.end; ++row)
            scaled.set(row, variations[row] * (1 / size));
    }
    variations = std::move(scaled);
    return true;
}

} // namespace orrery
