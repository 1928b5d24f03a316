#include "core/model/lesson.h"
#include "core/model/plots.h"
#include "core/model/properties.h"

namespace orrery {
namespace {

/// Null past the last kind. It is a switch so that the compiler notices a kind without a name.
const char* savedName(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::merge:
        return "merge";
    case Event::Kind::bounce:
        return "bounce";
    case Event::Kind::approach:
        return "approach";
    case Event::Kind::escape:
        return "escape";
    case Event::Kind::transit:
        return "transit";
    case Event::Kind::burn:
        return "burn";
    case Event::Kind::method:
        return "method";
    case Event::Kind::beyond:
        return "beyond";
    case Event::Kind::own:
        return "own";
    }
    return nullptr;
}

const std::vector<Property<Event>>& eventProperties() {
    static const auto properties = [] {
        PropertyList<Event> list;
        list.changing(Effect::display);
        auto& kind = list.add("kind", &Event::a, "", Core::tr("What happened.")).as(Kind::choice);
        std::map<std::string, Event::Kind> kinds;
        for (int number = 0; const char* name = savedName(static_cast<Event::Kind>(number)); ++number) {
            kind.choices.push_back({name, name});
            kinds[name] = static_cast<Event::Kind>(number);
        }
        kind.get = [](const Event& event) { return std::string(savedName(event.kind)); };
        kind.set = [kinds](Event& event, const Value& value) { event.kind = kinds.at(std::get<std::string>(value)); };
        list.add("time", &Event::time, "", "").measured(dimension::time);
        list.add("a", &Event::a, "", "");
        list.add("b", &Event::b, "", "");
        list.add("distance", &Event::distance, "", "").measured(dimension::length);
        list.add("speed", &Event::speed, "", "").measured(dimension::speed);
        list.add("method", &Event::method, "", "");
        return list.finish();
    }();
    return properties;
}

/// The scenario's own `integrator` properties, without that prefix.
const std::vector<Property<IntegratorSettings>>& methodProperties() {
    static const auto properties = [] {
        constexpr std::string_view prefix = "integrator.";
        std::vector<Property<IntegratorSettings>> list;
        for (const auto& whole : scenarioProperties()) {
            if (!whole.key.starts_with(prefix))
                continue;
            list.push_back({whole,
                            [&whole](const IntegratorSettings& method) { return whole.get({.integrator = method}); },
                            [&whole](IntegratorSettings& method, const Value& value) {
                                Scenario holder{.integrator = method};
                                whole.set(holder, value);
                                method = holder.integrator;
                            }});
            list.back().key.erase(0, prefix.size());
            list.back().effect = Effect::display;
        }
        return list;
    }();
    return properties;
}

const std::vector<Property<FitSettings::File>>& fitFileProperties() {
    static const auto properties = [] {
        PropertyList<FitSettings::File> list;
        list.changing(Effect::display);
        list.add("path", &FitSettings::File::path, "", Core::tr("A file of observations.")).as(Kind::file);
        return list.finish();
    }();
    return properties;
}

/// Describes a list that is stored as a std::vector. `entries` returns that vector, given the scenario.
template <class Entries, class Entry>
ListDescription plainList(std::string key, Effect effect, int onlyFor, Entries entries,
                          const std::vector<Property<Entry>>& properties) {
    return {std::move(key),
            effect,
            onlyFor,
            [=](const Scenario& scenario) { return std::ssize(entries(scenario)); },
            [=, &properties](Scenario& scenario, Index i) { return fieldsOf(entries(scenario)[i], properties); },
            [=](Scenario& scenario, const TermDescription*) { entries(scenario).emplace_back(); }};
}

} // namespace

const std::vector<Property<Burn>>& burnProperties() {
    static const auto properties = [] {
        PropertyList<Burn> list;
        list.add("body", &Burn::body, Core::tr("Body"), Core::tr("The body that burns.")).as(Kind::body);
        list.add("time", &Burn::time, Core::tr("Time"), Core::tr("A time since the start, or a date.")).asMoment();
        list.add("prograde", &Burn::prograde, Core::tr("Prograde"), Core::tr("Along the velocity about the parent."))
            .measured(dimension::speed);
        list.add("radial", &Burn::radial, Core::tr("Radial"), Core::tr("Outward, at right angles to the velocity."))
            .measured(dimension::speed);
        list.add("normal", &Burn::normal, Core::tr("Normal"), Core::tr("Along the pole of the orbit."))
            .measured(dimension::speed);
        return list.finish();
    }();
    return properties;
}

const std::vector<ListDescription>& scenarioLists() {
    static const std::vector<ListDescription> lists{
        {"forces.terms", Effect::physics, 0,
         [](const Scenario& scenario) { return std::ssize(scenario.nbody().forces.terms); },
         [](Scenario& scenario, Index i) {
             TermSettings& term = scenario.nbody().forces.terms[i];
             return fieldsOf(term, term.kind->properties);
         },
         [](Scenario& scenario, const TermDescription* kind) { scenario.nbody().forces.terms.push_back({kind}); },
         [](const Scenario& scenario, Index i) { return scenario.nbody().forces.terms[i].kind->id; }},
        plainList(
            "burns", Effect::physics, 0, [](auto& scenario) -> auto& { return scenario.nbody().burns; },
            burnProperties()),
        plainList(
            "comparison.methods", Effect::display, -1,
            [](auto& scenario) -> auto& { return scenario.comparison.methods; }, methodProperties()),
        plainList(
            "fit.files", Effect::display, 0, [](auto& scenario) -> auto& { return scenario.fit.files; },
            fitFileProperties()),
        plainList(
            "lesson", Effect::display, -1, [](auto& scenario) -> auto& { return scenario.lesson; },
            lessonStepProperties()),
        plainList(
            "plots", Effect::display, -1, [](auto& scenario) -> auto& { return scenario.plots; }, plotProperties()),
        {"past_events", Effect::display, -1, [](const Scenario& scenario) { return scenario.pastEvents.size(); },
         [](Scenario& scenario, Index i) { return fieldsOf(scenario.pastEvents.edit(i), eventProperties()); },
         [](Scenario& scenario, const TermDescription*) { scenario.pastEvents.append({}); }}};
    return lists;
}

void forEachField(Scenario& scenario, const std::function<void(const std::string&, const BoundProperty&)>& visit,
                  Effect leastEffect) {
    for (const BoundProperty& field : fieldsOf(scenario, propertiesOf(scenario)))
        if (field.info->effect >= leastEffect)
            visit("", field);
    for (const ListDescription& list : scenarioLists()) {
        if (!appliesTo(list, scenario) || list.effect < leastEffect)
            continue;
        for (Index i = 0; i < list.size(scenario); ++i) {
            const std::string place = list.key + "." + std::to_string(i) + ".";
            for (const BoundProperty& field : list.fields(scenario, i))
                visit(place, field);
        }
    }
}

} // namespace orrery
