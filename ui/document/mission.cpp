#include "ui/document/mission.h"

namespace orrery {

Mission::Mission(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, [this] {
        m_current = burns().empty() ? -1 : 0;
        m_draft.reset();
        m_forecast.reset();
    });
    connect(&document, &Document::revised, this, &Mission::changed);
    connect(&document, &Document::viewChanged, this, &Mission::refresh);
    connect(&document.playback(), &Playback::advanced, this, &Mission::refresh);
    connect(&document.selection(), &Selection::changed, this, &Mission::refresh);
}

const std::vector<Burn>& Mission::burns() const {
    static const std::vector<Burn> none;
    return m_document.kind().hasBodies() ? m_document.settings().nbody().burns : none;
}

void Mission::setCurrent(Index burn) {
    if (std::exchange(m_current, burn) != burn)
        emit changed();
}

void Mission::addBurn(double time) {
    const Index row = m_document.selection().row();
    if (row < 0 || hostOf(*m_document.snapshot()->scenario, row) < 0)
        throw Error(Ui::tr("Select a body that orbits another").toStdString());
    const Burn burn{m_document.snapshot()->nameAt(row), time};
    m_document.replan(Ui::tr("Add a burn"), time, [&](Scenario& scenario) { scenario.nbody().burns.push_back(burn); });
    setCurrent(std::ssize(burns()) - 1);
    m_document.changeView([](ViewSettings& view) { view.prediction = true; });
    emit burnAdded();
}

void Mission::changeBurn(Index index, const Burn& burn) {
    const std::size_t count = burns().size();
    m_document.replan(Ui::tr("Change a burn"), std::min(burn.time, burns().at(index).time), [&](Scenario& scenario) {
        if (scenario.nbody().burns.size() == count)
            scenario.nbody().burns[index] = burn;
    });
}

void Mission::removeBurn(Index index) {
    const std::size_t count = burns().size();
    m_document.replan(Ui::tr("Remove a burn"), burns().at(index).time, [&](Scenario& scenario) {
        if (std::vector<Burn>& all = scenario.nbody().burns; all.size() == count)
            all.erase(all.begin() + index);
    });
    setCurrent(std::min(index, std::ssize(burns()) - 1));
}

void Mission::setDraft(const std::optional<Burn>& burn) {
    m_draft = burn;
    ++m_drafts;
    refresh();
    emit changed();
}

/// One forecast is made at a time, and the next starts from wherever things have got to.
void Mission::refresh() {
    const ViewSettings& view = m_document.view();
    const Playback& playback = m_document.playback();
    const BodyId body = m_document.selection().id();
    if (!view.prediction || body == 0 || !m_document.kind().hasBodies()) {
        m_basis.clear();
        if (std::exchange(m_forecast, {}))
            emit changed();
        return;
    }
    const double now = playback.snapshot()->time;
    if (m_working || playback.isAwaitingRun() || playback.time() != now || playback.seekProgress())
        return;
    const std::string basis =
        joined({std::to_string(m_document.revision()), std::to_string(m_drafts), std::to_string(body), view.destination,
                view.frame, view.frameBody, view.framePartner},
               "\n");
    const bool spent =
        now < m_madeAt || (now > m_madeAt && (!m_forecast || m_forecast->path.empty() || !playback.isPlaying() ||
                                              now > std::lerp(m_madeAt, m_forecast->path.back().time, 0.1)));
    if (std::exchange(m_basis, basis) == basis && !spent)
        return;
    m_working = true;
    m_madeAt = now;
    const auto work = [present = m_document.presentLater(), body, view, draft = m_draft,
                       index = current()](const Progress& progress) {
        Scenario scenario = present();
        if (draft && index >= 0 && index < std::ssize(scenario.nbody().burns))
            scenario.nbody().burns[index] = *draft;
        return orrery::forecast(std::move(scenario), body, view, progress);
    };
    const auto take = [this, revision = m_document.revision()](Forecast result) {
        m_working = false;
        if (revision == m_document.revision())
            m_forecast = std::move(result);
        refresh();
        emit changed();
    };
    m_document.jobs().run({}, this, work, take, [=](const Error& error) { take({.failure = error.what()}); });
}

} // namespace orrery
