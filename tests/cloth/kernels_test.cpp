#include "core/base/random.h"
#include "core/cloth/proximity.h"
#include "core/cloth/wind.h"
#include "tests/cloth/cloths.h"
#include "tests/support/vector_targets.h"

#include <set>

namespace orrery {
namespace {

/// Macklin et al. 2019, algorithm 1, with half the mobility: one link at a time and without damping.
void plainSmallSteps(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) {
    const int count = SmallStepPlan(model, step).count;
    const double h = step / count;
    for (int substep = 0; substep < count; ++substep) {
        const Vectors previous = sheet.position;
        sheet.position += h * (sheet.velocity + h * acceleration);
        for (const LinkColour& colour : model.mesh.colours) {
            const double compliance = 1 / (model.mesh.stiffness[colour.direction] * h * h);
            for (Index i = 0; i < colour.count; ++i) {
                const Index a = colour.a + i, b = colour.b + i;
                if (sheet.intact[colour.lane + i] == 0)
                    continue;
                const Vec3 span = sheet.at(b) - sheet.at(a);
                const double mobility = sheet.inverseMass[a] + sheet.inverseMass[b];
                const Vec3 pull =
                    (span.norm() - colour.rest) * span.normalized() / std::max(mobility, mobility / 2 + compliance);
                sheet.position.row(a) += sheet.inverseMass[a] * pull;
                sheet.position.row(b) -= sheet.inverseMass[b] * pull;
            }
        }
        sheet.velocity = (sheet.position - previous) / h;
    }
}

/// The least distance between points on a fine grid over each of the two parts: never below the true one.
double sampledDistance(const Corners& p, bool edges) {
    constexpr int n = 60;
    double least = INFINITY;
    for (int i = 0; i <= n; ++i) {
        for (int j = 0; j <= (edges ? n : n - i); ++j) {
            const double s = static_cast<double>(i) / n, t = static_cast<double>(j) / n;
            least = std::min(least, edges ? (p[0] + s * (p[1] - p[0]) - p[2] - t * (p[3] - p[2])).norm()
                                          : (p[0] - p[1] - s * (p[2] - p[1]) - t * (p[3] - p[1])).norm());
        }
    }
    return least;
}

} // namespace

TEST_CASE("Every link is in one colour, where it shares no particle") {
    const ClothMesh mesh(ruffledFlag().cloth());
    CAPTURE(mesh.columns, mesh.rows);
    std::set<std::array<Index, 3>> expected;
    for (const LinkFamily& links : mesh.families)
        for (Index i = 0; i < links.size(); ++i)
            expected.insert({links.lane[i], links.a[i], links.b[i]});
    for (const LinkColour& colour : mesh.colours) {
        REQUIRE(std::abs(colour.a - colour.b) >= colour.count);
        REQUIRE(std::max(colour.a, colour.b) + colour.count <= mesh.slotCount);
        for (Index i = 0; i < colour.count; ++i)
            expected.erase({colour.lane + i, colour.a + i, colour.b + i});
    }
    CHECK(expected.empty());
}

TEST_CASE("Small steps match the plain algorithm at every vector width", "[kernels]") {
    Scenario scenario = ruffledFlag();
    // Stiff links are solved in single precision.
    const auto [stiffness, tolerance] = GENERATE(table<double, double>({{1, 1e-13}, {1e7, 2e-5}}));
    scenario.cloth().stiffness = stiffness;
    scenario.cloth().viscosity = 0;
    CAPTURE(scenario.cloth().columns, scenario.cloth().rows, stiffness);
    const ClothModel model(scenario);
    const Sheet start(model, *scenario.cloth().state);
    const Vectors acceleration = Wind(scenario.cloth()).accelerate(model, start, 0, 0.004);
    Sheet plain = start;
    plainSmallSteps(model, acceleration, 0.004, plain);
    onEveryTarget([&, limit = tolerance] {
        Sheet sheet = start;
        makeXpbd()->step(model, acceleration, 0.004, sheet);
        CHECK(largestGap(sheet.position, plain.position) < limit);
        CHECK(largestGap(sheet.velocity, plain.velocity) < limit / SmallStepPlan(model, 0.004).h);
    });
}

TEST_CASE("The air's forces match the plain sum over triangles at every vector width", "[kernels]") {
    const Scenario scenario = ruffledFlag();
    CAPTURE(scenario.cloth().columns, scenario.cloth().rows);
    const ClothModel model(scenario);
    const Sheet sheet(model, *scenario.cloth().state);
    const Wind wind(scenario.cloth());
    const Vectors flow = wind.velocityAt(sheet.position, 0.7) - sheet.velocity;
    Vectors force = (model.particleMass * scenario.cloth().gravity).transpose().replicate(model.mesh.slotCount, 1);
    for (const ClothTriangle& triangle : model.mesh.triangles) {
        const auto [a, b, c] = triangle.corners;
        const Vec3 area = (sheet.at(b) - sheet.at(a)).cross(sheet.at(c) - sheet.at(a)) / 2;
        const Vec3 air = (flow.row(a) + flow.row(b) + flow.row(c)) / 3;
        const Vec3 across = air.dot(area.normalized()) * area.normalized();
        if (sheet.isWhole(triangle))
            for (const Index corner : triangle.corners)
                force.row(corner) += 1.225 / 2 * area.norm() * air.norm() * (1.5 * across + 0.06 * (air - across)) / 3;
    }
    const Vectors plain = sheet.inverseMass.asDiagonal() * force;
    onEveryTarget([&] { CHECK(largestGap(wind.accelerate(model, sheet, 0.7, 0), plain) < 1e-9); });
}

TEST_CASE("A tree of boxes finds those that a search of all finds") {
    const int count = GENERATE(0, 1, 8, 9, 700);
    Random random(count);
    const auto anyBox = [&] {
        const Vec3 corner = random.uniform(0, 2) * random.direction();
        return Box(corner, corner + random.direction().cwiseAbs());
    };
    std::vector<Box> boxes(count);
    std::ranges::generate(boxes, anyBox);
    const BoxTree tree(boxes);
    for (int trial = 0; trial < 20; ++trial) {
        const Box box = anyBox();
        std::multiset<int> plain, found;
        tree.forOverlaps(box, [&](int leaf) { return *found.insert(leaf) >= 0; });
        for (int i = 0; i < count; ++i)
            if (boxes[i].intersects(box))
                plain.insert(i);
        CHECK(found == plain);
    }
}

TEST_CASE("Nearest points match a search by brute force") {
    const bool edges = GENERATE(false, true);
    Random random(5);
    for (int trial = 0; trial < 300; ++trial) {
        CAPTURE(edges, trial);
        Corners p{random.direction(), random.direction(), random.direction(), random.direction()};
        if (trial % 5 == 0) // parallel edges, or a triangle without area
            p[3] = p[2] + random.uniform(-1, 1) * (p[1] - p[edges ? 0 : 2]);
        const double found = weighted(p, nearestWeights(p, edges)).norm(), sampled = sampledDistance(p, edges);
        REQUIRE(found <= sampled + 1e-9);
        REQUIRE(found > sampled - 0.04);
    }
}

TEST_CASE("Parts that touch in mid-move are never said to stay apart") {
    const bool edges = GENERATE(false, true);
    Random random(6);
    for (int trial = 0; trial < 2000; ++trial) {
        CAPTURE(edges, trial);
        Corners touching{Vec3::Zero(), random.direction(), random.direction(), random.direction()}, start, end;
        const auto [a, b, c, d] = touching;
        touching[0] = edges ? Vec3(c + d - b) : Vec3((b + c + d) / 3);
        const double when = random.uniform(0.01, 0.99);
        for (int k = 0; k < 4; ++k) {
            const Vec3 move = random.uniform(0, 2) * random.direction();
            start[k] = touching[k] - when * move;
            end[k] = start[k] + move;
        }
        REQUIRE(!staysApart(start, end, edges, 1e-6));
        REQUIRE(!staysBeyond(start, end, edges, 1e-6));
    }
}

} // namespace orrery
