#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/formats/file_guard.h"
#include "core/formats/scenario_file.h"

namespace orrery {

/// The arguments of one command. Asking for help ends the program, and a fault in them throws.
class Command {
public:
    /// The first argument is the command's own name.
    Command(std::vector<std::string> arguments, std::string summary);

    /// A name of one letter is a short form. Without a `valueName`, it is a flag. A `valueName` such as F.csv or
    /// OUT.json declares an output file, and SCENARIO or FILE declares an input.
    void option(std::vector<std::string> names, std::string help, std::string valueName = {});
    /// Declares SCENARIO, with the options that override it.
    void takesScenario();
    void takesOperand(const std::string& name, const std::string& help);
    /// Reads the arguments, and puts every file that they name under a FileGuard.
    /// With `anyNumber`, the count of operands is left for the caller to check.
    void parse(bool anyNumber = false);

    bool has(const std::string& name) const { return !values(name).empty(); }
    /// The value that was given last, or empty if the option was not given.
    std::string value(const std::string& name) const { return has(name) ? values(name).back() : std::string(); }
    const std::vector<std::string>& values(const std::string& name) const;
    std::string required(const std::string& name) const;
    /// Throws if any other option was given.
    void allowOnly(const std::vector<std::string>& names) const;
    /// The arguments without these options, to pass on to another process.
    std::vector<std::string> argumentsWithout(const std::vector<std::string>& names) const;
    std::string operand() const { return m_operands.empty() ? std::string() : m_operands.front(); }
    const std::vector<std::string>& operands() const { return m_operands; }

    /// What --integrator, --step and --set ask for.
    std::vector<Override> overrides() const;
    /// Applies --threads.
    void useThreads() const;
    /// Applies --threads, and loads the scenario that the operand names, with the overrides.
    Scenario scenario() const;
    std::int64_t wholeNumber(const std::string& name, std::int64_t least) const;
    /// The value of an option as a quantity above 0.
    double quantity(const std::string& name, Dimension dimension, const Units& units) const;
    /// The value of an option as a time since the start. It may be given as a date.
    double moment(const std::string& name, const Scenario& scenario) const;

private:
    void guardFiles();
    std::string helpText() const;

    std::vector<std::string> m_arguments, m_operands;
    std::string m_summary, m_operandName, m_operandHelp;
    std::vector<Option> m_options;
    std::shared_ptr<FileGuard> m_guard;
};

// Each command has a file of its own, and returns the exit status.
int runCommand(Command& command);
int compareCommand(Command& command);
int trustCommand(Command& command);
int scanCommand(Command& command);
int observeCommand(Command& command);
int almanacCommand(Command& command);
int transferCommand(Command& command);
int fitCommand(Command& command);
int riskCommand(Command& command);
int importCommand(Command& command);
int fetchCommand(Command& command);
int integratorsCommand(Command& command);
int devicesCommand(Command& command);
int examplesCommand(Command& command);
int schemaCommand(Command& command);

} // namespace orrery
