#include "core/studies/ensemble.h"

#include "core/model/properties.h"
#include "core/nbody/integrators/schemes.h"
#include "core/studies/lane_batch.h"

#include <bit>

namespace orrery {
namespace {

const Scheme* splittingOf(const std::string& method) {
    return method == "wh" ? &schemes::leapfrog() : method == "saba" ? &schemes::blanes2013Aba1064() : nullptr;
}

std::string lostAt(double time, const Scenario& scenario) {
    return Core::tr("MEGNO cannot be followed past %1, where two bodies come too close for any step.")
        .arg(describeTime(time, scenario));
}

bool isFiniteIn(const LaneState& state, int lane) {
    return std::ranges::all_of(state, [&](const LaneBody& body) {
        return vectorIn(body, part::position, lane).allFinite() && vectorIn(body, part::velocity, lane).allFinite();
    });
}

/// Fixed steps of a Wisdom-Holman method, with its tangent map.
class SplittingBatch {
public:
    SplittingBatch(std::vector<const Member*> members, const EnsembleGoals& goals, const Scheme& scheme)
        : m_goals(goals), m_batch(std::move(members), goals, true), m_run{scheme.drifts, scheme.kicks},
          m_origin(m_batch.start()), m_results(m_batch.size()) {
        m_run.inertial = m_run.rates = m_inertial = m_origin;
        m_run.whole.fill(-1);
        for (int lane = 0; lane < m_batch.size(); ++lane)
            plan(lane);
        LaneSystems whole = m_batch.systems();
        whole.width = widestLanes;
        convertToJacobi(whole, m_batch.start(), m_origin);
        m_jacobi = m_origin;
    }

    std::vector<MemberResult> run(const Progress& progress) {
        const double most = *std::ranges::max_element(m_run.whole) + 2;
        // The samples fall on the same steps in every batch: on each at first, and later on every 32nd.
        for (std::uint64_t done = 0; !m_batch.isFinished();) {
            reportProgress(progress, static_cast<double>(done) / most);
            const auto next = done + std::clamp<std::uint64_t>(std::bit_floor(done / 64), 1, 32);
            if (m_goals.state)
                std::tie(m_before, m_owedBefore) = std::tie(m_jacobi, m_run.owed);
            advanceSplitting(m_batch.systems(), m_run, m_jacobi, {static_cast<Index>(done), static_cast<Index>(next)});
            convertToInertial(m_batch.systems(), m_jacobi, m_inertial);
            for (int lane = 0; lane < m_batch.size(); ++lane)
                if (m_batch.isActive(lane))
                    inspect(lane, static_cast<double>(done), static_cast<double>(next));
            done = next;
        }
        return std::move(m_results);
    }

private:
    void plan(int lane) {
        const Member& member = m_batch.member(lane);
        const NBody& settings = member.scenario->nbody();
        const double span = member.until - member.scenario->time, step = std::copysign(member.step, span);
        m_run.start[lane] = member.scenario->time;
        m_run.step[lane] = step;
        m_run.whole[lane] = std::floor(span / step);
        m_run.rest[lane] = std::fma(-m_run.whole[lane], step, span);
        m_run.escape[lane] = settings.events.escape > 0 ? settings.events.escape : INFINITY;
        m_run.watched = m_goals.state;
    }

    double timeAfter(int lane, double steps) const {
        return steps > m_run.whole[lane] ? m_batch.member(lane).until : m_run.start[lane] + steps * m_run.step[lane];
    }

    /// Gives the state from before the last steps, with the drift that was then owed.
    void handOver(int lane, double steps) {
        LaneSplitting idle = m_run;
        idle.whole.fill(-1);
        idle.owed = m_owedBefore;
        LaneState jacobi = m_before;
        advanceSplitting(m_batch.systems(), idle, jacobi, {0, 1});
        convertToInertial(m_batch.systems(), jacobi, idle.inertial);
        m_results[lane].time = timeAfter(lane, steps);
        m_results[lane].state = m_batch.stateIn(steps == 0 ? m_batch.start() : idle.inertial, lane);
    }

