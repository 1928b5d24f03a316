#include "core/formats/examples.h"
#include "core/formats/scenario_file.h"
#include "core/model/properties.h"
#include "core/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <fcntl.h>

using namespace orrery;

namespace {

Scenario scenarioWith(const std::string& members) {
    return parseScenario(R"({"format": "orrery-scenario", "version": 1, )" + members + "}");
}

template <class Owner>
std::string differingKeys(const Owner& a, const Owner& b, const std::vector<Property<Owner>>& properties) {
    std::string keys;
    for (const auto& property : properties)
        keys += property.get(a) == property.get(b) ? "" : property.key + " ";
    return keys;
}

} // namespace

TEST_CASE("Every example survives saving, to the bit") {
    const QTemporaryDir folder;
    for (const Example& example : examples()) {

        CAPTURE(example.id);
        const Scenario before = loadExample(example.id);
        saveScenario(before, folder.filePath("a.json").toStdString());
        const Scenario after = loadScenario(folder.filePath("a.json").toStdString());
        REQUIRE(fingerprint(after) == fingerprint(before));
        std::string differences = differingKeys(before, after, propertiesOf(before));
        for (Index i = 0; i < before.bodies.size(); ++i)
            differences += differingKeys(before.bodies[i], after.bodies[i], bodyProperties());
        INFO(differences);
        CHECK(differences.empty());
        CHECK((before.comparison.methods == after.comparison.methods));
    }
}

TEST_CASE("Orbits, GM and units in strings are resolved on loading") {
    const Scenario scenario = scenarioWith(R"("units": {"length": "km"}, "bodies": [
        {"name": "Moon", "parent": "Planet", "orbit": {"q": "4e6 m", "e": 0.5625, "i": 90}},
        {"name": "Planet", "gm": 64000, "position": [1, 2, 3], "velocity": ["1000 m/s", 0, 0]}])");
    CHECK((scenario.bodies[0].motion.position - Vec3(4001, 2, 3)).norm() < 1e-10);
    CHECK((scenario.bodies[0].motion.velocity - Vec3(1, 0, 5)).norm() < 1e-13);
}

TEST_CASE("A map's path follows the scenario when its folder moves") {
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("old");
    Scenario scenario = scenarioWith(R"("bodies": [{"name": "\"é\\\n"}])");
    scenario.bodies.edit(0).editLook().texture = folder.filePath("old/maps/a.png").toStdString();
    saveScenario(scenario, folder.filePath("old/a.json").toStdString());
    QDir(folder.path()).rename("old", "new");
    const Body moved = loadScenario(folder.filePath("new/a.json").toStdString()).bodies[0];
    CHECK(moved.look().texture == folder.filePath("new/maps/a.png").toStdString());
    CHECK(moved.name == "\"é\\\n");
}

