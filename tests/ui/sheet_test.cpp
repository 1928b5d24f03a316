#include "tests/ui/user.h"

#include <QHeaderView>
#include <QScrollBar>

using namespace orrery;

namespace {

/// In the Edit workspace, with the columns name, mass, a, e, P, i, node, peri, M, q, f, radius and parent.
struct Clerk : User {
    explicit Clerk(int bodies = 10) {
        open(parseScenario(rocksText(bodies)));
        press("Alt+2");
        choose(find<QComboBox>("tableKind"), "Elements");
    }

    std::string column(int column, int top, int bottom) {
        settle();
        QStringList cells;
        for (int row = top; row <= bottom; ++row)
            cells << cell(row, column);
        return cells.join(' ').toStdString();
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        press("Ctrl+V");
        settle();
    }

    int steps() { return document.undoStack().index(); }
};

} // namespace

TEST_CASE("Pasted values go into the selected cells, and into no others") {
    Clerk clerk;
    clerk.selectCells(2, 2, 4, 2);
    clerk.paste("2.5\r\n3.5\r\n+4.5\r\n");
    CHECK(clerk.column(2, 1, 6) == "1 2.5 3.5 4.5 5 6");
    clerk.paste("7\n\n9\n"); // an empty cell keeps its place
    CHECK(clerk.column(2, 1, 6) == "1 7 3.5 9 5 6");
    clerk.paste("1\n2\n3\n4\n");
    CHECK_THAT(clerk.problem(), mentions("4 by 1"));
    clerk.paste("8\nfar\n8\n");
    CHECK_THAT(clerk.problem(), mentions("Rock 3"));
    CHECK(clerk.steps() == 2);

    clerk.clickCell(8, 2);
    clerk.paste("8.5\t0.3\n9.5\t0.4");
    CHECK(clerk.column(2, 8, 9) + " " + clerk.column(3, 8, 9) == "8.5 9.5 0.3 0.4");
    clerk.paste("1\n2\n3\n");
    CHECK_THAT(clerk.problem(), mentions("past the end"));
    clerk.clickCell(1, 5);
    clerk.clickCell(3, 5, Qt::ControlModifier);
    clerk.paste("12");
    CHECK(clerk.column(5, 1, 3) == "12 0 12");
}

TEST_CASE("A block goes out to a spreadsheet, and comes back with one column changed") {
    Clerk clerk;
    clerk.typeInCell(1, 0, "=Rock, \"one\"");
    clerk.selectCells(1, 0, 2, 10);
    clerk.press("Ctrl+C");
    QStringList rows = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].startsWith("\"'=Rock")); // as text, and not as a formula
    QStringList cells = rows[1].split('\t');
    CHECK(cells[2].toDouble() == Approx(2));
    cells[2] = "2.2"; // P and q are left as they were, and must give way
    clerk.paste(rows[0] + '\n' + cells.join('\t'));
    CHECK(clerk.problem().empty());
    CHECK(clerk.column(0, 1, 1) == "=Rock, \"one\"");
    CHECK(clerk.column(2, 1, 2) + " " + clerk.column(3, 1, 2) == "1 2.2 0.07 0.14");
}

TEST_CASE("Typing goes into the cell, and Enter and Tab move on") {
    Clerk clerk;
    clerk.clickCell(1, 0);
    clerk.write("ceres\t2\t2.77\nvesta\n");
    CHECK(clerk.column(0, 1, 2) == "ceres vesta");
    CHECK(clerk.cell(1, 1) + ' ' + clerk.cell(1, 2) == "2 2.77");
    CHECK(clerk.table().currentIndex() == clerk.table().model()->index(3, 0));
    CHECK((!clerk.document.playback().isReversed() && !clerk.document.settings().stage.enabled &&
           !clerk.document.view().compressed));

    clerk.clickCell(4, 3);
    const QPoint place = clerk.table().viewport()->mapToGlobal(QPoint());
    clerk.write("-1\n");
    CHECK_THAT(clerk.problem(), mentions("Rock 4"));
    CHECK(clerk.table().currentIndex().row() == 4);
    CHECK(clerk.table().viewport()->mapToGlobal(QPoint()) == place); // the refusal moves no row
    const double speed = clerk.document.view().speed;
    clerk.press("F2");
    clerk.write("0.5");
    clerk.press("Down");
    CHECK(clerk.column(3, 4, 5) == "0.5 0.15");
    CHECK(clerk.table().currentIndex().row() == 5);
    CHECK(clerk.document.view().speed == speed);
}

