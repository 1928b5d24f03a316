#include "tests/ui/user.h"

#include "ui/docks/cell_edits.h"
#include "ui/widgets/figure_files.h"

#include <QMimeData>
#include <QProcess>
#include <QSvgRenderer>

using namespace orrery;

namespace {

QWidget& canvasOf(Chart& chart) {
    return *chart.findChild<QWidget*>("canvas");
}

/// Leaves the file beside the screenshots, if those are wanted.
void keep(const QString& path) {
    if (qEnvironmentVariableIsSet("ORRERY_TEST_PICTURES"))
        writeFile((qEnvironmentVariable("ORRERY_TEST_PICTURES") + u'/' + QFileInfo(path).fileName()).toStdString(),
                  textIn(path));
}

int exitStatusOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.start(program, arguments);
    REQUIRE(process.waitForFinished(300'000));
    return process.exitCode();
}

int orreryWith(const QStringList& arguments) {
    return exitStatusOf(QCoreApplication::applicationDirPath() + "/orrery", QStringList{"--software"} + arguments);
}

} // namespace

TEST_CASE("A figure of several bodies and quantities is styled, exported, saved and drawn again") {
    User user;
    user.open(parseScenario(rocksText(10)));
    user.selectCells(1, 0, 3, 0);
    user.goTo("6 yr");
    user.press("Alt+3");
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), "Distance");
    Chart& chart = user.window.plots().chart();
    User::pick(User::menuAt(chart, {200, 100}), {"Quantities", "Speed"});
    User::waitFor([&] { return chart.data().curves.size() == 6; });
    CHECK(chart.data().curves[3].name == "Rock 1: Speed");
    CHECK((chart.data().curves[3].onRight && chart.data().curves[3].colour == chart.data().curves[0].colour));
    CHECK(std::ranges::max(chart.data().curves[1].y) == Approx(2 * 1.14).epsilon(1e-3));

    QTest::mouseClick(&canvasOf(chart), Qt::LeftButton, {}, chart.canvas().legendEntries().at(5).second.center());
    CHECK(chart.figure().data.curves[5].hidden);
    User::pick(User::menuAt(chart, {200, 100}), {"Curves", "Rock 2: Distance", "Dotted"});
    User::pick(User::menuAt(chart, {200, 100}), {"Edit the figure…"});
    for (const auto& [key, text] : {std::pair{"figure.title", "Three rocks & $1 <b>"},
                                    {"figure.x_to", "1826.25 d"},
                                    {"figure.y_from", "0"},
                                    {"figure.y_to", "3"},
                                    {"figure.y_label", "r (au)"},
                                    {"figure.width", "17"},
                                    {"figure.height", "7"}})
        User::type(user.field(key), text);
    User::type(user.field("figure.x_from"), "3 kg");
    CHECK_THAT(user.problem(), mentions("kg"));
    user.photograph("figure-dialog");
    user.answer(QDialogButtonBox::Close);
    CHECK(chart.canvas().shownValues() == QRectF(0, 0, 5, 3));
    CHECK(user.window.isWindowModified());

    User::pick(User::menuAt(chart, {200, 100}), {"Stay with these bodies"});
    user.press("Ctrl+Alt+=");
    User::choose(user.find<QComboBox>("quantity"), "Relative energy error");
    user.clickCell(7, 0);
    user.photograph("two-plots");
    for (const char* name : {"rocks.svg", "rocks.pdf", "rocks.png", "rocks.py"}) {
        user.withFile(user.folder.filePath(name), [&] { user.press("Ctrl+Alt+Shift+E"); });
        keep(user.folder.filePath(name));
    }
    const std::string svg = textIn(user.folder.filePath("rocks.svg"));
    CHECK(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
    CHECK_THAT(svg, mentions("Three rocks &amp; $1 &lt;b&gt;") && mentions("Rock 2: Speed") &&
                        !mentions("Rock 3: Speed") && !mentions("<image") && mentions("width=\"170."));
    CHECK_THAT(textIn(user.folder.filePath("rocks.pdf")), mentions("%PDF") && !mentions("/Subtype /Image"));
    CHECK(QImage(user.folder.filePath("rocks.png")).width() == Approx(17 / 2.54 * 300).margin(1));
    CHECK(exitStatusOf("/usr/bin/python3", {user.folder.filePath("rocks.py")}) == 0);
    keep(user.folder.filePath("rocks-matplotlib.pdf"));
    CHECK(user.hasFile("rocks-matplotlib.pdf"));
    user.press("Ctrl+Alt+Shift+C");
    CHECK((QApplication::clipboard()->image().width() > 1000 &&
           QApplication::clipboard()->mimeData()->hasFormat("image/svg+xml")));

    user.withFile(user.folder.filePath("rocks.json"), [&] { user.press("Ctrl+S"); });
    CHECK(loadScenario(user.pathOf("rocks.json")).plots == user.document.plots());
    REQUIRE(orreryWith({user.folder.filePath("rocks.json"), "--until", "6yr", "--figure",
                        user.folder.filePath("again.svg"), "--picture", user.folder.filePath("view.svg")}) == 0);
    CHECK(textIn(user.folder.filePath("again.svg")) == svg);
    CHECK(textIn(user.folder.filePath("view.svg")).starts_with("<?xml"));
    CHECK(orreryWith({"figure-eight", "--figure", user.folder.filePath("plot.eps")}) == 2);
    CHECK(!user.hasFile("plot.eps"));
}

