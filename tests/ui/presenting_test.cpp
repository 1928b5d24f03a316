#include "tests/ui/user.h"

#include "core/base/dates.h"
#include "core/orbits/kepler.h"
#include "ui/docks/plot_panel.h"
#include "ui/window/recording.h"

#include <QDir>
#include <QProcess>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSlider>
#include <QTextBrowser>

using namespace orrery;

namespace {

bool isRecording(User& user) {
    return user.window.findChild<QProgressDialog*>("recorder") != nullptr;
}

} // namespace

TEST_CASE("The view takes most of the window, and F11 leaves it the keyboard") {
    User user("solar-system");
    CHECK(2 * user.view.width() * user.view.height() > user.window.width() * user.window.height());
    user.table().setFocus();
    user.press("F11");
    CHECK(user.window.focusWidget() == &user.view);
}

TEST_CASE("The projector mode has larger type and thicker lines") {
    User user("kepler-laws");
    const auto width = [&] { return user.view.scene().lines.at(0).width; };
    const double before = width(), type = user.view.font().pointSizeF();
    user.press("Shift+F11");
    CHECK(width() > 2 * before);
    CHECK(user.view.font().pointSizeF() > 1.5 * type);
    user.photograph("projector");
    user.press("Shift+F11");
    CHECK(width() == before);
}

TEST_CASE("The slider sets the speed") {
    User user("figure-eight");
    QTest::keyClick(&user.find<QSlider>("speed-slider"), Qt::Key_End);
    CHECK(user.document.view().speed == Approx(1e4));
}

TEST_CASE("The manual opens under Help") {
    User user;
    user.press("Ctrl+F1");
    CHECK(user.find<QTextBrowser>("page").toPlainText().startsWith("Tutorial"));
    int pictures = 0;
    for (const QFileInfo& page : QDir(":/manual").entryInfoList({"*.md"})) {
        QFile file(page.filePath());
        REQUIRE(file.open(QIODevice::ReadOnly));
        for (const auto& link :
             QRegularExpression(R"(\]\((images/[^)]+)\))").globalMatch(QString::fromUtf8(file.readAll()))) {
            CAPTURE(link.captured(1).toStdString());
            CHECK(!QImage(":/manual/" + link.captured(1)).isNull());
            ++pictures;
        }
    }
    CHECK(pictures > 0);
}

TEST_CASE("The eclipse of 21 June 2001 is found, and seen from the Earth") {
    User user("solar-system");
    user.goTo("2001-01-10");
    user.press("Ctrl+F");
    user.answer();
    user.settle();
    // Greatest at 12:04:46 TT, at 11.3 S and 2.7 E (Espenak and Meeus, Five Millennium Canon of Solar Eclipses).
    const double greatest = dateFromCalendar(2001, 6, 21) + 12 * 3600 + 4 * 60 + 46;
    CHECK(user.now().scenario->dateAt(user.now().time) == Approx(greatest).margin(120));
    CHECK(user.document.view().latitude == Approx(-11.3).margin(0.5));
    CHECK(user.document.view().longitude == Approx(2.7).margin(1));
    const QImage sky = user.picture();
    CHECK(qGray(sky.pixel(sky.rect().center())) < 60);
    user.photograph("eclipse");
}

TEST_CASE("The resonance example opens on its resonant angle, which circles and then stops") {
    User user("resonance");
    user.goTo("2500");
    const ChartData& plot = user.window.plots().chart().data();
    User::waitFor([&] { return plot.curves.size() == 2 && plot.curves[1].x.back() == 2500; });
    const QList<double>& angle = plot.curves[1].y;
    const auto early = std::ranges::minmax(angle.first(angle.size() / 5)),
               late = std::ranges::minmax(angle.last(angle.size() / 10));
    CHECK(early.max - early.min > 300);
    CHECK(late.max - late.min < 90);
    CHECK(QRectF(user.view.rect()).contains(user.pixelOf("Outer")));
}

TEST_CASE("The trail of a grain that light pushes is the circle that it went round") {
    User user("dust");
    user.goTo("600");
    std::size_t points = 0;
    for (const Line& line : user.view.scene().lines) {
        if (!line.fades)
            continue;
        const auto [nearest, farthest] =
            std::ranges::minmax(line.points, {}, [](const Vec3& point) { return point.norm(); });
        CHECK(nearest.norm() == Approx(farthest.norm()).epsilon(0.02));
        points += line.points.size();
    }
    CHECK(points > 200);
}

