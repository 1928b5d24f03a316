#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

namespace orrery {

enum class Kind { flag, number, integer, vector, text, paragraph, choice, colour, file, date, body, bodies, method };

/// The default kind for a value of this type: for example `text`, and not `colour`, for a string.
inline Kind kindOf(const Value& value) {
    return std::array{Kind::flag, Kind::number, Kind::text, Kind::vector, Kind::bodies}[value.index()];
}

/// What a change to a property affects, and so whether the run has to start again.
enum class Effect {
    display,  // only what is shown
    physics,  // the forces or the method
    placement // positions or velocities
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
    /// The default value.
    Value standard;
    /// The word that forms show in place of 0, such as "Automatic". Empty if 0 has no special meaning.
    std::string zeroMeans;
    /// Whether it is a time since the start, for which a date may stand.
    bool isMoment = false;
    /// Whether it describes the machine, and so is neither saved nor part of a fingerprint.
    bool isLocal = false;
    /// The index in `Scenario::kind` of the only kind that has it, or -1.
    int onlyFor = -1;

    /// Returns the value in its canonical spelling, or throws the reason why it is refused.
    Value checked(Value value) const;
    /// Reads what a user typed.
    Value parse(std::string_view text, const Units& units, Comma comma = Comma::unknown) const;
    /// The same, but also accepts a date if the property is a moment.
    Value parse(std::string_view text, const Scenario& scenario, Comma comma = Comma::unknown) const;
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
    Property& asMoment() {
        isMoment = true;
        return measured(dimension::time);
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

    template <class Part, class Member>
    Property<Owner>& add(std::string key, Member Part::*member, std::string label, std::string help) {
        Property<Owner>& property = m_properties.emplace_back();
        property.key = std::move(key);
        property.label = std::move(label);
        property.help = std::move(help);
        property.effect = m_effect;
        property.onlyFor = isNBodyPart<Part> ? 0 : std::is_same_v<Part, ClothSettings> ? 1 : -1;

        using Stored = std::conditional_t<std::is_same_v<Member, int>, double, Member>;
        static const Part fresh{};
        property.standard = static_cast<Stored>(fresh.*member);
        property.kind = std::is_same_v<Member, int> ? Kind::integer : kindOf(property.standard);
        property.get = [member](const Owner& owner) { return Value(static_cast<Stored>(partOf<Part>(owner).*member)); };
        property.set = [member](Owner& owner, const Value& value) {
            partOf<Part>(owner).*member = static_cast<Member>(std::get<Stored>(value));
        };
        return property;
    }

    std::vector<Property<Owner>> finish() { return std::move(m_properties); }

private:
    template <class Part>
    static constexpr bool isNBodyPart = std::is_same_v<Part, NBody> || std::is_same_v<Part, ForceSettings> ||
                                        std::is_same_v<Part, EventSettings> || std::is_same_v<Part, PeriodicBox>;
    template <class Part, class Whole>
    static auto& partOf(Whole& whole) {
        using Held [[maybe_unused]] = std::conditional_t<std::is_const_v<Whole>, const Part, Part>&;
        if constexpr (std::is_same_v<Part, Owner>)
            return whole;
        else if constexpr (std::is_same_v<Part, Motion>)
            return whole.motion;
        else if constexpr (std::is_same_v<Part, Look> && std::is_const_v<Whole>)
            return whole.look();
        else if constexpr (std::is_same_v<Part, Look>)
            return whole.editLook();
        else if constexpr (std::is_same_v<Part, Figure> && std::is_const_v<Whole>)
            return whole.figure();
        else if constexpr (std::is_same_v<Part, Figure>)
            return whole.editFigure();
        else if constexpr (std::is_same_v<Part, ClothSettings>)
            return whole.cloth();
        else if constexpr (isNBodyPart<Part>)
            return std::get<Held>(
                std::tie(whole.nbody(), whole.nbody().forces, whole.nbody().events, whole.nbody().box));
        else
            return std::get<Held>(
                std::tie(whole.integrator, whole.compute, whole.view, whole.stage, whole.comparison, whole.fit));
    }

    std::vector<Property<Owner>> m_properties;
    Effect m_effect = Effect::physics;
};

/// A property of one object, whatever that object's type.
struct BoundProperty {
    const PropertyInfo* info;
    std::function<Value()> get;
    std::function<void(const Value&)> set;
};

template <class Owner>
std::vector<BoundProperty> fieldsOf(Owner& owner, const std::vector<Property<Owner>>& properties) {
    std::vector<BoundProperty> fields;
    fields.reserve(properties.size());
    for (const auto& property : properties)
        fields.push_back(
            {&property, [&] { return property.get(owner); }, [&](const Value& value) { property.set(owner, value); }});
    return fields;
}

/// A kind of force term, as files and forms know it. The kinds are listed in core/nbody/terms.
struct TermDescription {
    TermDescription(std::string name, std::string title, std::string meaning);

    /// Adds a key. Its kind follows from its default.
    Property<TermSettings>& add(const std::string& key, Value standard, std::string title, std::string meaning);

    std::string id, label, help;
    /// "enabled" and "bodies", which every term has, and then the keys of this kind.
    std::vector<Property<TermSettings>> properties;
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
