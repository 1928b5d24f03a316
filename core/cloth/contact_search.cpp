#include "core/cloth/contact_search.h"

#include "core/cloth/spatial_hash.h"
#include "core/forces/parallel.h"

namespace orrery {
namespace {

/// A particle, with the edges and triangles of the cell below and to the right of it: what the hash holds.
struct Patch {
    std::array<std::int32_t, 4>
        slots; // itself, right, below, far corner; itself again where those are not joined to it
    std::array<bool, 2> triangles;
    std::int16_t column, row;
    bool smooth = false;

    bool hasEdge(int end) const { return slots[end] != slots[0]; }
};

class ContactSearch {
public:
    ContactSearch(const ClothModel& model, const Vectors& start, const Sheet& sheet, double margin)
        : m_mesh(model.mesh), m_start(start), m_sheet(sheet), m_margin(margin), m_swept(m_mesh.slotCount) {
        // Motion that all share brings nothing closer.
        const Vec3 drift = (sheet.position - start).colwise().sum() / static_cast<double>(m_mesh.slotOf.size());
        const Vec3 half = Vec3::Constant(margin / 2);
        for (const Index slot : m_mesh.slotOf) {
            const Vec3 from = start.row(slot), to = sheet.at(slot) - drift;
            m_swept[slot] = Box(from.cwiseMin(to) - half, from.cwiseMax(to) + half);
        }
        m_patches.reserve(m_mesh.slotOf.size());
        m_boxes.reserve(m_mesh.slotOf.size());
        for (int row = 0; row < m_mesh.rows; ++row)
            for (int column = 0; column < m_mesh.columns; ++column)
                addPatch(column, row);
    }

    std::vector<ContactPair> pairs() {
        constexpr Index block = 256;
        std::optional<SpatialHash> hash;
        doBoth(
            m_patches.size() > 1000, [&] { markSmooth(); }, [&] { hash.emplace(m_boxes); });
        std::vector<std::vector<ContactPair>> found((m_patches.size() + block - 1) / block);
        forBlocks(std::ssize(m_patches), block, true, [&](Index begin, Index end) {
            for (Index i = begin; i < end; ++i) {
                const Patch& a = m_patches[i];
                const auto mayTouch = [&](Index j) {
                    const Patch& b = m_patches[j];
                    return !(a.smooth && b.smooth && std::abs(a.column - b.column) <= 2 &&
                             std::abs(a.row - b.row) <= 2);
                };
                hash->forNeighbours(i, mayTouch, [&](Index j) { addPairs(a, m_patches[j], found[begin / block]); });
            }
        });
        std::vector<ContactPair> all;
        for (const auto& some : found)
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }

private:
    void addPatch(int column, int row) {
        const std::int32_t self = m_mesh.slotAt(column, row);
        Patch patch{{self, self, self, self},
                    {false, false},
                    static_cast<std::int16_t>(column),
                    static_cast<std::int16_t>(row)};
        if (m_sheet.intact[self] != 0)
            patch.slots[1] = m_mesh.slotAt(column + 1, row);
        if (m_sheet.intact[m_mesh.slotCount + self] != 0)
            patch.slots[2] = m_mesh.slotAt(column, row + 1);
        for (int k = 0; k < 2 && m_mesh.contains(column + 1, row + 1); ++k) {
            patch.triangles[k] = m_sheet.isWhole(m_mesh.triangles[2 * (row * (m_mesh.columns - 1) + column) + k]);
            if (patch.triangles[k])
                patch.slots[3] = m_mesh.slotAt(column + 1, row + 1);
        }
        m_patches.push_back(patch);
        m_boxes.push_back(m_swept[self]
                              .merged(m_swept[patch.slots[1]])
                              .merged(m_swept[patch.slots[2]])
                              .merged(m_swept[patch.slots[3]]));
    }

