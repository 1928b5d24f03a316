#include "ui/docks/mission_panel.h"

#include "core/model/properties.h"
#include "ui/docks/transfer_panel.h"

#include <QListWidget>

namespace orrery {

MissionPanel::MissionPanel(Document& document, Mission& mission)
    : m_document(document), m_mission(mission), m_list(described(new QListWidget, Ui::tr("Burns"))),
      m_remove(button("removeBurn", Ui::tr("Remove"), Ui::tr("Remove the current burn."),
                      [this] { m_problem->attempt([this] { m_mission.removeBurn(m_mission.current()); }); })),
      m_problem(new ProblemLabel),
      m_burn(new PropertyForm([this]() -> const Scenario& { return m_document.settings(); })),
      m_aim(new PropertyForm([this]() -> const Scenario& { return m_document.settings(); })), m_outlook(plainLabel()) {
    m_list->setObjectName("burns");
    m_list->setFixedHeight(3 * fontMetrics().height() + 12);
    m_outlook->setObjectName("outlook");
    m_outlook->setContentsMargins(6, 0, 6, 0);
    addEditors();
    QPushButton* add = button(
        "addBurn", Ui::tr("Add a burn"),
        Ui::tr("Add a burn of the selected body now. A right click on its path or on the timeline adds one there."),
        [this] { m_problem->attempt([this] { m_mission.addBurn(m_document.playback().time()); }); });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(2);
    column->addWidget(m_list);
    column->addLayout(rowOf({add, m_remove}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_problem, m_burn, m_outlook, m_aim})
        column->addWidget(part);
    column->addStretch();
    setDocumentMode(true);
    addTab(scrolling(content), Ui::tr("Burns"));
    addTab(new TransferPanel(document), Ui::tr("Transfer"));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_mission.setCurrent(row);
        const BodyList& bodies = m_document.settings().bodies;
        if (const Index burner = m_mission.current() < 0 ? -1 : bodies.find(m_mission.burns()[row].body); burner >= 0)
            m_document.selection().set({bodies[burner].id});
    });
    connect(&mission, &Mission::changed, this, &MissionPanel::refresh);
    connect(&document, &Document::viewChanged, m_aim, &PropertyForm::refresh);
    connect(&document.selection(), &Selection::changed, this, &MissionPanel::refresh);
    connect(&document.selection(), &Selection::changed, this, &MissionPanel::showFittingPage);
    connect(&mission, &Mission::burnAdded, this, [this] { setCurrentIndex(0); });
}

/// A craft has burns to show, and a planet with a destination has a map.
void MissionPanel::showFittingPage() {
    const BodyList& bodies = m_document.settings().bodies;
    const Index row = bodies.find(m_document.selection().id());
    if (row < 0 || !m_document.kind().hasBodies())
        return;
    if (bodies[row].mass == 0 || std::ranges::count(m_mission.burns(), bodies[row].name, &Burn::body) > 0)
        setCurrentIndex(0);
    else if (!m_document.view().destination.empty())
        setCurrentIndex(1);
}

void MissionPanel::addEditors() {
    for (const auto& property : burnProperties()) {
        const auto get = [this, &property] {
            return m_mission.current() < 0
                       ? property.standard
                       : property.get(m_mission.draft().value_or(m_mission.burns()[m_mission.current()]));
        };
        const auto set = [this, &property](const Value& value) {
            if (m_mission.current() < 0)
                return;
            Burn burn = m_mission.burns()[m_mission.current()];
            property.set(burn, value);
            m_mission.changeBurn(m_mission.current(), burn);
        };
        PropertyInfo info = property;
        info.key = "burn." + info.key;
        if (property.kind != Kind::body)
            m_burn->add({info, get, set});
    }
    for (const char* key : {"view.destination", "view.prediction"}) {
        const auto& property = propertyNamed(scenarioProperties(), key);
        m_aim->add({property, [this, &property] { return m_document.value(property); },
                    [this, &property](const Value& value) { m_document.setValue(property, value); }});
    }
}

QString MissionPanel::outlook() const {
    const Scenario& scenario = m_document.settings();
    const Index row = scenario.bodies.find(m_document.selection().id());
    if (row < 0 || !m_document.kind().hasBodies())
        return Ui::tr("Select a body to plan its burns.");
    const auto shown = [&](double value, Dimension dimension) {
        return shownQuantity(value, dimension, scenario.units);
    };
    const std::vector<Burn> burns = m_mission.draftedBurns();
    QStringList lines{
        Ui::tr("Total Δv: %1").arg(shown(totalDeltaV(burns, scenario.bodies[row].name), dimension::speed))};
    if (const Forecast* forecast = m_mission.forecast()) {
        if (forecast->periapsis > 0)
            lines << (std::isfinite(forecast->apoapsis)
                          ? Ui::tr("Final orbit: %1 to %2")
                                .arg(shown(forecast->periapsis, dimension::length),
                                     shown(forecast->apoapsis, dimension::length))
                          : Ui::tr("Final orbit: open, from %1").arg(shown(forecast->periapsis, dimension::length)));
        const auto nameOf = [&](const Forecast::Pass& pass) {
            const Index passed = scenario.bodies.find(pass.body);
            return passed < 0 ? QString() : shownName(excerpt(scenario.bodies[passed].name));
        };
        if (const auto& escape = forecast->escape)
            lines << Ui::tr("Escape from %1: %2")
                         .arg(nameOf(*escape), qs(describeHyperbola(escape->path, scenario.units)));
        if (const auto& arrival = forecast->arrival; arrival && scenario.bodies.find(arrival->body) >= 0)
            lines << Ui::tr("Arrival at %1: %2. Capture into a circle takes %3")
                         .arg(nameOf(*arrival), qs(describeHyperbola(arrival->path, scenario.units)),
                              shown(burnToCircle(arrival->path.speedAtInfinity, arrival->path.periapsis,
                                                 scenario.gm(scenario.bodies.find(arrival->body))),
                                    dimension::speed));
        if (const auto& approach = forecast->approach)
            lines << Ui::tr("Closest approach: %1 at %2, passing at %3")
                         .arg(shown(approach->distance, dimension::length), shownTime(approach->time, scenario),
                              shown(approach->speed, dimension::speed));
    }
    return lines.join(u'\n');
}

void MissionPanel::refresh() {
    const Scenario& scenario = m_document.settings();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(m_mission.burns()))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; const Burn& burn : m_mission.burns()) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(Ui::tr("%1 at %2: %3")
                          .arg(shownName(excerpt(burn.body)), shownTime(burn.time, scenario),
                               shownQuantity(burn.change().norm(), dimension::speed, scenario.units)));
        ++row;
    }
    m_list->setCurrentRow(static_cast<int>(m_mission.current()));
    m_remove->setEnabled(m_mission.current() >= 0);
    m_burn->setVisible(m_mission.current() >= 0);
    m_burn->reload();
    m_aim->refresh();
    m_outlook->setText(outlook());
}

} // namespace orrery
