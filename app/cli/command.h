#pragma once

#include "core/io/files.h"
#include "core/model/scenario.h"
#include "core/run/stopwatch.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace orrery {

/// The arguments of one command. Asking for help, or a fault in them, ends the program.
class Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    Command(QStringList arguments, const QString& summary);

    void option(const QStringList& names, const QString& help, const QString& valueName = {});
    /// Declares SCENARIO, with the options that override it.
    void takesScenario();
    void takesOperand(const QString& name, const QString& help);
    void parse();

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString value(const QString& name) const { return m_parser.value(name); }
    QStringList values(const QString& name) const { return m_parser.values(name); }
    QString required(const QString& name) const;
    /// Throws if two of these options name one file.
    void requireDistinctFiles(const QStringList& names) const;
    QString operand() const { return m_parser.positionalArguments().value(0); }

    /// The scenario that the operand names, with --integrator, --step and --set applied.
    Scenario scenario() const;
    /// The value of an option as a quantity, or with `moment` as a time or date.
    double quantity(const QString& name, Dimension dimension, const Units& units) const;
    double moment(const QString& name, const Scenario& scenario) const;

private:
    QCommandLineParser m_parser;
    QStringList m_arguments;
    QString m_operandName;
};

void printResult(std::string_view text);
void printMessage(std::string_view text);
/// Lines up the cells in columns. The last cell of a row may be of any length.
std::string alignedTable(const QList<QStringList>& rows);

/// Whether Ctrl-C or a termination signal has come.
bool interrupted();
void catchInterruptions();

/// Draws on standard error if that is a terminal, and cancels on Ctrl-C.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ~ProgressBar();

    bool show(double fraction);
    Progress progress() {
        return [this](double fraction) { return show(fraction); };
    }

private:
    Stopwatch m_watch;
    double m_nextDraw = 0.3;
    bool m_drawn = false;
};

// One file each. They return the exit status.
int runCommand(Command& command);
int compareCommand(Command& command);
int trustCommand(Command& command);
int importCommand(Command& command);
int fetchCommand(Command& command);
int integratorsCommand(Command& command);
int examplesCommand(Command& command);
int schemaCommand(Command& command);

} // namespace orrery
