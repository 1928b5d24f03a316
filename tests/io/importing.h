#pragma once

#include "core/base/dates.h"
#include "core/formats/examples.h"
#include "core/run/run.h"
#include "core/studies/import/import.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"

namespace orrery {

inline Imported importText(const std::string& bytes, const Scenario* onto = nullptr, bool skipBadRows = false) {
    return importTable(readTable(decodeText(bytes)), onto, skipBadRows);
}

inline Orbit orbitAboutParent(const Scenario& scenario, const std::string& name) {
    const Index row = scenario.bodies.find(name);
    REQUIRE(row >= 0);
    const Index parent = scenario.bodies.find(scenario.bodies[row].parent);
    REQUIRE(parent >= 0);
    return orbitOf(scenario.bodies[row].motion - scenario.bodies[parent].motion,
                   scenario.gm(row) + scenario.gm(parent));
}

inline std::string replaced(const std::string& text, const char* from, const char* to) {
    return qs(text).replace(from, to).toStdString();
}

inline Imported importWith(const std::string& text, const TableOptions& options, const Scenario* onto = nullptr) {
    return importTable(readTable(text, options), onto, false);
}

inline std::string sampleFile(const char* name) {
    return textIn(sourceFile("tests/fuzz/seeds/") + name);
}

inline const Body& bodyNamed(const Scenario& scenario, const std::string& name) {
    CAPTURE(name);
    REQUIRE(scenario.bodies.find(name) >= 0);
    return scenario.bodies[scenario.bodies.find(name)];
}

inline Motion offsetOf(const Scenario& scenario, const std::string& name, const std::string& centre) {
    return bodyNamed(scenario, name).motion - bodyNamed(scenario, centre).motion;
}

/// The scenario as it is run by the most accurate method to a Julian date, in au and days.
inline Scenario onJulianDay(Scenario scenario, double julian) {
    scenario.integrator.method = "ias15";
    Run run(scenario);
    run.advanceTo(scenario.timeAt(dateFromJulian(julian)));
    return inUnits(run.snapshot(false).asScenario(), Units::astronomical());
}

inline std::string notesOf(const Imported& imported) {
    return joined(imported.notes, "\n");
}

/// A Horizons table in km and s, as CSV. Each row is a Julian date and six figures.
inline std::string horizonsTable(const std::string& target, const std::string& centre,
                                 const std::vector<std::pair<double, Motion>>& rows, const std::string& data = {}) {
    std::string text = data + "\nTarget body name: " + target + "  {source: made up}\nCenter body name: " + centre +
                       "\nCenter-site name: BODY CENTER\nOutput units    : KM-S\n"
                       "Output type     : GEOMETRIC cartesian states\nReference frame : Ecliptic of J2000.0\n"
                       "  JDTDB, Calendar Date (TDB), X, Y, Z, VX, VY, VZ,\n$$SOE\n";
    for (const auto& [julian, motion] : rows) {
        text += formatNumber(julian) + ", A.D. 2000-Jan-01 12:00:00.0000,";
        for (const Vec3& vector : {motion.position, motion.velocity})
            for (const double figure : vector)
                text += " " + formatNumber(figure) + ",";
        text += "\n";
    }
    return text + "$$EOE\n";
}

} // namespace orrery
