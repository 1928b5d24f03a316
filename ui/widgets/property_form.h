#pragma once

#include "ui/widgets/prompts.h"

class QFormLayout;

namespace orrery {

/// Editors for properties, made from their descriptions. A refused value says why, and the old one comes back.
class PropertyForm : public QWidget {
public:
    struct Row {
        PropertyInfo info;
        std::function<Value()> get;
        std::function<void(const Value&)> set;
        /// A slider's range. It is logarithmic if it starts above 0; then its far end gives a 0 that has a meaning.
        std::optional<std::pair<double, double>> slider;
    };

    /// `scenario` gives the units, and the bodies and methods to choose from.
    explicit PropertyForm(std::function<const Scenario&()> scenario, QWidget* parent = nullptr);

    void addHeading(const QString& text);
    void add(const Row& row);
    /// Rows that edit a value which the form shares.
    template <class Owner>
    void addAll(const std::shared_ptr<Owner>& owner, const std::vector<Property<Owner>>& properties,
                const std::vector<std::string>& keys) {
        for (const std::string& key : keys) {
            const Property<Owner>& property = propertyNamed(properties, key);
            add({property, [=] { return property.get(*owner); },
                 [=](const Value& value) { property.set(*owner, value); }});
        }
    }

    /// Shows the present values, but for one that is being typed.
    void refresh();

private:
    QWidget* makeFlag(const Row& row);
    QWidget* makeChoice(const Row& row);
    QWidget* makeText(const Row& row);
    QWidget* makeParagraph(const Row& row);
    QWidget* makeSlider(const Row& row);
    QWidget* makeBrowser(const Row& row);
    void commit(const Row& row, const QWidget* editor, const std::function<Value()>& value);

    std::function<const Scenario&()> m_scenario;
    QFormLayout* m_layout;
    ProblemLabel* m_problem;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace orrery
