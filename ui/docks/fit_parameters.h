#pragma once

#include "core/fitting/fit.h"
#include "ui/document/formatting.h"

#include <QTreeWidget>

namespace orrery {

/// What a fit may change, with a tick for each, its bounds or prior, and what was found.
class FitParameters : public QTreeWidget {
public:
    FitParameters();

    /// Lists the usual keys for this kind of observation, and any other that is free.
    void list(const Scenario& scenario, bool isAstrometry, const FitResult* result, const ShownUnits& shown);
    /// Each as --free takes it.
    Names ticked() const;

    std::function<void()> changed;

private:
    QTreeWidgetItem* rowFor(const std::string& key, bool canTick);

    std::map<std::string, QTreeWidgetItem*> m_rows;
};

} // namespace orrery
