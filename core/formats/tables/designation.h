#pragma once

#include "core/model/body.h"

namespace orrery {

/// The parts of a real body's name. "134340 Pluto (1930 BM)", "(134340) Pluto" and "PLUTO" are one body.
struct Designation {
    /// Of a minor planet; empty for others.
    std::string number;
    /// In lower case.
    std::string name;
};
Designation designationOf(std::string_view text);

/// Finds real bodies under the other names that catalogues give them.
class KnownBodies {
public:
    explicit KnownBodies(const BodyList& bodies);

    /// The row of the same body, or -1. The asteroid "85 Io" is not the moon Io.
    Index find(const std::string& name, const std::string& parent = {}) const;

private:
    struct Known {
        Index row;
        bool numbered, moon;
    };
    std::unordered_map<std::string, Index> m_bySpelling, m_byNumber;
    std::unordered_multimap<std::string, Known> m_byName;
};

} // namespace orrery
