#include "core/formats/json.h"

#include "core/formats/json_output.h"

namespace orrery {
namespace {

constexpr int deepestJson = 1024;

double numberFromJson(const JsonValue& json, Dimension dimension, const Units& units) {
    if (json.is_number())
        return json.get_double().value();
    if (!json.is_string())
        throw Error(Core::tr("must be a number, or a text such as \"1.5 au\"."));
    return parseQuantity(textOf(json), dimension, units);
}

/// simdjson cannot say where a syntax error is. This gets the position from the slower nlohmann parser.
struct FaultFinder : nlohmann::json_sax<Json> {
    std::size_t position = 0;
    int depth = 0;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return ++depth <= deepestJson; }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_object() override { return --depth >= 0; }
    bool end_array() override { return end_object(); }
    bool parse_error(std::size_t at, const std::string& /*token*/, const Json::exception& /*error*/) override {
        position = at;
        return false;
    }
};

void requireValidJson(const std::string& text) {
    FaultFinder finder;
    if (Json::sax_parse(text, &finder))
        return;
    if (finder.depth > deepestJson)
        throw Error(Core::tr("this is not valid JSON: it nests more than %1 deep.").arg(deepestJson));
    const std::string_view before = std::string_view(text).substr(0, std::max<std::size_t>(1, finder.position) - 1);
    throw Error(Core::tr("line %1, column %2: this is not valid JSON.")
                    .arg(std::ranges::count(before, '\n') + 1, before.size() - before.rfind('\n')));
}

} // namespace

JsonDocument::JsonDocument(const std::string& text) : m_document(std::make_shared<simdjson::dom::document>()) {
    const auto parse = [&](const std::string& source) {
        simdjson::dom::parser parser;
        if (parser.allocate(source.size(), deepestJson + 1) == simdjson::MEMALLOC) // it counts the document as a level
            throw std::bad_alloc();
        return parser.parse_into_document(*m_document, source).error();
    };
    const simdjson::error_code error = parse(text);
    if (error == simdjson::SUCCESS)
        return;
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    requireValidJson(text);
    // The JSON is valid, but has something that simdjson refuses, such as a byte order mark or an integer of 31 digits.
    if (parse(jsonText(Json::parse(text))) != simdjson::SUCCESS)
        throw std::bad_alloc();
}

std::optional<JsonValue> memberOf(const JsonValue& object, std::string_view key) {
    std::optional<JsonValue> found;
    if (object.is_object())
        for (const auto& [name, value] : objectOf(object))
            if (name == key)
                found = value;
    return found;
}

std::string textAt(const JsonValue& object, std::string_view key) {
    const auto value = memberOf(object, key);
    return value && value->is_string() ? textOf(*value) : std::string();
}

double numberAt(const JsonValue& object, std::string_view key) {
    const auto value = memberOf(object, key);
    return value && value->is_number() ? value->get_double().value() : 0;
}

simdjson::dom::object objectOf(const JsonValue& value) {
    if (!value.is_object())
        throw Error(Core::tr("must be an object, in braces."));
    return value.get_object().value();
}

simdjson::dom::array arrayOf(const JsonValue& value) {
    if (!value.is_array())
        throw Error(Core::tr("must be a list, in square brackets."));
    return value.get_array().value();
}

std::string textOf(const JsonValue& value) {
    if (!value.is_string())
        throw Error(Core::tr("must be a text, in quotes."));
    return std::string(value.get_string().value());
}

Value valueFromJson(const JsonValue& json, const PropertyInfo& property, const Scenario& scenario) {
    switch (property.kind) {
    case Kind::flag:
        if (!json.is_bool())
            throw Error(Core::tr("must be true or false."));
        return json.get_bool().value();
    case Kind::number:
    case Kind::integer:
        return property.isMoment && json.is_string()
                   ? property.parse(textOf(json), scenario)
                   : property.checked(numberFromJson(json, property.dimension, scenario.units));
    case Kind::vector: {
        if (!json.is_array() || arrayOf(json).size() != 3)
            throw Error(Core::tr("a vector needs three components, as in [1, 0, 0]."));
        Vec3 vector;
        for (int axis = 0; const JsonValue component : arrayOf(json))
            vector[axis++] = numberFromJson(component, property.dimension, scenario.units);
        return property.checked(vector);
    }
    case Kind::bodies: {
        if (json.is_string())
            return Names{textOf(json)};
        Names names;
        for (const JsonValue name : arrayOf(json))
            names.push_back(textOf(name));
        return names;
    }
    default:
        return property.checked(textOf(json));
    }
}

Json toJson(const Value& value) {
    const auto number = [](double x) {
        return std::abs(x) < 1e15 && x == std::floor(x) ? Json(static_cast<std::int64_t>(x)) : Json(x);
    };
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* scalar = std::get_if<double>(&value))
        return number(*scalar);
    if (const auto* vector = std::get_if<Vec3>(&value))
        return Json::array({number(vector->x()), number(vector->y()), number(vector->z())});
    if (const auto* names = std::get_if<Names>(&value))
        return *names;
    return std::get<std::string>(value);
}

} // namespace orrery
