#include "tests/ui/user.h"

#include "core/base/dates.h"
#include "core/orbits/kepler.h"

using namespace orrery;

namespace {

void enter(User& user, const char* key, const QString& text) {
    user.unfold(key);
    User::type(user.field(key), text);
    user.settle();
}

Motion selectedAbout(User& user, const std::string& host) {
    return user.now().state[user.document.selection().row()] - motionOf(user.now(), host);
}

} // namespace

TEST_CASE("A body that is given a new parent gets the distance, axis or period that is typed") {
    User user("solar-system");
    user.press("Ctrl+B");
    user.settle();
    enter(user, "mass", "0");
    auto& parent = user.find<QComboBox>("parent");
    parent.setCurrentText("Earth");
    emit parent.activated(parent.currentIndex());
    user.settle();

    const double mu = user.now().scenario->gm(user.rowOf("Earth"));
    switch (GENERATE(0, 1, 2)) {
    case 0:
        enter(user, "distance", "50000 km");
        CHECK(selectedAbout(user, "Earth").position.norm() == Approx(50'000));
        break;
    case 1:
        enter(user, "a", "384400 km");
        CHECK(orbitOf(selectedAbout(user, "Earth"), mu).a.value() == Approx(384'400));
        break;
    default:
        enter(user, "P", "86164.09 s");
        CHECK(selectedAbout(user, "Earth").position.norm() == Approx(42'164.17).epsilon(1e-5));
    }
}

TEST_CASE("The angles of a circular orbit stay as they are typed") {
    Scenario scenario = dimensionless();
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 0, "star", {.a = 1});
    scenario.view.selected = "planet";
    User user;
    user.open(scenario);
    const std::vector<std::pair<const char*, int>> angles{{"node", 40}, {"peri", 70}, {"M", 25}, {"i", 30}};
    for (const auto& [key, value] : angles)
        enter(user, key, QString::number(value));
    for (const auto& [key, value] : angles)
        CHECK(user.field(key).text().section(' ', 0, 0).remove(u'°').toDouble() == Approx(value));
    CHECK(motionOf(user.now(), "planet")
              .position.isApprox(motionOn({.a = 1, .i = 30, .node = 40, .peri = 70, .meanAnomaly = 25}, 1).position,
                                 1e-7));
}

TEST_CASE("Ctrl+Z in a field undoes the edit that was made there") {
    User user("solar-system");
    const double mass = user.body("Earth").mass;
    user.field("mass").setFocus();
    enter(user, "mass", "2 Mearth");
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.body("Earth").mass == mass);
    User::waitFor([&] { return user.field("mass").text().startsWith("5.97"); });
}

TEST_CASE("A wrong unit is answered with units of the right kind") {
    User user("solar-system");
    enter(user, "mass", "3 stone");
    CHECK_THAT(user.find<QLabel>("problem").text().toStdString(), mentions("kg") && !mentions("km"));
}

TEST_CASE("A moon, a spacecraft and a comet start on orbits that last") {
    User user("solar-system");
    const auto [keys, host, least, most] = GENERATE(table<const char*, std::string, double, double>(
        {{"Ctrl+Alt+M", "Earth", 2e4, 5e5}, {"Ctrl+Alt+B", "Earth", 6500, 7000}, {"Ctrl+Alt+C", "Sun", 1e7, 3e9}}));
    user.press(keys);
    user.settle();
    REQUIRE(user.now().state.size() == 12);
    user.goTo("3 d");
    CHECK(selectedAbout(user, host).position.norm() > least);
    CHECK(selectedAbout(user, host).position.norm() < most);
}

TEST_CASE("The elements view copies elements") {
    User user("solar-system");
    User::choose(user.find<QComboBox>("tableKind"), "Elements");
    user.clickCell(3, 0);
    user.press("Shift+Space");
    user.press("Ctrl+C");
    const QStringList lines = QApplication::clipboard()->text().split(u'\n');
    const qsizetype period = lines.at(0).split(u'\t').indexOf("P (d)");
    CHECK(lines.at(1).split(u'\t').value(period).toDouble() == Approx(365.25).margin(0.6));
}

TEST_CASE("Dates are shown and typed in UTC") {
    User user("solar-system");
    user.press("Ctrl+U");
    const auto restore = qScopeGuard([] { setShowsUtc(false); });
    user.goTo("2000-03-01 00:00");
    // 32 leap seconds, and 32.184 s from atomic to terrestrial time.
    CHECK(user.now().scenario->dateAt(user.now().time) - dateFromCalendar(2000, 3, 1) == Approx(64.184).margin(0.01));
    User::waitFor([&] { return user.find<QLabel>("date").text() == "2000-03-01 00:00 UTC"; });
    user.goTo("2000-03-01 00:00 TDB");
    User::waitFor([&] { return user.find<QLabel>("date").text() == "2000-02-29 23:58 UTC"; });
}
