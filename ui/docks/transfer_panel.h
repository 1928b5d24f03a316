#pragma once

#include "core/sky/transfer.h"
#include "ui/docks/porkchop_view.h"
#include "ui/document/document.h"
#include "ui/widgets/property_form.h"

namespace orrery {

/// The map of the transfers to the view's destination, and a button that flies the chosen one.
class TransferPanel : public QWidget {
public:
    explicit TransferPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What the user may set. A 0 leaves it to the planner.
    struct Wishes {
        double window = 0, shortest = 0, longest = 0;
        int revolutions = 0;
        double parking = 0, pass = 0;
        bool capture = false;
    };
    static const std::vector<Property<Wishes>>& wishProperties();

    PropertyForm* newForm();
    /// The body that was chosen, if it still suits; or else the selected one, or the Earth.
    std::string origin() const;
    void refresh();
    void makeMap();
    void describeCell();
    void fly();
    void launch(const Transfer& transfer);

    Document& m_document;
    std::string m_origin;
    Wishes m_wishes;
    std::vector<PropertyForm*> m_forms;
    PorkchopView* m_view;
    QLabel* m_readout;
    QPushButton* m_fly;
    /// All that the map was made from, and when.
    std::string m_basis;
    double m_madeAt = 0;
    int m_physicsChanges = 0;
    bool m_working = false, m_launching = false;
};

} // namespace orrery
