#pragma once

#include "core/model/scenario.h"

namespace orrery {

struct Example {
    std::string id;
    std::string title;
    std::string description;
};

const std::vector<Example>& examples();
/// Throws, with a suggestion, if there is no such example.
Scenario loadExample(const std::string& id);

} // namespace orrery
