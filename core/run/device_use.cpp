#include "core/run/device_use.h"

#include "core/base/stopwatch.h"
#include "core/run/ordered_bodies.h"

namespace orrery {
namespace {

std::string leftToProcessor(const Snapshot& snapshot) {
    const std::string& method = snapshot.report.method;
    if (snapshot.report.staysOnGpu)
        return {};
    if (!snapshot.cloth && integratorNamed(method).scheme)
        return Core::tr("Under %1 the GPU moves only test particles, and only without force terms, so the processor "
                        "does all of this run.")
            .arg(method);
    if (snapshot.cloth || method == "taylor")
        return Core::tr("The GPU has no kernels for %1, so the processor does all of this run.").arg(method);
    return Core::tr("The GPU computes only Newton's gravity in this run, and the processor all else.");
}

class GuardedSimulation final : public Simulation {
public:
    GuardedSimulation(Gpu& gpu, std::unique_ptr<Simulation> live, std::shared_ptr<const Simulation> lastGood)
        : m_gpu(gpu), m_live(std::move(live)), m_lastGood(std::move(lastGood)) {}

    std::unique_ptr<Simulation> clone() const override {
        return std::make_unique<GuardedSimulation>(m_gpu, m_live->clone(), m_lastGood);
    }
    double time() const override { return m_live->time(); }
    bool isAtStop() const override { return m_live->isAtStop(); }
    Vectors accelerations(const Snapshot& snapshot) const override { return m_live->accelerations(snapshot); }
    void transfer(const Archive& archive) override { m_live->transfer(archive); }

    bool advance(double target, std::int64_t budget) override {
        try {
            const Stopwatch stepping;
            const bool arrived = m_live->advance(target, budget);
            m_gpu.batch([] {}); // or, once it is lost, the processor would stand in unnoticed
            m_hasFailed = false;
            if ((m_secondsToFetch -= stepping.seconds()) < 0) {
                const Stopwatch fetching;
                m_live->observe(time(), false);
                m_lastGood = m_live->clone();
                m_secondsToFetch = std::max(1.0, 20 * fetching.seconds());
            }
            return arrived;
        } catch (const DeviceError& error) {
            fallBack(error);
        }
    }

    Snapshot observe(double moment, bool diagnosed) const override {
        try {
            Snapshot snapshot = m_live->observe(m_hasFailed ? time() : moment, diagnosed);
            snapshot.report.gpu = m_gpu.info().name;
            if (const std::string left = leftToProcessor(snapshot); !left.empty())
                snapshot.report.warning += (snapshot.report.warning.empty() ? "" : " ") + left;
            return snapshot;
        } catch (const DeviceError& error) {
            fallBack(error);
        }
    }

private:
    [[noreturn]] void fallBack(const DeviceError& error) const {
        m_live = m_lastGood->clone();
        m_hasFailed = true;
        throw Error(
            Core::tr("%1 The run stands at its last good state, at %2, and can go on from there on the processor.")
                .arg(error.what(), describeTime(time(), *m_live->observe(time(), false).scenario)),
            Error::Cause::runStopped);
    }

    Gpu& m_gpu;
    mutable std::unique_ptr<Simulation> m_live;
    mutable bool m_hasFailed = false;
    std::shared_ptr<const Simulation> m_lastGood;
    double m_secondsToFetch = 0;
};

} // namespace

std::unique_ptr<Simulation> guardedOn(Gpu& gpu, std::unique_ptr<Simulation> simulation) {
    std::shared_ptr<const Simulation> start = simulation->clone();
    return std::make_unique<GuardedSimulation>(gpu, std::move(simulation), std::move(start));
}

bool mightGainFromGpu(const Snapshot& snapshot) {
    if (snapshot.scenario->compute.onGpu())
        return false;
    const std::string& method = snapshot.report.method;
    if (snapshot.cloth)
        return method == "xpbd" && snapshot.state.size() >= 128 * 128;
    const ForceModel& forces = snapshot.ordered->forces();
    if (integratorNamed(method).keplerian)
        return integratorNamed(method).scheme && !forces.hasTerms() && forces.gm.size() - forces.massive >= 100'000;
    return forces.tree ? forces.gm.size() >= 20'000 : forces.gm.size() * forces.major >= 10'000'000;
}

std::string gpuSuggestion(const std::vector<DeviceInfo>& devices) {
    for (const DeviceInfo& device : devices)
        if (device.isGpu && !device.software && !device.emulatesDoubles)
            return Core::tr("This scenario may run faster on the GPU “%1”.").arg(device.name);
    return {};
}

} // namespace orrery
