#pragma once

#include "core/studies/chaos.h"

#include <span>

namespace orrery {

/// One system of an ensemble, with the method and the step that a `Run` of it reports.
struct Member {
    const Scenario* scenario;
    double until;
    std::string method;
    double step;
};

struct EnsembleGoals {
    bool chaos = false, history = false;
    /// The end state, for members that `canStandInForRun`.
    bool state = false;
};

struct MemberResult {
    Chaos chaos;
    /// Why the variational equations did not reach the end; empty if they did.
    std::string failure;
    /// The state at the end, or else shortly before anything that only a `Run` can follow, such as a collision.
    double time = 0;
    State state;
};

/// Whether the lanes take the very steps that a `Run` would, so that the two differ by round-off alone.
bool canStandInForRun(const Scenario& scenario);

/// Integrates the members on this thread, one to a vector lane. A result does not depend on the other members.
std::vector<MemberResult> runEnsemble(std::span<const Member> members, const EnsembleGoals& goals,
                                      const Progress& progress);

} // namespace orrery
