#include "ui/docks/live_plot.h"

namespace orrery {
namespace {

void extend(Trace& trace, const Snapshot& sample) {
    const std::vector<double> values = trace.quantity->measure(sample, trace.subject);
    trace.curves.resize(std::max(trace.curves.size(), values.size()));
    for (std::size_t k = 0; k < values.size(); ++k)
        trace.curves[k].add(sample.time, values[k]);
}

} // namespace

LivePlot::LivePlot(Document& document, int number) : Chart(document, "run") {
    setLookOf("run", number);
    for (const auto signal : {&Document::revised, &Document::labChanged, &Document::plotsChanged})
        connect(&document, signal, this, [this] { m_stale = true; });
    connect(&document, &Document::viewChanged, this,
            [this, shown = content()]() mutable { m_stale |= std::exchange(shown, content()) != content(); });
    connect(&document.selection(), &Selection::changed, this, [this] { m_stale = true; });
    connect(&document, &Document::opened, this, [this] { m_traces.clear(); });
    connect(&document.playback(), &Playback::sampled, this, [this](const SnapshotPtr& sample) {
        m_stale = true;
        if (!isVisible())
            m_traces.clear();
        for (Trace& trace : m_traces)
            if (trace.quantity->scope == Quantity::Scope::body && !trace.curves.empty() && !sample->cloth)
                extend(trace, *sample);
    });
    connect(&document.playback(), &Playback::rewound, this, [this](double from, double to) {
        for (Trace& trace : m_traces)
            for (PeakSeries& series : trace.curves)
                series.keep(from, to);
    });
}

PlotSettings LivePlot::content() const {
    PlotSettings own = look();
    if (const ViewSettings& view = m_document.view(); own.quantities.empty())
        std::tie(own.quantities, own.against, own.across) = std::tie(view.plot, view.plotAgainst, view.plotAcross);
    return own;
}

void LivePlot::changeContent(const std::function<void(PlotSettings&)>& change) {
    const PlotSettings before = content();
    PlotSettings after = before;
    change(after);
    forgetAxes(after, after.against != before.against, after.quantities != before.quantities);
    if (const PlotSettings own = look(); own.quantities.empty()) {
        m_document.changeView([&](ViewSettings& view) {
            view.plot = std::exchange(after.quantities, {});
            view.plotAgainst = std::exchange(after.against, own.against);
            view.plotAcross = std::exchange(after.across, own.across);
        });
    }
    changeLook([&](PlotSettings& own) { own = after; });
}

const Quantity* LivePlot::named(const std::string& id) const {
    const auto found = std::ranges::find_if(quantities(), [&](const Quantity& quantity) {
        return quantity.id == id && quantity.suits(m_document.settings());
    });
    return found == quantities().end() ? nullptr : &*found;
}

std::vector<const Quantity*> LivePlot::plotted() const {
    const std::vector<std::string> ids = split(content().quantities, ' ');
    std::vector<const Quantity*> found;
    if (ids[0] == "histogram" && m_document.kind().hasBodies())
        return found;
    for (const std::string& id : ids) {
        if (const Quantity* quantity = named(id); quantity && std::ranges::count(found, quantity) == 0)
            found.push_back(quantity);
        if (!fitOnePlot(found))
            found.pop_back();
    }
    return found.empty() ? std::vector{named("energy")} : found;
}

const Quantity* LivePlot::against() const {
    const Quantity* x = named(content().against);
    const std::vector<const Quantity*> all = plotted();
    return x && x->isPerBody() && !all.empty() && std::ranges::all_of(all, &Quantity::isPerBody) ? x : nullptr;
}

std::vector<BodyId> LivePlot::bodies() const {
    const Names names = look().bodies;
    const std::vector<BodyId>& selected = m_document.selection().ids();
    if (names.empty())
        return {selected.begin(),
                selected.begin() + static_cast<std::ptrdiff_t>(std::min(selected.size(), mostPlottedBodies))};
    std::vector<BodyId> ids;
    const BodyList& listed = m_document.playback().leg().live->bodies;
    for (std::size_t k = 0; k < std::min(names.size(), mostPlottedBodies); ++k)
        if (const Index row = listed.find(names[k]); row >= 0)
            ids.push_back(listed[row].id);
    return ids;
}

/// A force costs a pass over all bodies at each moment, so of many bodies fewer moments are taken.
void LivePlot::catchUp(Trace& trace) const {
    const auto& samples = m_document.playback().history().samples();
    const std::size_t cost = trace.quantity->bySource ? m_document.snapshot()->state.size() : bodies().size();
    for (std::size_t k = 0; k < samples.size(); k += 1 + samples.size() * cost / 20'000)
        extend(trace, *samples[k]);
    if (!m_document.playback().isAwaitingRun())
        extend(trace, *m_document.snapshot());
}

/// What has been recorded of a trace is kept for as long as it is wanted.
void LivePlot::retrace() {
    const BodyList& listed = m_document.settings().bodies;
    const Index otherRow = listed.find(look().relativeTo);
    const std::vector<BodyId> ids = bodies();
    std::vector<Trace> traces;
    for (const Quantity* quantity : plotted()) {
        if (quantity->scope != Quantity::Scope::body) {
            const auto recorded = m_document.series().find(quantity->id);
            traces.push_back(
                {quantity, {}, recorded == m_document.series().end() ? std::vector<PeakSeries>() : recorded->second});
            continue;
        }
        for (std::size_t k = 0; k < (quantity->isPerBody() ? ids.size() : std::min<std::size_t>(1, ids.size())); ++k) {
            const Index row = m_document.selection().rowOf(ids[k]);
            Subject subject = quantity->bySource && row >= 0 ? subjectAt(*m_document.snapshot(), row) : Subject{ids[k]};
            subject.other = otherRow < 0 ? 0 : listed[otherRow].id;
            const auto kept = std::ranges::find_if(m_traces, [&](const Trace& old) {
                return old.quantity == quantity && old.subject.body == subject.body &&
                       old.subject.other == subject.other && old.subject.terms == subject.terms &&
                       old.subject.sources.size() == subject.sources.size() && !old.curves.empty();
            });
            traces.push_back(kept == m_traces.end() ? Trace{quantity, subject} : std::move(*kept));
            if (kept == m_traces.end() && !against())
                catchUp(traces.back());
        }
    }
    m_traces = std::move(traces);
}

void LivePlot::refresh() {
    if (!std::exchange(m_stale, false))
        return;
    const std::vector<const Quantity*> all = plotted();
    const Quantity* x = against();
    boxed = {};
    if (all.empty()) {
        m_traces.clear();
        setData(histogramChart(m_document));
    } else if (x && content().across) {
        m_traces.clear();
        boxed = [this](const QRectF& box, bool adding) { selectBox(box, adding); };
        setData(chartAcrossBodies(m_document, all, *x));
    } else {
        retrace();
        setData(x ? chartAgainst(m_document, all, m_traces, *x) : chartOverTime(m_document, all, m_traces));
    }
}

void LivePlot::selectBox(const QRectF& box, bool adding) {
    if (!against())
        return;
    std::vector<BodyId> ids = bodiesInBox(m_document, *plotted().front(), *against(), box);
    if (adding) {
        ids.insert(ids.end(), m_document.selection().ids().begin(), m_document.selection().ids().end());
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    }
    emit m_document.notice(Ui::tr("Bodies selected: %1.").arg(ids.size()));
    m_document.selection().set(std::move(ids));
}

} // namespace orrery
