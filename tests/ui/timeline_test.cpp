#include "tests/ui/user.h"

#include "ui/window/timeline.h"

#include <QListWidget>
#include <QMenu>

using namespace orrery;

namespace {

Scenario headOn() {
    Scenario scenario = dimensionless({"leapfrog", 0.01});
    scenario.nbody().collisions = "merge";
    addBody(scenario, "left", 0.1, {{-3, 0, 0}, {1, 0, 0}}, 0.5);
    addBody(scenario, "right", 0.1, {{3, 0.1, 0}, {-1, 0, 0}}, 0.5);
    scenario.view.speed = 0.1;
    return scenario;
}

void clickAt(User& user, double time, Qt::MouseButton button = Qt::LeftButton) {
    auto& line = user.find<Timeline>("timeline");
    User::waitFor(
        [&] { return line.pixelOf(std::max(time, user.document.playback().extent().second)) < line.width(); });
    QTest::mouseClick(&line, button, {}, {qRound(line.pixelOf(time)), line.height() / 2});
    user.settle();
}

} // namespace

TEST_CASE("The timeline goes back and forth exactly, through a collision and for a cloth") {
    const Scenario scenario = GENERATE(headOn(), loadExample("hanging-chain"));
    User user;
    user.open(scenario);
    user.goTo("6");
    for (const double time : {1.0, 5.0, 2.0}) {
        clickAt(user, time);
        CHECK(user.now().time == Approx(time).margin(0.3));
        CHECK(sameBits(user.now().state, endOf(scenario, user.now().time).state));
    }
}

TEST_CASE("The timeline marks events and edits, and crosses an edit both ways") {
    User user;
    user.open(headOn());
    user.goTo("4");
    user.typeInCell(0, 1, "0.5");
    user.goTo("6");
    const State after = user.now().state;

    const std::vector<Timeline::Mark> marks = user.find<Timeline>("timeline").marks();
    REQUIRE(marks.size() == 2);
    CHECK((marks[0].kind == Timeline::Mark::Kind::event && marks[1].kind == Timeline::Mark::Kind::edit));
    CHECK(marks[1].time == 4);

    clickAt(user, 1);
    CHECK(user.table().model()->rowCount() == 2);
    CHECK(sameBits(user.now().state, endOf(headOn(), user.now().time).state));
    QTest::keyClick(&user.find<Timeline>("timeline"), Qt::Key_End);
    user.settle();
    CHECK(sameBits(user.now().state, after));
}

TEST_CASE("After an undo, a plot holds only what happened") {
    User user;
    user.open(planetarySystem({"ias15"}));
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), "Energy");
    if (GENERATE(false, true)) // then the record has no sample at the edit
        user.goTo("5.01");
    user.goTo("5");
    user.typeInCell(2, 1, "0.05");
    user.goTo("10");
    user.press("Ctrl+Z");
    user.goTo("12");
    const ChartData& plot = user.window.plots().chart().data();
    User::waitFor([&] { return !plot.curves.empty() && plot.curves.back().x.back() == 12; });
    const auto [least, most] = std::ranges::minmax(plot.curves.back().y);
    CHECK(least == Approx(most));
}

TEST_CASE("Between uneven samples the view glides on without a halt, near the true places") {
    Scenario scenario = systemWithMoons({"ias15"});
    addSatellite(scenario, "grain", 0, "star", {.a = 1.6, .e = 0.1, .meanAnomaly = 200});
    const Appearance looks(endOf(scenario, 0));
    const std::vector<Index> followed{1, 2, 3, 4, 5}; // not the dust, the moonlet or the grain
    auto before = std::make_shared<const Snapshot>(endOf(scenario, 0));
    Glide glide;
    double shown = 0;
    for (int k = 0; k < 12; ++k) {
        const int ticks = k % 2 == 0 ? 10 : 7; // of 25 ms, at one unit of time a second
        for (int tick = 0; tick < ticks && glide.advance(0.025) && k > 6; ++tick) {
            REQUIRE(glide.isUnderWay());
            CHECK(std::exchange(shown, glide.time()) < glide.time());
            const Snapshot sketch = sketchBetween(glide.from(), glide.to(), looks.hosts, followed, shown),
                           truth = endOf(scenario, shown);
            for (const char* name : {"inner", "dust", "grain"})
                CHECK((motionOf(sketch, name) - motionOf(truth, name)).position.norm() < 1e-4);
            CHECK((motionOf(sketch, "moon") - motionOf(truth, "moon")).position.norm() < 1e-3);
            CHECK((motionOf(sketch, "moonlet") - motionOf(sketch, "inner")).position.norm() ==
                  Approx(0.006).epsilon(0.02));
        }
        const auto sample = std::make_shared<const Snapshot>(endOf(scenario, before->time + 0.025 * ticks));
        glide.add(std::exchange(before, sample), sample, 0.025 * ticks);
    }
    CHECK(shown > before->time - 0.6);
}

