#include "core/nbody/integrators/hierarchical.h"

#include "core/compute/parallel.h"
#include "core/nbody/integrators/timescales.h"
#include "core/nbody/integrators/wisdom_holman.h"

#include <algorithm>

namespace orrery {
namespace {

/// A planet, its satellites and, as the last massive body, the mass inside the planet's orbit.
struct Subsystem {
    Index planet;
    Index sun;                 // the local row of that mass
    std::vector<Index> bodies; // the system's row for each local one; the planet's again for `sun`
    ForceModel forces;
    JacobiFrame frame;

    /// The sun's orbit about the planet is the planet's about the sun, reversed.
    double sign(Index local) const { return local == sun ? -1 : 1; }
    bool hasOrbit(Index local) const { return local != 0; }
};

Subsystem makeSubsystem(Index planet, const std::vector<Index>& satellites, const Hierarchy& whole,
                        const JacobiFrame& wholeFrame, const ForceModel& wholeForces) {
    std::vector<Index> bodies{planet};
    bodies.insert(bodies.end(), satellites.begin(), satellites.end());
    const Index sun = std::ranges::count_if(bodies, [&](Index body) { return body < wholeForces.massive; });
    bodies.insert(bodies.begin() + sun, planet);

    ForceModel forces = wholeForces.select(bodies);
    forces.gm[sun] = 0;
    forces.gm[sun] = wholeFrame.mu(planet) - forces.gm.sum();
    forces.lightSpeed = 0;
    std::erase_if(forces.oblate, [](const Oblateness& body) { return body.row != 0; });

    Hierarchy local;
    for (Index k = 0; k < std::ssize(bodies); ++k) {
        local.hosts.push_back(k == 0     ? -1
                              : k == sun ? 0
                                         : std::ranges::find(bodies, whole.hosts[bodies[k]]) - bodies.begin());
        local.ranks.push_back(k == sun ? INFINITY : whole.ranks[bodies[k]]);
    }
    JacobiFrame frame(local, forces.gm, forces.oblate.empty() ? nullptr : forces.oblate.data());
    return {planet, sun, std::move(bodies), std::move(forces), std::move(frame)};
}

struct Levels {
    Hierarchy hierarchy;
    JacobiFrame frame;
    std::vector<Subsystem> subsystems;

    Levels(Hierarchy tree, const ForceModel& forces) : hierarchy(std::move(tree)), frame(hierarchy, forces.gm) {
        std::map<Index, std::vector<Index>> satellites;
        for (Index body = 0; body < forces.gm.size(); ++body)
            if (const Index planet = hierarchy.planetOf(body); planet != body)
                satellites[planet].push_back(body);
        for (const auto& [planet, moons] : satellites)
            subsystems.push_back(makeSubsystem(planet, moons, hierarchy, frame, forces));
    }
};

class Hierarchical final : public Stepper {
public:
    explicit Hierarchical(const StepperSetup& setup)
        : Stepper(setup), m_levels(std::make_shared<Levels>(Hierarchy::nested(*m_system, setup.state), forces())),
          m_state(m_levels->frame.toJacobi(setup.state)) {
        // A shorter outer step shortens the inner ones with it, so that the whole converges.
        const double refinement =
            std::min(1.0, setup.step / outerStep(m_levels->hierarchy, forces(), setup.state).time);
        for (const Subsystem& subsystem : m_levels->subsystems)
            m_innerSteps.push_back(refinement *
                                   innerStep(m_levels->hierarchy, forces(), setup.state, subsystem.planet).time);
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hierarchical>(*this); }
    State state() const override { return m_levels->frame.toInertial(m_state); }

    bool attempt(double step) override {
        const Scheme& scheme = schemes::laskarRobutel2001Saba4();
        for (std::size_t k = 0; k < scheme.kicks.size(); ++k) {
            flow(scheme.drifts[k] * step);
            kick(scheme.kicks[k] * step);
        }
        flow(scheme.drifts.back() * step);
        return true;
    }

private:
    State orbitsOf(const Subsystem& subsystem) const {
        State orbits = subsystem.frame.emptyOrbits();
        for (Index k = 1; k < std::ssize(subsystem.bodies); ++k)
            orbits.set(subsystem.frame.slotOf(k),
                       m_state.orbits[m_levels->frame.slotOf(subsystem.bodies[k])] * subsystem.sign(k));
        return orbits;
    }

