#include "tests/ui/user.h"

#include "core/services/web.h"
#include "tests/io/importing.h"
#include "tests/support/loopback_server.h"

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

TEST_CASE("Each family of catalogues opens through the preview") {
    const auto [file, format, body] =
        GENERATE(table<const char*, const char*, const char*>({{"sbdb-query.json", "JPL small-body", "999P/Other"},
                                                               {"mpc-orbit.json", "MPC", "(99) Rock"},
                                                               {"mpc-comets.json", "MPC", "999P/Other"},
                                                               {"koi.tbl", "NASA", "Kepler-9999 b"},
                                                               {"gaia.vot", "Gaia", "Gaia 4000000000000000004"},
                                                               {"satellites.tle", "Two-line", "LOW"},
                                                               {"oem.txt", "CCSDS", "Sat"}}));
    User user;
    openImport(user, file, sampleFile(file));
    if (std::string_view(file) == "koi.tbl")
        User::choose(user.find<QComboBox>("system"), "Kepler-9999");
    user.settle();
    CHECK_THAT(user.find<QLabel>("summary").text().toStdString(), mentions(format) && mentions("Bad rows: 0"));
    user.photograph(QString("preview-") + file);
    finishImport(user);
    user.settle();
    REQUIRE(user.rowOf(body) >= 0);
    CHECK(user.view.rect().contains(user.pixelOf(body).toPoint()));
    user.photograph(QString("imported-") + file);
}

TEST_CASE("An asteroid is fetched from JPL, with its term and its covariance") {
    const LoopbackServer server(LoopbackServer::Reply{200, sampleFile("sbdb-object.json")});
    ServiceSettings::store("smallBodyUrl", server.url());
    User user("solar-system");
    user.press("Ctrl+Alt+J");
    User::type(*user.dialog().findChild<QLineEdit*>(), "Rock");
    User::waitFor([&] { return user.window.findChild<QPlainTextEdit*>("remarks") != nullptr; });
    finishImport(user);
    CHECK(user.body("99 Rock (1901 AA)").covariance != nullptr);
    CHECK(user.now().scenario->nbody().forces.terms.size() == 1);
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
