#pragma once

#include "core/nbody/integrators/registry.h"
#include "core/run/snapshot.h"

namespace orrery {

/// Gravity or cloth. The sequence of whole steps depends on the scenario alone; any other moment is seen on a side
/// copy.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// The end of the last whole step.
    virtual double time() const = 0;
    /// Takes at most `budget` whole steps toward `target`, and says whether no more fit before it. If the run cannot
    /// go on, it throws and stays at the last good state.
    virtual bool advance(double target, std::int64_t budget) = 0;
    /// Asks for its next steps toward `target` to be computed beside those of other runs, where that is quicker.
    /// Returns the time at which those end, or `target` if it has asked for none.
    virtual double requestLanes(double target, std::vector<LaneRequest>& /*requests*/) { return target; }
    /// Whether the last `advance` ended at an event whose outcome is to stop. The next one carries on from there.
    virtual bool isAtStop() const { return false; }
    /// The state at a moment within the next step. Diagnostics cost a force evaluation.
    virtual Snapshot observe(double moment, bool diagnosed) const = 0;
    virtual Vectors accelerations(const Snapshot& snapshot) const = 0;
    virtual void transfer(const Archive& archive) = 0;
};

/// Whether a run estimates its error. One that serves a study, which measures errors in its own way, need not.
enum class Estimate { on, off };

/// Throws if the scenario cannot run. A saved run carries on to the bit, unless the scenario has changed since.
std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, Estimate estimate = Estimate::on);

struct Variations;
/// A gravity run that also follows these. It starts from the listed state, on the processor.
std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, Variations variations, Estimate estimate);

/// The methods that this kind of scenario can use, without `auto`.
std::vector<MethodInfo> methodsFor(const Scenario& scenario);

/// Throws what `makeSimulation` would for the settings alone, at little cost.
void validateSettings(const Scenario& scenario);

/// The time in which something visible happens: a radian of the fastest planet's orbit, or a flap of a cloth.
double characteristicTime(const Scenario& scenario);

} // namespace orrery
