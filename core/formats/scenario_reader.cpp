#include "core/formats/body_adder.h"
#include "core/formats/scenario_file.h"

#include "core/formats/examples.h"
#include "core/formats/migration.h"
#include "core/formats/overrides.h"
#include "core/formats/saved_state.h"
#include "core/model/covariance.h"
#include "core/model/properties.h"
#include "core/nbody/terms/registry.h"

#include <filesystem>
#include <set>

namespace orrery {
namespace {

constexpr std::size_t mostGenerators = 100, mostListEntries = 10'000'000;

void checkHeader(const JsonValue& root) {
    if (textAt(root, "format") != "orrery-scenario")
        throw Error(
            Core::tr("this is not a scenario: it needs \"format\": \"orrery-scenario\". To read a table, use import."));
    const double version = numberAt(root, "version");
    if (version > formatVersion)
        throw Error(Core::tr("the file has format version %1, and this Orrery reads up to version %2. Open it with "
                             "a newer Orrery.")
                        .arg(version, formatVersion));
    if (version != formatVersion)
        throw Error(Core::tr("a scenario needs \"version\": %1.").arg(formatVersion));
}

Units readUnits(const JsonValue& json) {
    if (json.is_string() && lowered(textOf(json)) == "nbody")
        return Units::nbody();
    if (json.is_string())
        throw Error(Core::tr("must be \"nbody\", or an object with length, time and mass."));
    Units units;
    for (const auto& [key, value] : objectOf(json)) {
        if (key == "length")
            units.length = canonicalUnit(textOf(value), dimension::length);
        else if (key == "time")
            units.time = canonicalUnit(textOf(value), dimension::time);
        else if (key == "mass")
            units.mass = canonicalUnit(textOf(value), dimension::mass);
        else
            refuseKey(key, {"length", "time", "mass"});
    }
    return units;
}

/// Rows of a number for each parameter.
Eigen::MatrixXd readRows(const JsonValue& json, std::size_t size) {
    std::vector<double> numbers;
    for (const JsonValue row : arrayOf(json))
        for (const JsonValue number : arrayOf(row))
            numbers.push_back(number.is_number() && arrayOf(row).size() == size ? number.get_double().value() : NAN);
    if (numbers.empty() || std::ranges::any_of(numbers, [](double x) { return std::isnan(x); }))
        throw Error(Core::tr("must have a row and a column of numbers for each parameter."));
    return Eigen::Map<Eigen::MatrixXd>(numbers.data(), Index(size), Index(numbers.size() / size)).transpose();
}

std::shared_ptr<const Covariance> readCovariance(const JsonValue& json, const Scenario& scenario) {
    Covariance covariance{.date = scenario.dateAt(scenario.time), .units = scenario.units};
    for (const auto& [key, value] : objectOf(json)) {
        if (key == "parameters")
            for (const JsonValue path : arrayOf(value))
                covariance.parameters.push_back(textOf(path));
        else if (key == "epoch")
            covariance.date =
                scenario.dateAt(value.is_number() ? numberAt(json, key) : parseTime(textOf(value), scenario));
        else if (key == "units")
            covariance.units = readUnits(value);
        else if (key != "matrix" && key != "samples")
            refuseKey(key, {"parameters", "epoch", "matrix", "samples", "units"});
    }
    locatingKey("matrix", [&] {
        covariance.matrix = readRows(memberOf(json, "matrix").value_or(json), covariance.parameters.size());
        if (covariance.matrix.rows() != covariance.matrix.cols())
            throw Error(Core::tr("must have a row and a column of numbers for each parameter."));
    });
    if (const auto samples = memberOf(json, "samples"))
        covariance.samples = locatingKey("samples", [&] { return readRows(*samples, covariance.parameters.size()); });
    return std::make_shared<Covariance>(std::move(covariance));
}

/// The keys that may stand in the object at `prefix`.
std::vector<std::string> keysUnder(const std::string& prefix) {
    std::set<std::string> known;
    if (prefix.empty())
        known = {"bodies", "generate", "cloth_state", "past_errors", "resume", "record", "units"};
    const auto add = [&](const auto& descriptions) {
        for (const auto& description : descriptions)
            if (description.key.starts_with(prefix))
                known.insert(split(description.key.substr(prefix.size()), '.').front());
    };
    add(scenarioProperties());
    add(scenarioLists());
    return {known.begin(), known.end()};
}

class ScenarioReader {
public:
    ScenarioReader(std::filesystem::path folder, Progress progress)
        : m_folder(std::move(folder)), m_progress(std::move(progress)) {}

