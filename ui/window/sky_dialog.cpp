#include "ui/window/sky_dialog.h"

#include "core/analysis/sky.h"
#include "core/orbits/elements.h"
#include "ui/scene/camera.h"
#include "ui/widgets/property_form.h"

namespace orrery {
namespace {

struct SkyQuestion {
    std::string kind = "eclipse", observer = "Earth", nearer = "Moon", farther = "Sun";
};

const std::vector<Property<SkyQuestion>>& skyProperties() {
    static const auto properties = [] {
        const auto text = [](const QString& words) { return words.toStdString(); };
        PropertyList<SkyQuestion> list;
        list.add("kind", &SkyQuestion::kind, text(Ui::tr("Find")),
                 text(Ui::tr("In an eclipse, one covers some of the other.")))
            .among({{"eclipse", text(Ui::tr("Eclipse or transit"))}, {"conjunction", text(Ui::tr("Conjunction"))}});
        list.add("observer", &SkyQuestion::observer, text(Ui::tr("Seen from")), "").as(Kind::body);
        list.add("nearer", &SkyQuestion::nearer, text(Ui::tr("Nearer body")), "").as(Kind::body);
        list.add("farther", &SkyQuestion::farther, text(Ui::tr("Farther body")), "").as(Kind::body);
        return list.finish();
    }();
    return properties;
}

void showAlignment(Document& document, const SkyQuestion& question, const Alignment& found) {
    const Snapshot& now = *document.snapshot();
    const BodyList& bodies = now.scenario->bodies;
    const Index observer = bodies.find(question.observer), farther = bodies.find(question.farther);
    if (observer < 0 || farther < 0)
        return;
    const double size = bodies[farther].radius / (now.state[farther] - now.state[observer]).position.norm();
    const double halfField = std::max({4 * size, question.kind == "eclipse" ? 0 : 2 * found.separation * degree, 1e-5});

    document.playback().setPlaying(false);
    document.playback().seek(found.time);
    document.changeView([&](ViewSettings& view) {
        view.standOn = question.observer;
        view.follow = question.farther;
        view.latitude = found.latitude;
        view.longitude = found.longitude;
        view.zoom = std::clamp(Camera::tanHalfFov / halfField, 1.0, 1e5);
        if (const double day = std::abs(bodies[observer].figure().spinPeriod); day > 0)
            view.speed = day / 288;
    });
    emit document.notice(Ui::tr("Closest at %1: %2° apart, seen from the centre of %3.")
                             .arg(shownTime(found.time, document.settings()), shownNumber(found.separation, 3),
                                  shownName(question.observer)));
}

} // namespace

void askAlignment(Document& document, QWidget* parent) {
    static const auto question = std::make_shared<SkyQuestion>(); // the next search is usually the last one again
    auto* form = new PropertyForm([&document]() -> const Scenario& { return document.settings(); });
    form->addAll(question, skyProperties(), keysOf(skyProperties()));
    form->refresh();
    form->setMinimumWidth(340);

    openDialog(parent, Ui::tr("Next eclipse or conjunction"), form, [&document, parent] {
        const auto idOf = [&](const std::string& name) {
            const Index row = document.settings().bodies.find(name);
            if (row < 0)
                throw Error(Core::tr("Choose three different bodies."));
            return document.settings().bodies[row].id;
        };
        const AlignmentQuery query{idOf(question->observer), idOf(question->nearer), idOf(question->farther),
                                   question->kind == "eclipse"};
        document.playback().setPlaying(false);
        document.jobs().run(
            Ui::tr("Searching"), parent,
            [query, present = document.presentLater()](const Progress& progress) {
                return nextAlignment(present(), query, progress);
            },
            [&document, asked = *question, revision = document.revision()](const Alignment& found) {
                if (revision == document.revision())
                    showAlignment(document, asked, found);
            });
    });
}

} // namespace orrery
