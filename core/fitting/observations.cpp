#include "core/fitting/observations.h"

#include "core/base/resources.h"
#include "core/formats/scenario_file.h"

namespace orrery {
namespace {

std::string textOfSource(const std::string& source) {
    for (const char* ending : {".csv", ".psv"})
        if (const std::string_view own = isPath(source) ? "" : resource("resources/observations/" + source + ending);
            !own.empty())
            return std::string(own);
    return decodeText(readFile(source));
}

/// An object may have been listed under its provisional designation alone before it got its number.
void joinDesignations(std::vector<Astrometry>& all) {
    std::map<std::string, std::string> numbers;
    for (const Astrometry& one : all)
        if (!one.permanent.empty() && !one.provisional.empty())
            numbers.emplace(one.provisional, one.permanent);
    for (Astrometry& one : all)
        if (const auto known = numbers.find(one.provisional); one.permanent.empty() && known != numbers.end())
            one.permanent = known->second;
}

/// "HARPS" and "harps." are one instrument, which keeps its first spelling.
void joinInstruments(std::vector<Signal>& all) {
    std::map<std::string, std::string> spellings;
    for (Signal& one : all) {
        const std::string key = lowered(one.instrument.substr(0, one.instrument.find_last_not_of('.') + 1));
        one.instrument = spellings.emplace(key, one.instrument).first->second;
    }
}

/// The same observation in two files, or twice in one, would count double.
template <class Entry, class Key>
void dropRepeats(std::vector<Entry>& all, const Key& keyOf, Names& notes) {
    std::map<std::invoke_result_t<Key, const Entry&>, bool> seen;
    if (const std::size_t count =
            std::erase_if(all, [&](const Entry& one) { return !seen.emplace(keyOf(one), true).second; });
        count > 0)
        notes.push_back(Core::tr("Observations that repeat an earlier one, and are left out: %1.").arg(count));
}

} // namespace

double toVisual(std::string_view band) {
    static const std::map<char, double> offsets{
        {'U', -1.3}, {'B', -0.8}, {'g', -0.35}, {'V', 0},    {'v', 0},    {'c', -0.05}, {'w', -0.13}, {'r', 0.14},
        {'G', 0.28}, {'o', 0.33}, {'i', 0.32},  {'z', 0.26}, {'y', 0.32}, {'R', 0.4},   {'C', 0.4},   {'W', 0.4},
        {'L', 0.2},  {'I', 0.8},  {'Y', 0.7},   {'J', 1.2},  {'H', 1.4},  {'K', 1.7}};
    // ADES has names such as "Sr" for Sloan's r and "Rc" for Cousins's R. A comet's N and T are no asteroid's.
    const bool hasSystemFirst = band.size() == 2 && std::string_view("SPAL").find(band[0]) != std::string_view::npos;
    const auto known = offsets.find(band.empty() ? 'V' : band[hasSystemFirst ? 1 : 0]);
    return known == offsets.end() ? NAN : known->second;
}

void atLine(std::int64_t line, const std::function<void()>& work) {
    locating([&] { return Core::tr("line %1").arg(line); }, work);
}

bool holdsObservations(std::string_view text) {
    return readAdes(text, nullptr) || readMpcLines(text, nullptr) || readSignals(text, nullptr, nullptr);
}

ObservationSet readObservations(const Names& sources, const Scenario* scenario) {
    ObservationSet set;
    for (const std::string& source : sources) {
        if (std::ranges::count_if(
                sources, [&](const std::string& other) { return other == source || isSameFile(other, source); }) > 1)
            throw Error(Core::tr("%1 is named twice.").arg(source));
        locatingKey(source, [&] {
            const std::string text = textOfSource(source);
            const std::size_t places = set.astrometry.size(), measured = set.measured.size();
            if (!readAdes(text, &set) && !readMpcLines(text, &set) && !readSignals(text, scenario, &set))
                throw Error(
                    Core::tr("this holds no observations that Orrery knows. It reads the MPC's 80 columns, ADES, "
                             "and tables headed name,time,sigma or time,velocity,sigma."));
            if (set.size() == places + measured)
                throw Error(Core::tr("this holds no observations."));
            if (set.size() > limits::observations)
                throw Error(Core::tr("a fit takes at most %1 observations.").arg(limits::observations));
            for (Astrometry& one : std::span(set.astrometry).subspan(places))
                one.file = source;
            for (Signal& one : std::span(set.measured).subspan(measured))
                one.file = source;
        });
    }
    if (!set.astrometry.empty() && !set.measured.empty())
        throw Error(Core::tr("Astrometry cannot be fitted together with transits or velocities."));
    joinDesignations(set.astrometry);
    joinInstruments(set.measured);
    dropRepeats(
        set.astrometry,
        [](const Astrometry& one) {
            return std::tuple(one.object(), one.station, std::llround(one.date * 10), std::llround(one.ra * 1e5),
                              std::llround(one.dec * 1e5));
        },
        set.notes);
    return set;
}

} // namespace orrery
