#include "core/cloth/gpu_cloth.h"

#include "core/cloth/bending.h"
#include "core/cloth/gpu_contacts.h"
#include "core/cloth/wind.h"
#include "core/cloth/wind_kernels.h"

namespace orrery {
namespace {

/// What a step reads and makes. Its buffers never change afterward, so copies of a cloth share them.
struct SheetBuffers {
    GpuBuffer positions, velocities, intact, tensions;
};

SheetBuffers uploadSheet(Gpu& gpu, const ClothMesh& mesh, const Sheet& sheet) {
    const Index count = std::ssize(mesh.slotOf);
    Eigen::Matrix4Xd positions(4, count), velocities(4, count);
    std::vector<std::uint32_t> intact(count, 0);
    for (Index i = 0; i < count; ++i) {
        const Index slot = mesh.slotOf[i];
        positions.col(i) << sheet.at(slot), sheet.inverseMass[slot] > 0 ? 1 : 0;
        velocities.col(i) << Vec3(sheet.velocity.row(slot)), 0;
        for (int direction = 0; direction < 6; ++direction)
            intact[i] |= sheet.intact[direction * mesh.slotCount + slot] != 0 ? 1U << direction : 0;
    }
    return {gpu.upload(positions), gpu.upload(velocities), gpu.upload(intact)};
}

void downloadSheet(Gpu& gpu, const ClothMesh& mesh, const SheetBuffers& buffers, Sheet& sheet) {
    const Index count = std::ssize(mesh.slotOf);
    Eigen::Matrix4Xd positions(4, count), velocities(4, count);
    std::vector<std::uint32_t> intact(count);
    Scalars tensions(6 * count);
    gpu.batch([&] {
        gpu.download(buffers.positions, positions);
        gpu.download(buffers.velocities, velocities);
        gpu.download(buffers.intact, intact);
        gpu.download(buffers.tensions, tensions);
    });
    for (Index i = 0; i < count; ++i) {
        const Index slot = mesh.slotOf[i];
        sheet.position.row(slot) = positions.col(i).head<3>();
        sheet.velocity.row(slot) = velocities.col(i).head<3>();
        for (int direction = 0; direction < 6; ++direction) {
            const bool isIntact = (intact[i] >> direction & 1U) != 0;
            sheet.intact[direction * mesh.slotCount + slot] = isIntact ? 1 : 0;
            sheet.tension[direction * mesh.slotCount + slot] = isIntact ? tensions[direction * count + i] : 0;
        }
    }
}

/// The links of one direction, as gpu_links.glsl takes them.
struct LinkSweep {
    int direction, anchors;
    double rest;
};

/// Of the three planes that a thread of the cloth runs through, one is taken second. Its links are the anchors.
int anchorsOf(const ClothMesh& mesh, int direction) {
    std::array<int, 9> rank{-1, -2, -3, -4, -5, -6, -7, -8, -9}; // for planes without links
    for (int place = 0; const LinkColour& links : mesh.colours)
        if (const Index first = mesh.particleOf[links.a]; links.direction == direction)
            rank[first / mesh.columns * 3 + first % mesh.columns] = place++;
    const auto next = [way = ClothMesh::directions[direction]](int plane) {
        return (plane / 3 + way[1]) % 3 * 3 + (plane + way[0] + 3) % 3;
    };
    int anchors = 0;
    for (int plane = 0; plane < 9; ++plane) {
        const bool followsLast = rank[next(next(plane))] < rank[plane], precedesNext = rank[plane] < rank[next(plane)];
        if (followsLast == precedesNext)
            anchors = anchors << 5 | (followsLast ? plane : 16 + next(plane));
    }
    return anchors;
}

/// All that stays on the device for a whole run.
struct ClothTables {
    ClothTables(Gpu& gpu, const ClothModel& model) : contacts(gpu, model) {
        for (const LinkColour& links : model.mesh.colours)
            if (sweeps.empty() || sweeps.back().direction != links.direction)
                sweeps.push_back({links.direction, anchorsOf(model.mesh, links.direction), links.rest});
        std::vector<double> values;
        const auto add = [&](const Vec3& v, double w) { values.insert(values.end(), {v.x(), v.y(), v.z(), w}); };
        for (const SphereObstacle& sphere : model.obstacles.spheres)
            add(sphere.centre, sphere.radius);
        const Wind wind(model.settings);
        for (const Wind::Wave& wave : wind.waves()) {
            add(wave.cyclesPerLength, wave.phase);
            add(wave.amplitude, wave.frequency);
        }
        waves = std::ssize(wind.waves());
        given = gpu.upload(values);
    }

