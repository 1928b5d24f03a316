#include "ui/docks/transfer_panel.h"

#include "core/model/properties.h"
#include "core/orbits/elements.h"
#include "core/sky/site.h"
#include "core/sky/time_scales.h"

#include <QScopedValueRollback>

namespace orrery {

const std::vector<Property<TransferPanel::Wishes>>& TransferPanel::wishProperties() {
    static const auto properties = [] {
        PropertyList<Wishes> list;
        const auto add = [&](const char* key, auto member, const QString& label,
                             const QString& help) -> Property<Wishes>& {
            return list.add(std::string("transfer.") + key, member, label.toStdString(), help.toStdString());
        };
        add("window", &Wishes::window, Ui::tr("Departures within"),
            Ui::tr("How far beyond the present the map reaches."))
            .orAutomatic()
            .measured(dimension::time)
            .within(0);
        add("shortest", &Wishes::shortest, Ui::tr("Shortest flight"), {})
            .orAutomatic()
            .measured(dimension::time)
            .within(0);
        add("longest", &Wishes::longest, Ui::tr("Longest flight"), {})
            .orAutomatic()
            .measured(dimension::time)
            .within(0);
        add("revolutions", &Wishes::revolutions, Ui::tr("Full turns"),
            Ui::tr("The most that the craft may make on its way."))
            .within(0, 20);
        add("parking", &Wishes::parking, Ui::tr("Parking orbit"),
            Ui::tr("The height of the orbit that the craft leaves."))
            .orAutomatic()
            .measured(dimension::length)
            .within(0);
        add("pass", &Wishes::pass, Ui::tr("Pass at"), Ui::tr("How near the craft comes to the destination's centre."))
            .orAutomatic()
            .measured(dimension::length)
            .within(0);
        add("capture", &Wishes::capture, Ui::tr("Brake into orbit"),
            Ui::tr("Adds a burn on arrival, into a circular orbit."));
        return list.finish();
    }();
    return properties;
}

TransferPanel::TransferPanel(Document& document)
    : m_document(document), m_view(new PorkchopView), m_readout(plainLabel()),
      m_fly(button("fly", Ui::tr("Fly it"),
                   Ui::tr("Add a craft, and correct its burn until it makes the chosen transfer."),
                   [this] { fly(); })) {
    PropertyForm *from = newForm(), *to = newForm(), *capture = newForm(), *more = newForm();
    PropertyInfo end = propertyNamed(scenarioProperties(), "view.destination");
    end.key = "transfer.from";
    end.label = Ui::tr("From", "a transfer's first body").toStdString();
    end.help = Ui::tr("The body to leave.").toStdString();
    from->add({end, [this] { return origin(); },
               [this](const Value& value) {
                   m_origin = std::get<std::string>(value);
                   refresh();
               }});
    end.key = "transfer.to";
    end.label = Ui::tr("To", "a transfer's last body").toStdString();
    end.help = Ui::tr("The body to reach.").toStdString();
    to->add({end, [this] { return m_document.view().destination; },
             [this](const Value& value) {
                 m_document.changeView([&](ViewSettings& view) { view.destination = std::get<std::string>(value); });
             }});
    more->addSection(Ui::tr("Range and orbits"));
    for (const auto& property : wishProperties())
        (property.kind == Kind::flag ? capture : more)
            ->add({property, [this, &property] { return property.get(m_wishes); },
                   [this, &property](const Value& value) {
                       property.set(m_wishes, value);
                       refresh();
                   }});
    m_readout->setObjectName("transferReadout");
    m_readout->setContentsMargins(6, 0, 6, 0);
    m_view->chosen = [this] { describeCell(); };

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(2, 0, 4, 0);
    column->setSpacing(0);
    column->addLayout(rowOf({from, to}));
    column->addWidget(m_view, 1);
    column->addWidget(m_readout);
    column->addLayout(rowOf({capture, m_fly}));
    column->addWidget(more);
    setLayout(rowOf({scrolling(content)}));
    layout()->setContentsMargins({});

    connect(&document, &Document::opened, this, [this] {
        m_origin.clear();
        m_wishes = {};
    });
    connect(&document, &Document::physicsChanged, this, [this] { m_physicsChanges += m_launching ? 0 : 1; });
    connect(&document, &Document::viewChanged, this, &TransferPanel::refresh);
    connect(&document.selection(), &Selection::changed, this, &TransferPanel::refresh);
    document.playback().keepFresh(this, 500, [this] { refresh(); });
}

PropertyForm* TransferPanel::newForm() {
    return m_forms.emplace_back(new PropertyForm([this]() -> const Scenario& { return m_document.settings(); }));
}

void TransferPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::string TransferPanel::origin() const {
    const BodyList& bodies = m_document.settings().bodies;
    if (bodies.find(m_origin) >= 0)
        return m_origin;
    const Index selected = bodies.find(m_document.selection().id()),
                destination = bodies.find(m_document.view().destination);
    if (bodies.find("Earth") >= 0 && (destination < 0 || hostOf(m_document.settings(), destination) ==
                                                             hostOf(m_document.settings(), bodies.find("Earth"))))
        return "Earth";
    return selected >= 0 && selected != destination ? bodies[selected].name : "";
}

void TransferPanel::refresh() {
    if (!isVisible() || !m_document.kind().hasBodies())
        return;
    for (PropertyForm* form : m_forms)
        form->refresh();
    const Playback& playback = m_document.playback();
    if (m_working || playback.isAwaitingRun() || playback.seekProgress())
        return;
    const std::string basis = joined({origin(), m_document.view().destination, std::to_string(m_physicsChanges),
                                      formatNumber(m_wishes.window), formatNumber(m_wishes.shortest),
                                      formatNumber(m_wishes.longest), std::to_string(m_wishes.revolutions)},
                                     "\n");
    const Porkchop* map = m_view->map();
    const bool passed =
        map && !playback.isPlaying() && (playback.time() < m_madeAt || playback.time() > map->departures.back());
    if (std::exchange(m_basis, basis) != basis || passed)
        makeMap();
}

void TransferPanel::makeMap() {
    const std::string from = origin(), to = m_document.view().destination;
    const bool chosen = !from.empty() && !to.empty();
    m_view->clear(chosen ? Ui::tr("Mapping the transfers") : Ui::tr("Choose a body to leave, and one to reach."));
    describeCell();
    if (!chosen)
        return;
    m_working = true;
    m_madeAt = m_document.playback().time();
    const auto work = [from, to, wishes = m_wishes, present = m_document.presentLater()](const Progress& progress) {
        const Scenario scenario = present();
        Route route(scenario, bodyNamed(from, scenario), bodyNamed(to, scenario));
        route.revolutions = wishes.revolutions;
        PorkchopRange range = nextWindow(scenario, route, scenario.time);
        const double width = wishes.window > 0 ? wishes.window : range.lastDeparture - range.firstDeparture;
        if (isDated(scenario) && width * scenario.units.inSi(dimension::time) > 30 * si::day) // from the next midnight
            range.firstDeparture = scenario.timeAt(
                dateFromUtc((std::ceil(utcFromDate(scenario.dateAt(scenario.time)) / si::day + 0.5) - 0.5) * si::day));
        range.lastDeparture = range.firstDeparture + width;
        range.shortestFlight = wishes.shortest > 0 ? wishes.shortest : range.shortestFlight;
        range.longestFlight = wishes.longest > 0 ? wishes.longest : range.longestFlight;
        Ephemeris ephemeris(scenario, progress);
        Porkchop map = porkchop(ephemeris, route, range);
        map.cheapest(); // it throws if the map is empty
        return map;
    };
    const auto finish = [this] {
        m_working = false;
        describeCell();
        refresh();
    };
    m_document.jobs().run(
        Ui::tr("Mapping the transfers"), this, work,
        [this, finish](Porkchop map) {
            m_view->setMap(std::move(map), m_document.settings());
            finish();
        },
        [this, finish](const Error& error) {
            m_view->clear(qs(error.what()));
            finish();
        });
}

void TransferPanel::describeCell() {
    const Porkchop* map = m_view->map();
    m_fly->setEnabled(map && !m_working);
    if (!map)
        return m_readout->clear();
    const Scenario& scenario = m_document.settings();
    const auto [column, row] = m_view->cell();
    const double time = map->departures[column];
    const QString date = isDated(scenario)
                             ? qs(formatSkyTime(time, scenario)).chopped(7).remove("T00:00").replace(u'T', u' ')
                             : shownTime(time, scenario);
    m_readout->setText(Ui::tr("Leave on %1, and fly for %2")
                           .arg(date, shownQuantity(map->flights[row], dimension::time, scenario.units)) +
                       u'\n' +
                       qs(Core::tr("C3 %1, arriving at %2")
                              .arg(describeC3(map->c3(row, column), scenario.units),
                                   formatQuantity(map->arrivalSpeed(row, column), dimension::speed, scenario.units))));
}

void TransferPanel::fly() {
    const Porkchop* map = m_view->map();
    if (!map || m_working)
        return;
    m_document.playback().setPlaying(false);
    const auto [column, row] = m_view->cell();
    const auto work = [from = origin(), to = m_document.view().destination, wishes = m_wishes,
                       present = m_document.presentLater(), departure = map->departures[column],
                       flight = map->flights[row]](const Progress& progress) {
        const Scenario scenario = present();
        Route route(scenario, bodyNamed(from, scenario), bodyNamed(to, scenario));
        route.revolutions = wishes.revolutions;
        const auto given = [](double value) { return value > 0 ? std::optional(value) : std::nullopt; };
        Ephemeris ephemeris(scenario, stageOf(progress, 0, 0));
        return planTransfer(ephemeris, route, departure, flight,
                            {given(wishes.parking), given(wishes.pass), wishes.capture}, progress);
    };
    m_working = true;
    describeCell();
    m_document.jobs().run(
        Ui::tr("Correcting the burn"), this, work,
        [this, revision = m_document.revision()](const Transfer& transfer) {
            m_working = false;
            describeCell();
            if (revision != m_document.revision())
                throw Error(
                    Ui::tr("The scenario changed in the meantime, so the edit was not made. Try again.").toStdString());
            launch(transfer);
        },
        [this](const Error& error) {
            m_working = false;
            describeCell();
            if (error.cause() != Error::Cause::cancelled)
                emit m_document.failed(qs(error.what()));
        });
}

void TransferPanel::launch(const Transfer& transfer) {
    const Scenario& flown = transfer.scenario;
    const Body& craft = flown.bodies[flown.bodies.size() - 1];
    m_origin = origin();
    m_madeAt = std::min(m_madeAt, flown.time);
    const QScopedValueRollback launching(m_launching, true); // a craft changes no cell of the map
    m_document.edit(Ui::tr("Fly a transfer"), Effect::placement, [&](Scenario& scenario) { scenario = flown; });
    m_document.selection().set({craft.id});
    m_document.changeView([&](ViewSettings& view) {
        view.prediction = true;
        view.speed = (transfer.arrival - transfer.departure) / 15;
    });
    m_document.playback().setPlaying(true);
    emit m_document.notice(qs(joined(describeFlight(transfer), "; ")));
}

} // namespace orrery
