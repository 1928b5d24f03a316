#include "core/model/past_errors.h"

#include <algorithm>

namespace orrery {

std::vector<PastErrors::OfBody> PastErrors::forRowsOf(const BodyList& list) const {
    if (std::ranges::equal(bodies, list, {}, &OfBody::body, &Body::id))
        return bodies;
    std::unordered_map<BodyId, const OfBody*> byId;
    for (const OfBody& entry : bodies)
        byId[entry.body] = &entry;
    std::vector<OfBody> rows;
    rows.reserve(list.size());
    for (const Body& body : list) {
        const auto found = byId.find(body.id);
        rows.push_back(found == byId.end() ? OfBody{body.id} : *found->second);
    }
    return rows;
}

} // namespace orrery
