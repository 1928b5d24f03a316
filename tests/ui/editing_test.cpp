#include "tests/ui/user.h"

#include "ui/document/body_edits.h"

#include <QHeaderView>
#include <QMimeData>
#include <QStandardPaths>

using namespace orrery;

TEST_CASE("A user edits, runs, undoes, saves and reopens") {
    User user("solar-system");
    const double mass = user.body("Jupiter").mass;
    user.typeInCell(6, 1, "1.9e28 kg");
    CHECK(user.body("Jupiter").mass == 1.9e28);
    CHECK(user.window.isWindowModified());

    user.press("Ctrl+0");
    user.press("Space");
    User::waitFor([&] { return user.now().time > day; });
    user.press("Space");
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.body("Jupiter").mass == mass);
    CHECK(user.now().time == 0);
    user.press("Ctrl+Y");
    user.goTo("2003-05-01");
    const Snapshot saved = user.now();

    const QString path = user.folder.filePath("heavy.json");
    user.withFile(path, [&] { user.press("Ctrl+Alt+S"); });
    CHECK(!user.window.isWindowModified());
    user.goTo("10 yr");
    const Snapshot later = user.now();

    user.press("Ctrl+N");
    user.settle();
    CHECK(user.now().state.size() == 0);
    user.withFile(path, [&] { user.press("Ctrl+O"); });
    CHECK(user.body("Jupiter").mass == 1.9e28);
    CHECK(sameBits(user.now().state, saved.state));
    user.goTo("10 yr");
    CHECK(sameBits(user.now().state, later.state));
}

TEST_CASE("A refused value says why and leaves the old one") {
    User user("solar-system");
    const double mass = user.body("Earth").mass;
    for (const char* text : {"-5", "3 km", "Heavy"}) {
        user.typeInCell(3, 1, text);
        CHECK_THAT(user.find<QLabel>("problem").text().toStdString(), mentions("Earth"));
        User::type(user.field("mass"), text);
        CHECK(user.field("mass").text() == "5.972168e24 kg");
    }
    CHECK(user.body("Earth").mass == mass);
    CHECK(user.document.undoStack().count() == 0);
}

TEST_CASE("Cells take units, the locale's comma and elements, in any sort order") {
    QLocale::setDefault(QLocale::French);
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    User user("solar-system");
    User::choose(user.find<QComboBox>("tableKind"), "Elements");
    user.table().sortByColumn(1, Qt::DescendingOrder);
    REQUIRE(user.table().model()->index(1, 0).data() == "Jupiter");
    user.typeInCell(1, 3, "0");
    user.typeInCell(1, 2, "6,5");
    CHECK((motionOf(user.now(), "Jupiter") - motionOf(user.now(), "Sun")).position.norm() == Approx(6.5 * 149597870.7));
    CHECK(user.cell(1, 2) == "6,5");
    user.typeInCell(1, 2, "*1,2");
    user.clickCell(1, 2);
    user.press("Ctrl+C");
    CHECK(QApplication::clipboard()->text().replace(',', '.').toDouble() == Approx(7.8));
    CHECK(QApplication::clipboard()->text().contains(','));
}

TEST_CASE("The view, the table and the editor share a selection") {
    User user("solar-system");
    user.click(user.pixelOf("Mars"));
    CHECK(user.table().currentIndex().row() == user.rowOf("Mars"));
    CHECK(user.field("name").text() == "Mars");

    User::type(user.field("speed"), "30");
    user.settle();
    CHECK((motionOf(user.now(), "Mars") - motionOf(user.now(), "Sun")).velocity.norm() == Approx(30));

    user.press("Ctrl+Shift+D");
    user.settle();
    CHECK(user.field("name").text() == "Mars (2)");
    user.press("Del");
    user.settle();
    CHECK(user.now().state.size() == 11);
    CHECK(user.rowOf("Mars") >= 0);
}

TEST_CASE("A paused run shows the figures of the moment at which it stopped") {
    User user("kepler-laws");
    user.press("Ctrl+PgDown");
    for (const double time : {0.3, 0.5, 1.1, 2.0, 2.6}) {
        user.document.playback().setPlaying(false);
        user.document.playback().seek(time, Playback::Seek::inOneStride);
        user.settle();
        CHECK(user.field("distance").text().section(' ', 0, 0).toDouble() ==
              Approx((motionOf(user.now(), "Comet") - motionOf(user.now(), "Sun")).position.norm()).epsilon(1e-4));
    }
}

TEST_CASE("Unsaved changes are asked about, and survive a failed save") {
    User user("figure-eight");
    user.typeInCell(0, 1, "1.5");
    user.press("Ctrl+N");
    user.answer(QDialogButtonBox::Cancel);
    CHECK(user.now().massAt(0) == 1.5);
    CHECK(!user.window.close());
    user.answer(QDialogButtonBox::Cancel);

    user.window.files().saveTo(user.folder.filePath("no/such/folder.json"), FileKeeper::Content::start);
    CHECK_THAT(static_cast<QMessageBox&>(user.dialog()).text().toStdString(), mentions("folder.json"));
    user.answer();
    CHECK(user.window.isWindowModified());

    const QString path = user.folder.filePath("kept.json");
    user.press("Ctrl+N");
    user.withFile(path, [&] { user.answer(QDialogButtonBox::Save); });
    user.settle();
    CHECK(user.now().state.size() == 0);
    CHECK(loadScenario(path.toStdString()).bodies[0].mass == 1.5);
}

