#include "ui/docks/fit_parameters.h"

#include "core/fitting/fit_reports.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>

namespace orrery {
namespace {

enum FitColumn { keyColumn, resultColumn, ruleColumn };

} // namespace

FitParameters::FitParameters() {
    setObjectName("fitParameters");
    setAccessibleName(Ui::tr("Free parameters"));
    setHeaderLabels({Ui::tr("Free"), Ui::tr("Result"), Ui::tr("Limits")});
    headerItem()->setToolTip(ruleColumn,
                             Ui::tr("Double-click to type LOW:HIGH for bounds, or MEAN~SIGMA for a prior."));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(50);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { editItem(item, ruleColumn); });
    connect(
        this, &QTreeWidget::itemChanged, this, [this] { changed(); }, Qt::QueuedConnection);
}

QTreeWidgetItem* FitParameters::rowFor(const std::string& key, bool canTick) {
    QTreeWidgetItem*& item = m_rows[key];
    if (item)
        return item;
    item = new QTreeWidgetItem(this, {qs(key).remove(QRegularExpression(R"(^(bodies|instruments)\.|(?<=\.)orbit\.)"))});
    item->setData(keyColumn, Qt::UserRole, qs(key));
    item->setToolTip(keyColumn, plainTip(qs(key)));
    if (canTick)
        item->setCheckState(keyColumn, Qt::Unchecked);
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, canTick && key.find('.') != std::string::npos));
    return item;
}

void FitParameters::list(const Scenario& scenario, bool isAstrometry, const FitResult* result,
                         const ShownUnits& shown) {
    constexpr Index mostBodies = 50;
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value(), current = currentIndex().row();
    clear();
    m_rows.clear();
    const std::vector<FitParameter> found =
        result ? shownParameters(result->outcomes.front(), result->scenario.units) : std::vector<FitParameter>();
    if (isAstrometry) {
        for (const char* key : {"a", "q", "e", "i", "node", "peri", "M", "A1", "A2", "A3"})
            rowFor(key, key[0] == 'A');
    } else if (!scenario.fit.files.empty()) {
        for (Index row = 0; row < std::min(mostBodies, scenario.bodies.size()); ++row)
            for (const char* key : {"mass", "orbit.P", "orbit.t0", "orbit.ecos", "orbit.esin", "orbit.i"})
                if (row != scenario.bodies.heaviest())
                    rowFor("bodies." + scenario.bodies[row].name + "." + key, true);
    }
    for (const std::string& entry : scenario.fit.free) {
        const std::size_t equals = std::min(entry.find('='), entry.size());
        QTreeWidgetItem* item = rowFor(entry.substr(0, equals), true);
        item->setCheckState(keyColumn, Qt::Checked);
        item->setText(ruleColumn, qs(entry.substr(std::min(equals + 1, entry.size()))));
    }
    for (const FitParameter& one : found) {
        const Units units = isAstrometry ? Units::astronomical() : result->scenario.units;
        const std::string symbol = isAstrometry || units.isDimensionless() ? units.symbol(one.dimension)
                                   : one.dimension == dimension::speed     ? "m/s"
                                                                           : shown.symbol(one.dimension, units);
        const double factor = ShownUnits::factorTo(symbol, one.dimension, units);
        rowFor(one.key, false)
            ->setText(resultColumn, qs(describeMeasured(factor * one.value, factor * one.sigma, symbol)));
    }
    setCurrentItem(topLevelItem(current));
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

Names FitParameters::ticked() const {
    Names free;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *topLevelItem(row);
        const QString rule = item.text(ruleColumn).trimmed();
        if (item.checkState(keyColumn) == Qt::Checked)
            free.push_back(
                (item.data(keyColumn, Qt::UserRole).toString() + (rule.isEmpty() ? "" : u'=' + rule)).toStdString());
    }
    return free;
}

} // namespace orrery
