#include "core/cloth/contact_search.h"
#include "tests/cloth/cloths.h"
#include "tests/support/vector_targets.h"

#include <set>

namespace orrery {
namespace {

/// The same for the same two parts, in whatever order they and their corners are named.
std::array<std::int32_t, 5> keyOf(ContactPair pair) {
    auto& [a, b, c, d] = pair.slots;
    if (!pair.edges) {
        std::sort(pair.slots.begin() + 1, pair.slots.end());
        return {0, a, b, c, d};
    }
    const std::pair<int, int> first = std::minmax(a, b), second = std::minmax(c, d);
    const auto [low, high] = std::minmax(first, second);
    return {1, low.first, low.second, high.first, high.second};
}

std::vector<ContactPair> everyPair(const ClothModel& model, const Sheet& sheet) {
    std::vector<ContactPair> all;
    std::set<std::pair<std::int32_t, std::int32_t>> edges;
    for (const ClothTriangle& triangle : model.mesh.triangles) {
        const auto [a, b, c] = triangle.corners;
        if (!sheet.isWhole(triangle))
            continue;
        edges.insert({std::minmax(a, b), std::minmax(b, c), std::minmax(a, c)});
        for (const Index vertex : model.mesh.slotOf)
            if (std::ranges::count(triangle.corners, vertex) == 0)
                all.push_back({{static_cast<std::int32_t>(vertex), a, b, c}, false});
    }
    for (const auto& [a, b] : edges)
        for (const auto& [c, d] : edges)
            if (a < c && a != d && b != c && b != d)
                all.push_back({{a, b, c, d}, true});
    return all;
}

double distanceIn(const ContactPair& pair, const Vectors& position) {
    const Corners corners = pair.cornersIn(position, {});
    return weighted(corners, nearestWeights(corners, pair.edges)).norm();
}

/// A sheet that is rolled up or folded over, ruffled, and perhaps torn.
Scenario foldedCloth(int seed) {
    Random random(seed);
    Scenario scenario = flag(11 + seed % 3, 7 + seed / 3 % 3);
    scenario.cloth().brokenLinks = seed % 2 * 60;
    const double crease = 6 * ClothMesh(scenario.cloth()).columnGap;
    editState(scenario, [&](ClothState& state) {
        for (auto at : state.particles.position.rowwise()) {
            const double radius = 0.17 + 0.01 * at.x(), turn = at.x() / radius;
            at = seed % 4 < 2 ? Vec3(radius * std::cos(turn), radius * std::sin(turn), at.z() + 0.03 * at.x())
                              : Vec3(crease - std::abs(at.x() - crease), 0.02 * at.x(), at.z() + 0.03 * at.x());
            at += 0.005 * random.direction();
        }
    });
    return scenario;
}

} // namespace

TEST_CASE("The contact search finds what a look at every pair finds, at every vector width", "[kernels]") {
    const int seed = GENERATE(range(0, 9));
    CAPTURE(seed);
    const Scenario scenario = foldedCloth(seed);
    const ClothModel model(scenario);
    Sheet sheet(model, *scenario.cloth().state);
    if (seed >= 7) { // the search measures from this particle, which here has flown far beyond the reach of floats
        const Index first = model.mesh.slotOf[0];
        sheet.position(first, 0) = -1e5;
        sheet.intact[first] = sheet.intact[model.mesh.slotCount + first] = 0;
    }
    Random random(seed);
    Vectors end = sheet.position;
    for (const Index slot : model.mesh.slotOf)
        end.row(slot) += Vec3(3, 1, 2) + 0.008 * random.direction(); // flat neighbours, which are skipped, stay apart
    std::set<std::array<std::int32_t, 5>> near;
    for (const ContactPair& pair : everyPair(model, sheet))
        if (std::min(distanceIn(pair, sheet.position), distanceIn(pair, end)) < model.thickness)
            near.insert(keyOf(pair));
    REQUIRE(near.size() > 20);
    onEveryTarget([&] {
        ContactSearch search(model);
        search.setStart(sheet.intact, sheet.position);
        std::set<std::array<std::int32_t, 5>> found;
        for (const ContactPair& pair : search.find(end, model.thickness)) {
            REQUIRE(found.insert(keyOf(pair)).second);
            REQUIRE(!staysBeyond(pair.cornersIn(sheet.position, {}), pair.cornersIn(end, {}), pair.edges,
                                 1.05 * model.thickness));
        }
        CHECK(std::ranges::includes(found, near));
    });
}

TEST_CASE("A search depends on no earlier one") {
    const Scenario scenario = foldedCloth(1);
    const ClothModel model(scenario);
    Sheet sheet(model, *scenario.cloth().state);
    ContactSearch used(model);
    Random random(2);
    for (int step = 0; step < 6; ++step) {
        Vectors end = sheet.position;
        for (const Index slot : model.mesh.slotOf)
            end.row(slot) += Vec3(5, 0, 0) + 0.01 * random.direction();
        if (step == 3)
            sheet.intact[model.mesh.laneAt(0, 3, 3)] = sheet.intact[model.mesh.laneAt(1, 4, 4)] = 0;
        ContactSearch fresh(model);
        used.setStart(sheet.intact, sheet.position);
        fresh.setStart(sheet.intact, sheet.position);
        CHECK((used.find(end, model.thickness) == fresh.find(end, model.thickness)));
        sheet.position = end;
    }
}

} // namespace orrery