TEST_CASE("One value or change goes to every selected cell, as one undo step") {
    Clerk clerk;
    clerk.selectCells(0, 2, 3, 2); // the star has no orbit, and is passed over
    clerk.write("*1.1\n");
    CHECK(clerk.column(2, 0, 4) == "— 1.1 2.2 3.3 4");
    clerk.selectCells(1, 5, 2, 6);
    clerk.write("10 deg\n+5\n");
    CHECK(clerk.column(5, 1, 3) + " " + clerk.column(6, 1, 3) == "15 15 0 15 15 0");
    User::type(clerk.field("e"), "0.25");
    CHECK(clerk.column(3, 1, 3) == "0.25 0.25 0.01");
    User::type(clerk.field("a"), "/1.1");
    CHECK(clerk.column(2, 1, 3) == "1 2 3.3");
    CHECK(clerk.steps() == 5);
    clerk.document.undoStack().setIndex(0);
    CHECK(clerk.column(2, 1, 3) == "1 2 3");
}

TEST_CASE("Cells are filled, cleared and cut, and bodies are removed only by their own command") {
    Clerk clerk;
    clerk.selectCells(2, 3, 5, 3);
    clerk.press("Ctrl+D");
    CHECK(clerk.column(3, 1, 6) == "0.07 0.14 0.14 0.14 0.14 0.02");
    clerk.press("Del");
    CHECK(clerk.column(3, 1, 6) == "0.07 0 0 0 0 0.02");
    clerk.selectCells(1, 2, 4, 2);
    User::pick(User::menuAt(*clerk.table().viewport(), {200, 60}), {"Fill a series…"});
    clerk.find<QAbstractButton>("ratios", &clerk.dialog()).click();
    User::type(clerk.find<QLineEdit>("last", &clerk.dialog()), "8");
    CHECK(clerk.column(2, 1, 5) == "1 2 4 8 5");
    clerk.selectCells(1, 2, 4, 2);
    clerk.press("Del");
    CHECK_THAT(clerk.problem(), mentions("cannot be empty"));
    clerk.clickCell(1, 3);
    clerk.press("Ctrl+X");
    clerk.clickCell(2, 3);
    clerk.press("Ctrl+V");
    CHECK(clerk.column(3, 1, 2) == "0 0.07");
    clerk.selectCells(3, 0, 5, 0);
    clerk.write("Moonlet 08\n");
    CHECK(clerk.column(0, 3, 5) == "Moonlet 08 Moonlet 09 Moonlet 10");
    clerk.press("Ctrl+Del");
    CHECK(clerk.column(0, 2, 3) == "Rock 2 Rock 6");
}

TEST_CASE("A collision does not interrupt the typing") {
    Scenario scenario = dimensionless();
    scenario.nbody().collisions = "merge";
    addBody(scenario, "left", 1e-12, {{-3, 0, 0}, {1, 0, 0}}, 0.5);
    addBody(scenario, "right", 1e-12, {{3, 0, 0}, {-1, 0, 0}}, 0.5);
    addBody(scenario, "far", 1e-12, {{0, 50, 0}, {0, 0, 0}});
    User user;
    user.open(scenario);
    user.clickCell(2, 0);
    user.write("wit");
    user.document.playback().seek(10);
    user.settle();
    user.write("ness\n");
    CHECK(user.rowOf("witness") == 1);
}

