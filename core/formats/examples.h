#pragma once

#include "core/model/scenario.h"

namespace orrery {

struct Example {
    std::string id;
    std::string title;
    std::string description;
};

const std::vector<Example>& examples();
/// The example as a file would hold it. Throws, with a suggestion, if there is no such example.
std::string exampleText(const std::string& id);
Scenario loadExample(const std::string& id);

} // namespace orrery
