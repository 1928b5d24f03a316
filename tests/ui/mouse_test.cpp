#include "tests/ui/user.h"

#include "core/base/dates.h"
#include "ui/viewport/mouse_tools.h"

using namespace orrery;

namespace {

Index brokenLinks(const Snapshot& snapshot) {
    return std::ranges::count_if(snapshot.cloth->broken, [](auto broken) { return broken != 0; });
}

} // namespace

TEST_CASE("The camera turns, pans and zooms, with every kind of graphics") {
    User user("solar-system", GENERATE(Graphics::card, Graphics::softwareOpenGl, Graphics::painter));
    const ViewSettings before = user.document.view();
    const QPointF sun = user.pixelOf("Sun");
    user.drag({50, 50}, {110, 80}, Qt::RightButton);
    user.letGo(Qt::RightButton);
    CHECK(QLineF(user.pixelOf("Sun"), sun + QPointF(60, 30)).length() < 1);

    user.drag({50, 50}, {150, 50});
    user.letGo();
    CHECK(user.document.view().azimuth == Approx(before.azimuth - 30));
    user.press("Up");
    CHECK(user.document.view().elevation == Approx(before.elevation + 5));
    QWheelEvent wheel({50, 50}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&user.view, &wheel);
    CHECK(user.document.view().distance < 0.9 * before.distance);

    user.press("0");
    CHECK(user.view.rect().contains(user.pixelOf("Neptune").toPoint()));
    user.click(user.pixelOf("Neptune"));
    user.press("F");
    user.goTo("40 yr");
    CHECK(QLineF(user.pixelOf("Neptune"), QRectF(user.view.rect()).center()).length() < 0.01);

    const Vec3 eye = user.camera().eye();
    user.withFile(user.folder.filePath("view.json"), [&] { user.press("Ctrl+Alt+S"); });
    user.open(user.folder.filePath("view.json"));
    CHECK(user.camera().eye().isApprox(eye));
}

TEST_CASE("M switches what is named and picked") {
    User user("solar-system-moons");
    const auto picks = [&](const char* name) {
        user.click({3, 3});
        return user.view.mouseTools().pick(user.pixelOf(name)) == user.rowOf(name);
    };
    CHECK((picks("Jupiter") && picks("Callisto")));
    user.press("M");
    CHECK((picks("Jupiter") && !picks("Callisto")));
    user.press("M");
    CHECK((!picks("Jupiter") && picks("Callisto")));
}

TEST_CASE("A right click creates a body on a circular orbit, whose arrow can be dragged") {
    User user("solar-system");
    user.click(user.camera().project({-4e8, -2e8, 0}).value(), Qt::RightButton);
    User::type(user.find<QLineEdit>("name", &user.dialog()), "Vulcan");
    user.settle();
    const auto orbit = [&] {
        return orbitOf(motionOf(user.now(), "Vulcan") - motionOf(user.now(), "Sun"), user.now().scenario->gm(0));
    };
    REQUIRE(user.rowOf("Vulcan") >= 0);
    CHECK(motionOf(user.now(), "Vulcan").position.isApprox(Vec3(-4e8, -2e8, 0), 1e-9));
    CHECK(orbit().e < 0.01);

    Director& director = user.view.director();
    const Draft handle = director.handle(user.camera()).value();
    const Vec3 tip = director.arrowTip(handle), shorter = handle.motion.position + 0.7 * (tip - handle.motion.position);
    user.drag(user.camera().project(tip).value(), user.camera().project(shorter).value());
    user.settle();
    const std::vector<Vec3> path = director.draft.value().path;
    user.letGo();
    user.settle();
    CHECK(orbit().e == Approx(1 - 0.7 * 0.7).margin(0.02));
    REQUIRE(path.size() > 20);
    const double nearest = std::ranges::min(path, {}, [](const Vec3& point) { return point.norm(); }).norm();
    CHECK(nearest == Approx(orbit().a.value() * (1 - orbit().e)).epsilon(0.02));

    user.press("Ctrl+Z");
    user.settle();
    CHECK(orbit().e < 0.01);
}

TEST_CASE("A dragged body follows the mouse, and undo puts it back") {
    User user("solar-system");
    const State before = user.now().state;
    const QPointF to = user.pixelOf("Mars") + QPointF(70, 25);
    user.drag(user.pixelOf("Mars"), to);
    user.letGo();
    user.settle();
    CHECK(QLineF(user.pixelOf("Mars"), to).length() < 0.5);
    user.press("Ctrl+Z");
    user.settle();
    CHECK(sameBits(user.now().state, before));
}

