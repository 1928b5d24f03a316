#include "ui/docks/plot_panel.h"

#include "ui/scene/scene.h"
#include "ui/widgets/prompts.h"

#include <QComboBox>

namespace orrery {

TimeAxis::TimeAxis(const Scenario& scenario, double farthest) {
    const std::string unit = readable(farthest / 2, dimension::time, scenario.units).unit;
    label = withUnit(scenario.epoch ? Ui::tr("Time since %1").arg(qs(describeTime(0, scenario)).section(u' ', 0, 0))
                                    : Ui::tr("Time"),
                     unit);
    factor = ShownUnits::factorTo(unit, dimension::time, scenario.units);
}

void TimeAxis::shadeUntrusted(ChartData& data, const Trust* trust, double end) const {
    const auto horizon = trust ? trust->horizon() : std::nullopt;
    if (horizon && (end - *horizon) * (trust->until - trust->start) > 0)
        data.bands.push_back({*horizon * factor, end * factor, Ui::tr("Beyond the trust horizon")});
}

PlotPanel::PlotPanel(Document& document)
    : m_document(document), m_quantity(described(new QComboBox, Ui::tr("What to plot"))),
      m_other(described(new QComboBox, Ui::tr("Measured from"))), m_chart(new Chart({m_quantity, m_other})) {
    m_quantity->setObjectName("quantity");
    m_quantity->setMaxVisibleItems(24);
    for (QComboBox* box : {m_quantity, m_other}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_other ? 8 : 15);
    }
    setLayout(rowOf({m_chart}));
    layout()->setContentsMargins({});
    connect(m_quantity, &QComboBox::currentIndexChanged, this, [this] {
        m_document.changeView(
            [&](ViewSettings& view) { view.plot = m_quantity->currentData().toString().toStdString(); });
        m_chart->setLogarithmic(false, chosen() && chosen()->logarithmic);
        choose();
    });
    connect(m_other, &QComboBox::activated, this, &PlotPanel::choose);
    connect(&document, &Document::opened, this, &PlotPanel::listQuantities);
    connect(&document, &Document::selectionChanged, this, &PlotPanel::choose);
    connect(&document, &Document::revised, this, &PlotPanel::listOthers);
    connect(&document, &Document::labChanged, this, [this] { m_stale = true; });
    connect(&document, &Document::sampled, this, [this](const SnapshotPtr& sample) {
        for (const Quantity& quantity : quantities())
            if (quantity.suits(*sample->scenario) && (quantity.scope != Quantity::Scope::body || &quantity == chosen()))
                record(quantity, *sample);
        m_stale = true;
    });
    connect(&document, &Document::rewound, this, [this](double from, double to) {
        for (auto& [quantity, curves] : m_series)
            for (PeakSeries& series : curves)
                series.keep(from, to);
    });
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &PlotPanel::draw);
    tick->start(200);
    listQuantities();
}

const Quantity* PlotPanel::chosen() const {
    const auto found = std::ranges::find_if(quantities(), [&](const Quantity& quantity) {
        return quantity.id == m_document.view().plot && quantity.suits(m_document.settings());
    });
    return found == quantities().end() ? nullptr : &*found;
}

void PlotPanel::listQuantities() {
    {
        const QSignalBlocker quiet(m_quantity);
        m_quantity->clear();
        for (const Quantity& quantity : quantities())
            if (quantity.suits(m_document.settings()))
                m_quantity->addItem(qs(quantity.label), qs(quantity.id));
        if (!m_document.settings().isCloth())
            m_quantity->addItem(Ui::tr("Histogram of orbits"), "histogram");
        m_quantity->setCurrentIndex(-1);
    }
    m_other->clear();
    m_quantity->setCurrentIndex(std::max(0, m_quantity->findData(qs(m_document.view().plot))));
}

