#include "core/run/cloth_simulation.h"

#include "core/cloth/self_collision.h"
#include "core/cloth/wind.h"
#include "core/nbody/integrators/step_clock.h"

namespace orrery {
namespace {

class ClothSimulation final : public Simulation {
public:
    explicit ClothSimulation(const Scenario& scenario)
        : m_scenario(std::make_shared<Scenario>(scenario)), m_model(std::make_shared<ClothModel>(scenario)),
          m_method(&clothMethodNamed(scenario.integrator.method)), m_solver(m_method->make()), m_wind(scenario.cloth()),
          m_step(scenario.integrator.step > 0 ? scenario.integrator.step
                                              : *parseNumber(formatNumber(m_method->automaticStep(*m_model), 2))),
          m_clock(scenario.time), m_sheet(*m_model, startingCloth(scenario, m_model->mesh)) {
        if (scenario.pointer && scenario.pointer->particle >= 0 &&
            scenario.pointer->particle < scenario.cloth().particleCount()) {
            m_held = m_model->mesh.slotOf[scenario.pointer->particle];
            m_heldIsPinned = std::exchange(m_sheet.inverseMass[m_held], 0) == 0;
        }
        Vectors unused = m_sheet.velocity;
        addLinkForces(*m_model, scenario.cloth().stiffness, 0, m_sheet, unused);
        if (scenario.cloth().state)
            m_solver->recoverTension(*m_model, m_wind.accelerate(*m_model, m_sheet, scenario.time, m_step), m_step,
                                     m_sheet);
        m_startEnergy = diagnose(snapshotOf(m_sheet, scenario.time)).total();
    }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<ClothSimulation>(*this); }
    double time() const override { return m_clock.time(m_step); }

    bool advance(double target, std::int64_t budget) override {
        if (target < time())
            throw Error(Core::tr("a cloth loses energy, so it cannot run backward from the state that it was given."));
        const std::int64_t count = m_clock.stepsToward(target, m_step, budget);
        for (std::int64_t i = 0; i < count; ++i) {
            move(m_sheet, m_step);
            m_clock.addSteps(1);
            ++m_steps;
        }
        return count < budget;
    }

    Snapshot observe(double moment, bool diagnosed) const override {
        Snapshot snapshot = stateAt(moment);
        if (diagnosed)
            snapshot.diagnostics = diagnose(snapshot);
        return snapshot;
    }

    Snapshot stateAt(double moment) const {
        const double rest = m_clock.remaining(moment, m_step);
        if (rest < 1e-6 * m_step)
            return snapshotOf(m_sheet, moment);
        // A short step would be stiffer than the others, and jolt the cloth. Take a whole one, and stop part of the
        // way.
        Sheet end = m_sheet;
        move(end, m_step);
        Sheet between = m_sheet;
        const double share = rest / m_step;
        between.position += share * (end.position - m_sheet.position);
        between.velocity += share * (end.velocity - m_sheet.velocity);
        between.tension += share * (end.tension - m_sheet.tension);
        return snapshotOf(between, moment);
    }

    Diagnostics diagnose(const Snapshot& snapshot) const {
        const ClothMesh& mesh = m_model->mesh;
        const double mass = m_model->particleMass;
        Diagnostics result;
        result.kinetic = mass * snapshot.state.velocity.squaredNorm() / 2;
        result.potential = -mass * m_model->settings.gravity.dot(snapshot.state.position.colwise().sum());
        result.momentum = mass * snapshot.state.velocity.colwise().sum();
        Vec3 onPole = Vec3::Zero();
        forEachLink(snapshot, [&](Index a, Index b, const Vec3& span, double rest, double tension) {
            result.elastic += std::abs(tension * (span.norm() - rest)) / 2;
            result.largestTension = std::max(result.largestTension, tension);
            onPole += (snapshot.cloth->pinned[a] - snapshot.cloth->pinned[b]) * tension * span.normalized();
        });
        result.poleForce = onPole.norm();
        result.brokenLinks = static_cast<double>(std::ranges::count(snapshot.cloth->broken, 1));
        const double scale =
            std::abs(m_startEnergy) + m_model->settings.mass * m_model->settings.gravity.norm() * mesh.spacing;
        result.energyError = scale > 0 ? (result.total() - m_startEnergy) / scale : 0;
        return result;
    }

    Vectors accelerations(const Snapshot& snapshot) const override {
        const Sheet sheet(*m_model, *snapshot.asScenario().cloth().state);
        Vectors result = m_wind.accelerate(*m_model, sheet, snapshot.time, 0)(m_model->mesh.slotOf, Eigen::all);
        forEachLink(snapshot, [&](Index a, Index b, const Vec3& span, double, double tension) {
            result.row(a) += sheet.inverseMass[m_model->mesh.slotOf[a]] * tension * span.normalized();
            result.row(b) -= sheet.inverseMass[m_model->mesh.slotOf[b]] * tension * span.normalized();
        });
        return result;
    }

