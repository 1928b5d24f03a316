#include "core/run/cloth_edits.h"
#include "tests/cloth/cloths.h"

#include <map>

namespace orrery {
namespace {

/// Whether each link is intact, by the particles at its ends, the lower first.
std::map<std::pair<Index, Index>, bool> linksOf(const Snapshot& snapshot) {
    const ClothMesh& mesh = *snapshot.cloth->mesh;
    std::map<std::pair<Index, Index>, bool> intact;
    for (const LinkFamily& links : mesh.families)
        for (Index i = 0; i < links.size(); ++i)
            intact[std::minmax(mesh.particleOf[links.a[i]], mesh.particleOf[links.b[i]])] =
                snapshot.cloth->broken[links.first + i] == 0;
    return intact;
}

/// Every structural link in the rectangle between two particles.
bool isWholeBetween(const std::map<std::pair<Index, Index>, bool>& intact, Index columns, Index a, Index b) {
    const Index left = std::min(a % columns, b % columns), right = std::max(a % columns, b % columns),
                top = std::min(a, b) / columns, bottom = std::max(a, b) / columns;
    for (Index row = top; row <= bottom; ++row)
        for (Index i = row * columns + left; i <= row * columns + right; ++i)
            if ((i % columns < right && !intact.at({i, i + 1})) || (row < bottom && !intact.at({i, i + columns})))
                return false;
    return true;
}

void checkGapsAreOpen(const Snapshot& snapshot) {
    const auto intact = linksOf(snapshot);
    const Index columns = snapshot.cloth->mesh->columns;
    CHECK(std::ranges::count_if(intact, [&](const auto& link) {
              return link.second && !isWholeBetween(intact, columns, link.first.first, link.first.second);
          }) == 0);
    // Each cell is split from its first particle to the far corner.
    Index whole = 0;
    for (Index i = 0; i + columns < snapshot.state.size(); ++i)
        if (i % columns + 1 < columns)
            for (const Index corner : {i + 1, i + columns})
                whole += intact.at({i, corner}) && intact.at({corner, i + columns + 1}) ? 1 : 0;
    CHECK(std::ssize(snapshot.cloth->triangles) == whole);
}

} // namespace

TEST_CASE("A link breaks at its threshold, and its load then falls freely") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = strand(2, {method, 2e-5});
    const double peak = 2 * 0.01 * gravity; // let go from rest, a weight pulls twice as hard
    scenario.cloth().tearForce = 1.02 * peak;
    CHECK(endOf(scenario, 0.2).diagnostics.brokenLinks == 0);
    scenario.cloth().tearForce = 0.98 * peak;
    const auto frames = film(scenario, 0, 0.2, 2);
    CHECK(frames[0].diagnostics.brokenLinks == 1);
    CHECK(frames[1].cloth->tension[0] == 0);
    CHECK(frames[0].state[1].velocity.z() - frames[1].state[1].velocity.z() == Approx(0.1 * gravity));
}

TEST_CASE("A storm tears the flag for good, and pieces fly off") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = flag(10, 8, {method});
    scenario.cloth().stiffness = 500;
    scenario.cloth().wind = {22, 0, 0};
    scenario.cloth().tearForce = 4;
    const auto frames = film(scenario, 0, 1, 10);
    std::vector<std::uint8_t> before(frames[0].cloth->broken.size(), 0);
    for (const Snapshot& frame : frames) {
        CAPTURE(frame.time);
        CHECK(std::ranges::equal(before, frame.cloth->broken, std::less_equal()));
        before = frame.cloth->broken;
        checkGapsAreOpen(frame);
        CHECK(frame.diagnostics.largestTension <= 4);
        CHECK(countCrossings(frame) == 0);
    }
    CHECK(frames.back().state.position.col(0).maxCoeff() > 4);
}

TEST_CASE("The storm example frays at once, while the plain flag would bear the same threshold") {
    const Scenario storm = loadExample("flag-storm");
    const Snapshot end = endOf(storm, 2);
    CHECK(end.diagnostics.brokenLinks > storm.cloth().brokenLinks + 20);
    CHECK(end.state.position.col(0).maxCoeff() > 3);
    CHECK(countCrossings(end) == 0);
    checkGapsAreOpen(end);
    Scenario breeze = loadExample("flag");
    breeze.cloth().tearForce = storm.cloth().tearForce;
    CHECK(endOf(breeze, 1).diagnostics.brokenLinks == 0);
}

TEST_CASE("Nothing holds a piece that is cut off") {
    const std::string method = GENERATE(from_range(clothMethodIds()));
    CAPTURE(method);
    Scenario scenario = inVacuum(flag(7, 5, {method}));
    const ClothMesh mesh(scenario.cloth());
    const LinkFamily& links = mesh.family(LinkKind::structural);
    std::vector<Index> stroke;
    for (Index i = 0; i < links.size(); ++i)
        if (mesh.particleOf[links.a[i]] % 7 == 3 && mesh.particleOf[links.b[i]] % 7 == 4)
            stroke.push_back(i);
    cutLinks(scenario, stroke);
    const Snapshot end = endOf(scenario, 0.3);
    checkGapsAreOpen(end);
    CHECK(end.diagnostics.brokenLinks == 5 + 2 * 4 + 2 * 5);
    for (Index row = 0; row < 5; ++row)
        CHECK(end.state[7 * row + 4].velocity.z() == Approx(-0.3 * gravity).epsilon(1e-3));
}

TEST_CASE("Exactly the chosen number of links start broken") {
    Scenario scenario = flag(6, 5);
    constexpr int all = (5 * 5 + 6 * 4) + 2 * 5 * 4 + (4 * 5 + 6 * 3);
    const int count = GENERATE_COPY(0, 1, 2, 7, 40, all - 1, all);
    scenario.cloth().brokenLinks = count;
    scenario.cloth().seed = GENERATE(1, 2, 3);
    CAPTURE(count, scenario.cloth().seed);
    const Snapshot start = endOf(scenario, 0);
    CHECK(start.diagnostics.brokenLinks == count);
    checkGapsAreOpen(start);
}

} // namespace orrery
