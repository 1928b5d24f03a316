#include "tests/ui/teacher.h"

#include "core/orbits/kepler.h"
#include "ui/window/timeline.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace orrery;

TEST_CASE("Kepler's laws are taught") {
    Teacher teacher("Kepler's laws");
    teacher.watchUntil(0.1);
    QTest::mouseClick(&teacher.view, Qt::LeftButton, {}, {5, 80}); // on empty sky
    CHECK(teacher.notes().filter(QRegularExpression("^To the foci.* = (4|3.99.|4.00.) au")).size() == 1);
    teacher.next();

    User::type(teacher.field("e"), "0.9");
    teacher.settle();
    CHECK(teacher.notes().contains("Periapsis 0.2 au"));
    teacher.press("Ctrl+Z");
    teacher.settle();
    CHECK(teacher.orbit("Comet", "Sun").e == Approx(0.7).margin(1e-3));
    teacher.next();

    teacher.watchUntil(0.2);
    CHECK(teacher.notes().count("1.12 au²") == 8); // pi a b / 8
    teacher.next();

    User::choose(teacher.find<QComboBox>("quantity"), "Area swept in unit time");
    teacher.watchUntil(0.5);
    const ChartData& plot = teacher.window.plots().chart().data();
    User::waitFor([&] { return plot.yLabel.startsWith("Area") && !plot.curves.empty(); });
    const auto [least, most] = std::ranges::minmax(plot.curves[0].y);
    CHECK(least == Approx(most).epsilon(1e-3));
    CHECK(teacher.window.plots().chart().canvas().shownValues().top() <= 0);
    teacher.next();

    teacher.press("W");
    teacher.goTo("1.8808 yr");
    User::waitFor([&] { return teacher.find<QLabel>("stopwatch").text() == "1.8808 yr"; });
    CHECK(QLineF(teacher.pixelOf("Mars"), teacher.pixelOfNote("Periapsis")).length() < 2);
    teacher.press("D");
    teacher.drag(teacher.pixelOfNote("Periapsis"), teacher.pixelOfNote("Apoapsis"));
    teacher.letGo();
    CHECK(teacher.notes().at(0).section(' ', 0, 0).toDouble() == Approx(2 * 1.5237).epsilon(0.002));
    teacher.next();

    User::waitFor([&] { return plot.style == ChartData::Style::scatter; });
    teacher.press("Shift+F11");
    teacher.photograph("third-law-projected");
    CHECK(plot.curves.at(0).x.size() == 6);
    CHECK(teacher.window.plots().chart().canvas().fittedSlope() == Approx(1).epsilon(0.002));
    teacher.done();
    CHECK(!teacher.find<QAbstractButton>("next").isEnabled());
}

TEST_CASE("Lagrange points are taught") {
    Teacher teacher("Lagrange points");
    teacher.watchUntil(1);
    teacher.next();
    const QPointF l1 = teacher.pixelOfNote("L1"), l4 = teacher.pixelOfNote("L4");
    CHECK(QLineF(teacher.pixelOf("B"), l1).length() < 1);
    teacher.next();
    CHECK(teacher.notes().contains("Effective potential"));
    teacher.next();

    teacher.goTo("60 d");
    CHECK(QLineF(teacher.pixelOfNote("L4"), l4).length() < 1);
    CHECK(QLineF(teacher.pixelOf("A"), l4).length() < 0.5 * QLineF(teacher.pixelOf("Earth"), l4).length());
    CHECK(QLineF(teacher.pixelOf("B"), l1).length() > 60);
    teacher.next();

    const auto jacobiConstant = [&] {
        return teacher.notes().filter("Jacobi constant").at(0).section(' ', -1).toDouble();
    };
    constexpr double atL1 = 3.1883;
    teacher.watchUntil(2);
    CHECK(jacobiConstant() == Approx(3.176).margin(1e-3));
    teacher.done();
    const QString speed = teacher.field("speed").text();
    User::type(teacher.field("speed"), QString::number(0.97 * speed.section(' ', 0, 0).toDouble()));
    teacher.settle();
    CHECK(jacobiConstant() > atL1);
}

