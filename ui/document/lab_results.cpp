#include "ui/document/lab_results.h"

namespace orrery {

void LabResults::add(Race result) {
    if (!race.methods.empty() && race.version != result.version)
        earlierRace = {race.version, std::move(race.methods), nullptr};
    race = std::move(result);
}

void LabResults::add(Sweep result) {
    if (!sweep.methods.empty() && sweep.version != result.version)
        earlierSweep = std::move(sweep);
    sweep = std::move(result);
}

LabResults::Race raceOf(Comparison comparison, int version) {
    LabResults::Race race{version};
    for (const Trial& trial : comparison.trials) {
        MethodResult& result = race.methods.emplace_back(
            MethodResult{.settings = trial.settings, .seconds = trial.seconds, .failure = trial.failure});
        result.settings.step = trial.report().adaptive ? 0 : trial.report().step;
        for (std::size_t k = 0; k < trial.samples.size(); ++k) {
            const Snapshot& sample = trial.samples[k];
            result.times.push_back(sample.time);
            result.position.push_back(worstPositionError(sample, comparison.reference.samples[k]).distance);
            result.energy.push_back(std::abs(sample.diagnostics.energyError));
            result.angularMomentum.push_back(sample.diagnostics.angularMomentumError);
        }
        if (!trial.reachedEnd())
            continue;
        const Snapshot& end = trial.samples.back();
        result.steps = static_cast<double>(end.steps);
        result.evaluations = static_cast<double>(end.evaluations);
        result.worstBody = comparison.finalError(trial).body;
        result.remark = end.report.warning.empty() ? describeMethod(end) : end.report.warning;
    }
    race.runs = std::make_shared<const Comparison>(std::move(comparison));
    return race;
}

} // namespace orrery
