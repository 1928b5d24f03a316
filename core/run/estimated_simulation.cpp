#include "core/run/estimated_simulation.h"

#include "core/compute/gpu.h"
#include "core/compute/parallel.h"
#include "core/run/error_estimate.h"

namespace orrery {
namespace {

/// Samples lie this share of the steps so far apart, within bounds.
constexpr std::int64_t samplesInDoubling = 8, leastSampleInterval = 16, longestSampleInterval = 4096;

/// The shadow lags one batch behind the run, so that another core can take it.
/// A run whose GPU is lost can still be shown and saved, with the last estimate that it had.
bool unlessDeviceFails(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const DeviceError&) {
        return false;
    }
}

class EstimatedSimulation final : public Simulation {
public:
    EstimatedSimulation(NBodySimulation run, const Scenario& start, const std::optional<Archive>& saved)
        : m_run(std::move(run)), m_estimate(m_run, start, saved), m_nextSample(m_run.steps() + leastSampleInterval),
          m_mayShareCores(!start.compute.onGpu() && !start.nbody().host) {
        if (saved && saved->has("estimate.next_sample"))
            saved->field("estimate.next_sample", m_nextSample);
    }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<EstimatedSimulation>(*this); }
    double time() const override { return m_run.time(); }
    bool isAtStop() const override { return m_run.isAtStop(); }
    Vectors accelerations(const Snapshot& snapshot) const override { return m_run.accelerations(snapshot); }

    bool advance(double target, std::int64_t budget) override {
        const std::vector<Snapshot> earlier = std::exchange(m_samples, {});
        bool arrived = false;
        std::exception_ptr failure; // which must not cut the shadow's work short
        doBoth(
            m_mayShareCores && !earlier.empty(), [&] { compare(earlier); },
            [&] {
                try {
                    arrived = advanceAndSample(target, budget);
                } catch (...) {
                    failure = std::current_exception();
                }
            });
        if (failure)
            std::rethrow_exception(failure);
        return arrived;
    }

    double requestLanes(double target, std::vector<LaneRequest>& requests) override {
        if (!m_samples.empty())
            m_estimate.requestLanes(m_samples.back().time, requests);
        return m_run.requestLanes(target, requests);
    }

    Snapshot observe(double moment, bool diagnosed) const override {
        Snapshot snapshot = m_run.observe(moment, diagnosed);
        const auto catchUp = [&] {
            compare(std::exchange(m_samples, {}));
            m_estimate.describeExactly(snapshot, time());
        };
        if (!diagnosed || !unlessDeviceFails(catchUp))
            m_estimate.describe(snapshot);
        return snapshot;
    }

    void transfer(const Archive& archive) override {
        unlessDeviceFails([&] { compare(std::exchange(m_samples, {})); });
        m_run.transfer(archive);
        m_estimate.save(archive, m_run);
        archive.field("estimate.next_sample", m_nextSample);
    }

private:
    void compare(const std::vector<Snapshot>& samples) const {
        for (const Snapshot& sample : samples)
            m_estimate.compare(sample, true);
    }

    bool advanceAndSample(double target, std::int64_t budget) {
        for (bool arrived = false; !arrived;) {
            const std::int64_t before = m_run.steps(),
                               count = std::clamp<std::int64_t>(m_nextSample - before, 1, budget);
            arrived = m_run.advance(target, count);
            if (m_run.steps() >= m_nextSample && m_run.steps() > before) {
                m_nextSample = m_run.steps() + 1;
                // At the very moment of a merger the shadow may not have had it yet.
                if (!m_run.hasJustLostBodies()) {
                    m_samples.push_back(m_run.glance(time()));
                    m_nextSample +=
                        std::clamp(m_run.steps() / samplesInDoubling, leastSampleInterval, longestSampleInterval);
                }
            }
            if (!arrived && (budget -= count) <= 0)
                return false;
        }
        return true;
    }

    NBodySimulation m_run;
    // Catching up changes nothing that can be seen, so a reader may do it.
    mutable ErrorEstimate m_estimate;
    mutable std::vector<Snapshot> m_samples;
    std::int64_t m_nextSample;
    bool m_mayShareCores;
};

} // namespace

std::unique_ptr<Simulation> withErrorEstimate(NBodySimulation run, const Scenario& start,
                                              const std::optional<Archive>& saved) {
    if (start.bodies.empty() || isCollisionless(run.bodies().forces()))
        return std::make_unique<NBodySimulation>(std::move(run));
    return std::make_unique<EstimatedSimulation>(std::move(run), start, saved);
}

} // namespace orrery
