// The cloth beside Bullet's btSoftBody, against real time, and by size. Times are processor time on one thread.

#include "core/compute/parallel.h"
#include "core/formats/scenario_file.h"
#include "core/run/run.h"
#include "tests/cloth/measures.h"

#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <hwy/targets.h>
#include <sys/resource.h>

#include <cstdio>
#include <ctime>

namespace orrery {
namespace {

constexpr double frame = 1.0 / 60, strainLimit = 0.004;
constexpr int frames = 600;

template <class Work>
double secondsFor(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// No wind and no self-collision; and no air, since Bullet's flag has none.
Scenario hangingFlag() {
    Scenario scenario;
    scenario.kind = Cloth();
    scenario.cloth().wind.setZero();
    scenario.cloth().airDensity = 0;
    scenario.cloth().selfCollision = false;
    return scenario;
}

class OurFlag {
public:
    explicit OurFlag(int substeps) {
        Scenario scenario = hangingFlag();
        scenario.integrator.step =
            8 * frame / substeps; // a step is eight small ones, if the links are no stiffer than this
        ClothSettings& cloth = scenario.cloth();
        cloth.stiffness = 0.999 * cloth.mass / static_cast<double>(cloth.particleCount()) * squared(substeps / frame);
        m_simulation = makeSimulation(scenario);
    }

    void takeFrame() { m_simulation->advance(++m_frames * frame, 1000); }
    Snapshot snapshot() const { return m_simulation->observe(m_simulation->time(), false); }

private:
    std::unique_ptr<Simulation> m_simulation;
    int m_frames = 0;
};

/// The same particles, links and triangles, with one iteration in each substep.
class BulletFlag {
public:
    explicit BulletFlag(int substeps) : m_substeps(substeps), m_start(Run(hangingFlag()).snapshot()) {
        const ClothSettings& cloth = m_start.scenario->cloth();
        const ClothMesh& mesh = *m_start.cloth->mesh;
        const auto converted = [](const Vec3& v) { return btVector3(v.x(), v.y(), v.z()); };
        m_world.setGravity(converted(cloth.gravity));
        m_world.getWorldInfo().m_gravity = converted(cloth.gravity);
        std::vector<btVector3> points;
        std::vector<btScalar> masses;
        for (Index i = 0; i < m_start.state.size(); ++i) {
            points.push_back(converted(m_start.state.position.row(i)));
            masses.push_back(m_start.cloth->pinned[i] != 0 ? 0 : m_start.massAt(i));
        }
        m_body = std::make_unique<btSoftBody>(&m_world.getWorldInfo(), points.size(), points.data(), masses.data());
        for (const LinkFamily& links : mesh.families) {
            btSoftBody::Material* const material = m_body->appendMaterial();
            material->m_kLST = mesh.stiffnessOfLane(links.lane[0]) / cloth.stiffness;
            for (Index i = 0; i < links.size(); ++i) {
                m_body->appendLink(mesh.particleOf[links.a[i]], mesh.particleOf[links.b[i]], material);
            }
        }
        for (const auto& [a, b, c] : m_start.cloth->triangles)
            m_body->appendFace(a, b, c);
        m_body->m_cfg.piterations = 1;
        m_world.addSoftBody(m_body.get());
    }
    ~BulletFlag() { m_world.removeSoftBody(m_body.get()); }

    void takeFrame() {
        for (int i = 0; i < m_substeps; ++i)
            m_world.stepSimulation(frame / m_substeps, 0);
    }

    Snapshot snapshot() const {
        Snapshot now = m_start;
        for (int i = 0; i < m_body->m_nodes.size(); ++i)
            for (int k = 0; k < 3; ++k)
                now.state.position(i, k) = m_body->m_nodes[i].m_x[k];
        return now;
    }

private:
    int m_substeps;
    Snapshot m_start;
    btSoftBodyRigidBodyCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btSoftRigidDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
    std::unique_ptr<btSoftBody> m_body;
};

/// Means over all the frames.
struct Score {
    double seconds = 0, strain = 0;

    template <class Flag>
    void addFrames(Flag& flag, int count) {
        for (int i = 0; i < count; ++i) {
            seconds += secondsFor([&] { flag.takeFrame(); }) / frames;
            strain += meanStrain(flag.snapshot()) / frames;
        }
    }
    void print(const char* name, int substeps) const {
        std::printf("  %-7s %2d substeps  %6.3f ms a frame  mean strain %.3f%%\n", name, substeps, 1e3 * seconds,
                    100 * strain);
    }
};

int fewestSubsteps() {
    for (int substeps = 24;; substeps += 2) {
        OurFlag flag(substeps);
        Score score;
        score.addFrames(flag, frames);
        if (score.strain <= strainLimit)
            return substeps;
    }
}

/// They take turns, so that both meet the same load on the machine.
void raceBullet() {
    std::printf("The flag hangs for 10 s, at 60 frames a second (%s)\n", instructionSet().c_str());
    const int substeps = fewestSubsteps(), bulletSubsteps = 20, turn = 30;
    OurFlag flag(substeps);
    BulletFlag bulletFlag(bulletSubsteps);
    Score ours, bullet;
    for (int done = 0; done < frames; done += turn) {
        ours.addFrames(flag, turn);
        bullet.addFrames(bulletFlag, turn);
    }
    bullet.print("Bullet", bulletSubsteps);
    ours.print("Orrery", substeps);
    std::printf("  %.1f times as fast as Bullet\n", bullet.seconds / ours.seconds);
}

void raceTheClock(const char* name, const Scenario& scenario, int frameCount = frames / 2) {
    Run run(scenario);
    const double seconds = secondsFor([&] {
        for (int i = 1; i <= frameCount; ++i) {
            run.advanceTo(i * frame);
            run.snapshot();
        }
    });
    std::printf("  %-24s %5.2f times real time\n", name, frameCount * frame / seconds);
}

void raceTheClock() {
    std::printf("With air and self-collision, and a snapshot for each frame\n");
    for (const char* name : {"flag", "flag-storm", "sheet-on-sphere"})
        raceTheClock(name, loadScenario(name));
    Scenario scenario = loadScenario("flag");
    for (const char* method : {"symplectic-euler", "implicit"}) {
        Scenario other = scenario;
        other.integrator.method = method;
        raceTheClock(method, other, 15);
    }
    scenario.cloth().wind.setZero();
    raceTheClock("flag, draped", scenario);
    scenario.cloth().pinned = "none";
    raceTheClock("flag, dropped in a heap", scenario);
}

void flyFineFlag(double stiffness) {
    Scenario scenario = loadScenario("flag");
    scenario.cloth().columns = scenario.cloth().rows = 128;
    scenario.cloth().stiffness = stiffness;
    Run run(scenario);
    double seconds = 0, strain = 0;
    for (int i = 1; i <= 16; ++i) {
        seconds += secondsFor([&] { run.advanceTo(i / 16.0); });
        strain += meanStrain(run.snapshot()) / 16;
    }
    std::printf("The first second of the 128 x 128 flag at %g N/m: %.1f s, mean strain %.3f%%\n", stiffness, seconds,
                100 * strain);
}

/// The sizes grow, so the process's peak memory is that of the latest.
void scale() {
    std::printf("20 steps of a square flag, with wind and self-collision\n");
    const auto peakKilobytes = [] {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return static_cast<double>(usage.ru_maxrss);
    };
    const double before = peakKilobytes();
    for (const int side : {64, 128, 256, 512}) {
        Scenario scenario;
        scenario.kind = Cloth();
        scenario.cloth().columns = scenario.cloth().rows = side;
        const auto simulation = makeSimulation(scenario);
        const double seconds = secondsFor([&] { simulation->advance(1e3, 20); }) / 20;
        std::printf("  %3d x %-3d %6.2f ms a step of %.2g ms; %.2f kB for each particle\n", side, side, 1e3 * seconds,
                    50 * simulation->time(), (peakKilobytes() - before) / (side * side));
    }
}

} // namespace
} // namespace orrery

int main() {
    orrery::limitThreads(1);
    orrery::scale();
    orrery::raceBullet();
    orrery::raceTheClock();
    orrery::flyFineFlag(5000);
    orrery::flyFineFlag(2800);
    if (orrery::instructionSet() == "AVX-512") { // which many processors lack
        hwy::SetSupportedTargetsForTest(HWY_AVX2);
        orrery::raceBullet();
    }
}