TEST_CASE("A Hohmann transfer is taught") {
    Teacher teacher("Hohmann transfer");
    teacher.watchUntil(0.1);
    teacher.next();

    const Mission& mission = teacher.window.mission();
    const QPointF handle = teacher.pixelOfNote("Prograde");
    const QLineF arm = QLineF(teacher.pixelOfNote("Δv"), handle).unitVector();
    teacher.drag(handle, handle + 120 * (arm.p2() - arm.p1()));
    teacher.letGo();
    teacher.settle();
    CHECK(mission.burns().at(0).prograde > 0);
    CHECK(mission.forecast()->apoapsis > 15'000);
    User::type(teacher.field("burn.prograde"), "1.714 km/s");
    teacher.settle();
    CHECK(mission.forecast()->apoapsis == Approx(42'164).epsilon(1e-3));
    CHECK(mission.forecast()->approach.value().distance < 50);
    teacher.next();

    teacher.push("addBurn");
    User::type(teacher.field("burn.prograde"), "1.171");
    teacher.settle();
    CHECK_THAT(teacher.find<QLabel>("outlook").text().toStdString(), mentions("Total Δv: 2.885 km/s"));
    teacher.next();

    CHECK(std::ranges::count(teacher.find<Timeline>("timeline").marks(), Timeline::Mark::Kind::burn,
                             &Timeline::Mark::kind) == 2);
    teacher.press("F5");
    teacher.goTo("12 h");
    CHECK(teacher.orbit("Probe", "Earth").e < 1e-3);
    CHECK((motionOf(teacher.now(), "Probe") - motionOf(teacher.now(), "Station")).position.norm() < 100);
    teacher.done();
}

TEST_CASE("Why integrators differ is taught") {
    Teacher teacher("Why integrators differ");
    teacher.goTo("3 yr");
    CHECK(teacher.orbit("Earth", "Sun").a.value() > 1.3);
    teacher.next();

    User::choose(teacher.find<QComboBox>("integrator.method"), "Leapfrog");
    teacher.goTo("3 yr");
    CHECK(teacher.orbit("Earth", "Sun").a.value() == Approx(1).epsilon(1e-3));
    teacher.next();

    teacher.press("F6");
    teacher.settle();
    const std::vector<Curve>& curves = teacher.window.lab().chart().data().curves;
    REQUIRE(curves.size() == 3);
    CHECK((curves[0].y.back() > curves[1].y.back() && curves[1].y.back() > curves[2].y.back()));
    teacher.next();

    teacher.goTo("8.3 yr");
    CHECK(teacher.notes().count("Leapfrog") == 2); // beside its ghost, and in the key
    teacher.next();

    teacher.press("F7");
    teacher.settle();
    CHECK(curves.at(1).name.section(' ', -1).toDouble() == Approx(2).margin(0.25));
    teacher.done();
}

TEST_CASE("A teacher writes a lesson, and a class opens it") {
    const QTemporaryDir folder;
    {
        User teacher("figure-eight");
        teacher.press("Ctrl+9");
        teacher.push("editLesson");
        teacher.push("addStep");
        User::type(teacher.field("step.title"), "<b>Three</b> stars");
        teacher.press("Ctrl+0");
        teacher.press("V");
        teacher.push("addStep");
        teacher.photograph("lesson-editor");
        teacher.withFile(folder.filePath("mine.json"), [&] { teacher.press("Ctrl+S"); });
    }
    User pupil(folder.filePath("mine.json"));
    CHECK(pupil.find<QLabel>("stepTitle").text() == "<b>Three</b> stars");
    CHECK(pupil.find<QLabel>("stepTitle").textFormat() == Qt::PlainText);
    CHECK(!pupil.document.view().velocities);
    pupil.press("Ctrl+PgDown");
    CHECK(pupil.document.view().velocities);

    pupil.open("solar-system");
    CHECK(pupil.table().isVisible());
    CHECK(!pupil.window.findChild<QDockWidget*>("lessonDock")->isVisible());
}
