#include "core/fitting/fit.h"

#include "core/formats/examples.h"

namespace orrery {

FitResult fit(const ObservationSet& observations, const Scenario* scenario, const FitRequest& request,
              const Progress& progress) {
    if (!observations.measured.empty() && !scenario)
        throw Error(Core::tr("transits and velocities need a scenario with a star and its planets, as a first guess."));
    if (!request.leftOut.empty() && *request.leftOut.rbegin() >= std::ssize(observations))
        throw Error(Core::tr("Observation %1 cannot be left out, as there are only %2.")
                        .arg(*request.leftOut.rbegin() + 1, observations.size()));
    if (observations.measured.empty() ? request.jitter : !request.epoch.empty())
        throw Error(Core::tr("%1 does not apply to these observations.")
                        .arg(observations.measured.empty() ? "--jitter" : "--epoch"));
    FitResult result = observations.measured.empty()
                           ? fitOrbits(observations.astrometry,
                                       scenario ? *scenario : loadExample("solar-system-precise"), request, progress)
                           : fitSignals(observations.measured, *scenario, request, progress);
    result.notes.insert(result.notes.begin(), observations.notes.begin(), observations.notes.end());
    result.scenario.fit = {{}, request.free, leftOutText(request.leftOut), request.jitter};
    for (const FitResidual& one : result.residuals)
        if (std::ranges::count(result.scenario.fit.files, one.file, &FitSettings::File::path) == 0)
            result.scenario.fit.files.push_back({one.file});
    return result;
}

FitResult fit(const FitOptions& options, const Scenario* scenario, const Progress& progress) {
    Names files = options.files;
    FitRequest request{options.free, options.jitter, parseLeftOut(options.leftOut), options.epoch, options.solves};
    if (files.empty() && scenario) {
        std::ranges::transform(scenario->fit.files, std::back_inserter(files), &FitSettings::File::path);
        request.free = request.free.empty() ? scenario->fit.free : request.free;
        request.jitter = request.jitter || scenario->fit.jitter;
        request.leftOut.merge(parseLeftOut(scenario->fit.leftOut));
    }
    if (files.empty())
        throw Error(Core::tr("A fit needs a file of observations."));
    return fit(readObservations(files, scenario), scenario, request, progress);
}

std::set<Index> parseLeftOut(std::string numbers) {
    std::set<Index> leftOut;
    std::ranges::replace(numbers, ',', ' ');
    for (const std::string& word : split(numbers, ' ')) {
        const double number = word.empty() ? 0 : parseNumber(word).value_or(NAN);
        if (!word.empty() && !(number >= 1 && number <= limits::observations && number == std::floor(number)))
            throw Error(
                Core::tr("“%1” cannot be read as %2.").arg(excerpt(word), Core::tr("the number of an observation")));
        if (number > 0)
            leftOut.insert(static_cast<Index>(number) - 1);
    }
    return leftOut;
}

std::string leftOutText(const std::set<Index>& leftOut) {
    Names numbers;
    for (const Index place : leftOut)
        numbers.push_back(std::to_string(place + 1));
    return joined(numbers, " ");
}

} // namespace orrery
