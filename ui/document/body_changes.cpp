#include "ui/document/body_changes.h"

#include "core/analysis/companions.h"
#include "core/model/properties.h"
#include "core/orbits/kepler.h"
#include "ui/document/formatting.h"

#include <numeric>
#include <unordered_set>

namespace orrery {
namespace {

using Changes = std::vector<const FieldChange*>;
using Role = BodyField::Role;

constexpr qsizetype mostNotes = 3;

bool isBound(const RelativeMotion& relative) {
    return std::isfinite(orbitalPeriod(relative.motion, relative.mu));
}

bool hasOrbit(const RelativeMotion& relative) {
    return relative.mu > 0 && relative.motion.position.cross(relative.motion.velocity).norm() > 0;
}

/// A circle through the same place, in the same plane if `keepPlane`.
Motion circling(const RelativeMotion& relative, bool keepPlane) {
    const Motion& motion = relative.motion;
    const Vec3 along = motion.position.cross(motion.velocity).cross(motion.position);
    const Vec3 level = circularVelocity(motion.position, relative.mu);
    return {motion.position, keepPlane && along.norm() > 0 ? Vec3(level.norm() * along.normalized()) : level};
}

bool isOnTypedOrbit(const Body& body, const Focus& focus, const RelativeMotion& relative) {
    try {
        return body.typedOrbit && !body.typedOrbit->sincePeriapsis &&
               focus.motion + motionOn(*body.typedOrbit, relative.mu, relative.time) == body.motion;
    } catch (const Error&) {
        return false;
    }
}

/// The elements that were typed, if they still hold, and otherwise those of the motion. A period or a time of periapsis
/// gives way to the axis or the anomaly, which do not depend on the masses.
Orbit givenOrbit(const Body& body, const Focus& focus, const RelativeMotion& relative) {
    const Orbit own = plainForm(relative.orbit(body));
    if (!isOnTypedOrbit(body, focus, relative))
        return own;
    Orbit typed = *body.typedOrbit;
    if (std::exchange(typed.period, std::nullopt))
        std::tie(typed.a, typed.q) = std::tie(own.a, own.q);
    if (std::exchange(typed.periapsisTime, std::nullopt))
        std::tie(typed.meanAnomaly, typed.trueAnomaly) = std::tie(own.meanAnomaly, own.trueAnomaly);
    return typed;
}

double measured(const BodyField& field, const Body& body, const RelativeMotion& relative) {
    return field.role == Role::distance ? relative.motion.position.norm()
           : field.role == Role::speed  ? relative.motion.velocity.norm()
                                        : std::get<double>(field.element->get(relative.orbit(body)));
}

bool holds(const FieldChange& change, const Body& body, const RelativeMotion& relative) {
    const PropertyInfo& info = change.field->info;
    const double got = measured(*change.field, body, relative), wanted = std::get<double>(change.value);
    if (info.dimension == dimension::angle)
        return std::abs(std::remainder(got - wanted, 360)) < 1e-4;
    if (info.isMoment && isBound(relative)) {
        const double period = orbitalPeriod(relative.motion, relative.mu);
        return std::abs(std::remainder(got - wanted, period)) < 1e-6 * period;
    }
    return std::abs(got - wanted) <= 1e-6 * std::abs(wanted) + (info.dimension == dimension::none ? 1e-8 : 0);
}

const FieldChange* changeOf(const Changes& changes, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        for (const FieldChange* change : changes)
            if (change->field->info.key == key)
                return change;
    return nullptr;
}

/// Drops the elements that say the same in another way.
void setElement(Orbit& orbit, const Property<Orbit>& element, double value) {
    if (element.key == "a" || element.key == "q" || element.key == "P")
        orbit.a = orbit.q = orbit.period = std::nullopt;
    if (element.key == "M" || element.key == "f" || element.key == "tp")
        orbit.meanAnomaly = orbit.trueAnomaly = orbit.periapsisTime = std::nullopt;
    element.set(orbit, value);
}

Orbit withElements(Orbit orbit, const Orbit& before, const Changes& changes) {
    const FieldChange* eccentricity = changeOf(changes, {"e"});
    if (const double e = eccentricity ? std::get<double>(eccentricity->value) : 0;
        eccentricity && (e >= 1 || before.e >= 0.99)) {
        const bool reached = e < 1 || 1 + e * std::cos(*before.trueAnomaly * degree) >= 0.05;
        orbit.meanAnomaly.reset();
        orbit.trueAnomaly = reached ? *before.trueAnomaly : 0; // an open orbit may never go where the body was
        if (e >= 1 || before.e >= 1)
            std::tie(orbit.a, orbit.q) = std::pair(std::nullopt, before.q);
    }
    // Where several changes describe the same thing, the last in this list is applied. The others are checked later.
    for (const char* key : {"e", "i", "node", "peri", "P", "q", "a", "tp", "f", "M"})
        if (const FieldChange* change = changeOf(changes, {key}))
            setElement(orbit, *change->field->element, std::get<double>(change->value));
    return orbit;
}

/// Renames all at once, so that two bodies can swap names.
void renameAll(Scenario& scenario, const std::vector<std::pair<Index, std::string>>& names) {
    if (names.empty())
        return;
    std::unordered_set<std::string> referred;
    for (const Body& body : scenario.bodies) {
        referred.insert(body.parent);
        referred.insert(body.look().about.begin(), body.look().about.end());
    }
    forEachField(scenario, [&](const std::string&, const BoundProperty& field) {
        if (field.info->kind == Kind::body)
            referred.insert(std::get<std::string>(field.get()));
        if (field.info->kind == Kind::bodies)
            for (const Value value = field.get(); const std::string& name : std::get<Names>(value))
                referred.insert(name);
    });
    std::vector<bool> isReferred;
    for (const auto& [row, name] : names) {
        isReferred.push_back(referred.contains(scenario.bodies[row].name));
        if (isReferred.back())
            renameBody(scenario, row, "\1" + std::to_string(row));
    }
    for (std::size_t k = 0; k < names.size(); ++k) {
        if (isReferred[k])
            renameBody(scenario, names[k].first, names[k].second);
        else
            scenario.bodies.edit(names[k].first).name = names[k].second;
    }
}

std::vector<FieldChange> withValues(const std::vector<FieldChange>& changes, const Scenario& scenario) {
    const Snapshot now{.time = scenario.time,
                       .scenario = std::make_shared<const Scenario>(scenario),
                       .state = scenario.bodies.state()};
    const Foci foci(scenario);
    std::vector<FieldChange> resolved;
    for (const FieldChange& change : changes) {
        const Index row = scenario.bodies.find(change.body);
        if (!change.adjustment) {
            resolved.push_back(change);
        } else if (const double old = row < 0 ? NAN : std::get<double>(change.field->get({now, foci, row}));
                   !std::isnan(old)) {
            const double value = (*change.adjustment)(old);
            resolved.push_back(
                {change.body, change.field,
                 locating([&] { return excerpt(scenario.bodies[row].name) + ", " + change.field->info.label; },
                          [&] { return change.field->info.checked(value); })});
        }
    }
    return resolved;
}

class BodyChanger {
public:
    BodyChanger(Scenario& scenario, Keeps keeps)
        : m_scenario(scenario), m_bodies(scenario.bodies), m_before(scenario), m_keeps(keeps) {}

