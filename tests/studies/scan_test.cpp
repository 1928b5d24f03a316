#include "core/formats/paths.h"
#include "core/scans/scan_table.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

using namespace orrery;

namespace {

Scan scanOf(const std::string& until, const Names& axes, const Names& measures, std::vector<Override> settings = {},
            const std::function<void(ScanRequest&)>& change = {}) {
    ScanRequest request{std::move(settings), until};
    std::ranges::transform(axes, std::back_inserter(request.axes), parseAxis);
    request.measures = measures;
    if (change)
        change(request);
    return {ScenarioSource::fromText(R"({"format": "orrery-scenario", "version": 1, "units": "nbody", "bodies": [
                {"name": "Star", "mass": 1, "radius": 0.05},
                {"name": "b", "mass": 1e-3, "radius": 0.02, "parent": "Star", "orbit": {"a": 1, "e": 0.05}},
                {"name": "c", "mass": 3e-4, "radius": 0.02, "parent": "Star",
                 "orbit": {"a": 2, "e": 0.1, "peri": 30, "M": 140}},
                {"name": "ring", "parent": "Star", "orbit": {"a": 5, "peri": 30, "M": 10}}]})"),
            "", request};
}

std::vector<ScanRow> rowsOf(const Scan& scan, int threads = 2) {
    std::vector<ScanRow> all;
    runScan(
        scan, {0, scan.size()}, [&](std::span<const ScanRow> rows) { all.insert(all.end(), rows.begin(), rows.end()); },
        {}, threads);
    return all;
}

} // namespace

TEST_CASE("The last axis changes fastest, and a range has round values") {
    const Scan scan = scanOf("0", {"bodies.c.orbit.e=0:0.4:5", "integrator.method=wh,ias15"}, {"bodies.c.orbit.e"});
    CHECK(scanHeader(scan) ==
          "run,bodies.c.orbit.e,integrator.method,bodies.c.orbit.e (end),status,accuracy,warning\n");
    CHECK(scan.size() == 10);
    CHECK(scan.settingsOf(7) == std::vector<ScanValue>{0.3, "ias15"});
    for (const ScanRow& row : rowsOf(scan))
        CHECK(row.values[0] == Approx(std::get<double>(row.settings[0])).margin(1e-7));
    CHECK(parseAxis("k=[1,0,0],[0,1,0]").values == Names{"[1,0,0]", "[0,1,0]"});
}

TEST_CASE("Every clone has the elements that were drawn for it, in either order of the covariance's columns") {
    const Names keys =
        GENERATE(Names{"bodies.c.orbit.e", "bodies.c.orbit.q"}, Names{"bodies.c.orbit.q", "bodies.c.orbit.e"});
    const Scenario states = throughFile(scanOf("0", {}, keys).base());
    ScanRequest request{.until = "0", .measures = keys};
    request.clones = {.count = 10, .covariance = joined(keys, ",") + "\n1e-4,-5e-5\n-5e-5,1e-4\n"};
    for (const ScanRow& row : rowsOf(Scan(ScenarioSource::fromText(scenarioText(states)), "", request)))
        for (std::size_t k = 0; k < keys.size(); ++k)
            CHECK(row.values[k] == Approx(std::get<double>(row.settings[k])).epsilon(1e-12));
}

TEST_CASE("A fault in the request is refused, and a bad value spoils only its row") {
    CHECK_THROWS_WITH(scanOf("1", {"bodies.d.mass=1:2:3"}, {"megno"}), mentions("no body is named"));
    CHECK_THROWS_WITH(scanOf("1", {"bodies.c.mass=-2,-1"}, {"megno"}), mentions("at least 0"));
    CHECK_THROWS_WITH(scanOf("1", {"bodies.c.mass=1:2"}, {"megno"}), mentions("FROM:TO:COUNT"));
    CHECK_THROWS_WITH(scanOf("1", {"collisions=none:merge:2"}, {"megno"}), mentions("not a number"));
    CHECK_THROWS_WITH(scanOf("1", {}, {"mengo"}), mentions("megno"));
    CHECK_THROWS_WITH(scanOf("1", {"bodies.c.mass=1", "bodies.c.mass=2"}, {"megno"}), mentions("twice"));
    CHECK_THAT(scanOf("1", {}, {"survival"}, {{"collisions", "none"}}).warnings().at(0), mentions("events.escape"));

    const std::vector<ScanRow> rows = rowsOf(scanOf("1", {"bodies.c.mass=-1,1e-3"}, {"energy_error"}));
    CHECK_THAT(scanLines({rows.data(), 1}), mentions("0,-1,,\"") && mentions("at least 0"));
    CHECK(rows[1].failure.empty());
}

TEST_CASE("Rows are the same whatever the threads and the batches") {
    const Scan scan = scanOf("150", {"bodies.c.orbit.a=1.05:2.5:7", "bodies.c.orbit.e=0,0.3,0.8"},
                             {"megno", "bodies.ring.megno", "survival", "energy_error", "bodies.c.orbit.e"},
                             {{"integrator.method", GENERATE("wh", "auto")}, {"collisions", "merge"}});
    std::string alone;
    for (std::int64_t run = 0; run < scan.size(); ++run)
        alone += scanLines(scan.rows({run, 1}, {}));
    CHECK(scanLines(rowsOf(scan, 1)) == alone);
    CHECK(scanLines(rowsOf(scan, 3)) == alone);
}

