#pragma once

#include "ui/document/document.h"
#include "ui/widgets/property_form.h"

#include <QTabWidget>

namespace orrery {

/// Editors for the selected body or the cloth, the scenario, the view and the stage.
class PropertiesPanel : public QTabWidget {
public:
    explicit PropertiesPanel(Document& document);

    /// Shows a property of the scenario, and gives its editor the focus.
    void focusOn(const QString& key);
    /// The page of the selected body if there is one, and otherwise the scenario's.
    void showSubject();

private:
    void rebuild();
    PropertyForm* addPage(const QString& title);
    void addScenarioPage();
    void addViewPage();
    void addBodyPage();
    void addClothPage();
    void addProperties(PropertyForm& form, const std::function<bool(const std::string&)>& wanted);
    /// The properties that the scenario has, of these keys with spaces between them. One that ends in * is a prefix.
    void addKeys(PropertyForm& form, const char* keys);
    void refresh();

    Document& m_document;
    std::vector<PropertyForm*> m_forms;
    PropertyForm* m_bodyForm = nullptr;
    std::pair<int, BodyId> m_shown; // the revision and the body
};

} // namespace orrery