    QStringList apply(const std::vector<FieldChange>& changes) {
        setOwn(changes);
        if (m_moves.empty() && !m_massChanged && m_reparented.empty())
            return {};
        m_was = Foci(m_before);
        m_foci = Foci(m_scenario);
        m_heaviest = m_bodies.heaviest();
        for (const Index row : rowsFromTheTop()) {
            follow(row);
            if (const auto own = m_moves.find(row); own != m_moves.end())
                locating([&] { return nameOf(row).toStdString(); }, [&] { move(row, own->second); });
        }
        for (const Index row : m_reparented)
            noteIfLoose(row);
        return m_notes;
    }

private:
    void setOwn(const std::vector<FieldChange>& changes) {
        std::vector<std::pair<Index, std::string>> names;
        for (const FieldChange& change : changes)
            if (const Index row = m_bodies.find(change.body); row >= 0 && change.field->info.key == "name")
                names.emplace_back(row, std::get<std::string>(change.value));
        renameAll(m_scenario, names);
        for (const FieldChange& change : changes) {
            const Index row = m_bodies.find(change.body);
            const std::string& key = change.field->info.key;
            if (row < 0 || key == "name")
                continue;
            if (change.field->role != Role::own) {
                m_moves[row].push_back(&change);
                continue;
            }
            change.field->set(m_bodies.edit(row), change.value);
            m_massChanged |= m_bodies[row].mass != m_before.bodies[row].mass;
            if (key == "about")
                rowsAbout(m_bodies, row); // refuses unknown names
            if (key == "parent" && m_bodies[row].parent != m_before.bodies[row].parent)
                m_reparented.push_back(row);
        }
        if (!m_reparented.empty() || !names.empty())
            validateFamily(m_bodies);
    }

