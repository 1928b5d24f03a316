#include "ui/docks/properties_panel.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "ui/document/body_edits.h"

namespace orrery {

PropertiesPanel::PropertiesPanel(Document& document) : m_document(document) {
    setDocumentMode(true);
    connect(&document, &Document::opened, this, &PropertiesPanel::rebuild);
    connect(&document, &Document::revised, this, &PropertiesPanel::refresh);
    connect(this, &QTabWidget::currentChanged, this, &PropertiesPanel::refresh);
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (m_bodyForm && !m_document.selection().empty())
            setCurrentIndex(0);
        refresh();
    });
    document.playback().keepFresh(this, 250, [this] { refresh(); });
    rebuild();
}

PropertyForm* PropertiesPanel::addPage(const QString& title) {
    auto* form = new PropertyForm([this]() -> const Scenario& { return m_document.settings(); });

    m_forms.push_back(form);
    auto* page = new QWidget;
    auto* problem = new ProblemLabel;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(scrolling(form), 1);
    column->addWidget(problem);
    form->reportTo(problem);
    addTab(page, title);
    return form;
}

void PropertiesPanel::addProperties(PropertyForm& form, const std::function<bool(const std::string&)>& wanted) {
    for (const auto& property : scenarioProperties())
        if (appliesTo(property, m_document.settings()) && wanted(property.key) &&
            !form.findChild<QWidget*>(qs(property.key)))
            form.add({property, [this, &property] { return m_document.value(property); },
                      [this, &property](const Value& value) { m_document.setValue(property, value); }});
}

void PropertiesPanel::addKeys(PropertyForm& form, const char* keys) {
    for (const std::string& wanted : split(keys, ' '))
        addProperties(form, [&](const std::string& key) {
            return wanted.ends_with('*') ? key.starts_with(wanted.substr(0, wanted.size() - 1)) : key == wanted;
        });
}

void PropertiesPanel::showSubject() {
    setCurrentIndex(m_bodyForm && m_document.selection().empty() ? 1 : 0);
}

void PropertiesPanel::rebuild() {
    const QSignalBlocker quiet(this);
    m_forms.clear();
    m_bodyForm = nullptr;
    while (count() > 0) {
        widget(0)->deleteLater();
        QWidget* old = widget(0);
        removeTab(0);
        old->setParent(nullptr);
    }
    if (m_document.kind().hasBodies())
        addBodyPage();
    else
        addClothPage();
    addScenarioPage();
    addViewPage();
    addKeys(*addPage(Ui::tr("Stage")), "stage.*");
    showSubject();
    refresh();
}

void PropertiesPanel::addScenarioPage() {
    PropertyForm& form = *addPage(Ui::tr("Scenario"));
    addKeys(form, "name description integrator.method integrator.step forces.relativity collisions");
    if (m_document.kind().hasBodies()) {
        form.addSection(Ui::tr("Events"));
        addKeys(form, "events.*");
        form.addSection(Ui::tr("Box"));
        addKeys(form, "box.*");
    }
    form.addSection(Ui::tr("Processor or GPU"));
    addKeys(form, "compute.*");
    form.addSection(Ui::tr("More"));
    addProperties(form, [](const std::string& key) {
        return key != "time" && std::ranges::none_of(std::array{"cloth.", "view.", "stage.", "comparison.", "fit."},
                                                     [&](const char* prefix) { return key.starts_with(prefix); });
    });
}

void PropertiesPanel::addViewPage() {
    PropertyForm& form = *addPage(Ui::tr("View"));
    const auto section = [&](const QString& title, const char* keys) {
        form.addSection(title);
        addKeys(form, keys);
    };
    addKeys(form, "view.cloth_* view.speed view.date");
    if (m_document.kind().hasBodies()) {
        addKeys(form, "view.follow view.frame view.frame_body view.frame_partner view.labels view.enlarged "
                      "view.compressed view.trails view.trail_orbits");
        section(
            Ui::tr("Measure"),
            "view.orbits view.ellipse view.areas view.sectors view.velocities view.forces view.ruler view.stopwatch");
        section(Ui::tr("Fields"), "view.lagrange_points view.potential view.zero_velocity view.hill_spheres");
        section(Ui::tr("From a surface"),
                "view.stand_on view.latitude view.longitude view.zoom view.horizon view.daylight view.star_names "
                "view.constellations view.ecliptic view.grid view.sky_path view.eclipse_track");
        section(Ui::tr("Meshes"), "view.mesh_* view.voxels view.stars");
    }
    section(Ui::tr("Camera and lamp"),
            "view.distance view.azimuth view.elevation view.top_down view.stereo view.light_*");
}

void PropertiesPanel::addBodyPage() {
    m_bodyForm = addPage(Ui::tr("Body"));
    const auto addField = [this](const BodyField& field) {
        const auto get = [this, &field]() -> Value {
            const Index row = m_document.selection().row();
            if (row < 0 || m_document.snapshot()->cloth)
                return field.info.kind == Kind::number ? Value(double{NAN}) : field.info.standard;
            if (field.info.key == "name")
                return shownName(m_document.snapshot()->nameAt(row)).toStdString();
            return field.get({*m_document.snapshot(), m_document.foci(), row});
        };
        // A value goes to every selected body, but for a name, which only one can have.
        const auto change = [this, &field](const Value& value, const std::optional<Adjustment>& adjustment) {
            std::vector<FieldChange> changes;
            for (const BodyId id : m_document.selection().ids())
                if (changes.empty() || field.info.key != "name")
                    changes.push_back({id, &field, value, adjustment});
            changeBodies(m_document, std::move(changes));
        };
        m_bodyForm->add({.info = field.info,
                         .get = get,
                         .set = [=](const Value& value) { change(value, {}); },
                         .adjust = [=](const Adjustment& adjustment) { change(0.0, adjustment); }});
    };
    const std::vector<std::pair<QString, const char*>> sections{
        {{}, "name mass radius parent distance speed a e P"},
        {Ui::tr("More of the orbit"), "i node peri M f q tp about minor"},
        {Ui::tr("State vector"), "x y z vx vy vz"},
        {Ui::tr("Figure and spin"), "j2 j4 c22 pole rotation spin_period meridian precession_period moment_of_inertia "
                                    "love_number locked flattening"},
        {Ui::tr("Look"), "surface colour seed texture shape ring_inner ring_outer source approximate"}};
    for (const auto& [title, keys] : sections) {
        if (!title.isEmpty())
            m_bodyForm->addSection(title);
        for (const std::string& key : split(keys, ' '))
            addField(bodyField(key));
    }
}