TEST_CASE("A change of mass leaves what the table shows as it is shown") {
    Clerk clerk;
    const auto shown = [&] { return clerk.column(2, 1, 9) + clerk.column(3, 1, 9) + clerk.column(8, 1, 9); };
    const std::string elements = shown();
    clerk.typeInCell(0, 1, "4 Msun");
    clerk.typeInCell(3, 1, "30 Mjup");
    CHECK(shown() == elements);
    CHECK(clerk.cell(1, 4).toDouble() == Approx(365.257 / 2).epsilon(1e-4));
    User::choose(clerk.find<QComboBox>("tableKind"), "State vectors");
    const State state = clerk.now().state;
    clerk.typeInCell(0, 1, "3 Msun");
    CHECK(largestGap(clerk.now().state.velocity, state.velocity) < 1e-15);
}

TEST_CASE("The table is searched, filtered and sorted, with any column and with the names in view") {
    Clerk clerk(30);
    QHeaderView& header = *clerk.table().horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {30, 8});
    CHECK(clerk.column(0, 0, 1) + " " + clerk.column(0, 9, 9) == "Rock 1 Rock 2 Rock 10");
    CHECK(clerk.document.selection().empty());
    clerk.press("Ctrl+L");
    clerk.write("a > 2 au and a < 9.5 and e < 0.1\n");
    CHECK(clerk.column(0, 0, clerk.table().model()->rowCount() - 1) == "Rock 3 Rock 4 Rock 6 Rock 7 Rock 9");
    clerk.press("Ctrl+A");
    CHECK(clerk.document.selection().ids().size() == 5);
    clerk.press("Ctrl+L");
    clerk.write("ecc > 1\n");
    CHECK_THAT(clerk.problem(), mentions("ecc"));
    clerk.press("Ctrl+L");
    clerk.write("rock 2\n");
    CHECK(clerk.table().model()->rowCount() == 11);

    User::pick(User::menuAt(*header.viewport(), {30, 8}), {"Body", "Colour"});
    const int last = header.count() - 1;
    clerk.typeInCell(0, last, "#ff8000");
    CHECK(clerk.body("Rock 2").look().colour == "#ff8000");
    REQUIRE(clerk.table().horizontalScrollBar()->value() > 0);
    const auto* names = clerk.table().findChild<QTableView*>();
    CHECK((names->isVisible() && names->indexAt({5, 5}).data() == "Rock 2"));
    clerk.photograph("frozen-names");
}

TEST_CASE("The column of names fits the names, unless the user has resized it") {
    User user;
    const auto openWith = [&](const std::string& name, int count) {
        Scenario scenario = parseScenario(rocksText(count));
        scenario.bodies.edit(count - 1).name = name;
        user.open(scenario);
        return user.table().columnWidth(0);
    };
    const int narrow = openWith("Io", 5);
    CHECK(openWith("Asteroid 1000000", 1000) > user.table().fontMetrics().horizontalAdvance("Asteroid 1000000") + 16);
    CHECK(openWith(std::string(200, 'x'), 6) < 3 * narrow);
    CHECK(openWith("Io", 5) == narrow);
    user.table().setColumnWidth(0, 70);
    CHECK(openWith("Asteroid 1000000", 7) == 70);
}

TEST_CASE("A number that is too long for its cell is rounded, and not cut off") {
    Clerk user;
    constexpr int inclination = 5;
    user.typeInCell(1, inclination, "1.2345e-5");
    REQUIRE(user.column(inclination, 1, 1) == "1.2345e-5");
    const QModelIndex cell = user.table().model()->index(1, inclination);
    QStyleOptionViewItem option;
    option.initFrom(&user.table());
    option.rect = user.table().visualRect(cell);
    REQUIRE(option.fontMetrics.horizontalAdvance("1.2345e-5") > option.rect.width() - 6);
    CHECK(user.table().itemDelegate()->sizeHint(option, cell).width() <= option.rect.width());
}
