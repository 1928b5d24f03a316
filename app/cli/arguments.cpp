#include "app/cli/arguments.h"

#include "core/base/error.h"

// CLI11 takes long to compile, so only this file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace orrery {
namespace {

[[noreturn]] void refuseOption(const std::string& typed, const std::vector<Option>& options) {
    std::vector<std::string> known;
    known.reserve(options.size());
    for (const Option& option : options)
        known.push_back("--" + option.names.back());
    const std::string nearest = nearestWord(typed.substr(0, typed.find('=')), known);
    throw Error(
        Core::tr("“%1” was not expected. See --help.").arg(excerpt(typed)) +
        (nearest.empty() || typed.starts_with(nearest + "=") ? "" : " " + Core::tr("Did you mean “%1”?").arg(nearest)));
}

} // namespace

std::vector<std::string> parseArguments(std::vector<std::string> arguments, std::vector<Option>& options) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_windows_style_options(false);
    parser.allow_extras(); // so that the messages about them are ours, and translated
    std::vector<CLI::Option*> declared;
    for (const Option& option : options) {
        std::vector<std::string> forms;
        for (const std::string& name : option.names)
            forms.push_back((name.size() == 1 ? "-" : "--") + name);
        declared.push_back(option.valueName.empty() ? parser.add_flag(joined(forms, ","))
                                                    : parser.add_option(joined(forms, ","))->take_all());
    }

    // CLI11 would take the next argument as the value of "--name=". An empty one gives it the value that is meant.
    const auto end = std::ranges::find(arguments, "--");
    std::vector<std::string> operands(end == arguments.end() ? end : end + 1, arguments.end()), reversed;
    for (auto argument = std::make_reverse_iterator(end); argument != arguments.rend(); ++argument) {
        if (argument->starts_with("--") && argument->find('=') == argument->size() - 1)
            reversed.emplace_back();
        reversed.push_back(*argument);
    }
    try {
        parser.parse(reversed);
    } catch (const CLI::ArgumentMismatch&) { // only the last argument can be an option without its value
        throw Error(Core::tr("%1 needs a value. See --help.").arg(end[-1]));
    } catch (const CLI::ParseError& error) {
        throw Error(Core::tr("“%1” was not expected. See --help.").arg(error.what()));
    }

    const std::vector<std::string> rest = parser.remaining();
    for (const std::string& argument : rest)
        if (argument.size() > 1 && argument.starts_with('-'))
            refuseOption(argument, options);
    for (std::size_t k = 0; k < options.size(); ++k) {
        options[k].values = declared[k]->results();
        for (const std::string& value : options[k].values)
            if (options[k].valueName.empty() && value != "true")
                refuseOption("--" + options[k].names.back() + "=" + value, options);
    }
    operands.insert(operands.begin(), rest.begin(), rest.end());
    return operands;
}

} // namespace orrery