void PropertiesPanel::addClothPage() {
    PropertyForm& form = *addPage(Ui::tr("Cloth"));

    const auto slide = [&](PropertyForm::Row row, double low, double high) {
        const double unit = m_document.settings().units.inSi(row.info.dimension);
        row.slider = {low / unit, high / unit};
        form.add(row);
    };
    const auto slideKey = [&](const std::string& key, double low, double high) {
        const auto& property = propertyNamed(scenarioProperties(), "cloth." + key);
        slide({property, [this, &property] { return m_document.value(property); },
               [this, &property](const Value& value) { m_document.setValue(property, value); }},
              low, high);
    };
    const auto derived = [](const char* key, const QString& label, const QString& help, Dimension dimension,
                            double least) {
        return PropertyInfo{.key = key,
                            .label = label.toStdString(),
                            .help = help.toStdString(),
                            .dimension = dimension,
                            .least = least};
    };
    const auto wind = [this] {
        return std::get<Vec3>(m_document.value(propertyNamed(scenarioProperties(), "cloth.wind")));
    };
    const auto heading = [=] { return std::atan2(wind().y(), wind().x()) / degree; };
    const auto blow = [=, this](double speed, double angle) {
        m_document.setValue(propertyNamed(scenarioProperties(), "cloth.wind"),
                            Vec3(speed * std::cos(angle * degree), speed * std::sin(angle * degree), wind().z()));
    };
    slideKey("stiffness", 10, 1e6);
    slideKey("viscosity", 1e-4, 10);
    slideKey("alpha", 0, 1);
    slideKey("beta", 0, 1);
    slide(
        {derived("wind_speed", Ui::tr("Wind speed"), Ui::tr("The horizontal speed of the wind."), dimension::speed, 0),
         [=] { return wind().head<2>().norm(); },
         [=](const Value& value) { blow(std::get<double>(value), heading()); }},
        0, 40);
    slide({derived("wind_direction", Ui::tr("Wind direction"), Ui::tr("Where the wind blows to. 0 is along the flag."),
                   dimension::angle, -360),
           heading, [=](const Value& value) { blow(wind().head<2>().norm(), std::get<double>(value)); }},
          -180, 180);
    slideKey("gusts", 0, 1);
    slideKey("tear_force", 0.5, 100);
    slideKey("broken_links", 0, 2000);
    const auto second = [this] { return m_document.settings().units.inSi(dimension::time); };
    slide({derived("frequency", Ui::tr("Sampling (Hz)"), Ui::tr("Steps in a simulated second."), dimension::none, 1),
           [=, this] {
               return std::round(
                   1 / (second() * (m_document.settings().integrator.step > 0 ? m_document.settings().integrator.step
                                                                              : m_document.snapshot()->report.step)));
           },
           [=, this](const Value& value) {
               m_document.setValue(propertyNamed(scenarioProperties(), "integrator.step"),
                                   1 / (second() * std::get<double>(value)));
           }},
          60, 20'000);
    slide({derived("display_rate", Ui::tr("Display (Hz)"), Ui::tr("Pictures in a second. It changes no result."),
                   dimension::none, 1),
           [this] { return 1.0 * m_document.playback().displayRate(); },
           [this](const Value& value) {
               m_document.playback().setDisplayRate(static_cast<int>(std::min(240.0, std::get<double>(value))));
           }},
          1, 120);
    form.addSection(Ui::tr("More"));
    addKeys(form, "cloth.*");
}

void PropertiesPanel::refresh() {
    if (currentIndex() < 0 || currentIndex() >= std::ssize(m_forms))
        return;
    if (m_forms[currentIndex()] == m_bodyForm) {
        const Index row = m_document.snapshot()->cloth ? -1 : m_document.selection().row();
        const std::size_t count = m_document.selection().ids().size();
        setTabText(0, count > 1 ? Ui::tr("Bodies: %1").arg(count) : Ui::tr("Body"));
        m_bodyForm->setEnabled(row >= 0);
    }
    const std::pair shown(m_document.revision(), m_document.selection().id());
    if (!m_document.playback().isAwaitingRun() && std::exchange(m_shown, shown) != shown)
        m_forms[currentIndex()]->reload();
    else
        m_forms[currentIndex()]->refresh();
}

void PropertiesPanel::focusOn(const QString& key) {
    for (int page = 0; page < count(); ++page) {
        if (auto* editor = widget(page)->findChild<QWidget*>(key)) {
            setCurrentIndex(page);
            m_forms[page]->reveal(editor);
            widget(page)->findChild<QScrollArea*>()->ensureWidgetVisible(editor);
            editor->setFocus();
        }
    }
}

} // namespace orrery