    Scenario read(const JsonValue& root, const std::vector<Override>& overrides) {
        checkHeader(root);
        const auto part = [&](const char* key, const auto& readPart) {
            if (const auto json = memberOf(root, key))
                locatingKey(key, [&] { readPart(*json); });
        };
        if (memberOf(root, "cloth"))
            m_scenario.kind = Cloth();
        part("units", [&](const JsonValue& json) { m_scenario = inUnits(m_scenario, readUnits(json)); });
        if (const auto epoch = memberOf(root, "epoch")) // first, because all other dates count from it
            readSetting("epoch", *epoch);
        for (const Override& change : overrides)
            if (change.path == "epoch")
                setProperty(m_scenario, change.path, change.text);
        readSettings(root, "");
        if (!memberOf(root, "cloth") && !memberOf(root, "bodies") && !memberOf(root, "generate"))
            throw Error(Core::tr("a scenario needs “bodies” or “cloth”."));
        if (auto* cloth = std::get_if<Cloth>(&m_scenario.kind))
            part("cloth_state", [&](const JsonValue& json) {
                cloth->state = std::make_shared<ClothState>(readClothState(json, m_scenario));
            });
        if (const auto bodies = memberOf(root, "bodies"))
            readBodies(locatingKey("bodies", [&] { return arrayOf(*bodies); }));
        part("generate", [&](const JsonValue& json) { readGenerators(arrayOf(json)); });
        part("past_errors", [&](const JsonValue& json) {
            m_scenario.pastErrors = std::make_shared<PastErrors>(readPastErrors(json, m_scenario.bodies));
        });
        part("resume", [&](const JsonValue& json) { m_scenario.resume = std::make_shared<Resume>(readResume(json)); });
        migrate(m_scenario, root);
        completeScenario(m_scenario, std::move(m_rules), overrides, m_progress);
        return std::move(m_scenario);
    }

    std::pair<Body, std::optional<ElementSet>> readLastBody(const JsonValue& json, const Scenario& whole) {
        std::tie(m_scenario.epoch, m_scenario.time, m_scenario.units) = std::tie(whole.epoch, whole.time, whole.units);
        m_g = whole.units.gravitationalConstant();
        locating([&] { return placeOfBody(json, whole.bodies.size()); }, [&] { readBody(json); });
        return {m_scenario.bodies[0],
                m_rules.orbits.empty() ? std::nullopt : std::optional(m_rules.orbits.begin()->second)};
    }

private:
    static std::string placeOfBody(const JsonValue& entry, Index row) {
        const std::string name = textAt(entry, "name");
        return name.empty() ? Core::tr("body number %1").arg(row + 1) : Core::tr("body “%1”").arg(excerpt(name));
    }

    Value valueOf(const PropertyInfo& property, const JsonValue& json) const {
        return locatingKey(property.key, [&] {
            Value value = valueFromJson(json, property, m_scenario);
            if (property.kind == Kind::file && isPath(std::get<std::string>(value)))
                value = std::filesystem::absolute(m_folder / std::get<std::string>(value))
                            .lexically_normal()
                            .generic_string();
            return value;
        });
    }

    void readFields(const JsonValue& json, const std::vector<BoundProperty>& fields,
                    std::string_view except = {}) const {
        for (const auto& [key, value] : objectOf(json)) {
            const auto field = std::ranges::find(
                fields, key, [](const BoundProperty& one) { return std::string_view(one.info->key); });
            if (field != fields.end()) {
                field->set(valueOf(*field->info, value));
            } else if (key != except || except.empty()) {
                std::vector<std::string> known;
                std::ranges::transform(fields, std::back_inserter(known),
                                       [](const BoundProperty& one) { return one.info->key; });
                refuseKey(key, known);
            }
        }
    }

    /// False if no property or list has this key. A property of the other kind of scenario is checked, and ignored.
    bool readSetting(const std::string& key, const JsonValue& json) {
        if (const auto* property = findProperty(scenarioProperties(), key)) {
            const Value value = valueOf(*property, json);
            if (appliesTo(*property, m_scenario) || key.starts_with("view."))
                property->set(m_scenario, value);
            return true;
        }
        const auto list = std::ranges::find(scenarioLists(), key, &ListDescription::key);
        if (list != scenarioLists().end())
            readList(*list, locatingKey(key, [&] { return arrayOf(json); }));
        return list != scenarioLists().end();
    }

    void readSettings(const JsonValue& object, const std::string& prefix) {
        static const std::set<std::string> readElsewhere{"$schema",     "format", "version",  "units",
                                                         "epoch",       "bodies", "generate", "cloth_state",
                                                         "past_errors", "resume", "record"};
        for (const auto& [name, value] : objectOf(object)) {
            const std::string key = prefix + std::string(name), section = key + ".";
            if (readElsewhere.contains(key) || (name.find('.') == std::string_view::npos && readSetting(key, value)))
                continue;
            if (std::ranges::any_of(scenarioProperties(),
                                    [&](const auto& property) { return property.key.starts_with(section); })) {
                locatingKey(key, [&, json = value] { objectOf(json); });
                readSettings(value, section);
            } else if (prefix.empty()) {
                refuseKey(name, keysUnder(prefix));
            } else {
                locatingKey(prefix.substr(0, prefix.size() - 1),
                            [&, unknown = name] { refuseKey(unknown, keysUnder(prefix)); });
            }
        }
    }