void PlotPanel::listOthers() {
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    m_other->clear();
    m_other->addItem(Ui::tr("Its parent"), 0);
    for (Index row = 0; row < std::min<Index>(bodies.size(), 300); ++row)
        m_other->addItem(shownName(bodies[row].name), bodies[row].id);
    m_other->setCurrentIndex(std::max(0, m_other->findData(m_subject.other)));
    if (m_subject.sources.empty())
        choose();
    m_stale = true;
}

void PlotPanel::choose() {
    const Quantity* quantity = chosen();
    const bool ofBody = quantity && quantity->scope == Quantity::Scope::body;
    m_other->setVisible(ofBody && !quantity->bySource);
    m_stale = true;
    if (ofBody) {
        const Index row = m_document.selectedRow();
        m_subject = {
            m_document.selection().empty() ? 0 : m_document.selection()[0], m_other->currentData().toUInt(), {}};
        if (row >= 0)
            m_subject.sources = strongestSources(*m_document.snapshot(), row, 4);
        m_series.erase(quantity);
        for (const SnapshotPtr& sample : m_document.history().samples())
            record(*quantity, *sample);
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

ChartData PlotPanel::timeChart(const Quantity& quantity) {
    const Scenario& scenario = m_document.settings();
    const std::vector<PeakSeries>& curves = m_series[&quantity];
    const auto nameOf = [&](BodyId id) {
        return m_document.rowOf(id) < 0 ? QString() : shownName(m_document.snapshot()->nameAt(m_document.rowOf(id)));
    };
    double farthest = 0;
    for (const PeakSeries& series : curves)
        if (!series.points().empty())
            for (const double time : {series.points().front().time, series.points().back().time})
                farthest = std::abs(time) > std::abs(farthest) ? time : farthest;
    const TimeAxis axis(scenario, farthest);
    const double factor = m_document.shownUnits().factor(quantity.dimension, scenario.units);
    ChartData plotted{axis.label,
                      withUnit(qs(quantity.label), m_document.shownUnits().symbol(quantity.dimension, scenario.units)),
                      {},
                      {}};
    if (quantity.scope == Quantity::Scope::body && curves.empty())
        plotted.xLabel = Ui::tr("Select a body that orbits another");
    for (std::size_t k = 0; k < curves.size(); ++k) {
        const QString name = k >= quantity.curves.size() ? nameOf(m_subject.sources[k - quantity.curves.size()])
                             : quantity.scope == Quantity::Scope::body && !quantity.bySource ? nameOf(m_subject.body)
                                                                                             : qs(quantity.curves[k]);
        Curve& curve = plotted.curves.emplace_back(Curve{name, safeColour(k), {}, {}});
        for (const PeakSeries::Point& point : curves[k].points()) {
            curve.x << point.time * axis.factor;
            curve.y << point.value * factor;
        }
    }
    for (const History::Mark& mark : m_document.history().marks)
        plotted.bands.push_back({mark.from * axis.factor, mark.to * axis.factor, mark.text});
    axis.shadeUntrusted(plotted, m_document.trust.get(), farthest);
    return plotted;
}

void PlotPanel::draw() {
    if (!m_stale || visibleRegion().isEmpty())
        return;
    m_stale = false;
    if (const Quantity* quantity = chosen())
        return m_chart->setData(timeChart(*quantity));
    const Units& units = m_document.settings().units;
    const Histogram histogram = m_document.snapshot()->cloth ? Histogram() : semimajorAxes(*m_document.snapshot());
    Curve bars{{}, safeColour(0), {}, {histogram.counts.begin(), histogram.counts.end()}};
    for (const double centre : histogram.centres)
        bars.x << centre * m_document.shownUnits().factor(dimension::length, units);
    m_chart->setData({withUnit(Ui::tr("Semi-major axis"), m_document.shownUnits().symbol(dimension::length, units)),
                      Ui::tr("Bodies"),
                      {bars},
                      {},
                      ChartData::Style::bars});
}

} // namespace orrery
