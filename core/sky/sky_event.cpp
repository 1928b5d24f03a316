#include "core/sky/sky_event.h"

namespace orrery {

const std::vector<Choice>& skyEventKinds() {
    static const std::vector<Choice> all{{"solar-eclipse", Core::tr("Solar eclipse")},
                                         {"eclipse-begins", Core::tr("Solar eclipse begins")},
                                         {"eclipse-ends", Core::tr("Solar eclipse ends")},
                                         {"totality-begins", Core::tr("Totality begins")},
                                         {"totality-ends", Core::tr("Totality ends")},
                                         {"annularity-begins", Core::tr("Annularity begins")},
                                         {"annularity-ends", Core::tr("Annularity ends")},
                                         {"lunar-eclipse", Core::tr("Lunar eclipse")},
                                         {"penumbra-begins", Core::tr("Enters the penumbra")},
                                         {"penumbra-ends", Core::tr("Leaves the penumbra")},
                                         {"umbra-begins", Core::tr("Enters the umbra")},
                                         {"umbra-ends", Core::tr("Leaves the umbra")},
                                         {"lunar-totality-begins", Core::tr("Lunar totality begins")},
                                         {"lunar-totality-ends", Core::tr("Lunar totality ends")},
                                         {"transit", Core::tr("Transit across a disc")},
                                         {"transit-begins", Core::tr("Transit begins")},
                                         {"transit-ends", Core::tr("Transit ends")},
                                         {"occultation", Core::tr("Occultation")},
                                         {"occultation-begins", Core::tr("Occultation begins")},
                                         {"occultation-ends", Core::tr("Occultation ends")},
                                         {"opposition", Core::tr("Opposition")},
                                         {"conjunction", Core::tr("Conjunction")},
                                         {"elongation", Core::tr("Greatest elongation")},
                                         {"stationary", Core::tr("Stationary point")},
                                         {"rise", Core::tr("Rising")},
                                         {"set", Core::tr("Setting")},
                                         {"dawn", Core::tr("Astronomical dawn")},
                                         {"dusk", Core::tr("Astronomical dusk")}};
    return all;
}

SkyEvent::Kind skyEventKindNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const Choice& kind : skyEventKinds()) {
        if (kind.id == lowered(trimmed(id)))
            return static_cast<SkyEvent::Kind>(ids.size());
        ids.push_back(kind.id);
    }
    throw Error(Core::tr("“%1” is no kind of event. %2").arg(excerpt(id), suggestion(id, ids)));
}

std::string describeType(const SkyEvent& event) {
    const std::map<std::string, std::string> words{{"total", Core::tr("total")},
                                                   {"annular", Core::tr("annular")},
                                                   {"hybrid", Core::tr("annular and total")},
                                                   {"partial", Core::tr("partial")},
                                                   {"penumbral", Core::tr("penumbral")},
                                                   {"inferior", Core::tr("inferior")},
                                                   {"superior", Core::tr("superior")},
                                                   {"east", Core::tr("to the east")},
                                                   {"west", Core::tr("to the west")},
                                                   {"retrograde", Core::tr("turning backward")},
                                                   {"direct", Core::tr("turning forward")}};
    const auto found = words.find(event.type);
    return found == words.end() ? event.type : found->second;
}

} // namespace orrery