    GpuContactTables contacts;
    std::vector<LinkSweep> sweeps;
    GpuBuffer given;
    Index waves;
};

class GpuClothStep {
public:
    GpuClothStep(Gpu& gpu, const ClothModel& model, ClothTables& tables, const SheetBuffers& from, double step)
        : m_gpu(gpu), m_model(model), m_tables(tables), m_plan(model, step), m_count(model.settings.particleCount()),
          m_move{gpu, model, step, from.positions, vectors(), from.intact, gpu.zeros(2 * gpuVectorBytes)},
          m_velocities(from.velocities), m_spare(vectors()), m_strides(vectors()), m_falls(vectors()),
          m_previous(vectors()), m_shifts(gpu.allocate(4 * m_count * sizeof(int))),
          m_tensions(gpu.zeros(6 * m_count * sizeof(double))) {}

    std::optional<SheetBuffers> take(double time, const Grip& grip, bool insist) {
        GpuContacts contacts(m_move, m_tables.contacts);
        if (m_model.hasContacts())
            contacts.foresee(m_velocities);
        takeUp(time);
        for (int substep = 0; substep < m_plan.count; ++substep) {
            project(substep);
            contacts.push((substep + 1.0) / m_plan.count, m_previous, m_shifts);
            settle(substep, grip);
        }
        if (m_move.readStatus().flown != 0)
            refuseFlownCloth();
        if (const double force = m_model.settings.tearForce; force > 0) {
            const GpuBuffer left = m_gpu.allocate(m_count * sizeof(int));
            particleKernels({{"tearForce", force}}, left).launch("tear", m_count);
            m_move.intact = left;
        }
        if (m_model.hasContacts() && !contacts.preventCrossings(m_strides, insist))
            return std::nullopt;
        return SheetBuffers{m_move.positions, m_strides, m_move.intact, m_tensions};
    }

private:
    GpuBuffer vectors() const { return m_gpu.allocate(m_count * gpuVectorBytes); }

    GpuKernels particleKernels(std::vector<Uniform> uniforms, const GpuBuffer& leftLinks = nullptr) const {
        uniforms.insert(uniforms.end(), {{"h", m_plan.h}, {"spheres", m_model.obstacles.spheres.size()}});
        return m_move.kernels(
            "core/cloth/gpu_particles.glsl",
            {m_strides, m_tensions, m_velocities, m_falls, m_previous, m_spare, m_shifts, m_tables.given, leftLinks},
            std::move(uniforms));
    }

    void takeUp(double time) const {
        const ClothSettings& cloth = m_model.settings;
        const auto [across, down] = bendSprings(m_model);
        const GpuKernels kernels =
            particleKernels({{"waves", m_tables.waves},
                             {"time", time},
                             {"stepTime", m_move.step},
                             {"wind", cloth.wind},
                             {"gravity", cloth.gravity},
                             {"plate", Vec3(cloth.airDensity / m_model.particleMass *
                                            Vec3(normalCoefficient, tangentialCoefficient, 0))},
                             {"bendSprings", Vec3(Vec3(across, down, 0) / m_model.particleMass)}});
        kernels.launch("blow", m_count);
        kernels.launch("takeUp", m_count);
    }

    void project(int substep) {
        const Index threads = Index{3} * (m_model.mesh.columns / 3 + 4) * (m_model.mesh.rows / 3 + 4);
        GpuKernels kernels = m_move.kernels(
            "core/cloth/gpu_links.glsl", {m_strides, m_tensions},
            {{"lag", m_plan.lagIn(substep)},
             {"forceOfShift", substep + 1 == m_plan.count ? m_model.particleMass / squared(m_plan.h) : 0}});
        for (const auto& [direction, anchors, rest] : m_tables.sweeps) {
            std::swap(m_move.positions, m_spare);
            kernels.buffers[0] = m_spare;
            kernels.buffers[1] = m_move.positions;
            kernels.launch("projectLinks", threads,
                           {{"direction", direction},
                            {"across", ClothMesh::directions[direction][0]},
                            {"down", ClothMesh::directions[direction][1]},
                            {"anchors", anchors},
                            {"rest", rest},
                            {"yields", Vec3(0, m_plan.yield(direction, 1), m_plan.yield(direction, 2))}});
        }
    }

