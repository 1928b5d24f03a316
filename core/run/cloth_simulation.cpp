#include "core/run/cloth_simulation.h"

#include "core/cloth/bending.h"
#include "core/cloth/contact_search.h"
#include "core/cloth/gpu_cloth.h"
#include "core/cloth/settling.h"
#include "core/nbody/integrators/step_clock.h"

namespace orrery {
namespace {

double twoDigits(double step) {
    return parseNumber(formatNumber(step, 2)).value_or(step);
}

double stepFor(const ClothModel& model, const ClothMethod& method, double asked) {
    const double longest =
        std::min(longestBendingStep(model), method.longestStep ? method.longestStep(model) : INFINITY);
    return asked > 0 && asked <= 1.05 * longest
               ? asked
               : twoDigits(asked > 0 ? longest : std::min(longest, method.automaticStep(model)));
}

/// Enough to swing the cloth about and to tear it, but not to stretch a link far.
double strengthOfHand(const ClothModel& model) {
    const double swing = 100 * model.settings.totalMass() * model.size() / squared(model.second);
    return std::max({2 * model.load(), 3 * model.settings.tearForce,
                     std::min(swing, 0.1 * model.mesh.stiffness[0] * model.mesh.spacing)});
}

class ClothSimulation final : public Simulation {
public:
    explicit ClothSimulation(const Scenario& scenario)
        : m_scenario(std::make_shared<Scenario>(scenario)), m_model(std::make_shared<ClothModel>(scenario)),
          m_method(&clothMethodNamed(scenario.integrator.method)),
          m_step(stepFor(*m_model, *m_method, scenario.integrator.step)), m_clock(scenario.time) {
        Sheet sheet(*m_model, startingCloth(scenario, m_model->mesh));
        if (scenario.pointer && scenario.pointer->particle >= 0 &&
            scenario.pointer->particle < scenario.cloth().particleCount()) {
            m_held = m_model->mesh.slotOf[scenario.pointer->particle];
            m_heldIsPinned = std::exchange(sheet.inverseMass[m_held], 1 / m_model->particleMass) == 0;
        }
        if (m_held < 0)
            m_settling = Settling(*m_model, sheet);
        Vectors unused = sheet.velocity;
        addLinkForces(*m_model, sheet, unused, [](const auto&...) { return 0.0; });
        const std::shared_ptr solver = m_method->make();
        if (scenario.cloth().state)
            solver->recoverTension(*m_model, outsideAcceleration(*m_model, sheet, scenario.time, m_step), m_step,
                                   sheet);
        m_startEnergy = diagnose(snapshotOf(sheet, scenario.time)).total();
        m_cloth = staysOnGpu() ? clothOnGpu(Gpu::numbered(scenario.compute.gpu), m_model, std::move(sheet))
                               : clothOnProcessor(m_model, std::move(sheet), solver);
    }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<ClothSimulation>(*this); }
    double time() const override { return m_clock.time(m_step); }

