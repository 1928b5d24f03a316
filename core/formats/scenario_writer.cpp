#include "core/formats/scenario_file.h"

#include "core/base/dates.h"
#include "core/formats/json_output.h"
#include "core/formats/migration.h"
#include "core/formats/saved_state.h"
#include "core/model/covariance.h"
#include "core/model/properties.h"
#include "core/orbits/elements.h"
#include "core/orbits/focus.h"
#include "core/orbits/placement_rules.h"

#include <charconv>
#include <filesystem>

namespace orrery {
namespace {

Json unitsJson(const Units& units) {
    return units.isDimensionless() ? Json("nbody")
                                   : Json{{"length", units.length}, {"time", units.time}, {"mass", units.mass}};
}

Json covarianceJson(const Covariance& covariance, const Scenario& scenario) {
    Json json{{"parameters", covariance.parameters},
              {"epoch", scenario.epoch ? Json(formatDate(covariance.date)) : Json(scenario.timeAt(covariance.date))}};
    if (covariance.units != scenario.units)
        json["units"] = unitsJson(covariance.units);
    for (const auto& row : covariance.matrix.rowwise())
        json["matrix"].push_back(std::vector<double>(row.begin(), row.end()));
    for (const auto& row : covariance.samples.rowwise())
        json["samples"].push_back(std::vector<double>(row.begin(), row.end()));
    return json;
}

/// Writes keys in the order of their descriptions, and leaves out what is at its default. Long lists go out an entry
/// to a line, so that they are never held whole.
class ScenarioWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    ScenarioWriter(Scenario scenario, Sink sink, std::filesystem::path folder)
        : m_scenario(std::move(scenario)), m_write(std::move(sink)), m_folder(std::move(folder)) {}

    /// The bodies that `rules` place are written as those orbits and generators, and the others as states.
    void write(const Progress& progress, const std::string& record = {}, const PlacementRules& rules = {}) {
        m_write("{\n  \"format\": \"orrery-scenario\"");
        member("version", formatVersion);
        member("units", unitsJson(m_scenario.units));
        const Json all = settings();
        for (const auto& [key, value] : all.items())
            member(key, value);

        const BodyList& bodies = m_scenario.bodies;
        if (!all.contains("cloth") || !bodies.empty()) {
            const std::vector<Index> parents = bodies.parentRows();
            lines("bodies", rules.generators.empty() ? bodies.size() : rules.listed, [&](Index i) {
                if (i % 4096 == 0)
                    reportProgress(progress, static_cast<double>(i) / static_cast<double>(bodies.size()));
                const auto orbit = rules.orbits.find(bodies[i].id);
                Json body = orbit == rules.orbits.end() ? bodyAt(i, parents[i]) : bodyOnOrbit(bodies[i], orbit->second);
                if (bodies[i].covariance)
                    body["covariance"] = covarianceJson(*bodies[i].covariance, m_scenario);
                return body;
            });
        }
        if (!rules.generators.empty())
            lines("generate", std::ssize(rules.generators),
                  [&](Index i) { return objectOf(rules.generators[i], generatorProperties()); });
        for (const ListDescription& list : scenarioLists())
            if (list.key.find('.') == std::string::npos && appliesTo(list, m_scenario) && list.size(m_scenario) > 0)
                lines(list.key, list.size(m_scenario), [&](Index i) { return entryOf(list, i); });
        if (const auto* cloth = std::get_if<Cloth>(&m_scenario.kind); cloth && cloth->state)
            writeClothState(*cloth->state);
        if (m_scenario.pastErrors)
            writePastErrors(*m_scenario.pastErrors);
        if (m_scenario.resume)
            writeResume(*m_scenario.resume);
        if (!record.empty()) {
            open("record");
            m_write(record);
        }
        m_write("\n}\n");
    }

private:
    void open(const std::string& key) { m_write(",\n  " + jsonText(key) + ": "); }

    void member(const std::string& key, const Json& value) {
        open(key);
        m_write(jsonText(value));
    }

    void lines(const std::string& key, Index count, const std::function<Json(Index)>& entry) {
        open(key);
        m_write("[");
        for (Index i = 0; i < count; ++i)
            m_write((i == 0 ? "\n    " : ",\n    ") + jsonText(entry(i)));
        m_write("\n  ]");
    }

    Json stored(const PropertyInfo& property, const Value& value) const {
        if (property.kind == Kind::file && isPath(std::get<std::string>(value)) && !m_folder.empty()) {
            // On Windows, a file on another drive has no relative path.
            const std::string path =
                std::filesystem::absolute(std::get<std::string>(value)).lexically_proximate(m_folder).generic_string();
            return isPath(path) ? path : "./" + path;
        }
        return toJson(value);
    }

    template <class Owner>
    Json objectOf(const Owner& owner, const std::vector<Property<Owner>>& properties) const {
        Json object = Json::object();
        for (const auto& property : properties)
            if (const Value value = property.get(owner); value != property.standard)
                object[property.key] = stored(property, value);
        return object;
    }

    Json bodyOnOrbit(Body body, const ElementSet& orbit) const {
        body.motion = {};
        Json object = objectOf(body, bodyProperties());
        for (const auto& element : elementProperties())
            if (const Value value = element.get(orbit); !std::isnan(std::get<double>(value)))
                object["orbit"][element.key] = toJson(value);
        return object;
    }

