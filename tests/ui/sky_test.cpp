#include "tests/ui/teacher.h"

#include "core/sky/orientation.h"
#include "core/sky/stars.h"
#include "core/sky/time_scales.h"
#include "ui/docks/porkchop_view.h"

#include <QCheckBox>

using namespace orrery;

namespace {

Vec3 starNamed(const char* name) {
    return std::ranges::find(brightStars(), name, &Star::properName)->direction;
}

QString utcNow(User& user) {
    return qs(formatSkyTime(user.now().time, user.document.settings()));
}

QColor colourAt(User& user, double across, double down) {
    const QImage picture = user.picture();
    return picture.pixelColor(static_cast<int>(across * picture.width()), static_cast<int>(down * picture.height()));
}

void standAt(User& user, const QString& place) {
    user.press("Shift+U");
    user.find<QComboBox>("place", &user.dialog()).setEditText(place);
    user.answer();
    user.settle();
}

void findNext(User& user, const QString& kind, const QString& body, bool here) {
    user.press("Ctrl+F");
    User::choose(user.find<QComboBox>("kind", &user.dialog()), kind);
    User::choose(user.find<QComboBox>("body", &user.dialog()), body);
    if (auto& box = user.find<QCheckBox>("here", &user.dialog()); box.isChecked() != here)
        box.click();
    user.photograph("find-" + kind);
    user.answer();
    user.settle();
}

} // namespace

TEST_CASE("Orion stands in the south on a winter's night in Paris, and the day hides it") {
    User user("solar-system");
    user.goTo("2000-01-15T22:00");
    standAt(user, "Paris");
    user.press("Shift+E");
    user.window.findChild<QAction*>("view.grid.equatorial")->trigger();
    const Scene night = user.view.scene();
    CHECK(night.captions.join(' ').contains("From Paris"));
    const auto pixelOf = [&](const char* name) {
        return night.camera.project(night.camera.eye() + 1e9 * starNamed(name)).value();
    };
    CHECK(std::abs(pixelOf("Betelgeuse").x() - user.view.width() / 2.0) < 30);
    CHECK((pixelOf("Rigel").x() > pixelOf("Betelgeuse").x() && pixelOf("Rigel").y() > pixelOf("Betelgeuse").y()));
    for (const char* text : {"Orion", "Sirius", "South", "6h"})
        CHECK(std::ranges::count(night.annotations, text, &Annotation::text) == 1);
    const QColor betelgeuse = user.picture().pixelColor((pixelOf("Betelgeuse") - QPointF(0.5, 0.5)).toPoint());
    CHECK(betelgeuse.red() > betelgeuse.blue() + 60);
    user.moveTo(pixelOf("Sirius"));
    CHECK(user.view.scene().captions.join(' ').contains("RA 6h 45m, Dec −16° 43′"));
    user.photograph("paris-night");

    user.goTo("2000-01-15T12:00");
    CHECK(user.view.scene().stars.empty());
    CHECK(colourAt(user, 0.1, 0.3).blue() > 110);
    user.photograph("paris-day");
    user.press("Shift+Y");
    CHECK(user.view.scene().stars.size() > 1000);
    user.press("Shift+Y");
    findNext(user, "Setting", "Sun", false);
    CHECK(utcNow(user).startsWith("2000-01-15T16:2"));
    user.photograph("paris-sunset");
}

TEST_CASE("The retrograde loop of Mars is taught") {
    Teacher teacher("Retrograde Mars");
    REQUIRE(teacher.document.playback().isPlaying());
    teacher.press("Ctrl+0");
    teacher.press("Space");
    std::vector<double> across;
    for (const char* date : {"2026-10-15", "2027-01-10", "2027-04-01", "2027-06-15"}) {
        teacher.goTo(date);
        CHECK(QRectF(teacher.view.rect()).contains(teacher.pixelOf("Mars")));
        across.push_back(teacher.pixelOf("Mars").x());
    }
    CHECK((across[1] < across[0] && across[2] > across[1] && across[3] < across[2]));
    teacher.next();
    User::waitFor([&] { return teacher.notes().contains("2027-04-01"); });
    CHECK(std::abs(teacher.pixelOfNote("2027-04-01").x() - teacher.pixelOfNote("2027-01-01").x()) > 150);
    teacher.next();
    teacher.press("Ctrl+0");
    teacher.press("Space");
    teacher.goTo("2027-02-19");
    teacher.next();
    teacher.watchUntil(300 * day);
    teacher.next();
    findNext(teacher, "Opposition", "Mars", false);
    CHECK(utcNow(teacher).startsWith("2029-03-25"));
    teacher.picture();
    teacher.done();
}

