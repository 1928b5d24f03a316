#include "tests/ui/user.h"

#include "tests/io/importing.h"

#include <QPlainTextEdit>

using namespace orrery;

namespace {

void openImport(User& user, const char* name, const std::string& text) {
    writeFile(user.folder.filePath(name).toStdString(), text);
    user.withFile(user.folder.filePath(name), [&] { user.press("Ctrl+I"); });
    user.settle();
}

void finishImport(User& user) {
    user.settle();
    user.answer();
    user.dismissNotes();
}

std::string remarksOf(User& user) {
    user.settle();
    return user.find<QPlainTextEdit>("remarks").toPlainText().toStdString();
}

} // namespace

TEST_CASE("The preview asks about a doubtful column, and takes the answer") {
    User user;
    openImport(user, "rocks.csv", "name,a (au),Shape\nRock,2,0.25\n");
    CHECK_THAT(remarksOf(user), mentions("Shape"));
    auto& columns = user.find<QTableView>("columns");
    auto* meaning = qobject_cast<QComboBox*>(columns.indexWidget(columns.model()->index(0, 2)));
    REQUIRE(meaning->currentIndex() == -1);
    User::choose(*meaning, "Eccentricity");
    CHECK_THAT(remarksOf(user), !mentions("Shape"));
    CHECK(user.find<QTableView>("firstBodies").model()->index(0, 0).data().toString().toStdString() == "Rock");
    finishImport(user);
    CHECK(orbitAboutParent(user.document.present(), "Rock").e == Approx(0.25));
}

TEST_CASE("A snapshot without a header or units replaces the solar system, as one undo step") {
    User user("solar-system");
    openImport(user, "cluster.txt", sampleFile("snapshot.txt"));
    user.find<QAbstractButton>("snapshot").click();
    CHECK_THAT(remarksOf(user), mentions("no physical sense"));
    User::choose(user.find<QComboBox>("units"), "No units (G = 1)");
    user.find<QAbstractButton>("replace").click();
    finishImport(user);
    REQUIRE(user.now().state.size() == 2);
    CHECK((user.now().scenario->gm(0) == 0.5 && user.now().state[0].position.x() == 1));
    user.press("Ctrl+Z");
    user.settle();
    CHECK((user.now().state.size() == 11 && user.now().scenario->units == Units::kilometres()));
}

TEST_CASE("An exoplanet system is chosen in the preview") {
    User user;
    Scenario planets = loadExample("solar-system");
    planets.integrator.step = 4 * si::day;
    user.open(planets);
    openImport(user, "planets.csv", sampleFile("exoplanets.csv"));
    CHECK_THAT(remarksOf(user), mentions("2 systems"));
    User::choose(user.find<QComboBox>("system"), "Beta");
    finishImport(user);
    CHECK((user.now().state.size() == 2 && user.body("Beta b").parent == "Beta"));
    CHECK(user.now().scenario->integrator.step == 0);
}

TEST_CASE("A Mercury6 file brings the files beside it") {
    User user;
    writeFile(user.folder.filePath("small.in").toStdString(), sampleFile("mercury-small.in"));
    openImport(user, "big.in", sampleFile("mercury-big.in"));
    CHECK_THAT(remarksOf(user), mentions("small.in"));
    finishImport(user);
    CHECK(user.now().state.size() == 4);
}

TEST_CASE("A spacecraft's later rows are compared with the run") {
    User user("solar-system");
    const Motion start{{42'164, 0, 0}, {0, 3.07, 0}};
    openImport(user, "craft.txt",
               horizonsTable("Sat (spacecraft) (-7)", "Earth (399)", {{2451600, start}, {2451601, start}}));
    user.find<QAbstractButton>("track").click();
    user.answer();
    user.settle();
    CHECK(user.find<QTableView>("trackRows").model()->rowCount() == 1);
    CHECK(julianFromDate(*user.now().scenario->epoch) == 2451600);
}
