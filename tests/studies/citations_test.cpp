#include "core/formats/citations.h"
#include "core/formats/scenario_file.h"
#include "tests/core/systems.h"

using namespace orrery;

namespace {

std::string referencesOf(const std::string& example, const std::vector<Override>& settings, bool withChaos = false) {
    const Scenario start = ScenarioSource::open(example).read(settings);
    std::string text;
    for (const Citation& citation : citationsFor(start, endOf(start, 0), withChaos))
        text += citation.subject + ": " + citation.reference + "\n";
    return text;
}

} // namespace

TEST_CASE("A run cites what it used, and nothing else") {
    CHECK_THAT(referencesOf("solar-system", {{"integrator.method", "ias15"}}),
               mentions("IAS15: Rein and Spiegel 2015") && mentions("Relativity: Newhall") &&
                   mentions("Data: Folkner, Williams and Boggs 2009") && !mentions("Wisdom") && !mentions("Cincotta"));
    CHECK_THAT(referencesOf("solar-system", {{"integrator.method", "wh"}, {"forces.relativity", "false"}}, true),
               mentions("Wisdom and Holman 1991") && mentions("MEGNO: Cincotta") && !mentions("Newhall"));
    CHECK_THAT(referencesOf("trappist-1", {{"bodies.b.source", "My own fit"}}),
               mentions("Planetary Science Journal") && mentions("Data: My own fit"));
    CHECK_THAT(referencesOf("flag", {}), mentions("Provot") && mentions("Macklin"));
}

TEST_CASE("Every method above the first order has its paper") {
    for (const Integrator& method : integrators()) {
        CAPTURE(method.id);
        const std::string text = referencesOf("trappist-1", {{"integrator.method", method.id}});
        CHECK((text.find(method.label + ": ") != std::string::npos) == (method.order > 1));
    }
}