    void transfer(const Archive& archive) override {
        m_clock.transfer(archive.section("clock"));
        archive.field("step", m_step);
        archive.require(m_step > 0, "step");
        archive.field("steps", m_steps);
        archive.field("start_energy", m_startEnergy);
        // By particle and by link, so that a saved file does not depend on how the kernels lay them out.
        const ClothMesh& mesh = m_model->mesh;
        State state;
        state.position = m_sheet.position(mesh.slotOf, Eigen::all);
        state.velocity = m_sheet.velocity(mesh.slotOf, Eigen::all);
        Scalars tension = m_sheet.tension(mesh.laneOf);
        archive.field("particles", state);
        archive.field("tension", tension);
        m_sheet.position(mesh.slotOf, Eigen::all) = state.position;
        m_sheet.velocity(mesh.slotOf, Eigen::all) = state.velocity;
        m_sheet.tension(mesh.laneOf) = tension;
    }

private:
    template <class Visit>
    void forEachLink(const Snapshot& snapshot, const Visit& visit) const {
        for (const LinkFamily& links : m_model->mesh.families) {
            for (Index i = 0; i < links.size(); ++i) {
                const Index a = m_model->mesh.particleOf[links.a[i]], b = m_model->mesh.particleOf[links.b[i]];
                if (snapshot.cloth->broken[links.first + i] == 0)
                    visit(a, b, snapshot.state.position.row(b) - snapshot.state.position.row(a), links.rest[i],
                          snapshot.cloth->tension[links.first + i]);
            }
        }
    }

    void move(Sheet& sheet, double step) const {
        if (m_held >= 0) { // the grip follows the hand no faster than a hand moves
            const Vec3 way = m_scenario->pointer->position - sheet.at(m_held);
            const double fastest = 4 * std::max(m_model->settings.width, m_model->settings.height) / m_model->second;
            sheet.velocity.row(m_held) =
                std::min(way.norm() / std::max(step, 0.03 * m_model->second), fastest) * way.normalized();
        }
        State start;
        start.position = sheet.position;
        start.velocity = sheet.velocity;
        const Vectors acceleration = m_wind.accelerate(*m_model, sheet, time(), step);
        try {
            m_solver->step(*m_model, acceleration, step, sheet);
            if (!((sheet.position - start.position).squaredNorm() < squared(limits::magnitude)))
                throw Error(Core::tr("the cloth's particles have flown out of range. Try a shorter step."));
        } catch (const Error& error) {
            sheet.position = start.position;
            sheet.velocity = start.velocity;
            throw Error(Core::tr("The run stopped at %1: %2").arg(describeTime(time(), *m_scenario), error.what()),
                        Error::Cause::runStopped);
        }
        if (m_model->settings.selfCollision)
            resolveSelfCollisions(*m_model, start.position, step, sheet, [&](const Repulsion& contacts) {
                return m_solver->retake(*m_model, acceleration, step, start, contacts, sheet);
            });
    }

    Snapshot snapshotOf(const Sheet& sheet, double moment) const {
        const ClothMesh& mesh = m_model->mesh;
        auto cloth = std::make_shared<ClothSnapshot>();
        cloth->mesh = {m_model, &mesh};
        for (const Index slot : mesh.slotOf)
            cloth->pinned.push_back((slot == m_held ? m_heldIsPinned : sheet.inverseMass[slot] == 0) ? 1 : 0);
        for (const std::int32_t lane : mesh.laneOf) {
            cloth->broken.push_back(sheet.intact[lane] == 0 ? 1 : 0);
            cloth->tension.push_back(sheet.tension[lane]);
        }
        const auto particle = [&](std::int32_t slot) { return static_cast<std::int32_t>(mesh.particleOf[slot]); };
        for (const ClothTriangle& triangle : mesh.triangles)
            if (sheet.isWhole(triangle))
                cloth->triangles.push_back(
                    {particle(triangle.corners[0]), particle(triangle.corners[1]), particle(triangle.corners[2])});
        Snapshot snapshot;
        snapshot.time = moment;
        snapshot.steps = snapshot.evaluations = m_steps;
        snapshot.scenario = m_scenario;
        snapshot.state.position = sheet.position(mesh.slotOf, Eigen::all);
        snapshot.state.velocity = sheet.velocity(mesh.slotOf, Eigen::all);
        snapshot.cloth = std::move(cloth);
        snapshot.events = std::make_shared<EventList>();
        snapshot.report.method = m_method->id;
        snapshot.report.step = m_step;
        return snapshot;
    }

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const ClothModel> m_model;
    const ClothMethod* m_method;
    std::shared_ptr<ClothSolver> m_solver; // copies of a run stay on one thread
    Wind m_wind;
    double m_step;
    StepClock m_clock;
    Sheet m_sheet;
    std::int64_t m_steps = 0;
    double m_startEnergy = 0;
    Index m_held = -1;
    bool m_heldIsPinned = false;
};

} // namespace

const std::vector<ClothMethod>& clothMethods() {
    static const std::vector<ClothMethod> all{
        {{"xpbd", Core::tr("XPBD, small steps"), 1}, xpbdStep, makeXpbd},
        {{"symplectic-euler", Core::tr("Symplectic Euler"), 1, false, true}, explicitClothStep, makeExplicitCloth},
        {{"implicit", Core::tr("Implicit Euler"), 1}, implicitClothStep, makeImplicitCloth}};
    return all;
}

const ClothMethod& clothMethodNamed(const std::string& id) {
    return id == "auto" ? clothMethods().front() : methodNamed(clothMethods(), id);
}

ClothState startingCloth(const Scenario& scenario, const ClothMesh& mesh) {
    if (!scenario.cloth().state)
        return mesh.initialState(scenario.cloth());
    const ClothState& state = *scenario.cloth().state;
    if (state.particles.size() != scenario.cloth().particleCount() ||
        std::ssize(state.pinned) != state.particles.size() || std::ssize(state.broken) != mesh.linkCount())
        throw Error(
            Core::tr("“cloth_state” does not fit the cloth's columns and rows. Delete it to lay the cloth out anew."));
    return state;
}

std::unique_ptr<Simulation> makeClothSimulation(const Scenario& scenario) {
    return std::make_unique<ClothSimulation>(scenario);
}

} // namespace orrery
