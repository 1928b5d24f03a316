#include "core/nbody/integrators/hierarchical.h"

#include "core/compute/parallel.h"
#include "core/nbody/forces/layers.h"
#include "core/nbody/integrators/moon_system.h"
#include "core/nbody/integrators/timescales.h"

namespace orrery {
namespace {

/// The gradient of the pull of a unit GM that lies at `r`.
Mat3 tidalTensor(const Vec3& r) {
    const double r2 = r.squaredNorm();
    return (3 / r2 * r * r.transpose() - Mat3::Identity()) / (r2 * std::sqrt(r2));
}

struct Levels {
    Hierarchy hierarchy;
    JacobiFrame frame;
    std::vector<MoonSystem> systems;

    Levels(Hierarchy tree, const ForceModel& forces) : hierarchy(std::move(tree)), frame(hierarchy, forces) {
        std::map<Index, std::vector<Index>> satellites;
        for (Index body = 0; body < forces.gm.size(); ++body)
            if (const Index planet = hierarchy.planetOf(body); planet != body)
                satellites[planet].push_back(body);
        for (const auto& [planet, moons] : satellites)
            systems.emplace_back(planet, moons, hierarchy, frame, forces);
    }

    /// The tide on each system, `ahead` of now, of the bodies outside it, less that of its own sun. The outer kicks
    /// are too far apart for a quick moon, which would feel this tide only at chance places on its orbit.
    std::vector<Mat3> distantTides(const State& orbits, double ahead) const {
        const JacobiWeights<double>& weights = frame.weights();
        const Index count = weights.slotGm.size();
        State planets(padded(count));
        planets.position.setConstant(spareDistance);
        Scalars mu = Scalars::Zero(planets.size());
        for (Index body = 0; body <= count; ++body) {
            if (hierarchy.hosts[body] == hierarchy.root) {
                planets.set(frame.slotOf(body), orbits[frame.slotOf(body)]);
                mu[frame.slotOf(body)] = frame.mu(body);
            }
        }
        driftOnConics(planets, mu, count, ahead, 1);
        // Every moon is taken to be at its planet.
        const Vectors slots = (mu.head(count).array() > 0).replicate<1, 3>().select(planets.position.topRows(count), 0);
        const Vectors fromRoot = weights.toCentred.topLeftCorner(count, count).lazyProduct(slots) + slots;

        std::vector<Mat3> tides;
        for (const MoonSystem& system : systems) {
            const Index own = frame.slotOf(system.planet());
            Mat3 tide =
                frame.centreGm() * tidalTensor(fromRoot.row(own)) - system.sunGm() * tidalTensor(slots.row(own));
            for (Index body = 0; body <= count; ++body)
                if (body != hierarchy.root && hierarchy.planetOf(body) != system.planet())
                    tide += weights.gm[body] * tidalTensor(fromRoot.row(frame.slotOf(body)) - fromRoot.row(own));
            tides.push_back(tide);
        }
        return tides;
    }
};

class Hierarchical final : public Stepper {
public:
    explicit Hierarchical(const StepperSetup& setup)
        : Stepper(setup), m_levels(std::make_shared<Levels>(hierarchyOf(*m_system, setup.state), forces())),
          m_state(m_levels->frame.toJacobi(setup.state)) {
        // A shorter outer step shortens the inner ones with it, so that the whole converges.
        const State bodies = layerOf(setup.state, 0, forces().gm.size());
        const double refinement =
            setup.refinement > 0 ? setup.refinement
                                 : std::min(1.0, setup.step / outerStep(m_levels->hierarchy, forces(), bodies).time);
        // The inner scheme is of a higher order than the outer, so a smaller factor makes it as much less accurate.
        const double coarsening = std::pow(setup.coarsening.step, 0.65);
        for (const MoonSystem& system : m_levels->systems) {
            m_innerSteps.push_back(coarsening * refinement *
                                   innerStep(m_levels->hierarchy, forces(), bodies, system.planet()).time);
            m_samplings.push_back(system.samplingFor(system.take(m_levels->frame, m_state.orbits),
                                                     barycentreAt(setup.time, m_state), setup.step));
        }
    }

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hierarchical>(*this); }
    State state() const override { return m_levels->frame.toInertial(m_state); }

    bool attempt(double step) override {
        const Scheme& scheme = schemes::laskarRobutel2001Saba4();
        double time = now();
        m_tides = m_levels->distantTides(m_state.orbits, step / 2);
        for (std::size_t k = 0; k < scheme.drifts.size(); ++k) {
            flow(time, scheme.drifts[k] * step);
            time += scheme.drifts[k] * step;
            if (k < scheme.kicks.size())
                kick(time, scheme.kicks[k] * step);
        }
        m_clock.addSpan(step);
        return true;
    }

private:
    Moment barycentreAt(double time, const JacobiState& state) const {
        return {time, forces().at(time).origin + state.barycentre[0]};
    }
    MoonSystem::Sampling samplingOf(std::size_t system) const {
        return static_cast<MoonSystem::Sampling>(m_samplings[system]);
    }

