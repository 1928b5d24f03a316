#pragma once

#include "core/model/scenario.h"

namespace orrery {

struct Example {
    std::string id;
    std::string title;
    std::string description;
    /// For a lesson, the title and the text of each step.
    std::vector<std::pair<std::string, std::string>> steps;
};

const std::vector<Example>& examples();
/// The built-in lessons. Their ids can be opened like those of examples.
const std::vector<Example>& lessons();
/// The example as a file would hold it. Throws, with a suggestion, if there is no such example.
std::string exampleText(const std::string& id);
Scenario loadExample(const std::string& id);

} // namespace orrery
