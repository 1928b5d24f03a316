#pragma once

#include "core/services/solar_system_api.h"
#include "ui/document/document.h"
#include "ui/widgets/prompts.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>

class QComboBox;
class QLineEdit;
class QSpinBox;
class QTreeView;

namespace orrery {

/// The solar-system API's table of bodies.
class CatalogPanel : public QWidget {
public:
    explicit CatalogPanel(Document& document);

    void fetch();
    void addSelected();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeKeyRow();
    QLayout* makeAddRow();
    void showCatalog(Catalog catalog);
    QList<QStandardItem*> rowFor(const CatalogEntry& entry) const;

    Document& m_document;
    std::shared_ptr<const Catalog> m_catalog;
    QStandardItemModel m_model;
    QSortFilterProxyModel m_byType, m_byName;
    QTreeView* m_tree;
    QComboBox *m_language, *m_moons;
    QSpinBox* m_largest;
    QLabel* m_origin;
    ProblemLabel* m_problem;
    QPushButton* m_fetch = nullptr;
    Jobs::Handle m_job;
};

/// Places the bodies in the background, and adds them as one undo step.
void addCatalogBodies(Document& document, QWidget* parent, const std::shared_ptr<const Catalog>& catalog,
                      const std::vector<std::string>& ids);

} // namespace orrery
