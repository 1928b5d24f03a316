#include "ui/docks/import_parents.h"

#include "core/formats/tables/designation.h"
#include "ui/widgets/prompts.h"

#include <QComboBox>
#include <QFormLayout>

#include <set>

namespace orrery {
namespace {

constexpr std::size_t mostQuestions = 4, mostCandidates = 200;

/// Real bodies bring their real hosts along, but a Sun must not land on another star.
std::set<std::string> unknownParents(const Table& table, const BodyList& onto) {
    std::map<std::string, std::string> parents; // by their names in lower case
    for (const Record& record : table.records)
        if (const std::string& parent = record.body.parent; !parent.empty() && !(table.ephemeris && parent != "Sun"))
            parents.emplace(lowered(parent), parent);
    for (const Record& record : table.records)
        parents.erase(lowered(record.body.name));
    for (Index row = 0; row < onto.size() && !parents.empty(); ++row)
        parents.erase(lowered(onto[row].name));
    std::set<std::string> unknown;
    for (const auto& [lower, parent] : parents)
        if (unknown.size() < mostQuestions && !(table.ephemeris && KnownBodies(onto).find(parent) >= 0))
            unknown.insert(parent);
    return unknown;
}

} // namespace

ParentQuestions::ParentQuestions(std::function<void()> changed) : m_changed(std::move(changed)) {
    (new QFormLayout(this))->setContentsMargins({});
    hide();
}

void ParentQuestions::ask(const Table& table, const BodyList* onto) {
    auto& rows = *static_cast<QFormLayout*>(layout());
    std::vector<Index> candidates;
    for (Index row = 0; onto && row < onto->size(); ++row)
        if ((*onto)[row].mass > 0)
            candidates.push_back(row);
    const std::set<std::string> unknown =
        candidates.empty() || table.catalog ? std::set<std::string>() : unknownParents(table, *onto);
    std::ranges::stable_sort(candidates, std::greater(), [&](Index row) { return (*onto)[row].mass; });
    candidates.resize(std::min(candidates.size(), mostCandidates));
    std::erase_if(m_boxes, [&](const auto& question) {
        if (!unknown.contains(question.first))
            rows.removeRow(question.second);
        return !unknown.contains(question.first);
    });
    for (const std::string& parent : unknown) {
        if (m_boxes.contains(parent))
            continue;
        const QString question = Ui::tr("The rows orbit “%1”, which this scenario does not have. Which body is meant?")
                                     .arg(shownName(excerpt(parent)));
        auto* box = m_boxes[parent] = new QComboBox;
        box->setObjectName("meantParent");
        box->setAccessibleName(question);
        box->setPlaceholderText(Ui::tr("Choose…"));
        for (const Index row : candidates)
            box->addItem(shownName(excerpt((*onto)[row].name)), qs((*onto)[row].name));
        if (lowered(parent) == "sun")
            box->addItem(Ui::tr("A new Sun, at the origin"), "");
        connect(box, &QComboBox::activated, this, m_changed);
        QLabel* label = headingLabel(question);
        label->setWordWrap(false);
        rows.addRow(label, box);
    }
    setVisible(!m_boxes.empty());
}

ParentQuestions::Answers ParentQuestions::answers() const {
    Answers given;
    for (const auto& [parent, box] : m_boxes) {
        if (box->currentIndex() < 0)
            throw Error(box->accessibleName().toStdString());
        given[lowered(parent)] = box->currentData().toString().toStdString();
    }
    return given;
}

void applyAnswers(Table& table, const ParentQuestions::Answers& answers) {
    for (Record& record : table.records)
        if (const auto answer = answers.find(lowered(record.body.parent));
            answer != answers.end() && !answer->second.empty())
            record.body.parent = answer->second;
}

Table sampleOf(const Table& table, std::size_t rows) {
    Table sample = table;
    std::set<std::string> parents;
    for (const Record& record : table.records)
        parents.insert(record.body.parent);
    std::erase_if(sample.records, [&](const Record& record) {
        return static_cast<std::size_t>(&record - sample.records.data()) >= rows && !record.central &&
               !parents.contains(record.body.name);
    });
    return sample;
}

} // namespace orrery
