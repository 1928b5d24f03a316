#include "core/formats/csv.h"
#include "core/formats/scenario_file.h"
#include "core/model/properties.h"
#include "core/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"

// Files that earlier releases saved. They are never made again: a later release has to open them as they are.

using namespace orrery;

namespace {

/// Opens a saved run, and checks that it keeps its working state and its events.
Run resumedFrom(const Scenario& saved) {
    REQUIRE((saved.resume && saved.resume->fingerprint == fingerprint(saved)));
    Run run(saved);
    CHECK(run.snapshot().steps > 0);
    CHECK(run.snapshot().events->size() == saved.pastEvents.size());
    return run;
}

/// The x, y and z of each row of a --final table.
std::map<std::string, Vec3> positionsIn(const QString& path) {
    std::map<std::string, Vec3> positions;
    readCsv(textIn(path), ',', 1, [&](std::int64_t line, std::span<const std::string> cells) {
        for (int axis = 0; axis < 3 && line > 1; ++axis)
            positions[cells[0]][axis] = parseNumber(cells[2 + axis]).value_or(NAN);
        return true;
    });
    return positions;
}

} // namespace

// Each file is its folder's start.json, run with `--integrator METHOD --save`.
TEST_CASE("Runs saved by release 0.1 open whole and carry on") {
    int count = 0;
    for (const QString kind : {"gravity", "cloth"}) {
        const QDir folder(sourceFile("tests/fixtures/format-1/" + kind));
        Scenario start = loadScenario(folder.filePath("start.json").toStdString());
        for (const QFileInfo& file : folder.entryInfoList({"*.json"})) {
            if (file.baseName() == "start" || file.baseName() == "checkpoint")
                continue;
            CAPTURE(file.filePath().toStdString());
            const Scenario saved = loadScenario(file.filePath().toStdString());
            start.integrator.method = file.baseName().toStdString();
            CHECK(saved.integrator.method == start.integrator.method);
            Run resumed = resumedFrom(saved), whole(start);
            resumed.advanceTo(2 * saved.time);
            whole.advanceTo(2 * saved.time);
            // Other processors round differently, and that release had explicit dampers and no corrector.
            CHECK((resumed.snapshot().state.position - whole.snapshot().state.position).norm() <
                  (file.baseName() == "implicit" || file.baseName() == "wh" ? 1e-5 : 1e-6));
            ++count;
        }
    }
    CHECK(count == 16);
}

// Commit 335ecec saved each NAME.json from its folder's start.json. It then carried that file on to twice its time, and
// wrote NAME.csv with --final. The runs in gravity/ have force terms, burns, and a spin that tides change. Those in
// other/ leave `collisions` out while a comet dives into its star, or hold a merger, or a warning in French.
TEST_CASE("Runs saved by release 0.2 open whole, and carry on as that release did") {
    int count = 0;
    for (const QString kind : {"gravity", "cloth", "other"}) {
        const QDir folder(sourceFile("tests/fixtures/release-0.2/" + kind));
        for (const QFileInfo& table : folder.entryInfoList({"*.csv"})) {
            CAPTURE(table.filePath().toStdString());
            const Scenario saved = loadScenario(folder.filePath(table.baseName() + ".json").toStdString());
            Run run = resumedFrom(saved);
            run.advanceTo(2 * saved.time);
            const Snapshot end = run.snapshot();
            const std::map<std::string, Vec3> expected = positionsIn(table.filePath());
            REQUIRE(end.state.size() == std::ssize(expected));
            // That release's dampers were too weak at this step, which put its cloth off by some millimetres.
            const double limit = kind == "cloth" ? 5e-3 : 1e-6;
            for (Index row = 0; row < end.state.size(); ++row)
                CHECK((end.state[row].position - expected.at(end.nameAt(row))).norm() < limit);
            ++count;
        }
    }
    CHECK(count == 21);
}

TEST_CASE("The working state of a later release is set aside, and the bodies are kept") {
    const QString text = qs(textIn(sourceFile("tests/fixtures/release-0.2/gravity/wh.json")));
    const Scenario later = parseScenario(QString(text).replace("\"layout\": 2", "\"layout\": 99").toStdString());
    CHECK_FALSE(later.resume);
    CHECK(later.bodies[3].motion == parseScenario(text.toStdString()).bodies[3].motion);
}