    /// Hosts come before their satellites.
    std::vector<Index> rowsFromTheTop() const {
        std::vector<int> depths(m_bodies.size(), 0);
        std::vector<Index> rows(m_bodies.size());
        std::iota(rows.begin(), rows.end(), 0);
        for (const Index row : rows)
            for (Index up = m_foci.host(row); up >= 0; up = m_foci.host(up))
                ++depths[row];
        std::ranges::stable_sort(rows, {}, [&](Index row) { return depths[row]; });
        return rows;
    }

    QString nameOf(Index row) const { return shownName(excerpt(m_bodies[row].name)); }

    RelativeMotion about(const Focus& focus, const Body& body) const {
        return {body.motion - focus.motion, m_foci.gravitationalConstant() * (focus.mass + body.mass), m_scenario.time};
    }

    RelativeMotion relativeOf(Index row) const { return about(m_foci.of(m_bodies, row), m_bodies[row]); }

    void putOn(Index row, const Focus& focus, const Orbit& orbit) {
        const Motion motion = focus.motion + motionOn(orbit, about(focus, m_bodies[row]).mu, m_scenario.time);
        Body& body = m_bodies.edit(row);
        body.motion = motion;
        body.typedOrbit = std::make_shared<const Orbit>(orbit);
    }

    /// Updates a body's motion after its focus has moved or changed, or its own mass has.
    void follow(Index row) {
        const Index host = m_foci.host(row);
        if (host < 0)
            return;
        const Body& old = m_before.bodies[row];
        const Focus was = m_was.of(m_before.bodies, row), focus = m_foci.of(m_bodies, row);
        const bool sameHost = host == m_was.host(row), sameMu = focus.mass + m_bodies[row].mass == was.mass + old.mass;
        if (sameHost && sameMu && focus.motion == was.motion)
            return;
        const RelativeMotion before = about(was, old);
        const bool carried = !m_bodies[row].parent.empty() && host != m_heaviest,
                   wasTyped = sameHost && isOnTypedOrbit(old, was, before);
        const bool keepsOrbit = (m_keeps == Keeps::elements && m_massChanged) || (carried && sameMu && wasTyped);
        if (keepsOrbit && sameHost && hasOrbit(before) && relativeOf(row).mu > 0) {
            if (!sameMu && m_notes.isEmpty())
                m_notes << Ui::tr("The orbits keep their shapes, so their periods and speeds follow the new mass.");
            return putOn(row, focus, givenOrbit(old, was, before));
        }
        if (const Motion shift = m_bodies[host].motion - m_before.bodies[host].motion; carried && shift != Motion())
            m_bodies.edit(row).motion = old.motion + shift;
        if (wasTyped)
            retype(row, focus);
    }

    /// An orbit that was typed goes on being saved as one, if its new elements hold the motion to round-off.
    void retype(Index row, const Focus& focus) {
        const RelativeMotion relative = about(focus, m_bodies[row]);
        if (!hasOrbit(relative))
            return;
        const Orbit orbit = plainForm(relative.orbit(m_bodies[row]));
        if (orbit.e >= 0.99)
            return;
        if (const Motion again = motionOn(orbit, relative.mu);
            again.position.isApprox(relative.motion.position, 1e-14) &&
            again.velocity.isApprox(relative.motion.velocity, 1e-14))
            putOn(row, focus, orbit);
    }

    void move(Index row, Changes changes) {
        for (const FieldChange* change : changes)
            if (change->field->role == Role::component)
                change->field->set(m_bodies.edit(row), change->value);
        std::erase_if(changes, [](const FieldChange* change) { return change->field->role == Role::component; });
        if (changes.empty())
            return;
        if (m_foci.host(row) < 0)
            throw Error(Ui::tr("it orbits nothing. Give it a parent, or edit its state vector.").toStdString());
        dropRepeats(row, changes);
        // A move into or out of a binary changes the focus, and with it the figure; a second round settles that.
        for (int round = 1;; ++round) {
            reshape(row, changes);
            const RelativeMotion now = relativeOf(row);
            const auto missed = std::ranges::find_if(
                changes, [&](const FieldChange* change) { return !holds(*change, m_bodies[row], now); });
            if (missed == changes.end())
                return noteIfLoose(row);
            if (const BodyField& field = *(*missed)->field; round == 3)
                throw Error(Ui::tr("this orbit cannot have that “%1”; it would come out as %2.")
                                .arg(qs(field.info.key), shownQuantity(measured(field, m_bodies[row], now),
                                                                       field.info.dimension, m_scenario.units))
                                .toStdString());
        }
    }

