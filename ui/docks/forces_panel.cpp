#include "ui/docks/forces_panel.h"

#include "core/nbody/terms/registry.h"
#include "core/orbits/elements.h"

#include <QFormLayout>
#include <QListWidget>
#include <QMenu>

namespace orrery {
namespace {

/// With the unit in its label, as many of these are 0 or blank at first.
PropertyInfo withUnitShown(PropertyInfo info, const Units& units) {
    if (info.kind == Kind::number && !info.isMoment && info.dimension != dimension::time &&
        info.dimension != dimension::length)
        info.label = withUnit(qs(info.label), readable(0, info.dimension, units).unit).toStdString();
    return info;
}

void addHelp(PropertyForm& form, const QString& text) {
    static_cast<QFormLayout*>(form.layout())->addRow(plainLabel(text));
}

QString summaryOf(const TermSettings& term) {
    QStringList names;
    for (const std::string& name : std::span(term.bodies).first(std::min<std::size_t>(term.bodies.size(), 4)))
        names << shownName(excerpt(name));
    return names.isEmpty()
               ? qs(term.kind->label)
               : Ui::tr("%1, on %2").arg(qs(term.kind->label), names.join(", ") + (term.bodies.size() > 4 ? "…" : ""));
}

} // namespace

ForcesPanel::ForcesPanel(Document& document)
    : m_document(document), m_list(described(new QListWidget, Ui::tr("Force terms"))),
      m_remove(button("removeTerm", Ui::tr("Remove"), Ui::tr("Remove the current term."),
                      [this] {
                          const int index = m_list->currentRow();
                          m_problem->attempt([&] {
                              change(Ui::tr("Remove a force"), index,
                                     [=](auto& all) { all.erase(all.begin() + index); });
                          });
                      })),
      m_problem(new ProblemLabel), m_editor(scrolling(new QWidget)) {
    m_list->setObjectName("terms");
    m_list->setFixedHeight(4 * fontMetrics().height() + 16);
    QPushButton* add = button("addTerm", Ui::tr("Add"), Ui::tr("Add a force besides gravity."), [] {});
    add->setMenu(new QMenu(add));
    add->menu()->setToolTipsVisible(true);
    for (const TermKind& kind : termKinds())
        add->menu()
            ->addAction(qs(kind.label) + u'…', this, [this, &kind] { askNewTerm(kind); })
            ->setToolTip(plainTip(qs(kind.help)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 2);
    column->addWidget(m_list);
    column->addLayout(rowOf({add, m_remove}));
    column->addWidget(m_problem);
    column->addWidget(m_editor, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, &ForcesPanel::showTerm);
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const int index = m_list->row(item);
        const bool on = item->checkState() == Qt::Checked;
        if (!m_problem->attempt([&] {
                change(on ? Ui::tr("Switch a force on") : Ui::tr("Switch a force off"), index,
                       [=](auto& all) { all[index].enabled = on; });
            }))
            refresh();
    });
    connect(&document, &Document::opened, this, [this] { m_edited.reset(); });
    connect(&document, &Document::revised, this, [this] {
        if (std::exchange(m_listed, m_document.revision()) != m_document.revision() ||
            m_list->count() != std::ssize(terms()))
            refresh();
    });
    refresh();
}

const std::vector<TermSettings>& ForcesPanel::terms() const {
    static const std::vector<TermSettings> none;
    return m_document.kind().hasBodies() ? m_document.settings().nbody().forces.terms : none;
}

PropertyForm* ForcesPanel::newForm() {
    return new PropertyForm([this]() -> const Scenario& { return m_document.settings(); });
}

/// The present may have lost terms with their bodies, so the index holds only for a list of the same length.
void ForcesPanel::change(const QString& title, int index,
                         const std::function<void(std::vector<TermSettings>&)>& apply) {
    if (index < 0 || index >= std::ssize(terms()))
        return;
    m_document.submit(title, Effect::physics, [apply, count = terms().size()](Scenario& scenario) {
        if (std::vector<TermSettings>& all = scenario.nbody().forces.terms; all.size() == count)
            apply(all);
        else
            throw Error(Ui::tr("A collision has removed a force from this run. Reset before changing the others.")
                            .toStdString());
    });
}

void ForcesPanel::askNewTerm(const TermDescription& kind) {
    const auto term = std::make_shared<TermSettings>(TermSettings{&kind});
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    const Index row = m_document.selection().row(), host = row < 0 ? -1 : hostOf(*m_document.snapshot()->scenario, row);
    if (host >= 0)
        term->bodies = {bodies[row].name};
    PropertyForm* form = newForm();
    addHelp(*form, qs(kind.help));
    for (const auto& property : kind.properties) {
        if (property.kind == Kind::body && !bodies.empty())
            property.set(*term, bodies[host >= 0 ? host : bodies.heaviest()].name);
        if (property.key != "enabled")
            form->add({withUnitShown(property, m_document.settings().units), [=] { return property.get(*term); },
                       [=](const Value& value) { property.set(*term, value); }});
    }
    form->setMinimumWidth(420);
    form->refresh();
    openDialog(this, qs(kind.label), form, [this, term] {
        m_document.submit(
            Ui::tr("Add a force"), Effect::physics,
            [added = *term](Scenario& scenario) { scenario.nbody().forces.terms.push_back(added); },
            [this] {
                refresh();
                m_list->setCurrentRow(m_list->count() - 1);
            });
    });
}

void ForcesPanel::refresh() {
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->count() > std::ssize(terms()))
            delete m_list->takeItem(m_list->count() - 1);
        for (int row = 0; const TermSettings& term : terms()) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setText(summaryOf(term));
            item->setToolTip(plainTip(qs(term.kind->help)));
            item->setCheckState(term.enabled ? Qt::Checked : Qt::Unchecked);
            ++row;
        }
        if (m_list->currentRow() < 0)
            m_list->setCurrentRow(0);
    }
    showTerm();
}

void ForcesPanel::showTerm() {
    const int index = m_list->currentRow();
    const TermDescription* kind = index >= 0 && index < std::ssize(terms()) ? terms()[index].kind : nullptr;
    m_remove->setEnabled(kind != nullptr);
    if (const std::pair wanted(index, kind); std::exchange(m_edited, wanted) == wanted)
        return m_form->reload();
    m_editor->takeWidget()->deleteLater();
    m_form = newForm();
    addHelp(*m_form, kind ? qs(kind->help)
                          : Ui::tr("Add drag, tides, radiation or another force. Relativity is under Properties > "
                                   "Scenario, and a body's bulge under Properties > Body."));
    for (const auto& property : kind ? std::span(kind->properties) : std::span<const Property<TermSettings>>()) {
        const auto get = [this, index, kind, &property] {
            return index < std::ssize(terms()) && terms()[index].kind == kind ? property.get(terms()[index])
                                                                              : property.standard;
        };
        if (property.key != "enabled")
            m_form->add({withUnitShown(property, m_document.settings().units), get,
                         [this, index, &property](const Value& value) {
                             change(Ui::tr("Change %1").arg(qs(property.label)), index,
                                    [=](auto& all) { property.set(all[index], value); });
                         }});
    }
    m_form->refresh();
    m_editor->setWidget(m_form);
}

} // namespace orrery