    void flow(double time, double span) {
        const JacobiFrame& frame = m_levels->frame;
        const auto& systems = m_levels->systems;
        std::vector<State> inner(systems.size());
        const TermSums before = m_sums;
        std::vector<TermSums> sums(systems.size(), before);
        std::vector<std::int64_t> counts;
        double cost = 0;
        for (std::size_t s = 0; s < systems.size(); ++s) {
            counts.push_back(
                static_cast<std::int64_t>(std::clamp(std::ceil(std::abs(span) / m_innerSteps[s]), 1.0, 1e9)));
            cost += static_cast<double>(counts[s]) * systems[s].stepCost(samplingOf(s));
            m_evaluations += counts[s] * std::ssize(schemes::blanes2013Aba1064().kicks);
        }
        forBlocks(std::ssize(systems), 1, cost > 1.5e5, [&](Index s, Index) {
            inner[s] = systems[s].take(frame, m_state.orbits);
            systems[s].advance(inner[s], samplingOf(s), m_tides[s], barycentreAt(time, m_state),
                               span / static_cast<double>(counts[s]), counts[s], sums[s]);
        });

        // The moons' slots are about to be overwritten; at rest and far away they cost the drift nothing.
        for (const MoonSystem& system : systems)
            for (const Index body : system.bodies())
                m_state.orbits.set(frame.slotOf(body), {Vec3::Constant(spareDistance), Vec3::Zero()});
        frame.drift(m_state.orbits, span);
        m_state.driftBarycentre(span);
        for (std::size_t s = 0; s < systems.size(); ++s) {
            systems[s].put(inner[s], frame, m_state.orbits);
            m_sums += sums[s] - before;
        }
    }

    /// The whole force, less what `flow` applies.
    struct Remainder {
        Vectors slots, barycentre;
        TermSums rates;
    };

    Remainder remainderAt(double time, const JacobiState& state, const TermSums& sums) {
        const JacobiFrame& frame = m_levels->frame;
        const State inertial = frame.toInertial(state);
        Remainder rest;
        Vectors acceleration, applied = frame.keplerPull(state.orbits.position);
        forces().accelerate(forces().at(time).with(sums), inertial, acceleration, &rest.rates);
        ++m_evaluations;
        for (std::size_t s = 0; s < m_levels->systems.size(); ++s)
            m_levels->systems[s].writeApplied(frame, state.orbits, inertial, samplingOf(s), m_tides[s],
                                              barycentreAt(time, state).with(sums), applied, rest.rates);
        rest.slots = frame.toSlots(acceleration) - applied;
        rest.barycentre = frame.barycentreOf(acceleration);
        return rest;
    }

    void kick(double time, double duration) {
        const auto apply = [](const Remainder& rest, double span, JacobiState& state) {
            state.orbits.velocity += span * rest.slots;
            state.barycentre.velocity += span * rest.barycentre;
        };
        Remainder rest = remainderAt(time, m_state, m_sums);
        if (m_sums.size() > 0) { // again, at the velocity midway
            JacobiState midway = m_state;
            apply(rest, duration / 2, midway);
            rest = remainderAt(time, midway, m_sums + duration / 2 * rest.rates);
            m_sums += duration * rest.rates;
        }
        apply(rest, duration, m_state);
    }

    void transferState(const Archive& archive) override {
        Hierarchy hierarchy = m_levels->hierarchy;
        hierarchy.transfer(archive, forces().gm);
        if (archive.isReading()) {
            m_levels = std::make_shared<Levels>(std::move(hierarchy), forces());
            m_state.orbits = m_levels->frame.emptyOrbits();
        }
        m_state.transfer(archive);
        archive.list("inner_steps", m_innerSteps, 0, INFINITY);
        archive.require(m_innerSteps.size() == m_levels->systems.size(), "inner_steps");
        if (archive.has("samplings"))
            archive.list("samplings", m_samplings, MoonSystem::leftToOuterKicks, MoonSystem::atEveryKick);
        m_samplings.resize(m_innerSteps.size(), MoonSystem::twiceInAStep);
    }

    std::shared_ptr<const Levels> m_levels;
    JacobiState m_state;
    std::vector<double> m_innerSteps;
    std::vector<int> m_samplings;
    /// Those of the middle of the step in hand. The flows apply them, and the kicks only what the true tides add.
    std::vector<Mat3> m_tides;
};

} // namespace

std::unique_ptr<Stepper> makeHierarchical(const StepperSetup& setup) {
    return std::make_unique<Hierarchical>(setup);
}

double moonsCost(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, double outerStep) {
    Scalars members = Scalars::Zero(forces.massive);
    for (Index body = 0; body < state.size(); ++body)
        if (const Index planet = hierarchy.planetOf(body); planet != body)
            ++members[planet];
    double cost = 0;
    for (Index planet = 0; planet < forces.massive; ++planet)
        if (members[planet] > 0)
            cost += (700 + 150 * members[planet]) * (forces.hasTerms() ? 2 : 1) *
                    (1 / innerStep(hierarchy, forces, state, planet).time + 3 / outerStep);
    return cost;
}

} // namespace orrery
