#pragma once

#include "tests/support/catch.h"

#include <hwy/targets.h>

namespace orrery {

/// Runs a check once for each instruction set that this processor has.
template <class Check>
void onEveryTarget(const Check& check) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } const restore;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        INFO(hwy::TargetName(target));
        check();
    }
}

} // namespace orrery
