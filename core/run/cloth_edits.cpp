#include "core/run/cloth_edits.h"

#include "core/run/cloth_simulation.h"

namespace orrery {

void cutLinks(Scenario& scenario, const std::vector<Index>& links) {
    const ClothMesh mesh(scenario.cloth());
    ClothState state = startingCloth(scenario, mesh);
    std::vector<std::uint8_t> cut(mesh.laneCount(), 0);
    for (const Index link : links) {
        cut[mesh.laneOf[link]] = 1;
        for (const Index lane : mesh.dependents(mesh.laneOf[link]))
            cut[lane] = 1;
    }
    for (Index link = 0; link < mesh.linkCount(); ++link)
        state.broken[link] |= cut[mesh.laneOf[link]];
    scenario.cloth().state = std::make_shared<ClothState>(std::move(state));
}

void pinParticle(Scenario& scenario, Index particle, bool pinned) {
    ClothState state = startingCloth(scenario, ClothMesh(scenario.cloth()));
    state.pinned[particle] = pinned ? 1 : 0;
    state.particles.velocity.row(particle).setZero();
    scenario.cloth().state = std::make_shared<ClothState>(std::move(state));
}

} // namespace orrery
