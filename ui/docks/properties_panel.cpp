#include "ui/docks/properties_panel.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "ui/document/body_edits.h"

#include <QScrollArea>

namespace orrery {

PropertiesPanel::PropertiesPanel(Document& document) : m_document(document) {
    setDocumentMode(true);
    connect(&document, &Document::opened, this, &PropertiesPanel::rebuild);
    connect(&document, &Document::revised, this, &PropertiesPanel::refresh);
    connect(this, &QTabWidget::currentChanged, this, &PropertiesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_bodyForm && !m_document.selection().empty())
            setCurrentIndex(0);
        refresh();
    });
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &PropertiesPanel::refresh);
    tick->start(250);
    rebuild();
}

PropertyForm* PropertiesPanel::addPage(const QString& title) {
    auto* form = new PropertyForm([this]() -> const Scenario& { return m_document.settings(); });
    auto* page = new QScrollArea;
    page->setWidget(form);
    page->setWidgetResizable(true);
    page->setFrameShape(QFrame::NoFrame);
    m_forms.push_back(form);
    addTab(page, title);
    return form;
}

void PropertiesPanel::addProperties(PropertyForm& form, const std::function<bool(const std::string&)>& wanted) {
    for (const auto& property : scenarioProperties())
        if (appliesTo(property, m_document.settings()) && wanted(property.key))
            form.add({property, [this, &property] { return m_document.value(property); },
                      [this, &property](const Value& value) { m_document.setValue(property, value); }});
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
    if (m_document.settings().isCloth())
        addClothPage();
    else
        addBodyPage();
    addProperties(*addPage(Ui::tr("Scenario")), [](const std::string& key) {
        return key != "time" && std::ranges::none_of(std::array{"cloth.", "view.", "stage.", "comparison."},
                                                     [&](const char* prefix) { return key.starts_with(prefix); });
    });
    addViewPage();
    addProperties(*addPage(Ui::tr("Stage")), [](const std::string& key) { return key.starts_with("stage."); });
    setCurrentIndex(m_bodyForm && m_document.selection().empty() ? 1 : 0);
    refresh();
}

void PropertiesPanel::addViewPage() {
    PropertyForm& form = *addPage(Ui::tr("View"));
    const std::vector<std::string> camera = split("view.speed view.distance view.azimuth view.elevation view.top_down "
                                                  "view.stereo view.light_azimuth view.light_elevation",
                                                  ' ');
    addProperties(form, [](const std::string& key) { return key.starts_with("view.cloth_"); });
    addProperties(form, [&](const std::string& key) {
        if (m_document.settings().isCloth())
            return std::ranges::count(camera, key) > 0;
        return key.starts_with("view.") && key != "view.plot" && key != "view.selected" && key != "view.target";
    });
}

void PropertiesPanel::addBodyPage() {
    m_bodyForm = addPage(Ui::tr("Body"));
    const std::vector<std::pair<QString, const char*>> groups{
        {{}, "name mass radius parent distance speed"},
        {Ui::tr("Orbit"), "a e i node peri M"},
        {Ui::tr("State vector"), "x y z vx vy vz"},
        {Ui::tr("Figure and spin"), "j2 pole spin_period meridian locked flattening"},
        {Ui::tr("Look"), "surface colour seed texture shape ring_inner ring_outer source approximate"}};
    for (const auto& [heading, keys] : groups) {
        if (!heading.isEmpty())
            m_bodyForm->addHeading(heading);
        for (const std::string& key : split(keys, ' ')) {
            const BodyField& field = bodyField(key);
            const auto get = [this, &field] {
                const Index row = m_document.selectedRow();
                return row >= 0                          ? field.get(*m_document.snapshot(), row, m_host)
                       : field.info.kind == Kind::number ? Value(double{NAN})
                                                         : field.info.standard;
            };
            m_bodyForm->add({field.info, get, [this, &field](const Value& value) {
                                 if (!m_document.selection().empty())
                                     changeBodies(m_document, {{m_document.selection()[0], &field, value}});
                             }});
        }
    }
}

void PropertiesPanel::addClothPage() {
    PropertyForm& form = *addPage(Ui::tr("Cloth"));
    std::vector<std::string> shown;
    const auto slide = [&](PropertyForm::Row row, double low, double high) {
        const double unit = m_document.settings().units.inSi(row.info.dimension);
        row.slider = {low / unit, high / unit};
        form.add(row);
    };
    const auto slideKey = [&](const std::string& key, double low, double high) {
        const auto& property = propertyNamed(scenarioProperties(), shown.emplace_back("cloth." + key));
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
    const auto wind = [this] { return m_document.settings().cloth().wind; };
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
           [this] { return 1.0 * m_document.displayRate(); },
           [this](const Value& value) {
               m_document.setDisplayRate(static_cast<int>(std::min(240.0, std::get<double>(value))));
           }},
          1, 120);
    addProperties(
        form, [&](const std::string& key) { return key.starts_with("cloth.") && std::ranges::count(shown, key) == 0; });
}

void PropertiesPanel::refresh() {
    if (currentIndex() < 0 || currentIndex() >= std::ssize(m_forms))
        return;
    if (m_forms[currentIndex()] == m_bodyForm) {
        const Index row = m_document.snapshot()->cloth ? -1 : m_document.selectedRow();
        m_host = row < 0 ? -1 : hostOf(m_document.snapshot()->scenario->bodies, row);
        m_bodyForm->setEnabled(row >= 0);
    }
    m_forms[currentIndex()]->refresh();
}

void PropertiesPanel::focusOn(const QString& key) {
    for (int page = 0; page < count(); ++page) {
        if (auto* editor = widget(page)->findChild<QWidget*>(key)) {
            setCurrentIndex(page);
            static_cast<QScrollArea*>(widget(page))->ensureWidgetVisible(editor);
            editor->setFocus();
        }
    }
}

} // namespace orrery
