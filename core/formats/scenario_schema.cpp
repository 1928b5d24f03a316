#include "core/formats/scenario_file.h"

#include "core/formats/json_output.h"
#include "core/model/properties.h"
#include "core/nbody/terms/registry.h"
#include "core/orbits/element_set.h"
#include "core/orbits/generators.h"

namespace orrery {
namespace {

Json schemaOf(const PropertyInfo& property) {
    const Json quantity = Json::array({"number", "string"});
    Json schema{{"description", property.help}, {"type", "string"}};
    if (property.kind == Kind::flag)
        schema["type"] = "boolean";
    if (property.kind == Kind::number || property.kind == Kind::integer)
        schema["type"] = quantity;
    if (property.least > -limits::magnitude)
        schema["minimum"] = toJson(property.least);
    if (property.most < limits::magnitude)
        schema["maximum"] = toJson(property.most);
    if (property.kind == Kind::vector)
        schema.update({{"type", "array"}, {"items", {{"type", quantity}}}, {"minItems", 3}, {"maxItems", 3}});
    if (property.kind == Kind::bodies)
        schema.update({{"type", Json::array({"array", "string"})}, {"items", {{"type", "string"}}}});
    for (const Choice& choice : property.choices)
        schema["enum"].push_back(choice.id);
    if (const auto* number = std::get_if<double>(&property.standard); !number || !std::isnan(*number))
        schema["default"] = toJson(property.standard);
    return schema;
}

/// Returns the schema of the member at a dotted key, and creates the enclosing objects' schemas if they are missing.
Json& memberSchema(Json& schema, const std::string& key) {
    Json* place = &schema;
    for (const std::string& name : split(key, '.')) {
        (*place)["type"] = "object";
        (*place)["additionalProperties"] = false;
        place = &(*place)["properties"][name];
    }
    return *place;
}

template <class Owner>
Json objectSchema(const std::vector<Property<Owner>>& properties) {
    Json schema;
    for (const auto& property : properties)
        memberSchema(schema, property.key) = schemaOf(property);
    return schema;
}

Json listOf(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json entrySchema(const ListDescription& list) {
    Json schema;
    if (list.kindAt) {
        for (const TermKind& kind : termKinds()) {
            Json one = objectSchema(kind.properties);
            memberSchema(one, "kind") = {{"const", kind.id}, {"description", kind.help}};
            one["required"] = Json::array({"kind"});
            schema["oneOf"].push_back(one);
        }
        return schema;
    }
    Scenario holder;
    if (!appliesTo(list, holder))
        holder.kind = Cloth();
    list.append(holder, nullptr);
    for (const BoundProperty& field : list.fields(holder, 0))
        memberSchema(schema, field.info->key) = schemaOf(*field.info);
    return schema;
}

} // namespace

std::string scenarioSchema() {
    const Json anyObject{{"type", "object"}};
    Json body = objectSchema(bodyProperties());
    memberSchema(body, "gm") = schemaOf(gmProperty());
    memberSchema(body, "orbit") = objectSchema(elementProperties());
    memberSchema(body, "orbit.about") = schemaOf(propertyNamed(bodyProperties(), "about"));
    const Json units{{"anyOf", Json::array({Json{{"const", "nbody"}}, anyObject})}};
    memberSchema(body, "covariance.parameters") = listOf({{"type", "string"}});
    memberSchema(body, "covariance.epoch") = {{"type", Json::array({"number", "string"})}};
    memberSchema(body, "covariance.matrix") = listOf(listOf({{"type", "number"}}));
    memberSchema(body, "covariance.samples") = listOf(listOf({{"type", "number"}}));
    memberSchema(body, "covariance.units") = units;

    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "Orrery scenario"},
                {"required", Json::array({"format", "version"})}};
    schema.update(objectSchema(scenarioProperties()));
    for (const ListDescription& list : scenarioLists())
        memberSchema(schema, list.key) = listOf(entrySchema(list));
    schema["properties"].update({{"$schema", {{"type", "string"}}},
                                 {"format", {{"const", "orrery-scenario"}}},
                                 {"version", {{"const", formatVersion}}},
                                 {"units", units},
                                 {"bodies", listOf(body)},
                                 {"generate", listOf(objectSchema(generatorProperties()))},
                                 {"cloth_state", anyObject},
                                 {"past_errors", anyObject},
                                 {"record", anyObject},
                                 {"resume", anyObject}});
    return jsonText(schema, 2) + "\n";
}

} // namespace orrery
