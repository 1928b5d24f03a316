#pragma once

#include "core/cloth/sheet.h"
#include "core/compute/gpu.h"

namespace orrery {

/// The bytes of a `dvec4`.
inline constexpr std::size_t gpuVectorBytes = 32;

/// The counts and flags in the `Status` of gpu_sheet.glsl.
struct GpuStatus {
    std::int32_t flown = 0, unfinished = 0, meetings = 0, pairs = 0, strayed = 0, zonesGrew = 0;
};

/// The first four bindings of every cloth kernel, during one step.
struct GpuMove {
    Gpu& gpu;
    const ClothModel& model;
    double step;
    GpuBuffer start, positions, intact, status;

    Index count() const { return model.settings.particleCount(); }
    GpuKernels kernels(const char* path, std::initializer_list<GpuBuffer> more, std::vector<Uniform> uniforms) const;
    GpuStatus readStatus() const;
    void writeStatus(const GpuStatus& values = {}) const { gpu.write(status, &values, sizeof values, 0); }
};

/// What the search for contacts needs in every step of a run.
struct GpuContactTables {
    GpuContactTables(Gpu& gpu, const ClothModel& model);

    GpuBuffer patchOrder, fixedPoints, parts, partBoxes;
    /// The room in the lists, which grows as it is needed and changes no result.
    Index meetingRoom, pairRoom;
};

/// As `StepContacts`, on a GPU. Only counts and flags come back from it.
class GpuContacts {
public:
    GpuContacts(const GpuMove& move, GpuContactTables& tables) : m_move(move), m_tables(tables) {}

    void foresee(const GpuBuffer& velocities);
    /// Adds to `shifts` what parts the contacts as far as is due after this `share` of the step.
    void push(double share, const GpuBuffer& previous, const GpuBuffer& shifts) const;
    bool preventCrossings(const GpuBuffer& velocities, bool allowZones);

private:
    void search(GpuBuffer end, double margin);
    Index findMeetings(GpuKernels& kernels) const;

    const GpuMove& m_move;
    GpuContactTables& m_tables;
    GpuBuffer m_pairs, m_contacts, m_searched;
    Index m_pairCount = 0;
    double m_margin = 0;
};

} // namespace orrery
