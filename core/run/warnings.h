#pragma once

#include "core/model/archive.h"
#include "core/model/warning.h"

namespace orrery {

/// The warnings of a run. It keeps the first of each kind, and the first three quick passes.
class WarningList {
public:
    const std::vector<Warning>& all() const { return m_warnings; }
    std::ptrdiff_t count(Warning::Kind kind) const;
    bool isFull(Warning::Kind kind) const { return count(kind) >= (kind == Warning::Kind::quickPass ? 3 : 1); }
    void add(Warning warning);
    void transfer(const Archive& archive);

private:
    std::vector<Warning> m_warnings;
};

/// In the user's language.
std::string describeWarning(const Warning& warning, const Scenario& scenario);

} // namespace orrery
