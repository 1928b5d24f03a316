#include "tests/ui/user.h"

#include "core/base/dates.h"
#include "core/base/random.h"

#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>

#include <set>

using namespace orrery;

TEST_CASE("The first start moves today's solar system, and offers a gallery with pictures") {

    User user;
    user.window.greet();
    auto& gallery = user.find<QListWidget>("examples", &user.dialog());
    user.settle();
    CHECK(user.document.playback().isPlaying());
    CHECK(user.now().scenario->dateAt(user.now().time) == Approx(today()).margin(2 * year));
    REQUIRE(gallery.count() == std::ssize(examples()));
    for (const QListWidget* list : user.dialog().findChildren<QListWidget*>())
        for (int row = 0; row < list->count(); ++row)
            CHECK(!list->item(row)->icon().pixmap(32).isNull());
    QTest::keyClicks(&gallery, "Flag");
    user.answer();
    CHECK(user.document.settings().isCloth());
    CHECK(!user.window.findChild<QDockWidget*>("catalogDock")->isVisible());
}

TEST_CASE("A dock that a cloth hid is back for the planets after a restart") {
    User("flag").window.close();
    const User user("solar-system");
    CHECK(user.window.findChild<QDockWidget*>("forcesDock")->toggleViewAction()->isChecked());
    QSettings().remove("window");
}

TEST_CASE("Quitting with only the view shown keeps the docks") {
    {
        User presenter;
        presenter.press("F11");
        presenter.window.close();
    }
    const User user;
    CHECK(user.window.findChild<QDockWidget*>("bodiesDock")->isVisible());
    CHECK(!user.window.isFullScreen());
    QSettings().remove("window");
}

TEST_CASE("The window fits a small screen, and every control has a name") {
    User user(GENERATE("solar-system", "flag"));
    CHECK(user.window.minimumSizeHint().width() <= 1366);
    CHECK(user.window.minimumSizeHint().height() <= 700);
    for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
        if (!widget->inherits("QComboBox") && !widget->inherits("QSlider") && !widget->inherits("QTableView") &&
            !(widget->inherits("QLineEdit") && !widget->parent()->inherits("QSpinBox") &&
              !widget->parent()->inherits("QComboBox")))
            continue;
        INFO(widget->metaObject()->className() << ' ' << widget->objectName().toStdString());
        CHECK(!widget->accessibleName().isEmpty());
    }
    std::set<QKeySequence> taken;
    for (const QAction* action : user.window.findChildren<QAction*>())
        for (const QKeySequence& keys : action->shortcuts()) {
            INFO(keys.toString().toStdString());
            CHECK(taken.insert(keys).second);
        }
}

TEST_CASE("Each workspace gives its tool most of the window, and any dock can have all of it") {
    User user("solar-system");
    const auto shareOf = [&](const QWidget& part) {
        return part.isVisible() ? 1.0 * part.width() * part.height() / (user.window.width() * user.window.height()) : 0;
    };
    user.photograph("explore");
    for (const auto& [keys, tool] : {std::pair<const char*, QWidget*>{"Alt+2", &user.table()},
                                     {"Alt+3", &user.window.lab()},
                                     {"Alt+1", &user.view},
                                     {"Alt+2", &user.table()}}) {
        user.press(keys);
        User::waitFor([&, widget = tool] { return shareOf(*widget) > 0.5; });
        CHECK(shareOf(user.view) > 0.08);
        CHECK((user.window.width() <= 1366 && user.window.height() <= 768));
    }
    user.press("Ctrl+3");
    user.settle();
    const QSize usual = user.window.plots().size();
    QTest::mouseDClick(user.find<QDockWidget>("plotsDock").titleBarWidget(), Qt::LeftButton);
    User::waitFor([&] { return shareOf(user.window.plots()) > 0.75; });
    user.press("Ctrl+Shift+M");
    User::waitFor([&] { return user.window.plots().size() == usual && user.view.isVisible(); });
}

