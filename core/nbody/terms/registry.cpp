#include "core/nbody/terms/registry.h"

namespace orrery {

const std::vector<TermKind>& termKinds() {
    static const std::vector<TermKind> all;
    return all;
}

const TermKind& termKindNamed(const std::string& id) {
    std::vector<std::string> ids;
    for (const TermKind& kind : termKinds()) {
        if (kind.id == lowered(trimmed(id)))
            return kind;
        ids.push_back(kind.id);
    }
    throw Error(Core::tr("kind: “%1” is not a kind of force. %2").arg(excerpt(id), suggestion(id, ids)));
}

} // namespace orrery
