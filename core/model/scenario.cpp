#include "core/model/scenario.h"

#include "core/model/dates.h"
#include "core/model/dice.h"
#include "core/model/properties.h"

#include <algorithm>
#include <numeric>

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

struct Hasher {
    std::uint64_t hash = stableHash("");

    void operator()(const std::string& text) { hash = stableHash(text, hash + 1); }
    void operator()(double number) {
        const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number + 0.0); // JSON has no minus zero
        hash = stableHash({bytes.data(), bytes.size()}, hash);
    }
    void operator()(const Vec3& vector) {
        for (const double component : vector)
            (*this)(component);
    }
};

/// Defaults are left out, so that a property added later does not change the fingerprint of a saved run.
template <class Owner>
void hashPhysics(Hasher& hasher, const Owner& owner, const std::vector<Property<Owner>>& properties) {
    for (const auto& property : properties) {
        if (property.effect == Effect::display)
            continue;
        if (const Value value = property.get(owner); value != property.standard) {
            hasher(property.key);
            std::visit(hasher, value);
        }
    }
}

template <class Owner>
void rescale(Owner& owner, const std::vector<Property<Owner>>& properties, const std::vector<double>& factors) {
    for (std::size_t i = 0; i < properties.size(); ++i) {
        if (factors[i] == 1)
            continue;
        const Value value = properties[i].get(owner);
        if (const auto* number = std::get_if<double>(&value); number && *number != 0)
            properties[i].set(owner, *number * factors[i]);
        else if (const auto* vector = std::get_if<Vec3>(&value))
            properties[i].set(owner, Vec3(*vector * factors[i]));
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
    if (scenario.forces.softening == 0 && !scenario.isCloth)
        validatePlaces(scenario.bodies);
}

std::uint64_t fingerprint(const Scenario& scenario) {
    Hasher hasher;
    hasher(scenario.units.length + scenario.units.time + scenario.units.mass);
    hashPhysics(hasher, scenario, scenarioProperties());
    const std::vector<Index> parents = scenario.bodies.parentRows();
    for (Index i = 0; i < scenario.bodies.size(); ++i) {
        const Body& body = scenario.bodies[i];
        for (const double number : {body.mass, body.radius, body.j2, static_cast<double>(parents[i])})
            hasher(number);
        hasher(body.j2 != 0 ? body.pole : Vec3::Zero());
        hasher(body.motion.position);
        hasher(body.motion.velocity);
    }
    if (const auto& cloth = scenario.clothState) {
        for (Index i = 0; i < cloth->particles.size(); ++i) {
            hasher(cloth->particles[i].position);
            hasher(cloth->particles[i].velocity);
        }
        hasher(std::string(cloth->pinned.begin(), cloth->pinned.end()));
        hasher(std::string(cloth->broken.begin(), cloth->broken.end()));
    }
    return hasher.hash;
}

Scenario inUnits(const Scenario& scenario, const Units& units) {
    Scenario result = scenario;
    result.units = units;
    if (units == scenario.units || units.isDimensionless() || scenario.units.isDimensionless())
        return result;
    const auto factor = [&](Dimension of) { return scenario.units.inSi(of) / units.inSi(of); };
    const auto factors = [&](const auto& properties) {
        std::vector<double> all;
        all.reserve(properties.size());
        for (const PropertyInfo& property : properties)
            all.push_back(factor(property.dimension));
        return all;
    };
    rescale(result, scenarioProperties(), factors(scenarioProperties()));
    for (IntegratorSettings& method : result.comparison.methods)
        method.step *= factor(dimension::time);
    const std::vector<double> bodyFactors = factors(bodyProperties());
    for (Index i = 0; i < result.bodies.size(); ++i)
        rescale(result.bodies.edit(i), bodyProperties(), bodyFactors);
    if (scenario.clothState) {
        ClothState cloth = *scenario.clothState;
        cloth.particles.position *= factor(dimension::length);
        cloth.particles.velocity *= factor(dimension::speed);
        result.clothState = std::make_shared<ClothState>(std::move(cloth));
    }
    return result;
}

void renameBody(Scenario& scenario, Index row, const std::string& name) {
    const std::string old = std::exchange(scenario.bodies.edit(row).name, name);
    for (Index i = 0; i < scenario.bodies.size(); ++i)
        if (scenario.bodies[i].parent == old)
            scenario.bodies.edit(i).parent = name;
    for (const auto& property : scenarioProperties())
        if (property.kind == Kind::body && property.get(scenario) == Value(old))
            property.set(scenario, name);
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

} // namespace orrery
