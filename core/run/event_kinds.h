#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// What a run does at an event, beside listing it.
enum class Outcome { carryOn, stop, remove };

/// All that the engine knows of a kind of event. The searches that find them are listed in `StepWatch`.
struct EventKind {
    /// As tables have it. Merges and bounces are both "collision".
    std::string_view id;
    /// A sentence in the user's language, without the time.
    std::string (*describe)(const Event&, const Units&);
    /// The setting that chooses its outcome, or null.
    std::string EventSettings::*outcome = nullptr;
};

const EventKind& eventKind(Event::Kind kind);
Outcome outcomeOf(Event::Kind kind, const EventSettings& settings);

inline std::string describeEvent(const Event& event, const Units& units) {
    return eventKind(event.kind).describe(event, units);
}

} // namespace orrery
