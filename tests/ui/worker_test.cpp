#include "tests/support/catch.h"

#include "core/formats/examples.h"
#include "tests/core/systems.h"
#include "ui/document/document.h"

#include <QTest>

using namespace orrery;

namespace {

void waitUntil(const std::function<bool()>& condition) {
    REQUIRE(QTest::qWaitFor(condition, 120'000));
}

void playAt(Document& document, double speed) {
    document.changeView([=](ViewSettings& view) { view.speed = speed; });
    document.playback().setPlaying(true);
}

} // namespace

TEST_CASE("Playback speed, pauses and reversals never change the state at a date") {
    const auto [example, slow, fast] = GENERATE(table<std::string, double, double>(
        {{"solar-system", day, 100 * year}, {"pythagorean", 0.01, 20}, {"hanging-chain", 0.1, 30}}));
    CAPTURE(example);
    const Scenario scenario = loadExample(example);
    Document document;
    document.open(scenario);
    for (const double speed : {slow, fast, slow, fast}) {
        const double from = document.snapshot()->time;
        playAt(document, speed);
        waitUntil([&] { return document.snapshot()->time > from + speed / 30; });
        document.playback().setPlaying(false);
        waitUntil([&] { return document.playback().isSettled(); });
        CAPTURE(speed, from, document.snapshot()->time);
        CHECK(sameBits(document.snapshot()->state, endOf(scenario, document.snapshot()->time).state));
    }
    const double from = document.snapshot()->time;
    document.playback().setReversed(true);
    playAt(document, slow);
    waitUntil([&] { return document.snapshot()->time < from; });
    document.playback().setPlaying(false);
    waitUntil([&] { return document.playback().isSettled(); });
    CHECK(sameBits(document.snapshot()->state, endOf(scenario, document.snapshot()->time).state));
}

TEST_CASE("A saturated worker slows the clock, takes orders, and closes in mid-run") {
    Document document;
    document.open(loadExample("solar-system-moons"));
    playAt(document, 1e6 * year);
    waitUntil([&] { return document.playback().reachedSpeed() > 0; });
    CHECK(document.playback().reachedSpeed() < 1e4 * year);

    document.playback().seek(1e9 * year);
    waitUntil([&] { return document.playback().seekProgress().has_value(); });
    document.open(planetarySystem());
    waitUntil([&] { return document.playback().isSettled(); });
    CHECK(document.snapshot()->state.size() == 4);
    document.playback().seek(1e15);
    waitUntil([&] { return document.snapshot()->time > 0; });
}

TEST_CASE("A single step lands on the method's grid, either way") {
    Document document;
    document.open(planetarySystem({"leapfrog", 0.125}));
    document.playback().seek(0.3);
    for (const auto& [reversed, time] : {std::pair{false, 0.375}, {false, 0.5}, {true, 0.375}}) {
        waitUntil([&] { return document.playback().isSettled(); });
        document.playback().setReversed(reversed);
        document.playback().stepOnce();
        waitUntil([&] { return document.playback().isSettled(); });
        CHECK(document.snapshot()->time == time);
    }
}

TEST_CASE("A singularity stops the run and names the bodies") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "Castor", 1, {{-1, 0, 0}, {0, 0, 0}});
    addBody(scenario, "Pollux", 1, {{1, 0, 0}, {0, 0, 0}});
    Document document;
    QString failure;
    QObject::connect(&document, &Document::failed, [&](const QString& message) { failure = message; });
    document.open(scenario);
    playAt(document, 50);
    waitUntil([&] { return !failure.isEmpty(); });
    CHECK_THAT(failure.toStdString(), mentions("Castor") && mentions("Pollux"));
    CHECK(!document.playback().isPlaying());
    CHECK(document.snapshot()->time == Approx(pi / std::sqrt(2))); // the free fall
}

TEST_CASE("A job reports to the window's thread, and can be cancelled") {
    Document document;
    int result = 0;
    std::optional<Error::Cause> cause;
    document.jobs().run(
        "", &document, [](const Progress&) { return 7; }, [&](int value) { result = value; });
    const auto endless = document.jobs().run(
        "", &document,
        [](const Progress& progress) -> int {
            for (;;)
                reportProgress(progress, 0.5);
        },
        [](int) {}, [&](const Error& error) { cause = error.cause(); });
    waitUntil([&] { return result == 7 && endless->fraction == 0.5; });
    endless->cancelled = true;
    waitUntil([&] { return document.jobs().running().empty(); });
    CHECK(cause == Error::Cause::cancelled);
}
