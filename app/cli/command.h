#pragma once

#include "app/cli/terminal.h"
#include "core/formats/scenario_file.h"

namespace orrery {

/// The arguments of one command. Asking for help ends the program, and a fault in them throws.
class Command {
public:
    /// The first argument is the command's own name.
    Command(std::vector<std::string> arguments, std::string summary);

    /// A name of one letter is a short form. Without a `valueName`, it is a flag.
    void option(std::vector<std::string> names, std::string help, std::string valueName = {});
    /// Declares SCENARIO, with the options that override it.
    void takesScenario();
    void takesOperand(const std::string& name, const std::string& help);
    /// With `anyNumber`, the count of operands is left for the caller to check.
    void parse(bool anyNumber = false);

    bool has(const std::string& name) const { return !values(name).empty(); }
    /// The last that was given, or empty.
    std::string value(const std::string& name) const { return has(name) ? values(name).back() : std::string(); }
    const std::vector<std::string>& values(const std::string& name) const;
    std::string required(const std::string& name) const;
    /// Throws if two of these options name one file, or one of them names the operand. `mayReplaceInput` may.
    void requireDistinctFiles(const std::vector<std::string>& outputs, const std::string& mayReplaceInput = {}) const;
    /// Throws if any other option was given.
    void allowOnly(const std::vector<std::string>& names) const;
    /// Arguments that say the same to another process, but for these options.
    std::vector<std::string> argumentsWithout(const std::vector<std::string>& names) const;
    std::string operand() const { return m_operands.empty() ? std::string() : m_operands.front(); }
    const std::vector<std::string>& operands() const { return m_operands; }

    /// What --integrator, --step and --set ask for.
    std::vector<Override> overrides() const;
    /// Applies --threads.
    void useThreads() const;
    /// The scenario that the operand names, with all of those applied.
    Scenario scenario() const;
    std::int64_t wholeNumber(const std::string& name, std::int64_t least) const;
    /// The value of an option as a quantity, or with `moment` as a time or date.
    double quantity(const std::string& name, Dimension dimension, const Units& units) const;
    double moment(const std::string& name, const Scenario& scenario) const;

private:
    struct Option {
        std::vector<std::string> names;
        std::string help, valueName;
        std::vector<std::string> values;
    };

    void readArguments();
    std::string helpText() const;

    std::vector<std::string> m_arguments, m_operands;
    std::string m_summary, m_operandName, m_operandHelp;
    std::vector<Option> m_options;
};

// One file each. They return the exit status.
int runCommand(Command& command);
int compareCommand(Command& command);
int trustCommand(Command& command);
int scanCommand(Command& command);
int observeCommand(Command& command);
int almanacCommand(Command& command);
int transferCommand(Command& command);
int importCommand(Command& command);
int fetchCommand(Command& command);
int integratorsCommand(Command& command);
int devicesCommand(Command& command);
int examplesCommand(Command& command);
int schemaCommand(Command& command);

} // namespace orrery
