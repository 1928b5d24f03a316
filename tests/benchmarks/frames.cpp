// The real window with a 1280x720 view: frames a second, and how long its event loop is ever kept waiting. An
// argument picks the scenes whose titles hold it.

#include "core/base/stopwatch.h"
#include "core/formats/examples.h"
#include "core/orbits/generators.h"
#include "core/services/application.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace orrery {
namespace {

constexpr double year = 365.25 * 86400;

void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void measure(const char* title, const Scenario& scenario, bool onLaptop = false) {
    if (!QString(title).contains(QCoreApplication::arguments().value(1)))
        return;
    MainWindow window;
    if (onLaptop)
        window.setFixedSize(1366, 768);
    else
        window.viewport().setFixedSize(1280, 720);
    window.show();
    window.document().open(scenario);
    window.document().playback().setPlaying(true);
    while (window.document().playback().isAwaitingRun())
        idle(10);
    idle(3000); // maps load, shaders compile, and the stage finds its quality

    int frames = 0;
    std::vector<double> waits;
    Stopwatch sinceTick;
    QTimer tick;
    QObject::connect(&window.viewport(), &Viewport::drawn, &tick, [&] { ++frames; });
    QObject::connect(&tick, &QTimer::timeout, [&] { waits.push_back(std::exchange(sinceTick, {}).seconds()); });
    tick.start(2);
    const double from = window.document().snapshot()->time;
    const Stopwatch watch;
    idle(5000);
    std::ranges::sort(waits);
    std::printf("%-40s %9.1f %12.0f %12.0f %13.0f%%\n", title, frames / watch.seconds(),
                1e3 * waits[waits.size() * 99 / 100], 1e3 * waits.back(),
                100 * (window.document().snapshot()->time - from) / watch.seconds() / window.document().view().speed);
}

Scenario moonsAt(double speed) {
    Scenario scenario = loadExample("solar-system-moons");
    scenario.view.speed = speed;
    return scenario;
}

Scenario crowd() {
    Scenario scenario = loadExample("solar-system");
    generate({.kind = "belt", .parent = "Sun", .count = 100'000, .inner = 3e8, .outer = 5e8}, scenario);
    return scenario;
}

/// What each thing that a user does to the table costs the window's own thread, with the repainting that follows.
void measureTable() {
    if (!QString("table").contains(QCoreApplication::arguments().value(1)))
        return;
    MainWindow window;
    window.setFixedSize(1366, 768);
    window.show();
    Document& document = window.document();
    document.open(crowd());
    document.changeView([&](ViewSettings& view) { view.columns = document.kind().elementColumns; });
    window.findChild<QAction*>("workspace-edit")->trigger();
    auto& table = *window.findChild<QTableView*>("bodies");
    auto& search = *window.findChild<QLineEdit*>("bodySearch");
    const auto seconds = [] {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
    };
    const auto time = [&](const char* title, const std::function<void()>& act) {
        do
            idle(200);
        while (!document.playback().isSettled() || !document.jobs().running().empty());
        const double from = seconds();
        act();
        table.viewport()->repaint();
        std::printf("%-40s %9.0f\n", title, 1e3 * (seconds() - from));
    };
    const auto filter = [&](const char* text) {
        search.setText(text);
        emit search.returnPressed();
    };
    std::printf("\n%-40s %9s\n", "A table of 100,000 bodies", "ms");
    time("filter by a > 2.5 au and e < 0.1", [&] { filter("a > 2.5 au and e < 0.1"); });
    time("search for a name", [&] { filter("roid 77"); });
    filter("");
    time("sort by name", [&] { table.horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder); });
    time("sort by a", [&] { table.horizontalHeader()->setSortIndicator(2, Qt::AscendingOrder); });
    time("scroll to the end", [&] { table.scrollToBottom(); });
    time("click a cell", [&] { table.setCurrentIndex(table.model()->index(99'990, 2)); });
    time("select a column", [&] { table.selectColumn(2); });
    time("multiply it by 1.1", [&] {
        table.edit(table.currentIndex());
        table.model()->setData(table.currentIndex(), "*1.1");
    });
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    using namespace orrery;
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    requestOpenGl();
    const QApplication application(argc, argv);
    setUpApplication();

    std::printf("%-40s %9s %12s %12s %14s\n", "", "frames/s", "99% wait, ms", "worst, ms", "speed reached");
    measure("solar-system-moons", loadExample("solar-system-moons"));
    measure("solar-system-moons at 5 yr/s", moonsAt(5 * year));
    measure("solar-system-moons, worker saturated", moonsAt(1000 * year));
    measure("the same in a window of 1366x768", moonsAt(1000 * year), true);
    for (const char* example : {"saturn", "flag", "stage"})
        measure(example, loadExample(example));
    measure("100,000 particles", crowd());
    measureTable();
}