TEST_CASE("A row has the bits, the accuracy and the warnings of its run, in lanes or not", "[kernels]") {
    const bool lanes = GENERATE(true, false);
    const std::string method = GENERATE("wh", "saba");
    ScanRequest request{{{"integrator.method", method}, {"integrator.step", "0.15"}}, "300"};
    request.axes = {parseAxis("bodies.c.orbit.a=1.2,1.6,2.5"), parseAxis("bodies.c.orbit.e=0,0.3,0.8,0.97")};
    request.measures = {"bodies.b.velocity.y", "megno"};
    request.lanes = lanes;
    const Scan scan(
        ScenarioSource::fromText(R"({"format": "orrery-scenario", "version": 1, "units": "nbody", "bodies": [
        {"name": "Star", "mass": 1}, {"name": "b", "mass": 1e-3, "parent": "Star", "orbit": {"a": 1, "e": 0.05}},
        {"name": "c", "mass": 3e-4, "parent": "Star", "orbit": {"a": 2, "i": 20, "M": 140}},
        {"name": "d", "mass": 1e-4, "parent": "Star", "orbit": {"a": 7}}]})"),
        "", request);
    CHECK(scan.sharesLanes() == lanes);
    onEveryTarget([&] {
        int warned = 0;
        for (const ScanRow& row : rowsOf(scan, 1)) {
            const Snapshot alone = endOf(scan.scenarioOf(row.run), 300);
            CHECK(row.values[0] == motionOf(alone, "b").velocity.y());
            CHECK(row.values[1] == measureChaos(scan.scenarioOf(row.run), 300).megno);
            CHECK(row.accuracy == alone.report.accuracy);
            CHECK(row.warning == alone.report.warning);
            warned += row.warning.empty() ? 0 : 1;
        }
        CHECK((warned > 0 && warned < scan.size()));
    });
}

TEST_CASE("Clones have the mean and the covariance that were asked for") {
    const auto cloned = [](const CloneRequest& clones) {
        return scanOf("0", {}, {"energy_error"}, {}, [&](ScanRequest& request) { request.clones = clones; });
    };
    CloneRequest request{20'000,
                         7,
                         {"bodies.c.mass=0:0.001", "bodies.c.orbit.i=20~2"},
                         "bodies.c.orbit.a,bodies.c.orbit.e\n4e-4,-1.2e-4\n-1.2e-4,1e-4\n"};
    const Scan scan = cloned(request);
    Eigen::MatrixX4d draws(scan.size(), 4);
    for (Index run = 0; run < scan.size(); ++run)
        for (Index k = 0; const ScanValue& value : scan.settingsOf(run))
            draws(run, k++) = std::get<double>(value);
    const Eigen::RowVector4d mean = draws.colwise().mean();
    draws.rowwise() -= mean;
    const auto covariance = [&](Index a, Index b) { return draws.col(a).dot(draws.col(b)) / 20'000; };
    for (Index k = 0; const double wanted : {2.0, 0.1, 5e-4, 20.0})
        CHECK(mean[k++] == Approx(wanted).epsilon(0.02));
    for (Index k = 0; const double wanted : {4e-4, 1e-4, 1e-6 / 12, 4.0}) {
        CHECK(covariance(k, k) == Approx(wanted).epsilon(0.05));
        ++k;
    }
    CHECK(covariance(0, 1) == Approx(-1.2e-4).epsilon(0.05));

    request.count = 10;
    CHECK(cloned(request).settingsOf(9) == scan.settingsOf(9));
    request.seed = 8;
    CHECK(cloned(request).settingsOf(9) != scan.settingsOf(9));
    CHECK_THROWS_WITH(cloned({3, 1, {}, "bodies.c.mass,bodies.b.mass\n1,2\n2,1\n"}), mentions("positive definite"));
    CHECK_THROWS_WITH(cloned({3, 1, {"bodies.ring.orbit.t0=1"}}), mentions("no definite value"));
    CHECK(followPath(scanOf("0", {}, {"megno"}).base(), "bodies.ring.orbit.M").number() ==
          10); // as stated, on a circle
}

TEST_CASE("A scan stops when it is cancelled") {
    const Scan scan = scanOf("1e11", {"bodies.c.orbit.a=2:3:100"}, {GENERATE("megno", "energy_error")});
    const auto cancelled = [&] {
        runScan(
            scan, {0, scan.size()}, [](std::span<const ScanRow>) { FAIL("no run can have ended"); },
            [](double) { return false; });
    };
    CHECK_THROWS_WITH(cancelled(), mentions("Cancelled"));
}

TEST_CASE("A pass that is too quick for the step gets its warning in the lanes too") {
    const auto rows = rowsOf(scanOf("60", {"bodies.c.orbit.a=1,3"}, {"bodies.c.orbit.e"},
                                    {{"integrator.method", "wh"},
                                     {"integrator.step", "0.1"},
                                     {"bodies.c.orbit.i", "179"},
                                     {"collisions", "none"}}));
    CHECK_THAT(rows.at(0).warning, mentions("too quickly"));
    CHECK(rows.at(1).warning.empty());
}
