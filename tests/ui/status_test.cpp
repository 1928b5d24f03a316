#include "tests/ui/user.h"

#include "ui/window/status_bar.h"

#include <QProgressBar>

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

TEST_CASE("Playback pauses at an event whose outcome is to stop, and then carries on") {
    User user;
    user.open(
        scenarioFrom(R"("units": "nbody", "view": {"speed": 20}, "events": {"beyond": 3, "on": {"beyond": "stop"}},
        "bodies": [{"name": "Speck", "position": [1, 0, 0], "velocity": [1, 0, 0]}, {"name": "Star", "mass": 1e-12}])"));
    user.press("Space");
    User::waitFor([&] { return user.now().time > 0 && !user.document.playback().isPlaying(); });
    CHECK(user.now().time == Approx(2).epsilon(1e-6));
    user.dismissNotes();
    user.press("Space");
    User::waitFor([&] { return user.now().time > 3; });
}

TEST_CASE("A run that is slow to start says so, and does not call itself late") {
    User user;
    auto& bar = static_cast<StatusBar&>(*user.window.statusBar());
    user.document.open(loadExample("solar-system"));
    user.document.playback().setPlaying(true);
    for (int tick = 0; tick < 10; ++tick) // no answer of the worker's can arrive between these
        bar.refresh();
    CHECK(bar.findChild<QLabel*>("method")->text() == "Preparing the run…");
    CHECK(bar.findChild<QProgressBar*>()->isVisible());
    CHECK(!bar.findChild<QLabel*>("speeds")->isVisible());
    user.document.playback().setPlaying(false);
    user.settle();
    bar.refresh();
    CHECK(bar.findChild<QLabel*>("method")->text().contains("automatic"));
    CHECK(!bar.findChild<QProgressBar*>()->isVisible());
}
