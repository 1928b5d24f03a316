#pragma once

#include "core/cloth/solvers.h"
#include "core/run/simulation.h"

namespace orrery {

struct ClothMethod : MethodInfo {
    double (*automaticStep)(const ClothModel&) = nullptr;
    std::unique_ptr<ClothSolver> (*make)() = nullptr;
    /// Null for a method that stops at too long a step.
    double (*longestStep)(const ClothModel&) = nullptr;
};

const std::vector<ClothMethod>& clothMethods();
/// `auto` is the first. Throws, with a suggestion, if there is no such method.
const ClothMethod& clothMethodNamed(const std::string& id);

/// The scenario's own cloth state, or else the one that its settings lay out. Throws if the two disagree in size.
ClothState startingCloth(const Scenario& scenario, const ClothMesh& mesh);

std::unique_ptr<Simulation> makeClothSimulation(const Scenario& scenario);

} // namespace orrery