    void settle(int substep, const Grip& grip) const {
        const ClothSettings& cloth = m_model.settings;
        particleKernels({{"held", grip.slot < 0 ? -1 : m_model.mesh.particleOf[grip.slot]},
                         {"hand", Vec3(grip.from + (substep + 1.0) / m_plan.count * (grip.to - grip.from))},
                         {"handReach", grip.strength * squared(m_plan.h) / m_model.particleMass},
                         {"isLast", substep + 1 == m_plan.count},
                         {"sleeveColumns", m_model.obstacles.sleeveColumns},
                         {"spacing", m_model.mesh.spacing},
                         {"thickness", m_model.thickness},
                         {"friction", cloth.friction},
                         {"escape", m_model.escapeSpeed() * m_plan.h},
                         {"poleRadius", cloth.poleRadius},
                         {"floorLevel", cloth.floor ? cloth.floorHeight + m_model.thickness : -1e300},
                         {"farthest", limits::magnitude}})
            .launch("settle", m_count);
    }

    Gpu& m_gpu;
    const ClothModel& m_model;
    ClothTables& m_tables;
    SmallStepPlan m_plan;
    Index m_count;
    GpuMove m_move;
    /// `m_spare` first holds the air's flow. After that, it and the positions alternate as input and output.
    GpuBuffer m_velocities, m_spare, m_strides, m_falls, m_previous, m_shifts, m_tensions;
};

class ClothOnGpu final : public MovingCloth {
public:
    ClothOnGpu(Gpu& gpu, std::shared_ptr<const ClothModel> model, Sheet sheet)
        : m_gpu(gpu), m_model(std::move(model)), m_tables(std::make_shared<ClothTables>(gpu, *m_model)),
          m_fetched(std::make_shared<Sheet>(std::move(sheet))) {}

    std::unique_ptr<MovingCloth> clone() const override { return std::make_unique<ClothOnGpu>(*this); }

    const Sheet& sheet() const override {
        if (m_hasMoved) {
            auto now = std::make_shared<Sheet>(*m_fetched);
            downloadSheet(m_gpu, m_model->mesh, m_buffers, *now);
            m_fetched = std::move(now);
            m_hasMoved = false;
        }
        return *m_fetched;
    }

    Vec3 at(Index slot) const override {
        Vec3 position = m_fetched->at(slot);
        if (m_hasMoved)
            m_gpu.download(m_buffers.positions, position, m_model->mesh.particleOf[slot] * gpuVectorBytes);
        return position;
    }

    void setSheet(Sheet sheet) override {
        m_fetched = std::make_shared<Sheet>(std::move(sheet));
        m_buffers = {};
        m_hasMoved = false;
    }

    bool attempt(double time, double step, const Grip& grip, bool insist) override {
        if (!SmallStepPlan(*m_model, step).movesAnything())
            return true;
        std::optional<SheetBuffers> next;
        m_gpu.batch([&] {
            const SheetBuffers from = m_buffers.positions ? m_buffers : uploadSheet(m_gpu, m_model->mesh, *m_fetched);
            next = GpuClothStep(m_gpu, *m_model, *m_tables, from, step).take(time, grip, insist);
        });
        if (next) {
            m_buffers = std::move(*next);
            m_hasMoved = true;
        }
        return next.has_value();
    }

private:
    Gpu& m_gpu;
    std::shared_ptr<const ClothModel> m_model;
    std::shared_ptr<ClothTables> m_tables; // only the device's thread changes them
    SheetBuffers m_buffers;
    mutable std::shared_ptr<const Sheet> m_fetched;
    mutable bool m_hasMoved = false;
};

} // namespace

std::unique_ptr<MovingCloth> clothOnGpu(Gpu& gpu, std::shared_ptr<const ClothModel> model, Sheet sheet) {
    return std::make_unique<ClothOnGpu>(gpu, std::move(model), std::move(sheet));
}

} // namespace orrery
