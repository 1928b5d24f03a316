#include "core/run/warnings.h"

#include "core/model/body_names.h"

#include <algorithm>

namespace orrery {

std::ptrdiff_t WarningList::count(Warning::Kind kind) const {
    return std::ranges::count(m_warnings, kind, &Warning::kind);
}

void WarningList::add(Warning warning) {
    if (!isFull(warning.kind))
        m_warnings.push_back(std::move(warning));
}

void WarningList::transfer(const Archive& archive) {
    std::vector<int> kinds;
    std::ranges::transform(m_warnings, std::back_inserter(kinds),
                           [](const Warning& warning) { return static_cast<int>(warning.kind); });
    archive.list("kinds", kinds, 0, static_cast<double>(Warning::Kind::last));
    m_warnings.resize(kinds.size());
    for (std::size_t k = 0; k < kinds.size(); ++k) {
        const Archive entry = archive.section(std::to_string(k));
        Warning& warning = m_warnings[k];
        warning.kind = static_cast<Warning::Kind>(kinds[k]);
        entry.field("time", warning.time);
        entry.text("a", warning.a);
        entry.text("b", warning.b);
        entry.field("figures", warning.figures.data(), std::ssize(warning.figures));
    }
}

std::string describeWarning(const Warning& warning, const Scenario& scenario) {
    const std::string a = displayName(warning.a), b = displayName(warning.b),
                      when = describeTime(warning.time, scenario);
    const auto [first, second] = warning.figures;
    const auto duration = [&](double step) { return formatQuantity(step, dimension::time, scenario.units, 3); };
    const auto dated = [&](const std::string& sentence) { return Core::tr("%1: %2").arg(when, sentence); };
    switch (warning.kind) {
    case Warning::Kind::longStep:
        return b.empty()
                   ? Core::tr("A step of %1 is too long for %2, which needs %3 or less.")
                         .arg(duration(first), a, duration(second))
                   : Core::tr(
                         "From %1, a step of %2 is too long for the motion of %3 about %4, which needs %5 or less.")
                         .arg(when, duration(first), a, b, duration(second));
    case Warning::Kind::quickPass:
        return dated(
            Core::tr("%1 passes %2 too quickly for the step, so their paths after it may be wrong.").arg(a, b));
    case Warning::Kind::missedGoal:
        return Core::tr("At %1, %2 gains an error of %3 of its orbit in each turn, and no method does better.")
            .arg(when, a, Core::number(first, 1));
    case Warning::Kind::lostBody:
        return Core::tr("From about %1, the position of %2 cannot be trusted: it may be off by over a hundredth of its "
                        "orbit.")
                   .arg(when, a) +
               (first > 0 ? " " + Core::tr("Other bodies that are as far off by now: %1.").arg(first) : "");
    case Warning::Kind::lostPaths:
        return Core::tr(
                   "From about %1, single paths cannot be trusted, as is usual among many bodies or under softening. "
                   "The first to go was that of %2. Statistics of the whole, such as its density and its spread of "
                   "speeds, hold for as long as the energy does.")
            .arg(when, a);
    case Warning::Kind::energyDrift:
        return Core::tr("The energy is off by over %1%, so this run cannot be trusted. Try a shorter step, or ias15.")
            .arg(100 * first);
    case Warning::Kind::masslessCollisions:
        return Core::tr("Bodies without mass do not collide with each other. Give them a small mass if they should.");
    case Warning::Kind::masslessApproaches:
        return Core::tr("Approaches between two bodies without mass are not listed, as there are over %1 such bodies.")
            .arg(first);
    case Warning::Kind::unsoftenedCrowd:
        return Core::tr("Without softening, close passes among so many bodies are not followed. Set a "
                        "softening length, or choose hybrid.");
    case Warning::Kind::shortenedStep:
        return Core::tr("The quickest bodies would go round too many times in a step of %1, so it is cut to %2.")
            .arg(duration(first), duration(second));
    case Warning::Kind::coarsePositions:
        return Core::tr("%1 and %2 are so far from the origin that their positions hold only to %3 of the "
                        "distance between them.")
            .arg(a, b, Core::number(first, 1));
    case Warning::Kind::cancelledBurn:
        return Core::tr("%1: “%2” has merged at %3, so its burn does not happen.")
            .arg("burns." + formatNumber(first), warning.a, when);
    case Warning::Kind::belowGround:
        return dated(Core::tr("%1 is below the ground. Turn collisions on to end its fall there.").arg(a));
    case Warning::Kind::strongField:
        return dated(Core::tr("%1 comes too near a black hole's radius for first-order relativity to hold.").arg(a));
    case Warning::Kind::unlistedBounces:
        return Core::tr("Bounces are not listed among over %1 bodies. No single path can be trusted there, but the "
                        "statistics of the whole can.")
            .arg(first);
    case Warning::Kind::sentence:
        break;
    }
    return warning.a;
}

} // namespace orrery
