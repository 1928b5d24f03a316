#include "tests/ui/user.h"

#include "ui/window/status_bar.h"

using namespace orrery;

TEST_CASE("Stars and the flag run on the GPU once it is chosen, and undo comes back") {
    const auto [example, until] = GENERATE(table<QString, QString>({{"pleiades", "0.01"}, {"flag", "0.01"}}));
    User user(example);
    user.press("Ctrl+Alt+G");
    user.settle();
    user.goTo(until);
    CHECK(user.now().time == until.toDouble());
    CHECK(!user.now().report.gpu.empty());
    user.photograph("gpu-" + example);
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.now().report.gpu.empty());
}

TEST_CASE("A real GPU is suggested for a large run, and for no other") {
    User user("galaxies");
    auto& bar = static_cast<StatusBar&>(*user.window.statusBar());
    const auto suggests = [&](bool software) {
        bar.refresh();
        user.settle();
        bar.setDevices({{"gpu0", "Card", true, software}});
        bar.refresh();
        return bar.findChild<QWidget*>("useGpu")->isVisible();
    };
    CHECK(!suggests(true));
    CHECK(suggests(false));
    user.open("solar-system");
    CHECK(!suggests(false));
}

TEST_CASE("The status bar gives the run's error, and the warning of a method that fails") {
    User user("kepler-laws");
    user.goTo("3");
    User::waitFor([&] { return user.window.findChild<QLabel*>("accuracy")->isVisible(); });
    CHECK(user.now().report.warning.empty());

    user.open("integrators-differ");
    user.goTo("3");
    User::waitFor([&] { return user.find<QLabel>("method").toolTip().contains("Earth"); });
    CHECK(!user.now().report.warning.empty());
}

TEST_CASE("A run that chaos has spoilt shows it in the view, the table, the timeline and the plot") {
    Scenario scenario = loadExample("pythagorean");
    scenario.integrator = {"dopri5", 0, 1e-6};
    User user;
    user.open(scenario);
    const auto hasHalos = [&] {
        return !user.view.director().scene(user.camera(), false).captions.filter("Halos").isEmpty();
    };
    user.goTo("1");
    CHECK(!hasHalos());
    CHECK(user.window.plots().chart().data().bands.empty());

    user.goTo("55");
    REQUIRE(user.now().report.trustedUntil);
    CHECK(hasHalos());
    const QAbstractItemModel& table = *user.table().model();
    const int last = table.columnCount() - 1;
    CHECK(table.headerData(last, Qt::Horizontal).toString().startsWith("Position error"));
    User::waitFor([&] { return user.cell(0, last).toDouble() == Approx(user.now().errors[0]).epsilon(1e-3); });
    CHECK(!table.flags(table.index(0, last)).testFlag(Qt::ItemIsEditable));
    User::waitFor([&] { return user.window.plots().chart().data().bands.size() == 1; });
    const QImage line = user.find<QWidget>("timeline").grab().toImage();
    int red = 0;
    for (int x = 0; x < line.width(); ++x)
        red += line.pixelColor(x, line.height() - 10) == safeColour(3) ? 1 : 0;
    CHECK(red > 20);
    user.photograph("halos");
    user.press("Shift+X");
    CHECK(!hasHalos());
}

TEST_CASE("Playback pauses at an event whose outcome is to stop, and then carries on") {
    User user;
    user.open(scenarioFrom(R"("units": "nbody", "view": {"speed": 20}, "events": {"beyond": 3, "on": {"beyond": "stop"}},
        "bodies": [{"name": "Speck", "position": [1, 0, 0], "velocity": [1, 0, 0]}, {"name": "Star", "mass": 1e-12}])"));
    user.press("Space");
    User::waitFor([&] { return user.now().time > 0 && !user.document.playback().isPlaying(); });
    CHECK(user.now().time == Approx(2).epsilon(1e-6));
    user.dismissNotes();
    user.press("Space");
    User::waitFor([&] { return user.now().time > 3; });
}