TEST_CASE("No file gets the bytes of another format than its ending names") {
    User user("figure-eight");
    user.withFile(user.folder.filePath("view.svg"), [&] {
        user.press("Ctrl+P");
        user.answer();
    });
    CHECK(!user.hasFile("view.svg"));
}

TEST_CASE("The lab keeps its results through an edit, lays two runs over each other, and exports what it shows") {
    User user;
    user.open(parseScenario(rocksText(GENERATE(10, 5000))));
    user.press("F6");
    user.settle();
    Chart& chart = user.window.lab().chart();
    CHECK(chart.canvas().plotArea().height() > 300);
    const std::vector<Curve> before = chart.data().curves;
    user.typeInCell(0, 1, "1.5 Msun");
    CHECK(user.find<QLabel>("oldResults").isVisible());
    CHECK(chart.data().curves.at(1).y == before.at(1).y);
    user.press("Ctrl+Z");
    CHECK(!user.window.findChild<QLabel*>("oldResults")->isVisible());
    user.press("Ctrl+Y");
    user.press("F6");
    user.settle();
    const std::vector<Curve>& both = chart.data().curves;
    REQUIRE(both.size() == 6);
    CHECK((both[4].y == before[1].y && both[1].y != before[1].y && both[4].colour == both[1].colour &&
           both[4].stroke != both[1].stroke));
    user.photograph(QString("compare-%1").arg(user.now().state.size()));

    user.withFile(user.folder.filePath("lab.csv"), [&] { user.press("Ctrl+Shift+L"); });
    const CellTexts rows = cellsOfText(qs(textIn(user.folder.filePath("lab.csv"))).replace(',', '\t'));
    const QAbstractItemModel& shown = *user.find<QTableView>("results").model();
    CHECK(shownNumber(rows.at(1).value(rows[0].indexOf("Peak energy error")).toDouble(), 2) ==
          shown.index(0, 3).data());
    CHECK(rows[1].value(rows[0].indexOf("Position error (au)")).toDouble() == both[0].y.back());
    CHECK(rows[1].value(rows[0].indexOf("Time step (d)")).toDouble() *
              rows[1].value(rows[0].indexOf("Steps")).toDouble() ==
          Approx(400).epsilon(0.1));
    user.withFile(user.folder.filePath("lab.pdf"), [&] { user.press("Ctrl+Shift+E"); });
    keep(user.folder.filePath("lab.pdf"));
}

TEST_CASE("Held curves stay under those of the edited run") {
    User user;
    user.open(parseScenario(rocksText(3)));
    user.clickCell(1, 0);
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), "Distance");
    user.goTo("300 d");
    Chart& chart = user.window.plots().chart();
    User::waitFor([&] { return !chart.data().curves.empty() && chart.data().curves[0].x.back() == Approx(300); });
    user.press("Ctrl+Alt+H");
    user.press("F5");
    user.settle();
    User::type(user.field("a"), "1.5");
    user.goTo("4 yr");
    const std::vector<Curve> curves = user.window.plots().figures().at(0).data.curves;
    REQUIRE(curves.size() == 2);
    CHECK(curves[1].x.back() == Approx(300 / 365.25));
    CHECK(std::ranges::max(curves[1].y) < std::ranges::min(curves[0].y));
}

TEST_CASE("A box in an a-e plot selects its bodies, and they are edited together") {
    User user;
    user.open(parseScenario(rocksText(GENERATE(10, 5000))));
    const bool few = user.now().state.size() == 10;
    user.press("Alt+2");
    User::choose(user.find<QComboBox>("tableKind"), "Elements");
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), "Eccentricity");
    User::choose(user.find<QComboBox>("against"), "against: Semi-major axis");
    user.find<QAbstractButton>("across").click();
    Chart& chart = user.window.plots().chart();
    User::waitFor([&] { return chart.data().style == ChartData::Style::scatter; });
    const QPoint from = chart.canvas().pixelOf({2.5, 0.045}).toPoint(),
                 to = chart.canvas().pixelOf({few ? 9.3 : 15.5, 0.095}).toPoint();
    QTest::mousePress(&canvasOf(chart), Qt::LeftButton, {}, from);
    QTest::mouseRelease(&canvasOf(chart), Qt::LeftButton, {}, to);
    const auto isInBox = [](const Body& body) {
        return body.typedOrbit && body.typedOrbit->a > 2.5 && body.typedOrbit->e > 0.045 && body.typedOrbit->e < 0.095;
    };
    const BodyList before = user.document.settings().bodies;
    CHECK(std::ssize(user.document.selection().ids()) == std::count_if(before.begin(), before.end(), isInBox));
    CHECK(user.table().model()->index(4, 0).data(Qt::BackgroundRole).isValid());
    user.photograph(QString("edit-%1").arg(before.size()));
    user.unfold("i");
    User::type(user.field("i"), "+20 deg");
    user.settle();
    const BodyList& after = user.document.settings().bodies;
    CHECK(std::equal(before.begin(), before.end(), after.begin(), [&](const Body& old, const Body& now) {
        return isInBox(old) ? now.typedOrbit->i == 20 : now.motion == old.motion;
    }));
}
