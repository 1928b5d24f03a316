#include "tests/support/catch.h"

#include "core/analysis/series.h"
#include "core/analysis/trails.h"
#include "core/base/random.h"
#include "core/formats/examples.h"
#include "tests/core/systems.h"

using namespace orrery;

TEST_CASE("A long series stays bounded and keeps its peaks") {
    PeakSeries series;
    Random random(5);
    const std::map<int, double> spikes{{777, 9}, {400'001, -7}, {912'345, 4}};
    for (int k = 0; k < 1'000'000; ++k)
        series.add(k, spikes.contains(k) ? spikes.at(k) : random.uniform());
    CHECK(series.points().size() <= PeakSeries::capacity);
    CHECK(std::ranges::is_sorted(series.points(), {}, &PeakSeries::Point::time));
    for (const auto& [time, value] : spikes) {
        const auto found = std::ranges::find(series.points(), value, &PeakSeries::Point::value);
        CHECK((found != series.points().end() && found->time == time));
    }
}

TEST_CASE("A trail is the same when the stretches that will be pushed off its end are skipped") {
    const Scenario scenario = loadExample("solar-system");
    const Index moon = scenario.bodies.find("Moon");
    Run run(scenario);
    Trails plain, skipping;
    for (int k = 0; k <= 50; ++k) {
        run.advanceTo(k * 3 * day);
        const auto sample = std::make_shared<Snapshot>(run.snapshot(false));
        plain.add(sample, hostRows(scenario), {moon}, {}, 0.8);
        skipping.add(sample, hostRows(scenario), {moon}, {}, 0.8, 150 * day);
        if (k == 25)
            CHECK(skipping.of(scenario.bodies[moon].id)->empty());
    }
    const Trails::Trail &expected = *plain.of(scenario.bodies[moon].id),
                        &found = *skipping.of(scenario.bodies[moon].id);
    CHECK(found.back().position == expected.back().position);
    CHECK(found.front().time == Approx(expected.front().time).margin(0.3 * day));
}

TEST_CASE("A moon's trail is a smooth, bounded curve about its planet, however seldom it is sampled") {
    const double interval = GENERATE(0.1 * day, 11 * day, 300 * day);
    const Scenario scenario = loadExample("solar-system");
    const Index moon = scenario.bodies.find("Moon");
    Run run(scenario);
    Trails trails;
    for (int k = 0; k * interval < 40 * day || k < 10; ++k) {
        run.advanceTo(k * interval);
        trails.add(std::make_shared<Snapshot>(run.snapshot(false)), hostRows(scenario), {moon}, {}, 0.8);
    }
    const Trails::Trail& trail = *trails.of(scenario.bodies[moon].id);
    double swept = 0;
    for (std::size_t k = 1; k < trail.size(); ++k) {
        const double angle =
            std::acos(std::min(1.0, trail[k].position.normalized().dot(trail[k - 1].position.normalized())));
        CHECK(angle < 8 * degree);
        CHECK(trail[k].position.norm() == Approx(384'400).epsilon(0.1));
        swept += angle;
    }
    CHECK(swept / (2 * pi) == Approx(0.8).margin(0.1));
}