    void inspect(int lane, double from, double to) {
        MemberResult& result = m_results[lane];
        const double elapsed = std::abs(timeAfter(lane, to) - m_run.start[lane] - m_run.owed[lane]);
        const bool sound =
            isFiniteIn(m_inertial, lane) && (!m_goals.chaos || m_batch.sample(lane, elapsed, m_inertial, m_jacobi));
        const bool arrived = to >= m_run.whole[lane] + 2; // one step for the rest, and one for the drift that it owes
        if (m_goals.state && result.state.size() == 0) {
            if (!sound || m_run.alarm[lane] > 0)
                handOver(lane, from);
            else if (arrived)
                std::tie(result.time, result.state) =
                    std::pair(m_batch.member(lane).until, m_batch.stateIn(m_inertial, lane));
        }
        if (sound && !arrived && (m_goals.chaos || result.state.size() == 0))
            return;
        if (m_goals.chaos && sound)
            result.chaos = m_batch.chaos(lane);
        else if (m_goals.chaos)
            result.failure = lostAt(timeAfter(lane, from), *m_batch.member(lane).scenario);
        m_batch.retire(lane);
        m_run.whole[lane] = -1;
        m_run.owed[lane] = 0;
        copyLane(m_origin, m_jacobi, lane);
    }

    EnsembleGoals m_goals;
    LaneBatch m_batch;
    LaneSplitting m_run;
    LaneState m_origin, m_jacobi, m_inertial, m_before;
    Lanes m_owedBefore{};
    std::vector<MemberResult> m_results;
};

/// Extrapolated steps, whose size each lane chooses for itself.
class AdaptiveBatch {
public:
    AdaptiveBatch(std::vector<const Member*> members, const EnsembleGoals& goals)
        : m_batch(std::move(members), goals, false), m_state(m_batch.start()), m_work(m_state.size()),
          m_results(m_batch.size()) {
        for (int lane = 0; lane < m_batch.size(); ++lane) {
            m_time[lane] = m_batch.member(lane).scenario->time;
            prepare(lane, m_batch.timescale(lane) / 100);
        }
    }

    std::vector<MemberResult> run(const Progress& progress) {
        while (!m_batch.isFinished()) {
            extrapolateStep(m_batch.systems(), m_state, m_time, m_step, m_work);
            double least = 1;
            for (int lane = 0; lane < m_batch.size(); ++lane) {
                if (!m_batch.isActive(lane))
                    continue;
                least = std::min(least, m_elapsed[lane] / spanOf(lane));
                judge(lane);
            }
            reportProgress(progress, least);
        }
        return std::move(m_results);
    }

private:
    double spanOf(int lane) const { return std::abs(m_batch.member(lane).until - m_batch.member(lane).scenario->time); }

    /// Sets the next step, or ends the lane.
    void prepare(int lane, double size) {
        const Member& member = m_batch.member(lane);
        const double left = spanOf(lane) - m_elapsed[lane], way = member.until - member.scenario->time;
        m_time[lane] = member.scenario->time + std::copysign(m_elapsed[lane], way);
        m_step[lane] = std::copysign(std::min({size, left, spanOf(lane) / fewestSteps}), way);
        if (left > 0 && size > std::max(1e-15 * m_elapsed[lane], 1e-100))
            return;
        if (left > 0)
            m_results[lane].failure = lostAt(m_time[lane], *member.scenario);
        else
            m_results[lane].chaos = m_batch.chaos(lane);
        m_step[lane] = 0;
        m_batch.retire(lane);
    }

