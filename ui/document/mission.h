#pragma once

#include "core/analysis/prediction.h"
#include "ui/document/document.h"

namespace orrery {

/// The selected body's burns, and the forecast of where they take it.
class Mission : public QObject {
    Q_OBJECT

public:
    explicit Mission(Document& document);

    /// Of every body. A cloth has none.
    const std::vector<Burn>& burns() const;
    /// The burn that has the handles, or -1.
    Index current() const { return std::min(m_current, std::ssize(burns()) - 1); }
    void setCurrent(Index burn);
    /// Null unless the view asks for one. It may lag an edit by a moment.
    const Forecast* forecast() const { return m_forecast ? &*m_forecast : nullptr; }

    // Each is one undo step, and throws the reason if it is refused.
    void addBurn(double time);
    void changeBurn(Index index, const Burn& burn);
    void removeBurn(Index index);

    /// What the current burn is being dragged to. The forecast shows it, and the run does not.
    const std::optional<Burn>& draft() const { return m_draft; }
    /// The burns, with the draft in place of the current one.
    std::vector<Burn> draftedBurns() const {
        std::vector<Burn> all = burns();
        if (m_draft && current() >= 0)
            all[current()] = *m_draft;
        return all;
    }
    void setDraft(const std::optional<Burn>& burn);

signals:
    void changed();
    void burnAdded();

private:
    void refresh();

    Document& m_document;
    Index m_current = -1;
    std::optional<Burn> m_draft;
    std::optional<Forecast> m_forecast;
    /// All that the last forecast was made from, but for the time.
    std::string m_basis;
    int m_drafts = 0;
    double m_madeAt = 0;
    bool m_working = false;
};

} // namespace orrery
