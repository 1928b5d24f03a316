#include "tests/ui/user.h"

#include <QPlainTextEdit>
#include <QTabWidget>

using namespace orrery;

namespace {

/// At work on a file of their own.
struct Author : User {
    explicit Author(int bodies = 10) {
        writeFile(pathOf("rocks.json"), rocksText(bodies));
        open(folder.filePath("rocks.json"));
    }

    Scenario saved() {
        settle();
        return loadScenario(pathOf("rocks.json"));
    }
};

} // namespace

TEST_CASE("What is being typed is saved, in any field") {
    Author author(GENERATE(10, 21'000)); // among so many, an edit is made on another thread
    author.clickCell(1, 1);
    author.write("0.002 Msun");
    author.press("Ctrl+S");
    CHECK(author.saved().bodies[1].mass == 0.002);

    author.field("radius").setFocus();
    author.field("radius").selectAll();
    author.write("0.001 au");
    author.press("Ctrl+S");
    CHECK(author.saved().bodies[1].radius == 0.001);

    author.press("F3");
    author.write("Nine rocks");
    author.press("Ctrl+S");
    CHECK(author.saved().description == "Nine rocks");
    CHECK(!author.window.isWindowModified());
}

TEST_CASE("What is being typed is not lost by closing, and a refused value stops the action") {
    Author author;
    author.clickCell(1, 1);
    author.write("heavy");
    author.press("Ctrl+S");
    author.settle();
    CHECK_THAT(author.problem(), mentions("heavy"));
    CHECK(textIn(author.folder.filePath("rocks.json")) == rocksText(10));
    author.write("0.003 Msun");
    CHECK(!author.window.close());
    author.answer(QDialogButtonBox::Save);
    CHECK(author.saved().bodies[1].mass == 0.003);
}

TEST_CASE("A file that is open twice loses neither window's work") {
    Author first;
    User second(first.folder.filePath("rocks.json"));
    second.typeInCell(2, 0, "Second");
    first.typeInCell(1, 0, "First");
    first.press("Ctrl+S");
    first.settle();

    second.window.activateWindow(); // it is noticed on coming back, and again on saving
    CHECK_THAT(static_cast<QMessageBox&>(second.dialog()).text().toStdString(), mentions("rocks.json"));
    second.answer(QDialogButtonBox::Cancel);
    second.press("Ctrl+S");
    second.dialog();
    second.photograph("changed-on-disk");
    if (GENERATE(false, true)) {
        second.withFile(first.folder.filePath("copy.json"), [&] { second.push("saveCopy"); });
        CHECK(loadScenario(first.pathOf("copy.json")).bodies[2].name == "Second");
    } else {
        second.push("reload");
        CHECK(second.rowOf("First") == 1);
    }
    CHECK(first.saved().bodies[1].name == "First");
    CHECK(!second.window.isWindowModified());
}

TEST_CASE("Orbits that were typed as elements are saved as elements, and an edit changes one line") {
    Author author;
    author.press("Ctrl+S");
    const State start = author.now().state;
    CHECK(sameBits(author.saved().bodies.state(), start));
    const QStringList before = qs(textIn(author.folder.filePath("rocks.json"))).split('\n');
    User::choose(author.find<QComboBox>("tableKind"), "Elements");
    author.typeInCell(2, 3, "0.3");
    author.typeInCell(0, 1, "2 Msun");
    author.press("Ctrl+S");
    CHECK(sameBits(author.saved().bodies.state(), author.now().state));
    QStringList after = qs(textIn(author.folder.filePath("rocks.json"))).split('\n');
    after.removeIf([&](const QString& line) { return before.contains(line) || !line.contains("\"parent\""); });
    REQUIRE(after.size() == 1);
    CHECK_THAT(after[0].toStdString(), mentions(R"("orbit":{"a":2,"e":0.3,"M":274})"));
}

TEST_CASE("Rows that orbit a Sun do not put one on top of another star") {
    User author;
    QApplication::clipboard()->setText("name\tparent\ta (au)\te\nCeres\tSun\t2.77\t0.08\n");
    author.press("Ctrl+V");
    author.settle();
    CHECK(author.find<QLabel>("companions").text() == "These will be added as well: Sun.");
    author.answer(QDialogButtonBox::Cancel);

    author.open(parseScenario(rocksText(10)));
    author.press("Ctrl+V");
    author.settle();
    author.answer();
    CHECK_THAT(author.problem(), mentions("Which body"));
    author.photograph("which-body");
    User::choose(author.find<QComboBox>("meantParent"), "Star");
    author.settle();
    author.answer();
    author.dismissNotes();
    CHECK(author.now().state.size() == 11);
    CHECK(author.body("Ceres").parent == "Star");
    CHECK(orbitAboutParent(author.now(), "Ceres").a.value() == Approx(2.77));
}

TEST_CASE("Bodies are copied whole from one open scenario to another") {
    User source("solar-system");
    source.selectCells(static_cast<int>(source.rowOf("Earth")), 0, static_cast<int>(source.rowOf("Moon")), 0);
    source.press("Ctrl+Shift+C");
    source.press("Ctrl+Alt+N");
    REQUIRE(MainWindow::all().size() == 2);
    for (MainWindow* window : MainWindow::all())
        if (window != &source.window)
            window->close();

    Author target;
    target.press("Ctrl+V");
    target.settle();
    User::choose(target.find<QComboBox>("meantParent"), "Star");
    target.answer();
    target.dismissNotes();
    CHECK(target.body("Earth").j2 == source.body("Earth").j2);
    CHECK(target.body("Earth").figure().spinPeriod == Approx(0.99727).epsilon(1e-4));
    CHECK(orbitAboutParent(target.now(), "Earth").a.value() == Approx(1).epsilon(0.002));
    CHECK(orbitAboutParent(target.now(), "Moon").a.value() * si::au == Approx(3.84e8).epsilon(0.01));
}

TEST_CASE("A saved run reopens with its plots, timeline, lab and start") {
    Author author;
    author.clickCell(3, 0);
    author.goTo("300 d");
    const State early = author.now().state;
    author.goTo("500 d");
    author.press("Ctrl+Del");
    author.goTo("1000 d");
    author.press("F6");
    author.settle();
    const QList<double> errors = author.window.lab().chart().data().curves.at(0).y;
    author.clickCell(3, 0);
    author.press("Ctrl+3");
    User::choose(author.find<QComboBox>("quantity"), "Distance");
    author.withFile(author.folder.filePath("run.json"), [&] { author.press("Ctrl+Alt+S"); });
    const State stood = author.now().state;
    author.goTo("1500 d");

    User reader(author.folder.filePath("run.json"));
    CHECK(sameBits(reader.now().state, stood));
    CHECK(reader.document.playback().extent() == std::pair(0.0, 1000.0));
    const Curve distance = reader.window.plots().figures().at(0).data.curves.at(0);
    CHECK(distance.name == "Rock 4");
    CHECK(distance.x.size() > 500);
    CHECK(distance.x.front() == 0);
    CHECK(std::ranges::max(distance.y) == Approx(4).epsilon(0.09));
    CHECK(reader.document.series().at("energy").at(0).points().size() > 500);
    reader.press("Alt+3");
    CHECK(reader.window.lab().chart().data().curves.at(0).y == errors);
    CHECK(!reader.window.findChild<QLabel*>("oldResults")->isVisible());
    reader.goTo("300 d");
    CHECK(sameBits(reader.now().state, early));
    reader.goTo("1500 d");
    CHECK(sameBits(reader.now().state, author.now().state));
    reader.press("F5");
    reader.settle();
    CHECK((reader.now().time == 0 && reader.now().state.size() == 9));

    // A record that is damaged costs only itself.
    QString text = qs(textIn(author.folder.filePath("run.json")));
    writeFile(author.pathOf("damaged.json"), text.replace("\"last_id\":10", "\"last_id\":3").toStdString());
    reader.open(author.folder.filePath("damaged.json"));
    CHECK(sameBits(reader.now().state, stood));
    CHECK(reader.document.playback().course().legs.size() == 1);
}

TEST_CASE("A cloth's saved run goes back to its start") {
    User user("hanging-chain");
    user.goTo("0.2 s");
    const State stood = user.now().state;
    user.withFile(user.folder.filePath("chain.json"), [&] { user.press("Ctrl+Alt+S"); });
    user.open(user.folder.filePath("chain.json"));
    CHECK(sameBits(user.now().state, stood));
    user.press("F5");
    user.settle();
    CHECK(sameBits(user.now().state, endOf(loadExample("hanging-chain"), 0).state));
}