    /// A pasted row may give a, P and q. Those that it leaves as they were give way to one that it changes.
    void dropRepeats(Index row, Changes& changes) const {
        if (changes.size() < 2 || m_was.host(row) < 0)
            return;
        const Body& old = m_before.bodies[row];
        const RelativeMotion before = about(m_was.of(m_before.bodies, row), old);
        const auto dropFrom = [&](std::initializer_list<std::string_view> keys, std::size_t kept) {
            Changes group;
            for (const std::string_view key : keys)
                if (const FieldChange* change = changeOf(changes, {key}))
                    group.push_back(change);
            const auto isChanged = [&](const FieldChange* change) { return !holds(*change, old, before); };
            for (auto it = std::stable_partition(group.begin(), group.end(), isChanged); it != group.end(); ++it)
                if (std::cmp_greater_equal(it - group.begin(), kept))
                    std::erase(changes, *it);
        };
        dropFrom({"a", "q", "P"}, 1);
        dropFrom({"M", "f", "tp"}, 1);
        if (changeOf(changes, {"a", "q", "P", "e", "M", "f", "tp"}))
            dropFrom({"distance", "speed"}, 0);
    }

    void reshape(Index row, const Changes& changes) {
        const Focus focus = m_foci.of(m_bodies, row);
        const auto setRelative = [&](const Motion& motion) { m_bodies.edit(row).motion = focus.motion + motion; };
        const auto relative = [&] { return about(focus, m_bodies[row]); };
        const bool held = isHeld(row);
        if (std::ranges::any_of(changes, [](const FieldChange* change) { return change->field->element != nullptr; })) {
            const FieldChange* size = changeOf(changes, {"a", "P"});
            const bool asksForEllipse = size && std::get<double>(size->value) > 0 && !changeOf(changes, {"e"});
            if ((asksForEllipse && !held) || !hasOrbit(relative())) {
                setRelative(circling(relative(), false));
                noteCircle(row);
            }
            putOn(row, focus,
                  withElements(givenOrbit(m_bodies[row], focus, relative()), relative().orbit(m_bodies[row]), changes));
        }
        if (const FieldChange* change = changeOf(changes, {"distance"})) {
            if (!(std::get<double>(change->value) > 0))
                throw Error(Ui::tr("must be above 0.").toStdString());
            RelativeMotion moved = relative();
            moved.motion.position = std::get<double>(change->value) * moved.motion.position.normalized();
            const bool stays = (held && isBound(moved)) || !(moved.mu > 0) || changeOf(changes, {"speed"});
            setRelative(stays ? moved.motion : circling(moved, held));
            if (!stays)
                noteCircle(row);
        }
        if (const FieldChange* change = changeOf(changes, {"speed"})) {
            const Motion motion = relative().motion;
            const Vec3 along = motion.velocity.norm() > 0 ? motion.velocity : circularVelocity(motion.position, 1);
            setRelative({motion.position, std::get<double>(change->value) * along.normalized()});
        }
    }

    /// Whether the body goes round its host, and does not merely name it.
    bool isHeld(Index row) {
        const RelativeMotion relative = relativeOf(row);
        const auto [hill, fresh] = m_hillRadii.try_emplace(m_foci.host(row));
        if (fresh)
            hill->second = hillRadiusOf(m_scenario, hill->first);
        return isBound(relative) &&
               (!m_bodies[row].look().about.empty() || relative.motion.position.norm() < hill->second);
    }

    void noteCircle(Index row) {
        if (m_notes.size() < mostNotes)
            m_notes << Ui::tr("%1 was put on a circular orbit, as its old velocity would have carried it away.")
                           .arg(nameOf(row));
    }

    void noteIfLoose(Index row) {
        const Index host = m_foci.host(row);
        if (host < 0 || m_notes.size() >= mostNotes)
            return;
        if (!isHeld(row))
            m_notes << Ui::tr("%1 is too fast or too far out to stay with %2.").arg(nameOf(row), nameOf(host));
        else if (const RelativeMotion relative = relativeOf(row);
                 conicShape(relative.motion, relative.mu).periapsis < m_bodies[host].radius)
            m_notes << Ui::tr("The orbit of %1 passes through %2.").arg(nameOf(row), nameOf(host));
    }

    Scenario& m_scenario;
    BodyList& m_bodies;
    const Scenario m_before;
    Keeps m_keeps;
    Foci m_was, m_foci;
    Index m_heaviest = -1;
    bool m_massChanged = false;
    std::unordered_map<Index, Changes> m_moves;
    std::vector<Index> m_reparented;
    std::unordered_map<Index, double> m_hillRadii;
    QStringList m_notes;
};

} // namespace

QStringList applyChanges(Scenario& scenario, const std::vector<FieldChange>& changes, Keeps keeps) {
    const bool relative =
        std::ranges::any_of(changes, [](const FieldChange& one) { return one.adjustment.has_value(); });
    return BodyChanger(scenario, keeps).apply(relative ? withValues(changes, scenario) : changes);
}

} // namespace orrery
