#include "tests/ui/user.h"

#include <QTreeWidget>

using namespace orrery;

namespace {

const ChartData& plotted(User& user, const QString& quantity) {
    user.press("Ctrl+3");
    User::choose(user.find<QComboBox>("quantity"), quantity);
    const ChartData& data = user.window.plots().chart().data();
    User::waitFor(
        [&] { return data.yLabel.startsWith(quantity) && !data.curves.empty() && data.curves[0].x.size() > 99; });
    return data;
}

void clickMethod(User& user, const QString& name) {
    auto& methods = user.find<QTreeWidget>("methods");
    methods.setCurrentItem(methods.findItems(name, Qt::MatchExactly).at(0));
    methods.setFocus();
    QTest::keyClick(&methods, ' ');
}

} // namespace

TEST_CASE("Mars's eccentricity is plotted under a heavy Jupiter, and exported") {
    User user("solar-system");
    user.click(user.pixelOf("Jupiter"));
    User::type(user.field("mass"), "10 Mjup");
    user.settle();
    user.click(user.pixelOf("Mars"));
    user.goTo("+200 yr");
    const Curve mars = plotted(user, "Eccentricity").curves[0];
    CHECK(mars.name == "Mars");
    CHECK(mars.y.front() == Approx(0.0933).margin(2e-4));
    CHECK(mars.x.back() == Approx(200));
    CHECK(mars.y.back() > 0.0945); // the real Jupiter adds about 0.0002 in this time

    for (const auto& [name, opening] : {std::pair{"e.png", "\x89PNG"}, {"e.pdf", "%PDF"}, {"e.csv", "curve,"}}) {
        const QString path = user.folder.filePath(name);
        user.withFile(path, [&] { user.press("Ctrl+Shift+E"); });
        CHECK(textIn(path).starts_with(opening));
    }
}

TEST_CASE("The energy and force plots hold Newton's values") {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1, {{-0.2, 0, 0}, {0, -0.2 * std::sqrt(1.25), 0}});
    addBody(scenario, "planet", 0.25, {{0.8, 0, 0}, {0, 0.8 * std::sqrt(1.25), 0}});
    User user;
    user.open(scenario);
    user.clickCell(1, 0);
    user.goTo("20");
    const ChartData energy = plotted(user, "Energy");
    for (int curve = 0; const double value : {0.125, -0.25, -0.125})
        CHECK(energy.curves.at(curve++).y.back() == Approx(value));
    const QList<double> errors = plotted(user, "Relative energy error").curves.at(0).y; // on a log axis
    const double worst = *std::ranges::max_element(errors);
    CHECK(user.window.plots().chart().canvas().shownValues().top() < worst);
    CHECK(user.window.plots().chart().canvas().shownValues().bottom() > worst);
    const ChartData force = plotted(user, "Force");
    CHECK(force.curves.back().name == "star");
    CHECK(force.curves.back().y.back() == Approx(0.25));
}

TEST_CASE("A plot of one moment has no axes, and a level one is scaled to its value") {
    User user("saturn");
    user.press("Ctrl+3");
    Chart& chart = user.window.plots().chart();
    User::waitFor([&] { return !chart.data().curves.empty() && !chart.data().curves[0].y.empty(); });
    CHECK(!chart.canvas().showsAxes());

    chart.setData({"t", "y", {{"level", Qt::red, {0, 1}, {0.0012, 0.0012}}}, {}});
    CHECK(chart.canvas().showsAxes());
    CHECK(chart.canvas().shownValues().top() == Approx(0.0012).epsilon(0.2));
    CHECK(chart.canvas().shownValues().bottom() == Approx(0.0012).epsilon(0.2));
}

