#include "core/formats/tables/designation.h"

#include "core/base/text.h"

namespace orrery {
namespace {

/// What follows the year in "2003 UB313" or "2040 P-L".
bool isProvisional(std::string_view rest) {
    const auto isCapital = [&](std::size_t k) { return rest[k] >= 'A' && rest[k] <= 'Z'; };
    return rest.size() >= 2 && isCapital(0) &&
           (rest[1] == '-' || (isCapital(1) && rest.find_first_not_of("0123456789", 2) == std::string_view::npos));
}

bool orbitsAPlanet(const std::string& parent) {
    return !parent.empty() && parent != "Sun";
}

} // namespace

Designation designationOf(std::string_view text) {
    text = trimmed(text);
    Designation designation;
    const std::size_t start = text.starts_with('(') ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", start), text.size());
    const std::string_view rest = trimmed(text.substr(std::min(text.size(), end + start)));
    if (end > start && (start == 1 ? text.substr(end).starts_with(')')
                                   : end == text.size() || (text[end] == ' ' && !isProvisional(rest)))) {
        const std::string_view digits = text.substr(start, end - start);
        designation.number = digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
        text = rest;
    }
    designation.name =
        lowered(text.starts_with('(') ? text.substr(1, text.find(')') - 1) : text.substr(0, text.find(" (")));
    if (designation.name == "earthmoo" || designation.name == "earthmoon") // Mercury6 cuts names to 8 letters
        designation.name = "earth";
    return designation;
}

KnownBodies::KnownBodies(const BodyList& bodies) {
    for (Index row = 0; row < bodies.size(); ++row) {
        const Designation designation = designationOf(bodies[row].name);
        m_bySpelling.emplace(bodies[row].name, row);
        if (!designation.number.empty())
            m_byNumber.emplace(designation.number, row);
        if (!designation.name.empty())
            m_byName.emplace(designation.name,
                             Known{row, !designation.number.empty(), orbitsAPlanet(bodies[row].parent)});
    }
}

Index KnownBodies::find(const std::string& name, const std::string& parent) const {
    if (const auto same = m_bySpelling.find(name); same != m_bySpelling.end())
        return same->second;
    const Designation designation = designationOf(name);
    const bool numbered = !designation.number.empty();
    if (const auto same = m_byNumber.find(designation.number); same != m_byNumber.end())
        return same->second;
    Index found = -1;
    for (auto [it, end] = m_byName.equal_range(designation.name); it != end; ++it) {
        const Known& known = it->second;
        if (!numbered && !known.numbered)
            return known.row;
        if (numbered ? !known.numbered && !known.moon : !orbitsAPlanet(parent))
            found = known.row;
    }
    return found;
}

} // namespace orrery