    /// A stretch of surface whose normals all point one way cannot cross itself (Volino and Magnenat-Thalmann 1994).
    /// A patch is smooth if that holds for the cells around it, before and after the move.
    void markSmooth() {
        if (m_mesh.triangles.empty())
            return;
        struct Cone {
            Vec3 axis;
            bool narrow;
        };
        const int columns = m_mesh.columns - 1, rows = m_mesh.rows - 1;
        std::vector<Cone> cones;
        cones.reserve(m_patches.size());
        for (const Patch& patch : m_patches) {
            if (patch.column == columns || patch.row == rows)
                continue;
            const auto normal = [&](const Vectors& at, int from, int to) {
                return Vec3(Vec3(at.row(patch.slots[from]) - at.row(patch.slots[0]))
                                .cross(Vec3(at.row(patch.slots[to]) - at.row(patch.slots[0]))));
            };
            const std::array normals{normal(m_start, 3, 1), normal(m_start, 2, 3), normal(m_sheet.position, 3, 1),
                                     normal(m_sheet.position, 2, 3)};
            const Vec3 axis = (normals[0] + normals[1] + normals[2] + normals[3]).normalized();
            const auto agrees = [&](const Vec3& n) {
                return n.dot(axis) * std::abs(n.dot(axis)) > 0.82 * n.squaredNorm();
            }; // 25 degrees
            cones.push_back({axis, patch.triangles[0] && patch.triangles[1] && std::ranges::all_of(normals, agrees)});
        }
        for (Patch& patch : m_patches) {
            const int column = std::min<int>(patch.column, columns - 1), row = std::min<int>(patch.row, rows - 1);
            const Vec3& axis = cones[row * columns + column].axis;
            patch.smooth = true;
            for (int r = std::max(row - 1, 0); r <= std::min(row + 1, rows - 1); ++r)
                for (int c = std::max(column - 1, 0); c <= std::min(column + 1, columns - 1); ++c)
                    patch.smooth &=
                        cones[r * columns + c].narrow && cones[r * columns + c].axis.dot(axis) > 0.57; // 55 degrees
        }
    }

    void addPairs(const Patch& a, const Patch& b, std::vector<ContactPair>& found) const {
        for (const auto& [point, face] : {std::pair{&a, &b}, {&b, &a}}) {
            const std::int32_t vertex = point->slots[0];
            if (!m_swept[vertex].intersects(m_boxes[face - m_patches.data()]))
                continue;
            for (int k = 0; k < 2; ++k)
                if (face->triangles[k] && vertex != face->slots[1 + k] && vertex != face->slots[3])
                    addIfNear({{vertex, face->slots[0], face->slots[1 + k], face->slots[3]}, false}, found);
        }
        for (int i = 1; i < 4; ++i) {
            const Box edge = m_swept[a.slots[0]].merged(m_swept[a.slots[i]]);
            if (!a.hasEdge(i) || a.slots[i] == b.slots[0] || !edge.intersects(m_boxes[&b - m_patches.data()]))
                continue;
            for (int j = 1; j < 4; ++j)
                if (b.hasEdge(j) && b.slots[j] != a.slots[0] && b.slots[j] != a.slots[i] &&
                    edge.intersects(m_swept[b.slots[0]].merged(m_swept[b.slots[j]])))
                    addIfNear({{a.slots[0], a.slots[i], b.slots[0], b.slots[j]}, true}, found);
        }
    }

    void addIfNear(const ContactPair& pair, std::vector<ContactPair>& found) const {
        Corners from, to;
        for (int k = 0; k < 4; ++k) {
            from[k] = m_start.row(pair.slots[k]);
            to[k] = m_sheet.at(pair.slots[k]);
        }
        if (!staysBeyond(from, to, pair.edges, m_margin))
            found.push_back(pair);
    }

    const ClothMesh& m_mesh;
    const Vectors& m_start;
    const Sheet& m_sheet;
    double m_margin;
    std::vector<Box> m_swept; // by slot
    std::vector<Patch> m_patches;
    std::vector<Box> m_boxes; // by patch
};

} // namespace

std::vector<ContactPair> findContactPairs(const ClothModel& model, const Vectors& start, const Sheet& sheet,
                                          double margin) {
    return ContactSearch(model, start, sheet, margin).pairs();
}

} // namespace orrery
