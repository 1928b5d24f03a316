#include "core/formats/tables/readers.h"
#include "core/formats/scenario_file.h"
#include "core/formats/tables/spk_table.h"
#include "core/run/run.h"
#include "core/studies/import/import.h"

using namespace orrery;

namespace {

/// A reader may refuse its input with an Error. Anything else that goes wrong is a finding.
void tolerating(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
}

void readAsScenario(const std::string& bytes) {
    if (bytes.find("generate") != std::string::npos || bytes.find("\\u") != std::string::npos)
        return; // a few bytes may rightly ask for millions of bodies
    const Scenario scenario = parseScenario(bytes);
    if (!scenario.isCloth() || (scenario.resume && scenario.cloth().particleCount() <= 2000))
        Run(scenario).snapshot();
}

void readAsTable(const std::string& bytes) {
    // Rows may rightly need ages of integration to reach a common epoch.
    const Progress impatient = [calls = 0](double) mutable { return ++calls < 4; };
    const std::string text = decodeText(bytes);
    Table table = readTable(text, {}, impatient);
    if (!table.columnProblem.empty()) { // answer as a user would, to reach what lies behind the question
        TableOptions answers;
        answers.bareUnits = Units::astronomical();
        if (table.systems.empty())
            answers.meanings = {"mass", "x", "y", "z", "vx", "vy", "vz"};
        else
            answers.system = table.systems.front();
        table = readTable(text, answers, impatient);
    }
    importTable(std::move(table), nullptr, true, impatient);
}

/// The parts of the input around a form feed stand for files that lie side by side.
void readAsFolder(const std::string& bytes) {
    const std::string text = decodeText(bytes);
    const std::string_view first = std::string_view(text).substr(0, text.find('\f'));
    const std::string_view second = std::string_view(text).substr(std::min(text.size(), first.size() + 1));
    tolerating([&] { readMercury6({first, second}); });
    readSwift(first, second, {});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    tolerating([&] { readAsScenario(bytes); });
    tolerating([&] { readAsTable(bytes); });
    tolerating([&] { readAsFolder(bytes); });
    tolerating([&] { readSpkKernel(bytes, {}); });
    return 0;
}
