#include "core/run/event_kinds.h"

#include "core/base/text.h"
#include "core/model/body_names.h"

namespace orrery {
namespace {

/// Fills in the two bodies, and then the distance.
std::string filled(const Text& sentence, const Event& event, const Units& units) {
    return sentence.arg(displayName(event.a), displayName(event.b),
                        formatQuantity(event.distance, dimension::length, units));
}

} // namespace

const EventKind& eventKind(Event::Kind kind) {
    using Kind = Event::Kind;
    using Of = EventSettings;
    static const std::map<Kind, EventKind> all{
        {Kind::merge,
         {"collision", [](auto& event, auto& units) { return filled(Core::tr("%1 absorbs %2"), event, units); },
          &Of::onCollision}},
        {Kind::bounce,
         {"collision", [](auto& event, auto& units) { return filled(Core::tr("%1 and %2 bounce"), event, units); },
          &Of::onCollision}},
        {Kind::approach,
         {"approach", [](auto& event, auto& units) { return filled(Core::tr("%1 passes %2 at %3"), event, units); },
          &Of::onApproach}},
        {Kind::escape,
         {"escape", [](auto& event, auto& units) { return filled(Core::tr("%1 escapes"), event, units); },
          &Of::onEscape}},
        {Kind::transit,
         {"transit", [](auto& event, auto& units) { return filled(Core::tr("%1 transits %2"), event, units); },
          &Of::onTransit}},
        {Kind::beyond,
         {"beyond",
          [](auto& event, auto& units) {
              return Core::tr("%1 goes beyond %2")
                  .arg(displayName(event.a), formatQuantity(event.distance, dimension::length, units));
          },
          &Of::onBeyond}},
        {Kind::own, {"own", [](auto& event, auto&) { return event.a; }}},
        {Kind::burn,
         {"burn",
          [](auto& event, auto& units) {
              return Core::tr("%1 burns for %2")
                  .arg(displayName(event.a), formatQuantity(event.speed, dimension::speed, units));
          }}},
        {Kind::method, {"method", [](auto& event, auto&) {
                            return Core::tr("The orbits have changed, so the method is now %1").arg(event.method);
                        }}}};
    return all.at(kind);
}

Outcome outcomeOf(Event::Kind kind, const EventSettings& settings) {
    const auto setting = eventKind(kind).outcome;
    return !setting || settings.*setting == "list" ? Outcome::carryOn
           : settings.*setting == "stop"           ? Outcome::stop
                                                   : Outcome::remove;
}

} // namespace orrery
