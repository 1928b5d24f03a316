#include "ui/window/dialogs.h"

#include "core/base/dates.h"
#include "core/model/properties.h"
#include "core/orbits/generators.h"
#include "core/services/horizons.h"
#include "core/services/small_bodies.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/import_dialog.h"
#include "ui/document/body_edits.h"
#include "ui/widgets/property_form.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>

#include <numeric>

namespace orrery {
namespace {

PropertyForm* formFor(Document& document) {
    if (!document.kind().hasBodies())
        throw Error(
            Ui::tr("Bodies cannot be added to a cloth. Start a gravity scenario with File > New.").toStdString());
    auto* form = new PropertyForm([&document]() -> const Scenario& { return document.settings(); });
    form->setMinimumWidth(430);
    return form;
}

void askText(QWidget* parent, const QString& title, const QString& hint, const QString& initial,
             const std::function<void(const QString&)>& accept) {
    auto* content = new QWidget;
    auto* edit = described(new QLineEdit(initial), title);
    auto* layout = new QVBoxLayout(content);
    layout->addWidget(plainLabel(hint));
    layout->addWidget(edit);
    content->setMinimumWidth(400);
    openDialog(parent, title, content, [=] { accept(edit->text().trimmed()); });
    edit->selectAll();
    edit->setFocus();
}

/// Pauses, so that the date asked for is still the date when the answer comes.
Scenario presentForHorizons(Document& document) {
    if (!document.settings().epoch || !document.kind().hasBodies() || document.settings().units.isDimensionless())
        throw Error(Ui::tr("Horizons needs a gravity scenario with an epoch. Set one under Properties > Scenario.")
                        .toStdString());
    document.playback().setPlaying(false);
    return document.present();
}

void addHorizonsBody(Document& document, QWidget* parent, const QString& target) {
    const Scenario present = presentForHorizons(document);
    const auto ask = [target, present, url = ServiceSettings::load().horizonsUrl](const Progress& progress) {
        const HorizonsAnswer answer = askHorizons(url, target, present.dateAt(present.time), stageOf(progress, 0, 0.8));
        return std::pair(answer,
                         answer.table ? addFromHorizons(present, *answer.table, stageOf(progress, 0.8, 1)) : present);
    };
    document.jobs().run(
        Ui::tr("Asking Horizons"), parent, ask,
        [&document, parent, revision = document.revision()](const std::pair<HorizonsAnswer, Scenario>& reply) {
            const HorizonsAnswer& answer = reply.first;
            if (answer.table) {
                const Scenario& result = reply.second;
                replaceBodies(document, Ui::tr("Add from Horizons"), result, revision);
                return document.selection().set({result.bodies[result.bodies.size() - 1].id});
            }
            auto* list = described(new QListWidget, Ui::tr("Which one do you mean?"));
            for (const HorizonsCandidate& candidate : answer.candidates)
                list->addItem(candidate.name + "   (" + candidate.command + u')');
            list->setCurrentRow(0);
            list->setMinimumWidth(420);
            openDialog(parent, Ui::tr("Which one do you mean?"), list, [=, &document] {
                addHorizonsBody(document, parent, answer.candidates[list->currentRow()].command);
            });
        });
}

/// Figures that fill the view, and that move at its speed.
void suitKind(Generator& generator, const Document& document) {
    const BodyList& bodies = document.settings().bodies;
    const ViewSettings& view = document.view();
    const bool stars = generator.kind == "plummer" || generator.kind == "disc";
    const Index followed = bodies.find(view.follow), centre = followed < 0 ? bodies.heaviest() : followed;
    generator.name = (stars ? Ui::tr("Star") : Ui::tr("Asteroid")).toStdString();
    generator.parent = centre < 0 ? "" : bodies[centre].name;
    // Just after the first bodies have come, the view may not yet have been framed.
    const double width =
        view.distance > 0 || bodies.empty() ? view.distance : 3 * bodies.state().position.rowwise().norm().maxCoeff();
    generator.outer = width / (generator.kind == "plummer" ? 10 : 3);
    generator.inner = stars ? 0 : 0.65 * generator.outer;
    generator.mass = stars ? massForCrossingTime(generator, 2 * view.speed, document.settings().units) : 0;
    if (generator.kind == "patch") {
        generator.name = Ui::tr("Particle").toStdString();
        generator.parent.clear();
    }
}

} // namespace

void askNewBody(Document& document, QWidget* parent, const Vec3& position) {
    PropertyForm* form = formFor(document);
    document.playback().setPlaying(
        false); // the orbit is worked out for this moment, and its arrow can be dragged while paused
    const auto body = std::make_shared<Body>(newBodyAt(document.present(), position));
    form->addAll(body, bodyProperties(),
                 {"name", "mass", "radius", "surface", "colour", "texture", "parent", "velocity"});
    form->layout()->addWidget(
        button(Ui::tr("Random look"), Ui::tr("Pick a surface, colour and pattern at random."), [=] {
            Look& look = body->editLook();
            look.seed = QRandomGenerator::global()->bounded(1, 1'000'000);
            look.surface = std::array{"rocky", "icy", "gas"}[look.seed % 3];
            look.colour = QColor::fromHsv(look.seed % 360, 90, 225).name().toStdString();
            form->refresh();
        }));
    form->refresh();
    openDialog(parent, Ui::tr("New body"), form, [=, &document] {
        addBody(document, *body);
        emit document.notice(Ui::tr("Drag the green arrow to change the velocity, then play."));
    });
}

void askGenerator(Document& document, QWidget* parent) {
    PropertyForm* form = formFor(document);
    const auto generator = std::make_shared<Generator>();
    generator->kind = document.kind().hasBodies() && document.settings().nbody().box.exists() ? "patch"
                      : document.settings().bodies.empty()                                    ? "plummer"
                                                                                              : "belt";
    suitKind(*generator, document);
    // Up to 1,000 stars, `auto` follows each path exactly, which is too slow to play at the view's speed.
    if (generator->kind == "plummer")
        generator->count = 2000;
    const Property<Generator>& kind = propertyNamed(generatorProperties(), "kind");
    form->add({kind, [=] { return generator->kind; },
               [=, &document](const Value& value) {
                   generator->kind = std::get<std::string>(value);
                   suitKind(*generator, document);
               }});
    std::vector<std::string> keys = keysOf(generatorProperties());
    std::erase(keys, kind.key);
    form->addAll(generator, generatorProperties(), keys);
    form->refresh();
    openDialog(parent, Ui::tr("Generate bodies"), form, [=, &document] {
        Scenario trial = document.settings();
        Generator one = *generator;
        one.count = 1;
        generate(one, trial); // a refusal comes while the dialog is still open
        document.jobs().run(
            Ui::tr("Generating"), parent,
            [generator, present = document.presentLater()](const Progress& progress) {
                Scenario result = present();
                if (result.bodies.empty() && result.nbody().forces.softening == 0)
                    result.nbody().forces.softening = softeningFor(*generator);
                generate(*generator, result, progress);
                return result;
            },
            [&document, revision = document.revision()](const Scenario& result) {
                replaceBodies(document, Ui::tr("Generate bodies"), result, revision);
            });
    });
}

void askPlanetsByName(Document& document, QWidget* parent) {
    askText(parent, Ui::tr("Add planets by name"), Ui::tr("Planets and moons, with commas between them."), {},
            [=, &document](const QString& text) {
                const auto catalog = std::make_shared<const Catalog>(offlineCatalog());
                std::vector<std::string> ids, names;
                for (const CatalogEntry& entry : catalog->entries)
                    names.push_back(entry.name);
                for (const QString& word : QString(text).replace(u'、', u',').split(u',', Qt::SkipEmptyParts)) {
                    const auto matches = [&](const CatalogEntry& entry) {
                        const QString french = qs(entry.frenchName), withoutArticle = french.section(u' ', -1);
                        return QStringList{qs(entry.name), french, withoutArticle, shownName(entry.name)}.contains(
                            word.trimmed(), Qt::CaseInsensitive);
                    };
                    const auto found = std::ranges::find_if(catalog->entries, matches);
                    if (found == catalog->entries.end())
                        throw Error(Ui::tr("“%1” is not in the catalogue. %2")
                                        .arg(word.trimmed(), qs(suggestion(word.trimmed().toStdString(), names)))
                                        .toStdString());
                    ids.push_back(found->id);
                }
                if (!ids.empty())
                    addCatalogBodies(document, parent, catalog, ids);
            });
}

void askMoment(Document& document, QWidget* parent) {
    const Scenario& scenario = document.settings();
    const double now = document.snapshot()->time;
    askText(parent, Ui::tr("Go to"),
            Ui::tr("A date, a time since the start such as 50 yr, or +1000 yr for a time from now. A date may end in "
                   "UTC or TDB."),
            shownTime(now, scenario), [&document](const QString& text) {
                const double time =
                    typedTime(text, document.settings()) + (text.startsWith(u'+') ? document.snapshot()->time : 0);
                document.playback().setPlaying(false);
                document.playback().seek(time);
            });
}

void askPointerMass(Document& document, QWidget* parent, double mass, const std::function<void(double)>& accept) {
    PropertyForm* form = formFor(document);
    const auto typed = std::make_shared<double>(mass);
    form->add({{.key = "pointerMass",
                .label = Ui::tr("Mass").toStdString(),
                .help = Ui::tr("Of the gravitating pointer.").toStdString(),
                .dimension = dimension::mass,
                .least = 0},
               [=] { return *typed; },
               [=](const Value& value) { *typed = std::get<double>(value); }});
    form->refresh();
    openDialog(parent, Ui::tr("Gravitating pointer"), form, [=] { accept(*typed); });
}

void askHorizonsBody(Document& document, QWidget* parent) {
    presentForHorizons(document);
    askText(parent, Ui::tr("Add from Horizons"),
            Ui::tr("A body or spacecraft, by name or number, such as Ceres, 499 or Voyager 1."), {},
            [=, &document](const QString& target) { addHorizonsBody(document, parent, target); });
}

void askSmallBody(Document& document, QWidget* parent) {
    const auto fetch = [parent, &document](const QString& name) {
        document.jobs().run(
            Ui::tr("Fetching"), parent,
            [name, url = ServiceSettings::load().smallBodyUrl](const Progress& progress) {
                return fetchSmallBody(url, name, progress);
            },
            [=, &document](const std::string& reply) {
                openImportDialog(document, parent, name, [reply] { return reply; });
            });
    };
    askText(parent, Ui::tr("Add an asteroid or a comet"),
            Ui::tr("Its name, number or designation, such as Apophis, 1P or 2024 YR4."), {}, fetch);
}

void refreshFromHorizons(Document& document, QWidget* parent) {
    const Scenario present = presentForHorizons(document);
    std::vector<Index> rows;
    for (Index row = 0; row < present.bodies.size(); ++row)
        if (document.selection().empty() || std::ranges::count(document.selection().ids(), present.bodies[row].id) > 0)
            rows.push_back(row);
    if (rows.size() > 200)
        throw Error(Ui::tr("Horizons answers for one body at a time. Select at most %1.").arg(200).toStdString());
    document.jobs().run(
        Ui::tr("Asking Horizons"), parent,
        [=, url = ServiceSettings::load().horizonsUrl](const Progress& progress) {
            Scenario scenario = present;
            const std::vector<std::string> notes = refreshFromHorizons(scenario, rows, url, progress);
            return std::pair(scenario, notes);
        },
        [&document, parent, revision = document.revision()](const auto& result) {
            replaceBodies(document, Ui::tr("Refresh from Horizons"), result.first, revision);
            if (!result.second.empty())
                showMessage(parent, qs(joined(result.second, "\n")).left(1500));
        });
}

} // namespace orrery