    /// The worst error of any body as a share of what is allowed; not a number if the step failed.
    double errorIn(int lane) const {
        const auto size2 = [&](const LaneBody& body, int at) {
            return vectorIn(body, at, lane).squaredNorm() +
                   squared(m_step[lane]) * vectorIn(body, at + 3, lane).squaredNorm();
        };
        double longest2 = 0, worst2 = 0;
        for (const LaneBody& change : m_work.change)
            longest2 = std::max(longest2, size2(change, part::position));
        for (std::size_t i = 0; i < m_state.size(); ++i) {
            // No step can bring the error below the rounding of a position, or of the pulls on a body at rest.
            const double allowed2 = squared(tolerance) * (size2(m_work.change[i], part::position) + 1e-6 * longest2) +
                                    squared(4e-15) * vectorIn(m_state[i], part::position, lane).squaredNorm() + 1e-280;
            const double share2 = size2(m_work.error[i], part::position) / allowed2 +
                                  size2(m_work.error[i], part::positionChange) / squared(variationTolerance);
            if (!std::isfinite(share2))
                return NAN;
            worst2 = std::max(worst2, share2);
        }
        return std::sqrt(worst2);
    }

    void judge(int lane) {
        const double error = errorIn(lane), size = std::abs(m_step[lane]);
        double factor = std::isnan(error)
                            ? 0.1
                            : std::clamp(0.85 * std::pow(error, -1.0 / (LaneExtrapolation::order - 2)), 0.1, 3.0);
        if (error <= 1) {
            for (std::size_t i = 0; i < m_state.size(); ++i)
                for (int k = 0; k < part::end; ++k)
                    m_state[i][k][lane] += m_work.change[i][k][lane];
            m_elapsed[lane] = size == spanOf(lane) - m_elapsed[lane] ? spanOf(lane) : m_elapsed[lane] + size;
            if (!m_batch.sample(lane, m_elapsed[lane], m_state, m_state))
                factor = 0;
        }
        prepare(lane, factor * size);
    }

    /// Of the embedded result, two orders lower than the one that is kept.
    static constexpr double tolerance = 1e-11, variationTolerance = 1e-7;
    /// So that the growth is sampled well even where the motion is trivial.
    static constexpr double fewestSteps = 32;

    LaneBatch m_batch;
    LaneState m_state;
    LaneExtrapolation m_work;
    Lanes m_time{}, m_elapsed{}, m_step{};
    std::vector<MemberResult> m_results;
};

} // namespace

bool canStandInForRun(const Scenario& scenario) {
    if (scenario.isCloth() || scenario.compute.onGpu() || scenario.bodies.empty() ||
        !splittingOf(scenario.integrator.method))
        return false;
    const bool resumes = scenario.resume && scenario.resume->fingerprint == fingerprint(scenario);
    return !resumes && scenario.nbody().burns.empty() && !forcesOf(scenario).hasTerms();
}

std::vector<MemberResult> runEnsemble(std::span<const Member> members, const EnsembleGoals& goals,
                                      const Progress& progress) {
    std::map<std::pair<LaneShape, const Scheme*>, std::vector<const Member*>> alike;
    for (const Member& member : members) {
        const LaneShape shape = shapeOf(*member.scenario);
        alike[{shape, shape.isAbrupt ? nullptr : splittingOf(member.method)}].push_back(&member);
    }

    std::vector<MemberResult> results(members.size());
    double done = 0;
    for (const auto& [kind, all] : alike) {
        for (Index first = 0; first < std::ssize(all); first += widestLanes) {
            const std::vector batch(all.begin() + first, all.begin() + std::min(first + widestLanes, std::ssize(all)));
            const double share = static_cast<double>(batch.size()) / static_cast<double>(members.size());
            const Progress stage = stageOf(progress, done, done + share);
            std::vector<MemberResult> some = kind.second ? SplittingBatch(batch, goals, *kind.second).run(stage)
                                                         : AdaptiveBatch(batch, goals).run(stage);
            for (std::size_t k = 0; k < batch.size(); ++k)
                results[batch[k] - members.data()] = std::move(some[k]);
            done += share;
        }
    }
    return results;
}

} // namespace orrery
