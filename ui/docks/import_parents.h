#pragma once

#include "core/formats/tables/table.h"

#include <QWidget>

class QComboBox;

namespace orrery {

/// Asks which body is meant, where a table's rows orbit one that neither the table nor the scenario has.
class ParentQuestions : public QWidget {
public:
    /// A parent's name in lower case, and the body that takes its place; empty for a new Sun.
    using Answers = std::map<std::string, std::string>;

    explicit ParentQuestions(std::function<void()> changed);

    /// Answers to the same questions stay. Without `onto`, there are none.
    void ask(const Table& table, const BodyList* onto);
    /// Throws while a question is open.
    Answers answers() const;

private:
    std::function<void()> m_changed;
    std::map<std::string, QComboBox*> m_boxes;
};

void applyAnswers(Table& table, const ParentQuestions::Answers& answers);
/// The first rows, and those that they orbit, for a trial.
Table sampleOf(const Table& table, std::size_t rows);

} // namespace orrery
