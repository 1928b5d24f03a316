#include "ui/docks/scan_form.h"

#include "core/formats/paths.h"
#include "core/model/properties.h"
#include "ui/widgets/prompts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace orrery {
namespace {

using PathChoices = std::vector<std::pair<QString, std::string>>;

/// Any other can be typed.
constexpr Index mostOfferedBodies = 40;

QComboBox* pathBox(const QString& objectName, const QString& description) {
    auto* box = described(new QComboBox, description);
    box->setObjectName(objectName);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    return box;
}

std::string pathIn(const QComboBox& box) {
    const int listed = box.findText(box.currentText());
    return (listed < 0 ? box.currentText().trimmed() : box.itemData(listed).toString()).toStdString();
}

void offerPaths(QComboBox& box, const PathChoices& choices, const std::string& chosen) {
    const QSignalBlocker quiet(box);
    box.clear();
    for (const auto& [label, path] : choices)
        box.addItem(label, qs(path));
    if (const int listed = box.findData(qs(chosen)); listed >= 0)
        box.setCurrentIndex(listed);
    else
        box.setEditText(qs(chosen));
}

QString ofBody(const Body& body, const QString& label) {
    return Ui::tr("%1: %2").arg(shownName(body.name), label);
}

void addElementChoices(PathChoices& choices, const Body& body, std::initializer_list<const char*> keys) {
    for (const std::string key : keys)
        choices.emplace_back(ofBody(body, qs(propertyNamed(orbitProperties(), key).label)),
                             "bodies." + body.name + ".orbit." + key);
}

PathChoices pathsToVary(Scenario scenario) {
    PathChoices choices;
    for (Index row = 0; !scenario.isCloth() && row < std::min(scenario.bodies.size(), mostOfferedBodies); ++row) {
        const Body& body = scenario.bodies[row];
        if (hostOf(scenario, row) >= 0)
            addElementChoices(choices, body, {"a", "e", "i", "node", "peri", "M"});
        choices.emplace_back(ofBody(body, qs(propertyNamed(bodyProperties(), "mass").label)),
                             "bodies." + body.name + ".mass");
    }
    forEachField(
        scenario,
        [&](const std::string& place, const BoundProperty& field) {
            if (field.info->kind == Kind::number)
                choices.emplace_back(qs(place.empty() ? field.info->label : place + field.info->key),
                                     place + field.info->key);
        },
        Effect::physics);
    return choices;
}

PathChoices pathsToMeasure(const Scenario& scenario) {
    if (scenario.isCloth())
        return {{Ui::tr("Energy error"), "energy_error"}};
    PathChoices choices{{"MEGNO", "megno"},
                        {Ui::tr("Lyapunov time"), "lyapunov_time"},
                        {Ui::tr("Survival time"), "survival"},
                        {Ui::tr("Closest approach"), "closest"},
                        {Ui::tr("Energy error"), "energy_error"}};
    for (Index row = 0; row < std::min(scenario.bodies.size(), mostOfferedBodies); ++row) {
        const Body& body = scenario.bodies[row];
        if (body.mass == 0)
            choices.emplace_back(ofBody(body, "MEGNO"), "bodies." + body.name + ".megno");
        if (hostOf(scenario, row) >= 0)
            addElementChoices(choices, body, {"a", "e", "i"});
    }
    return choices;
}

/// The last body that is offered and orbits another, or else nothing.
std::string outerOrbit(const Scenario& scenario) {
    for (Index row = std::min(scenario.bodies.size(), mostOfferedBodies) - 1; row >= 0 && !scenario.isCloth(); --row)
        if (hostOf(scenario, row) >= 0)
            return "bodies." + scenario.bodies[row].name + ".orbit.";
    return {};
}

} // namespace

ScanForm::ScanForm(Document& document)
    : m_document(document), m_measure(pathBox("scanMeasure", Ui::tr("What to measure in each run"))),
      m_duration(described(new QLineEdit, Ui::tr("How long each run lasts"))) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    m_axes = {addAxis(*form, Ui::tr("Vary"), "scanX"), addAxis(*form, Ui::tr("And vary"), "scanY")};
    m_duration->setObjectName("scanDuration");
    form->addRow(Ui::tr("Measure"), m_measure);
    form->addRow(Ui::tr("Duration"), m_duration);
    connect(&document, &Document::opened, this, [this] { m_units.reset(); });
    refresh();
}

ScanForm::AxisFields ScanForm::addAxis(QFormLayout& form, const QString& label, const QString& name) {
    const AxisFields axis{pathBox(name, Ui::tr("A property, or any path that --set takes")),
                          described(new QLineEdit, Ui::tr("First value")),
                          described(new QLineEdit, Ui::tr("Last value")),
                          described(new QSpinBox, Ui::tr("Number of values"))};
    axis.from->setObjectName(name + "From");
    axis.to->setObjectName(name + "To");
    axis.count->setObjectName(name + "Count");
    axis.count->setRange(2, 512);
    axis.count->setValue(32);
    form.addRow(label, axis.key);
    form.addRow(QString(), rowOf({axis.from, new QLabel("–"), axis.to, axis.count}));
    connect(axis.key, &QComboBox::currentTextChanged, this, [this, axis] { suggestRange(axis); });
    return axis;
}

