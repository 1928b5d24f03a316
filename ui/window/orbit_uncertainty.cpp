#include "ui/window/orbit_uncertainty.h"

#include "core/fitting/fit_reports.h"
#include "core/sky/orbit_spread.h"
#include "ui/document/body_edits.h"
#include "ui/widgets/prompts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace orrery {
namespace {

std::string uncertainNameIn(const Document& document) {
    const Scenario& scenario = document.settings();
    const Index row = document.kind().hasBodies() ? document.selection().row() : -1;
    return scenario.bodies[row >= 0 && scenario.bodies[row].covariance ? row : uncertainBody(scenario, {})].name;
}

} // namespace

void addClonesOfOrbit(Document& document, QWidget* parent) {
    constexpr Index clones = 200;
    document.jobs().run(
        Ui::tr("Drawing clones"), parent,
        [name = uncertainNameIn(document), present = document.presentLater()](const Progress& progress) {
            Scenario result = present();
            addClones(result, result.bodies.find(name), clones, progress);
            return result;
        },
        [&document, revision = document.revision()](const Scenario& result) {
            replaceBodies(document, Ui::tr("Add clones of the orbit"), result, revision);
        });
}

void askForRisk(Document& document, QWidget* parent) {
    const std::string name = uncertainNameIn(document);
    const Scenario start = document.startingConditions();
    auto* content = new QWidget;
    auto* until = new QLineEdit(shownTime(start.time + 10 * si::year / start.units.inSi(dimension::time), start));
    until->setObjectName("riskUntil");
    (new QFormLayout(content))->addRow(Ui::tr("Search until"), until);
    openDialog(parent, Ui::tr("Impact risk"), content, [=, &document] {
        document.jobs().run(
            Ui::tr("Searching for impacts"), parent,
            [=, end = typedTime(until->text(), start)](const Progress& progress) {
                return riskOf(start, {end, name}, progress);
            },
            [=](const Risk& risk) {
                Risk impacts = risk;
                impacts.approaches.clear();
                showMessage(parent, qs(describeRisk(impacts, start) + "\n" + joined(risk.notes, "\n")).trimmed(),
                            qs(describeRisk(risk, start)), false);
            });
    });
}

} // namespace orrery