TEST_CASE("A dialog has room for all of its help") {
    User user("figure-eight");
    user.press("Ctrl+G");
    const QLabel& help = *user.dialog().findChild<QLabel*>();
    CHECK(help.height() >= help.heightForWidth(help.width()));
    User::type(*user.dialog().findChild<QLineEdit*>(), "2001-01-01"); // it is refused, at some length
    user.photograph("go-to");
    CHECK(help.height() >= help.heightForWidth(help.width()));
}

TEST_CASE("The program opens where there is no OpenGL") {
    const QTemporaryDir folder;
    QProcess program;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_XCB_GL_INTEGRATION", "none");
    program.setProcessEnvironment(environment);
    program.start(QCoreApplication::applicationDirPath() + "/orrery",
                  {"saturn", "--picture", folder.filePath("view.png")});
    REQUIRE(program.waitForFinished(120'000));
    CHECK((program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0));
    const QImage image(folder.filePath("view.png"));
    CHECK(qGray(image.pixel(image.rect().center())) > 60);
}

TEST_CASE("A storm of random actions leaves a scenario that undoes to where it began") {
    const int seed = GENERATE(1, 2, 3);
    const std::vector<std::string> sources{"solar-system", "figure-eight", "hanging-chain", "shapes",
                                           "trappist-1",   "flag",         "hohmann",       "lagrange-points"};
    const QStringList actions =
        QString(
            "play step reverse faster slower reset addBody duplicate delete deselect copy fit closeIn follow pointer "
            "pin "
            "cut nextLabels voxels compare cancel view.top_down view.enlarged view.compressed view.orbits view.forces "
            "view.frame.rotating view.frame.inertial view.stereo.anaglyph view.stereo.none stage.enabled show-labDock "
            "show-plotsDock show-forcesDock show-missionDock addMoon addSpacecraft addComet burn standOn view.ellipse "
            "view.areas view.ruler view.prediction view.lagrange_points view.potential view.zero_velocity "
            "view.hill_spheres nextStep previousStep startStopwatch workspace-explore workspace-edit workspace-compare "
            "maximise addPlot closePlot holdCurves fillDown clearCells cutCells copyBodies")
            .split(' ');
    const QStringList texts{"0", "1", "2.5", "-1", "1e-3", "1e30", "x", "*2", "+1"};
    Random random(seed);
    const auto below = [&](qsizetype count) { return static_cast<int>(random.uniform() * static_cast<double>(count)); };
    User user;
    std::string opened = sources[seed];
    user.open(qs(opened));
    const auto anywhere = [&] {
        return user.now().state.size() > 0 && below(2) == 0
                   ? user.camera()
                         .project(user.view.director().layout().position(below(user.now().state.size())))
                         .value_or(QPointF())
                   : QPointF(below(user.view.width()), below(user.view.height()));
    };

    for (int turn = 0; turn < 300; ++turn) {
        const int kind = below(40);
        QAbstractItemModel& cells = *user.window.findChild<QTableView*>("bodies")->model(); // a lesson hides it
        const auto button = std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}[below(4)];
        if (kind == 0) {
            opened = sources[below(std::ssize(sources))];
            user.document.open(loadExample(opened));
        } else if (kind < 5) {
            user.document.undoStack().undo();
        } else if (kind < 7) {
            user.document.undoStack().redo();
        } else if (kind < 13) {
            user.drag(anywhere(), anywhere(), button);
            QTest::qWait(below(20));
            user.letGo(button);
        } else if (kind < 18 && cells.rowCount() > 0 && !user.document.settings().isCloth()) {
            cells.setData(cells.index(below(cells.rowCount()), below(cells.columnCount())), texts[below(texts.size())]);
        } else if (auto* action = user.window.findChild<QAction*>(actions[below(actions.size())]);
                   action->isVisible()) {
            action->trigger();
        }
        QTest::qWait(below(3));
        while (auto* open = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            open->reject();
    }
    user.document.jobs().cancelAll();
    user.document.playback().setPlaying(false);
    user.document.undoStack().setIndex(0);
    user.document.reset();
    user.settle();
    CHECK(sameBits(user.now().state, endOf(loadExample(opened), 0).state));
    user.document.playback().setPlaying(true); // and it closes in mid-run
}
