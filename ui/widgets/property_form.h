#pragma once

#include "ui/document/expressions.h"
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
        /// For a row that stands for several values. Otherwise "*2" acts on what `get` gives.
        std::function<void(const Adjustment&)> adjust = {};
        /// In place of the unit that suits the size of a number.
        std::string unit = {};
    };

    /// `scenario` gives the units, and the bodies and methods to choose from.
    explicit PropertyForm(std::function<const Scenario&()> scenario, QWidget* parent = nullptr);

    /// Refusals go there, and not between the rows, so that no row moves from under the mouse.
    void reportTo(ProblemLabel* problem);
    /// The rows that follow are under a heading that folds them away.
    void addSection(const QString& title);
    /// Unfolds the section that an editor is in.
    void reveal(const QWidget* editor);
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

    /// Shows the present values, but for one that is being typed or is selected.
    void refresh();
    /// The same, for values that have been replaced, as by an undo: a selected one changes too.
    void reload();

private:
    QWidget* makeFlag(const Row& row);
    QWidget* makeChoice(const Row& row);
    QWidget* makeText(const Row& row);
    QWidget* makeParagraph(const Row& row);
    QWidget* makeSlider(const Row& row);
    QWidget* makeBrowser(const Row& row);
    void commit(const Row& row, const QWidget* editor, const std::function<Value()>& value);

    void attempt(const Row& row, const QWidget* editor, const std::function<void()>& change);

    std::function<const Scenario&()> m_scenario;
    QFormLayout* m_layout; // of the last section
    bool m_reloading = false;
    ProblemLabel* m_problem;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace orrery
