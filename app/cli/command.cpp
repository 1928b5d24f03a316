#include "app/cli/command.h"

#include "core/compute/parallel.h"
#include "core/formats/device_choice.h"

#include <getopt.h>

namespace orrery {

Command::Command(std::vector<std::string> arguments, std::string summary)
    : m_arguments(std::move(arguments)), m_summary(std::move(summary)) {
    option({"h", "help"}, Core::tr("Show this help."));
}

void Command::option(std::vector<std::string> names, std::string help, std::string valueName) {
    m_options.push_back({std::move(names), std::move(help), std::move(valueName), {}});
}

void Command::takesOperand(const std::string& name, const std::string& help) {
    m_operandName = name;
    m_operandHelp = help;
}

void Command::takesScenario() {
    takesOperand("SCENARIO", Core::tr("A scenario file, or the name of an example."));
    option({"until"}, Core::tr("The end: a time since the start, such as 50yr or -3d, or a date (TDB)."), "T");
    option({"integrator"}, Core::tr("The method, in place of the file's."), "ID");
    option({"step"}, Core::tr("The step, in place of the file's."), "DT");
    option({"set"}, Core::tr("Change any value by its path, such as bodies.Mars.orbit.e=0.3. May be repeated."),
           "KEY=VALUE");
    option({"threads"}, Core::tr("How many threads to use. The result does not depend on it."), "N");
    option({"device"}, Core::tr("What computes: cpu, gpu, or an id from the command devices."), "ID");
    option({"precision"}, Core::tr("Of gravity on a GPU: double, or mixed for a consumer card."), "NAME");
    option({"json"}, Core::tr("Print the result as JSON."));
}

void Command::readArguments() {
    constexpr int firstLong = 256;
    std::string letters = "-:"; // operands come in order, and a missing value is told from an unknown option
    std::vector<::option> words;
    for (int k = 0; k < std::ssize(m_options); ++k) {
        const bool takesValue = !m_options[k].valueName.empty();
        for (const std::string& name : m_options[k].names) {
            letters += name.size() == 1 ? name + (takesValue ? ":" : "") : "";
            words.push_back({name.c_str(), takesValue ? required_argument : no_argument, nullptr, firstLong + k});
        }
    }
    words.push_back({});
    std::vector<char*> pointers;
    pointers.reserve(m_arguments.size());
    for (std::string& argument : m_arguments)
        pointers.push_back(argument.data());

    const auto count = static_cast<int>(pointers.size());
    for (int at = optind, code = 0;
         (code = getopt_long(count, pointers.data(), letters.c_str(), words.data(), nullptr)) != -1; at = optind) {
        if (code == 1) {
            m_operands.emplace_back(optarg);
            continue;
        }
        const std::string typed = m_arguments[at].substr(0, m_arguments[at].find('='));
        if (code == ':')
            throw Error(Core::tr("%1 needs a value. See --help.").arg(typed));
        const std::string name = code < firstLong ? std::string(1, static_cast<char>(code)) : typed.substr(2);
        const auto found =
            std::ranges::find_if(m_options, [&](const Option& one) { return std::ranges::count(one.names, name) > 0; });
        if (found == m_options.end()) // an abbreviation too, which a later option could make ambiguous
            throw Error(Core::tr("“%1” was not expected. See --help.").arg(excerpt(m_arguments[at])));
        found->values.emplace_back(optarg ? optarg : "");
    }
    m_operands.insert(m_operands.end(), m_arguments.begin() + optind, m_arguments.end());
}

std::string Command::helpText() const {
    std::vector<std::vector<std::string>> rows;
    if (!m_operandName.empty())
        rows.push_back({"  " + m_operandName, m_operandHelp});
    for (const Option& one : m_options) {
        std::vector<std::string> forms;
        forms.reserve(one.names.size());
        for (const std::string& name : one.names)
            forms.push_back((name.size() == 1 ? "-" : "--") + name);
        rows.push_back({"  " + joined(forms, ", ") + " " + one.valueName, one.help});
    }
    return Core::tr("Usage: orrery-cli %1 [options] %2").arg(m_arguments.front(), m_operandName) + "\n" + m_summary +
           "\n\n" + alignedTable(rows);
}

void Command::parse(bool anyNumber) {
    readArguments();
    if (has("help")) {
        printResult(helpText());
        std::exit(0); // NOLINT(concurrency-mt-unsafe)
    }
    const std::size_t wanted = m_operandName.empty() ? 0 : 1;
    if (m_operands.size() < wanted)
        throw Error(Core::tr("%1 is missing. See --help.").arg(m_operandName));
    if (m_operands.size() > wanted && !anyNumber)
        throw Error(Core::tr("“%1” was not expected. See --help.").arg(m_operands[wanted]));
}

const std::vector<std::string>& Command::values(const std::string& name) const {
    static const std::vector<std::string> none;
    for (const Option& one : m_options)
        if (std::ranges::count(one.names, name) > 0)
            return one.values;
    return none;
}

std::string Command::required(const std::string& name) const {
    if (!has(name))
        throw Error(Core::tr("%1 is missing. See --help.").arg("--" + name));
    return value(name);
}

void Command::requireDistinctFiles(const std::vector<std::string>& outputs, const std::string& mayReplaceInput) const {
    std::vector<std::string> paths;
    for (const std::string& name : outputs) {
        if (!has(name))
            continue;
        const auto isOutput = [&](const std::string& path) { return isSameFile(path, value(name)); };
        if (std::ranges::any_of(paths, isOutput))
            throw Error(Core::tr("%1 is named for two outputs.").arg(value(name)));
        const auto isInput = [&](const std::string& path) { return access(path.c_str(), F_OK) == 0 && isOutput(path); };
        if (name != mayReplaceInput && std::ranges::any_of(m_operands, isInput))
            throw Error(Core::tr("--%1 would replace the input, %2. Name another file.").arg(name, value(name)));
        paths.push_back(value(name));
    }
}

void Command::allowOnly(const std::vector<std::string>& names) const {
    for (const Option& one : m_options)
        if (!one.values.empty() && std::ranges::count(names, one.names.back()) == 0)
            throw Error(Core::tr("“%1” was not expected. See --help.").arg("--" + one.names.back()));
}

std::vector<std::string> Command::argumentsWithout(const std::vector<std::string>& names) const {
    std::vector<std::string> arguments;
    for (const Option& one : m_options)
        for (const std::string& given : one.values)
            if (std::ranges::count(names, one.names.back()) == 0)
                arguments.push_back("--" + one.names.back() + (one.valueName.empty() ? "" : "=" + given));
    arguments.emplace_back("--");
    arguments.insert(arguments.end(), m_operands.begin(), m_operands.end());
    return arguments;
}

std::vector<Override> Command::overrides() const {
    std::vector<Override> all;
    if (has("device"))
        all = locatingKey("--device", [&] { return deviceOverrides(value("device")); });
    if (has("precision"))
        all.push_back({"compute.precision", value("precision")});
    if (has("integrator"))
        all.push_back({"integrator.method", value("integrator")});
    if (has("step"))
        all.push_back({"integrator.step", value("step")});
    for (const std::string& assignment : values("set")) {
        const std::size_t sign = assignment.find('=');
        if (sign == std::string::npos)
            throw Error(Core::tr("--set needs KEY=VALUE, not “%1”.").arg(assignment));
        all.push_back(
            {std::string(trimmed(std::string_view(assignment).substr(0, sign))), assignment.substr(sign + 1)});
    }
    return all;
}

void Command::useThreads() const {
    limitThreads(has("threads") ? static_cast<int>(std::min<std::int64_t>(wholeNumber("threads", 1), 1 << 20)) : 0);
}

std::int64_t Command::wholeNumber(const std::string& name, std::int64_t least) const {
    const double number = parseNumber(required(name), Comma::decimal).value_or(NAN);
    if (!(number >= static_cast<double>(least) && number < 1e15 && number == std::floor(number)))
        throw Error(Core::tr("--%1 must be a whole number from %2 up.").arg(name, least));
    return static_cast<std::int64_t>(number);
}

Scenario Command::scenario() const {
    useThreads();
    return ScenarioSource::open(operand()).read(overrides(), ProgressBar().progress());
}

double Command::quantity(const std::string& name, Dimension dimension, const Units& units) const {
    const std::string text = required(name);
    return locatingKey("--" + name, [&] {
        const double value = parseQuantity(text, dimension, units);
        if (!(value > 0))
            throw Error(Core::tr("must be above 0, not %1.").arg(value));
        return value;
    });
}

double Command::moment(const std::string& name, const Scenario& scenario) const {
    const std::string text = required(name);
    return locatingKey("--" + name, [&] { return parseTime(text, scenario); });
}

} // namespace orrery
