#include "core/nbody/integrators/steps_ahead.h"

namespace orrery {
namespace {

constexpr std::int64_t mostStepsAhead = 2048;

/// Calls `visit(number, place)` for each number of a system's slots, with its place in a state of `SystemLanes`.
template <class Orbits, class Visit>
void forEachNumber(Orbits& orbits, Index slots, Index layers, const Visit& visit) {
    const Index stride = orbits.size() / layers;
    for (Index layer = 0, place = 0; layer < layers; ++layer)
        for (Index slot = 0; slot < slots; ++slot)
            for (auto* vectors : {&orbits.position, &orbits.velocity})
                for (Index axis = 0; axis < 3; ++axis, place += widestLanes)
                    visit((*vectors)(layer * stride + slot, axis), place);
}

} // namespace

std::int64_t StepsAhead::take(double step, std::int64_t count, State& orbits) {
    const std::int64_t taken = m_states && step == m_step ? std::min(count, m_sound - m_taken) : 0;
    if (taken > 0) {
        const double* state = m_states->data() + (m_taken += taken) * m_layers * m_slots * 6 * widestLanes + m_lane;
        forEachNumber(orbits, m_slots, m_layers, [&](double& number, Index place) { number = state[place]; });
    }
    if (taken < count)
        m_states.reset();
    return taken;
}

void computeSideBySide(std::span<const LaneRequest> requests) {
    std::map<std::tuple<const Scheme*, Index, Index, std::int64_t>, std::vector<const LaneRequest*>> byShape;
    for (const LaneRequest& one : requests)
        byShape[{one.scheme, one.frame->weights().slotGm.size(), one.frame->layers(), std::ilogb(one.count)}].push_back(
            &one);

    for (const auto& [shape, alike] : byShape) {
        const auto [scheme, slots, layers, unused] = shape;
        for (Index first = 0; first + 1 < std::ssize(alike); first += widestLanes) {
            const Index width = std::min(widestLanes, std::ssize(alike) - first);
            using ByLane = Eigen::Matrix<double, widestLanes, Eigen::Dynamic>;
            ByLane gm(widestLanes, slots), mu = gm, toCentred(widestLanes, slots * slots), toJacobi = toCentred;
            std::array<double, widestLanes> centreGm{}, step{}, pendingDrift{}, sound{};
            const SystemLanes systems{slots,
                                      layers,
                                      width,
                                      gm.data(),
                                      mu.data(),
                                      centreGm.data(),
                                      toCentred.data(),
                                      toJacobi.data(),
                                      scheme->drifts,
                                      scheme->kicks,
                                      step.data(),
                                      pendingDrift.data()};
            std::int64_t steps = 0;
            for (Index lane = 0; lane < width; ++lane)
                steps = std::clamp(alike[first + lane]->count, steps, mostStepsAhead);
            const auto states = std::make_shared<Scalars>((steps + 1) * systems.stateSize());
            for (Index lane = 0; lane < widestLanes; ++lane) { // a spare lane repeats a system
                const LaneRequest& request = *alike[first + std::min(lane, width - 1)];
                const JacobiWeights<double>& weights = request.frame->weights();
                gm.row(lane) = weights.slotGm;
                mu.row(lane) = weights.mu.head(slots);
                for (Index entry = 0; entry < slots * slots; ++entry) {
                    toCentred(lane, entry) = weights.toCentred(entry % slots, entry / slots);
                    toJacobi(lane, entry) = weights.toJacobi(entry % slots, entry / slots);
                }
                centreGm[lane] = request.frame->centreGm();
                step[lane] = request.step;
                pendingDrift[lane] = request.pendingDrift;
                forEachNumber(*request.orbits, slots, layers,
                              [&](double number, Index place) { (*states)[place + lane] = number; });
            }
            advanceSideBySide(systems, steps, states->data(), sound.data());
            for (Index lane = 0; lane < width; ++lane) {
                StepsAhead& ahead = *alike[first + lane]->ahead;
                ahead.m_states = states;
                std::tie(ahead.m_lane, ahead.m_slots, ahead.m_layers) = std::tuple(lane, slots, layers);
                ahead.m_step = step[lane];
                ahead.m_taken = 0;
                ahead.m_sound = static_cast<std::int64_t>(sound[lane]);
            }
        }
    }
}

} // namespace orrery
