#include "ui/docks/plot_panel.h"

#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QComboBox>

namespace orrery {
namespace {

QString usualOther(const Quantity* quantity) {
    return quantity && !quantity->isPerBody() ? Ui::tr("Its neighbour") : Ui::tr("Its parent");
}

} // namespace

PlotPanel::PlotPanel(Document& document)
    : m_document(document), m_quantity(described(new QComboBox, Ui::tr("What to plot"))),
      m_against(described(new QComboBox, Ui::tr("What to plot it against"))),
      m_other(described(new QComboBox, Ui::tr("Measured from"))), m_across(new QCheckBox(Ui::tr("Across bodies"))),
      m_chart(new Chart({m_quantity, m_against, m_across, m_other})) {
    m_quantity->setObjectName("quantity");
    m_against->setObjectName("against");
    m_across->setObjectName("across");
    for (QComboBox* box : {m_quantity, m_against, m_other}) {
        box->setMaxVisibleItems(30);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_other ? 9 : box == m_against ? 18 : 17);
    }
    setLayout(rowOf({m_chart}));
    layout()->setContentsMargins({});
    const auto take = [this] {
        m_document.changeView([&](ViewSettings& view) {
            view.plot = m_quantity->currentData().toString().toStdString();
            view.plotAgainst = m_against->currentData().toString().toStdString();
            view.plotAcross = m_across->isChecked();
        });
    };
    connect(m_quantity, &QComboBox::activated, this, take);
    connect(m_against, &QComboBox::activated, this, take);
    connect(m_across, &QCheckBox::clicked, this, take);
    connect(m_other, &QComboBox::activated, this, &PlotPanel::choose);
    connect(&document, &Document::opened, this, &PlotPanel::listQuantities);
    connect(&document, &Document::viewChanged, this, &PlotPanel::followView);
    connect(&document.selection(), &Selection::changed, this, &PlotPanel::choose);
    connect(&document, &Document::revised, this, &PlotPanel::listOthers);
    connect(&document, &Document::labChanged, this, [this] { m_stale = true; });
    connect(&document.playback(), &Playback::sampled, this, [this](const SnapshotPtr& sample) {
        for (const Quantity& quantity : quantities())
            if (quantity.suits(*sample->scenario) &&
                (quantity.scope != Quantity::Scope::body || (&quantity == chosen() && isVisible())))
                record(quantity, *sample);
        m_stale = true;
    });
    connect(&document.playback(), &Playback::rewound, this, [this](double from, double to) {
        for (auto& [quantity, curves] : m_series)
            for (PeakSeries& series : curves)
                series.keep(from, to);
    });
    document.playback().keepFresh(this, 200, [this] { draw(); });
    listQuantities();
}

void PlotPanel::showEvent(QShowEvent* /*event*/) {
    choose();
}

const Quantity* PlotPanel::named(const std::string& id) const {
    const auto found = std::ranges::find_if(quantities(), [&](const Quantity& quantity) {
        return quantity.id == id && quantity.suits(m_document.settings());
    });
    return found == quantities().end() ? nullptr : &*found;
}

const Quantity* PlotPanel::against() const {
    const Quantity* x = named(m_document.view().plotAgainst);
    return x && x->isPerBody() && chosen() && chosen()->isPerBody() ? x : nullptr;
}

void PlotPanel::listQuantities() {
    for (QComboBox* box : {m_quantity, m_against, m_other})
        box->clear();
    m_against->addItem(Ui::tr("against time"), "time");
    for (const Quantity& quantity : quantities()) {
        if (quantity.suits(m_document.settings()))
            m_quantity->addItem(qs(quantity.label), qs(quantity.id));
        if (quantity.isPerBody())
            m_against->addItem(Ui::tr("against: %1").arg(qs(quantity.label)), qs(quantity.id));
    }
    if (m_document.kind().hasBodies())
        m_quantity->addItem(Ui::tr("Histogram of orbits"), "histogram");
    m_shown.reset();
    followView();
}

void PlotPanel::followView() {
    const ViewSettings& view = m_document.view();
    if (m_quantity->findData(qs(view.plot)) < 0)
        return m_document.changeView([](ViewSettings& own) { own.plot = "energy"; });
    const std::tuple wanted(view.plot, view.plotAgainst, view.plotAcross);
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    m_quantity->setCurrentIndex(m_quantity->findData(qs(view.plot)));
    m_against->setCurrentIndex(std::max(0, m_against->findData(qs(view.plotAgainst))));
    m_across->setChecked(view.plotAcross);
    m_chart->setLogarithmic(false, chosen() && chosen()->logarithmic);
    choose();
}

void PlotPanel::listOthers() {
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    const std::pair now(m_document.revision(), bodies.size());
    m_stale = true;
    if (m_document.playback().isAwaitingRun() || std::exchange(m_listed, now) == now)
        return;
    m_other->clear();
    m_other->addItem(usualOther(chosen()), 0);
    for (Index row = 0; row < std::min<Index>(bodies.size(), 300); ++row)
        m_other->addItem(shownName(bodies[row].name), bodies[row].id);
    m_other->setCurrentIndex(std::max(0, m_other->findData(m_subject.other)));
    if (chosen() && chosen()->bySource) // there may be other sources or terms now
        choose();
}

void PlotPanel::choose() {
    const Quantity* quantity = chosen();
    const bool ofBody = quantity && quantity->scope == Quantity::Scope::body;
    m_against->setVisible(quantity && quantity->isPerBody());
    m_across->setVisible(against() != nullptr);
    m_other->setVisible(ofBody && !quantity->bySource && !(against() && m_across->isChecked()));
    m_other->setItemText(0, usualOther(quantity));
    m_stale = true;
    if (ofBody && isVisible()) {
        const Index row = m_document.selection().row();
        m_subject = row >= 0 && quantity->bySource ? subjectAt(*m_document.snapshot(), row)
                                                   : Subject{m_document.selection().id()};
        m_subject.other = m_other->currentData().toUInt();
        m_series.erase(quantity);
        // A force costs a pass over all bodies at each moment, so of many bodies fewer moments are taken.
        const auto& samples = m_document.playback().history().samples();
        const std::size_t stride =
            quantity->bySource ? 1 + samples.size() * m_document.snapshot()->state.size() / 20'000 : 1;
        for (std::size_t k = 0; k < samples.size(); k += stride)
            record(*quantity, *samples[k]);
        if (!m_document.playback().isAwaitingRun())
            record(*quantity, *m_document.snapshot());
    }
    draw();
}

void PlotPanel::record(const Quantity& quantity, const Snapshot& sample) {
    const std::vector<double> values = quantity.measure(sample, m_subject);
    std::vector<PeakSeries>& curves = m_series[&quantity];
    curves.resize(std::max(curves.size(), values.size()));
    for (std::size_t k = 0; k < values.size(); ++k)
        curves[k].add(sample.time, values[k]);
}

void PlotPanel::draw() {
    if (!m_stale || visibleRegion().isEmpty())
        return;
    m_stale = false;
    const Quantity* quantity = chosen();
    if (!quantity)
        m_chart->setData(m_document.kind().hasBodies() ? histogramChart(m_document) : ChartData());
    else if (!against())
        m_chart->setData(chartOverTime(m_document, *quantity, m_subject, m_series[quantity]));
    else if (m_across->isChecked())
        m_chart->setData(chartAcrossBodies(m_document, *quantity, *against()));
    else
        m_chart->setData(chartAgainst(m_document, *quantity, *against(), m_subject));
}

} // namespace orrery