TEST_CASE("A dropped scenario opens, and a broken one changes nothing") {
    User user;
    const auto drop = [&](const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QApplication::sendEvent(&user.window, &event);
        user.settle();
    };
    saveScenario(planetarySystem(), user.folder.filePath("good.json").toStdString());
    drop(user.folder.filePath("good.json"));
    CHECK(user.now().state.size() == 4);
    writeFile(user.folder.filePath("bad.json").toStdString(), "{\"bodies\": [");
    drop(user.folder.filePath("bad.json"));
    CHECK_THAT(static_cast<QMessageBox&>(user.dialog()).text().toStdString(), mentions("bad.json"));
    CHECK(user.now().state.size() == 4);
}

TEST_CASE("Work is offered back after a crash, with the run where it stood") {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    std::map<QString, std::string> left;
    State stood;
    const QTemporaryDir papers;
    const QString file = papers.filePath("eight.json");
    {
        saveScenario(loadExample("figure-eight"), file.toStdString());
        User user(file);
        user.typeInCell(0, 1, "1.25");
        user.goTo("2");
        stood = user.now().state;
        user.window.files().recovery().autosave();
        user.settle();
        CHECK(!user.window.files().offerRecovery()); // not while its window lives
        for (const QString& name : folder.entryList({"*.json", "*.origin"}))
            left[name] = textIn(folder.filePath(name));
    }
    REQUIRE(folder.entryList(QDir::Files).isEmpty());
    for (const auto& [name, text] : left) // what a crash would have left
        writeFile(folder.filePath(name).toStdString(), text);

    User user;
    REQUIRE(user.window.files().offerRecovery());
    CHECK_THAT(static_cast<QMessageBox&>(user.dialog()).text().toStdString(), mentions("eight.json"));
    user.answer(QDialogButtonBox::Yes);
    CHECK(user.window.files().path() == file);
    CHECK(user.window.windowTitle().startsWith("eight.json"));
    CHECK(sameBits(user.now().state, stood));
    user.press("F5");
    user.settle();
    CHECK(user.now().time == 0);
    CHECK(user.now().massAt(0) == 1.25);
    CHECK(user.window.isWindowModified());
    user.open(dimensionless());
    CHECK(!user.window.isWindowModified());
}

TEST_CASE("A binary star with a planet is built from nothing") {
    User user;
    user.press("Ctrl+B");
    user.settle();
    user.press("Ctrl+B");
    user.settle();
    User::type(user.field("mass"), "0.5 Msun");
    user.settle();
    User::type(user.field("a"), "0.3 au");
    user.settle();
    user.click(user.camera().project({2, 0, 0}).value(), Qt::RightButton);
    user.answer();
    REQUIRE(user.now().state.size() == 3);
    User::waitFor([&] { return user.field("name").text() == "Planet 2"; });
    CHECK(user.field("e").text().toDouble() < 1e-9); // about the pair, and not about one star

    user.goTo("30 yr");
    const State& state = user.now().state;
    CHECK((state[1] - state[0]).position.norm() < 0.6);
    CHECK((state[2] - state[0]).position.norm() == Approx(2).margin(0.4));
    CHECK(user.view.rect().contains(user.pixelOf(0).toPoint()));
}

TEST_CASE("Undo after a reset returns to a run that has the bodies of its own time") {
    Scenario scenario = dimensionless();
    scenario.nbody().collisions = "merge";
    addBody(scenario, "left", 1e-12, {{-3, 0, 0}, {1, 0, 0}}, 0.5);
    addBody(scenario, "right", 1e-12, {{3, 0, 0}, {-1, 0, 0}}, 0.5);
    scenario.view.follow = "left";
    scenario.view.distance = 10;
    User user;
    user.open(scenario);
    user.goTo("10");
    user.typeInCell(0, 1, "5e-12");
    user.typeInCell(0, 0, "Merged");
    CHECK(user.document.view().follow == "Merged");
    for (const char* keys : {"F5", "Ctrl+Z"}) {
        user.press(keys);
        user.settle();
        CHECK(user.now().state.size() == user.now().scenario->bodies.size());
    }
    CHECK(user.now().state.size() == 1);
    CHECK(user.document.view().follow == "left");
}

TEST_CASE("Bodies that arrive late do not overwrite an edit") {
    User user("figure-eight");
    const Scenario late = user.document.present();
    const int revision = user.document.revision();
    user.typeInCell(0, 1, "1.25");
    CHECK_THROWS_WITH(replaceBodies(user.document, "Import", late, revision), mentions("meantime"));
    CHECK(user.now().massAt(0) == 1.25);
}

TEST_CASE("A crowd keeps fewer undo steps, and is not taken for saved beyond them") {
    User user;
    Scenario crowd = plummerSphere(100'000);
    user.open(dimensionless());
    replaceBodies(user.document, "Import", crowd, user.document.revision());
    CHECK(user.document.settings().bodies.empty()); // so large an edit is made on another thread
    user.settle();
    for (int step = 1; step <= 50; ++step)
        user.document.edit("Rename", Effect::display,
                           [=](Scenario& scenario) { scenario.name = std::to_string(step); });
    while (user.document.undoStack().canUndo())
        user.document.undoStack().undo();
    CHECK(user.document.settings().name == "11");
    CHECK(!user.document.undoStack().isClean());
}

TEST_CASE("A table of 100,000 bodies sorts and edits") {
    User user;
    user.open(plummerSphere(100'000));
    user.table().sortByColumn(2, Qt::AscendingOrder);
    user.typeInCell(99'999, 0, "Outermost");
    CHECK(motionOf(user.now(), "Outermost").position.x() == user.now().state.position.col(0).maxCoeff());
}
