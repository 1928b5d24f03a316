#include "app/cli/command.h"

#include "core/compute/parallel.h"
#include "core/formats/device_choice.h"

namespace orrery {

Command::Command(std::vector<std::string> arguments, std::string summary)
    : m_arguments(std::move(arguments)), m_summary(std::move(summary)) {
    option({"h", "help"}, Core::tr("Show this help."));
}

void Command::option(std::vector<std::string> names, std::string help, std::string valueName) {
    // A command may declare an option of `takesScenario` again, with help of its own.
    std::erase_if(m_options, [&](const Option& one) { return one.names.back() == names.back(); });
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
    m_operands = parseArguments({m_arguments.begin() + 1, m_arguments.end()}, m_options);
    if (has("help")) {
        printResult(helpText());
        std::exit(0); // NOLINT(concurrency-mt-unsafe)
    }
    const std::size_t wanted = m_operandName.empty() ? 0 : 1;
    if (m_operands.size() < wanted && !anyNumber)
        throw Error(Core::tr("%1 is missing. See --help.").arg(m_operandName));
    if (m_operands.size() > wanted && !anyNumber)
        throw Error(Core::tr("“%1” was not expected. See --help.").arg(m_operands[wanted]));
    guardFiles();
}

void Command::guardFiles() {
    std::vector<NamedFile> outputs, inputs;
    for (const std::string& operand : m_operands)
        inputs.push_back({"", operand});
    for (const Option& one : m_options) {
        if (one.valueName == "SCENARIO" || one.valueName == "FILE")
            for (const std::string& path : one.values)
                inputs.push_back({one.names.back(), path});
        else if (!one.values.empty() && (one.valueName.starts_with("F.") || one.valueName.starts_with("OUT.")))
            outputs.push_back({one.names.back(), one.values.back()});
    }
    m_guard = std::make_shared<FileGuard>(std::move(outputs), std::move(inputs));
    observeFiles([guard = m_guard](const std::string& path, FileAccess access) { guard->observe(path, access); });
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
    Scenario scenario = ScenarioSource::open(operand()).read(overrides(), ProgressBar().progress());
    m_guard->protectFilesOf(scenario);
    return scenario;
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
