#include "tests/ui/user.h"
#include "ui/docks/fit_panel.h"

#include <QMimeData>

using namespace orrery;

namespace {

FitPanel& panelOf(User& user) {
    return *dynamic_cast<FitPanel*>(user.find<QWidget>("fitDock")
                                        .findChild<QWidget*>("fitParameters")
                                        ->parentWidget()
                                        ->parentWidget()
                                        ->parentWidget());
}

} // namespace

TEST_CASE("The planets of TRAPPIST-1 are weighed, a click leaves a transit out, and Apply is one undo step") {
    User user("trappist-1-masses");
    user.press("Alt+4");
    user.settle();
    FitPanel& panel = panelOf(user);
    REQUIRE(panel.result());
    CHECK(panel.result()->outcomes[0].chi2 > 1e4);
    user.push("fitRun");
    user.settle();
    CHECK(panel.result()->outcomes[0].chi2 < 660);
    User::choose(user.find<QComboBox>("fitSubject"), "O−C of g");
    user.photograph("fit-transits");

    const Index transit =
        std::ranges::find(panel.result()->residuals, "g", &FitResidual::name) - panel.result()->residuals.begin();
    panel.chart().grab();
    QTest::mouseClick(panel.chart().findChild<QWidget*>("canvas"), Qt::LeftButton, {}, panel.chart().pixelOf(transit));
    user.settle();
    CHECK(panel.result()->residuals[transit].status == FitResidual::Status::leftOut);

    const double before = user.body("d").mass;
    user.push("fitApply");
    user.settle();
    CHECK(user.body("d").mass / before == Approx(0.388).margin(0.03));
    user.press("Ctrl+Z");
    user.settle();
    CHECK(user.body("d").mass == before);
}

TEST_CASE("A dropped file of astrometry becomes an orbit, with clones and a place of impact") {
    User user("solar-system");
    writeFile(user.pathOf("night.psv"), readFile(ORRERY_SOURCE_DIR "/resources/observations/2008-tc3-simulated.psv"));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(user.folder.filePath("night.psv"))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&user.window, &enter);
    QApplication::sendEvent(&user.window, &drop);
    user.settle();
    user.press("Ctrl+F7");
    user.settle();
    CHECK(user.find<QLabel>("fitSummary").text().startsWith("2008 TC3: rms 0."));
    user.press("Ctrl+F8");
    user.settle();
    REQUIRE(user.rowOf("2008 TC3") >= 0);
    user.photograph("fit-orbit");

    user.press("Ctrl+F10");
    User::type(*user.dialog().findChild<QLineEdit*>("riskUntil"), "2008-10-08");
    user.settle();
    CHECK_THAT(dynamic_cast<QMessageBox&>(user.dialog()).text().toStdString(), mentions("latitude 21.0"));
    user.answer();
    const Index count = user.now().state.size();
    user.press("Ctrl+F9");
    user.settle();
    CHECK(user.now().state.size() == count + 200);
}