void ScanForm::suggestRange(const AxisFields& axis) const {
    const Scenario start = m_document.startingConditions();
    const std::string path = pathIn(*axis.key);
    const PathTarget target = followPath(start, path);
    for (QWidget* field : std::initializer_list<QWidget*>{axis.from, axis.to, axis.count})
        field->setEnabled(!path.empty());
    if (!target.isNumeric())
        return;
    const double value = std::isfinite(target.number()) ? target.number() : 0;
    const Dimension measured = target.property->dimension;
    const auto [from, to] = path.ends_with(".orbit.e")     ? std::pair(0.0, std::max(0.4, value))
                            : path.ends_with(".orbit.i")   ? std::pair(0.0, 90.0)
                            : measured == dimension::angle ? std::pair(0.0, 360.0)
                            : value == 0                   ? std::pair(0.0, 1.0)
                                                           : std::pair(0.75 * value, 1.25 * value);
    axis.from->setText(shownQuantity(std::min(from, to), measured, start.units, 3));
    axis.to->setText(shownQuantity(std::max(from, to), measured, start.units, 3));
}

void ScanForm::refresh() {
    if (std::exchange(m_revision, m_document.revision()) == m_document.revision())
        return;
    const Scenario start = m_document.startingConditions();
    const bool isOther =
        std::exchange(m_units, start.units) != start.units || !followPath(start, pathIn(*m_axes[0].key)).isNumeric();
    const std::string orbit = outerOrbit(start);
    PathChoices keys = pathsToVary(start);
    const PathChoices measures = pathsToMeasure(start);
    offerPaths(*m_measure, measures, isOther ? measures.front().second : pathIn(*m_measure));
    offerPaths(*m_axes[0].key, keys,
               !isOther        ? pathIn(*m_axes[0].key)
               : orbit.empty() ? keys.front().second
                               : orbit + "a");
    keys.insert(keys.begin(), {Ui::tr("Nothing else"), ""});
    offerPaths(*m_axes[1].key, keys, !isOther ? pathIn(*m_axes[1].key) : orbit.empty() ? "" : orbit + "e");
    if (!isOther)
        return;
    for (const AxisFields& axis : m_axes)
        suggestRange(axis);
    const double radians = start.isCloth() ? 5 : 2000;
    m_duration->setText(shownQuantity(radians * characteristicTime(start), dimension::time, start.units, 1));
}

double ScanForm::end(const Scenario& start) const {
    return start.time + locatingKey(Ui::tr("Duration").toStdString(), [&] {
               return parseQuantity(m_duration->text().toStdString(), dimension::time, start.units, localComma());
           });
}

ScanGrid::Side ScanForm::sideOf(const AxisFields& axis, const Scenario& start) {
    const PathTarget target = followPath(start, pathIn(*axis.key));
    if (!target.isNumeric())
        throw Error(Ui::tr("“%1” is not a number of this scenario.").arg(axis.key->currentText()).toStdString());
    return locatingKey(axis.key->currentText().toStdString(), [&] {
        const double from = target.parseNumber(axis.from->text().toStdString(), start, localComma()),
                     to = target.parseNumber(axis.to->text().toStdString(), start, localComma());
        if (from == to)
            throw Error(Ui::tr("the first and the last value are the same.").toStdString());
        return ScanGrid::Side{withUnit(axis.key->currentText(), start.units.symbol(target.property->dimension)),
                              std::min(from, to), std::max(from, to), axis.count->value()};
    });
}

ScanGrid ScanForm::grid(const Scenario& start) const {
    const Measure measure = measureNamed(pathIn(*m_measure), start);
    ScanGrid grid{sideOf(m_axes[0], start),
                  pathIn(*m_axes[1].key).empty() ? ScanGrid::Side() : sideOf(m_axes[1], start),
                  withUnit(m_measure->currentText(), start.units.symbol(measure.dimension))};
    if (measure.kind == Measure::Kind::megno) // it grows without bound in chaos, which would hide the rest
        grid.colourRange = {2, 8};
    return grid;
}

ScanRequest ScanForm::request(const Scenario& start) const {
    ScanRequest request{.until = formatNumber(end(start)), .measures = {pathIn(*m_measure)}};
    request.lanes = false; // so that the run that a cell opens is the one that was measured, to the bit
    for (const AxisFields& axis : m_axes) {
        if (pathIn(*axis.key).empty())
            continue;
        const ScanGrid::Side side = sideOf(axis, start);
        request.axes.push_back({pathIn(*axis.key), {formatNumber(side.from), formatNumber(side.to)}, side.count});
    }
    return request;
}

} // namespace orrery
