#include "core/fitting/orbit_search.h"

#include "core/fitting/first_orbits.h"
#include "core/sky/orientation.h"

#include <Eigen/Cholesky>

namespace orrery {
namespace {

/// Residuals as large as their uncertainties give a badness of 2.
constexpr double goodEnough = 4.5;

/// The span of at most this length that has the most nights, and in which the body goes less than 40 degrees.
Rows bestSpan(std::span<const Sightline> lines, double longest, double day) {
    std::vector<double> nights{0}, way{0};
    for (std::size_t k = 1, evening = 0; k < lines.size(); ++k) {
        const bool isNew = lines[k].time - lines[evening].time > std::min(day / 2, longest / 10);
        nights.push_back(nights.back() + (isNew ? 1 : 0));
        way.push_back(way.back() +
                      (isNew ? angleBetween(lines[k].direction(), lines[std::exchange(evening, k)].direction()) : 0));
    }
    Rows best{0, 0};
    double most = -INFINITY;
    for (Index begin = 0, end = 0; begin < std::ssize(lines); ++begin) {
        while (end < std::ssize(lines) && lines[end].time - lines[begin].time <= longest &&
               way[end] - way[begin] < 40 * degree)
            ++end;
        const double worth =
            std::min(10.0, nights[end - 1] - nights[begin]) + std::log(lines[end - 1].time - lines[begin].time) +
            std::log(std::min<double>(100, static_cast<double>(end - begin)) / lines[begin].covariance.trace()) / 4;
        if (end - begin >= 3 && worth > most)
            std::tie(most, best) = std::pair(worth, Rows{begin, end});
    }
    return best;
}

bool isSameOrbit(const TrialOrbit& one, const TrialOrbit& other) {
    const Scalars gap = one.coordinates - other.coordinates;
    return (gap.array().square() < one.errors.covariance.diagonal().array()).all();
}

/// Keeps the few that are nearly the best.
void prune(std::vector<TrialOrbit>& trials, Rows rows) {
    std::ranges::stable_sort(trials, {}, &TrialOrbit::badness);
    std::vector<TrialOrbit> kept;
    for (TrialOrbit& trial : trials)
        if (std::isfinite(trial.badness) && kept.size() < 4 &&
            (kept.empty() ||
             (trial.badness - kept.front().badness) * static_cast<double>(rows.end - rows.begin) < 25) &&
            std::ranges::none_of(kept, [&](const TrialOrbit& better) { return isSameOrbit(better, trial); }))
            kept.push_back(std::move(trial));
    trials = std::move(kept);
}

std::vector<TrialOrbit> firstOrbits(const Correction& correction, Rows rows) {
    std::vector<Sightline> seed;
    std::ranges::copy_if(correction.lines.subspan(rows.begin, rows.end - rows.begin), std::back_inserter(seed),
                         std::not_fn(&Sightline::isLeftOut));
    std::vector<TrialOrbit> trials;
    const auto isSettled = [&] {
        return !trials.empty() && trials.front().badness < goodEnough && trials.front().looseness() < 0.03;
    };
    for (const auto method : {orbitsByGauss, orbitsByRanging}) {
        if (isSettled() || seed.size() < 3)
            break;
        for (int tried = 0; const Scalars& point : method(correction, seed)) {
            if (++tried > 3 && isSettled())
                break;
            trials.push_back(correction.corrected(
                {correction.sky.of(point), std::vector<bool>(correction.lines.size())}, rows, 0.1));
            prune(trials, rows);
        }
    }
    return trials;
}

/// An orbit predicts well for some times its own span, and for longer if it is already sharp.
Rows widened(std::span<const Sightline> lines, Rows rows, double looseness) {
    const double from = lines[rows.begin].time, to = lines[rows.end - 1].time;
    double gap = INFINITY;
    if (rows.begin > 0)
        gap = from - lines[rows.begin - 1].time;
    if (rows.end < std::ssize(lines))
        gap = std::min(gap, lines[rows.end].time - to);
    const double own = (to - from) * (looseness < 1e-5 ? 30 : looseness < 1e-3 ? 6 : 1.5);
    const double reach = std::max(own, gap + (to - from));
    return {std::ranges::lower_bound(lines, from - reach, {}, &Sightline::time) - lines.begin(),
            std::ranges::upper_bound(lines, to + reach, {}, &Sightline::time) - lines.begin()};
}

FoundOrbit grownFrom(const OrbitModel& model, std::span<const Sightline> lines, Rows rows, const Progress& progress) {
    const auto seed = lines.subspan(rows.begin, rows.end - rows.begin);
    const Sightline& reference = *std::ranges::min_element(seed, {}, [&](const Sightline& line) {
        return std::pair(line.isLeftOut, std::abs(2 * line.time - seed.front().time - seed.back().time));
    });
    // A short span cannot fix a term, so those are freed last.
    OrbitModel plain = model;
    plain.numbers.clear();
    FoundOrbit found{{plain, lines, reference, progress}, {}};
    auto& [correction, trials] = found;
    trials = firstOrbits(correction, rows);
    for (bool isWhole = false; !trials.empty() && !isWhole;) {
        rows = widened(lines, rows, trials.front().looseness());
        isWhole = rows.end - rows.begin == std::ssize(lines);
        correction.done =
            0.1 + 0.5 * (lines[rows.end - 1].time - lines[rows.begin].time) / (lines.back().time - lines.front().time);
        if (isWhole)
            correction.model.numbers = model.numbers;
        for (TrialOrbit& trial : trials) {
            trial.coordinates.conservativeResizeLike(Scalars::Zero(6 + std::ssize(correction.model.numbers)));
            trial = correction.corrected(std::move(trial), rows, isWhole ? 1e-3 : 0.5);
        }
        prune(trials, rows);
    }
    return found;
}

} // namespace

std::optional<FoundOrbit> findOrbit(const OrbitModel& model, std::span<const Sightline> lines,
                                    const Progress& progress) {
    const double day = si::day / model.table->scenario().units.inSi(dimension::time);
    std::optional<FoundOrbit> best;
    std::vector<std::pair<Index, Index>> tried;
    for (const double days : {45.0, 8.0, 200.0, 1.0, 0.1, 1e6}) {
        const Rows rows = days < 1e6 ? bestSpan(lines, days * day, day) : Rows{0, std::ssize(lines)};
        if (rows.end == 0 || std::ranges::count(tried, std::pair(rows.begin, rows.end)) > 0 || (days == 1e6 && best))
            continue;
        tried.emplace_back(rows.begin, rows.end);
        FoundOrbit found = grownFrom(model, lines, rows, progress);
        if (!found.orbits.empty() && (!best || found.orbits.front().badness < best->orbits.front().badness - 0.01))
            best = std::move(found);
        else if (best && !found.orbits.empty() && found.orbits.front().badness < best->orbits.front().badness + 0.01 &&
                 best->orbits.front().badness < 12)
            break; // two ways have led to one orbit
        if (best && best->orbits.front().badness < goodEnough && best->orbits.front().hasConverged)
            break;
    }
    return best;
}

} // namespace orrery
