#include "app/cli/command.h"

#include "core/forces/parallel.h"
#include "core/io/scenario_file.h"
#include "core/model/properties.h"

#include <QFileInfo>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace orrery {
namespace {

std::atomic<bool> stopAsked = false;

} // namespace

Command::Command(QStringList arguments, const QString& summary) : m_arguments(std::move(arguments)) {
    m_parser.setApplicationDescription(summary);
    option({"h", "help"}, tr("Show this help."));
}

void Command::option(const QStringList& names, const QString& help, const QString& valueName) {
    m_parser.addOption({names, help, valueName});
}

void Command::takesOperand(const QString& name, const QString& help) {
    m_operandName = name;
    m_parser.addPositionalArgument(name, help);
}

void Command::takesScenario() {
    takesOperand("SCENARIO", tr("A scenario file, or the name of an example."));
    option({"until"}, tr("The end: a time since the start, such as 50yr or -3d, or a date (TDB)."), "T");
    option({"integrator"}, tr("The method, in place of the file's."), "ID");
    option({"step"}, tr("The step, in place of the file's."), "DT");
    option({"set"}, tr("Change a setting, such as forces.relativity=true. May be repeated."), "KEY=VALUE");
    option({"threads"}, tr("How many threads to use. The result does not depend on it."), "N");
    option({"json"}, tr("Print the result as JSON."));
}

void Command::parse() {
    if (!m_parser.parse(m_arguments)) {
        throw Error((m_parser.errorText() + u' ' + tr("See --help.")).toStdString());
    }
    if (has("help")) {
        QString help = m_parser.helpText();
        printResult(
            help.replace(QCoreApplication::arguments().first(), "orrery-cli " + m_arguments.first()).toStdString());
        std::exit(0); // NOLINT(concurrency-mt-unsafe)
    }
    const QStringList operands = m_parser.positionalArguments();
    const qsizetype wanted = m_operandName.isEmpty() ? 0 : 1;
    if (operands.size() < wanted)
        throw Error(tr("%1 is missing. See --help.").arg(m_operandName).toStdString());
    if (operands.size() > wanted)
        throw Error(tr("“%1” was not expected. See --help.").arg(operands[wanted]).toStdString());
}

QString Command::required(const QString& name) const {
    if (!has(name))
        throw Error(tr("%1 is missing. See --help.").arg("--" + name).toStdString());
    return value(name);
}

void Command::requireDistinctFiles(const QStringList& names) const {
    QStringList paths;
    for (const QString& name : names) {
        const QString path = QFileInfo(value(name)).absoluteFilePath();
        if (!has(name) || path.startsWith(u"/dev/"))
            continue;
        if (paths.contains(path))
            throw Error(tr("%1 is named for two outputs.").arg(value(name)).toStdString());
        paths << path;
    }
}

Scenario Command::scenario() const {
    if (has("threads") && value("threads").toInt() < 1)
        throw Error(tr("--threads must be a whole number above 0.").toStdString());
    limitThreads(value("threads").toInt());
    Scenario scenario = loadScenario(operand(), ProgressBar().progress());
    if (has("integrator"))
        setProperty(scenario, "integrator.method", value("integrator").toStdString());
    if (has("step"))
        setProperty(scenario, "integrator.step", value("step").toStdString());
    for (const QString& assignment : values("set")) {
        if (!assignment.contains(u'='))
            throw Error(tr("--set needs KEY=VALUE, not “%1”.").arg(assignment).toStdString());
        setProperty(scenario, assignment.section(u'=', 0, 0).trimmed().toStdString(),
                    assignment.section(u'=', 1).toStdString());
    }
    if (has("set"))
        validateBodies(scenario);
    return scenario;
}

double Command::quantity(const QString& name, Dimension dimension, const Units& units) const {
    const std::string text = required(name).toStdString();
    return locating([&] { return "--" + name.toStdString(); },
                    [&] {
                        const double value = parseQuantity(text, dimension, units);
                        if (!(value > 0))
                            throw Error(Core::tr("must be above 0, not %1.").arg(value));
                        return value;
                    });
}

double Command::moment(const QString& name, const Scenario& scenario) const {
    const std::string text = required(name).toStdString();
    return locating([&] { return "--" + name.toStdString(); }, [&] { return parseTime(text, scenario); });
}

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(Command::tr("The standard output cannot be written.").toStdString(), Error::Cause::outside);
}

std::string alignedTable(const QList<QStringList>& rows) {
    const auto width = [](const QString& cell) { // a terminal gives East Asian characters two places
        return cell.size() + std::ranges::count_if(cell, [](QChar letter) { return letter.unicode() >= 0x2e80; });
    };
    QMap<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max<qsizetype>(widths[column], width(row[column]));
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            text += row[column] + QString(widths[column] + 2 - width(row[column]), u' ');
        text += row.last() + u'\n';
    }
    return text.toStdString();
}

void printMessage(std::string_view text) {
    std::fprintf(stderr, "%.*s\n", static_cast<int>(text.size()), text.data());
}

bool interrupted() {
    return stopAsked;
}

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int which) {
            stopAsked = true;
            std::signal(which, SIG_DFL); // a second one ends the program at once
        });
    }
}

ProgressBar::~ProgressBar() {
    if (m_drawn)
        std::fputs("\r\033[K", stderr);
}

bool ProgressBar::show(double fraction) {
    constexpr int width = 40;
    if (m_watch.seconds() > m_nextDraw && isatty(STDERR_FILENO) != 0) {
        const int done = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * width);
        std::fprintf(stderr, "\r[%s%s] %3.0f%%", std::string(done, '#').c_str(), std::string(width - done, '.').c_str(),
                     100 * fraction);
        m_nextDraw = m_watch.seconds() + 0.1;
        m_drawn = true;
    }
    return !interrupted();
}

} // namespace orrery
