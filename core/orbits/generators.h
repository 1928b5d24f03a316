#pragma once

#include "core/model/property.h"

namespace orrery {

/// Describes a group of random bodies. It is centred on `parent`, if that is given, and offset by `position` and
/// `velocity`.
struct Generator {
    std::string kind = "belt";
    std::string name = "Asteroid";
    std::string parent;
    int count = 1000;
    int seed = 1;
    double mass = 0;
    double inner = 0, outer = 0;
    double spread = 0.1;
    double radius = 0;
    std::string colour;
    Vec3 pole = Vec3::UnitZ();
    Vec3 position = Vec3::Zero(), velocity = Vec3::Zero();
};

const std::vector<Property<Generator>>& generatorProperties();

/// The total mass at which a star crosses the outer radius in about `time`.
double massForCrossingTime(const Generator& generator, double time, const Units& units);
/// A softening length for the generated stars, so that close pairs among them do not force tiny steps.
double softeningFor(const Generator& generator);

/// Adds the bodies to the scenario, under names that are not yet taken.
void generate(const Generator& generator, Scenario& scenario, const Progress& progress = {});

} // namespace orrery