TEST_CASE("The trail of a craft that has left its parent runs where it flew") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 1e-4, "star", {.a = 1});
    addSatellite(scenario, "craft", 0, "planet", {.q = 0.002, .e = 1.5});
    scenario.view = {.speed = 1, .distance = 5, .trailOrbits = 0.5, .selected = "craft"};
    User user;
    user.open(scenario);
    user.goTo("8");
    const Orbit orbit = orbitOf(motionOf(user.now(), "craft") - motionOf(user.now(), "star"), 1);
    const Scene scene = user.view.scene();
    const auto trail =
        std::ranges::find_if(scene.lines, [](const Line& line) { return line.fades && line.colour.w() == 1; });
    REQUIRE(trail != scene.lines.end());
    REQUIRE(trail->points.size() > 30);
    for (const Vec3& point : trail->points) // the polar equation of its conic about the star
        CHECK(point.norm() + orbit.e * point.dot(orbitFrame(orbit).col(0)) ==
              Approx(*orbit.q * (1 + orbit.e)).epsilon(0.02));
}

TEST_CASE("Frames are recorded at a fixed interval, at any size") {
    User user("figure-eight");
    recordFrames(user.document, user.view, user.folder.filePath("frame"), {{333, 222}, 0.25, 3});
    User::waitFor([&] { return !isRecording(user); });
    CHECK(user.now().time == 0.5);
    const QImage first(user.folder.filePath("frame0000.png")), last(user.folder.filePath("frame0002.png"));
    CHECK(last.size() == QSize(333, 222));
    CHECK(first != last);
    CHECK_THROWS_WITH(recordFrames(user.document, user.view, user.folder.filePath("frame"), {{99, 99}, 1, 1}),
                      mentions("exists"));
}

TEST_CASE("A video has the frames that were asked for") {
    const QString path = GENERATE("film.mp4", "film.gif");
    User user("figure-eight");
    user.press("Ctrl+Shift+V");
    user.dialog();
    user.activate(); // or no field would see its focus leave
    for (const auto& [key, text] : {std::pair{"width", "320"}, {"height", "181"}, {"seconds", "0.4"}}) {
        QLineEdit& field = user.find<QLineEdit>(key, &user.dialog());
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    }
    user.withFile(user.folder.filePath(path), [&] { user.answer(); });
    User::waitFor([&] { return !isRecording(user); });

    QProcess probe;
    probe.start("ffprobe",
                QString("-v error -count_frames -show_entries stream=width,nb_read_frames -of csv=p=0").split(' ')
                    << user.folder.filePath(path));
    REQUIRE(probe.waitForFinished(120'000));
    CHECK(probe.readAll().trimmed().toStdString() == "320,12");
    if (path.endsWith(u".gif"))
        return;
    probe.start("ffprobe", QString("-v error -show_entries stream=color_space,color_range -of csv=p=0").split(' ')
                               << user.folder.filePath(path));
    REQUIRE(probe.waitForFinished(120'000));
    CHECK(probe.readAll().trimmed().toStdString() == "tv,bt709");
}

TEST_CASE("A video that is cancelled, or has no ffmpeg, leaves the old file") {
    User user("figure-eight");
    const QString path = user.folder.filePath("film.mp4");
    writeFile(path.toStdString(), "old");
    recordVideo(user.document, user.view, path, {{160, 90}, 0.01, 100'000});
    auto* progress = user.window.findChild<QProgressDialog*>("recorder");
    User::waitFor([&] { return progress->value() > 2; });
    QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
    User::waitFor([&] { return !isRecording(user); });

    const auto restore = qScopeGuard([programs = qgetenv("PATH")] { qputenv("PATH", programs); });
    qputenv("PATH", user.folder.path().toUtf8());
    CHECK_THROWS_WITH(recordVideo(user.document, user.view, path, {{160, 90}, 0.01, 1}), mentions("ffmpeg"));
    CHECK(textIn(path) == "old");
    CHECK(QDir(user.folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE("A body that an edit moved has no trail to its new place") {
    User user;
    user.open(parseScenario(rocksText(3)));
    user.goTo("200 d");
    user.clickCell(1, 0);
    User::type(user.field("a"), "3");
    user.goTo("260 d");
    for (const Line& line : user.view.scene().lines)
        for (std::size_t k = 1; line.fades && k < line.points.size(); ++k)
            REQUIRE(std::abs(line.points[k].norm() - line.points[k - 1].norm()) < 0.05);
    user.press("Ctrl+0");
    user.press("Shift+D");
    CHECK(user.view.scene().captions.value(0) == "260 d");
}

TEST_CASE("A parking orbit stays round when a burn takes the craft away") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    const BodyId planet = addSatellite(scenario, "planet", 1e-3, "star", {.a = 1}).id,
                 craft = addSatellite(scenario, "craft", 0, "planet", {.a = 0.005}).id;
    scenario.nbody().burns = {{"craft", 0.1, 0.4}};
    const Forecast path = forecast(scenario, craft, scenario.view);
    REQUIRE(std::isfinite(path.leavesAt));
    REQUIRE(path.centre == planet);
    for (const Forecast::Point& point : path.path)
        if (point.time <= 0.1)
            REQUIRE(point.position.norm() == Approx(0.005).epsilon(0.01));
}
