#include "core/io/scenario_file.h"

#include "core/io/json.h"
#include "core/model/properties.h"
#include "core/orbits/elements.h"
#include "core/orbits/generators.h"

namespace orrery {
namespace {

QJsonObject schemaOf(const PropertyInfo& property) {
    const QJsonArray quantity{"number", "string"};
    QJsonObject schema{{"description", qs(property.help)}, {"type", "string"}};
    if (property.kind == Kind::flag)
        schema["type"] = "boolean";
    if (property.kind == Kind::number || property.kind == Kind::integer)
        schema["type"] = quantity;
    if (property.least > -limits::magnitude)
        schema["minimum"] = property.least;
    if (property.most < limits::magnitude)
        schema["maximum"] = property.most;
    if (property.kind == Kind::vector) {
        schema["type"] = "array";
        schema["items"] = QJsonObject{{"type", quantity}};
        schema["minItems"] = schema["maxItems"] = 3;
    }
    QJsonArray choices;
    for (const Choice& choice : property.choices)
        choices.append(qs(choice.id));
    if (!choices.empty())
        schema["enum"] = choices;
    if (const auto* number = std::get_if<double>(&property.standard); !number || !std::isnan(*number))
        schema["default"] =
            parseJson(QByteArray::fromStdString("[" + jsonText(property.standard) + "]")).array().first();
    return schema;
}

template <class Owner>
QJsonObject objectSchema(const std::vector<Property<Owner>>& properties, const std::string& prefix = "",
                         QJsonObject members = {}) {
    for (const auto& property : properties) {
        if (!property.key.starts_with(prefix))
            continue;
        const std::vector<std::string> path = split(property.key.substr(prefix.size()), '.');
        if (!members.contains(qs(path[0])))
            members[qs(path[0])] =
                path.size() == 1 ? schemaOf(property) : objectSchema(properties, prefix + path[0] + ".");
    }
    return {{"type", "object"}, {"properties", members}, {"additionalProperties", false}};
}

QJsonObject listOf(const QJsonObject& item) {
    return {{"type", "array"}, {"items", item}};
}

} // namespace

std::string scenarioSchema() {
    const QJsonObject anyObject{{"type", "object"}};
    QJsonObject schema = objectSchema(
        scenarioProperties(), "",
        {{"$schema", QJsonObject{{"type", "string"}}},
         {"format", QJsonObject{{"const", "orrery-scenario"}}},
         {"version", QJsonObject{{"const", formatVersion}}},
         {"units", QJsonObject{{"anyOf", QJsonArray{QJsonObject{{"const", "nbody"}}, anyObject}}}},
         {"bodies", listOf(objectSchema(bodyProperties(), "",
                                        {{"gm", schemaOf(gmProperty())}, {"orbit", objectSchema(orbitProperties())}}))},
         {"generate", listOf(objectSchema(generatorProperties()))},
         {"comparison", objectSchema(scenarioProperties(), "comparison.",
                                     {{"methods", listOf(objectSchema(scenarioProperties(), "integrator."))}})},
         {"cloth_state", anyObject},
         {"resume", anyObject}});
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema";
    schema["title"] = "Orrery scenario";
    schema["required"] = QJsonArray{"format", "version"};
    return QJsonDocument(schema).toJson().toStdString();
}

} // namespace orrery