TEST_CASE("A burn is placed on the timeline and on the path, and replays after a reset") {
    User user;
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "craft", 0, "star", {.a = 1});
    scenario.view = {.speed = 0.5, .distance = 6, .topDown = true, .selected = "craft"};
    user.open(scenario);
    const Mission& mission = user.window.mission();

    clickAt(user, 2, Qt::RightButton);
    REQUIRE(mission.burns().size() == 1);
    CHECK(mission.burns()[0].time == Approx(2).margin(0.05));
    user.press("Ctrl+Z");
    user.settle();
    user.click(user.camera().project({0, -1, 0}).value(), Qt::RightButton);
    REQUIRE(mission.burns().size() == 1);
    CHECK(mission.burns()[0].time == Approx(1.5 * pi).margin(0.02));

    user.settle();
    User::type(user.field("burn.prograde"), "0.1");
    for (int round = 0; round < 2; ++round) {
        user.goTo("8");
        CHECK(orbitOf(motionOf(user.now(), "craft"), 1).a.value() == Approx(1 / (2 - 1.1 * 1.1)));
        user.press("F5");
    }
}

TEST_CASE("A force is added, edited, switched off and undone while the run plays") {
    User user;
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 1e-9, "star", {.a = 1});
    scenario.view = {.speed = 1, .selected = "planet"};
    user.open(scenario);
    const auto shrinkage = [&] {
        user.press("F5");
        user.goTo("100");
        return std::log(orbitOf(motionOf(user.now(), "planet") - motionOf(user.now(), "star"), 1).a.value());
    };

    user.press("Space");
    user.press("Ctrl+7");
    for (QAction* kind : user.find<QPushButton>("addTerm").menu()->actions())
        if (kind->text().startsWith("Migration"))
            kind->trigger();
    User::type(user.find<QLineEdit>("tau_a", &user.dialog()), "-1000");
    user.settle();
    CHECK(user.document.playback().isPlaying());
    CHECK(shrinkage() == Approx(-0.1).epsilon(0.01));

    user.press("A");
    CHECK(user.view.scene().key.size() == 2);
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), "Acceleration");
    const ChartData& plot = user.window.plots().chart().data();
    User::waitFor([&] { return plot.yLabel.startsWith("Acceleration") && plot.curves.size() == 3; });
    CHECK(plot.curves[2].y.front() == Approx(1 / 2000.0).epsilon(0.01)); // v / (2 tau)
    user.photograph("forces");

    User::type(user.field("tau_a"), "-500");
    CHECK(shrinkage() == Approx(-0.2).epsilon(0.01));
    auto& terms = user.find<QListWidget>("terms");
    terms.setFocus();
    QTest::keyClick(&terms, ' ');
    CHECK(shrinkage() == Approx(0).margin(1e-6));
    user.press("Ctrl+Z");
    CHECK(shrinkage() == Approx(-0.2).epsilon(0.01));
}

TEST_CASE("A run that is saved and reset at once is saved as it stood") {
    User user("figure-eight");
    user.goTo("3");
    const State stood = user.now().state;
    user.window.files().saveTo(user.folder.filePath("run.json"), FileKeeper::Content::run);
    user.document.reset();
    user.settle();
    const Scenario saved = loadScenario(user.folder.filePath("run.json").toStdString());
    CHECK(saved.time == 3);
    CHECK(sameBits(saved.bodies.state(), stood));
    CHECK(user.now().time == 0);
}