TEST_CASE("The eclipse at Luxor is taught") {
    Teacher teacher("Eclipse at Luxor");
    CHECK(colourAt(teacher, 0.1, 0.3).blue() > 110);
    teacher.next();
    teacher.press("Ctrl+0");
    teacher.press("Space");
    const auto overlap = [&](const char* date) {
        teacher.goTo(date);
        const Scene scene = teacher.view.scene();
        REQUIRE(scene.globes.size() == 2);
        const auto toward = [&](int k) { return Vec3(scene.globes[k].centre - scene.camera.eye()); };
        return scene.globes[0].radius / toward(0).norm() + scene.globes[1].radius / toward(1).norm() >
               angleBetween(toward(0), toward(1));
    };
    CHECK_FALSE(overlap("2027-08-02T08:40:10Z"));
    CHECK(overlap("2027-08-02T08:40:25Z"));
    teacher.goTo("2027-08-02T09:30Z");
    teacher.picture();
    teacher.next();
    CHECK(colourAt(teacher, 0.1, 0.3).blue() < 50);
    for (const char* planet : {"Venus", "Mercury", "Jupiter"})
        CHECK(QRectF(teacher.view.rect()).contains(teacher.pixelOf(planet)));
    teacher.next();
    teacher.press("Ctrl+0");
    teacher.press("Space");
    teacher.goTo("2027-08-02T10:05Z");
    User::waitFor([&] { return teacher.notes().contains("Total eclipse"); });
    CHECK(teacher.notes().contains("10:00 UTC"));
    teacher.picture();
    teacher.next();
    standAt(teacher, "Paris");
    findNext(teacher, "Solar eclipse", "None", true);
    CHECK(utcNow(teacher).startsWith("2027-08-02T09:0"));
    teacher.picture();
    teacher.done();
    findNext(teacher, "Solar eclipse", "None", false); // the dialog remembers its last question
    CHECK(utcNow(teacher).startsWith("2027-08-02T10:06:4"));
}

TEST_CASE("A launch window to Mars is taught") {
    Teacher teacher("Launch window");
    teacher.next();
    auto& map = teacher.find<PorkchopView>("porkchop");
    User::waitFor([&] { return map.map() && teacher.document.jobs().running().empty(); });
    const auto [column, row] = map.cell();
    CHECK(map.map()->c3(row, column) == Approx(9).margin(0.2));
    const QString cheapest = teacher.find<QLabel>("transferReadout").text();
    CHECK(cheapest.contains("2028-1"));
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixelOf({column + 18, row}).toPoint());
    CHECK(map.map()->c3(map.cell().flight, map.cell().departure) > 15);
    CHECK(teacher.find<QLabel>("transferReadout").text() != cheapest);
    teacher.next();

    QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixelOf({column, row}).toPoint());
    const Index clicked = map.cell().flight;
    teacher.press("Down");
    CHECK(map.cell().flight == clicked - 1);
    const auto fly = [&](double afterArrival) {
        User::waitFor([&] { return map.map() && teacher.find<QAbstractButton>("fly").isEnabled(); });
        const double arrival = map.map()->departures[map.cell().departure] + map.map()->flights[map.cell().flight];
        teacher.find<QAbstractButton>("fly").click();
        User::waitFor([&] { return teacher.rowOf("Craft") >= 0 && teacher.document.playback().isPlaying(); });
        teacher.press("Ctrl+0");
        teacher.press("Space");
        teacher.goTo(QString::number(arrival - 100 * day, 'f'));
        User::waitFor([&] { return teacher.find<QLabel>("outlook").text().contains("Arrival at Mars"); });
        teacher.photograph("on-the-way");
        teacher.goTo(QString::number(arrival + afterArrival, 'f'));
        return (motionOf(teacher.now(), "Craft") - motionOf(teacher.now(), "Mars")).position.norm();
    };
    CHECK(fly(0) == Approx(3 * 3396.19).margin(5));
    teacher.next();
    teacher.press("Ctrl+Z");
    teacher.settle();
    CHECK(teacher.rowOf("Craft") < 0);
    teacher.find<QCheckBox>("transfer.capture").click();
    teacher.done();
    CHECK(fly(day) == Approx(3 * 3396.19).margin(10));
}
