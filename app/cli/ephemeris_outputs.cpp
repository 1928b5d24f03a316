#include "app/cli/ephemeris_outputs.h"

#include "core/sky/ephemeris_files.h"
#include "core/sky/requests.h"

namespace orrery {

EphemerisOutputs::EphemerisOutputs(const Command& command, const Scenario& scenario, double until)
    : m_scenario(scenario) {
    if (command.has("objects") && !command.has("oem"))
        command.required("spk");
    if (!command.has("spk") && !command.has("oem"))
        return;
    requireEphemerisFile(scenario, until);
    m_rows = locatingKey("--objects", [&] { return bodiesNamed(command.values("objects"), scenario); });
}

void EphemerisOutputs::write(Outputs& outputs, double reached) const {
    if (!outputs.isWanted("spk") && !outputs.isWanted("oem"))
        return;
    try {
        ProgressBar bar;
        Ephemeris ephemeris(m_scenario, bar.progress());
        outputs.write("spk", [&](OutputFile& file) { writeSpk(file, ephemeris, reached, m_rows); });
        outputs.write("oem", [&](OutputFile& file) { writeOem(file, ephemeris, reached, m_rows); });
    } catch (const Error&) {
        outputs.abandon("spk");
        outputs.abandon("oem");
        throw;
    }
}

} // namespace orrery