    void flow(double time) {
        const auto& subsystems = m_levels->subsystems;
        const Scheme& scheme = schemes::blanes2013Aba1064();
        std::vector<State> inner(subsystems.size());
        std::vector<std::int64_t> counts;
        Index work = 0;
        for (std::size_t s = 0; s < subsystems.size(); ++s) {
            counts.push_back(
                static_cast<std::int64_t>(std::clamp(std::ceil(std::abs(time) / m_innerSteps[s]), 1.0, 1e6)));
            work += counts[s] * std::ssize(scheme.kicks) * padded(std::ssize(subsystems[s].bodies)) / widestLanes;
            m_evaluations += counts[s] * std::ssize(scheme.kicks);
        }
        forBlocks(std::ssize(subsystems), 1, work > 2000, [&](Index s, Index) {
            inner[s] = orbitsOf(subsystems[s]);
            const JacobiFrame& frame = subsystems[s].frame;
            frame.drift(inner[s], frame.advance(inner[s], scheme, time / static_cast<double>(counts[s]), counts[s], 0));
        });
        // The moons' slots are about to be overwritten; at rest and weightless they cost the drift nothing.
        for (const Subsystem& subsystem : subsystems)
            for (const Index body : subsystem.bodies)
                m_state.orbits.set(m_levels->frame.slotOf(body), {Vec3::Constant(1e40), Vec3::Zero()});
        m_levels->frame.drift(m_state.orbits, time);
        m_state.barycentre.position += time * m_state.barycentre.velocity;
        for (std::size_t s = 0; s < subsystems.size(); ++s)
            for (Index k = 1; k < std::ssize(subsystems[s].bodies); ++k)
                m_state.orbits.set(m_levels->frame.slotOf(subsystems[s].bodies[k]),
                                   inner[s][subsystems[s].frame.slotOf(k)] * subsystems[s].sign(k));
    }

    /// Kicks with the whole force, less what `flow` applies.
    void kick(double time) {
        const JacobiFrame& frame = m_levels->frame;
        const State inertial = frame.toInertial(m_state);
        Vectors acceleration, applied = frame.keplerPull(m_state.orbits.position);
        forces().accelerate(inertial, acceleration);
        ++m_evaluations;
        for (const Subsystem& subsystem : m_levels->subsystems) {
            // The same rounded positions as above, so that the large inner forces cancel to the last bit.
            State local = inertial.select(subsystem.bodies);
            Vec3 barycentre = Vec3::Zero();
            for (Index k = 0; k < subsystem.sun; ++k)
                barycentre += subsystem.forces.gm[k] * local[k].position;
            local.position.row(subsystem.sun) = barycentre / subsystem.forces.gm.head(subsystem.sun).sum() -
                                                m_state.orbits[frame.slotOf(subsystem.planet)].position;
            Vectors pull;
            subsystem.forces.accelerate(local, pull);
            const Vectors slots = subsystem.frame.toSlots(pull);
            for (Index k = 1; k < local.size(); ++k)
                applied.row(frame.slotOf(subsystem.bodies[k])) =
                    subsystem.sign(k) * slots.row(subsystem.frame.slotOf(k));
        }
        m_state.orbits.velocity += time * (frame.toSlots(acceleration) - applied);
        m_state.barycentre.velocity += time / forces().gm.sum() * acceleration.transpose().lazyProduct(forces().gm);
    }

    void transferState(const Archive& archive) override {
        Hierarchy hierarchy = m_levels->hierarchy;
        hierarchy.transfer(archive, forces());
        if (archive.isReading()) {
            m_levels = std::make_shared<Levels>(std::move(hierarchy), forces());
            m_state.orbits = m_levels->frame.emptyOrbits();
        }
        m_state.transfer(archive);
        archive.list("inner_steps", m_innerSteps, 0, INFINITY);
        archive.require(m_innerSteps.size() == m_levels->subsystems.size(), "inner_steps");
    }

    std::shared_ptr<const Levels> m_levels;
    JacobiState m_state;
    std::vector<double> m_innerSteps;
};

} // namespace

std::unique_ptr<Stepper> makeHierarchical(const StepperSetup& setup) {
    return std::make_unique<Hierarchical>(setup);
}

} // namespace orrery