TEST_CASE("The pointer pulls with the mass that is set, and the plot marks when") {
    Scenario scenario = dimensionless({"leapfrog", 0.01});
    addBody(scenario, "probe", 1);
    scenario.view = {.speed = 2, .distance = 300, .topDown = true, .plot = "energy"};
    User user;
    user.open(scenario);
    user.press("Ctrl+3");
    user.press("Shift+G");
    User::type(user.field("pointerMass"), "20");
    const QPointF pointer = user.camera().project({100, 0, 0}).value();
    user.click(pointer, Qt::MiddleButton);
    User::waitFor([&] { return user.now().time > 1; });
    user.click(pointer, Qt::MiddleButton);
    user.press("Space");
    user.settle();

    CHECK(user.now().report.warning.empty());
    const ChartData& plot = user.window.plots().chart().data();
    User::waitFor([&] { return !plot.bands.empty(); });
    CHECK(user.now().state[0].velocity.x() == Approx(20 / 1e4 * (plot.bands[0].to - plot.bands[0].from)).epsilon(0.03));
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.now().state[0].velocity.x() == 0);
}

TEST_CASE("Planets are added by name, and a belt is generated") {
    User user;
    user.press("Ctrl+Alt+P");
    User::type(*user.dialog().findChild<QLineEdit*>(), "sun, Terre, jupiter");
    user.settle();
    user.dismissNotes();
    CHECK(user.now().state.size() == 3);
    user.press("Ctrl+Shift+G");
    User::type(user.find<QLineEdit>("count", &user.dialog()), "2500");
    user.settle();
    user.dismissNotes(); // which fails, with the reason, if the dialog is still open
    User::waitFor([&] { return user.now().state.size() > 3; });
    CHECK(user.now().state.size() == 2503);
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.now().state.size() == 3);
}

TEST_CASE("Cancel stops a generator, and nothing is added") {
    User user;
    user.press("Ctrl+Shift+G");
    User::type(user.find<QLineEdit>("count", &user.dialog()), "5000000");
    REQUIRE(!user.document.jobs().running().empty());
    user.window.findChild<QAction*>("cancel")->trigger();
    user.settle();
    CHECK(user.now().state.size() == 0);
    CHECK(user.document.undoStack().count() == 0);
}

TEST_CASE("A cluster that is generated with the dialog's own figures moves, and keeps its energy") {
    User user;
    user.press("Ctrl+Shift+G");
    user.answer();
    user.settle();
    REQUIRE(user.now().state.size() == 2000);
    const State start = user.now().state;
    user.goTo("100 d");
    CHECK(user.now().report.method == "leapfrog");
    CHECK(largestGap(user.now().state.position, start.position) > 0.5);
    CHECK(std::abs(user.now().diagnostics.energyError) < 1e-4);
}

TEST_CASE("The flag is grabbed and torn, and undo mends it") {
    User user("flag");
    User::type(user.field("wind_speed"), "0");
    User::type(user.field("cloth.tear_force"), "15");
    user.settle();
    const QPointF grip = user.pixelOf(20 * 50 + 40);
    user.drag(grip, grip + QPointF(260, 0));
    User::waitFor([&] { return brokenLinks(user.now()) > 3; });
    user.letGo();
    user.press("Space");
    user.settle();
    CHECK(std::ssize(user.now().cloth->triangles) < 2 * 49 * 39);
    user.press("Ctrl+Z");
    user.settle();
    CHECK(brokenLinks(user.now()) == 0);
}

TEST_CASE("The flag is cut, pinned, restiffened and exported") {
    User user("flag");
    user.click(user.pixelOf(49), Qt::RightButton);
    user.settle();
    const Vec3 corner = user.now().state[49].position;
    user.press("X");
    user.drag((user.pixelOf(24) + user.pixelOf(25)) / 2 - QPointF(0, 20),
              (user.pixelOf(39 * 50 + 24) + user.pixelOf(39 * 50 + 25)) / 2 + QPointF(0, 20));
    user.letGo();
    user.settle();
    CHECK(brokenLinks(user.now()) >= 40);

    const double stiffness = user.document.settings().cloth().stiffness;
    QTest::keyClick(&user.find<QWidget>("cloth.stiffness.slider"), Qt::Key_PageUp);
    CHECK(user.document.settings().cloth().stiffness > stiffness);
    user.goTo("1 s");
    CHECK(user.now().state[49].position == corner);
    CHECK((user.now().state[39 * 50 + 27] - user.now().state[39 * 50 + 22]).position.norm() > 0.3);

    user.withFile(user.folder.filePath("flag.obj"), [&] { user.press("Ctrl+Shift+O"); });
    CHECK(qs(readFile(user.folder.filePath("flag.obj").toStdString())).count("\nf ") ==
          std::ssize(user.now().cloth->triangles));
}

TEST_CASE("Arrow keys turn the selected mesh, and voxels report their volume") {
    User user("shapes");
    user.press("Right");
    user.settle();
    CHECK(user.body("Cube").figure().meridian == 10);
    user.press("Shift+V");
    user.picture();
    user.picture();
    CHECK(user.view.scene().captions.filter("Cube: voxel volume").size() == 1);
}
