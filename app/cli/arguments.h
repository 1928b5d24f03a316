#pragma once

#include <string>
#include <vector>

namespace orrery {

struct Option {
    /// A name of one letter is a short form. The last name is the long one.
    std::vector<std::string> names;
    /// Without a `valueName`, the option is a flag.
    std::string help, valueName;
    /// One for each time that the option was given.
    std::vector<std::string> values;
};

/// Fills in the options' values, and returns the operands. Throws for an unknown option or a missing value.
std::vector<std::string> parseArguments(std::vector<std::string> arguments, std::vector<Option>& options);

} // namespace orrery
