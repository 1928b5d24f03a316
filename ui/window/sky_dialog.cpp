#include "ui/window/sky_dialog.h"

#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"
#include "core/sky/almanac.h"
#include "ui/scene/camera.h"
#include "ui/widgets/property_form.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace orrery {
namespace {

struct SkyQuestion {
    std::string kind = "solar-eclipse", observer = "Earth", body, other;
    bool here = false;
};

const std::vector<Property<SkyQuestion>>& skyProperties() {
    static const auto properties = [] {
        const auto text = [](const QString& words) { return words.toStdString(); };
        std::vector<Choice> kinds;
        std::ranges::copy_if(skyEventKinds(), std::back_inserter(kinds), [](const Choice& kind) {
            return kind.id == "totality-begins" || (!kind.id.ends_with("-begins") && !kind.id.ends_with("-ends"));
        });
        PropertyList<SkyQuestion> list;
        list.add("kind", &SkyQuestion::kind, text(Ui::tr("Find")), "").among(kinds);
        list.add("observer", &SkyQuestion::observer, text(Ui::tr("Seen from")), "").as(Kind::body);
        list.add("here", &SkyQuestion::here, text(Ui::tr("Only from the place where the view stands")),
                 text(Ui::tr("Otherwise from anywhere on that body. Risings and settings are always of that place.")));
        list.add("body", &SkyQuestion::body, text(Ui::tr("Of the body")), text(Ui::tr("With none, any will do.")))
            .as(Kind::body);
        list.add("other", &SkyQuestion::other, text(Ui::tr("With the body")), text(Ui::tr("With none, any will do.")))
            .as(Kind::body);
        return list.finish();
    }();
    return properties;
}

/// An event, and the half height in radians of a view that suits it.
struct FoundEvent {
    SkyEvent event;
    double halfField;
};

FoundEvent findEvent(const Scenario& scenario, const SkyQuestion& question, const ViewSettings& view,
                     const Progress& progress) {
    using enum SkyEvent::Kind;
    const SkyEvent::Kind kind = skyEventKindNamed(question.kind);
    const Index home = bodyNamed(question.observer, scenario);
    AlmanacQuery query{
        question.here || kind >= rise ? siteOn(scenario, home, view.longitude, view.latitude) : Site{home}, {}, {kind}};
    for (const std::string& name : {question.body, question.other})
        if (!name.empty())
            query.bodies.push_back(bodyNamed(name, scenario));
    Ephemeris ephemeris(scenario, progress);
    const SkyEvent event = nextSkyEvent(ephemeris, query, scenario.time, [&](const SkyEvent& one) {
        return std::ranges::all_of(query.bodies, [&](Index row) {
            return scenario.bodies[row].name == one.a || scenario.bodies[row].name == one.b;
        });
    });
    const auto sizeOf = [&](const std::string& name) {
        const Index row = scenario.bodies.find(name);
        return row < 0 || row == home
                   ? 0
                   : scenario.bodies[row].radius /
                         (ephemeris.at(row, event.time) - ephemeris.at(home, event.time)).position.norm();
    };
    const double discs = 4 * std::max({sizeOf(event.a), sizeOf(event.b), 2e-6});
    return {event, kind < opposition     ? discs
                   : kind == conjunction ? std::max(discs, 2 * event.separation * degree)
                                         : 0.5};
}

void showEvent(Document& document, const SkyQuestion& question, const FoundEvent& found) {
    const SkyEvent& event = found.event;
    const BodyList& bodies = document.snapshot()->scenario->bodies;
    const Index observer = bodies.find(question.observer);
    if (observer < 0)
        return;
    const bool local = !std::isnan(event.elevation), best = !std::isnan(event.latitude);
    const bool onFarther = event.kind < SkyEvent::Kind::lunarEclipse || event.kind == SkyEvent::Kind::transit;
    document.playback().setPlaying(false);
    document.playback().seek(event.time);
    document.changeView([&](ViewSettings& view) {
        view.standOn = question.observer;
        view.follow = onFarther ? event.b : event.a;
        view.horizon = local || (best && event.kind != SkyEvent::Kind::lunarEclipse);
        if (best) {
            view.latitude = event.latitude;
            view.longitude = event.longitude;
        }
        view.zoom = std::clamp(Camera::tanHalfFov / found.halfField, 0.5, 1e5);
        const bool slow = event.kind >= SkyEvent::Kind::opposition && !local;
        if (const double day = std::abs(bodies[observer].figure().spinPeriod); day > 0)
            view.speed = slow ? day : day / 288;
    });
    QStringList parts{qs(infoOf(event.kind).label), shownName(event.a), shownName(event.b), qs(describeType(event))};
    parts.removeAll(QString());
    emit document.notice(Ui::tr("%1, at %2").arg(parts.join(", "), shownTime(event.time, document.settings(), true)));
}

} // namespace

