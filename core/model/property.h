#pragma once

#include "core/model/error.h"
#include "core/model/scenario.h"

#include <variant>

namespace orrery {

using Value = std::variant<bool, double, std::string, Vec3>;

enum class Kind { flag, number, integer, vector, text, paragraph, choice, colour, file, date, body, method };

/// What a change to a property disturbs.
enum class Effect {
    display,  // nothing that moves
    physics,  // the motion from now on
    placement // the state itself
};

struct Choice {
    std::string id;
    std::string label;
};

/// The one description of a property. It drives editor, table, file, schema and --set.
struct PropertyInfo {
    std::string key; // dotted, as in the file
    std::string label;
    std::string help;
    Kind kind = Kind::number;
    Dimension dimension;
    double least = -limits::magnitude, most = limits::magnitude;
    std::vector<Choice> choices;
    Effect effect = Effect::physics;
    Value standard;
    /// What 0 stands for, if it is not a value like any other.
    std::string zeroMeans;

    /// Returns the value in its canonical spelling, or throws the reason why it is refused.
    Value checked(Value value) const;
    /// Reads what a user typed.
    Value parse(std::string_view text, const Units& units, Comma comma = Comma::unknown) const;
};

template <class Owner>
struct Property : PropertyInfo {
    std::function<Value(const Owner&)> get;
    std::function<void(Owner&, const Value&)> set;

    Property& measured(Dimension in) {
        dimension = in;
        return *this;
    }
    Property& within(double low, double high = limits::magnitude) {
        least = low;
        most = high;
        return *this;
    }
    Property& orAutomatic() { return withZeroAs(Core::tr("Automatic")); }
    Property& withZeroAs(std::string meaning) {
        zeroMeans = std::move(meaning);
        return *this;
    }
    Property& as(Kind what) {
        kind = what;
        return *this;
    }
    Property& among(std::vector<Choice> options) {
        choices = std::move(options);
        return as(Kind::choice);
    }
    Property& changes(Effect what) {
        effect = what;
        return *this;
    }
};

/// Builds a list of properties from pointers to members.
template <class Owner>
class PropertyList {
public:
    /// Properties added from now on have this effect.
    void changing(Effect effect) { m_effect = effect; }

    template <class Part, class Field>
    Property<Owner>& add(std::string key, Field Part::*field, std::string label, std::string help) {
        Property<Owner>& property = m_properties.emplace_back();
        property.key = std::move(key);
        property.label = std::move(label);
        property.help = std::move(help);
        property.effect = m_effect;
        property.kind = std::is_same_v<Field, bool>     ? Kind::flag
                        : std::is_same_v<Field, int>    ? Kind::integer
                        : std::is_same_v<Field, double> ? Kind::number
                        : std::is_same_v<Field, Vec3>   ? Kind::vector
                                                        : Kind::text;
        using Stored = std::conditional_t<std::is_same_v<Field, int>, double, Field>;
        property.get = [field](const Owner& owner) { return Value(static_cast<Stored>(partOf<Part>(owner).*field)); };
        property.set = [field](Owner& owner, const Value& value) {
            partOf<Part>(owner).*field = static_cast<Field>(std::get<Stored>(value));
        };
        return property;
    }

    std::vector<Property<Owner>> finish() {
        const Owner fresh{};
        for (Property<Owner>& property : m_properties)
            property.standard = property.get(fresh);
        return std::move(m_properties);
    }

private:
    template <class Part, class Whole>
    static auto& partOf(Whole& whole) {
        if constexpr (std::is_same_v<Part, Owner>)
            return whole;
        else if constexpr (std::is_same_v<Part, Motion>)
            return whole.motion;
        else if constexpr (std::is_same_v<Part, Look> && std::is_const_v<Whole>)
            return whole.look();
        else if constexpr (std::is_same_v<Part, Look>)
            return whole.editLook();
        else
            return std::get<std::conditional_t<std::is_const_v<Whole>, const Part, Part>&>(std::tie(
                whole.integrator, whole.forces, whole.events, whole.cloth, whole.view, whole.stage, whole.comparison));
    }

    std::vector<Property<Owner>> m_properties;
    Effect m_effect = Effect::physics;
};

template <class Owner>
std::vector<std::string> keysOf(const std::vector<Property<Owner>>& properties) {
    std::vector<std::string> keys;
    keys.reserve(properties.size());
    for (const auto& property : properties)
        keys.push_back(property.key);
    return keys;
}

[[noreturn]] void refuseKey(std::string_view key, const std::vector<std::string>& known);

template <class Owner>
const Property<Owner>* findProperty(const std::vector<Property<Owner>>& properties, std::string_view key) {
    for (const auto& property : properties)
        if (property.key == key)
            return &property;
    return nullptr;
}

/// Throws, with a suggestion, if there is no such key.
template <class Owner>
const Property<Owner>& propertyNamed(const std::vector<Property<Owner>>& properties, std::string_view key) {
    if (const auto* property = findProperty(properties, key))
        return *property;
    refuseKey(key, keysOf(properties));
}

} // namespace orrery
