#pragma once

#include "core/scans/scan.h"
#include "ui/docks/scan_plot.h"
#include "ui/document/document.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace orrery {

/// What to vary, what to measure, and for how long. The lists offer the usual choices, and any path may be typed.
class ScanForm : public QWidget {
public:
    explicit ScanForm(Document& document);

    /// Offers the choices of the document as it is now, and keeps those that still hold.
    void refresh();
    // Each of these throws if a field cannot be read.
    double end(const Scenario& start) const;
    ScanRequest request(const Scenario& start) const;
    /// In the scenario's units.
    ScanGrid grid(const Scenario& start) const;

private:
    struct AxisFields {
        QComboBox* key;
        QLineEdit *from, *to;
        QSpinBox* count;
    };

    AxisFields addAxis(QFormLayout& form, const QString& label, const QString& name);
    void suggestRange(const AxisFields& axis) const;
    static ScanGrid::Side sideOf(const AxisFields& axis, const Scenario& start);

    Document& m_document;
    std::array<AxisFields, 2> m_axes{};
    QComboBox* m_measure;
    QLineEdit* m_duration;
    int m_revision = -1;
    /// Of the scenario that the fields were filled in for; none once another is opened.
    std::optional<Units> m_units;
};

} // namespace orrery
