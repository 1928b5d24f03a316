#include "core/model/scenario.h"

#include "core/base/dates.h"

#include "core/model/covariance.h"
#include "core/model/properties.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace orrery {
namespace {

void validateNames(const BodyList& bodies) {
    const auto rows = bodies.rowsByName();
    for (Index i = 0; i < bodies.size(); ++i) {
        const Body& body = bodies[i];
        if (body.name.empty())
            throw Error(Core::tr("body number %1 has no name.").arg(i + 1));
        if (rows.at(body.name) != i)
            throw Error(Core::tr("two bodies are named “%1”; names must be unique.").arg(excerpt(body.name)));
        if (!body.parent.empty() && !rows.contains(body.parent))
            throw Error(Core::tr("the parent of “%1” is “%2”, but no body has that name.")
                            .arg(excerpt(body.name), excerpt(body.parent)));
    }
}

void validateHierarchy(const BodyList& bodies) {
    const std::vector<Index> parents = bodies.parentRows();
    for (Index i = 0; i < bodies.size(); ++i) {
        int depth = 0;
        for (Index up = parents[i]; up >= 0; up = parents[up]) {
            if (up == i)
                throw Error(Core::tr("“%1” is its own ancestor: its parents form a loop.").arg(bodies[i].name));
            if (++depth > limits::hierarchyDepth)
                throw Error(Core::tr("the parents of “%1” form a loop, or a chain of more than %2.")
                                .arg(bodies[i].name, limits::hierarchyDepth));
        }
    }
}

void validatePlaces(const BodyList& bodies) {
    struct Place {
        std::array<double, 3> position;
        bool massless;
        Index row;
        auto operator<=>(const Place&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied "< 0"
    };
    std::vector<Place> places;
    places.reserve(bodies.size());
    for (Index i = 0; i < bodies.size(); ++i) {
        const Vec3& at = bodies[i].motion.position;
        places.push_back({{at.x(), at.y(), at.z()}, bodies[i].mass == 0, i});
    }
    std::sort(places.begin(), places.end());
    for (std::size_t i = 1; i < places.size(); ++i)
        if (places[i].position == places[i - 1].position && !places[i - 1].massless)
            throw Error(Core::tr("“%1” and “%2” are at the same place, where their pull is infinite. Move one, or set "
                                 "a softening length.")
                            .arg(bodies[places[i - 1].row].name, bodies[places[i].row].name));
}

/// The value times the factor, or nothing for a zero or a value that is not numeric.
std::optional<Value> rescaled(const Value& value, double factor) {
    if (const auto* number = std::get_if<double>(&value); number && *number != 0)
        return *number * factor;
    if (const auto* vector = std::get_if<Vec3>(&value))
        return Vec3(*vector * factor);
    return std::nullopt;
}

/// Passes each list of barycentre members through `change`.
void changeAbout(BodyList& bodies, const std::function<void(Names&)>& change) {
    for (Index i = 0; i < bodies.size(); ++i)
        if (!bodies[i].look().about.empty())
            change(bodies.edit(i).editLook().about);
}

void renameInPaths(Names& paths, const std::string& old, const std::string& name) {
    const std::string place = "bodies." + old + ".";
    for (std::string& path : paths)
        if (path.starts_with(place))
            path.replace(0, place.size(), "bodies." + name + ".");
}

void renameInCovariances(BodyList& bodies, const std::string& old, const std::string& name) {
    for (Index i = 0; i < bodies.size(); ++i) {
        if (!bodies[i].covariance)
            continue;
        Covariance renamed = *bodies[i].covariance;
        renameInPaths(renamed.parameters, old, name);
        bodies.edit(i).covariance = std::make_shared<Covariance>(std::move(renamed));
    }
}

} // namespace

double parseTime(std::string_view text, const Scenario& scenario, Comma comma) {
    const auto date = parseDate(text);
    if (date && !scenario.epoch)
        throw Error(Core::tr("“%1” is a date, but the scenario has no epoch. Give a time since its start.").arg(text));
    return date ? scenario.timeAt(*date) : parseQuantity(text, dimension::time, scenario.units, comma);
}

std::string describeTime(double time, const Scenario& scenario) {
    return scenario.epoch ? formatDateBriefly(scenario.dateAt(time))
                          : "t = " + formatQuantity(time, dimension::time, scenario.units, 7);
}

void validateFamily(const BodyList& bodies) {
    if (bodies.size() > limits::bodies)
        throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
    validateNames(bodies);
    validateHierarchy(bodies);
}

void validateBodies(const Scenario& scenario) {
    validateFamily(scenario.bodies);
    if (const auto* nbody = std::get_if<NBody>(&scenario.kind); nbody && nbody->forces.softening == 0)
        validatePlaces(scenario.bodies);
}

Scenario inUnits(const Scenario& scenario, const Units& units) {
    Scenario result = scenario;
    result.units = units;
    if (units == scenario.units || units.isDimensionless() || scenario.units.isDimensionless())
        return result;
    const auto factor = [&](Dimension of) { return scenario.units.inSi(of) / units.inSi(of); };
    forEachField(result, [&](const std::string&, const BoundProperty& field) {
        if (const auto value = rescaled(field.get(), factor(field.info->dimension)))
            field.set(*value);
    });
    for (const auto& property : bodyProperties()) {
        const double scale = factor(property.dimension);
        for (Index i = 0; scale != 1 && i < result.bodies.size(); ++i)
            if (const auto value = rescaled(property.get(result.bodies[i]), scale))
                property.set(result.bodies.edit(i), *value);
    }
    if (auto* cloth = std::get_if<Cloth>(&result.kind); cloth && cloth->state) {
        ClothState state = *cloth->state;
        state.particles.position *= factor(dimension::length);
        state.particles.velocity *= factor(dimension::speed);
        cloth->state = std::make_shared<ClothState>(std::move(state));
    }
    if (scenario.pastErrors) {
        PastErrors errors = *scenario.pastErrors;
        const double length = factor(dimension::length), speed = factor(dimension::speed);
        for (PastErrors::OfBody& entry : errors.bodies) {
            entry.offset = {entry.offset.position * length, entry.offset.velocity * speed};
            entry.distance *= length;
        }
        errors.extent *= length;
        if (errors.trustedUntil)
            *errors.trustedUntil *= factor(dimension::time);
        result.pastErrors = std::make_shared<PastErrors>(std::move(errors));
    }
    return result;
}

void renameBody(Scenario& scenario, Index row, const std::string& name) {
    const std::string old = std::exchange(scenario.bodies.edit(row).name, name);
    for (Index i = 0; i < scenario.bodies.size(); ++i)
        if (scenario.bodies[i].parent == old)
            scenario.bodies.edit(i).parent = name;
    changeAbout(scenario.bodies, [&](Names& about) { std::ranges::replace(about, old, name); });
    renameInCovariances(scenario.bodies, old, name);
    renameInPaths(scenario.fit.free, old, name);
    forEachField(scenario, [&](const std::string&, const BoundProperty& field) {
        if (field.info->kind == Kind::body && field.get() == Value(old))
            field.set(name);
        if (field.info->kind != Kind::bodies)
            return;
        Names names = std::get<Names>(field.get());
        std::ranges::replace(names, old, name);
        field.set(names);
    });
}

void removeBodies(Scenario& scenario, const std::vector<bool>& flagged) {
    std::set<std::string> gone;
    for (Index i = 0; i < scenario.bodies.size(); ++i)
        if (flagged[i])
            gone.insert(scenario.bodies[i].name);
    const auto isGone = [&](const std::string& name) { return gone.contains(name); };
    scenario.bodies.remove(flagged);
    changeAbout(scenario.bodies, [&](Names& about) { std::erase_if(about, isGone); });
    auto* nbody = std::get_if<NBody>(&scenario.kind);
    if (!nbody)
        return;

    std::erase_if(nbody->burns, [&](const Burn& burn) { return isGone(burn.body); });
    std::vector<TermSettings> kept;
    for (TermSettings& term : nbody->forces.terms) {
        const bool lostSource = std::ranges::any_of(term.kind->properties, [&](const auto& property) {
            return property.kind == Kind::body && isGone(term.text(property.key));
        });
        if (!lostSource && !(std::erase_if(term.bodies, isGone) > 0 && term.bodies.empty()))
            kept.push_back(std::move(term));
    }
    nbody->forces.terms = std::move(kept);
}

void placeBody(Scenario& scenario, Index row, const Motion& motion) {
    const Motion shift = motion - scenario.bodies[row].motion;
    scenario.bodies.edit(row).motion = motion;
    if (row == scenario.bodies.heaviest())
        return;
    const std::vector<Index> parents = scenario.bodies.parentRows();
    for (Index i = 0; i < scenario.bodies.size(); ++i)
        for (Index up = parents[i]; up >= 0; up = parents[up])
            if (up == row)
                scenario.bodies.edit(i).motion = scenario.bodies[i].motion + shift;
}

void dropCovariances(Scenario& scenario) {
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        if (scenario.bodies[row].covariance)
            scenario.bodies.edit(row).covariance.reset();
}

} // namespace orrery