void askAlignment(Document& document, QWidget* parent) {
    static const auto question = std::make_shared<SkyQuestion>(); // the next search is usually the last one again
    const BodyList& bodies = document.settings().bodies;
    for (std::string* name : {&question->observer, &question->body, &question->other})
        if (bodies.find(*name) < 0)
            name->clear();
    if (!document.view().standOn.empty() || question->observer.empty())
        question->observer = !document.view().standOn.empty() ? document.view().standOn
                             : bodies.find("Earth") >= 0      ? "Earth"
                                                              : "";
    auto* form = new PropertyForm([&document]() -> const Scenario& { return document.settings(); });
    form->addAll(question, skyProperties(), keysOf(skyProperties()));
    form->refresh();
    form->setMinimumWidth(340);

    openDialog(parent, Ui::tr("Next event in the sky"), form, [&document, parent] {
        if (question->observer.empty() || question->observer == question->body || question->observer == question->other)
            throw Error(Ui::tr("Choose a body to look from, and others to look at.").toStdString());
        document.playback().setPlaying(false);
        document.jobs().run(
            Ui::tr("Searching"), parent,
            [asked = *question, view = document.view(), present = document.presentLater()](const Progress& progress) {
                return findEvent(present(), asked, view, progress);
            },
            [&document, asked = *question, revision = document.revision()](const FoundEvent& found) {
                if (revision == document.revision())
                    showEvent(document, asked, found);
            });
    });
}

void askPlace(Document& document, QWidget* parent) {
    auto* box = described(new QComboBox, Ui::tr("A town, an observatory or its code, or longitude and latitude"));
    box->setObjectName("place");
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(52);
    QStringList names;
    for (const NamedPlace& place : namedPlaces())
        names << qs(place.name);
    box->addItems(names);
    box->setCurrentIndex(-1);
    box->lineEdit()->setPlaceholderText(box->toolTip());
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);

    openDialog(parent, Ui::tr("Stand at a place"), box, [&document, box] {
        const Scenario& scenario = document.settings();
        const Site site = parseSite(box->currentText().toStdString(), scenario);
        document.changeView([&](ViewSettings& view) {
            if (std::exchange(view.standOn, scenario.bodies[site.row].name) != scenario.bodies[site.row].name) {
                view.follow.clear();
                view.azimuth = site.latitude < 0 ? 90 : -90; // toward the equator, where the planets are
                view.elevation = 25;
                view.zoom = 0.5;
                if (const double day = std::abs(scenario.bodies[site.row].figure().spinPeriod); day > 0)
                    view.speed = day / 48;
            }
            view.horizon = site.onSurface;
            view.latitude = site.latitude;
            view.longitude = site.longitude;
        });
    });
}

void toggleSkyPath(Document& document) {
    if (document.view().skyPath > 0)
        return document.changeView([](ViewSettings& view) { view.skyPath = 0; });
    const Snapshot& now = *document.snapshot();
    const BodyList& bodies = now.scenario->bodies;
    const Index home = bodies.find(document.view().standOn), row = document.selection().row();
    if (home < 0 || row < 0 || row == home)
        throw Error(Ui::tr("Stand on one body, and select another.").toStdString());
    const auto periodOf = [&](Index body) {
        const Index host = hostOf(*now.scenario, body);
        return host < 0
                   ? INFINITY
                   : orbitalPeriod(now.state[body] - now.state[host], now.scenario->gm(host) + now.scenario->gm(body));
    };
    const double span =
        hostOf(*now.scenario, row) == home || !std::isfinite(periodOf(home)) ? periodOf(row) : periodOf(home);
    document.changeView(
        [&](ViewSettings& view) { view.skyPath = std::isfinite(span) ? span : 6 * characteristicTime(*now.scenario); });
}

} // namespace orrery
