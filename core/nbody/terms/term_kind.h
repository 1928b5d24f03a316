#pragma once

#include "core/model/property.h"
#include "core/nbody/forces/force_model.h"
#include "core/nbody/terms/spin.h"

namespace orrery {

/// A scenario's bodies, as a term finds them while it is made.
class TermContext {
public:
    /// `order` is from `massiveFirst`. `primaries` is by the scenario's rows.
    TermContext(const Scenario& of, const std::vector<Index>& order, const std::vector<Primary>& primaries)
        : scenario(of), m_order(order), m_primaries(primaries) {}

    const Scenario& scenario;

    Index size() const { return std::ssize(m_order); }
    const Body& body(Index row) const { return scenario.bodies[m_order[row]]; }
    Index scenarioRow(Index row) const { return m_order[row]; }
    /// Throws if the scenario has none; `need` is why the term needs them.
    const Units& realUnits(const std::string& need) const;

    // These throw with the key that is at fault.
    /// The row of the body named under "source".
    Index source(const TermSettings& settings) const;
    /// Those named under "bodies", or else all but the source and minor bodies. `source` may be -1.
    std::vector<ForceTerm::Target> targets(const TermSettings& settings, Index source) const;
    /// The same, each with the body that it orbits as its source, or -1 if it orbits none.
    std::vector<ForceTerm::Target> targetsAboutPrimaries(const TermSettings& settings) const;
    /// The source, for a term that needs it to have a radius.
    Index sourceWithRadius(const TermSettings& settings) const;
    /// A body, with what it orbits as its source.
    ForceTerm::Target aboutPrimary(Index row) const;
    /// For a term that exerts a torque on a body. With a moment of inertia, the body's spin answers it.
    Spin spinOf(Index row) const;
    /// The terms of the spins that have been asked for so.
    void addSpins(ForceModel& forces) const;

private:
    Index rowNamed(const std::string& name, const char* key) const;
    const std::vector<Index>& places() const;

    const std::vector<Index>& m_order;
    const std::vector<Primary>& m_primaries;
    mutable std::vector<Index> m_places, m_spinning;
    mutable std::unordered_map<std::string_view, Index> m_rowsByName;
};

/// The body in `row` with its primary as its source. `places` has the methods' row for each of the scenario's.
ForceTerm::Target targetAbout(const Primary& primary, Index row, const std::vector<Index>& places);

/// A kind of term that a file can ask for: its keys, and how to make it from them.
struct TermKind : TermDescription {
    using TermDescription::TermDescription;

    Property<TermSettings>& addSource(std::string meaning) {
        return add("source", std::string(), Core::tr("Source"), std::move(meaning)).as(Kind::body);
    }

    /// A term that is left with no targets does nothing.
    ForceTerm (*make)(const TermSettings&, const TermContext&) = nullptr;
};

/// Throws a message about one key of a term.
[[noreturn]] inline void refuseValue(const std::string& key, const std::string& why) {
    throw Error(Core::tr("%1: %2").arg(key, why));
}

inline double positiveValue(const TermSettings& settings, const std::string& key) {
    if (!(settings.number(key) > 0))
        refuseValue(key, Core::tr("must be above 0, not %1.").arg(settings.number(key)));
    return settings.number(key);
}

} // namespace orrery