TEST_CASE("The tutorial's five bodies are pasted, and compared under three methods") {
    User user;
    const QString tutorial = qs(textIn(sourceFile("docs/tutorial.md")));
    QApplication::clipboard()->setText(tutorial.section("```text\n", 1).section("```", 0, 0));
    user.press("Ctrl+V");
    user.settle();
    CHECK_THAT(user.find<QLabel>("summary").text().toStdString(), mentions("Good rows: 5"));
    user.answer();
    user.dismissNotes();
    REQUIRE(user.now().state.size() == 5);

    user.press("Ctrl+4");
    clickMethod(user, "Dormand-Prince 5");
    clickMethod(user, "Yoshida 6");
    user.press("F6");
    user.settle();
    const std::vector<Curve> curves = user.window.lab().chart().data().curves;
    REQUIRE(curves.size() == 3);
    for (int k = 0; const char* method : {"Leapfrog (", "Runge-Kutta 4 (", "Yoshida 6 ("})
        CHECK(curves[k++].name.startsWith(method));
    CHECK(curves[0].y.back() > curves[1].y.back());
    CHECK(curves[0].colour != curves[1].colour);
    CHECK(user.find<QTableView>("results").model()->rowCount() == 3);

    Scenario scenario = user.document.startingConditions();
    CHECK(scenario.comparison.methods.size() == 3);
    const double end = user.document.comparison()->reference.samples.back().time;
    scenario.integrator = {"ias15"};
    const State truth = endOf(scenario, end).state;
    scenario.integrator = {"rk4"};
    CHECK(curves[1].y.back() == Approx(largestGap(endOf(scenario, end).state.position, truth.position)).epsilon(1e-3));

    user.goTo("1 yr");
    CHECK(user.view.scene().captions.contains("Ghosts show the compared methods"));
    for (const char* name : {"table.pdf", "table.png", "table.csv"}) {
        user.withFile(user.folder.filePath(name), [&] { user.press("Ctrl+Shift+L"); });
        CHECK(QFileInfo(user.folder.filePath(name)).size() > 200);
    }
}

TEST_CASE("The sweep fits each method's order") {
    User user("figure-eight");
    user.press("F7");
    user.settle();
    const ChartData& data = user.window.lab().chart().data();
    CHECK(data.curves.at(0).name.section(' ', -1).toDouble() == Approx(2).margin(0.25));
    // Over many orbits, rk4's drift in energy adds a term of order 5.
    CHECK(data.curves.at(1).name.section(' ', -1).toDouble() == Approx(4.5).margin(0.6));
}

TEST_CASE("Plots are shaded beyond the trust horizon") {
    User user("pythagorean");
    user.press("F8");
    user.settle();
    user.goTo("70");
    const ChartData& data = plotted(user, "Energy");
    REQUIRE(data.bands.size() == 1);
    CHECK(data.bands[0].from == Approx(55).margin(12));
}

TEST_CASE("The estimate of the error shows in the view, the table and the plots") {
    User user("pythagorean");
    User::choose(user.find<QComboBox>("integrator.method"), "Dormand-Prince 5");
    user.goTo("1");
    CHECK(!user.view.scene().captions.contains("A body may be anywhere in its halo"));
    user.goTo("65");
    CHECK(user.view.scene().captions.contains("A body may be anywhere in its halo"));
    const int column = user.table().model()->columnCount() - 1;
    User::waitFor([&] { return user.cell(0, column) == shownNumber(user.now().errors.at(0), 2); });
    const std::optional<double> lost = user.now().report.trustedUntil;
    REQUIRE(lost.has_value());
    CHECK(plotted(user, "Estimated error, in orbits").bands.back().from == lost);
    user.photograph("halos");
    user.goTo("1");
    CHECK(user.document.playback().trustedUntil() == lost);
}

TEST_CASE("A click on an event goes to its moment") {
    Scenario scenario = dimensionless();
    scenario.nbody().collisions = "merge";
    addBody(scenario, "left", 1e-12, {{-3, 0, 0}, {1, 0, 0}}, 0.5);
    addBody(scenario, "right", 1e-12, {{3, 0, 0}, {-1, 0, 0}}, 0.5);
    User user;
    user.open(scenario);
    user.goTo("10");
    CHECK(user.table().model()->rowCount() == 1);
    user.press("Ctrl+6");
    auto& events = user.find<QTableView>("events");
    User::waitFor([&] { return events.model()->rowCount() == 1; });
    QTest::mouseClick(events.viewport(), Qt::LeftButton, {}, events.visualRect(events.model()->index(0, 0)).center());
    user.settle();
    CHECK(user.now().time == Approx(2.5));
}
