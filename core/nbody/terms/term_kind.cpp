#include "core/nbody/terms/term_kind.h"

#include "core/orbits/elements.h"

namespace orrery {

const Units& TermContext::realUnits(const std::string& need) const {
    if (scenario.units.isDimensionless())
        throw Error(Core::tr("this force needs %1, so the scenario needs real units.").arg(need));
    return scenario.units;
}

const std::vector<Index>& TermContext::places() const {
    if (m_places.empty()) {
        m_places.resize(m_order.size());
        for (Index i = 0; i < size(); ++i)
            m_places[m_order[i]] = i;
    }
    return m_places;
}

Index TermContext::rowNamed(const std::string& name, const char* key) const {
    if (m_rowsByName.empty())
        m_rowsByName = scenario.bodies.rowsByName();
    if (const auto found = m_rowsByName.find(name); found != m_rowsByName.end())
        return places()[found->second];
    Names names;
    for (Index i = 0; i < std::min<Index>(size(), 1000); ++i)
        names.push_back(body(i).name);
    refuseValue(key, name.empty() ? Core::tr("must name a body.")
                                  : Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, names)));
}

Index TermContext::source(const TermSettings& settings) const {
    return rowNamed(settings.text("source"), "source");
}

std::vector<ForceTerm::Target> TermContext::targets(const TermSettings& settings, Index source) const {
    std::vector<bool> feels(size(), false);
    for (const std::string& name : settings.bodies) {
        const Index row = rowNamed(name, "bodies");
        if (row == source)
            refuseValue("bodies", Core::tr("“%1” is the source of this force, and cannot feel it.").arg(name));
        feels[row] = true;
    }
    std::vector<ForceTerm::Target> all;
    for (Index row = 0; row < size(); ++row)
        if (feels[row] ||
            (settings.bodies.empty() && row != source && !(body(row).figure().minor && body(row).mass > 0)))
            all.push_back({row, source});
    return all;
}

Index TermContext::sourceWithRadius(const TermSettings& settings) const {
    const Index row = source(settings);
    if (body(row).radius == 0)
        refuseValue("source", Core::tr("“%1” needs a “radius” for this force.").arg(body(row).name));
    return row;
}

Spin TermContext::spinOf(Index row) const {
    if (body(row).figure().momentOfInertia == 0)
        return {body(row), scenario, -1};
    if (std::ranges::count(m_spinning, row) == 0)
        m_spinning.push_back(row);
    return {body(row), scenario, firstOwnSum + Spin::sums * (std::ranges::find(m_spinning, row) - m_spinning.begin())};
}

void TermContext::addSpins(ForceModel& forces) const {
    for (const Index row : m_spinning)
        forces.add(spinOf(row).term(row, m_order[row]));
}

ForceTerm::Target targetAbout(const Primary& primary, Index row, const std::vector<Index>& places) {
    ForceTerm::Target target{row, primary.host < 0 ? -1 : places[primary.host]};
    for (const Index companion : primary.companions)
        target.companions.push_back(places[companion]);
    return target;
}

ForceTerm::Target TermContext::aboutPrimary(Index row) const {
    return targetAbout(m_primaries[m_order[row]], row, places());
}

std::vector<ForceTerm::Target> TermContext::targetsAboutPrimaries(const TermSettings& settings) const {
    std::vector<ForceTerm::Target> all = targets(settings, -1);
    for (ForceTerm::Target& target : all)
        target = aboutPrimary(target.body);
    if (settings.bodies.empty() && all.size() > 1)
        std::erase_if(all, [](const ForceTerm::Target& target) { return target.source < 0; });
    return all;
}

} // namespace orrery
