#include "tests/ui/user.h"

#include "core/services/web.h"
#include "tests/support/loopback_server.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTreeView>

using namespace orrery;

TEST_CASE("Jupiter and its four large moons are fetched, found, added and run") {
    std::atomic<int> status = 200;
    const LoopbackServer server([&, reply = textIn(sourceFile("tests/fixtures/api-bodies.json"))](const std::string&) {
        return LoopbackServer::Reply{status, reply};
    });
    ServiceSettings::store("apiUrl", server.url());
    User user;
    user.press("Ctrl+5");
    CHECK_THAT(user.find<QLabel>("origin").text().toStdString(), mentions("ships"));
    User::type(user.field("key"), "a-key");
    user.settle();
    CHECK_THAT(server.requests().at(0), mentions("Bearer a-key"));
    CHECK_THAT(user.find<QLabel>("origin").text().toStdString(), mentions("service's reply"));

    status = 503;
    QTest::mouseClick(&user.find<QAbstractButton>("fetch"), Qt::LeftButton);
    user.settle();
    CHECK_THAT(user.find<QLabel>("problem").text().toStdString(), mentions("503"));

    auto& tree = user.find<QTreeView>("catalog");
    User::choose(user.find<QComboBox>("type"), "Planet");
    CHECK(tree.model()->rowCount() == 2);
    User::type(user.field("search"), "jup");
    REQUIRE(tree.model()->rowCount() == 1);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.model()->index(0, 0)).center());
    QTest::mouseClick(&user.find<QAbstractButton>("add"), Qt::LeftButton);
    user.settle();
    user.dismissNotes();
    CHECK(user.document.undoStack().count() == 1);

    user.goTo("+1 yr");
    const double kilometre = 1e3 / user.now().scenario->units.inSi(dimension::length);
    for (const auto& [moon, distance] :
         {std::pair{"Io", 421'800}, {"Europa", 671'100}, {"Ganymede", 1'070'400}, {"Callisto", 1'882'700}}) {
        REQUIRE(user.rowOf(moon) >= 0);
        CHECK((motionOf(user.now(), moon) - motionOf(user.now(), "Jupiter")).position.norm() ==
              Approx(distance * kilometre).epsilon(0.02));
    }
}

TEST_CASE("A body is added from Horizons at the scenario's date") {
    const std::string table = textIn(sourceFile("tests/fixtures/horizons-vectors.txt"));
    const LoopbackServer server({200, QJsonDocument(QJsonObject{{"result", qs(table)}}).toJson().toStdString()});
    ServiceSettings::store("horizonsUrl", server.url());
    User user("solar-system");
    user.press("Ctrl+H");
    User::type(*user.dialog().findChild<QLineEdit*>(), "99;");
    user.settle();
    CHECK_THAT(server.requests().at(0), mentions("2451545"));
    CHECK(user.now().state.size() == 12);
}

TEST_CASE("An import names its bad row, and waits to be told what to do") {
    User user;
    const QString path = user.folder.filePath("bodies.csv");
    writeFile(path.toStdString(),
              "name;mass (Msun);x (au);y (au);vx;vy (km/s)\nA;1;0;0;0;0\nB;oops;1;0;0;30\nC;0,001;2,5;0;0;20\n");
    user.withFile(path, [&] { user.press("Ctrl+I"); });
    user.answer();
    CHECK_THAT(user.find<QLabel>("problem").text().toStdString(), mentions("3") && mentions("oops"));
    CHECK(user.now().state.size() == 0);
    user.find<QAbstractButton>("skip").click();
    user.answer();
    REQUIRE(user.now().state.size() == 2);
    CHECK(motionOf(user.now(), "C").position.x() == Approx(2.5));
}

TEST_CASE("Elements that are pasted together hold together") {
    User user;
    user.open(scenarioFrom(R"("units": "nbody", "bodies": [{"name": "Star", "mass": 1},
        {"name": "Moon", "parent": "Planet", "orbit": {"a": 0.01}},
        {"name": "Planet", "parent": "Star", "mass": 1e-3, "orbit": {"a": 1}}])"));
    User::choose(user.find<QComboBox>("tableKind"),
                 "Elements"); // the columns name, mass, a, e, P, i, node, peri, M, q and f
    const auto paste = [&](int row, int column, const QString& cells) {
        QApplication::clipboard()->setText(cells);
        user.clickCell(row, column);
        user.press("Ctrl+V");
        user.settle();
    };
    paste(1, 1, "0\t0.02\t0.1\n0.002\t2\t0.3");
    CHECK(orbitAboutParent(user.now(), "Moon").a.value_or(0) == Approx(0.02));
    CHECK(orbitAboutParent(user.now(), "Moon").e == Approx(0.1));
    CHECK(orbitAboutParent(user.now(), "Planet").a.value_or(0) == Approx(2));

    const State before = user.now().state;
    paste(2, 2, "3\t0.1\t5"); // no orbit has both this size and this period
    CHECK(sameBits(user.now().state, before));
    CHECK_THAT(user.problem(), mentions("cannot have"));
}

TEST_CASE("Copied rows paste back as the same bodies") {
    User user("figure-eight");
    const State before = user.now().state;
    user.clickCell(0, 0);
    user.press("Ctrl+A");
    user.press("Ctrl+C");
    user.press("Ctrl+Shift+N");
    user.settle();
    user.press("Ctrl+V");
    user.settle();
    user.answer();
    CHECK(sameBits(user.now().state, before));
}
