#include "core/formats/scenario_file.h"
#include "core/formats/tables/import.h"
#include "core/run/run.h"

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
    importTable(readTable(decodeText(bytes), {}, impatient), nullptr, true, impatient);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    tolerating([&] { readAsScenario(bytes); });
    tolerating([&] { readAsTable(bytes); });
    return 0;
}
