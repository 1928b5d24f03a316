#include "core/model/property.h"

#include "core/base/dates.h"

#include <cmath>

namespace orrery {
namespace {

void checkRange(double number, const PropertyInfo& property) {
    if (!(std::abs(number) <= limits::magnitude))
        throw Error(Core::tr("“%1” is too large.").arg(number));
    if (property.kind == Kind::integer && number != std::floor(number))
        throw Error(Core::tr("%1 is not a whole number.").arg(number));
    if (number < property.least && property.least > 0 && property.least < 1e-50)
        throw Error(Core::tr("must be above 0, not %1.").arg(number));

    if (number < property.least)
        throw Error(Core::tr("must be at least %1, not %2.").arg(property.least, number));
    if (number > property.most)
        throw Error(Core::tr("must be at most %1, not %2.").arg(property.most, number));
}

std::string checkedChoice(const std::string& text, const std::vector<Choice>& choices) {
    std::vector<std::string> ids;
    for (const Choice& choice : choices) {
        if (choice.id == lowered(trimmed(text)))
            return choice.id;
        ids.push_back(choice.id);
    }
    throw Error(Core::tr("“%1” is not one of the choices. %2").arg(excerpt(text), suggestion(text, ids)));
}

bool parseFlag(std::string_view text) {
    const std::string word = lowered(trimmed(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    throw Error(Core::tr("“%1” is neither true nor false.").arg(excerpt(text)));
}

} // namespace

void refuseKey(std::string_view key, const std::vector<std::string>& known) {
    throw Error(Core::tr("“%1” is not a known key. %2").arg(excerpt(key), suggestion(key, known)));
}

Value PropertyInfo::checked(Value value) const {
    if (const auto* number = std::get_if<double>(&value)) {
        checkRange(*number, *this);
    } else if (const auto* vector = std::get_if<Vec3>(&value)) {
        for (const double component : *vector)
            checkRange(component, *this);
        if (dimension == dimension::none && vector->norm() == 0 && zeroMeans.empty())
            throw Error(Core::tr("a direction cannot be zero."));
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        if (kind == Kind::choice)
            return checkedChoice(*text, choices);
        if (kind == Kind::method)
            return lowered(trimmed(*text));
        if (kind == Kind::date && !text->empty() && !parseDate(*text))
            throw Error(Core::tr("“%1” is not a date. Write one like 2000-01-01T12:00:00.").arg(excerpt(*text)));
        const bool isColour =
            text->size() == 7 && text->find_last_not_of("0123456789abcdefABCDEF") == 0 && text->front() == '#';
        if (kind == Kind::colour && !text->empty() && !isColour)
            throw Error(Core::tr("“%1” is not a colour. Write one like #3d8bff.").arg(excerpt(*text)));
    }
    return value;
}

Value PropertyInfo::parse(std::string_view text, const Units& units, Comma comma) const {
    text = trimmed(text);
    if (kind == Kind::flag)
        return parseFlag(text);
    if (kind == Kind::number || kind == Kind::integer) {
        const double number = parseQuantity(text, dimension, units, comma);
        if (number < 0 && least == 0) // quoted as it was typed, and not in the scenario's units
            throw Error(Core::tr("must be at least %1, not %2.").arg(least, excerpt(text)));
        return checked(number);
    }
    if (kind != Kind::vector && kind != Kind::bodies)
        return checked(std::string(text));

    if (text.starts_with('[') && text.ends_with(']'))
        text = text.substr(1, text.size() - 2);
    const auto parts = split(text, text.find(';') == std::string_view::npos ? ',' : ';');
    if (kind == Kind::bodies)
        return text.empty() ? Names() : parts;
    if (parts.size() != 3)
        throw Error(Core::tr("a vector needs three components, as in [1, 0, 0]."));
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = parseQuantity(parts[axis], dimension, units, comma);
    return checked(vector);
}

Value PropertyInfo::parse(std::string_view text, const Scenario& scenario, Comma comma) const {
    return isMoment ? checked(parseTime(text, scenario, comma)) : parse(text, scenario.units, comma);
}

TermDescription::TermDescription(std::string name, std::string title, std::string meaning)
    : id(std::move(name)), label(std::move(title)), help(std::move(meaning)) {
    PropertyList<TermSettings> list;
    list.add("enabled", &TermSettings::enabled, Core::tr("On"),
             Core::tr("A term that is off is kept, and does nothing."));
    list.add("bodies", &TermSettings::bodies, Core::tr("Acts on"),
             Core::tr("The bodies that feel it. With none named, all but its source do."));
    properties = list.finish();
}

Property<TermSettings>& TermDescription::add(const std::string& key, Value standard, std::string title,
                                             std::string meaning) {
    Property<TermSettings>& property = properties.emplace_back();
    property.key = key;
    property.label = std::move(title);
    property.help = std::move(meaning);
    property.kind = kindOf(standard);
    property.standard = std::move(standard);
    property.get = [key](const TermSettings& term) { return term.value(key); };
    property.set = [key](TermSettings& term, const Value& value) { term.values[key] = value; };
    return property;
}

const Value& TermSettings::value(std::string_view key) const {
    const auto found = values.find(key);
    return found != values.end() ? found->second : propertyNamed(kind->properties, key).standard;
}

} // namespace orrery