    bool advance(double target, std::int64_t budget) override {
        if (target < time())
            throw Error(Core::tr("a cloth loses energy, so it cannot run backward from the state that it was given."));
        const std::int64_t count = m_clock.stepsToward(target, m_step, budget);
        for (std::int64_t i = 0; i < count; ++i) {
            if (m_next.cloth)
                m_cloth = std::move(m_next.cloth);
            else if (!m_settling.isAsleep())
                move(m_cloth);
            m_clock.addSteps(1);
            m_settling.review(*m_cloth, ++m_steps, m_step);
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
        if (rest < 1e-6 * m_step || m_settling.isAsleep())
            return snapshotOf(m_cloth->sheet(), moment);
        // A short step would jolt the cloth. Take a whole one, and stop part of the way.
        if (!m_next.cloth) {
            auto side = m_cloth->clone();
            move(side);
            m_next.cloth = std::move(side);
        }
        Sheet between = m_cloth->sheet();
        const Sheet& end = m_next.cloth->sheet();
        const double share = rest / m_step;
        between.position += share * (end.position - between.position);
        between.velocity += share * (end.velocity - between.velocity);
        between.tension += share * (end.tension - between.tension);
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
        if (m_model->settings.bendStiffness > 0)
            result.elastic += bendingEnergy(*m_model, sheetOf(snapshot));
        result.poleForce = onPole.norm();
        result.brokenLinks = static_cast<double>(std::ranges::count(snapshot.cloth->broken, 1));
        const double scale =
            std::abs(m_startEnergy) + m_model->settings.totalMass() * m_model->settings.gravity.norm() * mesh.spacing;
        result.energyError = scale > 0 ? (result.total() - m_startEnergy) / scale : 0;
        return result;
    }

    Vectors accelerations(const Snapshot& snapshot) const override {
        const Sheet sheet = sheetOf(snapshot);
        Vectors result = outsideAcceleration(*m_model, sheet, snapshot.time, 0)(m_model->mesh.slotOf, Eigen::all);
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
        Sheet sheet = m_cloth->sheet();
        State state;
        state.position = sheet.position(mesh.slotOf, Eigen::all);
        state.velocity = sheet.velocity(mesh.slotOf, Eigen::all);
        Scalars tension = sheet.tension(mesh.laneOf);
        archive.field("particles", state);
        archive.field("tension", tension);
        sheet.position(mesh.slotOf, Eigen::all) = state.position;
        sheet.velocity(mesh.slotOf, Eigen::all) = state.velocity;
        sheet.tension(mesh.laneOf) = tension;
        m_settling.transfer(archive.section("settling"));
        if (archive.isReading()) {
            m_cloth->setSheet(std::move(sheet));
            m_next.cloth.reset();
        }
    }

private:
    /// A copy of it holds a copy of the cloth.
    struct OwnCloth : std::unique_ptr<MovingCloth> {
        OwnCloth() = default;
        OwnCloth(const OwnCloth& other) : std::unique_ptr<MovingCloth>(other->clone()) {}
        using std::unique_ptr<MovingCloth>::operator=;
    };

    /// The cloth a step on, if that step was taken to look between the two. A copy of it is empty.
    struct NextCloth {
        NextCloth() = default;
        NextCloth(const NextCloth& /*other*/) {}
        std::unique_ptr<MovingCloth> cloth;
    };

    bool staysOnGpu() const { return m_scenario->compute.onGpu() && m_method->make == makeXpbd; }

    Sheet sheetOf(const Snapshot& snapshot) const {
        return {*m_model, {snapshot.state, snapshot.cloth->pinned, snapshot.cloth->broken}};
    }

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

    /// The grip follows the pointer no faster than a hand moves.
    Grip gripOn(const MovingCloth& cloth) const {
        if (m_held < 0)
            return {};
        const Vec3 from = cloth.at(m_held), way = m_scenario->pointer->position - from;
        const double speed =
            std::min(way.norm() / std::max(m_step, 0.03 * m_model->second), 4 * m_model->size() / m_model->second);
        return {m_held, from, from + speed * m_step * way.normalized(), strengthOfHand(*m_model)};
    }

    void move(std::unique_ptr<MovingCloth>& cloth) const {
        const auto stopped = [&](const std::string& reason) {
            return Error(Core::tr("The run stopped at %1: %2").arg(describeTime(time(), *m_scenario), reason),
                         Error::Cause::runStopped);
        };
        try {
            stepInHalves(cloth, time(), m_step, gripOn(*cloth));
        } catch (const TooManyContacts&) {
            const double fastest = cloth->sheet().velocity.rowwise().norm().maxCoeff() + m_model->settings.wind.norm();
            throw stopped(Core::tr("in one step the cloth sweeps through too much of itself. Try a step of %1.")
                              .arg(spelled(std::min(m_step / 4, m_model->mesh.spacing / fastest))));
        } catch (const DeviceError&) {
            throw;
        } catch (const Error& error) {
            if (error.cause() != Error::Cause::runStopped)
                throw;
            throw stopped(error.what());
        }
    }

    std::string spelled(double step) const { return formatQuantity(step, dimension::time, m_scenario->units, 2); }

    std::string warning() const {
        std::vector<std::string> sentences;
        if (m_step < m_scenario->integrator.step)
            sentences.push_back(Core::tr("A step of %1 is too long for this cloth, so it is cut to %2.")
                                    .arg(spelled(m_scenario->integrator.step), spelled(m_step)));
        const SmallStepPlan plan(*m_model, m_step);
        if (const double kept = plan.stiffnessKept(); m_method->make == makeXpbd && kept < 0.95)
            sentences.push_back(Core::tr("The links are too stiff for this step, and act with %1% of their stiffness. "
                                         "A step of %2 gives them all of it.")
                                    .arg(Core::number(100 * kept, 2), spelled(7.5 * plan.h * std::sqrt(kept))));
        if (const double kept = plan.viscosityKept(); m_method->make == makeXpbd && kept < 0.8)
            sentences.push_back(
                Core::tr("The links are too viscous for this step, and act with %1% of their viscosity. "
                         "A step of %2 gives them all of it, as does the method implicit.")
                    .arg(Core::number(100 * kept, 2), spelled(plan.stepForViscosity())));
        return joined(sentences, " ");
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
        snapshot.report.staysOnGpu = staysOnGpu();
        snapshot.report.warning = warning();
        return snapshot;
    }

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const ClothModel> m_model;
    const ClothMethod* m_method;
    double m_step;
    StepClock m_clock;
    OwnCloth m_cloth;
    mutable NextCloth m_next;
    Settling m_settling;
    std::int64_t m_steps = 0;
    double m_startEnergy = 0;
    Index m_held = -1;
    bool m_heldIsPinned = false;
};

} // namespace

const std::vector<ClothMethod>& clothMethods() {
    static const std::vector<ClothMethod> all{
        {{"xpbd", Core::tr("XPBD, small steps"), 1}, xpbdStep, makeXpbd, longestXpbdStep},
        {{"symplectic-euler", Core::tr("Symplectic Euler"), 1, false, true}, explicitClothStep, makeExplicitCloth},
        {{"implicit", Core::tr("Implicit Euler"), 1}, implicitClothStep, makeImplicitCloth, longestImplicitStep}};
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