    /// Whether the reader would make the body's very motion out of its typed orbit.
    bool isOnTypedOrbit(Index row, Index parent) const {
        const BodyList& bodies = m_scenario.bodies;
        const Body& body = bodies[row];
        if (!body.typedOrbit || body.typedOrbit->sincePeriapsis) // a file has no key for that
            return false;
        try {
            std::vector<Index> needed = rowsAbout(bodies, row);
            if (needed.empty() && parent >= 0)
                needed.push_back(parent);
            const auto mayNeedThis = [&](Index other) { return other > row && bodies[other].typedOrbit; };
            if (needed.empty() || (!body.look().about.empty() && std::ranges::any_of(needed, mayNeedThis)))
                return false;
            const Focus focus = statedFocus(
                bodies, [&](Index other) { return bodies[other].motion; }, parent, row);
            const double mu = m_scenario.units.gravitationalConstant() * (focus.mass + body.mass);
            return focus.motion + motionOn(*body.typedOrbit, mu, m_scenario.time) == body.motion;
        } catch (const Error&) { // the elements describe no orbit any more, as about a parent without mass
            return false;
        }
    }

    Json bodyAt(Index row, Index parent) const {
        const Body& body = m_scenario.bodies[row];
        Json json = objectOf(body, bodyProperties());
        if (!isOnTypedOrbit(row, parent))
            return json;
        for (const auto& property : bodyProperties())
            if (property.effect == Effect::placement)
                json.erase(property.key);
        for (const auto& element : orbitProperties())
            if (const Value value = element.get(*body.typedOrbit);
                !std::isnan(std::get<double>(value)) && value != element.get(Orbit()))
                json["orbit"][element.key] = toJson(value);
        return json;
    }

    Json entryOf(const ListDescription& list, Index i) {
        Json entry = Json::object();
        if (list.kindAt)
            entry["kind"] = list.kindAt(m_scenario, i);
        for (const BoundProperty& field : list.fields(m_scenario, i))
            if (const Value value = field.get(); value != field.info->standard)
                entry[field.info->key] = stored(*field.info, value);
        return entry;
    }

    Json settings() {
        Json root = Json::object();
        const auto at = [&](const std::string& key) -> Json& {
            Json* place = &root;
            for (const std::string& name : split(key, '.'))
                place = &(*place)[name];
            return *place;
        };
        Scenario standard;
        if (m_scenario.isCloth()) {
            standard.kind = Cloth();
            root["cloth"] = Json::object();
        }
        standard = inUnits(standard, m_scenario.units);
        for (const auto& property : scenarioProperties())
            if (appliesTo(property, m_scenario) && !property.isLocal &&
                property.get(m_scenario) != property.get(standard))
                at(property.key) = stored(property, property.get(m_scenario));
        for (const ListDescription& list : scenarioLists())
            if (list.key.find('.') != std::string::npos && appliesTo(list, m_scenario))
                for (Index i = 0; i < list.size(m_scenario); ++i)
                    at(list.key).push_back(entryOf(list, i));
        return root;
    }

    void writeClothState(const ClothState& state) {
        const auto flagged = [](const std::vector<std::uint8_t>& flags) {
            Json indices = Json::array();
            for (std::size_t i = 0; i < flags.size(); ++i)
                if (flags[i] != 0)
                    indices.push_back(i);
            return indices;
        };
        open("cloth_state");
        m_write("{\"pinned\": " + jsonText(flagged(state.pinned)));
        member("broken", flagged(state.broken));
        lines("positions", state.particles.size(), [&](Index i) { return toJson(state.particles[i].position); });
        lines("velocities", state.particles.size(), [&](Index i) { return toJson(state.particles[i].velocity); });
        m_write("}");
    }

    void writePastErrors(const PastErrors& errors) {
        Json json{{"extent", errors.extent}};
        if (errors.trustedUntil)
            json.update({{"trusted_until", *errors.trustedUntil}, {"first_lost", errors.firstLost}});
        json["bodies"] = encodeNumbers(numbersOf(errors, m_scenario.bodies));
        member("past_errors", json);
    }

    void writeResume(const Resume& resume) {
        std::array<char, 17> digits{};
        std::to_chars(digits.data(), digits.data() + 16, resume.fingerprint, 16);
        Json json{{"layout", resumeLayout}, {"fingerprint", digits.data()}, {"arrays", Json::object()}};
        for (const auto& [name, numbers] : resume.arrays)
            json["arrays"][name] = encodeNumbers(numbers);
        open("resume");
        m_write(jsonText(json, 2));
    }

    Scenario m_scenario;
    Sink m_write;
    std::filesystem::path m_folder;
};

/// A file lists generated bodies one by one.
PlacementRules orbitsInForce(Scenario scenario) {
    if (scenario.placementRules && !scenario.placementRules->generators.empty())
        scenario.placementRules = std::make_shared<PlacementRules>(
            PlacementRules{scenario.placementRules->time, scenario.placementRules->orbits});
    return rulesInForce(scenario);
}

} // namespace

void saveScenario(const Scenario& scenario, const std::string& path, const Progress& progress,
                  const std::string& record) {
    OutputFile file(path);
    ScenarioWriter(
        scenario, [&](std::string_view text) { file.write(text); },
        std::filesystem::absolute(path).lexically_normal().parent_path())
        .write(progress, record, orbitsInForce(scenario));
    file.commit();
}

std::string scenarioDefinition(const Scenario& scenario) {
    std::string whole;
    ScenarioWriter(scenario, [&](std::string_view text) { whole += text; }, {}).write({}, {}, rulesInForce(scenario));
    return whole;
}

std::string scenarioTextAsTyped(const Scenario& scenario, const std::string& folder) {
    std::string whole;
    ScenarioWriter(
        scenario, [&](std::string_view text) { whole += text; }, folder)
        .write({});
    return whole;
}

std::string scenarioText(const Scenario& scenario) {
    Scenario plain = scenario;
    for (Index row = 0; row < plain.bodies.size(); ++row)
        if (plain.bodies[row].typedOrbit)
            plain.bodies.edit(row).typedOrbit.reset();
    return scenarioTextAsTyped(plain);
}

} // namespace orrery
