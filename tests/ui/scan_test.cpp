#include "tests/core/systems.h"
#include "tests/support/scratch.h"
#include "ui/docks/scan_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

using namespace orrery;

namespace {

/// The panel alone, on a document with two planets.
struct ScanDesk {
    Document document;
    std::optional<ScanPanel> panel;
    QString notice;

    ScanDesk() {
        Scenario scenario = dimensionless({"wh", 0.2});
        addBody(scenario, "star", 1);
        addSatellite(scenario, "b", 1e-3, "star", {.a = 1, .e = 0.05});
        addSatellite(scenario, "c", 3e-4, "star", {.a = 1.8, .e = 0.1, .meanAnomaly = 140});
        panel.emplace(document);
        document.open(scenario);
        QObject::connect(&document, &Document::notice, &*panel, [this](const QString& text) { notice = text; });
        panel->resize(1000, 340);
        panel->show();
        REQUIRE(QTest::qWaitForWindowExposed(&*panel, 120'000));
        REQUIRE(QTest::qWaitFor([&] { return the<QComboBox>("scanX").currentText().startsWith("c: "); }, 120'000));
    }

    template <class Widget>
    Widget& the(const char* name) {
        return *panel->findChild<Widget*>(name);
    }
    void fill(const char* name, const QString& text) {
        the<QLineEdit>(name).selectAll();
        QTest::keyClicks(&the<QLineEdit>(name), text);
    }
    void press(const QString& text) {
        for (QPushButton* one : panel->findChildren<QPushButton*>())
            if (one->text() == text)
                QTest::mouseClick(one, Qt::LeftButton);
    }
    void finish(const QString& text) {
        press(text);
        REQUIRE(QTest::qWaitFor([&] { return !panel->isBusy(); }, 300'000));
        panel->grab(); // lays the plot out
    }
    void clickCell(int cell) {
        QTest::mouseClick(panel->plot().findChild<QWidget*>(), Qt::LeftButton, {}, panel->plot().pixelOf(cell));
    }
    bool says(const QString& words) {
        return std::ranges::any_of(panel->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(words); });
    }
    Orbit outerOrbit(const Scenario& scenario) {
        return orbitOf(scenario.bodies[2].motion - scenario.bodies[0].motion, 1 + 3e-4);
    }
};

} // namespace

TEST_CASE("A stability map fills in, and a click opens that very run") {
    ScanDesk desk;
    desk.fill("scanXFrom", "1.3");
    desk.fill("scanXTo", "2.8");
    desk.the<QSpinBox>("scanXCount").setValue(6);
    desk.the<QSpinBox>("scanYCount").setValue(5);
    desk.finish("Scan");
    REQUIRE(desk.panel->rows().size() == 30);
    const auto lightness = [&](int cell) {
        return desk.panel->plot().grab().toImage().pixelColor(desk.panel->plot().pixelOf(cell)).lightness();
    };
    REQUIRE(QTest::qWaitFor([&] { return lightness(25) < 100; }, 120'000)); // the plot is redrawn a moment later
    CHECK(lightness(2) > lightness(25) + 50);

    desk.clickCell(2);
    CHECK(*desk.outerOrbit(desk.document.startingConditions()).a == Approx(1.3));
    CHECK(desk.outerOrbit(desk.document.startingConditions()).e == Approx(0.2));
    desk.finish("MEGNO over time");
    CHECK(desk.panel->megnoChart().data().curves.at(0).y.back() == desk.panel->rows()[2].values[0]);
    CHECK(desk.notice.contains("Lyapunov time"));

    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(&desk.panel->plot(), key);
    CHECK(*desk.outerOrbit(desk.document.startingConditions()).a == Approx(1.6));
    CHECK(desk.outerOrbit(desk.document.startingConditions()).e == Approx(0.1));

    const QTemporaryDir folder;
    desk.panel->save(folder.filePath("map.csv"));
    desk.panel->save(folder.filePath("map.png"));
    CHECK_THAT(textIn(folder.filePath("map.csv")),
               mentions("run,bodies.c.orbit.a,bodies.c.orbit.e,megno,status,accuracy,warning\n0,1.3,0,") &&
                   mentions("\n29,2.8,0.4,"));
    CHECK(QImage(folder.filePath("map.png")).width() == 1890);
}

TEST_CASE("A curve over a typed path has the end of each run, and a bad value spoils only its point") {
    ScanDesk desk;
    desk.the<QComboBox>("scanX").setEditText("bodies.b.mass");
    desk.the<QComboBox>("scanY").setCurrentIndex(0);
    desk.the<QComboBox>("scanMeasure").setEditText("bodies.c.position.x");
    desk.fill("scanXFrom", "-0.001");
    desk.fill("scanXTo", "0.002");
    desk.fill("scanDuration", "50");
    desk.the<QSpinBox>("scanXCount").setValue(4);
    desk.finish("Scan");
    CHECK(desk.says("Failed or doubtful: 1"));
    desk.clickCell(0);
    CHECK(desk.says("at least 0"));
    desk.clickCell(3);
    CHECK(endOf(desk.document.startingConditions(), 50).state.position(2, 0) == desk.panel->rows().at(3).values[0]);

    desk.document.open(planetarySystem()); // as nameless as the first, and in the same units
    desk.clickCell(2);
    CHECK(desk.says("another scenario"));
}

TEST_CASE("A scan can be cancelled, and says what is wrong with its fields") {
    ScanDesk desk;
    desk.fill("scanDuration", "1e11");
    desk.press("Scan");
    CHECK(desk.panel->isBusy());
    desk.finish("Cancel");
    CHECK(desk.panel->rows().empty());

    desk.the<QComboBox>("scanMeasure").setCurrentText("Survival time");
    desk.finish("Scan");
    CHECK(desk.says("events.escape"));
    desk.fill("scanXTo", "far");
    desk.finish("Scan");
    CHECK(desk.says("far"));
}