TEST_CASE("A bad scenario is refused with its place and cause") {
    const std::map<std::string, std::string> refusals{
        {R"("bodys": [])", "Did you mean “bodies”?"},
        {R"("bodies": [], "forces": {"softning": 1})", "forces: “softning” is not a known key. Did you mean"},
        {R"("bodies": [], "collisions": "marge")", "Did you mean “merge”?"},
        {R"("bodies": [], "integrator": {"method": "rk5"})", "rk4"},
        {R"("bodies": [], "epoch": "soon")", "epoch: “soon” is not a date"},
        {R"("bodies": [], "units": {"length": "kg"})", "wrong kind of unit"},
        {R"("bodies": [{"name": "A", "mass": -1}])", "body “A”: mass: must be at least 0"},
        {R"("bodies": [{"name": "A", "mass": 1, "gm": 1}])", "not both"},
        {R"("bodies": [{"name": "A", "position": [1, 2]}])", "three components"},
        {R"("bodies": [{"name": "A", "position": [1e200, 0, 0]}])", "too large"},
        {R"("bodies": [{"name": "A"}, {"mass": 1}])", "body number 2 has no name"},
        {R"("bodies": [{"name": "A"}, {"name": "A"}])", "two bodies are named “A”"},
        {R"("bodies": [{"name": "A", "mass": 1}, {"name": "B"}])", "same place"},
        {R"("bodies": [{"name": "A", "orbit": {"a": 1}}])", "needs a “parent”"},
        {R"("bodies": [{"name": "A", "parent": "B"}])", "no body has that name"},
        {R"("bodies": [{"name": "A", "parent": "B"}, {"name": "B", "parent": "A"}])", "loop"},
        {R"("cloth": {"columns": 4000, "rows": 4000})", "1048576"},
        {R"("cloth": {"columns": 2.5})", "whole number"},
        {"\n\"bodies\": [}", "line 2, column"},
        {R"("bodies": )" + std::string(100'000, '['), "not valid JSON"}};
    for (const auto& refusal : refusals)
        CHECK_THAT(failureOf([&] { scenarioWith(refusal.first); }), mentions("2: ") && mentions(refusal.second));
    CHECK_THAT(failureOf([] { parseScenario(R"({"format": "orrery-scenario", "version": 2, "novelty": 1})"); }),
               mentions("newer Orrery"));
    CHECK_THAT(failureOf([] { loadScenario("solar-sytem"); }), mentions("Did you mean “solar-system”?"));

    const QTemporaryDir folder;
    writeFile(folder.filePath("huge.json").toStdString(), "{");
    REQUIRE(QFile::resize(folder.filePath("huge.json"), limits::fileBytes + 1)); // sparse
    CHECK_THAT(failureOf([&] { loadScenario(folder.filePath("huge.json").toStdString()); }),
               mentions("larger than the limit"));
}

TEST_CASE("A long list of bodies, reads like a short one") {
    std::string list = R"("name": "bodies", "bodies": [)";
    for (int i = 0; i < 8192; ++i)
        list += Text("\n{\"name\": \"b%1\\\"],}\", \"position\": [%1, 0, 0]},").arg(i);
    const Scenario scenario = scenarioWith(list + R"({"name": "last"}], "collisions": "merge")");
    REQUIRE(scenario.bodies.size() == 8193);
    CHECK(scenario.bodies[4096].name == "b4096\"],}");
    CHECK(scenario.nbody().collisions == "merge");
    CHECK_THAT(failureOf([&] { scenarioWith(list + R"({"mass": true}])"); }), mentions("body number 8193: mass"));
    for (const char* end : {"]", "{oops}]", "{}", "{}}"})
        CHECK_THAT(failureOf([&] { scenarioWith(list + end); }), mentions("line 8193, column"));
}

TEST_CASE("A failed save leaves the old file whole, and nothing else") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("work.json");
    const Scenario scenario = loadExample("solar-system");
    writeFile(path.toStdString(), "old");

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{1000, usual.rlim_max}; // writing fails as on a full disk
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string failure = failureOf([&] { saveScenario(scenario, path.toStdString()); });
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_THAT(failure, mentions("1: ") && mentions("work.json cannot be written"));

    CHECK_THAT(failureOf([&] { saveScenario(scenario, path.toStdString(), [](double) { return false; }); }),
               mentions("130: "));
    CHECK_THAT(failureOf([&] { saveScenario(scenario, folder.filePath("none/a.json").toStdString()); }),
               mentions("1: "));
    CHECK_THAT(failureOf([&] { saveScenario(scenario, folder.path().toStdString()); }), mentions("1: "));
    CHECK(textIn(path) == "old");
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE("A pipe is written to, and not replaced") {
    const QTemporaryDir folder;
    const QByteArray path = folder.filePath("pipe").toUtf8();
    REQUIRE(mkfifo(path, 0600) == 0);
    QFile reader;
    reader.open(open(path, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle);
    writeFile(path.toStdString(), "rows");
    CHECK(reader.read(4).toStdString() == "rows");
}

// Each file is its kind's start.json, run for half of the time with `--integrator METHOD --save`.
TEST_CASE("Runs saved in format version 1 open whole and carry on") {
    for (const QString kind : {"gravity", "cloth"}) {
        const QDir folder(sourceFile("tests/fixtures/format-1/" + kind));
        Scenario start = loadScenario(folder.filePath("start.json").toStdString());
        for (const MethodInfo& method : methodsFor(start)) {
            CAPTURE(kind.toStdString(), method.id);
            const Scenario saved = loadScenario(folder.filePath(qs(method.id + ".json")).toStdString());
            REQUIRE((saved.resume && saved.resume->fingerprint == fingerprint(saved)));
            CHECK(saved.integrator.method == method.id);
            start.integrator.method = method.id;
            Run resumed(saved), whole(start);
            CHECK(resumed.snapshot().steps > 0);
            resumed.advanceTo(2 * saved.time);
            whole.advanceTo(2 * saved.time);
            // Other processors round differently, and the release that saved `implicit` had explicit dampers.
            CHECK((resumed.snapshot().state.position - whole.snapshot().state.position).norm() <
                  (method.id == "implicit" ? 1e-5 : 1e-6));
        }
    }
}