    void readList(const ListDescription& list, const simdjson::dom::array& entries) {
        if (!appliesTo(list, m_scenario))
            throw Error(Core::tr("%1: %2").arg(list.key, Core::tr("does not apply to this kind of scenario.")));
        if (entries.size() > mostListEntries)
            throw Error(Core::tr("%1: %2").arg(list.key, Core::tr("holds more than %1 entries.").arg(mostListEntries)));
        for (const JsonValue entry : entries) {
            const Index number = list.size(m_scenario);
            locating([&] { return list.key + "." + std::to_string(number); },
                     [&] {
                         objectOf(entry);
                         list.append(m_scenario, list.kindAt ? &termKindNamed(textAt(entry, "kind")) : nullptr);
                         readFields(entry, list.fields(m_scenario, number), list.kindAt ? "kind" : "");
                     });
        }
    }

    ElementSet readOrbit(const JsonValue& json, Body& body) const {
        ElementSet orbit;
        for (const auto& [key, value] : objectOf(json)) {
            if (key == "about")
                body.editLook().about = std::get<Names>(valueOf(propertyNamed(bodyProperties(), key), value));
            else if (const auto& element = propertyNamed(elementProperties(), key); element.set)
                element.set(orbit, valueOf(element, value));
        }
        return orbit;
    }

    void readBody(const JsonValue& json) {
        Body body;
        std::optional<ElementSet> orbit;
        for (const auto& [key, value] : objectOf(json)) {
            if (const auto* property = findProperty(bodyProperties(), key)) {
                property->set(body, valueOf(*property, value));
            } else if (key == "gm") {
                if (memberOf(json, "mass"))
                    throw Error(Core::tr("give “mass” or “gm”, not both."));
                body.mass = std::get<double>(valueOf(gmProperty(), value)) / m_g;
            } else if (key == "orbit") {
                if (memberOf(json, "position") || memberOf(json, "velocity"))
                    throw Error(Core::tr("give an “orbit”, or a “position” and “velocity”, not both."));
                orbit = locatingKey(key, [&, elements = value] { return readOrbit(elements, body); });
            } else if (key == "covariance") {
                body.covariance = locatingKey(key, [&, part = value] { return readCovariance(part, m_scenario); });
            } else {
                std::vector<std::string> known = keysOf(bodyProperties());
                known.insert(known.end(), {"gm", "orbit", "covariance"});
                refuseKey(key, known);
            }
        }
        const BodyId id = m_scenario.bodies.add(std::move(body));
        if (orbit)
            m_rules.orbits.emplace_hint(m_rules.orbits.end(), id, *orbit);
    }

    void readBodies(const simdjson::dom::array& list) {
        if (list.size() > limits::bodies)
            throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));
        m_g = m_scenario.units.gravitationalConstant();
        for (const JsonValue entry : list) {
            const Index row = m_scenario.bodies.size();
            if (row % 4096 == 0)
                reportProgress(m_progress, static_cast<double>(row) / static_cast<double>(list.size()));
            locating([&] { return placeOfBody(entry, row); }, [&] { readBody(entry); });
        }
    }

    void readGenerators(const simdjson::dom::array& list) {
        if (list.size() > mostGenerators)
            throw Error(Core::tr("holds more than %1 entries.").arg(mostGenerators));
        for (const JsonValue entry : list)
            readFields(entry, fieldsOf(m_rules.generators.emplace_back(), generatorProperties()));
    }

    std::filesystem::path m_folder;
    Progress m_progress;
    Scenario m_scenario;
    double m_g = 1;
    PlacementRules m_rules;
};

} // namespace

std::pair<Body, std::optional<ElementSet>> parseBody(const std::string& json, const Scenario& scenario) {
    return ScenarioReader(".", {}).readLastBody(JsonDocument(json).root(), scenario);
}

ScenarioSource ScenarioSource::fromText(const std::string& text, const std::string& folder) {
    ScenarioSource source;
    source.m_json = std::make_shared<JsonDocument>(text);
    source.m_folder = folder.empty() ? "." : folder;
    return source;
}

ScenarioSource ScenarioSource::open(const std::string& source) {
    std::error_code ignored;
    const bool builtIn = !std::filesystem::is_regular_file(source, ignored) && !isPath(source);
    ScenarioSource opened = locatingKey(source, [&] {
        return builtIn ? fromText(exampleText(source))
                       : fromText(readFile(source), std::filesystem::path(source).parent_path().string());
    });
    opened.m_name = source;
    return opened;
}

std::string ScenarioSource::record() const {
    const auto json = memberOf(m_json->root(), "record");
    return json ? simdjson::minify(*json) : std::string();
}

Scenario ScenarioSource::read(const std::vector<Override>& overrides, const Progress& progress) const {
    const auto work = [&] { return ScenarioReader(m_folder, progress).read(m_json->root(), overrides); };
    return m_name.empty() ? work() : locatingKey(m_name, work);
}

} // namespace orrery
