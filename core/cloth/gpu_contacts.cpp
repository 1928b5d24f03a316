#include "core/cloth/gpu_contacts.h"

#include "core/cloth/contact_search.h"
#include "core/cloth/contacts.h"

namespace orrery {
namespace {

constexpr const char* repulsionKernels = "core/cloth/gpu_repulsion.glsl";
/// The sizes of the kernels' structures, and the bindings that change between launches.
constexpr std::size_t pairBytes = 32, boxBytes = 64, contactBytes = 128, zoneBytes = 32;
enum ContactBinding { endBinding = 1, pairsBinding = 4, boxesBinding = 7, walkedBinding, meetingsBinding = 12 };

/// Says whether a list was too short for `needed` entries, and so has been lengthened.
bool hasGrown(Index& room, Index needed, Index most) {
    if (needed > most)
        throw TooManyContacts();
    if (needed <= room)
        return false;
    room = std::min(2 * needed, most);
    return true;
}

} // namespace

GpuKernels GpuMove::kernels(const char* path, std::initializer_list<GpuBuffer> more,
                            std::vector<Uniform> uniforms) const {
    GpuKernels all{gpu, {path}, {start, positions, intact, status}, std::move(uniforms)};
    all.buffers.insert(all.buffers.end(), more);
    all.uniforms.insert(all.uniforms.end(), {{"columns", model.mesh.columns}, {"rows", model.mesh.rows}});
    return all;
}

GpuStatus GpuMove::readStatus() const {
    GpuStatus values;
    gpu.read(status, &values, sizeof values, 0);
    return values;
}

GpuContactTables::GpuContactTables(Gpu& gpu, const ClothModel& model)
    : meetingRoom(model.settings.particleCount()), pairRoom(meetingRoom) {
    std::vector<Box> patches;
    for (int row = 0; row < model.mesh.rows; ++row)
        for (int column = 0; column < model.mesh.columns; ++column)
            patches.emplace_back(Vec3(column, row, 0));
    patchOrder = gpu.upload(BoxTree(patches).order);

    const Obstacles& obstacles = model.obstacles;
    Eigen::Matrix4Xd points(4, obstacles.points.size()),
        corners = Eigen::Matrix4Xd::Zero(4, 2 * std::ssize(obstacles.partTree.boxes));
    std::vector<std::int32_t> listed;
    for (const std::int32_t number : obstacles.partTree.order) {
        const Obstacles::Part& part = obstacles.parts[number];
        listed.insert(listed.end(), {part.points[0], part.points[1], part.points[2], part.isPole ? 0 : part.corners});
        for (int k = 0; k < part.corners; ++k)
            points.col(part.points[k]) << obstacles.points[part.points[k]], part.radius;
    }
    for (Index i = 0; const Box& box : obstacles.partTree.boxes) {
        corners.col(i++).head<3>() = box.min();
        corners.col(i++).head<3>() = box.max();
    }
    fixedPoints = gpu.upload(points);
    parts = gpu.upload(listed);
    partBoxes = gpu.upload(corners);
}

void GpuContacts::search(GpuBuffer end, double margin) {
    Gpu& gpu = m_move.gpu;
    const ClothModel& model = m_move.model;
    const Index count = m_move.count();
    m_searched = std::move(end);
    m_margin = margin * model.thickness;
    GpuKernels kernels = m_move.kernels(
        "core/cloth/gpu_search.glsl",
        {nullptr, m_tables.fixedPoints, m_tables.patchOrder, gpu.allocate((count + count / 7 + 8) * boxBytes), nullptr,
         m_tables.parts, gpu.zeros(count * sizeof(float)), gpu.allocate(2 * count * sizeof(int)), nullptr},
        {{"margin", m_margin},
         {"spacing", model.mesh.spacing},
         {"unfoldedCosine", double{unfoldedCosine}},
         {"gentleCosine", double{gentleCosine}},
         {"sleeveColumns", model.obstacles.sleeveColumns}});
    kernels.buffers[endBinding] = m_searched;
    kernels.launch("guessDrift", 1);
    kernels.launch("boxPatches", count);
    if (model.settings.selfCollision && !model.mesh.triangles.empty())
        kernels.launch("measureFlatness", count);
    for (Index inputs = count, first = 0; model.settings.selfCollision && inputs > 1;
         first += std::exchange(inputs, (inputs + 7) / 8))
        kernels.launch("boxRuns", (inputs + 7) / 8, {{"inputs", inputs}, {"inputStart", first}});

    const Index most = mostPairsOfParticle * count + 10 * std::ssize(model.obstacles.parts);
    Index meetings = findMeetings(kernels);
    while (hasGrown(m_tables.meetingRoom, meetings, 4 * most))
        meetings = findMeetings(kernels);
    m_pairCount = 0;
    for (bool again = meetings > 0; again; again = hasGrown(m_tables.pairRoom, m_pairCount, most)) {
        kernels.buffers[pairsBinding] = m_pairs = gpu.allocate(m_tables.pairRoom * pairBytes);
        m_move.writeStatus();
        kernels.launch("listPairs", meetings, {{"inputs", meetings}, {"capacity", m_tables.pairRoom}}, 3000);
        m_pairCount = m_move.readStatus().pairs;
    }
}

/// Returns how many there are, or a number that there is no room for.
Index GpuContacts::findMeetings(GpuKernels& kernels) const {
    const ClothModel& model = m_move.model;
    kernels.buffers[meetingsBinding] = m_move.gpu.allocate(2 * m_tables.meetingRoom * sizeof(int));
    GpuStatus status;
    for (const bool ofParts : {false, true}) {
        const Index leaves = ofParts                        ? std::ssize(model.obstacles.parts)
                             : model.settings.selfCollision ? m_move.count()
                                                            : 0;
        kernels.buffers[walkedBinding] = ofParts ? m_tables.partBoxes : kernels.buffers[boxesBinding];
        for (bool resumed = false;
             (resumed ? status.unfinished != 0 : leaves > 0) && status.meetings <= m_tables.meetingRoom;
             resumed = true) {
            m_move.writeStatus({.meetings = status.meetings});
            kernels.launch(
                "meet", m_move.count(),
                {{"leaves", leaves}, {"ofParts", ofParts}, {"resumed", resumed}, {"capacity", m_tables.meetingRoom}},
                10.0 * static_cast<double>(std::min<Index>(leaves, 8192)));
            status = m_move.readStatus();
        }
    }
    return status.meetings;
}

void GpuContacts::foresee(const GpuBuffer& velocities) {
    const ClothModel& model = m_move.model;
    GpuKernels kernels = m_move.kernels(
        repulsionKernels, {nullptr, m_tables.fixedPoints, nullptr, nullptr, nullptr, velocities},
        {{"stepTime", m_move.step}, {"thickness", model.thickness}, {"escape", model.escapeSpeed() * m_move.step}});
    kernels.buffers[endBinding] = m_move.gpu.allocate(m_move.count() * gpuVectorBytes);
    kernels.launch("coast", m_move.count());
    search(kernels.buffers[endBinding], holdingMargin);
    if (m_pairCount == 0)
        return;
    m_contacts = m_move.gpu.allocate(m_tables.pairRoom * contactBytes);
    m_move.kernels(repulsionKernels, {m_pairs, m_tables.fixedPoints, m_contacts}, kernels.uniforms)
        .launch("makeContacts", m_pairCount, {{"inputs", m_pairCount}});
}

void GpuContacts::push(double share, const GpuBuffer& previous, const GpuBuffer& shifts) const {
    if (m_pairCount == 0)
        return;
    const GpuKernels kernels =
        m_move.kernels(repulsionKernels, {m_pairs, m_tables.fixedPoints, m_contacts, previous, shifts},
                       {{"inputs", m_pairCount},
                        {"share", share},
                        {"spacing", m_move.model.mesh.spacing},
                        {"friction", m_move.model.settings.friction}});
    kernels.launch("weighContacts", m_pairCount);
    kernels.launch("pushContacts", m_pairCount);
}

bool GpuContacts::preventCrossings(const GpuBuffer& velocities, bool allowZones) {
    Gpu& gpu = m_move.gpu;
    const Index count = m_move.count();
    const double gap = leastGap * m_move.model.thickness;
    const GpuBuffer leaders = gpu.zeros((count + 1) * sizeof(int));
    const auto kernelsOn = [&](const GpuBuffer& earlier, const GpuBuffer& zones = nullptr) {
        return m_move.kernels("core/cloth/gpu_zones.glsl",
                              {m_pairs, m_tables.fixedPoints, earlier, leaders, zones, velocities},
                              {{"inputs", m_pairCount},
                               {"gap", gap},
                               {"leeway", (m_margin - gap) / 2},
                               {"spacing", m_move.model.mesh.spacing},
                               {"stepTime", m_move.step}});
    };
    const auto statusAfter = [&](const char* kernel, Index threads) {
        m_move.writeStatus();
        kernelsOn(m_searched).launch(kernel, threads);
        return m_move.readStatus();
    };
    GpuBuffer wish;
    for (int round = 0;; ++round) {
        if (round == mostZoneRounds)
            throw TooManyContacts();
        if (statusAfter("findStrays", count).strayed != 0)
            search(gpu.copyOf(m_move.positions), round == 0 ? crossingMargin : holdingMargin);
        if (m_pairCount == 0 || statusAfter("joinZones", m_pairCount).zonesGrew == 0)
            break;
        if (!allowZones)
            return false;
        wish = wish ? wish : gpu.copyOf(m_move.positions);
        const GpuKernels kernels = kernelsOn(wish, gpu.zeros((count + 1) * zoneBytes));
        kernels.launch("sumZones", count + 1);
        kernels.launch("moveZones", count);
    }
    if (wish)
        kernelsOn(wish).launch("keepUpVelocities", count);
    return true;
}

} // namespace orrery
